import csv
import json
import xml.etree.ElementTree as ET

import openpyxl
import pytest

import ghostwidgets as gw
from ghostwidgets.teaching.homework.homework import tasks_of
from ghostwidgets.teaching.lookahead import solution_of
from ghostwidgets.teaching.tasks.task import task_of
from tests.monsters.test_recipes import game_with
from tests.teaching import classes
from tests.teaching.classes import (
    by_hand,
    fetch,
    hand_in,
    handed_out,
    played,
    results,
    tasks,
    week,
    work_of,
)
from tests.teaching.pupils import Pupil

WEEK = week()
GOOD = {
    1: ["move 1", "move outside"],
    2: ["2/3", "56%"],
    3: ["Blue"],
    4: ["move L; take"],
    5: [by_hand(19)],
}


def marks_of(*hand_ins, homework=WEEK):
    return classes.marks_of(*hand_ins, homework=homework)


def test_the_sheet_has_pupils_by_tasks_with_attempts_and_hints(tmp_path):
    good = work_of(WEEK, "Pupil 1", GOOD)
    good.work.note_hints(tasks_of(WEEK)[1], 2)
    hand_in(tmp_path, good)
    hand_in(tmp_path, work_of(WEEK, "Pupil 2", {3: ["Red"], 4: ["move J"]}))
    marks = week().mark(tmp_path)  # The cell is run again, a week later.
    frame = marks.to_frame()
    assert marks.problems == [] and list(frame.score) == [5, 0]
    assert results(marks) == ["right", "right", "right", "right", "won"]
    assert results(marks, "Pupil 2") == ["", "", "wrong", "started", ""]
    wanted = ["1. Doors are free", "1. attempts", "2. hints"]
    assert list(frame.loc["Pupil 1", wanted]) == ["right", 2, 2]
    assert "Pupil 1  5      ✓ ×2  ✓ ×2 ?2" in repr(marks)


def test_the_last_answer_counts_unless_the_pupil_saw_verdicts():
    answers = {1: ["move outside", "stay"], 3: ["Blue", "Red"], 4: ["move L; take", "move J; take"]}
    assert results(marks_of(work_of(WEEK, "Pupil 1", answers)))[:4] == [
        "right",
        "",
        "wrong",
        "wrong",
    ]


def test_an_attempt_that_is_left_unfinished_does_not_replace_a_finished_one():
    work = work_of(WEEK, "Pupil 1", {4: ["move L; take", "move J"]})
    assert results(marks_of(work))[3] == "right"


def test_beginning_every_line_and_finishing_none_does_not_score():
    homework = gw.Homework("Week 1", [fetch(goal=lambda game: game.played[-1] == "move L")])
    work = work_of(homework, "Pupil 1", {1: ["move L", "move J"]})
    assert results(marks_of(work, homework=homework)) == ["started"]


def test_a_teacher_may_reorder_tasks_and_mend_an_answer_after_handing_out():
    mended = tasks()
    mended[2] = gw.Question("Who wins?", choices=["Red", "Blue"], answer="Red")
    mended[:3] = reversed(mended[:3])
    marks = marks_of(work_of(WEEK, "Pupil 1", GOOD), homework=gw.Homework("Week 1", mended))
    assert marks.problems == [] and results(marks)[:3] == ["wrong", "right", "right"]


def test_work_on_a_task_that_has_changed_is_reported_and_the_rest_is_marked():
    changed = gw.Homework("Week 1", ["doors-are-free", fetch(script=["roll 4"])])
    marks = marks_of(work_of(WEEK, "Pupil 1", {1: GOOD[1], 4: GOOD[4]}), homework=changed)
    assert (
        results(marks) == ["right", ""] and "1 task that this homework lacks" in marks.problems[0]
    )


def test_the_same_task_twice_is_two_tasks():
    twice = gw.Homework("Twice", ["doors-are-free", "doors-are-free"])
    work = work_of(twice, "Pupil 1", {2: ["move outside"]})
    assert results(marks_of(work, homework=twice)) == ["", "right"]


def test_a_teachers_faulty_goal_spoils_only_its_own_cell():
    faulty = gw.Homework("Week 1", [fetch(goal=lambda game: 1 / 0), "doors-are-free"])
    work = work_of(faulty, "Pupil 1", {1: ["stay"], 2: ["move outside"]})
    marks = marks_of(work, homework=faulty)
    assert results(marks) == ["error", "right"] and "ZeroDivisionError" in marks.problems[0]


def marked_alone(entry, steps, helped=False):
    """`steps(task)` gives the one attempt of a pupil at a homework of one task."""
    homework = gw.Homework("Game", [entry])
    own, (task,) = work_of(homework, "Pupil 1", {}), handed_out(homework)
    own.work.keep(own.work.new_attempt(task), steps(task))
    if helped:
        own.work.note_help(task)
    return marks_of(own, homework=homework)


