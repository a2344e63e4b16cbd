"""The JSON Schema of a scenario file as it is written, for editors."""

from typing import Any

from ward_sim.scenario.draft import shared_data
from ward_sim.scenario.load import built_in_names
from ward_sim.scenario.merging import PEOPLE
from ward_sim.scenario.schema import Scenario

Schema = dict[str, Any]

# The shared data fills these in, so an author writes only the keys that differ.
_FILLED_IN = (
    *("Policy", "Budget", "Clinical"),
    *("Measure", "State", "Condition", "Drug", "Modality", "Test"),
)
_PERSON = dict(zip(PEOPLE, ("Patient", "Nurse", "Physician"), strict=True))
_EXTENDS = (
    "A built-in scenario, or a file relative to this one, to start from. A chain may be 10 deep. "
    "People are matched by `id`. Other lists are replaced whole, unless they are under `add`. "
    "A key left blank returns to its default. If you shorten `hours`, inherited events past the "
    "new end do not happen, and an inherited `expect` entry is kept only if its `until` is earlier."
)
_ABOUT = (
    "A ward-sim scenario. `wardbench validate` checks what this cannot. "
    "Keys, ids and codes may be in any letter case, and a blank key counts as left out. "
    "The file is UTF-8, of up to 2 MB, or 12 MB with `documents`. "
    "Its aliases (`&name`, `*name`) may repeat up to 2 MB more."
)


def json_schema() -> Schema:
    schema = Scenario.model_json_schema()
    parts = schema["$defs"]
    for name in _FILLED_IN:
        parts[name].pop("required", None)
    schema["properties"]["expert"]["anyOf"].append({"type": "boolean"})
    _offer_names(parts)
    _allow_extending(schema)
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        **_as_written(schema),
        "description": _ABOUT,
    }


def _offer_names(parts: dict[str, Schema]) -> None:
    """As examples and not as the only choices: a scenario may add its own."""
    shared = shared_data()
    names = {
        "drug": shared["clinical"]["drugs"],
        "treated_by": shared["clinical"]["drugs"],
        "test": shared["clinical"]["tests"],
        "conditions": shared["clinical"]["conditions"],
        "frequency": shared["policy"]["standard_times"],
    }
    for name, part in parts.items():
        for key, field in part["properties"].items():
            if key in names and name != "Clinical":
                for holder in (
                    field,
                    *(c["items"] for c in field.get("anyOf", ()) if "items" in c),
                ):
                    holder["examples"] = sorted(names[key])
    parts["Patient"]["properties"]["sex"]["enum"] += ["female", "male"]
    for name, key in (("Patient", "baseline"), ("Point", "values")):
        values = parts[name]["properties"][key]
        values["properties"] = {name: {"type": "number"} for name in shared["clinical"]["measures"]}
        values["properties"]["consciousness"] = {"examples": list("ACVPU")}


def _allow_extending(schema: Schema) -> None:
    """Only a scenario that extends nothing must describe its people in full."""
    required = [
        key for key in schema.pop("required") if key not in ("budget", "policy", "clinical")
    ]
    whole: Schema = {"required": required, "properties": {}}
    for group, name in _PERSON.items():
        person = schema["$defs"][name]
        whole["properties"][group] = {"items": {"required": person["required"]}}
        person["required"] = ["id"]
        person["properties"]["remove"] = {
            "description": "Takes away a person who is inherited through `extends`.",
            "type": "boolean",
        }
    _allow_adding(schema, ("messages", "memos", "expect"))
    _allow_adding(
        schema["$defs"]["Patient"], ("orders", "courses", "replies", "moves", "allergies")
    )
    _allow_adding(schema["$defs"]["Physician"], ("silent",))
    schema["properties"]["extends"] = {
        "description": _EXTENDS,
        "type": "string",
        "examples": built_in_names(),
    }
    schema |= {"if": {"not": {"required": ["extends"]}}, "then": whole}


def _allow_adding(part: Schema, lists: tuple[str, ...]) -> None:
    part["properties"]["add"] = {
        "description": "Entries to add to the lists inherited through `extends`.",
        "type": "object",
        "properties": {key: part["properties"][key] for key in lists},
    }


def _as_written(value: Any) -> Any:
    """Lets free text be a number, as a bed is, and drops what only pydantic understands."""
    if isinstance(value, list):
        return [_as_written(item) for item in value]
    if not isinstance(value, dict):
        return value
    written = {key: _as_written(part) for key, part in value.items() if key != "discriminator"}
    if written.get("type") == "string" and "maxLength" in written:
        written["type"] = ["string", "number"]
    if written.get("type") == "string" and isinstance(written.get("default"), int):
        del written["default"]  # a time, in the engine's minutes
    return written
