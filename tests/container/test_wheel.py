import sys
from shutil import copytree, ignore_patterns

from tests.container.podman import HERE, run


def files(folder):
    return {p.relative_to(folder): p.read_bytes() for p in folder.rglob("*") if p.is_file()}


def test_an_installed_wheel_exports_the_same_task_as_the_checkout(tmp_path):
    unwanted = ignore_patterns(".*", "__pycache__", "*.egg-info", "build", "runs", "jobs", "tests")
    source = copytree(HERE.parents[1], tmp_path / "source", ignore=unwanted)
    run(sys.executable, "-m", "pip", "install", "--no-deps", "--target", tmp_path / "site", source)
    for name, home in {"checkout": HERE.parents[1], "wheel": tmp_path / "site"}.items():
        run(
            *("env", "--chdir", home, sys.executable),
            *("-c", "from ward_bench.cli import main; main()", "export", "harbor", "ward-24h"),
            *("--mode", "single", "--out", tmp_path / name),
        )
    assert files(tmp_path / "wheel") == files(tmp_path / "checkout")
