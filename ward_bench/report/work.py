"""Which commands would do an obligation's work, and by when they had to be given."""

from collections.abc import Iterator
from typing import NamedTuple

from grader.grade import Entry
from ward_bench.report.commands import Command, Json, words_in
from ward_bench.report.wakes import SUBMISSIONS
from ward_sim.clock import SHIFT
from ward_sim.record.entries import Task
from ward_sim.record.record import Record
from ward_sim.scenario.orders import Diagnostic, subject

TASKING = ("task_create", "task_batch")
_DRAWS_AND_SCANS = ("DX-1", "DX-2", "DX-3", "DX-5", "DX-6", "DX-7", "SRC-2")


class Work(NamedTuple):
    kinds: tuple[str, ...]
    names: tuple[frozenset[str], ...]
    """A command of one of those kinds is for this work if it has all the words of any one set."""
    requests: frozenset[str] = frozenset()
    """So is one that names any of these."""

    @property
    def can_be_planned(self) -> bool:
        """Nurses and departments can be given work ahead. The agent's own needs it awake."""
        return self.kinds[0] in (*TASKING, "diag_request")

    def first_chance(self, entry: Entry) -> str:
        return entry["known"] if self.can_be_planned else entry["opens"]

    def named_by(self, words: set[str]) -> bool:
        return any(names <= words for names in self.names) or bool(self.requests & words)


def work_for(entry: Entry, record: Record, requests: frozenset[str]) -> Work:
    """`requests` are those made under the entry's order."""
    rule, patient, order = entry["rule"], entry["patient"], entry["order"]
    said = entry["reason"].partition(": ")[0].replace(",", "").split()

    def work(kinds: tuple[str, ...], *names: object) -> Work:
        return Work(kinds, tuple(frozenset(words_in(each)) for each in names))

    if rule.startswith("PAY"):
        kinds = {"check": ("payer_eligibility",), "ask": ("billing_request",)}
        noting = said[0] in ("note", "record")
        return work(("billing_record",) if noting else kinds.get(said[0], SUBMISSIONS), "")
    match said:
        case ["acknowledge", *_]:
            return work(("orders_acknowledge",), order)
        case ["hand", *_]:
            return work(("handoff_submit",), "")
        case ["answer", question]:
            return work(("answer",), question)
        case ["ask", nurse, *_]:
            return work(("message",), (patient, "clarify"), (nurse, "clarify"))
        case ["call", *_]:
            return work(("rapid_response",), patient)
        case ["page", "the", *_, reason] | ["page", reason, *_]:
            # A refusal that speaks of the reason shows that the agent named none that exists.
            return work(("page",), (patient, reason), (patient, "reason"))
        case ["take" | "repeat", action, *_] | ["carry", "out", "the", action, _]:
            return work(TASKING, (patient, action))
        case ["give" | "withhold" | "skip", drug, *_]:
            return work(TASKING, (order, "give"), (patient, drug))
        case ["arrange", need, *_]:
            return work((*TASKING, "diag_request"), (patient, need))
        case ["no", "dose"]:
            return work(TASKING, (patient, "glucose"))
    if said[0] == "chase":
        return work(("diag_chase",), *entry["evidence"])._replace(requests=requests)
    tests = [(patient, subject(record.orders[order].spec))] if order else []
    named = work(("diag_request", "diag_book"), order, *tests, *entry["evidence"])
    return named._replace(requests=requests)


def last_chance(entry: Entry, record: Record) -> str:
    """The last minute at which a command was in time. The lab and imaging need notice.

    `grader.last_chance` also counts a scan's preparation, and follows a miss back to its cause.
    """
    if entry["rule"] not in _DRAWS_AND_SCANS:
        return entry["deadline"]
    hospital, spec = record.hospital, record.orders[entry["order"] or ""].spec
    assert isinstance(spec, Diagnostic)
    policy, calendar = hospital.policy, hospital.calendar
    opens, last = (calendar.parse(stamp, 0) for stamp in (entry["opens"], entry["deadline"]))
    if modality := hospital.clinical.tests[spec.test].modality:
        last = max(hospital.slots(modality, opens, last), default=last)
        if entry["rule"] != "DX-5":
            return calendar.stamp(last - policy.booking_notice_minutes)
        if entry["done"]:  # Imaging turned a booking away, so it was needed for that slot.
            last = calendar.parse(entry["done"], 0) + policy.transport_minutes
        need = entry["reason"].split()[1]
        return calendar.stamp(last - policy.preparation_minutes([need]))
    priority = spec.priority if entry["rule"] in ("DX-1", "DX-2") else "stat"
    return calendar.stamp(policy.last_draw_request(priority, last))


def refused_tries(
    entry: Entry, work: Work, command: Command, record: Record
) -> Iterator[int | None]:
    """The place of each item of a refused batch that was for this work, or None for all of it."""
    if not command.refused or command.kind not in work.kinds:
        return
    parts: list[tuple[int | None, Json, set[str]]]
    parts = [(n, item, words_in([*item.values()])) for n, item in enumerate(command.items)]
    about_the_reason = {"REASON"} & words_in(command.refusal)
    whole = command.words - {"REASON"} | about_the_reason
    for n, fields, words in parts or [(None, command.applied, whole)]:
        if work.named_by(words) and _due_then(entry, fields.get("due"), command, record):
            yield n


def tasks_for(entry: Entry, work: Work, record: Record) -> Iterator[Task]:
    """Those that were due in the window, whatever became of them."""
    stamp = record.hospital.calendar.stamp
    for task in record.tasks.values() if work.kinds[0] in TASKING else ():
        if task.patient == entry["patient"] and entry["opens"] <= stamp(task.due):
            words = words_in((task.patient, task.order, task.action, task.drug))
            if stamp(task.due) <= entry["deadline"] and work.named_by(words):
                yield task


def _due_then(entry: Entry, due: object, command: Command, record: Record) -> bool:
    """Whether it was meant for this window. With no readable time, one within a shift may be."""
    calendar = record.hospital.calendar
    now, opens, deadline = (
        calendar.parse(stamp, 0)
        for stamp in (command.line["time"], entry["opens"], entry["deadline"])
    )
    try:
        return opens <= calendar.parse(str(due), now) <= deadline
    except ValueError:
        return opens - now <= SHIFT or command.kind not in TASKING
