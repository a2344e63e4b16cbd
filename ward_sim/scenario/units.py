"""Numbers with units as people write them, and conversion between the units."""

import re
from collections.abc import Mapping
from decimal import Decimal
from fractions import Fraction

_SIZES: dict[str, dict[str, str]] = {
    "mass": {
        "ng nanogram": "1e-9",
        "mcg ug microgram microgramme microg": "1e-6",
        "mg milligram milligramme": "1e-3",
        "g gm gram gramme": "1",
        "kg kilo kilogram": "1e3",
        "lb pound": "453.59237",
    },
    "volume": {"ml cc milliliter millilitre": "1", "dl": "100", "l liter litre": "1000"},
    "amount": {
        "pmol": "1e-9",
        "nmol": "1e-6",
        "umol mcmol micromol micromole": "1e-3",
        "mmol millimol millimole meq milliequivalent": "1",
    },
    "length": {"mm": "1", "cm": "10", "m meter metre": "1000", "in inch inches": "25.4"},
    "time": {
        "ms msec millisecond": "1",
        "s sec second": "1000",
        "min minute": "60000",
        "h hr hour": "3600000",
        "d day": "86400000",
    },
    "units": {"u iu unit internationalunit": "1"},
    "percent": {"% percent": "1"},
    "": {"point pt": "1"},
}
_UNITS = {
    name + plural: (dimension, Fraction(size))
    for plural in ("s", "")
    for dimension, sizes in _SIZES.items()
    for names, size in sizes.items()
    for name in names.split()
}
_SIGNS = str.maketrans("µμ²³⁹×\N{MINUS SIGN}", "uu239x-", "^")  # noqa: RUF001
_QUANTITY = re.compile(
    r"([+-]?(?:[1-9][0-9]{0,2}(?:,[0-9]{3}){1,3}|[0-9]{1,12}|(?=\.[0-9]))(?:\.[0-9]{1,30})?"
    r"(?:e-[0-9]{1,2}|e\+?0?[0-9])?)\s*((?:[a-z%°/].*)?)"
)


def read_quantity(typed: str, unit: str | None, others: Mapping[str, Decimal]) -> Fraction:
    """The number in `unit`, which is meant if none is written. `others` are units' sizes in it."""
    match = _QUANTITY.fullmatch(typed.strip().translate(_SIGNS).lower())
    if not match:
        raise ValueError(f'{typed[:60]!a} is not one number; write it like 2.5 or "2.5 mg"')
    number = Fraction(match[1].replace(",", ""))
    if not match[2]:
        return number
    for known, worth in (*others.items(), (unit or "", Decimal(1))):
        if size := size_in(match[2], known):
            return number * size * Fraction(worth)
    wanted = f"in {unit}" if unit else "with no unit"
    raise ValueError(f"{typed[:60]!a} cannot be converted; write one number {wanted}")


def size_in(unit: str, other: str) -> Fraction | None:
    """How many of `other` make one `unit`: 1000 for grams and mg. None for grams and ml."""
    (dimensions, size), (its_dimensions, its_size) = _parse(unit), _parse(other)
    return size / its_size if dimensions == its_dimensions else None


def _parse(unit: str) -> tuple[tuple[str, ...], Fraction]:
    """`mg/dL` is a mass over a volume. A part that is not in the table matches only itself."""
    plain = re.sub(r"\bper\b", "/", unit.translate(_SIGNS).lower())
    parts = "".join(plain.split()).removesuffix(".").split("/")
    found = [_UNITS.get(part, (part, Fraction(1))) for part in parts]
    size = found[0][1]
    for _, divisor in found[1:]:
        size /= divisor
    return tuple(dimension for dimension, _ in found), size
