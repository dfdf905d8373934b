"""Short ways to write the positions and houses that the tests need."""

import ghostwidgets as gw

JEWEL_ROOMS = "ACDEGIJL"

# Two doors to the outside, so that the short way from A to B leads through the garden.
COURTYARD = {
    "plan": "A @ B\n1 . 5\n2 3 4",
    "doors": {"plain": ["@-A", "@-B", "A-1", "B-5"]},
    "jewels": ["A", "B"],
    "hauntings_to_lose": 2,
}

# Room V has no door.
VAULT = gw.House(
    plan="V . A 1 2 3 4 5 6 7 @",
    doors={"plain": ["A-1", "@-7"]},
    passages=["A-V"],
    jewels=["V"],
    hauntings_to_lose=2,
)


def with_passages(*passages, house=None):
    return gw.House.from_dict((house or gw.House.default()).to_dict() | {"passages": passages})


def hunter(spec):
    """From "C", "C+" (with a jewel) or "C+3" (with jewel 3)."""
    place, plus, number = spec.partition("+")
    return {"at": place, "carrying": bool(plus), "number": int(number) if number else None}


def game_at(*hunters, options=None, seed=0, **position):
    """Hunters left out are outside. Jewels left out lie in the first of the usual rooms."""
    options = options or {}
    count = 3 if options.get("players") == 3 else 4
    position["hunters"] = [hunter(spec) for spec in (*hunters, *["outside"] * 4)[:count]]
    carried = sum(entry["carrying"] for entry in position["hunters"])
    position.setdefault("jewels", dict.fromkeys(JEWEL_ROOMS[: 8 - carried]))
    position.setdefault("ghosts", {})
    return gw.TreasureHunters.from_position(position, seed=seed, **options)


def moving(roll, *hunters, **position):
    return game_at(*hunters, phase="move", roll=roll, **position)


def turning_a_card(*hunters, **position):
    return game_at(*hunters, phase="card", roll=1, **position)


def play(game, *moves):
    """The rule ids of all that happened."""
    return [event.rule for move in moves for event in game.play(move)]


def places(game):
    return {move.place for move in game.legal_moves() if move.kind == "move"}
