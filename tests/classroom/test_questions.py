"""A question for the whole class, and a homework at each pupil's own pace."""

import ghostwidgets as gw
from tests.classroom.phones import greedy_move, short_deal

ODDS = gw.Question("Two dice?", answer=5 / 9, explanation="Both miss 4 times in 9.")


def answer(phones, *texts):
    pairs = zip(phones, texts, strict=False)
    return [phone.say(text) for phone, text in pairs]


def test_answers_that_mean_the_same_share_a_bar(room, teacher, join):
    phones = join(5)
    room.ask(ODDS)
    replies = answer(phones, "5/9", "56%", "5/9", "2/3", "many")
    assert replies[:4] == [{}] * 4 and "many" in replies[4]["error"]
    assert teacher.until("question", lambda state: state["cast"] == 4)["bars"] == []
    shown = teacher.do("question", "phase", phase="closed")
    assert [(bar["label"], bar["counts"]) for bar in shown["bars"]] == [("5/9", [3]), ("2/3", [1])]
    assert not any(bar["leads"] for bar in shown["bars"])
    assert "closed" in answer(phones, "1")[0]["error"]
    assert not any(secret in "".join(phones[3].sync().messages) for secret in ("5/9", "Both miss"))

    shown = teacher.do("question", "phase", phase="revealed")
    assert [bar["leads"] for bar in shown["bars"]] == [True, False]
    assert [phones[n].own("answer")["verdict"]["right"] for n in (1, 3, 4)] == [True, False, None]
    told = phones[3].own("answer")["verdict"]
    assert shown["answer"] == told["answer"] == "5/9" and told["words"] == ODDS.explanation
    assert list(room.to_frame("answers")["right"]) == [True, True, True, False]


def test_rare_answers_share_the_last_bar(room, teacher, join):
    room.ask(ODDS)
    answer(join(10), *map(str, range(10)))
    bars = teacher.do("question", "phase", phase="closed")["bars"]
    assert len(bars) == 9 and bars[-1] == {"label": "other answers", "counts": [2]}


def test_a_question_with_a_position_is_asked_twice(room, teacher, join):
    phones = join(2)
    room.ask(gw.Question("Who wins?", choices=["Red", "Blue"], answer="Blue", game=short_deal()))
    answer(phones, "red", "Red")
    teacher.do("question", "phase", phase="closed")
    teacher.do("question", "phase", phase="open")
    answer(phones, "Blue")
    bars = teacher.do("question", "phase", phase="closed")["bars"]
    assert [(bar["label"], bar["counts"]) for bar in bars] == [("Red", [2, 0]), ("Blue", [0, 1])]
    assert "Selkie" in "".join(phones[0].messages) and teacher.state["picture"]
    assert "Selkie" not in "".join(teacher.messages)


def test_the_grid_shows_who_is_stuck_and_ends_in_the_mark_sheet(room, teacher, join, phone):
    (first, second, third), game = join(3), short_deal()
    room.assign(gw.Homework("Week 1", [ODDS, game]))
    for pupil, texts in ((first, ["1/3", "5/9"]), (second, ["1/3", "2/3"])):
        pupil.sync().send("lesson", "open", number=0)
        for text in texts:
            pupil.send("lesson", "answer", text=text)
    assert first["lesson"]["page"]["result"] == "passed"
    third.sync().send("lesson", "open", number=1)
    third.move(game, greedy_move(game))

    expected = [
        (0, [["done", 1], ["", 0]]),
        (0, [["stuck", 2], ["", 0]]),
        (1, [["", 0], ["started", 0]]),
    ]
    teacher.until("progress", lambda it: [(r["at"], r["cells"]) for r in it["rows"]] == expected)
    assert phone(room.url, token=second.token)["lesson"]["form"]["given"] == "2/3"
    teacher.do("room", "rename", pupil=1, name="Red")
    room.vote(gw.Monsters())
    assert room.marks().to_frame()["score"].to_dict() == {"Red": 1, "Pupil 2": 0, "Pupil 3": 0}
