"""Shows that the compiled rules play the same games as the interpreted ones.

    NUMBA_BOUNDSCHECK=1 python -m tests.analysis.parity Monsters

It is a script because numba reads that switch once, when it is imported.
"""

import dataclasses
import itertools
import string
import sys

import ghostwidgets as gw
from ghostwidgets.analysis.execution.loops import KNOWS_ALL, NEW_DEAL, LoopSettings
from ghostwidgets.analysis.execution.native.packing import StatePacker, packed
from ghostwidgets.analysis.execution.runner import runner_for
from ghostwidgets.core.access import history_of
from ghostwidgets.core.engine import NOBODY
from ghostwidgets.core.limits import MAX_CARDS, MAX_ROOMS, MAX_SEATS, MAX_SQUARES, MAX_TITLES
from ghostwidgets.core.moves import action_of
from tests.monsters.random_decks import random_deck
from tests.treasure.positions import VAULT, with_passages

EFFECTS = (None, "again", "reverse", "skip", "curse", "raid", "seize", "guard", "reset")
RECIPES = (
    "others draws 2; swap hands with others; others shows hand; take 2 from others",
    "give 1 to others; if stack has 3: burn; score 1000; next lay lower",
    None,
)


def largest_house():
    rooms, width = string.ascii_uppercase[:MAX_ROOMS], 40
    squares = [str(number) for number in range(1, MAX_SQUARES + 1)]
    rows = [[*rooms, *"." * (width - len(rooms) - 1), "@"]]
    rows += [squares[start : start + width] for start in range(0, MAX_SQUARES, width)]
    doors = [f"{room}-{number}" for number, room in enumerate(rooms, 1)]
    return gw.House(
        plan=[" ".join(row) for row in rows],
        doors={"plain": [f"@-{width}", *doors[::3]], "blue": doors[1::3], "green": doors[2::3]},
        jewels=list(rooms),
        ghosts=list(rooms),
    )


def largest_deck(effects=EFFECTS):
    values = itertools.cycle([*range(13), float("inf")])
    return gw.Deck(
        (f"Beast {number}x", value, MAX_CARDS // MAX_TITLES, effect, number % 7 - 2)
        for number, value, effect in zip(range(MAX_TITLES), values, itertools.cycle(effects))
    )


def treasure_options():
    switches = ("draw_cards", "locked_doors", "numbered_jewels")
    for number, on in enumerate(itertools.product((False, True), repeat=3)):
        yield {"players": number % 4 + 1, **dict(zip(switches, on, strict=True))}
    yield {"hauntings_to_lose": 12, "ghosts_to_haunt": 2, "advanced": True}
    yield {"hauntings_to_lose": 1, "ghosts_to_haunt": 5, "ghost_rolls": (1, 2, 3, 4, 5, 6)}
    yield {"ghost_rolls": (2, 6), "battle_die": ("blank",), "players": 3}
    yield {"battle_die": ("haunting", "ghost", "blank", "blank")}
    yield {"house": gw.House.small()}
    yield {"house": gw.House.small(), "advanced": True, "players": 3}
    yield {"house": largest_house(), "advanced": True}
    yield {"house": largest_house(), "hauntings_to_lose": MAX_ROOMS, "ghosts_to_haunt": 2}
    yield {"house": with_passages("A-L")}
    yield {"house": with_passages("A-L", "D-L"), "passage_rolls": (1, 6), "advanced": True}
    yield {"house": with_passages("A-L"), "passage_rolls": ()}
    yield {"house": VAULT, "passage_rolls": 2, "players": 3}
    most = with_passages(*(f"{room}-Z" for room in "ABCDEFGHIJKL"), house=largest_house())
    yield {"house": most, "passage_rolls": (3, 4), "advanced": True}


def monsters_options():
    for players in range(2, 7):
        yield {"players": players, "effects": players != 4, "stalemate_turns": 40}
    yield {"stalemate_turns": 1}
    yield {"players": 2, "deck": gw.Deck([("Imp", 3, 16)])}
    yield {"players": 12, "deck": gw.Deck.default() + gw.Deck.example(), "stalemate_turns": 20}
    yield {"players": MAX_SEATS, "deck": largest_deck(), "stalemate_turns": 20}
    yield {"players": 2, "deck": largest_deck(), "stalemate_turns": 10}
    yield {"players": MAX_SEATS, "deck": largest_deck(RECIPES), "stalemate_turns": 5}
    for seed in range(10):
        yield {"players": 2 + seed % 5, "deck": random_deck(seed, share=0.9), "stalemate_turns": 15}


OPTIONS = {"TreasureHunters": treasure_options, "Monsters": monsters_options}


def unpacked(record, like):
    """The record as a dataclass again, with lists as long as those in `like`."""
    if dataclasses.is_dataclass(like):
        fields = {name: unpacked(record[name], getattr(like, name)) for name in record.dtype.names}
        return dataclasses.replace(like, **fields)
    if isinstance(like, list | tuple):
        return type(like)(unpacked(record[index], entry) for index, entry in enumerate(like))
    return record.item()


def compare(runner, settings, bots, games, **given):
    compiled, plain = (
        runner.play(settings, bots, range(5, 5 + games), values=True, interpret=interpret, **given)
        for interpret in (False, True)
    )
    assert compiled == plain, f"{runner.rules.options}, {settings}, {bots}:\n{compiled}\n{plain}"
    return sum(plain.steps)


def check(game):
    """Returns the number of steps that were compared."""
    history = history_of(game)
    rules, players = history.rules, game.players
    runner, names = runner_for(rules), rules.engine.bots
    assert runner.compile()
    assert unpacked(packed(rules.setup), rules.setup) == rules.setup
    steps = sum(
        compare(runner, LoopSettings(3, players, NEW_DEAL), [bot] * players, 2) for bot in names
    )
    mixed = [names[seat % len(names)] for seat in range(players)]
    steps += compare(runner, LoopSettings(2**62 - 2, players, NEW_DEAL, rotate=True), mixed, 2)
    while game.outcome is None and (game.to_play is None or len(game.played) < 12):
        game.step("greedy")
    packer = StatePacker(rules.deal(0))
    assert packer.pack(history.state) == packed(history.state)
    assert packer.unpack(packed(history.state)) == history.state
    for seat in range(players):
        redealt = rules.copy(history.state)
        rules.engine.redeal(redealt, rules.setup, seat, 9)
        assert rules.copy(runner.redealt(history.state, seat, 9)) == rules.copy(redealt)
    if game.outcome is None:
        opening = action_of(game.legal_moves()[-1])
        turns = 8 if rules.engine.expert.is_trained_for(rules.setup) else 0  # It needs the network.
        for knower in (game.to_play, NOBODY, KNOWS_ALL):
            settings = LoopSettings(4, players, knower, turns=turns, judged=players - 1)
            start = {"start": history.state, "opening": opening if knower != NOBODY else None}
            steps += compare(runner, settings, [rules.default_bot] * players, 3, **start)
    return steps


if __name__ == "__main__":
    name = sys.argv[1]
    total = sum(check(getattr(gw, name)(seed=1, **options)) for options in OPTIONS[name]())
    print(total, "steps agree")
