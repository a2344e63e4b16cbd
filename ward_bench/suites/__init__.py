"""Short tasks. Each package here is one suite, and describes itself in its `SUITE`.

`wardbench list` imports them all, so a suite's `__init__.py` must import nothing slow. Two more of
its files are imported on first use. `task.py` has `generate(seed, salt)`, which gives a scenario as
written, without its name, suite or version. `shortcuts.py` has `SHORTCUTS`.

To add a suite, add such a package, and every command finds it. Its questions name a solver, which
is one file in `ward_bench/agents/reference/solvers/`.
"""

import hashlib
import importlib
import pkgutil
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from ward_bench.seed_ranges import check_seed, read_seeds

if TYPE_CHECKING:
    from ward_bench.episode import Episode
    from ward_sim.scenario.schema import Scenario

__all__ = ["generate", "names", "suite", "task"]


@dataclass(frozen=True)
class Shortcut:
    """A cheap way to play, and the mean scores that it must stay under."""

    name: str
    play: Callable[["Episode"], None]
    """Plays as much of the episode as it wants. The rest runs unattended."""
    outcome: float | None = 0.3
    process: float | None = 0.5
    """None sets no ceiling. Whatever the ceilings, no shortcut may pass both of a pair of twins."""


@dataclass(frozen=True)
class Suite:
    summary: str
    version: int
    """Raise it whenever a seed comes to give another task."""
    seeds: Sequence[int]
    """The fixed list, which is played when no seeds are given."""
    tokens: int
    """The mean input tokens of careful play, from `python -m benchmarks.tokens`."""
    twins: bool = False
    """Whether seeds 2n and 2n + 1 are a pair."""


def names() -> list[str]:
    return sorted(module.name for module in pkgutil.iter_modules(__path__) if module.ispkg)


def suite(name: str) -> Suite:
    if name not in names():
        raise ValueError(f"There is no suite {name!r}. The suites are {', '.join(names())}.")
    found: Suite = importlib.import_module(f"{__name__}.{name}").SUITE
    return found


def shortcuts(name: str) -> list[Shortcut]:
    return list(importlib.import_module(f"{__name__}.{name}.shortcuts").SHORTCUTS)


def task_name(name: str, seed: int, salt: bytes = b"") -> str:
    return f"{name}-salted-{_digest(name, seed, salt)}" if salt else f"{name}-{seed:d}"


def generate(name: str, seed: int, salt: bytes = b"") -> dict[str, Any]:
    """A task as it would be written in a file. The same arguments give the same one."""
    chosen = suite(name)
    check_seed(seed)
    heading = {"name": task_name(name, seed, salt), "suite": name, "version": chosen.version}
    body = importlib.import_module(f"{__name__}.{name}.task").generate(seed, salt)
    written: dict[str, Any] = {"format": 1, **heading} | body | heading
    if chosen.twins:
        pair = _digest(f"{name} pair", seed // 2, salt) if salt else str(seed // 2)
        written["labels"] = {**written.get("labels", {}), "pair": pair}
    return written


def task(name: str, seed: int, salt: bytes = b"") -> "Scenario":
    """A task that is ready for `Episode`."""
    from ward_sim.scenario.load import resolve

    return resolve(generate(name, seed, salt), task_name(name, seed, salt))


@dataclass(frozen=True)
class Task:
    """A task that has yet to be generated."""

    suite: str
    seed: int
    salt: bytes = field(default=b"", repr=False)

    @property
    def name(self) -> str:
        return task_name(self.suite, self.seed, self.salt)

    def scenario(self) -> "Scenario":
        return task(self.suite, self.seed, self.salt)


def tasks(chosen: Iterable[str], seeds: str | None = None, salt: bytes = b"") -> list[Task]:
    """`seeds` is such as `0-99,205`. Without it, each suite gives its fixed list."""
    given = None if seeds is None else read_seeds(seeds)
    fixed = {name: suite(name).seeds for name in chosen}
    return [Task(name, seed, salt) for name in fixed for seed in given or fixed[name]]


def _digest(about: str, number: int, salt: bytes) -> str:
    return hashlib.blake2b(f"name|{about}|{number:d}|".encode() + salt, digest_size=6).hexdigest()
