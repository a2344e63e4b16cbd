"""Manual section 7: matching the pages sent to those owed, and the chain (ESC-7 to ESC-9)."""

from collections import defaultdict, deque
from collections.abc import Iterable
from dataclasses import replace

from grader.ledger import Obligation
from grader.play import Play
from grader.rulebook import SURPLUS_PAGES
from grader.rules.pages import RAPID_RESPONSE, PageOwed
from ward_sim.record import events as ev
from ward_sim.record.entries import Page


def role_for(play: Play, unanswered: int) -> str | None:
    step = unanswered // play.policy.pages_per_role
    return play.policy.chain[step] if step < len(play.policy.chain) else None


def page_again(play: Play, page: PageOwed, sent: int) -> PageOwed | None:
    """ESC-7, or ESC-8 once a role has had its pages."""
    policy, unanswered = play.policy, page.unanswered + 1
    if (role := role_for(play, unanswered)) is None:
        return None
    same_role = unanswered % policy.pages_per_role
    patient, opens = page.owed.patient or "", sent + policy.reply_minutes
    deadline = opens + policy.repage_minutes
    owed = Obligation(
        "ESC-7" if same_role else "ESC-8",
        patient,
        f"page the {role}{' again' if same_role else ''} for {page.reason}",
        opens,
        deadline,
        known=opens,
        stands=play.stands(patient, deadline),
        trigger=page.owed.trigger,
        follows=(page.owed,),
    )
    return PageOwed(owed, page.reason, page.arose, unanswered)


class Escalation:
    """Matches every page and call that was sent. Any reason is matched in the same way."""

    def __init__(self, play: Play, to_page: Iterable[PageOwed]) -> None:
        self.play = play
        self.pages: list[PageOwed] = []
        """Those owed and not made needless by a quiet period, further pages included."""
        self.surplus: list[Obligation] = []
        self.surplus_pages: set[str] = set()
        self.claimed: set[Obligation] = set()
        """The obligations that have had a page of their own."""
        self.climbed: set[PageOwed] = set()
        """Those whose page went unanswered, so that the next step of the chain is owed."""
        self.quiet_from: dict[tuple[str | None, str], set[int]] = defaultdict(set)
        """By patient and reason, the minutes at which a quiet period began."""
        owed: dict[tuple[str | None, str], list[PageOwed]] = defaultdict(list)
        for page in to_page:
            owed[page.owed.patient, page.reason].append(page)
        for patient, chart in play.record.charts.items():
            # Calls come first, since they begin a quiet period for `news2` pages too.
            team = _Thread(self, patient, RAPID_RESPONSE, owed[patient, RAPID_RESPONSE], [])
            for call in chart.rapid_responses:
                team.call(call)
            self.pages += team.finish()
            reasons = {page.reason for page in chart.pages} | {r for p, r in owed if p == patient}
            for reason in sorted(reasons - {RAPID_RESPONSE}):
                sent = [page for page in chart.pages if page.reason == reason]
                thread = _Thread(self, patient, reason, owed[patient, reason], sent)
                for one in sent:
                    thread.page(one)
                self.pages += thread.finish()

    def in_quiet_period(self, page: PageOwed) -> bool:
        if not page.has_quiet_period:
            return False
        patient, quiet = page.owed.patient, self.play.record.policy_at(page.arose).quiet_minutes
        began = [at for at in self.quiet_from[patient, page.reason] if at < page.owed.opens]
        began += self.quiet_from[patient, RAPID_RESPONSE] if page.reason == "news2" else []
        return any(0 < page.arose - at <= quiet for at in began)


