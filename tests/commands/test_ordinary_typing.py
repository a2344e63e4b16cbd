"""What people and models type without thinking is understood."""

import json
import re

import pytest

from tests.commands.coordinator import GIVE, LAB, SCAN, TASK, VITALS, Coordinator
from ward_bench import Episode
from ward_bench.tools import Tools
from ward_sim.scenario.values import Amount

AMOUNTS = [
    ("paracetamol", "1 gram", 1000),
    ("paracetamol", "0.5 Grams", 500),
    ("ceftriaxone", "2 grammes", 2),
    ("paracetamol", "1,000 mg", 1000),
    ("ceftriaxone", "1,250.5 milligrams", 1.2505),
    ("metoprolol", "500 micrograms", 0.5),
    ("metoprolol", "25 mg.", 25),
    ("heparin", "5,000 international units", 5000),
    ("insulin-lispro", "4 IU", 4),
    ("insulin-lispro", "1 unit", 1),
    ("saline", "500 millilitres", 500),
    ("saline", "1 liter", 1000),
    ("potassium-chloride", "20 mEq", 20),
    ("potassium-chloride", "20 milliequivalents", 20),
    ("potassium-chloride", "20 millimoles", 20),
]


@pytest.mark.parametrize(("drug", "typed", "meant"), AMOUNTS)
def test_an_amount_is_read_alike_through_every_door(drug, typed, meant):
    agent = Coordinator()
    task = {**TASK, "order": "O2", "action": "give", "drug": drug, "amount": typed, "route": "iv"}
    line = f"{GIVE} --drug {drug} --amount {{}} --route iv --due 10:00"
    agent.ask(line.format(f"'{typed}'"))
    agent.ask(line.format(typed))
    agent.ask("ward task batch", json.dumps([task]))
    Tools(agent.episode).call("ward_task_create", task)
    agent.episode.run_in_portal({"kind": "task_create", **task})
    assert [task["amount"] for task in agent.ask("ward task list")["tasks"]] == [meant] * 5
    assert Episode.from_log(agent.episode.log()).trace_hash == agent.episode.trace_hash


@pytest.mark.parametrize("typed", ["2,5 mg", "0,125 mg", "1,00 mg", "1,0000", "1000,000 mg"])
def test_a_comma_that_may_be_a_decimal_point_is_refused_by_name(typed):
    with pytest.raises(ValueError, match="comma"):
        Amount.parse(typed)


def test_a_scenarios_own_unit_matches_itself_and_no_other():
    assert Amount.parse("2 puffs").to("puffs") == Amount.parse("2 grams").to("gram") == 2
    with pytest.raises(ValueError, match="measured in units, not millilitres"):
        Amount.parse("2 millilitres").to("units")


def busy():
    agent = Coordinator()
    for line in (f"{VITALS} --due 09:00", f"{LAB} --priority routine", SCAN, "ward wake set 09:00"):
        agent.ask(line)
    return agent


@pytest.mark.parametrize(
    ("typed", "usual"),
    [
        ("ward chart --patient P2", "ward chart P2"),
        ("ward chart --since -1h --patient=P2", "ward chart P2 --since -1h"),
        ("ward chart P1,P2", "ward chart P1 P2"),
        ("ward chart --patient P1 --patient P2", "ward chart P1 P2"),
        ("ward chart --patient P1 P2", "ward chart P1 P2"),
        ("ward orders show --order O2", "ward orders show O2"),
        ("ward orders list P2", "ward orders list --patient P2"),
        ("ward orders list --patient P1 P2", "ward orders list"),
        ("ward orders list --patient P1 --patient P2", "ward orders list"),
        ("ward orders acknowledge --order O1 --order O2", "ward orders acknowledge O1 O2"),
        ("ward task list P1,P2", "ward task list"),
        ("ward task cancel --task T1", "ward task cancel T1"),
        ("ward inbox P1 --since 07:00", "ward inbox --patient P1 --since 07:00"),
        ("ward documents list P1 P2", "ward documents list"),
        ("ward rapid-response P1", "ward rapid-response --patient P1"),
        (
            "ward page --patient P1 --reason news2 --physician D1",
            "ward page D1 --patient P1 --reason news2",
        ),
        (
            "ward message --nurse N1 --patient P1 --reason clarify",
            "ward message N1 --patient P1 --reason clarify",
        ),
        ("ward wake set --time 10:00", "ward wake set 10:00"),
        ("ward wake cancel --wake-up W1", "ward wake cancel W1"),
        ("diag results P1", "diag results --patient P1"),
        ("diag slots --test mri", "diag slots mri"),
        ("diag status R1 R2", "diag status"),
        ("diag cancel --request R2", "diag cancel R2"),
    ],
)
def test_another_way_to_type_it_does_the_same(typed, usual):
    one, other = busy(), busy()
    assert one.ask(typed) == other.ask(usual)
    assert one.episode.trace_hash == other.episode.trace_hash


