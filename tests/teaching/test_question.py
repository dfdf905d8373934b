import importlib.util
from collections import Counter
from decimal import Decimal
from fractions import Fraction
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import ghostwidgets as gw
from ghostwidgets.teaching.tasks.task import task_of

quick = settings(max_examples=100, derandomize=True, deadline=None, database=None)
ODDS = gw.Question(
    "Will two dice clear the haunting?",
    answer=Fraction(5, 9),
    explanation="Both miss 4 times in 9.",
    mistakes={"4/9": "That is the chance of a miss."},
)
WHO = gw.Question("Who wins?", choices=["Red", "Blue"], answer="blue")


@pytest.mark.parametrize(
    "answer",
    [
        *("5/9", " 20 / 36 ", "0.56", "0,56", ".556", "56%", "55,6 %", "55 5/9%", "５／９"),
        *("= 5/9", "≈0,56", "٠٫٥٦", "٥٦٪"),
        *(Fraction(5, 9), 5 / 9, 1 - (4 / 6) ** 2, 0.56, Decimal("0.556"), np.float64(5 / 9)),
    ],
)
def test_one_answer_in_many_forms(answer):
    feedback = ODDS.check(answer)
    assert feedback and feedback.message == "Both miss 4 times in 9."


@pytest.mark.parametrize(
    ("answer", "words"),
    [
        ("0.55", "Close"),
        ("0.6", "rounded too far"),
        ("0.560", "not the answer"),
        ("14/25", "not the answer"),
        ("1", "not the answer"),
        ("-5/9", "not the answer"),
        ("56", "put % after it"),
        ("44%", "chance of a miss"),
    ],
)
def test_wrong_answers_are_told_apart(answer, words):
    feedback = ODDS.check(answer)
    assert not feedback.passed and words in feedback.message


@pytest.mark.parametrize(
    ("true", "typed"),
    [("9/5", "1 4/5"), ("3/2", "1½"), (-8, "−8"), (5 / 9, "5/9"), ("1/8", "0.13"), (1e-5, "1e-5")],
)
def test_other_spellings(true, typed):
    assert gw.Question("How much?", answer=true).check(typed)


@pytest.mark.parametrize(
    ("true", "right", "wrong"),
    [
        ("1/36", ["0.03", "3%", "0.028", "2.8%"], ["0.0", "0", "0%"]),
        ("35/36", ["0.97", "97%"], ["1.0", "1"]),
        ("17/36", ["0.47", "47%"], ["0.5", 1 / 2, "1/2"]),
        ("1/1296", ["0.001", "0.08%", "1/1 296"], ["0.00", "0%", "0.0%"]),
        ("1295/1296", ["0.999", "1 295/1 296"], ["1.00", "100%"]),
        ("49/25", ["2.0", "1.96"], ["2"]),
        ("1/2", ["0.5", "50%", "0.50"], ["1"]),
        (1, ["1.0", "100%"], ["0.99"]),
        (1 - 1 / 3 - 2 / 3, ["0", "0.0", "0%", 0.1 + 0.2 - 0.3], ["0.01"]),
        (0, [1 - 1 / 3 - 2 / 3], [1e-15]),
        ((1 / 6) ** 20, ["2.7e-16"], ["0"]),
        (1296, ["1 296", "1\u202f296", "1\u00a0296,0"], ["1.296"]),
        (-3, ["－３", "‐3"], ["＋３"]),
    ],
)
def test_what_counts_as_a_rounding(true, right, wrong):
    question = gw.Question("How much?", answer=true)
    assert [bool(question.check(it)) for it in (*right, *wrong)] == [True] * len(right) + [
        False
    ] * len(wrong)


def test_a_space_that_may_mark_thousands_or_a_whole_part_is_not_guessed():
    with pytest.raises(gw.GhostError, match="could mean 1296/7776 or 1009/972"):
        ODDS.check("1 296/7776")


@quick
@given(st.fractions(-50, 50, max_denominator=1000), st.integers(2, 6))
def test_a_decimal_is_right_just_when_the_true_value_rounds_to_it(true, places):
    question, unit = gw.Question("How much?", answer=true), Fraction(1, 10**places)
    for steps in (-1, 0, 1):
        near = round(true, places) + steps * unit
        right = near == true if near in (0, 1) else abs(near - true) <= unit / 2
        assert question.check(f"{float(near):.{places}f}").passed == right


