"""Listing, reading and searching documents. Every reply is one page, however long the chart."""

import re
from collections.abc import Iterator, Sequence
from typing import Annotated, Literal, TypeVar

from pydantic import Field, StringConstraints

from ward_sim.commands.context import Context, Json, Refusal, find
from ward_sim.commands.typed import Command, Id, OneOrMoreIds, Word
from ward_sim.limits import HITS_PER_PAGE, PAGE_CHARACTERS, TITLES_PER_PAGE
from ward_sim.record import events as ev

T = TypeVar("T")
_AROUND = 80
"""Characters shown on each side of a hit."""


class _Paged(Command):
    page: Annotated[int, Field(ge=1, le=1_000_000)] = 1

    def turn_to(self, items: Sequence[T], size: int) -> tuple[Sequence[T], Json]:
        """The items of the page asked for, and which page of how many that is."""
        pages = max(1, -(-len(items) // size))
        if self.page > pages:
            raise Refusal("not_found", f"There is no page {self.page}. The last is {pages}.")
        return items[(self.page - 1) * size : self.page * size], {"page": self.page, "pages": pages}


class _Narrowed(_Paged):
    patient: OneOrMoreIds | None = None
    of_kind: Word | None = None

    def documents(self, ctx: Context) -> list[ev.DocumentFiled]:
        patients = (self.patient or "").split()
        ctx.charts(patients)
        kind = self.of_kind and " ".join(self.of_kind.lower().split())
        return [
            document
            for document in ctx.record.documents.values()
            if (not patients or document.patient in patients) and kind in (None, document.kind)
        ]


class ListDocuments(_Narrowed):
    kind: Literal["documents_list"] = "documents_list"

    def run(self, ctx: Context) -> Json:
        documents = self.documents(ctx)
        shown, place = self.turn_to(documents, TITLES_PER_PAGE)
        listed = [{**_heading(d), "pages": len(_page_starts(d.text))} for d in shown]
        return {"documents": listed, "total": len(documents), **place}


class ReadDocument(_Paged):
    kind: Literal["documents_read"] = "documents_read"
    document: Id

    def run(self, ctx: Context) -> Json:
        document = find(ctx.record.documents, self.document, "document", "ward documents list")
        starts = _page_starts(document.text)
        [(start, end)], place = self.turn_to(list(zip(starts, [*starts[1:], None], strict=True)), 1)
        return {"document": _heading(document), "text": document.text[start:end], **place}


class SearchDocuments(_Narrowed):
    kind: Literal["documents_search"] = "documents_search"
    text: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=200)]

    def run(self, ctx: Context) -> Json:
        # A phrase is found across a line break too.
        words = self.text.split() or [self.text]
        sought = re.compile(r"\s+".join(map(re.escape, words)), re.IGNORECASE)
        hits = [(d, span) for d in self.documents(ctx) for span in _spans(sought, d)]
        shown, place = self.turn_to(hits, HITS_PER_PAGE)
        return {"hits": [_hit(d, *span) for d, span in shown], "total": len(hits), **place}


def _heading(d: ev.DocumentFiled) -> Json:
    return {
        "id": d.document,
        "patient": d.patient,
        "date": d.date,
        "kind": d.kind,
        "title": d.title,
    }


def _page_starts(text: str) -> list[int]:
    """A page ends with a line, or else with a word, if there is one in its second half."""
    starts = [0]
    while (end := starts[-1] + PAGE_CHARACTERS) < len(text):
        breaks = (text.rfind(gap, end - PAGE_CHARACTERS // 2, end) + 1 for gap in "\n ")
        starts.append(next(filter(None, breaks), end))
    return starts


def _spans(sought: re.Pattern[str], document: ev.DocumentFiled) -> Iterator[tuple[int, int]]:
    """Matches so close that one hit shows both count once. A title's match shows the opening."""
    match = sought.search(document.text)
    if not match and sought.search(document.title):
        yield 0, 0
    while match:
        start, end = match.span()
        yield start, end
        match = sought.search(document.text, end + _AROUND // 2)


def _hit(document: ev.DocumentFiled, start: int, end: int) -> Json:
    around = document.text[max(0, start - _AROUND) : end + _AROUND]
    page = sum(first <= start for first in _page_starts(document.text))
    return {**_heading(document), "page": page, "text": " ".join(around.split())}


COMMANDS: tuple[type[Command], ...] = (ListDocuments, ReadDocument, SearchDocuments)
