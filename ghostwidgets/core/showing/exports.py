"""A game as a picture, an animation or a web page, made from one seat's view."""

from __future__ import annotations

from collections.abc import Callable, Iterator

from ghostwidgets.core.checks import Seat
from ghostwidgets.core.errors import BadValue
from ghostwidgets.core.limits import MAX_GIF_STEPS
from ghostwidgets.core.showing.scenes import scene_at
from ghostwidgets.core.storage.files import FilePath, as_path, write_bytes
from ghostwidgets.core.timeline import Timeline
from ghostwidgets.core.words import counted, listed
from ghostwidgets.drawing.gif import to_gif
from ghostwidgets.drawing.raster import to_png
from ghostwidgets.drawing.replay import to_html
from ghostwidgets.drawing.slides import Slide
from ghostwidgets.drawing.svg import to_svg


def export(timeline: Timeline, path: FilePath, seat: Seat) -> None:
    target = as_path(path)
    painter = _PAINTERS.get(target.suffix.lower())
    if painter is None:
        raise BadValue(
            f"Cannot export to {target}: the name must end in {listed(_PAINTERS, 'or')}."
        )
    write_bytes(target, painter(timeline, seat))


def _png(timeline: Timeline, seat: Seat) -> bytes:
    return to_png(scene_at(timeline, timeline.index, seat))


def _svg(timeline: Timeline, seat: Seat) -> bytes:
    return to_svg(scene_at(timeline, timeline.index, seat)).encode()


def _gif(timeline: Timeline, seat: Seat) -> bytes:
    if (steps := len(timeline.line) - 1) > MAX_GIF_STEPS:
        raise BadValue(
            f"A GIF holds at most {MAX_GIF_STEPS:,} steps, and this game has {steps:,}. "
            "Export it as .html instead."
        )
    return to_gif(list(_slides(timeline, seat)))


def _html(timeline: Timeline, seat: Seat) -> bytes:
    viewers = {"public": "what everybody saw", "all": "with nothing hidden"}
    facts = [counted(timeline.rules.players, "player"), counted(len(timeline.line) - 1, "step")]
    if timeline.rules.has_secrets:
        facts.append(viewers.get(str(seat), f"as seat {seat} saw it"))
    return to_html(_slides(timeline, seat), timeline.rules.title, " · ".join(facts)).encode()


def _slides(timeline: Timeline, seat: Seat) -> Iterator[Slide]:
    for index, step in enumerate(timeline.line):
        sentences = tuple(map(str, timeline.events([step], seat)))
        untold = (str(step.move),) if index else ("The game begins.",)
        yield Slide(scene_at(timeline, index, seat), sentences or untold, step.comment)


_PAINTERS: dict[str, Callable[[Timeline, Seat], bytes]] = {
    ".png": _png,
    ".svg": _svg,
    ".gif": _gif,
    ".html": _html,
}
