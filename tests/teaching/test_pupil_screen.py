"""A pupil's screen, as the page would drive it. A new `Page` on the same folder is a restart."""

from pathlib import Path

import ipywidgets
import pytest

import ghostwidgets as gw
from ghostwidgets.teaching.homework import hand_out
from ghostwidgets.teaching.homework.homework import tasks_of
from ghostwidgets.teaching.homework.work import Work
from ghostwidgets.teaching.pupil.screens import hand_out_screen, homework_screen, question_screen
from tests.play.page import Page
from tests.teaching.classes import by_hand, hand_in, handed_out, week, work_of

WEEK = week()


class Pupil(Page):
    def __init__(self, folder, name=None, homework=WEEK):
        super().__init__(hand_out_screen(homework.title, handed_out(homework), folder))
        if name:
            assert self.ask("hand-in", "name", name=name, rename=False) == {}


def start(page, task):
    page.send("homework", "open", number=task - 1)


def game_of(page):
    return page.screen.match.game


def play(page, *moves):
    for move in moves:
        while game_of(page).to_play is None:
            page.click("die")
            page.wait()
        page.click_move(move)
        page.wait()
    return page["homework"]["page"]


def answer(page, text):
    page.send("homework", "answer", text=text)
    return page["homework"]["page"]


def results(page):
    page.send("homework", "menu")
    return [row[3] for row in page["homework"]["list"]["tasks"]]


def test_nothing_opens_or_is_written_before_a_name(tmp_path):
    page = Pupil(tmp_path)
    for task in (1, 2):
        assert page.panels == ["hand-in", "errors"] and page.state["picture"] is None
        start(page, task)
    assert "name is needed" in page.ask("hand-in", "name", name=" ", rename=False)["error"]
    assert "name first" in page.ask("hand-in", "download")["error"]
    assert not list(tmp_path.iterdir())


def test_every_attempt_and_hint_survives_a_restart_and_is_marked(tmp_path):
    page = Pupil(tmp_path, "Pupil 1")
    start(page, 1)
    assert play(page, "move 1")["result"] == "failed"
    page.send("homework", "hint")
    page.send("homework", "again")
    assert play(page, "move outside")["result"] == "passed"
    start(page, 2)
    assert answer(page, "2/3")["result"] == answer(page, "0,56")["result"] == "recorded"
    answer(page, "0,56")
    start(page, 4)
    play(page, "move L")

    page = Pupil(tmp_path)
    assert page["hand-in"]["pupil"] == "Pupil 1"
    assert results(page) == ["passed", "recorded", "", "started", ""]
    start(page, 1)
    assert page["homework"]["page"]["hint"].startswith("Room J")
    start(page, 2)
    assert page["homework"]["form"]["given"] == "0,56"
    start(page, 4)
    assert game_of(page).played[-1] == "move L" and play(page, "take")["result"] == "recorded"
    page.assert_up_to_date()

    given = page.ask("hand-in", "download")
    assert given["left"] == 2 and (tmp_path / given["name"]).read_text("utf-8") == given["text"]
    marks = WEEK.mark(tmp_path)
    row = list(marks.to_frame().loc["Pupil 1"])
    assert row == [3, "right", 2, 1, "right", 2, 0, "", 0, 0, "right", 1, 0, "", 0, 0]
    assert marks.problems == []


def test_what_is_no_number_is_no_attempt(tmp_path):
    page = Pupil(tmp_path, "Pupil 1")
    start(page, 2)
    assert answer(page, "about half")["result"] == ""
    assert "is not a number" in page["homework"]["form"]["refusal"]
    answer(page, " ")
    assert page["homework"]["form"]["refusal"] == "Type your answer first."
    assert "You said “1/2”" in answer(page, "1/2")["message"]
    assert page["homework"]["form"]["refusal"] == ""
    assert WEEK.mark(tmp_path).to_frame().loc["Pupil 1", "2. attempts"] == 1


def test_a_question_s_position_cannot_be_played(tmp_path):
    page = Pupil(tmp_path, "Pupil 1")
    start(page, 2)
    for target in list(page.targets):
        page.click(target)
    assert game_of(page).played == [] and page["homework"]["form"]["refusal"] == ""
    start(page, 3)
    assert page.state["picture"] is None


@pytest.mark.parametrize(
    "game", [gw.Monsters(players=2, seed=4), gw.TreasureHunters(3, house=gw.House.small(), seed=4)]
)
def test_a_whole_game_with_a_restart_and_an_undo_is_fair(tmp_path, game):
    homework, choose = gw.Homework("Game", [game]), by_hand(1)
    page, undone = Pupil(tmp_path, "Pupil 1", homework), 0
    start(page, 1)
    for decision in range(500):
        while game_of(page).to_play is None and not game_of(page).outcome:
            page.screen.controls.roll()
            page.wait()
        if game_of(page).outcome:
            break
        page.screen.controls.play(choose(game_of(page)))
        if not undone and page["status"]["undo"]:
            page.send("status", "undo")
            undone += 1
        if decision == 3:  # The bots, or the battle die, are still to come.
            before, page = game_of(page).played, Pupil(tmp_path, homework=homework)
            start(page, 1)
            page.send("homework", "again")
            assert game_of(page).played == before and "begun again" in page.notice[0]
        page.wait()
    shown, marks = page["homework"]["page"], homework.mark(tmp_path)
    assert undone and page["ending"] and shown["again"] == "Play again"
    assert marks.problems == [] and marks.to_frame().iloc[0, 1] == shown["result"]


