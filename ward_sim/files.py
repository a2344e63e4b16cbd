"""Writing, walking and removing files, in ways that survive a kill, a full disk or an agent."""

import os
import secrets
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

_DEEPEST = 100


def write_whole(path: Path, data: bytes) -> None:
    with replacing(path) as file:
        file.write(data)


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """A file to write, which takes the place of `path` only if the block ends without an error.

    So a kill or a full disk leaves the old file or the new one, never half. An `OSError` names
    `path`, since the user has never heard of the draft.
    """
    if path.exists() and not path.is_file():  # Such as /dev/stdout, which must not be replaced.
        with _blaming(path, path), path.open("wb") as file:
            yield file
        return
    real = path.resolve()
    real.parent.mkdir(parents=True, exist_ok=True)
    draft = real.with_name(f".{secrets.token_hex(6)}.tmp")
    try:
        with _blaming(path, draft):
            with draft.open("xb") as file:
                yield file
                file.flush()
                os.fsync(file.fileno())
            draft.replace(real)
    finally:
        with suppress(OSError):
            draft.unlink()


@contextmanager
def _blaming(path: Path, draft: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        if error.errno and error.filename in (None, str(draft)):
            raise OSError(error.errno, error.strerror, str(path)) from None
        raise


def walk(top: Path, *, follow_links: bool = False) -> Iterator[tuple[Path, list[str]]]:
    """Each folder from `top` down, with the names of its subfolders. Clear them to skip them.

    `os.walk` is recursive in Python 3.11, so an agent's folder 1,000 levels deep would crash it.
    This stops 100 levels down, well before a path grows too long to open.
    """
    waiting = [top]
    while waiting:
        folder = waiting.pop()
        with os.scandir(folder) as entries:
            inner = sorted(e.name for e in entries if e.is_dir(follow_symlinks=follow_links))
        yield folder, inner
        if len(folder.parts) - len(top.parts) < _DEEPEST:
            waiting += [folder / name for name in reversed(inner)]


def remove_tree(folder: Path) -> None:
    """Removes all that it can. Unlike `shutil.rmtree`, `rm` copes with a tree of any depth."""

    def run(*words: str) -> int:
        return subprocess.run([*words, folder.absolute()], stderr=subprocess.DEVNULL).returncode

    if run("rm", "-rf"):
        # An agent's tools may leave read-only folders, as Go's module cache does.
        run("chmod", "-R", "u+rwX")
        run("rm", "-rf")
