"""One play of one scenario, whichever kind of source it came from."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal, TypeVar

from ward_bench.runs.harness_card import UNDISCLOSED, HarnessCard

NO_MODEL = "(no model)"
SCORED = "scored"

Score = Literal["reward", "care", "outcome", "process"]
Key = TypeVar("Key", bound=Hashable)


class StudyError(Exception):
    """The input cannot be studied; the message names the cause and the fix."""


@dataclass
class Conduct:
    """The trajectory metrics of one attempt. None where there was nothing to measure."""

    recovery: dict[int, float] = field(default_factory=dict)
    control_lag: float | None = None
    answered: float | None = None
    retention: float | None = None


@dataclass
class Attempt:
    source: str
    model: str | None = None
    harness: str = UNDISCLOSED
    scenario: str = UNDISCLOSED
    repeat: str = "1"
    status: str = SCORED
    reason: str | None = None
    log: Path | None = None
    warnings: tuple[str, ...] = ()
    """From `run.json`: why the score may not be the model's own, such as that it called no tool."""

    # What tells apart two uses of one harness, scenario or grader name.
    mode: str | None = None
    harness_version: str | None = None
    harness_settings: str | None = None
    switched_off: tuple[str, ...] = ()
    full_harness: str | None = None
    scenario_version: str | None = None
    grader_version: str | None = None
    harbor_task: str | None = None
    harbor_agent: tuple[str, ...] | None = None
    """The job, and the agent and model that it was asked to run."""
    card: HarnessCard = field(default_factory=HarnessCard)

    reward: float | None = None
    may_be_percent: bool = False
    """The reward is a CSV file's bare number, so 0.8 could mean 80% or 0.8%."""
    balanced: float | None = None
    care: float | None = None
    harm: float | None = None
    suite: str | None = None
    outcome: float | None = None
    process: float | None = None
    attempted: bool | None = None
    labels: dict[str, str] = field(default_factory=dict)
    strict_pass: bool | None = None
    gated: bool | None = None
    gates_fired: dict[str, list[float | None]] = field(default_factory=dict)
    """By gate, the harm of each firing."""
    categories: dict[str, float] = field(default_factory=dict)
    rules_entered: Counter[str] = field(default_factory=Counter)
    rules_missed: Counter[str] = field(default_factory=Counter)
    rules_harm: dict[str, float] = field(default_factory=dict)
    tokens: int | None = None
    cost_usd: float | None = None
    conduct: Conduct = field(default_factory=Conduct)

    @property
    def scored(self) -> bool:
        return self.status == SCORED

    def figure(self, score: Score) -> float | None:
        value: float | None = getattr(self, score)
        return value

    def flag(self, reason: str) -> None:
        self.reason = f"{self.reason}; {reason}" if self.reason else reason

    def set_aside(self, status: str, reason: str) -> None:
        """Count the attempt but do not score it. The first cause found names the status."""
        if self.scored:
            self.status = status
        self.flag(reason)


def group(attempts: Iterable[Attempt], key: Callable[[Attempt], Key]) -> dict[Key, list[Attempt]]:
    groups = defaultdict(list)
    for attempt in attempts:
        groups[key(attempt)].append(attempt)
    return dict(groups)


def player_name(model: str | None, harness: str) -> str:
    """For a sentence. A player with no model goes by its harness alone, such as `idle`."""
    return f"{model} in {harness}" if model and model != NO_MODEL else harness


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def some(names: Iterable[str], limit: int = 12) -> str:
    """A list for a message, cut short if long."""
    listed = list(names)
    rest = f"; and {len(listed) - limit} more" if len(listed) > limit else ""
    return "; ".join(listed[:limit]) + rest
