"""Keyed chance: a draw depends on what it is about, never on how many came before it.

Each draw is a hash of the scenario's seed and a key, such as the patient, measure and hour of a
swing. No key holds a task's number or its nurse. So a slip cannot be dodged, and work for one
patient leaves another's luck alone.
"""

from hashlib import blake2b


def draw_bytes(seed: int, *key: str | int) -> bytes:
    return blake2b("|".join(map(str, (seed, *key))).encode()).digest()


def draw(seed: int, low: int, high: int, *key: str | int) -> int:
    """A whole number from `low` to `high`, both included."""
    return low + int.from_bytes(draw_bytes(seed, *key)[:8], "big") % (high - low + 1)
