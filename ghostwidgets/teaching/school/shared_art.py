"""Keeps a page small that has the same pictures in several languages.

They differ only in their words, so each run of shapes that they all have is defined once.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

# Text in the markup is escaped, so every angle bracket belongs to a tag.
_PICTURE = re.compile(r"(<svg [^>]*>)(.*?)(?=</svg>)", re.DOTALL)
_TOKEN = re.compile(r"<text [^>]*>[^<]*</text>|<[^>]*>")
_WORTH_SHARING = 60


class _Element(NamedTuple):
    markup: str
    is_in_all: bool


class SharedArt:
    """`copies` are the markup in each language, with pictures as `drawing/svg.py` writes them."""

    def __init__(self, copies: Sequence[str]) -> None:
        self._in_all = set.intersection(*(set(_TOKEN.findall(copy)) for copy in copies))
        self._runs: dict[str, str] = {}
        self._sprites: dict[str, None] = {}

    def shortened(self, markup: str) -> str:
        """The markup, with references in its pictures in place of what is shared."""
        return _PICTURE.sub(lambda it: it[1] + self._short(it[2]), markup)

    def define(self, sprites: str) -> None:
        """Takes a sprite sheet's definitions. One that it has already is left out."""
        for opening, shapes in _PICTURE.findall(sprites):
            self._sprites[f"{opening}{self._short(shapes)}</svg>"] = None

    def definitions(self) -> str:
        runs = (f'<g id="{name}">{run}</g>' for run, name in self._runs.items())
        return "".join([*self._sprites, *runs])

    def _short(self, shapes: str) -> str:
        return self._joined(list(self._elements(iter(_TOKEN.findall(shapes)))))

    def _elements(self, tokens: Iterator[str]) -> Iterator[_Element]:
        """Up to the end of the group that they are in."""
        for token in tokens:
            if token == "</g>":
                return
            if not token.startswith("<g"):
                yield _Element(token, token in self._in_all)
                continue
            inner = list(self._elements(tokens))
            if token in self._in_all and all(each.is_in_all for each in inner):
                yield _Element(f"{token}{''.join(each.markup for each in inner)}</g>", True)
            else:
                yield _Element(f"{token}{self._joined(inner)}</g>", False)

    def _joined(self, elements: Sequence[_Element]) -> str:
        parts = []
        for is_in_all, group in groupby(elements, lambda each: each.is_in_all):
            run = "".join(each.markup for each in group)
            if is_in_all and len(run) > _WORTH_SHARING:
                name = self._runs.setdefault(run, f"r{len(self._runs)}")
                run = f'<use href="#{name}"/>'
            parts.append(run)
        return "".join(parts)
