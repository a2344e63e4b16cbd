"""Each cell's episodes, worst first, and the pages written for them.

A page is about 1.6 MB and takes about a second to make, so only so many are written. They go in the
study's own folder, which can then be moved or served whole, and no input folder is changed.
"""

import hashlib
import os
import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import chain, zip_longest
from math import inf
from pathlib import Path
from statistics import fmean
from urllib.parse import quote

from grader import GRADER_VERSION
from ward_bench.report import REPORT_FILE
from ward_bench.report.attempt import Attempt as Replayed
from ward_bench.report.page import page_of
from ward_bench.study.attempt import Attempt, Score, group, player_name
from ward_cli import VERSION
from ward_sim.files import write_whole
from ward_sim.scenario.faults import printable

FOLDER = "episode-pages"
_OUR_NAME = re.compile(r"[0-9a-f]{16}\.html")

CellKey = tuple[str | None, str]


def worst_first(attempts: Sequence[Attempt], score: Score) -> dict[CellKey, list[Attempt]]:
    """Attempts that were not scored come last."""

    def rank(attempt: Attempt) -> tuple[float, float, str]:
        value = attempt.figure(score) if attempt.scored else None
        return inf if value is None else value, attempt.care or 0, attempt.source

    return group(sorted(attempts, key=rank), lambda attempt: (attempt.model, attempt.harness))


def chosen(attempts: Sequence[Attempt], score: Score, most: int) -> list[Attempt]:
    """Each cell's worst episode, then each one's second worst, and so on. Weak cells go first."""

    def weakness(cell: list[Attempt]) -> tuple[bool, float]:
        values = [attempt.figure(score) or 0 for attempt in cell if attempt.scored]
        return not cell[0].model, fmean(values) if values else inf

    cells = sorted(worst_first(attempts, score).values(), key=weakness)
    rounds = zip_longest(*([attempt for attempt in cell if attempt.log] for cell in cells))
    return [attempt for attempt in chain(*rounds) if attempt][:most]


def write_page(attempt: Attempt, out: Path) -> str | None:
    """Returns its address from the study's page, or None if its log cannot be read.

    A page is named for all that it is made from, so an earlier study's page is used again.
    """
    try:
        log = attempt.log.read_bytes() if attempt.log else b""
    except OSError:
        return None
    label = printable(f"{player_name(attempt.model, attempt.harness)}, repeat {attempt.repeat}")
    flag = f"{'Flagged' if attempt.scored else 'Not scored'} in the study: {attempt.reason}"
    warnings = tuple(map(printable, [*attempt.warnings, *[flag] * bool(attempt.reason)]))
    facts = ascii((VERSION, GRADER_VERSION, label, warnings))
    address = f"{FOLDER}/{hashlib.sha256(facts.encode() + log).hexdigest()[:16]}.html"
    if not (out / address).is_file():
        replayed = replace(Replayed.from_log(label, log), warnings=warnings)
        write_whole(out / address, page_of(replayed, replayed.by_the_reference()))
    return address


def delete_other_pages(addresses: Iterable[str], out: Path) -> None:
    """Those that an earlier study wrote here, and this one does not lead to."""
    kept = {out / address for address in addresses}
    for path in (out / FOLDER).glob("*.html"):
        if _OUR_NAME.fullmatch(path.name) and path not in kept:
            path.unlink()


def own_page(attempt: Attempt, out: Path) -> str | None:
    """The address of the page that `run` or `report` left beside the log, if there is one."""
    page = attempt.log and attempt.log.with_name(REPORT_FILE)
    # A Harbor agent can write to its trial's artifacts, so a page there may not be ours.
    if not page or not page.is_file() or attempt.harbor_task:
        return None
    return quote(os.fsencode(os.path.relpath(page.resolve(), out.resolve())))
