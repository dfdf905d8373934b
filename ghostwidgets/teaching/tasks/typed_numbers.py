"""Numbers as pupils type them: 5/9, 1 4/5, 0.56, 0,56, 56% or 1 296."""

from __future__ import annotations

import re
import unicodedata
from contextlib import suppress
from decimal import Decimal
from fractions import Fraction
from numbers import Rational, Real
from typing import NamedTuple

from ghostwidgets.core.errors import BadValue, shown
from ghostwidgets.core.languages.language import Language
from ghostwidgets.core.wording.phrases import Number as Digits
from ghostwidgets.core.wording.phrases import decimal, percent, phrase

LONGEST_NUMBER = 100
HOW_TO_ROUND = phrase(
    "Give a fraction, or round to at least two digits, as in {decimal} or {percentage}.",
    decimal=decimal(0.38, 2),
    percentage=percent(0.38),
)

# A float such as 1 - (4 / 6) ** 2 is off in its last digits.
_FLOAT_ERROR = Fraction(1, 10**12)
# What is left of 1 - 1/3 - 2/3 is this small, and has only a few bits, unlike (1 / 6) ** 20.
_LARGEST_RESIDUE, _FINEST_RESIDUE = 1e-13, 2.0**-60
_LONGEST_WRITTEN = 12
_LARGEST_DENOMINATOR = 10_000
_FRACTION = re.compile(r"(?:(\d+) )?(\d+) ?/ ?(\d+)")
_DECIMAL = re.compile(r"(?:\d+[.,]?\d*|[.,]\d+)(?:e[+-]?\d{1,3})?")
_THOUSANDS_OR_DECIMAL = re.compile(r"[1-9]\d{0,2},\d{3}")
_POINT_AND_THREE_DIGITS = re.compile(r"[1-9]\d{0,2}\.\d{3}")
_POINTS_FOR_THOUSANDS = re.compile(r"(?<![\d.,])[1-9]\d{0,2}(?:\.\d{3})+(?![\d.e])")
_THOUSANDS_OR_MIXED = re.compile(r"([1-9]\d{0,2}) ([1-9]\d\d) ?/ ?(\d+)")
_IN_THOUSANDS = re.compile(r"(?<![\d.,])(?!0)\d{1,3}(?: \d{3})+(?!\d)")
_SIGNS = str.maketrans("−–—‐‑－﹣＋⁄÷／％٪．٫，＝", "-------+///%%..,=")


class Number(NamedTuple):
    value: Fraction
    half_unit: Fraction = Fraction(0)
    """Of a decimal's last place. It is 0 for a fraction and for a whole number."""
    has_digits_enough: bool = False
    """Two significant figures, or two decimal places."""

    @property
    def margin(self) -> Fraction:
        """How far off it may be. 0 and 1 say "never" and "always", so they are no roundings."""
        is_rounded = self.has_digits_enough and self.value not in (0, 1)
        return self.half_unit if is_rounded else Fraction(0)

    def stands_for(self, true: Fraction) -> bool:
        """Whether `true` is this number, or rounds to it. A half may be rounded either way."""
        return _is_within(self.value, self.margin, true)

    def advice(self, true: Fraction) -> str:
        """What to tell a pupil whose wrong number is nearly right, or nothing."""
        percent_margin = (self.half_unit or Fraction(1, 2)) / 100
        if self.value > 1 and _is_within(self.value / 100, percent_margin, true):
            # Translators: {sign} is the percent sign.
            return phrase("If that is a percentage, put {sign} after it.", sign="%")
        if _is_within(self.value, self.half_unit, true):
            return phrase("That is rounded too far. Give more digits, or a fraction.")
        if _is_within(self.value, 3 * self.margin, true):
            return phrase("Close. Check how you rounded, or give a fraction.")
        return ""


def _is_within(value: Fraction, margin: Fraction, true: Fraction) -> bool:
    return abs(true - value) <= margin + abs(true) * _FLOAT_ERROR


