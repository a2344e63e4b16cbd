"""Sets aside what does not fit the schema, so that the rest can be checked in the same run."""

from typing import Any

from ward_sim.scenario.faults import Fault, Trail
from ward_sim.scenario.reading import Keyed, Listed, place_of
from ward_sim.scenario.shape import is_stray_key

# What takes the place of a faulty required value, where losing its holder would hide much else.
_STAND_INS: dict[Trail, dict[str, Any]] = {
    (): {"format": 1, "name": "draft", "hours": 12, "nurses": [], "physicians": []},
    ("patients",): {"id": "X", "name": "X", "age": 50, "sex": "x", "bed": "X", "diagnosis": "X"},
    ("patients", "orders"): {
        "amount": 1,
        "route": "po",
        "when": [],
        "min_interval": "1h",
        "max_per_day": 1,
    },
    ("patients", "replies"): {"reason": "news2", "say": "X"},
}


def without(written: Any, faults: list[Fault], trail: Trail = ()) -> Any:
    """A copy in which each fault is mended or cut out; None if this whole value must go."""
    below: dict[str | int, list[Fault]] = {}
    for fault in faults:
        if len(fault.trail) == len(trail):
            return None
        below.setdefault(fault.trail[len(trail)], []).append(fault)
    if not below:
        return written
    if isinstance(written, dict):
        return _mapping_without(written, below, trail)
    kept = Listed()
    for n, item in enumerate(written if isinstance(written, list) else ()):
        if (mended := without(item, below.get(n, []), (*trail, n))) is not None:
            kept.put(mended, place_of(written, n))
    return kept


def _mapping_without(
    written: dict[str, Any], below: dict[str | int, list[Fault]], trail: Trail
) -> Keyed | None:
    stand_ins = _STAND_INS.get(tuple(step for step in trail if isinstance(step, str)), {})
    kept = Keyed()
    for key in dict.fromkeys(map(str, [*below, *written])):
        faults, place = below.get(key, []), place_of(written, key)
        if faults and is_stray_key(faults[0]) and len(faults[0].trail) == len(trail) + 1:
            if (meant := faults[0].suggestion) and meant not in written:
                kept.put(meant, written[key], place)
        elif (mended := without(written.get(key), faults, (*trail, key))) is not None:
            kept.put(key, mended, place)
        elif faults and key in stand_ins:
            kept.put(key, stand_ins[key], place)
        elif faults and written.get(key) is None:
            return None
    return kept
