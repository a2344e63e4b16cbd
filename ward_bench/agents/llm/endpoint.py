"""Sends requests to the endpoint, and retries those that meet passing trouble.

The retries are ours and not the client's: time lost to them must not count against the wake, and
some servers report a full context or a malformed call with a status that the client would retry.
"""

import asyncio
import json
import os
import re
import time
from collections.abc import Callable
from contextlib import ExitStack

import openai
from anyio.from_thread import start_blocking_portal
from pydantic import ValidationError

from ward_bench.agents.llm import faults, responses
from ward_bench.agents.llm.faults import PassingError
from ward_bench.agents.llm.settings import Settings, SetupError, checked_url
from ward_bench.agents.llm.wakes import pause_after
from ward_bench.agents.llm.wire import Completion, Json
from ward_bench.runs.folder import OutageError
from ward_bench.runs.run_record import Tokens

_OPENAI = "https://api.openai.com/v1"
# Shorter keys are placeholders such as EMPTY, and hiding those would garble replies.
_SECRET_LENGTH = 8


class Endpoint:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._url, self._key = credentials(settings)
        self._client = openai.AsyncOpenAI(
            api_key=self._key or "none",
            base_url=self._url,
            timeout=openai.Timeout(None, connect=10),
            max_retries=0,
        )
        # A client's own timeout starts again at each keep-alive byte, so the whole request is
        # timed on an event loop. That has a thread of its own, since Playwright takes this one's.
        self._open = ExitStack()
        self._loop = self._open.enter_context(start_blocking_portal())
        self.seconds = 0.0
        """How long the last attempt took."""
        self.wasted = Tokens()
        """What the last request paid for replies that could not be used."""

    def close(self) -> None:
        with self._open:
            self._loop.call(self._client.close)

    def ask(self, request: Json, on_retry: Callable[[str], object]) -> Completion:
        settings, failures, self.wasted = self._settings, 0, Tokens()
        usual: Json = {}
        if settings.api == "responses":
            request = responses.request_of(request)
            usual = {"store": False, "include": ["reasoning.encrypted_content"]}
        elif settings.cache_markers and "tools" in request:  # A summary is asked for only once.
            request = {**request, "messages": _marked(request["messages"])}
        body = {**usual, **settings.parameters, "model": settings.model, **request}
        if "tools" not in request:  # Servers refuse these two in a request with no tools.
            body.pop("tool_choice", None)
            body.pop("parallel_tool_calls", None)
        while True:
            try:
                return self._attempt(json.dumps(body).encode())
            except PassingError as error:
                failures += 1
                wait = pause_after(error, failures, settings.retries, settings.retry_seconds)
                on_retry(f"retry {failures} of {settings.retries} in {wait:.0f} s: {error}")
                time.sleep(wait)

    def _attempt(self, body: bytes) -> Completion:
        started, is_chat = time.monotonic(), self._settings.api == "chat"
        path = "/chat/completions" if is_chat else "/responses"
        read = Completion.model_validate_json if is_chat else responses.completion_of
        try:
            text = self._post(path, body)
        except TimeoutError:
            raise PassingError(f"No answer in {self._settings.request_seconds:g} s.") from None
        except openai.APIConnectionError as error:
            cause = self._quoted(str(error.__cause__ or error))
            raise PassingError(f"No connection to {self._url}: {cause}") from None
        except openai.APIStatusError as error:
            raise self._refusal(error) from None
        finally:
            self.seconds = time.monotonic() - started
        try:
            completion = read(self._hidden(text))
        except ValidationError:
            said = f"The reply is not a {'chat completion' if is_chat else 'response'}: "
            said += self._quoted(text)
            raise faults.in_error(200, said) or PassingError(said) from None
        if fault := faults.in_reply(completion):
            self.wasted += completion.tokens or Tokens()
            raise fault
        return completion

    def _post(self, path: str, body: bytes) -> str:
        async def post() -> str:
            async with asyncio.timeout(self._settings.request_seconds):
                # Not `chat.completions.create`, which takes any reply with status 200 as good.
                return await self._client.post(path, content=body, cast_to=str)

        posting = self._loop.start_task_soon(post)
        try:
            return posting.result()
        finally:
            posting.cancel()  # After Ctrl-C, or closing would wait for the reply.

    def _refusal(self, error: openai.APIStatusError) -> Exception:
        status = error.status_code
        said = f"HTTP {status}: {self._quoted(error.response.text)}"
        asked = error.response.headers.get("retry-after", "")
        wait = float(asked) if re.fullmatch(r"\d+(\.\d+)?", asked) else 0
        if fault := faults.in_refusal(status, said, wait):
            return fault
        advice = {
            401: f"\nCheck the API key in ${self._settings.api_key_env}.",
            404: "\nCheck the model's name, and the address, which usually ends in /v1.",
        }
        return OutageError(f"The endpoint refused the request. {said}{advice.get(status, '')}")

    def _hidden(self, text: str) -> str:
        """The text without the API key, which some servers quote when they reject it."""
        return text.replace(self._key, "[API key]") if len(self._key) >= _SECRET_LENGTH else text

    def _quoted(self, text: str) -> str:
        return " ".join(self._hidden(text).split())[:600]


def credentials(settings: Settings) -> tuple[str, str]:
    """The address and the key. A local server may need no key."""
    url = settings.base_url or _url_from_environment() or _OPENAI
    return url, _key(settings, needed=url == _OPENAI)


def _marked(messages: list[Json]) -> list[Json]:
    """Marks the opening, which every wake shares, and the end, where the next request goes on."""
    marked = []
    for number, message in enumerate(messages):
        parts = message["content"]
        if message["role"] != "assistant":
            *before, last = [{"type": "text", "text": parts}] if isinstance(parts, str) else parts
            if number in (1, len(messages) - 1):
                last = {**last, "cache_control": {"type": "ephemeral"}}
            parts = [*before, last]
        marked.append({**message, "content": parts})
    return marked


def _url_from_environment() -> str | None:
    url = os.environ.get("OPENAI_BASE_URL")
    try:
        return checked_url(url) if url else None
    except ValueError as error:
        raise SetupError(f"$OPENAI_BASE_URL: {error}.") from None


def _key(settings: Settings, needed: bool) -> str:
    name = settings.api_key_env
    key = os.environ.get(name, "").strip()
    if not key and name != Settings.model_fields["api_key_env"].default:
        raise SetupError(f"The variable that api_key_env names, ${name}, is not set.")
    if not key and needed:
        raise SetupError(f"Set ${name}, or give another endpoint's address with --base-url.")
    if not (key.isascii() and key.isprintable()):
        raise SetupError(f"${name} holds a character that no API key has. Copy the key again.")
    return key
