"""Which wards or short tasks a run plays. None is generated until its rollout starts."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import verifiers.v1 as vf
from pydantic import field_validator

from ward_bench import suites
from ward_bench.adapters.verifiers.task import NO_BROWSER, WardData, WardTask, WardTaskConfig
from ward_bench.agents.llm import prompts
from ward_bench.batch import plan
from ward_bench.batch.jobs import Generated, Ward
from ward_bench.rewards.stretch import read_stretch
from ward_sim.log.lines import Mode
from ward_sim.scenario.faults import ScenarioError
from ward_sim.scenario.load import built_in_names


class WardTasksetConfig(vf.TasksetConfig):
    scenario: str | None = None
    """A built-in name, such as ward-24h, or a YAML file."""
    suite: str | None = None
    """A suite of short tasks, such as drills."""
    seeds: str | None = None
    """Such as 0-99,205: the suite's tasks, or else generated wards."""
    tier: str | None = None
    """Of generated wards: standard, hard or expert."""
    hours: int | None = None
    """Of generated wards."""
    mode: Mode = "fresh"
    """In fresh mode each wake is a new conversation. In single mode one goes on."""
    stretch: str | None = None
    """START:HOURS. Plays only those hours of each ward, from a handover."""
    task: WardTaskConfig = WardTaskConfig()

    @field_validator("seeds", mode="before")
    @classmethod
    def _as_text(cls, seeds: object) -> object:
        if isinstance(seeds, list):
            return ",".join(map(str, seeds))
        return str(seeds) if isinstance(seeds, int) else seeds


# The library bounds its task type to the default state and config, which ours extend.
class WardTaskset(vf.Taskset[WardTask, WardTasksetConfig]):  # type: ignore[type-var, unused-ignore]
    def load(self) -> Iterator[WardTask]:
        config = self.config
        try:
            stretch = None if config.stretch is None else read_stretch(config.stretch)
            wards = _wards(config)
            plan.check_wards(wards, stretch)
        except (plan.BatchError, ScenarioError) as error:
            raise ValueError(str(error)) from None
        for ward in wards:
            data = WardData(
                id=ward.name,
                name=ward.name,
                system_prompt=prompts.SYSTEM,
                prompt="request.md",  # The harness sends this document, once the ward exists.
                mode=config.mode,
                stretch=stretch,
                **_source(ward, config.scenario or ""),
            )
            yield WardTask(data, config.task)


def _wards(config: WardTasksetConfig) -> list[Ward]:
    scenarios, names = ([one] if one else [] for one in (config.scenario, config.suite))
    wards = plan.wards(scenarios, names, config.seeds, config.tier, config.hours)
    # The scenario comes first, and the rest are all of one kind.
    for ward in wards[: len(scenarios) + 1]:
        scenario = ward.scenario()
        if scenario.payer:
            raise ValueError(NO_BROWSER)
        if config.task.score in ("outcome", "process") and (config.stretch or not scenario.suite):
            raise ValueError(f"Only a short task has the score {config.task.score}.")
    return wards


def _source(ward: Ward, scenario: str) -> dict[str, Any]:
    if isinstance(ward, suites.Task):
        return {"suite": ward.suite, "seed": ward.seed}
    if isinstance(ward, Generated):
        return {"generated": ward}
    return {"scenario": scenario if scenario in built_in_names() else str(Path(scenario).resolve())}
