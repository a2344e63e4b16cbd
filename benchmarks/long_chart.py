"""A retrieval task from end to end: generated, written, loaded, played by the reference, graded."""

import contextlib
import itertools
import tempfile
import tracemalloc
from pathlib import Path

from benchmarks.yardstick import cpu_seconds, ratio, yardsticks
from ward_bench import Episode
from ward_bench.agents import play
from ward_bench.generate.writing import as_yaml
from ward_bench.suites.retrieval.task import FEWEST, LIMIT, USUAL_MOST, generate
from ward_sim.limits import DOCUMENT_CHARACTERS
from ward_sim.scenario.faults import ScenarioError
from ward_sim.scenario.load import load_scenario, resolve
from ward_sim.scenario.reading import read_yaml

USUAL = (FEWEST + USUAL_MOST) // 2


def _end_to_end(seed: int, size: int) -> None:
    written = {"format": 1, "name": "chart", "suite": "retrieval", **generate(seed, size=size)}
    # Not through a file: reading one reserves a buffer of 12 MB, which would hide a task's growth.
    episode = Episode(resolve(read_yaml(as_yaml(written).encode(), "task.yaml")[0]))
    play(episode, "reference")
    if episode.grade().outcome != 1:
        raise RuntimeError("the reference was wrong, so its cost means nothing")


def tenfold_time() -> float:
    """The median over seven seeds."""
    _end_to_end(0, USUAL)  # Once untimed, for whatever it loads.
    large, small = itertools.count(1), itertools.count(1)
    return ratio(
        lambda: cpu_seconds(lambda: _end_to_end(next(large), 10 * USUAL)),
        lambda: cpu_seconds(lambda: _end_to_end(next(small), USUAL)),
    )


def tenfold_memory() -> float:
    """The peak of what the task allocates, since the interpreter's own size would hide growth."""

    def peak(size: int) -> int:
        tracemalloc.start()
        _end_to_end(1, size)
        most = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return most

    _end_to_end(0, USUAL)
    return peak(10 * USUAL) / peak(USUAL)


def refusal() -> float:
    """Of a size past the generator's limit, and then of a file past the loader's."""

    def work() -> None:
        with contextlib.suppress(ValueError):
            generate(0, size=LIMIT + 1)
            raise RuntimeError("a chart over the limit was generated")
        with contextlib.suppress(ScenarioError):
            load_scenario(path)
            raise RuntimeError("a chart over the limit was loaded")

    written = {"format": 1, "name": "chart", **generate(0, size=LIMIT)}
    copies = DOCUMENT_CHARACTERS // len(as_yaml(written)) + 2
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "task.yaml")
        too_long = written | {"documents": written["documents"] * copies}
        path.write_text(as_yaml(too_long), encoding="utf-8")
        return yardsticks(work)
