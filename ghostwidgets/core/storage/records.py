"""A game as JSON, and back. Reading runs no code, and replays every move through the rules."""

from __future__ import annotations

import json
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any, NamedTuple

from ghostwidgets.core import checks
from ghostwidgets.core.errors import BadValue, shown
from ghostwidgets.core.limits import MAX_COMMENT_LENGTH, MAX_STEPS
from ghostwidgets.core.rules import AnyRules, Component
from ghostwidgets.core.script import Script
from ghostwidgets.core.storage.files import refuse_if_large
from ghostwidgets.core.timeline import Step, Timeline

FORMAT = "ghostwidgets-game"
FORMAT_VERSION = 1

_KEYS = (
    "format",
    "format_version",
    "game",
    "rules_version",
    "seed",
    "options",
    "start",
    "dealt",
    "lines",
    "current",
    "script",
)
_LINE_WIDTH = 100


class Contents(NamedTuple):
    """All that a record holds. `dealt` says that the start is an ordinary set-up."""

    timeline: Timeline
    seed: int
    dealt: bool
    script: Script


def to_record(contents: Contents) -> dict[str, Any]:
    timeline, rules = contents.timeline, contents.timeline.rules
    with timeline.lock:
        lines: list[dict[str, Any]] = []
        current = 0
        for start, steps in timeline.branches():
            line: dict[str, Any] = {"from": start, "moves": [str(step.move) for step in steps]}
            numbered = list(enumerate(steps, start + 1))
            if not lines:
                numbered.insert(0, (0, timeline.line[0]))
            if comments := {str(index): step.comment for index, step in numbered if step.comment}:
                line["comments"] = comments
            if timeline.line[-1] in steps[-1:]:
                current = len(lines)
            lines.append(line)
        return {
            "format": FORMAT,
            "format_version": FORMAT_VERSION,
            "game": rules.name,
            "rules_version": rules.version,
            "seed": contents.seed,
            "options": {
                name: value.to_dict() if isinstance(value, Component) else value
                for name, value in rules.options.items()
            },
            "start": rules.view(timeline.state_at(0), "all").to_dict(),
            "dealt": contents.dealt,
            "lines": lines,
            "current": {"line": current, "step": timeline.index},
            "script": [str(result) for result in contents.script.results],
        }


def to_json(contents: Contents) -> bytes:
    data = (_laid_out(to_record(contents), "") + "\n").encode()
    refuse_if_large(len(data), "The record of this game")
    return data


def _laid_out(value: object, indent: str) -> str:
    """JSON with short values on one line, and a line for each entry of a long one."""
    flat = json.dumps(value, ensure_ascii=False, allow_nan=False)
    inner = indent + "  "
    if len(indent) + len(flat) <= _LINE_WIDTH:
        return flat
    if isinstance(value, dict):
        rows = [f"{_laid_out(key, '')}: {_laid_out(item, inner)}" for key, item in value.items()]
        return f"{{\n{inner}" + f",\n{inner}".join(rows) + f"\n{indent}}}"
    if isinstance(value, list | tuple):
        rows = [_laid_out(item, inner) for item in value]
        return f"[\n{inner}" + f",\n{inner}".join(rows) + f"\n{indent}]"
    return flat


def from_json(data: bytes, source: object, games: Sequence[type[AnyRules]]) -> Contents:
    refuse_if_large(len(data), source)
    with _inside(f"Cannot load {source}"):
        return from_record(_parsed(data), games)


def _parsed(data: bytes) -> object:
    if not data.strip():
        raise BadValue("The file is empty.")
    try:
        return json.loads(data, object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno}"
        if _ends_early(error):
            raise BadValue(f"The file is cut off at {place}.") from None
        raise BadValue(f"The JSON is broken at {place}: {error.msg}.") from None
    except UnicodeDecodeError as error:
        if error.reason in ("unexpected end of data", "truncated data"):
            raise BadValue(f"The file is cut off at byte {len(data):,}.") from None
        raise BadValue(f"Byte {error.start:,} is not {error.encoding.upper()} text.") from None
    except RecursionError:
        raise BadValue("The JSON is nested too deeply to be a record.") from None
    except BadValue:
        raise
    except ValueError:
        raise BadValue("The JSON holds a number with thousands of digits.") from None


def _ends_early(error: json.JSONDecodeError) -> bool:
    rest = error.doc[error.pos :].strip()
    half_a_word = any(word.startswith(rest) for word in ("true", "false", "null", "-"))
    return error.msg.startswith("Unterminated") or (half_a_word and error.msg != "Extra data")


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    entries: dict[str, Any] = {}
    for key, value in pairs:
        if key in entries:
            raise BadValue(f"The key {shown(key)} appears twice in one object.")
        entries[key] = value
    return entries


