"""Kills, full disks, read-only folders and an agent's odd files."""

import errno
import json
import os
import re
import resource
import select
import shutil
import signal
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

import pytest
from click.testing import CliRunner

import grader.replay
from tests.session import interrupts
from tests.session.support import (
    BIN,
    call,
    opened,
    reference_log,
    request,
    serving,
    socket_path,
    wake_up,
)
from tests.session.test_runs import run_command
from tests.training.support import SHORT, Here
from ward_bench import Episode
from ward_bench.agents.command import _Runner
from ward_bench.cli import main
from ward_bench.harbor.keeper import wakes as keeper
from ward_bench.report import attempt, page
from ward_bench.runs.folder import grade_path, read_log
from ward_bench.runs.run_record import RunRecord
from ward_sim.files import remove_tree, write_whole
from ward_sim.log.notes import NOT_KEPT, read_notes
from ward_sim.log.replay import replay

NOBODY = 65534
DIG = "import os; [(os.mkdir('deep'), os.chdir('deep')) for _ in range(1200)]"
needs_dev_full = pytest.mark.skipif(not Path("/dev/full").exists(), reason="Linux only")


def cli(*words):
    return CliRunner().invoke(main, list(map(str, words)), catch_exceptions=False)


@pytest.fixture
def short(tmp_path):
    (tmp_path / "short.yaml").write_text(SHORT)
    return tmp_path / "short.yaml"


@pytest.fixture(scope="module")
def ran(tmp_path_factory):
    folder = tmp_path_factory.mktemp("ran")
    assert interrupts.run(folder).exit_code == 0
    return folder


def test_an_episode_is_refused_a_batchs_folder_whose_episodes_it_would_hide(tmp_path):
    cli("batch", "ward-24h", "--agent", "idle", "--workers", "1", "--out", tmp_path)
    before = sorted(tmp_path.iterdir())
    refused = cli("run", "ward-24h", "--agent", "idle", "--out", tmp_path)
    assert refused.exit_code and "holds a batch" in refused.output
    assert sorted(tmp_path.iterdir()) == before


def test_a_notes_folder_1200_levels_deep_costs_the_agent_only_that_folder(tmp_path, monkeypatch):
    with tempfile.TemporaryDirectory(dir="/tmp") as scratch:
        monkeypatch.setattr(tempfile, "tempdir", scratch)
        script = f'cd notes && echo kept > plan && rm -rf deep && python -Sc "{DIG}"'
        advances = run_command(tmp_path, script, wakes=2)
        assert not any(Path(scratch).iterdir())
    assert [line["cause"] for line in advances] == ["exit", "exit"]
    assert advances[0]["notes"]["plan"] == "kept\n" and "deep/" in advances[0]["notes"][NOT_KEPT]
    assert RunRecord.read(tmp_path).status == "finished"


ODD_THINGS = f"""
import os, socket
os.chdir("notes")
def write(name, data=b"x"):
    with open(name, "wb") as file:
        file.write(data)
write("plan", b"kept")
write("binary", b"\\xff\\0")
write("line\\nbreak")
write(b"latin-\\xe9")
write("n" * 255)
write("sparse")
os.truncate("sparse", 2**40)
write("linked")
os.link("linked", "twice")
os.mkfifo("pipe")
socket.socket(socket.AF_UNIX).bind("socket")
os.symlink("loop", "loop")
os.symlink("..", "parent")
os.mkdir("{NOT_KEPT}")
write("{NOT_KEPT}/inside")
"""
KEPT = {"plan": "kept", "binary": "\ufffd\0", "line\nbreak": "x"}


def assert_only_the_notes(notes):
    assert {name: text for name, text in notes.items() if name != NOT_KEPT} == KEPT
    for name in "latin-", "nnn", "sparse", "twice", "pipe", "socket", "loop", "parent", "inside":
        assert name in notes[NOT_KEPT]


def test_what_is_no_note_is_listed_and_the_next_wake_starts_without_it(tmp_path):
    (tmp_path / "odd.py").write_text(ODD_THINGS)
    script = f"if [ -e notes/plan ]; then ! [ -e notes/pipe ]; else python -S {tmp_path}/odd.py; fi"
    first, second = run_command(tmp_path / "out", script, wakes=2)
    assert_only_the_notes(first["notes"])
    assert (first["cause"], second["cause"]) == ("exit", "exit")


