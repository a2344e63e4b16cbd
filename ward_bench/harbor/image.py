"""A task's `environment/` folder: all that its image is built from."""

import re
import shutil
import sys
from dataclasses import dataclass
from importlib import metadata, resources
from pathlib import Path

from ward_bench.harbor.keeper import layout

DISTRIBUTION = "ward-sim"
PACKAGES = (
    *("ward_sim", "grader", "ward_cli", "diag_cli", "ward_bench"),
    *("ward_manual", "ward_scenarios"),
)
# Nothing in the image draws a page, and Bokeh is large.
ONLY_FOR_PAGES = {"bokeh"}
# The pinned versions are those installed here, so they are known to exist for this Python.
DEFAULT_BASE = f"python:3.{sys.version_info.minor}-slim-bookworm"


@dataclass(frozen=True)
class Image:
    base: str = DEFAULT_BASE
    wheels: Path | None = None

    def write(self, folder: Path, task_files: dict[str, str]) -> None:
        dockerfile = re.sub(
            r"(?m)^ARG BASE_IMAGE=.*$",
            lambda _: f"ARG BASE_IMAGE={self.base}",
            (package_folder("ward_docker") / "Dockerfile").read_text("utf-8"),
        )
        write_files(folder, {"Dockerfile": dockerfile})
        write_files(folder / "task", task_files)
        copy_source(package_folder("ward_docker") / "bin", folder / "bin")
        _write_packages(folder / "packages")
        self._write_dependencies(folder / "dependencies")

    def _write_dependencies(self, folder: Path) -> None:
        direct = [name for name in _needs(DISTRIBUTION) if name not in ONLY_FOR_PAGES]
        lines = ["--constraint constraints.txt", *direct]
        pins = [f"{name}=={version}" for name, version in sorted(_installed(direct).items())]
        if self.wheels:
            lines[:0] = ["--no-index", f"--find-links {layout.IMAGE.as_posix()}/dependencies"]
        write_files(folder, {"requirements.txt": _text(lines), "constraints.txt": _text(pins)})
        for wheel in self.wheels.glob("*.whl") if self.wheels else ():
            shutil.copyfile(wheel, folder / wheel.name)


def package_folder(name: str) -> Path:
    return Path(str(resources.files(name)))


def copy_source(source: Path, target: Path) -> None:
    shutil.copytree(source, target, ignore=shutil.ignore_patterns("__pycache__", ".*"))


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
