"""Which columns of a class list hold a pupil's name and ids."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import NamedTuple

from ghostwidgets.teaching.texts import name_words

# English, German, Spanish and French, as Moodle words them. The better of two comes first.
_WORDS = {
    "full": "full name, student name, pupil name, name of student, name of pupil, student, pupil, "
    "learner, sortable name, display name, vollständiger name, nombre completo, nom complet",
    "first": "first name, given name, forename, first, vorname, prénom",
    "last": "last name, surname, family name, last, nachname, apellido, apellidos, nom de famille",
    "either": "name, names, nom, nombre",
    "email": "email address, email, mail, e-mail-adresse, dirección de correo, adresse de courriel",
    "id": "identifier, id, id number, student id, pupil id, student number, sis user id, "
    "sis login id, username, user id, id-nummer, matrikelnummer, identificador, número de id, "
    "identifiant, numéro d'identification",
}
_PARTICIPANT = re.compile(r"[^\W\d][^\d_@]{6,}?([0-9]+)")
# As pandas saves a column of ids that has a gap.
_WITH_A_POINT = re.compile(r"^([0-9]+)[.,]0+$")
_MOODLES_IDS = ("identifier", "id", "identificador", "identifiant")


def _key(heading: str) -> str:
    return "".join(name_words(heading, accents=False))


_KEYS = {role: [_key(each) for each in words.split(", ")] for role, words in _WORDS.items()}


class Columns(NamedTuple):
    names: tuple[int, ...]
    """Those that make up the name, the first name first."""
    ids: dict[str, int]
    """By the kind of id."""

    @property
    def is_canvas(self) -> bool:
        return "canvas" in self.ids

    def ids_in(self, cells: Sequence[str]) -> dict[str, str]:
        found = {}
        for kind, at in self.ids.items():
            # Moodle's grading worksheet has "Participant 4712", in the site's language.
            if kind in _MOODLES_IDS and (number := _PARTICIPANT.fullmatch(cells[at].strip())):
                found["moodle"] = number[1]
            elif value := cells[at].strip().casefold():
                found[kind] = _WITH_A_POINT.sub(r"\1", value)
        return found


def columns_in(headings: Sequence[str]) -> Columns | None:
    """None if this is no header of a class list."""
    keys = list(map(_key, headings))
    found = {role: [keys.index(key) for key in _KEYS[role] if key in keys] for role in _KEYS}
    full, first, last, either, email = (found[role][:1] for role in list(_KEYS)[:-1])
    ids = {keys[at]: at for at in found["id"]}
    if email:
        ids["email"] = email[0]
    if {"id", "sisloginid"} <= set(keys):  # Canvas's export always has these.
        ids = {"canvas": ids.pop("id")} | ids
    # Beside a first name, "Name" is the surname, and beside a surname it is the first name.
    halves = first + (last or either) if first else either + last
    # When Moodle hides the names, its worksheet has only "Participant 4712".
    hidden = [at for at in found["id"] if keys[at] == "identifier"]
    names = (halves if first and last else full) or halves or hidden
    return Columns(tuple(names), ids) if names else None
