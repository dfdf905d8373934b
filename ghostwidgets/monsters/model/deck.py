"""A deck: the cards that a game of Monsters is played with."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from functools import cache
from itertools import islice
from pathlib import Path
from typing import Any, Self

from ghostwidgets.core import checks
from ghostwidgets.core.errors import BadValue, shown, suggestion
from ghostwidgets.core.languages.choosing import LanguageName, language_named
from ghostwidgets.core.limits import MAX_CARDS
from ghostwidgets.core.storage.files import FilePath
from ghostwidgets.core.storage.pickles import PublicClass
from ghostwidgets.core.wording.words import counted
from ghostwidgets.monsters.model.cards import FIELDS, Card, as_row, checked_card, pool, title_key
from ghostwidgets.monsters.model.deckfiles.tables import read_cards, write_cards

_DATA = Path(__file__).parents[1] / "data"


class Deck(metaclass=PublicClass):
    """The cards of a game, title by title. A deck never changes, and `a + b` mixes two.

    Each entry is `(title, value, copies)`, with an effect and points after it if wanted, or a
    dict with those keys, or a card of another deck:

        Deck([("Imp", 1, 8), ("Ogre", 2, 8, "next draws 1; skip"), ("Titan", "inf", 2, None, 15)])

    An effect is a recipe of up to four steps, which docs/decks.md lists. An entry with 0 copies is
    left out. Raises GhostError for an entry that is not a valid card.
    """

    __slots__ = ("_by_key", "_cards", "_hash")

    def __init__(self, cards: Iterable[Card | Mapping[str, Any] | Iterable[Any]]) -> None:
        if not isinstance(cards, Iterable) or isinstance(cards, str | bytes | Mapping):
            raise BadValue(
                f"A deck is made from a list of cards, not {shown(cards)}. "
                "For a file, use Deck.read."
            )
        # Saved games and pickles come this way, so tidy titles where files are read, not here.
        self._by_key: dict[str, Card] = {}
        for entry in islice(cards, MAX_CARDS + 1):
            pool(self._by_key, _card_from(entry))
        if not self._by_key:
            raise BadValue("A deck needs at least one card.")
        self._cards = tuple(self._by_key.values())
        self._hash = hash(self._cards)

    @staticmethod
    def default() -> Deck:
        """Fifteen monsters of world folklore, in 54 cards of our own design."""
        return _shipped("monsters.csv")

    @staticmethod
    def example() -> Deck:
        """A second deck of our own: 54 cards from 0 to 12, some of which cost points."""
        return _shipped("spirits.csv")

    @classmethod
    def read(cls, path: FilePath, *, encoding: str | None = None) -> Self:
        """Reads a deck from a CSV, .xlsx or .ods file.

        The file has the columns title and value, and may have copies, effect and points.
        Without copies, each row is one card.
        `encoding` is for a CSV file that is neither UTF-8 nor UTF-16:

            Deck.read("spirits.csv", encoding="windows-1252")

        Raises GhostError, with the row and the cause, if the file is wrong or could be misread.
        """
        return cls(read_cards(path, encoding))

    def write(self, path: FilePath) -> None:
        """Writes the deck as a .csv or .xlsx file, which `Deck.read` gives back unchanged.

        Raises GhostError if the file is read-only or cannot be written. The old file stays whole.
        """
        write_cards(path, self._cards)

    def export(self, path: FilePath, *, language: LanguageName = None) -> None:
        """Writes each title as .png or .svg, or every copy, with backs, as .html to print.

            Deck.default().export("cards.html")

        `language` is that of the cards' rules: "en", "es", "de", "fr" or the path of a .po file.
        Raises GhostError for another language or file ending, or if the file cannot be written.
        """
        from ghostwidgets.monsters.ui.deck_sheet import export_deck

        export_deck(self, path, language_named(language))

    @classmethod
    def from_dict(cls, data: object) -> Self:
        """Makes a deck from the result of `deck.to_dict()`. Raises GhostError for anything else."""
        entries = checks.mapping(data, "a deck", ("cards",)).get("cards")
        return cls(checks.sequence(entries, "A deck's cards", MAX_CARDS))

    def to_dict(self) -> dict[str, Any]:
        """The deck as JSON values: `{"cards": [{"title": ..., ...}]}`. Infinity is "inf"."""
        return {"cards": [dict(zip(FIELDS, as_row(card), strict=True)) for card in self._cards]}

    @property
    def cards(self) -> tuple[Card, ...]:
        """A card for each title, with `title`, `value`, `copies`, `effect` and `points`."""
        return self._cards

    @property
    def titles(self) -> tuple[str, ...]:
        """The name of each different card, in the deck's order."""
        return tuple(card.title for card in self._cards)

    def card(self, title: str) -> Card:
        """The card with this title, in any letter case. Raises GhostError if there is none."""
        card = self._by_key.get(title_key(title)) if isinstance(title, str) else None
        if card is None:
            raise BadValue(f"The deck has no card {shown(title)}.{suggestion(title, self.titles)}")
        return card

    def only(self, *titles: str | Iterable[str]) -> Self:
        """The deck cut down to these titles, given one by one or as a list.

            Deck.default().only("Selkie", "Yeti")

        Raises GhostError for a title that the deck does not have.
        """
        kept = set()
        for entry in titles:
            several = isinstance(entry, Iterable) and not isinstance(entry, str)
            kept |= {self.card(title) for title in (entry if several else [entry])}  # type: ignore[arg-type]
        return type(self)(card for card in self._cards if card in kept)

    def __add__(self, other: Deck) -> Self:
        if not isinstance(other, Deck):
            raise BadValue(f"A deck mixes only with another deck, not with {shown(other)}.")
        return type(self)(self._cards + other._cards)

    def __len__(self) -> int:
        """The number of cards, copies included."""
        return sum(card.copies for card in self._cards)

    def __eq__(self, other: object) -> bool:
        return self._cards == other._cards if isinstance(other, Deck) else NotImplemented

    def __hash__(self) -> int:
        return self._hash

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), ([as_row(card) for card in self._cards],)

    def __repr__(self) -> str:
        return f"<Deck: {counted(len(self), 'card')}, {counted(len(self._cards), 'title')}>"

    def __str__(self) -> str:
        width = max(len(title) for title in ("title", *self.titles))
        effects = max(len(card.effect or "") for card in self._cards)
        rows = [FIELDS] + [
            (card.title, card.value_text, str(card.copies), card.effect or "", str(card.points))
            for card in self._cards
        ]
        return "\n".join(
            f"{title:<{width}}  {value:>5}  {copies:>6}  {effect:<{max(effects, 7)}}  {points:>6}"
            for title, value, copies, effect, points in rows
        )

    def _repr_png_(self) -> bytes:
        from ghostwidgets.drawing.raster import to_png
        from ghostwidgets.monsters.ui.deck_sheet import deck_sheet

        return to_png(deck_sheet(self), width=800)


def _card_from(entry: object) -> Card:
    if isinstance(entry, Card):
        return checked_card(*(getattr(entry, field) for field in FIELDS))
    if isinstance(entry, Mapping):
        checks.mapping(entry, "a card", FIELDS)
        return checked_card(*(entry.get(field) for field in FIELDS))
    if isinstance(entry, list | tuple) and 3 <= len(entry) <= len(FIELDS):
        return checked_card(*entry)
    raise BadValue(
        "A card is (title, value, copies), with an effect and points after it if wanted, "
        f"not {shown(entry)}."
    )


@cache
def _shipped(name: str) -> Deck:
    return Deck.read(_DATA / name)
