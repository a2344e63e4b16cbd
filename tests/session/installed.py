"""Installs the last commit outside the checkout, and plays there. Run by `make test-install`."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]


def output(*command, cwd):
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    return subprocess.check_output(command, cwd=cwd, env=environment, text=True)


def installed(source, folder):
    output(sys.executable, "-m", "venv", "venv", cwd=folder)
    output("venv/bin/pip", "install", "--constraint", ROOT / "constraints.txt", source, cwd=folder)
    return lambda *words: json.loads(output("venv/bin/wardbench", *words, "--json", cwd=folder))


@pytest.fixture
def from_wheel(tmp_path):
    # A clone, so that no stale build folder can supply a file that the packaging leaves out.
    output("git", "clone", "--quiet", ROOT, "source", cwd=tmp_path)
    output(sys.executable, "-m", "pip", "wheel", "--no-deps", "./source", cwd=tmp_path)
    [wheel] = tmp_path.glob("*.whl")
    return installed(wheel, tmp_path)


def test_from_a_wheel_in_process_and_through_the_executables(from_wheel):
    assert from_wheel("run", "ward-72h")["strict_pass"]
    through = from_wheel("run", "ward-24h", "--agent-cmd", "python -m ward_bench.agents.reference")
    assert through["strict_pass"] and through == from_wheel("run", "ward-24h")


def test_from_a_git_url(tmp_path):
    assert installed(f"git+{ROOT.as_uri()}", tmp_path)("run", "ward-72h")["strict_pass"]
