"""A task's `environment/` folder: all that its image is built from."""

import re
import shutil
import sys
from dataclasses import dataclass
from importlib import metadata, resources
from pathlib import Path

import jinja2

from ward_bench.harbor.keeper import layout

DISTRIBUTION = "ward-sim"
PACKAGES = (
    *("ward_sim", "grader", "ward_cli", "diag_cli", "ward_bench"),
    *("ward_manual", "ward_scenarios"),
)
# Nothing in the image draws a report, and Bokeh is large.
ONLY_FOR_PAGES = {"bokeh"}
# Only the image of a task with a payer has these.
FOR_THE_PORTAL = ("flask", "pillow", "waitress")
FOR_THE_AGENT = ("playwright",)
# The pinned versions are those installed here, so they are known to exist for this Python.
DEFAULT_BASE = f"python:3.{sys.version_info.minor}-slim-bookworm"


@dataclass(frozen=True)
class Image:
    base: str = DEFAULT_BASE
    wheels: Path | None = None

    def write(self, folder: Path, task_files: dict[str, str], browser: bool = False) -> None:
        dockerfile = render("Dockerfile.j2", base=self.base, browser=browser)
        write_files(folder, {"Dockerfile": dockerfile})
        write_files(folder / "task", task_files)
        copy_source(package_folder("ward_docker") / "bin", folder / "bin")
        _write_packages(folder / "packages")
        self._write_dependencies(folder / "dependencies", browser)

    def _write_dependencies(self, folder: Path, browser: bool) -> None:
        direct = [name for name in _needs(DISTRIBUTION) if name not in ONLY_FOR_PAGES]
        lists = {"requirements.txt": direct}
        if browser:
            lists = {
                "requirements.txt": [*direct, *FOR_THE_PORTAL],
                "browser.txt": [*FOR_THE_AGENT],
            }
        options = ["--constraint constraints.txt"]
        if self.wheels:
            options[:0] = ["--no-index", f"--find-links {layout.IMAGE.as_posix()}/dependencies"]
        versions = _installed([name for names in lists.values() for name in names])
        pins = [f"{name}=={version}" for name, version in sorted(versions.items())]
        write_files(folder, {file: _text([*options, *names]) for file, names in lists.items()})
        write_files(folder, {"constraints.txt": _text(pins)})
        # One folder of wheels may serve tasks of both kinds, and Playwright's is large.
        for_browsers = {*FOR_THE_PORTAL, *FOR_THE_AGENT, *_installed([*FOR_THE_PORTAL])}
        unneeded = set() if browser else for_browsers - versions.keys()
        for wheel in self.wheels.glob("*.whl") if self.wheels else ():
            if wheel.name.partition("-")[0].lower().replace("_", "-") not in unneeded:
                shutil.copyfile(wheel, folder / wheel.name)


def render(name: str, /, **values: object) -> str:
    """Fills in one of the templates in docker/."""
    template: jinja2.Template = jinja2.Template(
        (package_folder("ward_docker") / name).read_text("utf-8"),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        keep_trailing_newline=True,
    )
    return template.render(layout=layout, **values)


def package_folder(name: str) -> Path:
    return Path(str(resources.files(name)))


def copy_source(source: Path, target: Path) -> None:
    """Stops at the first error. On a full disk, `shutil.copytree` would list one for each file."""
    target.mkdir(parents=True)
    for path in source.iterdir():
        if path.name != "__pycache__" and not path.name.startswith("."):
            (copy_source if path.is_dir() else shutil.copy2)(path, target / path.name)


def write_files(folder: Path, files: dict[str, str]) -> None:
    for name, text in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8", newline="\n")


def _write_packages(folder: Path) -> None:
    """The very code that is running, whether it came from a wheel or a checkout."""
    for name in PACKAGES:
        copy_source(package_folder(name), folder / name)
    version = metadata.version(DISTRIBUTION)
    about = ["Metadata-Version: 2.1", f"Name: {DISTRIBUTION}", f"Version: {version}"]
    write_files(folder, {f"ward_sim-{version}.dist-info/METADATA": _text(about)})


def _needs(distribution: str) -> list[str]:
    required = (line for line in metadata.requires(distribution) or [] if "extra ==" not in line)
    return [re.split(r"[^\w.-]", line)[0].lower().replace("_", "-") for line in required]


def _installed(names: list[str]) -> dict[str, str]:
    """The versions of these distributions and of all that they need."""
    versions: dict[str, str] = {}
    waiting = list(names)
    while waiting:
        name = waiting.pop()
        if name in versions:
            continue
        try:
            versions[name] = metadata.version(name).partition("+")[0]
        except metadata.PackageNotFoundError:
            continue  # Needed only on another platform.
        waiting += _needs(name)
    return versions


def _text(lines: list[str]) -> str:
    return "".join(f"{line}\n" for line in lines)
