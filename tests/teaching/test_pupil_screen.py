"""A pupil's screen, as the page would drive it. A new `Page` on the same folder is a restart."""

import time
import unicodedata
from pathlib import Path

import ipywidgets
import pytest

import ghostwidgets as gw
from ghostwidgets.teaching.homework import hand_out
from ghostwidgets.teaching.homework.hand_in import HandIn
from ghostwidgets.teaching.homework.homework import tasks_of
from ghostwidgets.teaching.journal.work import Work
from ghostwidgets.teaching.pupil.agenda import homework_agenda, single_agenda
from ghostwidgets.teaching.pupil.screens import player_screen
from ghostwidgets.teaching.tasks.task import task_of
from tests.teaching.classes import by_hand, go_on, hand_in, results, tasks, week, work_of
from tests.teaching.pupils import Pupil, TaskPage

pytestmark = pytest.mark.usefixtures("time_passes")

WEEK = week()


def test_nothing_opens_or_is_written_before_a_name(tmp_path):
    page = Pupil(tmp_path)
    for task in (1, 2):
        assert page.panels == ["hand-in", "errors"] and page.state["picture"] is None
        page.open(task)
    assert "name is needed" in page.ask("hand-in", "name", name=" ", rename=False)["error"]
    assert "name first" in page.ask("hand-in", "download")["error"]
    assert not list(tmp_path.iterdir())


def test_every_attempt_and_hint_survives_a_restart_and_is_marked(tmp_path):
    page = Pupil(tmp_path, "Pupil 1")
    page.open(1)
    assert page.play("move 1")["result"] == "failed"
    page.send("lesson", "hint")
    page.send("lesson", "again")
    assert page.play("move outside")["result"] == "passed"
    page.open(2)
    assert page.answer("2/3")["result"] == page.answer("0,56")["result"] == "recorded"
    page.answer("0,56")
    page.open(4)
    page.play("move L")

    page = Pupil(tmp_path)
    assert page.panels == ["hand-in", "errors"] and "Pupil 1" not in "".join(page.messages)
    page.give_name("Pupil 1")
    assert page.results() == ["passed", "recorded", "", "started", ""]
    page.open(1)
    assert page["lesson"]["page"]["hint"].startswith("Room J")
    page.open(2)
    assert page["lesson"]["form"]["given"] == "0,56"
    page.open(4)
    assert page.game.played[-1] == "move L" and page.play("take")["result"] == "recorded"
    page.assert_up_to_date()

    given = page.ask("hand-in", "download")
    assert given["left"] == 2 and (tmp_path / given["name"]).read_text("utf-8") == given["text"]
    marks = WEEK.mark(tmp_path)
    row = list(marks.to_frame().loc["Pupil 1"])
    assert row == [3, "right", 2, 1, "right", 2, 0, "", 0, 0, "right", 1, 0, "", 0, 0]
    assert marks.problems == []


def test_what_is_no_number_is_no_attempt(tmp_path):
    page = Pupil(tmp_path, "Pupil 1")
    page.open(2)
    assert page.answer("about half")["result"] == ""
    assert "is not a number" in page["lesson"]["form"]["refusal"]
    page.answer(" ")
    assert page["lesson"]["form"]["refusal"] == "Type your answer first."
    assert "You said “1/2”" in page.answer("1/2")["message"]
    assert page["lesson"]["form"]["refusal"] == ""
    assert WEEK.mark(tmp_path).to_frame().loc["Pupil 1", "2. attempts"] == 1


def test_a_question_s_position_cannot_be_played(tmp_path):
    page = Pupil(tmp_path, "Pupil 1")
    page.open(2)
    for target in list(page.targets):
        page.click(target)
    assert page.game.played == [] and page["lesson"]["form"]["refusal"] == ""
    page.open(3)
    assert page.state["picture"] is None


@pytest.mark.parametrize(
    "game", [gw.Monsters(players=2, seed=4), gw.TreasureHunters(3, house=gw.House.small(), seed=4)]
)
def test_a_whole_game_with_a_restart_and_an_undo_is_fair(tmp_path, game):
    homework, choose = gw.Homework("Game", [game]), by_hand(1)
    page, undone = Pupil(tmp_path, "Pupil 1", homework), 0
    page.open(1)
    for decision in range(500):
        while page.game.to_play is None and not page.game.outcome:
            page.screen.controls.roll()
            page.wait()
        if page.game.outcome:
            break
        page.screen.controls.play(choose(page.game))
        if not undone and page["status"]["undo"]:
            page.send("status", "undo")
            undone += 1
        if decision == 3:  # The bots, or the battle die, are still to come.
            before, page = page.game.played, Pupil(tmp_path, "Pupil 1", homework)
            page.open(1)
            page.send("lesson", "again")
            assert page.game.played == before and "begun again" in page.notice[0]
        page.wait()
    shown, marks = page["lesson"]["page"], homework.mark(tmp_path)
    assert undone and page["ending"] and shown["again"] == "Play again"
    assert marks.problems == [] and marks.to_frame().iloc[0, 1] == shown["result"]


