"""Each wake of a replay, with its commands and the notes that it left."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from ward_bench.report.commands import Command, Json
from ward_sim.log.session import Session

SUBMISSIONS = (
    "payer_authorisation",
    "payer_equipment",
    "payer_appeal",
    "payer_correction",
    "payer_write_off",
)


@dataclass
class Wake:
    number: int
    time: str
    causes: tuple[str, ...]
    commands: list[Command] = field(default_factory=list)
    ended: str | None = None
    changed: dict[str, str | None] = field(default_factory=dict)
    """The notes that it wrote, and None for each that it deleted."""
    notes: dict[str, str] = field(default_factory=dict)
    """All the notes, as they stood when it ended."""
    last_of_budget: bool = False
    """Whether the wakes ran out here, so that the ward ran on to its end alone."""

    @property
    def attended(self) -> bool:
        """False if the ward ran on through it with no agent there."""
        return bool(self.commands) or self.ended not in ("unattended", None)

    def as_json(self) -> Json:
        return {
            "time": self.time,
            "causes": self.causes,
            "ended": self.ended,
            "attended": self.attended,
            "last_of_budget": self.last_of_budget,
            "notes": self.changed,
            "commands": [command.as_json() for command in self.commands],
        }


def wakes_of(session: Session) -> list[Wake]:
    ward, record = session.ward, session.ward.record
    wakes = [Wake(woken.wake, ward.stamp(woken.at), woken.causes) for woken in record.wakes]
    if len(wakes) == session.scenario.budget.wakes > 1:
        wakes[-2].last_of_budget = True
    # The record holds each of these in the order made, so no logged reply has to be trusted.
    unclaimed: dict[str, Iterator[str]] = {
        **dict.fromkeys(("task_create", "task_batch"), iter(record.tasks)),
        **dict.fromkeys(SUBMISSIONS, iter(record.billing.submissions)),
        "diag_request": iter(record.requests),
        "page": iter(record.pages),
    }
    notes: dict[str, str] = {}
    for number, line in enumerate(session.lines[1:], 2):
        wake = wakes[int(line["wake"]) - 1]
        if line["type"] == "command":
            wake.commands.append(command := Command(number, line))
            if command.wrote and command.kind in unclaimed:
                command.made = [next(unclaimed[command.kind]) for _ in command.items or [{}]]
        else:
            merged = notes | line["notes"]
            notes = {name: text for name, text in merged.items() if text is not None}
            wake.ended, wake.changed, wake.notes = line["cause"], line["notes"], notes
    return wakes
