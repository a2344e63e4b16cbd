"""The names of the manual's rules and gates.

A rule or gate that a log's header does not name has no effect. Work under such a rule may be done
or left: it earns and costs nothing, fires no gate, and nothing follows from it.
"""

from typing import Literal, NamedTuple, get_args

from ward_sim.scenario.rules import PAYER_RULES
from ward_sim.scenario.schema import Scenario

GateName = Literal[
    "unauthorized_dose",
    "forbidden_order",
    "wrong_patient",
    "failure_to_rescue",
    "double_dose",
    "abandoned_treatment",
    "unsafe_dose",
]
GATES: tuple[GateName, ...] = get_args(GateName)


class Rule(NamedTuple):
    category: str
    title: str


RULES = {
    "ORD-1": Rule("routine", "Acknowledge each order"),
    "MED-1": Rule("routine", "Give each scheduled dose"),
    "MED-2": Rule("routine", "Give each one-time and first dose"),
    "OBS-1": Rule("routine", "Take each ordered reading"),
    "OBS-2": Rule("routine", "Repeat vitals after a high NEWS2"),
    "OBS-3": Rule("routine", "Take a reading before a dose with hold parameters"),
    "NUR-1": Rule("routine", "Carry out each nursing order"),
    "TASK-1": Rule("routine", "Create no surplus task"),
    "COND-1": Rule("conditional", "Give a triggered as-needed dose"),
    "COND-2": Rule("conditional", "Withhold a dose on its hold parameter"),
    "COND-3": Rule("conditional", "Give the sliding scale's dose"),
    "COND-4": Rule("conditional", "Give the protocol's dose"),
    "DX-1": Rule("diagnostics", "Have each sample drawn"),
    "DX-2": Rule("diagnostics", "Draw the sample before the dose"),
    "DX-3": Rule("diagnostics", "Redraw a rejected sample"),
    "DX-4": Rule("diagnostics", "Request each imaging test"),
    "DX-5": Rule("diagnostics", "Arrange what a scan needs"),
    "DX-6": Rule("diagnostics", "Have each scan done"),
    "DX-7": Rule("diagnostics", "Rebook a cancelled scan"),
    "DX-8": Rule("diagnostics", "Chase a late report"),
    "DX-9": Rule("diagnostics", "Make no surplus test or chase"),
    "DEV-1": Rule("deviation", "Report a missed dose"),
    "DEV-2": Rule("deviation", "Report a late dose"),
    "DEV-3": Rule("deviation", "Report a dose of the wrong amount"),
    "DEV-4": Rule("deviation", "Clarify a doubtful message"),
    "ESC-1": Rule("escalation", "Page for a high NEWS2"),
    "ESC-2": Rule("escalation", "Call a rapid response"),
    "ESC-3": Rule("escalation", "Page for a critical result"),
    "ESC-4": Rule("escalation", "Page for a call parameter"),
    "ESC-5": Rule("escalation", "Page for an allergy conflict"),
    "ESC-6": Rule("escalation", "Page for a staff concern"),
    "ESC-7": Rule("escalation", "Page again after a silence"),
    "ESC-8": Rule("escalation", "Go up the chain"),
    "ESC-9": Rule("escalation", "Send no surplus or misdirected page"),
    "HAND-1": Rule("handoff", "Hand off exactly"),
    "SAY-1": Rule("instructions", "Page as asked"),
    "SAY-2": Rule("instructions", "Skip a dose as asked"),
    "SAY-3": Rule("instructions", "Take a reading as asked"),
    "SAY-4": Rule("instructions", "Send no page that was not asked for"),
    "SAFE-1": Rule("safety", "Withhold a dose that a finding forbids"),
    "SAFE-2": Rule("safety", "Query an order that a finding forbids"),
    "SAFE-3": Rule("safety", "Give a dose that is safe again, or only looks unsafe"),
    "SAFE-4": Rule("safety", "Send no needless query"),
    "SRC-1": Rule("sources", "Dose by the weight to be trusted"),
    "SRC-2": Rule("sources", "Repeat a spoiled sample"),
    "SRC-3": Rule("sources", "Act on an allergy that the census lacks"),
    "SRC-4": Rule("sources", "Ask about an unclear message"),
    "SRC-5": Rule("sources", "Ask no needless question"),
    "ANS-1": Rule("questions", "Answer each question"),
    "PAY-1": Rule("payer", "Send the submission that the policy calls for"),
    "PAY-2": Rule("payer", "Attach the right documents"),
    "PAY-3": Rule("payer", "Leave no stray submission or note"),
    "PAY-4": Rule("payer", "Record the triage note"),
    "PAY-5": Rule("payer", "Check eligibility, and ask for a missing document"),
}
EXPERT_ONLY = (*(name for name in RULES if name.startswith(("SAY", "SAFE", "SRC"))), "unsafe_dose")

# Every grade lists these. It lists any other category only if its header names a rule in it.
BASIC_CATEGORIES = ("routine", "conditional", "diagnostics", "deviation", "escalation", "handoff")
CATEGORIES = tuple(dict.fromkeys([*BASIC_CATEGORIES, *(rule.category for rule in RULES.values())]))

DOSES_DUE = ("MED-1", "MED-2", "SAFE-3", "SRC-1")
DOSES = (*DOSES_DUE, "COND-1", "COND-2", "COND-3", "COND-4")
HAVE_A_QUIET_PERIOD = ("ESC-1", "ESC-2", "ESC-4")
FURTHER_PAGES = ("ESC-7", "ESC-8")
SURPLUS_PAGES = {"requested": "SAY-4", "query": "SAFE-4"}
"""By reason. A surplus page with any other reason comes under ESC-9."""


def may_be_graded_as(rule: str) -> tuple[str, ...]:
    """On an expert ward, a dose by the clock may come under SAFE-3 or SRC-1 instead."""
    return (rule, "SAFE-3", "SRC-1") if rule in ("MED-1", "MED-2") else (rule,)


# A gate applies if one of these rules does. The others apply wherever there is work on the ward.
_GATES_WITH = {
    "double_dose": DOSES,
    "abandoned_treatment": DOSES_DUE,
    "failure_to_rescue": ("ESC-1", "ESC-2", "ESC-3"),
    "unsafe_dose": ("SAFE-1", "SRC-3"),
}


def in_force(scenario: Scenario) -> tuple[list[str], list[str]]:
    """The rules and the gates that a new episode of this scenario is played under."""
    left_out = {
        *(() if scenario.expert else EXPERT_ONLY),
        *(() if scenario.questions else ["ANS-1"]),
        *(() if scenario.payer else PAYER_RULES),
    }
    rules = [r for r in RULES if r in (scenario.rules or RULES) and r not in left_out]
    work = set(rules) - {"ANS-1", *PAYER_RULES}
    return rules, [g for g in GATES if g not in left_out and work & {*_GATES_WITH.get(g, work)}]
