"""One ward or short task: how its episode is set up, graded and paid."""

import asyncio
import logging
from pathlib import Path
from typing import Self

import verifiers.v1 as vf
from pydantic import model_validator

from grader import Grade
from ward_bench import suites
from ward_bench.adapters.verifiers.harness import WardHarnessConfig
from ward_bench.adapters.verifiers.rollout import Rollout, Trace, WardState
from ward_bench.batch.jobs import Generated
from ward_bench.episode import Episode
from ward_bench.rewards import Reward, Stretch
from ward_bench.rewards.errors import valid
from ward_bench.rewards.reward import Score
from ward_bench.runs.folder import GRADE_FILE, OutageError, write_grade
from ward_bench.runs.run_record import JUST_STARTED, RunRecord
from ward_sim.log.lines import Mode

NO_BROWSER = "A portal task needs a browser, which this harness lacks. Use `wardbench run`."
_SCORES = ("care", "reward", "share", "balanced", "strict_pass", "harm", "outcome", "process")
# The library shows only the loggers under its own name.
_log = logging.getLogger("verifiers.v1.ward")


class WardData(vf.TaskData):
    """It says where the scenario comes from, and holds none of it: traces may be uploaded."""

    scenario: str | None = None
    generated: Generated | None = None
    suite: str | None = None
    seed: int = 0
    mode: Mode = "fresh"
    stretch: tuple[float, float] | None = None

    def episode(self) -> Episode:
        if self.scenario:
            episode = Episode(self.scenario, self.mode)
        elif self.generated:
            episode = Episode(self.generated.scenario(), self.mode)
        else:
            episode = Episode(suites.task(self.suite or "", self.seed), self.mode)
        if episode.scenario.payer:
            raise ValueError(NO_BROWSER)
        if self.stretch:
            Stretch.begin(episode, *self.stretch, handover=True)
            episode.session.ends_with_stretch = True
        return episode


class WardTaskConfig(vf.TaskConfig):
    score: Score = "care"
    """The score that is paid as the reward. Every score is also a metric."""
    gate_penalty: float | None = None
    """With the score `reward`: pay `share`, less this much for each gate that fired."""
    out: Path = Path("runs/verifiers")
    """Each rollout leaves an episode folder here, named for its trace."""

    @property
    def paid(self) -> Reward:
        return Reward(score=self.score, gate_penalty=self.gate_penalty)

    @model_validator(mode="after")
    def _can_be_paid(self) -> Self:
        _ = self.paid
        return self


class WardTask(vf.Task[WardData, WardState, WardTaskConfig]):
    config: WardTaskConfig

    async def setup(self, trace: Trace, runtime: vf.Runtime) -> None:
        agent = trace.agent.config
        if not isinstance(agent.harness, WardHarnessConfig):
            raise TypeError("Only its own harness has the ward's tools. Use ward-verifiers.")
        episode = await asyncio.to_thread(self.data.episode)
        record = RunRecord(
            agent="llm",
            model=agent.model,
            harness="verifiers",
            settings=f"max_steps={agent.harness.max_steps}",
            mode=self.data.mode,
            scenario=episode.scenario.name,
            status="interrupted",
            reason=JUST_STARTED,
        )
        if self.data.stretch:
            record = record.for_stretch(*self.data.stretch)
        # Written now, so that a folder that cannot be used fails before any token is spent.
        folder = self.config.out.resolve() / trace.id
        folder.mkdir(parents=True)
        record.write(folder)
        trace.info["folder"] = str(folder)
        trace.state.hold(Rollout(episode, folder, record))

    async def finalize(self, trace: Trace, runtime: vf.Runtime) -> None:
        """If a limit stopped the rollout, the rest of the episode runs unattended."""
        rollout = trace.state.rollout
        if rollout.outage:
            raise OutageError(f"A limit was reached while the provider failed. {rollout.outage}")
        rollout.note_replies(scored=True)
        for warning in rollout.record.warnings:
            _log.warning("%s: %s", rollout.record.scenario, warning)
        trace.info |= rollout.record.model_dump(include={"warnings", "tool_calls", "events"})
        grade = await asyncio.to_thread(rollout.episode.grade)
        write_grade(rollout.folder / GRADE_FILE, grade.to_json())
        valid(grade)
        # All that the rewards need is kept on the trace, so that `vf-replay` can pay it again.
        trace.info["grade"] = {
            **{name: getattr(grade, name) for name in _SCORES},
            "gates": [{**gate, "evidence": []} for gate in grade.gates],
        }

    @vf.reward
    async def paid(self, trace: Trace) -> dict[str, float]:
        return {self.config.score: self.config.paid.of(Grade(valid=True, **trace.info["grade"]))}

    @vf.metric
    async def scores(self, trace: Trace) -> dict[str, float]:
        grade = trace.info["grade"]
        scores = {name: float(grade[name]) for name in _SCORES if grade[name] is not None}
        fired = sum(gate["fired"] for gate in grade["gates"])
        return {
            **scores,
            "gates_fired": float(fired),
            "tool_calls": float(trace.info["tool_calls"]),
        }
