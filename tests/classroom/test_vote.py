"""The class decides each move together."""

import pytest

import ghostwidgets as gw
from ghostwidgets.classroom.activities import vote
from ghostwidgets.play import updates
from tests.browser.programs import until
from tests.classroom.phones import dilemma, short_deal
from tests.play.page import texts_in


def cast(game, phones, rooms):
    for phone, room in zip(phones, rooms, strict=False):
        phone.move(game, f"move {room}")


def bars(state):
    return [(bar["label"], bar["counts"]) for bar in state["bars"]]


def test_votes_are_counted_in_secret_then_shown_and_played(room, teacher, join):
    phones, game = join(4), dilemma()
    room.vote(game)
    cast(game, phones, "FGF")
    cast(game, phones, "G")
    assert phones[0].own("ballot")["choice"] == "move G"
    assert [name for name, it in phones[0].targets.items() if it.get("pressed")] == ["place:G"]
    assert phones[3].own("ballot")["choice"] == "" and game.played == []

    shown = teacher.until("vote", lambda state: state["poll"]["cast"] == 3)
    assert shown["poll"]["voters"] == 4 and shown["bars"] == []
    assert bars(teacher.do("vote", "close")) == [("move G", [2]), ("move F", [1])]
    assert {"67%", "33%"} <= set(texts_in(teacher.paints[-1]))
    phones[3].move(game, "move F")
    assert "closed" in phones[3].notice[0] and phones[3].own("ballot")["leaders"] == ["move G"]

    teacher.do("vote", "winner")
    assert game.played[0] == "move G" and room.games == [game]
    assert room.to_frame("votes")[["pupil", "move"]].values.tolist() == [
        ["Pupil 1", "move G"],
        ["Pupil 2", "move G"],
        ["Pupil 3", "move F"],
    ]


def test_an_illegal_vote_is_refused_with_its_rule(room, join):
    (phone,) = join(1)
    room.vote(dilemma())
    phone.sync().click("place:A")
    assert phone.notice[1] and phone.own("ballot")["choice"] == ""


def test_a_second_round_stands_beside_the_first_with_the_hints(room, teacher, join):
    phones, game = join(3), dilemma()
    room.vote(game)
    cast(game, phones, "FFG")
    teacher.do("vote", "close")
    teacher.do("vote", "again")
    assert phones[0].own("ballot")["again"] and not phones[0].own("ballot")["choice"]
    cast(game, phones, "GGI")
    shown = teacher.do("vote", "close")
    assert bars(shown) == [("move G", [1, 2]), ("move I", [0, 1]), ("move F", [2, 0])]

    teacher.do("vote", "hints", on=True)
    shown = teacher.until("vote", lambda state: state["hints"] == "on")
    expected = {each.move: round(100 * each.win_chance) for each in gw.hint(game, bots="expert")}
    assert all(bar["chance"] == expected[bar["label"]] for bar in shown["bars"])
    assert any(bar["best"] for bar in shown["bars"])


@pytest.mark.parametrize(
    ("rooms", "choose", "played"),
    [
        ("FG", lambda teacher: teacher.do("vote", "winner"), {"move F", "move G"}),
        ("FFG", lambda teacher: teacher.do("vote", "bar", place=1), {"move G"}),
        ("F", lambda teacher: teacher.click("place:I"), {"move I"}),
        ("F", lambda teacher: teacher.do("vote", "other", place=0), {dilemma().legal_moves()[0]}),
        ("", lambda teacher: teacher.do("vote", "winner"), set(dilemma().legal_moves())),
    ],
)
def test_the_teacher_breaks_a_tie_or_plays_another_move(room, teacher, join, rooms, choose, played):
    room.vote(game := dilemma())
    cast(game, join(3), rooms)
    teacher.do("vote", "close")
    choose(teacher)
    assert game.played[0] in played


def test_a_double_click_plays_one_move(room, teacher, join):
    room.vote(game := short_deal(), teams=2)
    join(2)[0].move(game, "lay Selkie")
    teacher.do("vote", "close")
    with teacher.screen.lock:  # Both arrive before the room's thread can act on either.
        for action in ("winner", "close", "winner"):
            teacher.send("classroom/vote", action)
    assert room.pupils and game.played == ["lay Selkie"]


def test_going_back_finds_the_votes_and_a_cell_can_move_the_game(room, teacher, join):
    (phone,), game = join(1), short_deal()
    room.vote(game, teams=2)
    phone.move(game, "lay Yeti")
    game.play("lay Selkie")
    assert phone.own("ballot")["phase"] == "waiting"
    teacher.send("transport", "undo")
    assert phone.own("ballot")["choice"] == "7 Yeti"


def test_the_server_rolls_the_die(room, join, monkeypatch):
    monkeypatch.setattr(vote, "ROLL_SECONDS", 0.01)
    (phone,), game = join(1), gw.TreasureHunters()
    game.script("roll 6")
    room.vote(game)
    phone.until(lambda page: page["classroom/ballot"]["phase"] == "open")
    assert game.played == ["roll 6"]


def test_in_monsters_the_class_holds_one_seat_and_bots_the_others(room, teacher, join):
    phones, game = join(2), short_deal()
    room.vote(game, bot="greedy")
    phones[1].move(game, "lay Selkie, Selkie")
    assert "Selkie" not in "".join(teacher.messages)
    assert bars(teacher.do("vote", "close")) == [("2 × 5 Selkie", [1])]
    teacher.do("vote", "winner")
    until(lambda: game.played_by[:2] == ["person", "greedy"], "the bot has answered")


def test_teams_hold_a_seat_each_and_the_projector_names_no_card(room, teacher, join):
    (red, blue, other), game = join(3), short_deal()
    room.vote(game, teams=2)
    assert [each.own("ballot")["team"] for each in (red, blue)] == ["Team Red", "Team Blue"]
    other.move(game, "lay Yeti")
    teacher.do("room", "team", pupil=3, team=1)
    assert other.own("ballot") == {"team": "Team Blue", "phase": "waiting"}
    red.move(game, "lay Selkie")
    assert bars(teacher.do("vote", "close")) == [("Choice 1", [1])]
    for page in (teacher, blue.sync()):
        assert "Selkie" not in "".join(page.messages)


def test_a_step_is_drawn_once_however_the_phones_have_voted(room, join, monkeypatch):
    phones, game = join(6), dilemma()
    room.vote(game)
    cast(game, phones, "FGIFG")
    phones[5].sync()
    paints, paint = [], updates.paint
    monkeypatch.setattr(updates, "paint", lambda *a, **k: paints.append(a) or paint(*a, **k))
    game.play("move G")  # A jewel lies there, so the next step is a decision too.
    assert len({str(phone.sync().paints[-1]) for phone in phones}) == len(paints) == 1
    phones[0].assert_up_to_date()
