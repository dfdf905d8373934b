"""The panels that keep count: the team, the die and cards, both tracks and the lock."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from ghostwidgets.core.showing.presenter import Look
from ghostwidgets.core.wording.names import COLOUR_NAMES
from ghostwidgets.core.wording.words import counted
from ghostwidgets.drawing.art.lettering import shortened
from ghostwidgets.drawing.scene import Piece, Play, Roll, Sprite, Target
from ghostwidgets.drawing.shapes import Ellipse, Point, Text
from ghostwidgets.treasure.art import cards, dice, doors, hunters, jewels, panels, spooks
from ghostwidgets.treasure.art.house.grid import Grid
from ghostwidgets.treasure.model.events import CardTurned
from ghostwidgets.treasure.model.view import TreasureView
from ghostwidgets.treasure.ui.board import Board, Part, caption, on_tile, sized
from ghostwidgets.treasure.ui.figures import load_of
from ghostwidgets.treasure.ui.wording import card_rule, card_title, ending, player_note


def sidebar(board: Board, view: TreasureView, look: Look) -> Iterator[Part]:
    yield from _team(board, view, look)
    yield from _die(board, view, look)
    yield from _cards(board, view, look)
    yield from _tracks(board, view)
    yield from _lock(board, view)


def _chance_action(due: bool, early: str) -> Play | Roll:
    """Before it is due, a click tries any result, `early`. The refusal says what comes first."""
    return Roll() if due else Play(early)


def _team(board: Board, view: TreasureView, look: Look) -> Iterator[Part]:
    theme, names = board.theme, board.rules.hunter_names(look.names)
    if not board.layout.compact:
        yield from _whose_turn(board, view, look, names[view.active])
    if not view.outcome:
        yield panels.spotlight(board.team[view.active].box, theme)
    for index, (hunter, tile) in enumerate(zip(view.hunters, board.team, strict=True)):
        # A player of several hunters has one name for all, so those go by their colours.
        alone = board.rules.players == len(names)
        name, fit = names[index] if alone else COLOUR_NAMES[index], tile.box.width - 8
        words = shortened(name, fit, 17)
        yield Text(tile.box.centre[0], tile.name_y, words, 17, theme.ink, bold=True, fit=fit)
        if hunter.trapped:
            yield sized(hunters.cage(), tile.portrait, tile.size)
        if (load := load_of(hunter)) is not None:
            yield sized(jewels.jewel(load), tile.pack, tile.size * 0.74, f"pack:{index}")
        tip = ""
        if look.numbers:
            x, y = tile.box.x + 10, tile.box.y + 11
            yield Ellipse(x, y, 9, 9, theme.panel, theme.edge)
            yield Text(x, y, str(index), 16, theme.faint)
            tip = f"In code, this is hunter {index}, played by seat {hunter.seat}."
        yield Target(f"hunter:{index}", tile.box, f"{names[index]}, {hunter}", tip=tip)


def _whose_turn(board: Board, view: TreasureView, look: Look, name: str) -> Iterator[Text]:
    panel, theme = board.layout.team, board.theme
    x, width = panel.centre[0], panel.width - 24
    title, note = f"{shortened(name, width - 80, 26)}’s turn", player_note(view, look)
    if view.outcome:
        title, note = ending(view).headline, "The game is over"
    yield Text(x, panel.y + (22 if note else 30), title, 26, theme.ink, bold=True, fit=width)
    if note:
        yield Text(x, panel.y + 45, shortened(note, width, 17), 17, theme.faint, fit=width)


def _die(board: Board, view: TreasureView, look: Look) -> Iterator[Part]:
    due, words = view.phase == "roll", "Movement die"
    ready, die_scale = due and bool(look.moves), min(1, board.art_scale * 1.12)
    if due:
        yield (
            panels.button(board.die, "Roll")
            if ready
            else caption(board.die, "To roll", board.theme.ink)
        )
        yield Piece(dice.waiting_die(), *on_tile(board.die), 0.9 * board.art_scale, -7 * ready)
    elif view.roll:
        has_ghost = view.roll in board.rules.options["ghost_rolls"]
        words += f": {view.roll}{', with a ghost' * has_ghost}"
        yield Piece(
            dice.movement_die(view.roll, has_ghost), *on_tile(board.die), die_scale, id="die"
        )
        yield caption(board.die, counted(view.roll, "step"), board.theme.ink)
    yield Target("die", board.die, words, _chance_action(due, "roll 1"), ready)


def card_art(grid: Grid, name: str) -> Sprite:
    decor = grid.decors.get(name)
    return cards.card(name, decor.colour) if decor else cards.card(name)


def _cards(board: Board, view: TreasureView, look: Look) -> Iterator[Part]:
    due, size = view.phase == "card", counted(len(view.pile), "card")
    ready = due and bool(look.moves)
    if ready:
        yield panels.button(board.deck, f"Draw {view.draws_left}" if view.draws_left else "Draw")
    else:
        yield caption(board.deck, size, board.theme.faint)
    if view.pile:
        (x, y), scale = on_tile(board.deck), board.art_scale
        if ready and board.layout.compact:  # It makes room for the button's label.
            y, scale = y - 2, round(scale * 0.8, 2)
        yield Piece(cards.card_back(), x, y, scale, id="deck")
    gone = (
        f"Discarded: {', '.join(map(card_title, sorted(view.discards)))}." if view.discards else ""
    )
    action = _chance_action(due, "card shuffle")
    yield Target("deck", board.deck, f"Pile of {size}", action, ready, tip=gone)

    # A shuffle empties the discards, and the card that caused it should still be seen.
    turned = [event.card for event in look.recent if isinstance(event, CardTurned)]
    last = ("", *view.discards, *turned)[-1]
    if last:
        yield Piece(card_art(board.grid, last), *on_tile(board.card), board.art_scale, id="card")
    yield Target(
        "card", board.card, f"Last card: {card_title(last) or 'none'}", tip=card_rule(last)
    )


def _filled(spots: Sequence[Point], count: int) -> list[tuple[int, Point]]:
    """The first few spots with their numbers. Where several are one spot, the last is enough."""
    last_at = {spot: number for number, spot in enumerate(spots[:count], 1)}
    return [(number, spot) for spot, number in last_at.items()]


def _tracks(board: Board, view: TreasureView) -> Iterator[Part]:
    layout, theme = board.layout, board.theme
    size, spots = board.jewel_track
    for number, spot in _filled(spots, view.delivered):
        yield sized(jewels.jewel(str(number) * board.numbered), spot, size, f"out:{number}")
    size, spots = board.haunting_track
    for number, spot in _filled(spots, len(view.haunted)):
        yield sized(spooks.haunting(), spot, size, f"doom:{number}")

    out, doom = f"{view.delivered} of {board.jewels}", f"{len(view.haunted)} of {board.hauntings}"
    for panel, count, colour in (
        (layout.jewels, out, theme.good),
        (layout.hauntings, doom, theme.danger),
    ):
        words, margin, fit = (
            (count.replace(" of ", "/"), 8, 46) if layout.compact else (count, 14, 120)
        )
        x = panel.x + panel.width - margin
        yield Text(x, panel.y + 21, words, 24, colour, "right", True, fit)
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
    if board.layout.compact:
        yield sized(doors.padlock(view.locked), (panel.centre[0], panel.y + 21), 34, "lock")
        yield caption(panel.grown(-2), (view.locked or "open").title(), colour)
    else:
        yield sized(doors.padlock(view.locked), (panel.x + 30, y), 40, "lock")
        yield Text(panel.x + 56, y, words, 19, colour, "left", True, panel.width - 64)
    tip = " ".join(f"{name.title()} doors have {mark}." for name, mark in doors.SYMBOLS.items())
    yield Target("lock", panel, words, tip=tip)
