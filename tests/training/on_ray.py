"""A real Ray cluster of two nodes. `make test-ray` runs this where there is only loopback."""

import os
import signal
import socket
import subprocess
import tempfile
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import pytest

from tests.llm.scripted import Http, serving
from tests.training.support import BIN, ROOT, ended, eventually, files, player, started

ADDRESS = "127.0.0.1:6379"


def batch(*arguments):
    return ended(started(*arguments))


@contextmanager
def node(name, home, *options):
    command = [BIN / "ray", "start", "--block", "--num-cpus=1", "--disable-usage-stats"]
    command += ["--object-store-memory=100000000", *options]
    environment = {**os.environ, "NODE": name, "PYTHONPATH": str(ROOT), "PYTHONUNBUFFERED": "1"}
    log = home / f"{name}.log"
    with log.open("w") as output:
        process = subprocess.Popen(
            command, cwd=home, env=environment, stdout=output, stderr=output, process_group=0
        )
    try:
        eventually(lambda: "Ray runtime started" in log.read_text() or process.poll() is not None)
        assert process.poll() is None, log.read_text()
        yield process
    finally:
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
        process.wait()


@pytest.fixture(scope="module", autouse=True)
def home():
    assert [name for _, name in socket.if_nameindex()] == ["lo"], "run this with `make test-ray`"
    # pytest's own folders can be too deep for Ray's sockets.
    with tempfile.TemporaryDirectory(dir="/tmp") as folder, pytest.MonkeyPatch.context() as patch:
        # Without this file, Ray asks cloud metadata servers where it is, even with statistics off.
        Path(folder, "ray_bootstrap_config.yaml").write_text("provider: {type: local}\n")
        Path(folder, "marks").mkdir()
        for name in list(os.environ):
            if name.upper().startswith(("OPENAI_", "RAY_")) or name.upper().endswith("_PROXY"):
                patch.delenv(name)
        patch.setenv("HOME", folder)
        patch.setenv("RAY_TMPDIR", folder)
        patch.setenv("MARKS", f"{folder}/marks")
        patch.setenv("RAY_USAGE_STATS_ENABLED", "0")
        # Makes Ray take the loopback address, and not look for a route out to learn its own.
        patch.setenv("RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER", "0")
        # The cluster's own token, which lands in that home folder.
        subprocess.run(
            [BIN / "ray", "get-auth-token", "--generate"], check=True, capture_output=True
        )
        yield Path(folder)


@pytest.fixture(scope="module")
def second_node(home):
    with ExitStack() as nodes:
        nodes.enter_context(node("head", home, "--head", "--include-dashboard=false"))
        yield nodes.enter_context(node("second", home, f"--address={ADDRESS}"))


@pytest.mark.parametrize("address", ["127.0.0.1:9", "local", "127.0.0.1:port"])
def test_a_wrong_address_is_refused_at_once(address, tmp_path):
    process = started("ward-24h", "--ray", address, "--out", tmp_path / "out")
    assert "There is no Ray cluster" in process.communicate(timeout=120)[1]
    assert process.returncode == 1 and not (tmp_path / "out").exists()


def test_the_cluster_writes_the_same_bytes_as_local_processes(second_node, short, tmp_path):
    what = [short, "--seeds=0-2", "--hours=24", "--agent=reference", "--agent=idle"]
    here = batch(*what, "--out", tmp_path / "here")
    there = batch(*what, "--out", tmp_path / "there", "--ray", ADDRESS)
    assert there["exit_code"] == 0 and there["episodes"] == here["episodes"]
    assert files(tmp_path / "there") == files(tmp_path / "here")
    assert batch(*what, "--seeds=0-3", "--out", tmp_path / "here", "--ray", ADDRESS)["played"] == 2


def test_a_lost_worker_is_survived_and_a_failed_episode_recorded(second_node, short, tmp_path):
    players = [player(name) for name in ("dies", "dies_once", "raises")]
    summary = batch(short, *players, "--out", tmp_path / "out", "--ray", ADDRESS)
    dies, dies_once, raises = summary["episodes"]
    assert dies["status"] == "failed" and "3 workers were lost" in dies["reason"]
    assert dies_once["status"] == "finished"
    assert raises["status"] == "failed" and raises["reason"].startswith("KeyError")


def test_an_episode_stopped_by_an_outage_resumes_where_it_was(second_node, short, tmp_path):
    with serving() as server:
        grid = short.with_name("grid.yaml")
        model = f"{{model: script, base_url: '{server.url}', retries: 0}}"
        grid.write_text(f"models: {model}\nscenarios: short.yaml\n")
        what = [grid, "--out", tmp_path / "out", "--ray", ADDRESS]
        server.script = lambda _: "Done." if len(server.requests) <= 2 else Http(503)
        assert batch(*what)["episodes"][0]["status"] == "infrastructure_failure"
        server.script, server.requests = lambda _: "Done.", []
        assert batch(*what)["exit_code"] == 0
        assert len(server.requests) == 2


def test_both_nodes_play_and_the_loss_of_one_loses_no_episode(second_node, home, tmp_path):
    marks, what = home / "marks", ["--seeds=0-3", "--hours=24", player("waits")]
    process = started(*what, "--out", tmp_path / "there", "--ray", ADDRESS)
    try:
        eventually(lambda: all(any(marks.glob(f"waiting-{n}-*")) for n in ("head", "second")))
        os.killpg(second_node.pid, signal.SIGKILL)
        for mark in marks.glob("waiting-second-*"):
            with suppress(ProcessLookupError):
                os.kill(int(mark.name.rpartition("-")[2]), signal.SIGKILL)
    finally:
        (marks / "go").touch()
        summary = ended(process)
    assert summary["exit_code"] == 0
    batch(*what, "--out", tmp_path / "here")
    assert files(tmp_path / "there") == files(tmp_path / "here")
