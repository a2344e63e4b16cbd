"""Sends `wardbench run` a signal at a chosen Python call, and checks that it resumes unharmed.

`python -m tests.session.interrupts 300` tries that many calls, chosen at random.
"""

import json
import random
import signal
import sys
import tempfile
from pathlib import Path

from click.testing import CliRunner

from tests.training.support import SHORT
from ward_bench.cli import main


def run(folder, on_call=None):
    (folder / "short.yaml").write_text(SHORT)
    words = ["run", str(folder / "short.yaml"), "--out", str(folder / "out"), "--json"]
    before = sys.getprofile()
    sys.setprofile(on_call and (lambda frame, event, _: event == "call" and on_call(frame)))
    try:
        return CliRunner().invoke(main, words, catch_exceptions=False)
    finally:
        sys.setprofile(before)


def stop_and_resume(folder, here, expected, stop=signal.SIGINT):
    """`here(frame)` says whether to send the signal as this call begins."""
    sent = []

    def on_call(frame):
        if not sent and here(frame):
            sent.append(f"{frame.f_code.co_filename}: {frame.f_code.co_name}")
            signal.raise_signal(stop)

    stopped = run(folder, on_call)
    assert sent, "there was no such call"
    assert stopped.exit_code == 130 and "To resume" in stopped.stderr, (sent, stopped.stderr)
    if not (folder / "out/report.html").exists():
        resumed = run(folder)
        assert resumed.exit_code == 0, (sent, resumed.stderr)
    assert json.loads((folder / "out/grade.json").read_text()) == expected, sent
    assert json.loads((folder / "out/run.json").read_text())["status"] == "finished", sent
    assert (folder / "out/report.html").exists(), sent


def _nth_while_playing(wanted, counted):
    def here(frame):
        if counted or frame.f_code.co_name == "run_episode":
            counted.append(None)
        return len(counted) == wanted

    return here


def sweep(tries):
    with tempfile.TemporaryDirectory() as first, tempfile.TemporaryDirectory() as second:
        expected, calls = json.loads(run(Path(first)).stdout), []
        run(Path(second), _nth_while_playing(None, calls))
    # The very last calls print the grade, when there is nothing left to stop.
    for wanted in random.Random(1).sample(range(1, len(calls) * 95 // 100), tries):
        with tempfile.TemporaryDirectory() as folder:
            stop_and_resume(Path(folder), _nth_while_playing(wanted, []), expected)
    print(f"{tries} runs, each stopped at one of {len(calls):,} calls, resumed to the same grade.")


if __name__ == "__main__":
    sweep(int(sys.argv[1]))
