"""A teacher's calls are safe to repeat."""

import pytest

import ghostwidgets as gw
from ghostwidgets.classroom import calls
from tests.classroom.phones import Teacher, crash, dilemma, greedy_move, play_out, rows, short_deal


def odds(answer="5/9"):
    return gw.Question("Two dice?", answer=answer)


def week(answer="5/9"):
    return gw.Homework("Week 1", [odds(answer), "doors-are-free"])


def scores(room, *homework):
    return list(room.marks(*homework).to_frame()["score"])


def test_homework_stands_and_is_marked_by_the_mended_answer(room, teacher, join):
    first, second = join(2)
    room.assign(week("4/9"))
    first.solve(1, "5/9")
    second.solve(1, "4/9")
    for between in (lambda: None, lambda: room.ask(odds())):
        between()
        room.assign(week("4/9"))
        assert scores(room) == [0, 1]
    assert scores(room, week()) == [1, 0] and scores(room) == [0, 1]
    room.assign(week())
    assert scores(room) == [1, 0] and first.sync()["lesson"]["page"]["result"] == "passed"
    grid = teacher.own("progress")["rows"]
    assert [row["cells"][0][0] for row in grid] == ["done", "wrong"]


def test_a_pupil_stays_at_their_task_when_the_tasks_are_reordered(room, join):
    (pupil,) = join(1)
    room.assign(week())
    pupil.solve(1, "1/2")
    room.assign(gw.Homework("Week 1", ["doors-are-free", odds()]))
    assert (
        pupil.sync()["lesson"]["page"]["number"] == 1 and pupil["lesson"]["form"]["given"] == "1/2"
    )


def test_any_homework_is_marked_by_its_title(room, join):
    (pupil,) = join(1)
    room.assign(week())
    pupil.solve(1, "5/9")
    room.assign(gw.Homework("Week 2", [odds()]))
    assert (scores(room), scores(room, "Week 1")) == ([0], [1])
    room.assign(week())
    assert room.marks().title == "Week 1"
    with pytest.raises(gw.GhostError, match="Did you mean 'Week 2'"):
        room.marks("Weak 2")


@pytest.mark.parametrize("make", [gw.Monsters, lambda: gw.Monsters(seed=1), short_deal])
@pytest.mark.parametrize("is_made_again", [False, True])
def test_tables_go_on_when_the_cell_is_run_again(room, join, make, is_made_again):
    phones = join(2 * make().players)
    room.tables(game := make())
    phones[game.to_play].move(game, greedy_move(game))
    before = [each.sync().picture for each in phones], game.played, game.state
    room.ask(odds())
    room.tables(game := make() if is_made_again else game)
    assert ([each.sync().picture for each in phones], game.played, game.state) == before
    assert len(room.games) == 2 and room.games[0] is game
    phones[game.to_play].move(game, greedy_move(game))
    assert len(game.played) == 2


def test_a_mended_bot_takes_over_at_the_same_tables(room, teacher, join):
    join(1)
    room.tables(short_deal())
    room.tables(short_deal(), bot="greedy")
    assert rows(room, "games", "pupil", "bot") == [["Pupil 1", None], [None, "greedy"]]


def test_one_game_that_goes_from_a_vote_to_tables_survives_run_all(room, join):
    join(2)
    game = short_deal()
    room.vote(game, teams=2)
    game.play("lay Selkie")
    room.tables(game)
    game.play("lay Minotaur")
    game = short_deal()
    room.vote(game, teams=2)
    room.tables(game)
    assert len(room.games) == 2 and room.games[1].played == ["lay Selkie", "lay Minotaur"]


def test_tables_that_have_all_ended_are_dealt_anew_and_counted_once(room, join):
    join(3)
    room.tables(game := gw.Monsters(players=3, seed=1))
    play_out(game)
    room.tables(game)
    assert room.games[0] is game and room.games[1].state != gw.Monsters(players=3, seed=1).state
    room.tables(game)
    assert len(room.games) == 2 and room.to_frame()["won"].sum() == 1


def test_a_button_starts_afresh_and_the_cell_then_returns_to_the_new_games(room, teacher, join):
    phones = join(2)
    room.tables(game := short_deal())
    phones[0].move(game, "lay Yeti")
    teacher.do("tools", "afresh")
    room.tables(game)
    room.tables(short_deal())
    assert [each.played for each in room.games] == [["lay Yeti"], []]
    assert phones[0].own("own-seat")["turn"]


def test_a_vote_is_on_the_position_that_was_given(room, join):
    (pupil,) = join(1)
    room.vote(gw.TreasureHunters(seed=7))
    room = gw.Classroom(port=0)
    game = gw.TreasureHunters(seed=7)
    game.play("roll 6")
    room.vote(game)
    pupil.move(game, "move L")
    assert game.played == ["roll 6"] and pupil.own("ballot")["choice"] == "move L"


def test_an_open_question_keeps_its_answers_and_a_closed_one_is_asked_afresh(room, teacher, join):
    (pupil,) = join(1)
    room.ask(odds("4/9"))
    pupil.say("4/9")
    room.tables(short_deal())  # As in Run All.
    room.ask(odds("4/9"))
    assert pupil.own("answer")["given"] == "4/9"
    teacher.do("question", "phase", phase="closed")
    room.ask(odds())
    assert pupil.own("answer")["given"] == ""
    pupil.say("= 5/9")
    assert rows(room, "answers", "activity", "answer", "right") == [
        [0, "4/9", False],
        [2, "5/9", True],
    ]
    teacher.do("tools", "afresh")
    assert pupil.own("answer")["given"] == "" and len(room.to_frame("answers")) == 2


def test_the_same_words_after_an_answer_was_shown_are_another_question(room, teacher, join):
    (pupil,) = join(1)
    for letter in "AB":
        room.ask(gw.Question("Which is right?", choices=["A", "B"], answer=letter))
        pupil.say(letter)
        teacher.do("question", "phase", phase="revealed")
    assert rows(room, "answers", "right") == [[True], [True]]


def test_before_and_after_teaching_are_two_polls_also_after_a_restart(tmp_path, phone):
    room = gw.Classroom(save=tmp_path / "room.db", port=0)
    pupil = phone(room.url, "Pupil 1")
    room.ask(odds())
    pupil.say("2/3")
    Teacher(room).do("question", "phase", phase="closed")
    room.vote(dilemma())
    room.ask(odds())
    pupil.say("1/2")
    crash(room)
    room = gw.Classroom(save=tmp_path / "room.db", port=0)
    room.ask(odds())
    room.vote(dilemma())
    room.ask(odds())
    phone(room.url, token=pupil.token).say("5/9")
    assert rows(room, "answers", "activity", "answer") == [[0, "2/3"], [2, "5/9"]]


@pytest.mark.parametrize("pupils_act", [False, True])
def test_a_question_that_was_left_open_during_teaching_keeps_its_first_answers(
    room, join, monkeypatch, pupils_act
):
    (pupil,) = join(1)
    room.ask(odds())
    pupil.say("2/3")
    room.vote(game := dilemma())
    if pupils_act:
        pupil.move(game, "move G")
    else:
        monkeypatch.setattr(calls, "_MS_TO_MOVE_ON", -1000)
    room.ask(odds())
    pupil.say("5/9")
    assert rows(room, "answers", "round", "answer") == [[1, "2/3"], [2, "5/9"]]
