"""What is measured: the flagship, and the flagship with ten times the patient-hours."""

from functools import cache
from typing import Any

from ward_bench import Episode
from ward_bench.agents import play
from ward_sim.clock import HOUR, START
from ward_sim.scenario.load import load_scenario
from ward_sim.scenario.schema import Scenario

FLAGSHIP = "ward-72h"
TIMES = 10

_BUDGET = {"self_wakes": 10_000, "wakes": 10_000}


def played(scenario: str | Scenario = FLAGSHIP) -> Episode:
    episode = Episode(scenario)
    play(episode, "reference")
    return episode


@cache
def reference_log() -> bytes:
    return played().log()


def patient_hours(scenario: Scenario) -> float:
    end = scenario.end
    stays = (min(p.discharged or end, end) - max(p.admitted, START) for p in scenario.patients)
    return sum(stays) / HOUR


def tenfold(copies: int) -> Scenario:
    """Copies of every patient, nurse and message, kept until they have ten times the hours.

    Nobody is discharged, and after the third day the patients stay on their standing orders.
    """
    flagship = load_scenario(FLAGSHIP)
    ward: dict[str, Any] = flagship.model_dump(mode="json") | {"budget": _BUDGET, "expect": []}
    for nurse in ward["nurses"]:
        nurse["shifts"] = ["days" if nurse["shifts"][0].startswith("day") else "nights"]
    for patient in ward["patients"]:
        patient["discharged"] = None
    for key in "patients", "nurses", "messages":
        ward[key] = [_copy(part, n) for n in range(copies) for part in ward[key]]
    wanted, lengths = TIMES * patient_hours(flagship), range(flagship.hours, 31 * 24 + 1, 12)
    scenario = Scenario.model_validate(ward)
    wards = (scenario.model_copy(update={"hours": hours}) for hours in lengths)
    return next(ward for ward in wards if patient_hours(ward) >= wanted)


def _copy(part: dict[str, Any], n: int) -> dict[str, Any]:
    names = ("id", "name", "surname", "bed", "sender", "patient", "filed_under")
    return part | {key: f"{part[key]}{n}" for key in names if part.get(key)}
