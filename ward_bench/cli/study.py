"""`wardbench study`."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from ward_bench.cli._common import with_progress

if TYPE_CHECKING:
    from ward_bench.study.attempt import Score

EXTRA = {"pandas", "scipy", "statsmodels"}


@click.command("study")
@click.argument("paths", nargs=-1, required=True, type=click.Path(exists=True, path_type=Path))
@click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    default="runs/study",
    show_default=True,
    help="Folder for study.html, study.json, cells.csv, attempts.csv and episode-pages/.",
)
@click.option(
    "--score-errors",
    is_flag=True,
    help="Also score Harbor trials that got a reward despite an error, such as a rate limit.",
)
@click.option(
    "--rank-by",
    type=click.Choice(["care", "reward", "outcome", "process"]),
    help="The score that cells are compared on.  [default: outcome if every attempt is a short"
    " task, else care if every attempt has it, else reward]",
)
@click.option(
    "--scale",
    type=click.Choice(["1", "100"]),
    help="What a CSV file's rewards are out of.  [default: 100 if any is above 1]",
)
@click.option(
    "--pages",
    metavar="N",
    type=click.IntRange(0),
    default=100,
    show_default=True,
    help="Write the pages of at most N episodes, each cell's worst first. Each takes about a"
    " second and 1.6 MB.",
)
@click.option("--json", "as_json", is_flag=True, help="Print the study as JSON instead of tables.")
def command(
    paths: tuple[Path, ...],
    out: Path,
    score_errors: bool,
    rank_by: "Score | None",
    scale: str | None,
    pages: int,
    as_json: bool,
) -> None:
    """Compare models and harnesses over many episodes.

    Each of PATHS is an episode folder, a Harbor job folder, a folder of either, or a CSV file with
    the columns model, harness, scenario, repeat and reward. Exits 1 if they cannot be studied, and
    0 otherwise, even if some runs failed.
    """
    from rich.console import Console

    from ward_bench.study import sources
    from ward_bench.study.attempt import StudyError
    from ward_bench.study.scale import on_one_scale

    try:
        from ward_bench.study import export, page, summary, terminal
        from ward_bench.study.page import episode_pages
    except ModuleNotFoundError as error:
        if str(error.name).partition(".")[0] not in EXTRA:
            raise
        raise click.ClickException(
            "This needs the `study` extra. In the ward-sim folder, run: pip install '.[study]'"
        ) from error

    if {path.resolve() for path in paths} & {(out / name).resolve() for name in export.FILES}:
        raise click.ClickException(f"Writing to {out} would replace an input. Give another --out.")
    try:
        attempts = sources.read(with_progress(sources.find(paths), "Reading"), score_errors)
        attempts, out_of = on_one_scale(attempts, int(scale) if scale else None)
        with Console(stderr=True).status("Resampling"):
            study = summary.study_of(attempts, out_of, rank_by)
        export.write_figures(study, attempts, out)
        shown = episode_pages.chosen(attempts, study.comparison.score, pages)
        linked = page.write(study, attempts, with_progress(shown, "Writing episode pages"), out)
    except StudyError as error:
        raise click.ClickException(terminal.printable(str(error))) from error

    if as_json:
        click.echo(export.json_of(study))
    else:
        terminal.print_study(study)
        wrote = f"Wrote {', '.join(export.FILES)} in {out}"
        if logs := sum(bool(attempt.log) for attempt in attempts):
            wrote += f", with pages for {linked:,} of {logs:,} episodes"
            wrote += f". --pages {logs} makes them all" if logs > max(pages, linked) else ""
        click.echo(terminal.printable(f"{wrote}."), err=True)
    for warning in study.warnings:
        click.echo(terminal.printable(warning), err=True)
