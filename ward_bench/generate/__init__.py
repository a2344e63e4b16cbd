"""Composes a fresh ward from a seed.

Every draw is a BLAKE2b hash keyed by the tier, seed, hours and salt. A ward's `seed` field is a
draw too, as is a salted ward's name, so neither reveals the salt.

The generator never plays a draft. A ward can be solved because it leaves room for the slowest play
that the manual allows:

- A scripted value holds still for the whole window in which it may be read. It lies far enough from
  its limit that the patient's own medicines cannot carry it across.
- A decline starts towards collapse only after the last minute at which it could be treated,
  counting every unanswered page.
- A plot reserves the measures, orders and page reasons that it uses, and a place in the scanner's
  day.
- Nurses are rostered after the plots, from the work in each shift's tightest stretch.
- The agent has three wake-ups of its own an hour, or four on an expert ward. The total adds every
  wake that the script can cause, and a quarter of that again.

The data is in `library/`, and any change to it changes what seeds mean. A new plot is one function
in `plots/` or `expert/`, and a rate in `library/tiers.yaml`.
"""

from ward_bench.generate.compose import TIERS, generate

__all__ = ["TIERS", "generate"]
