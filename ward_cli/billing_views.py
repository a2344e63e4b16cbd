"""Triage notes and requests for documents as text."""

from collections.abc import Callable

from ward_cli.client import Json
from ward_cli.text import cell, table


def _recorded(reply: Json) -> str:
    note = reply["note"]
    reference = f", reference {cell(note['reference'])}" if note["reference"] else ""
    place = f"{note['order']} for {note['patient']}" if note["order"] else note["patient"]
    text = f" Text: {cell(note['text'])}" if note["text"] else ""
    return f"Recorded {note['code']} on {place}{reference}.{text}"


def _requested(reply: Json) -> str:
    wanted = f"{cell(reply['kind'])} for {reply['patient']}"
    if reply["filed"]:
        return f"Medical records has filed {cell(reply['filed'])}: {wanted}."
    return f"Medical records holds no further {wanted}."


VIEWS: dict[str, Callable[[Json], str]] = {
    "billing_record": _recorded,
    "billing_list": lambda r: table(r["notes"], "patient order code reference text", "No notes."),
    "billing_request": _requested,
}
