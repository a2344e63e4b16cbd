"""`wardbench mcp`."""

import signal
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from ward_bench.cli._common import printable, reported
from ward_bench.cli._stretch import stretch_option
from ward_bench.cli._suites import SUITE, read_salt, salt_option

if TYPE_CHECKING:
    from ward_sim.scenario.schema import Scenario


@click.command("mcp")
@click.argument("scenario", required=False)
@click.option(
    "--out",
    required=True,
    type=click.Path(file_okay=False, path_type=Path),
    help="The episode's folder. An unfinished run there is resumed.",
)
@click.option(
    "--one-wake",
    is_flag=True,
    help="Play in fresh mode: serve one wake only. Start a new client for each wake.",
)
@click.option("--seed", type=int, help="In place of SCENARIO: a generated ward, or a suite's task.")
@click.option("--suite", type=SUITE, help="With --seed: a short task of this suite.")
@click.option(
    "--tier",
    type=click.Choice(["standard", "hard", "expert"], case_sensitive=False),
    help="With --seed: as in `wardbench generate`.",
)
@click.option("--hours", type=int, help="With --seed: as in `wardbench generate`.")
@salt_option
@stretch_option
@click.option(
    "--max-output-chars",
    type=click.IntRange(min=1),
    metavar="N",
    help="Cut a longer result, and say how to get the rest. For a client that cuts silently.",
)
@click.option("--model", metavar="NAME", help="What `wardbench study` calls the client's model.")
@click.option(
    "--harness",
    metavar="NAME",
    default="mcp",
    show_default=True,
    help="What `wardbench study` calls the client.",
)
def command(
    out: Path,
    one_wake: bool,
    stretch: tuple[float, float] | None,
    max_output_chars: int | None,
    model: str | None,
    harness: str,
    **choice: Any,
) -> None:
    """Serve an episode to an MCP client over stdio, and grade it.

    SCENARIO is a name from `wardbench list`, or a YAML file. The client starts this command.
    """
    from ward_bench.adapters.mcp_run import ServedRun, card
    from ward_bench.episode import Episode
    from ward_bench.rewards import Stretch
    from ward_bench.runs.folder import GRADE_FILE, FolderError, open_run
    from ward_bench.runs.run_record import RunRecord
    from ward_sim.log.session import SimulatorError
    from ward_sim.server.store import StoreError

    with reported(FolderError, StoreError, SimulatorError):
        episode = Episode(_scenario(**choice), "fresh" if one_wake else "single")
        name = episode.scenario.name
        if episode.scenario.payer:
            cause = f"{name} needs a browser. Play it with `wardbench serve --portal`."
            raise click.ClickException(printable(cause))
        if stretch:
            try:
                Stretch.begin(episode, *stretch, handover=True)
            except ValueError as error:
                raise click.BadParameter(str(error), param_hint="--stretch") from None
        try:
            from ward_bench.adapters.mcp_server import serve
        except ModuleNotFoundError as error:
            if error.name != "mcp":
                raise
            raise click.ClickException(
                "This needs the `mcp` extra. In the ward-sim folder, run: pip install '.[mcp]'"
            ) from error
        record = RunRecord(
            agent="mcp",
            model=model,
            harness=harness,
            settings=f"max_output_chars={max_output_chars}" if max_output_chars else None,
            scenario=name,
            status="interrupted",
            harness_card=card(episode.mode, max_output_chars),
        )
        # Every call is saved as it is made, and a gentler stop would wait for the client's input.
        signal.signal(signal.SIGINT, signal.SIG_DFL)
        with open_run(out, episode, record) as run:
            served = ServedRun(run, max_output_chars)
            _say(f"Serving {name} over stdio, at wake {run.episode.wake}, {run.episode.now}.")
            serve(served)
    if not served.called:
        _say("The client called no tool. Check that it has loaded this server's tools.")
    if served.grade is None:
        _say(f"Stopped at wake {run.episode.wake}. To go on, run the same command.")
        return
    _say(f"The episode is over. Its grade is in {out / GRADE_FILE}")
    raise SystemExit(0 if served.grade.valid else 1)


def _say(text: str) -> None:
    """Standard output is the protocol's alone."""
    click.echo(printable(text), err=True)


def _scenario(
    scenario: str | None,
    seed: int | None,
    suite: str | None,
    tier: str | None,
    hours: int | None,
    salt_file: Path | None,
) -> "str | Scenario":
    from ward_bench.batch import plan
    from ward_bench.batch.jobs import Generated

    if seed is None and (suite or tier or hours is not None or salt_file):
        raise click.UsageError("--suite, --tier, --hours and --salt-file go with --seed.")
    if (scenario is None) == (seed is None):
        raise click.UsageError("Give either SCENARIO or --seed.")
    if scenario is not None:
        return scenario
    with reported(plan.BatchError):
        salt = read_salt(salt_file)
        [ward] = plan.wards((), [suite] if suite else [], str(seed), tier, hours, salt)
    return ward.scenario(salt) if isinstance(ward, Generated) else ward.scenario()
