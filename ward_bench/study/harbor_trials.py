"""Attempts from the trial folders of a Harbor job, as Harbor 0.25 and 0.26 write them.

Categories, rules and trajectory metrics need `grade.json` and `actions.jsonl` in the last step's
`/logs/verifier` or `/logs/artifacts`. Harbor's own mean can differ from a study's: it scores after
an error that its policy does not name, and 0.25 omits step errors and counts no reward as 0.
"""

import hashlib
import json
import math
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from pydantic import BaseModel

from ward_bench.runs.harness_card import UNDISCLOSED, Context, Execution, HarnessCard, Observability
from ward_bench.runs.run_record import TRAJECTORY_FILE
from ward_bench.study import conduct
from ward_bench.study.attempt import Attempt, group, some
from ward_bench.study.episodes import GRADE_FILE, LOG_FILE, log_in, take_grade
from ward_bench.study.formats import (
    Care,
    Grade,
    Harm,
    LogLine,
    Mark,
    Share,
    Trajectory,
    UnreadableError,
    load,
    load_log,
)

SCRIPTED_AGENTS = {"oracle", "nop"}
SETTINGS = ("env", "kwargs", "load_trajectory", "mcp_servers", "resume_trajectory", "skills")

# The errors that Harbor's error policy names as leaving a valid reward: the agent ran out of
# budget, refused or crashed, which is its own doing. Any other may be an outage, so unlike Harbor
# we do not score a trial after an error that the policy does not name.
AGENTS_OWN_ERRORS = {
    "AgentSafetyRefusalError",
    "AgentTimeoutError",
    "ContentPolicyViolationError",
    "ContextLengthExceededError",
    "ContextWindowExceededError",
    "NonZeroAgentExitCodeError",
    "OutputLengthExceededError",
    "OutputTokenExceededError",
}


class Usage(BaseModel):
    n_input_tokens: int | None = None
    n_output_tokens: int | None = None
    cost_usd: float | None = None


class Rewards(BaseModel):
    reward: Share | None = None
    share: Share | None = None
    balanced: Share | None = None
    care: Care | None = None
    harm: Harm | None = None
    strict_pass: bool | None = None
    alive: bool = False


class Verdict(BaseModel):
    rewards: Rewards | None = None


class Failure(BaseModel):
    exception_type: str


class Phase(BaseModel):
    """A step, or the trial as a whole."""

    step_name: str | None = None
    agent_result: Usage | None = None
    verifier_result: Verdict | None = None
    exception_info: Failure | None = None


class ModelInfo(BaseModel):
    name: str


class AgentInfo(BaseModel):
    name: str
    version: str
    model_info: ModelInfo | None = None


class TrialConfig(BaseModel):
    trial_name: str
    task: dict[str, Any] = {}
    agent: dict[str, Any] = {}
    environment: dict[str, Any] = {}
    extra_instructions: list[str] = []
    extra_instruction_paths: list[str] = []


class Trial(Phase):
    task_name: str
    config: TrialConfig
    agent_info: AgentInfo
    step_results: list[Phase] | None = None


def is_trial(folder: Path) -> bool:
    """A job has files of the same names, but only a trial's have a `trial_name`."""
    files = (folder / "config.json", folder / "result.json")
    if not any(path.is_file() for path in files):
        return False
    return (folder / "trial.log").exists() or any(map(_names_a_trial, files))


def _names_a_trial(path: Path) -> bool:
    try:
        load(path, TrialConfig)
    except UnreadableError:
        return False
    return True


def read_trial(folder: Path, score_errors: bool) -> Attempt:
    attempt = Attempt(str(folder))
    try:
        trial = load(folder / "result.json", Trial)
    except UnreadableError as error:
        if (folder / "result.json").exists():
            attempt.set_aside("unreadable", str(error))
        else:
            attempt.set_aside("interrupted", "Harbor has written no result.json")
        with suppress(UnreadableError):
            _take_player(attempt, _as_planned(load(folder / "config.json", TrialConfig)))
        return attempt
    steps = [folder / "steps" / str(step.step_name) for step in trial.step_results or []]
    _take_player(attempt, trial)
    _take_usage(attempt, trial)
    _take_rewards(attempt, trial)
    try:
        _take_artifacts(attempt, steps[-1] if steps else folder, steps)
    except UnreadableError as error:
        attempt.flag(f"only the reward was read: {error}")
    if attempt.reward is None and attempt.scored:
        attempt.set_aside("missing_reward", "the verifier gave no final reward")
    _take_errors(attempt, trial, score_errors)
    return attempt


def _as_planned(config: TrialConfig) -> Trial:
    """Who was to play what, so that a trial with no result still leaves a gap in the grid."""
    agent = config.agent.get("name") or config.agent.get("import_path") or "oracle"
    model = str(config.agent.get("model_name") or "").split("/", 1)[-1]  # Without its provider.
    return Trial(
        task_name=str(config.task.get("name") or config.task.get("path") or UNDISCLOSED),
        config=config,
        agent_info=AgentInfo(
            name=str(agent), version="unknown", model_info=ModelInfo(name=model) if model else None
        ),
    )


