"""Small games, with each hand on its owner's phone."""

import math

import ghostwidgets as gw
from ghostwidgets.classroom.activities import table
from tests.browser.programs import until
from tests.classroom.phones import greedy_move, short_deal
from tests.monsters.random_decks import EVERY_STEP


def seating(state):
    return [[seat["pupil"] for seat in each["seats"]] for each in state["tables"]]


def test_pupils_are_dealt_evenly_and_latecomers_take_over_bots(room, teacher, join):
    join(4)
    game = gw.Monsters(players=3, seed=1)
    room.tables(game)
    assert seating(teacher.own("tables")) == [[1, 2, None], [3, 4, None]]
    first, second = room.games
    assert first is game and second.options == game.options and second.state != game.state
    assert second.names == ("Pupil 3", "Pupil 4", None)
    late = join(3)
    teacher.until("room", lambda state: state["waiting"] == [5, 6, 7])
    teacher.do("room", "seat")
    assert late[0].own("own-seat")["colourName"] == "Green"
    teacher.until("tables", lambda state: seating(state) == [[1, 2, 5], [3, 4, 6], [7, None, None]])


def test_a_table_plays_to_the_end_and_its_results_are_kept(room, teacher, join):
    phones, game = join(2), short_deal()
    room.tables(game)
    assert math.isnan(room.to_frame()["won"][0])
    while not game.outcome:
        phones[game.to_play].move(game, greedy_move(game))
    assert phones[0].sync()["ending"]["winners"] == list(game.outcome.winners)
    teacher.until("tables", lambda state: state["ended"] == 1)

    teacher.do("tables", "deal", table=1)
    assert phones[0].sync()["ending"] is None
    room.vote(gw.TreasureHunters(players=2))
    frame = room.to_frame()
    assert room.games[0] is game and len(room.games) == 3
    assert list(frame["kind"]) == ["tables"] * 4 + ["vote"] * 2
    ended = frame[frame["game"] == 0]
    assert list(ended["pupil"]) == ["Pupil 1", "Pupil 2"] and ended["won"].sum() == 1
    assert tuple(ended["score"]) == game.outcome.scores


def test_phones_play_a_deck_of_recipes_to_the_end(room, join):
    phones, game = join(3), gw.Monsters(deck=EVERY_STEP, seed=2, stalemate_turns=20)
    room.tables(game)
    while not game.outcome:
        phones[game.to_play].move(game, greedy_move(game))
    assert {"passed", "showed", "earned"} <= {event.kind for event in game.events()}
    assert tuple(room.to_frame()["score"]) == game.outcome.scores


def test_a_click_meant_for_the_old_seat_does_nothing(room, teacher, join):
    first, second = join(2)
    room.tables(game := short_deal())
    first.sync().click("hand:Yeti:0")
    old = first.status["screen"]
    teacher.do("tables", "move", pupil=2, table=1, seat=0)
    assert game.names == ("Pupil 2", "Pupil 1") and first.own("own-seat")["colourName"] == "Blue"
    second.sync().click("hand:Yeti:0")
    click = {"type": "click", "target": "lay", "revision": second.state["revision"]}
    second.raw({**click, "screen": old})
    assert game.played == []
    second.raw(click)
    second.raw(click)
    assert game.played == ["lay Yeti"]


def test_a_bot_stands_in_until_the_pupil_is_back(room, teacher, join):
    first, _ = join(2)
    room.tables(game := short_deal(), bot="greedy")
    teacher.do("tables", "bot", pupil=1, on=True)
    until(lambda: game.played_by == ["greedy"], "the bot has moved")
    assert first.own("own-seat")["bot"]
    first.send("classroom/own-seat", "back")
    assert not first.own("own-seat")["bot"]


def test_a_sleeping_phones_die_is_rolled_by_the_server(room, join, monkeypatch):
    monkeypatch.setattr(table, "ROLL_SECONDS", 0.01)
    join(1)[0].close()
    game = gw.TreasureHunters(players=2)
    game.script("roll 2", "card L")
    room.tables(game)
    until(lambda: game.played == ["roll 2", "card L"], "the die and the card have come")


def test_a_table_waits_for_its_first_pupil(room, teacher, join):
    room.tables(game := short_deal())
    assert teacher.until("tables", bool)["tables"][0]["summary"] == "The game begins."
    join(1)[0].move(game, "lay Yeti")
    assert game.played_by[0] == "person"


def test_the_teacher_pauses_every_table(room, teacher, join):
    phones, game = join(3), short_deal()
    room.tables(game)
    teacher.do("tables", "pause", on=True)
    assert all("Paused" in phone.sync()["status"]["prompt"] for phone in phones)
    assert not any(target.get("ready") for target in phones[0].targets.values())
    teacher.do("tables", "pause", on=False)
    phones[0].move(game, "lay Yeti")
    assert game.played == ["lay Yeti"]


def test_a_projected_table_shows_no_hand_and_takes_no_move(room, teacher, join):
    first, _ = join(2)
    room.tables(game := short_deal())
    assert teacher.state["picture"] is None
    teacher.do("tables", "project", table=1)
    teacher.do("tables", "bot", pupil=2, on=True)  # A lone person's hand must not show either.
    teacher.do("tables", "bot", pupil=2, on=False)
    first.move(game, "lay Yeti")
    shown = "".join(teacher.messages)
    assert "Yeti" in shown and not any(card in shown for card in ("Selkie", "Minotaur", "Griffin"))
    teacher.send("transport", "undo")
    assert game.played == ["lay Yeti"]
    teacher.do("tables", "project", table=None)
    assert teacher.state["picture"] is None
