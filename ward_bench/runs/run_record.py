"""`run.json`: who played an episode, how the run ended and what it cost.

An episode folder holds `actions.jsonl`, `grade.json`, `run.json` and, if a model played in the
built-in harness, an ATIF `trajectory.json`.

In the trajectory, each step with `"source": "agent"` answers one request to the model. Its `extra`
holds what `context_mark` returns for that request:

    "extra": {"ward": {"wake": 3, "time": "2027-03-01T09:00", "context_ids": ["O12", "O7"]}}

`wake` and `time` are the wake's number and simulated time, as in `actions.jsonl`. `context_ids` are
the ids in everything that was sent: system prompt, plan, summary, messages, earlier tool calls and
their results, after any cutting or summarising. Context retention is measured on the last marked
step of each wake, so a request that only asks for a summary, or that failed, takes no mark.
"""

import re
from collections.abc import Iterable
from pathlib import Path
from typing import Literal, Self

from pydantic import BaseModel, ConfigDict, Field, NonNegativeInt

from ward_bench.runs.harness_card import HarnessCard
from ward_sim.files import write_whole

RUN_FILE = "run.json"
TRAJECTORY_FILE = "trajectory.json"
JUST_STARTED = "the run was stopped, or is still going"
"""The reason written as a run starts. It stays if the run is killed."""

AgentKind = Literal["reference", "idle", "command", "python", "llm", "mcp", "person"]
Status = Literal["finished", "interrupted", "infrastructure_failure", "failed"]

# Tool calls carry their arguments as JSON text, where an id may follow an escaped line break.
_ID = re.compile(r"(?:\b|(?<=\\[nrt]))(?<!\\)[A-Za-z]+-?\d+\b")


class Switches(BaseModel):
    """The built-in harness's mechanisms. With all three on, it is the full harness."""

    model_config = ConfigDict(frozen=True)

    context_management: bool = True
    planning: bool = True
    tool_exposure: bool = True

    @property
    def off(self) -> tuple[str, ...]:
        return tuple(name for name, on in self.model_dump().items() if not on)


class Tokens(BaseModel):
    """Totals over the episode. `input` includes `cached`."""

    input: NonNegativeInt = 0
    output: NonNegativeInt = 0
    cached: NonNegativeInt = 0

    @property
    def total(self) -> int:
        return self.input + self.output

    def __add__(self, other: "Tokens") -> "Tokens":
        return Tokens(**{name: n + getattr(other, name) for name, n in self})


class RunRecord(BaseModel):
    """Write it as `interrupted` when the run starts, so that a killed run is still counted.

    Only a `finished` run is scored. `interrupted` (stopped by the operator) and
    `infrastructure_failure` (an outage) can be resumed; `failed` cannot. Each takes a `reason`.

    `harness` is the name without its settings, such as `built-in`: the study tells settings apart
    by `switches`, `settings` and `mode`. `model` is None for scripted players, and `tokens` and
    `cost_usd` are None when unknown, never 0.

    For a model, `tool_calls` counts its calls and `events` what went amiss, such as `cut_off`.
    `warnings` say in words why the score may not be the model's own, the gravest first.
    """

    format: Literal[1] = 1
    agent: AgentKind
    model: str | None = None
    harness: str
    switches: Switches | None = None
    settings: str | None = None
    mode: Literal["fresh", "single"] = "fresh"
    scenario: str
    repeat: NonNegativeInt = 1
    status: Status
    reason: str | None = None
    warnings: list[str] = []
    tool_calls: NonNegativeInt | None = None
    events: dict[str, int] = {}
    tokens: Tokens | None = None
    cost_usd: float | None = Field(default=None, ge=0, allow_inf_nan=False)
    harness_card: HarnessCard = HarnessCard()

    @property
    def caveats(self) -> list[str]:
        """What to tell anyone who is shown this run's score."""
        if self.status == "finished":
            return self.warnings
        cut = f"The run did not finish, so what was left is graded as unattended: {self.reason}"
        return [*self.warnings, cut]

    def for_stretch(self, start_hour: float, hours: float) -> Self:
        """A stretch joins the settings, so that it is neither pooled nor resumed with another."""
        said = [self.settings, f"stretch={start_hour:g}:{hours:g}"]
        return self.model_copy(update={"settings": ", ".join(filter(None, said))})

    @classmethod
    def read(cls, folder: Path) -> Self:
        return cls.model_validate_json((folder / RUN_FILE).read_bytes())

    def write(self, folder: Path) -> None:
        write_whole(folder / RUN_FILE, self.model_dump_json(indent=2).encode() + b"\n")


def ids_in(texts: Iterable[str]) -> set[str]:
    """Every word shaped like a ward id (`O12`), in upper case."""
    return {word.upper() for text in texts for word in _ID.findall(text)}


def context_mark(wake: int, time: str, sent: Iterable[str]) -> dict[str, object]:
    """The `extra` of the trajectory step that answers a request made of the texts `sent`."""
    return {"ward": {"wake": wake, "time": time, "context_ids": sorted(ids_in(sent))}}
