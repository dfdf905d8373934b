"""From a step of a game to its scene, by way of one seat's view."""

from __future__ import annotations

from dataclasses import replace

from ghostwidgets.core.checks import Seat
from ghostwidgets.core.history.history import History
from ghostwidgets.core.languages.language import ENGLISH, Language
from ghostwidgets.core.showing.presenter import Look
from ghostwidgets.core.wording.phrases import phrase
from ghostwidgets.drawing.scene import Scene

_RECENT_STEPS = 12


def look_at(history: History, index: int, seat: Seat, look: Look | None = None) -> Look:
    """The look, with the game's names and what the seat saw happen up to this step."""
    recent = history.line[max(1, index + 1 - _RECENT_STEPS) : index + 1]
    look = look or Look()
    return replace(
        look,
        names=look.names or history.names,
        events=history.events(recent[-1:], seat, colours=True),
        recent=history.events(recent, seat, colours=True),
    )


def scene_at(history: History, index: int, seat: Seat, look: Look | None = None) -> Scene:
    view = history.rules.view(history.state_at(index), seat)
    look = look_at(history, index, seat, look)
    return translated(history.rules.presenter().scene(view, look), look.language)


def eventless_words(history: History, seat: Seat, index: int) -> str:
    """What a log says of the start, or of a step that has no event."""
    if not index:
        return phrase("The game begins.")
    before = history.rules.view(history.state_at(index - 1), seat)
    return history.rules.presenter().move_words(before, history.line[index].move, history.names)


def translated(scene: Scene, language: Language) -> Scene:
    """The scene, with its description and its targets' names and tips in this language."""
    if language is ENGLISH:
        return scene
    say = language.say
    targets = [replace(it, name=say(it.name), tip=say(it.tip)) for it in scene.targets]
    return replace(scene, targets=tuple(targets), description=say(scene.description))
