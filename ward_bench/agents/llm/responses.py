"""The Responses API, translated to and from the chat form that the rest of the harness speaks.

Nothing is stored at the provider. A reply's output items go back in every later request, with
its reasoning encrypted, so a run can resume from its own folder. Parameters take this API's
names, as in `parameters.reasoning.effort=high`.
"""

from collections.abc import Iterator

from pydantic import BaseModel, NonNegativeInt

from ward_bench.agents.llm.wire import Completion, Json, PromptDetails

_CALL = "function_call"


def request_of(chat: Json) -> Json:
    request = {"input": [item for message in chat["messages"] for item in _items(message)]}
    if "tools" in chat:
        # Strict, the API's default, would make the model fill in every optional argument.
        tools = (tool["function"] for tool in chat["tools"])
        request["tools"] = [{"type": "function", **tool, "strict": False} for tool in tools]
    return request


def _items(message: Json) -> Iterator[Json]:
    role, content = message["role"], message["content"]
    if role == "tool":
        answered = message["tool_call_id"]
        yield {"type": "function_call_output", "call_id": answered, "output": content}
    elif items := message.get("output_items"):
        calls = iter(message.get("tool_calls", ()))  # These have been made well-formed.
        for item in items:
            call = next(calls) if item["type"] == _CALL else None
            yield {**item, "call_id": call["id"], **call["function"]} if call else item
    else:
        parts = content if isinstance(content, str) else list(map(_part, content))
        yield {"role": role, "content": parts}


def _part(part: Json) -> Json:
    if part["type"] == "image_url":
        return {"type": "input_image", "image_url": part["image_url"]["url"], "detail": "auto"}
    return {"type": "input_text", "text": part["text"]}


class _Item(BaseModel, extra="allow"):
    type: str
    content: list[Json] | None = None
    summary: list[Json] | None = None
    call_id: str | None = None
    name: object = None
    arguments: object = None

    @property
    def text(self) -> str:
        parts = self.content or self.summary or []
        return "".join(str(part.get("text") or part.get("refusal") or "") for part in parts)


class _Usage(BaseModel):
    input_tokens: NonNegativeInt | None = None
    output_tokens: NonNegativeInt | None = None
    input_tokens_details: PromptDetails | None = None


class _Response(BaseModel):
    output: list[_Item]
    status: str | None = None
    incomplete_details: Json | None = None
    error: object = None
    usage: _Usage | None = None


def _finish_reason(response: _Response) -> str | None:
    if response.status == "incomplete":
        return str((response.incomplete_details or {}).get("reason") or "length")
    if response.status in ("completed", None):
        return response.status and "stop"
    return f"error ({response.status})"


def completion_of(reply: str) -> Completion:
    """Raises `ValidationError` if the reply is no response."""
    response = _Response.model_validate_json(reply)
    items, usage = response.output, response.usage or _Usage()
    # The API refuses reasoning that comes back without the item that it led to.
    while items and items[-1].type == "reasoning":
        items = items[:-1]
    message = {
        "content": "".join(item.text for item in items if item.type == "message"),
        "tool_calls": [
            {"id": item.call_id, "function": {"name": item.name, "arguments": item.arguments}}
            for item in items
            if item.type == _CALL
        ],
        "reasoning": "".join(i.text for i in response.output if i.type == "reasoning") or None,
        "reasoned": any(item.type == "reasoning" for item in response.output),
        "output_items": [
            item.model_dump(exclude_none=True, exclude={"call_id", "name", "arguments"})
            for item in items
        ],
    }
    ending = {"finish_reason": _finish_reason(response), "error": response.error}
    return Completion.model_validate(
        {
            "choices": [{"message": message, **ending}],
            "usage": {
                "prompt_tokens": usage.input_tokens,
                "completion_tokens": usage.output_tokens,
                "prompt_tokens_details": usage.input_tokens_details,
            },
        }
    )
