"""The mark sheet as a coloured table, and as text."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from html import escape

from ghostwidgets.core.wording.words import counted
from ghostwidgets.drawing.theme import LIGHT
from ghostwidgets.teaching.journal.marking import Mark, total
from ghostwidgets.teaching.tasks.task import Task, all_versions
from ghostwidgets.teaching.texts import shortened

Rows = Mapping[str, Sequence[Mark]]

FILLS = {
    "right": "#bfe8cf",
    "won": "#bfe8cf",
    "lost": "#dcefe3",
    "wrong": "#f8c9cf",
    "started": "#e4defa",
    "flagged": "#ffd77a",
    "error": "#ffd77a",
}
_SIGNS = {"right": "✓", "wrong": "✗", "started": "…", "flagged": "⚑", "": "·"}
_KEY = "✓ right · ✗ wrong · … started · ⚑ flagged · ×2 two attempts · ?1 one hint"
_GAME_KEY = " · A finished game scores, won or lost."
_OVERRIDE_KEY = " · ✎1 the score that you gave"
_LONGEST_ANSWERS = 200


def html_block(*parts: str) -> str:
    """The classes keep MathJax away from a name with dollar signs."""
    return f'<div class="tex2jax_ignore mathjax_ignore">{"".join(parts)}</div>'


def to_html(
    heading: str, tasks: Sequence[Task], rows: Rows, missing: Sequence[str], problems: Sequence[str]
) -> str:
    numbers = "".join(
        f'<th style="text-align:center" title="{escape(task.label)}">{number}</th>'
        for number, task in enumerate(tasks, 1)
    )
    lines = [_line(pupil, _score(row), map(_cell, tasks, row)) for pupil, row in rows.items()]
    totals = [total(row[index].score for row in rows.values()) for index in range(len(tasks))]
    foot = _line("Scored", "", (f'<td style="text-align:center">{n}</td>' for n in totals))
    table = (
        '<div style="overflow-x:auto"><table style="margin:0;table-layout:auto"><thead><tr>'
        f'<th style="text-align:left">Pupil</th><th>Score of {len(tasks)}</th>{numbers}</tr>'
        f"</thead><tbody>{''.join(lines)}</tbody><tfoot>{foot}</tfoot></table></div>"
    )
    return html_block(
        f"<p><b>{escape(heading)}</b></p>{table}<p><small>{_key(tasks, rows)}</small></p>",
        f'<ol style="columns:24em;column-gap:3em">{_items(task.label for task in tasks)}</ol>',
        f"<p><b>Missing</b></p><ul>{_items(missing)}</ul>" if missing else "",
        html_problems(problems),
    )


def html_problems(problems: Sequence[str]) -> str:
    return f"<p><b>Problems</b></p><ul>{_items(problems)}</ul>" if problems else ""


def _score(row: Sequence[Mark]) -> str:
    return str(total(mark.score for mark in row))


def _key(tasks: Sequence[Task], rows: Rows) -> str:
    has_games = any(task.kind == "game" for task in all_versions(tasks))
    has_overrides = any(mark.override is not None for row in rows.values() for mark in row)
    return _KEY + _OVERRIDE_KEY * has_overrides + _GAME_KEY * has_games


def _line(name: str, score: str, cells: Iterable[str]) -> str:
    # Isolated, so that a name in a right-to-left script does not turn its neighbours round.
    start = f'<th style="text-align:left;white-space:nowrap"><bdi>{escape(name)}</bdi></th>'
    return f"<tr>{start}<td><b>{score}</b></td>{''.join(cells)}</tr>"


def _cell(task: Task, mark: Mark) -> str:
    sign, counts = _short(mark)
    style = "text-align:center;white-space:nowrap"
    if not mark.result and mark.override is None:
        return f'<td style="{style}">{sign} <small>{counts}</small></td>'
    fill = mark.result if mark.override is None else "right" if mark.override else "wrong"
    style += f";background-color:{FILLS[fill]};color:{LIGHT.ink};border:1px solid #ffffff"
    facts = f"{counted(len(mark.attempts), 'attempt')}, {counted(mark.hints, 'hint')}"
    if task.versions:
        facts += f", version {task.versions.index(mark.task) + 1}"
    answers = shortened(" → ".join("; ".join(a.answer) for a in mark.attempts), _LONGEST_ANSWERS)
    tip = escape(f"{mark.result or 'not begun'}: {facts}.\n{answers}\n{mark.message}".strip())
    return f'<td style="{style}" title="{tip}"><b>{sign}</b> <small>{counts}</small></td>'


def _short(mark: Mark) -> tuple[str, str]:
    attempts = f"×{len(mark.attempts)}" if len(mark.attempts) > 1 else ""
    hints = f"?{mark.hints}" if mark.hints else ""
    sign = _SIGNS.get(mark.result, mark.result)
    if mark.override is not None:
        sign += f" ✎{mark.override}"
    return sign, f"{attempts} {hints}".strip()


def _items(texts: Iterable[str]) -> str:
    return "".join(f"<li>{escape(text)}</li>" for text in texts)


def to_text(tasks: Sequence[Task], rows: Rows) -> str:
    lines = [["pupil", "score", *map(str, range(1, len(tasks) + 1))]]
    for pupil, row in rows.items():
        cells = (" ".join(_short(mark)).strip() for mark in row)
        lines.append([pupil, _score(row), *cells])
    return "\n".join([*aligned(lines), _key(tasks, rows)])


def aligned(lines: Sequence[Sequence[str]]) -> list[str]:
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    return ["  ".join(map(str.ljust, line, widths)).rstrip() for line in lines]
