"""From a call as a model wrote it to arguments of the types that the tool's schema names."""

import difflib
import json
import re
from collections.abc import Collection, Mapping
from typing import Any

from pydantic_core import from_json

Json = dict[str, Any]

# These are text, but most reads take several ids in them, so a model may well send a list.
_IDS = ("patient", "order", "request")


class BadCallError(ValueError):
    """The model's call cannot be run. It is shown the message."""


def schema(name: str, description: str, properties: Json, required: list[str]) -> Json:
    parameters = {"type": "object", "properties": properties}
    parameters |= {"required": required} if required else {}
    return {"name": name, "description": description, "parameters": parameters}


def text(about: str) -> Json:
    return {"type": "string", "description": about}


def no_such_tool(name: str, names: Collection[str]) -> str:
    near = difflib.get_close_matches(name[:80], names, n=1)
    return f"You have no tool {name[:80]!r}." + (f" Did you mean {near[0]}?" if near else "")


def parsed(arguments: str) -> Json:
    try:
        found = from_json(arguments.strip() or "{}", allow_inf_nan=False)
        json.dumps(found, allow_nan=False)  # 1e999 is JSON, and reads as infinity.
    except ValueError as error:
        sent = arguments[:200]
        raise BadCallError(f"The arguments are not valid JSON: {error}. You sent: {sent}") from None
    if not isinstance(found, dict):
        raise BadCallError("The arguments must be one JSON object.")
    return found


def checked(tool: Json, arguments: object, document: str | None = None) -> Json:
    """Leaves out an argument that is null. `document` names one that may be any JSON value."""
    arguments = parsed(arguments) if isinstance(arguments, str) else arguments
    if not isinstance(arguments, Mapping):
        raise BadCallError("The arguments must be one JSON object.")
    name, known = tool["name"], tool["parameters"]["properties"]
    given = {}
    for key, value in arguments.items():
        if key not in known:
            takes = ", ".join(known) or "nothing"
            raise BadCallError(f"{name} has no `{key!s:.80}`. It takes: {takes}.")
        kind = known[key]["type"]
        if value is None or (value == "" and kind != "string"):
            continue
        if key == document and not isinstance(value, str):
            value = json.dumps(value, ensure_ascii=False, default=str)
        if key in _IDS and isinstance(value, list):
            value = " ".join(_array(key, value))
        given[key] = _READERS[kind](key, value)
    require(tool, given)
    return given


def require(tool: Json, given: Collection[str]) -> None:
    required = tool["parameters"].get("required", ())
    if missing := [f"`{key}`" for key in required if key not in given]:
        raise BadCallError(f"{tool['name']} needs {' and '.join(missing)}.")


def _string(key: str, value: object) -> str:
    if isinstance(value, bool) or not isinstance(value, str | int | float):
        raise BadCallError(f"`{key}` takes text, not {json.dumps(value, default=str)[:80]}.")
    return str(value)


def _boolean(key: str, value: object) -> bool:
    if (word := str(value).strip().lower()) not in ("true", "false"):
        raise BadCallError(f"`{key}` is true or false.")
    return word == "true"


def _integer(key: str, value: object) -> int:
    if not (number := re.fullmatch(r"([0-9]{1,9})(\.0*)?", str(value).strip())):
        raise BadCallError(f"`{key}` is a whole number, and not negative.")
    return int(number[1])


def _array(key: str, value: object) -> list[str]:
    if isinstance(value, str) and value.lstrip().startswith("["):
        try:
            value = from_json(value, allow_inf_nan=False)
        except ValueError as error:
            raise BadCallError(f"`{key}` is not a valid JSON list: {error}.") from None
    return [_string(key, each) for each in (value if isinstance(value, list | tuple) else [value])]


_READERS = {"string": _string, "boolean": _boolean, "integer": _integer, "array": _array}
