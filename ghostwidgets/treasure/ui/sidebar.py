"""The panels that keep count: the team, the die and cards, both tracks and the lock."""

from __future__ import annotations

from collections.abc import Iterator

from ghostwidgets.core.showing.presenter import Look
from ghostwidgets.core.words import counted
from ghostwidgets.drawing.scene import Piece, Play, Roll, Sprite, Target
from ghostwidgets.drawing.shapes import Shape, Text
from ghostwidgets.treasure.art import cards, dice, doors, hunters, jewels, panels, spooks
from ghostwidgets.treasure.model.events import CardTurned
from ghostwidgets.treasure.model.view import TreasureView
from ghostwidgets.treasure.ui.board import PORTRAIT, Board, caption, on_tile, sized, team_spots
from ghostwidgets.treasure.ui.figures import load_of
from ghostwidgets.treasure.ui.wording import NOTE_SIZE, ending, seat_note, shortened

Part = Piece | Shape | Target


def sidebar(board: Board, view: TreasureView, look: Look) -> Iterator[Part]:
    yield from _team(board, view, look)
    yield from _die(board, view, look)
    yield from _cards(board, view, look)
    yield from _tracks(board, view)
    yield from _lock(board, view)


def _chance_action(due: bool, early: str) -> Play | Roll:
    """Before it is due, a click plays the result `early`, so that the refusal explains."""
    return Roll() if due else Play(early)


def _team(board: Board, view: TreasureView, look: Look) -> Iterator[Part]:
    panel, theme = board.layout.team, board.theme
    x, width = panel.centre[0], panel.width - 24
    title, note = f"Hunter {view.active}’s turn", seat_note(view, look)
    if view.outcome:
        title, note = ending(view).headline, "The game is over"
    else:
        yield panels.spotlight(board.team[view.active], theme)
    yield Text(x, panel.y + 22, title, 26, theme.ink, bold=True, fit=width)
    yield Text(x, panel.y + 46, shortened(note, width * 1.1), NOTE_SIZE, theme.faint, fit=width)
    for index, (hunter, tile) in enumerate(zip(view.hunters, board.team, strict=True)):
        portrait, pack = team_spots(tile)
        if hunter.trapped:
            yield sized(hunters.cage(), portrait, PORTRAIT)
        if (load := load_of(hunter)) is not None:
            yield sized(jewels.jewel(load), pack, 44, f"pack:{index}")
        yield Target(f"hunter:{index}", tile, f"Hunter {index}, {hunter}")


def _die(board: Board, view: TreasureView, look: Look) -> Iterator[Part]:
    due, words = view.phase == "roll", "Movement die"
    ready = due and bool(look.moves)
    if due:
        yield (
            panels.button(board.die, "Roll")
            if ready
            else caption(board.die, "To roll", board.theme.ink)
        )
        yield Piece(dice.waiting_die(), *on_tile(board.die), 0.9, -7 * ready)
    elif view.roll:
        has_ghost = view.roll in board.rules.options["ghost_rolls"]
        words += f": {view.roll}{', with a ghost' * has_ghost}"
        yield Piece(dice.movement_die(view.roll, has_ghost), *on_tile(board.die), id="die")
        yield caption(board.die, counted(view.roll, "step"), board.theme.ink)
    yield Target("die", board.die, words, _chance_action(due, "roll 1"), ready)


def card_art(board: Board, name: str) -> Sprite:
    decor = board.grid.decors.get(name)
    return cards.card(name, decor.colour) if decor else cards.card(name)


def _cards(board: Board, view: TreasureView, look: Look) -> Iterator[Part]:
    due, size = view.phase == "card", counted(len(view.pile), "card")
    ready = due and bool(look.moves)
    if ready:
        yield panels.button(board.deck, f"Draw {view.draws_left}" if view.draws_left else "Draw")
    else:
        yield caption(board.deck, size, board.theme.faint)
    if view.pile:
        yield Piece(cards.card_back(), *on_tile(board.deck), id="deck")
    gone = f"Discarded: {', '.join(sorted(view.discards))}." if view.discards else ""
    action = _chance_action(due, "card shuffle")
    yield Target("deck", board.deck, f"Pile of {size}", action, ready, tip=gone)

    # A shuffle empties the discards, and the card that caused it should still be seen.
    turned = [event.card for event in look.recent if isinstance(event, CardTurned)]
    last = ("", *view.discards, *turned)[-1]
    if last:
        yield Piece(card_art(board, last), *on_tile(board.card), id="card")
    yield Target("card", board.card, f"Last card: {last or 'none'}")


def _tracks(board: Board, view: TreasureView) -> Iterator[Part]:
    layout, theme = board.layout, board.theme
    size, spots = board.jewel_track
    for number, spot in enumerate(spots[: view.delivered], 1):
        yield sized(jewels.jewel(str(number) * board.numbered), spot, size, f"out:{number}")
    size, spots = board.haunting_track
    for number, spot in enumerate(spots[: len(view.haunted)], 1):
        yield sized(spooks.haunting(), spot, size, f"doom:{number}")

    out, doom = f"{view.delivered} of {board.jewels}", f"{len(view.haunted)} of {board.hauntings}"
    for panel, count, colour in (
        (layout.jewels, out, theme.good),
        (layout.hauntings, doom, theme.danger),
    ):
        yield Text(panel.x + panel.width - 14, panel.y + 21, count, 24, colour, "right", True)
    order = ", in order," * board.numbered
    to_win = f"To win, carry every jewel out{order} and get every hunter outside."
    to_lose = f"With {counted(board.hauntings, 'haunting')} the game is lost."
    yield Target("track:jewels", layout.jewels, f"Jewels out: {out}", tip=to_win)
    yield Target("track:hauntings", layout.hauntings, f"Hauntings: {doom}", tip=to_lose)


def _lock(board: Board, view: TreasureView) -> Iterator[Part]:
    panel, theme = board.layout.lock, board.theme
    y = panel.centre[1]
    words = f"{view.locked.title()} doors are locked" if view.locked else "All doors are open"
    colour = theme.ink if view.locked else theme.faint
    yield sized(doors.padlock(view.locked), (panel.x + 30, y), 40, "lock")
    yield Text(panel.x + 56, y, words, 19, colour, "left", True, panel.width - 64)
    tip = " ".join(f"{name.title()} doors have {mark}." for name, mark in doors.SYMBOLS.items())
    yield Target("lock", panel, words, tip=tip)
