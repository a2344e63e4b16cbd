"""A damaged log gets an invalid grade, and costs no other log anything."""

import json
import random
import shutil
import sqlite3
from contextlib import closing

import pytest

from tests.session import damage
from tests.session.support import opened, reference_log
from tests.session.test_mishaps import cli
from ward_sim.log.lines import LogError


@pytest.fixture(scope="module")
def sound(tmp_path_factory):
    folder, log = tmp_path_factory.mktemp("runs") / "sound", damage.log_of(damage.short_scenario())
    return folder, log, damage.sound_folder(folder, log)


def misspelt(log):
    assert b'"frequency":"q4h"' in log
    return log.replace(b'"frequency":"q4h"', b'"frequency":"q4hr"', 1)


def test_a_misspelt_frequency_is_invalid_and_the_other_logs_go_on(sound, tmp_path):
    folder, log, grade = sound
    runs = tmp_path / "runs"
    for name in "abc":
        shutil.copytree(folder, runs / name)
    (runs / "b/actions.jsonl").write_bytes(misspelt(log))
    # An editor's byte order mark and blank lines are no damage.
    (runs / "c/actions.jsonl").write_bytes(b"\xef\xbb\xbf\n" + log.replace(b"\n", b"\r\n\n"))

    graded = cli("grade", runs, "--json")
    grades = json.loads(graded.stdout)["grades"]
    assert graded.exit_code == 1
    assert [each["reward"] for each in grades] == [grade.reward, None, grade.reward]
    assert "the header" in grades[1]["reason"] and "was edited" in grades[1]["reason"]

    reported = cli("report", runs / "b")
    assert reported.exit_code == 0 and (runs / "b/report.html").exists()
    assert f"The log is invalid: {grades[1]['reason']}" in reported.stdout

    assert cli("study", runs, "--out", tmp_path / "study").exit_code == 0
    options = "--out", tmp_path / "chats", "--min-score=0", "--json"
    exported = json.loads(cli("export", "sft", runs, *options).stdout)
    assert exported["runs"] == 2
    assert [each["run"] for each in exported["left_out"]] == [str(runs / "b")]


@pytest.mark.parametrize(
    "change",
    [misspelt, lambda header: header.replace(b'"MED-1":4.0,', b"", 1)],
    ids=["no ward can be built", "its ward cannot be graded"],
)
def test_a_header_that_no_digest_covers_is_still_only_invalid(change, tmp_path):
    header = reference_log().partition(b"\n")[0]
    assert change(header) != header
    with opened(tmp_path):
        pass
    with closing(sqlite3.connect(tmp_path / "ward.db")) as store, store:
        store.execute("UPDATE log SET line = ?", [change(header).decode()])
    for command in "grade", "report":
        said = json.loads(cli(command, tmp_path, "--json").stdout)
        assert not said["valid"] and said["reason"].startswith("line 1: the header is damaged")


def test_a_store_with_such_a_header_is_not_resumed(tmp_path):
    with opened(tmp_path) as (store, _):
        header = misspelt(store.session.header)
    with closing(sqlite3.connect(tmp_path / "ward.db")) as store, store:
        # As from another release, since otherwise any changed scenario is refused.
        store.execute("PRAGMA user_version = 1")
        store.execute("UPDATE log SET line = ?", [header.decode()])
    with pytest.raises(LogError, match="header is damaged"), opened(tmp_path):
        pass


def test_export_leaves_out_a_valid_log_whose_command_lines_were_edited(sound, tmp_path):
    folder, log, _ = sound
    shutil.copytree(folder, tmp_path / "run")
    (tmp_path / "run/actions.jsonl").write_bytes(log.replace(b'"argv":["ward"', b'"argv":["wart"'))
    ended = cli("export", "sft", folder, tmp_path, "--out", tmp_path / "chats", "--min-score=0")
    assert ended.exit_code == 0 and "not as the reference wrote them" in ended.stderr


@pytest.mark.parametrize("kind", damage.KINDS)
def test_random_damage_crashes_nothing_that_reads_a_log(sound, kind, tmp_path):
    folder, log, grade = sound
    shutil.copytree(folder, tmp_path / "run")
    for seed in range(3):
        damage.check(log, kind, random.Random(f"{kind} {seed}"), grade, tmp_path / "run")
