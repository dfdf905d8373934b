"""Treasure Hunters: the basic game, and then the three advanced rules."""

from __future__ import annotations

from typing import Any

from ghostwidgets.teaching.lesson import Lesson
from ghostwidgets.treasure.game import TreasureHunters
from ghostwidgets.treasure.model.view import Hunter


def _house(
    *places: str, carrying: dict[int, int | None] | None = None, jewels: str, **position: Any
) -> TreasureHunters:
    """Hunters stand at `places`, and the rest outside. `carrying` gives each its jewel's number.

    A `roll` starts the lesson at the move.
    """
    carrying, options = carrying or {}, position.pop("options", {})
    hunters = [
        {"at": at, "carrying": hunter in carrying, "number": carrying.get(hunter)}
        for hunter, at in enumerate((*places, *["outside"] * (4 - len(places))))
    ]
    position.update(hunters=hunters, jewels=dict.fromkeys(jewels) | position.pop("face_up", {}))
    position["phase"] = "move" if "roll" in position else "roll"
    return TreasureHunters.from_position(position, players=4, seed=1, **options)


def _you(game: TreasureHunters) -> Hunter:
    return game.state.hunters[0]


def _has_jewel(game: TreasureHunters) -> bool:
    return _you(game).carrying


def _is_outside(game: TreasureHunters) -> bool:
    return _you(game).at == "outside"


