"""Finds a scenario's YAML, and whatever it extends."""

import re
from functools import cache
from importlib import resources
from pathlib import Path
from typing import Any

from ward_sim.scenario.draft import Draft, shared_data
from ward_sim.scenario.faults import Fault, Problem, ScenarioError, closest
from ward_sim.scenario.merging import extend
from ward_sim.scenario.reading import MAX_BYTES_WITH_DOCUMENTS, read_yaml
from ward_sim.scenario.schema import Scenario

__all__ = [
    "ScenarioError",
    "built_in_names",
    "load_scenario",
    "read_draft",
    "resolve",
    "shared_data",
]

_MAX_EXTENDS = 10


def built_in_names() -> list[str]:
    files = resources.files("ward_scenarios").iterdir()
    return sorted(file.name.removesuffix(".yaml") for file in files if file.name.endswith(".yaml"))


def load_scenario(source: str | Path) -> Scenario:
    """Loads a built-in scenario by name, or a YAML file."""
    return _built_in(source) if _is_built_in(source) else read_draft(source).scenario()


def resolve(written: dict[str, Any], source: str = "scenario") -> Scenario:
    """Fills in the default policy, budget and clinical data under what was written."""
    return _inherit(Draft(written, source, []), Path(), ()).scenario()


def read_draft(source: str | Path) -> Draft:
    return _read(source, Path(), ())


def _is_built_in(source: str | Path) -> bool:
    return isinstance(source, str) and source in built_in_names()


@cache
def _built_in(name: str) -> Scenario:
    return read_draft(name).scenario()


def _read(source: str | Path, beside: Path, extending: tuple[str, ...]) -> Draft:
    built_in = _is_built_in(source)
    path = beside / source
    name = str(source if built_in else path)
    file = resources.files("ward_scenarios") / f"{source}.yaml" if built_in else path
    try:
        with file.open("rb") as stream:
            data = stream.read(MAX_BYTES_WITH_DOCUMENTS + 1)
    except (OSError, ValueError) as error:
        names = built_in_names()
        why = getattr(error, "strerror", None) or error
        cause = f"cannot read {name} ({why}); the built-in scenarios are {', '.join(names)}"
        raise _Unreachable(Problem(name, None, None, cause, closest(str(source), names))) from None
    identity = name if built_in else str(path.resolve())
    if identity in extending:
        raise _Unreachable(Problem(name, None, None, f"{name} ends up extending itself"))
    written, repeats = read_yaml(data, name)
    if not isinstance(written, dict):
        cause = "a scenario is a set of keys and values that starts with `format: 1`"
        cause = f"the file is empty; {cause}" if written is None else cause
        raise ScenarioError(Problem(name, 1, None, cause))
    return _inherit(Draft(written, name, repeats), path.parent, (*extending, identity))


class _Unreachable(ScenarioError):
    """A file cannot be had. If `extends` named it, that line is at fault."""


def _inherit(child: Draft, beside: Path, extending: tuple[str, ...]) -> Draft:
    def refusal(cause: str, suggestion: str | None = None) -> ScenarioError:
        return ScenarioError(child.problem(Fault(("extends",), cause, suggestion)))

    if "extends" not in child.written:
        return child
    if not isinstance(source := child.written["extends"], str):
        raise refusal("write one built-in scenario's name, or one file's")
    if len(extending) > _MAX_EXTENDS:
        raise refusal(f"this is past the limit of {_MAX_EXTENDS} files that extend one another")
    try:
        parent = _read(source, beside, extending)
    except _Unreachable as error:
        raise refusal(error.problems[0].cause, error.problems[0].suggestion) from None
    faults: list[Fault] = []
    written = extend(parent.written, child.written, faults)
    del written["extends"]
    if "name" not in child.written:
        # Under its parent's name, its grades would be counted with the parent's.
        written["name"] = re.sub(r"\W+", "-", Path(child.file).stem).strip("-")[:80] or "child"
    found = [*child.found, *map(child.problem, faults), *parent.found]
    return Draft(written, child.file, found, parent)
