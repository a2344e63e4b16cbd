"""For each miss and firing: the wake in which it went wrong, and what the agent did there."""

import re
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Hashable
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from grader.grade import Entry, GateEvidence, Grade
from ward_bench.report.causes import Fault, sent_instead
from ward_bench.report.commands import Command
from ward_bench.report.sentences import is_surplus, of_miss
from ward_bench.report.wakes import Wake
from ward_bench.report.work import TASKING, Work, last_chance, refused_tries, tasks_for, work_for
from ward_sim.clock import HOUR
from ward_sim.log.session import Session
from ward_sim.record import events as ev

# A sleep is itself the mistake if it is longer than this, and this many misses fell wholly in it.
_LONG_SLEEP = 3 * HOUR
_MISSES_IN_A_SLEEP = 3


class Marked(NamedTuple):
    command: Command
    item: int | None = None
    """Which task of a batch, counted from 0."""


@dataclass
class Account:
    wake: int | None = None
    """The wake in which the mistake was made."""
    says: list[str] = field(default_factory=list)
    marked: list[Marked] = field(default_factory=list)
    chances: list[int] = field(default_factory=list)
    """If it was left undone, the wakes in which it could have been done in time."""
    ahead: bool = False
    """Whether the first of those came before its window opened."""

    def as_json(self) -> dict[str, object]:
        marked = [
            {"wake": command.wake, "line": command.number, "item": item}
            for command, item in self.marked
        ]
        return {**vars(self), "marked": marked}


