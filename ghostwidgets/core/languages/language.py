"""A language, which says phrases in its own words."""

from __future__ import annotations

import zlib
from functools import cache, cached_property, lru_cache
from importlib.resources import files
from typing import Any

from ghostwidgets.core.languages.catalogues import COUNTS, Catalogue, read_catalogue
from ghostwidgets.core.languages.po_files import entries_in
from ghostwidgets.core.wording.names import numbered_apart
from ghostwidgets.core.wording.phrases import (
    Joined,
    Number,
    Phrase,
    Place,
    StandIn,
    Translatable,
    english_form,
    phrase_for,
)

BUILT_IN = ("en", "es", "de", "fr")
_SCREEN_SCRIPTS = ("js/board/", "js/hosts/", "js/panels/", "js/screen/")


class Language:
    """Each is made once, so it can be part of a cache's key.

    `id` is a built-in language's code. A teacher's own has another, and keeps its file's `source`.
    """

    def __init__(self, id: str, catalogue: Catalogue, source: str = "") -> None:
        self.id, self.code, self.source = id, catalogue.code, source
        self._forms, self._form_for = catalogue.forms, catalogue.form_for
        name = phrase_for("the name of this language, in itself", "English")
        self.name = self.say(name) if name.key in self._forms or self.code == "en" else self.code
        point = self.say(phrase_for("the mark before decimals", "."))
        comma = self.say(phrase_for("the mark between thousands", ","))
        self._marks = str.maketrans({".": point, ",": comma})

    def say(self, text: str) -> str:
        """Translates a phrase, and whatever fills its places. Other text stays as it is."""
        if not (self._forms and isinstance(text, Translatable)):
            return str(text)
        if isinstance(text, StandIn):
            return numbered_apart(self._form(text), text.taken)
        if isinstance(text, Phrase):
            places = {name: self._place(it) for name, it in text.places.items()}
            return self._form(text).format_map(places) if places else self._form(text)
        if isinstance(text, Joined):
            return self.say(text.separator).join(map(self.say, text.parts))
        return text.translate(self._marks)

    def say_all(self, value: Any) -> Any:
        """JSON values, with every phrase among them translated. Keys stay as they are."""
        if not self._forms:
            return value
        if isinstance(value, dict):
            return {key: self.say_all(inner) for key, inner in value.items()}
        if isinstance(value, list | tuple):
            return [self.say_all(inner) for inner in value]
        return self.say(value) if isinstance(value, Translatable) else value

    def _form(self, text: Phrase) -> str:
        forms = self._forms.get(text.key)
        if forms is None:
            return english_form(text.key, text.places)
        if len(forms) == 1:
            return forms[0]
        count = abs(int(text.places["count"]))
        return forms[self._form_for[count if count < COUNTS else 100 + count % 100]]

    def _place(self, value: Place) -> str:
        return self.say(Number(f"{value:,}") if isinstance(value, int) else value)

    @cached_property
    def for_screens(self) -> dict[str, Any]:
        return self.for_scripts(*_SCREEN_SCRIPTS)

    def for_scripts(self, *folders: str) -> dict[str, Any]:
        """What js/screen/language.js needs, in order to say the phrases of these folders."""
        keys = _keys_in(folders) if self._forms else ()
        return {
            "id": self.id,
            "code": self.code,
            "words": {key: list(self._forms[key]) for key in keys if key in self._forms},
            "formFor": "".join(map(str, self._form_for)),
        }

    def __reduce__(self) -> tuple[Any, ...]:
        return (own_language, (self.source,)) if self.source else (built_in, (self.id,))

    def __repr__(self) -> str:
        return f"<Language {self.code}>"


ENGLISH = Language("en", Catalogue("en", {}, ()))


@cache
def built_in(code: str) -> Language:
    return ENGLISH if code == "en" else Language(code, read_catalogue(_shipped(f"{code}.po")))


@lru_cache(maxsize=8)
def own_language(source: str) -> Language:
    """From the text of a .po file. Raises BadValue with the line of a fault."""
    return Language(f"own-{zlib.crc32(source.encode()):08x}", read_catalogue(source), source)


@cache
def _keys_in(folders: tuple[str, ...]) -> tuple[str, ...]:
    entries = entries_in(_shipped("messages.pot"))
    return tuple(it.key for it in entries if any(file.startswith(folders) for file in it.files))


def _shipped(name: str) -> str:
    return (files("ghostwidgets.core.languages") / "data" / name).read_text(encoding="utf-8")
