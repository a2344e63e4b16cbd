"""What the model is shown. In `fresh` mode each wake has a new one."""

import json
import re
from collections.abc import Iterator

from pydantic import BaseModel

from ward_bench.agents.llm import prompts
from ward_bench.agents.llm.wire import Json

PLAN_EVERY = 5
# An image costs about 1,500 tokens, however long its encoding is.
_IMAGE_CHARS = 6000
_IMAGE = re.compile(r'"data:image/png;base64,[^"]*"')
# Nor does the length of encrypted reasoning, or of a signature, tell its tokens.
_OPAQUE = re.compile(r'"(encrypted_content|signature)": "[^"]*"')

Turn = list[Json]
"""A model's reply and its calls' results. Servers refuse a history with only one of them."""


class Conversation(BaseModel):
    opening: str = ""
    summary: str = ""
    turns: list[Turn] = []
    plan: str = ""
    plan_due: int = 0
    """How many replies may still come before the plan is shown again."""
    found: list[str] = []
    """The commands that the model has found with `search_tools`, and so may call."""

    def clear(self) -> None:
        self.opening = self.summary = self.plan = ""
        self.turns, self.found = [], []

    def messages(self, system: str) -> list[Json]:
        summary = [prompts.SUMMARY.format(self.summary)] if self.summary else []
        return [
            {"role": "system", "content": system},
            {"role": "user", "content": "\n\n".join([self.opening, *summary])},
            *(message for turn in self.turns for message in turn),
        ]

    def show_plan(self) -> None:
        """Adds it to the newest turn for good: changing what was sent would defeat a cache."""
        if self.plan and self.plan_due <= 0:
            self.tell(prompts.PLAN.format(self.plan))
            self.plan_due = PLAN_EVERY

    def tell(self, text: str) -> None:
        if self.turns:
            _add(self.turns[-1], text)
        elif self.summary:
            self.summary += f"\n\n{text}"
        else:
            self.opening += f"\n\n{text}"

    def turns_before(self, recent_chars: float) -> int:
        """How many turns precede the newest `recent_chars` characters. The last turn never does."""
        for count in range(len(self.turns) - 1, 0, -1):
            recent_chars -= size(self.turns[count])
            if recent_chars < size(self.turns[count - 1]):
                return count
        return 0

    def transcript(self, turns: int) -> str:
        earlier = [prompts.SUMMARY.format(self.summary)] if self.summary else []
        messages = (message for turn in self.turns[:turns] for message in turn)
        return "\n\n".join([*earlier, *(f"{m['role']}: {' '.join(texts([m]))}" for m in messages)])


def texts(messages: list[Json]) -> Iterator[str]:
    for message in messages:
        content = message.get("content") or ""
        if isinstance(content, str):
            yield content
        else:
            yield from (part.get("text", "[a screenshot]") for part in content)
        for call in message.get("tool_calls", ()):
            yield f"{call['function']['name']}({call['function']['arguments']})"


def text_size(messages: list[Json], tools: list[Json]) -> int:
    """The characters of a request that every server shows to the model."""
    return sum(map(len, texts(messages))) + size(tools)


def size(value: object) -> int:
    text, images = _IMAGE.subn("", json.dumps(value, ensure_ascii=False))
    return len(_OPAQUE.sub("", text)) + images * _IMAGE_CHARS


def _add(messages: list[Json], text: str) -> None:
    """Some chat templates refuse a user's message unless it follows the assistant's."""
    last = messages[-1]
    if last["role"] == "assistant":
        messages.append({"role": "user", "content": text})
    elif isinstance(last["content"], list):
        messages[-1] = {**last, "content": [*last["content"], {"type": "text", "text": text}]}
    else:
        messages[-1] = {**last, "content": f"{last['content']}\n\n{text}"}
