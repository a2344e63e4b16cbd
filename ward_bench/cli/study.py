"""`wardbench study`."""

from pathlib import Path

import click

EXTRA = {"bokeh", "pandas", "scipy", "statsmodels"}


@click.command("study")
@click.argument("paths", nargs=-1, required=True, type=click.Path(exists=True, path_type=Path))
@click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    default="runs/study",
    show_default=True,
    help="Folder for study.html, study.json, cells.csv and attempts.csv.",
)
@click.option(
    "--score-errors",
    is_flag=True,
    help="Also score Harbor trials that got a reward despite an error, such as a rate limit.",
)
@click.option("--json", "as_json", is_flag=True, help="Print the study as JSON instead of tables.")
def command(paths: tuple[Path, ...], out: Path, score_errors: bool, as_json: bool) -> None:
    """Compare models and harnesses over many episodes.

    Each of PATHS is an episode folder, a Harbor job folder, a folder of either, or a CSV file with
    the columns model, harness, scenario, repeat and reward.
    """
    from rich.console import Console
    from rich.progress import track

    from ward_bench.study import sources
    from ward_bench.study.attempt import StudyError

    try:
        from ward_bench.study import export, summary, tables, terminal
    except ModuleNotFoundError as error:
        if str(error.name).partition(".")[0] not in EXTRA:
            raise
        raise click.ClickException(
            "This needs the `study` extra. In the ward-sim folder, run: pip install '.[study]'"
        ) from error

    if {path.resolve() for path in paths} & {(out / name).resolve() for name in export.FILES}:
        raise click.ClickException(f"Writing to {out} would replace an input. Give another --out.")
    stderr = Console(stderr=True)
    try:
        found = sources.find(paths)
        shown = track(found, "Reading", console=stderr, transient=True) if found[50:] else found
        attempts = sources.read(shown, score_errors)
        with stderr.status("Resampling"):
            study = summary.study_of(attempts)
            export.write_files(study, attempts, out)
    except (StudyError, OSError) as error:
        raise click.ClickException(terminal.printable(str(error))) from error

    if as_json:
        click.echo(export.json_of(study))
    else:
        terminal.print_tables(tables.tables_of(study))
        click.echo(f"Wrote {', '.join(export.FILES)} in {out}", err=True)
    for warning in study.warnings:
        click.echo(terminal.printable(warning), err=True)
