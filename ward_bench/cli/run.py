"""`wardbench run`."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from ward_bench.agents import AGENTS
from ward_bench.cli._common import MODE, MODE_HELP, echo_json, json_option, printable, reported
from ward_bench.cli._llm import llm_options, print_usage, print_warnings, read_settings
from ward_bench.cli._stretch import stretch_option

if TYPE_CHECKING:
    from grader import Grade
    from ward_bench.episode import Episode
    from ward_bench.report.attempt import Attempt
    from ward_bench.runs.folder import Player
    from ward_sim.log.session import Session

INTERRUPTED = 130


@click.command("run")
@click.argument("scenario")
@click.option(
    "--agent",
    type=click.Choice([*AGENTS, "llm"], case_sensitive=False),
    help="A scripted player, or llm for a model in the built-in harness.  [default: reference]",
)
@click.option(
    "--agent-cmd",
    metavar="CMD",
    help="A shell command to start as the agent. It runs as you, and is not isolated.",
)
@click.option(
    "--harness",
    metavar="NAME",
    help="With --agent-cmd: what `wardbench study` calls it. --model names its model.",
)
@click.option("--mode", type=MODE, default="fresh", show_default=True, help=MODE_HELP)
@click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    help="The episode's folder. An unfinished run there is resumed.  [default: new, under runs/]",
)
@stretch_option
@llm_options
@json_option
def command(
    scenario: str,
    agent: str | None,
    agent_cmd: str | None,
    harness: str | None,
    mode: str,
    out: Path | None,
    stretch: tuple[float, float] | None,
    as_json: bool,
    **for_llm: Any,
) -> None:
    """Play an episode and grade it.

    SCENARIO is a name from `wardbench list`, or a YAML file. Exits 0 if the grade is valid,
    whatever the score, 1 if it is invalid or the run could not go on, and 130 if it was stopped.
    """
    if agent_cmd is not None and (agent or not agent_cmd.strip()):
        raise click.UsageError("Give either --agent NAME or --agent-cmd with a command.")
    if harness and not agent_cmd:
        raise click.UsageError("--harness goes with --agent-cmd.")
    named = {"harness": harness or "command", "model": for_llm.pop("model")} if agent_cmd else {}
    settings = read_settings(agent, scenario, mode, **for_llm)
    from ward_bench.agents.llm import play_episode
    from ward_bench.batch import estimate
    from ward_bench.cli._progress import episode_progress
    from ward_bench.cli._summary import print_grade
    from ward_bench.episode import Episode
    from ward_bench.report import REPORT_FILE
    from ward_bench.report.page import page_of
    from ward_bench.rewards import Stretch
    from ward_bench.runs import folder
    from ward_bench.runs.run_record import RunRecord
    from ward_sim.files import write_whole
    from ward_sim.interrupts import stopping_on_signals
    from ward_sim.log.session import SimulatorError
    from ward_sim.server.sockets import SocketError
    from ward_sim.server.store import StoreError

    with reported(folder.FolderError, StoreError, SocketError, SimulatorError):
        episode = Episode(scenario, mode)
        player, who = _player(agent or "reference", agent_cmd)
        record = RunRecord(scenario=episode.scenario.name, status="interrupted", **who, **named)
        if stretch:
            try:
                Stretch.begin(episode, *stretch, handover=record.agent != "reference")
            except ValueError as error:
                raise click.BadParameter(str(error), param_hint="--stretch") from None
        out = out or folder.new_folder(Path("runs"), episode.scenario.name, record.agent)
        play = partial(folder.run_episode, out, episode, record, player)
        if settings:
            likely = estimate.likely_tokens(episode.scenario, stretch)
            click.echo(estimate.in_words([(settings, likely)]), err=True)
            play = partial(play_episode, settings, out, scenario=episode)
        resume = f"To resume, run the same command with --out {out}"
        report = out / REPORT_FILE
        try:
            with stopping_on_signals():
                with episode_progress() as show:
                    attempt = _attempt(out, episode, partial(play, show))
                compare = record.agent != "reference" and not stretch
                other = attempt.by_the_reference() if compare else None
                write_whole(report, page_of(attempt.as_recorded_in(out), other))
        except folder.OutageError as error:
            raise click.ClickException(printable(f"{error}\n{resume}")) from error
        except KeyboardInterrupt:
            click.echo(printable(f"Stopped. {resume}"), err=True)
            raise SystemExit(INTERRUPTED) from None
    grade = attempt.grade.to_json()
    print_warnings(out)
    if as_json:
        echo_json(grade)
    else:
        print_grade(grade)
    if settings:
        print_usage(out)
    click.echo(printable(f"The episode is in {out}. To see it, open {report}"), err=True)
    raise SystemExit(0 if grade["valid"] else 1)


def _attempt(out: Path, episode: "Episode", play: Callable[[], "Grade"]) -> "Attempt":
    """Plays `episode`, unless this run was stopped between its grade and its report."""
    from ward_bench.report import REPORT_FILE
    from ward_bench.report.attempt import Attempt
    from ward_bench.runs.folder import FinishedError
    from ward_sim.log.lines import LOG_FILE

    label = printable(out.resolve().name)
    try:
        grade = play()
    except FinishedError:
        if (out / REPORT_FILE).exists():
            raise
        attempt = Attempt.from_log(label, (out / LOG_FILE).read_bytes())
        if attempt.session is None or _played(attempt.session) != _played(episode.session):
            raise
        return attempt
    # A valid grade has replayed the log and found this same ward, so the report need not.
    if grade.valid:
        return Attempt(label, grade, episode.session)
    return Attempt.from_log(label, episode.log())


def _played(session: "Session") -> tuple[str, str]:
    return session.scenario.name, session.mode


def _player(agent: str, agent_cmd: str | None) -> tuple["Player", dict[str, Any]]:
    """The player, and what `run.json` says of it."""
    from ward_bench.agents import scripted
    from ward_bench.agents.command import play_command

    if agent_cmd:
        return partial(play_command, command=agent_cmd), {"agent": "command"}
    return scripted(agent), {"agent": agent, "harness": agent}
