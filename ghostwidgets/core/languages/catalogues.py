"""Checks a .po file, and keeps what translating needs of it."""

from __future__ import annotations

import gettext
import re
from collections.abc import Mapping
from typing import NamedTuple

from ghostwidgets.core.errors import BadValue, shown
from ghostwidgets.core.languages.po_files import Entry, entries_in
from ghostwidgets.core.wording.phrases import PLACE_NAME, listed

COUNTS = 200
"""No language tells a larger count from the one between 100 and 199 with its last two digits."""

_CODE = re.compile(r"[a-z]{2,3}(-[a-z]{4})?(-[a-z]{2}|-\d{3})?", re.IGNORECASE)
_PLURAL_FORMS = re.compile(r"nplurals\s*=\s*([1-9])\s*;\s*plural\s*=([^;]+);?")
_ENGLISH_FORMS = "nplurals=2; plural=(n != 1);"
_UNSEEN = re.compile(r"[\x00-\x08\x0b-\x1f\x7f]")


class Catalogue(NamedTuple):
    code: str
    """Such as "es" or "pt-BR"."""
    forms: Mapping[str, tuple[str, ...]]
    """By a phrase's key: its translation, or one for each plural form."""
    form_for: tuple[int, ...]
    """The plural form for each of the first `COUNTS` counts."""


def read_catalogue(text: str) -> Catalogue:
    """Leaves out what is empty or marked as fuzzy. Raises BadValue with the line of a fault."""
    entries: dict[str, Entry] = {}
    for entry in entries_in(text):
        if (first := entries.setdefault(entry.key, entry)) is not entry:
            raise BadValue(
                f"Line {entry.lines['msgid']:,} repeats the entry of line {first.lines['msgid']:,}."
            )
    if "" not in entries:
        raise BadValue('Line 1 should begin the header, with msgid "". Copy a whole .po file.')
    header = entries.pop("")
    form_count, form_for = _plural_rule(header)
    forms = {}
    for key, entry in entries.items():
        translations = tuple([entry.texts[keyword] for keyword in entry.forms])
        if all(translations) and not entry.is_fuzzy:
            _check(entry, form_count)
            forms[key] = translations
    return Catalogue(_code(header), forms, form_for)


def _field(header: Entry, name: str) -> str:
    found = re.search(rf"^{name}:(.*)", header.texts.get("msgstr", ""), re.MULTILINE)
    return found[1].strip() if found else ""


def _code(header: Entry) -> str:
    code = _field(header, "Language").partition("@")[0].replace("_", "-")
    if not _CODE.fullmatch(code):
        raise BadValue(
            f"Line {header.lines['msgid']:,} begins a header that must give the language's code, "
            f'as in "Language: it\\n". It gives {shown(code)}.'
        )
    return code


def _plural_rule(header: Entry) -> tuple[int, tuple[int, ...]]:
    rule = _field(header, "Plural-Forms") or _ENGLISH_FORMS
    try:
        if found := _PLURAL_FORMS.fullmatch(rule):
            form_for = tuple(map(gettext.c2py(found[2]), range(COUNTS)))
            if all(0 <= form < int(found[1]) for form in form_for):
                return int(found[1]), form_for
    except (ValueError, SyntaxError, ArithmeticError):
        pass
    raise BadValue(
        f"Line {header.lines['msgid']:,} begins a header whose Plural-Forms cannot be used: "
        f"{shown(rule)}. English has {_ENGLISH_FORMS!r}."
    )


def _check(entry: Entry, form_count: int) -> None:
    """A form other than the last may spell its count out, as in "one card"."""
    one = set(PLACE_NAME.findall(entry.texts["msgid"]))
    if "msgid_plural" not in entry.texts:
        _check_places(entry, "msgstr", one, one)
        return
    *others, last = entry.forms
    if len(entry.forms) != form_count:
        raise BadValue(
            f"Line {entry.lines[last]:,} ends an entry with {len(entry.forms)} of the "
            f"{form_count} plural forms that the header gives."
        )
    many = set(PLACE_NAME.findall(entry.texts["msgid_plural"]))
    for keyword in others:
        _check_places(entry, keyword, (one & many) - {"count"}, one | many | {"count"})
    _check_places(entry, last, many, one | many | {"count"})


def _check_places(entry: Entry, keyword: str, needed: set[str], allowed: set[str]) -> None:
    """What passes holds only plain places, so `str.format` can reach nothing else through it."""
    text, line = entry.texts[keyword], f"Line {entry.lines[keyword]:,}"
    places = set(PLACE_NAME.findall(text))
    rest = PLACE_NAME.sub(lambda place: "" if place[1] in allowed else place[0], text)
    if stray := re.search(r"\{[^{}]*\}|[{}]", rest):
        raise BadValue(
            f"{line} has {shown(stray[0])}, which is no place of this entry. Places are not "
            f"translated, and it has {_named(allowed) if allowed else 'none'}."
        )
    if missing := needed - places:
        raise BadValue(f"{line} lacks {_named(missing)}, which the English text has.")
    if unseen := _UNSEEN.search(text):
        raise BadValue(f"{line} has the control character {shown(unseen[0])}.")


def _named(places: set[str]) -> str:
    return listed(f"{{{place}}}" for place in sorted(places))
