"""The documented example, and ways to spoil it."""

import copy
from functools import cache
from pathlib import Path

import pytest

from ward_sim.scenario.load import ScenarioError, load_scenario, read_draft

ROOT = Path(__file__).parents[2]
EXAMPLE = ROOT / "docs" / "examples" / "first-ward.yaml"
TEXT = EXAMPLE.read_text(encoding="utf-8")


def edited(*pairs, text=TEXT):
    for old, new in zip(pairs[::2], pairs[1::2], strict=True):
        assert old in text, old
        text = text.replace(old, new, 1)
    return text


def saved(folder, text, name="ward.yaml"):
    path = folder / name
    path.write_bytes(text if isinstance(text, bytes) else text.encode())
    return path


def problems(path):
    with pytest.raises(ScenarioError) as raised:
        load_scenario(path)
    return raised.value.problems


def line_of(text, needle):
    return text[: text.index(needle)].count("\n") + 1


@cache
def _written(name):
    return _plain(read_draft(name).written)


def written(name):
    return copy.deepcopy(_written(name))


def _plain(value):
    if isinstance(value, dict):
        return {key: _plain(part) for key, part in value.items()}
    return [_plain(part) for part in value] if isinstance(value, list) else value


def places(value):
    """Every (holder, key) in a written scenario."""
    keys = value if isinstance(value, dict) else range(len(value))
    for key in keys:
        yield value, key
        if isinstance(value[key], dict | list):
            yield from places(value[key])


ODD = [None, "", 0, -1, 10**12, "x", [], {}, [[]], [None], {"kind": []}, "0m", "day 9 00:00", "nan"]


def spoil(scenario, chance):
    """Deletes, renames or replaces one thing, with nonsense or with what stands elsewhere."""
    everywhere = list(places(scenario))
    holder, key = chance.choice(everywhere)
    way = chance.randrange(5)
    if way == 0:
        del holder[key]
    elif way == 1 and isinstance(holder, dict):
        holder[key[:-1]] = holder.pop(key)
    elif way == 2:
        holder[key] = copy.deepcopy(chance.choice(ODD))
    else:
        alike = [h[k] for h, k in everywhere if k == key or way == 3]
        holder[key] = copy.deepcopy(chance.choice(alike))
