"""Runs an agent's command so that it and its children never outlive us, even after `kill -9`.

A killed process cannot tidy up, so a small watchdog waits on a pipe that only we hold open. The
kernel closes the pipe however we end.
"""

import contextlib
import os
import signal
import subprocess
from collections.abc import Iterator
from pathlib import Path
from typing import Any

_WATCHDOG = 'read group || exit; read nothing; kill -s KILL -- "-$group"'
# The new shell gives the watchdog its own id, so there is no moment at which it runs unwatched.
# Its standard input is the watchdog's pipe until the `exec`.
_LAUNCHER = 'echo $$ >&0; exec /bin/sh -c "$1" <"$2"'


@contextlib.contextmanager
def process_group(command: str, stdin: Path, **options: Any) -> Iterator["subprocess.Popen[bytes]"]:
    """Starts a shell command, with `Popen`'s options, and kills its group when the block ends."""
    with subprocess.Popen(
        ["/bin/sh", "-c", _WATCHDOG],
        stdin=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        start_new_session=True,
    ) as watchdog:
        launch = ["/bin/sh", "-c", _LAUNCHER, "sh", command, str(stdin)]
        process = subprocess.Popen(launch, stdin=watchdog.stdin, start_new_session=True, **options)
        try:
            yield process
        finally:
            with contextlib.suppress(ProcessLookupError, PermissionError):
                os.killpg(process.pid, signal.SIGKILL)
            watchdog.kill()
            process.wait()
