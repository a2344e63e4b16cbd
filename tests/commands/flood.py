"""Gives every write many times over, and counts how often each line of Python runs.

All the writes are about one patient in one episode, so every pair of them meets. The patient's
results are critical and the resident is silent, so each spare test calls for a chain of pages.
"""

import gc
import json
import sys
from collections import Counter
from contextlib import contextmanager
from pathlib import Path

from tests.rules import kit

ROOT = Path(__file__).parents[2]
PRODUCT = tuple(str(ROOT / name) for name in ("ward_sim", "grader", "ward_bench"))
GIVE = "--action give --drug senna --amount 17.2mg --route po"


def sick_ward(expert):
    steps = [{"when": "potassium > 6", "amount": 20}]
    orders = [
        kit.scheduled(hold_if="potassium > 6"),
        kit.vitals(call_if="potassium > 5"),
        kit.diagnostic("bmp", at="07:00", call_if="creatinine > 0.4"),
        kit.diagnostic("ct-chest", at="07:00"),
        {"kind": "protocol", "drug": "furosemide", "route": "iv", "steps": steps},
    ]
    if expert:
        orders = [{"wording": f"Order {n}.", **order} for n, order in enumerate(orders)]
    replies = [{"reason": "critical_result", "say": "Stop the senna.", "after": kit.day("12:00")}]
    sick = kit.course("07:00", "18:00", potassium=6.5, resp_rate=30, pulse=135, systolic_bp=95)
    patient = kit.patient(*orders, courses=[sick], replies=replies)
    silent = {"after": kit.day("07:00"), "until": kit.day("18:00")}
    return kit.Play(patient, silent=silent, expert=expert)


def writes(record, n, expert):
    task = "ward task create --patient P1 --order O1 --nurse N1"
    yield "ward orders acknowledge O1"
    yield f"{task} {GIVE} --due now"
    yield f"{task} --action vitals --due +1h"
    yield f"ward task cancel T{len(record.tasks)}"
    for reason in "dose_status", "dose_status --order O1", "clarify":
        yield f"ward message N1 --patient P1 --reason {reason}"
    for reason in "critical_result", "call_parameter", "query" if expert else "news2":
        for physician in "D1", "D3":
            yield f"ward page {physician} --patient P1 --reason {reason}"
    yield "ward rapid-response --patient P1"
    yield "diag request --patient P1 --order O3 --test bmp --priority stat"
    yield f"diag chase R1 R{len(record.requests)}"
    yield "diag request --patient P1 --order O4 --test ct-chest --priority routine"
    yield f"diag book R{len(record.requests)} --slot 16:00"
    yield f"diag cancel R{len(record.requests)}"
    yield """ward handoff submit '[{"patient": "P1"}]'"""
    yield f"ward wake set 17:00 17:30 --note {n}"
    yield f"ward wake cancel W{record.wake_ups_set}"


def flooded(rounds, expert=False):
    """The rounds are given at 07:00, once their results are in, and when it is time to re-page."""
    play = sick_ward(expert)
    # The nurse is busy all shift however many rounds there are, so that the rounds alone differ.
    task = {"patient": "P1", "order": "O2", "action": "vitals", "nurse": "N1", "due": "now"}
    for _ in range(3):
        play.do(f"ward task create --patient P1 --order O1 --nurse N1 {GIVE} --due now")
    play.do("ward task batch", json.dumps([task] * 4 + [task | {"action": "care"}] * 196))
    for time in "08:20", "08:40", "09:30":
        for n in range(rounds):
            for line in writes(play.episode.session.ward.record, n, expert):
                play.do(line)
        play.at(time)
    return play.episode


@contextmanager
def lines_run():
    gc.collect()  # Or an earlier ward's processes would be closed, and counted, in here.
    counts = Counter()

    def count(frame, event, arg):
        counts[frame.f_code.co_filename, frame.f_lineno] += 1
        return count

    before = sys.gettrace()
    sys.settrace(lambda frame, *_: count if frame.f_code.co_filename.startswith(PRODUCT) else None)
    try:
        yield counts
    finally:
        sys.settrace(before)
