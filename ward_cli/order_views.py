"""Orders as text: the fields that bind, and the physician's wording where it says more."""

import re
from typing import Any

from ward_cli.client import Json
from ward_cli.text import amount, cell, lines

_HEADING = ("id", "patient", "kind", "status", "acknowledged", "written", "physician", "wording")
# The phrases with which a wording puts the fields into a sentence.
_STOCK_PHRASES = re.compile(
    r"\b(vital signs|fingerstick|nursing care|sliding scale|per protocol|prn for|at least|apart"
    r"|at most|in 24 h|first dose|starting|every|at diuretic times|before meals and at bedtime"
    r"|else|sbp|rr|at|for|unit)\b"
)


def listed(reply: Json) -> str:
    return lines(_order(order) for order in reply["orders"]) or "No orders."


def in_full(reply: Json) -> str:
    return lines(_order(order, whole=True) for order in reply.get("orders") or [reply["order"]])


def acknowledged(reply: Json) -> str:
    if not reply["acknowledged"]:
        return "Nothing to acknowledge."
    shown = listed(reply) if "orders" in reply else ""
    return lines([f"Acknowledged {cell(reply['acknowledged'])}.", shown])


def _order(order: Json, *, whole: bool = False) -> str:
    state = order["status"] + ("" if order["acknowledged"] else ", unacknowledged")
    by = f" by {order['physician']}" if order["physician"] else ""
    changes = [f"{change['status']} {change['at']}" for change in order["history"]]
    kind = f" {order['kind']}" if "kind" in order else ""  # An expert ward shows only the words.
    fields = "; ".join(_fields(order)) if kind else ""
    worded = whole or not kind or _says_more(order["wording"], f"{kind} {fields}")
    return lines(
        [
            f"{order['id']} {order['patient']}{kind} ({state}) {order['written']}{by}",
            f'  "{cell(order["wording"])}"' if worded else "",
            f"  {fields}" if fields else "",
            f"  history: {cell(changes)}" if whole or len(changes) > 1 else "",
        ]
    )


def _says_more(wording: str, fields: str) -> bool:
    """Whether it has a word, number or sign that the fields lack. In doubt, it is shown."""
    return not _words(_STOCK_PHRASES.sub("", wording.lower())) <= _words(fields.lower())


def _words(text: str) -> set[str]:
    return set(re.findall(r"\d+(?:[.:]\d+)?|[^\W\d_]+|[^\w\s.,:;()-]+", text))


def _fields(order: Json) -> list[str]:
    fields = {name: value for name, value in order.items() if name not in (*_HEADING, "history")}
    unit = fields.pop("unit", None)
    fields["amount"] = _dose(order, unit)
    fields.pop("amount_per_kg", None)
    if "round_to" in fields:
        fields["round_to"] = f"{order['round_to']} {unit}"
    if "then" in fields:
        fields["then"] = [_taper_step(step, unit) for step in order["then"]]
    if "steps" in fields:
        fields["steps"] = [f"{_limit(s['when'])}: {s['amount']} {unit}" for s in order["steps"]]
    for length in fields.keys() & {"min_interval", "every"}:
        fields[length] = _length(order[length])
    # A flag such as time_critical is named if it is set, and left out if not.
    return [
        name if value is True else f"{name} {_value(value)}"
        for name, value in fields.items()
        if value is not False and value not in (None, [])
    ]


def _length(minutes: int) -> str:
    return f"{minutes} min" if minutes % 60 else f"{minutes // 60} h"


def _dose(holder: Json, unit: str | None) -> str | None:
    if "amount_per_kg" in holder:
        return f"{holder['amount_per_kg']} {unit}/kg"
    return amount({**holder, "unit": unit})


def _taper_step(step: Json, unit: str | None) -> str:
    return f"{_dose(step, unit)} " + (f"x{step['doses']}" if step["doses"] else "onwards")


def _value(value: Any) -> str:
    if isinstance(value, list) and isinstance(value[0], dict):
        return " or ".join(map(_limit, value))
    return cell(value)


def _limit(limit: Json) -> str:
    parts = [limit, *limit.get("and", ())]
    said = cell(" and ".join(f"{p['measure']} {p['sign']} {p['limit']}" for p in parts))
    return f"({said})" if "and" in limit else said
