"""The keys of every reply are those that docs/commands.md gives."""

import re
from collections import defaultdict
from pathlib import Path

from tests.commands.test_guide_and_help import COMMANDS, examples
from ward_bench import Episode, suites
from ward_bench.agents import play

PAGE = Path(__file__).parents[2] / "docs" / "commands.md"
BY_MEASURE_OR_POLICY = ("values", "units", "changes", "answer")
EVERYWHERE = {"now"}


def keys_in(value):
    if isinstance(value, list):
        return {key for part in value for key in keys_in(part)}
    if not isinstance(value, dict):
        return set()
    return {*value} | keys_in([v for k, v in value.items() if k not in BY_MEASURE_OR_POLICY])


def documented():
    page = PAGE.read_text()
    for name, keys in re.findall(r"^- A ([A-Z]+) has (.*)", page, re.MULTILINE):
        page = page.replace(f"({name}", f"({keys}")
    rows = [line.split(": ", 1) for line in page.splitlines() if line[:3] == "- `"]
    return {
        COMMANDS[name].kind: set(re.findall("`(.+?)`", keys))
        for names, keys in rows
        for name in re.findall("`(.+?)`", names)
    }


def test_every_command_is_listed_with_every_key_that_it_gives():
    played, guided = Episode("ward-72h"), Episode("ward-24h", "single")
    play(played, "reference")
    for argv in examples(guided.documents["tools.md"]):
        guided.run(argv)
    for line in ("ward chart P1", "ward inbox"):
        guided.run(line)
    task = Episode(PAGE.parent / "examples" / "question-task.yaml")
    for line in ("documents list", "documents read DOC1", "documents search mrs"):
        task.run(f"ward {line}")
    play(task, "reference")
    billed = Episode(suites.task("portal", 0))
    for argv in examples(billed.documents["tools.md"]):
        billed.run(argv)
    billed.run("ward orders show O1")
    given = defaultdict(set)
    for line in (line for e in (played, guided, task, billed) for line in e.session.lines):
        if line.get("outcome") in ("read", "write"):
            given[line["command"]["kind"]] |= keys_in(line["reply"])
    listed = documented()
    assert set(listed) == {*given, "wait"} == {command.kind for command in COMMANDS.values()}
    assert {kind: left for kind in given if (left := given[kind] - listed[kind] - EVERYWHERE)} == {}
