"""All that the player remembers, kept in its notes.

A note is logged again whenever it changes, so things that change at different times are kept in
different notes.
"""

import json
from collections.abc import Iterable, MutableMapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

from .clock import DAY, SHIFT, minute_of
from .entries import Json, Measurement, Memo, Message, Order, Request, SentPage, Shift, Task
from .packing import pack, too_big, unpack
from .policy import Policy
from .texts import PRINCIPLES, Texts

GRACE = 60
"""How long a duty is still known after its window has closed."""

_SHELVES = {
    "orders": ("name", "surname", "allergies", "weight_kg", "orders", "ordered"),
    "tasks": ("tasks",),
    "chart": ("findings", "last_vitals", "last_creatinine"),
    "contacts": ("requests", "latest_results", "pages", "rapid_responses", "messages", "settled"),
}
_ENTRIES: dict[str, Any] = {
    "orders": Order,
    "tasks": Task,
    "findings": Measurement,
    "latest_results": Measurement,
    "requests": Request,
    "pages": SentPage,
    "messages": Message,
    "memos": Memo,
    "roster": Shift,
}


@dataclass(slots=True, eq=False)
class Patient:
    id: str
    name: str
    surname: str
    allergies: list[str]
    weight_kg: float | None = None
    orders: list[Order] = field(default_factory=list)
    ordered: dict[str, int] = field(default_factory=dict)
    """How many orders there have been for each drug, test and action."""
    tasks: list[Task] = field(default_factory=list)
    findings: list[Measurement] = field(default_factory=list)
    """Recent readings and results. The name is a key of stored notes."""
    last_vitals: list[int] = field(default_factory=list)
    """When the latest set was taken, and its NEWS2."""
    last_creatinine: int = 0
    requests: list[Request] = field(default_factory=list)
    latest_results: list[Measurement] = field(default_factory=list)
    """The latest-drawn result of each test, however old. It can hold a dose."""
    pages: list[SentPage] = field(default_factory=list)
    rapid_responses: list[int] = field(default_factory=list)
    messages: list[Message] = field(default_factory=list)
    settled: dict[str, int] = field(default_factory=dict)
    """The keys of duties done or declined, each with the minute until which that matters."""

    def order(self, order_id: str | None) -> Order | None:
        return next((order for order in self.orders if order.id == order_id), None)

    def is_allergic_to(self, order: Order) -> bool:
        drug = order.details.get("drug"), *order.details.get("drug_classes", ())
        return any(allergy in drug for allergy in self.allergies)


