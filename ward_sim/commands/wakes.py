"""The agent's own clock: why it is awake, and when it will be again."""

from typing import Annotated, Literal

from pydantic import Field

from ward_sim.clock import START
from ward_sim.commands.charts import shift
from ward_sim.commands.context import Context, Json, Refusal, find_all
from ward_sim.commands.excerpts import Excerpt, Excerpted
from ward_sim.commands.typed import Command, FreeText, Ids, Time, Write
from ward_sim.limits import BATCH_SIZE
from ward_sim.record import events as ev


class Status(Excerpted):
    kind: Literal["status"] = "status"

    def read(self, ctx: Context, excerpt: Excerpt) -> Json:
        record, budget = ctx.record, ctx.hospital.budget
        woken = record.wakes[-1]
        fired = record.woken_by if "wake_up" in woken.causes else []
        return {
            "wake": woken.wake,
            "causes": list(woken.causes),
            "notes": excerpt.of([wake_up.note for wake_up in fired if wake_up.note], str),
            "shift": shift(ctx.now, ctx),
            "started": ctx.stamp(START),
            "ends": ctx.stamp(ctx.hospital.end),
            "mode": ctx.mode,
            "budgets": {
                "self_wakes_left": budget.self_wakes - record.self_wakes,
                "wakes_left": budget.wakes - woken.wake,
                "wake_minutes": budget.wake_minutes,
                **({"untimed": True} if ctx.untimed else {}),
            },
            "done": ctx.done,
        }


class Wait(Command):
    """The session ends the wake, or refuses to. The reply is the status at the next."""

    kind: Literal["wait"] = "wait"

    def run(self, ctx: Context) -> Json:
        return Status().run(ctx)


class SetWakeUps(Write):
    kind: Literal["wake_set"] = "wake_set"
    times: Annotated[list[Time], Field(min_length=1, max_length=BATCH_SIZE)]
    note: FreeText | None = None

    def run(self, ctx: Context) -> Json:
        if ctx.record.self_wakes >= ctx.hospital.budget.self_wakes:
            raise Refusal(
                "budget_spent",
                "No self-set wake-ups are left. Orders, messages and shift changes still wake you.",
            )
        times = self._minutes(ctx)
        wake_ups = [
            ev.WakeUpSet(ctx.now, f"W{serial}", due, self.note)
            for serial, due in enumerate(times, ctx.record.wake_ups_set + 1)
        ]
        for wake_up in wake_ups:
            ctx.emit(wake_up)
        return {"wake_ups": [{"id": w.wake_up, "due": ctx.stamp(w.due)} for w in wake_ups]}

    def _minutes(self, ctx: Context) -> list[int]:
        """Each once. A refusal names every bad time."""
        minutes, faults = [], []
        for typed in dict.fromkeys(self.times):
            try:
                minutes.append(ctx.time(typed))
            except Refusal as refusal:
                faults.append(refusal.message)
        minutes = list(dict.fromkeys(minutes))
        if past := [f"{ctx.stamp(minute)}" for minute in minutes if minute <= ctx.now]:
            faults.append(
                f"A wake-up must be later than now, {ctx.stamp(ctx.now)}, and "
                f"{', '.join(past)} {'are' if past[1:] else 'is'} not. None was set."
            )
        if faults:
            raise Refusal("bad_time", " ".join(faults))
        return minutes


class ListWakeUps(Excerpted):
    kind: Literal["wake_list"] = "wake_list"

    def read(self, ctx: Context, excerpt: Excerpt) -> Json:
        pending = sorted(ctx.record.wake_ups.values(), key=lambda wake_up: wake_up.due)
        return {
            "wake_ups": excerpt.of(
                pending, lambda w: {"id": w.wake_up, "due": ctx.stamp(w.due), "note": w.note}
            )
        }


class CancelWakeUps(Write):
    kind: Literal["wake_cancel"] = "wake_cancel"
    wake_ups: Ids

    def run(self, ctx: Context) -> Json:
        names = list(dict.fromkeys(self.wake_ups))
        find_all(ctx.record.wake_ups, names, "pending wake-up", "ward wake list")
        for name in names:
            ctx.emit(ev.WakeUpCancelled(ctx.now, name))
        return {"cancelled": names}


COMMANDS: tuple[type[Command], ...] = (Status, Wait, SetWakeUps, ListWakeUps, CancelWakeUps)
