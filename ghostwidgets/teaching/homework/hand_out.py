"""What pupils get in a notebook or a page: the tasks, without answers and goals.

The tasks are JSON, compressed and written in base64, which keeps the hints out of sight.
"""

from __future__ import annotations

import base64
import binascii
import json
import zlib
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from typing import Any

from ghostwidgets.core import checks
from ghostwidgets.core.errors import BadValue, shown
from ghostwidgets.core.languages.choosing import Offer
from ghostwidgets.core.languages.language import ENGLISH, Language
from ghostwidgets.core.storage import jsonfile
from ghostwidgets.core.wording.phrases import Translatable
from ghostwidgets.core.wording.saved_phrases import restored, saved
from ghostwidgets.teaching.homework.setting import built_in_task, game_task
from ghostwidgets.teaching.journal.work import MAX_TASKS
from ghostwidgets.teaching.lesson import Lesson
from ghostwidgets.teaching.pointing import Pointer
from ghostwidgets.teaching.question import question_task
from ghostwidgets.teaching.saved_games import game_in, record_of
from ghostwidgets.teaching.tasks.answering import Form
from ghostwidgets.teaching.tasks.task import Task, in_versions, task_of
from ghostwidgets.teaching.texts import LONGEST_LINE, MOST_ENTRIES, text_or_phrase

FORMAT = "ghostwidgets-hand-out"
FORMAT_VERSION = 2
"""It adds versions, phrases and a language. Without any it is written as 1, for older releases."""
MAX_BYTES = 5 * 2**20

_KEYS = {
    "built-in": ("name",),
    "question": ("text", "choices", "hints", "game"),
    "lesson": ("title", "text", "task", "hints", "pointers", "game", "script", "turns", "bot"),
    "game": ("game",),
    "versions": ("versions",),
}
_DAMAGED = "Its text has been changed or cut off. Get a fresh copy of the notebook."
_WORDS = ("title", "text", "task", "hints", "pointers")


def packed(title: str, tasks: Sequence[Task], language: Language | None = None) -> str:
    """A notebook speaks one `language`. A page has a switch, so it gives none."""
    entries, keeps_phrases = [], language is not ENGLISH
    for number, task in enumerate(tasks, 1):
        with jsonfile.inside(f"Task {number} cannot be handed out"):
            entries.append(_entry(task, keeps_phrases))
    whole = {"format": FORMAT, "format_version": 1, "title": title, "tasks": entries}
    if keeps_phrases:
        whole |= _phrases_of(whole)
        whole |= {"language": Offer(language).to_json()} if language else {}
    if any(part.keys() & {"versions", "phrases", "language"} for part in (whole, *entries)):
        whole["format_version"] = FORMAT_VERSION
    data = json.dumps(whole).encode()
    if len(data) > MAX_BYTES:
        raise BadValue(f"The hand-out would be larger than the limit of {MAX_BYTES // 2**20} MB.")
    return base64.b64encode(zlib.compress(data, 9)).decode()


def _entry(task: Task, keeps_phrases: bool) -> dict[str, Any]:
    has_bots = task.kind == "lesson" and task.play().bots
    if has_bots and not isinstance(task.bot, str):
        raise BadValue('Its bot is a function, and a hand-out holds no code. Use bot="greedy".')
    parts = {
        "name": task.id.removeprefix("lesson-").partition("#")[0],
        "title": task.title,
        "text": task.text,
        "task": task.aim,
        "hints": task.hints,
        "pointers": [[pointer.words, pointer.targets] for pointer in task.pointers],
        "choices": task.form and task.form.choices,
        "game": task.position and record_of(task.position),
        "script": task.script,
        "turns": task.turns,
        "bot": task.bot if has_bots else None,
        "versions": [_entry(version, keeps_phrases) for version in task.versions],
    }
    entry = {"key": task.id, "kind": task.kind} | {name: parts[name] for name in _KEYS[task.kind]}
    return entry | _phrases_of(entry) if keeps_phrases else entry


def _phrases_of(part: Mapping[str, Any]) -> dict[str, Any]:
    """They go beside the English, if any of the words are ours, as a puzzle's are."""
    found = {name: saved(part[name]) for name in _WORDS if _has_phrase(part.get(name))}
    return {"phrases": found} if found else {}


def _has_phrase(value: object) -> bool:
    return (
        any(map(_has_phrase, value))
        if isinstance(value, list | tuple)
        else isinstance(value, Translatable)
    )


