"""Reads a scenario from YAML and resolves it against the shared clinical data."""

from functools import cache
from importlib import resources
from pathlib import Path
from typing import Any

from pydantic import ValidationError
from ruamel.yaml import YAML
from ruamel.yaml.error import YAMLError

from ward_sim.scenario.schema import Scenario

_CLINICAL_FILES = ("physiology", "conditions", "drugs", "tests")


class ScenarioError(ValueError):
    """The scenario cannot be used. The message says why."""


def built_in_names() -> list[str]:
    files = resources.files("ward_scenarios").iterdir()
    return sorted(file.name.removesuffix(".yaml") for file in files if file.name.endswith(".yaml"))


def load_scenario(source: str | Path) -> Scenario:
    """Loads a built-in scenario by name, or a YAML file."""
    if isinstance(source, str) and source in built_in_names():
        return _built_in(source)
    return resolve(_read(source, Path(), ()), str(source))


def resolve(written: dict[str, Any], source: str = "scenario") -> Scenario:
    """Fills in the default policy, budget and clinical data under what was written."""
    hours = written.get("hours")
    hours = hours if isinstance(hours, int) else 24
    budget = {"self_wakes": 4 * hours, "wakes": 6 * hours}
    try:
        return Scenario.model_validate(_merge({**_shared(), "budget": budget}, written))
    except ValidationError as error:
        lines = [
            f"{source}: {'.'.join(map(str, fault['loc']))}: {fault['msg']}"
            for fault in error.errors()
        ]
        raise ScenarioError("\n".join(lines)) from None


@cache
def _built_in(name: str) -> Scenario:
    return resolve(_read(name, Path(), ()), name)


@cache
def _shared() -> dict[str, Any]:
    folder = resources.files("ward_scenarios.clinical")

    def read(name: str) -> Any:
        return YAML(typ="safe").load((folder / f"{name}.yaml").read_bytes())

    clinical = {key: part for name in _CLINICAL_FILES for key, part in read(name).items()}
    return {"policy": read("policy"), "clinical": clinical}


def _read(source: str | Path, beside: Path, extending: tuple[str, ...]) -> dict[str, Any]:
    built_in = isinstance(source, str) and source in built_in_names()
    path = (beside / source).resolve()
    file = resources.files("ward_scenarios") / f"{source}.yaml" if built_in else path
    if str(file) in extending:
        raise ScenarioError(f"{source}: extends itself")
    try:
        written = YAML(typ="safe").load(file.read_bytes())
    except OSError as error:
        names = ", ".join(built_in_names())
        raise ScenarioError(f"{source}: {error.strerror}. The built-in ones are {names}") from None
    except YAMLError as error:
        raise ScenarioError(f"{source}: {error}") from None
    if not isinstance(written, dict):
        raise ScenarioError(f"{source}: a scenario is a mapping that starts with `format: 1`")
    parent = written.pop("extends", None)
    if parent is None:
        return written
    merged: dict[str, Any] = _merge(
        _read(str(parent), path.parent, (*extending, str(file))), written
    )
    return merged


def _merge(under: Any, over: Any) -> Any:
    """Mappings merge key by key; anything else is replaced."""
    if not (isinstance(under, dict) and isinstance(over, dict)):
        return over
    return {**under, **{key: _merge(under.get(key), value) for key, value in over.items()}}
