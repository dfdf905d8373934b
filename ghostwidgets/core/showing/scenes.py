"""From a step of a game to its scene, by way of one seat's view."""

from __future__ import annotations

from dataclasses import replace

from ghostwidgets.core.checks import Seat
from ghostwidgets.core.history.timeline import Timeline
from ghostwidgets.core.showing.presenter import Look
from ghostwidgets.drawing.scene import Scene

_RECENT_STEPS = 12


def look_at(timeline: Timeline, index: int, seat: Seat, look: Look | None = None) -> Look:
    """The look, with the game's names and what the seat saw happen up to this step."""
    recent = timeline.line[max(1, index + 1 - _RECENT_STEPS) : index + 1]
    look = look or Look()
    return replace(
        look,
        names=look.names or timeline.names,
        events=timeline.events(recent[-1:], seat, colours=True),
        recent=timeline.events(recent, seat, colours=True),
    )


def scene_at(timeline: Timeline, index: int, seat: Seat, look: Look | None = None) -> Scene:
    view = timeline.rules.view(timeline.state_at(index), seat)
    return timeline.rules.presenter().scene(view, look_at(timeline, index, seat, look))
