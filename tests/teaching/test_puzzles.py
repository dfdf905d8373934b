"""Puzzles: the shipped ones, new ones, and those of a game's mistakes."""

import base64
import json
import re
import subprocess
import sys
import zlib
from collections import Counter
from itertools import islice

import pytest

import ghostwidgets as gw
from ghostwidgets.analysis.execution.progress import Progress
from ghostwidgets.teaching.homework.hand_out import packed
from ghostwidgets.teaching.homework.homework import tasks_of
from ghostwidgets.teaching.puzzles import searching
from ghostwidgets.teaching.puzzles.coaches.coach import coach_for
from ghostwidgets.teaching.puzzles.finding import MOST_PUZZLES
from ghostwidgets.teaching.puzzles.puzzle import PuzzleWords
from ghostwidgets.teaching.puzzles.shipped import shipped_problems
from tests.teaching.blunders import card_blunder, house_blunder
from tests.teaching.pupils import Pupil


def position_of(puzzle):
    return puzzle.check().game


def fingerprints(puzzles):
    return [(json.dumps(position_of(p).state.to_dict()), p.answers, p.tempting) for p in puzzles]


def test_every_move_of_a_shipped_puzzle_is_judged_at_once_and_explained(game_type):
    puzzles = gw.puzzles(game_type, 20)
    assert len({puzzle.name for puzzle in puzzles}) == len(set(fingerprints(puzzles))) == 20
    for puzzle in puzzles:
        moves = position_of(puzzle).legal_moves()
        assert isinstance(puzzle, gw.Lesson) and puzzle.tempting not in puzzle.answers
        assert len(puzzle.answers) <= len(moves) / 2
        for move in moves:
            verdict = puzzle.check(move)
            assert verdict.finished and verdict.game.played == [move]
            assert verdict.passed == (move in puzzle.answers)
            odds = [int(n) for n in re.findall(r"about (\d+) games? in 100", verdict.message)]
            worse, better = [0, *odds] if "that move loses" in verdict.message else odds
            assert worse < better and "The best move is" in verdict.message
            assert not re.search(r"(?i:seat|hunter) \d|None", verdict.message + puzzle.text)


def test_the_shipped_puzzles_are_varied_and_easiest_first(game_type):
    problems = shipped_problems(game_type(), 1)
    worded = {problem.game.seed: PuzzleWords(problem) for problem in problems}
    ordered = [worded[position_of(puzzle).seed] for puzzle in gw.puzzles(game_type, 20)]
    topics = Counter(words.topic for words in ordered)
    assert len(topics) >= 7 and max(topics.values()) <= 4
    assert max(Counter(problem.best for problem in problems).values()) <= 5
    for place, words in enumerate(ordered):
        last = ordered[place - 1].topic if place else None
        others = [each for each in ordered[place:] if each.topic != last] or ordered[place:]
        assert words is min(others, key=PuzzleWords.difficulty)
    assert ordered[0].topic.level < ordered[-1].topic.level
    assert len({PuzzleWords(problem).topic for problem in problems[:5]}) >= 4


def test_the_shipped_puzzles_need_no_numba():
    script = """
import sys
import ghostwidgets as gw
assert all(len(gw.puzzles(game, 20, seed=1)) == 20 for game in (gw.TreasureHunters, gw.Monsters))
assert not {"numba", "numpy", "ipywidgets"} & set(sys.modules)
"""
    subprocess.run([sys.executable, "-W", "error", "-c", script], check=True)


@pytest.mark.slow
def test_a_seed_gives_the_same_puzzles_and_more_of_them_begin_alike(game_type):
    one, two = (fingerprints(gw.puzzles(game_type, count, seed=5)) for count in (1, 2))
    assert set(one) < set(two)
    assert not set(two) & set(fingerprints(gw.puzzles(game_type, 20)))


def test_three_topics_can_fill_the_longest_list():
    assert searching.repeats_allowed(6) == 1
    assert all(3 * searching.repeats_allowed(n) > n for n in range(50, MOST_PUZZLES))


@pytest.mark.slow
def test_the_search_goes_on_after_the_shipped_puzzles(game_type):
    more = set(fingerprints(gw.puzzles(game_type, 21)))
    assert len(more - set(fingerprints(gw.puzzles(game_type, 20)))) == 1


