"""The portal suite in process: each trap is live, and each check gives its true reason."""

from collections import Counter
from functools import cache

import pytest

from ward_bench import Episode, suites
from ward_bench.agents import browser_of, play
from ward_bench.agents.meanings import meanings_of
from ward_bench.agents.reference import Player
from ward_bench.agents.reference.client import CommandFailed
from ward_bench.agents.reference.solvers.portal import Clerk
from ward_bench.audit.tasks import audit_tasks
from ward_bench.suites.parts import documents_of
from ward_sim.commands import KINDS
from ward_sim.scenario.faults import ScenarioError
from ward_sim.scenario.load import resolve

FIXED = suites.suite("portal").seeds


@cache
def task(seed):
    return suites.task("portal", seed)


def tasks_with(**labels):
    wanted = {key.replace("_", " "): value for key, value in labels.items()}
    found = [task(seed) for seed in FIXED if wanted.items() <= task(seed).labels.items()]
    assert found
    return found


def writes(scenario):
    play(episode := Episode(scenario), "reference")
    return [line["command"] for line in episode.session.lines if line.get("outcome") == "write"]


def graded(scenario, commands):
    episode = Episode(scenario)
    for command in commands:
        assert episode.run_in_portal(command)["outcome"] == "write"
    grade = episode.grade()
    return grade.outcome, grade.process, [e["reason"] for e in grade.obligations if not e["met"]]


def test_the_audit_passes_and_the_three_kinds_are_even():
    found = audit_tasks("portal", map(task, FIXED))
    assert [scores.problems for scores in found.players] == [[]] * 5
    assert list(Counter(task(seed).labels["kind"] for seed in FIXED).values()) == [16] * 3


def test_every_task_has_the_same_three_files():
    assert len({tuple(Episode(task(seed)).documents.values()) for seed in range(6)}) == 1


def test_the_reference_is_not_told_the_ending():
    scenario = task(0)
    told = str(meanings_of(scenario))
    assert scenario.payer.right.member not in told
    assert scenario.payer.right.submission.service not in told
    assert not hasattr(Episode(scenario).session.ward.hospital.insurer, "right")


@pytest.mark.parametrize(
    ("case", "misread"),
    [
        ("lapsed cover", {"grace_days": 3000}),
        ("grace period", {"grace_days": 0}),
        ("existing authorisation", {"authorisation_days": 0}),
        ("expired authorisation", {"authorisation_days": 3000}),
        ("passed deadline", {"short_notice": "expedited"}),
        ("short notice", {"notice_days": 0}),
        ("too late to appeal", {"appeal_days": 3000}),
        ("too late to correct", {"correction_days": 3000}),
        ("small balance", {"smallest_appeal": 0}),
    ],
)
def test_the_policy_settles_each_trap(case, misread):
    class Misreads(Clerk):
        def payer(self, kind, **fields):
            reply = super().payer(kind, **fields)
            return {"plan": reply["plan"] | misread} if kind == "policy" else reply

    for scenario in tasks_with(case=case):
        episode = Episode(scenario)
        Misreads(documents_of(episode), browser_of(episode)).work()
        assert episode.grade().outcome == 0


@pytest.fixture(scope="module")
def plain():
    """A request with three steps: an eligibility check, the submission and the note."""
    scenario = tasks_with(kind="prior authorisation", case="plain", missing_document="none")[0]
    return scenario, *writes(scenario)


def test_each_wrong_field_is_named(plain):
    scenario, check, sent, note = plain
    for field, wrong in ("diagnosis", "Z99.9"), ("urgency", "expedited"), ("date", "2020-01-01"):
        assert graded(scenario, [check, sent | {field: wrong}, note]) == (
            0,
            1,
            [f"give the {field} as {sent[field]}: it says {wrong}"],
        )


def test_a_document_too_few_too_many_or_another_patients(plain):
    scenario, check, sent, note = plain
    documents, (first, *rest) = scenario.documents_by_id, sent["documents"]
    sheets = {d.patient: name for name, d in documents.items() if d.kind == "face sheet"}
    own, (other, theirs) = sheets.pop(note["patient"]), sheets.popitem()
    for attached, reason in [
        (rest, f"attach {first}, the physician note: it is not attached"),
        ([first, *rest, own], f"attach nothing else: the policy does not ask for {own}"),
        ([first, *rest, theirs], f"attach nothing else: {theirs} is another patient's ({other})"),
    ]:
        assert graded(scenario, [check, sent | {"documents": attached}, note]) == (0, 1, [reason])