def _with_phrases(part: Mapping[str, Any]) -> dict[str, Any]:
    phrases = checks.mapping(part.get("phrases", {}), '"phrases"', _WORDS)
    return {**part, **{name: restored(value) for name, value in phrases.items()}}


def unpacked(text: object) -> tuple[str, tuple[Task, ...]]:
    """The title, and the tasks as a pupil has them."""
    with jsonfile.inside("Cannot open this homework"):
        data, tasks = _contents(text), []
        for number, entry in enumerate(checks.sequence(data["tasks"], '"tasks"', MAX_TASKS), 1):
            with jsonfile.inside(f"Task {number}"):
                tasks.append(_task(checks.mapping(entry, "It")))
        if not tasks:
            raise BadValue("It has no tasks.")
        return text_or_phrase(data["title"], '"title"', LONGEST_LINE), tuple(tasks)


def language_in(text: object) -> Language:
    """The one that a notebook was handed out in."""
    with jsonfile.inside("Cannot open this homework"):
        source = checks.plain_text(_contents(text).get("language", ""), '"language"', MAX_BYTES)
        return Offer.from_json(source).usual


def _contents(text: object) -> dict[str, Any]:
    data = jsonfile.parsed(_inflated(checks.plain_text(text, "It", 2 * MAX_BYTES)))
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise BadValue("It is not a hand-out.")
    jsonfile.check_version(data, "format_version", FORMAT_VERSION)
    needed = ("format", "format_version", "title", "tasks")
    jsonfile.check_keys(data, "the hand-out", needed, ("phrases", "language"))
    return _with_phrases(data)


def _inflated(text: str) -> bytes:
    inflater = zlib.decompressobj()
    try:
        data = inflater.decompress(base64.b64decode(text.encode()), MAX_BYTES + 1)
    except (binascii.Error, zlib.error):
        raise BadValue(_DAMAGED) from None
    if len(data) > MAX_BYTES:
        raise BadValue(f"It is larger than the limit of {MAX_BYTES // 2**20} MB.")
    if not inflater.eof:
        raise BadValue(_DAMAGED)
    return data


def _task(entry: Mapping[str, Any], kinds: Collection[str] = tuple(_KEYS)) -> Task:
    kind = checks.one_of(entry.get("kind"), '"kind"', kinds)
    jsonfile.check_keys(entry, "it", ("key", "kind", *_KEYS[kind]), ("phrases",))
    entry = _with_phrases(entry)
    if kind == "built-in":
        task = built_in_task(checks.plain_text(entry["name"], '"name"', 100))
    elif kind == "versions":
        task = _versions(entry)
    elif kind == "game":
        task = game_task(game_in(entry["game"]))
    else:
        task = replace(_question(entry) if kind == "question" else _lesson(entry), counts="last")
    return replace(task, id=checks.plain_text(entry["key"], '"key"', LONGEST_LINE))


def _versions(entry: Mapping[str, Any]) -> Task:
    if not (stored := checks.sequence(entry["versions"], '"versions"', MAX_TASKS)):
        raise BadValue("It has no versions.")
    kinds = [kind for kind in _KEYS if kind != "versions"]
    return in_versions([_task(checks.mapping(each, "A version"), kinds) for each in stored])


def _question(entry: Mapping[str, Any]) -> Task:
    game = None if entry["game"] is None else game_in(entry["game"])
    return question_task(entry["text"], Form.with_choices(entry["choices"]), entry["hints"], game)


def _lesson(entry: Mapping[str, Any]) -> Task:
    same = {name: entry[name] for name in ("text", "task", "hints", "script", "turns", "bot")}
    task = task_of(Lesson(entry["title"], game=game_in(entry["game"]), goal=bool, **same))
    stored = checks.sequence(entry["pointers"], '"pointers"', MOST_ENTRIES)
    pointers = tuple(_pointer(each, task.text) for each in stored)
    return replace(task.without_answers(), pointers=pointers)


def _pointer(stored: object, text: str) -> Pointer:
    """Its targets are not looked up, so a hand-out still opens if a later release lacks one."""
    match stored:
        case [str(words), list(ids)] if words in text and all(type(id_) is str for id_ in ids):
            return Pointer(words, tuple(ids))
    raise BadValue(f"{shown(stored)} is not a pointer.")
