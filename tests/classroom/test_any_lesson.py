"""Whatever a teacher and a class do, each answer and result appears once, under the right pupil.

The model knows people, and not the room's ids: a person may hold several devices, each of which
the room first takes for a pupil of its own.
"""

import tempfile
from collections import Counter
from pathlib import Path

import pytest
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
)

import ghostwidgets as gw
from ghostwidgets.play.match import Match
from tests.classroom.phones import Phone, Teacher, crash, play_out, rows, short_deal
from tests.machines import run_machine

NUMBERS = st.sampled_from(["1", "2"])
ANYBODY = st.integers(0, 99)
CALLS = ("ask A", "ask B", "assign", "tables", "vote")
ACTS = st.lists(st.tuples(ANYBODY, NUMBERS, st.integers(1, 2)), min_size=1, max_size=3)
SEEN = Counter()
"""What the runs got to do, so that the test cannot pass by doing nothing."""


class Lesson(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder = tempfile.TemporaryDirectory()
        self.phones = {}
        """By the name of each pupil who is in the room."""
        self.ids, self.removed = {}, set()
        self.truth = dict.fromkeys("ABCD", "1")
        self.order = ["C", "D"]
        self.called = []
        self.answers, self.votes = {}, {}
        """By poll and name, the latest last."""
        self.attempts = []
        self.results = []
        """For each game that has ended, each seat's name and share of the win."""
        self.asked_with, self.revealed = {}, set()
        """By poll, its text and its right answer."""
        self.marked_with = None

    @initialize(is_default=st.booleans(), calls=st.permutations(CALLS), acts=ACTS)
    def open_room(self, is_default, calls, acts):
        self.save = None if is_default else Path(self.folder.name, "room.db")
        self.run_first_cell()
        self.teacher.do("room", "stay")
        for _ in range(2):
            self.join()
        for call in calls[:2]:
            self.run_cell_and_let_them_act(call, acts)

    def run_first_cell(self):
        self.room = gw.Classroom(port=0, save=self.save)
        self.teacher = Teacher(self.room)

    def teardown(self):
        for phone in self.phones.values():
            phone.close()
        if hasattr(self, "room"):
            self.room.close()
        self.folder.cleanup()

    @property
    def on(self):
        return self.room._open.room.coordinator.activity

    def somebody(self, number):
        names = [name for name in self.phones if name not in self.removed]
        return names[number % len(names)]

    # The teacher's cells

    def homework(self):
        tasks = {
            "C": gw.Question("C", answer=self.truth["C"], choices=["1", "2"]),
            "D": gw.Question("D", answer=self.truth["D"]),
        }
        return gw.Homework("Week 1", [tasks[name] for name in self.order])

    @rule(call=st.sampled_from(CALLS), acts=ACTS)
    def run_cell_and_let_them_act(self, call, acts):
        """Left to chance, the class would seldom get to act before the next call."""
        self.run_cell(call)
        for act in acts:
            self.act(*act)

    @rule(call=st.sampled_from(CALLS))
    def run_cell(self, call):
        if call not in self.called:
            self.called.append(call)
        if call == "assign":
            self.room.assign(self.homework())
            self.marked_with, self.assigned_order = dict(self.truth), list(self.order)
        elif call == "tables":
            self.room.tables(short_deal())
        elif call == "vote":
            self.room.vote(short_deal(), teams=2)
        else:
            text = call[-1]
            self.room.ask(gw.Question(text, answer=self.truth[text]))
            same = [poll for poll, (asked, _) in self.asked_with.items() if asked == text]
            for poll in {self.on.number, *same} - self.revealed:
                self.asked_with[poll] = text, self.truth[text]

    @rule(text=st.sampled_from("ABCD"), answer=NUMBERS, swap=st.booleans())
    def edit_cells(self, text, answer, swap):
        self.truth[text] = answer
        self.order = self.order[::-1] if swap else self.order

    @rule(restart=st.booleans())
    def run_all(self, restart):
        url = self.room.url
        if restart:
            crash(self.room)
        self.run_first_cell()
        if (shown := self.teacher.own("room"))["greeting"] == "offer":
            self.teacher.do("room", "go_on", file=shown["earlier"][0]["file"])
            SEEN["went on"] += 1
        for call in self.called:
            self.run_cell(call)
        assert self.room.url == url
        for name, phone in self.phones.items() if restart else ():
            phone.close()
            self.phones[name] = Phone(url, token=phone.token)

    # The teacher's clicks

    @precondition(lambda self: self.on.kind == "ask")
    @rule(phase=st.sampled_from(["open", "closed", "revealed"]))
    def set_phase(self, phase):
        self.teacher.do("question", "phase", phase=phase)
        (self.revealed.add if phase == "revealed" else self.revealed.discard)(self.on.number)

    @rule()
    def start_afresh(self):
        before = self.on
        self.teacher.do("tools", "afresh")
        if before.kind == "ask":
            self.asked_with[self.on.number] = self.asked_with[before.number]

    @precondition(lambda self: self.on.kind == "tables")
    @rule(who=ANYBODY, table=ANYBODY, seat=st.integers(0, 1), away=st.booleans())
    def move_seat(self, who, table, seat, away):
        pupil = self.ids[self.somebody(who)]
        self.teacher.do("room", "seat")
        self.teacher.do(
            "tables", "move", pupil=pupil, table=table % len(self.on.tables) + 1, seat=seat
        )
        self.teacher.do("tables", "bot", pupil=pupil, on=away)

    @precondition(lambda self: len(self.phones) - len(self.removed) > 1)
    @rule(who=ANYBODY)
    def remove(self, who):
        self.removed.add(name := self.somebody(who))
        self.teacher.do("room", "remove", pupil=self.ids[name], on=True)

    @precondition(lambda self: len(self.phones) - len(self.removed) > 1)
    @rule(who=ANYBODY)
    def change_device(self, who):
        """It turns out that one pupil is another, on a new device."""
        old, new = self.somebody(who), self.somebody(who + 1)
        self.teacher.do("room", "device", pupil=self.ids[old], newcomer=self.ids[new])
        self.phones[old].close()
        self.phones[old] = self.phones.pop(new)

        def owner(name):
            return old if name == new else name

        for given in (self.answers, self.votes):
            moved = [((*poll, owner(name)), text) for (*poll, name), text in given.items()]
            given.clear()
            for key, text in moved:
                given.pop(key, None)
                given[key] = text
        self.attempts = [(owner(name), *rest) for name, *rest in self.attempts]
        self.results = [[(owner(name), won) for name, won in game] for game in self.results]
        SEEN["changed device"] += 1

    # The class

    @precondition(lambda self: len(self.ids) < 6)
    @rule()
    def join(self):
        name = f"Pupil {len(self.ids) + 1}"
        self.ids[name], self.phones[name] = len(self.ids) + 1, Phone(self.room.url, name)

    @precondition(lambda self: self.on.kind != "lobby")
    @rule(who=ANYBODY, text=NUMBERS, task=st.integers(1, 2))
    def act(self, who, text, task):
        name = self.somebody(who)
        getattr(self, f"act_in_{self.on.kind}")(name, self.phones[name].sync(), text, task)

    def act_in_ask(self, name, phone, text, task):
        if "error" not in phone.say(text):
            shown = phone["classroom/answer"]
            key = self.on.number, shown["text"], shown["round"], name
            self.answers.pop(key, None)
            self.answers[key] = text
            SEEN["answered"] += 1

    def act_in_assign(self, name, phone, text, task):
        assert phone.solve(task, text)["result"]
        self.attempts.append((name, self.assigned_order[task - 1], text))
        SEEN["solved"] += 1

    def act_in_vote(self, name, phone, text, task):
        if (phone["classroom/ballot"] or {}).get("phase") == "open":
            phone.move(self.on.game, move := ["lay Selkie", "lay Yeti"][task - 1])
            self.votes.pop((self.on.number, name), None)
            self.votes[self.on.number, name] = move
            SEEN["voted"] += 1

    def act_in_tables(self, name, phone, text, task):
        """The pupil's table plays to its end, or is dealt again."""
        if not (seat := phone["classroom/own-seat"]):
            return
        table = self.on.table(seat["table"])
        if table.game.outcome:
            self.teacher.do("tables", "deal", table=table.number)
            return
        sitting = [
            each["name"]
            for each in self.teacher.do("tables", "pause", on=False)["tables"][table.number - 1][
                "seats"
            ]
        ]
        winners = play_out(table.game).outcome.winners
        self.results.append(
            [(it or None, (n in winners) / len(winners)) for n, it in enumerate(sitting)]
        )
        SEEN["finished a game"] += 1

    # What must hold

    @invariant()
    def every_answer_is_there_once(self):
        found = rows(
            self.room, "answers", "activity", "question", "round", "pupil", "answer", "right"
        )
        expected = [
            [*key, text, text == self.asked_with[key[0]][1]] for key, text in self.answers.items()
        ]
        assert sorted(found) == sorted(expected)
        expected = [[*key, move] for key, move in self.votes.items()]
        assert sorted(rows(self.room, "votes", "activity", "pupil", "move")) == sorted(expected)

    @invariant()
    def every_result_is_there_once(self):
        ended = [
            (name, won) for name, won in rows(self.room, "games", "pupil", "won") if won is not None
        ]
        # Somebody who sat in both seats, on two devices, has the result of one.
        twice = [game for game in self.results if game[0][0] == game[1][0]]
        plain = Counter(seat for game in self.results if game not in twice for seat in game)
        assert plain <= Counter(ended)
        others = Counter(name for name, _ in (Counter(ended) - plain).elements())
        assert others == Counter(name for game in twice for name in (game[0][0], None))

    @precondition(lambda self: self.marked_with)
    @invariant()
    def the_sheet_and_the_grid_agree_with_the_work(self):
        expected = {name: 0 for name in self.phones if name not in self.removed}
        for name in {name for name, _, _ in self.attempts}:
            choices, numbers = (
                [text for *key, text in self.attempts if key == [name, task]] for task in "CD"
            )
            expected[name] = (choices[:1] == [self.marked_with["C"]]) + (
                self.marked_with["D"] in numbers
            )
        assert self.room.marks().to_frame()["score"].to_dict() == expected
        if self.on.kind == "assign":
            self.room._open.update_projector()
            for row in self.teacher.own("progress")["rows"]:
                assert [cell[0] for cell in row["cells"]].count("done") == expected[row["name"]]


@pytest.mark.slow
def test_any_lesson(monkeypatch):
    monkeypatch.setattr(Match, "follow", lambda match: None)  # No bot moves between two steps.
    run_machine(Lesson, steps=40)
    assert len(SEEN) == 6, SEEN
