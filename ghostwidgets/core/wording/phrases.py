"""Words for pupils. Each is English text that remembers how it was made, so it can be translated.

Code and files use it as the `str` that it is, and a screen has `Language.say` make it again. A
plain `str`, such as a teacher's, is shown as written. So is what `+`, an f-string or a method of
`str` makes of a phrase: combine phrases only through places, `joined` and `listed`.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Any, Self

Place = str | int
"""A whole number is written with the language's mark for thousands."""

CONTEXT_MARK, PLURAL_MARK = "\x04", "\x00"
"""As in gettext, a key is a context if there is one, the English text, and its plural if any."""

PLACE_NAME = re.compile(r"\{([a-z_]+)\}")

_SOUND_I = re.compile(r"h?[ií](?![aeoáéó])", re.IGNORECASE)
_SOUND_O = re.compile(r"h?[oó]|8|11(?!\d)", re.IGNORECASE)


class Translatable(str):
    __slots__ = ()

    def __reduce__(self) -> tuple[Any, ...]:
        """A pickle gets the English text, and so never depends on this module."""
        return str, (str(self),)

    def __copy__(self) -> Self:
        return self

    def __deepcopy__(self, memo: object) -> Self:
        return self


class Phrase(Translatable):
    """An entry of the catalogues, and what fills its places."""

    __slots__ = ("key", "places")
    key: str
    places: Mapping[str, Place]

    def __new__(cls, key: str, places: Mapping[str, Place]) -> Self:
        text = english_form(key, places)
        if places:
            figures = {name: f"{it:,}" if type(it) is int else it for name, it in places.items()}
            text = text.format_map(figures)
        made = super().__new__(cls, text)
        made.key, made.places = key, places
        return made

    def filled(self, /, **places: Place) -> Phrase:
        """Fills a phrase that was written with its places open. It need not use them all."""
        return Phrase(self.key, places)


class StandIn(Phrase):
    """A name for somebody who gave none. It gets a number if its translation is `taken`."""

    __slots__ = ("taken",)
    taken: tuple[str | None, ...]


class Joined(Translatable):
    __slots__ = ("parts", "separator")
    parts: tuple[str, ...]
    separator: str

    def __new__(cls, separator: str, parts: tuple[str, ...]) -> Self:
        made = super().__new__(cls, separator.join(parts))
        made.separator, made.parts = separator, parts
        return made


class Number(Translatable):
    """Digits with English marks, as in "1,234.5"."""

    __slots__ = ()


def english_form(key: str, places: Mapping[str, Place]) -> str:
    one, _, many = key.rpartition(CONTEXT_MARK)[2].partition(PLURAL_MARK)
    return many if many and places.get("count") not in (1, -1) else one


def phrase(text: str, /, **places: Place) -> Phrase:
    """A whole sentence or label, such as `phrase("{name} rolls {steps}.", name=…, steps=…)`."""
    return Phrase(text, places) if places else _unfilled(text)


@lru_cache(maxsize=1024)
def _unfilled(text: str) -> Phrase:
    """A scene has dozens, and a room makes hundreds of scenes a second."""
    return Phrase(text, {})


def phrase_for(context: str, text: str, /, **places: Place) -> Phrase:
    """For English words that could be translated in two ways. `context` says which is meant."""
    return Phrase(context + CONTEXT_MARK + text, places)


def plural(one: str, many: str, count: int | None = None, /, **places: Place) -> Phrase:
    """A phrase whose form depends on its place {count}. Without a count, its places stay open."""
    return Phrase(one + PLURAL_MARK + many, places if count is None else {"count": count, **places})


def joined(parts: Iterable[str], separator: str = " ") -> str:
    """Whole sentences or labels, one after another. Empty ones are left out."""
    kept = tuple(filter(None, parts))
    return kept[0] if len(kept) == 1 else Joined(separator, kept)


def listed(items: Iterable[object], conjunction: str = "and") -> str:
    """Such as "A, B and C". The other conjunction is "or"."""
    texts = [item if isinstance(item, str) else str(item) for item in items]
    *others, last = texts or [phrase_for("an empty list", "nothing")]
    if not others:
        return last
    return _last_link(conjunction, last).filled(others=with_commas(others), last=last)


def with_commas(parts: Iterable[str]) -> str:
    return joined(parts, phrase_for("between the items of a list", ", "))


def _last_link(conjunction: str, last: str) -> Phrase:
    """Spanish has "F e I" and "7 u 8"."""
    if conjunction == "or":
        if _SOUND_O.match(last) and not isinstance(last, Phrase):
            return phrase_for("before the sound o", "{others} or {last}")
        return phrase("{others} or {last}")
    if _SOUND_I.match(last) and not isinstance(last, Phrase):
        return phrase_for("before the sound i", "{others} and {last}")
    return phrase("{others} and {last}")


def decimal(value: float, digits: int = 1) -> str:
    return Number(f"{value:,.{digits}f}")


def percent(share: float, digits: int = 0) -> str:
    """Such as "56%" for 0.556."""
    return phrase("{number}%", number=decimal(100 * share, digits))
