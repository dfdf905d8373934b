"""One title of a deck, the checks on each of its parts, and how titles pool."""

from __future__ import annotations

import math
import numbers
import re
import unicodedata
from dataclasses import dataclass, replace

from ghostwidgets.core import checks
from ghostwidgets.core.errors import BadValue, shown
from ghostwidgets.core.limits import MAX_CARDS, MAX_TITLES
from ghostwidgets.monsters.model.recipes import Recipe, on_card, read_recipe, recipe_text
from ghostwidgets.monsters.rules.state import HIGHEST_NUMBER, MAX_POINTS

MAX_TITLE_LENGTH = 80
FIELDS = ("title", "value", "copies", "effect", "points")

_NO_EFFECT_WORDS = ("none", "-", "–", "—")
_DASHES = re.compile("[−–—]")
_INFINITY_WORDS = ("inf", "infinity", "∞", "+inf", "+infinity", "+∞")
_NUMBER = re.compile(r"[+-]?(\d+\.?\d*|\.\d+)")
# "4,000" is four in some countries and four thousand in others, so three zeros are not read.
_WHOLE_NUMBER = re.compile(r"([+-]?\d{1,9})(?:[.,](?!000$)0+)?")
# How a program writes a number: 3.0000000000000004, or 3.00E+00.
_COMPUTED_NUMBER = re.compile(r"[+-]?\d{1,9}([.,]\d{10,20}|([.,]\d{1,20})?[Ee][+-]\d\d)")
_ROUNDING_ERROR = 1e-9
_FROM_FULL_WIDTH = {code + 0xFEE0: code for code in range(ord("!"), ord("~") + 1)}
"""An East Asian keyboard types each ASCII character as a wide twin."""


@dataclass(frozen=True, slots=True)
class Card:
    """One title of a deck, with its number of copies, as `deck.card("Yeti")` gives it.

    `value` is 0 to 12 or `math.inf`. `effect` is its special rule as a recipe, such as
    "next draws 1; skip", or None. `points` is what each copy scores.
    """

    title: str
    value: float
    copies: int
    effect: str | None
    points: int

    @property
    def value_text(self) -> str:
        """The value as the card's corner shows it."""
        return "∞" if self.value == math.inf else str(self.value)

    @property
    def effect_text(self) -> str:
        """The special rule in a few words, or nothing."""
        return ". ".join(map(on_card, recipe_of(self)))


def recipe_of(card: Card) -> Recipe:
    return read_recipe(card.effect or "")


def checked_card(
    title: object, value: object, copies: object, effect: object = None, points: object = None
) -> Card:
    """A card from values as Python, JSON or a spreadsheet gives them."""
    name = _title(title)
    rank = _value(value, f"The value of {name}")
    return Card(
        name,
        rank,
        checks.whole_number(as_number(copies), f"The copies of {name}", 0, MAX_CARDS),
        _effect(effect, name),
        usual_points(rank)
        if is_blank(points)
        else checks.whole_number(
            as_number(points), f"The points of {name}", -MAX_POINTS, MAX_POINTS
        ),
    )


def as_row(card: Card) -> tuple[str, float | str, int, str | None, int]:
    value = "inf" if card.value == math.inf else card.value
    return card.title, value, card.copies, card.effect, card.points


def pool(cards: dict[str, Card], card: Card) -> None:
    """Rule `mixing`: equal titles pool their copies, and a title has one meaning.

    A card with no copies is left out.
    """
    if not card.copies:
        return
    key = title_key(card.title)
    if earlier := cards.get(key):
        for part in ("value", "effect", "points"):
            first, second = getattr(earlier, part), getattr(card, part)
            if first != second:
                raise BadValue(
                    f"{earlier.title} has two meanings: {part} {first} and {part} {second}. "
                    "Cards of one title must be identical, so rename one. (rule: mixing)"
                )
        card = replace(earlier, copies=earlier.copies + card.copies)
    cards[key] = card
    if len(cards) > MAX_TITLES:
        raise BadValue(f"{card.title} takes the deck past the limit of {MAX_TITLES} titles.")
    if sum(each.copies for each in cards.values()) > MAX_CARDS:
        raise BadValue(f"{card.title} takes the deck past the limit of {MAX_CARDS} cards.")


