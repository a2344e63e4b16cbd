"""A nurse's answer to `dose_status`.

It lists each dose that fell due in the last shift's length. Past `DOSES_LISTED` of them, it lists
only those that the nurse has begun and has news of. The task list and earlier answers have the
rest, so asking again and again about many tasks does not multiply the two.
"""

from collections import defaultdict
from typing import Any

from ward_sim.clock import SHIFT
from ward_sim.engine.nurses import Nurses
from ward_sim.engine.simulation import Simulation
from ward_sim.limits import DOSES_LISTED
from ward_sim.record import events as ev
from ward_sim.record.entries import Task
from ward_sim.scenario.values import plain

_Question = tuple[str, str, str | None]
"""The nurse, the patient and any order."""
_Account = dict[str, Any]


class DoseAccounts:
    def __init__(self, sim: Simulation, nurses: Nurses) -> None:
        self._sim = sim
        self._nurses = nurses
        self._tasks: dict[_Question, list[Task]] = defaultdict(list)
        self._told: dict[str, str] = {}
        """The state last given for each task."""
        self._answers: dict[_Question, tuple[int, str, list[_Account]]] = {}
        """What a repeat of the question gets, and the minute for which that holds."""
        sim.listen(ev.TaskCreated, self._note)

    def _note(self, new: ev.TaskCreated) -> None:
        if new.action == "give":
            for order in new.order, None:
                self._tasks[new.nurse, new.patient, order].append(self._sim.record.tasks[new.task])

    def answer(self, asked: ev.MessageSent) -> None:
        sim, question = self._sim, (asked.nurse, asked.patient, asked.order)
        minute, text, doses = self._answers.get(question, (None, "", []))
        if minute != sim.now:
            due = [
                task
                for task in self._tasks[question]
                if task.status != "cancelled" and asked.at - SHIFT <= task.due <= asked.at
            ]
            doses = self._accounts(due)
            text, again = _worded(doses, len(due)), doses if len(due) <= DOSES_LISTED else []
            self._answers[question] = sim.now, _worded(again, len(due)), again
        sim.tell("dose_status", asked.nurse, asked.patient, text, doses=doses)

    def _accounts(self, due: list[Task]) -> list[_Account]:
        if len(due) <= DOSES_LISTED:
            doses = [self._account_for(task) for task in due]
        else:
            begun = (self._account_for(task) for task in due if task.started is not None)
            doses = [dose for dose in begun if dose["state"] != self._told.get(dose["task"])]
        self._told.update((dose["task"], dose["state"]) for dose in doses)
        return doses

    def _account_for(self, task: Task) -> _Account:
        sim, done = self._sim, self._nurses.administrations.get(task.id)
        account = {"task": task.id, "order": task.order, "given": None, "amount": None}
        unit = sim.scenario.clinical.drugs[task.drug or ""].unit
        if done is None or done.given is None:
            state = "not_started" if task.status == "planned" else "missed"
            return {**account, "unit": unit, "state": state}
        if done.given >= sim.now:
            return {**account, "unit": unit, "state": "running_late"}
        given = {"given": sim.stamp(done.given), "amount": plain(done.amount)}
        return {**account, **given, "unit": unit, "state": "given"}


def _worded(doses: list[_Account], due: int) -> str:
    said = [
        f"{dose['task']} ({dose['order']}): {dose['state']}"
        + (f" at {dose['given']}, {dose['amount']} {dose['unit']}" if dose["given"] else "")
        for dose in doses
    ]
    if len(doses) < due:
        rest = "are as I last told you or, as the task list shows, were not begun"
        said.append(f"{due - len(doses)}{' more' * bool(doses)} doses {rest}")
    return f"{'; '.join(said) or 'No such dose of mine fell due in the last 12 hours'}."
