"""Random commands, valid and not, alone or on top of the reference's play."""

from functools import cache
from typing import get_args

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from grader import grade_log
from ward_bench import Episode
from ward_bench.agents import play
from ward_sim.scenario.load import load_scenario
from ward_sim.scenario.values import Action, PageReason

SEEDED = settings(
    derandomize=True, database=None, deadline=None, suppress_health_check=list(HealthCheck)
)
WARDS = ("ward-24h", "sepsis-24h", "cardiac-24h")
END_OF_WAKE = None


def one_of(*words):
    return st.sampled_from(words)


def ids(letter, most):
    return st.integers(0, most).map(lambda n: f"{letter}{n}")


def line(template, **parts):
    return st.fixed_dictionaries(parts).map(lambda drawn: template.format(**drawn).split())


PATIENT, ORDER, NURSE, REQUEST = ids("P", 5), ids("O", 30), ids("N", 4), ids("R", 5)
SOON = st.integers(-5, 400).map(lambda minutes: f"{minutes:+}m")
DOSE = one_of("oxycodone 5 po", "metoprolol 25 po", "insulin-lispro 2 sc", "saline 0 iv", "x 1 po")
TASK = "ward task create --patient {p} --order {o} --nurse {n} --due {t} --action "
WHO = {"p": PATIENT, "o": ORDER, "n": NURSE, "t": SOON}
WRITES = st.one_of(
    line(TASK + "{a}", a=one_of(*get_args(Action)), **WHO),
    line(TASK + "give --drug {d[0]} --amount {d[1]} --route {d[2]}", d=DOSE.map(str.split), **WHO),
    line("ward task cancel {t}", t=ids("T", 40)),
    line("ward orders acknowledge {o}", o=ORDER),
    line(
        "ward page {d} --patient {p} --reason {r}",
        d=ids("D", 5),
        p=PATIENT,
        r=one_of(*get_args(PageReason)),
    ),
    line("ward rapid-response --patient {p}", p=PATIENT),
    line(
        "ward message {n} --patient {p} --reason {r}",
        n=NURSE,
        p=PATIENT,
        r=one_of("clarify", "dose_status"),
    ),
    line("ward handoff submit {h}", h=one_of('{"patients":[]}', '{"patients":[{}]}', "[")),
    line("ward wake set {t}", t=SOON),
    line("ward wake cancel {w}", w=ids("W", 9)),
    line(
        "diag request --patient {p} --order {o} --test {t} --priority {u}",
        p=PATIENT,
        o=ORDER,
        t=one_of("bmp", "lactate", "creatinine", "chest-xray", "ct-chest", "us-abdomen"),
        u=one_of("stat", "routine"),
    ),
    line("diag book {r} --slot {h:02}:00", r=REQUEST, h=st.integers(0, 23)),
    line("diag {verb} {r}", verb=one_of("cancel", "chase"), r=REQUEST),
)
READS = st.one_of(
    line("ward {what}", what=one_of("status", "census", "inbox", "roster", "orders list --all")),
    line("ward {what} list", what=one_of("task", "wake", "handoff")),
    line("ward chart {p} --since {t}", p=PATIENT, t=one_of("-4h", "07:00", "never")),
    line("ward orders show {o} --json", o=ORDER),
    line("diag {what}", what=one_of("catalog", "status --all", "results", "slots mri")),
)
NONSENSE = st.tuples(WRITES, st.integers(1, 12), st.text(max_size=8)).map(
    lambda drawn: [*drawn[0][: drawn[1]], drawn[2], *drawn[0][drawn[1] + 1 :]]
)
STEPS = st.lists(st.one_of(WRITES, WRITES, READS, NONSENSE, st.none()), min_size=25, max_size=60)


@cache
def reference_log(name):
    episode = Episode(load_scenario(name))
    play(episode, "reference")
    return episode.log()


def run(episode, steps):
    for argv in steps:
        if episode.done:
            return
        if argv is END_OF_WAKE:
            episode.advance()
            continue
        before, writes = episode.trace_hash, episode.session.outcomes["write"]
        reply = episode.run(argv)
        assert reply.exit_code in (0, 1, 2), reply
        if reply.exit_code or episode.session.outcomes["write"] == writes:
            assert episode.trace_hash == before


@pytest.mark.slow
@settings(SEEDED, max_examples=40)
@given(one_of(*WARDS), st.integers(1, 20), STEPS)
def test_any_play_replays_to_the_same_grade_and_scores_within_bounds(name, wake, steps):
    episode = Episode.from_log(reference_log(name), wake)
    run(episode, steps)
    grade = episode.grade()
    assert grade.valid
    assert grade_log(episode.log()) == grade
    assert 0 <= grade.reward <= grade.share <= 1
    assert 0 <= grade.balanced <= 1
    assert all(0 <= tally["met"] <= tally["total"] for tally in grade.categories.values())
    assert len({entry["id"] for entry in grade.obligations}) == len(grade.obligations)


@settings(SEEDED, max_examples=10)
@given(one_of(*WARDS), STEPS, st.lists(READS, min_size=1, max_size=3))
def test_reads_between_any_commands_change_neither_trace_nor_grade(name, steps, reads):
    plain, curious = (Episode.from_log(reference_log(name), 3) for _ in range(2))
    run(plain, steps)
    run(curious, [argv for step in steps for argv in (*reads, step)])
    assert curious.trace_hash == plain.trace_hash
    assert curious.grade() == plain.grade()