def flag_of(entry, steps, **keywords):
    marks = marked_alone(entry, steps, **keywords)
    assert (results(marks) == ["flagged"]) == bool(marks.problems)
    return "".join(marks.problems)


def as_bot(name, after=0):
    def choose(game):
        if len(game.played) < after:
            return by_hand(len(game.played))(game)
        twin = game.copy()
        twin.step(name)
        return twin.played[-1]

    return choose


GAMES = [gw.Monsters(players=3, seed=2), gw.TreasureHunters(seed=2)]


@pytest.mark.parametrize("game", GAMES, ids=repr)
def test_a_fair_game_is_not_flagged(game):
    for seed in range(3):
        assert flag_of(game, lambda task, seed=seed: played(task, 0, by_hand(seed))) == ""


@pytest.mark.parametrize("game", GAMES, ids=repr)
@pytest.mark.parametrize(("bot", "after"), [("expert", 0), ("random", 0), ("planner", 12)])
def test_a_bot_in_the_pupils_seat_is_remarked_on_and_costs_no_mark(game, bot, after):
    marks = marked_alone(game, lambda task: played(task, 0, as_bot(bot, after)))
    assert f"the {bot} bot’s" in marks.problems[0] and marks.to_frame().score["Pupil 1"] == 1


def test_a_child_who_always_lays_the_most_and_lowest_cards_scores():
    def obvious(game):
        values = {card.title: card.value or 99 for card in game.options["deck"].cards}
        return max(game.legal_moves(), key=lambda it: (len(it.cards), -values.get(it.card, 0)))

    for seed in range(10):
        for choose in (obvious, as_bot("greedy")):
            marks = marked_alone(gw.Monsters(seed=seed), lambda it, c=choose: played(it, 0, c))
            assert marks.problems == [] and marks.to_frame().score["Pupil 1"] == 1


def test_one_move_by_a_bot_is_flagged_if_the_file_admits_it():
    assert "A bot moved" in flag_of(GAMES[0], lambda task: played(task, 0, by_hand(0)), helped=True)


@pytest.mark.parametrize(
    ("entry", "steps", "words"),
    [
        (GAMES[1], ["roll 5", "card A"], "Step 1 is 'roll 5', where chance brings"),
        (fetch(), ["roll 6", "move L", "take"], "where chance brings 'roll 3'"),
        ("the-sphinx-on-guard", ["lay Griffin", "pick up"], "where the bot plays 'lay Hydra'"),
        ("doors-are-free", ["move A"], "Step 1, 'move A', is illegal"),
        (tasks()[2], ["Green"], "'Green' is not"),
        (tasks()[2], ["Red", "Blue"], "one answer"),
    ],
)
def test_what_no_screen_would_allow_is_flagged(entry, steps, words):
    assert words in flag_of(entry, lambda task: steps)


@pytest.mark.parametrize("game", GAMES, ids=repr)
def test_each_new_attempt_at_a_game_has_new_luck(game):
    (task,) = handed_out(gw.Homework("Game", [game]))
    assert task.play(0).game.state == game.state
    first, second = (played(task, attempt, by_hand(0)) for attempt in (0, 1))
    assert first[:12] != second[:12] and second == played(task, 1, by_hand(0))


def test_a_verdict_in_the_file_is_not_believed(tmp_path):
    data = json.loads(work_of(WEEK, "Pupil 1", {3: ["Red"]}).to_json())
    data["facts"][-1][-1]["passed"] = True
    (tmp_path / "forged.json").write_text(json.dumps(data))
    marks = WEEK.mark(tmp_path)
    assert marks.pupils == [] and "Fact 2 is damaged" in marks.problems[0]


NAMES = ["=1+1", "+SUM(A1)", "@x", "-2", '<img src="x">', "007", "Żółw, 李", "a\ufffe"]


def test_names_stay_text(tmp_path):
    marks = marks_of(*(work_of(WEEK, name, {3: ["Blue"]}) for name in NAMES))
    marks.save(tmp_path / "marks.xlsx")
    marks.save(tmp_path / "marks.CSV")
    sheet = openpyxl.load_workbook(tmp_path / "marks.xlsx").active
    cells = sheet["A"][1:]
    assert [cell.value for cell in cells] == [n.replace("\ufffe", "\ufffd") for n in marks.pupils]
    assert {cell.data_type for cell in cells} == {"s"}
    assert (sheet["I2"].value, sheet["I2"].fill.fgColor.rgb[2:]) == ("right", "bfe8cf")
    with (tmp_path / "marks.CSV").open(encoding="utf-8-sig", newline="") as file:
        header, *rows = csv.reader(file)
    assert header == ["pupil", *marks.to_frame().columns]
    assert [row[0] for row in rows] == [("'" if n[0] in "=+@-" else "") + n for n in marks.pupils]
    assert list(marks.to_frame().index) == [row[0] for row in rows]
    page = ET.fromstring(marks._repr_html_().replace("\ufffe", ""))
    assert page.find(".//img") is None and '<img src="x">' in page.itertext()
    with pytest.raises(gw.GhostError, match=r"\.csv or \.xlsx"):
        marks.save(tmp_path / "marks.txt")


