"""Plays through the real executables, from the folder with `manual.md` and `notes/`."""

import json
import subprocess
import sys
from pathlib import Path

from .client import Client, CommandFailed
from .player import Player

MEANINGS_FILE = "meanings.json"
"""In a Harbor task's copy of this folder, if the ward has texts to understand."""


def main() -> int:
    try:
        _play(Path("manual.md").read_text("utf-8"), Path("notes"))
    except (CommandFailed, OSError, ValueError) as error:
        print(f"The reference agent stopped: {error}", file=sys.stderr)
        return 1
    return 0


def _play(manual: str, folder: Path) -> None:
    client = Client(_execute)
    folder.mkdir(exist_ok=True)
    kept = [*folder.glob("*.json"), *folder.glob("heard-*.md"), *folder.glob("packed-*.txt")]
    notes = {path.name: path.read_text("utf-8") for path in kept}
    player = Player()
    if (given := Path(__file__).with_name(MEANINGS_FILE)).exists():
        player.meanings = json.loads(given.read_bytes())
    status = client.ask("ward", "status")
    while not status["done"]:
        before = dict(notes)
        player.play_wake(_execute, manual, notes, status)
        _store(folder, before, notes)
        if status["mode"] == "fresh":
            return
        status = client.ask("ward", "wait")


def _store(folder: Path, before: dict[str, str], notes: dict[str, str]) -> None:
    for name in before.keys() - notes.keys():
        (folder / name).unlink()
    for name, text in notes.items():
        if text != before.get(name):
            (folder / name).write_text(text, "utf-8")


def _execute(argv: list[str], stdin: str) -> tuple[int, str, str]:
    done = subprocess.run(argv, input=stdin, capture_output=True, encoding="utf-8", check=False)
    return done.returncode, done.stdout, done.stderr
