import pytest

from tests.training.support import SHORT, Here


@pytest.fixture
def short(tmp_path):
    path = tmp_path / "short.yaml"
    path.write_text(SHORT)
    return path


@pytest.fixture
def marks(tmp_path, monkeypatch):
    """Where the players of `players.py` leave word."""
    (tmp_path / "marks").mkdir()
    monkeypatch.setenv("MARKS", str(tmp_path / "marks"))
    return tmp_path / "marks"


@pytest.fixture
def here(monkeypatch):
    """Call it to have later batches played in this process."""
    return lambda: monkeypatch.setattr("ward_bench.batch.pool.LocalPool", Here)
