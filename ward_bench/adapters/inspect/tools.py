"""An episode's tools as Inspect takes them."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from inspect_ai.model import ContentImage, ContentText
from inspect_ai.tool import ToolCall, ToolDef, ToolParams, ToolResult

from ward_bench.adapters.wakes import Calls
from ward_bench.agents.llm import browser
from ward_bench.episode import Episode
from ward_bench.tools import Tools
from ward_bench.tools.arguments import BadCallError, Json, checked

_UNCUT = 0  # Inspect's default is 16 KiB, which is less than the manual.


class Toolbox:
    """`shown` has the schemas for the model, and `lenient` the same tools for running its calls.

    Inspect refuses a call that does not fit its schema, even a list sent as JSON text. `lenient`
    takes any arguments, so that `Tools` judges them as it does everywhere else.
    """

    def __init__(self, episode: Episode) -> None:
        self._episode, self._tools = episode, Tools(episode)
        self._calls = Calls(episode, self._tools)
        self._browser = browser.Browser(episode)
        # Playwright's blocking API must keep to one thread, which has no event loop.
        self._browser_thread = ThreadPoolExecutor(1)
        schemas = self.schemas = self._tools.schemas
        schemas += [tool.schema() for tool in browser.TOOLS.values() if episode.scenario.payer]
        self.shown = [self._define(s, _described(s["parameters"])).as_tool() for s in schemas]
        self.lenient = [self._define(s, ToolParams(additionalProperties=True)) for s in schemas]

    def begin_reply(self, calls: list[ToolCall]) -> None:
        self._calls, names = Calls(self._episode, self._tools), {s["name"] for s in self.schemas}
        # Inspect answers these itself.
        self._calls.failed = any(call.parse_error or call.function not in names for call in calls)

    def close(self) -> None:
        self._browser_thread.submit(self._browser.close).result()
        self._browser_thread.shutdown()

    def _define(self, schema: Json, parameters: ToolParams) -> ToolDef:
        name = schema["name"]

        async def execute(**kwargs: Any) -> ToolResult:
            if name not in browser.TOOLS or self._calls.too_late:
                return self._calls.run(name, kwargs)
            browsing = self._browser_thread.submit(self._browse, schema, kwargs)
            return await asyncio.wrap_future(browsing)

        return ToolDef(
            execute, name, schema["description"], parameters, parallel=False, max_output=_UNCUT
        )

    def _browse(self, schema: Json, arguments: Json) -> ToolResult:
        try:
            said = self._browser.call(schema["name"], checked(schema, arguments))
        except BadCallError as error:
            return f"Error: {error}"
        pictures = [
            ContentImage(image=p["image_url"]["url"]) for p in self._browser.take_pictures()
        ]
        return [ContentText(text=said), *pictures] if pictures else said


def _described(parameters: Json) -> ToolParams:
    """Inspect refuses a parameter with no description, so a plain one gets its own name."""
    described = ToolParams(**parameters)
    for name, parameter in described.properties.items():
        parameter.description = parameter.description or name
    return described
