"""The unit of time, which lets figures from a busy or a slow machine be compared."""

import gc
import statistics
import time
from collections.abc import Callable, Generator

import simpy

PROCESSES = 15
MINUTES = 72 * 60
ROUNDS = 7


def cpu_seconds(work: Callable[[], object]) -> float:
    """Collection stays on, as it is in use, but starts with nothing left over."""
    gc.collect()
    start = time.process_time()
    work()
    return time.process_time() - start


def yardstick() -> float:
    """The CPU time of 15 idle SimPy processes ticking each minute for 72 hours."""

    def tick() -> Generator[simpy.Event, None, None]:
        while True:
            yield env.timeout(1)

    env = simpy.Environment()
    for _ in range(PROCESSES):
        env.process(tick())
    return cpu_seconds(lambda: env.run(until=MINUTES))


def ratio(work: Callable[[], float], unit: Callable[[], float], rounds: int = ROUNDS) -> float:
    """The median ratio. The two take turns, so a change in the machine's speed falls on both."""
    pairs = [(work(), unit()) for _ in range(rounds)]
    return statistics.median(spent / each for spent, each in pairs)


def yardsticks(work: Callable[[], object]) -> float:
    work()  # Once untimed, for whatever it loads.
    return ratio(lambda: cpu_seconds(work), yardstick)
