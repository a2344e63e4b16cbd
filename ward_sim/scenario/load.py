"""Reads a scenario from YAML, resolves it against the shared clinical data, and checks it."""

import contextlib
import re
from collections.abc import Iterable
from functools import cache
from importlib import resources
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from ward_sim.scenario import checks, shape
from ward_sim.scenario.faults import Fault, Problem, ScenarioError, Trail, closest
from ward_sim.scenario.merging import extend, overlay
from ward_sim.scenario.reading import MAX_BYTES, Keyed, Place, place_of, read_yaml
from ward_sim.scenario.salvage import without
from ward_sim.scenario.schema import Scenario

__all__ = [
    "Draft",
    "ScenarioError",
    "built_in_names",
    "load_scenario",
    "read_draft",
    "resolve",
    "shared_data",
]

_CLINICAL_FILES = ("physiology", "conditions", "drugs", "tests")
_MAX_EXTENDS = 10
_SALVAGE_ROUNDS = 6


def built_in_names() -> list[str]:
    files = resources.files("ward_scenarios").iterdir()
    return sorted(file.name.removesuffix(".yaml") for file in files if file.name.endswith(".yaml"))


def load_scenario(source: str | Path) -> Scenario:
    """Loads a built-in scenario by name, or a YAML file."""
    return _built_in(source) if _is_built_in(source) else read_draft(source).scenario()


def resolve(written: dict[str, Any], source: str = "scenario") -> Scenario:
    """Fills in the default policy, budget and clinical data under what was written."""
    return _inherit(Draft(written, [source], []), Path(), ()).scenario()


def read_draft(source: str | Path) -> "Draft":
    return _read(source, Path(), ())


class Draft:
    """A scenario as written, over whatever it extends. It knows where each part came from."""

    def __init__(self, written: dict[str, Any], files: list[str], found: list[Problem]) -> None:
        self.written = written
        self.files = files
        """Its own file, then the one that it extends, and so on."""
        self.found = found

    def scenario(self) -> Scenario:
        """Raises with every problem that can be found."""
        scenario, faults = self._fit()
        problems = [*self.found, *map(self.problem, faults)]
        problems += self._check(scenario) if scenario else self._check_the_rest(faults)
        if problems or scenario is None:
            raise ScenarioError(*sorted(dict.fromkeys(problems), key=self._reading_order))
        return scenario

    def problem(self, fault: Fault) -> Problem:
        if place := self._place(fault.trail):
            key = next((step for step in reversed(fault.trail) if isinstance(step, str)), None)
            return Problem(*place, key, fault.cause, fault.suggestion)
        key = ".".join(map(str, fault.trail))
        line = 1 if isinstance(self.written, Keyed) and self.written.places else None
        return Problem(self.files[0], line, key, fault.cause, fault.suggestion)

    def cut_off(self, trail: Trail) -> bool:
        """Whether this may lie past the end: `hours` was set later, by a file that extends it."""
        place, hours = self._place(trail), self._place(("hours",))
        if place is None or hours is None:
            return True
        return self.files.index(place.file) > self.files.index(hours.file)

    def _fit(self) -> tuple[Scenario | None, list[Fault]]:
        hours = 24
        with contextlib.suppress(ValueError, OverflowError):
            hours = min(max(int(float(str(self.written.get("hours")))), 12), 1000)
        budget = {"self_wakes": 4 * hours, "wakes": 6 * hours}
        whole = overlay({**shared_data(), "budget": budget}, self.written)
        try:
            return Scenario.model_validate(whole), []
        except ValidationError as error:
            return None, shape.explain(error, whole)

    def _check(self, scenario: Scenario, damaged: Iterable[Trail] = ()) -> list[Problem]:
        faults = checks.faults(scenario, list(damaged))
        return [self.problem(f) for f in faults if not (f.past_end and self.cut_off(f.trail))]

    def _check_the_rest(self, faults: list[Fault]) -> list[Problem]:
        draft, damaged = self, []
        reported = {(problem.line, problem.key) for problem in map(self.problem, faults)}
        for _ in range(_SALVAGE_ROUNDS):
            damaged += [fault.trail for fault in faults]
            if (rest := without(draft.written, faults)) is None:
                break
            draft = Draft(rest, self.files, [])
            scenario, faults = draft._fit()
            if scenario:
                found = draft._check(scenario, damaged)
                return [problem for problem in found if (problem.line, problem.key) not in reported]
        return []

    def _place(self, trail: Trail) -> Place | None:
        """The line of the value or, if it was left out, of what should hold it."""
        holder: Any = self.written
        place = None
        for step in trail:
            if isinstance(step, int) and not isinstance(holder, list):
                continue  # a lone value stands for a list of one
            place = place_of(holder, step) or place
            try:
                holder = holder[step]
            except (LookupError, TypeError):
                break
        return place

    def _reading_order(self, problem: Problem) -> tuple[int, int]:
        return self.files.index(problem.file), problem.line or 0


def _is_built_in(source: str | Path) -> bool:
    return isinstance(source, str) and source in built_in_names()


@cache
def _built_in(name: str) -> Scenario:
    return read_draft(name).scenario()


@cache
def shared_data() -> dict[str, Any]:
    """The default policy and the clinical data, as written. Callers must not change them."""

    def read(name: str) -> Any:
        data = (resources.files("ward_scenarios.clinical") / f"{name}.yaml").read_bytes()
        written, repeats = read_yaml(data, f"clinical/{name}.yaml")
        if repeats:
            raise ScenarioError(*repeats)
        return _unplaced(written)

    clinical = {key: part for name in _CLINICAL_FILES for key, part in read(name).items()}
    return {"policy": read("policy"), "clinical": clinical}


def _unplaced(value: Any) -> Any:
    """A problem must point at its author's file, never at the shared ones."""
    if isinstance(value, dict):
        return {key: _unplaced(part) for key, part in value.items()}
    return [_unplaced(part) for part in value] if isinstance(value, list) else value


def _read(source: str | Path, beside: Path, extending: tuple[str, ...]) -> Draft:
    built_in = _is_built_in(source)
    path = beside / source
    name = str(source if built_in else path)
    file = resources.files("ward_scenarios") / f"{source}.yaml" if built_in else path
    try:
        with file.open("rb") as stream:
            data = stream.read(MAX_BYTES + 1)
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
        raise ScenarioError(Problem(name, 1, None, cause))
    return _inherit(Draft(written, [name], repeats), path.parent, (*extending, identity))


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
        written["name"] = re.sub(r"\W+", "-", Path(child.files[0]).stem).strip("-")[:80] or "child"
    found = [*child.found, *map(child.problem, faults), *parent.found]
    return Draft(written, [*child.files, *parent.files], found)
