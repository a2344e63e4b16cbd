"""From an action to its output: the two tools, and what a shell would do in a container."""

from functools import partial

from ward_bench.command_lines import CommandLine, in_turn, joined, split
from ward_bench.episode import Episode
from ward_cli.main import Reply
from ward_sim import limits
from ward_sim.commands.protocol import TOO_LARGE
from ward_sim.log.notes import NotesError

GUIDE = """\
There is no shell here. An action is one of these, or several joined by ; or &&:

    ward ..., diag ...      a command; give it standard input with <<EOF
    read FILE               request.md, manual.md or tools.md
    notes list
    notes read NAME
    notes write NAME TEXT   TEXT is the rest of the action as it stands, or <<EOF
    notes delete NAME
    exit                    end this wake
"""
EXAMPLES = ("ward status", "ward census", "ward inbox", "diag catalog", "notes list", "exit")

_VERBS = ("ward", "diag", "read", "notes", "exit")
_NOT_AN_ACTION = f"That is not an action. {GUIDE.rstrip()}"
_CUT_SHORT = "The wake ended there, so the rest of the action was not run.\n"


def perform(episode: Episode, action: str) -> Reply:
    """An action of several commands stops where its wake ends: the next may remember nothing."""
    if len(action) > limits.REQUEST_BYTES:
        return _refused(TOO_LARGE)
    try:
        lines = split(action)
    except ValueError as error:
        return _misused(str(error))
    if not (lines and all(line.words[0] in _VERBS for line in lines)):
        return _misused(_NOT_AN_ACTION)
    wake, replies = episode.wake, []
    for reply in in_turn(lines, partial(_run, episode)):
        # One stream, so that each error stands where its command did.
        replies.append(Reply(reply.exit_code, reply.stdout + reply.stderr, ""))
        if (episode.wake != wake or episode.done) and len(replies) < len(lines):
            return joined([*replies, Reply(0, _CUT_SHORT, "")])
    return joined(replies)


def _run(episode: Episode, line: CommandLine) -> Reply:
    match line.words:
        case ["ward" | "diag", *_]:
            return episode.run(line.words, line.stdin)
        case ["exit"]:
            episode.advance()
            return Reply(0, "", "")
        case ["read", name] if name in episode.documents:
            return Reply(0, episode.documents[name], "")
        case ["notes", "list"]:
            return Reply(0, "".join(f"{n}\n" for n in sorted(episode.notes)) or "No notes.\n", "")
        case ["notes", "read" | "delete" as verb, name]:
            return _take_note(episode, _note_name(name), keep=verb == "read")
        case ["notes", "write", name] if line.stdin is not None:
            return _write_note(episode, _note_name(name), line.stdin)
    return _misused(_NOT_AN_ACTION)


def _note_name(typed: str) -> str:
    """The documents speak of a `notes/` folder, so a policy may well give the path."""
    return typed.removeprefix("notes/")


def _take_note(episode: Episode, name: str, keep: bool) -> Reply:
    if name not in episode.notes:
        return _refused(f"There is no note {name[:60]!r}. See `notes list`.")
    if keep:
        return Reply(0, episode.notes[name], "")
    del episode.notes[name]
    return Reply(0, f"Deleted {name}.\n", "")


def _write_note(episode: Episode, name: str, text: str) -> Reply:
    try:
        episode.notes[name] = text
    except NotesError as error:
        return _refused(str(error))
    return Reply(0, f"Wrote {name}.\n", "")


def _refused(message: str) -> Reply:
    return Reply(1, "", f"Error: {message}\n")


def _misused(message: str) -> Reply:
    return Reply(2, "", f"Error: {message}\n")
