"""The rulebook's pictures: positions from the lessons, played on and drawn by the engine."""

from __future__ import annotations

import io
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from PIL import Image

from ghostwidgets.core.access import history_of
from ghostwidgets.core.game import AnyGame
from ghostwidgets.core.languages.language import ENGLISH, Language
from ghostwidgets.core.showing.presenter import Look
from ghostwidgets.core.showing.scenes import scene_at
from ghostwidgets.core.wording.phrases import phrase
from ghostwidgets.drawing.raster import to_image
from ghostwidgets.teaching.catalogue import lessons
from ghostwidgets.teaching.lesson import Lesson
from ghostwidgets.teaching.pointing import around, pointed_out, pointers
from ghostwidgets.teaching.tasks.task import task_of

_WHOLE_WIDTH, _DETAIL_WIDTH, _DETAIL_HEIGHT = 828, 380, 300
_MARGIN = 14


@dataclass(frozen=True, slots=True)
class Illustration:
    png: bytes
    width: int
    """To show it at, in CSS pixels."""
    caption: str
    description: str


class _Recipe(NamedTuple):
    """`moves` are played from the start of the lesson. With no `frame`, all of it is shown."""

    rule: str
    lesson: str
    caption: str
    frame: tuple[str, ...] = ()
    ringed: tuple[str, ...] = ()
    moves: tuple[str, ...] = ()
    narrow: bool = False
    """Cut it from the layout for phones, in which the cards lie closer together."""


_RECIPES = (
    _Recipe("setup", "into-the-house", phrase("The house at the start of a game for four.")),
    _Recipe(
        "move",
        "doors-are-free",
        phrase("From room G to the outside is four steps: J, 2, 1, out. Doors cost nothing."),
        frame=("G", "outside", "L"),
        ringed=("G", "outside"),
    ),
    _Recipe(
        "fight",
        "fight-together",
        phrase("Two hunters in room F, so two dice against its ghosts."),
        frame=("F", "I", "G"),
        ringed=("F",),
        moves=("move F",),
    ),
    _Recipe(
        "overflow",
        "the-third-ghost",
        phrase("Room C was haunted, so its ghost went on to room D, and was the third there."),
        frame=("B", "D", "place:14"),
        ringed=("D",),
        moves=("roll 3", "card C"),
    ),
    _Recipe(
        "unhaunt",
        "to-the-rescue",
        phrase("A friend has joined the hunter who is trapped in room J. Now they can fight."),
        frame=("I", "J", "place:1", "G"),
        ringed=("J",),
        moves=("move J",),
    ),
    _Recipe(
        "locked-doors",
        "locked-doors",
        phrase("The blue door of room J is locked. The green door of room L is open."),
        frame=("J", "L", "outside"),
        moves=("roll 2", "card blue"),
    ),
    _Recipe(
        "numbered-jewels",
        "keep-a-backpack-free",
        phrase("Jewel 2 lies face up in room J. The one in room L is still face down."),
        frame=("J", "L", "outside"),
    ),
    _Recipe("deal", "join-the-hunt", phrase("A game for two after two lays, as Red sees it.")),
    _Recipe(
        "set",
        "three-of-a-kind",
        phrase("Two Yetis are a set, and so are three."),
        frame=("hand",),
        narrow=True,
        ringed=("hand:Yeti",),
    ),
    _Recipe(
        "run",
        "a-rising-run",
        phrase("This hand holds runs from 3 to 7. The 10 joins none of them."),
        frame=("hand",),
        narrow=True,
    ),
    _Recipe(
        "special",
        "three-more-legends",
        phrase("Each card carries its special rule."),
        frame=("hand",),
        narrow=True,
    ),
    _Recipe(
        "exit",
        "join-the-hunt",
        phrase("Five exit cards: two face up, and three face down."),
        frame=("seat:0",),
        ringed=("exits:0",),
        narrow=True,
    ),
)


def illustrations(
    game_type: type[AnyGame], language: Language = ENGLISH
) -> Mapping[str, Illustration]:
    """By rule id."""
    course = {lesson.name: lesson for lesson in lessons(game_type)}
    return {
        recipe.rule: _drawn(recipe, course[recipe.lesson], language)
        for recipe in _RECIPES
        if recipe.lesson in course
    }


@lru_cache(maxsize=64)
def _drawn(recipe: _Recipe, lesson: Lesson, language: Language) -> Illustration:
    task = task_of(lesson)
    game = task.play().game
    for move in recipe.moves:
        game.play(move)
    history = history_of(game)
    scene = scene_at(
        history, history.index, task.seat, Look(language=language, narrow=recipe.narrow)
    )
    image = to_image(pointed_out(scene, pointers(recipe.ringed, "", history, task.seat)))
    width = _WHOLE_WIDTH
    for framed in pointers(recipe.frame, "", history, task.seat):
        boxes = [target.box for target in scene.targets if target.id in framed.targets]
        x, y, across, down = map(round, around(boxes).grown(3 if recipe.narrow else _MARGIN))
        right, bottom = min(x + across, image.width), min(y + down, image.height)
        image = image.crop((max(x, 0), max(y, 0), right, bottom))
        width = min(_DETAIL_WIDTH, image.width, _DETAIL_HEIGHT * image.width // image.height)
    file = io.BytesIO()
    image.quantize(method=Image.Quantize.FASTOCTREE).save(file, "PNG")
    caption = language.say(recipe.caption)
    return Illustration(
        file.getvalue(), width, caption, caption if recipe.frame else scene.description
    )
