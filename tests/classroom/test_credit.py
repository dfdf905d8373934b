"""Work and results stay with who did them."""

import pytest

import ghostwidgets as gw
from tests.classroom.phones import crash, dilemma, greedy_move, play_out, rows, short_deal

ODDS = gw.Question("Two dice?", answer="5/9")
WHO = gw.Question("Who wins?", choices=["A", "B", "C"], answer="C")


@pytest.mark.parametrize(
    "change",
    [
        lambda teacher: teacher.do("tables", "move", pupil=1, table=1, seat=1),
        lambda teacher: [teacher.do("room", "remove", pupil=n, on=True) for n in (1, 2)],
        lambda teacher: [teacher.do("tables", "bot", pupil=n, on=True) for n in (1, 2)],
        lambda teacher: teacher.room.games[0].goto(0),
    ],
)
def test_a_result_stays_with_who_played_it(room, teacher, join, change):
    join(2)
    room.tables(game := short_deal())
    winners, columns = play_out(game).outcome.winners, ("pupil", "bot", "won")
    expected = [[f"Pupil {seat + 1}", None, float(seat in winners)] for seat in (0, 1)]
    change(teacher)
    assert rows(room, "games", *columns) == expected and game.names == ("Pupil 1", "Pupil 2")
    crash(room)
    assert rows(gw.Classroom(save=room.path, port=0), "games", *columns) == expected


def test_a_seat_that_changed_hands_counts_for_who_made_most_of_its_moves(room, teacher, join):
    join(2)
    room.tables(game := gw.Monsters(players=2, seed=1))
    last = len(play_out(game.copy()).played)
    while len(game.played) < last - 2:
        game.step("greedy")
    teacher.do("tables", "move", pupil=1, table=1, seat=1)
    assert rows(room, "games", "pupil") == [["Pupil 2"], ["Pupil 1"]]
    play_out(game)
    assert rows(room, "games", "pupil") == [["Pupil 1"], ["Pupil 2"]]


def test_a_pupil_who_changed_seats_has_one_result(room, teacher, join):
    join(1)
    room.tables(game := gw.Monsters(players=2, seed=1))
    teacher.do("tables", "pause", on=True)
    game.step("greedy")
    game.step("greedy")
    teacher.do("tables", "move", pupil=1, table=1, seat=1)
    play_out(game)
    assert rows(room, "games", "pupil", "bot") == [[None, "planner"], ["Pupil 1", None]]


def test_work_on_two_phones_is_one_pupils(room, teacher, join, phone):
    (old,) = join(1)
    room.ask(ODDS)
    new = phone(room.url, "New phone")
    for device, text in ((new, "5/9"), (old, "1/2"), (new, "5/9")):
        device.say(text)
    room.assign(gw.Homework("Week 1", [ODDS, WHO]))
    old.solve(1, "5/9")
    new.solve(2, "C")
    teacher.do("room", "device", pupil=1, newcomer=2)
    assert new.sync().results() == ["passed", "passed"]
    assert room.marks().to_frame()["score"].to_dict() == {"Pupil 1": 2}
    assert rows(room, "answers", "pupil", "answer") == [["Pupil 1", "5/9"]]


def scores(marks):
    return marks.to_frame()["score"].to_dict()


def test_the_teachers_own_scores_stay_in_the_room_and_with_their_pupils(room, teacher, join):
    join(3)
    room.assign(gw.Homework("Week 1", [ODDS, WHO]))
    marks = room.marks()
    teacher.do("room", "rename", pupil=1, name="Renamed")
    marks.override(None, 2, 0.25)
    marks.override("Pupil 1", 1, 1)
    marks.override("Pupil 3", 2, 0.5)
    teacher.do("room", "remove", pupil=3, on=True)
    expected = {"Renamed": 1.25, "Pupil 2": 0.25, "Pupil 3": 0.5}
    assert scores(room.marks()) == expected
    crash(room)
    again = gw.Classroom(save=room.path, port=0).marks(gw.Homework("Week 1", [WHO, ODDS]))
    assert scores(again) == expected and again.to_frame().iloc[:, 4]["Renamed"] == "given 1"


def test_a_score_that_is_given_after_the_lesson_is_saved_or_warned_of(room, join):
    join(1)
    room.assign(week := gw.Homework("Week 1", [ODDS]))
    room.close()
    (marks := room.marks()).override("Pupil 1", 1, 0.5)
    with gw.Classroom(save=room.path, port=0) as again:
        assert scores(again.marks(week)) == {"Pupil 1": 0.5}
        with pytest.warns(UserWarning, match="not saved.* is open"):
            marks.override("Pupil 1", 1, 1)
    gw.Classroom.saved()[0].delete()
    with pytest.warns(UserWarning, match="not saved.* deleted"):
        marks.override("Pupil 1", 1, 0.75)
    assert scores(marks) == {"Pupil 1": 0.75} and not room.path.exists()


