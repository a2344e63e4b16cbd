"""`--stretch START:HOURS`, for `run` and `batch`."""

import click


def _read(ctx: click.Context, _: click.Parameter, typed: str | None) -> tuple[float, float] | None:
    if typed is None:
        return None
    from ward_bench.rewards.stretch import read_stretch

    try:
        return read_stretch(typed)
    except ValueError as error:
        raise click.BadParameter(str(error)) from None


stretch_option = click.option(
    "--stretch",
    metavar="START:HOURS",
    callback=_read,
    help="Play and grade only these hours, such as 16:4. The reference plays those before.",
)