@pytest.mark.parametrize(
    "answer", ["", "five", "1/0", "2²", "1.2.3", "--1", "9" * 200, None, True, float("nan"), [1]]
)
def test_what_is_no_number_is_refused_and_not_judged(answer):
    with pytest.raises(gw.GhostError, match="is not a number"):
        ODDS.check(answer)


def test_a_comma_that_may_mark_thousands_is_not_guessed():
    with pytest.raises(gw.GhostError, match=r"could mean 1800 or 1\.800"):
        ODDS.check("1,800")


@quick
@given(st.text("0123456789.,/%e-+ ½٣²", max_size=12))
def test_any_text_is_judged_or_refused(text):
    try:
        assert ODDS.check(text).message
    except gw.GhostError as refusal:
        assert "number" in str(refusal) or "could mean" in str(refusal)


def test_choices():
    assert WHO.answer == "Blue" and WHO.check(" BLUE") and not WHO.check("Red")
    assert gw.Question("How many dice?", choices=[1, 2], answer=2).check("2")
    with pytest.raises(gw.GhostError, match="Did you mean 'Blue'"):
        WHO.check("Bleu")


@pytest.mark.parametrize(
    ("keywords", "words"),
    [
        ({"answer": "Blue"}, "give choices"),
        ({"answer": "Green", "choices": ["Red", "Blue"]}, "The answer 'Green' is not"),
        ({"answer": "Red", "choices": ["Red", "red"]}, "different entries"),
        ({"answer": "Red", "choices": "Red"}, "choices must be a list"),
        ({"answer": 1, "mistakes": {"1.0": "No."}}, "also among the mistakes"),
        ({"answer": 1, "game": gw.Monsters}, "game must be a game"),
        ({"answer": 1, "explain": "So."}, "Did you mean 'explanation'"),
    ],
)
def test_a_badly_written_question_is_refused(keywords, words):
    with pytest.raises(gw.GhostError, match=words):
        gw.Question("Well?", **keywords)


def test_the_position_keeps_only_what_the_seat_to_play_sees():
    def asked(hidden):
        seats = [{"hand": ["Yeti"]}, {"hand": hidden[:1]}]
        game = gw.Monsters.from_position({"seats": seats, "draw": hidden[1:]})
        game.play("lay Yeti")
        game.undo()
        return task_of(gw.Question("Who wins?", answer=1, game=game)).position

    one, other = asked(["Hydra", "Kappa"]), asked(["Kappa", "Hydra"])
    assert (one.state, one.seed, one.variations()) == (other.state, other.seed, [])
    assert one.view(0).seats[0].hand == ("Yeti",)


def test_a_class_s_answers_are_counted_by_what_they_mean():
    answers = ["5/9", "0.44", "4/9", "56%", "4/9", "44%", "1/3", "0,33", "0.6"]
    spellings = task_of(ODDS).form.common_spellings(answers)
    assert Counter(map(spellings.get, answers)) == {"4/9": 4, "5/9": 2, "1/3": 2, "0.6": 1}


def test_the_probability_notebook_uses_the_same_check():
    path = Path(__file__).parents[2] / "notebooks/probability_exercises.py"
    spec = importlib.util.spec_from_file_location("probability_exercises", path)
    exercises = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(exercises)
    marks = [exercises.verdict(1, answer)[0] for answer in (0.065, 0.064, "6,4%", 5 / 78, 1 / 13)]
    assert marks == ["✗", "✓", "✓", "✓", "✗"]
    assert [exercises.verdict(5, answer)[0] for answer in (1 / 2, 0.47)] == ["✗", "✓"]
    assert "not a number" in exercises.verdict(1, "soon")


@pytest.mark.parametrize(
    ("answer", "text"),
    [
        (Fraction(5, 9), "5/9"),
        (1 - (4 / 6) ** 2, "5/9"),
        (0.56, "0.56"),
        ("56%", "56%"),
        (6.0, "6"),
        (0.1 + 0.2, "3/10"),
        (1 - 1 / 3 - 2 / 3, "0"),
        (2**0.5, "1.41421"),
    ],
)
def test_a_class_is_shown_the_answer_as_a_person_would_write_it(answer, text):
    assert task_of(gw.Question("How much?", answer=answer)).form.written_answer == text
