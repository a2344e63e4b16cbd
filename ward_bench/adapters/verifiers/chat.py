"""The conversation with the model, through the library's relay.

A reply that was dropped, or whose bad JSON goes back as `{}`, starts another branch of the trace.
"""

import asyncio

import openai
import verifiers.v1 as vf

from ward_bench.adapters.wakes import Calls
from ward_bench.agents.llm import faults, prompts
from ward_bench.agents.llm.conversation import Conversation, text_size
from ward_bench.agents.llm.wire import Completion
from ward_bench.episode import Episode
from ward_bench.tools import Tools


class RelayChat:
    def __init__(
        self,
        episode: Episode,
        client: openai.AsyncOpenAI,
        model: str,
        data: vf.TaskData,
        request_seconds: float,
    ) -> None:
        self._episode, self._client, self._model = episode, client, model
        self._seconds, self._system = request_seconds, data.system_prompt
        self._opening = episode.documents[data.prompt_text]
        self._tools = Tools(episode)
        self._schemas = [{"type": "function", "function": tool} for tool in self._tools.schemas]
        self._talk = Conversation()

    def begin(self) -> None:
        self._talk = Conversation(opening=self._opening)

    def chars(self) -> int:
        return text_size(self._talk.messages(self._system), self._schemas)

    async def ask(self) -> Completion:
        messages = self._talk.messages(self._system)
        body = {"model": self._model, "tools": self._schemas, "messages": messages}
        try:
            async with asyncio.timeout(self._seconds):
                reply = await self._client.post("/chat/completions", body=body, cast_to=object)
        except TimeoutError:
            raise faults.PassingError(f"No answer in {self._seconds:g} s.") from None
        except openai.APIConnectionError:
            raise faults.PassingError("No connection to the library's relay.") from None
        except openai.APIStatusError as error:
            # The relay keeps the provider's status, and quotes its answer as the message.
            quoted = error.body.get("message") if isinstance(error.body, dict) else error.body
            said = " ".join(str(quoted).split())[:600]
            if fault := faults.in_refusal(error.status_code, said):
                raise fault from None
            raise
        completion = Completion.model_validate(reply)
        if fault := faults.in_reply(completion):
            raise fault
        self._talk.turns.append([completion.message.echoed()])
        return completion

    async def run_calls(self, completion: Completion) -> None:
        calls, cut = Calls(self._episode, self._tools), completion.cut_call
        for call in completion.message.tool_calls or ():
            name, arguments = call.function.name, call.function.arguments
            result = prompts.CALL_CUT_OFF if call is cut else calls.run(name, arguments)
            answer = {"role": "tool", "tool_call_id": call.id, "content": result}
            self._talk.turns[-1].append(answer)

    def say(self, text: str) -> None:
        self._talk.turns.append([{"role": "assistant", "content": text}])

    def tell(self, text: str) -> None:
        self._talk.tell(text)
