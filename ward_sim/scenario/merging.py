"""Lays what a scenario says over what it extends, and over the shared defaults."""

from typing import Any

from ward_sim.scenario.faults import Fault, Trail, unknown
from ward_sim.scenario.reading import Keyed, Listed, place_of

PEOPLE = ("patients", "nurses", "physicians")


def overlay(under: Any, over: Any, *, defaults: bool = False) -> Any:
    """Mappings merge key by key, and anything else replaces. Neither side is changed.

    A blank clears what is inherited, but lets `defaults` show through.
    """
    if not (isinstance(under, dict) and isinstance(over, dict)):
        return under if over is None and defaults else over
    merged = Keyed()
    for key in {**under, **over}:
        value = overlay(under.get(key), over[key], defaults=defaults) if key in over else under[key]
        merged.put(key, value, place_of(over if key in over else under, key))
    return merged


def extend(parent: dict[str, Any], child: dict[str, Any], faults: list[Fault]) -> Keyed:
    """As `overlay`, but people are matched by id. The trails of `faults` lead into the child."""
    merged = _with_additions(overlay(parent, child), (), faults)
    for group in PEOPLE:
        if isinstance(parent.get(group), list) and isinstance(child.get(group), list):
            merged[group] = _people(parent[group], child[group], group, faults)
    return merged


def _people(inherited: list[Any], written: list[Any], group: str, faults: list[Fault]) -> Listed:
    people = [(person, place_of(inherited, n)) for n, person in enumerate(inherited)]
    unchanged = {_id(person): n for n, person in enumerate(inherited) if _id(person)}
    removed = set()
    for n, person in enumerate(written):
        # A second entry with the same id is kept apart, to be reported as a repeat.
        if (index := unchanged.pop(_id(person), None)) is None:
            if _id(person) and "name" not in person:
                faults.extend(unknown((group, n, "id"), "inherited id", _id(person), unchanged))
            else:
                people.append((person, place_of(written, n)))
        elif str(person.get("remove")).lower() in ("true", "yes"):
            removed.add(index)
        else:
            changed = _with_additions(overlay(inherited[index], person), (group, n), faults)
            if str(changed.get("remove")).lower() in ("false", "no"):
                del changed["remove"]
            people[index] = (changed, place_of(written, n))
    merged = Listed()
    for index, entry in enumerate(people):
        if index not in removed:
            merged.put(*entry)
    return merged


def _id(person: Any) -> str:
    return str(person.get("id") or "").upper() if isinstance(person, dict) else ""


def _with_additions(merged: Keyed, trail: Trail, faults: list[Fault]) -> Keyed:
    """`add: {orders: [...]}` lengthens an inherited list, where `orders:` would replace it."""
    additions = merged.pop("add", None) or {}
    if not isinstance(additions, dict):
        faults.append(Fault((*trail, "add"), "name the list to add to, like add: {orders: [...]}"))
        return merged
    for key in additions:
        longer = Listed()
        for holder in (merged, additions):
            items = holder.get(key)
            for n, item in enumerate(items if isinstance(items, list) else [items]):
                if item is not None:
                    longer.put(item, place_of(items, n) or place_of(holder, key))
        merged.put(key, longer, place_of(additions, key))
    return merged
