"""Bots that do the homework of 15-set-homework.ipynb, so that there is something to mark.

A real class needs none of this. It uses inner parts of ghostwidgets, which may change.
"""

from random import Random

from ghostwidgets.teaching.homework.homework import tasks_of
from ghostwidgets.teaching.homework.tasks import STARTED, QuestionTask
from ghostwidgets.teaching.homework.work import Work

PUPILS = 12
LIKELY_ANSWERS = {
    "Doors are free": ["move outside", "move outside", "move 1", "move 1", "move J"],
    "A rising run": ["lay 5 6 7", "lay 5 6 7", "lay 5 6", "lay Griffin"],
    "Help a friend": ["move G", "move G", "move G", "move F", "stay"],
}
LIKELY_NUMBERS = ["5/9", "0,56", "56%", "20/36", "2/3", "0.67", "1/3"]


def hand_in_for_a_class(homework, folder):
    for number in range(1, PUPILS + 1):
        rng, work = Random(number), Work(homework.title, f"Pupil {number:02}")
        own = folder / f"{work.pupil}_submission"
        own.mkdir(parents=True)
        for task in tasks_of(homework):
            if rng.random() < 0.25 and task.hints:
                work.record_hints(task.key, rng.randint(1, len(task.hints)))
            if rng.random() < 0.93 or number == 7:
                attempt(work, task, rng, "planner" if number == 7 else None)
            if number == 3 and not (own / "work.json").exists():
                (own / "work.json").write_bytes(work.to_json())
        if number == 10:
            homework.hand_out(own / "week1.ipynb")
        else:
            (own / ("work (1).json" if number == 3 else "work.json")).write_bytes(work.to_json())


def attempt(work, task, rng, helper):
    """A pupil who is told "Not quite" tries again, up to three times."""
    if isinstance(task, QuestionTask):
        choices = (*task.asked.choices, *task.asked.choices[-1:] * 2)
        work.record(task.key, 0, [rng.choice(choices or LIKELY_NUMBERS)])
        return
    for number in range(3):
        game, bots, judge = task.start(number)
        while judge() == STARTED:
            if game.to_play is None or game.to_play in bots:
                game.step(bots.get(game.to_play))
            elif task.title in LIKELY_ANSWERS:
                game.play(rng.choice(LIKELY_ANSWERS[task.title]))
            else:
                game.step(helper or rng.choice(["greedy", "planner", "random"]))
        work.record(task.key, number, game.played)
        if judge().result != "wrong" or not task.built_in:
            return
