"""A game as Python source. Every value goes through `repr`, so users' text stays text."""

from __future__ import annotations

import pprint
import textwrap
from collections.abc import Iterator, Sequence
from typing import Any

from ghostwidgets.core.driver import Driver
from ghostwidgets.core.errors import BadValue
from ghostwidgets.core.history.steps import Step
from ghostwidgets.core.history.timeline import Timeline
from ghostwidgets.core.luck import folded
from ghostwidgets.core.rules import AnyRules

_LINE_WIDTH = 88


def to_code(driver: Driver, class_name: str) -> str:
    lines = ["import ghostwidgets as gw", "", _construction(driver, class_name)]
    lines += _history(driver.timeline)
    if driver.script.results:
        lines.append(f"game.script({', '.join(map(repr, driver.script.results))})")
    return "\n".join(lines) + "\n"


def position_code(rules: AnyRules, class_name: str, position: object, *extras: str) -> str:
    """The statement that starts a game from a position, with more arguments as source."""
    arguments = [_literal(position), *_options(rules), *extras]
    return _assignment(f"gw.{class_name}.from_position", arguments)


def _construction(driver: Driver, class_name: str) -> str:
    rules, extras = driver.timeline.rules, [f"seed={driver.seed}"]
    if names := driver.timeline.names:
        extras.append(f"names={list(names)!r}")
    start = rules.view(driver.timeline.state_at(0), "all").to_dict()
    if driver.dealt and start == rules.view(rules.deal(folded(driver.seed)), "all").to_dict():
        return _assignment(f"gw.{class_name}", [*_options(rules), *extras])
    return position_code(rules, class_name, start, *extras)


def _options(rules: AnyRules) -> Iterator[str]:
    """The players, and each option that the ones before it do not already imply."""
    given: dict[str, Any] = {"players": rules.players}
    for name, value in rules.options.items():
        try:
            implied = rules.with_options(given).options[name]
        except BadValue:  # These options only work together with a later one.
            implied = None
        if implied != value:
            given[name] = value
    for name, value in given.items():
        if name in rules.components:
            yield f"{name}=gw.{type(value).__name__}.from_dict(\n{_literal(value.to_dict())}\n)"
        else:
            yield f"{name}={value!r}"


def _assignment(function: str, arguments: Sequence[str]) -> str:
    flat = f"game = {function}({', '.join(arguments)})"
    if len(flat) <= _LINE_WIDTH and "\n" not in flat:
        return flat
    indented = "".join(textwrap.indent(f"{argument},\n", "    ") for argument in arguments)
    return f"game = {function}(\n{indented})"


def _literal(value: object) -> str:
    return pprint.pformat(value, width=_LINE_WIDTH - 4, compact=True, sort_dicts=False)


def _history(timeline: Timeline) -> Iterator[str]:
    line = timeline.line[:1]
    if line[0].comment:
        yield f"game.comment({line[0].comment!r})"
    for start, steps in timeline.branches():
        if start != len(line) - 1:
            yield f"game.goto({start})"
        line[start + 1 :] = steps
        yield from _plays(steps, with_comments=True)
    main = timeline.main_line()
    if any(step.main is not step.children[0] for step in main[:-1]):
        yield from _switch(line, main)
        yield "game.make_main_line()"
        line = main
    yield from _switch(line, timeline.line)
    if timeline.index != len(timeline.line) - 1:
        yield f"game.goto({timeline.index})"


def _switch(line: Sequence[Step], wanted: Sequence[Step]) -> Iterator[str]:
    """From the end of one line to the end of another."""
    if line[-1] is not wanted[-1]:
        fork = next(index for index, step in enumerate(line) if step is not wanted[index])
        yield f"game.goto({fork - 1})"
        yield from _plays(wanted[fork:], with_comments=False)


def _plays(steps: Sequence[Step], *, with_comments: bool) -> Iterator[str]:
    moves: list[str] = []
    for step in steps:
        moves.append(repr(step.move))
        commented = with_comments and step.comment
        if commented or step is steps[-1]:
            yield from _loop(moves)
            moves = []
        if commented:
            yield f"game.comment({step.comment!r})"


def _loop(moves: Sequence[str]) -> list[str]:
    if len(moves) < 4:
        return [f"game.play({move})" for move in moves]
    rows = ["   "]
    for move in moves:
        if len(rows[-1]) + len(move) + 2 > _LINE_WIDTH and rows[-1].strip():
            rows.append("   ")
        rows[-1] += f" {move},"
    return ["for move in [", *rows, "]:", "    game.play(move)"]
