"""A subclass that changes the rules is obeyed by `step`, and refused by all that cannot obey it."""

import pickle
from collections import Counter
from fractions import Fraction

import pytest

import ghostwidgets as gw


class Forbidding:
    """Forbids the moves that contain some words, wherever another move is left."""

    def __init__(self, *arguments, forbidden, **keywords):
        super().__init__(*arguments, **keywords)
        self.forbidden, self.seen = forbidden, []

    def legal_moves(self):
        moves = super().legal_moves()
        return [move for move in moves if not any(it in move for it in self.forbidden)] or moves

    def play(self, move):
        if move not in self.legal_moves():
            raise gw.IllegalMove("move", "Not in this house.")
        self.seen.append(move)
        return super().play(move)


class SingleCards(Forbidding, gw.Monsters):
    pass


class NoSixes(Forbidding, gw.TreasureHunters):
    pass


def single_cards(seed=2):
    return SingleCards(seed=seed, forbidden=[","])


def most_cards(turn):
    return max(turn.moves, key=lambda move: len(move.cards))


def tries_a_sample(turn):
    assert turn.sample().legal_moves() == turn.moves
    return turn.moves[-1]


@pytest.mark.parametrize(
    "bot", ["random", "greedy", "planner", "expert", most_cards, tries_a_sample]
)
def test_every_bot_obeys_and_keeps_its_name(bot):
    game = single_cards()
    for _ in range(40):
        game.step(bot)
    assert [move for move in game.played if "," in move] == []
    assert game.seen == game.played
    assert set(game.played_by) == {getattr(bot, "__name__", bot)}
    game.play(game.legal_moves()[0])
    assert game.played_by[-1] == "person"


def test_a_function_bot_cannot_choose_a_forbidden_move():
    game = single_cards()
    forbidden = next(move for move in gw.Monsters(seed=2).legal_moves() if "," in move)
    with pytest.raises(gw.BotError, match=r"not among turn\.moves"):
        game.step(lambda turn: forbidden)
    assert game.played == []


def first_rolls(make):
    games = [make(seed=seed) for seed in range(300)]
    for game in games:
        game.step()
        assert game.played_by == ["chance"]
    return Counter(game.played[0] for game in games)


def test_chance_obeys_too():
    rolls = first_rolls(lambda seed: NoSixes(seed=seed, forbidden=["roll 6"]))
    assert sorted(rolls) == ["roll 1", "roll 2", "roll 3", "roll 4", "roll 5"]
    assert min(rolls.values()) > 40

    class LoadedDie(gw.TreasureHunters):
        def odds(self):
            return {"roll 1": Fraction(1, 10), "roll 6": Fraction(9, 10)}

    rolls = first_rolls(LoadedDie)
    assert sorted(rolls) == ["roll 1", "roll 6"] and rolls["roll 6"] > 250


def test_a_subclass_that_forbids_nothing_plays_the_usual_game(game):
    own = type("Own", (Forbidding, type(game)), {})(3, seed=7, forbidden=[])
    while game.outcome is None:
        assert own.step("random") == game.step("random")


def test_a_game_ends_when_its_own_outcome_says_so():
    class Short(gw.Monsters):
        @property
        def outcome(self):
            return gw.types.Outcome("time", (), None) if self.played else None

    game = Short()
    game.step()
    with pytest.raises(gw.IllegalMove, match="has ended"):
        game.step()


def test_a_copy_and_a_pickle_keep_the_rules_and_share_nothing():
    game = single_cards()
    game.step()
    for twin in game.copy(), pickle.loads(pickle.dumps(game)):
        twin.step()
        assert twin.seen == twin.played and len(game.seen) == 1
        assert twin.forbidden == [","]


@pytest.mark.parametrize(
    "use",
    [
        lambda game: game.save("game.json"),
        lambda game: game.to_code(),
        gw.CardTable,
        lambda game: setattr(gw.CardTable(), "game", game),
        lambda game: gw.Question("Why?", answer=1, game=game),
        lambda game: gw.Homework("Week 1", [game]),
        lambda game: gw.export_page(game, "page.html"),
        lambda game: gw.Plan("Today").vote(game),
        gw.rl.env,
        gw.puzzles,
    ],
)
def test_whatever_would_ignore_the_rules_refuses_them(use, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(gw.GhostError, match="SingleCards has its own legal_moves and play"):
        use(single_cards())
    assert list(tmp_path.iterdir()) == []
