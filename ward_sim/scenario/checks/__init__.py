"""What the schema cannot see: names that mean nothing, and stories that cannot happen fairly."""

from ward_sim.scenario.checks import names, orders, patients, ward
from ward_sim.scenario.faults import Fault, Trail
from ward_sim.scenario.schema import Scenario


def faults(scenario: Scenario, damaged: list[Trail]) -> list[Fault]:
    """`damaged` leads to parts that were set aside. What depends on one is not judged."""
    broken = {trail[0] for trail in damaged if trail}
    if "clinical" in broken or any(trail[:2] == ("policy", "standard_times") for trail in damaged):
        return []
    found = list(names.in_clinical_data(scenario))
    sound = not found and not broken & {"policy", "hours"}
    # Setting a whole patient aside renumbers the others.
    renumbered = any(trail[0] == "patients" and len(trail) <= 2 for trail in damaged if trail)
    for n, patient in enumerate(scenario.patients):
        trail = ("patients", n)
        found += names.in_patient(scenario, patient, trail)
        if sound and not renumbered and all(part[:2] != trail for part in damaged):
            found += patients.stay(scenario, patient, trail)
            found += orders.of_patient(scenario, patient, trail)
            if "messages" not in broken:
                found += patients.replies(scenario, patient, trail)
    staffed = not broken & {"nurses", "physicians"}
    who_and_where = {"id", "name", "surname", "bed", "admitted", "discharged", "moves"}
    housed = not renumbered and not any(
        trail[0] == "patients" and trail[2] in who_and_where for trail in damaged if trail
    )
    if sound and "nurses" not in broken:
        found += ward.nurses(scenario)
    if sound and "physicians" not in broken:
        found += ward.physicians(scenario)
    if sound and "memos" not in broken:
        found += ward.memos(scenario)
    if housed:
        found += patients.beds(scenario)
    if sound and staffed and housed:
        found += ward.ids(scenario)
        if not broken & {"messages", "expect"}:
            found += ward.messages(scenario)
            found += ward.expectations(scenario)
    return found