def test_a_score_never_goes_to_the_next_class(room, teacher, join):
    join(1)
    room.assign(week := gw.Homework("Week 1", [ODDS]))
    marks = room.marks()
    room._open.loop.call(room._open.room.new_class)
    join(1)
    room.assign(week)
    with pytest.warns(UserWarning, match="not saved.* another class"):
        marks.override("Pupil 1", 1, 1)
    assert scores(room.marks()) == {"Pupil 1": 0}


def test_a_removed_pupil_keeps_their_rows_and_leaves_the_bars(room, teacher, join):
    first, second, _ = join(3)
    room.assign(gw.Homework("Week 1", [ODDS]))
    second.solve(1, "5/9")
    room.ask(ODDS)
    first.say("1/2")
    second.say("5/9")
    for pupil in (2, 3):
        teacher.do("room", "remove", pupil=pupil, on=True)
    assert [bar["label"] for bar in teacher.do("question", "phase", phase="closed")["bars"]] == [
        "1/2"
    ]
    assert rows(room, "answers", "pupil") == [["Pupil 1"], ["Pupil 2"]]
    assert room.marks().to_frame()["score"].to_dict() == {"Pupil 1": 0, "Pupil 2": 1}


@pytest.mark.parametrize("activity", ["vote", "tables"])
@pytest.mark.parametrize("in_between", [False, True])
def test_a_newcomer_sees_no_hand_until_the_teacher_seats_them(
    room, teacher, join, activity, in_between
):
    def call():
        room.vote(short_deal(), teams=2) if activity == "vote" else room.tables(short_deal())

    join(1)
    call()
    if in_between:
        room.ask(ODDS)
    (newcomer,) = join(1)
    call()
    assert newcomer.own("waiting") == {"forSeat": True} and newcomer.state["picture"] is None
    assert not any(card in "".join(newcomer.received) for card in ("Selkie", "Minotaur"))
    teacher.do("room", "seat", pupil=2)
    assert "Minotaur" in "".join(newcomer.sync().received) and not teacher.own("room")["waiting"]


def test_at_tables_that_began_in_an_empty_room_seats_are_free_until_the_first_move(room, join):
    room.tables(game := gw.Monsters(players=4, seed=1))
    phones = join(4)
    phones[game.to_play].move(game, greedy_move(game))
    assert join(1)[0].own("waiting") == {"forSeat": True}


def test_tables_that_were_tried_in_an_empty_room_still_make_a_newcomer_wait(room, join):
    room.tables(short_deal())
    room.ask(ODDS)
    join(1)
    room.tables(short_deal())
    assert join(1)[0].own("waiting") == {"forSeat": True}


def test_where_no_hand_is_hidden_a_newcomer_is_seated_at_once(room, join):
    join(1)
    room.tables(dilemma())
    assert join(1)[0].own("own-seat")["colourName"] == "Blue"


def test_the_frame_tells_the_lines_of_a_vote_apart(room, join):
    (pupil,), game = join(1), short_deal()
    room.vote(game)
    room._open.room.coordinator.projected.set_clock(delay=3600)
    for first in ("lay Selkie", "lay Yeti"):
        game.goto(0)
        pupil.move(game, first)
        game.play(first)
        game.play("lay Minotaur")
        pupil.move(game, "pick up")
    assert rows(room, "votes", "line", "step", "round", "move") == [
        [0, 0, 1, "lay Selkie"],
        [0, 0, 2, "lay Yeti"],
        [0, 2, 1, "pick up"],
        [1, 2, 1, "pick up"],
    ]


def test_a_choice_scores_on_its_first_answer(room, teacher, join):
    guesser, knower = join(2)
    (puzzle,) = gw.puzzles(gw.TreasureHunters, 1)
    room.assign(gw.Homework("Week 1", [WHO, ODDS, puzzle]))
    assert guesser.solve(1, "A", "B", "C")["result"] == "late"
    guesser.solve(2, "1/2", "5/9")
    guesser.open(3)
    guesser.move(puzzle.check().game, puzzle.tempting)
    guesser.send("lesson", "again")
    guesser.move(puzzle.check().game, puzzle.answers[0])
    knower.solve(1, "C", "A")
    assert guesser.results() == ["missed", "passed", "missed"]
    assert room.marks().to_frame()["score"].to_dict() == {"Pupil 1": 1, "Pupil 2": 1}
    expected = [["missed", 2], ["done", 1], ["missed", 1]]
    teacher.until("progress", lambda state: state["rows"][0]["cells"] == expected)