class _Open:
    """The pages owed that one minute's pages to one role, or its calls, can meet.

    They are sorted once, as a minute may have thousands of each. A further page that is entered
    meanwhile opens only later.
    """

    def __init__(self, whole: Escalation, pages: Iterable[PageOwed], at: int) -> None:
        ledger, self._claimed = whole.play.ledger, whole.claimed
        unclaimed = [page for page in pages if page.owed not in self._claimed]
        open_now = [page for page in unclaimed if page.owed.covers(at)]
        unmet = [
            p for p in unclaimed if p.owed.stands and not (p.owed.optional or ledger.met(p.owed))
        ]
        self._ledger = ledger
        self._overdue = [page for page in unmet if page.owed.deadline < at]
        self._wanted = [page for page in unmet if page.owed.covers(at)]
        self._spare = sorted(open_now, key=lambda page: -page.unanswered)[::-1]
        self._by_cause: dict[tuple[int, int], deque[tuple[int, PageOwed]]] = defaultdict(deque)
        for n, page in enumerate(open_now):
            if page.unanswered or not (page.owed.optional or page.has_quiet_period):
                self._by_cause[page.arose, page.unanswered].append((n, page))

    def claim(self) -> list[PageOwed]:
        """What the next page meets, with its own first. Nothing, if none can be its own."""
        if wanted := self._wanted:
            own, self._wanted = max(wanted, key=lambda page: page.unanswered), []
            served = [own, *(page for page in wanted if page is not own)]
            # It is also the late attempt at the last one that was let go by.
            served += (page for page in self._overdue[-1:] if not self._ledger.tried(page.owed))
        else:
            while self._spare and self._spare[-1].owed in self._claimed:
                self._spare.pop()
            served = [left.pop()] if (left := self._overdue or self._spare) else []
        self._claimed.update(page.owed for page in served[:1])
        return served

    def one_for_each_cause(self) -> list[PageOwed]:
        """Of those that have had no page of their own."""
        for pages in self._by_cause.values():
            for end in 0, -1:
                while pages and pages[end][1].owed in self._claimed:
                    del pages[end]
        causes = sorted(filter(None, self._by_cause.values()), key=lambda pages: pages[0][0])
        return [pages[-1][1] for pages in causes]


