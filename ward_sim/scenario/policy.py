"""The hospital's policy: every number that the manual prints and the grader uses."""

from collections.abc import Iterable
from decimal import Decimal
from typing import Annotated, Literal

from pydantic import AfterValidator, Field

from ward_sim.clock import DAY
from ward_sim.scenario.values import Code, Limits, Minutes, OneOrMore, Part, TimeOfDay

TimesOfDay = Annotated[tuple[TimeOfDay, ...], OneOrMore, Field(min_length=1)]
# Keys are read from YAML in lower case. A rule's id, such as MED-1, is in capitals.
RuleOrGate = Annotated[str, AfterValidator(lambda name: name.upper() if "-" in name else name)]

# What a memo may change. Each is read at one clear minute: a due time, or when a set was charted.
MemoKey = Literal[
    "time_critical_window",
    "scheduled_window",
    "daily_window",
    "monitoring_window",
    "nursing_window",
    "news2_page",
    "news2_rapid_response",
    "quiet_minutes",
]


class Policy(Part):
    """It has no defaults here: a log must never take a number from the code that reads it."""

    standard_times: dict[Code, TimesOfDay]
    acknowledge_minutes: Minutes
    time_critical_window: Minutes
    scheduled_window: Minutes
    daily_window: Minutes
    monitoring_window: Minutes
    nursing_window: Minutes
    stat_minutes: Minutes
    now_minutes: Minutes
    first_gap_minutes: Minutes
    stray_minutes: Minutes
    task_minutes: dict[Code, Minutes]
    reading_chart_minutes: Minutes
    dose_chart_minutes: Minutes
    late_dose_minutes: Minutes
    deviation_minutes: Minutes
    fresh_minutes: Minutes
    response_minutes: Minutes
    result_response_minutes: Minutes
    repeat_from_minutes: Minutes
    repeat_by_minutes: Minutes
    news2_page: Annotated[int, Field(ge=1, le=20)]
    news2_rapid_response: Annotated[int, Field(ge=1, le=20)]
    bedside_news2: Annotated[int, Field(ge=1, le=20)]
    bedside_values: Limits
    critical_values: Limits
    page_minutes: Minutes
    result_page_minutes: Minutes
    quiet_minutes: Minutes
    chain: Annotated[tuple[Code, ...], Field(min_length=1)]
    pages_per_role: Annotated[int, Field(ge=1, le=3)]
    reply_minutes: Annotated[int, Field(ge=2, le=120)]
    repage_minutes: Minutes
    staff_reply_minutes: Minutes
    clarify_minutes: Minutes
    phlebotomy_rounds: TimesOfDay
    draw_notice_minutes: Minutes
    stat_draw_minutes: Minutes
    routine_draw_minutes: Minutes
    redraw_minutes: Minutes
    stat_turnaround: tuple[Minutes, Minutes]
    routine_turnaround: tuple[Minutes, Minutes]
    chase_minutes: Minutes
    chased_minutes: Minutes
    imaging_request_minutes: Minutes
    booking_notice_minutes: Minutes
    transport_minutes: Minutes
    stat_scan_minutes: Minutes
    routine_scan_minutes: Minutes
    creatinine_minutes: Minutes
    fasting_minutes: Minutes
    handoff_minutes: Annotated[int, Field(ge=1, le=180)]
    knock_on_minutes: Minutes
    amount_tolerance_percent: Annotated[float, Field(ge=0, le=10)]
    repeat_stale_readings: bool
    rapid_response_needs_cause: bool
    false_alarms_count: bool
    missed_pages_fire_gates: bool
    late_harm: Annotated[float, Field(ge=0, le=1)]
    very_late_harm: Annotated[float, Field(ge=0, le=1)]
    harm: dict[RuleOrGate, Annotated[float, Field(ge=0, le=10_000)]]

    @property
    def settle_minutes(self) -> int:
        """How long after a dose's window closes a blank chart means that it was missed."""
        return self.late_dose_minutes + self.dose_chart_minutes

    def same_amount(self, given: float, ordered: float) -> bool:
        """Worked in decimals, so that an amount exactly at the tolerance is within it."""
        if given == ordered:
            return True
        off = abs(Decimal(str(given)) - Decimal(str(ordered)))
        return off * 100 <= Decimal(str(ordered)) * Decimal(str(self.amount_tolerance_percent))

    def turnaround(self, priority: str) -> tuple[int, int]:
        return self.stat_turnaround if priority == "stat" else self.routine_turnaround

    def draw_minutes(self, priority: str) -> int:
        return self.stat_draw_minutes if priority == "stat" else self.routine_draw_minutes

    def preparation_minutes(self, needs: Iterable[str]) -> int:
        """The least time from starting on a scan with these needs to its slot."""
        check = self.transport_minutes
        minutes = {
            "creatinine": self.draw_notice_minutes + self.stat_turnaround[1] + check,
            "fast": self.fasting_minutes,
            "screen": self.task_minutes["screen"] + check,
        }
        return max([self.booking_notice_minutes, *(minutes[need] for need in needs)])

    def scan_minutes(self, priority: str) -> int:
        return self.stat_scan_minutes if priority == "stat" else self.routine_scan_minutes

    def next_round(self, minute: int) -> int:
        return minute + min((clock - minute) % DAY for clock in self.phlebotomy_rounds)

    def last_draw_request(self, priority: str, deadline: int) -> int:
        """The last minute to request a sample that must be drawn by `deadline`."""
        since_round = min((deadline - clock) % DAY for clock in self.phlebotomy_rounds)
        drawn = deadline if priority == "stat" else deadline - since_round
        return drawn - self.draw_notice_minutes
