"""Treasure Hunters: the basic game, and then the three advanced rules.

What `point_at` marks is looked for in the translated text, so it has its lesson's name as context.
"""

from __future__ import annotations

from typing import Any

from ghostwidgets.core.wording.phrases import phrase, phrase_for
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
        phrase("Into the house"),
        game=TreasureHunters(players=4, seed=1),
        script=["roll 3", "card B"],
        text=phrase(
            "Eight jewels lie in a house that is filling with ghosts. Your team must carry them "
            "all out in time. You win or lose together.\n\n"
            "A turn is: roll, ghost card, move, jewel, fight. You are Red, outside. Click the die, "
            "then a framed place. Rooms J and L each hold a jewel."
        ),
        point_at={
            phrase_for("into-the-house", "outside"): "outside",
            phrase_for("into-the-house", "the die"): "die",
            phrase_for("into-the-house", "Rooms J and L"): ["J", "L"],
        },
        task=phrase("Put a jewel in your backpack."),
        goal=_has_jewel,
        hints=[
            phrase("Each hallway square is one step, and a whole room is one step."),
            phrase("Roll, click room J, then click Take."),
        ],
        mistakes={
            "leave": phrase(
                "You reached the jewel and left it there. Take it: it is what you came for."
            ),
            lambda game: _you(game).at in ("1", "2"): phrase(
                "You had steps to spare. A door costs none: square 1, square 2 and room J make "
                "exactly three."
            ),
        },
        failure=phrase("The jewels are in the rooms. End your move in J or L."),
        success=phrase(
            "Got one! Did you see the ghost on the die? It turned a card, which put a ghost in "
            "room B. Every roll but a 6 does that."
        ),
        rules=["setup", "turn-order", "roll", "ghost-card", "move", "take"],
    ),
    Lesson(
        phrase("Doors are free"),
        game=_house("G", "2", carrying={0: None}, jewels="ACDEIL", roll=4),
        text=phrase(
            "Your backpack holds one jewel, so take it outside. You are in room G and rolled 4.\n\n"
            "Count rooms and squares, never doors. Blue is in the hallway: you may squeeze past, "
            "but not stop on that square."
        ),
        point_at={
            phrase_for("doors-are-free", "outside"): "outside",
            phrase_for("doors-are-free", "room G"): "G",
            phrase_for("doors-are-free", "Blue"): "place:2",
        },
        task=phrase("Deliver your jewel."),
        goal=_is_outside,
        hints=[
            phrase("Room J is one step, however large it looks."),
            phrase("J, 2, 1, outside: click outside."),
        ],
        failure=phrase(
            "You could have made it. Doors cost no step, and Blue does not block the way: room J, "
            "square 2, square 1 and outside make four."
        ),
        success=phrase("Delivered, and your backpack is free for the next one."),
        rules=["move", "sharing", "deliver"],
    ),
    Lesson(
        phrase("Ghosts block nobody"),
        game=_house("5", jewels="ACDE", ghosts={"I": 2, "F": 2, "H": 1, "E": 2}, roll=3),
        script=["battle blank"],
        text=phrase(
            "You rolled 3, and the nearest jewel is in room E. There are ghosts on the way, and "
            "two more sit on the jewel.\n\n"
            "Be brave. Ghosts never stop you, and never hurt you."
        ),
        point_at={
            phrase_for("ghosts-block-nobody", "You"): "place:5",
            phrase_for("ghosts-block-nobody", "room E"): "E",
        },
        task=phrase("Take the jewel."),
        goal=_has_jewel,
        hints=[
            phrase("You may walk straight through rooms."),
            phrase("Go by I and F: click room E, then Take."),
        ],
        mistakes={
            "leave": phrase(
                "Ghosts do not guard a jewel. You take it first, and fight afterwards."
            ),
        },
        failure=phrase(
            "You need not stop for ghosts, or go round them. Walk right through I and F into E: "
            "three steps."
        ),
        success=phrase("Straight through, and the jewel is yours. Any fight comes afterwards."),
        rules=["move", "take"],
    ),
    Lesson(
        phrase("Fight together"),
        game=_house("11", "F", jewels="ACDE", ghosts={"F": 2, "G": 2, "L": 1}, roll=3),
        script=["battle ghost ghost", "battle ghost"],
        text=phrase(
            "Ghosts do harm only by piling up, so thin them out. End your move among them and you "
            "fight: each ghost face removes one.\n\n"
            "Alone you roll one battle die. With another hunter you roll two. Rooms F and G have "
            "two ghosts each."
        ),
        point_at={
            phrase_for("fight-together", "battle die"): "battle",
            phrase_for("fight-together", "Rooms F and G"): ["F", "G"],
        },
        task=phrase("Remove two ghosts this turn."),
        goal=lambda game: sum(game.state.ghosts.values()) == 3,
        hints=[phrase("One die removes one ghost at most."), phrase("Join Blue in room F.")],
        mistakes={
            "move G": phrase("Alone you had one die, so one ghost at best. Blue is waiting in F."),
        },
        failure=phrase("You fight only in the room where your move ends. Try F."),
        success=phrase(
            "Two dice, two ghosts. You will not always be so lucky, but a miss costs nothing."
        ),
        rules=["fight"],
    ),
    Lesson(
        phrase("The third ghost"),
        game=_house("D", jewels="ADEG", ghosts={"D": 2, "I": 1}, haunted=["C"]),
        script=["roll 3", "card C"],
        text=phrase(
            "A third ghost turns a room into a haunting, like room C. Ghosts sent there move on to "
            "the next letter. You are in room D with two of them. Roll, and watch.\n\n"
            "A haunting traps a hunter who carries a jewel, and nobody else."
        ),
        point_at={
            phrase_for("the-third-ghost", "room C"): "C",
            phrase_for("the-third-ghost", "room D"): "D",
        },
        task=phrase("Get a jewel without being trapped."),
        goal=lambda game: _has_jewel(game) and not _you(game).trapped,
        hints=[
            phrase("Your backpack is empty, so you may leave a haunted room, and cross one too."),
            phrase("Walk through C and B to room A, and take that jewel."),
        ],
        mistakes={
            lambda game: _you(game).trapped: phrase(
                "The jewel in your backpack is what trapped you. Without it you were free to walk "
                "out of D, and through C as well."
            ),
            "move A": phrase("Room A is not haunted, so its jewel is safe to take."),
            "move B": phrase(
                "You crossed the haunting in C, but B has no jewel. Room A is one step on."
            ),
        },
        failure=phrase(
            "A haunting does not hold a hunter who has no jewel. You can walk out of D and through "
            "C, all the way to A."
        ),
        success=phrase(
            "With an empty backpack you walked out of one haunting and through another."
        ),
        rules=["haunting", "overflow", "trapped"],
    ),
    Lesson(
        phrase("To the rescue"),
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
        text=phrase(
            "All three friends are trapped, and you carry a jewel too. If all four of you are "
            "trapped in different rooms, you lose.\n\n"
            "Two hunters together can fight a haunting: one haunting face on two dice removes it. "
            "You can reach rooms J and L."
        ),
        point_at={
            phrase_for("to-the-rescue", "three friends"): ["B", "E", "J"],
            phrase_for("to-the-rescue", "you carry"): "place:3",
        },
        task=phrase("Remove a haunting."),
        goal=lambda game: len(game.state.haunted) < 4,
        hints=[phrase("A hunter alone does not even roll."), phrase("Join Blue in room J.")],
        mistakes={
            "move L": phrase(
                "Alone you cannot fight a haunting, and your jewel traps you. With all four "
                "trapped apart, nobody can come to help. Go where a friend is."
            ),
        },
        failure=phrase("You are safe, but your friends are still stuck. Join one of them."),
        success=phrase("The haunting is gone, and you are both free."),
        rules=["trapped", "unhaunt", "all-trapped"],
    ),
    Lesson(
        phrase("The sixth haunting"),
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
        text=phrase(
            "There are five hauntings, and the sixth loses the game. Room K has two ghosts.\n\n"
            "Its card has been played already, so K looks safe. But the Shuffle card brings every "
            "card back. Take your turn, then roll for Blue."
        ),
        point_at={
            phrase_for("the-sixth-haunting", "five hauntings"): "track:hauntings",
            phrase_for("the-sixth-haunting", "Room K"): "K",
            phrase_for("the-sixth-haunting", "Shuffle card"): "deck",
        },
        task=phrase("Survive Blue's ghost card."),
        goal=lambda game: "card K" in game.played and not game.outcome,
        hints=[phrase("Which room is one ghost away from a haunting?"), phrase("Fight in room K.")],
        failure=phrase(
            "The Shuffle put K's card back, and its third ghost made the sixth haunting. Rooms "
            "with two ghosts come first, even before jewels."
        ),
        success=phrase("K's card did come back, but you had made room for its ghost."),
        rules=["shuffle", "overrun"],
    ),
    Lesson(
        phrase("Everybody out"),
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
        text=phrase(
            "Seven jewels are out, and you have the last. But the team wins only when every hunter "
            "is outside too, and Blue is still indoors."
        ),
        point_at={
            phrase_for("everybody-out", "Seven jewels"): "track:jewels",
            phrase_for("everybody-out", "Blue"): "K",
        },
        task=phrase("Win the game in two turns."),
        goal=lambda game: bool(game.outcome and game.outcome.winners),
        hints=[phrase("Move outside, roll for Blue, and move outside again.")],
        mistakes={
            lambda game: game.state.delivered == 8: phrase(
                "All eight jewels are out, but a hunter is not. Nobody gets left behind."
            ),
        },
        failure=phrase("The last jewel is still in the house. Take it outside first."),
        success=phrase("You won! That is the whole basic game. The advanced rules make it harder."),
        rules=["deliver", "escaped"],
    ),
)

