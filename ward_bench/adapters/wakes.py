"""The wake loop of the adapters that drive a model. Each library supplies a `Chat`."""

from typing import Any, Protocol

import anyio

from ward_bench.agents.llm import prompts
from ward_bench.agents.llm.faults import (
    ContextFullError,
    FilteredError,
    LostReplyError,
    PassingError,
)
from ward_bench.agents.llm.wakes import STALE_LIMIT, TOO_SMALL, Tally, pause_after
from ward_bench.agents.llm.wire import Completion
from ward_bench.episode import Episode
from ward_bench.runs.folder import OutageError
from ward_bench.tools import Tools


class Chat(Protocol):
    """A conversation in one library's own messages."""

    def begin(self) -> None:
        """Forgets everything but the system prompt and the request."""

    def chars(self) -> int:
        """The size of the next request's text and tools."""

    async def ask(self) -> Completion:
        """The next reply. One that cannot be used raises an error of `faults`, and is not kept."""

    async def run_calls(self, completion: Completion) -> None:
        """Runs the reply's calls through `Calls`, and keeps their results."""

    def say(self, text: str) -> None:
        """Adds a reply in the model's name."""

    def tell(self, text: str) -> None:
        """Adds words for the model."""


class Calls:
    """Runs the calls of one reply. In `fresh` mode they must not reach past the wake's end."""

    def __init__(self, episode: Episode, tools: Tools) -> None:
        self._episode, self._tools, self._wake = episode, tools, episode.wake
        self.failed = False

    @property
    def too_late(self) -> bool:
        """A call that follows end_wake would carry knowledge into the next wake."""
        return self._episode.mode == "fresh" and self._episode.wake != self._wake

    def run(self, name: str, arguments: dict[str, Any] | str) -> str:
        if self.too_late:
            return prompts.TOO_LATE
        if name == "end_wake" and self.failed and self._episode.mode == "fresh":
            # The model has not seen that failure yet, and the next wake would not know of it.
            return prompts.AFTER_A_FAILURE
        result = self._tools.run(name, arguments)
        self.failed |= result.failed
        return result.text


class Wakes:
    def __init__(self, episode: Episode, chat: Chat, max_steps: int, retries: int) -> None:
        self._episode, self._chat = episode, chat
        self._max_steps, self._retries = max_steps, retries
        self._begins_anew = self._only_opening = True
        self.tally = Tally()
        self.outage: str | None = "No reply had come from the provider."
        """Why a play that is stopped now, by a library's time limit say, can have no score."""

    async def play_one(self) -> None:
        episode, chat = self._episode, self._chat
        if self._begins_anew:
            chat.begin()
            self._only_opening = True
        self._begins_anew = episode.mode == "fresh"
        if ending := await self._until_ended():
            woken = self.tally.end_wake(episode, ending)
            if not self._begins_anew and not episode.done:
                chat.tell(woken)

    async def _until_ended(self) -> str | None:
        """Why the wake is to end, or None if the model has ended it."""
        episode, chat, wake = self._episode, self._chat, self._episode.wake
        steps = without_call = 0
        while steps < self._max_steps:
            sent = chat.chars()
            try:
                completion = await self._ask()
            except ContextFullError as error:
                if self._only_opening:
                    raise OutageError(f"{TOO_SMALL} {error}") from None
                self._begins_anew = True  # Or, in single mode, every later wake would overflow.
                return "overflow"
            except LostReplyError as error:
                told = self.tally.count_lost(error)
                chat.say(prompts.LOST_REPLY)
                chat.tell(told)
                if isinstance(error, FilteredError):
                    continue  # It is the provider's doing, so it uses none of the model's steps.
                without_call += 1
            else:
                nudge = self.tally.count(completion, sent)
                if completion.message.tool_calls:
                    await chat.run_calls(completion)
                    without_call = 0
                elif nudge:
                    chat.tell(nudge)
                    without_call += 1
                else:
                    self._only_opening = False
                    return "exit"
            steps, self._only_opening = steps + 1, False
            if episode.done or episode.wake != wake:
                return None
            if without_call >= STALE_LIMIT:
                return "loop"
        return "step_limit"

    async def _ask(self) -> Completion:
        failures = 0
        while True:
            try:
                completion = await self._chat.ask()
            except PassingError as error:
                failures, self.outage = failures + 1, str(error)
                await anyio.sleep(pause_after(error, failures, self._retries))
            except (ContextFullError, LostReplyError) as error:
                self.outage = str(error) if isinstance(error, FilteredError) else None
                raise
            else:
                self.outage = None
                return completion
