"""A reply in text has each fact that it has in JSON: change the fact, and the text changes."""

import re
from copy import deepcopy
from functools import reduce
from operator import getitem
from pathlib import Path

from diag_cli import views as diag_views
from tests.commands.test_documented_keys import documented
from tests.commands.test_guide_and_help import examples
from tests.compat.stored import LOGS, golden, lines_of
from ward_bench import Episode, suites
from ward_bench.agents import play
from ward_cli import views

EXAMPLES = Path(__file__).parents[2] / "docs" / "examples"
LAST_COMMANDS = (
    "ward inbox",
    "ward chart P1 P2",
    "ward documents search the",
    "ward billing record --patient P1 --order O1 --code submitted --reference R1 --text Sent",
    "ward billing list",
    "ward orders list --all",
)


def render(kind, reply):
    return (diag_views if kind.startswith("diag") else views).render(kind, reply)


def facts(value, path=()):
    if not isinstance(value, dict | list):
        yield path, value
        return
    for key, each in value.items() if isinstance(value, dict) else enumerate(value):
        yield from facts(each, (*path, key))


def another(value):
    if isinstance(value, bool):
        return not value
    if not isinstance(value, str):
        return value + 1
    if re.fullmatch(r"[\d-]+T[\d:]+", value):
        return f"1999{value[4:]}"
    return f"{value} other"


def replies():
    played = [Episode(path) for path in sorted(EXAMPLES.glob("*.yaml"))]
    played.append(Episode(suites.task("portal", 1)))  # Medical records has a document to file.
    for episode in played:
        play(episode, "reference")
    guided = [Episode("ward-24h"), Episode(suites.task("portal", 0))]
    for episode in guided:
        for argv in examples(episode.documents["tools.md"]):
            episode.run(argv)
    for episode in *played, *guided:
        for line in LAST_COMMANDS:
            episode.run(line)
    lines = [line for episode in (*played, *guided) for line in episode.session.lines]
    lines += [line for name in LOGS for line in lines_of(golden(name))]
    # The payer's commands have no `argv`: they are web pages.
    done = (line for line in lines if line.get("outcome") in ("read", "write") and line["argv"])
    return [(line["command"]["kind"], line["reply"]) for line in done]


def is_told_otherwise(kind, reply, path):
    """Whether the text has this fact by way of another."""
    value, key = reduce(getitem, path, reply), path[-1]
    if kind == "inbox":
        return str(value) in reply["messages"][path[1]]["text"]
    if "history" in path:
        order = reply["orders"][path[1]]
        return order["history"] == [{"at": order["written"], "status": order["status"]}]
    if key == "surname":
        return reduce(getitem, path[:-1], reply)["name"].endswith(value)
    if key == "status" and kind in ("diag_request", "diag_book"):
        return value.capitalize() in render(kind, reply)
    return (kind, key) == ("handoff_template", "now")  # Its text is only the JSON to fill in.


def test_no_fact_is_left_out_of_the_text():
    tried, hidden, keys = set(), [], set()
    for kind, reply in replies():
        for path, value in facts(reply):
            names = tuple(key for key in path if isinstance(key, str))
            row = reduce(getitem, path[:2], reply) if len(path) > 2 else None
            case = kind, names, value is False, isinstance(row, dict) and row.get("kind")
            if value is None or case in tried:
                continue
            tried.add(case)
            keys.update(names)
            changed = deepcopy(reply)
            reduce(getitem, path[:-1], changed)[path[-1]] = another(value)
            same = render(kind, changed) == render(kind, reply)
            if same and not is_told_otherwise(kind, reply, path):
                hidden.append((kind, path, value))
    assert hidden == []
    assert set(documented()) - {case[0] for case in tried} == {"wait"}  # It replies as `status`.
    assert {key for each in documented().values() for key in each if key[0] != "-"} - keys == set()


def test_only_todays_times_lose_their_date_and_the_reply_says_so():
    episode = Episode("ward-24h")
    chart = episode.run("ward chart P3").stdout
    assert chart.startswith("now 2027-03-01T07:00; a bare time is today\n")
    assert re.search(r"^2027-02-28T22:00 .*\n06:00 ", chart, re.MULTILINE)