def test_the_screen_refuses_what_would_be_cheating(tmp_path):
    page = Pupil(tmp_path, "Pupil 1")
    start(page, 5)
    assert page.state["look"]["mode"] == "play" and page.tabs == ["log", "rules"]
    for panel, action in [("transport", "bot_move"), ("mode", "set"), ("chance", "choose")]:
        assert "error" in page.ask(panel, action)
    game_of(page).step()  # From a cell of the pupil's own.
    assert "A bot moved" in WEEK.mark(tmp_path).problems[0]


def test_two_pupils_share_a_folder_and_a_name_can_be_corrected(tmp_path):
    page = Pupil(tmp_path, "Pupl 1")
    start(page, 3)
    answer(page, "Blue")
    results(page)
    page.ask("hand-in", "name", name="Pupil 1", rename=True)
    page.ask("hand-in", "name", name="Pupil 2", rename=False)
    assert results(page) == [""] * 5
    assert "already has work" in page.ask("hand-in", "name", name="pupil 1", rename=True)["error"]
    page.ask("hand-in", "name", name="PUPIL 1", rename=False)
    assert results(page)[2] == "recorded"
    assert WEEK.mark(tmp_path).to_frame().score.to_dict() == {"Pupil 1": 1, "Pupil 2": 0}


@pytest.mark.parametrize("at_school", [(), ("Red",)])
def test_later_work_is_taken_up_from_a_download_that_the_browser_renamed(tmp_path, at_school):
    Pupil(tmp_path, "Pupil 1")
    (own,) = tmp_path.iterdir()
    if at_school:
        hand_in(tmp_path, work_of(WEEK, "Pupil 1", {3: at_school}), own.name)
    else:
        own.unlink()
    for copy, answers in ((1, ["Red", "Blue"]), (2, ["Red"])):
        hand_in(tmp_path, work_of(WEEK, "Pupil 1", {3: answers}), f"{own.stem} ({copy}).json")
    page = Pupil(tmp_path)
    start(page, 3)
    assert page["homework"]["form"]["given"] == "Blue"
    answer(page, "Red")
    assert WEEK.mark(own).to_frame().loc["Pupil 1", "3. attempts"] == 3


def test_work_is_never_overwritten_by_a_stale_screen_or_after_damage(tmp_path):
    stale, page = Pupil(tmp_path, "Pupil 1"), Pupil(tmp_path)
    for each, choice in ((page, "Blue"), (stale, "Red")):
        start(each, 3)
        answer(each, choice)
    assert "open somewhere else" in stale["hand-in"]["notSaved"]
    assert WEEK.mark(tmp_path).to_frame().score["Pupil 1"] == 1
    (file,) = tmp_path.iterdir()
    file.write_text('{"format": "ghost')
    refusal = Pupil(tmp_path).ask("hand-in", "name", name="Pupil 1", rename=False)["error"]
    assert "cut off" in refusal and file.read_text() == '{"format": "ghost'


def test_where_nothing_can_be_saved_the_pupil_is_told_and_can_still_hand_in(tmp_path):
    page = Pupil(tmp_path / "missing", "Pupil 1")
    start(page, 3)
    answer(page, "Blue")
    assert "Cannot write" in page["hand-in"]["notSaved"]
    assert '"Blue"' in page.ask("hand-in", "download")["text"]


def test_where_the_notebooks_folder_takes_no_files_the_work_is_kept_at_home(tmp_path, monkeypatch):
    shared, home = tmp_path / "shared", tmp_path / "home"
    home.mkdir()
    monkeypatch.setattr(Path, "cwd", lambda: shared)  # Missing, since root may write anywhere.
    monkeypatch.setattr(Path, "home", lambda: home)

    def opened():
        return Page(gw.Homework.open(hand_out.packed("Week 1", tasks_of(WEEK)))._host.screen)

    opened().ask("hand-in", "name", name="Pupil 1", rename=False)
    state = opened()["hand-in"]
    assert (state["pupil"], state["where"]) == ("Pupil 1", f"in the folder {home}")
    assert [file.name for file in home.iterdir()] == [state["file"]]
    shared.mkdir()
    assert opened()["hand-in"]["where"] == "beside this notebook"
    ipywidgets.Widget.close_all()


def test_with_the_teachers_tasks_verdicts_come_at_once_and_no_sooner():
    work, changes = Work("Week 1", "Pupil 1"), []
    work.listeners.append(lambda: changes.append(work.size))
    page = Page(homework_screen(tasks_of(WEEK), work))
    start(page, 2)
    start(page, 4)
    assert "SECRET" not in "".join(page.messages) and "hand-in" not in page.panels
    assert play(page, "move J", "take")["message"] == "SECRET mistake"
    start(page, 2)
    assert answer(page, "5/9")["message"] == "SECRET explanation"
    assert results(page) == ["", "passed", "", "failed", ""] and changes[-1] == work.size


def test_one_question_alone():
    page = Page(question_screen(tasks_of(WEEK)[2], Work("", "Pupil 1")))
    page.send("homework", "menu")
    shown = answer(page, "Red")
    assert (shown["result"], shown["all"], shown["next"]) == ("failed", "", False)


def test_any_attempt_opens_on_a_board(tmp_path):
    answers = {1: ["move 1", "move outside"], 2: ["2/3"], 5: [by_hand(1)]}
    hand_in(tmp_path, work_of(WEEK, "Pupil 1", answers))
    marks = WEEK.mark(tmp_path)
    first, last = (marks.replay("Pupil 1", "Doors are free", n).game for n in (1, None))
    assert (first.played, last.played) == (["move 1"], ["move outside"])
    assert "attempt 1 of 2: wrong" in first.comments[1] and marks.replay("Pupil 1", 2) == "2/3"
    table = marks.replay("Pupil 1", 5)
    assert isinstance(table, gw.CardTable) and table.game.outcome and set(table.bots) == {1, 2}
    ipywidgets.Widget.close_all()
