"""A game as a picture, an animation or a web page, made from one seat's view."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import partial

from ghostwidgets.core.checks import Seat
from ghostwidgets.core.errors import BadValue
from ghostwidgets.core.history.timeline import Timeline
from ghostwidgets.core.limits import MAX_GIF_STEPS
from ghostwidgets.core.showing.scenes import scene_at
from ghostwidgets.core.storage.files import FilePath, as_path, write_bytes
from ghostwidgets.core.wording.words import counted, listed
from ghostwidgets.drawing.replay import to_html
from ghostwidgets.drawing.slides import Slide
from ghostwidgets.drawing.svg import to_svg


def export(timeline: Timeline, path: FilePath, seat: Seat) -> None:
    """Writes this step as .png or .svg, or the whole line as .gif or .html."""
    target = as_path(path)
    painter = _PAINTERS.get(target.suffix.lower())
    if painter is None:
        raise BadValue(
            f"Cannot export to {target}: the name must end in {listed(_PAINTERS, 'or')}."
        )
    write_bytes(target, painter(timeline, seat))


def replay_html(timeline: Timeline, seat: Seat, *, ahead: bool = False) -> str:
    """A web page that replays the current line as the seat saw it.

    Steps that lie ahead, such as those taken back, would show cards that are hidden now. So in a
    game with secrets the page ends at the current step, unless `ahead` or the seat is "all".
    """
    rules = timeline.rules
    whole = ahead or seat == "all" or not rules.has_secrets
    last = len(timeline.line) - 1 if whole else timeline.index
    facts = [counted(rules.players, "player"), counted(last, "step")]
    if rules.has_secrets:
        facts.append(_point_of_view(timeline, seat))
    slides = (_slide(timeline, seat, index) for index in range(last + 1))
    return to_html(slides, rules.title, " · ".join(facts))


def _point_of_view(timeline: Timeline, seat: Seat) -> str:
    if isinstance(seat, int):
        return f"as {timeline.rules.seat_names(timeline.names)[seat]} saw it"
    return "what everybody saw" if seat == "public" else "with nothing hidden"


def _png(timeline: Timeline, seat: Seat) -> bytes:
    from ghostwidgets.drawing.raster import to_png  # Here, so that a replay needs no Pillow.

    return to_png(scene_at(timeline, timeline.index, seat))


def _svg(timeline: Timeline, seat: Seat) -> bytes:
    return to_svg(scene_at(timeline, timeline.index, seat)).encode()


def _gif(timeline: Timeline, seat: Seat) -> Iterable[bytes]:
    from ghostwidgets.drawing.gif import to_gif

    if (steps := len(timeline.line) - 1) > MAX_GIF_STEPS:
        raise BadValue(
            f"A GIF holds at most {MAX_GIF_STEPS:,} steps, and this game has {steps:,}. "
            "Export it as .html instead."
        )
    return to_gif(partial(_slide, timeline, seat), steps + 1)


def _html(timeline: Timeline, seat: Seat) -> bytes:
    return replay_html(timeline, seat, ahead=True).encode()


def _slide(timeline: Timeline, seat: Seat, index: int) -> Slide:
    step = timeline.line[index]
    sentences = tuple(map(str, timeline.events([step], seat, colours=True)))
    untold = (str(step.move),) if index else ("The game begins.",)
    return Slide(scene_at(timeline, index, seat), sentences or untold, step.comment)


_PAINTERS: dict[str, Callable[[Timeline, Seat], bytes | Iterable[bytes]]] = {
    ".png": _png,
    ".svg": _svg,
    ".gif": _gif,
    ".html": _html,
}
