"""What the task and the harness share during one rollout, and the folder that it leaves."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeAlias

import verifiers.v1 as vf
from pydantic import PrivateAttr

from ward_bench.adapters.wakes import Wakes
from ward_bench.episode import Episode
from ward_bench.runs.run_record import RunRecord, Tokens
from ward_sim.log.lines import LOG_FILE

Trace: TypeAlias = "vf.Trace[Any, Any, Any]"


@dataclass
class Rollout:
    episode: Episode
    folder: Path
    record: RunRecord
    wakes: Wakes | None = None

    @property
    def outage(self) -> str | None:
        return self.wakes.outage if self.wakes else None

    def note_replies(self, scored: bool) -> None:
        if self.wakes:
            self.wakes.tally.note_in(self.record, scored)

    def save(self, trace: Trace) -> None:
        """Writes the log and `run.json`, however the rollout ended."""
        record, error = self.record, trace.last_error
        if error and not trace.ok:
            outage = self.outage or error.type in ("ProviderError", "InterceptionError")
            record.status = "infrastructure_failure" if outage else "failed"
            record.reason = error.message[:1000]
        elif self.episode.done:
            record.status, record.reason = "finished", None
        else:
            record.reason = f"the rollout was stopped: {trace.stop_condition or 'cancelled'}"
        self.note_replies(scored="grade" in trace.info)
        if usage := trace.usage:
            record.tokens = Tokens(
                input=usage.input_tokens,
                output=usage.completion_tokens,
                cached=usage.cached_input_tokens or 0,
            )
        self.episode.save(self.folder / LOG_FILE)
        record.write(self.folder)


class WardState(vf.State):
    # Private, because the library serves a state's fields to tool servers as JSON.
    _rollout: Rollout | None = PrivateAttr(default=None)

    def hold(self, rollout: Rollout) -> None:
        self._rollout = rollout

    @property
    def rollout(self) -> Rollout:
        if self._rollout is None:
            raise RuntimeError("This rollout has no ward: it was never set up, or is over.")
        return self._rollout

    def release(self) -> Rollout | None:
        """A run keeps every trace to its end, and must not keep every ward too."""
        rollout, self._rollout = self._rollout, None
        return rollout
