"""The batch's folder: who may write to it, and what it says of each episode."""

import fcntl
import hashlib
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Literal, TypedDict

import orjson
from pydantic import BaseModel, ValidationError

import grader
from ward_bench import suites
from ward_bench.batch.jobs import Job, Written
from ward_bench.batch.plan import BatchError, Plan
from ward_bench.runs.folder import BATCH_FILE, GRADE_FILE, is_episode
from ward_bench.runs.run_record import RUN_FILE, RunRecord, Status
from ward_sim import ENGINE_REVISION
from ward_sim.files import write_whole


class Result(TypedDict):
    path: str
    scenario: str
    player: str
    repeat: int
    status: Status | Literal["invalid", "not_started"]
    reason: str | None
    warnings: list[str]
    reward: float | None
    strict_pass: bool | None
    trace_hash: str | None
    care: float | None
    harm: float | None
    suite: str | None
    outcome: float | None
    process: float | None


class _Batch(BaseModel):
    """What must stay the same for episodes played at different times to be one batch."""

    format: Literal[1] = 1
    versions: dict[str, int]
    scenarios: dict[str, str] = {}
    suites: dict[str, int] = {}
    """The version of each."""


@contextmanager
def claimed(out: Path, plan: Plan) -> Iterator[None]:
    out.mkdir(parents=True, exist_ok=True)
    opened = os.open(out, os.O_RDONLY | os.O_DIRECTORY)
    try:
        try:
            fcntl.flock(opened, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise BatchError(f"Another batch is already running on {out}.") from None
        _note_plan(out, plan)
        yield
    finally:
        os.close(opened)


def _note_plan(out: Path, plan: Plan) -> None:
    if is_episode(out):
        raise BatchError(f"{out} holds one episode. Give the batch a folder of its own.")
    versions = {"engine": ENGINE_REVISION, "grader": grader.GRADER_VERSION}
    path, batch = out / BATCH_FILE, _Batch(versions=versions)
    try:
        batch = _Batch.model_validate_json(path.read_bytes()) if path.exists() else batch
    except ValidationError:
        raise BatchError(f"{path} is not a batch's record. Use another folder.") from None
    if batch.versions != versions:
        raise BatchError(f"{out} was played by another engine or grader. Use another folder.")
    for ward in plan.wards:
        if isinstance(ward, Written):
            digest = hashlib.sha256(ward.resolved.encode()).hexdigest()
            if batch.scenarios.setdefault(ward.name, digest) != digest:
                raise BatchError(
                    f"{ward.name} has changed since it was played into {out}. "
                    "Use another folder, or give the scenario another name."
                )
    for name in {ward.suite for ward in plan.wards if isinstance(ward, suites.Task)}:
        version = suites.suite(name).version
        if batch.suites.setdefault(name, version) != version:
            raise BatchError(f"{out} holds another version of {name}. Use another folder.")
    write_whole(path, batch.model_dump_json(indent=2).encode() + b"\n")


def result_of(job: Job, out: Path) -> Result:
    folder = out / job.path
    result = Result(
        path=str(job.path),
        scenario=job.ward.name,
        player=job.player.label,
        repeat=job.repeat,
        status="not_started",
        reason=None,
        warnings=[],
        reward=None,
        strict_pass=None,
        trace_hash=None,
        care=None,
        harm=None,
        suite=None,
        outcome=None,
        process=None,
    )
    try:
        if (folder / RUN_FILE).exists():
            record = RunRecord.read(folder)
            result["status"], result["reason"] = record.status, record.reason
            result["warnings"] = record.warnings
        if result["status"] == "finished":
            grade = orjson.loads((folder / GRADE_FILE).read_bytes())
            result["status"] = "finished" if grade["valid"] else "invalid"
            result["reason"], result["trace_hash"] = grade["reason"], grade["trace_hash"]
            result["reward"], result["strict_pass"] = grade["reward"], grade["strict_pass"]
            result["care"], result["harm"] = grade["care"], grade["harm"]
            result["outcome"], result["process"] = grade.get("outcome"), grade.get("process")
            result["suite"] = grade.get("suite")
    except (ValueError, LookupError, TypeError, FileNotFoundError):
        result["status"], result["reason"] = "failed", f"{RUN_FILE} or {GRADE_FILE} is damaged"
    return result
