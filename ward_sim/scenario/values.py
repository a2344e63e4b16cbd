"""The small values that scenarios are written in: times, amounts, codes and thresholds."""

import operator
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from decimal import Decimal
from fractions import Fraction
from typing import Annotated, Any, Literal, get_args

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    GetJsonSchemaHandler,
    PlainSerializer,
    PlainValidator,
    StringConstraints,
    WithJsonSchema,
    model_validator,
)

from ward_sim import clock
from ward_sim.scenario.units import size_in


class Part(BaseModel):
    """A part of a scenario. Episodes share it, so nothing may change it."""

    model_config = ConfigDict(
        extra="forbid",
        frozen=True,
        allow_inf_nan=False,
        coerce_numbers_to_str=True,
        use_attribute_docstrings=True,
        defer_build=True,
    )

    @model_validator(mode="before")
    @classmethod
    def _without_blanks(cls, typed: Any) -> Any:
        """A key with nothing after it is as good as left out."""
        if isinstance(typed, dict) and None in typed.values():
            return {k: v for k, v in typed.items() if v is not None or k not in cls.model_fields}
        return typed


def plain(number: float) -> float:
    """5.0 as 5, so that it prints as people write it."""
    return int(number) if number == int(number) else number


_SPELLINGS = {"unit": "units", "µg": "mcg", "μg": "mcg", "ug": "mcg", "meq": "mmol"}
_WHOLE = r"[0-9]{1,7}|[1-9][0-9]{0,2},[0-9]{3}|[1-9],[0-9]{3},[0-9]{3}"
_AMOUNT = re.compile(
    rf"((?:{_WHOLE})(?:\.[0-9]{{1,6}})?|\.[0-9]{{1,6}})\s*([a-zµμ]*|international units?)\.?"
)
_PER_KG = re.compile(r"\s*(/|\bper\b)\s*kg\s*$", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Amount:
    number: Decimal
    unit: str
    per_kg: bool = False

    @classmethod
    def parse(cls, typed: object) -> "Amount":
        match = _AMOUNT.fullmatch(str(typed).strip().lower())
        if not match or not (number := Decimal(match[1].replace(",", ""))):
            raise ValueError(
                f"{str(typed)!r} is not an amount; write a number above zero, with a point "
                "for decimals and a comma only for thousands, like 2.5, 5 mg or 1,000 mg"
            )
        return cls(number, _SPELLINGS.get(match[2], match[2]))

    @classmethod
    def parse_with_per_kg(cls, typed: object) -> "Amount":
        """As `parse`, but `1 mg/kg` is allowed too."""
        amount, found = _PER_KG.subn("", str(typed))
        return replace(cls.parse(amount), per_kg=bool(found))

    def to(self, unit: str) -> float:
        """The number in a drug's own unit, which is meant when none was written."""
        if self.unit in ("", unit):
            return float(self.number)
        if size := size_in(self.unit, unit):
            return float(Fraction(self.number) * size)
        raise ValueError(f"this drug is measured in {unit}, not {self.unit}")

    def __str__(self) -> str:
        return f"{self.number.normalize():f} {self.unit}".strip() + "/kg" * self.per_kg


_COMPARE: dict[str, Callable[[float, float], bool]] = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
}
_THRESHOLD = re.compile(r"([a-z][a-z0-9_]*)\s*(<=|>=|<|>)\s*([0-9]{1,7}(?:\.[0-9]{1,6})?)")


@dataclass(frozen=True, slots=True)
class Threshold:
    measure: str
    sign: str
    limit: float
    also: tuple["Threshold", ...] = ()
    """Those joined to it by "and". The same reading or result must meet them all."""

    @classmethod
    def parse(cls, typed: object) -> "Threshold":
        text = str(typed).strip().lower().replace("≤", "<=").replace("≥", ">=")
        parts = []
        for part in " ".join(text.split()).split(" and "):
            if not (match := _THRESHOLD.fullmatch(part)):
                advice = "write it like pulse < 60"
                if " and " in text or " or " in text:
                    advice += ", pulse > 110 and spo2 < 92, or as a list if any one is enough"
                raise ValueError(f"{str(typed)!r} is not a threshold; {advice}")
            parts.append(cls(match[1], match[2], float(match[3])))
        return replace(parts[0], also=tuple(parts[1:]))

    @property
    def parts(self) -> tuple["Threshold", ...]:
        """Each comparison on its own."""
        return (replace(self, also=()), *self.also) if self.also else (self,)

    @property
    def measures(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(part.measure for part in self.parts))

    def met_by(self, values: Mapping[str, float]) -> bool:
        if self.measure not in values or not _COMPARE[self.sign](values[self.measure], self.limit):
            return False
        return all(part.met_by(values) for part in self.also)

    def __str__(self) -> str:
        return " and ".join(f"{p.measure} {p.sign} {plain(p.limit)}" for p in self.parts)