@pytest.mark.parametrize(
    ("command", "ids", "key", "part"),
    [("ward chart", "P2 P1", "charts", None), ("ward orders show", "O5 O1", "orders", "order")],
)
def test_several_ids_give_each_ones_reply(command, ids, key, part):
    agent = busy()
    alone = [agent.ask(f"{command} {name}") for name in ids.split()]
    now = [reply.pop("now") for reply in alone][-1]
    assert agent.ask(f"{command} {ids}") == {"now": now, key: [r.get(part, r) for r in alone]}
    text = agent.text(f"{command} {ids}")
    assert all(agent.text(f"{command} {n}").partition("\n")[2].strip() in text for n in ids.split())


@pytest.mark.parametrize("patients", ["P2 P1", "P2, P1", ["P2", "P1"]])
def test_a_tool_takes_several_ids_as_text_or_as_a_list(patients):
    agent = busy()
    for tool, line in ("ward_chart", "ward chart"), ("ward_task_list", "ward task list"):
        result = Tools(agent.episode).call(tool, {"patient": patients, "json": True})
        assert json.loads(result) == agent.ask(f"{line} P2 P1")


def test_several_requests_are_chased_or_cancelled_all_or_none():
    agent = busy()
    assert agent.ask("diag chase R1 R2")["chased"] == ["R1", "R2"]
    assert "R1, R2" in agent.text("diag chase R1 R2")
    assert "no request 'R8' or 'R9'" in agent.run("diag cancel R1 R8 R9").stderr
    assert agent.ask("diag cancel R1 R2")["cancelled"] == ["R1", "R2"]


def test_acknowledging_all_shows_each_order_that_it_acknowledged():
    agent = Coordinator()
    agent.ask("ward orders acknowledge O2")
    reply = agent.ask("ward orders acknowledge --all")
    assert reply["acknowledged"] == ["O1", "O3", "O4", "O5"]
    assert reply["orders"] == agent.ask("ward orders show O1 O3 O4 O5")["orders"]
    assert all(order["acknowledged"] for order in agent.ask("ward orders list")["orders"])
    listed = agent.text("ward orders list").partition("\n")[2]
    shown = Coordinator().text("ward orders acknowledge --all")
    assert re.findall(r"(?m)^  .*", shown) == re.findall(r"(?m)^  .*", listed) != []
    assert "Nothing to acknowledge" in agent.text("ward orders acknowledge --all")
    assert "Name the orders, or give --all" in agent.run("ward orders acknowledge").stderr


@pytest.mark.parametrize("ward", ["ward-24h", "expert-24h"])
def test_acknowledging_all_at_each_wake_meets_the_rule_and_shows_no_more_than_the_list(ward):
    episode = Episode(ward)
    tools = Tools(episode)
    while not episode.done:
        listed = json.loads(tools.call("ward_orders_list", {"json": True}))["orders"]
        new = [{**order, "acknowledged": True} for order in listed if not order["acknowledged"]]
        reply = tools.call("ward_orders_acknowledge", {"all": True, "json": True})
        assert json.loads(reply)["orders"] == new
        episode.advance()
    owed = [o for o in episode.grade().obligations if o["rule"] == "ORD-1" and o["evidence"]]
    assert len(owed) > 20 and all(o["met"] for o in owed)
    assert Episode.from_log(episode.log()).trace_hash == episode.trace_hash


def test_a_batch_names_every_bad_item_whether_in_its_shape_or_its_ids():
    agent = Coordinator()
    faults = [{"nurse": "N9"}, {}, {"when": 1}, {"nurse": "N9"}, *({"due": n} for n in "abcdef")]
    reply = agent.run("ward task batch", json.dumps([{**TASK, **fault} for fault in faults] + [3]))
    for said in (
        "tasks, items 1, 4: There is no nurse 'N9'",
        "tasks, item 3, when: there is no such field",
        *(f"tasks, item {n}: '{due}' is not a time" for n, due in enumerate("abcdef", 5)),
        "tasks, item 11: write an object",
    ):
        assert said in reply.stderr
    assert "item 2" not in reply.stderr and reply.stderr.endswith(" No task was created.\n")
    assert json.loads(agent.episode.session.lines[-1]["command"]["tasks"])[2] == {**TASK, "when": 1}
    assert agent.ask("ward task list")["tasks"] == []


def test_wake_set_names_every_bad_time():
    agent = Coordinator()
    error = agent.run("ward wake set 99:00 +1h noon +0m").stderr
    for said in "'99:00' is not a time", "'noon' is not a time", "later than now":
        assert said in error
    assert agent.ask("ward wake list")["wake_ups"] == []


def test_a_handoff_names_every_bad_entry():
    entries = [{"patient": "P9"}, {"patient": "P1", "last_news2": "high"}]
    error = Coordinator().run("ward handoff submit", json.dumps(entries)).stderr
    assert "item 1: There is no patient 'P9'" in error and "item 2, last_news2" in error
