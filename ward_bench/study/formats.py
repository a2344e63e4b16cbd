"""The parts of `grade.json`, `actions.jsonl` and ATIF that a study reads.

They are declared here, not imported from the grader, since a study reads the files of any version.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Any, TypeVar

from pydantic import BaseModel, ConfigDict, Field, NaiveDatetime, ValidationError

Share = Annotated[float, Field(ge=0, le=1)]
Care = Annotated[float, Field(le=1, allow_inf_nan=False)]
Harm = Annotated[float, Field(ge=0, allow_inf_nan=False)]
Model = TypeVar("Model", bound=BaseModel)


class UnreadableError(Exception):
    """One file of one attempt is damaged, which must not stop the study of the others."""


class Obligation(BaseModel):
    rule: str
    category: str
    met: bool
    harm: Harm | None = None
    order: str | None = None
    known: NaiveDatetime | None = None
    deadline: NaiveDatetime | None = None
    done: NaiveDatetime | None = None


class Firing(BaseModel):
    harm: Harm | None = None


class Gate(BaseModel):
    gate: str = "unnamed"
    fired: bool
    evidence: list[Firing] = []


class Tally(BaseModel):
    met: int
    total: int


class Versions(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    scenario: str | None = None
    grader: str | None = None


class Grade(BaseModel):
    valid: bool
    reason: str | None = None
    scenario: str | None = None
    reward: Share | None = None
    balanced: Share | None = None
    care: Care | None = None
    harm: Harm | None = None
    strict_pass: bool | None = None
    suite: str | None = None
    outcome: Share | None = None
    process: Care | None = None
    attempted: bool | None = None
    labels: dict[str, str] | None = None
    gates: list[Gate] = []
    categories: dict[str, Tally] = {}
    obligations: list[Obligation] = []
    versions: Versions = Versions()


class Command(BaseModel):
    kind: str


class LogLine(BaseModel):
    type: str
    time: NaiveDatetime | None = None
    command: Command | None = None
    outcome: str | None = None


class Mark(BaseModel):
    wake: int
    time: NaiveDatetime
    context_ids: set[str]


class Extra(BaseModel):
    ward: Mark | None = None


class Step(BaseModel):
    message: Any = None
    tool_calls: Any = None
    observation: Any = None
    extra: Extra | None = None


class Trajectory(BaseModel):
    steps: list[Step]


@contextmanager
def _reading(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise UnreadableError(f"{path.name}: {error.strerror}") from error
    except ValidationError as error:
        first = error.errors()[0]
        where = ".".join(map(str, first["loc"]))
        raise UnreadableError(": ".join(filter(None, [path.name, where, first["msg"]]))) from error


def load(path: Path, model: type[Model]) -> Model:
    with _reading(path):
        return model.model_validate_json(path.read_text(encoding="utf-8-sig", errors="replace"))


def load_log(path: Path) -> list[LogLine]:
    with _reading(path), path.open(encoding="utf-8-sig", errors="replace") as lines:
        return [LogLine.model_validate_json(line) for line in lines if line.strip()]
