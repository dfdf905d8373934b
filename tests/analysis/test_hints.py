import pickle
import threading
from dataclasses import replace

import pytest

import ghostwidgets as gw
from ghostwidgets.analysis.advice.hints import chance_from, hint_from
from ghostwidgets.analysis.advice.request import Request
from ghostwidgets.analysis.execution.progress import Cancelled, Progress
from tests.analysis.helpers import any_move, last_jewel, twins
from tests.conformance.games import advance, everything, finish, to_decision


@pytest.mark.slow
def test_a_hint_ranks_every_legal_move_and_leaves_the_game_alone(game):
    before = everything(to_decision(advance(game, 12)))
    hint = gw.hint(game)
    assert sorted(each.move for each in hint) == sorted(game.legal_moves())
    assert [each.win_chance for each in hint] == sorted((e.win_chance for e in hint), reverse=True)
    assert all(0 <= e.interval[0] <= e.win_chance <= e.interval[1] <= 1 for e in hint)
    assert hint == gw.hint(game) != gw.hint(game, seed=1)
    assert everything(game) == before
    assert "plays on" in repr(hint) and hint[0].move in hint._repr_html_()
    assert list(hint.to_frame().move) == [each.move for each in hint]


@pytest.mark.parametrize("playouts", [None, 100])
def test_a_winning_move_stands_alone(playouts):
    best, *others = gw.hint(last_jewel(), playouts=playouts)
    assert (best.move, best.win_chance, best.tied) == ("move outside", 1, False)
    assert all(each.win_chance < 0.5 and not each.tied for each in others)


def test_moves_that_come_to_the_same_are_tied():
    seats = [{"hand": ["Kappa", "Yeti"]}, {"hand": ["Hydra"], "captured": ["Hydra"] * 3}]
    hint = gw.hint(gw.Monsters.from_position({"seats": seats}, effects=False))
    assert len(hint) >= 2 and all(each.tied and each.win_chance == 0 for each in hint)


def test_a_hint_needs_a_decision():
    with pytest.raises(gw.GhostError, match="chance is next"):
        gw.hint(gw.TreasureHunters())
    with pytest.raises(gw.GhostError, match="has ended"):
        gw.hint(finish(gw.Monsters(seed=1)))


def test_a_win_chance_agrees_with_exact_odds():
    # Hunter 0 is one step from the door. Rolls 1 and 2 bring a ghost card, which loses unless it
    # is the Shuffle, one card in 13.
    position = {**last_jewel(at="1").state.to_dict(), "phase": "roll", "roll": None}
    game = gw.TreasureHunters.from_position(position, ghost_rolls=(1, 2))
    chance = gw.win_chance(game, bot="greedy", playouts=20_000)
    assert chance.interval[0] < 4 / 6 + 2 / 6 / 13 < chance.interval[1] < chance + 0.01
    assert "for the team, if greedy plays on" in repr(chance)
    assert pickle.loads(pickle.dumps(chance)).interval == chance.interval


def test_the_chance_is_exact_at_the_end(game):
    winners = finish(game).outcome.winners
    for seat in range(3):
        chance = gw.win_chance(game, seat=seat)
        assert (chance > 0) == (seat in winners) and chance.interval == (chance, chance)


def test_nothing_peeks():
    first, second = twins()
    assert gw.hint(first) == gw.hint(second)
    for seat in (None, 0, "public"):
        assert gw.win_chance(first, seat=seat) == gw.win_chance(second, seat=seat)
    assert gw.win_chance(first, seat=1) != gw.win_chance(second, seat=1)
    assert gw.win_chance(first, seat=0) != gw.win_chance(first, seat="public")
    for seed in range(3):
        one, other = first.copy(seed=seed), second.copy(seed=seed)
        assert one.step(gw.search_bot(10)) == other.step(gw.search_bot(10))


def test_a_review_for_a_seat_holds_nothing_that_it_cannot_know():
    position = gw.Monsters(players=3, seed=11).state.to_dict()
    first = advance(gw.Monsters.from_position(position), 5)
    seats = position["seats"]
    seats[1]["face_down"], position["draw"][-3:] = position["draw"][-3:], seats[1]["face_down"]
    second = gw.Monsters.from_position(position)
    for move in first.played:
        second.play(move)
    assert first.state != second.state
    for seat in (0, "public"):
        review = gw.review(first, seat=seat, playouts=30)
        assert review == gw.review(second, seat=seat, playouts=30)
        assert all((step.best is not None) == (step.seat == seat) for step in review)


def test_a_review_tells_a_blunder_from_bad_luck():
    game = last_jewel()
    for move in ("move 1", "roll 6", "stay", "roll 1", "card F"):
        game.play(move)
    blunder, _, stay, ghost, card = review = gw.review(game)
    assert (blunder.seat, blunder.best, blunder.mistake) == (0, "move outside", True)
    assert blunder.loss > 0.9 and blunder.luck == 0
    assert (ghost.seat, ghost.best, ghost.loss) == (None, None, 0) and not stay.mistake
    assert card.win_chance == 0
    assert blunder.win_chance + sum(step.luck for step in review) == pytest.approx(0, abs=0.02)
    assert "move outside" in repr(review)