def test_the_screen_refuses_what_would_be_cheating(tmp_path):
    page = Pupil(tmp_path, "Pupil 1")
    page.open(5)
    assert page.state["look"]["mode"] == "play" and page.tabs == ["log", "rules"]
    for panel, action in [("transport", "bot_move"), ("mode", "set"), ("chance", "choose")]:
        assert "error" in page.ask(panel, action)
    page.game.step()  # From a cell of the pupil's own.
    assert "A bot moved" in WEEK.mark(tmp_path).problems[0]


def test_two_pupils_share_a_folder_and_a_name_can_be_corrected(tmp_path):
    page = Pupil(tmp_path, "Pupl 1")
    page.open(3)
    page.answer("Blue")
    page.results()
    page.ask("hand-in", "name", name="Pupil 1", rename=True)
    page.ask("hand-in", "name", name="Pupil 2", rename=False)
    assert page.results() == [""] * 5
    assert "already has work" in page.ask("hand-in", "name", name="pupil 1", rename=True)["error"]
    page.ask("hand-in", "name", name="PUPIL 1", rename=False)
    assert page.results()[2] == "recorded"
    assert WEEK.mark(tmp_path).to_frame().score.to_dict() == {"Pupil 1": 1, "Pupil 2": 0}


@pytest.mark.parametrize("at_school", [False, True])
def test_later_work_is_taken_up_from_a_download_that_the_browser_renamed(tmp_path, at_school):
    Pupil(tmp_path, "Pupil 1")
    (own,) = tmp_path.iterdir()
    work = HandIn.from_json(own.read_bytes())
    if not at_school:
        own.unlink()
    for copy, answer in ((2, "Red"), (1, "Blue")):
        hand_in(tmp_path, go_on(work, WEEK, {3: [answer]}), f"{own.stem} ({copy}).json")
    page = Pupil(tmp_path, "Pupil 1")
    page.open(3)
    assert page["lesson"]["form"]["given"] == "Blue"
    page.answer("Red")
    assert WEEK.mark(own).to_frame().loc["Pupil 1", "3. attempts"] == 3


@pytest.mark.parametrize("name", ["{stem} (1).json", "{decomposed}.json", "my work.json"])
def test_tasks_done_at_school_and_at_home_are_merged(tmp_path, name):
    school, home = tmp_path / "school", tmp_path / "home"
    for folder, task, text in ((school, 2, "5/9"), (home, 3, "Blue")):
        folder.mkdir()
        page = Pupil(folder, "Zoë Müller")
        page.open(task)
        page.answer(text)
    stem = next(home.iterdir()).stem
    page.hand_in(school, name.format(stem=stem, decomposed=unicodedata.normalize("NFD", stem)))
    page = Pupil(school, unicodedata.normalize("NFD", "Zoë Müller"))
    assert page.results()[1:3] == ["recorded", "recorded"]
    assert WEEK.mark(school).to_frame().score.to_dict() == {"Zoë Müller": 2}


def test_an_answer_on_a_computer_whose_clock_is_behind_is_still_the_last(tmp_path, monkeypatch):
    for choice, now in (("Red", 2 * 10**18), ("Blue", 10**18)):
        monkeypatch.setattr(time, "time_ns", lambda now=now: now)
        (page := Pupil(tmp_path, "Pupil 1")).open(3)
        page.answer(choice)
    assert results(WEEK.mark(page.hand_in(tmp_path / "in")))[2] == "right"


def test_an_answer_that_is_given_again_is_the_last_wherever_another_came_in_between(tmp_path):
    school, home = Pupil(tmp_path, "Pupil 1"), Pupil(tmp_path / "missing", "Pupil 1")
    for page, choice in ((school, "Blue"), (home, "Red"), (school, "Blue")):
        page.open(3)
        page.answer(choice)
    home.hand_in(tmp_path, "from home.json")
    assert results(WEEK.mark(school.hand_in(tmp_path / "in")))[2] == "right"


def test_a_notebook_that_is_open_twice_keeps_the_work_of_both(tmp_path):
    one, other = Pupil(tmp_path, "Pupil 1"), Pupil(tmp_path, "Pupil 1")
    for page in (one, other):
        page.open(4)
        page.play("move L")
    one.play("leave")
    other.play("take")
    one.open(3)
    one.answer("Blue")
    assert not one["hand-in"]["notSaved"] and not other["hand-in"]["notSaved"]
    for marks in (WEEK.mark(tmp_path), WEEK.mark(other.hand_in(tmp_path / "in"))):
        assert results(marks) == ["", "", "right", "right", ""]
        assert marks.to_frame().loc["Pupil 1", "4. attempts"] == 2


