"""CPU time within one process, after imports. `yardstick.py` says how it is compared."""

import itertools

import grader
from benchmarks.wards import FLAGSHIP, TIMES, patient_hours, played, reference_log, tenfold
from benchmarks.yardstick import cpu_seconds, ratio, yardsticks
from grader.replay import unattended_harm
from ward_bench import Episode
from ward_bench.agents import play
from ward_bench.generate import generate
from ward_bench.rewards import Reward
from ward_sim.log.header import read_header
from ward_sim.scenario.load import load_scenario, resolve


def new_episode() -> float:
    return yardsticks(lambda: Episode(FLAGSHIP))


def generated_episode() -> float:
    """Each round takes a new seed, so that no cache serves it."""
    seeds = itertools.count()
    return yardsticks(lambda: Episode(resolve(generate(next(seeds)))))


def expert_ward() -> float:
    seeds = itertools.count()
    return yardsticks(lambda: generate(next(seeds), "expert", 72))


def idle_hours() -> float:
    return yardsticks(lambda: play(Episode(FLAGSHIP), "idle"))


def replay_and_grade(*, known: bool = False) -> float:
    """A `known` header has been parsed, and its ward's unattended harm worked out, before."""

    def work() -> None:
        if not known:
            read_header.cache_clear()
            unattended_harm.cache_clear()
        _passed(grader.grade_log(reference_log()))

    return yardsticks(work)


def fork_at_last_wake() -> float:
    last = Episode.from_log(reference_log()).wake
    return yardsticks(Episode.from_log(reference_log(), last).fork)


def reference_episode() -> float:
    return yardsticks(lambda: _passed(played().grade()))


def censuses() -> float:
    middle = Episode.from_log(reference_log()).wake // 2
    start = Episode.from_log(reference_log(), middle)
    # Each round has its own episode, since a wake allows only so many commands.
    episodes = [start.fork() for _ in range(10)]

    def work() -> None:
        episode = episodes.pop()
        if any(episode.run("ward census --json").exit_code for _ in range(1000)):
            raise RuntimeError("the census was refused")

    return yardsticks(work)


def rewarded_episode() -> float:
    reward = Reward(gate_penalty=0.1, per_wake=True)
    return yardsticks(lambda: play(Episode(FLAGSHIP), "reference", reward.earned))


def rewards_by_wake() -> float:
    reward = Reward(score="care")
    return ratio(
        lambda: cpu_seconds(lambda: reward.by_wake(played())),
        lambda: cpu_seconds(played),
        rounds=5,
    )


def scaled(copies: int) -> float:
    """The reference's graded play of ten times the patient-hours, against that of the flagship.

    Nine copies of the ward have ten times its obligations, and share its scanners, so some scans
    are late. One copy kept for 27 days has only standing orders after the third, and so about 5.5
    times the obligations.
    """
    scenario = tenfold(copies)
    # An episode lasts whole shifts, so it has somewhat more than ten times the patient-hours.
    excess = patient_hours(scenario) / patient_hours(load_scenario(FLAGSHIP)) / TIMES
    return ratio(
        lambda: cpu_seconds(lambda: played(scenario).grade()) / excess,
        # Several, so that both sides of the ratio last long enough to meet the same noise.
        lambda: cpu_seconds(lambda: [played().grade() for _ in range(4)]) / 4,
        rounds=3,
    )


def _passed(grade: grader.Grade) -> None:
    if not grade.strict_pass:
        raise RuntimeError(f"the reference did not pass, so its time means nothing: {grade.reason}")
