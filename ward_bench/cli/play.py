"""`wardbench play`."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from ward_bench.cli._common import MODE, MODE_HELP, printable, reported

if TYPE_CHECKING:
    from ward_bench.runs.run_record import Status
    from ward_sim.log.session import Session


@click.command("play")
@click.argument("scenario")
@click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    help="The episode's folder. An episode there is resumed.  [default: new, under runs/]",
)
@click.option("--mode", type=MODE, default="single", show_default=True, help=MODE_HELP)
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=0,
    metavar="PORT",
    help="By default, a free one.",
)
@click.option("--no-browser", is_flag=True, help="Only print the address.")
def command(scenario: str, out: Path | None, mode: str, port: int, no_browser: bool) -> None:
    """Play a ward yourself, in a browser, with no time limit. It ends on the episode's report.

    SCENARIO is a name from `wardbench list`, or a YAML file. Ctrl-C stops it and loses nothing.
    """
    import threading
    import webbrowser
    from functools import cache

    from ward_bench.episode import Episode
    from ward_bench.portal import Address, PortalError
    from ward_bench.runs.folder import FolderError, new_folder
    from ward_bench.runs.run_record import JUST_STARTED, RUN_FILE
    from ward_bench.runs.serving import serve
    from ward_sim.server.sockets import SocketError
    from ward_sim.server.store import StoreError

    def show(url: str) -> None:
        click.echo(printable(f"Play {episode.scenario.name} at {url}\nCtrl-C stops it."))
        if not no_browser:
            # Some browsers return only when they are closed.
            threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()

    def begin(session: "Session") -> None:
        served.append(session)
        if not (session.done and (folder / RUN_FILE).exists()):
            _record(folder, session, "interrupted", JUST_STARTED)

    served: list[Session] = []
    with reported(FolderError, StoreError, SocketError, PortalError):
        episode = Episode(scenario, mode)
        folder = (out or new_folder(Path("runs"), episode.scenario.name, "person")).absolute()
        report = cache(lambda: _finish(folder, served[0]))
        serve(
            episode,
            folder,
            None,
            folder / "notes",
            timed=False,
            on_ready=begin,
            portal=Address(port),
            by_hand=True,
            on_portal=show,
            report=report,
        )
        if served[0].done:
            report()
        else:
            click.echo(printable(f"Stopped. To resume, run the same command with --out {folder}"))


def _record(folder: Path, session: "Session", status: "Status", reason: str | None = None) -> None:
    from ward_bench.runs.run_record import RunRecord

    RunRecord(
        agent="person",
        harness="person",
        mode=session.mode,
        scenario=session.scenario.name,
        status=status,
        reason=reason,
    ).write(folder)


def _finish(folder: Path, session: "Session") -> bytes:
    """Writes the grade, the run record and the report, prints the grade, and returns the report."""
    from ward_bench.cli._summary import print_grade
    from ward_bench.report import REPORT_FILE
    from ward_bench.report.attempt import Attempt
    from ward_bench.report.page import page_of
    from ward_bench.runs.folder import GRADE_FILE, read_log, write_grade
    from ward_sim.files import write_whole

    log, from_store = read_log(folder)
    attempt = Attempt.from_log(printable(folder.name), log, cut_ok=from_store)
    write_grade(folder / GRADE_FILE, attempt.grade.to_json())
    _record(folder, session, "finished")
    page = page_of(attempt.as_recorded_in(folder), attempt.by_the_reference())
    write_whole(folder / REPORT_FILE, page)
    print_grade(attempt.grade.to_json())
    click.echo(printable(f"The episode is over. Its report is {folder / REPORT_FILE}"))
    return page
