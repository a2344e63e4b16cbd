"""One shift with two patients: enough plot for every family, and quick to play."""

from functools import cache

from tests.rules.kit import STAFF, course, day, diagnostic, patient, physicians, scheduled, vitals
from ward_sim.scenario.load import resolve

FLUIDS = {"kind": "once", "drug": "saline", "amount": 500, "route": "iv", "stat": True}
WRITTEN = {
    "format": 1,
    "name": "small",
    "hours": 12,
    "budget": {"self_wakes": 100, "wakes": 200},
    **STAFF,
    "physicians": physicians(),
    "patients": [
        patient(
            vitals(),
            diagnostic("bmp", slips="rejected"),
            courses=[
                course("07:10", "12:00", potassium=6.5),
                course("13:00", "14:40", resp_rate=26),
            ],
            replies=[{"reason": "news2", "say": "Give fluids.", "orders": [FLUIDS]}],
        ),
        patient(
            vitals(),
            scheduled(frequency="qid", slips={"kind": "missed", "due": day("13:00")}),
            id="P2",
            name="Bo Lund",
        ),
    ],
}


@cache
def small_ward():
    return resolve(WRITTEN)