def test_the_commonest_wrong_answers_count_each_pupil_once():
    answers = [
        {1: ["move 1", "move 1", "move outside"], 2: ["2/3"], 4: ["move L; leave"]},
        {1: ["move 1"], 2: ["0,67", "1/3"], 4: ["move L; take"]},
        {1: ["move J", "stay", "move K"], 2: ["67%"]},
    ]
    marks = marks_of(*(work_of(WEEK, f"Pupil {n}", own) for n, own in enumerate(answers, 1)))
    mistakes = marks.mistakes(2)
    assert [each[:3] for each in mistakes] == [
        (1, "move 1", 2),
        (1, "move J", 1),
        (2, "2/3", 3),
        (2, "1/3", 1),
        (4, "move L; leave", 1),
    ]
    assert mistakes[2].explanation == "SECRET sum"
    page = mistakes._repr_html_()
    assert page.count("<img") == 3 and "Pupil" not in page and "5/9. SECRET explanation" in page
    assert repr(marks_of().mistakes()) == "Nobody gave a wrong answer."


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (("Pupil 7", 1), "Did you mean 'Pupil 1'"),
        (("Pupil 1", 0), "from 1 to 5"),
        (("Pupil 1", "Doors are fre"), "Did you mean 'Doors are free'"),
        (("Pupil 1", 2), "no attempt at task 2"),
        (("Pupil 1", "doors-are-free", 3), "attempt must be a whole number from 1 to 2"),
    ],
)
def test_replay_names_what_is_missing(arguments, words):
    with pytest.raises(gw.GhostError, match=words):
        marks_of(work_of(WEEK, "Pupil 1", {1: GOOD[1]})).replay(*arguments)


def test_pupils_are_in_the_order_of_a_class_list():
    names = ["ada", "Émile", "Pupil 2", "Pupil 10", "Zoe"]
    assert marks_of(*(work_of(WEEK, name, {}) for name in sorted(names))).pupils == names


def test_a_cell_of_the_sheet_tells_what_the_pupil_answered():
    assert "2/3 → 56%" in marks_of(work_of(WEEK, "Pupil 1", {2: GOOD[2]}))._repr_html_()


def test_on_the_projector_reasons_and_answers_are_folded_away():
    answers = [{3: ["Red"], 4: ["move J; take"]}, {4: ["move L; take"]}]
    marks = marks_of(*(work_of(WEEK, f"Pupil {n}", own) for n, own in enumerate(answers, 1)))
    page = ET.fromstring(marks.mistakes()._repr_html_())
    assert [list(details.itertext()) for details in page.iter("details")] == [
        ["The answer", "Blue."],
        ["Why not?", "SECRET mistake"],
        ["The answer", "move L; take. SECRET success"],
    ]


@pytest.mark.parametrize("lesson", gw.lessons(), ids=lambda lesson: lesson.name)
def test_a_way_to_pass_is_found_for_every_built_in_lesson(lesson):
    assert lesson.check(*solution_of(task_of(lesson))).passed


@pytest.mark.parametrize("attempt", ["move J; take", "move J"])
def test_the_right_answer_is_given_for_a_task_that_nobody_solved(attempt):
    mistakes = marks_of(work_of(WEEK, "Pupil 1", {4: [attempt]})).mistakes()
    assert "move L; take. SECRET success" in mistakes._repr_html_()
    assert "The answer: move L; take. SECRET success" in repr(mistakes)


def test_a_goal_that_cannot_be_reached_is_said_to_be_so():
    homework = gw.Homework("Week 1", [fetch(goal=lambda game: False)])
    marks = marks_of(work_of(homework, "Pupil 1", {1: ["stay"]}), homework=homework)
    assert "found no way" in repr(marks.mistakes())


def test_a_lesson_may_use_a_deck_of_recipes(tmp_path):
    lesson = gw.Lesson(
        "A gift",
        game=game_with("score 2; give 1 to next", "Imp Top Six", "One Two Six", players=2, seed=1),
        text="Give your highest card away.",
        goal=lambda game: "Top" in game.state.seats[1].hand,
        rules=["give"],
    )
    homework = gw.Homework("Week 1", [lesson])
    for name, gift in [("Pupil 1", "Top"), ("Pupil 2", "Six")]:
        pupil = Pupil(tmp_path, name, homework)
        pupil.open(1)
        pupil.play("lay Imp", f"give {gift} to 1")
        pupil.hand_in(tmp_path / "in")
    marks = homework.mark(tmp_path / "in")
    assert (list(marks.to_frame().score), marks.problems) == ([1, 0], [])
