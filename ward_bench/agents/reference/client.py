"""The `ward` and `diag` commands, as functions that return their JSON."""

import json
from collections.abc import Callable, Iterator
from typing import TypeVar

from .entries import Json

Run = Callable[[list[str], str], tuple[int, str, str]]
"""Takes argv from `ward` or `diag` on, and standard input. Gives exit code, output and errors."""

_REFUSED = 1
_BATCH_SIZE = 200
_Item = TypeVar("_Item")


class CommandFailed(Exception):
    """A command that had to work did not, so the wake cannot go on."""


def batches(items: list[_Item]) -> Iterator[list[_Item]]:
    """As many at a time as one command takes."""
    return (items[n : n + _BATCH_SIZE] for n in range(0, len(items), _BATCH_SIZE))


class Client:
    def __init__(self, run: Run) -> None:
        self._run = run

    def ask(self, *argv: str, **options: str | None) -> Json:
        reply = self.attempt(*argv, **options)
        if "error" in reply:
            raise CommandFailed(f"`{' '.join(argv)}` was refused: {reply['error']['message']}")
        if more := reply.pop("more", None):
            rest = self.ask(*argv, **{**options, "skip": str(more["skip"])})
            reply |= {key: reply[key] + on for key, on in rest.items() if isinstance(on, list)}
        return reply

    def attempt(self, *argv: str, stdin: str | None = None, **options: str | None) -> Json:
        """Like `ask`, but a refusal comes back as `{"error": ...}`."""
        line = list(argv)
        for name, value in options.items():
            if value is not None:
                line += f"--{name}", value
        code, stdout, stderr = self._run([*line, "--json"], stdin or "")
        if code not in (0, _REFUSED):
            raise CommandFailed(f"`{' '.join(line)}` failed: {(stderr or stdout).strip()}")
        reply: Json = json.loads(stdout or stderr)
        return reply