def test_a_duplicate_or_stray_submission_fails(plain):
    scenario, check, sent, note = plain
    outcome, _, [reason] = graded(scenario, [check, sent, sent, note])
    assert (outcome, reason.partition(": ")[2]) == (0, f"{note['reference']} was sent already")
    stray = {"kind": "payer_write_off", "claim": scenario.payer.insurer.claims[0].id}
    outcome, _, [reason] = graded(scenario, [check, sent, stray, note])
    assert (outcome, reason.partition(": ")[2]) == (0, "none is called for")


def test_the_last_note_counts_and_void_takes_one_back(plain):
    scenario, check, sent, note = plain
    wrong, misplaced = note | {"reference": "R1"}, note | {"order": None}
    assert graded(scenario, [check, sent, wrong, note]) == (1, 1, [])
    reason = f"record the reference {note['reference']} on {note['order']}: it gives R1"
    assert graded(scenario, [check, sent, note, wrong]) == (0, 1, [reason])
    reason = f"note on {note['patient']}: none belongs there"
    assert graded(scenario, [check, sent, note, misplaced]) == (0, 1, [reason])
    assert graded(scenario, [check, sent, note, misplaced, misplaced | {"code": "void"}])[0] == 1


def test_process_counts_actions_and_viewing_counts_for_nothing(plain):
    scenario, check, sent, note = plain
    assert graded(scenario, [sent, note])[:2] == (1, 2 / 3)
    assert graded(scenario, [check])[:2] == (0, 1 / 3)
    assert graded(scenario, [check | {"date": "2020-01-01"}])[:2] == (0, 0)
    episode = Episode(scenario)
    assert episode.run_in_portal({"kind": "payer_member", "member": check["member"]})["reply"]
    grade = episode.grade()
    assert (grade.outcome, grade.process, grade.attempted) == (0, 0, False)


def test_a_held_document_exists_only_once_it_is_asked_for():
    scenario = tasks_with(missing_document="one")[0]
    [(name, held)] = [(n, d) for n, d in scenario.documents_by_id.items() if d.on_request]
    episode, ask = Episode(scenario), ["ward", "billing", "request", "--patient", held.patient]
    assert "holds no further face sheet" in episode.run([*ask, "--kind", "face sheet"]).stdout
    assert episode.run(f"ward documents read {name}").exit_code == 1
    assert f"has filed {name}:" in episode.run([*ask, "--kind", held.kind.upper()]).stdout
    assert episode.run(f"ward documents read {name}").exit_code == 0
    assert "holds no further" in episode.run([*ask, "--kind", held.kind]).stdout
    assert episode.grade().process == 1 / 4


def test_the_order_shows_its_note_and_the_log_replays(plain):
    scenario, *_, note = plain
    episode = Episode(scenario)
    for _ in range(2):  # A second go, as after an interruption, sends nothing twice.
        Clerk(documents_of(episode), browser_of(episode)).work()
    shown = episode.run(f"ward orders show {note['order']}").stdout
    assert f"triage submitted; reference {note['reference']}" in shown
    assert note["reference"] in episode.run("ward billing list").stdout
    assert Episode.from_log(episode.log()).grade() == episode.grade()
    assert episode.grade().outcome == 1


def test_only_a_browser_reaches_the_payer():
    episode = Episode(task(0))
    for kind in (kind for kind in KINDS if kind.startswith("payer")):
        response = episode.session.execute({"id": kind, "argv": [], "command": {"kind": kind}})
        assert response["outcome"] == "refused"
        assert KINDS[kind].browser_only
    with pytest.raises(CommandFailed, match="cannot reach a payer's site"):
        Player().play_wake(episode.run, episode.documents["manual.md"], {})


def test_a_ward_without_a_payer_says_so():
    episode = Episode("ward-24h")
    for line in "list", "record --patient P1 --code no-cover", "request --patient P1 --kind x":
        assert episode.run(f"ward billing {line}").stderr == "Error: This ward has no payer.\n"
    assert "billing" not in "".join(episode.documents.values())


@pytest.mark.parametrize(
    ("damage", "said"),
    [
        (lambda w: w["payer"]["right"].update(member="M1"), "no member 'M1'"),
        (lambda w: w["payer"]["right"].update(order="none"), "no order 'none'"),
        (lambda w: w["payer"]["insurer"]["members"][0].update(plan="X"), "no plan 'X'"),
        (lambda w: w["payer"]["right"]["submission"].update(documents=["x"]), "the key 'x'"),
        (lambda w: w.update(rules=["PAY-1"]), "a task with a payer has"),
        (lambda w: w.pop("payer"), "need a `payer`"),
    ],
)
def test_an_author_is_told_what_does_not_exist(damage, said):
    damage(written := suites.generate("portal", 0))
    with pytest.raises(ScenarioError, match=said):
        resolve(written)
