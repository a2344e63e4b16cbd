"""The conversation with the model, in Inspect's messages."""

from inspect_ai.event import ModelEvent
from inspect_ai.log import transcript
from inspect_ai.model import (
    ChatMessageAssistant,
    ChatMessageSystem,
    ChatMessageTool,
    ChatMessageUser,
    ContentReasoning,
    ModelOutput,
    execute_tools,
)
from inspect_ai.solver import Generate, TaskState

from ward_bench.adapters.inspect.tools import Toolbox
from ward_bench.agents.llm import faults, prompts
from ward_bench.agents.llm.conversation import size
from ward_bench.agents.llm.wire import Completion, Json
from ward_bench.episode import Episode
from ward_bench.runs.run_record import Tokens


class InspectChat:
    def __init__(self, episode: Episode, state: TaskState, generate: Generate) -> None:
        self._episode, self._state, self._generate = episode, state, generate
        self.toolbox = Toolbox(episode)
        self._tool_chars = size(self.toolbox.schemas)
        self._asked_at: int | None = None
        self.tokens: Tokens | None = Tokens()
        """None once a reply has come without its usage."""
        state.tools = self.toolbox.shown

    def begin(self) -> None:
        request = ChatMessageUser(content=self._episode.documents["request.md"])
        self._state.messages = [ChatMessageSystem(content=prompts.SYSTEM), request]

    def chars(self) -> int:
        return self._tool_chars + sum(len(message.text) for message in self._state.messages)

    async def ask(self) -> Completion:
        state = self._state
        unanswered = isinstance(state.messages[-1], ChatMessageUser)
        self._asked_at = transcript().history.event_count
        try:
            await self._generate(state, tool_calls="none")
        except Exception as error:
            refusal = error.__cause__ or error  # Inspect wraps the provider's error in its own.
            said = str(getattr(refusal, "body", None) or refusal)[:600]
            if fault := faults.in_error(getattr(refusal, "status_code", 0), said):
                raise fault from None
            raise
        self._asked_at = None
        completion = _completion(state.output, unanswered)
        self._count(completion.tokens, state.output)
        if fault := faults.in_reply(completion):
            state.messages.pop()
            raise fault
        return completion

    @property
    def is_retrying(self) -> bool:
        """Whether Inspect has had to send the open request again, which it does unseen by us."""
        if self._asked_at is None:
            return False
        events = transcript().history.events_from(self._asked_at)
        errors = (event.error for event in events if isinstance(event, ModelEvent))
        return any(error and "model call cancelled" not in error for error in errors)

    async def run_calls(self, completion: Completion) -> None:
        state, calls = self._state, self._state.output.message.tool_calls or []
        if completion.cut_call:
            # Inspect gives this as the call's error, and does not run it.
            calls[-1].parse_error = prompts.CALL_CUT_OFF.removeprefix("Error: ")
        self.toolbox.begin_reply(calls)
        results = await execute_tools(state.messages, self.toolbox.lenient)
        state.messages.extend(results.messages)

    def say(self, text: str) -> None:
        self._state.messages.append(ChatMessageAssistant(content=text))

    def tell(self, text: str) -> None:
        """Strict servers refuse a user's message straight after a result, or after another."""
        last = self._state.messages[-1]
        if isinstance(last, ChatMessageTool) and last.error:
            last.error.message += f"\n\n{text}"
        elif isinstance(last, ChatMessageTool | ChatMessageUser) and isinstance(last.content, str):
            last.content += f"\n\n{text}"
        else:
            self._state.messages.append(ChatMessageUser(content=text))

    def _count(self, used: Tokens | None, output: ModelOutput) -> None:
        if used and self.tokens:
            self.tokens += used
        elif output.stop_reason not in ("model_length", "content_filter"):  # Refusals are free.
            self.tokens = None


def _completion(output: ModelOutput, unanswered: bool) -> Completion:
    """The reply in the form that `faults` and the tally read."""
    message, usage = output.message, output.usage
    thoughts = [part for part in message.content_list if isinstance(part, ContentReasoning)]
    calls: list[Json] = [
        {"function": {"arguments": "" if call.parse_error else call.arguments}}
        for call in message.tool_calls or ()
    ]
    if calls and output.stop_reason == "max_tokens":
        calls[-1] = {}  # Some providers close a cut call's JSON, so it may only look whole.
    # Through the Responses API, Inspect says `stop` even of a reply that was cancelled.
    silent = unanswered and output.stop_reason == "stop" and not (message.text or thoughts or calls)
    reply = {
        "content": message.text,
        "tool_calls": calls,
        "reasoning": "".join(part.reasoning for part in thoughts),
        "reasoned": bool(thoughts),
    }
    choice = {"message": reply, "finish_reason": None if silent else output.stop_reason}
    counted = None
    if usage:
        cached = usage.input_tokens_cache_read or 0
        counted = {
            "prompt_tokens": usage.input_tokens + cached + (usage.input_tokens_cache_write or 0),
            "completion_tokens": usage.output_tokens,
            "prompt_tokens_details": {"cached_tokens": cached},
        }
    return Completion.model_validate({"choices": [choice], "usage": counted})
