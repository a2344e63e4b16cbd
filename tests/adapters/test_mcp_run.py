"""What `wardbench mcp` does with its folder and its options. None of this needs the SDK."""

import json
import sys
from contextlib import contextmanager

import pytest
from click.testing import CliRunner

from ward_bench import Episode
from ward_bench.adapters.mcp_run import NOTES_FILE, ServedRun, card
from ward_bench.cli import main
from ward_bench.rewards import Stretch
from ward_bench.runs.folder import FolderError, grade_path, open_run
from ward_bench.runs.run_record import RunRecord
from ward_bench.study.episodes import read_episode
from ward_sim.server.store import Store, StoreError


@pytest.fixture
def start(tmp_path):
    """Leaving the block without `client_left` is what a kill does."""

    @contextmanager
    def start(mode="single", stretch=None, max_output_chars=None):
        episode = Episode("ward-24h", mode)
        if stretch:
            Stretch.begin(episode, *stretch, handover=True)
        who = {"agent": "mcp", "harness": "mcp", "harness_card": card(mode, None)}
        record = RunRecord(scenario="ward-24h", status="interrupted", **who)
        with open_run(tmp_path, episode, record) as run:
            yield ServedRun(run, max_output_chars)

    return start


def write(served, text):
    return served.call("write_file", {"path": "notes/a.md", "text": text})


def test_a_client_that_cuts_results_gets_the_manual_in_parts(start):
    with start(max_output_chars=9000) as served:
        manual = served.episode.documents["manual.md"]
        second = served.call("read_file", {"path": "manual.md", "offset": 9000}).text
    assert second.startswith(manual[9000:18000] + "\n[Cut: ")
    assert second.endswith("offset 18000.]")


def test_a_kill_loses_no_note_from_the_middle_of_any_wake(start):
    with start() as served:
        write(served, "first")
    with start() as served:
        assert dict(served.episode.notes) == {"a.md": "first"}
        served.call("ward_wait", {})
    with start() as served:
        assert (served.episode.wake, dict(served.episode.notes)) == (2, {"a.md": "first"})
        served.call("delete_file", {"path": "notes/a.md"})
    with start() as served:
        assert not served.episode.notes


def test_leaving_ends_one_wake_only_in_fresh_mode_and_after_a_call(start):
    with start("fresh") as served:
        served.client_left()
        assert served.episode.wake == 1
    with start("fresh") as served:
        write(served, "kept")
        served.client_left()
    with start("fresh") as served:
        assert (served.episode.wake, dict(served.episode.notes)) == (2, {"a.md": "kept"})
        served.call("end_wake", None)
        assert write(served, "too late").failed
        assert served.call("end_wake", None).failed
        served.client_left()
        assert (served.episode.wake, dict(served.episode.notes)) == (3, {"a.md": "kept"})


def test_leaving_in_single_mode_changes_nothing(start):
    with start() as served:
        served.call("ward_status", {})
        served.client_left()
        assert served.episode.wake == 1


def test_a_stretch_keeps_its_handover_through_a_restart_and_is_graded(start, tmp_path):
    with start(stretch=(2, 1)) as served:
        handover = dict(served.episode.notes)
    with start(stretch=(2, 1)) as served:
        assert handover and dict(served.episode.notes) == handover
        while not served.grade:
            assert not served.call("ward_wait", {}).failed
        assert write(served, "too late").failed
        assert served.call("ward_wait", {}).failed

    assert json.loads((tmp_path / "grade.json").read_text()) == grade_path(tmp_path).to_json()
    assert read_episode(tmp_path).reason is None
    assert not (tmp_path / NOTES_FILE).exists()


def test_a_note_that_reads_like_an_error_is_not_one(start):
    with start() as served:
        write(served, "Error: I forgot O3.\n[exit code 1]")
        assert not served.call("read_file", {"path": "notes/a.md"}).failed
        assert served.call("read_file", {"path": "notes/b.md"}).failed


def test_a_call_that_cannot_be_saved_stops_the_run_where_it_can_resume(start, tmp_path):
    def full(_):
        raise StoreError("the disk is full")

    with start() as served:
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(Store, "commit", full)
            assert served.call("ward_wait", {}).failed
        assert served.call("ward_status", {}).failed
        with pytest.raises(StoreError, match="full"):
            served.client_left()
    assert RunRecord.read(tmp_path).status == "infrastructure_failure"
    with start() as served:
        assert served.episode.wake == 1


def test_damaged_notes_are_named_and_kept(start, tmp_path):
    (tmp_path / NOTES_FILE).write_text("{")
    with pytest.raises(FolderError, match=f"{NOTES_FILE} is damaged"), start():
        pass
    assert (tmp_path / NOTES_FILE).read_text() == "{"


@pytest.mark.parametrize(
    ("args", "message"),
    [
        ("", "either SCENARIO or --seed"),
        ("ward-24h --seed 1", "either SCENARIO or --seed"),
        ("--suite drills", "go with --seed"),
        ("--suite drills --seed 1 --hours 24", "not for a suite"),
        ("--seed 1 --hours 5", "12"),
        ("--suite portal --seed 0", "needs a browser"),
        ("ward-25h", "ward-24h"),
        ("ward-24h --stretch 30:1", "--stretch"),
        ("ward-24h", "pip install '.[mcp]'"),
    ],
)
def test_a_bad_start_is_explained_on_stderr_and_makes_no_folder(
    args, message, tmp_path, monkeypatch
):
    monkeypatch.setitem(sys.modules, "mcp", None)
    result = CliRunner().invoke(main, ["mcp", *args.split(), "--out", str(tmp_path / "run")])

    assert result.exit_code and not result.stdout
    assert message in result.stderr
    assert not (tmp_path / "run").exists()
