"""Compact plain text, for a reader who pays for every token."""

import re
from collections.abc import Callable, Iterable, Sequence
from typing import Any

from ward_cli.client import Json

_WIDEST = 200
"""A longer cell sticks out, since padding every row to it would multiply the reply."""


def one_line(text: str) -> str:
    """Text on one line, so that it cannot fake another row or send terminal escapes."""
    if text.isprintable():
        return text
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in " ".join(text.split()))


def cell(value: Any) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, list):
        return ", ".join(map(cell, value)) or "-"
    return "-" if value is None or value == "" else one_line(str(value))


def table(rows: Sequence[Json], columns: str, empty: str = "", *, sparse: str = "") -> str:
    """Columns are named as in the JSON. One named in `sparse` is left out if it is blank."""
    if not rows:
        return empty
    filled = [[name, *(cell(row.get(name)) for row in rows)] for name in columns.split()]
    shown = [c for c in filled if c[0] not in sparse.split() or set(c[1:]) != {"-"}]
    widths = [min(max(map(len, column)), _WIDEST) for column in shown]
    return "\n".join(
        "  ".join(text.ljust(width) for text, width in zip(line, widths, strict=True)).rstrip()
        for line in zip(*shown, strict=True)
    )


def section(title: str, body: str) -> str:
    return f"\n{title}\n{body}" if body else ""


def lines(parts: Iterable[str]) -> str:
    return "\n".join(part for part in parts if part)


def amount(row: Json) -> str | None:
    return None if row.get("amount") is None else f"{row['amount']} {row['unit']}"


def undated(reply: Json, view: Callable[[Json], str]) -> str:
    """The view, with each time that falls today like 09:00. Free text stays as it is."""
    today = re.compile(rf"{reply['now'][:10]}T(\d\d:\d\d)")

    def shortened(value: Any) -> Any:
        if isinstance(value, dict):
            return {key: shortened(each) for key, each in value.items()}
        if isinstance(value, list):
            return list(map(shortened, value))
        return time[1] if isinstance(value, str) and (time := today.fullmatch(value)) else value

    short = shortened({**reply, "now": None})
    said = "" if short == {**reply, "now": None} else "; a bare time is today"
    return f"now {reply['now']}{said}\n{view(short)}"


def stamped(reply: Json, body: str) -> str:
    return f"now {reply['now']}\n{body}"