BASIC = (
    Lesson(
        "Into the house",
        game=TreasureHunters(players=4, seed=1),
        script=["roll 3", "card B"],
        text="""Eight jewels lie in a house that is filling with ghosts. Your team must carry them
            all out in time. You win or lose together.

            A turn is: roll, ghost card, move, jewel, fight. You are Red, outside. Click the
            die, then a framed place. Rooms J and L each hold a jewel.""",
        point_at={"outside": "outside", "the die": "die", "Rooms J and L": ["J", "L"]},
        task="Put a jewel in your backpack.",
        goal=_has_jewel,
        hints=[
            "Each hallway square is one step, and a whole room is one step.",
            "Roll, click room J, then click Take.",
        ],
        mistakes={
            "leave": "You reached the jewel and left it there. Take it: it is what you came for.",
            lambda game: _you(game).at in ("1", "2"): """You had steps to spare. A door costs
                none: square 1, square 2 and room J make exactly three.""",
        },
        failure="The jewels are in the rooms. End your move in J or L.",
        success="""Got one! Did you see the ghost on the die? It turned a card, which put a ghost
            in room B. Every roll but a 6 does that.""",
        rules=["setup", "turn-order", "roll", "ghost-card", "move", "take"],
    ),
    Lesson(
        "Doors are free",
        game=_house("G", "2", carrying={0: None}, jewels="ACDEIL", roll=4),
        text="""Your backpack holds one jewel, so take it outside. You are in room G and rolled 4.

            Count rooms and squares, never doors. Blue is in the hallway: you may squeeze
            past, but not stop on that square.""",
        point_at={"outside": "outside", "room G": "G", "Blue": "place:2"},
        task="Deliver your jewel.",
        goal=_is_outside,
        hints=["Room J is one step, however large it looks.", "J, 2, 1, outside: click outside."],
        failure="""You could have made it. Doors cost no step, and Blue does not
            block the way: room J, square 2, square 1 and outside make four.""",
        success="Delivered, and your backpack is free for the next one.",
        rules=["move", "sharing", "deliver"],
    ),
    Lesson(
        "Ghosts block nobody",
        game=_house("5", jewels="ACDE", ghosts={"I": 2, "F": 2, "H": 1, "E": 2}, roll=3),
        script=["battle blank"],
        text="""You rolled 3, and the nearest jewel is in room E. There are ghosts on the way, and
            two more sit on the jewel.

            Be brave. Ghosts never stop you, and never hurt you.""",
        point_at={"You": "place:5", "room E": "E"},
        task="Take the jewel.",
        goal=_has_jewel,
        hints=["You may walk straight through rooms.", "Go by I and F: click room E, then Take."],
        mistakes={
            "leave": "Ghosts do not guard a jewel. You take it first, and fight afterwards.",
        },
        failure="""You need not stop for ghosts, or go round them. Walk right
            through I and F into E: three steps.""",
        success="Straight through, and the jewel is yours. Any fight comes afterwards.",
        rules=["move", "take"],
    ),
    Lesson(
        "Fight together",
        game=_house("11", "F", jewels="ACDE", ghosts={"F": 2, "G": 2, "L": 1}, roll=3),
        script=["battle ghost ghost", "battle ghost"],
        text="""Ghosts do harm only by piling up, so thin them out. End your move among them and
            you fight: each ghost face removes one.

            Alone you roll one battle die. With another hunter you roll two. Rooms F and G have
            two ghosts each.""",
        point_at={"battle die": "battle", "Rooms F and G": ["F", "G"]},
        task="Remove two ghosts this turn.",
        goal=lambda game: sum(game.state.ghosts.values()) == 3,
        hints=["One die removes one ghost at most.", "Join Blue in room F."],
        mistakes={
            "move G": "Alone you had one die, so one ghost at best. Blue is waiting in F.",
        },
        failure="You fight only in the room where your move ends. Try F.",
        success="Two dice, two ghosts. You will not always be so lucky, but a miss costs nothing.",
        rules=["fight"],
    ),
    Lesson(
        "The third ghost",
        game=_house("D", jewels="ADEG", ghosts={"D": 2, "I": 1}, haunted=["C"]),
        script=["roll 3", "card C"],
        text="""A third ghost turns a room into a haunting, like room C. Ghosts sent there move on
            to the next letter. You are in room D with two of them. Roll, and watch.

            A haunting traps a hunter who carries a jewel, and nobody else.""",
        point_at={"room C": "C", "room D": "D"},
        task="Get a jewel without being trapped.",
        goal=lambda game: _has_jewel(game) and not _you(game).trapped,
        hints=[
            "Your backpack is empty, so you may leave a haunted room, and cross one too.",
            "Walk through C and B to room A, and take that jewel.",
        ],
        mistakes={
            lambda game: _you(game).trapped: """The jewel in your backpack is what trapped you.
                Without it you were free to walk out of D, and through C as well.""",
            "move A": "Room A is not haunted, so its jewel is safe to take.",
            "move B": "You crossed the haunting in C, but B has no jewel. Room A is one step on.",
        },
        failure="""A haunting does not hold a hunter who has no jewel. You can walk
            out of D and through C, all the way to A.""",
        success="With an empty backpack you walked out of one haunting and through another.",
        rules=["haunting", "overflow", "trapped"],
    ),
    Lesson(
        "To the rescue",
        game=_house(
            "3",
            "J",
            "E",
            "B",
            carrying=dict.fromkeys(range(4)),
            jewels="AD",
            ghosts={"F": 1},
            haunted=["B", "E", "J", "L"],
            roll=2,
        ),
        script=["battle haunting blank"],
        text="""All three friends are trapped, and you carry a jewel too. If all four of you are
            trapped in different rooms, you lose.

            Two hunters together can fight a haunting: one haunting face on two dice removes it.
            You can reach rooms J and L.""",
        point_at={"three friends": ["B", "E", "J"], "you carry": "place:3"},
        task="Remove a haunting.",
        goal=lambda game: len(game.state.haunted) < 4,
        hints=["A hunter alone does not even roll.", "Join Blue in room J."],
        mistakes={
            "move L": """Alone you cannot fight a haunting, and your jewel traps you. With all four
                trapped apart, nobody can come to help. Go where a friend is.""",
        },
        failure="You are safe, but your friends are still stuck. Join one of them.",
        success="The haunting is gone, and you are both free.",
        rules=["trapped", "unhaunt", "all-trapped"],
    ),
    Lesson(
        "The sixth haunting",
        game=_house(
            "7",
            "G",
            jewels="AG",
            ghosts={"K": 2, "I": 1},
            haunted=list("BCDEF"),
            discards=list("CKFB"),
        ),
        script=["roll 3", "card shuffle", "battle ghost", "roll 2", "card K"],
        turns=2,
        text="""There are five hauntings, and the sixth loses the game. Room K has two ghosts.

            Its card has been played already, so K looks safe. But the Shuffle card brings every
            card back. Take your turn, then roll for Blue.""",
        point_at={"five hauntings": "track:hauntings", "Room K": "K", "Shuffle card": "deck"},
        task="Survive Blue's ghost card.",
        goal=lambda game: "card K" in game.played and not game.outcome,
        hints=["Which room is one ghost away from a haunting?", "Fight in room K."],
        failure="""The Shuffle put K's card back, and its third ghost made the sixth
            haunting. Rooms with two ghosts come first, even before jewels.""",
        success="K's card did come back, but you had made room for its ghost.",
        rules=["shuffle", "overrun"],
    ),
    Lesson(
        "Everybody out",
        game=_house(
            "L",
            "K",
            carrying={0: None},
            jewels="",
            ghosts={"A": 2, "F": 1, "H": 1},
            haunted=["B", "D"],
            roll=3,
        ),
        script=["roll 6"],
        turns=2,
        text="""Seven jewels are out, and you have the last. But the team wins only when every
            hunter is outside too, and Blue is still indoors.""",
        point_at={"Seven jewels": "track:jewels", "Blue": "K"},
        task="Win the game in two turns.",
        goal=lambda game: bool(game.outcome and game.outcome.winners),
        hints=["Move outside, roll for Blue, and move outside again."],
        mistakes={
            lambda game: game.state.delivered == 8: """All eight jewels are out, but a hunter is
                not. Nobody gets left behind.""",
        },
        failure="The last jewel is still in the house. Take it outside first.",
        success="You won! That is the whole basic game. The advanced rules make it harder.",
        rules=["deliver", "escaped"],
    ),
)