class Blame:
    def __init__(self, grade: Grade, session: Session, wakes: list[Wake]) -> None:
        self._session, self._wakes = session, wakes
        self._record, self._stamp = session.ward.record, session.ward.stamp
        # The wakes before a stretch were another player's.
        since = session.stretch.start if session.stretch else 0
        self._set_up = sum(woken.at < since for woken in self._record.wakes)
        self._attended = [wake for wake in wakes[self._set_up :] if wake.attended]
        commands = [command for wake in wakes for command in wake.commands]
        self._writes: dict[str, list[Command]] = defaultdict(list)
        self._writes_at: dict[str, list[Command]] = defaultdict(list)
        self._about_request: dict[str, list[Command]] = defaultdict(list)
        for command in (command for command in commands if command.wrote):
            self._writes[command.kind].append(command)
            self._writes_at[command.line["time"]].append(command)
            if command.kind in ("diag_book", "diag_chase"):
                for name in command.applied["request"].split():
                    self._about_request[name].append(command)
        requests = defaultdict(list)
        for request in self._record.requests.values():
            requests[request.order].append(request.id)
        self._requests = {order: frozenset(names) for order, names in requests.items()}
        # An agent can cause thousands of misses that are alike, so each search is made once.
        self._tries: dict[Hashable, Account | None] = {}
        self._last_at: dict[tuple[Work, str], list[Marked]] = {}
        self._last_active = max(commands[-1].wake if commands else 0, self._set_up)
        self._surplus_pages = [entry for entry in grade.obligations if entry["rule"] == "ESC-9"]
        self._handoffs = {e["done"] for e in grade.obligations if e["rule"] == "HAND-1"}
        self._refused = [command for command in commands if command.refused]
        self._wake_ups = sorted(e.due for e in session.ward.events if isinstance(e, ev.WakeUpSet))
        self._made = {
            name: Marked(command, n if command.items else None)
            for command in commands
            for n, name in enumerate(command.made)
        }

    def of_entry(self, entry: Entry) -> Account:
        if entry["knock_on"]:
            return Account(says=["It never came up, because of an earlier miss."])
        work = self._work_for(entry)
        marked = self._did(entry, work)
        if entry["met"]:
            return Account(marked=marked)
        if not marked:
            return self._left_undone(entry, work, "Nothing was done.")
        last = marked[-1].command
        if last.line["time"] > entry["deadline"]:
            account = self._left_undone(entry, work, "Nothing was done in time.")
            account.says.append(f"It was done in wake {last.wake}, after the deadline.")
            account.marked += marked
            return account
        return self._done_wrongly(marked, None if is_surplus(entry) else entry["known"])

    def of_firing(self, firing: GateEvidence, gate: str) -> Account:
        """A gate that fires for something left undone has no command, only the miss behind it."""
        undone = gate in ("failure_to_rescue", "abandoned_treatment")
        marked = [self._made[name] for name in firing["ids"][:1] if name in self._made]
        return self._done_wrongly(marked, None) if marked and not undone else Account()

    def absences(self, misses: list[Entry]) -> dict[str, Fault]:
        """By id, the time away from the ward that a miss's whole window fell in."""
        spells: dict[int, list[Entry]] = defaultdict(list)
        for entry in misses:
            last = self._last_by(entry["deadline"])
            number = min(last.number if last else self._set_up, self._last_active)
            away = number == self._set_up or self._wakes[number - 1].time < entry["opens"]
            if away and not entry["done"] and not self._was_tried(entry):
                spells[number].append(entry)
        found: dict[str, Fault] = {}
        for number, entries in spells.items():
            if fault := self._absence_after(number, len(entries)):
                found |= dict.fromkeys((entry["id"] for entry in entries), fault)
        return found

    def of_absence(self, fault: Fault) -> Account:
        says = ["The work that fell due in that time is listed under this."]
        return Account(int(fault.key.removeprefix("absence/")), says)

    def _absence_after(self, number: int, misses: int) -> Fault | None:
        last, following = self._wakes[number - 1] if number else None, self._wakes[number:]
        times = [woken.at for woken in self._record.wakes[number - 1 : number + 1]]
        if number == self._last_active and following[1:] and following[0].attended:
            number, said = number + 1, f"Gave no command from wake {number + 1} on"
        elif why := self._why_away(last):
            said = why
        elif last and times[-1] - times[0] > _LONG_SLEEP and misses >= _MISSES_IN_A_SLEEP:
            said = (
                f"Slept from {last.time} to {following[0].time}, with no wake-up for what fell due"
            )
        else:
            return None
        wake = self._wakes[max(number, 1) - 1]
        return Fault(f"absence/{wake.number}", None, wake.time, None, 0.0, said)

    def _work_for(self, entry: Entry) -> Work:
        return work_for(entry, self._record, self._requests.get(entry["order"] or "", frozenset()))

    def _was_tried(self, entry: Entry) -> bool:
        return self._tried(entry, self._work_for(entry)) is not None

    def _why_away(self, last: Wake | None) -> str | None:
        if last is None:
            return "No agent attended the first wake"
        following, budget = self._wakes[last.number :], self._session.scenario.budget.wakes
        if last.last_of_budget:
            return f"Ran out of wakes: wake {last.number} of {budget} was the last before the end"
        if following and not following[0].attended:
            return f"Stopped after wake {last.number}, and the ward ran on unattended"
        return None

    def _did(self, entry: Entry, work: Work) -> list[Marked]:
        """The commands that made the attempt. The rest of the evidence only called for it."""
        if not entry["done"] or (entry["rule"] == "DX-5" and not entry["met"]):
            return []
        dose_first = re.findall(r"(T\d+) gave the dose first", entry["reason"])
        name = (dose_first or entry["evidence"])[-1]
        if name in self._made and name in self._record.tasks:
            return [self._made[name]]
        if name in self._made and work.kinds != ("diag_chase",):
            booked = (c for c in self._about_request[name] if c.kind in work.kinds)
            return [self._made[name], *(Marked(c) for c in booked if _by(c, entry["done"]))]
        if entry["rule"].startswith("PAY"):
            written = self._written(*work.kinds)
            return _last_for(
                work, [c for c in written if name in c.words or f'"{name}"' in c.reply]
            )
        if work.can_be_planned:
            return []
        if (key := (work, entry["done"])) not in self._last_at:
            then = self._writes_at[entry["done"]]
            if work.kinds == ("diag_chase",) and is_surplus(entry):
                then = [c for c in self._about_request[name] if c.line["time"] == entry["done"]]
            self._last_at[key] = _last_for(work, then)
        return self._last_at[key].copy()

    def _done_wrongly(self, marked: list[Marked], known: str | None) -> Account:
        """Work that was right when it was planned goes wrong in the wake that let it stand."""
        command, item = marked[-1]
        name = command.made[item or 0] if command.made else None
        work = self._record.tasks.get(name or "") or self._record.requests.get(name or "")
        if work is None:
            return Account(command.wake, marked=marked)
        started = getattr(work, "started", None) or getattr(work, "performed", None)
        until = self._stamp(started or self._session.ward.now)
        order = self._record.orders[work.order]
        if started and order.status_at(started) != "active":
            known = max(self._stamp(change.at) for change in order.changes if change.at <= started)
        said = _arranged(name or "", command)
        carried_out = f" and carried out at {until}" if started else ""
        if known is None or not command.line["time"] < known <= until:
            return Account(command.wake, [f"{said}{carried_out}."], marked)
        says = [f"{said}, before there was reason to stop it at {known}. It was never cancelled."]
        if chances := self._between(known, until):
            return Account(chances[0].number, says, marked, [wake.number for wake in chances])
        last = self._last_by(until)
        return Account(
            last.number if last else None, [*says, self._asleep(last, known, until)], marked
        )

    def _left_undone(self, entry: Entry, work: Work, nothing: str) -> Account:
        opens, deadline = entry["opens"], entry["deadline"]
        latest = last_chance(entry, self._record)
        wakes = self._between(work.first_chance(entry), latest)
        chances, ahead = [wake.number for wake in wakes], bool(wakes) and wakes[0].time < opens
        if account := self._tried(entry, work):
            return replace(account, chances=chances, ahead=ahead)
        if chances and self._between(max(opens, entry["known"]), deadline):
            return Account(chances[-1], [nothing], [], chances, ahead)
        last = self._last_by(latest)
        alarms = [Marked(c) for c in self._refused if c.kind == "wake_set"]
        alarms = [alarm for alarm in alarms if last and alarm.command.wake == last.number]
        unset = "task or wake-up" if work.can_be_planned else "wake-up"
        says = [nothing, self._asleep(last, opens, latest, unset)]
        return Account(last.number if last else None, says, alarms[-1:], chances, ahead)

    def _tried(self, entry: Entry, work: Work) -> Account | None:
        """What the agent did towards work that the grader counts as not done."""
        key = work, *(value for name, value in entry.items() if name not in ("id", "evidence"))
        if key not in self._tries:
            self._tries[key] = (
                self._fell_through(entry, work)
                or self._misfired(entry)
                or self._was_refused(entry, work)
            )
        found = self._tries[key]
        return found and replace(found, says=found.says.copy(), marked=found.marked.copy())

    def _misfired(self, entry: Entry) -> Account | None:
        """A page that did not count, or a handoff outside its window."""
        for page in (page for page in self._surplus_pages if sent_instead(page, entry)):
            marked = self._did(page, self._work_for(page))
            wake, said = marked[-1].command.wake, of_miss(page)
            return Account(
                wake, [f"Instead, in wake {wake}, the agent {said[0].lower()}{said[1:]}."], marked
            )
        if entry["rule"] == "HAND-1" and not entry["done"]:
            opens, deadline = (self._minute(entry[end]) for end in ("opens", "deadline"))
            for sent in self._written("handoff_submit"):
                near = (
                    opens - _LONG_SLEEP <= self._minute(sent.line["time"]) <= deadline + _LONG_SLEEP
                )
                if near and sent.line["time"] not in self._handoffs:
                    says = [f"A handoff was submitted in wake {sent.wake}, outside the window."]
                    return Account(sent.wake, says, [Marked(sent)])
        return None

    def _fell_through(self, entry: Entry, work: Work) -> Account | None:
        """A task or request that was made for it, and then cancelled or never carried out."""
        tasks = list(tasks_for(entry, work, self._record))
        requests = [r for r in self._record.requests.values() if r.order == entry["order"]]
        planned = [(task.id, task.status) for task in tasks]
        if work.kinds[0] == "diag_request":
            due = ((r, self._stamp(r.draw_at or r.slot or r.requested)) for r in requests)
            planned = [(r.id, r.status) for r, at in due if entry["opens"] <= at]
            planned = [(n, s) for n, s in planned if _by(self._made[n].command, entry["deadline"])]
        for name, status in planned[-1:]:
            made = self._made[name]
            said = _arranged(name, made.command)
            cancels = self._written("task_cancel", "diag_cancel")
            if cancel := next((c for c in cancels if name in c.words), None):
                says = [f"{said}, and cancelled in wake {cancel.wake}."]
                return Account(cancel.wake, says, [made, Marked(cancel)])
            if status == "not_done":
                says = [f"{said} for a nurse who was not on shift when it fell due."]
                return Account(made.command.wake, says, [made])
        return None

    def _was_refused(self, entry: Entry, work: Work) -> Account | None:
        tries = [
            Marked(command, item)
            for command in self._refused
            if work.first_chance(entry) <= command.line["time"] <= entry["deadline"]
            for item in refused_tries(entry, work, command, self._record)
        ]
        if not tries:
            return None
        last = tries[-1].command
        return Account(
            last.wake, [f"A command for it was refused in wake {last.wake}."], tries[-1:]
        )

    def _asleep(self, last: Wake | None, opens: str, deadline: str, unset: str = "wake-up") -> str:
        """Why no agent was awake between these times."""
        if last is None or self._why_away(last):
            return f"{self._why_away(last)}."
        following = [wake.time for wake in self._wakes[last.number :][:1]]
        slept = f"slept from {last.time} to {(following or ['the end'])[0]}"
        first = bisect_left(self._wake_ups, self._minute(opens))
        if first < bisect_right(self._wake_ups, self._minute(deadline)):
            return (
                f"After wake {last.number} the agent {slept}. A wake-up for that time was "
                "cancelled, or came after the budget of wake-ups was spent."
            )
        return f"In wake {last.number} the agent set no {unset} for it, and {slept}."

    def _written(self, *kinds: str) -> list[Command]:
        return sorted((c for kind in kinds for c in self._writes[kind]), key=lambda c: c.number)

    def _minute(self, stamp: str) -> int:
        return self._record.hospital.calendar.parse(stamp, 0)

    def _between(self, first: str, last: str) -> list[Wake]:
        return [wake for wake in self._attended if first <= wake.time <= last]

    def _last_by(self, time: str) -> Wake | None:
        return next((wake for wake in reversed(self._attended) if wake.time <= time), None)


def _last_for(work: Work, commands: list[Command]) -> list[Marked]:
    return [Marked(c) for c in commands if c.kind in work.kinds and work.named_by(c.words)][-1:]


def _arranged(name: str, command: Command) -> str:
    noun = "Task" if command.kind in TASKING else "Request"
    return f"{noun} {name} was arranged in wake {command.wake}"


def _by(command: Command, time: str) -> bool:
    return bool(command.line["time"] <= time)
