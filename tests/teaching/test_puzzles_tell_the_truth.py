"""Every figure that a puzzle tells, against the game played through the public API."""

import re
from functools import cache

import pytest

import ghostwidgets as gw
from ghostwidgets.teaching.puzzles.coaches.coach import coach_for
from tests.teaching.claims import monsters, treasure
from tests.teaching.claims.monsters_turns import endings, known_catches, turn
from tests.teaching.claims.reading import Choice, sentences_of
from tests.teaching.rare_positions import rare_positions

pytestmark = pytest.mark.slow

CLAIMS = {gw.Monsters: monsters.CLAIMS, gw.TreasureHunters: treasure.CLAIMS}


@cache
def shipped(game_type):
    return list(gw.puzzles(game_type, 20))


def messages(puzzle):
    """The text, the explanation and what each move is told, with the choice that each is about."""
    game = puzzle.check().game
    yield Choice(game, puzzle.answers), puzzle.text
    yield Choice(game, puzzle.answers, puzzle.tempting), puzzle.explanation
    for move in game.legal_moves():
        wrong = puzzle.tempting if move in puzzle.answers else move
        yield Choice(game, puzzle.answers, wrong), puzzle.check(move).message


def sentences_in(worded):
    return list(dict.fromkeys(each for at, words in worded for each in sentences_of(at, words)))


def faults(sentences):
    found = ((at, words, CLAIMS[type(at.game)].fault(at, words)) for at, words in sentences)
    return [f"{at.move}: {words!r} {fault}" for at, words, fault in found if fault]


@pytest.mark.parametrize("number", range(1, 21))
def test_every_sentence_of_a_shipped_puzzle_is_true(game_type, number):
    assert faults(sentences_in(messages(shipped(game_type)[number - 1]))) == []


def test_any_figure_that_is_one_out_is_noticed(game_type):
    for puzzle in shipped(game_type):
        at = Choice(puzzle.check().game, puzzle.answers, puzzle.tempting)
        for about, words in sentences_in([(at, puzzle.text), (at, puzzle.explanation)]):
            for figure in re.finditer(r"\d+", words):
                altered = f"{words[: figure.start()]}{int(figure[0]) + 1}{words[figure.end() :]}"
                assert faults([(about, altered)]), altered


@pytest.mark.parametrize("words", ["That wins 3 points.", "That is a fine move."])
def test_a_sentence_that_nothing_checks_is_a_fault(game_type, words):
    at, _ = next(messages(shipped(game_type)[0]))
    assert faults([(at, words)])


def test_a_wrong_move_is_told_when_the_next_player_can_capture_or_go_out():
    captures = ways_out = 0
    for puzzle in shipped(gw.Monsters):
        game = puzzle.check().game
        for move in set(game.legal_moves()) - set(puzzle.answers):
            after, message = turn(game, move).after, puzzle.check(move).message
            if after.state.stack and known_catches(Choice(game, puzzle.answers), move):
                captures += 1
                assert "and capture" in message
            if after.to_play != game.to_play and any(endings(after)):
                ways_out += 1
                assert "can go out" in message
    assert captures and ways_out


def test_a_move_that_hands_over_the_win_is_given_no_odds():
    explanation = shipped(gw.Monsters)[0].explanation
    assert "capture 4 cards worth 4 points. Red can go out before" in explanation
    assert "Red would then win" in explanation
    assert "that move loses" in explanation and "After that move" not in explanation


def coached(game, moves=None):
    """What the coach would say of some pairs of moves, whichever of them is better."""
    coach = coach_for(game)
    moves = moves or dict.fromkeys([*coach.temptations()[:2], coach.moves[0], coach.moves[-1]])
    yield Choice(game, ()), coach.situation()
    for wrong in moves:
        chosen = f"You chose “{coach.label(wrong)}”. {coach.result(wrong)}"
        yield Choice(game, (), wrong), chosen
        for best in set(moves) - {wrong}:
            if idea := coach.idea(best, wrong):
                words = (
                    f"The best move is “{coach.label(best)}”. {idea.why} {chosen} {idea.why_not}"
                )
                yield Choice(game, (best,), wrong), words.strip()


@pytest.mark.parametrize(
    "game",
    [
        gw.TreasureHunters(seed=1),
        gw.TreasureHunters(seed=3, advanced=True),
        gw.Monsters(seed=1),
        gw.Monsters(seed=2, players=2),
    ],
    ids=["basic", "advanced", "three players", "two players"],
)
def test_the_words_for_new_puzzles_are_true_too(game):
    game = game.copy()
    while not game.outcome:
        if game.to_play is not None:
            assert faults(sentences_in(coached(game.copy(history=False)))) == []
        game.step("greedy" if len(game.played) % 3 == 0 else "planner")


def test_the_rare_sentences_are_true_too(game_type):
    for game in rare_positions(game_type):
        assert faults(sentences_in(coached(game, game.legal_moves()))) == []
