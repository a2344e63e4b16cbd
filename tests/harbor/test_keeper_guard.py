import subprocess
import sys

import pytest

from ward_bench.harbor.keeper import layout, main


@pytest.mark.parametrize("marked", [False, True])
def test_the_keeper_does_nothing_outside_a_tasks_image(monkeypatch, tmp_path, marked):
    done = []
    monkeypatch.setattr(main, "ACTIONS", {"end": lambda: done.append("end")})
    monkeypatch.setattr(layout, "IMAGE_MARK", tmp_path if marked else tmp_path / "missing")
    monkeypatch.setattr(sys, "argv", ["keeper", "end"])
    with pytest.raises(SystemExit, match="only as root in a task's image"):
        main.main()
    assert done == []


def test_ending_a_wake_imports_nothing_heavy():
    script = "import sys, ward_bench.harbor.keeper.main; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "ward_bench.harbor.keeper.wakes" in loaded
    assert not {"pydantic", "sqlalchemy", "numpy", "click"} & set(loaded)
