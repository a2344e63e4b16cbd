"""The Gymnasium environment."""

import os
from collections.abc import Sequence
from typing import Any, NotRequired, TypedDict

import gymnasium

from grader import Grade
from ward_bench import suites
from ward_bench.episode import Episode
from ward_bench.generate import generate
from ward_bench.generate.seeds import TRAIN_SEEDS
from ward_bench.gym.actions import EXAMPLES, GUIDE, perform
from ward_bench.gym.spaces import AnyText
from ward_bench.rewards import Reward, Stretch
from ward_sim.scenario.load import load_scenario, resolve
from ward_sim.scenario.schema import Scenario

_OPTIONS = ("episode", "stretch")


class Info(TypedDict):
    scenario: str
    wake: int
    now: str
    new_wake: bool
    """The observation opens a wake. In `fresh` mode, clear the context before showing it."""
    exit_code: int
    documents: NotRequired[dict[str, str]]
    """From `reset`."""
    grade: NotRequired[Grade]
    care: NotRequired[float | None]
    harm: NotRequired[float | None]
    """These three come with the last step."""


class WardEnv(gymnasium.Env[str, str]):
    """An action is a command line, and an observation is its output.

    `stretch` is a starting hour and a length in hours. A starting hour of None is drawn afresh at
    each reset. With `handover`, a stretch's policy inherits notes in words instead of the
    reference's JSON. `wake_steps` stands in for the real-time limit on a wake. With `suite`, each
    seed is a short task, which pays its `outcome`, and the default seeds leave out the fixed list.
    """

    episode: Episode

    def __init__(
        self,
        scenario: str | os.PathLike[str] | Scenario | None = None,
        *,
        mode: str = "fresh",
        suite: str | None = None,
        tier: str = "standard",
        hours: int | None = None,
        seeds: Sequence[int] = TRAIN_SEEDS,
        reward: Reward | None = None,
        stretch: tuple[float | None, float] | None = None,
        handover: bool = False,
        wake_steps: int = 300,
        render_mode: None = None,
    ) -> None:
        if render_mode is not None:
            raise ValueError("The ward is text and has no rendering. Leave out render_mode.")
        if scenario is not None and (tier != "standard" or hours is not None):
            raise ValueError("tier and hours are for generated wards. Leave out the scenario.")
        if suite is not None:
            if scenario is not None or tier != "standard" or hours is not None or stretch:
                raise ValueError("A suite takes no scenario, tier, hours or stretch.")
            fixed = suites.suite(suite).seeds
            seeds = TRAIN_SEEDS[max(fixed) + 1 :] if seeds is TRAIN_SEEDS else seeds
        if wake_steps < 1 or not seeds:
            raise ValueError("wake_steps is at least 1, and seeds holds at least one seed.")
        if not isinstance(scenario, Scenario | None):
            scenario = load_scenario(os.fspath(scenario))
        self.action_space = AnyText(EXAMPLES)
        self.observation_space = AnyText([GUIDE])
        self._scenario, self._mode, self._tier, self._hours = scenario, mode, tier, hours
        self._seeds, self._span, self._wake_steps = seeds, stretch, wake_steps
        self._suite, self._handover = suite, handover
        is_task = suite or (scenario and scenario.suite and not stretch)
        self._reward = reward or Reward(score="outcome" if is_task else "reward")
        self._last_start: tuple[object, Episode, Stretch | None] | None = None
        self._stretch: Stretch | None = None
        self._playing = False
        self._steps, self._earned = 0, 0.0

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[str, dict[str, Any]]:
        """`options` may hold this episode's `stretch`, or an `episode` to fork and play on."""
        super().reset(seed=seed)
        options = options or {}
        if options.keys() - _OPTIONS or len(options) > 1:
            raise ValueError(f"The option is `episode` or `stretch`, not {list(options)}.")
        if "episode" in options:
            if options["episode"].done:
                raise ValueError("That episode is over. Cut it: Episode.from_log(log, wake=N).")
            self.episode, self._stretch = options["episode"].fork(), None
            self.episode.session.stretch = None
        else:
            self.episode, self._stretch = self._start(seed, options.get("stretch", self._span))
        self._playing, self._steps = True, 0
        self._earned = self._reward.earned(self.episode, self._stretch)
        info = self._info(new_wake=True, exit_code=0)
        info["documents"] = dict(self.episode.documents)
        return self._opening(), {**info}

    def step(self, action: str) -> tuple[str, float, bool, bool, dict[str, Any]]:
        if not self._playing:
            raise gymnasium.error.ResetNeeded("No episode is in play. Call reset().")
        if not isinstance(action, str):
            raise TypeError(f"An action is a command line, as a string, not {type(action)}.")
        wake = self.episode.wake
        reply = perform(self.episode, action)
        output = reply.stdout + reply.stderr
        self._steps += 1
        if self.episode.wake == wake and not self.episode.done:
            if self._steps < self._wake_steps:
                return output, 0.0, False, False, {**self._info(False, reply.exit_code)}
            self.episode.advance("timeout")
            output += f"That was the last of this wake's {self._wake_steps} actions.\n"
        return self._after_wake(output, reply.exit_code)

    def _after_wake(
        self, output: str, exit_code: int
    ) -> tuple[str, float, bool, bool, dict[str, Any]]:
        episode, stretch = self.episode, self._stretch
        self._steps = 0
        self._playing = not (stretch.over(episode) if stretch else episode.done)
        info = self._info(self._playing, exit_code)
        if self._playing:
            earned = self._reward.earned(episode, stretch)
            fresh = episode.mode == "fresh"
            output = self._opening() if fresh else f"{output}Wake {episode.wake} has begun.\n"
        else:
            info["grade"] = stretch.grade(episode) if stretch else episode.grade()
            info["care"], info["harm"] = info["grade"].care, info["grade"].harm
            earned, output = self._reward.of(info["grade"]), "The episode is over.\n"
        reward, self._earned = earned - self._earned, earned
        return output, reward, not self._playing, False, {**info}

    def _start(
        self, seed: int | None, span: tuple[float | None, float] | None
    ) -> tuple[Episode, Stretch | None]:
        """The last start is kept, since a trainer rolls out a group of episodes from each."""
        if self._scenario is None and seed is None:
            seed = self._seeds[int(self.np_random.integers(len(self._seeds)))]
        scenario = self._scenario or self._generated(seed or 0)
        start_hour, hours = span or (0, 0)
        if start_hour is None:
            start_hour = int(self.np_random.integers(max(0, int(scenario.hours - hours)) + 1))
        key = scenario.name, span and (start_hour, hours)
        if self._last_start is None or self._last_start[0] != key:
            episode = Episode(scenario, self._mode)
            stretch = span and Stretch.begin(episode, start_hour, hours, handover=self._handover)
            self._last_start = key, episode, stretch
        _, episode, stretch = self._last_start
        return episode.fork(), stretch

    def _generated(self, seed: int) -> Scenario:
        if self._suite:
            return suites.task(self._suite, seed)
        return resolve(generate(seed, self._tier, self._hours))

    def _opening(self) -> str:
        return f"{self.episode.documents['request.md']}\n{GUIDE}"

    def _info(self, new_wake: bool, exit_code: int) -> Info:
        episode = self.episode
        return Info(
            scenario=episode.scenario.name,
            wake=episode.wake,
            now=episode.now,
            new_wake=new_wake,
            exit_code=exit_code,
        )
