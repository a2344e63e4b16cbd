"""`actions.jsonl`: its header, and its lines as a session holds them."""

import codecs
import hashlib
import zlib
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import TYPE_CHECKING, Any, Literal, get_args

import orjson
from pydantic import BaseModel, ConfigDict, ValidationError

from ward_sim import ENGINE_REVISION
from ward_sim.scenario.schema import Scenario

if TYPE_CHECKING:
    from ward_sim.session import Session

LOG_FORMAT = 1
LOG_FILE = "actions.jsonl"

Mode = Literal["fresh", "single"]
Cause = Literal["wait", "exit", "failed", "timeout", "unattended"]
MODES: tuple[Mode, ...] = get_args(Mode)
CAUSES: tuple[Cause, ...] = get_args(Cause)
Line = dict[str, Any]


class LogError(ValueError):
    """The log cannot be trusted. `session` is the replay as far as it went."""

    def __init__(
        self, reason: str, line: int = 1, session: "Session | None" = None, wake: int | None = None
    ) -> None:
        self.line = line
        self.session = session
        self.wake = wake or (session.ward.wake if session else None)
        where = f"line {line}, wake {self.wake}" if session else f"line {line}"
        super().__init__(f"{where}: {reason}")

    def __reduce__(self) -> tuple[Any, ...]:
        # A session cannot be pickled, and a worker process must still be able to report this.
        return LogError, ("",), {"args": self.args, "line": self.line, "wake": self.wake}


class Header(BaseModel):
    model_config = ConfigDict(frozen=True, defer_build=True)

    engine: int
    mode: Mode
    scenario: Scenario
    documents: dict[str, str]
    rules: tuple[str, ...]


def write_header(
    scenario: Scenario, mode: str, documents: Mapping[str, str], rules: Iterable[str]
) -> bytes:
    return orjson.dumps(
        {
            "type": "header",
            "format": LOG_FORMAT,
            "engine": ENGINE_REVISION,
            "mode": mode,
            "scenario": scenario.model_dump(mode="json"),
            "documents": dict(documents),
            "rules": sorted(rules),
        }
    )


@lru_cache(maxsize=32)
def read_header(stored: bytes) -> Header:
    line = parse_line(stored)
    if line is None or line.get("type") != "header":
        raise LogError("this is not the header that an actions.jsonl in UTF-8 starts with")
    for key, newest in ("format", LOG_FORMAT), ("engine", ENGINE_REVISION):
        if line.get(key) not in range(1, newest + 1):
            raise LogError(
                f"the log's {key} is {line.get(key)!r:.40}, and this version of ward-sim knows "
                f"up to {newest}; a newer version may read it"
            )
    try:
        return Header.model_validate(line)
    except ValidationError as error:
        raise LogError(f"the header is damaged: {first_fault(error)}") from None


def header_digest(stored: bytes) -> str:
    return hashlib.sha256(stored).hexdigest()


def first_fault(error: ValidationError) -> str:
    fault = error.errors()[0]
    return ": ".join(filter(None, [".".join(map(str, fault["loc"]))[:200], fault["msg"]]))


def parse_line(stored: bytes) -> Line | None:
    try:
        line = orjson.loads(stored)
    except orjson.JSONDecodeError:
        return None
    return line if isinstance(line, dict) else None


def numbered_lines(data: bytes) -> list[tuple[int, bytes]]:
    """The lines that are not blank, numbered as an editor shows them."""
    lines = enumerate(data.removeprefix(codecs.BOM_UTF8).split(b"\n"), 1)
    return [(number, kept) for number, line in lines if (kept := line.strip())]


class Log:
    """The stored lines. Replies are most of an episode's memory, so past wakes are compressed."""

    def __init__(self, header: bytes) -> None:
        self.count = 1
        self.size = len(header) + 1
        self._header = header
        self._packed: list[tuple[int, bytes]] = []
        self._loose: list[bytes] = []

    def append(self, line: bytes) -> None:
        self._loose.append(line)
        self.count += 1
        self.size += len(line) + 1

    def pack(self) -> None:
        if self._loose:
            self._packed.append((self.count, zlib.compress(b"\n".join(self._loose), 1)))
            self._loose = []

    def after(self, count: int) -> list[bytes]:
        """All but the first `count` lines."""
        packs = (pack for end, pack in self._packed if end > count)
        lines = [line for pack in packs for line in zlib.decompress(pack).split(b"\n")]
        lines = [self._header, *lines, *self._loose]
        return lines[len(lines) - (self.count - count) :]

    def copy(self) -> "Log":
        other = Log(self._header)
        other.count, other.size = self.count, self.size
        other._packed, other._loose = self._packed.copy(), self._loose.copy()
        return other
