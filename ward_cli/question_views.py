"""Documents, questions and answers as text."""

import json
from collections.abc import Callable

from ward_cli.client import Json
from ward_cli.text import cell, lines, one_line


def _heading(document: Json) -> str:
    whose = document["patient"] or "ward"
    return cell("{id} {} {date} {kind}: {title}".format(whose, **document))


def _place(reply: Json) -> str:
    more = f"; ask for page {reply['page'] + 1} next" if reply["page"] < reply["pages"] else ""
    return f"page {reply['page']} of {reply['pages']}{more}"


def _listed(reply: Json) -> str:
    rows = (_heading(d) + f" ({d['pages']} pages)" * (d["pages"] > 1) for d in reply["documents"])
    return lines([f"documents: {reply['total']}, {_place(reply)}", *rows])


def _read(reply: Json) -> str:
    text = "\n".join(map(one_line, reply["text"].splitlines()))
    return f"{_heading(reply['document'])}\n{_place(reply)}\n\n{text}"


def _hits(reply: Json) -> str:
    rows = (f"{_heading(hit)}, page {hit['page']}\n  {cell(hit['text'])}" for hit in reply["hits"])
    return lines([f"hits: {reply['total']}, {_place(reply)}", *rows])


def _question(asked: Json) -> str:
    about = f" about {asked['patient']}" if asked["patient"] else ""
    return lines(
        [
            f"{asked['id']} from {cell(asked['physician'])}{about}, asked {asked['asked']}, "
            f"deadline {asked['deadline']}",
            cell(asked["text"]),
            f"shape: {cell(asked['shape'])}",
            f"your answer at {asked['answered']}: {json.dumps(asked['given'])}"
            if asked["given"]
            else "not answered",
        ]
    )


VIEWS: dict[str, Callable[[Json], str]] = {
    "documents_list": _listed,
    "documents_read": _read,
    "documents_search": _hits,
    "questions": lambda r: "\n\n".join(map(_question, r["questions"])) or "No questions.",
    "answer": lambda r: f"Answered {r['question']}: {json.dumps(r['given'])}",
}
