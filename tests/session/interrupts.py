"""Sends `wardbench run` a signal at a chosen Python call, and checks that it resumes unharmed.

`python -m tests.session.interrupts 300` tries that many calls, chosen at random, with the reference
and again with a scripted model.
"""

import json
import random
import signal
import sys
import tempfile
from pathlib import Path

from click.testing import CliRunner

from tests.llm.scripted import call, serving
from tests.training.support import SHORT
from ward_bench.cli import main


def run(folder, on_call=None, player=()):
    (folder / "short.yaml").write_text(SHORT)
    words = ["run", str(folder / "short.yaml"), "--out", str(folder / "out"), "--json"]
    before = sys.getprofile()
    sys.setprofile(on_call and (lambda frame, event, _: event == "call" and on_call(frame)))
    try:
        return CliRunner().invoke(main, [*words, *player], catch_exceptions=False)
    finally:
        sys.setprofile(before)


def stop_and_resume(folder, here, expected, stop=signal.SIGINT, player=()):
    """`here(frame)` says whether to send the signal as this call begins."""
    sent = []

    def on_call(frame):
        if not sent and here(frame):
            sent.append(f"{frame.f_code.co_filename}: {frame.f_code.co_name}")
            signal.raise_signal(stop)

    stopped = run(folder, on_call, player)
    assert sent, "there was no such call"
    assert stopped.exit_code == 130 and "To resume" in stopped.stderr, (sent, stopped.stderr)
    if not (folder / "out/report.html").exists():
        resumed = run(folder, player=player)
        assert resumed.exit_code == 0, (sent, resumed.stderr)
    assert json.loads((folder / "out/grade.json").read_text()) == expected, sent
    assert json.loads((folder / "out/run.json").read_text())["status"] == "finished", sent
    assert (folder / "out/report.html").exists(), sent


def _nth_while_playing(wanted, counted):
    def here(frame):
        if counted or frame.f_code.co_name == "run_episode":
            counted.append(frame.f_code.co_name)
        return len(counted) == wanted

    return here


def sweep(tries, player=()):
    with tempfile.TemporaryDirectory() as first, tempfile.TemporaryDirectory() as second:
        expected, calls = json.loads(run(Path(first), player=player).stdout), []
        run(Path(second), _nth_while_playing(None, calls), player)
    # The calls after this print the grade, when there is nothing left to stop.
    last = max(n for n, name in enumerate(calls) if name == "raise_if_interrupted")
    for wanted in random.Random(1).sample(range(1, last * 99 // 100), tries):
        with tempfile.TemporaryDirectory() as folder:
            stop_and_resume(Path(folder), _nth_while_playing(wanted, []), expected, player=player)
    print(f"{tries} runs, each stopped at one of {last:,} calls, resumed to the same grade.")


def _one_write_a_wake(request):
    """A command that was lost, or given twice, would change the trace hash."""
    wrote = request["messages"][-1]["role"] == "tool"
    return "Done." if wrote else [call("ward_wake_set", times=["+30m"])]


if __name__ == "__main__":
    sweep(int(sys.argv[1]))
    with serving() as model:
        model.script = _one_write_a_wake
        sweep(int(sys.argv[1]), ["--agent=llm", "--model=script", f"--base-url={model.url}"])
