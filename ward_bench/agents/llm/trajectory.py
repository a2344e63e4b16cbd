"""The run in Harbor's Agent Trajectory Interchange Format (ATIF).

Steps are appended to a journal as they happen, and made into one document when the run stops.
"""

import json
import os
from collections.abc import Sequence
from datetime import UTC, datetime
from importlib.metadata import version
from pathlib import Path

from ward_bench.agents.llm.settings import HARNESS, Settings
from ward_bench.agents.llm.state import State
from ward_bench.agents.llm.wire import Call, Completion, Json
from ward_bench.runs.run_record import TRAJECTORY_FILE, Tokens
from ward_sim.files import write_whole

SCHEMA = "ATIF-v1.7"
JOURNAL_FILE = "harness-steps.jsonl"


class Trajectory:
    def __init__(self, folder: Path, settings: Settings, saved_bytes: int) -> None:
        self._folder, self._settings = folder, settings
        self._journal = folder / JOURNAL_FILE
        self._unsaved: list[Json] = []
        self._journal.touch()
        self._saved = min(saved_bytes, self._journal.stat().st_size)
        os.truncate(self._journal, self._saved)

    def said(self, source: str, message: str) -> None:
        self._add(source=source, message=message)

    def event(self, name: str, message: str, wake: int) -> None:
        self._add(source="system", message=message, extra={"event": name, "wake": wake})

    def reply(self, completion: Completion, results: Sequence[str], extra: Json) -> None:
        message = completion.message
        calls = message.tool_calls or []
        answers = [
            {"source_call_id": call.id, "content": result}
            for call, result in zip(calls, results, strict=True)
        ]
        self._add(
            source="agent",
            message=message.text,
            reasoning_content=message.thoughts,
            tool_calls=[_call(call) for call in calls] or None,
            observation={"results": answers} if answers else None,
            metrics=self._metrics(completion.tokens, "") or None,
            extra=extra,
        )

    def save(self) -> int:
        """Returns the journal's length in bytes. A resumed run drops anything after that."""
        with self._journal.open("ab") as journal:
            journal.writelines(f"{json.dumps(step)}\n".encode() for step in self._unsaved)
            journal.flush()
            os.fsync(journal.fileno())
            self._unsaved, self._saved = [], journal.tell()
        return self._saved

    def write(self, state: State, tools: list[Json]) -> None:
        lines = self._journal.read_bytes()[: self._saved].splitlines()
        steps = [{"step_id": n, **json.loads(line)} for n, line in enumerate(lines, 1)]
        if not steps:
            return
        # The endpoint's address and the key's name are left out: they do not affect play.
        settings = self._settings.model_dump(exclude={"scenario", "base_url", "api_key_env"})
        document = {
            "schema_version": SCHEMA,
            "session_id": state.session_id,
            "agent": {
                "name": HARNESS,
                "version": version("ward-sim"),
                "model_name": self._settings.model,
                "tool_definitions": tools,
                "extra": settings,
            },
            "steps": steps,
            "final_metrics": {
                **self._metrics(state.meter.reported, "total_"),
                "total_steps": len(steps),
                "extra": {"tool_calls": state.whole_calls, "events": dict(state.events)},
            },
        }
        write_whole(self._folder / TRAJECTORY_FILE, f"{json.dumps(document)}\n".encode())

    def _add(self, **step: object) -> None:
        stamped = {"timestamp": datetime.now(UTC).isoformat(timespec="seconds"), **step}
        self._unsaved.append({key: value for key, value in stamped.items() if value is not None})

    def _metrics(self, tokens: Tokens | None, prefix: str) -> Json:
        if tokens is None:
            return {}
        price = self._settings.price
        return {
            f"{prefix}prompt_tokens": tokens.input,
            f"{prefix}completion_tokens": tokens.output,
            f"{prefix}cached_tokens": tokens.cached,
            **({f"{prefix}cost_usd": price.of(tokens)} if price else {}),
        }


def _call(call: Call) -> Json:
    named = {"tool_call_id": call.id, "function_name": call.function.name}
    try:
        return {**named, "arguments": call.function.parsed()}
    except ValueError:
        return {**named, "arguments": {}, "extra": {"malformed": call.function.arguments}}
