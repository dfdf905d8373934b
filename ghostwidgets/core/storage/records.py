"""A game as JSON, and back. Reading runs no code, and replays every move through the rules."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

from ghostwidgets.core import checks
from ghostwidgets.core.driver import Driver
from ghostwidgets.core.engine import CHANCE
from ghostwidgets.core.errors import BadValue, shown
from ghostwidgets.core.history.reports import Report, checked_note, checked_ratings, report_on
from ghostwidgets.core.history.script import Script
from ghostwidgets.core.history.steps import BY_CHANCE, BY_CHOICE, Step
from ghostwidgets.core.history.timeline import Timeline
from ghostwidgets.core.limits import (
    MAX_COMMENT_LENGTH,
    MAX_NAME_LENGTH,
    MAX_REPORT_BYTES,
    MAX_STEPS,
)
from ghostwidgets.core.rules import AnyRules
from ghostwidgets.core.storage.files import refuse_if_large
from ghostwidgets.core.storage.jsonfile import check_keys, check_version, inside, laid_out, parsed
from ghostwidgets.core.storage.migrations import FORMAT_VERSION, migrated
from ghostwidgets.core.wording.names import checked_names

FORMAT = "ghostwidgets-game"

_KEYS = (
    "format",
    "format_version",
    "game",
    "rules_version",
    "seed",
    "names",
    "options",
    "start",
    "dealt",
    "lines",
    "main_line",
    "current",
    "script",
)


BotNames = Sequence[str | None]
"""Who sat at a table: the name of each seat's bot, or None for a person."""


def to_record(driver: Driver, bots: BotNames | None = None) -> dict[str, Any]:
    timeline, rules = driver.timeline, driver.timeline.rules
    with timeline.lock:
        lines: list[dict[str, Any]] = []
        current, main, main_end = 0, 0, timeline.main_line()[-1]
        for start, steps in timeline.branches():
            line: dict[str, Any] = {"from": start, "moves": [str(step.move) for step in steps]}
            if any(authors := [step.by for step in steps]):
                line["by"] = authors
            numbered = list(enumerate(steps, start + 1))
            if not lines:
                numbered.insert(0, (0, timeline.line[0]))
            if comments := {str(index): step.comment for index, step in numbered if step.comment}:
                line["comments"] = comments
            decided = enumerate(steps, start)
            if reports := {str(at): step.report.to_dict() for at, step in decided if step.report}:
                line["reports"] = reports
            if timeline.line[-1] in steps[-1:]:
                current = len(lines)
            if main_end in steps[-1:]:
                main = len(lines)
            lines.append(line)
        return {
            "format": FORMAT,
            # The oldest that holds this game, since pupils may have an older release.
            "format_version": 3 if bots or timeline.report_bytes else rules.oldest_format,
            "game": rules.name,
            "rules_version": rules.version,
            "seed": driver.seed,
            "names": timeline.names and list(timeline.names),
            **({"bots": list(bots)} if bots else {}),
            "options": {
                name: value.to_dict() if name in rules.components else value
                for name, value in rules.saved_options().items()
            },
            "start": rules.view(timeline.state_at(0), "all").to_dict(),
            "dealt": driver.dealt,
            "lines": lines,
            "main_line": main,
            "current": {"line": current, "step": timeline.index},
            "script": [str(result) for result in driver.script.results],
        }


def to_json(driver: Driver, bots: BotNames | None = None) -> bytes:
    data = (laid_out(to_record(driver, bots)) + "\n").encode()
    refuse_if_large(len(data), "The record of this game")
    return data


@contextmanager
def reading(data: bytes, source: object) -> Iterator[Any]:
    """Gives the JSON in a file. An error within the block names the file, as `source`."""
    refuse_if_large(len(data), source)
    with inside(f"Cannot load {source}"):
        yield parsed(data)


def from_record(record: object, games: Sequence[type[AnyRules]]) -> Driver:
    if not isinstance(record, dict) or record.get("format") != FORMAT:
        raise BadValue(f'It is not a saved game, which would have "format": "{FORMAT}".')
    check_version(record, "format_version", FORMAT_VERSION)
    record = migrated(record)
    check_keys(record, "the record", _KEYS, ("bots",))
    by_name = {game.name: game for game in games}
    game = by_name[checks.one_of(record["game"], '"game"', by_name)]
    check_version(record, "rules_version", game.version)
    seed = checks.seed_number(record["seed"])
    dealt = checks.switch(record["dealt"], '"dealt"')
    with inside('In "options"'):
        rules = _read_options(game, record["options"])
    with inside('In "start"'):
        timeline = Timeline(rules, rules.read_position(checks.mapping(record["start"], "It")))
    with inside('In "names"'):
        timeline.rename(checked_names(record["names"], rules.players))
    bots_in(record, rules.players)
    _replay(timeline, record)
    script = Script()
    with inside('In "script"'):
        script.extend(tuple(checks.sequence(record["script"], "It", MAX_STEPS)), timeline)
    return Driver(timeline, seed, dealt=dealt, script=script)


