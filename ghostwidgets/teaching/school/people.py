"""Finds a pupil on a list, by the ids that a school gives and by name. It never guesses."""

from __future__ import annotations

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field

from ghostwidgets.core.limits import MAX_NAME_LENGTH
from ghostwidgets.teaching.pupil.names import look_of
from ghostwidgets.teaching.texts import name_words

# These stay with a person. Moodle numbers its participants anew for each assignment, and a
# column "ID" may hold anything, so those count only together with the name.
_SURE_IDS = ("canvas", "email")


@dataclass(frozen=True, eq=False)
class Person:
    name: str
    ids: Mapping[str, str] = field(default_factory=dict)
    """By kind: "canvas", "email", "moodle", or the heading of another column."""


class People:
    def __init__(self, people: Iterable[Person] = ()) -> None:
        self._by_id: defaultdict[str, list[Person]] = defaultdict(list)
        self._by_spelling: defaultdict[tuple[int, str], list[Person]] = defaultdict(list)
        for person in people:
            self.add(person)

    def add(self, person: Person) -> None:
        for value in set(person.ids.values()):
            self._by_id[value].append(person)
        for level, spellings in enumerate(_spellings(person.name)):
            for spelling in spellings:
                self._by_spelling[level, spelling].append(person)

    def with_ids_of(self, wanted: Person) -> list[Person]:
        for kind in _SURE_IDS:
            value = wanted.ids.get(kind, "")
            if found := [it for it in self._by_id.get(value, ()) if it.ids.get(kind) == value]:
                return found
        sharing = (it for value in wanted.ids.values() for it in self._by_id.get(value, ()))
        return [it for it in _possible(wanted, sharing) if _is_within(wanted.name, it.name)]

    def candidates(self, wanted: Person) -> list[Person]:
        """All who fit equally well. Only a list of one is a match."""
        if found := self.with_ids_of(wanted):
            return found
        for level, spellings in enumerate(_spellings(wanted.name)):
            alike = (it for each in spellings for it in self._by_spelling.get((level, each), ()))
            if found := _possible(wanted, alike):
                return found
        return []

    def matches(self, wanted: Iterable[Person]) -> dict[Person, Person]:
        """For each of `wanted` that can be only one of these, and has no rival as good, which."""
        claims: defaultdict[Person, list[Person]] = defaultdict(list)
        for each in wanted:
            if len(found := self.candidates(each)) == 1:
                claims[found[0]].append(each)
        pairs = {}
        for person, rivals in claims.items():
            by_id = [each for each in rivals if self.with_ids_of(each)]
            # A platform's word for a name counts before a name that was typed.
            best = by_id or [each for each in rivals if each.ids] or rivals
            if len(best) == 1:
                pairs[best[0]] = person
        return pairs


def alphabetical(name: str) -> tuple[str, str]:
    """É goes with E, and "Pupil 2" before "Pupil 10"."""
    letters = unicodedata.normalize("NFKD", name.casefold())
    plain = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return re.sub(r"\d+", lambda digits: digits[0].zfill(MAX_NAME_LENGTH), plain), name


def is_same_name(one: str, other: str) -> bool:
    return not _spellings(one)[-1].isdisjoint(_spellings(other)[-1])


def _possible(wanted: Person, people: Iterable[Person]) -> list[Person]:
    """Each once, but for those whom an id shows to be somebody else."""
    kinds = [kind for kind in _SURE_IDS if kind in wanted.ids]
    return [
        person
        for person in dict.fromkeys(people)
        if all(person.ids.get(kind, wanted.ids[kind]) == wanted.ids[kind] for kind in kinds)
    ]


def _is_within(one: str, other: str) -> bool:
    """A site may put a group or a login before the name."""
    ones, others = _spellings(one)[-1], _spellings(other)[-1]
    return any(mine in theirs or theirs in mine for mine in ones for theirs in others)


def _spellings(name: str) -> tuple[set[str], ...]:
    """Ever looser: as it looks, by its letters, with the surname at either end, without accents.

    Spaces are left out, since Canvas runs the words together.
    """
    words = name_words(name) or [name]
    plain = name_words(name, accents=False) or words
    return {look_of(name)}, {"".join(words)}, set(_rotations(words)), set(_rotations(plain))


def _rotations(words: list[str]) -> Iterator[str]:
    return ("".join(words[start:] + words[:start]) for start in range(len(words)))
