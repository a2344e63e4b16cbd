"""Checks a scenario's `expect` entries against the grade of a clean play."""

from grader.grade import Grade
from ward_sim.clock import Calendar
from ward_sim.scenario.schema import Expectation, Scenario


def unmet(scenario: Scenario, grade: Grade) -> list[Expectation]:
    stamp = Calendar(scenario.date).stamp

    def arose(expected: Expectation) -> bool:
        until = scenario.end if expected.until is None else expected.until
        return any(
            entry["rule"] == expected.rule
            and expected.patient in (None, entry["patient"])
            and stamp(expected.after) <= entry["opens"] <= stamp(until)
            for entry in grade.obligations
        )

    return [expected for expected in scenario.expect if arose(expected) == expected.absent]
