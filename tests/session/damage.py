"""Damages logs at random, and checks that all that reads a log copes.

`python -m tests.session.damage 3000` tries that many, over every suite and a generated ward.
"""

import json
import random
import signal
import sys
import tempfile
import traceback
from collections import Counter
from pathlib import Path

import grader
from tests.session.support import parsed, request, wake_up
from tests.training.support import SHORT
from ward_bench import Episode, suites
from ward_bench.adapters.sft.export import export
from ward_bench.agents import play
from ward_bench.report.attempt import Attempt
from ward_bench.report.page import page_of
from ward_bench.runs.folder import write_grade
from ward_bench.runs.run_record import RunRecord
from ward_bench.study.episodes import read_episode
from ward_sim.scenario.load import load_scenario

# A store holds no end line, and so no digest of the header. Before the first write, nothing at all
# shows that its header was changed.
KINDS = (
    *("header", "stored header", "header alone"),
    *("read", "write", "refused", "usage", "advance", "end", "bytes"),
)
ODD = (None, True, 0, -1, 1.5, 10**18, 1e308, "", "x", "\0", "<b>\n", [], [[]], ["x"], {}, {"x": 1})
SECONDS = 120


def short_scenario():
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "short.yaml").write_text(SHORT)
        return load_scenario(Path(folder, "short.yaml"))


def log_of(scenario):
    """The reference's log, with a refusal and a usage error as well."""
    episode = Episode(scenario)
    episode.session.execute(wake_up(at="-30m"))
    episode.session.execute({**request("nonsense"), "command": None, "usage": "No such command."})
    play(episode, "reference")
    return episode.log()


def _places(value):
    """Each list or object within `value`, with each of its keys."""
    keys = range(len(value)) if isinstance(value, list) else value
    for key in keys if isinstance(value, list | dict) else ():
        yield value, key
        yield from _places(value[key])


def _part(line, rng):
    """A random descent, or most damage would fall on the header's long lists of drugs and tests."""
    while rng.random() < 0.75 and (inner := [v for v in _values(line) if _values(v)]):
        line = rng.choice(inner)
    return line


def _values(value):
    return [*value.values()] if isinstance(value, dict) else value if type(value) is list else []


def _change(line, rng):
    holder, key = rng.choice([*_places(_part(line, rng))])
    old, roll = holder[key], rng.random()
    if roll < 0.15:
        del holder[key]
    elif roll < 0.4 and isinstance(old, str) and old:
        at = rng.randrange(len(old))
        holder[key] = rng.choice([old + "r", old[:at] + rng.choice(["", "0", "9"]) + old[at + 1 :]])
    elif roll < 0.4 and isinstance(old, int | float):
        holder[key] = rng.choice([0, -old, old + 1, old * 10, float(old)])
    elif roll < 0.6:
        other, other_key = rng.choice([*_places(line)])
        holder[key] = json.loads(json.dumps(other[other_key]))
    else:
        holder[key] = rng.choice(ODD)
    return f"{key}: {old!r:.60}"


def damaged(log, kind, rng):
    """The log with one fault, and what was changed."""
    if kind == "bytes":
        at, new = rng.randrange(len(log)), rng.choice([b"", b"\n", b'"', b"\xff", b"\0" * 64])
        return log[:at] + new + log[at + rng.choice([1, 64, len(log)]) :], f"byte {at}"
    stored, lines = log.splitlines(), parsed(log)
    fitting = [n for n, line in enumerate(lines) if kind in (line["type"], line.get("outcome"))]
    n = 0 if "header" in kind else rng.choice(fitting)
    what = _change(lines[n], rng)
    stored[n] = json.dumps(lines[n], separators=(",", ":"), ensure_ascii=False).encode()
    kept = {"stored header": stored[:-1], "header alone": stored[:1]}.get(kind, stored)
    return b"\n".join([*kept, b""]), f"line {n + 1}, {what}"


def check(log, kind, rng, sound, folder):
    """Returns whether the damaged log is still valid, as when only a reply was changed."""
    bad, what = damaged(log, kind, rng)
    from_store = kind in ("stored header", "header alone")
    try:
        grade = grader.grade_log(bad, cut_ok=from_store)
        assert grade.valid or (grade.reason.startswith("line ") and grade.reward is None)
        if grade.valid and kind == "header":
            assert bad == log
        elif grade.valid and kind != "header alone":
            assert grade.trace_hash == sound.trace_hash
        attempt = Attempt.from_log("damaged", bad, cut_ok=from_store)
        assert (attempt.grade.valid, attempt.grade.reason) == (grade.valid, grade.reason)
        page_of(attempt, attempt.by_the_reference())
        (folder / "actions.jsonl").write_bytes(bad)
        read_episode(folder)
        export([folder], folder / "chats.jsonl", 0)
    except Exception as error:
        error.add_note(f"The damage, to {sound.scenario}: {kind}, {what}")
        raise
    return grade.valid


def sound_folder(folder, log):
    """A run of the reference. Its grade is as 0.1.0 wrote it, so a study grades the log again."""
    grade = grader.grade_log(log)
    folder.mkdir()
    (folder / "actions.jsonl").write_bytes(log)
    write_grade(folder / "grade.json", {**grade.to_json(), "care": None, "harm": None})
    about = {"agent": "reference", "harness": "reference", "scenario": grade.scenario}
    RunRecord(**about, status="finished").write(folder)
    return grade


def _too_slow(*_):
    raise SystemExit(f"No answer in {SECONDS} seconds.")


def sweep(tries):
    whole = load_scenario("expert-24h")
    budget = whole.budget.model_copy(update={"wakes": 4})
    expert = whole.model_copy(update={"hours": 12, "budget": budget, "expect": ()})
    scenarios = [short_scenario(), expert, *(suites.task(name, 1) for name in suites.names())]
    logs, counts = [log_of(scenario) for scenario in scenarios], Counter()
    signal.signal(signal.SIGALRM, _too_slow)
    with tempfile.TemporaryDirectory() as top:
        folders = [Path(top, str(n)) for n in range(len(logs))]
        grades = [*map(sound_folder, folders, logs)]
        for seed in range(tries):
            rng, kind = random.Random(seed), KINDS[seed % len(KINDS)]
            n = rng.randrange(len(logs))
            signal.alarm(SECONDS)
            try:
                valid = check(logs[n], kind, rng, grades[n], folders[n])
                counts["still valid" if valid else "invalid"] += 1
            except (Exception, SystemExit):
                counts["faults"] += 1
                print(f"Seed {seed}: {traceback.format_exc(-3)}", flush=True)
    print(f"{tries} damaged logs: {dict(counts)}")
    return counts["faults"]


if __name__ == "__main__":
    sys.exit(bool(sweep(int(sys.argv[1]))))
