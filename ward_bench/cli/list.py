"""`wardbench list`."""

import click

from ward_bench.cli._common import echo_json, json_option, reported


@click.command("list")
@json_option
def command(as_json: bool) -> None:
    """List the built-in scenarios."""
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    from ward_sim.scenario.load import built_in_names, load_scenario

    with reported():
        scenarios = [load_scenario(name) for name in built_in_names()]
    rows = [
        {
            "name": scenario.name,
            "version": scenario.version,
            "hours": scenario.hours,
            "patients": len(scenario.patients),
            "wakes": scenario.budget.wakes,
            "summary": scenario.summary,
        }
        for scenario in scenarios
    ]
    if as_json:
        echo_json({"scenarios": rows})
        return
    table = Table(box=None, pad_edge=False)
    table.add_column("Name", no_wrap=True)
    for heading in "Hours", "Patients":
        table.add_column(heading, justify="right")
    table.add_column("Summary")
    for row in rows:
        table.add_row(*(Text(str(row[k] or "")) for k in ("name", "hours", "patients", "summary")))
    Console().print(table)
