"""The handoff form, with one part for each patient, and the handoffs submitted so far."""

import re
from itertools import groupby

from flask import request, url_for
from werkzeug.wrappers import Response

from ward_bench.portal import forms
from ward_bench.portal.commands import Json, read, submit
from ward_bench.portal.ward.listing import Listing
from ward_bench.portal.ward.site import SITE, page
from ward_bench.portal.ward.words import ids_in, times_in
from ward_sim.commands import Refusal
from ward_sim.commands.items import faults_in

_TYPED = ("doses_due", "tests_pending", "orders_on_hold", "last_news2")


@SITE.get("/handoff")
def handoff() -> str:
    """It starts from the last hour's handoff, if there is one, so that mending it is quick."""
    recent = read("handoff_list", since="-1h")["handoffs"][-1:]
    earlier = {entry["patient"]: entry for last in recent for entry in last["patients"]}
    entries = [earlier.get(e["patient"], e) for e in read("handoff_template")["patients"]]
    return page(
        "handoff",
        entries=[{**entry, "doses_due": _dose_lines(entry)} for entry in entries],
        submitted=recent[0]["submitted"] if recent else None,
        orders=read("orders_list")["orders"],
    )


@SITE.get("/handoff/submitted")
def handoffs() -> str:
    listing = Listing(patient="", since="-24h")
    found = listing.read("handoff_list").get("handoffs", [])
    return page("handoffs", listing=listing, handoffs=found[::-1])


@SITE.post("/handoff")
def submit_handoff() -> Response:
    patients = request.form.getlist("patient")
    return submit(
        "handoff_submit",
        {"patients": [_entry(patient) for patient in patients]},
        lambda reply: f"Submitted a handoff for {', '.join(reply['submitted']) or 'nobody'}.",
        url_for(".handoffs"),
        lambda refusal: _blame(refusal, patients),
    )


def _typed(patient: str) -> dict[str, str]:
    return {name: request.form.get(f"{patient}-{name}", "").strip() for name in _TYPED}


def _entry(patient: str) -> Json:
    typed = _typed(patient)
    return {
        "patient": patient,
        "doses_due": _doses(typed["doses_due"]),
        "tests_pending": ids_in(typed["tests_pending"]),
        "orders_on_hold": ids_in(typed["orders_on_hold"]),
        "escalations_open": request.form.getlist(f"{patient}-escalations_open"),
        "last_news2": typed["last_news2"] or None,
    }


def _doses(typed: str) -> list[Json]:
    """`O2 09:00 17:00` is two doses. An order with no time is left for the command to refuse."""
    doses = []
    for part in re.split(r"[\n,;\s]+(?=[Oo]\d)|\n", typed):
        if found := re.match(r"\s*([^\s,;:]+):?(.*)", part, re.DOTALL):
            doses += [{"order": found[1], "due": due} for due in times_in(found[2]) or [""]]
    return doses


def _dose_lines(entry: Json) -> str:
    by_order = groupby(sorted(entry["doses_due"], key=lambda d: d["order"]), lambda d: d["order"])
    return "\n".join(f"{order} {' '.join(d['due'] for d in doses)}" for order, doses in by_order)


def _blame(refusal: Refusal, patients: list[str]) -> dict[str, str]:
    errors = {}
    for number, said in faults_in(refusal, "patients"):
        patient = patients[number - 1]
        typed = _typed(patient)
        name = re.split("[,:]", said)[0]
        if name in (*_TYPED, "escalations_open"):
            said = said.partition(": ")[2]
            if name == "doses_due":
                said = "write an order and then its times, like O2 09:00 17:00"
        elif refusal.code == "bad_time":
            name = "doses_due"
        else:  # An order that does not exist, which the message quotes.
            quoting = (n for n in _TYPED if any(repr(w.upper()) in said for w in ids_in(typed[n])))
            name = next(quoting, "doses_due")
        errors[f"{patient}-{name}"] = f"{patient}: {said}"
    return errors or {forms.WHOLE_FORM: refusal.message}
