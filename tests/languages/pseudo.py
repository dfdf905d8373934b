"""A made-up language with no plain letter and 40% more length, so that English stands out."""

import math
import re
from functools import cache

import ghostwidgets as gw
from ghostwidgets.core.languages.language import own_language
from scripts.translations import DATA, as_text, catalog_in

_ACCENTED = str.maketrans(
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ",
    "áßçďéƒğĥíĵķĺмñöþġŕšţüνŵχýžÁБÇĎÉГĞĤÍĴĶĹМÑÖÞΩŔŠŢÜѴŴΧÝŽ",
)
_PLAIN_WORD = re.compile(r"[A-Za-z]{2,}")
CARD_TITLES = (*gw.Deck.default().titles, *gw.Deck.example().titles)
"""They are names, which moves and files use too."""


def accented(text):
    """Word by word, so that a part of a text is still a part of its translation."""

    def word(found):
        if found[0].startswith("{"):
            return found[0]
        size = len(found[0])
        return (found[0] + found[0].lower())[: size + math.ceil(0.4 * size)].translate(_ACCENTED)

    return re.sub(r"\{\w+\}|[A-Za-z]+", word, text)


@cache
def pseudo_source():
    catalog = catalog_in(DATA / "messages.pot")
    catalog.locale = "en"
    for entry in catalog:
        if entry.id:
            entry.string = (
                tuple(map(accented, entry.id)) if entry.pluralizable else accented(entry.id)
            )
    return as_text(catalog)


def pseudo():
    """It goes wherever `language=` does. A kernel needs `pseudo_file`."""
    return own_language(pseudo_source())


def pseudo_file(folder):
    (path := folder / "pseudo.po").write_text(pseudo_source(), "utf-8")
    return path


def english_in(texts, *names):
    """The texts that hold a plain word, other than the cards' titles and these names."""
    allowed = sorted({*CARD_TITLES, *names}, key=len, reverse=True)
    known = re.compile("|".join(map(re.escape, allowed)))
    return sorted({text for text in texts if _PLAIN_WORD.search(known.sub(" ", text))})
