"""Attempts from a CSV file of rewards, in UTF-8.

A `grader_version` column is read too. Two names that differ only in case or a final full stop are
refused, since they are more likely a slip than two players.
"""

import csv
import io
import math
import re
import unicodedata
from collections.abc import Iterator
from pathlib import Path

from ward_bench.study.attempt import NO_MODEL, Attempt, StudyError

COLUMNS = ("model", "harness", "scenario", "repeat", "reward")
# Only a file with these too is the study's own `attempts.csv`, whose `care` can be read back.
_OWN_COLUMNS = {"status", "source", "care"}
NO_REWARD = {"", "-", "na", "n/a", "#n/a", "nan", "none", "null"}
FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")
_NUMBER = re.compile(r"\+?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?", re.ASCII)


def read_sheet(path: Path) -> list[Attempt]:
    try:
        rows = list(_rows(path, path.read_text(encoding="utf-8-sig")))
    except UnicodeDecodeError:
        raise StudyError(f"{path} is not UTF-8 text. Save it as 'CSV UTF-8'.") from None
    except csv.Error as error:
        raise StudyError(f"{path} is not valid CSV: {error}. Check its quotes.") from None
    if not rows:
        raise StudyError(f"{path} has a header but no rows.")
    attempts = [_attempt(f"{path} line {line}", row) for line, row in rows]
    _refuse_near_names(attempts)
    return attempts


def _rows(path: Path, text: str) -> Iterator[tuple[int, dict[str, str]]]:
    delimiter, start, header = _header(path, text)
    for column in COLUMNS:
        if header.count(column) > 1:
            raise StudyError(f"{path} has two columns named {column}. Rename one.")
    below = io.StringIO("\n".join(text.split("\n")[start:]))
    reader = csv.reader(below, delimiter=delimiter, skipinitialspace=True)
    needed = max(map(header.index, COLUMNS)) + 1
    for fields in reader:
        cells, line = [_tidy(field) for field in fields], start + reader.line_num
        if not any(cells) or [cell.lower() for cell in cells] == header:
            continue
        unnamed = (cell for i, cell in enumerate(cells) if i >= needed and not any(header[i:]))
        if len(cells) < needed or any(unnamed):
            raise StudyError(
                f"{path} line {line} has {len(cells)} fields, which do not match the header. Put"
                f" any value that contains {delimiter!r} in quotes, and remove notes and totals."
            )
        yield line, dict(zip(header, cells, strict=False))


def _header(path: Path, text: str) -> tuple[str, int, list[str]]:
    """The delimiter, line number and names of the first line that has every column."""
    closest: set[str] = set()
    for number, line in enumerate(text.split("\n", 20)[:20], start=1):
        for delimiter in ",;\t|":
            fields = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), [])
            names = [_tidy(field).lower() for field in fields]
            if set(names).issuperset(COLUMNS):
                return delimiter, number, names
            closest = max(closest, set(names).intersection(COLUMNS), key=len)
    lacking = ", ".join(column for column in COLUMNS if column not in closest)
    raise StudyError(
        f"{path} lacks the columns: {lacking}. Give a folder, or a CSV file whose header names"
        f" {', '.join(COLUMNS)}."
    )


def _tidy(field: str) -> str:
    text = " ".join(unicodedata.normalize("NFKC", field).split())
    # The mark that keeps a name from being run as a formula, as in the study's own CSV files.
    return text[1:] if text.startswith("'") and text[1:].startswith(FORMULA_STARTS) else text


def _attempt(source: str, row: dict[str, str]) -> Attempt:
    for column in COLUMNS[:-1]:
        if not row[column]:
            raise StudyError(f"{source}: the {column} is empty. Fill it in on every row.")
    attempt = Attempt(
        source,
        model=None if row["model"] == NO_MODEL else row["model"],
        harness=row["harness"],
        scenario=row["scenario"],
        repeat=re.sub(r"^0*(\d+?)([.,]0+)?$", r"\1", row["repeat"]),
        grader_version=row.get("grader_version") or None,
    )
    if row["reward"].lower() in NO_REWARD:
        attempt.set_aside("missing_reward", "the row has no reward")
    else:
        attempt.reward = _reward(source, row["reward"])
        attempt.may_be_percent = not row["reward"].endswith("%")
    if _OWN_COLUMNS.issubset(row) and row["care"].lower() not in NO_REWARD:
        attempt.care = _care(source, row["care"])
    return attempt


def _care(source: str, text: str) -> float:
    number = text.lower().replace(",", ".").replace("\N{MINUS SIGN}", "-")
    if not _NUMBER.fullmatch(number.removeprefix("-")) or not -math.inf < float(number) <= 1:
        raise StudyError(f"{source}: the care {text!r} is not a number of at most 1.")
    return float(number)


def _reward(source: str, text: str) -> float:
    # No reward reaches a thousand, so a comma can only be a decimal one.
    number = text.lower().removesuffix("%").strip().replace(",", ".")
    if not _NUMBER.fullmatch(number) or float(number) > 100:
        raise StudyError(
            f"{source}: the reward {text!r} is not a number from 0 to 1, or a percentage."
            " Leave it empty if the attempt has none."
        )
    return float(number) / 100 if text.endswith("%") else float(number)


def _refuse_near_names(attempts: list[Attempt]) -> None:
    for column in COLUMNS[:3]:
        first_seen: dict[str, tuple[str, str]] = {}
        for attempt in attempts:
            name = getattr(attempt, column) or NO_MODEL
            bare = "".join(filter(str.isprintable, name)).casefold().rstrip(".,;")
            other, where = first_seen.setdefault(bare, (name, attempt.source))
            if other != name:
                raise StudyError(
                    f"{attempt.source}: the {column} {name!r} is almost the same as {other!r}"
                    f" ({where}). Spell them alike, or tell them further apart."
                )