ADVANCED = (
    Lesson(
        "Locked doors",
        game=_house("3", jewels="ACDEGIJL", options={"locked_doors": True}),
        script=["roll 2", "card blue"],
        text="""The advanced game adds lock cards. Each locks every blue door, or every green one,
            until the other colour or a shuffle comes.

            Room J has a blue door, and room L a green one. Roll, and see which stays open.""",
        point_at={"lock cards": "lock", "Room J": "J", "room L": "L"},
        task="Take a jewel.",
        goal=_has_jewel,
        hints=["Look for the door without a padlock.", "Click room L, then Take."],
        mistakes={
            "leave": "You found the open door, but left the jewel behind. Take it.",
        },
        failure="Only one colour is locked at a time. The green door to L is open.",
        success="One colour is always open, and plain doors never lock.",
        rules=["locked-doors"],
    ),
    Lesson(
        "Draw cards",
        game=_house(
            "J",
            carrying={0: None},
            jewels="ACDEGI",
            locked="blue",
            discards=["blue"],
            options={"locked_doors": True, "draw_cards": True},
        ),
        script=["roll 3", "card draw2", "card A", "card H"],
        text="""A Draw card turns two or three more cards at once, and then the deck is shuffled.

            You are in room J with a jewel, behind a locked blue door. Roll, and keep an eye on
            the padlock.""",
        point_at={"Draw card": "deck", "room J": "J"},
        task="Deliver your jewel.",
        goal=_is_outside,
        hints=["Every shuffle opens the doors.", "Square 2, square 1, outside: click outside."],
        failure="The Draw card's shuffle opened the blue door. The way out is free.",
        success="Two ghosts in one turn, but the shuffle let you out.",
        rules=["draw-cards", "shuffle"],
    ),
    Lesson(
        "Jewels in order",
        game=_house("outside", jewels="ACDEGIJL", roll=3, options={"numbered_jewels": True}),
        script=["jewel 2"],
        text="""Now the jewels are numbered 1 to 8, face down, and must leave the house in that
            order. End your move in room J or L to turn one over.

            The order matters at the front door, and nowhere else.""",
        point_at={"room J or L": ["J", "L"], "front door": "outside"},
        task="Put a jewel in your backpack.",
        goal=_has_jewel,
        hints=["You may take any number, at any time.", "Click room J, then Take."],
        mistakes={
            "leave": """Jewels need not be picked up in order, only carried out in order. You may
                take number 2 now, and wait by the door.""",
        },
        failure="A jewel is turned over only when your move ends in its room.",
        success="You have number 2. You cannot step outside with it until number 1 is out.",
        rules=["numbered-jewels"],
    ),
    Lesson(
        "Keep a backpack free",
        game=_house(
            "3",
            "1",
            "4",
            "10",
            carrying={1: 3, 2: 4, 3: 6},
            jewels="ADEL",
            face_up={"J": 2},
            roll=2,
            options={"numbered_jewels": True},
        ),
        script=["jewel 1"],
        text="""Your friends carry numbers 3, 4 and 6, and a jewel can never be put down. Yours is
            the last empty backpack.

            Room J has number 2. Nobody has looked in room L.""",
        point_at={
            "Your friends": ["hunter:1", "hunter:2", "hunter:3"],
            "Room J": "J",
            "room L": "L",
        },
        task="Take a jewel without losing the game.",
        goal=lambda game: _has_jewel(game) and not game.outcome,
        hints=["Who would carry number 1?", "Look in room L, and take what you find."],
        mistakes={
            lambda game: game.outcome: """Deadlock: every backpack is full, so nobody can ever fetch
                number 1. Keep the last one free for the next number.""",
            "move J": "You were right to leave number 2. Number 1 is elsewhere: look in room L.",
            "move L": """You found number 1 and left it. It is the one jewel that your backpack
                was kept free for, so take it.""",
        },
        failure="Nothing is lost, but number 1 is still to be fetched. Try room L.",
        success="Number 1! That was the last rule. Go and play a whole game.",
        rules=["numbered-jewels", "deadlock"],
    ),
)

LESSONS = (*BASIC, *ADVANCED)
