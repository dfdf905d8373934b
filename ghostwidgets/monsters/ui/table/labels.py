"""Who each seat is and how it stands: its name, its points, and whether it is to play."""

from __future__ import annotations

from itertools import pairwise

from ghostwidgets.core.wording.phrases import joined, phrase, phrase_for, plural
from ghostwidgets.drawing.art.lettering import fits, shortened, text_width
from ghostwidgets.drawing.art.pen import CREAM
from ghostwidgets.drawing.scene import Piece, Target
from ghostwidgets.drawing.shapes import Rect
from ghostwidgets.monsters.art.fittings import arrowhead, badge, cut_to_caption, tag
from ghostwidgets.monsters.ui import wording
from ghostwidgets.monsters.ui.table.layout import SeatArea
from ghostwidgets.monsters.ui.table.sketch import Sketch

_AGAINST = "#ffb3bd"
_SCORE_TIP = phrase(
    "The score is the points caught, less those held in hand and in exit cards. "
    "A question mark means that unseen cards may cost more."
)


def draw_labels(sketch: Sketch) -> None:
    areas = sketch.places.seats
    for seat, area in enumerate(areas):
        _frame(sketch, seat, area)
        _name(sketch, seat, area)
        _points(sketch, seat, area)
    for area, following in pairwise(areas):
        _arrow(sketch, area, following)


def _frame(sketch: Sketch, seat: int, area: SeatArea) -> None:
    view, look, result = sketch.view, sketch.look, sketch.result
    playing = seat == view.active and view.phase != "over"
    if playing or (result and seat in result.winners):
        # Whatever lies in a frame is painted again when it moves, so a tall area's is small.
        frame = area.label.grown(2) if area.tall else area.box
        sketch.items.append(Rect(*frame, None, look.theme.good, 5, 12))
        if area.tall:
            # Translators: tags on a player's seat, of at most 12 letters.
            words = phrase("TO PLAY") if playing else phrase("WINNER")
            label = tag(sketch.say(words), look.theme.good, look.theme.panel)
            right = area.box.x + area.box.width
            sketch.put(label, (right - label.width / 2 - 6, area.hand.y - 11))
    name = look.name_and_note(seat)
    if playing:
        name = phrase("{name}, to play", name=name)
    tip = phrase("In code, this is seat {number}.", number=seat) if look.numbers else ""
    # It lies under the targets of the seat's cards.
    sketch.targets.insert(seat, Target(f"seat:{seat}", area.box, name, tip=tip))


def _name(sketch: Sketch, seat: int, area: SeatArea) -> None:
    look, ink, (x, y, width, height) = sketch.look, sketch.look.theme.ink, area.name
    name, note = sketch.say(look.name_of(seat)), sketch.say(look.notes.get(seat, ""))
    score = wording.figure(sketch.result.scores[seat]) if sketch.result else ""
    if area.tall and (note or score):
        note = phrase_for("under a player's name", "score {score}", score=score) if score else note
        sketch.write(sketch.cut(name, width, 21), (x, y + 12), 21, ink, width, "left")
        sketch.write(sketch.cut(note, width, 17), (x, y + 34), 17, ink, width, "left", False)
    else:
        size = 23 if area.tall else 20
        words = _one_line(name, note, score, width, size)
        sketch.write(words, (x, y + height / 2), size, ink, width, "left")
    if look.numbers:
        face = area.portrait
        sketch.put(badge(str(seat)), (face.x + 8, face.y + face.height - 9), 0.58)


def _one_line(name: str, note: str, score: str, width: float, size: float) -> str:
    """A name makes way for a final score. A note makes way for the name, down to its last word."""
    if score:
        whole = f"{name} = {score}"
        if cut_to_caption(whole, width, size) == whole:
            return whole
        return f"{shortened(name, width - text_width(f' = {score}', size), size)} = {score}"
    words = note.split()
    versions = (f"{name} · {' '.join(part)}" for part in (words, words[-1:]) if part)
    fitting = (version for version in versions if fits(version, width, size))
    return next(fitting, cut_to_caption(name, width, size))


def _points(sketch: Sketch, seat: int, area: SeatArea) -> None:
    """What is caught counts for a seat, and what it holds counts against it."""
    cards, result, box = sketch.view.seats[seat], sketch.result, area.points
    caught, unknown = cards.captured_points + cards.bonus, 0 if result else cards.unknown
    score = result.scores[seat] if result else cards.score - unknown * sketch.choices.least_points
    plus, minus = wording.figure(caught), wording.signed(score - caught) + "?" * (unknown > 0)
    left, y = box.x + 25, box.y + 11.5
    if area.tall:
        # Translators: a player's points, in little room. {points} is a figure such as "−12?".
        won, held = phrase("{points} caught", points=plus), phrase("{points} held", points=minus)
        sketch.write(won, (left, y), 18, CREAM, box.width - 31, "left")
        sketch.write(held, (box.x + 8, y + 20), 18, _AGAINST, box.width - 14, "left")
    else:
        share = (box.width - 35) / 5
        sketch.write(plus, (left, y), 19, CREAM, 2 * share, "left")
        sketch.write(minus, (box.x + box.width - 7, y), 19, _AGAINST, 3 * share, "right")

    if result:
        words = phrase("{name}: final score {score}")
    elif unknown:
        words = plural(
            "{name}: {count} point caught, at least {held} held",
            "{name}: {count} points caught, at least {held} held",
        )
    else:
        words = plural(
            "{name}: {count} point caught, {held} held",
            "{name}: {count} points caught, {held} held",
        )
    name = words.filled(
        name=sketch.look.name_of(seat), score=score, count=caught, held=caught - score
    )
    tip: str = _SCORE_TIP
    if cards.bonus:
        bonus = phrase(
            "The points caught include a bonus of {bonus}.", bonus=wording.signed(cards.bonus)
        )
        tip = joined((bonus, tip))
    sketch.targets.append(Target(f"score:{seat}", box, name, tip=tip))


def _arrow(sketch: Sketch, area: SeatArea, following: SeatArea) -> None:
    """Shows the direction of play between two seats that are neighbours on the page."""
    one, other, head = area.box, following.box, arrowhead(sketch.view.direction)
    if one.y == other.y:
        sketch.put(head, ((one.x + one.width + other.x) / 2, one.y + 64), 0.9)
    elif one.x == other.x:
        x = area.label.x + area.label.width + 2
        sketch.items.append(Piece(head, x, other.y - 1.5, 0.7, 90))
