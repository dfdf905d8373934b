"""The panel where a turn ends: a jewel to turn over or take, or else the battle dice."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from ghostwidgets.core.showing.presenter import Look
from ghostwidgets.core.wording.phrases import (
    Phrase,
    phrase,
    phrase_for,
    plural,
)
from ghostwidgets.drawing.art.lettering import fits, halved, shortened, wrap
from ghostwidgets.drawing.scene import Piece, Play, Roll, Target
from ghostwidgets.drawing.shapes import Box, Point, Text
from ghostwidgets.treasure.art import dice, hunters, jewels
from ghostwidgets.treasure.art.house import marks
from ghostwidgets.treasure.art.words import size_for
from ghostwidgets.treasure.model.events import Fought, FoughtHaunting
from ghostwidgets.treasure.model.names import jewel_title
from ghostwidgets.treasure.model.previews import FightOdds, Preview, fight_odds
from ghostwidgets.treasure.model.view import TreasureView
from ghostwidgets.treasure.ui.board import Board, Part, sized
from ghostwidgets.treasure.ui.layout import columns
from ghostwidgets.treasure.ui.wording import as_sentences, percent

_DIE_SIZE = 62
_LINE_SIZE, _MOST_LINES = 19, 3
_BATTLE_DICE = phrase("Battle dice")
_CHOICES = {
    "take": (
        # Translators: about a jewel, at most 12 letters.
        phrase_for("a jewel's button", "Take"),
        phrase("Take {jewel}"),
    ),
    "leave": (
        # Translators: to leave a jewel where it lies, at most 12 letters.
        phrase_for("a jewel's button", "Leave"),
        phrase("Leave {jewel}"),
    ),
}
"""Each button's label, and its name for a screen reader."""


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
    jewel, label = jewel_title(number), str(number or "")
    yield from board.heading(board.layout.action, phrase("Take {jewel}?", jewel=jewel))
    icons = {"take": hunters.full_backpack(), "leave": jewels.jewel(label)}
    for (move, icon), column in zip(icons.items(), columns(_inside(board), 2), strict=True):
        box = Box(column.x + 2, column.y, column.width - 4, column.height)
        preview, (words, name) = previews.get(move), _CHOICES[move]
        if preview and preview.loses:
            # Translators: {choice} is "Take" or "Leave", which would lose the game. Keep it short.
            icon, words = marks.warning(), phrase("{choice}: loses!", choice=words)
        yield board.button(box, words, plain=preview is None or bool(preview.loses))
        yield sized(icon, _icon_spot(box), 46)
        tip, name = preview.text if preview else "", name.filled(jewel=jewel)
        yield Target(move, box, name, Play(move), bool(preview), tip=tip, lettered=0.34)


def _reveal(board: Board, room: str, ready: bool) -> Iterator[Part]:
    box = _inside(board)
    yield from board.heading(board.layout.action, phrase("A jewel in room {room}", room=room))
    yield board.button(box, phrase_for("a jewel's button", "Turn over"), plain=not ready)
    yield sized(jewels.jewel(jewels.FACE_DOWN), _icon_spot(box), 48)
    yield Target("reveal", box, phrase("Turn over the jewel"), Roll(), ready)


def _fight_to_come(board: Board, room: str, fight: FightOdds, look: Look) -> Iterator[Part]:
    tray, side = columns(_inside(board), 2)
    yield from board.heading(board.layout.action, phrase("Fight in room {room}", room=room))
    yield board.button(tray, phrase_for("a button", "Fight"), plain=not look.moves)
    x, y = _icon_spot(tray)
    for index in range(fight.dice):
        along = x + 54 * (index - (fight.dice - 1) / 2)
        yield Piece(dice.waiting_die(battle=True), along, y + 1, 0.56, 12 * index - 6)
    chances = _chances(fight)
    aim = phrase("Roll a haunting face") if fight.haunting else phrase("Roll a ghost face")
    lines = list(map(board.say, chances)) if look.odds else _broken(board.say(aim), side)
    yield from _lines(side, lines, board.theme.ink)
    tip = as_sentences(chances)
    yield Target("battle", _inside(board), _BATTLE_DICE, Roll(), bool(look.moves), tip=tip)


def _chances(fight: FightOdds) -> list[str]:
    """Of each result, the best first."""
    miss, *hits = map(percent, fight.removed)
    if len(hits) == 1:
        # Translators: the chance to remove the ghost or the haunting, at most 16 letters in all.
        wins = [phrase("Beat it: {chance}", chance=hits[0])]
    else:
        # Translators: the chance to remove so many ghosts, at most 16 letters in all.
        text = phrase("Beat {number}: {chance}")
        wins = [text.filled(number=number, chance=hit) for number, hit in enumerate(hits, 1)]
    # Translators: the chance to remove nothing, at most 16 letters in all.
    return [*reversed(wins), phrase("Miss: {chance}", chance=miss)]


def _last_fight(board: Board, look: Look) -> Iterator[Part]:
    theme, panel = board.theme, board.layout.action
    tray, side = columns(_inside(board), 2)
    fights = [event for event in look.recent if isinstance(event, Fought | FoughtHaunting)]
    spots = [column.centre for column in columns(tray, 2)]
    if not fights:
        yield from board.heading(panel, _BATTLE_DICE)
        for face, (x, y) in zip(("ghost", "haunting"), spots, strict=True):
            yield Piece(dice.battle_die(face), x, y, _DIE_SIZE / dice.DIE, opacity=0.35)
        result, colour = phrase("No fight just now"), theme.faint
    else:
        fight = fights[-1]
        who = shortened(board.say(board.rules.hunter_names(look.names)[fight.hunter]), 140, 20)
        # Translators: {room} is a room's letter.
        heading = phrase("{name} fought in {room}", name=who, room=fight.room)
        yield from board.heading(panel, heading)
        for index, face in enumerate(fight.faces):
            spot = spots[index] if len(fight.faces) > 1 else tray.centre
            yield sized(dice.battle_die(face), spot, _DIE_SIZE, f"battle:{index}")
        result, colour = _result(fight), theme.good if fight.removed else theme.ink
    yield from _lines(side, _broken(board.say(result), side), colour)
    yield Target("battle", _inside(board), _BATTLE_DICE, Play("battle blank"))


def _result(fight: Fought | FoughtHaunting) -> Phrase:
    if isinstance(fight, FoughtHaunting):
        return phrase("The haunting is gone") if fight.removed else phrase("The haunting stays")
    if fight.removed:
        return plural("{count} ghost beaten", "{count} ghosts beaten", fight.removed)
    return phrase("No ghost beaten")


def _broken(words: str, box: Box) -> list[str]:
    """Two lines, or three if those would be too long."""
    halves, width = [half for half in halved(words) if half], box.width - 10
    if all(fits(half, width, _LINE_SIZE) for half in halves):
        return halves
    lines = wrap(words, width * 1.1, _LINE_SIZE, bold=True)
    return lines if len(lines) <= _MOST_LINES else halves


def _lines(box: Box, lines: list[str], colour: str) -> Iterator[Text]:
    (x, y), width = box.centre, box.width - 10
    size = min(size_for(line, width, _LINE_SIZE) for line in lines)
    for index, line in enumerate(lines):
        down = 25 * (index - (len(lines) - 1) / 2)
        yield Text(x + 2, y + down, line, size, colour, bold=True, fit=width)
