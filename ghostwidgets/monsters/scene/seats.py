"""Each seat's panel: its name, points, hand, exit cards and capture pile."""

from __future__ import annotations

from collections import Counter
from itertools import pairwise

from ghostwidgets.core.words import counted
from ghostwidgets.drawing.scene import Target
from ghostwidgets.drawing.shapes import Box, Rect
from ghostwidgets.monsters.art.cards import SMALL_BACK, SMALL_WIDTH
from ghostwidgets.monsters.art.fittings import FAN_STEP, arrowhead, fan, tag
from ghostwidgets.monsters.art.lettering import shortened
from ghostwidgets.monsters.art.pen import CREAM
from ghostwidgets.monsters.scene import wording
from ghostwidgets.monsters.scene.backdrop import CAPTION, score_box
from ghostwidgets.monsters.scene.layout import Panel
from ghostwidgets.monsters.scene.sketch import Sketch, box_of, known

_VALUE_WIDTH = 0.54
"""The share of a small card's width that must show for its value to be read."""
_MOST_IN_FAN = 5


def draw_seats(sketch: Sketch) -> None:
    panels = sketch.places.panels
    for seat, panel in enumerate(panels):
        _header(sketch, seat, panel)
        _hand(sketch, seat, panel)
        _face_down(sketch, seat, panel)
        _face_up(sketch, seat, panel)
        _captured(sketch, seat, panel)
    for panel, following in pairwise(panels):
        if panel.box.y == following.box.y:
            between = (panel.box.x + panel.box.width + following.box.x) / 2
            sketch.put(arrowhead(sketch.view.direction), (between, panel.box.y + 44), 0.9)


def _header(sketch: Sketch, seat: int, panel: Panel) -> None:
    view, theme, result = sketch.view, sketch.look.theme, sketch.result
    cards, score = view.seats[seat], score_box(panel)
    x, y = panel.header.x + 47, panel.header.y
    room = score.x - x - 3
    note = wording.note_on(seat, sketch.look)
    if note and panel.box.width < 340:
        sketch.write(f"Seat {seat}", (x, y + 15), 19, theme.ink, room, "left")
        sketch.write(shortened(note, room, 14), (x, y + 33), 15, theme.ink, room, "left", False)
    else:
        name = shortened(f"Seat {seat} · {note}" if note else f"Seat {seat}", room, 22)
        sketch.write(name, (x, y + 23), 22, theme.ink, room, "left")

    points = result.scores[seat] if result else cards.captured_points
    fit = score.width * 0.54
    middle = (score.x + score.width - fit / 2 - 5, score.y + 15)
    sketch.write(wording.figure(points), middle, 23, CREAM, fit)

    playing = seat == view.active and view.phase != "over"
    if playing or (result and seat in result.winners):
        sketch.items.append(Rect(*panel.box, None, theme.good, 5, 16))
        label = tag("TO PLAY" if playing else "WINNER", theme.good, theme.panel)
        sketch.put(label, (panel.box.x + panel.box.width - label.width / 2 - 6, y + 55))

    name = wording.seat_name(seat, sketch.look)
    sketch.targets.append(Target(f"seat:{seat}", panel.box, name + (", to play" * playing)))
    if result:
        said, tip = f"final score {points}", "Captured points, less those of the cards left."
    else:
        said = f"{counted(points, 'point')} captured"
        tip = "Points captured. Cards still held at the end count against them."
    sketch.targets.append(Target(f"score:{seat}", score, f"Seat {seat}: {said}", tip=tip))


def _hand(sketch: Sketch, seat: int, panel: Panel) -> None:
    hand, room = sketch.view.seats[seat].hand, panel.hand
    theme, turn = sketch.look.theme, sketch.turn
    sketch.write(f"{len(hand)} in hand", (room.x + 2, room.y - 11), CAPTION, theme.ink, 84, "left")
    name = f"Seat {seat} has {counted(len(hand), 'card')} in hand"
    sketch.targets.append(
        Target(f"held:{seat}", room, name, tip=f"Holds {wording.contents(hand)}.")
    )

    # The viewer's own hand is spread out below, so here it is as the others know it.
    own = seat == sketch.view.viewer and turn.phase != "raid"
    seen = Counter(sketch.view.seats[seat].remembered if own else known(hand))
    width = panel.captured.width
    scale = width / SMALL_WIDTH
    hidden = len(hand) - seen.total()
    space = room.width - (width + 12 if hidden else 0)
    most = 1 + int((space - width) / (width * _VALUE_WIDTH))
    titles = list(seen)
    if len(titles) > most:
        titles = titles[-most:]
    step = min(width + 4, (space - width) / max(1, len(titles) - 1))
    y = room.centre[1]
    for place, title in enumerate(titles):
        at = (room.x + width / 2 + place * step, y)
        sprite = sketch.sprite(title, small=True)
        box = box_of(sprite, at, scale)
        if place < len(titles) - 1:
            box = box._replace(width=round(min(width, step), 1))
        sketch.put(sprite, at, scale, id=f"held:{seat}:{title}")
        if seen[title] > 1:
            sketch.count(f"×{seen[title]}", box._replace(width=box.width - 2), 0.62)
        sketch.card_target(f"held:{seat}:{title}", box, title, f"known to be in seat {seat}'s hand")

    left = room.x + ((len(titles) - 1) * step + width + 4 if titles else 0)
    if hidden:
        spare = room.x + room.width - left - width
        gap = width * FAN_STEP
        backs = fan(min(hidden, _MOST_IN_FAN, 1 + int(spare / gap)))
        at = (left + backs.width * scale / 2, y)
        sketch.put(backs, at, scale)
        if hidden > 1 and titles:
            sketch.count(f"×{hidden}", box_of(backs, at, scale), 0.62)
    if left_out := sum(seen.values()) - sum(seen[title] for title in titles):
        corner = Box(room.x, room.y - 12, 34, 0)
        sketch.count(f"+{left_out}", corner._replace(y=room.y + 40), 0.62)


