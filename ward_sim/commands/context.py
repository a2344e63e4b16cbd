"""All that a command can reach, and how names and times are looked up."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, TypeVar, get_args

from ward_sim.clock import DAY
from ward_sim.record import events as ev
from ward_sim.record.entries import Chart, Order, Request
from ward_sim.record.record import Record
from ward_sim.scenario.clinical import Test
from ward_sim.scenario.payer import Insurer
from ward_sim.scenario.values import EXPERT_REASONS, PageReason

Json = dict[str, Any]
T = TypeVar("T")

HORIZON_DAYS = 31


class Refusal(Exception):
    """The command was not carried out. The message names the cause and the fix."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(code, message)
        self.code = code
        self.message = message

    def __str__(self) -> str:
        return self.message


def find(among: Mapping[str, T], name: str, noun: str, listed_by: str) -> T:
    return among[name] if name in among else find_all(among, [name], noun, listed_by)[0]


def find_all(among: Mapping[str, T], names: Iterable[str], noun: str, listed_by: str) -> list[T]:
    """Each one once. A refusal names all that are missing.

    It never suggests a near match: that would be advice, and could name what is still to come.
    """
    names = dict.fromkeys(names)
    if missing := " or ".join(repr(name) for name in names if name not in among):
        raise Refusal("not_found", f"There is no {noun} {missing}. See `{listed_by}`.")
    return [among[name] for name in names]


class Context:
    def __init__(
        self,
        record: Record,
        now: int,
        emit: Callable[[ev.Event], object],
        mode: str,
        done: bool,
        untimed: bool = False,
    ) -> None:
        self.record = record
        self.now = now
        self.emit = emit
        self.mode = mode
        self.done = done
        self.untimed = untimed
        self.hospital = record.hospital
        self.stamp = record.hospital.calendar.stamp_or_none

    def chart(self, patient: str) -> Chart:
        return find(self.record.charts, patient, "patient", "ward census")

    def order(self, order: str) -> Order:
        return find(self.record.orders, order, "order", "ward orders list --all")

    def request(self, request: str) -> Request:
        return find(self.record.requests, request, "request", "diag status --all")

    def charts(self, patients: Iterable[str]) -> list[Chart]:
        return find_all(self.record.charts, patients, "patient", "ward census")

    def orders(self, orders: Iterable[str]) -> list[Order]:
        return find_all(self.record.orders, orders, "order", "ward orders list --all")

    def requests(self, requests: Iterable[str]) -> list[Request]:
        return find_all(self.record.requests, requests, "request", "diag status --all")

    def test(self, test: str) -> Test:
        return find(self.hospital.clinical.tests, test, "test", "diag catalog")

    def nurse(self, nurse: str) -> str:
        return find(self.hospital.nurses, nurse, "nurse", "ward roster").id

    def insurer(self) -> Insurer:
        if self.hospital.insurer is None:
            raise Refusal("not_found", "This ward has no payer.")
        return self.hospital.insurer

    def page_reason(self, reason: str, field: str = "reason") -> str:
        *others, last = known = get_args(PageReason) + EXPERT_REASONS * bool(self.hospital.expert)
        if reason not in known:
            listed = ", ".join(map(repr, others))
            raise Refusal("malformed", f"{field}: choose {listed} or {last!r}.")
        return reason

    def time(self, typed: str, *, counted_from: int | None = None) -> int:
        """A time on either side of now."""
        minute = self._parse(typed, self.now if counted_from is None else counted_from, past=False)
        if abs(minute - self.now) > HORIZON_DAYS * DAY:
            raise Refusal(
                "bad_time",
                f"{typed!r} is more than {HORIZON_DAYS} days from now, {self.stamp(self.now)}. "
                "Check the date.",
            )
        return minute

    def time_ahead(self, typed: str) -> int:
        """Now or later."""
        minute = self.time(typed)
        if minute < self.now:
            raise Refusal(
                "bad_time",
                f"{self.stamp(minute)} is in the past. Give {self.stamp(self.now)} or later.",
            )
        return minute

    def since(self, typed: str | None) -> float:
        """The first minute that a listing shows."""
        return float("-inf") if typed is None else self._parse(typed, self.now, past=True)

    def _parse(self, typed: str, now: int, *, past: bool) -> int:
        try:
            return self.hospital.calendar.parse(typed, now, past=past)
        except ValueError as error:
            raise Refusal("bad_time", f"{error}.") from None
