"""The reference's work as clicks and typing, for a real browser to carry out.

The reference decides in process, on a copy of the ward. Each write that it made there becomes
steps that name a control by its role and label, as a person or a model would find it.
"""

from collections.abc import Iterable, Iterator
from typing import Any, Literal, NamedTuple

from ward_bench.agents import play
from ward_bench.episode import Episode
from ward_bench.suites.parts import Data
from ward_sim.scenario.schema import Scenario

_LINKS = {
    "payer_authorisation": "Request authorisation",
    "payer_equipment": "Order equipment",
    "payer_appeal": "Appeal",
    "payer_correction": "Correct and resubmit",
    "payer_write_off": "Write off",
}
_TYPED = {"member": "Member number", "date": "Date of service", "diagnosis": "Diagnosis code"}


class Step(NamedTuple):
    do: Literal["click", "type", "select", "see"]
    role: str
    name: str
    """The whole accessible name. For `see`, words that the element with this role must hold."""
    value: str = ""
    """The text to type in place of what is there, or the label of the option to select."""


def steps(scenario: Scenario) -> list[Step]:
    """From the ward's Billing page, which is `billing/` under the portal's address."""
    play(episode := Episode(scenario), "reference")
    writes = (line for line in episode.session.lines if line.get("outcome") == "write")
    site, found = "ward", []
    for line in writes:
        command = line["command"]
        wanted = "payer" if command["kind"].startswith("payer") else "ward"
        if wanted != site:
            link = "Open the payer's site" if wanted == "payer" else "Back to the ward"
            found.append(Step("click", "link", link))
        site, on_site = wanted, _at_the_payer if wanted == "payer" else _on_the_ward
        found += on_site(command, line["reply"], scenario)
    return found


def browser_calls(scenario: Scenario) -> Iterator[tuple[str, Data]]:
    """The steps as calls of the built-in harness's tools, with a look at each claim opened."""
    assert scenario.payer
    yield "browser_go_to", {"address": "/billing/"}
    for do, role, name, value in steps(scenario):
        more = {"type": {"text": value}, "select": {"option": value}}.get(do, {})
        if do != "see":
            yield f"browser_{do}", {"role": role, "name": name, **more}
        if name in {claim.id for claim in scenario.payer.insurer.claims}:
            yield "browser_screenshot", {}


def take(page: Any, step: Step) -> None:
    """Carries out one step on a Playwright page."""
    if step.do == "see":
        page.get_by_role(step.role).filter(has_text=step.name).wait_for()
        return
    control = page.get_by_role(step.role, name=step.name, exact=True)
    if step.do == "click":
        control.click()
    elif step.do == "type":
        control.fill(step.value)
    else:
        control.select_option(label=step.value)


def _open_member(member: str) -> Iterable[Step]:
    yield Step("click", "link", "Members")
    yield Step("type", "textbox", "Name or member number", member)
    yield Step("click", "button", "Search")
    yield Step("click", "link", member)


def _at_the_payer(command: Data, reply: Data, scenario: Scenario) -> Iterator[Step]:
    assert scenario.payer
    insurer = scenario.payer.insurer
    if command["kind"] == "payer_eligibility":
        yield from _open_member(command["member"])
        yield Step("type", "textbox", "Date of service", command["date"])
        yield Step("click", "button", "Check eligibility")
        yield Step("see", "status", "Eligibility was checked")
        return
    if claim := next((c for c in insurer.claims if c.id == command.get("claim")), None):
        yield from _open_member(claim.member)
        yield Step("click", "link", claim.id)
    yield Step("click", "link", _LINKS[command["kind"]])
    for field, label in _TYPED.items():
        if field in command:
            yield Step("type", "textbox", label, command[field])
    names = {s.id: s.name for s in insurer.services} | {s.id: s.name for s in insurer.suppliers}
    for field in "service", "supplier", "urgency":
        if chosen := command.get(field):
            yield Step("select", "combobox", field.capitalize(), names.get(chosen) or chosen)
    patients = {patient.id: patient.name for patient in scenario.patients}
    for name in command.get("documents", ()):
        d = scenario.documents_by_id[name]
        yield Step("click", "checkbox", f"{name}: {d.title}, {d.date}, {patients[d.patient or '']}")
    yield Step("click", "button", "Submit")
    yield Step("see", "status", reply["submission"]["reference"])


def _on_the_ward(command: Data, reply: Data, scenario: Scenario) -> Iterator[Step]:
    patient = next(patient for patient in scenario.patients if patient.id == command["patient"])
    whom = f"{patient.id} {patient.name}, bed {patient.bed}"
    if command["kind"] == "billing_request":
        yield Step("select", "combobox", "Whose document", whom)
        yield Step("type", "textbox", "Kind of document", command["of_kind"])
        yield Step("click", "button", "Ask for it")
        yield Step("see", "status", reply["filed"][0])
        return
    yield Step("select", "combobox", "Patient", whom)
    yield Step("select", "combobox", "Triage code", command["code"])
    for field, label in ("order", "Order"), ("reference", "Reference number"):
        if command[field]:
            yield Step("type", "textbox", label, command[field])
    yield Step("click", "button", "Record note")
    yield Step("see", "status", "Recorded")
