"""The formats of the hand-out and the hand-in."""

import base64
import copy
import json
import zlib
from contextlib import suppress
from pathlib import Path

import nbformat
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import ghostwidgets as gw
from ghostwidgets.teaching.homework import hand_out
from ghostwidgets.teaching.homework.hand_in import HandIn
from ghostwidgets.teaching.homework.homework import tasks_of
from ghostwidgets.teaching.journal import work
from tests.teaching.classes import (
    by_hand,
    copy_of,
    fetch,
    handed_out,
    marks_of,
    played,
    tasks,
    text_in,
    week,
    work_of,
)

WEEK = week()
ANSWERS = {1: ["move 1", "move outside"], 2: ["2/3"], 4: ["move L; take"], 5: [by_hand(1)]}
DONE = json.loads(work_of(WEEK, "Zoë 1", ANSWERS).to_json())
OLD = json.loads((Path(__file__).parent / "samples/hand-in-1.json").read_bytes())
quick = settings(max_examples=25, derandomize=True, deadline=None, database=None)


def inflated(text):
    return zlib.decompress(base64.b64decode(text)).decode()


def deflated(data):
    return base64.b64encode(zlib.compress(json.dumps(data).encode())).decode()


def test_the_hand_out_is_the_same_whatever_the_answers_are(tmp_path):
    other = tasks()
    other[2] = gw.Question("Who wins?", choices=["Red", "Blue"], answer="Red", explanation="So.")
    other[3] = fetch(goal=lambda game: True, mistakes={}, success="Yes.", rules=["move"])
    WEEK.hand_out(tmp_path / "one.ipynb")
    gw.Homework("Week 1", other).hand_out(tmp_path / "other.ipynb")
    assert (tmp_path / "one.ipynb").read_bytes() == (tmp_path / "other.ipynb").read_bytes()
    contents = inflated(text_in(tmp_path / "one.ipynb"))
    assert "Who wins?" in contents and "SECRET" not in contents and "5/9" not in contents


def test_the_hand_out_holds_no_later_move_or_comment():
    game = gw.TreasureHunters(seed=1)
    game.comment("SECRET")
    game.play("roll 6")
    game.undo()
    entries = [game, fetch(game=game), gw.Question("Next?", answer=6, game=game)]
    contents = inflated(hand_out.packed("Week 1", tasks_of(gw.Homework("Week 1", entries))))
    assert "SECRET" not in contents and "roll 6" not in contents


def test_a_title_stays_text_in_the_notebook(tmp_path):
    gw.Homework('<b>$x$ [a](b) """', ["stalemate"]).hand_out(tmp_path / "week.ipynb")
    heading = nbformat.read(tmp_path / "week.ipynb", 4).cells[0].source.splitlines()[0]
    assert not set(heading) & set('<$["')
    assert hand_out.unpacked(text_in(tmp_path / "week.ipynb"))[0] == '<b>$x$ [a](b) """'


@quick
@given(st.sampled_from([gw.Monsters, gw.TreasureHunters]), st.integers(0, 99), st.integers(0, 25))
def test_a_handed_out_position_plays_as_the_teachers_does(game_type, seed, steps):
    game = game_type(players=3, seed=seed)
    for _ in range(steps):
        game.step("random")
    lesson = gw.Lesson("Own", game=game, text="", goal=lambda game: False, turns=3)
    homework = gw.Homework("Week", [lesson, gw.Question("Well?", answer=1, game=game)])
    teachers, pupils = tasks_of(homework), handed_out(homework)
    assert played(teachers[0], 0, by_hand(seed)) == played(pupils[0], 0, by_hand(seed))
    assert pupils[1].position.view(pupils[1].seat) == game.view(teachers[1].seat)


words = st.text('a é李😀"\\\n\r\0\u2028', max_size=8)


@quick
@given(st.lists(st.lists(st.lists(words, max_size=3), max_size=3), max_size=3))
def test_any_work_comes_back_whole(attempts):
    """Each attempt is brought to several lists of steps in turn, as by undoing."""
    before, task = work_of(WEEK, "Pupil 1", {}), tasks_of(WEEK)[3]
    before.work.look_at([task])
    for states in attempts:
        kept = before.work.new_attempt(task)
        for steps in states:
            kept = before.work.keep(kept, steps)
    after = copy_of(before)
    after.work.look_at([task])
    assert after.journal.facts == before.journal.facts
    expected = [tuple(states[-1]) for states in attempts if states and states[-1]]
    assert [kept.steps for kept in after.work.attempts(task)] == expected


junk = st.sampled_from(
    [None, True, -1, 10**30, 1.5, "", "x", "\ud800", [], [[]], [1], {}, {"a": 1}]
)


def spoilt(data, draw):
    """A copy with one value, at any depth, replaced or removed."""
    top = inner = copy.deepcopy(data)
    while True:
        key = draw(st.sampled_from(list(inner) if isinstance(inner, dict) else range(len(inner))))
        if not (isinstance(inner[key], dict | list) and inner[key] and draw(st.integers(0, 4))):
            break
        inner = inner[key]
    if draw(st.integers(0, 4)):
        inner[key] = draw(junk)
    else:
        del inner[key]
    return top


