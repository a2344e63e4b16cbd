"""Reads an endpoint's error or finish reason, and says whose fault it is.

Trouble that is not known to be the model's is the provider's, and must never be scored.
"""

import re

from ward_bench.agents.llm.wire import Completion


class ContextFullError(Exception):
    """The request does not fit the model's window."""


class LostReplyError(Exception):
    """The provider kept the reply back. The model is told, and goes on."""

    event: str


class UnparsedCallError(LostReplyError):
    """The server could not read the model's tool call."""

    event = "unparsed_call"


class FilteredError(LostReplyError):
    """A content filter stopped the request or the reply."""

    event = "content_filter"


class PassingError(Exception):
    """The provider's trouble, which the same request may not meet again."""

    def __init__(self, message: str, wait: float = 0) -> None:
        super().__init__(message)
        self.wait = wait


def _any_of(*patterns: str) -> re.Pattern[str]:
    return re.compile("|".join(patterns), re.IGNORECASE)


_OVERFLOW = _any_of(
    # LiteLLM adds `context_window_fallbacks` to errors of every kind.
    r"context[ _](length|size|window|limit)(?!_fallback)",
    r"maximum (model|prompt) length|(prompt|input) (is )?too long|reduce the length",
    r"(input|prompt) token count",  # Gemini, Copilot
    r"exceeded model token limit",  # Kimi
    r"exceeds the maximum allowed (input )?length",  # SGLang
    r"range of input length",  # DashScope
    r"more than max tokens allowed|prompt (超长|\\u8d85\\u957f)",  # GLM
)
_UNPARSED = _any_of(
    r"tool_use_failed|malformed_function_call|does not match the expected \S+ format",
    r"(failed to parse|error parsing) (tool call|input at pos)|tool call parsing failed",
    r"XML syntax error|failed to parse XML|expected element type",  # Ollama
)
# Some of Ollama's parsers pass on Go's own JSON error, with status 500. So does a gateway that
# could not read its upstream, but that one has met a web page's `<` or says `bad_response`.
# A bare "unexpected end of JSON input" could be either, so it is left as an outage and not scored.
_BARE_JSON_ERROR = _any_of(
    r"""["']failed to parse JSON: """,
    r"""["']invalid character \\?'(?!<|\\+u003c)""",
)
_FILTERED = _any_of(
    r"content_filter|content_policy_violation|invalid_prompt",  # OpenAI, Azure, Kimi
    r"data_?inspection_?failed|inappropriate content",  # DashScope
    r"content exists risk",  # DeepSeek
)
_RATE_LIMIT = _any_of(r"rate[ _]limit")

# Finish reasons. Gemini's may have a prefix, as in `function_call_filter: MALFORMED_FUNCTION_CALL`.
_STOPS = {"stop", "eos", "eos_token", "stop_sequence", "end_turn"}
_CALLS = {"tool_calls", "tool_use", "function_call"}
_ENDED_FULL = _any_of(r"model_length|context_window")
_ENDED_MALFORMED = _any_of(r"malformed_function_call|unexpected_tool_call")
_ENDED_FILTERED = _any_of(
    r"content_filter|safety|recitation|blocklist|prohibited_content|spii|sensitive|refusal"
)
_ENDED_BROKEN = _any_of(r"error|abort|cancel|insufficient")


def in_refusal(status: int, said: str, wait: float = 0) -> Exception | None:
    """What an HTTP error tells. None if neither the model nor waiting can mend it."""
    may_pass = status >= 500 or status in (408, 409, 413, 429)
    passing = PassingError(said, wait) if may_pass and "insufficient_quota" not in said else None
    return in_error(status, said) or passing


def in_error(status: int, said: str) -> Exception | None:
    """What an error's text tells. None if the endpoint is at fault."""
    if status not in (200, 400, 413, 422, 500):
        return None
    bare = status == 500 and _BARE_JSON_ERROR.search(said) and "bad_response" not in said
    if bare or _UNPARSED.search(said):  # First, since it may quote anything that the model wrote.
        return UnparsedCallError(said)
    if _RATE_LIMIT.search(said):  # Groq gives 413 for a request over its tokens a minute.
        return None
    if status == 413 or _OVERFLOW.search(said):
        return ContextFullError(said)
    return FilteredError(said) if _FILTERED.search(said) else None


def in_reply(completion: Completion) -> Exception | None:
    """What its finish reason tells. None if the reply is the model's own, to be acted on."""
    choice, message = completion.choices[0], completion.message
    reason, calls = (choice.finish_reason or "").lower(), message.tool_calls or []
    both = " ".join(filter(None, [choice.finish_reason, choice.native_finish_reason]))
    error = str(choice.error or "")
    said = " ".join(f"finish_reason: {both or 'none'}. {error}".split())[:600]
    if _ENDED_MALFORMED.search(both) or (reason in _CALLS and not calls):
        return UnparsedCallError(said)
    if _ENDED_FILTERED.search(both):
        return FilteredError(said)
    if _ENDED_FULL.search(both):
        return ContextFullError(said)
    if not error and not _ENDED_BROKEN.search(both):
        if reason in _STOPS | _CALLS or completion.cut_off:
            return None
        # With no reason or an unknown one, only the reply itself can show that it is whole.
        if calls and all(call.function.is_whole for call in calls):
            return None
        if not reason and (calls or message.text.strip() or message.has_reasoning):
            return None
    return in_error(200, error) or PassingError(f"The reply broke off, with {said}")
