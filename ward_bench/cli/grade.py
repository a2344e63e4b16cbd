"""`wardbench grade`."""

import os
from pathlib import Path
from typing import Any

import click

from ward_bench.cli._common import echo_json, json_option, printable, reported, with_progress

Grade = dict[str, Any]

# Fewer than this are graded sooner than worker processes can start.
_WORTH_WORKERS = 4
_PATHS_NAMED = 3


@click.command("grade")
@click.argument("paths", nargs=-1, required=True, type=click.Path(exists=True, path_type=Path))
@click.option(
    "--diff",
    metavar="OLD.json",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="Also show what differs from an earlier grade.json, or from an earlier --out.",
)
@click.option(
    "--out", type=click.Path(dir_okay=False, path_type=Path), help="Also write the JSON to a file."
)
@json_option
def command(paths: tuple[Path, ...], diff: Path | None, out: Path | None, as_json: bool) -> None:
    """Replay logs and grade them. Exits 1 if any is invalid.

    Each of PATHS is an actions.jsonl, an episode folder or a folder of episodes. An unfinished
    episode is graded as if nobody attended the rest of it, and may still be running. That, and any
    warning in its run.json, is said on standard error.

    For one episode the JSON is that of grade.json. For several it is {"grades": [...]}, each with
    its `path`. --diff matches episodes by path and obligations by id. It adds `diff` to the JSON,
    with the `old` and `new` of the `reward`, and of the `gates` and `obligations` that differ. For
    several episodes, `diff` is keyed by path.
    """
    from ward_bench.cli import _summary
    from ward_bench.runs.folder import write_grade
    from ward_bench.runs.grade_diff import DiffError, differences, read_grades

    with reported(DiffError):
        found = list(dict.fromkeys(episode for path in paths for episode in _episodes(path)))
        _protect(found, out)
        alone = len(paths) == 1 and found == list(paths)
        old = read_grades(diff, str(found[0]) if alone else None) if diff else None
        grades = dict(zip(map(printable, found), _grade_all(found), strict=True))
        listed = [{"path": path, **grade} for path, grade in grades.items()]
        result = next(iter(grades.values())) if alone else {"grades": listed}
        if out:
            write_grade(out, result)
    diffs = {} if old is None else {p: differences(old.get(p), g) for p, g in grades.items()}
    _print_warnings(found, alone)
    if as_json:
        shown = next(iter(diffs.values()), None) if alone else diffs
        echo_json({**result, "diff": shown} if diff else result)
    else:
        _summary.print_grade(result) if alone else _summary.print_grades(listed)
        for path, changes in diffs.items():
            _summary.print_diff(path, changes)
    raise SystemExit(0 if all(grade["valid"] for grade in grades.values()) else 1)


def _episodes(path: Path) -> list[Path]:
    from ward_bench.runs.folder import is_episode
    from ward_sim.files import walk

    if not path.is_dir():
        return [path]
    found = []
    for folder, children in walk(path):
        if is_episode(folder):
            found.append(folder)
            children.clear()
        children[:] = [name for name in children if os.access(folder / name, os.R_OK | os.X_OK)]
    if not found:
        raise click.UsageError(printable(f"There is no actions.jsonl or ward.db under {path}."))
    return sorted(found)


def _protect(found: list[Path], out: Path | None) -> None:
    kept = {
        (path / name if path.is_dir() else path).resolve()
        for path in found
        for name in ("actions.jsonl", "ward.db", "run.json")
    }
    if out and out.resolve() in kept:
        raise click.UsageError(printable(f"--out {out} would replace what is being graded."))


def _print_warnings(found: list[Path], alone: bool) -> None:
    """Each once, with the episodes that it is about."""
    about: dict[str, list[str]] = {}
    for path in found:
        for warning in _warnings(path):
            about.setdefault(warning, []).append(str(path))
    for warning, paths in about.items():
        more = f" and {len(paths) - _PATHS_NAMED:,} more" if paths[_PATHS_NAMED:] else ""
        named = "" if alone else f"{', '.join(paths[:_PATHS_NAMED])}{more}: "
        click.secho(printable(named + warning), err=True, bold=True)


def _warnings(path: Path) -> list[str]:
    """A log is graded without its `run.json` too."""
    from ward_bench.runs.run_record import RunRecord
    from ward_sim.log.lines import LOG_FILE

    try:
        return RunRecord.read(path.parent if path.name == LOG_FILE else path).caveats
    except (OSError, ValueError):
        return []


def _grade_all(found: list[Path]) -> list[Grade]:
    if len(found) < _WORTH_WORKERS:
        return [_grade(path) for path in found]
    from concurrent.futures import ProcessPoolExecutor

    with ProcessPoolExecutor(min(len(found), os.cpu_count() or 1)) as pool:
        return list(with_progress(pool.map(_grade, found), "Grading", len(found)))


def _grade(path: Path) -> Grade:
    import grader
    from ward_bench.runs.folder import FolderError, grade_path

    try:
        return grade_path(path).to_json()
    except (OSError, FolderError) as error:
        # One unreadable episode must not cost the grades of the others.
        return grader.Grade(valid=False, reason=printable(error)).to_json()
