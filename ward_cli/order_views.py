"""Orders as text: the physician's wording, and under it the fields that bind."""

from typing import Any

from ward_cli.client import Json
from ward_cli.text import amount, cell, lines

_HEADING = ("id", "patient", "kind", "status", "acknowledged", "written", "physician", "wording")


def listed(reply: Json) -> str:
    return lines(_order(order) for order in reply["orders"]) or "No orders."


def in_full(reply: Json) -> str:
    return _order(reply["order"], history=True)


def _order(order: Json, *, history: bool = False) -> str:
    state = order["status"] + ("" if order["acknowledged"] else ", unacknowledged")
    by = f" by {order['physician']}" if order["physician"] else ""
    changes = [f"{change['status']} {change['at']}" for change in order["history"]]
    return lines(
        [
            f"{order['id']} {order['patient']} {order['kind']} ({state}) {order['written']}{by}",
            f'  "{cell(order["wording"])}"',
            f"  {'; '.join(_fields(order))}",
            f"  history: {cell(changes)}" if history or len(changes) > 1 else "",
        ]
    )


def _fields(order: Json) -> list[str]:
    fields = {name: value for name, value in order.items() if name not in (*_HEADING, "history")}
    fields["amount"] = amount(order)
    unit = fields.pop("unit", None)
    if "steps" in fields:
        fields["steps"] = [f"{_limit(s['when'])}: {s['amount']} {unit}" for s in order["steps"]]
    if "min_interval" in fields:
        fields["min_interval"] = f"{order['min_interval']}m"
    return [f"{name} {_value(value)}" for name, value in fields.items() if value not in (None, [])]


def _value(value: Any) -> str:
    if isinstance(value, list) and isinstance(value[0], dict):
        return " or ".join(map(_limit, value))
    return cell(value)


def _limit(limit: Json) -> str:
    return cell(f"{limit['measure']} {limit['sign']} {limit['limit']}")
