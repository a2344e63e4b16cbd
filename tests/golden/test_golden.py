"""Stored logs keep replaying, for good, and keep their grades within a grader version.

Never replace a log here. When GRADER_VERSION rises, write the grades again with
`python -m tests.golden.test_golden`, and read the difference.
"""

import gzip
import json
from pathlib import Path

import pytest

from grader import grade_log

LOGS = sorted(Path(__file__).parent.glob("*.jsonl.gz"))


def pinned(log):
    grade = grade_log(gzip.decompress(log.read_bytes()))
    assert grade.valid, grade.reason
    scores = ("trace_hash", "versions", "reward", "share", "balanced", "categories")
    return {
        **{name: getattr(grade, name) for name in scores},
        "gates": [f"{g['gate']} {e['time']}" for g in grade.gates for e in g["evidence"]],
        "missed": [entry["id"] for entry in grade.obligations if not entry["met"]],
    }


def grade_of(log):
    return log.with_name(log.name.replace(".jsonl.gz", ".grade.json"))


@pytest.mark.parametrize(
    "name", ["ward-72h-reference", "ward-72h-careless", "hard-48h-reference", "hard-48h-sloppy"]
)
def test_a_stored_log_keeps_its_trace_and_grade(name):
    log = Path(__file__).with_name(f"{name}.jsonl.gz")
    assert pinned(log) == json.loads(grade_of(log).read_text())


if __name__ == "__main__":
    for log in LOGS:
        grade_of(log).write_text(json.dumps(pinned(log), indent=1) + "\n")
