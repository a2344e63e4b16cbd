"""Attempts from episode folders."""

from collections import Counter
from pathlib import Path

from grader import grade_log
from ward_bench.runs.run_record import RUN_FILE, TRAJECTORY_FILE, RunRecord
from ward_bench.study import conduct
from ward_bench.study.attempt import Attempt
from ward_bench.study.formats import Grade, Trajectory, UnreadableError, load, load_log

GRADE_FILE = "grade.json"
LOG_FILE = "actions.jsonl"


def is_episode(folder: Path) -> bool:
    return any((folder / name).is_file() for name in (RUN_FILE, GRADE_FILE, LOG_FILE))


def log_in(folder: Path) -> Path | None:
    return folder / LOG_FILE if (folder / LOG_FILE).is_file() else None


def read_episode(folder: Path) -> Attempt:
    attempt = Attempt(str(folder), log=log_in(folder))
    try:
        if (folder / RUN_FILE).exists():
            _take_run(attempt, load(folder / RUN_FILE, RunRecord))
        else:
            attempt.flag(f"no {RUN_FILE}, so the player is unknown")
        if not attempt.scored:
            return attempt
        if not (folder / GRADE_FILE).exists():
            attempt.set_aside("missing_reward", f"no {GRADE_FILE}")
            return attempt
        grade = load(folder / GRADE_FILE, Grade)
    except UnreadableError as error:
        attempt.set_aside("unreadable", str(error))
        return attempt
    take_grade(attempt, grade, folder / LOG_FILE)
    if attempt.scored:
        _take_conduct(attempt, grade, folder)
    return attempt


def take_grade(attempt: Attempt, grade: Grade, log: Path) -> None:
    attempt.scenario = grade.scenario or attempt.scenario
    if not grade.valid or grade.reward is None:
        attempt.set_aside("invalid_grade", grade.reason or "the grade has no reward")
        return
    attempt.scenario_version = grade.versions.scenario
    attempt.grader_version = grade.versions.grader
    attempt.reward = grade.reward
    attempt.balanced = grade.balanced
    attempt.care, attempt.harm = _care_and_harm(grade, log)
    attempt.suite, attempt.labels = grade.suite, grade.labels or {}
    attempt.outcome, attempt.process = grade.outcome, grade.process
    attempt.attempted = grade.attempted
    attempt.strict_pass = grade.strict_pass
    attempt.gates_fired = {
        g.gate: [each.harm for each in g.evidence] for g in grade.gates if g.fired
    }
    attempt.gated = bool(attempt.gates_fired)
    attempt.categories = {
        name: tally.met / tally.total for name, tally in grade.categories.items() if tally.total
    }
    attempt.rules_entered = Counter(duty.rule for duty in grade.obligations)
    attempt.rules_missed = Counter(duty.rule for duty in grade.obligations if not duty.met)
    for duty in grade.obligations:
        if duty.harm is not None and not duty.met:
            attempt.rules_harm[duty.rule] = attempt.rules_harm.get(duty.rule, 0) + duty.harm


def _care_and_harm(grade: Grade, log: Path) -> tuple[float | None, float | None]:
    """A grade from version 0.1.0 has neither, so they come from grading its log again."""
    if grade.care is not None:
        return grade.care, grade.harm
    try:
        again = grade_log(log.read_bytes())
    except OSError:
        return None, None
    return again.care, again.harm


def _take_run(attempt: Attempt, run: RunRecord) -> None:
    attempt.model = None if run.agent in ("reference", "idle") else run.model
    attempt.harness, attempt.mode, attempt.card = run.harness, run.mode, run.harness_card
    attempt.harness_settings = run.settings
    attempt.switched_off = run.switches.off if run.switches else ()
    attempt.scenario, attempt.repeat = run.scenario, str(run.repeat)
    attempt.tokens = run.tokens.total if run.tokens else None
    attempt.cost_usd, attempt.warnings = run.cost_usd, tuple(run.warnings)
    if run.status != "finished":
        attempt.set_aside(run.status, run.reason or "no reason was recorded")


def _take_conduct(attempt: Attempt, grade: Grade, folder: Path) -> None:
    log_path, trajectory_path = folder / LOG_FILE, folder / TRAJECTORY_FILE
    try:
        log = load_log(log_path) if log_path.exists() else []
        traced = trajectory_path.exists()
        marks = conduct.marks_of(load(trajectory_path, Trajectory)) if traced else []
    except UnreadableError as error:
        attempt.flag(f"no trajectory metrics: {error}")
    else:
        attempt.conduct = conduct.measure(log, grade.obligations, marks)
