"""All that a puzzle says is translated."""

import copy
import pickle
from itertools import permutations

import pytest

import ghostwidgets as gw
from ghostwidgets.core.languages.po_files import entries_in
from ghostwidgets.core.wording.phrases import Joined, Phrase
from ghostwidgets.teaching.puzzles.coaches.coach import coach_for
from ghostwidgets.teaching.puzzles.judging import Problem
from ghostwidgets.teaching.puzzles.puzzle import Puzzle, PuzzleWords
from scripts.translations import DATA
from tests.languages.pseudo import accented, english_in, pseudo
from tests.play.page import Page
from tests.play.test_hints import answer
from tests.teaching.blunders import card_blunder, house_blunder
from tests.teaching.rare_positions import rare_positions


def words_of(puzzle):
    verdicts = [puzzle.check(move).message for move in puzzle.check().game.legal_moves()]
    return [puzzle.title, puzzle.text, puzzle.task, *puzzle.hints, puzzle.explanation, *verdicts]


def said(puzzle):
    return list(map(pseudo().say, words_of(puzzle)))


def keys_in(text):
    if isinstance(text, Phrase):
        yield text.key
    parts = text.parts if isinstance(text, Joined) else getattr(text, "places", {}).values()
    for part in parts:
        yield from keys_in(part)


def test_no_move_of_a_shipped_puzzle_is_answered_in_english(game_type):
    for puzzle in gw.puzzles(game_type, 20):
        assert english_in(said(puzzle)) == []


def rare_words(game):
    """For any two moves as the best and the one that was played, and for every idea."""
    coach = coach_for(game)
    yield from (coach.task, coach.situation())
    for best, played in permutations(coach.moves, 2):
        words = PuzzleWords(Problem(game, {best: 0.6, played: 0.01}, played), step=7)
        yield from (words.text(), words.explanation(), words.correction(played))
        for idea in coach.ideas(best, played):
            yield from (idea.topic.title, idea.topic.hint, idea.why, idea.why_not)


def test_every_sentence_of_the_coaches_is_reached_and_translated():
    games = [*rare_positions(gw.TreasureHunters), *rare_positions(gw.Monsters)]
    texts = [text for game in games for text in rare_words(game)]
    assert english_in(map(pseudo().say, texts)) == []
    entries = entries_in((DATA / "messages.pot").read_text("utf-8"))
    own = {it.key for it in entries if any("puzzles/coaches/" in file for file in it.files)}
    assert own and own - {key for text in texts for key in keys_in(text)} == set()


def from_a_game():
    game = house_blunder()
    game.names = ["Red", None, None, None]
    [puzzle] = gw.puzzles(game)
    return puzzle


def test_a_pupil_whose_name_is_a_colour_keeps_it():
    texts = said(from_a_game())
    assert english_in(texts, "Red") == [] and accented("Red") not in "".join(texts)
    assert "Red " in texts[1]


@pytest.mark.parametrize(
    "twin_of",
    [copy.copy, copy.deepcopy, lambda puzzle: pickle.loads(pickle.dumps(puzzle))],
    ids=["copy", "deepcopy", "pickle"],
)
def test_a_copied_or_pickled_puzzle_is_the_same_in_every_language(twin_of):
    repeated = gw.puzzles(gw.Monsters, 20)["ten-points-2"]
    for puzzle in (repeated, from_a_game()):
        twin = twin_of(puzzle)
        assert isinstance(twin, Puzzle) and twin is not puzzle
        assert (twin.name, twin.answers) == (puzzle.name, puzzle.answers)
        assert words_of(twin) == words_of(puzzle) and said(twin) == said(puzzle)
        assert twin.check().game.to_code() == puzzle.check().game.to_code()


@pytest.mark.parametrize(
    ("board_type", "blunder"), [(gw.HouseBoard, house_blunder), (gw.CardTable, card_blunder)]
)
def test_the_puzzles_of_a_review_are_in_the_boards_language(board_type, blunder):
    game = blunder()
    board = board_type(game, seat=0, hints=True, language=pseudo())
    page = Page(board)
    page.send("review", "take")
    answer(page, "review")
    answer(page, "puzzles")
    page.send("puzzles", "begin")
    page.send("lesson", "hint")
    page.click_move(game.played[0])
    shown = page["lesson"]["page"]
    texts = [shown[part] for part in ("place", "title", "task", "hint", "message", "all")]
    assert all(texts) and english_in([*texts, *(words for words, _ in shown["text"])]) == []
    board.close()
