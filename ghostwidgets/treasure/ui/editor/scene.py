"""A draft on the ordinary board, with targets that edit it and the ghost deck spread out."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from ghostwidgets.core.showing.editing import ERASE
from ghostwidgets.core.showing.presenter import Look
from ghostwidgets.drawing.scene import Pick, Piece, Scene, Target
from ghostwidgets.drawing.shapes import Rect, Text
from ghostwidgets.treasure.art import cards, panels
from ghostwidgets.treasure.art.house import marks
from ghostwidgets.treasure.art.house.grid import around
from ghostwidgets.treasure.model.floorplan import OUTSIDE
from ghostwidgets.treasure.model.moves import card_names
from ghostwidgets.treasure.model.ruleset import TreasureRules
from ghostwidgets.treasure.model.view import TreasureView
from ghostwidgets.treasure.rules.ghosts import shuffles
from ghostwidgets.treasure.ui import places, wording
from ghostwidgets.treasure.ui.board import Board, Part, board_of, sized
from ghostwidgets.treasure.ui.figures import figures_of
from ghostwidgets.treasure.ui.layout import NARROW, WIDE, columns
from ghostwidgets.treasure.ui.sidebar import card_art, sidebar

_CARDS_A_ROW = 10


def _deck(rules: TreasureRules) -> Iterator[tuple[int, str]]:
    for card, name in card_names(rules.house).items():
        yield from [(card, name)] * rules.setup.deck[card]


def plain_cards(rules: TreasureRules) -> list[str]:
    """Those that stay in the discards, since they cause no shuffle."""
    return [name for card, name in _deck(rules) if not shuffles(card)]


def draft_scene(rules: TreasureRules, draft: TreasureView, tool: str, look: Look) -> Scene:
    board = board_of(rules, NARROW if look.narrow else WIDE, look.theme)
    view = _completed(rules, draft)
    figures = figures_of(board, view)
    counters = sidebar(board, view, replace(look, moves=(), recent=()))
    names = rules.hunter_names(look.names)
    parts: list[Part] = [
        *(marks.gloom(board.grid, room) for room in view.haunted),
        *marks.trails(board.grid),
        *places.turn_marker(view, figures[f"pawn:{view.active}"]),
        *places.padlocks(board, view.locked),
        *places.shut_hatches(board, view),
        *figures.values(),
        *(part for part in counters if not isinstance(part, Target)),
        *_place_targets(board, view, tool, names),
        *_figure_targets(view, figures, tool, names),
        *_team_targets(board, view, tool, names),
        *_discards(board, view),
    ]
    return Scene(
        board.backdrop,
        tuple(part for part in parts if not isinstance(part, Target)),
        tuple(part for part in parts if isinstance(part, Target)),
        description=f"A draft. {wording.description(rules, view, look)}",
    )


def _completed(rules: TreasureRules, draft: TreasureView) -> TreasureView:
    """With the parts of a view that follow from the others."""
    pile = Counter(name for _, name in _deck(rules)) - Counter(draft.discards)
    team = (replace(one, trapped=one.carrying and one.at in draft.haunted) for one in draft.hunters)
    return replace(draft, hunters=tuple(team), pile=tuple(pile.elements()), outcome=None)


def _place_targets(
    board: Board, view: TreasureView, tool: str, names: Sequence[str]
) -> Iterator[Target]:
    held = wording.contents(view, names)
    for place, name in board.names.items():
        box, *wings = board.grid.parts[place]
        fits = tool.startswith("hunter") or (tool != ERASE and place in view.house.rooms)
        name = f"{name}: {held[place]}" if place in held else name
        target = Target(f"place:{place}", box, name, Pick(("put", tool, place)), fits)
        yield target
        for index, wing in enumerate(wings, 1):
            yield replace(target, id=f"wing:{place}:{index}", box=wing)


def _figure_targets(
    view: TreasureView, figures: dict[str, Piece], tool: str, names: Sequence[str]
) -> Iterator[Target]:
    for id, piece in figures.items():
        kind, where, *_ = id.split(":")
        side = piece.sprite.width * piece.scale
        box = around((piece.x, piece.y), side, side)
        if tool.startswith("jewel") and kind == "pawn":
            yield Target(
                id, box, f"Give it to {names[int(where)]}", Pick(("give", tool, where)), True
            )
        elif tool == ERASE and (name := _removal(view, kind, where, names)):
            yield Target(id, box, name, Pick((ERASE, kind, where)), True)


def _removal(view: TreasureView, kind: str, where: str, names: Sequence[str]) -> str:
    if kind in ("ghost", "haunting", "jewel"):
        return f"Take a {kind} from room {where}"
    if kind == "load":
        return f"Take the jewel from {names[int(where)]}"
    if kind == "pawn" and view.hunters[int(where)].at != OUTSIDE:
        return f"Send {names[int(where)]} outside"
    return ""


def _team_targets(
    board: Board, view: TreasureView, tool: str, names: Sequence[str]
) -> Iterator[Target]:
    for index, (hunter, tile) in enumerate(zip(view.hunters, board.team, strict=True)):
        portrait, pack = columns(tile.box, 2)
        if not board.layout.compact:
            portrait = tile.box._replace(height=80)
            pack = tile.box._replace(y=tile.box.y + 80, height=tile.box.height - 80)
        name, turn = f"{names[index]}’s turn", Pick(("active", str(index)))
        tip = f"Make it {names[index]}’s turn."
        yield Target(f"hunter:{index}", portrait, name, turn, True, index == view.active, tip)
        if hunter.carrying:
            edit, tip = (ERASE, "load", str(index)), "Empty this backpack."
        else:
            edit = "give", tool if tool.startswith("jewel") else "jewel", str(index)
            tip = "Put a jewel in this backpack."
        name = f"A jewel in {names[index]}’s backpack"
        yield Target(f"pack:{index}", pack, name, Pick(edit), True, hunter.carrying, tip)


def _discards(board: Board, view: TreasureView) -> Iterator[Part]:
    """In place of the battle dice. A card in the pile is faint."""
    deck, panel, left = plain_cards(board.rules), board.layout.action, Counter(view.discards)
    count, inside = str(len(view.discards) or "none"), board.layout.inside(panel, 36)
    yield from board.heading(panel, f"Discarded cards: {count}")
    if board.layout.compact:  # They need the whole row, so they cover the die and the pile too.
        panel = panel._replace(x=board.layout.turn.x, width=board.layout.width - 4)
        inside = inside._replace(x=panel.x + 112, width=panel.width - 116)
        yield panels.frame(panel, board.theme)
        for words, down in (("Discarded", 32), (count, 56)):
            yield Text(panel.x + 58, panel.y + down, words, 20, board.theme.ink, bold=True)
    rows = max(2, -(-len(deck) // _CARDS_A_ROW))
    row = inside._replace(height=inside.height / rows)
    cells = [
        cell._replace(y=cell.y + line * row.height)
        for line in range(rows)
        for cell in columns(row, -(-len(deck) // rows))
    ]
    for index, (name, cell) in enumerate(zip(deck, cells, strict=False)):
        gone = left[name] > 0
        left[name] -= 1
        width = min(cell.width - 5, (cell.height - 6) * cards.WIDTH / cards.HEIGHT)
        if gone:
            yield Rect(*cell.grown(-1), board.theme.accent, board.theme.ink, 2, 6)
        yield replace(
            sized(card_art(board.grid, name), cell.centre, width), opacity=1 if gone else 0.5
        )
        edit = Pick(("return" if gone else "discard", name))
        title = wording.card_title(name)
        tip = f"Put card {title} back in the pile." if gone else f"Discard card {title}."
        yield Target(f"card:{index}", cell, f"Card {title} is discarded", edit, True, gone, tip)
