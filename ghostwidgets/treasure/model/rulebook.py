"""The rules of Treasure Hunters in words, in the order in which a learner needs them."""

from ghostwidgets.core.wording.phrases import phrase, phrase_for
from ghostwidgets.core.wording.ruletext import RuleText, Sentence

RULES: tuple[RuleText, ...] = (
    RuleText(
        "setup",
        phrase("Setting up"),
        (
            Sentence(phrase("You are a team, and you all win or all lose.")),
            Sentence(phrase("The hunters start outside, and eight rooms hold a jewel.")),
            Sentence(phrase("Rooms C, F, I and L begin with one ghost each.")),
            Sentence(
                phrase(
                    "The house, its eight jewel rooms and the faces of the dice are reconstructed: "
                    "the doors follow a fan simulator ({address}), "
                    "and the drawing is ours.",
                    address="github.com/Testspieler09/ggs",
                ),
                "Reported",
            ),
            Sentence(
                phrase("The ghost deck has a card for each room, A to L, and one Shuffle card.")
            ),
            Sentence(
                phrase("Three or four players run one hunter each, and two players run two each.")
            ),
            Sentence(
                phrase(
                    "Two players alternate: one has Red and Green, and the other Blue and Purple."
                ),
                "Reported",
            ),
            Sentence(
                phrase(
                    "One player may run all four, Red goes first, "
                    "and any two hunters will do where a fight needs two players."
                ),
                "Ruling",
            ),
        ),
    ),
    RuleText(
        "turn-order",
        phrase("A turn"),
        (
            Sentence(
                phrase("Roll, turn a ghost card, move, take a jewel, fight: always in that order.")
            ),
            Sentence(phrase("Then it is the next hunter's turn.")),
            Sentence(phrase("Every hunter rolls, even one that is trapped or waiting outside.")),
        ),
    ),
    RuleText(
        "roll",
        phrase("The movement die"),
        (
            Sentence(phrase("The number is how many steps you may take.")),
            Sentence(
                phrase("If the die also shows a ghost, turn over a ghost card before you move.")
            ),
            Sentence(phrase("The die runs from 1 to 6, and only the 6 has no ghost."), "Reported"),
        ),
    ),
    RuleText(
        "ghost-card",
        phrase("Ghost cards"),
        (
            Sentence(
                phrase("A room card adds one ghost to that room, then goes to the discard pile.")
            ),
            Sentence(phrase("There are always more ghosts.")),
        ),
    ),
    RuleText(
        "shuffle",
        phrase("The Shuffle card"),
        (
            Sentence(phrase("The Shuffle card brings no ghost.")),
            Sentence(phrase("Every card, the Shuffle card too, goes back into the draw pile.")),
        ),
    ),
    RuleText(
        "move",
        phrase("Moving"),
        (
            Sentence(phrase("Take as many steps as you rolled, or fewer, or stay where you are.")),
            Sentence(
                phrase("Each hallway square is one step, and so is a whole room; never diagonally.")
            ),
            Sentence(
                phrase(
                    "Use the doors: a room's to enter or leave it, the front door for the house."
                )
            ),
            Sentence(phrase("You may walk through rooms, and ghosts block nobody."), "Reported"),
        ),
    ),
    RuleText(
        "sharing",
        phrase("Sharing a place"),
        (
            Sentence(phrase("A room, or the outside, holds any number of hunters.")),
            Sentence(
                phrase("In the hallway you may pass another hunter, but not stop on its square.")
            ),
        ),
    ),
    RuleText(
        "take",
        phrase("Taking a jewel"),
        (
            Sentence(
                phrase("End your move in a room with a jewel, haunted or not, and you take it.")
            ),
            Sentence(phrase("Your backpack must be empty, because it holds only one.")),
            Sentence(
                phrase(
                    "You may leave the jewel instead, "
                    "but once it is taken you cannot put it down or hand it over."
                ),
                "Reported",
            ),
            Sentence(
                phrase("Staying in a room counts as ending a move there, for fights too."), "Ruling"
            ),
        ),
    ),
    RuleText(
        "deliver",
        phrase("Delivering a jewel"),
        (Sentence(phrase("Step outside with a jewel and it is delivered, which ends your move.")),),
    ),
    RuleText(
        "fight",
        phrase("Fighting ghosts"),
        (
            Sentence(
                phrase(
                    "End your move in a room with ghosts and you fight, with a jewel or without."
                )
            ),
            Sentence(
                phrase("Alone you roll one battle die; with company you roll two, and never more.")
            ),
            Sentence(phrase("Each ghost face removes one ghost, and the other faces do nothing.")),
            Sentence(phrase("A fight costs you nothing, so it always happens."), "Ruling"),
            Sentence(
                phrase("A battle die has three ghost faces, two haunting faces and one blank."),
                "Reported",
            ),
        ),
    ),
    RuleText(
        "haunting",
        phrase("Hauntings"),
        (
            Sentence(
                phrase("The third ghost in a room haunts it: one haunting replaces all three.")
            ),
            Sentence(phrase("It stays until two hunters drive it out.")),
        ),
    ),
    RuleText(
        "overflow",
        phrase("Ghosts move on"),
        (
            Sentence(
                phrase("A ghost sent to a haunted room tries the next letter, and after L comes A.")
            ),
            Sentence(
                phrase("It settles in the first room that is not haunted, and may haunt that one.")
            ),
        ),
    ),
    RuleText(
        "trapped",
        phrase_for("the title of a rule", "Trapped"),
        (
            Sentence(
                phrase(
                    "With a jewel in a haunted room, you cannot move until the haunting is gone."
                )
            ),
            Sentence(
                phrase("So with a jewel you may enter a haunted room, but not cross it."),
                "Reported",
            ),
            Sentence(phrase("Without a jewel you come and go as you please.")),
        ),
    ),
    RuleText(
        "unhaunt",
        phrase("Driving out a haunting"),
        (
            Sentence(
                phrase("End your move in a haunted room with another hunter, and roll two dice.")
            ),
            Sentence(phrase("A haunting face on either battle die removes the haunting.")),
            Sentence(phrase("A hunter who is alone there does not roll.")),
            Sentence(phrase("No ghosts come back, and a jewel in the room stays."), "Reported"),
        ),
    ),
    RuleText(
        "escaped",
        phrase("Winning"),
        (
            Sentence(
                phrase("You win once all eight jewels are delivered and every hunter is outside.")
            ),
        ),
    ),
    RuleText(
        "overrun",
        phrase("Losing: overrun"),
        (
            Sentence(
                phrase(
                    "You lose the moment the sixth haunting is on the board, "
                    "even halfway through a Draw card."
                )
            ),
        ),
    ),
    RuleText(
        "all-trapped",
        phrase("Losing: all trapped"),
        (Sentence(phrase("You lose the moment every hunter is trapped and no two share a room.")),),
    ),
    RuleText(
        "draw-cards",
        phrase("Advanced: Draw cards"),
        (
            Sentence(phrase("Two cards join the deck: Draw 2 + Shuffle and Draw 3 + Shuffle.")),
            Sentence(phrase("Turn over that many more cards, then shuffle the whole deck.")),
            Sentence(phrase("A Shuffle or Draw card among them is discarded, and does nothing.")),
            Sentence(
                phrase(
                    "Such a card does not count towards the number, a lock card does, "
                    "and if the pile runs out you go straight to the shuffle."
                ),
                "Ruling",
            ),
        ),
    ),
    RuleText(
        "locked-doors",
        phrase("Advanced: locked doors"),
        (
            Sentence(phrase("Two blue and two green lock cards join the deck.")),
            Sentence(
                phrase("Each locks every door of its colour, and nobody passes a locked door.")
            ),
            Sentence(
                phrase("The doors open when the other colour is drawn or the deck is shuffled.")
            ),
            Sentence(phrase("The shuffle of a Draw card opens them too."), "Reported"),
        ),
    ),
    RuleText(
        "numbered-jewels",
        phrase("Advanced: numbered jewels"),
        (
            Sentence(
                phrase("The jewels lie face down, numbered 1 to 8, and you may take any of them.")
            ),
            Sentence(phrase("But they leave the house in order.")),
            Sentence(phrase("Until yours is the next number, you cannot step outside.")),
            Sentence(
                phrase(
                    "Ending your move in a room turns its jewel face up for everybody, "
                    "before you decide, and even if your backpack is full."
                ),
                "Ruling",
            ),
        ),
    ),
    RuleText(
        "deadlock",
        phrase("Advanced, losing: deadlock"),
        (
            Sentence(
                phrase(
                    "You lose the moment every hunter carries a jewel and none is the next number, "
                    "since you can no longer win."
                ),
                "Ruling",
            ),
            Sentence(phrase("If all are trapped and apart as well, that is the reason given.")),
        ),
    ),
    RuleText(
        "passages",
        phrase("Your own house: passages"),
        (
            Sentence(
                phrase(
                    "A house of your own may have passages: each is one step between two rooms, "
                    "in either direction, and you may walk on."
                ),
                "Ruling",
            ),
            Sentence(
                phrase(
                    "They are open on every roll, unless dice are drawn beside them: "
                    "then you must have rolled one of those numbers, however few steps you take."
                ),
                "Ruling",
            ),
            Sentence(
                phrase("Lock cards never shut a passage, and ghosts never use one."), "Ruling"
            ),
            Sentence(
                phrase(
                    "With a jewel you may take a passage into a haunted room, but not out of it."
                ),
                "Ruling",
            ),
        ),
    ),
)
