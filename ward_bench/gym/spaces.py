"""The spaces of actions and observations."""

from collections.abc import Sequence
from typing import Any

from gymnasium import Space


class AnyText(Space[str]):
    """Every string. Gymnasium's `Text` lists its alphabet, and a note may be in any script."""

    def __init__(self, examples: Sequence[str]) -> None:
        super().__init__()
        self.examples = tuple(examples)

    @property
    def is_np_flattenable(self) -> bool:
        return False

    def sample(self, mask: Any = None, probability: Any = None) -> str:
        if mask is not None or probability is not None:
            raise ValueError("Text of any length cannot be sampled under a mask.")
        return self.examples[self.np_random.integers(len(self.examples))]

    def contains(self, x: Any) -> bool:
        return isinstance(x, str)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, AnyText)

    def __repr__(self) -> str:
        return "AnyText()"
