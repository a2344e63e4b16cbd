"""Ctrl-C, which must stop a run as itself and never pass for a bug.

Python raises `KeyboardInterrupt` in whatever code is running. If orjson or pydantic called that
code, it comes out as another error, or not at all. Python itself drops it in a `__del__`.
"""

import signal
from collections.abc import Iterator
from contextlib import contextmanager

_received: list[int] = []


def raise_if_interrupted(error: BaseException | None = None) -> None:
    """Raises `KeyboardInterrupt` if one caused `error`, or if `stopping_on_signals` has had one.

    Call it before taking an error for a bug, and before saving what an interrupt may have spoiled.
    """
    while error and not isinstance(error, KeyboardInterrupt):
        error = error.__cause__
    if error or _received:
        raise KeyboardInterrupt from None


@contextmanager
def stopping_on_signals() -> Iterator[None]:
    """Ctrl-C, SIGTERM and SIGHUP end the block with `KeyboardInterrupt`, whoever catches it first.

    A signal that is being ignored, as SIGHUP is under `nohup`, stays ignored.
    """

    def stop(number: int, _: object) -> None:
        _received.append(number)
        raise KeyboardInterrupt

    stops = signal.SIGINT, signal.SIGTERM, signal.SIGHUP
    before = {n: signal.signal(n, stop) for n in stops if signal.getsignal(n) != signal.SIG_IGN}
    try:
        yield
        raise_if_interrupted()
    except Exception as error:
        raise_if_interrupted(error)
        raise
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)
        _received.clear()