@settings(quick, max_examples=80)
@given(st.data(), st.booleans())
def test_a_spoilt_hand_in_is_marked_or_refused(data, is_old):
    whole, part = (OLD, "tasks") if is_old else (DONE, "facts")
    sample = whole | {part: spoilt(whole[part], data.draw)}
    try:
        read = HandIn.from_json(json.dumps(sample).encode())
    except gw.GhostError as refusal:
        assert str(refusal).startswith(("In the task", "Fact ", "Its list", "A step follows"))
    else:
        marks = marks_of(read, homework=WEEK)
        assert "Zoë 1" in marks._repr_html_() and marks.mistakes()._repr_html_()


@settings(quick, max_examples=80)
@given(st.data())
def test_a_spoilt_hand_out_opens_or_is_refused(data):
    sample = json.loads(inflated(hand_out.packed("Week 1", tasks_of(WEEK))))
    sample["tasks"] = spoilt(sample["tasks"], data.draw)
    with suppress(gw.GhostError):
        assert all(task.title for task in hand_out.unpacked(deflated(sample))[1])


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"format_version": 3}, "newer ghostwidgets"),
        ({"format": "ghostwidgets-game"}, "not a hand-in"),
        ({"pupil": " "}, "A name is needed"),
        ({"pupil": "x" * 61}, "limit is 60"),
        ({"tasks": dict.fromkeys(map(str, range(101)))}, "more than 100 tasks"),
        ({"tasks": {"a": {"hints": 0, "helped": False, "attempts": [[]] * 101}}}, "more than 100"),
        ({"tasks": {"a": {"hints": 0, "helped": False, "attempts": [[""] * 501] * 100}}}, "50,000"),
    ],
)
def test_the_limits_of_a_hand_in(changes, words):
    with pytest.raises(gw.GhostError, match=words):
        HandIn.from_dict(OLD | changes)


def test_work_never_grows_past_what_can_be_read():
    full, task = (
        work_of(WEEK, "Pupil 1", {2: ["1", "2"] * (work.MAX_ATTEMPTS // 2)}),
        tasks_of(WEEK)[1],
    )
    full.work.look_at([task])
    facts = dict(full.journal.facts)
    with pytest.raises(gw.GhostError, match="at most 100 attempts"):
        full.work.new_attempt(task)
    with pytest.raises(gw.GhostError, match="at most 50,000 steps"):
        full.work.keep(work.KeptAttempt(task, 0), ["stay"] * work.MAX_STEPS)
    assert full.journal.facts == facts
    game = tasks_of(WEEK)[4]
    longest = work_of(WEEK, "Pupil 1", {})
    longest.work.keep(
        work.KeptAttempt(game, 0), ["lay Jackalope, Kappa, Chupacabra"] * work.MAX_STEPS
    )
    assert copy_of(longest).work.step_count == work.MAX_STEPS


def test_a_file_whose_attempts_share_steps_without_end_is_refused():
    def step(name, after):
        return [name, 0, "step", {"task": "a", "attempt": 0, "after": after, "text": "stay"}]

    trunk = [step(f"{n + 1}", f"{n or ''}") for n in range(500)]
    with pytest.raises(gw.GhostError, match="the limit is 50,000"):
        HandIn.from_dict(DONE | {"facts": trunk + [step(f"leaf {n}", "500") for n in range(500)]})


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (hand_out.packed("Week 1", tasks_of(WEEK))[:-40], "fresh copy"),
        ("Week 1", "fresh copy"),
        (deflated({"format": hand_out.FORMAT, "format_version": 3}), "newer ghostwidgets"),
        (deflated(" " * hand_out.MAX_BYTES), "limit of 5 MB"),
    ],
    ids=["cut", "other text", "newer", "huge"],
)
def test_a_bad_hand_out_is_refused(text, words):
    with pytest.raises(gw.GhostError, match=words):
        hand_out.unpacked(text)


@pytest.mark.parametrize(
    ("title", "entries", "words"),
    [
        (" ", ["stalemate"], "needs a title"),
        ("Week 1", [], "at least one task"),
        ("Week 1", "stalemate", "tasks must be a list"),
        ("Week 1", ["stalemate", "stalemat"], "Task 2: .*Did you mean 'stalemate'"),
        ("Week 1", [gw.Monsters], "such as gw.Monsters"),
    ],
)
def test_a_badly_written_homework_is_refused(title, entries, words):
    with pytest.raises(gw.GhostError, match=words):
        gw.Homework(title, entries)


def test_no_code_is_handed_out(tmp_path):
    lesson = gw.Lesson(
        "Own", game=gw.Monsters(seed=1), text="", goal=bool, bot=lambda turn: "pick up"
    )
    with pytest.raises(gw.GhostError, match=r"Task 1 cannot be handed out.*function"):
        gw.Homework("Week 1", [lesson]).hand_out(tmp_path / "week.ipynb")
    with pytest.raises(gw.GhostError, match=r"must end in \.html or \.ipynb"):
        WEEK.hand_out(tmp_path / "week.json")
    assert not list(tmp_path.iterdir())
