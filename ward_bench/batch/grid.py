"""A grid file: models, by harness settings, by scenarios, by repeats."""

import itertools
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, ConfigDict, PositiveInt, ValidationError
from ruamel.yaml import YAML
from ruamel.yaml.error import YAMLError

from ward_bench.agents.llm import Settings
from ward_bench.batch import plan
from ward_bench.batch.jobs import Model, Player
from ward_bench.batch.plan import BatchError, Plan
from ward_bench.runs.run_record import Switches
from ward_sim.log.lines import Mode
from ward_sim.scenario.faults import ScenarioError, closest
from ward_sim.scenario.load import built_in_names
from ward_sim.scenario.reading import MAX_BYTES_WITH_DOCUMENTS, read_yaml

_SET_BY_THE_GRID = ("scenario", "repeat")


def _as_list(value: object) -> object:
    return value if isinstance(value, list) else [value]


def _named(value: object) -> object:
    return value if isinstance(value, dict) else {"model": value}


_Many = BeforeValidator(_as_list)


class _Grid(BaseModel):
    model_config = ConfigDict(extra="forbid", hide_input_in_errors=True)

    models: Annotated[list[Annotated[dict[str, Any], BeforeValidator(_named)]], _Many] = []
    harnesses: Annotated[list[dict[str, Any] | None], _Many] = []
    agents: Annotated[list[str], _Many] = []
    scenarios: Annotated[list[str], _Many] = []
    suites: Annotated[list[str], _Many] = []
    seeds: Annotated[list[int | str], _Many] = []
    tier: str | None = None
    hours: int | None = None
    mode: Mode = "fresh"
    repeats: PositiveInt = 1


def is_grid(source: str) -> bool:
    """A scenario has none of the keys that name what a grid plays."""
    if source in built_in_names() or not Path(source).is_file():
        return False
    document, _ = read_yaml(_bytes(Path(source)), source)
    keys = {"models", "harnesses", "agents", "scenarios", "suites"}
    return isinstance(document, dict) and not keys.isdisjoint(document)


def read_grid(path: Path) -> Plan:
    try:
        grid = _Grid.model_validate(_document(path))
    except ValidationError as error:
        raise _refusal(str(path), error, _Grid) from None
    if not grid.models and (grid.harnesses or not grid.agents):
        raise BatchError(f"{path} lists no models.")
    players: list[Player] = [*_models(grid, path)]
    players += (plan.scripted(name, grid.mode) for name in grid.agents)
    sources = (name if name in built_in_names() else path.parent / name for name in grid.scenarios)
    seeds = ",".join(map(str, grid.seeds)) or None
    try:
        wards = plan.wards(sources, grid.suites, seeds, grid.tier, grid.hours)
    except BatchError as error:
        raise BatchError(f"{path}: {error}") from None
    return Plan(wards, players, grid.repeats)


def lone_ablations(players: Sequence[Player]) -> list[str]:
    """A warning for each harness with a switch off that has no full harness to be compared with."""
    models = [player for player in players if isinstance(player, Model)]
    if all(model.settings.switches.off for model in models):
        return []  # The full harness is in another batch, or is not wanted.
    labels = {model.label for model in models}
    all_on = Switches().model_dump()
    return [
        f"A study cannot measure the ablation {model.label}, since the grid lacks {full}."
        for model in models
        if (full := Model(model.settings.model_copy(update=all_on)).label) not in labels
    ]


def _bytes(path: Path) -> bytes:
    with path.open("rb") as stream:
        return stream.read(MAX_BYTES_WITH_DOCUMENTS + 1)


def _document(path: Path) -> object:
    # The scenario reader holds a file to its limits and explains its faults, but leaves numbers as
    # text. A request's parameters have no schema to say what they are, so YAML's own types decide.
    data = _bytes(path)
    _, repeated = read_yaml(data, str(path))
    if repeated:
        raise ScenarioError(*repeated)
    try:
        return YAML(typ="safe", pure=True).load(data)
    except (YAMLError, ValueError) as error:
        raise BatchError(f"{path} cannot be read: {error}") from None


def _models(grid: _Grid, path: Path) -> list[Model]:
    models = []
    harnesses = [harness or {} for harness in grid.harnesses or [{}]]
    for (m, model), (h, harness) in itertools.product(
        enumerate(grid.models, 1), enumerate(harnesses, 1)
    ):
        where = f"{path}: model {m}" + (f" with harness {h}" if harness else "")
        if twice := sorted(model.keys() & harness.keys()):
            raise BatchError(f"{where}: both set {twice[0]}. Leave it out of one.")
        given = {"mode": grid.mode, **model, **harness}
        if ours := [key for key in _SET_BY_THE_GRID if key in given]:
            raise BatchError(f"{where}: write {ours[0]}s at the top of the file, not here.")
        try:
            models.append(Model(Settings.model_validate({**given, "scenario": ""})))
        except ValidationError as error:
            raise _refusal(where, error, Settings) from None
    return models


def _refusal(where: str, error: ValidationError, schema: type[BaseModel]) -> BatchError:
    lines = []
    for fault in error.errors():
        key = ".".join(str(part + 1 if isinstance(part, int) else part) for part in fault["loc"])
        cause = fault["msg"].removeprefix("Value error, ")
        if fault["type"] == "extra_forbidden" and len(fault["loc"]) == 1:
            known = [name for name in schema.model_fields if name not in _SET_BY_THE_GRID]
            near = closest(key, known)
            cause = (
                f"no such key; {f'write {near}' if near else 'the keys are ' + ', '.join(known)}"
            )
        lines.append(f"{where}: {key}: {cause}.")
    return BatchError("\n".join(lines))
