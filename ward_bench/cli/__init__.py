"""`wardbench`: each public module here is one subcommand, imported only when it is used."""

import importlib
import pkgutil
from contextlib import suppress
from typing import Any

import click

from ward_bench.cli._common import flush_or_drop_output, os_trouble


class Subcommands(click.Group):
    def main(self, *args: Any, **kwargs: Any) -> Any:
        """Any subcommand, and `--help`, can find that its output goes to a full disk."""
        try:
            try:
                return super().main(*args, **kwargs)
            finally:
                flush_or_drop_output()
        except OSError as error:
            if not kwargs.get("standalone_mode", True):
                raise
            with suppress(OSError):
                os_trouble(error).show()
            raise SystemExit(1) from None

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except Exception as error:
            from ward_sim.interrupts import raise_if_interrupted

            raise_if_interrupted(error)
            raise

    def list_commands(self, ctx: click.Context) -> list[str]:
        names = (module.name for module in pkgutil.iter_modules(__path__))
        return sorted(name for name in names if not name.startswith("_"))

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        command: click.Command = importlib.import_module(f"{__name__}.{cmd_name}").command
        return command


@click.group(cls=Subcommands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="ward-sim")
def main() -> None:
    """Play, grade and study episodes on a simulated ward. Not for patient care."""
