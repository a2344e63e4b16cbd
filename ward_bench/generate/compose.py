"""From a seed to a written scenario: hospital, census, plots, then staff and budgets to fit."""

import datetime
from pathlib import Path
from typing import Any

from ward_bench.generate import expert, library, plots
from ward_bench.generate.census import admit_everyone
from ward_bench.generate.dice import Dice
from ward_bench.generate.draft import Draft
from ward_bench.generate.expert.texts import name_senders
from ward_bench.generate.forecast import size_budget
from ward_bench.generate.hospital import draw_memo, draw_policy
from ward_bench.generate.library import Data
from ward_bench.generate.names import Names
from ward_bench.generate.roster import roster_nurses, roster_physicians
from ward_bench.generate.seeds import SEEDS, TEST_SEEDS
from ward_bench.generate.wording import Phrasebook, put_in_words, reports
from ward_sim.clock import DAY, HOUR, START
from ward_sim.scenario.draft import shared_data

TIERS = ("standard", "hard", "expert")
HOURS = range(12, 169, 12)
VERSION = 2
"""Raised in each release whose seeds give other wards, so that a study keeps their scores apart."""


def generate(
    seed: int,
    tier: str = "standard",
    hours: int | None = None,
    salt: bytes = b"",
    phrasebook: str | Path | None = None,
) -> dict[str, Any]:
    """A scenario as it would be written in a file. The same arguments give the same one.

    `phrasebook` is a file to word an expert ward from, in place of the public one.
    """
    if tier not in TIERS:
        raise ValueError(f"The tier is {', '.join(TIERS[:-1])} or {TIERS[-1]}, not {tier!r}.")
    if phrasebook is not None and tier != "expert":
        raise ValueError(f"Only the expert tier is worded from a phrasebook, not the {tier} tier.")
    settings = library.load("tiers")[tier]
    hours = settings["hours"] if hours is None else hours
    if hours not in HOURS:
        raise ValueError(f"A generated ward lasts 12 to 168 hours, in steps of 12, not {hours}.")
    if tier == "expert" and hours < 24:
        raise ValueError("An expert ward needs at least 24 hours for its plots. Give more --hours.")
    if not SEEDS.start <= seed < SEEDS.stop:
        raise ValueError(f"A seed is a whole number from 0 to {SEEDS[-1]}, not {seed}.")
    dice = Dice(f"{tier}|{seed:d}|{hours:d}|".encode() + salt)
    policy = draw_policy(dice.about("policy"))
    book = Phrasebook.load(phrasebook) if tier == "expert" else None
    date = datetime.date(2027, 1, 1) + datetime.timedelta(dice.between(0, 729))
    draft: Draft
    if book:
        end = START + hours * HOUR
        draft, names = expert.draw_ward(
            settings, date, end, over_default(policy), reports(book), dice
        )
    else:
        draft, names = _draw_ward(settings, hours, policy, dice)
    nurses = roster_nurses(draft, names, dice.about("nurses"))
    physicians = roster_physicians(draft, names, dice.about("physicians"))
    if book:
        name_senders(draft, nurses, physicians, dice.about("senders"))
    # The engine's seed is a roll like any other, so it says nothing of the salt.
    engine_seed = dice.about("engine").between(0, 2**48)
    written = {
        "format": 1,
        "name": f"{tier}-{hours}h-" + (f"salted-{engine_seed:012x}" if salt else str(seed)),
        "version": VERSION,
        "summary": f"Generated at the {tier} tier: {settings['beds']} beds for {hours} hours.",
        "seed": engine_seed,
        "date": str(date),
        "hours": hours,
        **({"expert": True} if book else {}),
        "budget": size_budget(draft),
        "policy": policy,
        "nurses": nurses,
        "physicians": physicians,
        "patients": [stay.written() for stay in draft.stays],
        "messages": _in_time_order(draft.messages),
        "memos": [draft.memo.written()] if draft.memo else [],
        "questions": _in_time_order(draft.questions),
        "expect": _in_time_order(draft.expect),
        "documents": draft.documents,
    }
    written = {key: _unshared(part) for key, part in written.items() if part != []}
    if book:
        put_in_words(written, book, dice.about("words"), held_out=seed in TEST_SEEDS)
    return written


def _draw_ward(settings: Data, hours: int, policy: Data, dice: Dice) -> tuple[Draft, Names]:
    draft = Draft(
        tier=settings,
        end=START + hours * HOUR,
        policy=over_default(policy),
        memo=draw_memo(policy, hours, dice.about("memo")) if settings.get("memo") else None,
        rounds=_rounds(hours, dice.about("rounds")),
    )
    names = Names(dice.about("names"))
    admit_everyone(draft, names, dice.about("census"))
    plots.lay(draft, dice.about("plots"))
    return draft, names


def over_default(policy: Data) -> Data:
    default: Data = shared_data()["policy"]
    times = default["standard_times"] | policy["standard_times"]
    return default | policy | {"standard_times": times}


def _rounds(hours: int, dice: Dice) -> list[int]:
    """A morning and an afternoon round each day, each at its own time."""
    return [
        day * DAY + dice.between(earliest * 12, (earliest + 2) * 12) * 5
        for day in range(hours // 24 + 1)
        for earliest in (9, 14)
    ]


def _in_time_order(entries: list[tuple[int, Data]]) -> list[Data]:
    return [entry for _, entry in sorted(entries, key=lambda entry: entry[0])]


def _unshared(part: Any) -> Any:
    """A deep copy, so that callers cannot change the library and YAML writes no aliases."""
    if isinstance(part, dict):
        return {k: v if isinstance(v, str) else _unshared(v) for k, v in part.items()}
    return [_unshared(value) for value in part] if isinstance(part, list) else part
