"""What `language=` means, and which languages a pupil's page offers."""

from __future__ import annotations

import html
import os
from typing import Any, NamedTuple

from ghostwidgets.core.errors import BadValue, shown
from ghostwidgets.core.languages.language import (
    BUILT_IN,
    ENGLISH,
    Language,
    built_in,
    own_language,
)
from ghostwidgets.core.storage.files import FilePath, read_bytes
from ghostwidgets.core.storage.text import as_text
from ghostwidgets.core.wording.phrases import listed

LanguageName = FilePath | None
"""A code such as "es", or the path of a .po file."""


def language_named(name: object) -> Language:
    """English, if it is None. Raises GhostError for an unknown code or a broken file."""
    if name is None or isinstance(name, Language):
        return name or ENGLISH
    if isinstance(name, str) and name.strip().lower() in BUILT_IN:
        return built_in(name.strip().lower())
    if not (isinstance(name, str | os.PathLike) and str(name).lower().endswith((".po", ".pot"))):
        codes = listed([*map(repr, BUILT_IN), "the path of a .po file"], "or")
        raise BadValue(f"language must be {codes}, not {shown(name)}.")
    data = read_bytes(name)
    try:
        return own_language(as_text(data))
    except BadValue as error:
        raise BadValue(f"Cannot read the language in {name}: {error}") from None


class Offer(NamedTuple):
    """The built-in languages and the teacher's. If none is `chosen`, a page follows its browser."""

    chosen: Language | None = None

    @classmethod
    def of(cls, name: object) -> Offer:
        return cls(None if name is None else language_named(name))

    @classmethod
    def from_json(cls, saved: str) -> Offer:
        if not saved:
            return cls()
        return cls(built_in(saved) if saved in BUILT_IN else own_language(saved))

    def to_json(self) -> str:
        """A code, or the whole of a teacher's file, since pupils do not have that."""
        return (self.chosen and self.chosen.source) or self.id

    @property
    def id(self) -> str:
        return self.chosen.id if self.chosen else ""

    @property
    def usual(self) -> Language:
        """For wherever no browser is asked, such as a notebook."""
        return self.chosen or ENGLISH

    @property
    def languages(self) -> list[Language]:
        """The chosen one first. A mended copy of a built-in language takes that one's place."""
        others = (built_in(code) for code in BUILT_IN)
        first = self.usual
        return [first, *(it for it in others if (it.code, it.name) != (first.code, first.name))]

    def find(self, id: object) -> Language:
        """The one that a page asks for."""
        return built_in(id) if isinstance(id, str) and id in BUILT_IN else self.usual

    def for_door(self, title: str, *scripts: str) -> dict[str, Any]:
        """What js/page/door.js needs, with the phrases of these scripts or folders."""
        languages = [
            it.for_scripts("js/page/door.js", *scripts) | {"name": it.name, "title": it.say(title)}
            for it in self.languages
        ]
        return {"languages": languages, "chosen": self.id}

    def without_scripts(self, words: str) -> str:
        """HTML for a page that cannot ask its browser: in the chosen language, or else in each."""
        return "<br><br>".join(
            f'<span lang="{it.code}">{html.escape(it.say(words))}</span>'
            for it in ([self.chosen] if self.chosen else self.languages)
        )
