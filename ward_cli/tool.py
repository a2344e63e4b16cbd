"""The one path from a command line to its reply, for both `ward` and `diag`."""

import contextlib
import json
import os
import sys
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

import click

from ward_cli import client
from ward_cli.client import Json
from ward_cli.declare import Group, Help, read

Send = Callable[[Json], Json]
Stdin = str | Callable[[], str] | None
Render = Callable[[str, Json], str]

_EXIT_CODES = {"read": 0, "write": 0, "refused": 1, "usage": 2}
# The field that holds a command's JSON, which comes from standard input unless it is given inline.
_DOCUMENTS = {"task_batch": "tasks", "handoff_submit": "patients", "answer": "answer"}
_USAGE_LENGTH = 2000

_encode = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode


class Reply(NamedTuple):
    exit_code: int
    stdout: str
    stderr: str


def invoke(tool: Group, render: Render, argv: Sequence[str], stdin: Stdin, send: Send) -> Reply:
    words = [_valid(word) for word in argv]
    as_json = "--json" in words
    request: Json = {"id": os.urandom(12).hex(), "argv": words, "stdin": None, "command": None}
    try:
        command = dict(_read(tool, tuple(word for word in words[1:] if word != "--json")))
    except Help as asked:
        return Reply(0, f"{asked}\n", "")
    except click.UsageError as error:
        usage = _usage(error, words[0])
        # Sent only so that it is logged. The exit code is 2 even if no simulator answers.
        answered = send({**request, "usage": usage})["reply"]
        return _failed(2, {**answered, "error": {"code": "usage", "message": usage}}, as_json)
    field = _DOCUMENTS.get(command["kind"])
    if field and command.get(field, "-") == "-":
        command[field] = request["stdin"] = _valid((stdin() if callable(stdin) else stdin) or "")
    response = send({**request, "command": command})
    reply = response["reply"]
    if exit_code := _EXIT_CODES.get(response["outcome"], 3):
        return _failed(exit_code, reply, as_json)
    if as_json:
        return Reply(0, f"{_encode(reply)}\n", "")
    return Reply(0, f"{render(command['kind'], reply)}\n{_read_on(command['kind'], reply)}", "")


def run(tool: Group, render: Render) -> None:
    """The only place that touches this process's arguments, streams and exit code."""
    try:
        reply = invoke(tool, render, [str(tool.name), *sys.argv[1:]], _read_stdin, client.send)
    except KeyboardInterrupt:
        sys.exit(130)
    try:
        for stream, text in ((sys.stdout, reply.stdout), (sys.stderr, reply.stderr)):
            if stream and text:
                stream.buffer.write(text.encode())
                stream.flush()
    except BrokenPipeError:
        # `ward chart P1 | head`: the command is done, and Python must not flush again at exit.
        os._exit(reply.exit_code)
    except OSError as error:
        # Such as a full disk. The agent must learn whether to give the command again.
        done = "failed" if reply.exit_code else "was carried out"
        said = f"Error: The command {done}, but its reply cannot be written: {error.strerror}.\n"
        with contextlib.suppress(OSError):
            os.write(2, said.encode())
        os._exit(reply.exit_code or 3)
    except KeyboardInterrupt:
        sys.exit(130)
    sys.exit(reply.exit_code)


def _read_on(kind: str, reply: Json) -> str:
    if not (more := reply.get("more")):
        return ""
    command = "`ward status`" if kind == "wait" else "the same again"
    return f"{more['left']} more entries. To read on, ask {command} with --skip {more['skip']}.\n"


def _read_stdin() -> str:
    if sys.stdin is None or sys.stdin.isatty():
        return ""
    return sys.stdin.buffer.read(client.REQUEST_BYTES + 1).decode(errors="replace")


# An agent repeats a few lines thousands of times, and Click is most of an in-process call.
_read = lru_cache(maxsize=256)(read)


def _valid(text: str) -> str:
    """Bytes that are not UTF-8 reach Python as lone surrogates, which JSON cannot carry."""
    return text if text.isascii() else text.encode(errors="replace").decode()


def _usage(error: click.UsageError, tool: str) -> str:
    if isinstance(error, click.exceptions.NoArgsIsHelpError):
        assert isinstance(error.ctx.command, click.Group)
        said = f"Missing command: one of {', '.join(error.ctx.command.commands)}."
    else:
        said = " ".join(error.format_message()[:_USAGE_LENGTH].split())
    return f"{said} See `{error.ctx.command_path if error.ctx else tool} --help`."


def _failed(exit_code: int, reply: Json, as_json: bool) -> Reply:
    if as_json:
        return Reply(exit_code, f"{_encode(reply)}\n", "")
    from ward_cli.text import one_line

    return Reply(exit_code, "", f"Error: {one_line(reply['error']['message'])}\n")
