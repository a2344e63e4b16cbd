"""Other valid plays: players that follow the manual in their own way, and must all pass.

Each must pass strictly, keep the scenario's `expect` entries, and get the same grade from its log.
Those that need more wake-ups fall back on the reference's timing when the budget runs low.
"""

import json
import random
from collections.abc import Iterator, MutableMapping
from dataclasses import dataclass
from itertools import cycle, islice

from grader import grade_log
from grader.expectations import unmet
from ward_bench.agents.reference import Duty, Player, Run
from ward_bench.agents.reference.choices import Timing
from ward_bench.agents.reference.clock import SHIFT
from ward_bench.agents.reference.entries import Json
from ward_bench.agents.reference.memory import Patient
from ward_bench.audit.findings import Check, judged, result, told
from ward_bench.audit.plays import fired, lost, play_out

EXTRA_READS = 500
_READS = (
    *("ward status", "ward census", "ward orders list --all", "ward roster", "ward inbox"),
    *("ward task list", "ward wake list", "ward handoff template", "ward handoff list"),
    *("diag catalog", "diag status --all", "diag results", "ward chart {patient} --since -4h"),
)
_REFUSED = (
    "ward chart NOBODY",
    "ward task cancel T0",
    "ward orders acknowledge O0",
    "ward page NOBODY --patient {patient} --reason news2",
    "ward task create --patient {patient} --order O1 --action give --nurse NOBODY --due +1m",
    "diag chase R0",
    "ward handoff submit {{",
)


@dataclass
class _Chooser(Player):
    timing: Timing = "usual"
    shares_readings: bool = True


class _JustInTime(Player):
    """Creates each task as its window opens, for as long as it can afford the wakes."""

    def work(self) -> None:
        ward = self.ward
        to_go = (ward.ends - ward.now) / (ward.ends - ward.started)
        self.plan_ahead = 0 if ward.self_wakes_left > 0.8 * to_go * ward.self_wakes else SHIFT
        super().work()

    def _next_wake(self, agenda: dict[str, list[Duty]]) -> int | None:
        ward = self.ward
        opening = [self._plan_at(duty) for duty in self._untasked(agenda)]
        minutes = [at for at in opening if ward.now < at < min(ward.shift_ends, ward.ends)]
        return min(filter(None, [*minutes, super()._next_wake(agenda)]), default=None)


class _LateRiser(Player):
    """Sleeps until the last minute that the manual's printed delays make safe."""

    def _next_wake(self, agenda: dict[str, list[Duty]]) -> int | None:
        ward = self.ward
        lasts = (last for first, last in self._needs(agenda) if first > ward.now)
        deadline = min(lasts, default=ward.shift_ends)
        return deadline if deadline < min(ward.shift_ends, ward.ends) else None


class _OtherHands(Player):
    def choose_nurse(self, duty: Duty, free: list[str]) -> str:
        return free[-1]

    def choose_slot(self, duty: Duty, slots: list[int]) -> int:
        return slots[len(slots) // 2]


class _SecondThoughts(Player):
    """At each wake, cancels every task that is still well ahead and creates it again."""

    def work(self) -> None:
        ahead = self.ward.now + self.ward.policy.room
        for patient in self.ward.patients.values():
            if planned := [task for task in patient.tasks if task.start > ahead]:
                self.client.ask("ward", "task", "cancel", *(task.id for task in planned))
                patient.tasks = [task for task in patient.tasks if task not in planned]
        super().work()


class _Restless(Player):
    _made = 0

    def work(self) -> None:
        ward = self.ward
        due = EXTRA_READS * (ward.now - ward.started) // (ward.ends - ward.started)
        reads = list(islice(cycle(_READS), self._made, due))
        for line in (*reads, _REFUSED[due % len(_REFUSED)]):
            self.client.attempt(*line.format(patient=next(iter(ward.patients), "NOBODY")).split())
        self._made = due
        super().work()


class _Shuffler(Player):
    def __init__(self) -> None:
        self._random = random.Random(0)

    def _shuffled(self, items: list[Json]) -> list[Json]:
        return self._random.sample(items, len(items))

    def work(self) -> None:
        patients = list(self.ward.patients.items())
        self.ward.patients = dict(self._random.sample(patients, len(patients)))
        super().work()

    def duties(self, patient: Patient) -> Iterator[Duty]:
        duties = list(super().duties(patient))
        return iter(self._random.sample(duties, len(duties)))

    def handoff(self, change: int) -> list[Json]:
        return [
            {name: self._shuffled(v) if isinstance(v, list) else v for name, v in entry.items()}
            for entry in self._shuffled(super().handoff(change))
        ]


class _OtherSpelling(Player):
    """Writes `5.0` and `"5.000"` for 5, ids in lower case, and times with a space."""

    def play_wake(
        self, run: Run, manual: str, notes: MutableMapping[str, str], status: Json | None = None
    ) -> None:
        def respelled(argv: list[str], stdin: str) -> tuple[int, str, str]:
            if argv[1:3] == ["task", "batch"]:
                stdin = json.dumps([_respell(task, n) for n, task in enumerate(json.loads(stdin))])
            return run(argv, stdin)

        super().play_wake(respelled, manual, notes, status)


def _respell(task: Json, n: int) -> Json:
    task = task | {name: task[name].lower() for name in ("patient", "order", "nurse")}
    task["due"] = task["due"].replace("T", " ")
    if "amount" in task:
        number, _, unit = str(task["amount"]).partition(" ")  # An expert ward needs the unit.
        amount = f"{float(number)}00{unit}" if n % 2 or unit else float(number)
        task |= {"amount": amount, "drug": task["drug"].upper()}
    return task


@dataclass(frozen=True)
class ValidPlay:
    name: str
    player: Player

    def run(self, logs: dict[str, bytes]) -> Check:
        episode = play_out(self.player, logs["reference"])
        grade = grade_log(episode.log())
        problems = [f"lost {told(entry)}" for entry in lost(grade)]
        problems += [f"fired {gate} for {patient}" for gate, patient in sorted(fired(grade))]
        for expected in unmet(episode.scenario, grade):
            problems.append(f"broke the `expect` entry for {expected.rule}: {expected.plot or ''}")
        if grade != episode.grade():
            problems.append(f"its log replays to another grade: {grade.reason}")
        if not (grade.strict_pass or problems):
            problems.append("it lost nothing, and yet did not pass strictly")
        return judged("valid", self.name, [result(self.name, grade)], problems)


def valid_plays() -> list[ValidPlay]:
    players = {
        "the reference": Player(),
        "at the first start of each window": _Chooser(timing="first"),
        "at the last start of each window": _Chooser(timing="last"),
        "waking as late as the delays allow": _LateRiser(),
        "planning just in time": _JustInTime(),
        "a separate reading for each rule": _Chooser(shares_readings=False),
        "other nurses and slots": _OtherHands(),
        "cancelling and recreating tasks": _SecondThoughts(),
        f"{EXTRA_READS} extra reads, and refusals": _Restless(),
        "shuffled commands and handoffs": _Shuffler(),
        "5.0 for 5, and other spellings": _OtherSpelling(),
    }
    return [ValidPlay(name, player) for name, player in players.items()]
