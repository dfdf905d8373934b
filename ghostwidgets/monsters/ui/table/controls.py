"""The Lay and Pick up buttons. While they are not needed, a notice has their place."""

from __future__ import annotations

from ghostwidgets.core.wording.phrases import joined, listed, phrase, phrase_for, plural
from ghostwidgets.drawing.art.lettering import fits, halved
from ghostwidgets.drawing.art.pen import GOLD, WHITE
from ghostwidgets.drawing.scene import Play, Target
from ghostwidgets.drawing.shapes import Box, Rect
from ghostwidgets.drawing.theme import OUTLINE
from ghostwidgets.monsters.art.fittings import button, moon_disc
from ghostwidgets.monsters.art.investigators import investigator
from ghostwidgets.monsters.ui import prompts, wording
from ghostwidgets.monsters.ui.table.backdrop import FELT_GLASS
from ghostwidgets.monsters.ui.table.sketch import Sketch

_ROOM_FOR_THREE_LINES = 90
_DOING = {
    "lay": phrase_for("under a player's name", "to play"),
    "raid": phrase_for("under a player's name", "to raid a card"),
    "exit": phrase_for("under a player's name", "to take an exit card"),
    "give": phrase_for("under a player's name", "to give a card"),
}


def draw_controls(sketch: Sketch) -> None:
    if sketch.choices.phase == "lay":
        _lay(sketch)
        _pick_up(sketch)
    else:
        _notice(sketch)


def _lay(sketch: Sketch) -> None:
    choices, box, lay = sketch.choices, sketch.places.lay, sketch.choices.lay
    if lay is None:
        heading: str = prompts.LAY
        detail: str = phrase("Choose cards first") if choices.playable else phrase("No card fits")
    else:
        heading, detail = prompts.outcome_of(lay, choices, sketch.view)
    ready = lay is not None and lay.refusal is None
    _button(sketch, box, heading, detail, ready)
    tip: str = phrase("Three or more cards capture the stack.")
    if lay and lay.refusal:
        tip = lay.refusal.cause
    action = Play(lay.text) if lay else None
    name = joined((heading, detail), ". ")
    sketch.targets.append(Target("lay", box, name, action, ready, tip=tip))


def _pick_up(sketch: Sketch) -> None:
    box, size = sketch.places.pick_up, len(sketch.view.stack)
    detail = (
        plural("Take {count} card", "Take {count} cards", size) if size else wording.EMPTY_STACK
    )
    heading = phrase_for("the button that takes the stack", "Pick up")
    ready = "pick up" in sketch.choices.moves
    _button(sketch, box, heading, detail, ready, quiet=bool(sketch.choices.playable))
    tip = phrase("Take the whole stack into your hand. The next player starts a new one.")
    name = joined((heading, detail), ". ")
    sketch.targets.append(
        Target("pick-up", box, name, Play("pick up"), ready, tip=tip, lettered=0.8)
    )


def _button(
    sketch: Sketch, box: Box, heading: str, detail: str, ready: bool, quiet: bool = False
) -> None:
    """A quiet button works, but must not outshine the cards that could be laid instead."""
    theme = sketch.look.theme
    if not ready:
        sprite, ink = button(box.width, box.height, theme.page, theme.edge, False), theme.faint
    elif quiet:
        sprite, ink = button(box.width, box.height, theme.panel, theme.accent, True), theme.ink
    else:
        sprite, ink = button(box.width, box.height, theme.accent, theme.accent, True), OUTLINE
    x, y = box.centre
    fit, detail = box.width - 28, sketch.say(detail)
    is_low = box.height < _ROOM_FOR_THREE_LINES
    is_short = fits(detail, fit, 15 if is_low else 20) or " " not in detail
    lines = [detail] if is_short else halved(detail)
    scale = 0.78 if is_low and not is_short else 1
    y -= scale * (12 + 10 * (len(lines) - 1))
    sketch.put(sprite, box.centre)
    sketch.write(heading, (x, y), 30 * scale, ink, fit)
    for row, line in enumerate(lines):
        sketch.write(line, (x, y + scale * (27 + 21 * row)), 19 * scale, ink, fit, bold=ready)


def _notice(sketch: Sketch) -> None:
    view, box, result = sketch.view, sketch.places.controls, sketch.result
    seats = result.winners if result else (view.active,)
    heading = listed(map(sketch.look.name_of, seats))
    if result:
        detail = (
            phrase("Master of the Hunt")
            if len(seats) == 1
            else phrase_for("under the winners' names", "share the win")
        )
        heading = (
            heading if len(seats) <= 2 else plural("{count} player", "{count} players", len(seats))
        )
    elif view.reason == "out":
        detail = phrase_for("under a player's name", "went out")
    elif view.phase == "over":
        detail = phrase_for("under a player's name", "played last")
    else:
        detail = _DOING[view.phase]
    x, y = box.centre
    if sketch.look.narrow:
        faces, words, fit = (box.x + 110, y), (x + 70, y - 14), 340.0
    else:
        faces, words, fit = (x, y - 42), (x, y + 40), box.width - 20
    sketch.items.append(
        Rect(*box, OUTLINE if sketch.look.narrow else FELT_GLASS, "#ffffff40", 1.5, 16)
    )
    shown = seats[:3]
    scale = (0.58 if sketch.look.narrow else 1) * (1 if len(shown) == 1 else 0.6)
    for place, seat in enumerate(shown):
        shift = (place - (len(shown) - 1) / 2) * 112 * scale
        sketch.put(moon_disc(), (faces[0] + shift, faces[1]), scale)
        sketch.put(investigator(seat), (faces[0] + shift, faces[1]), scale)
    sketch.write(sketch.cut(heading, fit, 30), words, 30, WHITE, fit)
    sketch.write(detail, (words[0], words[1] + 30), 22, GOLD if result else WHITE, fit, bold=False)