ADVANCED = (
    Lesson(
        phrase("Locked doors"),
        game=_house("3", jewels="ACDEGIJL", options={"locked_doors": True}),
        script=["roll 2", "card blue"],
        text=phrase(
            "The advanced game adds lock cards. Each locks every blue door, or every green one, "
            "until the other colour or a shuffle comes.\n\n"
            "Room J has a blue door, and room L a green one. Roll, and see which stays open."
        ),
        point_at={
            phrase_for("locked-doors", "lock cards"): "lock",
            phrase_for("locked-doors", "Room J"): "J",
            phrase_for("locked-doors", "room L"): "L",
        },
        task=phrase("Take a jewel."),
        goal=_has_jewel,
        hints=[phrase("Look for the door without a padlock."), phrase("Click room L, then Take.")],
        mistakes={
            "leave": phrase("You found the open door, but left the jewel behind. Take it."),
        },
        failure=phrase("Only one colour is locked at a time. The green door to L is open."),
        success=phrase("One colour is always open, and plain doors never lock."),
        rules=["locked-doors"],
    ),
    Lesson(
        phrase("Draw cards"),
        game=_house(
            "J",
            carrying={0: None},
            jewels="ACDEGI",
            locked="blue",
            discards=["blue"],
            options={"locked_doors": True, "draw_cards": True},
        ),
        script=["roll 3", "card draw2", "card A", "card H"],
        text=phrase(
            "A Draw card turns two or three more cards at once, and then the deck is shuffled.\n\n"
            "You are in room J with a jewel, behind a locked blue door. Roll, and keep an eye on "
            "the padlock."
        ),
        point_at={
            phrase_for("draw-cards", "Draw card"): "deck",
            phrase_for("draw-cards", "room J"): "J",
        },
        task=phrase("Deliver your jewel."),
        goal=_is_outside,
        hints=[
            phrase("Every shuffle opens the doors."),
            phrase("Square 2, square 1, outside: click outside."),
        ],
        failure=phrase("The Draw card's shuffle opened the blue door. The way out is free."),
        success=phrase("Two ghosts in one turn, but the shuffle let you out."),
        rules=["draw-cards", "shuffle"],
    ),
    Lesson(
        phrase("Jewels in order"),
        game=_house("outside", jewels="ACDEGIJL", roll=3, options={"numbered_jewels": True}),
        script=["jewel 2"],
        text=phrase(
            "Now the jewels are numbered 1 to 8, face down, and must leave the house in that "
            "order. End your move in room J or L to turn one over.\n\n"
            "The order matters at the front door, and nowhere else."
        ),
        point_at={
            phrase_for("jewels-in-order", "room J or L"): ["J", "L"],
            phrase_for("jewels-in-order", "front door"): "outside",
        },
        task=phrase("Put a jewel in your backpack."),
        goal=_has_jewel,
        hints=[phrase("You may take any number, at any time."), phrase("Click room J, then Take.")],
        mistakes={
            "leave": phrase(
                "Jewels need not be picked up in order, only carried out in order. You may take "
                "number 2 now, and wait by the door."
            ),
        },
        failure=phrase("A jewel is turned over only when your move ends in its room."),
        success=phrase("You have number 2. You cannot step outside with it until number 1 is out."),
        rules=["numbered-jewels"],
    ),
    Lesson(
        phrase("Keep a backpack free"),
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
        text=phrase(
            "Your friends carry numbers 3, 4 and 6, and a jewel can never be put down. Yours is "
            "the last empty backpack.\n\n"
            "Room J has number 2. Nobody has looked in room L."
        ),
        point_at={
            phrase_for("keep-a-backpack-free", "Your friends"): [
                "hunter:1",
                "hunter:2",
                "hunter:3",
            ],
            phrase_for("keep-a-backpack-free", "Room J"): "J",
            phrase_for("keep-a-backpack-free", "room L"): "L",
        },
        task=phrase("Take a jewel without losing the game."),
        goal=lambda game: _has_jewel(game) and not game.outcome,
        hints=[
            phrase("Who would carry number 1?"),
            phrase("Look in room L, and take what you find."),
        ],
        mistakes={
            lambda game: game.outcome: phrase(
                "Deadlock: every backpack is full, so nobody can ever fetch number 1. Keep the "
                "last one free for the next number."
            ),
            "move J": phrase(
                "You were right to leave number 2. Number 1 is elsewhere: look in room L."
            ),
            "move L": phrase(
                "You found number 1 and left it. It is the one jewel that your backpack was kept "
                "free for, so take it."
            ),
        },
        failure=phrase("Nothing is lost, but number 1 is still to be fetched. Try room L."),
        success=phrase("Number 1! That was the last rule. Go and play a whole game."),
        rules=["numbered-jewels", "deadlock"],
    ),
)

LESSONS = (*BASIC, *ADVANCED)
