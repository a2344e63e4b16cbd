"""What a batch is to play: wards, by players, by repeats."""

import itertools
import sys
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from ward_bench import suites
from ward_bench.agents import AGENTS
from ward_bench.batch.jobs import Generated, Job, Player, Scripted, Ward, Written
from ward_bench.generate import generate
from ward_bench.rewards.stretch import check_hours
from ward_bench.seed_ranges import read_seeds
from ward_sim.log.lines import Mode
from ward_sim.scenario.load import load_scenario

MOST_EPISODES = 1_000_000


class BatchError(Exception):
    """The batch cannot go on as asked. Finished episodes are as they were."""


@dataclass(frozen=True)
class Plan:
    wards: Sequence[Ward]
    players: Sequence[Player]
    repeats: int
    stretch: tuple[float, float] | None = None

    def __post_init__(self) -> None:
        _check_size(len(self.wards) * len(self.players) * self.repeats)
        check_wards(self.wards, self.stretch)
        _check_distinct("player", (player.label for player in self.players))

    def __len__(self) -> int:
        return len(self.wards) * len(self.players) * self.repeats

    def __iter__(self) -> Iterator[Job]:
        """Players change fastest, so that a batch stopped early can still be compared."""
        repeats = range(1, self.repeats + 1)
        for repeat, ward, player in itertools.product(repeats, self.wards, self.players):
            yield Job(ward, player, repeat, self.stretch)


def wards(
    scenarios: Iterable[str | Path] = (),
    suite_names: Sequence[str] = (),
    seeds: str | None = None,
    tier: str | None = None,
    hours: int | None = None,
    salt: bytes = b"",
) -> list[Ward]:
    """All that was named. Seeds choose the suites' tasks or, with no suite, generated wards."""
    chosen: list[Ward] = [*map(written, scenarios)]
    if not suite_names:
        return [*chosen, *generated(seeds, tier, hours)]
    if tier is not None or hours is not None:
        raise BatchError("A tier and hours are for generated wards, not for a suite.")
    try:
        return [*chosen, *suites.tasks(suite_names, seeds, salt)]
    except ValueError as error:
        raise BatchError(str(error)) from None


def check_wards(chosen: Sequence[Ward], stretch: tuple[float, float] | None = None) -> None:
    if not chosen:
        raise BatchError("There is nothing to play. Name a scenario or a suite, or give seeds.")
    _check_distinct("scenario", (ward.name for ward in chosen))
    if stretch:
        for ward in chosen:
            _check_stretch(ward, *stretch)


def written(source: str | Path) -> Written:
    scenario = load_scenario(source)
    return Written(scenario.name, scenario.model_dump_json())


def generated(seeds: str | None, tier: str | None, hours: int | None) -> list[Generated]:
    """`seeds` is such as `0-99,205`, with both ends of a range included."""
    if seeds is None:
        if tier is not None or hours is not None:
            raise BatchError("A tier and hours are for generated wards. Give seeds too.")
        return []
    tier = tier or "standard"
    try:
        chosen = read_seeds(seeds)
        # The generator judges the arguments, and knows the tier's usual length.
        length = generate(max(chosen), tier, hours)["hours"]
    except ValueError as error:
        raise BatchError(str(error)) from None
    return [Generated(seed, tier, length) for seed in chosen]


def scripted(name: str, mode: Mode) -> Scripted:
    if name.lower() in AGENTS:
        return Scripted(name.lower(), mode)
    if ":" not in name:
        raise BatchError(
            f"There is no agent {name!r}. Give {', '.join(AGENTS)} or MODULE:FUNCTION. "
            "For a model, give llm and --model, or a grid file."
        )
    # As `python -m` would, so that a module in the current folder is found.
    sys.path.append(str(Path.cwd()))
    player = Scripted(name, mode)
    try:
        agent = player.agent()
    except Exception as error:
        raise BatchError(f"Cannot load {name}: {type(error).__name__}: {error}") from error
    if not callable(agent):
        raise BatchError(f"{name} is not a function of (run, manual, notes).")
    return player


def _check_stretch(ward: Ward, start_hour: float, hours: float) -> None:
    if not isinstance(ward, Written | Generated):
        raise BatchError("--stretch is for wards. A suite's tasks are played whole.")
    length = ward.hours if isinstance(ward, Generated) else ward.scenario().hours
    try:
        check_hours(start_hour, hours, length)
    except ValueError as error:
        raise BatchError(f"{ward.name}: {error}") from None


def _check_size(episodes: int) -> None:
    if episodes > MOST_EPISODES:
        raise BatchError(f"A batch has at most {MOST_EPISODES:,} episodes, not {episodes:,}.")


def _check_distinct(what: str, names: Iterable[str]) -> None:
    for name, count in Counter(names).items():
        if count > 1:
            raise BatchError(
                f"The {what} {name} is given {count} times, and the results could not be told "
                "apart. To play it more than once, use repeats."
            )
