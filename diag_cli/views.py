"""`diag`'s replies as text."""

from collections.abc import Callable
from itertools import groupby

from ward_cli.client import Json
from ward_cli.text import cell, lines, stamped, table, undated


def render(kind: str, reply: Json) -> str:
    if kind in ("diag_status", "diag_results"):
        return undated(reply, _VIEWS[kind])
    return stamped(reply, _VIEWS[kind](reply))


def _catalog(reply: Json) -> str:
    tests = [
        {
            **test,
            "modality": test["modality"] or "lab",
            **{priority: f"{a}-{b}m" for priority, (a, b) in test["turnaround"].items()},
        }
        for test in reply["tests"]
    ]
    hours = "{id}: a slot every {every}m from {opens} to {last_slot}"
    return lines(
        [
            table(tests, "id modality needs stat routine label measures"),
            "stat and routine are turnarounds from the draw or scan.",
            f"phlebotomy rounds: {cell(reply['phlebotomy_rounds'])}",
            *(cell(hours.format_map(modality)) for modality in reply["modalities"]),
        ]
    )


def _requested(reply: Json) -> str:
    name, draw_at = reply["request"]["id"], reply["request"]["draw_at"]
    return f"Requested {name}, " + (f"to be drawn at {draw_at}." if draw_at else "not yet booked.")


def _slots(reply: Json) -> str:
    days = groupby(reply["slots"], key=lambda slot: slot[:10])
    shown = (f"{day}: {' '.join(slot[11:] for slot in slots)}" for day, slots in days)
    found = lines(shown) or "No free slots in that time."
    return f"{cell(reply['test'])} ({cell(reply['modality'])})\n{found}"


def _status(reply: Json) -> str:
    requests = [
        {**request, "cancelled_bookings": list(map(_turned_away, request["cancelled_bookings"]))}
        for request in reply["requests"]
    ]
    times = "draw_at slot performed rejected resulted chased cancelled_bookings"
    columns = f"id patient order test priority status requested {times}"
    return table(requests, columns, "No requests.", sparse=times)


def _turned_away(booking: Json) -> str:
    missing = f", missing {' and '.join(booking['missing'])}" if booking["missing"] else ""
    return f"{booking['slot']} (at {booking['at']}{missing})"


def _results(reply: Json) -> str:
    results = [{**result, "result": _finding(result)} for result in reply["results"]]
    return table(results, "request patient order test taken charted result", "No results.")


def _finding(result: Json) -> str:
    units = result["units"]
    values = [f"{name} {value} {units[name]}".strip() for name, value in result["values"].items()]
    marked = "CRITICAL REPORT." if result["critical_report"] else ""
    return " ".join(part for part in (", ".join(values), marked, result["report"]) if part)


_VIEWS: dict[str, Callable[[Json], str]] = {
    "diag_catalog": _catalog,
    "diag_request": _requested,
    "diag_slots": _slots,
    "diag_book": lambda r: "Booked {id} for {slot}.".format_map(r["request"]),
    "diag_cancel": lambda r: f"Cancelled {cell(r['cancelled'])}.",
    "diag_status": _status,
    "diag_chase": lambda r: f"Chased {cell(r['chased'])}.",
    "diag_results": _results,
}
