"""Checks NEWS2 against cases scored elsewhere: python tests/check_news2.py CASES.csv

The file has a column for each vital sign, `spo2_scale`, `expected_total` and `source`.
"""

import argparse
import csv
import sys
from pathlib import Path

from ward_sim.news2 import CONSCIOUSNESS, news2

NUMBERS = ("resp_rate", "spo2", "systolic_bp", "pulse", "temp_c")


def total(case):
    vitals = {name: float(case[name]) for name in NUMBERS}
    vitals["on_oxygen"] = ("false", "true").index(case["on_oxygen"].lower())
    vitals["consciousness"] = list(CONSCIOUSNESS).index(case["consciousness"].upper())
    return news2(vitals, int(case["spo2_scale"]))[0]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cases", type=Path)
    path = parser.parse_args().cases
    try:
        with path.open(encoding="utf-8-sig", newline="") as file:
            cases = list(csv.DictReader(file, restval=""))
        scored = [(total(case), int(case["expected_total"]), case["source"]) for case in cases]
    except (OSError, KeyError, ValueError) as error:
        parser.error(f"cannot read cases from {path}: {error!r}")
    if not scored:
        parser.error(f"{path} has no cases")
    wrong = [(n, *case) for n, case in enumerate(scored, 1) if case[0] != case[1]]
    for n, ours, theirs, source in wrong:
        print(f"case {n}: scored {ours}, expected {theirs} ({source})")
    print(f"NEWS2 agrees on {len(scored) - len(wrong)} of {len(scored)} cases")
    return 1 if wrong else 0


if __name__ == "__main__":
    sys.exit(main())
