"""Seeded decks such as a class might invent, with the default deck's effects or with recipes."""

import random

import ghostwidgets as gw

CLASSIC = ("again", "reverse", "skip", "curse", "raid", "seize", "guard", "reset")
BINDINGS = ("odd", "even", "lower", "single", "set", "run")


def random_step(rng):
    rival, number = rng.choice(["next", "previous", "others"]), rng.randint(1, 3)
    anybody = rng.choice([rival, rival, rival, "player"])
    step = rng.choice(
        [
            *rng.choices(CLASSIC, k=4),
            f"{anybody} draws {number}",
            f"{anybody} shows hand",
            f"swap hands with {rival}",
            f"give {number} to {rival}",
            f"take {number} from {rival}",
            *(f"next lay {binding}" for binding in rng.sample(BINDINGS, 2)),
            "burn",
            f"score {rng.choice([-5, -2, -1, 1, 2, 3, 5])}",
        ]
    )
    conditions = ["if set: ", "if run: ", f"if stack has {rng.randint(2, 8)}: "]
    return rng.choice(conditions) + step if rng.random() < 0.25 else step


def random_recipe(rng):
    return "; ".join(random_step(rng) for _ in range(rng.choice([1, 1, 2, 2, 3, 4])))


def random_deck(seed, *, recipes=True, share=None):
    """At least 48 cards, so that six can play. `share` of the titles have an effect."""
    rng = random.Random(seed)
    share = rng.uniform(0.2, 0.8) if share is None else share
    lowest = rng.randint(0, 3)
    values = [*range(lowest, rng.randint(lowest + 5, 12) + 1)]
    values += rng.choices(values, k=rng.choice([0, 0, 3])) + ["inf"] * rng.randint(0, 4)
    has_points, usual = rng.random() < 0.4, -(-rng.randint(48, 72) // len(values))
    cards = []
    for number, value in enumerate(values):
        effect = random_recipe(rng) if recipes else rng.choice(CLASSIC)
        points = rng.randint(5, 20) if value == "inf" else rng.randint(-2, 4)
        copies = max(1, usual + rng.randint(-2, 1))
        cards.append(
            [
                f"Beast {number}x",
                value,
                copies,
                effect if rng.random() < share else None,
                points if has_points else None,
            ]
        )
    while sum(card[2] for card in cards) < 48:
        rng.choice(cards)[2] += 1
    return gw.Deck(cards)


EVERY_STEP = gw.Deck(
    [
        ("Ladder", 1, 5, "if run: next lay run"),
        ("Elf", 2, 5, "give 1 to others; again"),
        ("Imp", 3, 5, "next draws 1; skip"),
        ("Magpie", 4, 5, "take 1 from previous; player shows hand"),
        ("Ember", 5, 5, "if stack has 4: burn; score 2"),
        ("Mole", 6, 5, "next lay lower"),
        ("Mimic", 7, 5, "swap hands with next"),
        ("Twin", 8, 5, "if set: seize; reverse"),
        ("Sphinx", 9, 5, "next lay odd; guard"),
        ("Tyrant", "inf", 3, "raid; curse; reset; give 1 to next"),
    ]
)


def seize_deck():
    """Six each of 1 to 6, and six infinity cards that seize."""
    numbers = [[f"Beast {value}x", value, 6, None] for value in range(1, 7)]
    return gw.Deck([*numbers, ["Grabber", "inf", 6, "seize"]])
