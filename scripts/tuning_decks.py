"""Seeded decks to tune the Monsters planner on, from the ordinary to the absurd."""

from __future__ import annotations

from random import Random

import ghostwidgets as gw
from ghostwidgets.core.limits import MAX_CARDS
from ghostwidgets.monsters.model.recipes import step_text
from ghostwidgets.monsters.rules.recipes import CLASSIC_KINDS, KINDS
from ghostwidgets.monsters.rules.state import CARDS_A_PLAYER, MAX_POINTS
from ghostwidgets.monsters.rules.steps.kind import Condition, Step

Value = int | str


def tuning_deck(rng: Random, players: int) -> gw.Deck:
    values = _values(rng)
    fewest = CARDS_A_PLAYER * players
    size = max(fewest, rng.choice([fewest + rng.randint(0, 30), *[rng.randint(40, 90)] * 3]))
    if rng.random() < 0.04:
        size = rng.randint(100, 200)
    unevenness = rng.choice([0, 0.3, 0.9])
    parts = [(0.6 if value == "inf" else 1) + unevenness * rng.uniform(-0.6, 1) for value in values]
    copies = [max(1, round(size * part / sum(parts))) for part in parts]
    while sum(copies) < fewest:
        copies[rng.randrange(len(copies))] += 1
    assert sum(copies) <= MAX_CARDS
    titles = [f"Card {number}x" for number in range(len(values))]
    columns = titles, values, copies, _effects(rng, values), _points(rng, values)
    return gw.Deck(zip(*columns, strict=True))


def _values(rng: Random) -> list[Value]:
    count = rng.choice([rng.randint(1, 6), rng.randint(5, 13), rng.randint(8, 13)])
    lowest = rng.randint(0, 13 - count)
    numbers = [*range(lowest, lowest + count)]
    if rng.random() < 0.25:
        numbers = rng.sample(range(13), count)
    numbers += rng.choices(numbers, k=rng.choice([0, 0, 0, 2, 6]))
    return [*numbers, *["inf"] * rng.choice([0, 0, 1, 1, 2, 2, 3, 4, 4, 8])]


def _effects(rng: Random, values: list[Value]) -> list[str | None]:
    has_recipes, share = rng.random() < 0.55, rng.choice([0, *[rng.random()] * 6, 1])

    def effect() -> str:
        if not has_recipes:
            return rng.choice(CLASSIC_KINDS).form
        return "; ".join(_step(rng) for _ in range(rng.choice([1, 1, 1, 2, 2, 3, 4])))

    favourite = rng.choice(["seize", effect(), effect()])
    bias, infinities_seize = rng.choice([0, 0, 0, 0.3, 0.3, 1]), rng.random() < 0.15
    effects = [favourite if rng.random() < bias else effect() for _ in values]
    return [
        "seize" if value == "inf" and infinities_seize else each if rng.random() < share else None
        for value, each in zip(values, effects, strict=True)
    ]


def _step(rng: Random) -> str:
    kind = rng.choice(KINDS)
    who = kind.who if isinstance(kind.on_card, str) else rng.choice(list(kind.on_card))
    number = rng.choice([1, 1, 1, 2, 2, 3, 3, 5, 10])
    if -number in kind.numbers:
        number *= rng.choice([1, 1, 1, 2, 10, -1, -1, -2])
    condition = rng.choice(list(Condition)) if rng.random() < 0.35 else Condition.NONE
    return step_text(Step(KINDS.index(kind), kind.trait, who, number, condition, rng.randint(2, 9)))


def _points(rng: Random, values: list[Value]) -> list[int | None]:
    style = rng.choices(
        ["usual", "dear", "equal", "by value", "small", "mixed", "negative", "few", "huge"],
        [6, 2, 2, 1, 3, 3, 1.5, 1, 1],
    )[0]
    same, dear = rng.choice([1, 1, 1, 1, 0, -1]), rng.choice([-10, 0, 3, 5, 20, 50])

    def points(value: Value) -> int | None:
        is_infinity = isinstance(value, str)
        return {
            "usual": None,
            "dear": dear if is_infinity else 1,
            "equal": same,
            "by value": 15 if is_infinity else int(value),
            "small": rng.randint(0, 20 if is_infinity else 5),
            "mixed": rng.randint(-5, 15) if is_infinity else rng.randint(-3, 5),
            "negative": rng.randint(-6, 2),
            "few": rng.choice([0, 0, 0, 1, 10]),
            "huge": rng.choice([1, 1, 1, 2, 2, 100, rng.randint(-MAX_POINTS, MAX_POINTS)]),
        }[style]

    return [points(value) for value in values]
