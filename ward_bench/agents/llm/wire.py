"""A chat completion as compatible servers really send it, which is looser than OpenAI's own."""

import json
from typing import Any

from pydantic import BaseModel, ConfigDict, Field, NonNegativeInt, field_validator

from ward_bench.runs.run_record import Tokens
from ward_bench.tools.arguments import parsed

Json = dict[str, Any]
# vLLM gives `repetition` when it has stopped a model that only repeats itself.
_CUT_OFF = ("length", "max_tokens", "max_output_tokens", "repetition")


class Function(BaseModel):
    name: str = ""
    arguments: str = ""

    @field_validator("name", "arguments", mode="before")
    @classmethod
    def _as_text(cls, value: object) -> str:
        return value if isinstance(value, str) else "" if value is None else json.dumps(value)

    def parsed(self) -> Json:
        """Raises `ValueError`, with a message for the model."""
        return parsed(self.arguments)

    @property
    def is_whole(self) -> bool:
        try:
            self.parsed()
        except ValueError:
            return False
        return bool(self.arguments.strip())


class Call(BaseModel):
    # Some providers sign each call, and want the signature back.
    model_config = ConfigDict(extra="allow")

    id: str | None = None
    function: Function = Function()

    def echoed(self) -> Json:
        """The call made well-formed, since servers refuse any history with a malformed one."""
        try:
            arguments = self.function.arguments if self.function.parsed() else "{}"
        except ValueError:
            arguments = "{}"
        name = self.function.name
        plain = name.isascii() and name.isidentifier() and len(name) <= 64
        function = {"name": name if plain else "unknown_tool", "arguments": arguments}
        signed = {key: value for key, value in (self.model_extra or {}).items() if key != "index"}
        return {**signed, "id": self.id, "type": "function", "function": function}


class Message(BaseModel):
    content: str | list[Json] | None = None
    tool_calls: list[Call] | None = None
    reasoning: Any = None
    reasoning_content: Any = None
    reasoning_details: Any = None
    reasoning_items: Any = None
    thinking_blocks: Any = None
    extra_content: Any = None
    output_items: list[Json] | None = None
    """The reply as the Responses API gave it."""
    reasoned: bool = Field(default=False, exclude=True)
    """Whether it had reasoning that is not kept in any field above."""

    @property
    def text(self) -> str:
        if isinstance(self.content, list):
            return "".join(str(part.get("text", "")) for part in self.content)
        return self.content or ""

    @property
    def thoughts(self) -> str | None:
        thoughts = self.reasoning_content or self.reasoning
        return thoughts if isinstance(thoughts, str) else None

    @property
    def has_reasoning(self) -> bool:
        parts = self.content if isinstance(self.content, list) else []
        kept = self.reasoning_details or self.reasoning_items or self.thinking_blocks
        return bool(self.reasoned or self.thoughts or kept or any("thinking" in p for p in parts))

    def echoed(self) -> Json:
        """The message as it goes back in later requests, with all its reasoning."""
        kept = self.model_dump(exclude={"content", "tool_calls"}, exclude_none=True)
        content: str | list[Json] = self.text
        if isinstance(self.content, list) and any("thinking" in part for part in self.content):
            content = self.content
        if not self.tool_calls:
            return {"role": "assistant", "content": content or "(no reply)", **kept}
        calls = [call.echoed() for call in self.tool_calls]
        return {"role": "assistant", "content": content or None, "tool_calls": calls, **kept}


class Choice(BaseModel):
    message: Message = Message()
    """Gemini leaves it out of a reply that it has filtered."""
    finish_reason: str | None = None
    native_finish_reason: str | None = None
    """The provider's own reason, which OpenRouter passes on."""
    error: Any = None

    @field_validator("message", mode="before")
    @classmethod
    def _even_if_null(cls, message: object) -> object:
        return message or {}


class PromptDetails(BaseModel):
    cached_tokens: NonNegativeInt | None = None


class Usage(BaseModel):
    prompt_tokens: NonNegativeInt | None = None
    completion_tokens: NonNegativeInt | None = None
    total_tokens: NonNegativeInt | None = None
    prompt_tokens_details: PromptDetails | None = None


class Completion(BaseModel):
    choices: list[Choice] = Field(min_length=1)
    usage: Usage | None = None

    @property
    def message(self) -> Message:
        return self.choices[0].message

    @property
    def cut_off(self) -> bool:
        return (self.choices[0].finish_reason or "").lower() in _CUT_OFF

    @property
    def cut_call(self) -> Call | None:
        """The last call, if the length limit fell inside it."""
        calls = self.message.tool_calls
        return calls[-1] if calls and self.cut_off and not calls[-1].function.is_whole else None

    @property
    def tokens(self) -> Tokens | None:
        usage = self.usage
        if not usage or not usage.prompt_tokens:
            return None
        sent, details = usage.prompt_tokens, usage.prompt_tokens_details or PromptDetails()
        # Some servers count reasoning in the total alone.
        output = max(usage.completion_tokens or 0, (usage.total_tokens or 0) - sent)
        return Tokens(input=sent, output=output, cached=min(sent, details.cached_tokens or 0))
