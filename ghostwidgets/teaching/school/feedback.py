"""A page for each pupil: their tasks, their answers, the right ones and why."""

from __future__ import annotations

import io
import zipfile
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from html import escape
from itertools import count

from ghostwidgets.core.access import history_of
from ghostwidgets.core.showing.scenes import scene_at
from ghostwidgets.core.storage.files import FilePath, as_path, write_bytes, writing
from ghostwidgets.core.storage.platforms import for_a_file_name
from ghostwidgets.core.wording.words import counted
from ghostwidgets.drawing.scene import Scene
from ghostwidgets.drawing.svg import ROOT_ATTRIBUTES, SpriteSheet
from ghostwidgets.teaching.journal.marking import Mark, total
from ghostwidgets.teaching.lesson import PLAIN_FAILURE
from ghostwidgets.teaching.lookahead import solution_of
from ghostwidgets.teaching.pointing import pointed_out
from ghostwidgets.teaching.pupil.names import look_of
from ghostwidgets.teaching.tasks.answering import PLAIN_WRONG
from ghostwidgets.teaching.tasks.task import Task

_HEAD = """<!doctype html>
<!-- This is a web page. If you see it as text, change the end of its name to .html. -->
<html lang="en"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy"
 content="default-src 'none'; style-src 'unsafe-inline'">
<style>
body { margin: 0; background: #f6f4fb; color: #221c35; font: 1rem/1.5 system-ui, sans-serif }
main { max-width: 46rem; margin: auto; padding: 0.75rem; overflow-wrap: anywhere }
h1 { margin: 0.5rem 0 0; line-height: 1.2 }
h2 { margin: 0; font-size: 1.2rem }
p, dd { margin: 0.5rem 0; white-space: pre-line }
section { margin: 1rem 0; padding: 0.75rem; border-radius: 0.5rem; background: #fff }
section { break-inside: avoid }
svg[role] { display: block; width: 100%; height: auto; border-radius: 0.4rem }
dl { margin: 0 }
dt { margin-top: 0.6rem; font-weight: bold }
dd { margin: 0 }
.result { display: inline-block; padding: 0.1rem 0.7rem; border-radius: 1rem; font-weight: bold }
.full { background: #bfe8cf } .part { background: #ffd77a } .none { background: #f8c9cf }
</style>
"""
_PLAIN_SUCCESS = "You reached the goal."
_RESULTS = {
    "right": "✓ Right",
    "wrong": "✗ Not right",
    "won": "✓ You won",
    "lost": "✓ Played to the end",
    "started": "Not finished",
    "flagged": "Not counted",
    "error": "Not judged",
    "": "Not begun",
}


