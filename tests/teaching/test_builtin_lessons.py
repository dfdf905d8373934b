import pytest

import ghostwidgets as gw
from ghostwidgets.teaching.tasks.task import task_of
from tests.teaching.answers import REFUSED, RIGHT, WRONG, moves

GAMES = (gw.TreasureHunters, gw.Monsters)
each_lesson = pytest.mark.parametrize("name", RIGHT)
each_game = pytest.mark.parametrize("game_type", GAMES)


def test_every_lesson_has_answers():
    assert [lesson.name for lesson in gw.lessons()] == list(RIGHT) == list(WRONG)


@each_lesson
def test_right_answers_pass(name):
    for answer in RIGHT[name]:
        verdict = gw.lessons()[name].check(*moves(answer))
        assert verdict.passed, (answer, verdict)
        assert verdict.game.played.count(moves(answer)[-1]), "It passed before the last move."


@each_lesson
def test_wrong_answers_are_played_out_and_explained(name):
    for answer, words in WRONG[name].items():
        verdict = gw.lessons()[name].check(*moves(answer))
        assert verdict.finished and not verdict.passed, (answer, verdict)
        assert words in verdict.message


@each_game
def test_the_lessons_cover_every_rule(game_type):
    course = gw.lessons(game_type)
    assert len(course) >= 6
    covered = {rule for lesson in course for rule in lesson.rules}
    assert covered == {rule.id for rule in gw.rulebook(game_type).rules}


def dealt(state):
    return all(
        (len(seat.hand), len(seat.face_up), len(seat.face_down)) == (3, 2, 3)
        for seat in state.seats
    )


# No event or refusal cites these, so each has its own evidence: (start, finished game).
SILENT_RULES = {
    "setup": lambda start, game: start.state == gw.TreasureHunters(players=4).state,
    "turn-order": lambda start, game: (
        [move.kind for move in game.played] == ["roll", "card", "move", "leave", "battle"]
        and game.state.active == 1
    ),
    "cards": lambda start, game: start.options["deck"] == gw.Deck.default(),
    "deal": lambda start, game: dealt(start.state),
    "mixing": lambda start, game: (
        len(set(game.played[-1].cards)) > 1 and start.options["deck"] != gw.Deck.default()
    ),
}


@each_lesson
def test_a_lesson_really_shows_the_rules_that_it_claims(name):
    lesson = gw.lessons()[name]
    start = task_of(lesson).play().game
    games = [lesson.check(*moves(answer)).game for answer in (*RIGHT[name], *WRONG[name])]
    events = [event for game in games for event in game.events()]
    met = {event.rule for event in events} | {getattr(event, "effect", "") for event in events}
    if any(type(event).__name__ == "Guarded" for event in events):
        met.add("guard")
    for move in REFUSED.get(name, ()):
        with pytest.raises(gw.IllegalMove) as refusal:
            lesson.check(move)
        met.add(refusal.value.rule)
    for rule in set(lesson.rules) - met:
        assert any(SILENT_RULES[rule](start, game) for game in games), rule


@each_lesson
def test_a_lesson_has_a_task_hints_and_something_to_point_at(name):
    lesson = gw.lessons()[name]
    assert lesson.task and lesson.hints and task_of(lesson).pointers


@each_game
def test_a_game_is_about_five_minutes_of_reading(game_type):
    texts = [
        f"{lesson.text} {lesson.task} {task_of(lesson).goal.success}"
        for lesson in gw.lessons(game_type)
    ]
    assert len(" ".join(texts).split()) < 5 * 200
