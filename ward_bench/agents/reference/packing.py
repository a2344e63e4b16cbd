"""Compresses the player's notes on a ward so big that they would pass the limits on notes.

Like any agent, it has 200 files and 256 KiB. A patient takes four files and about 3 KB.
"""

import base64
import json
import zlib
from collections.abc import Mapping, MutableMapping
from functools import lru_cache

# About half of each limit, which leaves room for an expert ward's texts.
_MOST_FILES = 120
_MOST_CHARACTERS = 128 * 1024
# A pack is logged whole when any note in it changes, so one pack for all would swell the log.
_PACKS = [f"packed-{number}.txt" for number in range(16)]


def too_big(texts: Mapping[str, str]) -> bool:
    return len(texts) > _MOST_FILES or sum(map(len, texts.values())) > _MOST_CHARACTERS


def pack(texts: Mapping[str, str], notes: MutableMapping[str, str]) -> None:
    groups: dict[str, dict[str, str]] = {name: {} for name in _PACKS}
    for name, text in texts.items():
        groups[_PACKS[zlib.crc32(name.encode()) % len(_PACKS)]][name] = text
    for name, group in groups.items():
        if name not in notes or group != _opened(notes[name]):
            notes[name] = base64.b64encode(zlib.compress(json.dumps(group).encode())).decode()


def unpack(notes: Mapping[str, str]) -> dict[str, str]:
    """The texts that were packed, by name. On most wards there are none."""
    packs = (_opened(notes[name]) for name in _PACKS if name in notes)
    return {name: text for texts in packs for name, text in texts.items()}


@lru_cache(maxsize=2 * len(_PACKS))
def _opened(packed: str) -> dict[str, str]:
    return dict(json.loads(zlib.decompress(base64.b64decode(packed))))