def test_an_attempt_that_goes_on_in_two_windows_becomes_two(tmp_path):
    one = Pupil(tmp_path, "Pupil 1")
    one.open(4)
    one.play("move L")
    other = Pupil(tmp_path, "Pupil 1")
    other.open(4)
    one.play("leave")
    other.play("take")
    marks = WEEK.mark(tmp_path)
    assert [marks.replay("Pupil 1", 4, n).game.played[3] for n in (1, 2)] == ["leave", "take"]
    ipywidgets.Widget.close_all()


def test_a_right_answer_stands_after_try_again_one_move_and_undo(tmp_path):
    page = Pupil(tmp_path, "Pupil 1")
    page.open(4)
    page.play("move L", "take")
    page.send("lesson", "again")
    page.play("move J")
    page.send("status", "undo")
    assert page.game.played == ["roll 3", "card B"] and page.results()[3] == "recorded"
    page.open(4)
    assert page["lesson"]["page"]["result"] == "recorded"
    assert list(WEEK.mark(tmp_path).to_frame().loc["Pupil 1"].iloc[10:12]) == ["right", 1]


def test_a_new_visit_to_a_kernel_that_lived_on_asks_for_the_name(tmp_path):
    page = Pupil(tmp_path, "Pupil 1")
    page.open(3)
    page.answer("Blue")
    page.send("hand-in", "leave")
    page.open(3)
    assert page.panels == ["hand-in", "errors"] and "Pupil 1" not in str(page.state)


@pytest.mark.parametrize("name", ["=1+1", "\u3164", "x" * 61])
def test_a_name_that_would_mislead_is_refused(tmp_path, name):
    assert "name" in Pupil(tmp_path).give_name(name)["error"]


def test_a_damaged_file_is_never_overwritten(tmp_path):
    Pupil(tmp_path, "Pupil 1")
    (file,) = tmp_path.iterdir()
    file.write_text('{"format": "ghost')
    refusal = Pupil(tmp_path).ask("hand-in", "name", name="Pupil 1", rename=False)["error"]
    assert "cut off" in refusal and file.read_text() == '{"format": "ghost'


def test_where_nothing_can_be_saved_the_pupil_is_told_and_can_still_hand_in(tmp_path):
    page = Pupil(tmp_path / "missing", "Pupil 1")
    page.open(3)
    page.answer("Blue")
    assert "Cannot write" in page["hand-in"]["notSaved"]
    for name in ("Pupil 2", "Pupil 1"):
        page.give_name(name)
    assert '"Blue"' in page.ask("hand-in", "download")["text"]


def test_where_the_notebooks_folder_takes_no_files_the_work_is_kept_at_home(tmp_path, monkeypatch):
    shared, home = tmp_path / "shared", tmp_path / "home"
    home.mkdir()
    monkeypatch.setattr(Path, "cwd", lambda: shared)  # Missing, since root may write anywhere.
    monkeypatch.setattr(Path, "home", lambda: home)

    def opened():
        return TaskPage(gw.Homework.open(hand_out.packed("Week 1", tasks_of(WEEK)))._host.screen)

    (page := opened()).ask("hand-in", "name", name="Pupil 1", rename=False)
    page.open(3)
    page.answer("Blue")
    state = page["hand-in"]
    (file,) = home.iterdir()
    assert state["pupil"] == "Pupil 1"
    assert state["where"].endswith(f"in {file.name} in the folder {home}.")
    shared.mkdir()
    (page := opened()).ask("hand-in", "name", name="Pupil 1", rename=False)
    assert page["hand-in"]["where"].endswith(f"in {file.name} beside this notebook.")
    assert page.results()[2] == "recorded"
    ipywidgets.Widget.close_all()


def test_with_the_teachers_tasks_verdicts_come_at_once_and_no_sooner():
    page = TaskPage(player_screen(homework_agenda("Week 1", tasks_of(WEEK)), Work.in_journal()))
    page.open(2)
    page.open(4)
    assert "SECRET" not in "".join(page.messages) and "hand-in" not in page.panels
    assert page.play("move J", "take")["message"] == "SECRET mistake"
    page.open(2)
    assert page.answer("5/9")["message"] == "SECRET explanation"
    assert page.results() == ["", "passed", "", "failed", ""]


def test_one_question_alone():
    page = TaskPage(player_screen(single_agenda(task_of(tasks()[2])), Work.in_journal(), start=0))
    page.send("lesson", "menu")
    shown = page.answer("Red")
    assert (shown["result"], shown["all"], shown["next"]) == ("failed", "", False)
    assert not page.screen.match.has_game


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
