"""Documents: letters and old notes on a patient's chart, and the ward's own protocols."""

import datetime
import re
from typing import Annotated, Any

import orjson
from pydantic import AfterValidator, Field, PlainValidator, StringConstraints, WithJsonSchema

from ward_sim.limits import DOCUMENT_CHARACTERS, DOCUMENTS
from ward_sim.scenario.reading import Keyed
from ward_sim.scenario.values import Code, Id, Part

_DECIMAL = re.compile(r"-?[0-9]{1,15}\.[0-9]{1,15}")


def _typed(value: Any) -> Any:
    """The YAML reader leaves decimals, `true` and `false` as text."""
    if isinstance(value, dict):
        return {key: _typed(part) for key, part in value.items()}
    if isinstance(value, list):
        return [_typed(part) for part in value]
    if isinstance(value, str) and _DECIMAL.fullmatch(value):
        return float(value)
    return value == "true" if value in ("true", "false") else value


def _as_json_text(typed: Any) -> str:
    try:
        value = orjson.loads(typed) if isinstance(typed, str) else typed
        if isinstance(value, dict):
            return orjson.dumps(_typed(value) if isinstance(value, Keyed) else value).decode()
    except (orjson.JSONDecodeError, orjson.JSONEncodeError) as error:
        raise ValueError(f"this is not JSON ({error}); write keys and values") from None
    raise ValueError("write keys and values here, like {key: value}")


FreeMeaning = Annotated[
    str, PlainValidator(_as_json_text, str), WithJsonSchema({"type": ["object", "string"]})
]
"""Any keys and values, for the reference agent alone. They are kept as JSON text."""


class Document(Part):
    key: Code | None = None
    """What a question calls it. The agent sees only ids like DOC7, which go by date and title."""
    patient: Id | None = None
    """Whose chart it is on, from their admission. Left out, it belongs to the ward."""
    date: datetime.date
    """When it was written, which may be years back."""
    kind: Code
    """Such as `letter`, `discharge summary` or `protocol`."""
    title: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=200)]
    """What `ward documents list` shows."""
    text: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]
    """The agent reads it 6,000 characters at a time."""
    means: FreeMeaning | None = None
    """Any keys and values, or JSON text. Only the reference gets it, once it has read the text."""
    on_request: bool = False
    """In a task with a payer: medical records holds it until `ward billing request` asks."""


def _within_the_limit(documents: tuple[Document, ...]) -> tuple[Document, ...]:
    if sum(len(d.text) + len(d.means or "") for d in documents) > DOCUMENT_CHARACTERS:
        raise ValueError(f"these are over the limit of {DOCUMENT_CHARACTERS:,} characters in all")
    return documents


Documents = Annotated[
    tuple[Document, ...], Field(max_length=DOCUMENTS), AfterValidator(_within_the_limit)
]
