"""`wardbench schema`."""

import json

import click


@click.command("schema")
@click.option("--json", is_flag=True, expose_value=False, help="The output is JSON anyway.")
def command() -> None:
    """Print the JSON Schema of scenario files, for completion in editors."""
    from ward_sim.scenario.editing import json_schema

    click.echo(json.dumps(json_schema(), indent=2))
