"""For each built-in lesson: the right answers, wrong ones with words of their explanation, and
moves that it invites and the rules refuse. An answer is the learner's moves, with ; between."""

RIGHT = {
    "into-the-house": ["move J; take", "move L; take"],
    "doors-are-free": ["move outside"],
    "ghosts-block-nobody": ["move E; take"],
    "fight-together": ["move F"],
    "the-third-ghost": ["move A; take"],
    "to-the-rescue": ["move J"],
    "the-sixth-haunting": ["move K"],
    "everybody-out": ["move outside; move outside"],
    "locked-doors": ["move L; take"],
    "draw-cards": ["move outside"],
    "jewels-in-order": ["move J; take", "move L; take"],
    "keep-a-backpack-free": ["move L; take"],
    "join-the-hunt": ["lay Selkie", "lay Minotaur"],
    "picking-up": ["pick up"],
    "three-of-a-kind": ["lay Yeti, Yeti, Yeti"],
    "a-rising-run": ["lay Selkie, Mothman, Yeti"],
    "special-rules": ["lay Bunyip", "lay Mothman", "lay Selkie, Mothman"],
    "the-sphinx-on-guard": ["lay Griffin; lay Kraken"],
    "three-more-legends": ["lay Basilisk; raid Kraken from 1"],
    "the-way-out": ["lay Kappa; exit Kappa; lay Kappa; exit Yeti; lay Yeti"],
    "first-out-is-not-the-winner": ["pick up; lay Yeti, Yeti, Yeti"],
    "stalemate": ["lay Phoenix"],
    "mixed-decks": ["lay Yeti, Banshee, Banshee", "lay Banshee, Banshee, Yeti"],
}

WRONG = {
    "into-the-house": {"move 2": "A door costs none", "move L; leave": "left it", "stay": "rooms"},
    "doors-are-free": {"move 1": "Doors cost no step"},
    "ghosts-block-nobody": {"move I": "need not stop", "move E; leave": "do not guard a jewel"},
    "fight-together": {"move G": "one die", "stay": "where your move ends"},
    "the-third-ghost": {
        "stay; take": "what trapped you",
        "stay; leave": "does not hold a hunter who has no jewel",
        "move A; leave": "safe to take",
    },
    "to-the-rescue": {"move L": "trapped apart", "move 1": "still stuck"},
    "the-sixth-haunting": {"move I": "sixth haunting"},
    "everybody-out": {"move outside; move L": "left behind", "stay; move outside": "still in"},
    "locked-doors": {"move 1": "green door", "move L; leave": "left the jewel"},
    "draw-cards": {"move G": "opened the blue door"},
    "jewels-in-order": {"move J; leave": "need not be picked up in order", "move 2": "turned over"},
    "keep-a-backpack-free": {"move J; take": "Deadlock", "stay": "Nothing is lost"},
    "join-the-hunt": {"pick up": "No need"},
    "picking-up": {"lay Yeti": "always pick up"},
    "three-of-a-kind": {"lay 7 7": "A pair", "pick up": "scores nothing", "lay Hydra": "One card"},
    "a-rising-run": {"lay 5 6": "Two cards", "lay Griffin": "in a row"},
    "special-rules": {
        "lay Kappa": "back to you",
        "lay 4 5": "covered Bunyip",
        "lay 4 5 6": "capturer plays next",
        "lay Selkie": "No special rule",
    },
    "the-sphinx-on-guard": {"lay Kraken; lay Griffin": "stopped your Kraken"},
    "three-more-legends": {
        "lay Phoenix": "may lay anything",
        "lay Thunderbird": "drew two",
        "lay Basilisk; raid Selkie from 1": "for 1 point",
    },
    "the-way-out": {"lay Kappa; exit Yeti; lay Yeti; exit Kappa": "Kappa first"},
    "first-out-is-not-the-winner": {"lay Yeti": "lost, 3 to 5", "pick up; lay Yeti": "all three"},
    "stalemate": {"lay Yeti": "cost you 10"},
    "mixed-decks": {"lay Banshee, Banshee": "set of three"},
}

REFUSED = {
    "doors-are-free": ["move 2"],
    "locked-doors": ["move J"],
    "join-the-hunt": ["lay Chupacabra"],
    "a-rising-run": ["lay 4 5 6"],
}


def moves(answer):
    return answer.split("; ")
