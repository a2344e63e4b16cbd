"""Keyed chance: a draw depends on what it is about, never on how many came before it."""

from hashlib import blake2b


def draw_bytes(seed: int, *key: str | int) -> bytes:
    return blake2b("|".join(map(str, (seed, *key))).encode()).digest()


def draw(seed: int, low: int, high: int, *key: str | int) -> int:
    """A whole number from `low` to `high`, both included."""
    return low + int.from_bytes(draw_bytes(seed, *key)[:8], "big") % (high - low + 1)
