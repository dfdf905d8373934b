"""Decisions in which, between them, the coaches say every sentence that they have."""

import ghostwidgets as gw
from tests.teaching.blunders import LAST_JEWEL

_STEPS_BY_SEED = [
    (gw.TreasureHunters, {}, {30: 123, 32: 129, 75: 126}),
    (gw.TreasureHunters, {"advanced": True}, {14: 61, 27: 69, 49: 52, 99: 136}),
    (gw.Monsters, {}, {1: 26, 4: 0, 16: 4, 37: 98, 39: 38, 52: 91, 81: 30, 89: 88, 93: 2}),
    (gw.Monsters, {"players": 2}, {7: 1, 46: 259, 48: 7}),
]
_TWO_STILL_INSIDE = {
    **LAST_JEWEL,
    "roll": 3,
    "hunters": [{"at": "2", "carrying": True}, {"at": "7"}, {"at": "8"}, {"at": "outside"}],
}


def rare_positions(game_type):
    for its_type, options, steps_by_seed in _STEPS_BY_SEED:
        for seed, steps in steps_by_seed.items() if its_type is game_type else ():
            game = game_type(seed=seed, **options)
            for step in range(steps):
                game.step("greedy" if step % 3 else "random")
            yield game.copy(history=False)
    if game_type is gw.TreasureHunters:
        yield from (game_type.from_position(it, seed=1) for it in (LAST_JEWEL, _TWO_STILL_INSIDE))