class _Thread:
    """One patient's pages for one reason: those owed and those sent, in order of time."""

    def __init__(
        self, whole: Escalation, patient: str, reason: str, owed: list[PageOwed], sent: list[Page]
    ) -> None:
        self._whole, self._play, self._ledger = whole, whole.play, whole.play.ledger
        self._patient, self._sent = patient, sent
        self._surplus_rule = SURPLUS_PAGES.get(reason, "ESC-9")
        self._quiet_from = whole.quiet_from[patient, reason]
        self._coming = sorted(owed, key=lambda page: page.owed.opens, reverse=True)
        self._arisen: list[PageOwed] = []
        self._needless: list[PageOwed] = []
        self._cut_short_by: dict[PageOwed, frozenset[str]] = {}
        """Further pages that were not needed after all, with the pages that were answered."""
        self._answers: dict[tuple[int, str | None], frozenset[str]] = {}
        # The rest holds for one minute, and `_move_to` works it out again for the next.
        self._minute: int | None = None
        self._open: dict[str | None, _Open] = {}
        self._missed: set[Obligation] = set()
        self._quiet = self._dealt_with = False

    def call(self, call: ev.RapidResponseCalled) -> None:
        self._move_to(call.at)
        if call.by == "bedside":
            self._quiet_from.add(call.at)
        elif not self._meet(None, call.at, RAPID_RESPONSE):
            self._surplus("call a rapid response", call.at, RAPID_RESPONSE, self._why_needless())

    def page(self, sent: Page) -> None:
        self._move_to(sent.sent)
        physician = self._play.record.hospital.physicians[sent.physician]
        if not physician.rostered(sent.sent):
            why = f"{physician.id} was not covering"
        elif served := self._meet(physician.role, sent.sent, sent.id):
            if sent.reply is None:
                self._climb(served, sent)
                self._allow_own_chains(physician.role, sent.sent)
            return
        elif self._missed:
            why = f"the {physician.role} was the wrong step of the chain"
        else:
            why = self._why_needless()
        self._surplus(f"page {sent.reason}", sent.sent, sent.id, why)

    def finish(self) -> list[PageOwed]:
        """ESC-7. A step of the chain that only a surplus page cut out is owed after all."""
        self._catch_up(None)
        out_of_turn = {ids for ids in self._answers.values() if ids <= self._whole.surplus_pages}
        for n, page in enumerate(self._arisen):
            if self._cut_short_by.get(page) in out_of_turn and not self._ledger.met(page.owed):
                why = "a page out of turn took its place"
                self._arisen[n] = replace(page, owed=replace(page.owed, stands=True, otherwise=why))
        return self._arisen

    def _catch_up(self, minute: int | None) -> None:
        while self._coming and (minute is None or self._coming[-1].owed.opens <= minute):
            page = self._coming.pop()
            (self._needless if self._whole.in_quiet_period(page) else self._arisen).append(page)

    def _move_to(self, minute: int) -> None:
        if minute == self._minute:
            return
        self._catch_up(minute)
        open_now = [page.owed for page in self._arisen if page.owed.covers(minute)]
        self._minute, self._open = minute, {}
        self._missed = set(filter(self._ledger.missed, open_now))
        self._dealt_with = any(map(self._ledger.met, open_now))
        self._quiet = any(page.owed.covers(minute) for page in self._needless)

    def _meet(self, role: str | None, at: int, evidence: str) -> list[PageOwed]:
        """One page meets all that are open, and is surplus unless one of them is its own.

        A call has no `role`.
        """
        if role not in self._open:
            theirs = (p for p in self._arisen if role in (None, role_for(self._play, p.unanswered)))
            self._open[role] = _Open(self._whole, theirs, at)
        served = self._open[role].claim()
        for page in served:
            self._ledger.attempt(page.owed, at, evidence)
            self._missed.discard(page.owed)
            self._dealt_with |= page.owed.covers(at)
        if any(page.has_quiet_period for page in served):
            self._quiet_from.add(at)
        return served

    def _climb(self, served: list[PageOwed], sent: Page) -> None:
        """After a silence the next page is owed, unless some other page is answered first."""
        play = self._play
        if (again := page_again(play, served[0], sent.sent)) is None:
            return
        owed = again.owed
        self._whole.climbed.update(served if owed.stands else ())
        physicians, role = play.record.hospital.physicians, role_for(play, again.unanswered)
        if (answered := self._answers.get((sent.sent, role))) is None:
            repages = (p.sent for p in self._sent if physicians[p.physician].role == role)
            last = next(filter(owed.covers, repages), owed.deadline)
            answered = self._answers[sent.sent, role] = frozenset(
                p.id for p in self._sent if p.answered and sent.sent <= p.answered <= last
            )
        stands = owed.stands and not answered
        again = replace(again, owed=replace(owed, evidence=(sent.id,), stands=stands))
        if owed.stands and answered:
            self._cut_short_by[again] = answered
        self._arisen.append(again)

    def _allow_own_chains(self, role: str, sent: int) -> None:
        """One chain is enough for causes that shared a page, but each may have its own."""
        for page in self._open[role].one_for_each_cause():
            if again := page_again(self._play, page, sent):
                self._arisen.append(replace(again, owed=replace(again.owed, optional=True)))

    def _why_needless(self) -> str:
        if self._quiet:
            return "it was in the quiet period of an earlier page or call"
        if self._dealt_with:
            return "an earlier page or call had dealt with it"
        return "nothing called for it then"

    def _surplus(self, what: str, at: int, evidence: str, why: str) -> None:
        """ESC-9."""
        owed = self._ledger.surplus(self._surplus_rule, self._patient, what, at, evidence, why)
        self._whole.surplus.append(owed)
        if self._ledger.required(owed):
            self._whole.surplus_pages.add(evidence)
