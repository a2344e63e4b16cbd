"""`wardbench export`."""

import re
from pathlib import Path

import click

from ward_bench.cli._common import MODE, echo_json, json_option, printable, reported, with_progress
from ward_bench.cli._suites import chosen_tasks, salt_option, seeds_option, suite_option

DEFAULT_TASKS = (
    ("ward-24h", "single"),
    ("surgical-24h", "single"),
    ("cardiac-24h", "single"),
    ("sepsis-24h", "single"),
    ("ward-24h", "fresh"),
    ("ward-72h", "fresh"),
)


@click.group("export")
def command() -> None:
    """Write scenarios as tasks for another runner, or runs as training data."""


@command.command()
@click.argument("scenarios", nargs=-1)
@suite_option
@seeds_option
@salt_option
@click.option(
    "--out",
    required=True,
    type=click.Path(file_okay=False, path_type=Path),
    help="Folder for the tasks. Earlier exports of the same tasks are replaced.",
)
@click.option(
    "--mode",
    "modes",
    multiple=True,
    type=MODE,
    help="single: one context. fresh (the default for SCENARIOS and suites): a step for each wake. "
    "Give it twice for both.",
)
@click.option(
    "--no-network",
    is_flag=True,
    help="Have Harbor cut the agent off from all but its model's endpoint while it works.",
)
@click.option(
    "--base-image",
    metavar="IMAGE",
    help="A Debian-based image with Python.  [default: python:3.N-slim-bookworm, as this Python]",
)
@click.option(
    "--wheels",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="Install the dependencies from this folder, so that the image builds with no network.",
)
@json_option
def harbor(
    scenarios: tuple[str, ...],
    suite: tuple[str, ...],
    seeds: str | None,
    salt_file: Path | None,
    out: Path,
    modes: tuple[str, ...],
    no_network: bool,
    base_image: str | None,
    wheels: Path | None,
    as_json: bool,
) -> None:
    """Write self-contained Harbor tasks.

    Each of SCENARIOS is a built-in name or a YAML file. With none and no --suite, this writes the
    standard six: the four 24-hour scenarios in single mode, and ward-24h and ward-72h in
    fresh mode.
    """
    from ward_bench.harbor.image import DEFAULT_BASE, Image
    from ward_bench.harbor.task import ExportError, Task, check_room
    from ward_sim.scenario.load import load_scenario

    if base_image is not None and not re.fullmatch(r"\w[\w./:@-]*", base_image, re.ASCII):
        raise click.BadParameter(f"{base_image!r} is no image's name.", param_hint="--base-image")
    if wheels and not any(wheels.glob("*.whl")):
        raise click.BadParameter(f"{wheels} holds no .whl file.", param_hint="--wheels")
    image = Image(base_image or DEFAULT_BASE, wheels)
    with reported(ExportError):
        chosen = _chosen(scenarios, modes) if scenarios or not suite else []
        tasks = [Task(load_scenario(source), mode, not no_network) for source, mode in chosen]
        for short in chosen_tasks(suite, seeds, salt_file):
            scenario = short.scenario()
            tasks += (Task(scenario, m, not no_network) for m in dict.fromkeys(modes or ["fresh"]))
        check_room(tasks, out)
        for task in with_progress(tasks, "Writing"):
            task.write(out, image)

    written = [
        {
            "name": task.name,
            "scenario": task.scenario.name,
            "mode": task.mode,
            "steps": len(task.steps) or 1,
            "path": str(out / task.name),
        }
        for task in tasks
    ]
    if as_json:
        echo_json({"tasks": written})
    else:
        click.echo(printable("\n".join(str(out / task.name) for task in tasks)))


@command.command()
@click.argument(
    "runs", nargs=-1, required=True, type=click.Path(exists=True, file_okay=False, path_type=Path)
)
@click.option(
    "--out",
    required=True,
    type=click.Path(dir_okay=False, path_type=Path),
    help="The JSON Lines file. An earlier one is replaced.",
)
@click.option(
    "--min-score",
    type=click.FloatRange(0, 1),
    default=1.0,
    show_default=True,
    help="Leave out a run whose reward is lower.",
)
@json_option
def sft(runs: tuple[Path, ...], out: Path, min_score: float, as_json: bool) -> None:
    """Write one chat with tool calls for each wake, for fine-tuning.

    Each of RUNS is an episode folder, or a folder of them. A model's run gives what it said. The
    reference's gives its writes, between the reads that justify them and a note in words.
    """
    from ward_bench.adapters.sft.export import export
    from ward_bench.study.attempt import StudyError

    with reported(StudyError):
        report = export(runs, out, min_score)
    for folder, reason in report.left_out:
        click.echo(printable(f"Left out {folder}: {reason}"), err=True)
    if not report.chats:
        raise click.ClickException("No run gave a chat, so nothing was written.")
    if as_json:
        left_out = [{"run": str(folder), "reason": why} for folder, why in report.left_out]
        echo_json(
            {"path": str(out), "chats": report.chats, "runs": report.runs, "left_out": left_out}
        )
    else:
        click.echo(printable(f"Wrote {out}. Chats: {report.chats}. Runs: {report.runs}."))


def _chosen(scenarios: tuple[str, ...], modes: tuple[str, ...]) -> list[tuple[str, str]]:
    if not scenarios:
        return [(name, mode) for name, mode in DEFAULT_TASKS if not modes or mode in modes]
    pairs = ((source, mode) for source in scenarios for mode in modes or ["fresh"])
    return list(dict.fromkeys(pairs))
