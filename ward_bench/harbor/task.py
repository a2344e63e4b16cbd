"""One scenario, in one mode, as a Harbor task folder."""

import hashlib
import json
import re
import shutil
from dataclasses import dataclass
from importlib import metadata
from pathlib import Path

from ward_bench.agents.meanings import meanings_of
from ward_bench.agents.reference.standalone import MEANINGS_FILE
from ward_bench.briefing.documents import documents
from ward_bench.harbor.image import (
    DISTRIBUTION,
    Image,
    copy_source,
    package_folder,
    render,
    write_files,
)
from ward_bench.harbor.keeper import layout
from ward_bench.suites.portal import driver
from ward_sim.files import draft_of
from ward_sim.scenario.schema import Scenario

FIRST_LINE = "# Written by `wardbench export harbor`, which may replace this folder."
VERIFIER_SECONDS = 900
# Added to Harbor's time limit, which unlike the simulator's includes the harness's start-up.
START_UP_SECONDS = 60
# With --no-network, all that can be reached outside the agent's turn. Claude Code needs these.
INSTALL_HOSTS = ["deb.debian.org", "downloads.claude.ai"]
_BROWSER = """
Chromium is at `/usr/bin/chromium`, and `browser-python` is a Python that has Playwright:
`playwright.chromium.launch(executable_path="/usr/bin/chromium")`.
"""


class ExportError(ValueError):
    """The tasks cannot be written. The message says why."""


@dataclass(frozen=True)
class Task:
    scenario: Scenario
    mode: str
    network: bool = True

    @property
    def name(self) -> str:
        """The name has no seed in it, since the agent can read it in the container's mounts."""
        words = re.findall(r"[a-z0-9]+", self.scenario.name.lower()) or ["scenario"]
        digest = hashlib.sha256(self.scenario.model_dump_json().encode()).hexdigest()[:8]
        seed = re.compile(rf"(?:s|seed)?0*{self.scenario.seed}")
        if re.fullmatch(rf"{re.escape(self.scenario.suite or '')}-[0-9]+", self.scenario.name):
            words[-1] = digest  # A public seed would tell one twin from the other.
        return "-".join([*(digest if seed.fullmatch(word) else word for word in words), self.mode])

    @property
    def steps(self) -> list[str]:
        slots = self.scenario.budget.wakes if self.mode == "fresh" else 0
        width = max(3, len(str(slots)))
        return [f"w{number:0{width}}" for number in range(1, slots + 1)]

    def write(self, out: Path, image: Image) -> None:
        """Puts the whole folder in place at once, so a failure leaves an older one as it was."""
        folder = out / self.name
        with draft_of(folder) as scratch:
            scratch.mkdir()
            self._write_into(scratch / "new", image)
            if folder.exists():
                folder.rename(scratch / "old")
            (scratch / "new").rename(folder)

    def _write_into(self, folder: Path, image: Image) -> None:
        shown = documents(self.scenario, self.mode)
        if browser := self.scenario.payer is not None:
            shown = shown | {"request.md": shown["request.md"] + _BROWSER}
        hidden = {
            layout.SCENARIO.name: self.scenario.model_dump_json(),
            layout.MODE.name: self.mode,
        }
        image.write(folder / "environment", shown | hidden, browser)
        places = [f"steps/{step}/instruction.md" for step in self.steps] or ["instruction.md"]
        write_files(folder, dict.fromkeys(places, shown["request.md"]))
        write_files(folder, {"task.toml": self._config()})
        _copy_script("test.sh", folder / "tests/test.sh")
        self._write_solution(folder / "solution")

    def _write_solution(self, folder: Path) -> None:
        if self.scenario.payer:
            _copy_script("browse.sh", folder / "solve.sh")
            _copy_script("browse.py", folder / "browse.py")
            write_files(folder, {"steps.json": json.dumps(driver.steps(self.scenario))})
        else:
            _copy_script("solve.sh", folder / "solve.sh")
            copy_source(package_folder("ward_bench.agents.reference"), folder / "reference")
            if meanings := meanings_of(self.scenario):
                write_files(folder / "reference", {MEANINGS_FILE: json.dumps(meanings)})
        # The agent's user must be able to read the solution, whatever the umask is here.
        for path in (folder, *folder.rglob("*")):
            path.chmod(0o755 if path.is_dir() or path.suffix == ".sh" else 0o644)

    def _config(self) -> str:
        budget = self.scenario.budget
        minutes = budget.wake_minutes * (1 if self.steps else budget.wakes)
        return render(
            "task.toml.j2",
            first_line=FIRST_LINE,
            name=self.name,
            version=metadata.version(DISTRIBUTION),
            mode=self.mode,
            hours=self.scenario.hours,
            steps=self.steps,
            network=self.network,
            install_hosts=json.dumps(INSTALL_HOSTS),
            agent_seconds=60 * minutes + START_UP_SECONDS,
            verifier_seconds=VERIFIER_SECONDS,
        )


def _copy_script(name: str, target: Path) -> None:
    target.parent.mkdir(exist_ok=True)
    shutil.copyfile(package_folder("ward_docker") / name, target)
    target.chmod(0o755)


def check_room(tasks: list[Task], out: Path) -> None:
    """Raises, before anything is written, if a task or a user's own folder would be replaced."""
    names: set[str] = set()
    for task in tasks:
        if task.name in names:
            raise ExportError(
                f"Two scenarios would both become the task {task.name}. "
                "Give each once, with a `name` of its own."
            )
        names.add(task.name)
        folder = out / task.name
        if folder.exists() and not _is_ours(folder / "task.toml"):
            raise ExportError(f"{folder} is not an exported task. Move it, or give another --out.")


def _is_ours(config: Path) -> bool:
    return config.is_file() and config.read_bytes().startswith(FIRST_LINE.encode())
