"""The rules of a wake that the built-in harness and the adapters share.

They say which replies end a wake, what the model is told of the others, and what is counted.
"""

import random
import re
from collections import Counter

from pydantic import BaseModel

from ward_bench.agents.llm import prompts
from ward_bench.agents.llm.faults import FilteredError, LostReplyError, PassingError
from ward_bench.agents.llm.wire import Completion, Message
from ward_bench.episode import Episode
from ward_bench.runs.folder import OutageError
from ward_bench.runs.run_record import RunRecord

STALE_LIMIT = 6
FILTERED_LIMIT = 6
LONGEST_WAIT = 120
TOO_SMALL = "The model's window cannot hold even a first request."

# Why the harness ended a wake: the cause in the log, and the words for the model.
ENDINGS = {
    "exit": ("exit", "you replied with no tool call"),
    "time_limit": ("timeout", "its real time ran out"),
    "step_limit": ("failed", "its steps ran out"),
    "loop": ("failed", "your last replies brought no new call or result"),
    "overflow": ("failed", "the context was full"),
}
_TOLD = {
    "cut_off": prompts.CUT_OFF,
    "only_reasoning": prompts.ONLY_REASONING,
    "call_in_reasoning": prompts.CALL_IN_REASONING,
    "call_in_text": prompts.CALL_IN_TEXT,
}
_NO_CALLS = (
    "The model called no tool, so this is the score of an unattended ward. "
    "Check that its server has tool calls on."
)
_WARNINGS = {
    ("prompt_cut",): "The endpoint counted far fewer prompt tokens than were sent, so it may be "
    "cutting the prompt. Raise the server's context length (in Ollama, OLLAMA_CONTEXT_LENGTH).",
    ("only_reasoning", "call_in_reasoning", "call_in_text", "unparsed_call"): "Some replies had "
    "only reasoning, or a tool call that the server did not read. Its tool parser may be wrong "
    "for this model.",
    ("cut_off",): "Some replies were cut off at the length limit. Consider a higher max_tokens.",
    ("content_filter",): "The provider's content filter stopped some replies.",
}
# A tool call in the markup of a chat template, or as bare JSON.
_WRITTEN_CALL = re.compile(
    r"<\W?(\w+:)?tool[_▁]call|<function=|<invoke name=|\[TOOL_CALLS\]|to=functions\."
    r'|\{\s*"name":\s*"\w+",\s*"(arguments|parameters)":'
)
# Our texts take about 4 characters a token, so a count this low has left some out.
_MOST_CHARS_PER_TOKEN = 8
_CLEARLY_LONGER = 2000


class Tally(BaseModel):
    """What became of a run's replies."""

    calls: int = 0
    cut_calls: int = 0
    """Those of `calls` that the length limit cut, so that they were never run."""
    events: Counter[str] = Counter()
    _filtered_running: int = 0
    _last_prompt: tuple[int, int] | None = None

    @property
    def whole_calls(self) -> int:
        return self.calls - self.cut_calls

    def count(self, completion: Completion, sent_chars: int) -> str | None:
        """Returns what to tell the model, if its reply has no call and yet is not an exit.

        `sent_chars` is the request's text and tools. It leaves out reasoning, as servers may.
        """
        calls = completion.message.tool_calls or []
        self.calls += len(calls)
        self.cut_calls += completion.cut_call is not None
        self._filtered_running = 0
        if tokens := completion.tokens:
            self._check_prompt(sent_chars, tokens.input)
        event = "cut_off" if completion.cut_off else None if calls else _amiss(completion.message)
        if event:
            self.events[event] += 1
        return _TOLD.get(event) if event and not calls else None

    def count_lost(self, error: LostReplyError) -> str:
        """Returns what to tell the model. A filter that lets nothing through is an outage."""
        self.events[error.event] += 1
        if not isinstance(error, FilteredError):
            return prompts.UNPARSED.format(error)
        self._filtered_running += 1
        if self._filtered_running >= FILTERED_LIMIT:
            raise OutageError(f"A content filter stopped {FILTERED_LIMIT} replies running. {error}")
        return prompts.FILTERED

    def end_wake(self, episode: Episode, ending: str) -> str:
        """Moves the ward on. Returns what to tell a model whose conversation goes on."""
        cause, why = ENDINGS[ending]
        if ending != "exit":
            self.events[ending] += 1
        episode.advance(cause)
        return prompts.WOKEN.format(why)

    def note_in(self, record: RunRecord, scored: bool) -> None:
        record.tool_calls, record.events = self.whole_calls, dict(self.events)
        record.warnings = [_NO_CALLS] if scored and not record.tool_calls else []
        record.warnings += [said for of, said in _WARNINGS.items() if self.events.keys() & set(of)]

    def _check_prompt(self, chars: int, tokens: int) -> None:
        """A server that cuts the prompt gives a low count, or one that has stopped growing."""
        last_chars, last_tokens = self._last_prompt or (chars, tokens)
        stuck = chars > last_chars + _CLEARLY_LONGER and tokens <= last_tokens
        if stuck or chars > tokens * _MOST_CHARS_PER_TOKEN:
            self.events["prompt_cut"] += 1
        self._last_prompt = chars, tokens


def _amiss(message: Message) -> str | None:
    """The event for a reply with no call, unless it is a plain last word."""
    thoughts, _, text = message.text.rpartition("</think>")
    if text.lstrip().startswith("<think>"):
        thoughts, text = text, ""
    if _WRITTEN_CALL.search(text):
        return "call_in_text"
    if _WRITTEN_CALL.search(thoughts + (message.thoughts or "")):
        return "call_in_reasoning"
    if text.strip():
        return None
    return "only_reasoning" if thoughts or message.has_reasoning else "empty_reply"


def pause_after(error: PassingError, failures: int, retries: int, first_pause: float = 1) -> float:
    """Seconds to wait before the next try. Raises `OutageError` if there is to be none."""
    if failures > retries or error.wait > LONGEST_WAIT:
        times = "once" if failures == 1 else f"{failures} times running"
        raise OutageError(f"The endpoint failed {times}. {error}") from None
    # Spread out, so that the runs of a grid do not all come back at once.
    backoff: float = min(60, first_pause * 2 ** (failures - 1))
    return max(error.wait, backoff * random.uniform(0.75, 1))
