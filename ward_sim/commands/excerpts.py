"""Keeps a reply within `REPLY_BYTES`, however long the agent has made its lists."""

from collections.abc import Callable, Sequence
from typing import Annotated, TypeVar

import orjson
from pydantic import Field

from ward_sim import limits
from ward_sim.commands.context import Context, Json
from ward_sim.commands.typed import Command

Entry = TypeVar("Entry")
Row = TypeVar("Row")


class Excerpt:
    """The entries of one reply. They are counted through all its lists, in the order asked for."""

    def __init__(self, skip: int) -> None:
        self._skip = skip
        self._seen = self._shown = self._bytes = 0

    def of(self, entries: Sequence[Entry], row: Callable[[Entry], Row]) -> list[Row]:
        """The rows from the first that is not skipped to the one that fills the reply."""
        rows = []
        for entry in entries[max(self._skip - self._seen, 0) :]:
            if self._bytes >= limits.REPLY_BYTES:
                break
            rows.append(row(entry))
            self._bytes += len(orjson.dumps(rows[-1])) + 1
        self._seen += len(entries)
        self._shown += len(rows)
        return rows

    def rest(self) -> Json:
        skip = self._skip + self._shown
        return {"more": {"left": self._seen - skip, "skip": skip}} if skip < self._seen else {}


class Excerpted(Command):
    """A read of lists that the agent can lengthen. If cut, it says which `skip` gives the rest."""

    skip: Annotated[int, Field(ge=0, lt=10**9)] = 0

    def run(self, ctx: Context) -> Json:
        excerpt = Excerpt(self.skip)
        return self.read(ctx, excerpt) | excerpt.rest()

    def read(self, ctx: Context, excerpt: Excerpt) -> Json:
        raise NotImplementedError
