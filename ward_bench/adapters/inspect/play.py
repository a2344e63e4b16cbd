"""The solver: plays one sample, and leaves its episode folder however it ends."""

import logging
import re
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from inspect_ai.model import get_model
from inspect_ai.solver import Generate, Solver, TaskState, solver
from inspect_ai.util import LimitExceededError, span

from grader import Grade
from ward_bench.adapters.inspect.chat import InspectChat
from ward_bench.adapters.inspect.scores import keep_play
from ward_bench.adapters.wakes import Wakes
from ward_bench.episode import Episode
from ward_bench.runs.folder import GRADE_FILE, new_folder, write_grade
from ward_bench.runs.run_record import JUST_STARTED, RunRecord
from ward_sim.log.lines import LOG_FILE, Mode
from ward_sim.log.session import SimulatorError
from ward_sim.scenario.schema import Scenario

# These join the model's name, so that a study keeps unlike runs apart. Others may hold secrets.
_PARAMETERS = {
    *("temperature", "top_p", "top_k", "max_tokens"),
    *("effort", "reasoning_effort", "reasoning_tokens"),
}
_log = logging.getLogger(__name__)


@solver
def play(
    find: Callable[[str], Scenario], mode: Mode, max_steps: int, retries: int, out: str
) -> Solver:
    async def solve(state: TaskState, generate: Generate) -> TaskState:
        episode = Episode(find(str(state.sample_id)), mode)
        name = re.sub(r"[^\w-]+", "-", episode.scenario.name)[:80]
        folder = new_folder(Path(out), name, f"epoch{state.epoch}")
        record = _record(episode, state, max_steps)
        record.write(folder)
        chat = InspectChat(episode, state, generate)
        wakes = Wakes(episode, chat, max_steps, retries)
        try:
            with closing(chat.toolbox):
                while not episode.done:
                    episode.save(folder / LOG_FILE)
                    async with span(f"wake {episode.wake} at {episode.now}", type="wake"):
                        await wakes.play_one()
            record.status, record.reason = "finished", None
        except LimitExceededError as error:
            record.reason = f"Inspect's {error.type} limit was reached"
            raise
        except Exception as error:
            record.status = (
                "failed" if isinstance(error, SimulatorError) else "infrastructure_failure"
            )
            # Only the kind, since a provider's message may quote the request or the key.
            record.reason = f"{type(error).__name__}: see Inspect's log"
            raise
        finally:
            # A limit ends the solver and the scorer still runs. Nothing here may await, because
            # a time limit arrives as a cancellation.
            episode.save(folder / LOG_FILE)
            grade = _graded(episode, record, in_outage=bool(wakes.outage or chat.is_retrying))
            if grade:
                write_grade(folder / GRADE_FILE, grade.to_json())
            record.tokens = chat.tokens if chat.tokens and chat.tokens.total else None
            wakes.tally.note_in(record, scored=grade is not None)
            record.write(folder)
            keep_play(state, record, grade, folder)
            for warning in record.warnings:
                _log.warning("%s: %s", record.scenario, warning)
        return state

    return solve


def _graded(episode: Episode, record: RunRecord, in_outage: bool) -> Grade | None:
    """None if the provider's failure ended the play, or was going on when a limit did."""
    if in_outage and record.status == "interrupted":
        record.status = "infrastructure_failure"
        record.reason = "the sample was stopped while the provider was not answering"
    return None if record.status == "infrastructure_failure" else episode.grade()


def _record(episode: Episode, state: TaskState, max_steps: int) -> RunRecord:
    given = get_model().config.model_dump(include=_PARAMETERS, exclude_none=True)
    parameters = ", ".join(f"{name}={value}" for name, value in sorted(given.items()))
    return RunRecord.model_validate(
        {
            "agent": "llm",
            "model": f"{state.model} ({parameters})" if parameters else str(state.model),
            "harness": "inspect",
            "settings": f"max_steps={max_steps}",
            "mode": episode.mode,
            "scenario": episode.scenario.name,
            "repeat": state.epoch,
            "status": "interrupted",
            "reason": JUST_STARTED,
        }
    )
