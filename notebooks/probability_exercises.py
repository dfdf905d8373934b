"""Checks the exercises of 05-probability.ipynb. Reading on gives the answers away."""

from fractions import Fraction
from math import comb

import ghostwidgets as gw

EXERCISES = {
    1: gw.Question(
        "What is the chance that the first turn sends a ghost to room C?",
        answer=Fraction(5, 6) * Fraction(1, 13),
        explanation="5/6 for a ghost on the die, times 1/13 for card C, is 5/78.",
        hints=["Two things must happen, one after the other."],
        mistakes={
            Fraction(1, 13): "That is the card alone. A 6 turns no card.",
            Fraction(1, 12): "The Shuffle card is in the deck too, and a 6 turns no card.",
            Fraction(5, 72): "Nearly. The Shuffle card is in the deck too.",
            Fraction(5, 6) + Fraction(1, 13): "Both must happen, so multiply.",
        },
    ),
    2: gw.Question(
        "What is the chance that two battle dice remove a haunting?",
        answer=1 - Fraction(4, 6) ** 2,
        explanation="Both dice miss with chance (4/6)² = 4/9, which leaves 5/9.",
        hints=["Work out the chance that both dice miss."],
        mistakes={
            Fraction(1, 3): "That is one die, and there are two.",
            Fraction(2, 3): "Adding counts two haunting faces twice.",
            Fraction(1, 9): "That is two haunting faces. One is enough.",
            Fraction(4, 9): "That is the chance of no haunting face, and also of exactly one.",
        },
    ),
    3: gw.Question(
        "How many tries do they need on average?",
        answer=1 / Fraction(5, 9),
        explanation="A try that works 5 times in 9 is needed 9/5 times on average.",
        hints=["If each try worked 1 time in 6, you would expect to need 6."],
        mistakes={
            Fraction(5, 9): "That is the chance of each try. At least one try is always needed.",
            2: "Close, but an average need not be a whole number.",
            3: "That is for one die, and there are two.",
        },
    ),
    4: gw.Question(
        "What is the chance that the next card puts a third ghost in C?",
        answer=Fraction(3, 7),
        explanation="Cards A, B and C all send the ghost to C, and 7 cards are left: 3/7.",
        hints=["Count the cards that are left. Which of them end up sending a ghost to C?"],
        mistakes={
            Fraction(1, 7): "A ghost sent to a haunted room goes on to the next letter.",
            Fraction(2, 7): "A ghost that finds A and then B haunted goes on again.",
            Fraction(3, 13): "The six discards cannot come up.",
            Fraction(1, 2): "The Shuffle card is among those left.",
        },
    ),
    5: gw.Question(
        "What is the chance that a first hand holds an infinity card?",
        answer=1 - Fraction(comb(44, 3), comb(54, 3)),
        explanation="The chance of none is 44/54 × 43/53 × 42/52, which leaves about 0.466.",
        hints=["Work out the chance that none of the three is an infinity card."],
        mistakes={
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
    if answer is ...:
        return "Put your answer in place of the three dots, and run the cell again."
    question = EXERCISES[number]
    try:
        feedback = question.check(answer)
    except gw.GhostError as refusal:
        return str(refusal)
    return str(feedback) if feedback else f"{feedback}\nHint: {question.hints[0]}"
