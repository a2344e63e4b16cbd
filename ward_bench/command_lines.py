"""Reads typed text into commands, much as a shell would. It expands nothing.

It knows quotes, `;`, `&&`, new lines, `# comments`, `\\` at a line's end, `<<EOF`, a `$ ` prompt
and a code fence around the whole.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field

from ward_cli.main import Reply

MOST_COMMANDS = 100

_FENCED = re.compile(r"(`{3,9}+|~{3,9}+)(?:[\w-]*[ \t]*\n)?(.*)\1|`([^`]+)`", re.DOTALL)
_NEXT_COMMAND = r"(?:\$[ \t]+)?(?:ward|diag|notes|read|exit)(?![\w-])"
# Inside a word, `;` and `&&` are text unless a command follows, so `--note a;b` needs no quotes.
_SEPARATOR = rf"(?:;|&&)(?=\s|\Z|{_NEXT_COMMAND})"
_HERE_DOCUMENT = r"""<<-?[ \t]*['"]?[A-Za-z_]\w*+['"]?[ \t]*(?:\n|\Z)"""
_QUOTED = r"""'[^']*'|"(?:[^"\\]|\\.)*+"|\\."""
_TOKEN = re.compile(
    rf"(?P<space>(?:[ \t\r]|\\[ \t]*\n)++)|(?P<newline>\n)|(?P<separator>{_SEPARATOR})"
    rf"|(?P<input>{_HERE_DOCUMENT})"
    rf"""|(?P<word>(?:[^ \t\r\n'"\\;&<]++|{_QUOTED}|(?!{_SEPARATOR}|{_HERE_DOCUMENT})[;&<])++)""",
    re.DOTALL,
)
_STARTS_COMMAND = re.compile(_NEXT_COMMAND).match
# After these options, a `#` starts their value and not a comment.
_FREE_TEXT = {"--text", "--note"}


@dataclass
class CommandLine:
    words: list[str] = field(default_factory=list)
    stdin: str | None = None
    if_last_succeeded: bool = False
    """It follows `&&`."""


def split(text: str) -> list[CommandLine]:
    """Raises `ValueError`, with a message for whoever typed it."""
    text = text.replace("\r\n", "\n")
    if fenced := _FENCED.fullmatch(text.strip()):
        text = (fenced[2] or fenced[3] or "").removesuffix("\n")
    lines, place, new_line = [CommandLine()], 0, False
    while place < len(text):
        if text[place] == "#" and not _FREE_TEXT.intersection(lines[-1].words[-1:]):
            place = end if (end := text.find("\n", place)) >= 0 else len(text)
            continue
        if not (token := _TOKEN.match(text, place)):
            lacking = "No escaped character" if text[place] == "\\" else "No closing quotation"
            raise ValueError(f"The command cannot be split into words: {lacking}.")
        line, place = lines[-1], token.end()
        if token.lastgroup == "separator":
            lines.append(CommandLine(if_last_succeeded=token[0] == "&&"))
        elif token.lastgroup == "input":
            line.stdin, place = _here_document(text, place, token[0])
            lines.append(CommandLine())
        elif token.lastgroup != "word":
            new_line |= token.lastgroup == "newline"
            if line.words[:2] == ["notes", "write"] and line.words[2:]:
                rest = text[place:].lstrip()
                if rest and not re.match(_HERE_DOCUMENT, rest):
                    line.stdin = rest  # A note's text is the rest, quotes and all.
                    break
        elif token[0] in ("|", "||"):
            raise ValueError("There are no pipes here. Give standard input with <<EOF.")
        else:
            # A line that starts no command goes on with the one before, as if after a backslash.
            if new_line and line.words and _STARTS_COMMAND(text, token.start()):
                lines.append(line := CommandLine())
            if line.words or token[0] != "$":
                line.words.append(re.sub(_QUOTED, _unquoted, token[0], flags=re.DOTALL))
            new_line = False
    lines = [line for line in lines if line.words]
    if len(lines) > MOST_COMMANDS:
        raise ValueError(f"Send at most {MOST_COMMANDS} commands at once.")
    return lines


def in_turn(lines: Iterable[CommandLine], run: Callable[[CommandLine], Reply]) -> Iterator[Reply]:
    """The reply of each line that runs."""
    failed = False
    for line in lines:
        if not (failed and line.if_last_succeeded):
            reply = run(line)
            failed = reply.exit_code != 0
            yield reply


def joined(replies: list[Reply]) -> Reply:
    """With the first failure's exit code, so that a later success does not hide it."""
    codes, stdouts, stderrs = zip(*replies, strict=True)
    return Reply(next(filter(None, codes), 0), "".join(stdouts), "".join(stderrs))


def _here_document(text: str, start: int, opening: str) -> tuple[str, int]:
    """Its text, and the place where it ends."""
    word = opening.strip("<-'\" \t\n")
    closing = re.compile(rf"^[ \t]*{word}[ \t]*$", re.MULTILINE).search(text, start)
    if not closing:
        raise ValueError(f"After <<{word[:40]}, the text's last line must be {word[:40]}.")
    return text[start : closing.start()], closing.end()


def _unquoted(quoted: re.Match[str]) -> str:
    text = quoted[0]
    if text[0] == "\\":
        return text[1].strip("\n")
    return text[1:-1] if text[0] == "'" else re.sub(r'\\(?:\n|(["\\]))', r"\1", text[1:-1])
