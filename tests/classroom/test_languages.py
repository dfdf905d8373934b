"""A room whose desk and phones speak different languages."""

import pytest

import ghostwidgets as gw
from tests.classroom.phones import dilemma, short_deal
from tests.languages.pseudo import accented, english_in, pseudo_file


@pytest.fixture
def room(tmp_path):
    with gw.Classroom(port=0, language=pseudo_file(tmp_path), save=tmp_path / "room.json") as it:
        yield it


def in_english(phone):
    phone.display["language"] = "en"
    phone.sync().hello()
    return phone


def test_a_vote_is_shown_in_each_viewers_words_and_kept_as_the_move(room, teacher, join):
    own, other = join(2)
    room.vote(game := dilemma())
    in_english(other)
    for pupil in (own, other):
        pupil.move(game, "move F")
    teacher.until("vote", lambda vote: vote["poll"]["cast"] == 2)
    shown = teacher.do("vote", "close")
    ballot = own.own("ballot")
    said = [shown["team"], shown["bars"][0]["label"], *shown["others"]]
    assert english_in([*said, ballot["choice"], *ballot["leaders"]]) == []
    assert english_in(other.own("ballot")["leaders"])
    own.click("place:G")
    assert own.notice[0] == accented("Too late: this has closed.")
    teacher.do("vote", "winner")
    assert game.played[0] == "move F"


def test_teams_have_translated_names_only_on_screens(room, teacher, join, tmp_path):
    first, _ = join(2)
    room.vote(game := short_deal(), teams=2)
    first.move(game, "lay Yeti")
    teacher.until("vote", lambda vote: vote["poll"]["cast"] == 1)
    label = teacher.do("vote", "close")["bars"][0]["label"]
    teacher.do("tools", "hide_names", on=True)
    desk = teacher.own("room")
    names = [pupil["name"] for pupil in desk["pupils"]]
    assert desk["teams"] == [accented("Team Red"), accented("Team Blue")]
    assert english_in([label, first.own("ballot")["team"], *names]) == []
    cells = room.to_frame("games").to_numpy().ravel().tolist()
    assert {type(cell) for cell in cells if cell == "Team Red"} == {str}
    room.close()
    assert accented("Team").encode() not in (tmp_path / "room.json").read_bytes()


def test_two_phones_at_one_table_differ(room, teacher, join):
    own, other = join(2)
    room.tables(game := short_deal())
    in_english(other)
    own.move(game, "lay Yeti")
    summary = teacher.until("tables", lambda it: "Yeti" in it["tables"][0]["summary"])
    teacher.do("tables", "pause", on=True)
    for pupil, is_english in ((own.sync(), False), (other.sync(), True)):
        log = [row[0][0][0] for row in pupil["log"]["rows"].values()]
        said = [*log, pupil["status"]["prompt"], pupil.own("own-seat")["colourName"]]
        assert english_in(said, "Pupil") == (sorted(said) if is_english else [])
    assert english_in([summary["tables"][0]["summary"]], "Pupil") == []


def test_a_question_keeps_the_teachers_words(room, teacher, join):
    pupils = join(10)
    room.ask(gw.Question("How many?", answer=4, explanation="Count them.", mistakes={1: "No."}))
    assert english_in([pupils[0].say("1" * 31)["error"]]) == []
    for number, pupil in enumerate(pupils, 1):
        pupil.say(str(number))
    bars = teacher.do("question", "phase", phase="revealed")["bars"]
    assert bars[-1]["label"] == accented("other answers")
    assert pupils[0].own("answer")["verdict"]["words"] == "No. Count them."


def test_a_locked_room_refuses_in_the_phones_language(room, teacher, phone):
    teacher.do("room", "lock", on=True)
    assert english_in([phone(room.url).join("Pupil 1")["error"]]) == []
    assert "locked" in phone(room.url).join("Pupil 1", language="en")["error"]


def test_the_desk_refuses_in_its_language(room, teacher, join):
    join(1)
    notice = teacher.do("room", "device", pupil=1, newcomer=1)["notice"]
    assert notice and english_in([notice]) == []


def test_a_plans_steps_are_named_in_the_desks_language(room, teacher):
    plan = gw.Plan("1").vote(dilemma()).tables(short_deal()).ask(gw.Question("2 + 2?", answer=4))
    room.teach(plan.assign(gw.Homework("2", ["doors-are-free"])))
    steps = teacher.until("plan", lambda shown: shown["steps"])["steps"]
    assert len(steps) == 4 and english_in(steps) == []
