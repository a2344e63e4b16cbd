import json
import os
import signal
from contextlib import closing
from pathlib import Path

import pytest

from tests.training.support import (
    SHORT,
    batch,
    eventually,
    files,
    invoked,
    player,
    refusal,
    started,
)
from ward_bench import Episode
from ward_bench.agents import play
from ward_bench.batch import plan
from ward_bench.batch.pool import LocalPool
from ward_bench.batch.results import claimed
from ward_bench.batch.runner import Runner
from ward_bench.generate import generate
from ward_bench.study import sources
from ward_sim.scenario.load import resolve


def test_a_batch_writes_what_python_plays_and_a_study_reads_it(short, tmp_path, here):
    out = tmp_path / "out"
    what = [short, "--seeds=3", "--hours=24", "--agent=Reference", "--agent=idle", "--out", out]
    first = batch(*what, "--workers=2")
    assert (first["exit_code"], first["played"]) == (0, 4)
    episode = Episode(resolve(generate(3, hours=24)))
    play(episode, "reference")
    assert (out / "standard-24h-3/reference/1/actions.jsonl").read_bytes() == episode.log()
    assert first["episodes"][-1]["reward"] == 1

    here()
    stamps = {path: path.stat().st_mtime_ns for path in out.glob("*/*/1/*")}
    assert batch(*what, "--repeats=2", "--workers=1")["played"] == 4
    assert stamps == {path: path.stat().st_mtime_ns for path in stamps}
    attempts = sources.read(sources.find([out]))
    assert {(a.scenario, a.harness, a.repeat) for a in attempts if a.scored} == {
        (scenario, harness, repeat)
        for scenario in ("short", "standard-24h-3")
        for harness in ("reference", "idle")
        for repeat in "12"
    }


def test_failures_are_recorded_kept_and_played_again_only_on_request(short, tmp_path, marks, here):
    here()
    out = tmp_path / "out"
    what = [short, player("raises"), "--agent=idle", "--out", out, "--workers=1"]
    summary = batch(*what)
    idle, failed = summary["episodes"]
    assert summary["exit_code"] == 1 and idle["status"] == "finished"
    assert (failed["status"], failed["reward"]) == ("failed", None)
    assert failed["reason"].startswith("KeyError")
    assert not sources.read([out / failed["path"]])[0].scored

    (marks / "mended").touch()
    again = invoked(*what)
    assert again.exit_code == 1 and "Played 0 of 2" in again.stderr
    assert "[bold]no plan" in again.stdout and "\x1b" not in again.stdout
    retried = batch(*what, "--retry-failed")
    assert (retried["exit_code"], retried["played"]) == (0, 1)


def test_a_lost_worker_is_replaced_and_an_episode_that_keeps_losing_them_fails(
    short, tmp_path, marks
):
    players = [plan.scripted(f"tests.training.players:{n}", "fresh") for n in ("dies", "dies_once")]
    with closing(LocalPool(2)) as pool:
        runner = Runner(plan.Plan([plan.written(short)], players, 1), tmp_path / "out", pool)
        hopeless, survivor = sorted(runner.results(), key=lambda result: result["player"])
    episode = Episode(short)
    play(episode, "reference")
    assert (marks / "died").exists() and survivor["trace_hash"] == episode.trace_hash
    assert hopeless["status"] == "failed" and "3 workers were lost" in hopeless["reason"]


def is_alive(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().split()[2] != "Z"
    except (FileNotFoundError, ProcessLookupError):
        return False


@pytest.mark.parametrize("stop", ["ctrl-c", "kill"])
def test_a_stopped_batch_leaves_no_worker_and_resumes(short, tmp_path, marks, here, stop):
    out = tmp_path / "out"
    what = [short, "--agent=idle", player("waits"), "--out", out, "--workers=1"]
    process = started(*what, start_new_session=True)
    try:
        worker = eventually(lambda: next(marks.glob("waiting-*"), None)).name.rpartition("-")[2]
        finished = files(out / "short" / "idle")
        os.killpg(process.pid, signal.SIGINT) if stop == "ctrl-c" else process.kill()
        stdout, stderr = process.communicate(timeout=300)
    finally:
        process.kill()
    eventually(lambda: not is_alive(worker))
    assert not stdout
    if stop == "ctrl-c":
        assert process.returncode == 130 and "To resume" in stderr and "Traceback" not in stderr
    (marks / "go").touch()
    here()
    resumed = batch(*what)
    assert (resumed["exit_code"], resumed["played"]) == (0, 1)
    assert files(out / "short" / "idle") == finished


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([], "nothing to play"),
        (["ward-25h"], "ward-24h"),
        (["ward-24h", "ward-24h"], "use repeats"),
        (["--seeds=1-3,3"], "standard-72h-3 is given 2 times"),
        (["--seeds=9-1"], "rising range"),
        (["--seeds=-1"], "rising range"),
        (["--seeds=0-9999999999999999999"], "at most 1,000,000"),
        (["--seeds=9999999999999999999"], "whole number from 0"),
        (["ward-24h", "--repeats=99999999999999999999"], "at most 1,000,000"),
        (["--seeds=1", "--hours=25"], "steps of 12"),
        (["ward-24h", "--tier=hard"], "Give seeds"),
        (["ward-24h", "--agent=llm"], "needs --model"),
        (["ward-24h", "--agent=no_such_module:play"], "Cannot load"),
        (["ward-24h", "--agent=math:pi"], "not a function"),
    ],
)
def test_a_bad_request_is_refused_before_anything_is_written(tmp_path, arguments, cause):
    assert cause in refusal(*arguments, "--out", tmp_path / "out")
    assert not (tmp_path / "out").exists()


def test_a_folder_takes_one_batch_at_a_time_and_one_version_of_a_scenario(short, tmp_path):
    out = tmp_path / "out"
    with claimed(out, plan.Plan([plan.written(short)], [plan.scripted("idle", "fresh")], 1)):
        assert "already running" in refusal(short, "--out", out)
    short.write_text(SHORT + "seed: 5\n")
    assert "short has changed" in refusal(short, "--out", out)
    record = json.loads((out / "batch.json").read_text())
    record["versions"]["grader"] += 1
    (out / "batch.json").write_text(json.dumps(record))
    assert "another engine or grader" in refusal("ward-24h", "--out", out)
