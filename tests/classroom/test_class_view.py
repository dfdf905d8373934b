"""The projector's window: what the class sees there, and what it cannot see or do."""

from urllib.parse import parse_qs, urlsplit

import pytest

import ghostwidgets as gw
from tests.classroom.phones import Phone, Teacher, code_of, short_deal

QUESTION = gw.Question("Two dice?", answer="5/9", explanation="Twenty of the rolls hit.")


@pytest.fixture
def view(room, phone):
    window = phone(room.projector_url, narrow=False)
    window.raw({"type": "watch", "secret": secret_of(room)})
    return window


def secret_of(room):
    return parse_qs(urlsplit(room.projector_url).query)["projector"][0]


def heard(window):
    return "".join(window.sync().received)


def test_it_has_a_secret_of_its_own(room, view, join):
    (pupil,) = join(1)
    assert view.status["status"] == "watching" and room.pupils == ["Pupil 1"]
    assert secret_of(room) not in heard(pupil) + heard(view)
    for guess in (code_of(room.url), "", None, secret_of(room)[:-1], "é"):
        stranger = Phone(room.url)
        stranger.post({"type": "watch", "secret": guess})
        assert stranger.read() == {"status": "wrong-code"} and stranger.read() is None
        stranger.close()


def test_the_notes_the_answer_and_the_next_step_are_on_the_desk_alone(room, teacher, view, join):
    (pupil,) = join(1)
    room.teach(gw.Plan("Chances").ask(QUESTION, notes="Wait a while.").show("A surprise"))
    pupil.say("2/3")
    teacher.do("question", "phase", phase="closed")
    view.until(lambda page: "2/3" in str(page["classroom/question"]))
    for private in ("5/9", "Twenty of", "Wait a while", "A surprise"):
        assert private in str(teacher.own("notes"))
        assert private not in heard(view) + heard(pupil)
    teacher.do("question", "phase", phase="revealed")
    view.until(lambda page: "Twenty of" in str(page["classroom/question"]))


@pytest.mark.parametrize("verb", ["show", "vote", "tables"])
def test_it_is_sent_no_hand(room, teacher, view, join, verb):
    join(2)
    plan, game = gw.Plan("Cards"), short_deal()
    room.teach(plan.show("Look", game=game) if verb == "show" else getattr(plan, verb)(game))
    if verb == "tables":
        teacher.do("tables", "project", table=1)
    view.until(lambda page: page.state["picture"])
    assert "Hydra" in heard(view)
    assert not any(card in heard(view) for card in ("Selkie", "Yeti", "Jackalope", "Griffin"))


def test_it_has_no_controls(room, teacher, view, join):
    join(1)
    room.teach(gw.Plan("Chances").ask(QUESTION).show("The end"))
    before = teacher.own("room"), teacher.own("plan"), teacher.own("question")
    view.sync()
    for panel, action in (("plan", "next"), ("room", "lock"), ("question", "phase")):
        view.send(f"classroom/{panel}", action, on=True, phase="closed")
    view.send("classroom/room", "new_class")
    assert room.pupils == ["Pupil 1"]
    assert (teacher.own("room"), teacher.own("plan"), teacher.own("question")) == before


def test_it_stays_for_the_next_class_where_the_phones_are_told_of_the_end(
    room, teacher, view, join
):
    (pupil,) = join(1)
    teacher.do("room", "new_class")
    while pupil.read():
        pass
    assert pupil.status == {"status": "ended"}
    view.until(lambda page: page["classroom/room"]["code"] == teacher.own("room")["code"])


def test_phones_are_told_when_the_room_closes(room, join):
    (pupil,) = join(1)
    room.close()
    while pupil.read():
        pass
    assert pupil.status == {"status": "ended"}


@pytest.mark.parametrize("activity", ["lobby", "tables", "homework"])
def test_names_are_hidden_on_every_output(room, teacher, view, join, activity):
    join(2)
    if activity == "tables":
        room.tables(short_deal())
        teacher.do("tables", "project", table=1)
    elif activity == "homework":
        room.assign(gw.Homework("Week 1", [QUESTION]))
    view.until(lambda page: "Pupil 2" in str(page.state))
    teacher.do("tools", "hide_names", on=True)
    view.until(lambda page: "Pupil " not in str(page.state))
    later = Teacher(room)
    assert "Pupil " not in "".join(later.messages) and "Pupil " not in str(teacher.state)
    later.do("tools", "hide_names", on=False)
    view.until(lambda page: "Pupil 2" in str(page.state))
