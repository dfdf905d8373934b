"""Files that release 1.1.0 wrote. Neither they nor the teacher's list below may ever change."""

from pathlib import Path

import ghostwidgets as gw
from ghostwidgets.teaching.homework import hand_out
from ghostwidgets.teaching.homework.homework import tasks_of
from ghostwidgets.teaching.homework.replaying import replayed
from ghostwidgets.teaching.homework.tasks import PlayedTask
from ghostwidgets.teaching.homework.work import Work
from tests.teaching.classes import text_in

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


def test_the_hand_in_gets_the_same_marks():
    marks = homework().mark(SAMPLES / "hand-in-1.json")
    row = marks.to_frame().loc["Zoë 1"]
    assert marks.problems == []
    assert " ".join(row.iloc[1::3]) == "right right wrong right right right right right won lost"
    assert list(row.iloc[2::3]) == [2, 2, 1, 1, 1, 1, 1, 1, 2, 1]
    assert list(row.iloc[3::3]) == [1, 1, 0, 0, 0, 0, 0, 0, 0, 0]


def test_the_hand_out_opens_and_a_pupil_can_go_on_with_the_work():
    title, tasks = hand_out.unpacked(text_in(SAMPLES / "hand-out-1.ipynb"))
    work = Work.from_json((SAMPLES / "hand-in-1.json").read_bytes())
    assert title == "Week 1"
    assert [task.key for task in tasks] == [t.key for t in tasks_of(homework())] == list(work.tasks)
    for task in tasks:
        if isinstance(task, PlayedTask):
            for number, steps in enumerate(work.on(task.key).attempts):
                replay = replayed(task, number, steps)
                assert not replay.doubt and tuple(replay.played.game.played) == steps


def test_work_on_the_built_in_lessons_gets_the_same_marks():
    """A hand-out only names them. To change how one plays, add a lesson with a new name."""
    marks = gw.Homework("Built-in lessons", gw.lessons()).mark(SAMPLES / "hand-in-1-lessons.json")
    assert marks.problems == []
    assert marks.to_frame().score["Pupil 1"] == len(marks.mistakes()) == 23
