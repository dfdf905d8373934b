"""Games under many options, and ways to walk through them, for tests that both games share."""

import random

import ghostwidgets as gw
from ghostwidgets.core.access import history_of
from tests.monsters.random_decks import EVERY_STEP
from tests.treasure.positions import with_passages

VARIANTS = {
    "hunters-basic": lambda seed: gw.TreasureHunters(seed=seed),
    "hunters-advanced": lambda seed: gw.TreasureHunters(players=3, advanced=True, seed=seed),
    "hunters-two-locks": lambda seed: gw.TreasureHunters(players=2, locked_doors=True, seed=seed),
    "hunters-alone-numbered": lambda seed: gw.TreasureHunters(
        players=1, numbered_jewels=True, seed=seed
    ),
    "hunters-house-rules": lambda seed: gw.TreasureHunters(
        draw_cards=True,
        ghosts_to_haunt=2,
        hauntings_to_lose=9,
        ghost_rolls=(1, 6),
        battle_die=("ghost", "haunting", "blank", "blank"),
        seed=seed,
    ),
    "hunters-small": lambda seed: gw.TreasureHunters(house=gw.House.small(), seed=seed),
    "hunters-passages": lambda seed: gw.TreasureHunters(
        house=with_passages("A-L", "D-L"), passage_rolls=(2, 5, 6), locked_doors=True, seed=seed
    ),
    "monsters": lambda seed: gw.Monsters(players=3, seed=seed),
    "monsters-two-plain": lambda seed: gw.Monsters(players=2, effects=False, seed=seed),
    "monsters-six": lambda seed: gw.Monsters(players=6, stalemate_turns=12, seed=seed),
    "monsters-mixed": lambda seed: gw.Monsters(
        players=8, deck=gw.Deck.default() + gw.Deck.example(), stalemate_turns=30, seed=seed
    ),
    "monsters-recipes": lambda seed: gw.Monsters(deck=EVERY_STEP, stalemate_turns=30, seed=seed),
}


def random_move(game, rng):
    return rng.choice(game.legal_moves())


def advance(game, steps, bot="greedy"):
    for _ in range(steps):
        if game.outcome is None:
            game.step(bot)
    return game


def finish(game, bot="greedy"):
    while game.outcome is None:
        game.step(bot)
    return game


def to_decision(game, choices=2):
    while game.to_play is None or len(game.legal_moves()) < choices:
        game.step("greedy")
    return game


def positions(game, seed):
    """The game at each step, the last included. Random moves reach what good play avoids."""
    rng = random.Random(seed)
    while game.outcome is None:
        yield game
        game.step("greedy" if rng.random() < 0.75 else "random")
    yield game


def grow_tree(game, seed, actions=120):
    """Wanders forwards and backwards, leaving variations and comments."""
    rng = random.Random(seed)
    for number in range(actions):
        what = rng.random()
        if what < 0.12 or game.outcome:
            game.goto(max(0, len(game.played) - rng.randint(1, 8)))
        elif what < 0.2:
            game.comment(f"note {number}")
        elif what < 0.22:
            game.make_main_line()
        elif what < 0.23 and game.played:
            game.delete_from_here()
        elif what < 0.4:
            game.step("greedy")
        else:
            game.play(random_move(game, rng))
    return game


def whole_tree(game):
    """Every variation and comment, read through the public interface alone."""
    walker = game.copy()
    walker.goto(0)

    def below():
        note, branches = walker.comments.get(len(walker.played)), []
        for move in walker.variations():
            walker.play(move)
            branches.append((str(move), below()))
            walker.undo()
        return note, branches

    return below()


def main_line(game):
    walker = game.copy()
    walker.to_main_line()
    walker.goto(10**6)
    return walker.played


def authors(game):
    """Who made each step of the whole tree. `to_code` does not keep this."""
    return [step.by for step in history_of(game).line[0].subtree()]


def everything(game):
    """All that a user can observe, for checking that two games are the same."""
    ahead = game.copy()
    ahead.goto(10**6)
    return {
        "type": type(game),
        "seed": game.seed,
        "options": dict(game.options),
        "state": game.state.to_dict(),
        "played": game.played,
        "line": ahead.played,
        "main line": main_line(game),
        "names": game.names,
        "events": game.events("all"),
        "tree": whole_tree(game),
    }


def run_code(source):
    names = {}
    exec(source, names)
    return names["game"]
