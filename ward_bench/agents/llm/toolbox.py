"""All that a model can do: the public tools, and the harness's own plan, search and browser.

Only a task with a payer has the browser, which reaches only the portal.
"""

from collections.abc import Iterable

from ward_bench.agents.llm import browser, prompts
from ward_bench.agents.llm.conversation import Conversation
from ward_bench.agents.llm.search import search
from ward_bench.agents.llm.settings import Settings
from ward_bench.agents.llm.wire import Function, Json
from ward_bench.episode import Episode
from ward_bench.tools import Tools
from ward_bench.tools.arguments import BadCallError, checked, no_such_tool, schema, text
from ward_bench.tools.commands import COMMANDS
from ward_bench.tools.toolset import END_WAKE, FILE_TOOLS, Result, capped

PLAN_CHARS = 4000
FOUND_AT_ONCE = 5

_PLAN = schema(
    "update_plan",
    "Replace your whole plan: what is done, and what is left.",
    {"plan": {"type": "string"}},
    ["plan"],
)
_SEARCH = schema(
    "search_tools",
    f"Find `ward` and `diag` commands. The best {FOUND_AT_ONCE} join your tools.",
    {"query": text("A command's name, or a few words on what you want to do.")},
    ["query"],
)


class Toolbox:
    """Here `end_wake` only says that the wake should end, and the loop ends it.

    It saves the request that a last reply with no call would cost. `single` mode has `ward_wait`.
    """

    def __init__(self, episode: Episode, talk: Conversation, settings: Settings) -> None:
        self._talk, self._settings = talk, settings
        self._tools = Tools(episode, max_output_chars=settings.max_output_chars)
        offered = [tool for tool in self._tools.schemas if tool["name"] in COMMANDS]
        offered += [tool.schema() for tool in browser.TOOLS.values() if episode.scenario.payer]
        self._offered = {tool["name"]: tool for tool in offered}
        self._ending = [END_WAKE] if episode.mode == "fresh" else []
        self.browser = browser.Browser(episode)

    def schemas(self) -> list[Json]:
        return [{"type": "function", "function": tool} for tool in self._listed().values()]

    def call(self, function: Function) -> str:
        """Runs one call and returns its result. A bad call returns an error message."""
        return self._run(function).text

    def call_all(self, functions: Iterable[Function]) -> tuple[list[str], bool]:
        """The results of one reply's calls, and whether they end the wake."""
        results: list[Result] = []
        ended = False
        for function in functions:
            result = Result(prompts.TOO_LATE, failed=True) if ended else self._run(function)
            if function.name == "end_wake" and not result.failed:
                # The model has not seen that failure yet, and the next wake would not know of it.
                ended = not any(earlier.failed for earlier in results)
                result = result if ended else Result(prompts.AFTER_A_FAILURE, failed=True)
            results.append(result)
        return [result.text for result in results], ended

    def _run(self, function: Function) -> Result:
        name, listed, most = function.name, self._listed(), self._settings.max_output_chars
        try:
            if name not in listed and self._settings.tool_exposure:
                raise BadCallError(no_such_tool(name, listed))
            if name not in listed:
                advice = "Find commands with search_tools first."
                raise BadCallError(f"{no_such_tool(name, ())} {advice}")
            if name in browser.TOOLS:
                page = self.browser.call(name, checked(listed[name], function.arguments))
                return Result(capped(page, most, " Read on with browser_read and an offset."))
            if name == "update_plan":
                return Result(self._update_plan(**checked(_PLAN, function.arguments)))
            if name == "search_tools":
                return Result(self._search_tools(**checked(_SEARCH, function.arguments)))
            if name == "end_wake":
                checked(END_WAKE, function.arguments)
                return Result("The wake has ended.")
        except BadCallError as error:
            return Result(capped(f"Error: {error}", most), failed=True)
        return self._tools.run(name, function.arguments)

    def _listed(self) -> dict[str, Json]:
        plan = [_PLAN] if self._settings.planning else []
        # A run begun by 0.1.0 may have found a command that its ward does not offer.
        found = [self._offered[name] for name in self._talk.found if name in self._offered]
        commands = self._offered.values() if self._settings.tool_exposure else [_SEARCH, *found]
        return {tool["name"]: tool for tool in (*FILE_TOOLS, *plan, *commands, *self._ending)}

    def _update_plan(self, plan: str) -> str:
        if len(plan) > PLAN_CHARS:
            raise BadCallError(f"A plan is at most {PLAN_CHARS} characters. Put the rest in notes.")
        self._talk.plan, self._talk.plan_due = plan, 0
        return "The plan is updated."

    def _search_tools(self, query: str) -> str:
        found = search(query, FOUND_AT_ONCE, self._offered.values())
        self._talk.found += [t["name"] for t in found if t["name"] not in self._talk.found]
        lines = [f"{tool['name']}: {tool['description'].splitlines()[0]}" for tool in found]
        return "\n".join(lines) or "No command matches. tools.md names them all."
