"""Houses that are hard to draw, and a short way from a game to its scene."""

from string import ascii_uppercase

import ghostwidgets as gw
from ghostwidgets.core.access import history_of
from ghostwidgets.core.showing.presenter import Look
from ghostwidgets.core.showing.scenes import look_at
from ghostwidgets.drawing.scene import Piece
from ghostwidgets.treasure.art.house.grid import around


def largest_house():
    """26 rooms and 200 squares: five corridors, joined at both ends, with rooms between them."""
    letters, numbers = iter(ascii_uppercase), iter(range(1, 201))
    rows = [["."] * 30 for _ in range(20)]
    corridors = [(row, column) for row in (0, 1, 7, 13, 19) for column in range(30)]
    ends = [(row, column) for row in range(2, 19) for column in (0, 29, 1) if row not in (7, 13)]
    for row, column in (*corridors, *ends, *((row, 28) for row in range(2, 7))):
        rows[row][column] = str(next(numbers))
    rows[17][26:28] = rows[18][26:28] = ["@", "@"]
    doors = {"plain": [f"@-{rows[19][27]}"], "blue": [], "green": []}
    for top, count in ((2, 9), (8, 9), (14, 8)):
        for left in range(2, 2 + 3 * count, 3):
            room = next(letters)
            for row in rows[top : top + 5]:
                row[left : left + 3] = [
                    room if cell == "." else cell for cell in row[left : left + 3]
                ]
            doors["blue"].append(f"{room}-{rows[top - 1][left]}")
            doors["green"].append(f"{room}-{rows[top + 5][left + 1]}")
    return gw.House(
        plan=[" ".join(row) for row in rows],
        doors=doors,
        jewels=list(ascii_uppercase),
        ghosts=["A", "Z"],
    )


ODD_NAMES = {"A": "<img src=x onerror=alert(1)>", "C": "Grandma’s kitchen", "Q": "W" * 200, "X": ""}

HOUSES = {
    "usual": gw.House.default(),
    "small": gw.House.small(),
    "largest": largest_house(),
    "odd": gw.House(
        plan="""
            A A A A C C C . . @
            A 1 2 A C C C Q Q Q
            A 3 . . 7 8 C . Q Q
            A 4 5 6 9 X C M M .
            @ @ . . T T T T M .
        """,
        doors={
            "plain": ["@-4", "@-Q", "A-C", "C-Q", "X-8", "M-T"],
            "blue": ["A-1", "C-7"],
            "green": ["T-9", "C-M"],
        },
        jewels=["A", "X", "M", "T"],
        ghosts=["X", "T", "Q"],
        room_names=ODD_NAMES,
        hauntings_to_lose=4,
    ),
    "one room": gw.House(plan="@ A", doors={"plain": ["@-A"]}, jewels=["A"], hauntings_to_lose=1),
    "corridor": gw.House(
        plan=" ".join(["@", "A", *map(str, range(1, 201)), "B"]),
        doors={"plain": ["@-A"], "blue": ["A-1"], "green": ["200-B"]},
        jewels=["B"],
        hauntings_to_lose=2,
    ),
}


def hunter(at, jewel=None):
    """`jewel` is True, or the number of the jewel that it carries."""
    return {"at": at, "carrying": bool(jewel), "number": None if jewel is True else jewel}


def shown(game, **look):
    """The presenter, the view and the look of the player whose turn it is."""
    history = history_of(game)
    rules, index = history.rules, history.index
    before = rules.view(history.state_at(index - 1), "all") if index else None
    given = Look(**{"moves": game.legal_moves(), "before": before, **look})
    return rules.presenter(), game.state, look_at(history, index, "all", given)


def scene_of(game, **look):
    presenter, view, look = shown(game, **look)
    return presenter.scene(view, look)


def pieces_of(scene):
    return {item.id: item for item in scene.items if isinstance(item, Piece) and item.id}


def targets_of(scene):
    return {target.id: target for target in scene.targets}


def box_of(piece):
    sprite = piece.sprite
    return around((piece.x, piece.y), sprite.width * piece.scale, sprite.height * piece.scale)