def usual_points(value: float) -> int:
    return 10 if value == math.inf else 1


def title_key(title: str) -> str:
    """The same for every way of typing a title. Going through capitals joins ı, i and I."""
    plain = unicodedata.normalize("NFD", " ".join(title.split()))
    return unicodedata.normalize("NFC", plain.upper().casefold())


def value_named(word: str) -> float | None:
    """The value that a typed word stands for, if it is one."""
    if title_key(word) in _INFINITY_WORDS:
        return math.inf
    return float(word) if _NUMBER.fullmatch(word) else None


def _title(title: object) -> str:
    if isinstance(title, str):
        title = unicodedata.normalize("NFC", " ".join(title.split()))
    name = checks.plain_text("" if is_blank(title) else title, "A title", MAX_TITLE_LENGTH)
    if all(unicodedata.category(letter) == "Cf" or letter == " " for letter in name):
        raise BadValue("A card needs a title.")
    for letter in name:
        if unicodedata.category(letter) == "Cc" or letter in "\ufffe\uffff":
            raise BadValue(f"The title {shown(name)} holds the control character {letter!r}.")
    if "," in name:
        raise BadValue(f"The title {shown(name)} has a comma, which separates the cards of a lay.")
    if all(value_named(word) is not None for word in name.split()):
        raise BadValue(f"The title {shown(name)} is a number, which a move would read as a value.")
    if title_key(name) == "down":
        raise BadValue(f"The title {shown(name)} is taken: “exit down” means a face-down card.")
    return name


def _value(value: object, what: str) -> float:
    number = as_number(value)
    if isinstance(number, float) and number == math.inf:
        return math.inf
    try:
        return checks.whole_number(number, what, 0, HIGHEST_NUMBER)
    except BadValue:
        raise BadValue(
            f"{what} must be a whole number from 0 to {HIGHEST_NUMBER} or inf, not {shown(value)}."
        ) from None


def _effect(effect: object, title: str) -> str | None:
    if has_no_effect(effect):
        return None
    try:
        return recipe_text(_typed_recipe(effect)) or None
    except BadValue as error:
        raise BadValue(f"{title} has the unknown effect {shown(effect)}. {error}") from None


def _typed_recipe(cell: object) -> Recipe:
    if not isinstance(cell, str):
        raise BadValue('An effect is text, such as "next draws 1; skip".')
    return read_recipe(_DASHES.sub("-", cell.translate(_FROM_FULL_WIDTH)).casefold())


def is_recipe(cell: object) -> bool:
    try:
        return bool(_typed_recipe(cell))
    except BadValue:
        return False


def has_no_effect(cell: object) -> bool:
    return is_blank(cell) or (isinstance(cell, str) and cell.strip().casefold() in _NO_EFFECT_WORDS)


def is_benched(copies: object) -> bool:
    """Whether a card has 0 copies, which is how a designer sets one aside."""
    return as_number(copies) == 0 and not isinstance(copies, bool)


def is_blank(value: object) -> bool:
    """A DataFrame marks an empty cell as NaN."""
    if isinstance(value, str):
        return not value.strip()
    return value is None or (isinstance(value, float) and math.isnan(value))


def as_number(value: object) -> object:
    """An int for 4.0, "4", "4.0" or "4,0", infinity for its names, and else the value itself."""
    if isinstance(value, str):
        text = value.strip().translate(_FROM_FULL_WIDTH).replace("−", "-")
        if text.casefold() in _INFINITY_WORDS:
            return math.inf
        if _COMPUTED_NUMBER.fullmatch(text):
            return as_number(float(text.replace(",", ".")))
        match = _WHOLE_NUMBER.fullmatch(text)
        return int(match[1]) if match else value
    if isinstance(value, numbers.Real) and not isinstance(value, numbers.Rational):
        number = float(value)
        is_whole = math.isfinite(number) and abs(number - round(number)) < _ROUNDING_ERROR
        return round(number) if is_whole else number
    return value
