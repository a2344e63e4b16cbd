"""The scorer: our grade as Inspect's score, with a metric for each of its parts."""

import math
from pathlib import Path
from typing import Any

from inspect_ai.scorer import Score, Scorer, Target, mean, scorer, stderr
from inspect_ai.solver import TaskState

from grader import Grade
from ward_bench.runs.run_record import RunRecord

_SCORES = ("reward", "share", "balanced", "strict_pass", "care", "harm")
_OF_SHORT_TASKS = ("outcome", "process")
_KEY = "ward_bench:grade"


def keep_play(state: TaskState, record: RunRecord, graded: Grade | None, folder: Path) -> None:
    """Puts it in the sample's store, without the long ledger, which the folder has."""
    kept: dict[str, Any] = {"valid": False, "reason": record.reason}
    if graded:
        kept = graded.to_json()
        del kept["obligations"], kept["uncredited"]
        kept["gates"] = [gate["gate"] for gate in graded.gates if gate["fired"]]
    replies = record.model_dump(include={"warnings", "tool_calls", "events"})
    finished = record.status == "finished"
    state.store.set(_KEY, {**kept, **replies, "folder": str(folder), "finished": finished})


@scorer(metrics={"*": [mean(), stderr()]})
def grade(short_tasks: bool = False) -> Scorer:
    names = _SCORES + _OF_SHORT_TASKS * short_tasks

    async def score(state: TaskState, target: Target) -> Score:
        kept = state.store.get(_KEY)
        if kept is None:
            raise RuntimeError("No episode was played. This task needs its own solver.")
        if not kept["valid"]:
            raise RuntimeError(f"There is no score: {kept['reason']}")
        met, total = (
            sum(c[part] for c in kept["categories"].values()) for part in ("met", "total")
        )
        said = [*kept["warnings"], f"Met {met} of {total} obligations."]
        said += [f"The gate {name} fired." for name in kept["gates"]]
        said += [] if kept["finished"] else ["The play stopped early, and the rest ran unattended."]
        return Score(
            # Inspect leaves NaN out of a metric: a ward among short tasks has no outcome.
            value={name: math.nan if kept[name] is None else float(kept[name]) for name in names},
            explanation=" ".join(said),
            metadata={key: value for key, value in kept.items() if key not in names},
        )

    return score
