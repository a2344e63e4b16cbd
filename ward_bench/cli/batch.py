"""`wardbench batch`."""

import sys
from contextlib import closing, redirect_stdout
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from ward_bench.cli._common import MODE, MODE_HELP, echo_json, json_option, printable, reported
from ward_bench.cli._llm import llm_options, read_settings
from ward_bench.cli._stretch import stretch_option
from ward_bench.cli._suites import read_salt, salt_option, suite_option

if TYPE_CHECKING:
    from ward_bench.batch.plan import Plan
    from ward_bench.batch.pool import Pool
    from ward_sim.log.lines import Mode

INTERRUPTED = 130
MOST_WORKERS = 1024


@click.command("batch")
@click.argument("sources", metavar="[SCENARIO... | GRID.yaml]", nargs=-1)
@suite_option
@click.option(
    "--seeds",
    metavar="RANGES",
    help="Generated wards or, with --suite, its tasks: such as 0-99,205. Ends included.",
)
@salt_option
@click.option(
    "--tier",
    type=click.Choice(["standard", "hard", "expert"], case_sensitive=False),
    help="Of the generated wards.  [default: standard]",
)
@click.option("--hours", type=int, help="Of the generated wards.  [default: the tier's]")
@click.option(
    "--agent",
    multiple=True,
    metavar="NAME",
    help="reference, idle, llm or MODULE:FUNCTION. May be repeated.  [default: reference]",
)
@click.option("--repeats", type=click.IntRange(min=1), help="Plays of each pair.  [default: 1]")
@click.option("--mode", type=MODE, help=f"{MODE_HELP}  [default: fresh]")
@click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    help="The batch's folder. Finished episodes there are kept.  [default: new, under runs/]",
)
@click.option(
    "--workers",
    type=click.IntRange(1, MOST_WORKERS),
    help="Episodes in play at once.  [default: one for each core]",
)
@click.option("--ray", "address", metavar="ADDRESS", help="Play on this Ray cluster, or on `auto`.")
@click.option("--retry-failed", is_flag=True, help="Delete failed episodes and play them again.")
@stretch_option
@llm_options
@json_option
def command(
    sources: tuple[str, ...],
    out: Path | None,
    workers: int | None,
    address: str | None,
    retry_failed: bool,
    stretch: tuple[float, float] | None,
    as_json: bool,
    **what: Any,
) -> None:
    """Play many episodes: scenarios, suites and seeds, by agents, by repeats.

    To compare models, give one grid file that lists `models`, `harnesses` and what they play.
    Exits 1 if any episode has no score. The same command with the same --out resumes.

    On resuming, a model's episode goes on, and a scripted one starts again. You may add seeds,
    agents and repeats, up to 1,000,000 episodes. An edited scenario is refused, and so is another
    engine or grader version. Your own agent's code is not checked for changes.

    \b
    Each episode has one of these statuses:
      finished                It has a score.
      invalid                 The simulator failed. See --retry-failed.
      failed                  The agent raised, or three workers died playing it.
      interrupted             It was stopped, or its token budget was spent.
      infrastructure_failure  The model's endpoint kept failing.
      not_started             Its player had three such failures in a row.

    --json lists each episode with its status, `reward`, `care`, `harm` and trace hash.
    """
    from ward_bench.agents.llm import SetupError
    from ward_bench.batch import estimate, terminal
    from ward_bench.batch.jobs import Model
    from ward_bench.batch.plan import BatchError
    from ward_bench.batch.results import claimed, result_of
    from ward_bench.batch.runner import Runner
    from ward_bench.runs.folder import new_folder
    from ward_sim.interrupts import stopping_on_signals

    # Ray prints its warnings, and an agent's module may print too: neither belongs in the JSON.
    with reported(BatchError, SetupError), redirect_stdout(sys.stderr):
        plan = replace(_plan(sources, what), stretch=stretch)
        with closing(_pool(plan, workers, address)) as pool:
            out = out or new_folder(Path("runs"), "batch")
            runner = Runner(plan, out, pool, retry_failed)
            try:
                with stopping_on_signals(), claimed(out, plan):
                    jobs = (job for job in plan if isinstance(job.player, Model))
                    left = (job for job in jobs if result_of(job, out)["status"] != "finished")
                    if plays := estimate.plays_of(left):
                        click.echo(estimate.in_words(plays), err=True)
                    results = terminal.with_progress(runner.results(), len(plan))
            except KeyboardInterrupt:
                resume = f"Stopped. To resume, run the same command with --out {out}"
                click.echo(printable(resume), err=True)
                raise SystemExit(INTERRUPTED) from None
    results.sort(key=lambda result: (result["player"], result["scenario"], result["repeat"]))
    if as_json:
        echo_json({"out": str(out), "played": runner.played, "episodes": results})
    else:
        terminal.print_summary(results)
    played = f"Played {runner.played:,} of {len(plan):,} episodes now"
    click.echo(printable(f"{played}. To compare them: wardbench study {out}"), err=True)
    raise SystemExit(0 if all(result["status"] == "finished" for result in results) else 1)


def _plan(sources: tuple[str, ...], what: dict[str, Any]) -> "Plan":
    from ward_bench.batch import grid, plan
    from ward_bench.batch.jobs import Model, Player

    if grids := [source for source in sources if grid.is_grid(source)]:
        others = [
            "--" + name.replace("_", "-").replace("others", "set")
            for name, value in what.items()
            if value is not False and value not in (None, ())
        ]
        if others := [*others, *(source for source in sources if source != grids[0])]:
            message = f"{grids[0]} is a grid, which says what to play. Put {others[0]} in it."
            raise click.UsageError(printable(message))
        planned = grid.read_grid(Path(grids[0]))
        for warning in grid.lone_ablations(planned.players):
            click.echo(printable(warning), err=True)
        return planned
    suite, seeds, salt_file = what.pop("suite"), what.pop("seeds"), what.pop("salt_file")
    tier, hours, repeats = what.pop("tier"), what.pop("hours"), what.pop("repeats") or 1
    agents = what.pop("agent") or ["reference"]
    mode: Mode = what.pop("mode") or "fresh"
    if salt_file and not suite:
        raise click.UsageError("--salt-file goes with --suite.")
    names = [name for name in agents if name.lower() != "llm"]
    players: list[Player] = [plan.scripted(name, mode) for name in names]
    if settings := read_settings("llm" if len(names) < len(agents) else None, "", mode, **what):
        players.append(Model(settings))
    wards = plan.wards(sources, suite, seeds, tier, hours, read_salt(salt_file))
    return plan.Plan(wards, players, repeats)


def _pool(plan: "Plan", workers: int | None, address: str | None) -> "Pool":
    from ward_bench.agents.llm import check_setup
    from ward_bench.batch.jobs import Model
    from ward_bench.batch.pool import LocalPool

    if address is None:
        # On a cluster, each node reads the key from its own environment.
        for player in plan.players:
            if isinstance(player, Model):
                check_setup(player.settings)
        return LocalPool(workers)
    try:
        from ward_bench.batch.cluster import RayPool
    except ModuleNotFoundError as error:
        if error.name != "ray":
            raise
        raise click.ClickException(
            "--ray needs the `ray` extra. In the ward-sim folder, run: pip install '.[ray]'"
        ) from error
    return RayPool(address, workers)
