"""A teacher's list gives the same tasks next week, also once it has been mended."""

import pytest

import ghostwidgets as gw
from ghostwidgets.teaching.homework.homework import tasks_of
from tests.teaching.classes import by_hand, fetch, marks_of, results, work_of


def keys(*entries):
    return [task.id for task in tasks_of(gw.Homework("Week 1", entries))]


def about(room):
    position = gw.TreasureHunters.from_position({"hunters": [{"at": room}, {}, {}]})
    return gw.Question("How many steps to the front door?", answer=1, game=position)


def look_alikes():
    return [gw.Monsters(), gw.TreasureHunters(), fetch(), about("A"), about("L"), gw.Monsters(2)]


def test_each_task_keeps_its_key_when_others_are_moved_or_dropped():
    before = keys(*look_alikes())
    assert keys(*reversed(look_alikes())) == before[::-1]
    assert keys(*look_alikes()[1:]) == before[1:]


def test_two_games_without_a_seed_have_different_deals():
    one, other = tasks_of(gw.Homework("Week 1", [gw.Monsters(), gw.Monsters()]))
    assert one.position.state != other.position.state


def test_a_list_among_the_tasks_needs_no_star():
    two = gw.lessons()[:2]
    assert keys("stalemate", two, [about("A")]) == keys("stalemate", *two, about("A"))
    with pytest.raises(gw.GhostError, match="more than 100"):
        keys(*[gw.lessons()] * 5)


def after(game, move=None):
    game.play(move) if move else game.step()
    return game


def lesson_on(game):
    return gw.Lesson("Own", game=game, text="", goal=bool)


@pytest.mark.parametrize(
    ("make", "is_refused"),
    [
        (lambda: lesson_on(gw.Monsters()), True),
        (lambda: after(gw.Monsters()), True),
        (lambda: after(gw.TreasureHunters()), True),
        (lambda: lesson_on(after(gw.Monsters()).copy(history=False)), True),
        (lambda: lesson_on(gw.Monsters().copy(seed=1)), True),
        (lambda: after(gw.TreasureHunters()).copy(history=False), True),
        (lambda: gw.Monsters().copy(), False),
        (lambda: gw.Monsters(), False),
        (lambda: lesson_on(gw.TreasureHunters(advanced=True)), False),
        (lambda: lesson_on(after(gw.Monsters(seed=1))), False),
        (lambda: after(gw.TreasureHunters(), "roll 6"), False),
    ],
)
def test_a_position_that_cannot_be_made_again_is_refused(tmp_path, make, is_refused):
    homework = gw.Homework("Week 1", ["stalemate", make()])
    if not is_refused:
        homework.hand_out(tmp_path / "week.ipynb")
        assert keys(make()) == keys(make())
        return
    with gw.Classroom(port=0) as room:
        for give in (
            lambda: homework.hand_out(tmp_path / "week.ipynb"),
            lambda: room.assign(homework),
        ):
            with pytest.raises(gw.GhostError, match="task 2 comes from a game without a seed"):
                give()
    assert not list(tmp_path.iterdir())


def remarked(given, answers, now):
    """A pupil's work on the tasks that were given, marked by those that the teacher has now."""
    work = work_of(gw.Homework("Week 1", given), "Pupil 1", answers)
    return marks_of(work, homework=gw.Homework("Week 1", now))


def left(**changes):
    return fetch(title="Go left", goal=lambda game: game.state.hunters[0].at == "J", **changes)


def test_games_that_differ_only_in_an_option_can_be_swapped():
    def games():
        return [gw.TreasureHunters(), gw.TreasureHunters(advanced=True)]

    marks = remarked(games(), {1: [by_hand(1)], 2: [by_hand(2)]}, games()[::-1])
    assert marks.problems == [] and marks.to_frame().score["Pupil 1"] == 2


@pytest.mark.parametrize(
    "now",
    [
        lambda: [left(), fetch()],
        lambda: [left(text="Mended.", point_at=()), fetch(task="Mended.")],
        lambda: [left(), fetch(title="Mended")],
    ],
)
def test_two_lessons_on_one_position_can_be_swapped_and_mended(now):
    marks = remarked([fetch(), left()], {1: ["move L; take"], 2: ["move J; take"]}, now())
    assert marks.problems == [] and results(marks) == ["right", "right"]


def test_work_on_a_lesson_that_was_taken_out_does_not_go_to_its_twin():
    marks = remarked([fetch(), left()], {1: ["move J; take"]}, [left()])
    assert results(marks) == [""] and "1 task that this homework lacks" in marks.problems[0]


@pytest.mark.parametrize("answers", [{1: ["2"], 2: ["1"]}, {2: ["1"]}])
def test_one_of_two_questions_with_the_same_words_can_be_taken_out(answers):
    assert results(remarked([about("A"), about("L")], answers, [about("L")])) == ["right"]


def test_what_could_be_either_of_two_tasks_is_not_guessed_and_the_pupil_stays():
    marks = remarked(
        [fetch(), left()], {2: ["move J; take"]}, [fetch(title="New", text="New.", point_at=())]
    )
    assert results(marks) == [""] and "cannot tell from another" in marks.problems[0]


def test_a_lesson_with_no_word_left_is_marked_and_remarked_on():
    marks = remarked([fetch()], {1: ["move J; take"]}, [left(text="New.", point_at=())])
    assert results(marks) == ["right"] and "another title and other words" in marks.problems[0]


def test_a_task_that_was_given_twice_can_be_taken_out_once_or_given_again():
    question = gw.Question("Well?", answer=1)
    assert results(remarked([question] * 2, {2: ["1"]}, [question])) == ["right"]
    assert results(remarked([question], {1: ["1"]}, [question] * 2)) == ["right", ""]


def test_questions_that_differ_only_in_their_answers_are_refused(tmp_path):
    homework = gw.Homework("Week 1", [gw.Question("Well?", answer=number) for number in (1, 2)])
    with pytest.raises(gw.GhostError, match="Tasks 1 and 2 look the same"):
        homework.hand_out(tmp_path / "week.ipynb")


def test_a_question_on_a_deal_without_a_seed_is_marked_and_remarked_on():
    def question():
        return [gw.Question("How many cards has a hand?", answer=3, game=gw.Monsters())]

    marks = remarked(question(), {1: ["3"]}, question())
    assert results(marks) == ["right"] and "saw another position" in marks.problems[0]
