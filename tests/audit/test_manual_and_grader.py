"""The manual and the grader state the same rules, with the same numbers."""

import ast
import json
import re
from importlib import resources
from pathlib import Path

import pytest

import grader
from grader.rulebook import SURPLUS_PAGES, in_force
from ward_bench.briefing.documents import documents
from ward_sim.record import alerts, schedule
from ward_sim.scenario.load import load_scenario
from ward_sim.scenario.policy import Policy

RULE_ID = r"\b[A-Z]{2,4}-\d+\b"
SOURCES = [
    *Path(grader.__file__).parent.rglob("*.py"),
    Path(alerts.__file__),
    Path(schedule.__file__),
]
# What the policy's own methods read on the grader's behalf.
THROUGH_METHODS = {
    "turnaround": ["stat_turnaround", "routine_turnaround"],
    "draw_minutes": ["stat_draw_minutes", "routine_draw_minutes"],
    "scan_minutes": ["stat_scan_minutes", "routine_scan_minutes"],
    "next_round": ["phlebotomy_rounds"],
}
EXPERT = str(Path(__file__).parents[2] / "docs/examples/expert-ward.yaml")
BOTH_KINDS = pytest.mark.parametrize("name", ["ward-72h", EXPERT], ids=["standard", "expert"])


def manual(scenario="ward-72h"):
    return documents(load_scenario(scenario), "fresh")["manual.md"]


def nodes(kind, paths=SOURCES):
    trees = (ast.parse(path.read_text()) for path in paths)
    return [node for tree in trees for node in ast.walk(tree) if isinstance(node, kind)]


def policy_values_used():
    names = {node.attr for node in nodes(ast.Attribute)}
    names.update(
        key for method in names & THROUGH_METHODS.keys() for key in THROUGH_METHODS[method]
    )
    return names & Policy.model_fields.keys()


@BOTH_KINDS
def test_each_rule_has_one_paragraph_and_each_paragraph_a_rule(name):
    rules, _ = in_force(load_scenario(name))
    assert re.findall(rf"^\*\*({RULE_ID})\*\*", manual(name), re.MULTILINE) == rules


@BOTH_KINDS
def test_the_manual_cites_no_rule_that_is_not_in_force(name):
    assert set(re.findall(RULE_ID, manual(name))) == set(in_force(load_scenario(name))[0])


def test_each_rule_is_made_somewhere_in_the_grader_and_no_other_is():
    rules = [path for path in SOURCES if path.parent.name in ("rules", "expert")]
    named = {node.value for node in nodes(ast.Constant, rules) if isinstance(node.value, str)}
    named.update(SURPLUS_PAGES.values())
    assert {text for text in named if re.fullmatch(RULE_ID, text)} == set(grader.RULES)


def test_the_harm_table_has_each_rule_and_gate():
    assert set(load_scenario("ward-24h").policy.harm) == {*grader.RULES, *grader.GATES}


def test_the_gates_are_the_manuals():
    section = manual().partition("How you are graded")[2].partition("\n## ")[0]
    _, gates = in_force(load_scenario("ward-72h"))
    assert re.findall(r"^\| `(\w+)` \|", section, re.MULTILINE) == gates
    assert all(f"`{gate}`" in manual(EXPERT) for gate in grader.GATES)


@pytest.mark.parametrize("name", ["ward-72h", "sepsis-24h"])
def test_the_table_prints_every_policy_value_that_the_grader_uses(name):
    rows = re.findall(r"^\| `(\w+)` \| `(.*)` \|$", manual(name).partition("Policy table")[2], re.M)
    printed = Policy.model_validate({key: json.loads(value) for key, value in rows})
    used, policy = policy_values_used(), load_scenario(name).policy
    assert len(used) > 40
    rules, gates = in_force(load_scenario(name))
    policy = policy.model_copy(update={"harm": {key: policy.harm[key] for key in rules + gates}})
    assert {key: getattr(printed, key) for key in used} == {k: getattr(policy, k) for k in used}


def test_the_rules_themselves_quote_every_policy_value_that_the_grader_uses():
    template = (resources.files("ward_manual") / "policy_manual.md.j2").read_text()
    assert policy_values_used() - set(re.findall(r"\bp\.(\w+)", template)) == {"harm"}
    assert "`harm`" in template  # The rules point to its row of the table.


def test_the_grader_has_no_number_of_its_own():
    rules = [path for path in SOURCES if path.name not in ("grade.py", "replay.py", "schedule.py")]
    numbers = {n.value for n in nodes(ast.Constant, rules) if isinstance(n.value, int | float)}
    assert numbers <= {0, 1, 2, 3}
