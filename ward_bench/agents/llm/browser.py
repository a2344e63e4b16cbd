"""A model's browser, for a task that has a payer: headless Chromium that reaches only the portal.

The model sees addresses as paths, such as /payer/, and never the portal's token. A resumed run has
a new browser, at /. The trajectory names a screenshot's page, and does not keep the image.
"""

import base64
import importlib.util
import shutil
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from ward_bench.agents.llm.settings import SetupError
from ward_bench.agents.llm.wire import Json
from ward_bench.episode import Episode
from ward_bench.portal import open_portal
from ward_bench.portal.backends import InProcess
from ward_bench.runs.folder import OutageError
from ward_bench.tools.arguments import schema

if TYPE_CHECKING:
    from ward_bench.agents.llm.browser_tab import Tab


@dataclass(frozen=True)
class BrowserTool:
    name: str
    help: str
    required: Json
    optional: Json

    def schema(self) -> Json:
        return schema(self.name, self.help, self.required | self.optional, list(self.required))


def _texts(**about: str) -> Json:
    return {name: {"type": "string", "description": words} for name, words in about.items()}


_CONTROL = _texts(role="As in the tree, such as link.", name="The whole name, as in the tree.")
_NUMBER = {"number": {"type": "integer", "description": "Which, from 1, if several match."}}
_OFFSET = {"offset": {"type": "integer", "description": "Characters to skip, after a cut."}}
TOOLS = {
    tool.name: tool
    for tool in (
        BrowserTool(
            "browser_go_to",
            "Open a page of the ward's portal or the payer's site in the browser, and read it.",
            _texts(address="A path. The portal starts at /."),
            {},
        ),
        BrowserTool("browser_read", "Read the browser page's accessibility tree.", {}, _OFFSET),
        BrowserTool(
            "browser_click",
            "Click a link, button or checkbox in the browser. A new page is read.",
            _CONTROL,
            _NUMBER,
        ),
        BrowserTool(
            "browser_type",
            "Type into a form's field in the browser, replacing its text.",
            _CONTROL | _texts(text="Empty text clears the field."),
            _NUMBER,
        ),
        BrowserTool(
            "browser_select",
            "Select an option of a list in the browser.",
            _CONTROL | _texts(option="Its whole label."),
            _NUMBER,
        ),
        BrowserTool("browser_back", "Go back a page in the browser, and read it.", {}, {}),
        BrowserTool("browser_screenshot", "See the browser's page, with its images.", {}, {}),
    )
}


def check_setup() -> None:
    """Raises `SetupError` if Playwright, the portal's libraries or Chromium is missing."""
    if not all(map(importlib.util.find_spec, ("playwright", "flask", "waitress", "PIL"))):
        raise SetupError("This task needs a browser. Run: pip install 'ward-sim[browser,portal]'")
    if shutil.which("chromium"):
        return
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        if not Path(playwright.chromium.executable_path).exists():
            raise SetupError("This task needs Chromium. Run: playwright install chromium")


class Browser:
    """The portal and Chromium start at the first call. Use it on one thread, and close it."""

    def __init__(self, episode: Episode) -> None:
        self._episode, self._open = episode, ExitStack()
        self._tab: Tab | None = None
        self._wake = episode.wake
        self._pictures: list[Json] = []

    def call(self, name: str, arguments: Json) -> str:
        """Runs one of `TOOLS`. Raises `BadCallError` with words for the model."""
        from playwright.sync_api import Error

        from ward_bench.agents.llm.browser_tab import Tab

        if self._episode.mode == "fresh" and self._wake != self._episode.wake:
            self.close()  # Its history and half-filled forms would be a memory beside the notes.
        try:
            if self._tab is None:
                url = self._open.enter_context(open_portal(InProcess(self._episode)))
                self._tab, self._wake = Tab(url, self._open), self._episode.wake
            if name != "browser_screenshot":
                return self._tab.call(name.removeprefix("browser_"), arguments)
            said, png = self._tab.screenshot()
        except Error as error:
            said = self._tab.without_token(error.message) if self._tab else error.message
            raise OutageError(f"The browser failed: {said.splitlines()[0]}") from None
        address = f"data:image/png;base64,{base64.b64encode(png).decode()}"
        self._pictures.append({"type": "image_url", "image_url": {"url": address}})
        return said

    def take_pictures(self) -> list[Json]:
        """The screenshots since this was last called, as parts of a chat message."""
        pictures, self._pictures = self._pictures, []
        return pictures

    def close(self) -> None:
        self._tab = None
        self._open.close()