class Ward:
    """The ward as the player knows it."""

    def __init__(
        self, manual: str, notes: MutableMapping[str, str], status: Json, meanings: Json
    ) -> None:
        self._manual, self._notes = manual, notes
        self._packed = unpack(notes)
        self._opened: dict[str, Json] = {}
        self.now, self.started = minute_of(status["now"]), minute_of(status["started"])
        self.ends = minute_of(status["ends"])
        self.shift_ends = self.now + SHIFT - (self.now - self.started) % SHIFT
        self.self_wakes_left: int = status["budgets"]["self_wakes_left"]
        ward, desk = self._open("ward.json"), self._open("desk.json")
        self.self_wakes: int = ward.get("self_wakes", self.self_wakes_left)
        self.memos: list[Memo] = ward.get("memos", [])
        self.roster: list[Shift] = ward.get("roster", [])
        self.handed_over: int = ward.get("handed_over", 0)
        self.catalog: Json = self._open("catalog.json")
        self.last_read: dict[str, int] = desk.get("last_read", {})
        self.wake_up: list[Any] = desk.get("wake_up", [])
        self.patients = {name: self._patient(name) for name in ward.get("census", ())}
        self.policy = Policy(manual, self.memos)
        self.texts = Texts(meanings, notes) if PRINCIPLES in meanings else None
        """The words heard and read so far, on an expert ward."""

    def add_memo(self, memo: Memo) -> None:
        self.memos.append(memo)
        self.policy = Policy(self._manual, self.memos)

    def shift_at(self, minute: int) -> Shift:
        known = (shift for shift in self.roster if shift.start <= minute < shift.start + SHIFT)
        return next(known, None) or Shift(minute, {}, {})

    def nurses_at(self, minute: int) -> list[str]:
        return [nurse for nurse, gone in self.shift_at(minute).nurses.items() if minute < gone]

    def save(self) -> None:
        shelves: dict[str, Json] = {
            "ward.json": {
                "census": list(self.patients),
                "self_wakes": self.self_wakes,
                "memos": self.memos,
                "roster": self.roster,
                "handed_over": self.handed_over,
            },
            "desk.json": {"last_read": self.last_read, "wake_up": self.wake_up},
            "catalog.json": self.catalog,
        }
        for patient in self.patients.values():
            self._forget(patient)
            for shelf, fields in _SHELVES.items():
                held = {name: getattr(patient, name) for name in fields}
                shelves[f"{patient.id}-{shelf}.json"] = held
        self._write(shelves)

    def _write(self, shelves: dict[str, Json]) -> None:
        changed = {
            name: json.dumps(held, separators=(",", ":"))
            for name, held in shelves.items()
            if held != self._opened.get(name)
        }
        texts = {name: changed.get(name) or self._text(name) for name in shelves}
        packs = self._packed or too_big(texts)
        for name in self._opened:
            if packs or name not in shelves:
                self._notes.pop(name, None)
        if packs:
            pack(texts, self._notes)
        else:
            self._notes.update(changed)

    def _text(self, name: str) -> str:
        return self._packed.get(name) or self._notes.get(name, "{}")

    def _open(self, name: str) -> Json:
        """Hands out copies, which `save` compares with what was there."""
        held = self._opened[name] = _parse(self._text(name))
        return {key: v.copy() if isinstance(v, list | dict) else v for key, v in held.items()}

    def _patient(self, name: str) -> Patient:
        fields: Json = {}
        for shelf in _SHELVES:
            fields |= self._open(f"{name}-{shelf}.json")
        return Patient(name, **fields)

    def _forget(self, patient: Patient) -> None:
        policy, now = self.policy, self.now
        deadlines = ["repeat_by", "response", "result_response", "page", "result_page", "clarify"]
        longest = max(policy[f"{name}_minutes"] for name in deadlines)
        recent = now - GRACE - max(longest, policy["fresh_minutes"] + 2 * policy.widest_window)
        quiet = recent - policy.highest("quiet_minutes")
        patient.messages = [m for m in patient.messages if m.at >= recent]
        patient.pages = [p for p in patient.pages if p.answered is None or p.answered >= quiet]
        patient.settled = {key: until for key, until in patient.settled.items() if until >= now}
        patient.tasks = [t for t in patient.tasks if self._matters(t, patient)]
        if self.texts:
            # An old value or order can still bear on an instruction, so all are kept, in words.
            patient.orders = [
                order._replace(kind="", details={"wording": order.details["wording"]})
                for order in patient.orders
            ]
            return
        patient.findings = [f for f in patient.findings if f.charted >= recent]
        in_use = {request.order for request in patient.requests}
        in_use.update(finding.order or "" for finding in patient.findings)
        patient.orders = [
            order
            for order in patient.orders
            if order.status in ("active", "held")
            or order.changed + policy["acknowledge_minutes"] >= recent
            or order.id in in_use
        ]

    def _matters(self, task: Task, patient: Patient) -> bool:
        policy, now = self.policy, self.now
        last = max(task.start, task.closes)
        if task.rule == "COND-1":
            intervals = (order.details.get("min_interval", 0) for order in patient.orders)
            return now <= last + max(DAY, *intervals, 0) + policy["response_minutes"]
        if task.rule == "DX-5":
            return now <= last or any(request.order == task.order for request in patient.requests)
        if task.rule.startswith("MED") and not went_as_planned(task):
            return now <= last + policy["deviation_minutes"] + GRACE
        return now <= last + (policy["reading_chart_minutes"] if task.charted is None else 0)


def went_as_planned(dose: Task) -> bool:
    return dose.given == dose.start and dose.given_amount == dose.amount


def swap(entries: list[Any], old: object, new: object) -> None:
    entries[entries.index(old)] = new


@lru_cache(maxsize=256)
def _parse(note: str) -> Json:
    """Most notes are the same as at the last wake."""
    return {key: _entries(key, value) for key, value in json.loads(note).items()}


def _entries(key: str, value: Iterable[Any]) -> Any:
    return [_ENTRIES[key](*row) for row in value] if key in _ENTRIES else value
