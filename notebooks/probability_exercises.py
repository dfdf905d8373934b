"""Checks the exercises of 05-probability.ipynb. Reading on gives the answers away."""

from collections.abc import Mapping
from fractions import Fraction
from math import comb
from typing import NamedTuple

# Three decimal places are enough, rounded or cut off.
TOLERANCE = 0.001


class Exercise(NamedTuple):
    answer: Fraction
    working: str
    hint: str
    slips: Mapping[Fraction, str]
    """Wrong answers that are often given, each with what went wrong."""


EXERCISES = {
    1: Exercise(
        Fraction(5, 6) * Fraction(1, 13),
        "5/6 for a ghost on the die, times 1/13 for card C, is 5/78.",
        "Two things must happen, one after the other.",
        {
            Fraction(1, 13): "That is the card alone. A 6 turns no card.",
            Fraction(1, 12): "The Shuffle card is in the deck too, and a 6 turns no card.",
            Fraction(5, 72): "Nearly. The Shuffle card is in the deck too.",
            Fraction(5, 6) + Fraction(1, 13): "Both must happen, so multiply.",
        },
    ),
    2: Exercise(
        1 - Fraction(4, 6) ** 2,
        "Both dice miss with chance (4/6)² = 4/9, which leaves 5/9.",
        "Work out the chance that both dice miss.",
        {
            Fraction(1, 3): "That is one die, and there are two.",
            Fraction(2, 3): "Adding counts two haunting faces twice.",
            Fraction(1, 9): "That is two haunting faces. One is enough.",
            Fraction(4, 9): "That is the chance of no haunting face, and also of exactly one.",
        },
    ),
    3: Exercise(
        1 / Fraction(5, 9),
        "A try that works 5 times in 9 is needed 9/5 times on average.",
        "If each try worked 1 time in 6, you would expect to need 6.",
        {
            Fraction(5, 9): "That is the chance of each try. At least one try is always needed.",
            Fraction(2): "Close, but an average need not be a whole number.",
            Fraction(3): "That is for one die, and there are two.",
        },
    ),
    4: Exercise(
        Fraction(3, 7),
        "Cards A, B and C all send the ghost to C, and 7 cards are left: 3/7.",
        "Count the cards that are left. Which of them end up sending a ghost to C?",
        {
            Fraction(1, 7): "A ghost sent to a haunted room goes on to the next letter.",
            Fraction(2, 7): "A ghost that finds A and then B haunted goes on again.",
            Fraction(3, 13): "The six discards cannot come up.",
            Fraction(1, 2): "The Shuffle card is among those left.",
        },
    ),
    5: Exercise(
        1 - Fraction(comb(44, 3), comb(54, 3)),
        "The chance of none is 44/54 × 43/53 × 42/52, which leaves about 0.466.",
        "Work out the chance that none of the three is an infinity card.",
        {
            Fraction(10, 54): "That is one card, and you hold three.",
            Fraction(30, 54): "Adding counts hands with several infinity cards more than once.",
            1 - Fraction(44, 54) ** 3: "Nearly. A card that is dealt cannot be dealt again.",
            Fraction(comb(44, 3), comb(54, 3)): "That is the chance of none.",
        },
    ),
}


def check(number, answer):
    """Says whether the answer is right, and if not, what to think about."""
    print(verdict(number, answer))


def verdict(number, answer):
    if number not in EXERCISES:
        return f"The exercises are numbered 1 to {len(EXERCISES)}."
    exercise = EXERCISES[number]
    if answer is ...:
        return "Put your answer in place of the three dots, and run the cell again."
    value = as_number(answer)
    if value is None:
        return 'Give one number, such as 1 / 8, 0.125 or "12.5%".'
    if is_near(value, exercise.answer):
        return f"✓ Right. {exercise.working}"
    for slip, explanation in exercise.slips.items():
        if is_near(value, slip):
            return f"✗ {explanation}"
    if is_near(value / 100, exercise.answer):
        return f'✗ If that is a percentage, write it as "{answer}%".'
    if abs(value - exercise.answer) < 5 * TOLERANCE:
        return "✗ Close. Give a fraction, or three decimal places."
    return f"✗ Not yet. {exercise.hint}"


def as_number(answer):
    text = "".join(str(answer).split())
    try:
        return Fraction(text.removesuffix("%")) / (100 if text.endswith("%") else 1)
    except (ValueError, ZeroDivisionError):
        return None


def is_near(value, target):
    return abs(value - target) < TOLERANCE
