"""Bots that do the homework of 15-set-homework.ipynb, so that there is something to mark.

A real class needs none of this. It uses inner parts of ghostwidgets, which may change.
"""

from random import Random

from ghostwidgets.teaching.homework.hand_in import HandIn
from ghostwidgets.teaching.homework.homework import tasks_of

PUPILS = 12
LIKELY_ANSWERS = {
    "Doors are free": ["move outside", "move outside", "move 1", "move 1", "move J"],
    "A rising run": ["lay 5 6 7", "lay 5 6 7", "lay 5 6", "lay Griffin"],
    "Help a friend": ["move G", "move G", "move G", "move F", "stay"],
}
LIKELY_NUMBERS = ["5/9", "0,56", "56%", "20/36", "2/3", "0.67", "1/3"]


def hand_in_for_a_class(homework, folder):
    for number in range(1, PUPILS + 1):
        rng, hand_in = Random(number), HandIn(homework.title, f"Pupil {number:02}")
        own, work = folder / f"{hand_in.pupil}_submission", hand_in.work
        own.mkdir(parents=True, exist_ok=True)
        work.begin(tasks_of(homework))
        for task in tasks_of(homework):
            if rng.random() < 0.25 and task.hints:
                work.note_hints(task, rng.randint(1, len(task.hints)))
            if rng.random() < 0.93 or number == 7:
                attempt(work, task, rng, "planner" if number == 7 else None)
            if number == 3 and task is tasks_of(homework)[0]:
                (own / "work.json").write_bytes(hand_in.to_json())
        if number == 10:
            homework.hand_out(own / "week1.ipynb")
        else:
            (own / ("work (1).json" if number == 3 else "work.json")).write_bytes(hand_in.to_json())


def attempt(work, task, rng, helper):
    """A pupil who is told "Not quite" tries again, up to three times."""
    if task.form:
        choices = (*task.form.choices, *task.form.choices[-1:] * 2)
        work.keep(work.new_attempt(task), [rng.choice(choices or LIKELY_NUMBERS)])
        return
    for number in range(3):
        playing = task.play(number)
        while not (verdict := playing.play_on()).finished:
            if task.title in LIKELY_ANSWERS:
                playing.game.play(rng.choice(LIKELY_ANSWERS[task.title]))
            else:
                playing.game.step(helper or rng.choice(["greedy", "planner", "random"]))
        work.keep(work.new_attempt(task), playing.steps)
        if verdict.result != "wrong" or task.kind != "built-in":
            return
