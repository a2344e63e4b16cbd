"""Physicians' orders, and the nurses' tasks that serve them."""

import re
from contextlib import suppress
from itertools import pairwise

from flask import request
from werkzeug.wrappers import Response

from ward_bench.portal import forms
from ward_bench.portal.commands import Json, read, submit
from ward_bench.portal.ward.listing import Listing
from ward_bench.portal.ward.site import SITE, page, ward
from ward_bench.portal.ward.words import times_in, when
from ward_sim.commands import Refusal
from ward_sim.commands.items import place_pattern

_DOSE = ("drug", "amount", "route")
_TASK = ("patient", "order", "action", "nurse", "due", *_DOSE)


@SITE.get("/orders")
def orders() -> str:
    listing = Listing(patient="", since="", all="")
    found = listing.read("orders_list").get("orders", [])
    place = {patient: n for n, patient in enumerate(ward().census)}
    found = sorted(found, key=lambda o: (place.get(o["patient"], len(place)), o["patient"]))
    return page("orders", listing=listing, orders=listing.rows(found))


@SITE.get("/orders/<name>")
def order(name: str) -> str:
    shown = read("orders_show", order=name)["order"]
    patient, has = shown["patient"], ward().has
    tasks = read("task_list", patient=patient, since="-12h")["tasks"] if "tasks" in has else []
    requests = read("diag_status", patient=patient, all=True)["requests"] if "tests" in has else []
    current = [other["id"] for other in read("orders_list", patient=patient)["orders"]]
    return page(
        "order",
        following=dict(pairwise(current)).get(shown["id"]),
        order=shown,
        patient=ward().patient(patient),
        tasks=[task for task in tasks if task["order"] == shown["id"]],
        requests=[asked for asked in requests if asked["order"] == shown["id"]],
    )


@SITE.post("/orders/acknowledge")
def acknowledge() -> Response:
    if not (ticked := request.form.getlist("orders")):
        return forms.refused({forms.WHOLE_FORM: "Tick at least one order."})
    return submit(
        "orders_acknowledge",
        {"orders": ticked},
        lambda reply: f"Acknowledged {', '.join(reply['acknowledged'])}.",
    )


@SITE.get("/tasks")
def tasks() -> str:
    listing = Listing(patient="", nurse="", since="", all="")
    found = listing.read("task_list").get("tasks", [])
    return page("tasks", listing=listing, tasks=listing.rows(found))


@SITE.post("/tasks")
def create_tasks() -> Response:
    """One task for each time typed: all of them, or none.

    An order's page fills in its dose, which is left out of a task such as the reading before it.
    """
    typed = forms.posted(*_TASK)
    unused = () if typed["action"] == "give" else _DOSE
    task = {name: text for name, text in typed.items() if text and name not in unused}
    times = times_in(typed["due"])

    def blame(refusal: Refusal) -> dict[str, str]:
        message = re.sub(rf"{place_pattern('tasks')}| No task was created\.", "", refusal.message)
        if message.startswith("A give task needs"):
            return {name: f"A give task needs its {name}." for name in _DOSE if name not in task}
        return forms.blamed(Refusal(refusal.code, message), typed)

    if times[1:]:
        batch = {"tasks": [{**task, "due": due} for due in times]}
        return submit("task_batch", batch, _created, blame=blame)
    return submit("task_create", {**task, "due": "".join(times)}, _created, blame=blame)


def _created(reply: Json) -> str:
    made = ", ".join(f"{task['id']} for {when(task['due'])}" for task in reply["tasks"])
    action, nurse, order = forms.posted("action", "nurse", "order").values()
    order = order.upper()
    with suppress(Refusal):  # The write may have been the last command that this wake allows.
        nurse, order = ward().staff_name(nurse), f"{order} {ward().wording(order)}"
    return f"Created {made}: {action}, by {nurse}, for {order}"


@SITE.post("/tasks/cancel")
def cancel_tasks() -> Response:
    if not (ticked := request.form.getlist("tasks")):
        return forms.refused({forms.WHOLE_FORM: "Tick at least one task."})
    return submit(
        "task_cancel",
        {"tasks": ticked},
        lambda reply: f"Cancelled {', '.join(reply['cancelled'])}.",
    )
