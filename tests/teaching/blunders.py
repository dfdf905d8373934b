"""Games of one move, which any good player would call a mistake."""

import ghostwidgets as gw

LAST_JEWEL = {
    "phase": "move",
    "roll": 1,
    "hunters": [{"at": "1", "carrying": True}, *[{"at": "outside"}] * 3],
    "haunted": list("ABCDE"),
    "ghosts": dict.fromkeys("FGHI", 2),
    "jewels": {},
}


def house_blunder():
    """Red stays by the front door with the last jewel, while five rooms are haunted."""
    game = gw.TreasureHunters.from_position(LAST_JEWEL, seed=1)
    game.play("stay")
    return game


def card_blunder(swapped=False):
    """Red breaks up a run that would capture two ∞ cards. `swapped` changes only hidden cards."""
    hidden = ["Hydra", "Griffin", "Kappa", "Jackalope", "Selkie", "Bunyip", "Minotaur", "Kraken"]
    hidden = hidden[::-1] if swapped else hidden
    position = {
        "stack": ["Phoenix", "Phoenix", "Jackalope"],
        "draw": hidden[:3],
        "seats": [
            {"hand": ["Selkie", "Mothman", "Yeti"], "face_down": hidden[3:4]},
            {"hand": hidden[4:7], "face_down": hidden[7:], "captured": ["Sphinx"] * 4},
        ],
    }
    game = gw.Monsters.from_position(position, seed=1)
    game.play("lay Selkie")
    return game