@pytest.mark.parametrize(("roll", "luck"), [("roll 6", 10 / 13), ("roll 1", 1 / 13 - 3 / 13)])
def test_the_luck_of_a_roll_is_what_it_does_to_the_exact_odds(roll, luck):
    # One step from the door, a 6 wins, and any other roll needs the Shuffle: 1/6 + 5/6 × 1/13.
    position = {**last_jewel(at="1").state.to_dict(), "phase": "roll", "roll": None}
    game = gw.TreasureHunters.from_position(position)
    game.play(roll)
    [step] = gw.review(game, playouts=4000)
    assert step.luck == pytest.approx(luck, abs=0.03) and step.loss == 0


def test_a_review_has_a_row_for_each_step(game):
    played = advance(game, 30, "random").played
    game.goto(4)
    review = gw.review(game, bot="greedy", playouts=20)
    assert len(game.played) == 4 and [step.move for step in review] == played
    assert list(review.to_frame())[:6] == ["index", "seat", "move", "best", "loss", "luck"]
    for step in review:
        game.goto(step.index)
        assert step.seat == game.to_play and step.loss >= 0
        assert step.best is None if step.seat is None else step.best in game.legal_moves()
        assert (step.loss > 0) == (step.best not in (None, step.move))


def test_a_review_takes_a_lay_that_is_not_listed():
    titles = [f"Imp {number}x" for number in range(60)]
    deck = gw.Deck([(title, 3, 2) for title in titles])
    seats = [{"hand": titles}, {"hand": titles[:9]}]
    game = gw.Monsters.from_position({"seats": seats}, deck=deck)
    game.play("lay " + ", ".join(titles[:20:-1]))
    assert game.played == [step.move for step in gw.review(game, playouts=2)]


def test_an_exact_review_judges_a_lay_that_is_not_listed():
    deck = gw.Deck([("Imp", 3, 8), ("Elf", 3, 8), ("Orc", 3, 8)])
    seats = [{"hand": ["Imp", "Elf", "Orc"]}, {"hand": ["Imp"]}]
    game = gw.Monsters.from_position({"seats": seats}, deck=deck, stalemate_turns=10)
    listed = game.legal_moves()
    game.play(next(m for m in ("lay Imp, Elf", "lay Orc, Elf", "lay Elf, Imp") if m not in listed))
    [step] = gw.review(game)
    assert step.move not in listed and step.luck == 0
    assert step.win_chance == gw.win_chance(game, seat=0) == 1 - step.loss


def test_a_hint_is_the_same_on_one_thread_as_on_all_cores(game):
    to_decision(advance(game, 12))
    request = Request(game, ("planner",) * game.players, effort=0.3)
    assert hint_from(request) == hint_from(replace(request, uses_all_cores=True))


def test_a_function_can_play_on(game):
    to_decision(game)
    assert gw.win_chance(game, bot=any_move, playouts=3).playouts == 3
    game = last_jewel()
    assert gw.hint(game, bot=any_move, playouts=3)[0].move == "move outside"


@pytest.mark.parametrize("uses_all_cores", [False, True])
def test_another_thread_can_cancel(uses_all_cores):
    started = threading.Event()
    progress = Progress(quiet=True, on_progress=lambda share: started.set())
    threading.Thread(target=lambda: started.wait() and progress.cancel(), daemon=True).start()
    request = Request(gw.TreasureHunters(), ("planner",) * 4, progress, playouts=10**6)
    with pytest.raises(Cancelled):
        chance_from(replace(request, uses_all_cores=uses_all_cores))


@pytest.mark.parametrize("ask", [gw.hint, gw.win_chance, gw.review])
@pytest.mark.parametrize("bad", [{"playouts": 0}, {"bot": "best"}, {"seed": 1.5}])
def test_bad_arguments_are_named(ask, bad):
    with pytest.raises(gw.GhostError, match=next(iter(bad))):
        ask(gw.Monsters(), **bad)


@pytest.mark.slow
def test_the_search_bot_can_be_pickled_and_beats_greedy():
    bot = pickle.loads(pickle.dumps(gw.search_bot(playouts=20)))
    results = gw.simulate(
        gw.Monsters(), bots=[bot, "greedy", "greedy"], games=24, seed=1, rotate=True
    )
    assert results.bots[0] == "search(20)" and results.interval[0][0] > 1 / 3
    game = last_jewel()
    game.step(bot)
    assert game.outcome.reason == "escaped"
    with pytest.raises(gw.GhostError, match="playouts"):
        gw.search_bot(playouts=-1)
