"""The study's figures as files: JSON and two CSV tables."""

import csv
import io
import json
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any

from ward_bench.study.attempt import NO_MODEL, Attempt
from ward_bench.study.score_sheet import FORMULA_STARTS
from ward_bench.study.summary import Study
from ward_sim.files import write_whole

PAGE_FILE = "study.html"
FILES = (PAGE_FILE, "study.json", "cells.csv", "attempts.csv")


def write_figures(study: Study, attempts: Sequence[Attempt], folder: Path) -> None:
    _, data, cells, rows = (folder / name for name in FILES)
    write_whole(data, json_of(study).encode() + b"\n")
    _write_csv(cells, [_flat(asdict(cell)) for cell in study.cells])
    _write_csv(rows, [_row(attempt) for attempt in attempts])


def json_of(study: Study) -> str:
    return json.dumps(study.as_json(), indent=2, allow_nan=False)


def _flat(figures: dict[str, Any], prefix: str = "") -> dict[str, Any]:
    """`{"reward": {"value": v, "low": l}}` becomes the columns `reward` and `reward_low`."""
    row: dict[str, Any] = {}
    for key, value in figures.items():
        if isinstance(value, dict):
            row |= _flat(value, f"{prefix}{key}_")
        elif key not in ("reason", "missed_rules"):
            row[f"{prefix}{key}".removesuffix("_value")] = value
    return row


def _row(attempt: Attempt) -> dict[str, Any]:
    def if_scored(*names: str) -> dict[str, Any]:
        return {name: getattr(attempt, name) if attempt.scored else None for name in names}

    def always(*names: str) -> dict[str, Any]:
        return {name: getattr(attempt, name) for name in names}

    return (
        always("model", "harness", "scenario", "repeat")
        | if_scored("reward", "balanced", "strict_pass", "gated")
        | always("tokens", "cost_usd", "grader_version", "status", "reason", "source")
        | if_scored("care", "harm", "suite", "outcome", "process", "attempted")
    )


def _write_csv(path: Path, rows: list[dict[str, Any]]) -> None:
    columns = list(dict.fromkeys(column for row in rows for column in row))
    writer = csv.writer(text := io.StringIO())
    writer.writerow(columns)
    for row in rows:
        named = row | {"model": row["model"] or NO_MODEL}
        writer.writerow(_inert(named.get(column)) for column in columns)
    # The byte-order mark is what makes Excel read the names as UTF-8.
    write_whole(path, text.getvalue().encode("utf-8-sig", errors="replace"))


def _inert(value: object) -> object:
    """A spreadsheet would run a name such as `=cmd()`; a leading apostrophe keeps it text."""
    is_formula = isinstance(value, str) and value.lstrip(" \n").startswith(FORMULA_STARTS)
    return f"'{value}" if is_formula else value
