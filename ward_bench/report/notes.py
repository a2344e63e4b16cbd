"""Whether a text reached the agent's notes, judged by searching them. No model reads them."""

import re
from collections.abc import Iterable, Mapping
from typing import Literal, NamedTuple

_QUOTED_WORDS = 8
_SHOWN_OF_A_LINE = 400
# A line of prose, or one object of JSON that was written without line breaks.
_LINE_ENDS = re.compile(r"\n|(?<=\}),|(?<=\}\]),")
_HEADING = re.compile(r"#.*|\*\*.*\*\*|.*[:{\[]")

How = Literal["whole", "key_word", "part", "id", "patient"]
"""From the surest down: all its words, its patient with a key word, some words, its id, or only
its patient, which is no proof at all and is shown for the reader to judge."""


class Line(NamedTuple):
    note: str
    text: str
    plain: str
    """Its words in lower case, each with a space before and after."""
    under: str
    """Likewise its note's name and the heading above it, which may name a patient."""


class Clues(NamedTuple):
    """What to look for."""

    id: str
    words: str
    patient: tuple[str, ...]
    """The ways to name the patient."""
    key_words: list[str]


class Trace(NamedTuple):
    how: How
    note: str
    line: str


def lines_of(notes: Mapping[str, str | None]) -> list[Line]:
    lines = []
    for name, text in notes.items():
        heading = ""
        for line in map(str.strip, _LINE_ENDS.split(text or "")):
            heading = line if _HEADING.fullmatch(line) else heading
            lines.append(Line(name, line, _plain(line), _plain(f"{name} {heading}")))
    return [line for line in lines if line.text]


def trace_of(clues: Clues, lines: Iterable[Line]) -> Trace | None:
    """The surest sign of the text in these lines."""
    lines, whole = list(lines), _plain(clues.words)
    words = whole.split()
    runs = [
        f" {' '.join(words[n : n + _QUOTED_WORDS])} " for n in range(len(words) - _QUOTED_WORDS + 1)
    ]
    names, keys = ([_plain(w) for w in each] for each in (clues.patient, clues.key_words))
    theirs = [line for line in lines if any(name in line.under + line.plain for name in names)]
    for line in (line for line in lines if whole in line.plain):
        return _trace("whole", line, clues.words[:20])
    for line, key in ((line, key) for line in theirs for key in keys if key in line.plain):
        return _trace("key_word", line, key.strip())
    for line, run in ((line, run) for line in lines for run in runs if run in line.plain):
        return _trace("part", line, run.split()[0])
    for line in (line for line in lines if _plain(clues.id) in line.plain):
        return _trace("id", line, clues.id)
    return _trace("patient", theirs[-1], "") if theirs else None


def _trace(how: How, line: Line, near: str) -> Trace:
    start = max(0, line.text.lower().find(near.lower()) - _SHOWN_OF_A_LINE // 2)
    shown = line.text[start : start + _SHOWN_OF_A_LINE]
    cut = start + _SHOWN_OF_A_LINE < len(line.text)
    return Trace(how, line.note, "…" * bool(start) + shown + "…" * cut)


def _plain(text: str) -> str:
    return f" {' '.join(re.findall(r'[0-9]+[.:][0-9]+|[a-z0-9]+', text.lower()))} "
