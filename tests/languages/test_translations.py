"""What the shipped translations must get right, beyond their places."""

import random

import pytest

import ghostwidgets as gw
from ghostwidgets.core.access import history_of
from ghostwidgets.core.engine import CHANCE
from ghostwidgets.core.languages.language import BUILT_IN, built_in
from ghostwidgets.core.showing.presenter import Look
from ghostwidgets.core.showing.scenes import scene_at
from ghostwidgets.core.wording.phrases import phrase
from ghostwidgets.monsters.ui.choices import hand_ids
from ghostwidgets.teaching.tasks.task import task_of
from tests.conformance.games import VARIANTS
from tests.languages.scenes import misfits


@pytest.fixture(params=BUILT_IN[1:])
def language(request):
    return built_in(request.param)


def test_a_pointers_words_are_in_its_lesson(language):
    tasks, say = map(task_of, gw.lessons()), language.say
    pointed = [(say(it.words), say(task.text)) for task in tasks for it in task.pointers]
    assert len(pointed) > 40
    assert [words for words, text in pointed if words not in text] == []


def test_lessons_and_rules_can_be_told_apart(language, game_type):
    for things in gw.lessons(game_type), game_type._rules_type.rule_texts():
        titles = [language.say(thing.title) for thing in things]
        assert len(set(titles)) == len(titles)


@pytest.mark.parametrize("name", ["hunters-advanced", "monsters", "monsters-recipes"])
def test_the_words_of_a_whole_game_fit_its_pictures_and_name_its_moves(language, name):
    game, rng, found = VARIANTS[name](1), random.Random(1), set()
    history = history_of(game)
    while True:
        seat, moves = game.to_play or 0, game.legal_moves()
        hand = hand_ids(game.view(seat).seats[seat].hand) if history.rules.has_secrets else ()
        look = Look(
            language=language,
            narrow=rng.random() < 0.6,
            moves=moves,
            picks=tuple(rng.sample(list(hand), min(len(hand), rng.randrange(3)))),
            notes={1: phrase("planner bot")},
            odds=rng.random() < 0.5,
        )
        found.update(misfits(scene_at(history, history.index, seat, look)))
        if game.outcome:
            break
        if history.to_play() != CHANCE:
            words = (history.rules.presenter().move_words(game.view(seat), it) for it in moves)
            assert len(set(map(language.say, words))) == len(moves)
        game.step("greedy")
    assert sorted(found) == []
