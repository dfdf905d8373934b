"""Numbers as pupils type them: 5/9, 1 4/5, 0.56, 0,56 or 56%."""

from __future__ import annotations

import re
import unicodedata
from contextlib import suppress
from decimal import Decimal
from fractions import Fraction
from numbers import Rational, Real
from typing import NamedTuple

from ghostwidgets.core.errors import BadValue, shown

LONGEST_NUMBER = 100

# A float such as 1 - (4 / 6) ** 2 is off in its last digits.
_FLOAT_ERROR = Fraction(1, 10**12)
_LONGEST_WRITTEN = 12
_LARGEST_DENOMINATOR = 10_000
_FRACTION = re.compile(r"(?:(\d+) )?(\d+) ?/ ?(\d+)")
_DECIMAL = re.compile(r"(?:\d+[.,]?\d*|[.,]\d+)(?:e[+-]?\d{1,3})?")
_THOUSANDS_OR_DECIMAL = re.compile(r"[1-9]\d{0,2},\d{3}")
_SIGNS = str.maketrans("−–⁄÷／％٪．٫，", "--///%%..,")


class Number(NamedTuple):
    value: Fraction
    margin: Fraction
    """Half a unit of a decimal's last place. It is 0 for a fraction and for a whole number."""

    def stands_for(self, true: Fraction) -> bool:
        """Whether `true` is this number, or rounds to it. A half may be rounded either way."""
        return abs(true - self.value) <= self.margin + abs(true) * _FLOAT_ERROR


def read_number(given: object) -> Number:
    """Raises BadValue for anything but one number, as text or as any of Python's types."""
    text = _tidied(given).lstrip("=≈ ")
    digits = re.sub("^[+-]|%$", "", text).strip()
    scale = Fraction(1, 100) if text.endswith("%") else Fraction(1)
    signed_scale = -scale if text.startswith("-") else scale
    if _THOUSANDS_OR_DECIMAL.fullmatch(digits) and scale == 1:
        whole, decimal = digits.replace(",", ""), digits.replace(",", ".")
        raise BadValue(f"{shown(given)} could mean {whole} or {decimal}. Write one of those.")
    if (parts := _FRACTION.fullmatch(digits)) and int(parts[3]):
        value = int(parts[1] or 0) + Fraction(int(parts[2]), int(parts[3]))
        return Number(value * signed_scale, Fraction(0))
    if _DECIMAL.fullmatch(digits):
        number = Decimal(digits.replace(",", "."))
        last_place = Fraction(10) ** int(number.as_tuple().exponent) * scale
        return Number(
            Fraction(number) * signed_scale, last_place / 2 if last_place < 1 else Fraction(0)
        )
    raise BadValue(f"{shown(given)} is not a number. Write one such as 3, 1/8, 0.125 or 12.5%.")


def written(given: object) -> str:
    """A number as it was given, but a long float as a fraction such as 5/9, or to six digits."""
    text, number = _tidied(given), read_number(given)
    if isinstance(given, str) or len(text) <= _LONGEST_WRITTEN or not number.margin:
        return text
    simple = number.value.limit_denominator(_LARGEST_DENOMINATOR)
    return str(simple) if number.stands_for(simple) else f"{float(number.value):.6g}"


def _tidied(given: object) -> str:
    text = ""
    if isinstance(given, str | Rational | Decimal):
        with suppress(ValueError):  # Python refuses to print an integer of thousands of digits.
            text = str(given)
    elif isinstance(given, Real):
        # 2.0 was worked out, not rounded to one place.
        text = str(given).removesuffix(".0")
    if len(text) > LONGEST_NUMBER:
        return ""
    spelt_out = "".join(map(_spelt_out, text)).translate(_SIGNS)
    return " ".join(spelt_out.casefold().split())


def _spelt_out(character: str) -> str:
    """A phone's keyboard may turn 1/2 into ½."""
    if unicodedata.decomposition(character).startswith("<fraction>"):
        return " " + unicodedata.normalize("NFKC", character)
    return character
