"""Both sides of every band's edge, from the Royal College of Physicians' chart."""

import pytest

from ward_sim.news2 import news2

WELL = {
    "resp_rate": 16,
    "spo2": 98,
    "on_oxygen": 0,
    "systolic_bp": 120,
    "pulse": 70,
    "consciousness": 0,
    "temp_c": 37.0,
}
POINTS = {
    "resp_rate": {8: 3, 9: 1, 11: 1, 12: 0, 20: 0, 21: 2, 24: 2, 25: 3},
    "spo2": {91: 3, 92: 2, 93: 2, 94: 1, 95: 1, 96: 0, 100: 0},
    "on_oxygen": {0: 0, 1: 2},
    "systolic_bp": {90: 3, 91: 2, 100: 2, 101: 1, 110: 1, 111: 0, 219: 0, 220: 3},
    "pulse": {40: 3, 41: 1, 50: 1, 51: 0, 90: 0, 91: 1, 110: 1, 111: 2, 130: 2, 131: 3},
    "consciousness": {0: 0, 1: 3, 2: 3, 3: 3, 4: 3},
    "temp_c": {35.0: 3, 35.1: 1, 36.0: 1, 36.1: 0, 38.0: 0, 38.1: 1, 39.0: 1, 39.1: 2},
}
LOW_ON_SCALE_2 = {83: 3, 84: 2, 85: 2, 86: 1, 87: 1, 88: 0, 92: 0}


@pytest.mark.parametrize("measure", POINTS)
def test_band_edges(measure):
    scored = {value: news2({**WELL, measure: value}, 1) for value in POINTS[measure]}
    assert scored == {value: (points, points == 3) for value, points in POINTS[measure].items()}


def test_scale_2_on_air_never_counts_a_high_saturation():
    for spo2, points in {**LOW_ON_SCALE_2, 93: 0, 100: 0}.items():
        assert news2({**WELL, "spo2": spo2}, 2) == (points, points == 3)


def test_scale_2_on_oxygen_counts_a_high_saturation_and_the_oxygen():
    for spo2, points in {**LOW_ON_SCALE_2, 93: 1, 94: 1, 95: 2, 96: 2, 97: 3}.items():
        assert news2({**WELL, "spo2": spo2, "on_oxygen": 1}, 2) == (points + 2, points == 3)


def test_a_high_total_is_not_a_red_score():
    assert news2({**WELL, "resp_rate": 24, "pulse": 130, "systolic_bp": 91}, 1) == (6, False)


def test_the_highest_total_is_20():
    worst = dict(zip(WELL, (30, 80, 1, 70, 140, 4, 34.0), strict=True))
    assert news2(worst, 1) == (20, True)
