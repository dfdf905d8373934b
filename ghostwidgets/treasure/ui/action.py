"""The panel where a turn ends: a jewel to turn over or take, or else the battle dice."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from ghostwidgets.core.showing.presenter import Look
from ghostwidgets.core.wording.words import counted
from ghostwidgets.drawing.art.lettering import shortened
from ghostwidgets.drawing.scene import Piece, Play, Roll, Target
from ghostwidgets.drawing.shapes import Box, Point, Text
from ghostwidgets.treasure.art import dice, hunters, jewels, panels
from ghostwidgets.treasure.art.house import marks
from ghostwidgets.treasure.model.events import Fought, FoughtHaunting
from ghostwidgets.treasure.model.narrator import jewel_title
from ghostwidgets.treasure.model.previews import FightOdds, Preview, fight_odds
from ghostwidgets.treasure.model.view import TreasureView
from ghostwidgets.treasure.ui.board import Board, Part, sized
from ghostwidgets.treasure.ui.layout import columns
from ghostwidgets.treasure.ui.wording import percent

_DIE_SIZE = 62


def action_panel(
    board: Board, view: TreasureView, look: Look, previews: Mapping[str, Preview]
) -> Iterator[Part]:
    room = view.hunters[view.active].at
    if view.phase == "take":
        return _take_or_leave(board, view.jewels[room], previews)
    if view.phase == "reveal":
        return _reveal(board, room, bool(look.moves))
    if view.phase == "battle" and (fight := fight_odds(board.rules, view)):
        return _fight_to_come(board, room, fight, look)
    return _last_fight(board, look)


def _inside(board: Board) -> Box:
    return board.layout.inside(board.layout.action, 36)


def _icon_spot(button: Box) -> Point:
    return button.centre[0], button.y + button.height * 0.35


def _take_or_leave(
    board: Board, number: int | None, previews: Mapping[str, Preview]
) -> Iterator[Part]:
    jewel, label = jewel_title(number or 0), str(number or "")
    yield from board.heading(board.layout.action, f"Take {jewel}?")
    icons = {"take": hunters.full_backpack(), "leave": jewels.jewel(label)}
    for (move, icon), column in zip(icons.items(), columns(_inside(board), 2), strict=True):
        box = Box(column.x + 2, column.y, column.width - 4, column.height)
        preview, words = previews.get(move), move.title()
        if preview and preview.loses:
            icon, words = marks.warning(), f"{words}: loses!"
        yield panels.button(box, words, plain=preview is None or bool(preview.loses))
        yield sized(icon, _icon_spot(box), 46)
        tip = preview.text if preview else ""
        name = f"{move.title()} {jewel}"
        yield Target(move, box, name, Play(move), bool(preview), tip=tip, lettered=0.34)


def _reveal(board: Board, room: str, ready: bool) -> Iterator[Part]:
    box = _inside(board)
    yield from board.heading(board.layout.action, f"A jewel in room {room}")
    yield panels.button(box, "Turn over", plain=not ready)
    yield sized(jewels.jewel(jewels.FACE_DOWN), _icon_spot(box), 48)
    yield Target("reveal", box, "Turn over the jewel", Roll(), ready)


def _fight_to_come(board: Board, room: str, fight: FightOdds, look: Look) -> Iterator[Part]:
    theme = board.theme
    tray, side = columns(_inside(board), 2)
    yield from board.heading(board.layout.action, f"Fight in room {room}")
    yield panels.button(tray, "Fight", plain=not look.moves)
    x, y = _icon_spot(tray)
    for index in range(fight.dice):
        along = x + 54 * (index - (fight.dice - 1) / 2)
        yield Piece(dice.waiting_die(battle=True), along, y + 1, 0.56, 12 * index - 6)
    foe = "haunting" if fight.haunting else "ghost"
    results = ("Miss", "Beat it") if len(fight.removed) == 2 else ("Miss", "Beat 1", "Beat 2")
    chances = [
        f"{result}: {percent(chance)}"
        for result, chance in zip(results, fight.removed, strict=True)
    ][::-1]
    yield from _lines(side, chances if look.odds else ["Roll a", f"{foe} face"], theme.ink)
    tip = f"{'. '.join(chances)}."
    yield Target("battle", _inside(board), "Battle dice", Roll(), bool(look.moves), tip=tip)


def _last_fight(board: Board, look: Look) -> Iterator[Part]:
    theme, panel = board.theme, board.layout.action
    tray, side = columns(_inside(board), 2)
    fights = [event for event in look.recent if isinstance(event, Fought | FoughtHaunting)]
    spots = [column.centre for column in columns(tray, 2)]
    if not fights:
        yield from board.heading(panel, "Battle dice")
        for face, (x, y) in zip(("ghost", "haunting"), spots, strict=True):
            yield Piece(dice.battle_die(face), x, y, _DIE_SIZE / dice.DIE, opacity=0.35)
        yield from _lines(side, ["No fight", "just now"], theme.faint)
    else:
        fight = fights[-1]
        who = shortened(board.rules.hunter_names(look.names)[fight.hunter], 140, 20)
        yield from board.heading(panel, f"{who} fought in {fight.room}")
        for index, face in enumerate(fight.faces):
            spot = spots[index] if len(fight.faces) > 1 else tray.centre
            yield sized(dice.battle_die(face), spot, _DIE_SIZE, f"battle:{index}")
        if isinstance(fight, Fought):
            result = [counted(fight.removed, "ghost") if fight.removed else "No ghost", "beaten"]
        else:
            result = ["The haunting", "is gone" if fight.removed else "stays"]
        yield from _lines(side, result, theme.good if fight.removed else theme.ink)
    yield Target("battle", _inside(board), "Battle dice", Play("battle blank"))


def _lines(box: Box, lines: list[str], colour: str) -> Iterator[Text]:
    x, y = box.centre
    for index, line in enumerate(lines):
        down = 25 * (index - (len(lines) - 1) / 2)
        yield Text(x + 2, y + down, line, 19, colour, bold=True, fit=box.width - 10)
