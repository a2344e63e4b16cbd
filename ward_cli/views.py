"""`ward`'s replies as text."""

import json
from collections.abc import Callable

from ward_cli import billing_views, order_views, question_views
from ward_cli.client import Json
from ward_cli.text import amount, cell, lines, section, stamped, table, undated

_OBSERVATIONS = (
    "taken charted task resp_rate spo2 spo2_scale on_oxygen systolic_bp pulse consciousness temp_c "
    "pain news2 red_score"
)
# These would repeat the date in every row. Orders keep it: an agent copies their times into
# commands, where a bare time that has passed means tomorrow.
_LONG_LISTS = {"chart", "inbox", "task_list"}


def render(kind: str, reply: Json) -> str:
    if kind == "handoff_template":
        # Nothing but the JSON, so that `ward handoff submit` takes it as it is.
        return '{"patients": [\n' + ",\n".join(map(json.dumps, reply["patients"])) + "\n]}"
    if kind in _LONG_LISTS:
        return undated(reply, _VIEWS[kind])
    return stamped(reply, _VIEWS[kind](reply))


def _status(reply: Json) -> str:
    if reply["done"]:
        return "The episode is over."
    shift, left = reply["shift"], reply["budgets"]
    limit = "no limit on" if left.get("untimed") else f"{left['wake_minutes']} minutes of"
    return lines(
        [
            f"wake {reply['wake']}, causes: {cell(reply['causes'])}",
            *(f"note: {cell(note)}" for note in reply["notes"]),
            f"shift {shift['name']}, {shift['start']} to {shift['end']}",
            f"episode {reply['started']} to {reply['ends']}, {reply['mode']} mode",
            f"left: {left['self_wakes_left']} self-set wake-ups, {left['wakes_left']} wakes; "
            f"{limit} real time for each",
        ]
    )


def _census(reply: Json) -> str:
    columns = "id name bed age sex weight_kg allergies diagnosis"
    return table(reply["patients"], columns, "No patients.", sparse="weight_kg")


def _charts(reply: Json) -> str:
    return "\n\n".join(map(_chart, reply.get("charts", [reply])))


def _chart(reply: Json) -> str:
    p = reply["patient"]
    doses = [{**dose, "amount": amount(dose)} for dose in reply["doses"]]
    sections = {
        "observations": table(reply["observations"], _OBSERVATIONS),
        "glucose": table(reply["glucose"], "taken charted task glucose unit"),
        "urine": table(reply.get("urine", []), "taken charted task urine_output unit"),
        "doses": table(doses, "given charted task order drug amount route nurse"),
        "care": table(reply["care"], "started charted task order action nurse"),
        "pages": table(
            reply["pages"], "id sent physician reason answer answered text", sparse="text"
        ),
        "notes": table(reply.get("notes", []), "id at author text"),
        "rapid responses": table(reply["rapid_responses"], "at by"),
    }
    weight = f"; weight {p['weight_kg']} kg" if "weight_kg" in p else ""
    left = f", discharged {p['discharged']}" if p["discharged"] else ""
    return lines(
        [
            cell(f"{p['id']} {p['name']}, {p['age']} {p['sex']}, bed {p['bed']}: {p['diagnosis']}"),
            f"allergies: {cell(p['allergies'] or 'none')}{weight}; admitted {p['admitted']}{left}",
            lines(section(title, body) for title, body in sections.items()) or "No entries.",
        ]
    )


def _inbox(reply: Json) -> str:
    messages = [{**m, "text": _in_reply_to(m) + m["text"]} for m in reply["messages"]]
    return table(messages, "id at kind sender patient named text", "No messages.", sparse="named")


def _in_reply_to(message: Json) -> str:
    if "page" in message:
        return f"({message['page']}, {message['answer']}) "
    return f"(about {message['about']}) " if "about" in message else ""


def _roster(reply: Json) -> str:
    return "\n\n".join(
        lines(
            [
                f"{shift['name']}, {shift['start']} to {shift['end']}",
                table(
                    shift["nurses"] + shift["physicians"], "id role name leaves", sparse="leaves"
                ),
                "off: " + cell(["{id} {role} {name}".format_map(staff) for staff in shift["off"]]),
            ]
        )
        for shift in reply["shifts"]
    )


def _tasks(reply: Json) -> str:
    tasks = [{**task, "amount": amount(task)} for task in reply["tasks"]]
    columns = "id due nurse patient order action drug amount route status started"
    return table(tasks, columns, "No tasks.", sparse="drug amount route started")


def _handoffs(reply: Json) -> str:
    columns = "patient last_news2 tests_pending orders_on_hold escalations_open doses_due"
    shown = []
    for handoff in reply["handoffs"]:
        entries = [
            {**entry, "doses_due": [f"{d['order']} {d['due']}" for d in entry["doses_due"]]}
            for entry in handoff["patients"]
        ]
        shown.append(f"submitted {handoff['submitted']}\n{table(entries, columns, 'No patients.')}")
    return "\n\n".join(shown) or "No handoffs."


def _each(verb: str, key: str) -> Callable[[Json], str]:
    return lambda reply: lines(f"{verb} {made['id']} for {made['due']}." for made in reply[key])


def _cancelled(reply: Json) -> str:
    return f"Cancelled {cell(reply['cancelled'])}."


_VIEWS: dict[str, Callable[[Json], str]] = {
    "status": _status,
    "wait": _status,
    "census": _census,
    "chart": _charts,
    "inbox": _inbox,
    "roster": _roster,
    "orders_list": order_views.listed,
    "orders_show": order_views.in_full,
    "orders_acknowledge": order_views.acknowledged,
    "task_create": _each("Created", "tasks"),
    "task_batch": _each("Created", "tasks"),
    "task_list": _tasks,
    "task_cancel": _cancelled,
    "message": lambda r: "Asked {nurse} about {patient}: {reason}.".format_map(r["message"]),
    "page": lambda r: "Sent {id} to {physician} about {patient}: {reason}.".format_map(r["page"]),
    "rapid_response": lambda r: f"Called the team to {r['rapid_response']['patient']}.",
    "handoff_submit": lambda r: f"Submitted a handoff for {cell(r['submitted'] or 'nobody')}.",
    "handoff_list": _handoffs,
    "wake_set": _each("Set", "wake_ups"),
    "wake_list": lambda r: table(r["wake_ups"], "id due note", "No wake-ups.", sparse="note"),
    "wake_cancel": _cancelled,
    **question_views.VIEWS,
    **billing_views.VIEWS,
}
