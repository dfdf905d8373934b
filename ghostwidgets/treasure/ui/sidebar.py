"""The panels that keep count: the team, the die and cards, both tracks and the lock."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from ghostwidgets.core.showing.presenter import Look
from ghostwidgets.core.wording.names import COLOUR_NAMES
from ghostwidgets.core.wording.phrases import (
    Phrase,
    phrase,
    phrase_for,
    plural,
    with_commas,
)
from ghostwidgets.drawing.art.lettering import shortened
from ghostwidgets.drawing.scene import Piece, Play, Roll, Sprite, Target
from ghostwidgets.drawing.shapes import Ellipse, Point, Text
from ghostwidgets.treasure.art import cards, dice, doors, hunters, jewels, panels, spooks
from ghostwidgets.treasure.art.house.grid import Grid
from ghostwidgets.treasure.model.events import CardTurned
from ghostwidgets.treasure.model.names import card_title
from ghostwidgets.treasure.model.view import TreasureView
from ghostwidgets.treasure.ui.board import COUNT_WIDTH, Board, Part, on_tile, sized
from ghostwidgets.treasure.ui.figures import load_of
from ghostwidgets.treasure.ui.wording import (
    card_rule,
    ending,
    hunter_status,
    player_note,
    scores,
    so_many,
)

_LOCKS = {
    None: phrase("All doors are open"),
    "blue": phrase("Blue doors are locked"),
    "green": phrase("Green doors are locked"),
}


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
        words = name if isinstance(name, Phrase) else shortened(name, fit, 17)
        yield board.label((tile.box.centre[0], tile.name_y), words, 17, theme.ink, fit)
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
        yield Target(f"hunter:{index}", tile.box, hunter_status(names[index], hunter), tip=tip)


def _whose_turn(board: Board, view: TreasureView, look: Look, name: str) -> Iterator[Text]:
    panel, theme = board.layout.team, board.theme
    x, width = panel.centre[0], panel.width - 24
    title: str = phrase("{name}’s turn", name=shortened(board.say(name), width - 80, 26))
    note = player_note(view, look)
    if view.outcome:
        title, note = ending(view).headline, board.say(phrase("The game is over"))
    yield board.label((x, panel.y + (22 if note else 30)), title, 26, theme.ink, width)
    if note:
        yield Text(x, panel.y + 45, shortened(note, width, 17), 17, theme.faint, fit=width)


def _die(board: Board, view: TreasureView, look: Look) -> Iterator[Part]:
    due, words, ink = view.phase == "roll", phrase("Movement die"), board.theme.ink
    ready, die_scale = due and bool(look.moves), min(1, board.art_scale * 1.12)
    if due:
        if ready:
            # Translators: a small button under the die, at most 9 letters.
            yield board.button(board.die, phrase_for("a button", "Roll"))
        else:
            # Translators: under a die that somebody else has yet to roll, at most 11 letters.
            yield board.caption(board.die, phrase("To roll"), ink)
        yield Piece(dice.waiting_die(), *on_tile(board.die), 0.9 * board.art_scale, -7 * ready)
    elif view.roll:
        if has_ghost := view.roll in board.rules.options["ghost_rolls"]:
            words = phrase("Movement die: {roll}, with a ghost", roll=view.roll)
        else:
            words = phrase("Movement die: {roll}", roll=view.roll)
        yield Piece(
            dice.movement_die(view.roll, has_ghost), *on_tile(board.die), die_scale, id="die"
        )
        yield board.caption(board.die, plural("{count} step", "{count} steps", view.roll), ink)
    yield Target("die", board.die, words, _chance_action(due, "roll 1"), ready)


def card_art(grid: Grid, name: str) -> Sprite:
    decor, title = grid.decors.get(name), grid.language.say(card_title(name))
    return cards.card(name, title, decor.colour) if decor else cards.card(name, title)


def _cards(board: Board, view: TreasureView, look: Look) -> Iterator[Part]:
    due, size = view.phase == "card", len(view.pile)
    ready = due and bool(look.moves)
    if ready and view.draws_left:
        # Translators: a small button under the pile of ghost cards, at most 9 letters.
        words = phrase_for("a button", "Draw {number}", number=view.draws_left)
        yield board.button(board.deck, words)
    elif ready:
        # Translators: a small button under the pile of ghost cards, at most 9 letters.
        yield board.button(board.deck, phrase_for("a button", "Draw"))
    else:
        words = plural("{count} card", "{count} cards", size)
        yield board.caption(board.deck, words, board.theme.faint)
    if view.pile:
        (x, y), scale = on_tile(board.deck), board.art_scale
        if ready and board.layout.compact:  # It makes room for the button's label.
            y, scale = y - 2, round(scale * 0.8, 2)
        yield Piece(cards.card_back(), x, y, scale, id="deck")
    gone = with_commas(map(card_title, sorted(view.discards)))
    tip = gone and phrase("Discarded: {cards}.", cards=gone)
    name = plural("Pile of {count} card", "Pile of {count} cards", size)
    yield Target("deck", board.deck, name, _chance_action(due, "card shuffle"), ready, tip=tip)
    yield from _last_card(board, view, look)


def _last_card(board: Board, view: TreasureView, look: Look) -> Iterator[Part]:
    # A shuffle empties the discards, and the card that caused it should still be seen.
    turned = [event.card for event in look.recent if isinstance(event, CardTurned)]
    if last := ("", *view.discards, *turned)[-1]:
        yield Piece(card_art(board.grid, last), *on_tile(board.card), board.art_scale, id="card")
        name = phrase("Last card: {card}", card=card_title(last))
        yield Target("card", board.card, name, tip=card_rule(last))
    else:
        yield Target("card", board.card, phrase("Last card: none"))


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

    for panel, done, total, colour in (
        (layout.jewels, view.delivered, board.jewels, theme.good),
        (layout.hauntings, len(view.haunted), board.hauntings, theme.danger),
    ):
        if layout.compact:
            words, margin, fit = f"{done}/{total}", 8, 46
        else:
            words, margin, fit = so_many(done, total), 14, COUNT_WIDTH - 8
        at = panel.x + panel.width - margin, panel.y + 21
        yield board.label(at, words, 24, colour, fit, "right")
    if board.numbered:
        to_win = phrase("To win, carry every jewel out, in order, and get every hunter outside.")
    else:
        to_win = phrase("To win, carry every jewel out and get every hunter outside.")
    to_lose = plural(
        "With {count} haunting the game is lost.",
        "With {count} hauntings the game is lost.",
        board.hauntings,
    )
    out, doom = scores(board.rules, view)
    yield Target("track:jewels", layout.jewels, out, tip=to_win)
    yield Target("track:hauntings", layout.hauntings, doom, tip=to_lose)


def _lock(board: Board, view: TreasureView) -> Iterator[Part]:
    panel, theme = board.layout.lock, board.theme
    y, words = panel.centre[1], _LOCKS[view.locked]
    colour = theme.ink if view.locked else theme.faint
    if board.layout.compact:
        # Translators: under a small padlock, at most 7 letters.
        brief = card_title(view.locked) if view.locked else phrase_for("not locked", "Open")
        yield sized(doors.padlock(view.locked), (panel.centre[0], panel.y + 21), 34, "lock")
        yield board.caption(panel.grown(-2), brief, colour)
    else:
        yield sized(doors.padlock(view.locked), (panel.x + 30, y), 40, "lock")
        yield board.label((panel.x + 56, y), words, 19, colour, panel.width - 64, "left")
    tip = phrase("Blue doors have circles. Green doors have triangles.")
    yield Target("lock", panel, words, tip=tip)
