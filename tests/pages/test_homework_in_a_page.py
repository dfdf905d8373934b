"""A hand-out page's Python: the browser's storage, saved hand-ins, and the text to copy."""

import html
import quopri
import re
import textwrap

import pytest

import ghostwidgets as gw
from ghostwidgets.teaching.homework import hand_in_text
from tests.pages.tabs import Tab, homework_content
from tests.teaching.classes import week

pytestmark = pytest.mark.usefixtures("time_passes")

WEEK = week()
CONTENT = homework_content(WEEK)
BOTH_ANSWERED = ["", "recorded", "recorded", "", ""]


def pupil(storage=None, name="Zoë Pupil", **options):
    return Tab(CONTENT, storage, **options).named(name)


def handed_in(answers, **options):
    tab = pupil(**options)
    for task, text in answers.items():
        tab.answer_task(task, text)
    return tab.ask("hand-in", "download")


def test_a_reload_returns_to_the_move_and_a_new_tab_asks_who_it_is():
    tab = pupil()
    tab.open(5)
    tab.play(tab.game.legal_moves()[0])
    assert tab.reloaded().game.played == tab.game.played != []
    assert len(tab.storage) == 1

    later = Tab(CONTENT, tab.storage)
    assert later["hand-in"]["pupil"] == "" and later["lesson"] is None
    assert later.named("ZOË  pupil").results()[4] == "started"
    assert later["hand-in"]["pupil"] == "Zoë Pupil"
    assert later.named("Another").results() == [""] * 5


def test_two_tabs_that_save_at_the_same_instant_lose_nothing():
    one = pupil()
    other = pupil(one.storage)
    one.open(2), other.open(3)
    for tab, text in (one, "5/9"), (other, "Blue"):
        answer = {"type": "panel", "panel": "lesson", "action": "answer", "text": text}
        tab.request(message=answer | {"revision": tab.state["revision"]}, hears_of_others=False)
    assert len(one.storage) == 2
    assert pupil(one.storage).results() == BOTH_ANSWERED
    assert len(one.storage) == 1


def test_a_game_that_went_on_in_another_tab_is_shown_as_it_stands():
    one = pupil()
    one.open(5)
    other = one.reloaded()
    one.play(one.game.legal_moves()[0])
    other.request()
    assert other.game.played == one.game.played != []


def test_a_corrected_name_takes_the_work_along():
    tab = pupil(name="Zeo")
    tab.answer_task(2, "5/9")
    tab.named("Zoe", rename=True)
    assert pupil(tab.storage, "Zoe").results()[1] == "recorded"
    assert pupil(tab.storage, "Zeo").results()[1] == ""
    refusal = tab.ask("hand-in", "name", name="Zeo", rename=True)
    assert "already has work" in refusal["error"]


def test_each_pupil_keeps_one_version_and_is_marked_on_it(tmp_path):
    doubles = [gw.Question(f"Twice {number}?", answer=2 * number) for number in range(1, 5)]
    homework = gw.Homework("Doubles", [gw.Versions(doubles)])
    asked = set()
    for name in (f"Pupil {number}" for number in range(8)):
        tab, elsewhere = (Tab(homework_content(homework)).named(name) for _ in range(2))
        tab.open(1), elsewhere.open(1)
        (number,) = set(re.findall(r"Twice (\d)", "".join(tab.messages + elsewhere.messages)))
        asked.add(number)
        tab.answer(str(2 * int(number)))
        (tmp_path / f"{name}.txt").write_text(tab.ask("hand-in", "download")["toCopy"])
    assert len(asked) > 1 and homework.mark(tmp_path).to_frame()["score"].tolist() == [1] * 8


def test_without_storage_it_says_so_and_the_work_lasts_for_the_visit():
    tab = pupil(fault="It is full.")
    tab.answer_task(2, "5/9")
    assert tab["hand-in"]["notSaved"] == "It is full."
    assert tab.named("Another").named("Zoë Pupil").results()[1] == "recorded"


def test_a_damaged_entry_is_reported_and_left_alone():
    storage = pupil().storage
    [(name, text)] = storage.items()
    storage[name] = text[:50]
    tab = pupil(storage)
    tab.answer_task(2, "5/9")
    assert "cannot be opened" in tab["hand-in"]["remark"] and storage[name] == text[:50]


