"""The Monsters planner against greedy bots, on decks that played no part in tuning it.

    python -m tests.benchmarks.decks

Prints the table in docs/benchmarks.md, in about half a minute.
"""

import argparse
from statistics import fmean

import ghostwidgets as gw
from ghostwidgets.analysis.intervals import percent
from tests.monsters.random_decks import random_deck, seize_deck

SEED = 20_000_000
"""The tuning scripts keep to seeds under a million."""
PLAYERS = range(2, 7)


def against_greedy(deck, players, games, seed):
    """The planner's win rate and its 95% interval. It takes each seat in turn."""
    game, bots = gw.Monsters(players=players, deck=deck), ["planner"] + ["greedy"] * (players - 1)
    results = gw.simulate(game, bots=bots, rotate=True, games=games, seed=seed)
    return results.win_rate[0], results.interval[0]


def row(name, cells):
    print(f"| {name} | {' | '.join(cells)} |", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--decks", type=int, default=100)
    parser.add_argument("--games", type=int, default=600, help="for each deck and table size")
    parser.add_argument("--seed", type=int, default=SEED, help="of the first deck")
    given = parser.parse_args()
    seeds = range(given.seed, given.seed + given.decks)
    decks = {seed: random_deck(seed, recipes=seed % 2 == 1) for seed in seeds}
    tables = {
        players: {seed: against_greedy(decks[seed], players, given.games, seed) for seed in seeds}
        for players in PLAYERS
    }

    def rates(summary, chosen):
        return [percent(summary(table[seed][0] for seed in chosen)) for table in tables.values()]

    def count(holds):
        return [
            str(sum(holds(*interval, 1 / players) for _, interval in table.values()))
            for players, table in tables.items()
        ]

    row("the planner's win rate, with players", map(str, PLAYERS))
    print("|---|" + "--:|" * len(PLAYERS))
    row("A fair share", (percent(1 / players) for players in PLAYERS))
    row(f"Mean of {given.decks} random decks", rates(fmean, seeds))
    row("… those with recipes", rates(fmean, [seed for seed in seeds if seed % 2]))
    row("… the worst", rates(min, seeds))
    row("Decks with the 95% interval above a fair share", count(lambda low, _, fair: low > fair))
    row("… below it", count(lambda _, high, fair: high < fair))
    for name, deck in ("The seize deck", seize_deck()), ("The default deck", gw.Deck.default()):
        fitting = [players for players in PLAYERS if 8 * players <= len(deck)]
        found = [against_greedy(deck, players, 10 * given.games, SEED)[0] for players in fitting]
        row(name, [*map(percent, found), *[""] * (len(PLAYERS) - len(fitting))])


if __name__ == "__main__":
    main()
