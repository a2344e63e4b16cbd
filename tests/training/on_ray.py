"""A real Ray cluster of two nodes. `make test-ray` runs this where there is only loopback."""

import os
import socket
import tempfile
import threading
from pathlib import Path

import pytest

from tests.llm.scripted import Http, serving
from tests.training.support import ROOT, ended, eventually, files, player, started

PORT = 6379
ADDRESS = f"127.0.0.1:{PORT}"


def batch(*arguments):
    return ended(started(*arguments))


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
        # Makes Ray take the loopback address, and not probe a route out to learn its own.
        patch.setenv("RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER", "0")
        yield Path(folder)


@pytest.fixture(scope="module")
def cluster(home):
    """Each node has its own raylet, object store and workers."""
    from ray.cluster_utils import Cluster  # Ray reads its environment when it is imported.

    cluster = Cluster()
    try:
        with pytest.MonkeyPatch.context() as patch:
            patch.setenv("PYTHONPATH", str(ROOT))
            patch.setenv("NODE", "head")
            cluster.add_node(gcs_server_port=PORT, include_dashboard=False)
            patch.setenv("NODE", "second")
            cluster.add_node()
        yield cluster
    finally:
        cluster.shutdown()


@pytest.mark.parametrize("address", ["127.0.0.1:9", "local", "127.0.0.1:port"])
def test_a_wrong_address_is_refused_at_once(address, tmp_path):
    process = started("ward-24h", "--ray", address, "--out", tmp_path / "out")
    assert "There is no Ray cluster" in process.communicate(timeout=120)[1]
    assert process.returncode == 1 and not (tmp_path / "out").exists()


def test_the_cluster_writes_the_same_bytes_as_local_processes(cluster, short, tmp_path):
    what = [short, "--seeds=0-2", "--hours=24", "--agent=reference", "--agent=idle"]
    here = batch(*what, "--out", tmp_path / "here")
    there = batch(*what, "--out", tmp_path / "there", "--ray", ADDRESS)
    assert there["exit_code"] == 0 and there["episodes"] == here["episodes"]
    assert files(tmp_path / "there") == files(tmp_path / "here")
    assert batch(*what, "--seeds=0-3", "--out", tmp_path / "here", "--ray", ADDRESS)["played"] == 2


def test_a_lost_worker_is_survived_and_a_failed_episode_recorded(cluster, short, tmp_path):
    players = [player(name) for name in ("dies", "dies_once", "raises")]
    summary = batch(short, *players, "--out", tmp_path / "out", "--ray", ADDRESS)
    dies, dies_once, raises = summary["episodes"]
    assert dies["status"] == "failed" and "3 workers were lost" in dies["reason"]
    assert dies_once["status"] == "finished"
    assert raises["status"] == "failed" and raises["reason"].startswith("KeyError")


def test_an_episode_stopped_by_an_outage_resumes_where_it_was(cluster, short, tmp_path):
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


def test_episodes_that_wait_on_a_model_share_a_core(cluster, short, tmp_path):
    """Two nodes have a core each, and no episode is answered until six are waiting."""
    all_waiting, met = threading.Barrier(6, timeout=120), []

    def script(_):
        if not met:
            met.append(all_waiting.wait())
        return "Done."

    with serving() as server:
        grid, server.script = short.with_name("six.yaml"), script
        model = f"{{model: script, base_url: '{server.url}', retries: 0}}"
        grid.write_text(f"models: {model}\nscenarios: short.yaml\nrepeats: 6\n")
        summary = batch(grid, "--out", tmp_path / "out", "--ray", ADDRESS, "--workers=6")
    assert summary["exit_code"] == 0 and len(met) == 6


def test_both_nodes_play_and_the_loss_of_one_loses_no_episode(cluster, home, tmp_path):
    marks, what = home / "marks", ["--seeds=0-3", "--hours=24", player("waits")]
    process = started(*what, "--out", tmp_path / "there", "--ray", ADDRESS)
    try:
        eventually(lambda: all(any(marks.glob(f"waiting-{n}-*")) for n in ("head", "second")))
        cluster.remove_node(*cluster.worker_nodes, allow_graceful=False)
    finally:
        (marks / "go").touch()
        summary = ended(process)
    assert summary["exit_code"] == 0
    batch(*what, "--out", tmp_path / "here")
    assert files(tmp_path / "there") == files(tmp_path / "here")