def test_the_keeper_cuts_an_odd_and_deep_notes_folder_down_to_the_notes(tmp_path, monkeypatch):
    notes = tmp_path / "notes"
    notes.mkdir()
    subprocess.run([sys.executable, "-Sc", f"{ODD_THINGS}\n{DIG}"], cwd=tmp_path, check=True)
    monkeypatch.setattr(keeper.layout, "NOTES", notes)
    monkeypatch.setattr(keeper.layout, "AGENT", "nobody")
    monkeypatch.setattr(os, "chown", lambda *_: None)
    keeper._keep_only_logged_notes()
    assert_only_the_notes({path.name: path.read_text("utf-8") for path in notes.iterdir()})


@contextmanager
def not_root():
    user = os.geteuid()
    os.seteuid(user or NOBODY)
    try:
        yield
    finally:
        os.seteuid(user)


@pytest.mark.parametrize(
    "spoil",
    [
        "rm -r notes; mkfifo notes",
        "rm -r notes; ln -s . notes",
        "mkdir -p notes/a/b; chmod 0 notes/a/b notes/a notes .",
        'cd ..; rm -r "$OLDPWD"; echo > "$OLDPWD"',
    ],
)
def test_an_agent_that_spoils_its_folder_is_given_a_new_one(spoil, monkeypatch):
    # Root may move and remove anything, so the runner is made to do that as another user.
    def as_a_user(runner):
        top = runner._workspace.parent
        subprocess.run(["chown", "-hR", str(os.geteuid() or NOBODY), top], check=True)
        with not_root():
            lay_out(runner)

    lay_out = _Runner._lay_out
    monkeypatch.setattr(_Runner, "_lay_out", as_a_user)
    with tempfile.TemporaryDirectory(dir="/tmp") as name:
        Path(name).chmod(0o755)
        advances = run_command(Path(name), f"test -d notes && {{ {spoil}; }}", wakes=2)
    assert [line["cause"] for line in advances] == ["exit", "exit"]


def test_a_deep_folder_beside_the_episodes_stops_no_search(tmp_path):
    (tmp_path / "episode").mkdir()
    (tmp_path / "episode/actions.jsonl").write_bytes(reference_log())
    (tmp_path / "episode/grade.json").write_text(
        json.dumps(grade_path(tmp_path / "episode").to_json())
    )
    subprocess.run([sys.executable, "-Sc", DIG], cwd=tmp_path, check=True)
    try:
        assert cli("grade", tmp_path).exit_code == 0
        assert cli("study", tmp_path, "--out", tmp_path / "study").exit_code == 0
        assert list(read_notes(tmp_path / "deep")) == [NOT_KEPT]
    finally:
        remove_tree(tmp_path / "deep")


@pytest.mark.parametrize("ending", ["stopped", "killed", "killed, and copied without the index"])
def test_a_read_only_store_gives_every_committed_command(tmp_path, ending):
    with tempfile.TemporaryDirectory(dir="/tmp") as name:
        folder = Path(name)
        with opened(tmp_path) as (store, server):
            for _ in range(5):
                server.answer_agent(wake_up())
            # What a kill leaves: all five commands are still in ward.db-wal.
            shutil.copytree(tmp_path, folder, dirs_exist_ok=True)
            expected = grader.grade_session(store.session).to_json()
        if ending == "stopped":
            (folder / "ward.db-wal").unlink()
            shutil.copy(tmp_path / "ward.db", folder)
        if ending != "killed":
            (folder / "ward.db-shm").unlink()
        for path in [*folder.iterdir(), folder]:
            path.chmod(0o555)
        with not_root():
            log, _ = read_log(folder)
    assert replay(log, cut_ok=True).outcomes["write"] == 5
    assert grader.grade_log(log, cut_ok=True).to_json() == expected


def stop(*_):
    raise KeyboardInterrupt