def _face_down(sketch: Sketch, seat: int, panel: Panel) -> None:
    cards, room, turn = sketch.view.seats[seat], panel.exits, sketch.turn
    tip = "Taken one at a time, once the hand and the draw deck are empty."
    count = counted(len(cards.face_up + cards.face_down), "exit card")
    sketch.targets.append(Target(f"exits:{seat}", room, f"Seat {seat} has {count}", tip=tip))
    if not cards.face_down:
        return
    width = panel.captured.width
    scale = width / SMALL_WIDTH
    step = min(width + 4, (room.width - 3 * width - 2 * _gap(panel)) / 2)
    first = (room.x + width / 2 + 2 * step, room.centre[1])
    move = "exit down" if turn.phase == "exit" and seat == turn.holder else ""
    if move:
        sketch.mark(SMALL_BACK, first, scale)
    # The first is taken next, so it lies on top.
    for place, title in reversed(list(enumerate(cards.face_down))):
        at = (first[0] - place * step, first[1])
        sketch.put(SMALL_BACK, at, scale, id=f"exit:{seat}:down" if place == 0 else "")
        if title and (place == 0 or step >= width):
            sketch.put(sketch.sprite(title, small=True), at, scale * 0.76)
    spread = (len(cards.face_down) - 1) * step
    box = box_of(SMALL_BACK, first, scale)
    box = Box(round(box.x - spread, 1), box.y, round(box.width + spread, 1), box.height)
    if step < 12 and len(cards.face_down) > 1:
        sketch.count(f"×{len(cards.face_down)}", box, 0.62)
    sketch.card_target(
        f"exit:{seat}:down",
        box,
        cards.face_down[0],
        f"seat {seat}'s next face-down exit card",
        move,
    )


def _face_up(sketch: Sketch, seat: int, panel: Panel) -> None:
    room, turn, width = panel.exits, sketch.turn, panel.captured.width
    scale, step = width / SMALL_WIDTH, width + _gap(panel)
    left = room.x + min(3 * (width + 4) + 4, room.width - width - step)
    for place, title in enumerate(sketch.view.seats[seat].face_up):
        move = ""
        if turn.phase == "raid":
            move = f"raid {title} from {seat}"
        elif turn.phase == "exit" and seat == turn.holder:
            move = f"exit {title}"
        sprite, at = (
            sketch.sprite(title, small=True),
            (left + width / 2 + place * step, room.centre[1]),
        )
        if move in turn.moves:
            sketch.mark(sprite, at, scale)
        id = f"exit:{seat}:{place}"
        sketch.put(sprite, at, scale, id=id)
        sketch.card_target(id, box_of(sprite, at, scale), title, f"seat {seat}'s exit card", move)


def _gap(panel: Panel) -> float:
    return 1 if panel.compact else 5


def _captured(sketch: Sketch, seat: int, panel: Panel) -> None:
    cards, box = sketch.view.seats[seat], panel.captured
    caption = (box.x + box.width, box.y - 10)
    words = f"{len(cards.captured)} captured"
    sketch.write(words, caption, CAPTION, sketch.look.theme.faint, 92, "right", False)
    tip = "Nothing captured yet."
    if cards.captured:
        best = sketch.turn.cards[cards.captured[-1]]
        sprite = sketch.sprite(best.title, small=True)
        sketch.put(sprite, box.centre, box.width / SMALL_WIDTH, id=f"captured:{seat}")
        tip = f"Captured: {wording.contents(cards.captured)}. On top: {wording.card_tip(best)}"
    name = f"Seat {seat}'s capture pile: {counted(len(cards.captured), 'card')}"
    sketch.targets.append(Target(f"captured:{seat}", box, name, tip=tip))
