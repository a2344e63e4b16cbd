"""Writing, walking and removing files, in ways that survive a kill, a full disk or an agent."""

import os
import secrets
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

_DEEPEST = 100


def write_whole(path: Path, data: bytes) -> None:
    with replacing(path) as file:
        file.write(data)


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """A file to write, which takes the place of `path` only if the block ends without an error.

    So a kill or a full disk leaves the old file or the new one, never half.
    """
    if path.exists() and not path.is_file():  # Such as /dev/stdout, which must not be replaced.
        with _blaming(path, path), path.open("wb") as file:
            yield file
        return
    with draft_of(path) as draft:
        with draft.open("xb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path.resolve())


@contextmanager
def draft_of(path: Path) -> Iterator[Path]:
    """An unused name beside `path`, for a file or folder that is removed when the block ends.

    An `OSError` about the draft names `path` instead, since the user has never heard of the draft.
    """
    draft = path.resolve().with_name(f".{secrets.token_hex(6)}.tmp")
    draft.parent.mkdir(parents=True, exist_ok=True)
    try:
        with _blaming(path, draft):
            yield draft
    finally:
        if os.path.lexists(draft):
            remove_tree(draft)


@contextmanager
def _blaming(path: Path, draft: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        named = f"{error.filename} {error.filename2}"
        if error.errno and (error.filename is None or str(draft) in named):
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
