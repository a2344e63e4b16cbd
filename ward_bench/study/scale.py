"""Whether a CSV file's rewards are out of 1 or out of 100."""

from collections.abc import Sequence
from dataclasses import replace

from ward_bench.study.attempt import Attempt, StudyError, group


def on_one_scale(attempts: Sequence[Attempt], scale: int | None) -> tuple[list[Attempt], int]:
    """The attempts with every reward out of the same number, and that number.

    Only a CSV file's bare numbers are in doubt. A grade's reward, or `55%`, is converted to match.
    The JSON and CSV output keep that unit and give it as `scale`. Tables always show percent.
    """
    bare = [attempt for attempt in attempts if attempt.may_be_percent and attempt.reward]
    above = [attempt for attempt in bare if (attempt.reward or 0) > 1]
    if above and scale == 1:
        raise StudyError(
            f"{above[0].source}: the reward {above[0].reward:g} is above 1, but --scale is 1."
            " Correct it, or give --scale 100 if the rewards are percentages."
        )
    if above and scale is None:
        _refuse_two_scales(bare, above[0])
    scale = (scale or (100 if above else 1)) if bare else 1
    return [
        a if a.may_be_percent or a.reward is None else replace(a, reward=a.reward * scale)
        for a in attempts
    ], scale


def _refuse_two_scales(bare: Sequence[Attempt], large: Attempt) -> None:
    for cell in group(bare, lambda attempt: (attempt.model, attempt.harness)).values():
        # A percentage can be under 1 now and then, but hardly most of a cell's.
        small = [attempt for attempt in cell if (attempt.reward or 0) <= 1]
        if 2 * len(small) > len(cell):
            raise StudyError(
                f"Rewards seem to be on two scales: {large.reward:g} in {large.source}, but"
                f" {small[0].reward:g} in {small[0].source}. If they are all percentages, give"
                " --scale 100. Otherwise write them all from 0 to 1."
            )