def bots_in(record: Mapping[str, Any], players: int) -> BotNames | None:
    """Who sat at the table, if the record says."""
    if record.get("bots") is None:
        return None
    bots = checks.sequence(record["bots"], '"bots"', players)
    if len(bots) < players:
        raise BadValue(f'"bots" needs an entry for each of the {players} seats.')
    return [None if bot is None else _name(bot, 'An entry of "bots"') for bot in bots]


def _name(value: object, what: str) -> str:
    return checks.plain_text(value, what, MAX_NAME_LENGTH)


def _read_options(game: type[AnyRules], stored: object) -> AnyRules:
    options = dict(checks.mapping(stored, "the options", game.option_names))
    for name, component in game.components.items():
        if name in options:
            options[name] = component.from_dict(options[name])
    return game.with_options(options)


def _replay(timeline: Timeline, record: Mapping[str, Any]) -> None:
    lines = checks.sequence(record["lines"], '"lines"', MAX_STEPS)
    if not lines:
        raise BadValue('"lines" is empty.')
    current = check_keys(record["current"], '"current"', ("line", "step"))
    chosen = checks.whole_number(current["line"], '"current"."line"', 0, len(lines) - 1)
    main = checks.whole_number(record["main_line"], '"main_line"', 0, len(lines) - 1)
    # Counted first, so that a file that is too long is refused at once.
    total = 0
    for number, line in enumerate(lines):
        check_keys(line, f"lines[{number}]", ("from", "moves"), ("by", "comments", "reports"))
        total += len(checks.sequence(line["moves"], f"lines[{number}].moves", MAX_STEPS))
    if total > MAX_STEPS:
        raise BadValue(f"It has {total:,} steps, and the limit is {MAX_STEPS:,}.")
    paths: dict[int, list[Step]] = {}
    for number, line in enumerate(lines):
        with inside(f"In lines[{number}]"):
            _replay_line(timeline, line)
        if number in (chosen, main):
            paths[number] = list(timeline.line)
    timeline.make_main(paths[main])
    path = paths[chosen]
    timeline.enter(path, checks.whole_number(current["step"], '"current"."step"', 0, len(path) - 1))


def _replay_line(timeline: Timeline, line: Mapping[str, Any]) -> None:
    timeline.goto(checks.whole_number(line["from"], '"from"', 0, len(timeline.line) - 1))
    if timeline.size and not line["moves"]:
        raise BadValue("A variation needs at least one move.")
    authors = checks.sequence(line.get("by", [None] * len(line["moves"])), '"by"', MAX_STEPS)
    if len(authors) != len(line["moves"]):
        raise BadValue('"by" needs one entry for each move.')
    reports = dict(checks.mapping(line.get("reports", {}), '"reports"'))
    for text, by in zip(line["moves"], authors, strict=True):
        try:
            move = timeline.checked(text)
            if any(step.move == move for step in timeline.here.children):
                raise BadValue("An earlier line already has this move.")
            _check_author(by, timeline.to_play())
        except BadValue as error:
            raise BadValue(f"Step {timeline.index + 1} is {shown(text)}. {error}") from None
        report = None
        if timeline.to_play() != CHANCE and str(timeline.index) in reports:
            with inside(f"In the report of step {timeline.index}"):
                report = _read_report(reports.pop(str(timeline.index)), move, timeline)
        if timeline.advance(move, by, report).report is not report:
            raise BadValue(f"It has more than {MAX_REPORT_BYTES // 2**20} MB of reports.")
    if reports:
        raise BadValue(f"It has a report of step {shown(min(reports))}, where nobody decides.")
    for key, text in checks.mapping(line.get("comments", {}), '"comments"').items():
        number = int(key) if key.isascii() and key.isdigit() and len(key) < 9 else key
        index = checks.whole_number(number, "The step of a comment", 0, timeline.index)
        what = f"The comment on step {index}"
        timeline.set_comment(
            timeline.line[index], checks.plain_text(text, what, MAX_COMMENT_LENGTH)
        )


def _read_report(stored: object, chosen: str, timeline: Timeline) -> Report:
    report = check_keys(stored, "it", ("bot", "moves", "note", "left_out"))
    return report_on(
        chosen,
        timeline.to_play(),
        _name(report["bot"], '"bot"'),
        checked_ratings(report["moves"], timeline.checked),
        checked_note(report["note"]),
        checks.whole_number(report["left_out"], '"left_out"', 0, 2**53),
    )


def _check_author(by: object, seat: int) -> None:
    if by is None:
        return
    author = _name(by, 'Its entry in "by"')
    if not author or (author in (BY_CHANCE, BY_CHOICE)) != (seat == CHANCE):
        step = "a chance result" if seat == CHANCE else "a decision"
        raise BadValue(f"That is {step}, which cannot be by {shown(by)}.")
