"""A page for each pupil: their tasks, their answers, the right ones and why."""

from __future__ import annotations

import io
import zipfile
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from html import escape
from itertools import count

from ghostwidgets.core.access import history_of
from ghostwidgets.core.history.history import History
from ghostwidgets.core.languages.choosing import Offer
from ghostwidgets.core.languages.language import Language
from ghostwidgets.core.showing.presenter import Look
from ghostwidgets.core.showing.scenes import scene_at
from ghostwidgets.core.storage.files import FilePath, as_path, write_bytes, writing
from ghostwidgets.core.storage.platforms import for_a_file_name
from ghostwidgets.core.wording.phrases import Number, joined, phrase, phrase_for, plural
from ghostwidgets.drawing.scene import Scene
from ghostwidgets.drawing.svg import ROOT_ATTRIBUTES, SpriteSheet
from ghostwidgets.teaching.journal.marking import Mark, total
from ghostwidgets.teaching.lesson import PLAIN_FAILURE, PLAIN_SUCCESS
from ghostwidgets.teaching.lookahead import moves_in_words, solution_of
from ghostwidgets.teaching.pointing import pointed_out
from ghostwidgets.teaching.pupil.names import look_of
from ghostwidgets.teaching.school.feedback_document import Copy, document
from ghostwidgets.teaching.tasks.answering import PLAIN_WRONG
from ghostwidgets.teaching.tasks.task import Task

_RESULTS = {
    "right": joined(["✓", phrase_for("how a task stands", "Right")]),
    "wrong": joined(["✗", phrase_for("how a task stands", "Not right")]),
    "won": joined(["✓", phrase_for("how a task stands", "You won")]),
    "lost": joined(["✓", phrase_for("how a task stands", "Played to the end")]),
    "started": phrase_for("how a task stands", "Not finished"),
    "flagged": phrase_for("how a task stands", "Not counted"),
    "error": phrase_for("how a task stands", "Not judged"),
    "": phrase_for("how a task stands", "Not begun"),
}


class FeedbackPages:
    """A page is made from one pupil's marks alone. Pictures and solutions are worked out once.

    A hand-in does not say which language its pupil read, so a page holds all that are on offer.
    """

    def __init__(self, title: str, offer: Offer) -> None:
        self._title, self._offer = title, offer
        self._solution = cache(solution_of)
        self._in_words = cache(moves_in_words)
        self._opening = cache(_opening_scene)

    def page(self, pupil: str, row: Sequence[Mark]) -> bytes:
        endings = [_ending(mark) if _task_of(mark).kind == "game" else None for mark in row]
        copies = [self._copy(pupil, row, endings, it) for it in self._offer.languages]
        return document(f"{self._title}: {pupil}", copies, self._offer)

    def _copy(
        self, pupil: str, row: Sequence[Mark], endings: Sequence[History | None], language: Language
    ) -> Copy:
        art = SpriteSheet()  # A house is drawn once, however many tasks are set in it.
        points = Number(total(mark.score for mark in row))
        score = phrase("Your score is {score} of {total}.", score=points, total=len(row))
        parts = [
            f"<h1>{escape(self._title)}</h1>",
            f"<p><bdi>{escape(pupil)}</bdi><br><b>{escape(language.say(score))}</b></p>",
        ]
        for number, (mark, ending) in enumerate(zip(row, endings, strict=True), 1):
            task, scene = _task_of(mark), None
            if ending:
                scene = scene_at(ending, ending.index, task.seat, Look(language=language))
            elif task.kind != "game":
                scene = self._opening(task, language)
            parts.append(
                self._section(number, mark, _picture(scene, art) if scene else "", language)
            )
        return Copy(language, "\n".join(parts), art.definitions())

    def _section(self, number: int, mark: Mark, picture: str, language: Language) -> str:
        def html(text: str) -> str:
            return escape(language.say(text))

        task = _task_of(mark)
        shade = "full" if mark.score == 1 else "part" if mark.score else "none"
        result = _RESULTS[mark.result]
        if mark.override is not None:
            result = phrase("Your teacher gives you {score} of 1", score=Number(mark.score))
        words = [task.aim] if task.kind == "game" else [task.text, task.aim]
        entries = "".join(
            f"<dt>{html(term)}</dt><dd>{html(text)}</dd>"
            for term, text in self._entries(task, mark, language)
            if text
        )
        return (
            f"<section><h2>{number}. {html(task.title)}</h2>"
            f'<p class="result {shade}">{html(result)}</p>'
            + "".join(f"<p>{html(text)}</p>" for text in words if text)
            + f"{picture}<dl>{entries}</dl></section>"
        )

    def _entries(self, task: Task, mark: Mark, language: Language) -> Iterator[tuple[str, str]]:
        answer = mark.attempts[mark.counted].answer if mark.attempts else ()
        if task.kind == "game":
            made = plural("You made {count} move.", "You made {count} moves.", len(answer))
            yield phrase("Your game"), made if answer else ""
        else:
            steps = map(task.form.as_shown, answer) if task.form else self._in_words(task, answer)
            given = joined(steps, "; ")
            yield phrase("Your answer"), given or phrase("You gave none.")
        why = task.form.explanation if task.form else task.goal.success if task.goal else ""
        if mark.result == "flagged":
            yield phrase("Why it is not counted"), mark.message
        elif mark.result == "wrong" and mark.message not in (PLAIN_WRONG, PLAIN_FAILURE):
            # A puzzle's words for a mistake end with a part of its explanation.
            told, later = (language.say(text).split("\n\n") for text in (mark.message, why))
            yield phrase("What went wrong"), "\n\n".join(it for it in told if it not in later)
        if task.form:
            yield phrase("The right answer"), task.form.written_answer
        elif task.goal and mark.result != "right":
            yield phrase("A right answer"), joined(self._in_words(task, self._solution(task)), "; ")
        if why != PLAIN_SUCCESS:
            yield phrase("Why"), why


def _task_of(mark: Mark) -> Task:
    """As the pupil played it."""
    return mark.kept[mark.counted].task if mark.kept else mark.task


def _opening_scene(task: Task, language: Language) -> Scene | None:
    if task.position is None:
        return None
    history = history_of(task.position)
    if not task.form:  # As at the pupil's first decision, with the die rolled.
        attempt = task.without_answers().play()
        attempt.play_on()
        history = history_of(attempt.game)
    scene = scene_at(history, history.index, task.seat, Look(language=language))
    return pointed_out(scene, task.pointers_in(language))


def _ending(mark: Mark) -> History | None:
    """Where the pupil's own game ended, or was left."""
    if not mark.kept:
        return None
    kept = mark.kept[mark.counted]
    attempt = kept.task.play(kept.number)
    attempt.replay(kept.steps)
    return history_of(attempt.game)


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