def test_a_run_stopped_after_its_grade_gets_its_report_on_resuming(short, tmp_path, monkeypatch):
    out = tmp_path / "out"
    with monkeypatch.context() as patch:
        patch.setattr(page, "page_of", stop)
        stopped = cli("run", short, "--out", out)
    assert stopped.exit_code == 130 and "To resume" in stopped.stderr
    before = {path: path.read_bytes() for path in out.iterdir()}
    for other in ["run", short, "--agent=idle"], ["run", "ward-24h"]:
        assert "never overwritten" in cli(*other, "--out", out).stderr
    resumed = cli("run", short, "--out", out, "--json")
    assert resumed.exit_code == 0 and json.loads(resumed.stdout) == json.loads(
        before[out / "grade.json"]
    )
    assert {path: path.read_bytes() for path in before} == before
    assert (out / "report.html").exists()
    assert "never overwritten" in cli("run", short, "--out", out).stderr


def test_a_batch_stopped_after_a_grade_finishes_that_episode(short, tmp_path, monkeypatch):
    monkeypatch.setattr("ward_bench.batch.pool.LocalPool", Here)
    write = RunRecord.write
    with monkeypatch.context() as patch:
        patch.setattr(
            RunRecord, "write", lambda r, to: (stop if r.status == "finished" else write)(r, to)
        )
        assert cli("batch", short, "--out", tmp_path / "out").exit_code == 130
    assert any(tmp_path.rglob("grade.json"))
    resumed = json.loads(cli("batch", short, "--out", tmp_path / "out", "--json").stdout)
    assert [episode["status"] for episode in resumed["episodes"]] == ["finished"]


def test_run_replays_its_log_once_and_its_report_is_that_of_the_log(short, tmp_path, monkeypatch):
    replays = []
    for module in grader.replay, attempt:
        monkeypatch.setattr(module, "replay", lambda *a, **k: replays.append(a) or replay(*a, **k))
    assert cli("run", short, "--out", tmp_path / "out").exit_code == 0
    assert len(replays) == 1
    cli("report", tmp_path / "out", "--out", tmp_path / "again.html")
    assert (tmp_path / "again.html").read_bytes() == (tmp_path / "out/report.html").read_bytes()


def test_the_agent_and_its_children_end_with_a_killed_run(short, tmp_path):
    """They hold a pipe open, which therefore reaches its end only when all have gone."""
    os.mkfifo(tmp_path / "pipe")
    script = f"exec >{tmp_path}/pipe; trap '' HUP TERM; sleep 600 & echo $$; sleep 600"
    command = [BIN / "wardbench", "run", short, "--out", tmp_path / "out", "--agent-cmd", script]
    with (
        tempfile.TemporaryDirectory(dir="/tmp") as scratch,
        subprocess.Popen(command, env={**os.environ, "TMPDIR": scratch}) as run,
        (tmp_path / "pipe").open() as pipe,
    ):
        group = int(pipe.readline())
        run.kill()
        if not (ended := select.select([pipe], [], [], 20)[0]):
            os.killpg(group, signal.SIGKILL)
        assert ended and pipe.read() == ""


def onto_a_full_disk(*words, **environment):
    with Path("/dev/full").open("w") as full:
        return subprocess.run(
            [BIN / words[0], *words[1:]],
            env={**os.environ, **environment},
            stdout=full,
            stderr=subprocess.PIPE,
            text=True,
        )


@needs_dev_full
@pytest.mark.parametrize("words", ["--version", "schema"])
def test_output_to_a_full_disk_is_one_clear_error(words):
    ended = onto_a_full_disk("wardbench", words, PYTHONUNBUFFERED="")
    assert ended.returncode == 1
    assert ended.stderr == "Error: Cannot write the output: No space left on device\n"


@needs_dev_full
def test_grading_in_workers_writes_no_progress_to_a_file(ran, tmp_path):
    for name in "abcd":
        shutil.copytree(next(ran.rglob("run.json")).parent, tmp_path / name)
    ended = onto_a_full_disk("wardbench", "grade", tmp_path)
    assert ended.returncode == 1
    assert ended.stderr == "Error: Cannot write the output: No space left on device\n"


@needs_dev_full
def test_advance_onto_a_full_disk_says_that_the_wake_has_ended(short, tmp_path):
    out = tmp_path / "out"
    with socket_path() as path, serving(out, path, "--mode", "fresh", scenario=short):
        ended = onto_a_full_disk("wardbench", "advance", "--dir", out, PYTHONUNBUFFERED="")
        assert call(path, request("status"))["reply"]["wake"] == 2
    assert ended.returncode == 3
    assert ended.stderr == (
        "Error: The wake has ended, but the reply cannot be written: No space left on device.\n"
    )


