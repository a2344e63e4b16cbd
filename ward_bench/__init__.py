"""Play, grade and study episodes on a simulated ward. Not for patient care."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from ward_bench.episode import Episode

__all__ = ["Episode"]


def __getattr__(name: str) -> object:
    # Lazy, so that `wardbench --help` and the reference agent do not import the simulator.
    if name == "Episode":
        from ward_bench.episode import Episode

        return Episode
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
