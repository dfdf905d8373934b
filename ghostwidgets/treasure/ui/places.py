"""The house at one step: its marks, its figures, and a target for every place."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache

from ghostwidgets.core.showing.presenter import Look
from ghostwidgets.drawing.scene import Piece, Play, Target
from ghostwidgets.drawing.shapes import Point, Text
from ghostwidgets.treasure.art import doors, hunters
from ghostwidgets.treasure.art.house import marks
from ghostwidgets.treasure.art.house.hatches import shut_hatch
from ghostwidgets.treasure.model.floorplan import OUTSIDE
from ghostwidgets.treasure.model.previews import Preview, RoomOdds
from ghostwidgets.treasure.model.view import TreasureView
from ghostwidgets.treasure.ui.board import Board, sized
from ghostwidgets.treasure.ui.wording import contents, passages_from, percent


def turn_marker(view: TreasureView, pawn: Piece) -> Iterator[Piece]:
    if not view.outcome:
        yield sized(hunters.sunburst(), (pawn.x, pawn.y), pawn.sprite.width * pawn.scale * 1.22)


def padlocks(board: Board, colour: str | None) -> Iterator[Piece]:
    size = 40 * board.grid.door_scale
    for index, door in enumerate(board.grid.doors):
        if door.colour == colour:
            x, y = door.at
            yield sized(doors.padlock(colour), (x, y - size * 0.06), size, f"padlock:{index}")


def shut_hatches(board: Board, view: TreasureView) -> Iterator[Piece]:
    """From a roll that does not open them until the hunter has moved."""
    if view.phase in ("card", "move") and view.roll not in board.grid.passage_rolls:
        for sign in board.signs.values():
            for room, colour, box in sign.hatches:
                yield sized(shut_hatch(colour, room), box.centre, box.width)


def odds_tags(
    board: Board, view: TreasureView, odds: Mapping[str, RoomOdds]
) -> Iterator[Piece | Text]:
    """A room that its next ghost would haunt shows a haunting, and any other a ghost."""
    for room, chances in odds.items():
        if room in view.haunted:
            continue
        haunts = view.ghosts.get(room, 0) + 1 == board.rules.options["ghosts_to_haunt"]
        plate, text = marks.odds_tag(board.signs[room], haunts)
        yield plate
        yield replace(text, text=percent(chances.ghost))


def place_targets(
    board: Board,
    view: TreasureView,
    look: Look,
    reach: Mapping[str, Preview],
    odds: Mapping[str, RoomOdds],
    start: Point,
) -> Iterator[Target]:
    standing = view.hunters[view.active].at
    held = contents(view, board.rules.hunter_names(look.names))
    for place, name in board.names.items():
        preview = reach.get(place)
        tips = [preview.text] if preview else []
        if place in odds and place not in view.haunted:
            tips.append(_odds_tip(odds[place]))
        if leads_to := board.grid.passages_of(place):
            tips.append(passages_from(board.rules, leads_to))
        path = preview.path if preview else ()
        yield from _targets(
            board,
            place,
            f"{name}: {held[place]}" if place in held else name,
            "stay" if place == standing else f"move {place}",
            preview is not None,
            " ".join(tips),
            board.route(path, start, board.middle(place)) if len(path) > 1 else (),
        )


@lru_cache(maxsize=2048)
def _targets(
    board: Board, place: str, name: str, move: str, ready: bool, tip: str, trail: tuple[Point, ...]
) -> tuple[Target, ...]:
    """One for each part of the place. Most are the same at the next step."""
    box, *wings = board.grid.parts[place]
    lettered = 0.3 if place == OUTSIDE else 0
    main = Target(
        f"place:{place}", box, name, Play(move), ready, tip=tip, trail=trail, lettered=lettered
    )
    numbered = enumerate(wings, 1)
    return main, *(replace(main, id=f"wing:{place}:{n}", box=wing) for n, wing in numbered)


def _odds_tip(odds: RoomOdds) -> str:
    def exactly(chance: Fraction) -> str:
        return f"{chance} ({percent(chance)})" if 0 < chance < 1 else percent(chance)

    haunting = f", haunting {exactly(odds.haunting)}" if odds.haunting else ""
    return f"Coming cards: ghost {exactly(odds.ghost)}{haunting}."