@pytest.mark.parametrize(
    "example", [gw.TreasureHunters(advanced=True), gw.Monsters(players=2, names=["A", "B"])]
)
def test_a_game_without_moves_lends_its_options_and_names(example, monkeypatch):
    monkeypatch.setattr(searching.Confirmation, "confirm_puzzle", lambda self: True)
    [problem] = islice(searching.new_problems(example, 1, Progress()), 1)
    assert (problem.game.options, problem.game.names) == (example.options, example.names)
    assert shipped_problems(example, 1) == []


def test_a_hand_out_holds_neither_answer_nor_explanation(game_type):
    puzzles = gw.puzzles(game_type, 20)
    text = packed("Week", tasks_of(gw.Homework("Week", list(puzzles))))
    entries = json.loads(zlib.decompress(base64.b64decode(text)))["tasks"]
    for puzzle, entry in zip(puzzles, entries, strict=True):
        coach = coach_for(position_of(puzzle))
        words = json.dumps({**entry, "game": None}, ensure_ascii=False)
        assert entry["turns"] == 0 and entry["title"] == puzzle.title
        assert "games in 100" not in words and coach.label(puzzle.answers[0]) not in words


def test_next_weeks_marking_replays_the_move_from_the_hand_out(game_type, tmp_path):
    def week():
        return gw.Homework("Week", list(gw.puzzles(game_type, 2)))

    first, second = gw.puzzles(game_type, 2)
    page = Pupil(tmp_path, "Pupil 1", week())
    for number, move in enumerate((first.answers[0], second.tempting), 1):
        page.open(number)
        assert page.play(move)["result"] == "recorded"
    marks = week().mark(tmp_path)
    assert not marks.problems
    assert [(each.task, each.answer) for each in marks.mistakes()] == [(2, second.tempting)]


def test_a_played_game_gives_its_mistakes_and_is_left_alone():
    game = house_blunder()
    game.names = ["Pupil 1", None, None, None]
    [puzzle] = gw.puzzles(game)
    assert (puzzle.answers, puzzle.tempting) == (("move outside",), "stay")
    assert "step 1 of the game" in puzzle.text
    assert "In the game, Pupil 1 chose “Stay on square 1”" in puzzle.explanation
    assert game.played == ["stay"] and not gw.puzzles(game, seat=1)


def test_a_good_game_gives_no_puzzle():
    game = house_blunder()
    game.undo()
    game.play("move outside")
    assert len(gw.puzzles(game)) == 0


def test_a_mistake_with_cards_rests_only_on_what_the_seat_knew():
    [one], [other] = (gw.puzzles(card_blunder(swapped)) for swapped in (False, True))
    assert fingerprints([one]) == fingerprints([other]) and one.explanation == other.explanation
    assert "captures 6 cards worth 24 points" in one.explanation


def test_the_coach_has_words_for_any_two_moves(game_type):
    game = game_type(seed=3, **({"advanced": True} if game_type is gw.TreasureHunters else {}))
    while not game.outcome:
        if game.to_play is not None:
            coach = coach_for(game)
            moves = [*coach.temptations()[:2], coach.moves[-1]]
            ideas = [idea for a in moves for b in moves if a != b for idea in coach.ideas(a, b)]
            whys = [idea.why for idea in ideas] + [idea.why_not for idea in ideas if idea.why_not]
            for sentence in (coach.situation(), *map(coach.result, moves), *whys):
                assert sentence[0].isupper() and sentence.endswith(".") and "  " not in sentence
        game.step("random" if len(game.played) % 3 == 0 else "greedy")


@pytest.mark.parametrize(
    ("arguments", "keywords", "cause"),
    [
        (["Monsters"], {}, "takes gw.TreasureHunters"),
        ([int], {}, "takes gw.TreasureHunters"),
        ([gw.Monsters, 0], {}, "count"),
        ([gw.Monsters, 501], {}, "count"),
        ([gw.Monsters], {"seed": "a"}, "seed"),
        ([gw.Monsters], {"sed": 1}, "Did you mean"),
        ([gw.Monsters], {"seat": 0}, "has no moves"),
        ([card_blunder()], {"seat": 2}, "seat"),
        ([gw.Monsters(effects=False)], {}, "not trained"),
    ],
)
def test_bad_arguments_are_refused(arguments, keywords, cause):
    with pytest.raises(gw.GhostError, match=cause):
        gw.puzzles(*arguments, **keywords)
