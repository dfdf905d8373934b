"""Bots that do the homework of 15-set-homework.ipynb, so that there is something to mark.

A real class needs none of this. It uses inner parts of ghostwidgets, which may change.
"""

import zipfile
from random import Random

from ghostwidgets.core.languages.choosing import Offer
from ghostwidgets.teaching.homework.hand_in import HandIn
from ghostwidgets.teaching.homework.homework import tasks_of
from ghostwidgets.teaching.homework.notebook import to_notebook

PUPILS = 12
LIKELY_ANSWERS = {
    "Doors are free": ["move outside", "move outside", "move 1", "move 1", "move J"],
    "A rising run": ["lay 5 6 7", "lay 5 6 7", "lay 5 6", "lay Griffin"],
    "Help a friend": ["move G", "move G", "move G", "move F", "stay"],
}


def write_class_list(path):
    """As Moodle exports a course's grades."""
    rows = [f"Pupil,{n:02},{n:05},pupil{n:02}@example.org" for n in range(1, PUPILS + 1)]
    path.write_text("\n".join(["First name,Last name,ID number,Email address", *rows]), "utf-8")


def hand_in_for_a_class(homework, path):
    """Writes a zip, as Moodle's "Download all submissions" does."""
    with zipfile.ZipFile(path, "w") as download:
        for number in range(1, PUPILS):  # The last pupil hands nothing in.
            folder = f"Pupil {number:02}_{4700 + number}_assignsubmission_file"
            for name, data in files_of(number, homework):
                download.writestr(f"{folder}/{name}", data)


def files_of(number, homework):
    tasks = tasks_of(homework)
    if number == 10:
        yield "homework.ipynb", to_notebook(homework.title, tasks, Offer())
        return
    hand_in = HandIn(homework.title, "Night owl" if number == 5 else f"Pupil {number:02}")
    rng, work = Random(number), hand_in.work
    work.begin(tasks, hand_in.pupil)
    for index, task in enumerate(map(work.version_of, tasks)):
        if rng.random() < 0.25 and task.hints:
            work.note_hints(task, rng.randint(1, len(task.hints)))
        if rng.random() < 0.93 or number == 7:
            attempt(work, task, rng, "planner" if number == 7 else None)
        if number == 3 and index == 0:
            yield "first try.json", hand_in.to_json()
    yield "work.json", hand_in.to_json()


def attempt(work, task, rng, helper):
    """A pupil who is told "Not quite" tries again, up to three times."""
    if task.form:
        form = task.form
        likely = [form.answer] * 3 + list(form.choices or form.mistakes)
        work.keep(work.new_attempt(task), [str(rng.choice(likely))])
        return
    for _ in range(3):
        kept = work.new_attempt(task)
        playing = task.play(kept.number)
        while not (verdict := playing.play_on()).finished:
            if task.title in LIKELY_ANSWERS:
                playing.game.play(rng.choice(LIKELY_ANSWERS[task.title]))
            else:
                playing.game.step(helper or rng.choice(["greedy", "planner", "random"]))
        work.keep(kept, playing.steps)
        if verdict.result != "wrong" or task.kind != "built-in":
            return
