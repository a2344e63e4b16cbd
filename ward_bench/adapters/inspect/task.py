"""From the task's arguments to its samples: one for each scenario."""

from inspect import unwrap
from pathlib import Path

from inspect_ai import Task, task
from inspect_ai.dataset import Sample
from inspect_ai.util import registry_info

from ward_bench import suites
from ward_bench.adapters.inspect.play import play
from ward_bench.adapters.inspect.scores import grade
from ward_bench.agents.llm import SetupError, browser
from ward_bench.agents.llm.settings import MAX_STEPS, RETRIES
from ward_bench.batch import plan
from ward_bench.batch.jobs import Generated, Ward
from ward_sim.log.lines import MODES, Mode
from ward_sim.scenario.load import ScenarioError
from ward_sim.scenario.schema import Scenario

# Inspect reads `-T seeds=7` as a number, and splits `-T seeds=0-3,7` into a list.
Many = str | int | list[str | int] | None


@task
def ward(
    scenario: Many = None,
    seeds: Many = None,
    suite: Many = None,
    tier: str | None = None,
    hours: int | None = None,
    mode: Mode = "fresh",
    max_steps: int = MAX_STEPS,
    retries: int = RETRIES,
    out: str = "runs/inspect",
) -> Task:
    """Coordinate care on a simulated hospital ward.

    Args:
        scenario: Built-in names or YAML files. With no seeds or suite either, ward-24h.
        seeds: Such as 0-99,205. With a suite they choose its tasks, and without, generated wards.
        suite: Suites of short tasks.
        tier: The tier of generated wards.
        hours: The length of generated wards.
        mode: fresh, where only notes outlive a wake, or single, which is one conversation.
        max_steps: The most replies in one wake.
        retries: Of a reply that broke off. For HTTP errors, see --max-retries.
        out: Where each sample and epoch leaves an episode folder. A retry starts a new one.

    For salted wards or tasks, write them with `wardbench generate` and give the files.
    In fresh mode --message-limit counts one wake's messages, but reaching it ends the sample.
    """
    if mode not in MODES:
        raise ValueError(f"The mode is fresh or single, not {mode!r}.")
    numbers = ("max_steps", max_steps, 1), ("retries", retries, 0), ("hours", hours, 1)
    for name, number, least in numbers:
        if (name, number) != ("hours", None) and (type(number) is not int or number < least):
            raise ValueError(f"{name} is a whole number from {least}, not {number!r}.")
    ranges = None if seeds is None else ",".join(_words(seeds))
    try:
        chosen = plan.wards(_words(scenario), _words(suite), ranges, tier, hours)
        chosen = chosen or plan.wards(["ward-24h"])
        plan.check_wards(chosen)
        wards = {each.name: each for each in chosen}
        kinds = _one_of_each_kind(wards)
        if any(kind.payer for kind in kinds):
            browser.check_setup()
    except (plan.BatchError, ScenarioError, SetupError) as error:
        raise ValueError(str(error)) from None

    def find(name: str) -> Scenario:
        return wards[name].scenario()

    return Task(
        dataset=[Sample(id=name, input=f"Play {name}.") for name in wards],
        # Inspect logs a solver's arguments. A function keeps whole scenarios out of that.
        solver=play(find, mode, max_steps, retries, str(Path(str(out)).resolve())),
        scorer=grade(short_tasks=any(kind.suite for kind in kinds)),
    )


# Inspect leaves our package out of the name after `pip install -e`, since it is not the project's.
if registry_info(ward).name == "ward":
    task(name="ward_bench/ward")(unwrap(ward))


def _words(given: Many) -> list[str]:
    return [] if given is None else list(map(str, given if isinstance(given, list) else [given]))


def _one_of_each_kind(wards: dict[str, Ward]) -> list[Scenario]:
    """Each written scenario and one task of each suite. A generated ward needs nothing special."""
    kinds = {
        ("suite", each.suite) if isinstance(each, suites.Task) else ("written", name): each
        for name, each in wards.items()
        if not isinstance(each, Generated)
    }
    return [each.scenario() for each in kinds.values()]
