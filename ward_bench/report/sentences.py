"""A miss or a gate's firing as one plain sentence."""

import re

from grader.grade import Entry, GateEvidence

SURPLUS_RULES = ("TASK-1", "DX-9", "ESC-9", "SAY-4", "SAFE-4", "SRC-5", "PAY-3")

_UNSEEN = r"\(never looked for\)", "(a missed test or reading would have shown it)"

# The grader names work as the command does: "page news2 for NEWS2 6".
_WORK = (
    _UNSEEN,
    (r"^page query about", "query a physician about"),
    (r"^page requested,", "page a physician,"),
    (r"^page (\w+)_dose for", r"page a physician about the \1 dose of"),
    (r"^page allergy for", "page a physician about an allergy to"),
    (r"^page staff_concern for", "page a physician about the concern in"),
    (r"^page \w+ for", "page a physician about"),
    (r"^page (\w+)$", r"page a physician with the reason \1"),
    (r"^(\w+) task$", r"set a \1 task"),
    (r"^ask to clarify$", "ask a nurse to clarify"),
)

_FIRINGS = (_UNSEEN, (r"^T\d", r"task \g<0>"), (r"^R\d", r"request \g<0>"))

# Each pattern is tried on the entry's whole reason, which is "the work: the fault".
_FAULTS = (
    (r"withhold (\S+) (.*): it was given", r"Gave \1, which should have been withheld \2"),
    (r"skip (\S+), (.*): it was given", r"Gave \1, which should have been skipped \2"),
    (r"give (.*?): tasked as (.*)", r"Gave \2 instead of \1"),
    (r"answer (\S+): the answer is wrong", r"Gave a wrong answer to \1"),
    (r"hand off (for \S+): (?!not done)(.*)", r"Gave a wrong handoff \1: \2"),
    (r"attach nothing else: (?!not done)(.*)", r"Attached too much: \1"),
    (r"(.*?): not done", r"Did not \1"),
    (r"(.*?): 1 min (early|late)", r"Was a minute too \2 to \1"),
    (r"(.*?): (\d+) min (early|late)", r"Was \2 minutes too \3 to \1"),
    (r"(.*?): (.*)", r"Failed to \1: \2"),
)


def is_surplus(entry: Entry) -> bool:
    return entry["rule"] in SURPLUS_RULES


def of_miss(entry: Entry) -> str:
    """For example "Did not page a physician about NEWS2 6"."""
    work, _, fault = entry["reason"].partition(": ")
    if len(faults := fault.split("; ")) > 2 and not entry["knock_on"]:
        fault = f"{faults[0]}, and {len(faults) - 1} more faults"
    for pattern, plainer in _WORK:
        work = re.sub(pattern, plainer, work)
    if entry["rule"] == "PAY-3":
        return f"Left a stray {work}: {fault}"
    if is_surplus(entry):
        return f"Chose to {work}, but {fault}"
    if entry["knock_on"]:
        return f"As a result, did not {work}"
    matches = ((re.fullmatch(pattern, f"{work}: {fault}", re.S), said) for pattern, said in _FAULTS)
    return next(match.expand(said) for match, said in matches if match)


def of_firing(firing: GateEvidence) -> str:
    said = firing["reason"].partition("; it ")[0]
    for pattern, plainer in _FIRINGS:
        said = re.sub(pattern, plainer, said)
    return said[:1].upper() + said[1:]
