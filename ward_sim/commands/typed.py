"""What commands are made of, and plain words for one that is malformed."""

import json
from collections import Counter
from typing import Annotated, Any, ClassVar

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    StringConstraints,
    ValidationError,
)
from pydantic_core import ErrorDetails

from ward_sim.commands.context import Context, Json
from ward_sim.limits import BATCH_SIZE, TEXT_LENGTH

_FAULTS_SHOWN = 5


def ids_in(text: str) -> list[str]:
    """`O1,O2` and `"O1 O2"` mean the same as two arguments."""
    return text.replace(",", " ").split()


def _split(typed: object) -> object:
    if isinstance(typed, list | tuple) and all(isinstance(part, str) for part in typed):
        return ids_in(" ".join(typed))
    return typed


Word = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=60)]
Id = Annotated[
    str, StringConstraints(strip_whitespace=True, min_length=1, max_length=60, to_upper=True)
]
Ids = Annotated[list[Id], Field(min_length=1, max_length=BATCH_SIZE), BeforeValidator(_split)]
AnyIds = Annotated[list[Id], Field(max_length=BATCH_SIZE), BeforeValidator(_split)]
OneOrMoreIds = Annotated[
    str,
    StringConstraints(strip_whitespace=True, min_length=1, max_length=400, to_upper=True),
    BeforeValidator(lambda typed: " ".join(ids_in(typed)) if isinstance(typed, str) else typed),
]
"""One text, with spaces between the ids, so that a single id is logged as it always was."""
FreeText = Annotated[str, StringConstraints(strip_whitespace=True, max_length=TEXT_LENGTH)]
# Times stay as they were typed: `+30m` has no meaning until the command meets the clock.
Time = Word


class Form(BaseModel):
    """Something that the agent fills in."""

    model_config = ConfigDict(
        extra="forbid", frozen=True, coerce_numbers_to_str=True, defer_build=True
    )


class Command(Form):
    kind: str
    writes: ClassVar[bool] = False
    browser_only: ClassVar[bool] = False
    """If set, it is refused unless it comes through the portal. Replay accepts it."""

    def run(self, ctx: Context) -> Json:
        raise NotImplementedError


class Write(Command):
    writes: ClassVar[bool] = True


class Listing(Command):
    """A read that can be narrowed to some patients and to what is recent."""

    patient: OneOrMoreIds | None = None
    since: Time | None = None

    def patients(self, ctx: Context) -> list[str]:
        if self.patient is None:
            return list(ctx.record.charts)
        return [chart.admission.patient for chart in ctx.charts(self.patient.split())]


def listed_under(key: str) -> BeforeValidator:
    """Reads a list from the agent's JSON, where it stands bare or under `key`."""

    def read(typed: object) -> object:
        document = load_json(typed) if isinstance(typed, str) else typed
        if not isinstance(document, dict):
            return document
        # `now` comes with every --json reply, and so with a template that was filled in.
        if document.keys() - {"now"} != {key}:
            raise ValueError(f'write a JSON list, or {{"{key}": [...]}} with no other key')
        return document[key]

    return BeforeValidator(read)


def load_json(text: str) -> object:
    text = text.removeprefix("\ufeff")
    if not text.strip():
        raise ValueError("no JSON was given; pass it as an argument or on standard input")
    try:
        return json.loads(text, parse_float=str, object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        where = f"line {error.lineno}, column {error.colno}"
        raise ValueError(f"this is not valid JSON ({where}: {error.msg})") from None
    except RecursionError:
        raise ValueError("this JSON is nested too deeply") from None


def _without_repeats(pairs: list[tuple[str, Any]]) -> Json:
    found = dict(pairs)
    if len(found) < len(pairs):
        [(key, _)] = Counter(key for key, _ in pairs).most_common(1)
        raise ValueError(f"the key {key[:60]!a} stands twice in one object; keep one")
    return found


def explain(error: ValidationError, within: str = "") -> str:
    """`within` is the place of what was validated, such as `tasks, item 2`."""
    faults = error.errors(include_url=False)
    said = [f"{_place(fault, within)}{_cause(fault)}" for fault in faults[:_FAULTS_SHOWN]]
    if len(faults) > _FAULTS_SHOWN:
        said.append(f"and {len(faults) - _FAULTS_SHOWN} more")
    return "; ".join(said) + "."


def _place(fault: ErrorDetails, within: str) -> str:
    """Like `tasks, item 2, due: `, counting from one."""
    steps = [within] if within else []
    steps += [
        f"item {step + 1}" if isinstance(step, int) else ascii(step[:60])[1:-1]
        for step in fault["loc"]
    ]
    return f"{', '.join(steps)}: " if steps else ""


_CAUSES = {
    "missing": "this is required",
    "extra_forbidden": "there is no such field; see the command's --help",
    "model_type": "write an object, {{...}}",
    "list_type": "write a list, [...]",
    "string_type": "write a string",
    "string_too_short": "this cannot be empty",
    "string_too_long": "write at most {max_length} characters",
    "too_short": "give at least one",
    "too_long": "give at most {max_length} at a time",
    "literal_error": "choose {expected}",
    "int_parsing": "write a whole number",
    "value_error": "{error}",
}


def _cause(fault: ErrorDetails) -> str:
    if wording := _CAUSES.get(fault["type"]):
        return wording.format_map(fault.get("ctx", {}))
    return fault["msg"].replace("Input should", "this should")