@pytest.mark.parametrize("form", ["text", "toCopy"])
def test_saved_work_is_merged_on_another_device(form):
    saved = handed_in({2: "5/9"})[form].encode()
    tab = pupil()
    tab.answer_task(3, "Blue")
    assert [tab.open_saved(saved), tab.open_saved(saved)] == [{"isNew": True}, {"isNew": False}]
    assert tab.results() == pupil(tab.storage).results() == BOTH_ANSWERED

    nameless = Tab(CONTENT)
    nameless.open_saved(saved)
    assert nameless["hand-in"]["pupil"] == "Zoë Pupil" and nameless.results()[1] == "recorded"


def test_other_files_are_refused_and_change_nothing():
    own = handed_in({2: "5/9"})["text"]
    tab = pupil()
    before = dict(tab.storage)
    for data, words in {
        handed_in({2: "1"}, name="A Friend")["text"]: "work of “A Friend”",
        own.replace("Week 1", "Week 2"): "another homework",
        own[:-40]: "cannot be opened",
        "": "not saved work",
        "Dear teacher": "not saved work",
    }.items():
        assert words in tab.open_saved(data.encode())["error"]
    assert tab.storage == before


def lines(text, start="", end="\n"):
    return "".join(start + line + end for line in text.splitlines())


JOURNEYS = {
    "as it is": lambda text: text.encode(),
    "Notepad's Unicode": lambda text: lines(text, end="\r\n").encode("utf-16"),
    "another code page": lambda text: f"Здравствуйте\n{text}".encode("cp1251", "replace"),
    "below a long e-mail": lambda text: ("> Dear class,\n" * 20_000 + text).encode(),
    "on one line": lambda text: " ".join(text.split()).encode("utf-8-sig"),
    "wrapped anew": lambda text: textwrap.fill(text, 19).encode(),
    "quoted twice": lambda text: f"Hi!\n{lines(text, '> > ')}\nSent from my phone".encode(),
    "hard spaces": lambda text: lines(text, "\xa0\u200b").replace("-", "–").lower().encode(),
    "a raw e-mail": lambda text: quopri.encodestring(lines(text, end=" ").encode(), True),
    "a web form": lambda text: lines(html.escape(text), '<p dir="ltr">', "&nbsp;</p>").encode(),
    "WordPad": lambda text: ("{\\rtf1\\ansi " + lines(text, end="\\par\n") + "}").encode(),
}


def test_mark_reads_the_text_whatever_has_happened_to_it(tmp_path):
    for number, (name, journey) in enumerate(JOURNEYS.items()):
        text = handed_in({2: "0,56", 3: "Red"}, name=f"Zoë {name}")["toCopy"]
        (tmp_path / f"{number}.txt").write_bytes(journey(text))
    marks = WEEK.mark(tmp_path)
    assert marks.problems == []
    assert dict(marks.to_frame()["score"]) == {f"Zoë {name}": 1 for name in JOURNEYS}


def test_a_reply_that_quotes_an_earlier_text_counts_both(tmp_path):
    texts = [handed_in(answers)["toCopy"] for answers in ({2: "5/9"}, {3: "Blue"})]
    (tmp_path / "mail.txt").write_text(texts[0] + lines(texts[1], "> "), "utf-8")
    assert list(WEEK.mark(tmp_path).to_frame()["score"]) == [2]


def test_a_text_that_is_damaged_is_a_problem_and_never_a_mark(tmp_path):
    text = handed_in({2: "5/9"})["toCopy"]
    rows = text.splitlines()
    for name, damaged in {
        "cut": "\n".join(rows[:-3]),
        "gap": "\n".join(rows[:4] + rows[5:]),
        "typo": text.replace(rows[5], rows[5][::-1]),
        "two": text + handed_in({}, name="A Friend")["toCopy"],
        "vast": hand_in_text.to_text("", b" " * 13 * 2**20),
    }.items():
        (tmp_path / f"{name}.txt").write_text(damaged, "utf-8")
    marks = WEEK.mark(tmp_path)
    causes = ["cut off", "cut off", "several different", "cut off", "more than the limit"]
    assert not marks.pupils
    assert all(cause in it for cause, it in zip(causes, sorted(marks.problems), strict=True))
