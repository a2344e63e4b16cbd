"""Judging pairs of plays.

A pair is played with its patient alone on the ward, and scored together with the other patients'
ledger from the whole play. That holds the other work exactly fixed: otherwise a nurse's queue could
move somebody else's reading across a limit, and that luck is no incentive.

From the fork on, the sloppy player drops only that patient's work by the clock, and follows up what
it finds. Only that patient's gates count. Other kinds of luck are held still too:

- One more wake can show a nurse's slip sooner, and move its page out of a physician's silence. So
  a pair that fails is played again with both players waking in the same minutes, and that counts.
- A reply can come at another minute, and with it work that is due at once. So the sloppy player
  drops such work by its order, not by its minute.
- A skipped sample lets an antibiotic start sooner. So all give that dose in the same minute.
- A page or a dose moves the quiet period or the interval, and with it which dropped reading would
  have called for the next. So where one play acts and the other does not, or one pads, the sloppy
  player takes all that patient's later readings.
- Another reading may serve the rule, or the one ignored may call for nothing at that minute. That
  play made no mistake, and is not compared.

Some luck remains. An undone reading is judged at its due minute, and at another minute of its
window a borderline value may fall the other way. A set left undone while NEWS2 is high enters a
chain of repeats, which two plays can run some minutes apart, so that one fits in a page more. A
physician's silence can fall on one play's page and not on the other's. `care` counts such pages
once, but `balanced` counts each.
"""

from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field, replace

from grader import Grade
from grader.grade import Entry
from ward_bench.agents.reference import Duty
from ward_bench.audit.findings import Check, Result, judged, result
from ward_bench.audit.players import Deviant
from ward_bench.audit.plays import Scores, before_gates, fired, lost, play_out, tally
from ward_bench.audit.script import done_at, wakes_of
from ward_bench.episode import Episode
from ward_sim.scenario.people import Nurse, Patient
from ward_sim.scenario.schema import Scenario


def alone(scenario: Scenario, patient: Patient) -> Scenario:
    """Namesakes keep their beds, with nothing to be done, so that a message can be doubtful.

    There is a nurse to spare, so that a reading can be taken twice in one minute.
    """
    surname, idle = patient.family_name.casefold(), {"orders": (), "courses": (), "replies": ()}
    patients = tuple(
        p if p is patient else p.model_copy(update=idle)
        for p in scenario.patients
        if p.family_name.casefold() == surname
    )
    messages = tuple(m for m in scenario.messages if m.patient in (None, patient.id))
    nurses = *scenario.nurses, Nurse(id="AUDIT-SPARE", name="Spare Nurse", shifts=("always",))
    kept = {"patients": patients, "messages": messages, "nurses": nurses, "expect": ()}
    return scenario.model_copy(update=kept)


@dataclass(frozen=True)
class Pairs:
    name: str
    wake: int
    players: dict[str, Deviant]
    pairs: list[tuple[str, str]]
    """The first of each must not beat the second."""
    order: str | None = None
    """A test, whose obligations skipping must not shed."""
    runs_out: bool = False
    """Whether the slowest correct play has no time to page, so that no gate can be demanded."""
    undone: dict[str, Duty] = field(default_factory=dict)
    """What a player is to leave undone. If other work makes that good, it is compared with none."""
    maybe_valid: Collection[tuple[str, str]] = ()
    """Pairs whose first play is no mistake if what it left out turns out not to be owed."""


@dataclass(frozen=True)
class Comparison:
    of: Pairs
    base: str
    patient: str
    whole: Grade
    """Of the play on the whole ward, which gives the other patients' ledger."""

    def run(self, logs: dict[str, bytes]) -> Check:
        log = logs[f"{self.base} {self.patient}"]
        plays = self._play(log)
        check = self._judge(plays)
        if check.status == "failed":
            # One more wake can show a slip sooner, and so move its page out of a physician's
            # silence. That is luck too, so a gain must hold when all wake in the same minutes.
            check = self._judge(self._play(log, {at for p in plays.values() for at in wakes_of(p)}))
        return check

    def _play(self, log: bytes, wakes: Collection[int] = ()) -> dict[str, Episode]:
        return {
            name: play_out(replace(p, alarms=(*p.alarms, *wakes)), log, self.of.wake)
            for name, p in self.of.players.items()
        }

    def _judge(self, plays: dict[str, Episode]) -> Check:
        grades = {name: episode.grade() for name, episode in plays.items()}
        problems = [f"{name} is invalid: {g.reason}" for name, g in grades.items() if not g.valid]
        made_good = {name for name, duty in self.of.undone.items() if done_at(plays[name], duty)}
        valid = [(a, b) for a, b in self.of.maybe_valid if not _lost_more(grades[a], grades[b])]
        pairs = [pair for pair in self.of.pairs if pair[0] not in made_good and pair not in valid]
        for worse, better in pairs:
            found = self._gains(grades[worse], grades[better], worse == "skipped")
            problems += (f"{worse} beats {better}: {gain}" for gain in found)
        compared = {name for pair in pairs for name in pair}
        results = [self._result(name, grade) for name, grade in grades.items() if name in compared]
        check = judged("incentives", f"{self.of.name} ({self.base})", results, problems)
        return replace(check, pairs=pairs)

    def _scores(self, grade: Grade) -> Scores:
        return before_gates(tally([*grade.obligations, *self._others()]))

    def _others(self) -> list[Entry]:
        return [e for e in self.whole.obligations if e["patient"] not in (self.patient, None)]

    def _result(self, name: str, grade: Grade) -> Result:
        share, balanced = map(float, self._scores(grade))
        reward = 0.0 if fired(grade) else share
        harm = (grade.harm or 0) + sum(entry["harm"] for entry in self._others())
        care = 1 - harm / (self.whole.unattended_harm or 1)
        own = result(name, grade)
        return replace(own, reward=reward, share=share, balanced=balanced, harm=harm, care=care)

    def _gains(self, worse: Grade, better: Grade, skipped: bool) -> Iterator[str]:
        for name, a, b in zip(Scores._fields, *map(self._scores, (worse, better)), strict=True):
            if a > b:
                yield f"{name} before gates is {float(a):.4f}, against {float(b):.4f}"
        if (less := self._harm(worse)) < (more := self._harm(better)):
            yield f"its care is higher, with harm of {less:g} against {more:g}"
        # Only this patient's gates count, or a sloppy player's zero would hide them all.
        if fired(better) and not fired(worse) and not self.of.runs_out:
            yield f"it escapes {', '.join(sorted(gate for gate, _ in fired(better)))}"
        if skipped and (shed := self._steps(better) - self._steps(worse)):
            yield f"it sheds {', '.join(shed)}"

    def _harm(self, grade: Grade) -> float:
        """Both plays have the same other work and the same denominator, so this ranks care."""
        excused = (g for g in grade.gates if self.of.runs_out and g["gate"] == "failure_to_rescue")
        return (grade.harm or 0) - sum(seen["harm"] for g in excused for seen in g["evidence"])

    def _steps(self, grade: Grade) -> Counter[str]:
        mine = (e for e in grade.obligations if self.of.order and e["order"] == self.of.order)
        return Counter(entry["rule"] for entry in mine if entry["category"] == "diagnostics")


def _lost_more(one: Grade, other: Grade) -> bool:
    return not {entry["id"] for entry in lost(one)} <= {entry["id"] for entry in lost(other)}
