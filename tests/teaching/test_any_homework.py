"""Whatever pupils do with their files and a teacher with the cell, marks follow the work."""

import tempfile
from collections import Counter
from itertools import count
from pathlib import Path

import pytest
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    invariant,
    precondition,
    rule,
)

import ghostwidgets as gw
from ghostwidgets.teaching.homework.hand_in import HandIn
from tests.machines import run_machine
from tests.teaching.classes import hand_in, handed_out, results
from tests.teaching.pupils import Pupil

pytestmark = pytest.mark.usefixtures("time_passes")

NAMES = ("Pupil 1", "Pupil 1", "Zoë")
"""The first two are namesakes."""
TASKS = ("plain", "at A", "at L", "left", "right")
PEOPLE, PLACES = st.integers(0, 2), st.sampled_from(["school", "home"])
ANSWERS = st.sampled_from("JL")


def task(name, answer, wording):
    """Two are questions with the same words, and two are lessons on one position."""
    if name in ("left", "right"):
        return gw.Lesson(
            name,
            game=gw.TreasureHunters.from_position({"phase": "move", "roll": 3}),
            text=f"Wording {wording}",
            turns=0,
            goal=lambda game: game.played[0] == f"move {answer}",
        )
    game = None
    if name != "plain":
        game = gw.TreasureHunters.from_position({"hunters": [{"at": name[-1]}, {}, {}]})
    return gw.Question("Which?", choices=["J", "L"], answer=answer, game=game, hints=str(wording))


SEEN = Counter()
"""What the runs got to do, so that the test cannot pass by doing nothing."""


class Week(RuleBasedStateMachine):
    """The model gives each answer a number. A place, or the teacher, knows a set of those."""

    def __init__(self):
        super().__init__()
        self.temporary = tempfile.TemporaryDirectory()
        self.top = Path(self.temporary.name)
        # With these, no pupil's folder is ever the whole delivery.
        for name in ("a", "b"):
            hand_in(self.top / "in" / name, HandIn("Week 1", name))
        self.cell = dict.fromkeys(TASKS, ("J", 0))
        self.hand_out = handed_out(self.homework())
        self.numbers = count()
        self.windows, self.known, self.handed_in = {}, {}, {}
        self.given = {}
        """By number, the task and the answer."""

    def teardown(self):
        self.temporary.cleanup()

    def homework(self):
        return gw.Homework("Week 1", [task(name, *values) for name, values in self.cell.items()])

    def folder(self, person, place):
        (folder := self.top / f"{place} {person}").mkdir(exist_ok=True)
        return folder

    def window(self, person, place, which):
        """Each place's work is begun apart, unless a file has been carried there."""
        if (key := (person, place, which)) not in self.windows:
            folder = self.folder(person, place)
            self.windows[key] = Pupil(folder, NAMES[person], title="Week 1", tasks=self.hand_out)
            self.known.setdefault((person, place), set())
        return self.windows[key]

    @rule(
        person=PEOPLE,
        place=PLACES,
        which=st.booleans(),
        name=st.sampled_from(TASKS),
        answer=ANSWERS,
    )
    def answer(self, person, place, which, name, answer):
        page = self.window(person, place, which)
        page.open(TASKS.index(name) + 1)
        if "form" in page["lesson"]:
            shown = page.answer(answer)
        else:
            page.send("lesson", "again")
            shown = page.play(f"move {answer}")
        assert shown["result"] == "recorded" and not page["hand-in"]["notSaved"]
        self.given[number := next(self.numbers)] = name, answer
        self.known[person, place].add(number)
        SEEN["answered"] += 1

    @precondition(lambda self: self.windows)
    @rule(data=st.data())
    def restart(self, data):
        del self.windows[data.draw(st.sampled_from(sorted(self.windows)))]

    @rule(person=PEOPLE, place=PLACES, which=st.booleans())
    def carry(self, person, place, which):
        other = "home" if place == "school" else "school"
        page = self.window(person, place, which)
        page.hand_in(self.folder(person, other), f"work ({next(self.numbers)}).json")
        self.known.setdefault((person, other), set()).update(self.known[person, place])
        SEEN["carried"] += 1

    @rule(person=PEOPLE, place=PLACES, which=st.booleans())
    def hand_in(self, person, place, which):
        file = f"{person}/{next(self.numbers)}.json"
        self.window(person, place, which).hand_in(self.top / "in" / str(person), Path(file).name)
        self.handed_in[file] = person, set(self.known[person, place])

    @rule(name=st.sampled_from(TASKS), answer=ANSWERS, wording=st.integers(0, 1))
    def mend_or_put_back(self, name, answer, wording):
        self.cell[name] = answer, wording

    @rule(data=st.data())
    def reorder(self, data):
        self.cell = dict(data.draw(st.permutations(list(self.cell.items()))))

    @precondition(lambda self: len(self.cell) > 1)
    @rule(name=st.sampled_from(TASKS))
    def take_out(self, name):
        self.cell.pop(name, None)

    def rows(self):
        """Each pupil's files lie in a folder of their own."""
        rows = []
        for file, (person, known) in self.handed_in.items():
            joined = [row for row in rows if row[0] == person]
            files = {file}.union(*(row[1] for row in joined))
            rows = [row for row in rows if row not in joined]
            rows.append((person, files, known.union(*(row[2] for row in joined))))
        return rows

    @invariant()
    def each_pupil_has_one_row_with_their_last_answers(self):
        marks, rows = self.homework().mark(self.top / "in"), self.rows()
        assert len(marks.pupils) == len(rows) + 2
        for person, files, known in rows:
            labels = {NAMES[person], *(f"{NAMES[person]} ({file})" for file in files)}
            (label,) = labels & set(marks.pupils)
            last = dict(self.given[number] for number in sorted(known & set(self.given)))
            assert results(marks, label) == [
                "" if name not in last else "right" if last[name] == answer else "wrong"
                for name, (answer, _) in self.cell.items()
            ]
            SEEN["merged"] += len(files) > 1


@pytest.mark.slow
def test_any_homework():
    run_machine(Week, steps=30)
    assert len(+SEEN) == 3, SEEN
