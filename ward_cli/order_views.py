"""Orders as text: the physician's wording, and under it the fields that bind."""

from typing import Any

from ward_cli.client import Json
from ward_cli.text import amount, cell, lines

_HEADING = ("id", "patient", "kind", "status", "acknowledged", "written", "physician", "wording")


def listed(reply: Json) -> str:
    return lines(_order(order) for order in reply["orders"]) or "No orders."


def in_full(reply: Json) -> str:
    return lines(_order(order, history=True) for order in reply.get("orders") or [reply["order"]])


def acknowledged(reply: Json) -> str:
    if not reply["acknowledged"]:
        return "Nothing to acknowledge."
    shown = listed(reply) if "orders" in reply else ""
    return lines([f"Acknowledged {cell(reply['acknowledged'])}.", shown])


def _order(order: Json, *, history: bool = False) -> str:
    state = order["status"] + ("" if order["acknowledged"] else ", unacknowledged")
    by = f" by {order['physician']}" if order["physician"] else ""
    changes = [f"{change['status']} {change['at']}" for change in order["history"]]
    kind = f" {order['kind']}" if "kind" in order else ""  # An expert ward shows only the words.
    return lines(
        [
            f"{order['id']} {order['patient']}{kind} ({state}) {order['written']}{by}",
            f'  "{cell(order["wording"])}"',
            f"  {'; '.join(_fields(order))}" if kind else "",
            f"  history: {cell(changes)}" if history or len(changes) > 1 else "",
        ]
    )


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
        fields[length] = f"{order[length]}m"
    return [f"{name} {_value(value)}" for name, value in fields.items() if value not in (None, [])]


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