def test_grade_says_why_a_score_may_not_be_the_players_own(ran, tmp_path):
    source = next(ran.rglob("run.json")).parent
    changes = {
        "a": {"warnings": ["No tool.\x1b"]},
        "b": {"warnings": ["No tool.\x1b"]},
        "c": {"status": "infrastructure_failure", "reason": "HTTP 503."},
    }
    for name, change in changes.items():
        shutil.copytree(source, tmp_path / name)
        RunRecord.read(source).model_copy(update=change).write(tmp_path / name)
    a, b, c = (tmp_path / name for name in changes)
    assert cli("grade", a).output.startswith("No tool.\\x1b\n")
    assert cli("grade", a / "actions.jsonl").stderr == "No tool.\\x1b\n"
    graded = cli("grade", tmp_path, "--json")
    assert len(json.loads(graded.stdout)["grades"]) == 3
    assert graded.stderr.splitlines() == [
        f"{a}, {b}: No tool.\\x1b",
        f"{c}: The run did not finish, so what was left is graded as unattended: HTTP 503.",
    ]
    (a / "run.json").write_text("{")
    graded = cli("grade", a)
    assert (graded.exit_code, graded.stderr) == (0, "")


@needs_dev_full
def test_serve_makes_the_notes_folder_shows_no_limit_and_survives_a_full_disk(short, tmp_path):
    options = "--notes", tmp_path / "agent/notes", "--no-time-limit"
    with socket_path() as path, serving(tmp_path / "out", path, *options, scenario=short):
        (tmp_path / "agent/notes/plan").write_text("mine")
        status = subprocess.check_output([BIN / "ward", "status"], env={"WARD_SOCKET": path})
        assert b"no limit on real time" in status and b"minutes of real time" not in status
        assert call(path, request("wait"))["reply"]["budgets"]["untimed"] is True
        for words in ["ward", "wake", "set", "+30m"], ["diag", "status"]:
            ended = onto_a_full_disk(*words, WARD_SOCKET=str(path))
            assert ended.returncode == 3
            assert ended.stderr == (
                "Error: The command was carried out, but its reply cannot be written: "
                "No space left on device.\n"
            )
    episode = Episode.from_log(tmp_path / "out/actions.jsonl")
    assert episode.notes == {"plan": "mine"} and episode.session.outcomes["write"] == 1
    assert "10 minutes of real time" in episode.run("ward status").stdout


@pytest.mark.parametrize("failing", ["open", "fsync", "replace"])
def test_a_failed_write_names_the_users_file_and_leaves_the_old_one(tmp_path, monkeypatch, failing):
    def full(first, *_, **__):
        named = [str(first)] if isinstance(first, Path) else []
        raise OSError(errno.ENOSPC, "No space left on device", *named)

    record = RunRecord(agent="idle", harness="idle", scenario="short", status="finished")
    write_whole(tmp_path / "run.json", b"old")
    with monkeypatch.context() as patch:
        patch.setattr(os if failing == "fsync" else Path, failing, full)
        with pytest.raises(OSError, match="No space") as raised:
            record.write(tmp_path)
    assert raised.value.filename == str(tmp_path / "run.json") and ".tmp" not in str(raised.value)
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"old"]


@pytest.mark.parametrize(
    "words",
    [
        "grade {run} --out {out}",
        "report {run} --out {out}",
        "export sft {run} --min-score 0 --out {out}",
        "export harbor {short} --out {out}",
        "manual {short} --out {out}",
        "study {run} --out {out}",
    ],
)
def test_a_write_that_fails_half_way_names_the_users_path_and_leaves_no_draft(
    words, ran, tmp_path, monkeypatch
):
    """A limit on the size of files stands in for a disk that fills up."""
    monkeypatch.setattr(sys, "dont_write_bytecode", True)  # Or an import may leave half a file.
    limits, out = resource.getrlimit(resource.RLIMIT_FSIZE), tmp_path / "out"
    resource.setrlimit(resource.RLIMIT_FSIZE, (10_000, limits[1]))
    try:
        ended = cli(*words.format(run=ran / "out", short=ran / "short.yaml", out=out).split())
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert ended.exit_code == 1
    assert re.fullmatch(rf"Error: {out}(/\w[\w.-]*)?: File too large\n", ended.stderr)
    assert not [*tmp_path.rglob(".*")]
