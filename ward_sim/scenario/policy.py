"""The hospital's policy: every number that the manual prints and the grader uses."""

from typing import Annotated, Literal, Self, get_args

from pydantic import Field, model_validator

from ward_sim.clock import DAY
from ward_sim.scenario.values import Action, Code, Limits, Minutes, OneOrMore, Part, TimeOfDay

TimesOfDay = Annotated[tuple[TimeOfDay, ...], OneOrMore, Field(min_length=1)]

# A deadline that runs from something silent leaves this long after the last minute it can appear.
TIME_TO_ACT = 30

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


class Unfair(ValueError):
    def __init__(self, faults: list[tuple[str, str]]) -> None:
        super().__init__("; ".join(f"{key}: {cause}" for key, cause in faults))
        self.faults = faults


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

    @property
    def settle_minutes(self) -> int:
        """How long after a dose's window closes a blank chart means that it was missed."""
        return self.late_dose_minutes + self.dose_chart_minutes

    def turnaround(self, priority: str) -> tuple[int, int]:
        return self.stat_turnaround if priority == "stat" else self.routine_turnaround

    def draw_minutes(self, priority: str) -> int:
        return self.stat_draw_minutes if priority == "stat" else self.routine_draw_minutes

    def scan_minutes(self, priority: str) -> int:
        return self.stat_scan_minutes if priority == "stat" else self.routine_scan_minutes

    def next_round(self, minute: int) -> int:
        return minute + min((clock - minute) % DAY for clock in self.phlebotomy_rounds)

    @model_validator(mode="after")
    def _is_fair(self) -> Self:
        if faults := self.unfairness():
            raise Unfair(faults)
        return self

    def unfairness(self) -> list[tuple[str, str]]:
        """Each key that would leave a careful agent needing luck, and why."""
        if set(self.task_minutes) != set(get_args(Action)):
            return [("task_minutes", f"list exactly {', '.join(get_args(Action))}")]
        faults = [
            (key, f"{getattr(self, key)} must be at least {least}: {why}")
            for keys, least, why in self._floors()
            for key in keys.split()
            if getattr(self, key) < least
        ]
        for priority in ("stat", "routine"):
            shortest, longest = self.turnaround(priority)
            if shortest > longest:
                faults.append((f"{priority}_turnaround", "write it as [shortest, longest]"))
        if len(set(self.chain)) < len(self.chain):
            faults.append(("chain", "a role stands twice in it"))
        return faults

    def _floors(self) -> list[tuple[str, int, str]]:
        readings = [self.task_minutes["vitals"], self.task_minutes["glucose"]]
        reading = TIME_TO_ACT + self.reading_chart_minutes - min(readings)
        result = TIME_TO_ACT + max(b - a for a, b in map(self.turnaround, ("stat", "routine")))
        widest = max(
            self.time_critical_window,
            self.scheduled_window,
            self.daily_window,
            self.monitoring_window,
            self.nursing_window,
        )
        round_gap = max(self.next_round(clock + 1) - clock for clock in self.phlebotomy_rounds)
        notice = self.draw_notice_minutes
        to_act = f"an agent needs {TIME_TO_ACT} minutes after the last minute that it can learn"
        return [
            ("reading_chart_minutes", max(readings), "a reading is charted after it is done"),
            ("dose_chart_minutes", self.task_minutes["give"], "a dose is charted once given"),
            ("response_minutes page_minutes", reading, f"{to_act} of a reading"),
            ("result_response_minutes result_page_minutes", result, f"{to_act} of a result"),
            ("redraw_minutes", result + notice, f"{to_act} of a rejected sample"),
            ("deviation_minutes", self.settle_minutes + TIME_TO_ACT, f"{to_act} of a missed dose"),
            ("repage_minutes chase_minutes", TIME_TO_ACT, f"{to_act} of a silence"),
            ("fresh_minutes", self.reading_chart_minutes + TIME_TO_ACT, f"{to_act} of a reading"),
            ("repeat_from_minutes", self.reading_chart_minutes + 1, "a set is charted first"),
            ("repeat_by_minutes", self.repeat_from_minutes + TIME_TO_ACT, "the window needs room"),
            ("first_gap_minutes", widest, "a window cannot open before its order is written"),
            ("news2_rapid_response", self.news2_page + 1, "a page comes first"),
            ("bedside_news2", self.news2_rapid_response + 1, "the agent's call comes first"),
            ("stat_draw_minutes", notice, "phlebotomy needs notice"),
            ("routine_draw_minutes", round_gap + notice, "a round must fall in the window"),
            ("booking_notice_minutes", self.transport_minutes + 1, "transport comes later"),
        ]