class FeedbackPages:
    """A page is made from one pupil's marks alone. Pictures and solutions are worked out once."""

    def __init__(self, title: str) -> None:
        self._title = title
        self._solution = cache(solution_of)
        self._opening = cache(_opening_scene)

    def page(self, pupil: str, row: Sequence[Mark]) -> bytes:
        title, name = escape(self._title), escape(pupil)
        score = f"{total(mark.score for mark in row)} of {len(row)}"
        art = SpriteSheet()  # A house is drawn once, however many tasks are set in it.
        sections = "\n".join(self._section(n, mark, art) for n, mark in enumerate(row, 1))
        return (
            f"{_HEAD}<title>{title}: {name}</title></head><body><main><h1>{title}</h1>"
            f"<p><bdi>{name}</bdi>, your score is <b>{score}</b>.</p>\n{sections}\n"
            f'</main><svg width="0" height="0" aria-hidden="true">{art.definitions()}</svg>'
            "</body></html>\n"
        ).encode(errors="replace")

    def _section(self, number: int, mark: Mark, art: SpriteSheet) -> str:
        task = mark.kept[mark.counted].task if mark.kept else mark.task
        shade = "full" if mark.score == 1 else "part" if mark.score else "none"
        result = _RESULTS[mark.result]
        if mark.override is not None:
            result = f"Your teacher gives you {mark.score} of 1"
        if task.kind == "game":
            words, scene = [task.aim], _last_scene(mark)
        else:
            words, scene = [task.text, task.aim], self._opening(task)
        entries = "".join(
            f"<dt>{term}</dt><dd>{escape(text)}</dd>"
            for term, text in self._entries(task, mark)
            if text
        )
        return (
            f"<section><h2>{number}. {escape(task.title)}</h2>"
            f'<p class="result {shade}">{result}</p>'
            + "".join(f"<p>{escape(text)}</p>" for text in words if text)
            + f"{_picture(scene, art) if scene else ''}<dl>{entries}</dl></section>"
        )

    def _entries(self, task: Task, mark: Mark) -> Iterator[tuple[str, str]]:
        answer = mark.attempts[mark.counted].answer if mark.attempts else ()
        if task.kind == "game":
            yield "Your game", f"You made {counted(len(answer), 'move')}." if answer else ""
        else:
            yield "Your answer", "; ".join(answer) or "You gave none."
        why = task.form.explanation if task.form else task.goal.success if task.goal else ""
        if mark.result == "flagged":
            yield "Why it is not counted", mark.message
        elif mark.result == "wrong" and mark.message not in (PLAIN_WRONG, PLAIN_FAILURE):
            # A puzzle's words for a mistake end with a part of its explanation.
            own = (part for part in mark.message.split("\n\n") if part not in why.split("\n\n"))
            yield "What went wrong", "\n\n".join(own)
        if task.form:
            yield "The right answer", task.form.written_answer
        elif task.goal and mark.result != "right":
            yield "A right answer", "; ".join(self._solution(task))
        if why != _PLAIN_SUCCESS:
            yield "Why", why


def _opening_scene(task: Task) -> Scene | None:
    if task.position is None:
        return None
    history = history_of(task.position)
    if not task.form:  # As at the pupil's first decision, with the die rolled.
        attempt = task.without_answers().play()
        attempt.play_on()
        history = history_of(attempt.game)
    return pointed_out(scene_at(history, history.index, task.seat), task.pointers)


def _last_scene(mark: Mark) -> Scene | None:
    """Where the pupil's own game ended, or was left."""
    if not mark.kept:
        return None
    kept = mark.kept[mark.counted]
    attempt = kept.task.play(kept.number)
    attempt.replay(kept.steps)
    history = history_of(attempt.game)
    return scene_at(history, history.index, kept.task.seat)


def _picture(scene: Scene, art: SpriteSheet) -> str:
    return (
        f'<svg {ROOT_ATTRIBUTES} role="img" aria-label="{escape(scene.description)}" '
        f'viewBox="0 0 {scene.width} {scene.height}">{"".join(art.layers(scene))}</svg>'
    )


def file_names(title: str, prefixes: Mapping[str, str]) -> dict[str, str]:
    """By pupil, from the platform's prefix for each, or "". No two differ only in letter case."""
    names: dict[str, str] = {}
    taken: set[str] = set()
    ending = f"{for_a_file_name(title)} feedback"
    for pupil, prefix in prefixes.items():
        stem = f"{prefix}_{ending}" if prefix else f"{for_a_file_name(pupil)} - {ending}"
        stems = (f"{stem} ({number})" if number > 1 else stem for number in count(1))
        own = next(each for each in stems if look_of(each) not in taken)
        taken.add(look_of(own))
        names[pupil] = f"{own}.html"
    return names


def write_pages(path: FilePath, pages: Iterable[tuple[str, bytes]]) -> None:
    """Into a zip if the name ends so, and otherwise into a folder, which is made if need be."""
    target = as_path(path)
    if target.suffix.lower() == ".zip":
        with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
            for name, page in pages:
                archive.writestr(name, page)
        write_bytes(target, data.getvalue())
        return
    with writing(target):
        target.mkdir(parents=True, exist_ok=True)
    for name, page in pages:
        write_bytes(target / name, page)
