"""The model as the loop sees it: metered, timed, and kept within its context."""

from collections.abc import Callable

from ward_bench.agents.llm import prompts
from ward_bench.agents.llm.conversation import size
from ward_bench.agents.llm.endpoint import Endpoint
from ward_bench.agents.llm.faults import ContextFullError, UnparsedCallError
from ward_bench.agents.llm.settings import BudgetSpentError, Settings
from ward_bench.agents.llm.state import State
from ward_bench.agents.llm.trajectory import Trajectory
from ward_bench.agents.llm.wire import Completion, Json

# Shares of the context budget.
RECENT_SHARE = 0.25
SUMMARY_SHARE = 0.15
# When a request is refused as too long, this share of its length is assumed to fit.
_FITTING_SHARE = 0.75
_SHORTEST_TRANSCRIPT = 1000


class Model:
    def __init__(
        self,
        endpoint: Endpoint,
        settings: Settings,
        state: State,
        trajectory: Trajectory,
        on_retry: Callable[[str], object],
    ) -> None:
        self._endpoint, self._settings, self._on_retry = endpoint, settings, on_retry
        self._state, self._trajectory = state, trajectory

    def reply(self, tools: list[Json]) -> tuple[Completion, list[Json]]:
        """The next reply, and the messages that it answers."""
        talk, meter = self._state.talk, self._state.meter
        managed = self._settings.context_management
        too_long = managed and meter.estimate(size(self._request(tools))) > self._budget
        if too_long and (old := self._old_turns()):
            self._summarise(old)
        while True:
            request = self._request(tools)
            try:
                return self._ask(request), request["messages"]
            except ContextFullError:
                if not managed or not talk.turns:
                    raise
            meter.window = min(self._budget, int(meter.estimate(size(request)) * _FITTING_SHARE))
            self._summarise(self._old_turns() or len(talk.turns))

    @property
    def _budget(self) -> int:
        return self._state.meter.window or self._settings.context_tokens

    def _chars(self, share: float) -> int:
        return int(self._budget * share * self._state.meter.chars_per_token)

    def _old_turns(self) -> int:
        return self._state.talk.turns_before(self._chars(RECENT_SHARE))

    def _request(self, tools: list[Json]) -> Json:
        self._state.talk.show_plan()
        return {
            "messages": self._state.talk.messages(prompts.system(self._settings)),
            "tools": tools,
        }

    def _ask(self, request: Json) -> Completion:
        meter, budget = self._state.meter, self._settings.token_budget
        sent = size(request)
        if budget and meter.tokens.total + meter.estimate(sent) > budget:
            raise BudgetSpentError(
                f"The next request would pass the token budget: {meter.tokens.total:,} of "
                f"{budget:,} are used. To go on, raise the budget."
            )
        try:
            completion = self._endpoint.ask(request, self._on_retry)
        except UnparsedCallError:
            self._state.wake.seconds += self._endpoint.seconds
            raise
        finally:
            meter.tokens += self._endpoint.wasted
        self._state.wake.seconds += self._endpoint.seconds
        meter.count(completion.tokens, sent, size(completion.message.echoed()))
        return completion

    def _summarise(self, turns: int) -> None:
        state, longest = self._state, self._chars(SUMMARY_SHARE)
        transcript = state.talk.transcript(turns)
        completion = self._summary_of(transcript, words=max(50, longest // 8))
        completion.message.tool_calls = None
        # A reasoning model may spend its whole reply thinking.
        state.talk.summary = completion.message.text.strip()[:longest] or transcript[-longest:]
        del state.talk.turns[:turns]
        state.talk.plan_due = 0
        state.wake.seen.clear()  # Repeating a call that was summarised away is not looping.
        state.events["summary"] += 1
        extra = {"event": "summary", "wake": state.wake.number, "turns": turns}
        self._trajectory.reply(completion, [], extra)

    def _summary_of(self, transcript: str, words: int) -> Completion:
        while True:
            messages = [
                {"role": "system", "content": prompts.SUMMARISE.format(words)},
                {"role": "user", "content": transcript},
            ]
            try:
                return self._ask({"messages": messages})
            except ContextFullError:
                if len(transcript) < _SHORTEST_TRANSCRIPT:
                    raise
            # Cut the middle: the start holds the previous summary, and the end the newest work.
            quarter = len(transcript) // 4
            transcript = f"{transcript[:quarter]}\n[…]\n{transcript[-quarter:]}"
