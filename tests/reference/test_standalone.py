"""A copy of the folder plays through the real executables."""

import ast
import json
import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.reference.playing import played
from tests.rules.kit import STAFF, patient, physicians, scheduled
from ward_bench.agents import reference

FOLDER = Path(reference.__file__).parent
BIN = Path(sys.executable).parent


def imports(path):
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.Import):
            yield from ((alias.name, 0) for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield node.module, node.level


def test_it_imports_only_itself_and_the_standard_library():
    for path in FOLDER.rglob("*.py"):
        # Run as a folder, its modules come first on the path.
        assert path.stem not in sys.stdlib_module_names
        for name, level in imports(path):
            assert level <= len(path.relative_to(FOLDER).parts), path
            assert level or name.split(".")[0] in sys.stdlib_module_names, path


@pytest.mark.slow
@pytest.mark.parametrize("mode", ["fresh", "single"])
def test_a_copy_plays_as_it_does_in_process(tmp_path, mode):
    ward = {"format": 1, "name": "small", "hours": 12, "budget": {"self_wakes": 9, "wakes": 20}}
    ward |= {**STAFF, "physicians": physicians()}
    ward["patients"] = [patient(scheduled(hold_if="pulse < 60"))]
    scenario = tmp_path / "small.yaml"
    scenario.write_text(json.dumps(ward))
    copy = shutil.copytree(FOLDER, tmp_path / "any name")
    # -S leaves out site-packages, so that the copy cannot lean on this project.
    command = shlex.join([sys.executable, "-S", str(copy)])
    run = [BIN / "wardbench", "run", scenario, "--agent-cmd", command, "--mode", mode, "--json"]
    grade = json.loads(subprocess.check_output(run, cwd=tmp_path))
    assert grade["strict_pass"]
    assert grade["obligations"] == played(scenario).grade().to_json()["obligations"]


def test_with_no_simulator_it_says_so(tmp_path):
    (tmp_path / "manual.md").write_text("")
    environment = {**os.environ, "PATH": str(BIN), "WARD_SOCKET": str(tmp_path / "none.sock")}
    command = [sys.executable, "-m", reference.__name__]
    done = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True)
    assert done.returncode == 1
    assert done.stderr.startswith("The reference agent stopped: `ward status` failed")
    assert "No simulator" in done.stderr
