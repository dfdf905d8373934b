"""`gw.export_page`: lessons, questions or a game as one web page, with verdicts at once."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from ghostwidgets.core import checks
from ghostwidgets.core.access import rules_of
from ghostwidgets.core.bots import Bot
from ghostwidgets.core.errors import BadValue, shown
from ghostwidgets.core.game import AnyGame, Game
from ghostwidgets.core.languages.choosing import LanguageName, Offer
from ghostwidgets.core.storage.files import FilePath, as_path, write_bytes
from ghostwidgets.core.storage.jsonfile import inside
from ghostwidgets.core.wording.phrases import phrase
from ghostwidgets.play.clock import Clock
from ghostwidgets.play.screen import Screen
from ghostwidgets.play.seating import Seating
from ghostwidgets.play.viewer import Viewer
from ghostwidgets.teaching.catalogue import Course
from ghostwidgets.teaching.homework.hand_out import packed, unpacked
from ghostwidgets.teaching.homework.homework import Homework
from ghostwidgets.teaching.homework.setting import flattened, tasks_from
from ghostwidgets.teaching.lesson import Lesson
from ghostwidgets.teaching.pages.answer_keys import answer_key
from ghostwidgets.teaching.pages.document import page_html
from ghostwidgets.teaching.pages.game_show import saved_game
from ghostwidgets.teaching.pupil.agenda import Agenda, course_agenda, homework_agenda, single_agenda
from ghostwidgets.teaching.puzzles.puzzle import Puzzle
from ghostwidgets.teaching.question import Question
from ghostwidgets.teaching.tasks.task import Task

Content = dict[str, Any]

_LONGEST_TITLE = 100
_TASKS = (str, Lesson, Question, Game)


@checks.known_keywords("keyword")
def export_page(
    thing: object, path: FilePath, *, title: str | None = None, language: LanguageName = None
) -> None:
    """Writes one web page that plays without Python or a network, and gives verdicts at once.

    >>> gw.export_page(gw.lessons(gw.Monsters), "monsters.html")
    >>> gw.export_page(gw.CardTable(mode="play"), "game.html")

    The page holds the answers, so for work that you mark use `Homework.hand_out`.

    Args:
        thing: A lesson or its name, a question, a course, puzzles, or a list of these. Or a
            widget, with its game, bots and mode. Or a game, to play as a team or against bots.
        path: Its name ends in .html.
        title: The page's heading. Left out, it is taken from `thing`.
        language: "en", "es", "de", "fr", or the path of a .po file. Left out, it is that of
            `thing`, or else the browser's. The page has a switch.

    Raises:
        GhostError: A bot is a function, a lesson's lines have over 20,000 decisions in all, or
            Pyodide, which the first page downloads, cannot be had.
    """
    if as_path(path).suffix.lower() not in (".html", ".htm"):
        raise BadValue(f"The name of a page must end in .html: {path}.")
    if title is not None:
        title = " ".join(checks.plain_text(title, "The title", _LONGEST_TITLE).split())
    offer = _offer_of(thing) if language is None else Offer.of(language)
    write_bytes(path, page_html(*content_of(thing, title or ""), offer))


def _offer_of(thing: object) -> Offer:
    if isinstance(thing, Course):
        return thing._offer
    screen = getattr(thing, "_screen", None)
    if isinstance(screen, Screen) and getattr(thing, "language", None):
        return Offer(screen.controls.viewer.language)
    return Offer()


def content_of(thing: object, title: str = "") -> tuple[str, Content]:
    """Returns the page's title, and what `host.show_of` opens."""
    if isinstance(thing, Homework):
        raise BadValue(
            'For a homework, use its hand_out("week1.html"), which leaves your answers out. '
            "For a page with verdicts, export the list of its tasks."
        )
    if isinstance(thing, Game):
        return _bare_game(thing, title)
    # Widgets are known by their parts, since this folder may not import them.
    if course := getattr(thing, "_course", None):
        return _course(course, title, start=course.index(getattr(thing, "lesson", course[0])))
    if isinstance(screen := getattr(thing, "_screen", None), Screen):
        with screen.lock:
            match, viewer = screen.match, screen.controls.viewer
            return _game(match.game, match.seating.bots, viewer, match.clock, title)
    return _course(thing if isinstance(thing, Course | list | tuple) else [thing], title)


def _course(things: object, title: str, start: int | None = None) -> tuple[str, Content]:
    entries = flattened(things)
    if not entries:
        raise BadValue("A page needs at least one lesson, puzzle or question.")
    for entry in entries:
        if not isinstance(entry, _TASKS):
            raise BadValue(
                "A page shows a lesson, a question, puzzles, a list of these, a game or a game's "
                f"widget, not {shown(entry)}."
            )
    own = tasks_from(title, entries)
    title = title or _title_for(entries, own)
    text, keys = packed(title, own), []
    for number, (task, copy) in enumerate(zip(own, unpacked(text)[1], strict=True), 1):
        with inside(f"Task {number}"):  # The page's own copy is judged, so the two cannot differ.
            keys.append(answer_key(replace(copy, form=task.form, goal=task.goal, rules=task.rules)))
    agenda = _agenda(entries, own, title).to_json()
    start = 0 if len(own) == 1 else start
    return title, {"kind": "course", "tasks": text, "keys": keys, "agenda": agenda, "start": start}


def _title_for(entries: Sequence[object], tasks: Sequence[Task]) -> str:
    if len(tasks) == 1:
        return tasks[0].title
    if all(isinstance(entry, Puzzle) for entry in entries):
        return phrase("Puzzles")
    kinds = {task.kind for task in tasks}
    if kinds <= {"built-in", "lesson"}:
        return phrase("Lessons")
    return phrase("Questions") if kinds == {"question"} else phrase("Tasks")


def _agenda(entries: Sequence[object], tasks: Sequence[Task], title: str) -> Agenda:
    if len(tasks) == 1:
        return single_agenda(tasks[0])
    lessons = [entry for entry in entries if isinstance(entry, Lesson)]
    if len(lessons) == len(entries):
        return course_agenda(lessons)
    return homework_agenda(title, tasks)._replace(is_homework=False)


def _bare_game(game: AnyGame, title: str) -> tuple[str, Content]:
    rules = rules_of(game)
    rivals = () if rules.cooperative else range(game.players)
    bots = {seat: rules.default_bot for seat in rivals if seat != (game.to_play or 0)}
    viewer = Viewer(mode="play", mode_locked=True, seat=Seating(rules, bots).usual_choice)
    return _game(game, bots, viewer, Clock(), title)


def _game(
    game: AnyGame, bots: Mapping[int, Bot], viewer: Viewer, clock: Clock, title: str
) -> tuple[str, Content]:
    for seat, bot in bots.items():
        if not isinstance(bot, str):
            raise BadValue(
                f"The bot in seat {seat} is a function, and a page holds no code. "
                'Use a built-in one, such as "expert".'
            )
    content = {"kind": "game", "game": saved_game(game, bots, viewer, clock)}
    return title or rules_of(game).title, content