def from_record(record: object, games: Sequence[type[AnyRules]]) -> Contents:
    if not isinstance(record, dict) or record.get("format") != FORMAT:
        raise BadValue(f'It is not a saved game, which would have "format": "{FORMAT}".')
    _check_version(record, "format_version", FORMAT_VERSION)
    _check_keys(record, "the record", _KEYS)
    by_name = {game.name: game for game in games}
    game = by_name[checks.one_of(record["game"], '"game"', by_name)]
    _check_version(record, "rules_version", game.version)
    seed = checks.seed_number(record["seed"])
    dealt = checks.switch(record["dealt"], '"dealt"')
    with _inside('In "options"'):
        rules = _read_options(game, record["options"])
    with _inside('In "start"'):
        timeline = Timeline(rules, rules.read_position(checks.mapping(record["start"], "It")))
    _replay(timeline, record["lines"], record["current"])
    script = Script()
    with _inside('In "script"'):
        script.extend(tuple(checks.sequence(record["script"], "It", MAX_STEPS)), timeline)
    return Contents(timeline, seed, dealt, script)


def _check_version(record: Mapping[str, Any], key: str, newest: int) -> None:
    version = checks.whole_number(record.get(key), f'"{key}"', 1)
    if version > newest:
        raise BadValue(
            f'It comes from a newer ghostwidgets: its "{key}" is {shown(version)}, and this one '
            f"reads up to {newest}. Upgrade to open it."
        )


def _check_keys(
    value: object, what: str, needed: Sequence[str], optional: Sequence[str] = ()
) -> Mapping[str, Any]:
    entries = checks.mapping(value, what, (*needed, *optional))
    for key in needed:
        if key not in entries:
            raise BadValue(f'"{key}" is missing from {what}.')
    return entries


def _read_options(game: type[AnyRules], stored: object) -> AnyRules:
    options = dict(checks.mapping(stored, "the options", game.option_names))
    for name, component in game.components.items():
        if name in options:
            options[name] = component.from_dict(options[name])
    return game.with_options(options)


def _replay(timeline: Timeline, stored_lines: object, stored_current: object) -> None:
    lines = checks.sequence(stored_lines, '"lines"', MAX_STEPS)
    if not lines:
        raise BadValue('"lines" is empty.')
    current = _check_keys(stored_current, '"current"', ("line", "step"))
    chosen = checks.whole_number(current["line"], '"current"."line"', 0, len(lines) - 1)
    # Counted first, so that a file that is too long is refused at once.
    total = 0
    for number, line in enumerate(lines):
        _check_keys(line, f"lines[{number}]", ("from", "moves"), ("comments",))
        total += len(checks.sequence(line["moves"], f"lines[{number}].moves", MAX_STEPS))
    if total > MAX_STEPS:
        raise BadValue(f"It has {total:,} steps, and the limit is {MAX_STEPS:,}.")
    path: list[Step] = []
    for number, line in enumerate(lines):
        with _inside(f"In lines[{number}]"):
            _replay_line(timeline, line)
        if number == chosen:
            path = list(timeline.line)
    timeline.enter(path, checks.whole_number(current["step"], '"current"."step"', 0, len(path) - 1))


def _replay_line(timeline: Timeline, line: Mapping[str, Any]) -> None:
    timeline.goto(checks.whole_number(line["from"], '"from"', 0, len(timeline.line) - 1))
    if timeline.size and not line["moves"]:
        raise BadValue("A variation needs at least one move.")
    for text in line["moves"]:
        try:
            move = timeline.checked(text)
            if any(step.move == move for step in timeline.here.children):
                raise BadValue("An earlier line already has this move.")
        except BadValue as error:
            raise BadValue(f"Step {timeline.index + 1} is {shown(text)}. {error}") from None
        timeline.advance(move)
    for key, text in checks.mapping(line.get("comments", {}), '"comments"').items():
        number = int(key) if key.isascii() and key.isdigit() and len(key) < 9 else key
        index = checks.whole_number(number, "The step of a comment", 0, timeline.index)
        what = f"The comment on step {index}"
        timeline.line[index].comment = checks.plain_text(text, what, MAX_COMMENT_LENGTH)


@contextmanager
def _inside(place: str) -> Iterator[None]:
    try:
        yield
    except BadValue as error:
        raise BadValue(f"{place}: {error}") from None
