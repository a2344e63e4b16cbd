"""Which obligation of one attempt is which of another.

An id has a time in it, and times move: a page sent ten minutes later brings its orders ten minutes
later. So each obligation is named here by what it is for, such as "the first dose of the order
`meropenem`" or "the second page for NEWS2 since the 22:00 vitals".
"""

import re
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator

from grader.grade import ids_of
from grader.ledger import Obligation, Trigger
from grader.replay import play_of
from grader.rulebook import DOSES_DUE, FURTHER_PAGES
from grader.rules.monitoring import action_for
from grader.verdicts import judge
from ward_bench.report.sentences import SURPLUS_RULES
from ward_sim.log.session import Session
from ward_sim.scenario.clinical import BEDSIDE
from ward_sim.scenario.orders import Diagnostic, Once, Scheduled

# To give a dose and to withhold it are the same obligation, seen with different knowledge.
_ABOUT_A_DOSE = (*DOSES_DUE, "COND-2", "SAFE-1", "SAY-2", "SRC-3")
_TAKING_A_TEST = ("DX-1", "DX-4")
_TEXT_ID = re.compile(r"\b[ME]\d+\b")


def pair(ours: Session, theirs: Session) -> dict[str, str]:
    """For each obligation that both attempts have, its id in the first and in the second."""
    by_name = {name: key for key, names in _Names(theirs).by_id().items() for name in names}
    pairs: dict[str, str] = {}
    taken = set()
    for key, names in _Names(ours).by_id().items():
        free = (by_name[name] for name in names if name in by_name and by_name[name] not in taken)
        if other := next(free, None):
            pairs[key] = other
            taken.add(other)
    return pairs


class _Names:
    def __init__(self, session: Session) -> None:
        self._play = play = play_of(session)
        verdicts = judge(play)
        self._ids = ids_of(play, verdicts)
        self._owed = [verdict.owed for verdict in verdicts]
        self._names: dict[Obligation, list[Hashable]] = {}
        self._counts: Counter[Hashable] = Counter()
        self._looks: dict[str | None, list[Obligation]] = defaultdict(list)
        """By patient, each ordered reading and test."""
        for owed in self._owed:
            if owed.rule in ("OBS-1", "OBS-3", *_TAKING_A_TEST):
                self._looks[owed.patient].append(owed)
        record = play.record
        self._scripts = {m.message: m.script for m in record.inbox}
        self._scripts |= {n.note: n.script for c in record.charts.values() for n in c.notes}

    def by_id(self) -> dict[str, list[Hashable]]:
        return {self._ids[owed]: self._of(owed) for owed in self._owed}

    def _of(self, owed: Obligation) -> list[Hashable]:
        """It has several names if one reading served several orders. Namesakes are numbered."""
        if owed not in self._names:
            names = [(owed.patient, name) for name in self._what_for(owed)]
            self._counts.update(names)
            self._names[owed] = [(name, self._counts[name]) for name in names]
        return self._names[owed]

    def _what_for(self, owed: Obligation) -> list[Hashable]:
        rule, order = owed.rule, owed.order
        key = order.key if order else None
        if rule in SURPLUS_RULES:
            return [(rule, owed.what, owed.opens)]
        if rule in FURTHER_PAGES:
            return [("after", name) for name in self._of(owed.follows[0])]
        if order and owed.due is not None and not isinstance(order.spec, Diagnostic):
            dose = rule in _ABOUT_A_DOSE and isinstance(order.spec, Scheduled | Once)
            return [
                ("dose" if dose else rule, key, "first" if owed.due == order.written else owed.due)
            ]
        if owed.trigger:
            return [(rule, key, look) for look in self._looks_behind(owed, owed.trigger) or [None]]
        if rule.startswith("PAY"):
            return [rule]
        # Replies shift the ids of later messages, but not their places in the script.
        named = _TEXT_ID.findall(owed.what) or owed.evidence * (rule == "COND-1")
        scripts = [self._scripts.get(name) for name in named[:1]]
        return [(rule, key, re.sub(r"\b[A-Z]\d+\b|\(.*\)", "", owed.what), *scripts)]

    def _looks_behind(self, owed: Obligation, trigger: Trigger) -> list[Hashable]:
        """The names of the last ordered reading or test that could have shown the trigger."""
        timed = [
            (at, look)
            for look in self._looks[owed.patient]
            if self._shows(look, trigger)
            for at in self._taken(look, trigger)
        ]
        last = max((at for at, _ in timed), default=None)
        return [name for at, look in timed if at == last for name in self._of(look)]

    def _taken(self, look: Obligation, trigger: Trigger) -> Iterator[int]:
        """When it was taken, or was due if it never was, unless that is after the trigger."""
        attempt = self._play.ledger.last(look)
        at = attempt.at if attempt else look.due or look.opens
        if min(at, look.opens if look.rule in _TAKING_A_TEST else at) <= trigger.taken:
            yield at

    def _shows(self, look: Obligation, trigger: Trigger) -> bool:
        assert look.order
        spec = look.order.spec
        if not isinstance(spec, Diagnostic):
            return bool({*trigger.measures} & {*BEDSIDE[action_for(look.order) or ""]})
        measures = self._play.clinical.tests[spec.test].measures
        if trigger.measures:
            return bool({*trigger.measures} & {*measures})
        return getattr(self._play.scripted(look.order), "critical", False)
