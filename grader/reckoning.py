"""Runs every rule over a story, each after those whose findings it needs."""

from grader import follow_ups, gates, knock_on
from grader.ledger import Obligation
from grader.rules import causes, deviations
from grader.rules.conditional import give_triggered_doses
from grader.rules.diagnostics import see_tests_through
from grader.rules.doses import give_doses
from grader.rules.escalation import escalate
from grader.rules.handoff import hand_off
from grader.rules.messages import asks
from grader.rules.monitoring import monitor_patients
from grader.rules.nursing import carry_out_nursing_orders
from grader.rules.orders import acknowledge_orders
from grader.story import Story


def reckon(story: Story) -> list[Obligation]:
    """The ledger. The gates that fire are left in `story.firings`."""
    monitoring, tests, messages = monitor_patients(story), see_tests_through(story), [*asks(story)]
    sightings = sorted(monitoring.sightings + tests.sightings, key=lambda seen: seen.charted)
    doses = [
        *give_doses(story, monitoring),
        *give_triggered_doses(story, monitoring, sightings, messages),
    ]

    to_page = [*deviations.report_slips(story, doses), *deviations.own_mistakes(story, doses)]
    for seen in sightings:
        orders = story.record.charts[seen.patient].orders.values()
        to_page += causes.from_sighting(story, seen, orders)
    for order in story.record.orders.values():
        to_page += causes.allergy_conflict(story, order)
    for ask in messages:
        to_page += causes.staff_concern(story, ask)
    escalations, surplus_pages = escalate(story, to_page)

    ledger = [
        *acknowledge_orders(story),
        *doses,
        *monitoring.obligations,
        *carry_out_nursing_orders(story),
        *tests.obligations,
        *(ask.clarify for ask in messages if ask.clarify),
        *(cause.entry for cause in escalations),
        *surplus_pages,
        *hand_off(story),
    ]
    ledger += list(follow_ups.never_ordered(story, escalations, ledger))
    knock_on.withdraw_credit(story, ledger)

    gates.carried_out_wrongly(story)
    gates.bedside_rescues(story)
    gates.critical_results_untold(story, sightings)
    entered = (entry for entry in ledger if entry.entered)
    return sorted(entered, key=lambda entry: (entry.opens, entry.rule, entry.patient or ""))
