"""A lesson given from a plan: its steps, and what becomes of their work."""

import pytest

import ghostwidgets as gw
from tests.classroom.phones import Teacher, crash, dilemma, rows, short_deal


def question(answer="5/9"):
    return gw.Question("Two dice?", answer=answer)


def lesson(answer="5/9"):
    return (
        gw.Plan("Chances")
        .show("Welcome", notes="Say hello.")
        .ask(question(answer), notes="Wait two minutes.")
        .vote(dilemma())
        .tables(short_deal())
        .assign(gw.Homework("Week 1", [gw.Question("One die?", answer="1/3")]))
    )


def place(teacher):
    return teacher.own("plan")["place"]


def test_going_back_returns_to_each_steps_work(room, teacher, join):
    first, second = join(2)
    room.teach(lesson())
    assert first.own("slide") == {"paragraphs": ["Welcome"]}
    room.next()
    first.say("2/3")
    room.next()
    first.sync().click("place:G")
    room.next()
    first.move(room.games[1], "lay Yeti")
    played = list(room.games[1].played)
    room.next()
    first.solve(1, "1/3")

    room.back()
    assert len(room.games) == 2 and room.games[1].played[: len(played)] == played
    teacher.do("plan", "back")
    assert first.own("ballot")["choice"] == "move G"
    room.back()
    assert first.own("answer")["given"] == "2/3"
    second.say("5/9")
    teacher.do("plan", "go", place=4)
    assert rows(room, "answers", "activity", "round", "right") == [[0, 1, False], [0, 1, True]]
    assert room.marks().to_frame()["score"].tolist() == [1, 0]


def test_the_ends_of_a_plan_stay_where_they_are(room, teacher):
    room.teach(gw.Plan("Two").show("One").show("Two"))
    room.back()
    assert place(teacher) == 0
    room.next()
    room.next()
    assert place(teacher) == 1
    teacher.do("plan", "go", place=2)
    assert place(teacher) == 1 and "from 0 to 1" in teacher.own("room")["notice"]


def test_the_cell_run_again_with_steps_mended_and_added_keeps_the_place_and_the_work(
    room, teacher, join
):
    (pupil,) = join(1)
    room.teach(gw.Plan("Chances").show("Welcom").ask(question("4/9")).vote(dilemma()))
    room.next()
    pupil.say("5/9")
    longer = gw.Plan("Chances").show("Welcome").show("Dice").ask(question(), notes="New.")
    gw.Classroom(port=0).teach(longer.vote(dilemma()))
    assert place(teacher) == 2 and pupil.own("answer")["given"] == "5/9"
    assert teacher.own("notes")["notes"] == "New."
    assert rows(room, "answers", "right") == [[True]]


@pytest.mark.parametrize(
    ("edited", "shown"),
    [("ABxCD", "C"), ("ACD", "C"), ("CABD", "C"), ("ABXD", "X"), ("ABD", "D"), ("A", "A")],
)
def test_the_place_follows_its_step_through_an_edit(room, teacher, edited, shown):
    def slides(letters):
        plan = gw.Plan("Letters")
        for letter in letters:
            plan = plan.show(letter)
        return plan

    room.teach(slides("ABCD"))
    teacher.do("plan", "go", place=2)
    room.teach(slides(edited))
    assert edited[place(teacher)] == shown


def test_a_step_that_is_taken_out_and_put_back_has_its_work(room, teacher, join):
    (pupil,) = join(1)
    without = gw.Plan("Chances").show("Welcome")
    room.teach(without.ask(question()))
    room.next()
    pupil.say("5/9")
    room.teach(without)
    room.teach(without.ask(question()))
    room.next()
    assert pupil.own("answer")["given"] == "5/9"


def test_two_equal_steps_that_are_taken_out_and_put_back_each_have_their_work(room, join):
    (pupil,) = join(1)
    without = gw.Plan("Chances").show("Welcome")
    room.teach(whole := without.ask(question()).show("Think").ask(question()))
    for text in ("1/2", None, "5/9"):
        room.next()
        if text:
            pupil.say(text)
    room.teach(without)
    room.teach(whole)
    for text in ("1/2", None, "5/9"):
        room.next()
        if text:
            assert pupil.sync().own("answer")["given"] == text


def test_a_question_before_and_after_is_two_polls_also_after_a_restart(tmp_path, phone):
    def run_the_cell():
        room = gw.Classroom(save=tmp_path / "room.db", port=0)
        room.teach(gw.Plan("Twice").ask(question()).show("Count the rolls.").ask(question()))
        return room

    room = run_the_cell()
    pupil = phone(room.url, "Pupil 1")
    pupil.say("2/3")
    room.next()
    room.next()
    assert not pupil.own("answer")["given"]
    crash(room)

    room = run_the_cell()
    assert place(Teacher(room)) == 2
    phone(room.url, token=pupil.token).say("5/9")
    assert rows(room, "answers", "activity", "answer") == [[0, "2/3"], [1, "5/9"]]


def test_a_direct_call_comes_in_between(room, teacher, join):
    (pupil,) = join(1)
    room.teach(lesson())
    room.next()
    pupil.say("2/3")
    room.ask(gw.Question("Is it warm in here?", choices=["Yes", "No"], answer="No"))
    assert teacher.own("plan")["interrupted"] and not teacher.own("notes")["notes"]
    room.back()
    assert place(teacher) == 1 and pupil.own("answer")["given"] == "2/3"
    room.vote(gw.TreasureHunters(seed=1))
    room.next()
    assert place(teacher) == 2 and "place:G" in pupil.sync().targets


def test_start_afresh_gives_the_step_new_work(room, teacher, join):
    (pupil,) = join(1)
    room.teach(lesson())
    room.next()
    pupil.say("2/3")
    teacher.do("tools", "afresh")
    room.next()
    room.back()
    assert not pupil.own("answer")["given"] and len(room.to_frame("answers")) == 1


def test_a_new_class_starts_the_plan_again_with_games_of_its_own(room, teacher, join):
    join(1)
    room.teach(gw.Plan("Games").show("Welcome").vote(game := dilemma()))
    room.next()
    room.games[0].play("move G")
    teacher.do("room", "new_class")
    assert place(teacher) == 0
    room.next()
    assert room.games[0].played == game.played == []


def test_a_plan_never_changes_and_its_repr_gives_nothing_away():
    short = gw.Plan("Chances").show("Welcome", notes="A secret.")
    longer = short.ask(question())
    assert (len(short), len(longer), longer.title) == (1, 2, "Chances")
    assert "Two dice?" in repr(longer)
    assert "5/9" not in repr(longer) and "secret" not in repr(longer)


@pytest.mark.parametrize(
    "slip",
    [
        lambda room: gw.Plan(" "),
        lambda room: gw.Plan("A").show(""),
        lambda room: gw.Plan("A").show("B", game="house"),
        lambda room: gw.Plan("A").ask("Two dice?"),
        lambda room: gw.Plan("A").vote(gw.Monsters(players=2), teams=3),
        lambda room: gw.Plan("A").tables(gw.Monsters(), bot="clever"),
        lambda room: gw.Plan("A").assign(question()),
        lambda room: gw.Plan("A").show("B", note="C"),
        lambda room: room.teach(gw.Plan("A")),
        lambda room: room.teach([question()]),
        lambda room: room.next(),
        lambda room: room.back(),
    ],
)
def test_a_slip_is_refused_before_the_lesson(room, slip):
    with pytest.raises(gw.GhostError):
        slip(room)