def name_failed_trials(plays: Sequence[Attempt]) -> None:
    """A trial that failed early does not say its mode or version. The rest of its job may."""
    trials = (play for play in plays if play.harbor_agent)
    for alike in group(trials, lambda trial: trial.harbor_agent).values():
        started = [trial for trial in alike if trial.mode]
        for trial in (trial for trial in alike if not trial.mode and started):
            peer = next((p for p in started if p.harbor_task == trial.harbor_task), started[0])
            trial.model, trial.harness, trial.mode = peer.model, peer.harness, peer.mode
        version = next((trial.harness_version for trial in alike if trial.harness_version), None)
        for trial in alike:
            trial.harness_version = trial.harness_version or version


def _take_player(attempt: Attempt, trial: Trial) -> None:
    agent, config = trial.agent_info, trial.config.agent
    if agent.model_info and agent.name not in SCRIPTED_AGENTS:
        attempt.model = agent.model_info.name
    attempt.harness = agent.name
    # An agent that failed to install has no version, which does not make it another harness.
    attempt.harness_version = None if agent.version == "unknown" else agent.version
    # Settings may hold a key, so only a digest of them is ever shown.
    settings = [config.get(key) or None for key in SETTINGS]
    settings += [trial.config.extra_instructions, trial.config.extra_instruction_paths]
    settings.append(trial.config.environment.get("env") or None)
    digest = hashlib.sha256(json.dumps(settings, sort_keys=True).encode()).hexdigest()
    attempt.harness_settings = f"settings {digest[:6]}"
    asked_for = (str(config.get(key)) for key in ("name", "import_path", "model_name"))
    attempt.harbor_agent = (str(Path(attempt.source).resolve().parent), *asked_for)
    attempt.harbor_task = attempt.scenario = trial.task_name.rpartition("/")[2]
    if trial.step_results is not None:
        attempt.mode = "fresh"
    elif trial.agent_result or trial.verifier_result:
        attempt.mode = "single"
    forgets = attempt.mode == "fresh" and not config.get("resume_trajectory")
    attempt.card = HarnessCard(
        execution=Execution(runtime=f"{agent.name} {agent.version} under Harbor"),
        context=Context(memory="a new agent at each wake" if forgets else "one agent throughout"),
        observability=Observability(logs="a Harbor trial folder"),
    )


def _take_usage(attempt: Attempt, trial: Trial) -> None:
    used = [phase.agent_result for phase in trial.step_results or [trial] if phase.agent_result]
    tokens = [n for use in used for n in (use.n_input_tokens, use.n_output_tokens) if n is not None]
    costs = [use.cost_usd for use in used if use.cost_usd is not None]
    attempt.tokens = sum(tokens) if tokens else None
    attempt.cost_usd = math.fsum(costs) if costs else None


def _take_rewards(attempt: Attempt, trial: Trial) -> None:
    # The last step's, whatever the task's strategy: the steps before it write 0 as a placeholder.
    verdict = (trial.step_results or [trial])[-1].verifier_result
    rewards = verdict.rewards if verdict else None
    if rewards is None or rewards.alive:
        return
    attempt.reward = rewards.reward
    attempt.balanced = rewards.balanced
    attempt.care, attempt.harm = rewards.care, rewards.harm
    attempt.strict_pass = rewards.strict_pass
    attempt.gated = rewards.reward == 0 if rewards.share else None


def _take_errors(attempt: Attempt, trial: Trial, score_errors: bool) -> None:
    errors = [
        (phase.step_name, phase.exception_info.exception_type)
        for phase in [trial, *(trial.step_results or [])]
        if phase.exception_info
    ]
    if not errors:
        return
    reason = some((f"{kind} in step {step}" if step else kind for step, kind in errors), limit=5)
    if score_errors or all(kind in AGENTS_OWN_ERRORS for _, kind in errors):
        attempt.flag(reason)
    else:
        attempt.set_aside("agent_error", reason)


def _take_artifacts(attempt: Attempt, last: Path, steps: Sequence[Path]) -> None:
    places = (last / "verifier", last / "artifacts/logs/artifacts")
    place = next((place for place in places if (place / GRADE_FILE).exists()), None)
    if place is None:
        return
    grade = load(place / GRADE_FILE, Grade)
    if not _agree(grade.reward, attempt.reward):
        attempt.flag(f"{GRADE_FILE} disagrees with the verifier's reward and was not used")
        return
    attempt.log = log_in(place)
    take_grade(attempt, grade, place / LOG_FILE)
    log = load_log(attempt.log) if attempt.log else []
    attempt.conduct = conduct.measure(log, grade.obligations, _marks(steps, log))


def _agree(graded: float | None, rewarded: float | None) -> bool:
    if graded is None or rewarded is None:
        return graded is rewarded
    return math.isclose(graded, rewarded, abs_tol=1e-4)


def _marks(steps: Sequence[Path], log: Sequence[LogLine]) -> list[Mark]:
    """Each step is one wake. A single-step trajectory does not say where its wakes begin."""
    times = [line.time for line in log if line.type == "advance" and line.time]
    paths = [step / "agent" / TRAJECTORY_FILE for step in steps]
    return [
        conduct.mark_whole(load(path, Trajectory), wake, time)
        for wake, (path, time) in enumerate(zip(paths, times, strict=False), start=1)
        if path.exists()
    ]
