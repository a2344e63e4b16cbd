"""Questions that a physician asks.

Each kind of answer is two classes. The shape is all that the agent and the commands may know. The
key adds what is right, and only the grader reads it.
"""

from decimal import Decimal
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field, PlainSerializer, WithJsonSchema

from ward_sim.scenario.documents import FreeMeaning
from ward_sim.scenario.people import Name
from ward_sim.scenario.values import (
    Code,
    Codes,
    Id,
    Moment,
    OneOrMore,
    Part,
    Text,
    with_lower_kind,
)

Exact = Annotated[
    Decimal,
    Field(gt=-(10**12), lt=10**12),
    PlainSerializer(lambda number: f"{number.normalize():f}"),
    WithJsonSchema({"type": ["number", "string"]}),
]
Names = Annotated[tuple[Name, ...], OneOrMore]


class Measured(Part):
    unit: Name | None = None
    """The answer's unit. Units of mass, volume, amount, length and time convert, as do ratios."""
    other_units: dict[Code, Annotated[Exact, Field(gt=0)]] = Field(default_factory=dict)
    """Conversions that depend on the substance. For glucose in mg/dL: `{mmol/L: 18}`."""


class Tolerant(Part):
    within: Annotated[Exact, Field(ge=0)] = Decimal(0)
    """How far off a number may be, in its unit."""
    within_percent: Annotated[Exact, Field(ge=0, le=50)] = Decimal(0)
    """How far off it may be, in percent. A number is right if it is within either."""

    def margin(self, right: Decimal) -> Decimal:
        return max(self.within, abs(right) * self.within_percent / 100)


class NumberShape(Measured, Tolerant):
    kind: Literal["number"]


class NumberKey(NumberShape):
    value: Exact
    """The right number."""


class TextShape(Part):
    kind: Literal["text"]


class TextKey(TextShape):
    accepted: Annotated[Names, Field(min_length=1)]
    """Every right spelling. Letter case, punctuation and a leading article do not matter."""


class IdsShape(Part):
    kind: Literal["ids"]
    of: Name
    """What they are the ids of, such as `trials`."""
    choices: Annotated[Names, Field(min_length=1)]
    """Every id that exists. Any other is refused."""


class IdsKey(IdsShape):
    ids: Names = ()
    """The right ids. The answer must have all of them and no other."""


class Calculator(Measured):
    name: Name
    """What the answer calls it."""
    also: Names = ()
    """Its other names."""


class CalculatorsShape(Tolerant):
    kind: Literal["calculators"]
    choices: Annotated[tuple[Calculator, ...], Field(min_length=1)]
    """Every calculator that exists. Any other is refused."""


class CalculatorsKey(CalculatorsShape):
    values: Annotated[dict[Code, Exact], Field(min_length=1)]
    """The calculators that the question calls for, by name."""


Shape = NumberShape | TextShape | IdsShape | CalculatorsShape
Key = NumberKey | TextKey | IdsKey | CalculatorsKey


def shape_of(key: Key) -> Shape:
    """The key without what is right."""
    shape: type[Shape] = type(key).__bases__[0]
    return shape(**{name: getattr(key, name) for name in shape.model_fields})


def bare(name: str) -> str:
    """An id or a calculator's name, as it is compared: `CURB-65` is `curb65`."""
    return "".join(filter(str.isalnum, name.translate(_SUBSCRIPTS).lower()))


_SUBSCRIPTS = str.maketrans("₀₁₂₃₄₅₆₇₈₉", "0123456789")


class Question(Part):
    """A physician's question. It wakes the agent, and is one obligation under ANS-1."""

    at: Moment
    """When it is asked."""
    deadline: Moment
    """At least 30 minutes later. The last answer by then counts."""
    by: Id | None = None
    """The physician who asks; by default the first of the chain who is covering."""
    patient: Id | None = None
    """The id of the patient whom it is about."""
    text: Text
    """The question, as the agent sees it."""
    answer: Annotated[Key, Field(discriminator="kind"), BeforeValidator(with_lower_kind)]
    """Its shape, and what is right. The agent is told only the shape."""
    cites: Codes = ()
    """The keys of the documents that settle it. The answer must then list their ids."""
    may_cite: Codes = ()
    """Documents that it neither earns nor costs to list."""
    decides: Code | None = None
    """On an expert ward, the key of the patient's order whose amount is the answer."""
    means: FreeMeaning | None = None
    """The reference's `solver`, and what that needs. By default it is told the answer."""
