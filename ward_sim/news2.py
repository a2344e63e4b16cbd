"""The National Early Warning Score 2 (© Royal College of Physicians 2017)."""

from bisect import bisect_left
from collections.abc import Mapping

CONSCIOUSNESS = "ACVPU"
SCORED = ("resp_rate", "spo2", "on_oxygen", "systolic_bp", "pulse", "consciousness", "temp_c")

# The top of each band but the last, and each band's points.
Bands = tuple[tuple[float, ...], tuple[int, ...]]
_BANDS: dict[str, Bands] = {
    "resp_rate": ((8, 11, 20, 24), (3, 1, 0, 2, 3)),
    "systolic_bp": ((90, 100, 110, 219), (3, 2, 1, 0, 3)),
    "pulse": ((40, 50, 90, 110, 130), (3, 1, 0, 1, 2, 3)),
    "temp_c": ((35.0, 36.0, 38.0, 39.0), (3, 1, 0, 1, 2)),
    "consciousness": ((0,), (0, 3)),
    "on_oxygen": ((0,), (0, 2)),
}
_SCALE_1: Bands = ((91, 93, 95), (3, 2, 1, 0))
_SCALE_2_AIR: Bands = ((83, 85, 87), (3, 2, 1, 0))
_SCALE_2_OXYGEN: Bands = ((83, 85, 87, 92, 94, 96), (3, 2, 1, 0, 1, 2, 3))


def news2(vitals: Mapping[str, float], spo2_scale: int) -> tuple[int, bool]:
    """The total, and whether one parameter alone scores 3. Values must be rounded already."""
    scale_2 = _SCALE_2_OXYGEN if vitals["on_oxygen"] else _SCALE_2_AIR
    tops, scores = _SCALE_1 if spo2_scale == 1 else scale_2
    points = [scores[bisect_left(tops, vitals["spo2"])]]
    points += [scores[bisect_left(tops, vitals[name])] for name, (tops, scores) in _BANDS.items()]
    return sum(points), 3 in points