def _fixed_amount(typed: object) -> Amount:
    if _PER_KG.search(str(typed)):
        raise ValueError("only the dose of a `scheduled` or `once` order can be per kg")
    return Amount.parse(typed)


_MOMENT = re.compile(r"day\s*(-?[0-9]{1,2}),?\s+(\S+)")


def _scenario_time(typed: object) -> int:
    match = _MOMENT.fullmatch(str(typed).strip().lower())
    if not match:
        raise ValueError(f"{str(typed)!r} is not a moment; write it like day 2 03:10")
    return (int(match[1]) - 1) * clock.DAY + clock.parse_time_of_day(match[2])


def _duration(typed: object) -> int:
    if isinstance(typed, int | float):
        raise ValueError(f"{typed} could be minutes or hours; write {typed}m or {typed}h")
    return clock.parse_duration(str(typed))


def _lower(typed: object) -> object:
    return " ".join(typed.split()).lower() if isinstance(typed, str) else typed


def _number(typed: object) -> object:
    digit = re.fullmatch(r"0*([0-9])(\.0*)?", typed) if isinstance(typed, str) else None
    return int(digit[1]) if digit else typed


def _listed(typed: object) -> object:
    return typed if isinstance(typed, list | tuple) else [typed]


def _text_schema(example: str) -> WithJsonSchema:
    return WithJsonSchema({"type": "string", "examples": [example]})


class _LoneOrListed(BeforeValidator):
    def __get_pydantic_json_schema__(self, core: Any, handler: GetJsonSchemaHandler) -> Any:
        listed = handler(core)
        return {"anyOf": [listed, listed["items"]]}


AnyCase = BeforeValidator(_lower)
AsNumber = BeforeValidator(_number)
OneOrMore = _LoneOrListed(_listed)

Code = Annotated[str, StringConstraints(min_length=1, max_length=60), AnyCase]
Id = Annotated[str, StringConstraints(pattern=r"^[A-Za-z][A-Za-z0-9_-]{0,19}$", to_upper=True)]
Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=2000)]
Minutes = Annotated[int, Field(ge=1, le=7 * clock.DAY)]
Moment = Annotated[
    int,
    PlainValidator(_scenario_time),
    PlainSerializer(clock.scenario_time),
    _text_schema("day 2 03:10"),
]
TimeOfDay = Annotated[
    int,
    PlainValidator(lambda typed: clock.parse_time_of_day(str(typed))),
    PlainSerializer(clock.time_of_day),
    _text_schema("09:00"),
]
Duration = Annotated[
    int, PlainValidator(_duration), PlainSerializer(lambda n: f"{n}m"), _text_schema("4h")
]
Dose = Annotated[
    Amount,
    PlainValidator(_fixed_amount),
    PlainSerializer(lambda amount: str(amount)),
    WithJsonSchema({"type": ["string", "number"], "examples": ["5 mg"]}),
]
DoseOrPerKg = Annotated[
    Amount,
    PlainValidator(Amount.parse_with_per_kg),
    PlainSerializer(lambda amount: str(amount)),
    WithJsonSchema({"type": ["string", "number"], "examples": ["5 mg", "1 mg/kg"]}),
]
Limit = Annotated[
    Threshold,
    PlainValidator(Threshold.parse),
    PlainSerializer(lambda threshold: str(threshold)),
    _text_schema("pulse < 60"),
]
Limits = Annotated[tuple[Limit, ...], OneOrMore]
Codes = Annotated[tuple[Code, ...], OneOrMore]

Route = Literal["po", "iv", "sc", "im", "neb", "sl", "pr", "top"]
Action = Literal["give", "vitals", "glucose", "care", "fast", "screen"]
"""The tasks of every ward. One whose orders are about urine output also has `urine`."""
Priority = Literal["stat", "routine"]
PageReason = Literal[
    "news2",
    "critical_result",
    "call_parameter",
    "allergy",
    "staff_concern",
    "missed_dose",
    "late_dose",
    "wrong_dose",
]
ExpertReason = Literal["query", "requested"]
EXPERT_REASONS = get_args(ExpertReason)


def with_lower_kind(typed: Any) -> Any:
    """Lets the `kind` that picks a member of a union be written in any letter case."""
    if isinstance(typed, dict) and "kind" in typed:
        return {**typed, "kind": _lower(typed["kind"])}
    return typed
