"""`wardbench report`."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from ward_bench.cli._common import echo_json, json_option, printable, reported

if TYPE_CHECKING:
    from ward_bench.report.attempt import Attempt

_LOG = click.Path(exists=True, path_type=Path)


@click.command("report")
@click.argument("path", type=_LOG)
@click.option(
    "--out",
    type=click.Path(dir_okay=False, path_type=Path),
    help="The page to write.  [default: report.html beside the log]",
)
@click.option(
    "--against",
    metavar="OTHER",
    type=_LOG,
    help="Another attempt at the same scenario.  [default: the reference's]",
)
@json_option
def command(path: Path, out: Path | None, against: Path | None, as_json: bool) -> None:
    """Show an episode as one web page that works offline.

    PATH is a log or an episode folder. An invalid log still gets its page.
    """
    from ward_bench.report import REPORT_FILE
    from ward_bench.report.page import page_of
    from ward_bench.runs.folder import FolderError
    from ward_sim.files import write_whole

    out = out or (path if path.is_dir() else path.parent) / REPORT_FILE
    if out.exists() and out.suffix.lower() not in (".html", ".htm"):
        raise click.ClickException(printable(f"{out} exists and is no web page. Name another."))
    with reported(FolderError):
        attempt = _read(path)
        other = _read(against) if against else attempt.by_the_reference()
        if against and other and other.label == attempt.label:
            attempt.label += printable(f" ({path})")
            other.label += printable(f" ({against})")
        played = [shown.session.scenario for shown in (attempt, other) if shown and shown.session]
        if played[1:] and played[0] != played[1]:
            raise click.ClickException(
                printable(f"{against} is not of the same scenario as {path}.")
            )
        out.parent.mkdir(parents=True, exist_ok=True)
        write_whole(out, page_of(attempt, other))
    if as_json:
        echo_json({"out": str(out), "valid": attempt.grade.valid, "reason": attempt.grade.reason})
    else:
        invalid = "" if attempt.grade.valid else f". The log is invalid: {attempt.grade.reason}"
        click.echo(printable(f"Wrote {out}{invalid}"))


def _read(path: Path) -> "Attempt":
    from ward_bench.report.attempt import Attempt
    from ward_bench.runs.folder import read_log
    from ward_sim.log.lines import LOG_FILE

    log, from_store = read_log(path)
    named = path.resolve().parent if path.name == LOG_FILE else path.resolve()
    return Attempt.from_log(printable(named.name), log, cut_ok=from_store).as_recorded_in(named)
