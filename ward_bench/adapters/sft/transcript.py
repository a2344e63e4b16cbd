"""What a model was shown and what it said, rebuilt from the built-in harness's trajectory."""

import json
from collections.abc import Iterator
from pathlib import Path

from ward_bench.adapters.sft.chat import Chat, Json, NotExportableError, tool_call, tool_result
from ward_bench.agents.llm import prompts
from ward_bench.agents.llm.conversation import Conversation
from ward_bench.agents.llm.settings import Settings
from ward_bench.agents.llm.toolbox import Toolbox
from ward_bench.agents.llm.wire import Function
from ward_bench.episode import Episode
from ward_sim.log.session import Session


def chats_of(trajectory: Path, log: bytes) -> list[Chat]:
    """One for each context: a wake in `fresh` mode, and a further one after each summary.

    A chat is the last request of its context, with the reply. Turns that outlived a summary are in
    both chats, and the request for the summary is in neither. In `single` mode a chat runs across
    wakes, and is numbered by its first.
    """
    episode = Episode.of(Session(log.partition(b"\n")[0]))
    try:
        return list(_Transcript(json.loads(trajectory.read_bytes()), episode).chats())
    except (ValueError, LookupError, TypeError, AttributeError):
        raise NotExportableError(f"its {trajectory.name} is damaged.") from None


class _Transcript:
    """Takes the harness's own `Conversation` through the steps again."""

    def __init__(self, trajectory: Json, episode: Episode) -> None:
        agent, (system, *self._steps) = trajectory["agent"], trajectory["steps"]
        self._system, self._request = system["message"], episode.documents["request.md"]
        settings = Settings(scenario=episode.scenario.name, **agent["extra"])
        self._talk = Conversation()
        self._toolbox = Toolbox(episode, self._talk, settings)
        # The trajectory keeps only the last list of tools, and a search changes the list.
        self._tools = agent["tool_definitions"] if settings.tool_exposure else None
        self._chat: Chat | None = None

    def chats(self) -> Iterator[Chat]:
        talk = self._talk
        for step in self._steps:
            text, extra = step["message"], step.get("extra", {})
            if step["source"] == "user" and text == self._request:
                yield from self._closed()
                talk.clear()
                talk.opening = text
            elif step["source"] == "user":
                if text.startswith(prompts.UNPARSED.format("")):
                    talk.show_plan()
                    talk.turns.append([{"role": "assistant", "content": prompts.LOST_REPLY}])
                talk.tell(text)
            elif extra.get("event") == "summary":
                yield from self._closed()
                talk.show_plan()
                talk.summary, talk.plan_due = text.strip(), 0
                del talk.turns[: extra["turns"]]
            elif step["source"] == "agent":
                self._reply(step)
        yield from self._closed()

    def _reply(self, step: Json) -> None:
        talk, made = self._talk, step.get("tool_calls", [])
        talk.show_plan()
        reply: Json = {"role": "assistant", "content": step["message"]}
        if "reasoning_content" in step:
            reply["reasoning_content"] = step["reasoning_content"]
        calls = [tool_call(c["tool_call_id"], c["function_name"], _arguments(c)) for c in made]
        if calls:
            reply["tool_calls"] = calls
        wake = self._chat.wake if self._chat else step["extra"]["ward"]["wake"]
        tools = self._tools or self._toolbox.schemas()
        self._chat = Chat(wake, [*talk.messages(self._system), reply], tools)
        results = [each["content"] for each in step.get("observation", {}).get("results", [])]
        talk.turns.append([reply, *map(tool_result, calls, results)])
        talk.plan_due -= 1
        for function in (call["function"] for call in calls):
            if function["name"] in ("update_plan", "search_tools"):
                arguments = json.dumps(function["arguments"])
                self._toolbox.call(Function(name=function["name"], arguments=arguments))

    def _closed(self) -> Iterator[Chat]:
        chat, self._chat = self._chat, None
        if chat and all(map(_is_whole, chat.messages)):
            yield chat


def _arguments(call: Json) -> Json:
    """Arguments that were not JSON stay as the model's text."""
    arguments: Json = call.get("extra", {}).get("malformed", call["arguments"])
    return arguments


def _is_whole(message: Json) -> bool:
    """A chat cannot hold a call that could not be read, and no trajectory keeps a screenshot."""
    functions = [call["function"] for call in message.get("tool_calls", ())]
    return message["content"] != prompts.LOST_REPLY and all(
        isinstance(f["arguments"], dict) and f["name"] != "browser_screenshot" for f in functions
    )
