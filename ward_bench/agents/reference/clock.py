"""Times as whole minutes, so that windows are plain arithmetic."""

from datetime import datetime, timedelta
from functools import lru_cache

DAY = 24 * 60
SHIFT = 12 * 60

_MIDNIGHT = datetime(1900, 1, 1)
_MINUTE = timedelta(minutes=1)


@lru_cache(maxsize=4096)
def minute_of(stamp: str) -> int:
    """Reads a time as the commands print it, like `2027-03-01T07:00`."""
    return (datetime.fromisoformat(stamp) - _MIDNIGHT) // _MINUTE


@lru_cache(maxsize=4096)
def stamp_of(minute: int) -> str:
    return (_MIDNIGHT + minute * _MINUTE).isoformat(timespec="minutes")


def times_of_day(clocks: list[str]) -> tuple[int, ...]:
    return tuple(sorted({int(clock[:2]) * 60 + int(clock[3:]) for clock in clocks}))


def next_of(times: tuple[int, ...], minute: int) -> int:
    """The first minute from this one on that falls at one of these times of day."""
    return minute + min((time - minute) % DAY for time in times)


def last_of(times: tuple[int, ...], minute: int) -> int:
    return minute - min((minute - time) % DAY for time in times)
