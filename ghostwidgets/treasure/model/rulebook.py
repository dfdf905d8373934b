"""The rules of Treasure Hunters in words, in the order in which a learner needs them."""

from ghostwidgets.core.wording.ruletext import RuleText, Sentence

RULES: tuple[RuleText, ...] = (
    RuleText(
        "setup",
        "Setting up",
        (
            Sentence("You are a team, and you all win or all lose."),
            Sentence("The hunters start outside, and eight rooms hold a jewel."),
            Sentence("Rooms C, F, I and L begin with one ghost each."),
            Sentence(
                "The house, its eight jewel rooms and the faces of the dice are reconstructed: "
                "the doors follow a fan simulator (github.com/Testspieler09/ggs), "
                "and the drawing is ours.",
                "Reported",
            ),
            Sentence("The ghost deck has a card for each room, A to L, and one Shuffle card."),
            Sentence("Three or four players run one hunter each, and two players run two each."),
            Sentence(
                "Two players alternate: one has Red and Green, and the other Blue and Purple.",
                "Reported",
            ),
            Sentence(
                "One player may run all four, Red goes first, "
                "and any two hunters will do where a fight needs two players.",
                "Ruling",
            ),
        ),
    ),
    RuleText(
        "turn-order",
        "A turn",
        (
            Sentence("Roll, turn a ghost card, move, take a jewel, fight: always in that order."),
            Sentence("Then it is the next hunter's turn."),
            Sentence("Every hunter rolls, even one that is trapped or waiting outside."),
        ),
    ),
    RuleText(
        "roll",
        "The movement die",
        (
            Sentence("The number is how many steps you may take."),
            Sentence("If the die also shows a ghost, turn over a ghost card before you move."),
            Sentence("The die runs from 1 to 6, and only the 6 has no ghost.", "Reported"),
        ),
    ),
    RuleText(
        "ghost-card",
        "Ghost cards",
        (
            Sentence("A room card adds one ghost to that room, then goes to the discard pile."),
            Sentence("There are always more ghosts."),
        ),
    ),
    RuleText(
        "shuffle",
        "The Shuffle card",
        (
            Sentence("The Shuffle card brings no ghost."),
            Sentence("Every card, the Shuffle card too, goes back into the draw pile."),
        ),
    ),
    RuleText(
        "move",
        "Moving",
        (
            Sentence("Take as many steps as you rolled, or fewer, or stay where you are."),
            Sentence("Each hallway square is one step, and so is a whole room; never diagonally."),
            Sentence("Use the doors: a room's to enter or leave it, the front door for the house."),
            Sentence("You may walk through rooms, and ghosts block nobody.", "Reported"),
        ),
    ),
    RuleText(
        "sharing",
        "Sharing a place",
        (
            Sentence("A room, or the outside, holds any number of hunters."),
            Sentence("In the hallway you may pass another hunter, but not stop on its square."),
        ),
    ),
    RuleText(
        "take",
        "Taking a jewel",
        (
            Sentence("End your move in a room with a jewel, haunted or not, and you take it."),
            Sentence("Your backpack must be empty, because it holds only one."),
            Sentence(
                "You may leave the jewel instead, "
                "but once it is taken you cannot put it down or hand it over.",
                "Reported",
            ),
            Sentence("Staying in a room counts as ending a move there, for fights too.", "Ruling"),
        ),
    ),
    RuleText(
        "deliver",
        "Delivering a jewel",
        (Sentence("Step outside with a jewel and it is delivered, which ends your move."),),
    ),
    RuleText(
        "fight",
        "Fighting ghosts",
        (
            Sentence("End your move in a room with ghosts and you fight, with a jewel or without."),
            Sentence("Alone you roll one battle die; with company you roll two, and never more."),
            Sentence("Each ghost face removes one ghost, and the other faces do nothing."),
            Sentence("A fight costs you nothing, so it always happens.", "Ruling"),
            Sentence(
                "A battle die has three ghost faces, two haunting faces and one blank.", "Reported"
            ),
        ),
    ),
    RuleText(
        "haunting",
        "Hauntings",
        (
            Sentence("The third ghost in a room haunts it: one haunting replaces all three."),
            Sentence("It stays until two hunters drive it out."),
        ),
    ),
    RuleText(
        "overflow",
        "Ghosts move on",
        (
            Sentence("A ghost sent to a haunted room tries the next letter, and after L comes A."),
            Sentence("It settles in the first room that is not haunted, and may haunt that one."),
        ),
    ),
    RuleText(
        "trapped",
        "Trapped",
        (
            Sentence("With a jewel in a haunted room, you cannot move until the haunting is gone."),
            Sentence("So with a jewel you may enter a haunted room, but not cross it.", "Reported"),
            Sentence("Without a jewel you come and go as you please."),
        ),
    ),
    RuleText(
        "unhaunt",
        "Driving out a haunting",
        (
            Sentence("End your move in a haunted room with another hunter, and roll two dice."),
            Sentence("A haunting face on either battle die removes the haunting."),
            Sentence("A hunter who is alone there does not roll."),
            Sentence("No ghosts come back, and a jewel in the room stays.", "Reported"),
        ),
    ),
    RuleText(
        "escaped",
        "Winning",
        (Sentence("You win once all eight jewels are delivered and every hunter is outside."),),
    ),
    RuleText(
        "overrun",
        "Losing: overrun",
        (
            Sentence(
                "You lose the moment the sixth haunting is on the board, "
                "even halfway through a Draw card."
            ),
        ),
    ),
    RuleText(
        "all-trapped",
        "Losing: all trapped",
        (Sentence("You lose the moment every hunter is trapped and no two share a room."),),
    ),
    RuleText(
        "draw-cards",
        "Advanced: Draw cards",
        (
            Sentence("Two cards join the deck: Draw 2 + Shuffle and Draw 3 + Shuffle."),
            Sentence("Turn over that many more cards, then shuffle the whole deck."),
            Sentence("A Shuffle or Draw card among them is discarded, and does nothing."),
            Sentence(
                "Such a card does not count towards the number, a lock card does, "
                "and if the pile runs out you go straight to the shuffle.",
                "Ruling",
            ),
        ),
    ),
    RuleText(
        "locked-doors",
        "Advanced: locked doors",
        (
            Sentence("Two blue and two green lock cards join the deck."),
            Sentence("Each locks every door of its colour, and nobody passes a locked door."),
            Sentence("The doors open when the other colour is drawn or the deck is shuffled."),
            Sentence("The shuffle of a Draw card opens them too.", "Reported"),
        ),
    ),
    RuleText(
        "numbered-jewels",
        "Advanced: numbered jewels",
        (
            Sentence("The jewels lie face down, numbered 1 to 8, and you may take any of them."),
            Sentence("But they leave the house in order."),
            Sentence("Until yours is the next number, you cannot step outside."),
            Sentence(
                "Ending your move in a room turns its jewel face up for everybody, "
                "before you decide, and even if your backpack is full.",
                "Ruling",
            ),
        ),
    ),
    RuleText(
        "deadlock",
        "Advanced, losing: deadlock",
        (
            Sentence(
                "You lose the moment every hunter carries a jewel and none is the next number, "
                "since you can no longer win.",
                "Ruling",
            ),
            Sentence("If all are trapped and apart as well, that is the reason given."),
        ),
    ),
    RuleText(
        "passages",
        "Your own house: passages",
        (
            Sentence(
                "A house of your own may have passages: each is one step between two rooms, "
                "in either direction, and you may walk on.",
                "Ruling",
            ),
            Sentence(
                "They are open on every roll, unless dice are drawn beside them: "
                "then you must have rolled one of those numbers, however few steps you take.",
                "Ruling",
            ),
            Sentence("Lock cards never shut a passage, and ghosts never use one.", "Ruling"),
            Sentence(
                "With a jewel you may take a passage into a haunted room, but not out of it.",
                "Ruling",
            ),
        ),
    ),
)
