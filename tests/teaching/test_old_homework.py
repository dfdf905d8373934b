"""Files that releases wrote. Neither they nor the teacher's list below may ever change."""

import json
import shutil
from pathlib import Path

import pytest

import ghostwidgets as gw
from ghostwidgets.core.access import rules_of
from ghostwidgets.core.languages.language import built_in
from ghostwidgets.teaching.homework import hand_out
from ghostwidgets.teaching.tasks.task import task_of
from tests.teaching.classes import handed_out, results, text_in
from tests.teaching.pupils import Pupil, TaskPage

SAMPLES = Path(__file__).parent / "samples"


def homework():
    def at(room, **position):
        return gw.TreasureHunters.from_position({"hunters": [{"at": room}, {}, {}], **position})

    return gw.Homework(
        "Week 1",
        [
            "doors-are-free",
            gw.Question("Two dice?", answer="5/9", hints=["How often do both miss?"]),
            gw.Question("Who wins?", choices=["Red", "Blue"], answer="Blue", game=gw.Monsters()),
            gw.Question("How many steps to square 2?", answer=1, game=at("J")),
            gw.Question("How many steps to square 2?", answer=2, game=at("G")),
            gw.Lesson(
                "Fetch a jewel",
                game=gw.TreasureHunters(),
                script=["roll 3"],
                text="Room L has a jewel.",
                point_at={"Room L": "L"},
                goal=lambda game: game.state.hunters[0].carrying,
            ),
            gw.Lesson(
                "One decision, as in a puzzle",
                game=at("11", phase="move", roll=3),
                text="",
                turns=0,
                goal=lambda game: game.played[0] == "move G",
            ),
            gw.Lesson(
                "Against a bot",
                game=gw.Monsters(players=2, seed=1),
                text="",
                turns=4,
                goal=lambda game: bool(game.state.seats[0].captured),
            ),
            gw.Monsters(players=3),
            gw.TreasureHunters(advanced=True),
        ],
    )


@pytest.mark.parametrize("version", [1, 2])
def test_the_hand_in_gets_the_same_marks(version):
    marks = homework().mark(SAMPLES / f"hand-in-{version}.json")
    row = marks.to_frame().loc["Zoë 1"]
    assert [line.partition(",")[0] for line in marks.problems] == [
        "Task 3: Its game has no seed"
    ] * (version - 1)
    assert " ".join(row.iloc[1::3]) == "right right wrong right right right right right won lost"
    assert list(row.iloc[2::3]) == [2, 2, 1, 1, 1, 1, 1, 1, 2, 1]
    assert list(row.iloc[3::3]) == [1, 1, 0, 0, 0, 0, 0, 0, 0, 0]


def test_the_hand_out_opens_and_a_pupil_can_go_on_with_the_work(tmp_path):
    title, tasks = hand_out.unpacked(text_in(SAMPLES / "hand-out-1.ipynb"))
    stored = json.loads((SAMPLES / "hand-in-1.json").read_bytes())["tasks"]
    assert title == "Week 1" and [task.id for task in tasks] == list(stored)
    shutil.copy(SAMPLES / "hand-in-1.json", tmp_path)
    page = Pupil(tmp_path, "Zoë 1", title=title, tasks=tasks)
    for number, task in enumerate(tasks, 1):
        page.open(number)
        shown = [page["lesson"]["form"]["given"]] if task.form else page.game.played
        assert shown == stored[task.id]["attempts"][-1]
    page.open(3)
    page.answer("Blue")
    marks = homework().mark(tmp_path)
    assert results(marks, "Zoë 1") == [*["right"] * 8, "won", "lost"] and len(marks.pupils) == 1


def renamed(folder, file, pupil, **tasks):
    data = json.loads((SAMPLES / "hand-in-1.json").read_bytes())
    (folder / file).parent.mkdir(exist_ok=True)
    (folder / file).write_text(json.dumps(data | {"pupil": pupil, **tasks}))


def test_without_ids_namesakes_are_told_apart_by_their_folders(tmp_path):
    for file in ("a/work.json", "b/work.json"):
        renamed(tmp_path, file, "Pupil 1")
    renamed(tmp_path, "b/early.json", "Pupil 1", tasks={})
    assert homework().mark(tmp_path).pupils == ["Pupil 1 (a/work.json)", "Pupil 1 (b/work.json)"]


def test_without_ids_a_friends_file_is_still_noticed(tmp_path):
    for name in ("Pupil 1", "Pupil 2"):
        renamed(tmp_path, f"{name}.json", name)
    (line,) = homework().mark(tmp_path).problems
    assert "Pupil 2’s file holds the very work that is in Pupil 1’s" in line


def test_an_old_release_that_was_given_a_new_hand_out_is_marked_after_a_mend(tmp_path):
    def week(hint):
        return gw.Homework("Week 1", [gw.Question("Two dice?", answer="5/9", hints=hint)])

    done = {"hints": 0, "helped": False, "attempts": [["5/9"]]}
    renamed(tmp_path, "work.json", "Pupil 1", tasks={handed_out(week("Old."))[0].id: done})
    assert results(week("New.").mark(tmp_path)) == ["right"]


def test_one_of_two_old_questions_with_the_same_words_can_be_taken_out():
    position = gw.TreasureHunters.from_position({"hunters": [{"at": "G"}, {}, {}]})
    kept = gw.Question("How many steps to square 2?", answer=2, game=position)
    assert results(gw.Homework("Week 1", [kept]).mark(SAMPLES / "hand-in-1.json"), "Zoë 1") == [
        "right"
    ]


def test_work_on_the_built_in_lessons_gets_the_same_marks():
    """A hand-out only names them. To change how one plays, add a lesson with a new name."""
    marks = gw.Homework("Built-in lessons", gw.lessons()).mark(SAMPLES / "hand-in-1-lessons.json")
    assert marks.problems == []
    assert marks.to_frame().score["Pupil 1"] == len(marks.mistakes()) == 23


def test_a_lesson_against_the_planner_of_release_1_1_is_not_taken_for_a_forgery(monkeypatch):
    game = gw.Monsters(players=2, deck=gw.Deck.example(), seed=1)
    lesson = gw.Lesson(
        "Hold out", game=game, text="", turns=30, bot="planner", goal=lambda g: g.state.turns >= 20
    )

    def result():
        marks = gw.Homework("Week 2", [lesson]).mark(SAMPLES / "hand-in-1-own-deck.json")
        return marks.to_frame().loc["Pupil 1", "1. Hold out"]

    assert result() == "right"
    monkeypatch.setattr(type(rules_of(game)), "former_move", lambda *_: None)
    assert result() == "flagged"  # So today's planner does play otherwise.


def test_a_hand_out_in_spanish_opens_with_its_puzzle_translated(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    page = TaskPage(gw.Homework.open(text_in(SAMPLES / "hand-out-2-spanish.ipynb"))._host.screen)
    page.ask("hand-in", "name", name="Pupil 1", rename=False)
    (puzzle,), say = gw.puzzles(gw.TreasureHunters, 1), built_in("es").say
    page.open(2)
    assert page["lesson"]["page"]["title"] == say(task_of(puzzle).title) != puzzle.title
    page.play(puzzle.answers[0])
    assert results(gw.Homework("Semana 1", ["doors-are-free", puzzle]).mark("."), "Pupil 1") == [
        "",
        "right",
    ]