def read_number(given: object) -> Number:
    """Raises BadValue for anything but one number, as text or as any of Python's types."""
    text = _tidied(given).lstrip("=≈ ")
    digits = re.sub("^[+-]|%$", "", text).strip()
    scale = Fraction(1, 100) if text.endswith("%") else Fraction(1)
    signed_scale = -scale if text.startswith("-") else scale
    if _THOUSANDS_OR_DECIMAL.fullmatch(digits) and scale == 1:
        raise _two_meanings(given, digits.replace(",", ""), digits.replace(",", "."))
    if (parts := _THOUSANDS_OR_MIXED.fullmatch(digits)) and int(parts[2]) < int(parts[3]):
        mixed = int(parts[1]) + Fraction(int(parts[2]), int(parts[3]))
        raise _two_meanings(given, digits.replace(" ", ""), str(mixed))
    digits = _IN_THOUSANDS.sub(lambda found: found[0].replace(" ", ""), digits)
    if (parts := _FRACTION.fullmatch(digits)) and int(parts[3]):
        return Number((int(parts[1] or 0) + Fraction(int(parts[2]), int(parts[3]))) * signed_scale)
    if _DECIMAL.fullmatch(digits):
        number = Decimal(digits.replace(",", "."))
        _, figures, exponent = number.as_tuple()
        unit = Fraction(10) ** int(exponent) * scale
        return Number(
            Fraction(number) * signed_scale,
            unit / 2 if unit < 1 else Fraction(0),
            len(figures) >= 2 or unit <= Fraction(1, 100),
        )
    raise BadValue(
        phrase(
            "{answer} is not a number. Write one such as 3, 1/8, {decimal} or {percentage}.",
            answer=shown(given),
            decimal=decimal(0.125, 3),
            percentage=percent(0.125, 1),
        )
    )


def in_any_language(typed: str, language: Language) -> str:
    """Spells a number so that it means the same to whoever marks it. Raises BadValue if in doubt.

    With a decimal comma, 1,296 is plain, and 1.296 may be how the screen writes a thousand.
    """
    point, thousands = (language.say(Digits(mark)) for mark in ".,")
    text = _tidied(typed)
    digits = text.lstrip("=≈ +-")
    if point == "," and _THOUSANDS_OR_DECIMAL.fullmatch(digits):
        return text.replace(",", ".")
    if thousands != "." or text.endswith("%") or not _POINTS_FOR_THOUSANDS.search(text):
        return typed
    if _POINT_AND_THREE_DIGITS.fullmatch(digits):
        raise _two_meanings(typed, digits.replace(".", ""), digits.replace(".", ","))
    without = _POINTS_FOR_THOUSANDS.sub(lambda found: found[0].replace(".", ""), text)
    return in_any_language(without, language)


def for_any_reader(text: str) -> str:
    """A kept 1.296 must not look like a thousand, so it gets the reader's decimal mark."""
    return Digits(text) if _POINT_AND_THREE_DIGITS.fullmatch(text.lstrip("≈ +-")) else text


def _two_meanings(given: object, first: str, second: str) -> BadValue:
    """Both are to be typed as they stand, so they do not follow the language."""
    words = phrase("{answer} could mean {first} or {second}. Write one of those.")
    return BadValue(words.filled(answer=shown(given), first=first, second=second))


def written(given: object) -> str:
    """A number as it was given, but a long float as a fraction such as 5/9, or to six digits.

    Its decimal mark follows the language, unless the teacher gave it as text.
    """
    text, number = _tidied(given), read_number(given)
    if isinstance(given, str):
        return for_any_reader(text)
    if len(text) <= _LONGEST_WRITTEN or not number.half_unit:
        return Digits(text) if "." in text else text
    simple = number.value.limit_denominator(_LARGEST_DENOMINATOR)
    return str(simple) if number.stands_for(simple) else Digits(f"{float(number.value):.6g}")


def _tidied(given: object) -> str:
    text = ""
    if isinstance(given, str | Rational | Decimal):
        with suppress(ValueError):  # Python refuses to print an integer of thousands of digits.
            text = str(given)
    elif isinstance(given, Real):
        value = float(given)
        is_residue = abs(value) < _LARGEST_RESIDUE and not value % _FINEST_RESIDUE
        # 2.0 was worked out, not rounded to one place.
        text = "0" if is_residue else str(given).removesuffix(".0")
    if len(text) > LONGEST_NUMBER:
        return ""
    spelt_out = "".join(map(_spelt_out, text)).translate(_SIGNS)
    return " ".join(spelt_out.casefold().split())


def _spelt_out(character: str) -> str:
    """A phone's keyboard may turn 1/2 into ½."""
    if unicodedata.decomposition(character).startswith("<fraction>"):
        return " " + unicodedata.normalize("NFKC", character)
    return character
