"""One pupil's journal for one homework, as a JSON file. It holds no verdict."""

from __future__ import annotations

import json
import re
import unicodedata
from collections.abc import Iterator, Mapping
from itertools import islice
from typing import Any

from ghostwidgets.core import checks
from ghostwidgets.core.errors import BadValue
from ghostwidgets.core.storage import jsonfile
from ghostwidgets.core.storage.text import searchable
from ghostwidgets.core.version import VERSION
from ghostwidgets.core.wording.phrases import phrase
from ghostwidgets.teaching.homework import format_1, hand_in_text
from ghostwidgets.teaching.journal.journal import Fact, Journal
from ghostwidgets.teaching.journal.work import MAX_STEPS, MAX_TASKS, Work
from ghostwidgets.teaching.pupil.names import look_of, stored_name
from ghostwidgets.teaching.texts import LONGEST_LINE

FORMAT = "ghostwidgets-hand-in"
FORMAT_VERSION = 2
MAX_BYTES = 12 * 2**20

_MAX_FACTS = 3 * MAX_STEPS
_LONGEST_LABEL = 100
_LABELS = ("format", "format_version", "homework", "pupil", "release")
_JSON_START = re.compile(r'\s*\{\s*"')
_FACT = (str, int, str, dict)
_VALUES: dict[str, dict[str, type]] = {
    "tasks": {"ids": list},
    "step": {"task": str, "attempt": int, "after": str, "text": str},
    "undo": {"task": str, "step": str},
    "hint": {"task": str, "shown": int},
    "helped": {"task": str},
}


class HandIn:
    def __init__(self, homework: str, pupil: str, release: str = VERSION) -> None:
        self.homework, self.pupil = homework, pupil
        self.releases = {release}
        """Of the ghostwidgets that the work was done with."""
        self.journal = Journal()
        self.work = Work.in_journal(self.journal)
        self._lines: list[str] = []
        """Each fact as JSON, since the whole file is written again at every step."""

    @property
    def origins(self) -> set[str]:
        """Ids that only copies of this journal have. Work from format 1 has none."""
        return {fact.id for fact in self.work.facts if fact.kind == "tasks"}

    def is_for(self, homework: str) -> bool:
        return _composed(self.homework) == _composed(homework)

    def is_labelled_as(self, other: HandIn) -> bool:
        return self.is_for(other.homework) and look_of(self.pupil) == look_of(other.pupil)

    def merge(self, other: HandIn) -> None:
        self.releases |= other.releases
        self.journal.merge(other.journal.facts.values())

    def to_json(self) -> bytes:
        """With a line for each fact."""
        release = min(self.releases - {VERSION}, default=VERSION)
        values = (FORMAT, FORMAT_VERSION, self.homework, self.pupil, release)
        labels = "".join(
            f'"{key}": {_json(it)},\n' for key, it in zip(_LABELS, values, strict=True)
        )
        self._lines += map(_json, islice(self.journal.facts.values(), len(self._lines), None))
        facts = ",\n".join(self._lines)
        data = f'{{\n{labels}"facts": [\n{facts}\n]\n}}\n'.encode()
        _refuse_if_large(data)
        return data

    def to_text(self) -> str:
        """Returns the hand-in as text to copy, which `from_json` also reads."""
        return hand_in_text.to_text(f"{self.homework}, by {self.pupil}", self.to_json())

    @classmethod
    def from_json(cls, data: bytes) -> HandIn:
        """Reads the file, or any text with the pasted form of it inside."""
        _refuse_if_large(data)
        text = searchable(data)
        files = hand_in_text.files_in(text, MAX_BYTES) if _is_pasted(text) else [data]
        first, *others = (cls.from_dict(jsonfile.parsed(it)) for it in files)
        for other in others:  # An e-mail may quote an earlier one.
            if not other.is_labelled_as(first):
                raise BadValue(
                    phrase("It holds several different hand-ins. Save each in its own file.")
                )
            first.merge(other)
        if others:
            _refuse_if_long(first)
        return first

    @classmethod
    def from_dict(cls, data: object) -> HandIn:
        if not isinstance(data, dict) or data.get("format") != FORMAT:
            raise BadValue("It is not a hand-in.")
        jsonfile.check_version(data, "format_version", FORMAT_VERSION)
        is_old = data["format_version"] == 1
        jsonfile.check_keys(data, "the hand-in", (*_LABELS, "tasks" if is_old else "facts"))
        hand_in = cls(
            " ".join(checks.plain_text(data["homework"], '"homework"', LONGEST_LINE).split()),
            stored_name(data["pupil"]),
            checks.plain_text(data["release"], '"release"', _LONGEST_LABEL),
        )
        if is_old:
            hand_in.journal.merge(format_1.facts_in(data["tasks"], look_of(hand_in.pupil)))
        else:
            hand_in.journal.merge(_facts_in(data["facts"]))
            checks.plain_text(_json(data["facts"]), "Its list of facts", 2 * MAX_BYTES)
        _refuse_if_long(hand_in)
        return hand_in


def looks_like_a_hand_in(data: bytes) -> bool:
    """By its contents, since pupils and platforms rename files."""
    text = searchable(data)
    return f'"{FORMAT}"' in text or _is_pasted(text)


def _is_pasted(text: str) -> bool:
    return not _JSON_START.match(text) and hand_in_text.has_text(text)


def _facts_in(rows: object) -> Iterator[Fact]:
    for number, row in enumerate(checks.sequence(rows, '"facts"', _MAX_FACTS), 1):
        if type(row) is not list or tuple(map(type, row)) != _FACT or not _fit(row[2], row[3]):
            raise BadValue(f"Fact {number} is damaged.")
        yield Fact(*row)


def _fit(kind: str, values: Mapping[str, Any]) -> bool:
    if dict(zip(values, map(type, values.values()), strict=True)) != _VALUES.get(kind):
        return False
    if kind == "tasks":
        return len(values["ids"]) <= MAX_TASKS and all(type(it) is str for it in values["ids"])
    return bool(0 <= values.get("attempt", values.get("shown", 0)) <= MAX_STEPS)


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


def _composed(text: str) -> str:
    return unicodedata.normalize("NFC", text)


def _refuse_if_long(hand_in: HandIn) -> None:
    # Merged copies may each have been near the limit.
    if (size := hand_in.work.size()) > 2 * MAX_STEPS:
        raise BadValue(f"It has {size:,} steps, and the limit is {MAX_STEPS:,}.")


def _refuse_if_large(data: bytes) -> None:
    if len(data) > MAX_BYTES:
        raise BadValue(f"It is larger than the limit of {MAX_BYTES // 2**20} MB for a hand-in.")
