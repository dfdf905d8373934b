"""A week's homework with every kind of task, and pupils who do it."""

import random
from fractions import Fraction

import nbformat

import ghostwidgets as gw
from ghostwidgets.teaching.homework import hand_out
from ghostwidgets.teaching.homework.hand_in import HandIn
from ghostwidgets.teaching.homework.homework import tasks_of
from ghostwidgets.teaching.homework.marks import marks_for_hand_ins


def fetch(title="Fetch a jewel", **changes):
    """A teacher's own lesson. Its answer is "move L; take"."""
    return gw.Lesson(
        title,
        **{
            "game": gw.TreasureHunters(),
            "script": ["roll 3", "card B"],
            "text": "Rooms J and L have a jewel each.",
            "point_at": {"Rooms J and L": ["J", "L"]},
            "task": "Take the jewel on the right.",
            "goal": lambda game: game.state.hunters[0].at == "L" and game.state.hunters[0].carrying,
            "hints": ["Look to the right."],
            "mistakes": {"move J": "SECRET mistake"},
            "success": "SECRET success",
            "failure": "SECRET failure",
            **changes,
        },
    )


def tasks():
    """No game has a seed, as in a teacher's first try."""
    fight = {"phase": "battle", "roll": 2, "hunters": [{"at": "F"}, {"at": "F"}, {}]}
    return [
        "doors-are-free",
        gw.Question(
            "Will two dice clear the haunting?",
            answer=Fraction(5, 9),
            game=gw.TreasureHunters.from_position(fight | {"haunted": ["F"]}),
            explanation="SECRET explanation",
            hints=["How often do both miss?", "Each misses 4 times in 6."],
            mistakes={"2/3": "SECRET sum"},
        ),
        gw.Question("Who wins?", choices=["Red", "Blue"], answer="Blue"),
        fetch(),
        gw.Monsters(players=3),
    ]


def week(title="Week 1"):
    return gw.Homework(title, tasks())


def handed_out(homework):
    return hand_out.unpacked(hand_out.packed(homework.title, tasks_of(homework)))[1]


def played(task, attempt, choose):
    """The steps of an attempt in which `choose(game)` gives each of the pupil's moves, or None."""
    playing = task.play(attempt)
    while not playing.play_on().finished and (move := choose(playing.game)):
        playing.game.play(move)
    return playing.steps


def by_hand(seed):
    """Chooses as no built-in bot does."""
    rng = random.Random(seed)
    return lambda game: rng.choice(game.legal_moves()[-4:-1] or game.legal_moves())


def work_of(homework, pupil, answers):
    """`answers` gives a list of attempts for each task's number: text, or a way to choose."""
    own = HandIn(homework.title, pupil)
    own.work.begin(handed_out(homework))
    return go_on(own, homework, answers)


def go_on(own, homework, answers):
    work, pupils_tasks = own.work, handed_out(homework)
    work.look_at(pupils_tasks)
    for number, attempts in answers.items():
        task = pupils_tasks[number - 1]
        for answer in attempts:
            new = work.new_attempt(task)
            work.keep(new, [answer] if task.form else played(task, new.number, _chooser(answer)))
    return own


def copy_of(own):
    return HandIn.from_json(own.to_json())


def marks_of(*hand_ins, homework):
    named = [(f"{each.pupil}.json", copy_of(each)) for each in hand_ins]
    return marks_for_hand_ins(homework.title, tasks_of(homework), named)


def results(marks, pupil="Pupil 1"):
    return list(marks.to_frame().loc[pupil].iloc[1::3])


def _chooser(answer):
    if callable(answer):
        return answer
    moves = iter(answer.split("; "))
    return lambda game: next(moves, None)


def hand_in(folder, work, name=None):
    path = folder / (name or f"{work.pupil}.json")
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(work.to_json())
    return path


def text_in(path):
    notebook = nbformat.read(path, as_version=4)
    nbformat.validate(notebook)
    before, text, after = notebook.cells[1].source.split('"""')
    assert before.endswith("import ghostwidgets as gw\n\ngw.Homework.open(") and after == ")"
    return text
