"""Finding the attempts under the given paths, and making them comparable."""

import itertools
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from ward_bench.study.attempt import Attempt, StudyError, group, some
from ward_bench.study.episodes import is_episode, read_episode
from ward_bench.study.harbor_trials import is_trial, name_failed_trials, read_trial
from ward_bench.study.score_sheet import read_sheet
from ward_sim.files import walk


def find(paths: Iterable[Path]) -> list[Path]:
    """Every CSV file given, and every episode or trial folder at or under a folder given, once."""
    found: dict[Path, Path] = {}
    for path in paths:
        sources = list(_folders(path)) if path.is_dir() else [path]
        if not sources:
            raise StudyError(
                f"{path} holds no episode folder and no Harbor trial. To study a CSV file, give"
                " the file itself."
            )
        for source in sources:
            found.setdefault(source.resolve(), source)
    return list(found.values())


def _folders(top: Path) -> Iterator[Path]:
    seen = set()
    for folder, children in walk(top, follow_links=True):
        if folder.resolve() in seen:
            children.clear()
        elif is_trial(folder) or is_episode(folder):
            # What lies inside, the notes among it, was written by the agent.
            children.clear()
            yield folder
        seen.add(folder.resolve())


def read(sources: Iterable[Path], score_errors: bool = False) -> list[Attempt]:
    rows: list[Attempt] = []
    plays: list[Attempt] = []
    for source in sources:
        if not source.is_dir():
            rows += read_sheet(source)
        elif is_trial(source):
            plays.append(read_trial(source, score_errors))
        else:
            plays.append(read_episode(source))
    _refuse_mixed_graders(rows + plays)
    _refuse_repeated_rows(rows)
    name_failed_trials(plays)
    _name_scenarios(plays)
    _name_harnesses(plays)
    _number_repeats(rows, plays)
    return rows + plays


def _refuse_mixed_graders(attempts: Sequence[Attempt]) -> None:
    known = (attempt for attempt in attempts if attempt.scored and attempt.grader_version)
    versions = group(known, lambda attempt: attempt.grader_version)
    if len(versions) > 1:
        found = (f"{version} ({len(of)}, as in {of[0].source})" for version, of in versions.items())
        raise StudyError(
            f"Results from different grader versions cannot be mixed: {some(found)}. Grade the"
            " logs again with one version, or study them apart."
        )


def _slot(attempt: Attempt) -> tuple[str | None, str, str]:
    return attempt.model, attempt.harness, attempt.scenario


def _refuse_repeated_rows(rows: Sequence[Attempt]) -> None:
    for first, *others in group(rows, lambda row: (_slot(row), row.repeat)).values():
        if others:
            raise StudyError(
                f"{others[0].source} has the same model, harness, scenario and repeat as"
                f" {first.source}. Remove one, or give it another repeat."
            )


def _name_scenarios(plays: Sequence[Attempt]) -> None:
    # A Harbor trial without a grade knows only its task's name, which need not be the scenario's.
    by_task = {play.harbor_task: play for play in plays if play.harbor_task and play.grader_version}
    for play in plays:
        if not play.grader_version and (graded := by_task.get(play.harbor_task or "")):
            play.scenario, play.scenario_version = graded.scenario, graded.scenario_version
    for same_name in group(plays, lambda play: play.scenario).values():
        if _varies(same_name, "scenario_version"):
            for play in same_name:
                play.scenario += f" (version {play.scenario_version or 'unknown'})"


def _name_harnesses(plays: Sequence[Attempt]) -> None:
    """Add to a harness's name whatever would otherwise pool unlike runs in one cell."""
    mode = ["mode"] if _varies([play for play in plays if play.model], "mode") else []
    for name, same_name in group(plays, lambda play: play.harness).items():
        telling = [
            field
            for field in ("mode", "harness_version", "harness_settings")
            if field in mode or _varies(same_name, field)
        ]
        for play in same_name:
            details = [getattr(play, field) for field in telling if getattr(play, field)]
            off = [f"no {switch.replace('_', ' ')}" for switch in play.switched_off]
            play.harness = _label(name, details + off)
            play.full_harness = _label(name, details) if off else None


def _varies(plays: Sequence[Attempt], field: str) -> bool:
    """Failed plays count too, or a harness that always failed would hide in another's cell."""
    return len({getattr(play, field) for play in plays} - {None}) > 1


def _label(name: str, details: Sequence[str]) -> str:
    return f"{name} ({', '.join(details)})" if details else name


def _number_repeats(rows: Sequence[Attempt], plays: Sequence[Attempt]) -> None:
    """Harbor trials and separate runs all call themselves repeat 1; give each a free number.

    Scored plays choose first, so that a run made again takes the place of the one that failed.
    """
    taken = {(_slot(row), row.repeat) for row in rows}
    for scored in (True, False):
        clashing = []
        for play in (play for play in plays if play.scored == scored):
            if (_slot(play), play.repeat) in taken:
                clashing.append(play)
            taken.add((_slot(play), play.repeat))
        for play in clashing:
            numbers = map(str, itertools.count(1))
            play.repeat = next(number for number in numbers if (_slot(play), number) not in taken)
            taken.add((_slot(play), play.repeat))
