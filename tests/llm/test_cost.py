"""What careful play costs in input tokens, against the targets and the estimate."""

import pytest

from benchmarks.tokens import cost
from ward_bench.batch.estimate import likely_tokens
from ward_sim.scenario.load import load_scenario


def test_a_day_on_the_ward_meets_its_target_and_its_estimate():
    tokens = cost("ward-24h").tokens
    assert tokens <= 1_480_000
    assert likely_tokens(load_scenario("ward-24h"), None) == pytest.approx(tokens, rel=0.1)


def test_the_first_drills_meet_their_target():
    assert cost("drills", first=4).tokens <= 250_000


def test_the_estimate_counts_a_bed_once_however_many_pass_through_it():
    week = load_scenario("ward-7d")  # 29 patients in 12 beds, measured at 21.7 million.
    assert likely_tokens(week, None) == pytest.approx(21_700_000, rel=0.1)
