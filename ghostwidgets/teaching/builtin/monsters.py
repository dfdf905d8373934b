"""Monsters: from the first card to the final score.

What `point_at` marks is looked for in the translated text, so it has its lesson's name as context.
"""

from __future__ import annotations

import random
from collections import Counter
from typing import Any

from ghostwidgets.core.wording.phrases import phrase, phrase_for
from ghostwidgets.monsters.game import Monsters
from ghostwidgets.monsters.model.deck import Deck
from ghostwidgets.monsters.model.view import SeatView
from ghostwidgets.teaching.lesson import Lesson

_DEALT = {"hand": 3, "face_up": 2, "face_down": 3}


def _early(stack: str, *seats: dict[str, str], deck: Deck | None = None) -> Monsters:
    """Piles are titles with spaces between. Those left out are dealt from the rest of the deck."""
    deck = deck or Deck.default()
    piles = [{name: titles.split() for name, titles in seat.items()} for seat in seats]
    spare = Counter({card.title: card.copies for card in deck.cards})
    spare.subtract([*stack.split(), *(t for seat in piles for pile in seat.values() for t in pile)])
    draw = list(spare.elements())
    random.Random(3).shuffle(draw)
    for seat in piles:
        for name, size in _DEALT.items():
            if name not in seat:
                seat[name] = [draw.pop() for _ in range(size)]
    position = {"stack": stack.split(), "draw": draw, "seats": piles}
    return Monsters.from_position(position, seed=1, deck=deck)


def _late(stack: str, *seats: dict[str, str], **position: Any) -> Monsters:
    """The draw deck is empty, and so are the piles left out."""
    piles = [{name: titles.split() for name, titles in seat.items()} for seat in seats]
    return Monsters.from_position({"stack": stack.split(), "seats": piles, **position}, seed=1)


def _you(game: Monsters) -> SeatView:
    return game.state.seats[0]


def _has_captured(game: Monsters) -> bool:
    return bool(_you(game).captured)


def _has_won(game: Monsters) -> bool:
    return game.outcome is not None and game.outcome.winners == (0,)


LESSONS = (
    Lesson(
        phrase("Join the hunt"),
        game=_early("Jackalope Selkie", {"hand": "Chupacabra Selkie Minotaur"}, {}),
        text=phrase(
            "You are an investigator of the Infernal Club, and the biggest catch of monsters wins. "
            "You hold a hand of three, and keep five exit cards for the end.\n\n"
            "On your turn, lay a card that is equal to or higher than the top of the stack. Click "
            "a card, then Lay."
        ),
        point_at={
            phrase_for("join-the-hunt", "hand of three"): "hand",
            phrase_for("join-the-hunt", "five exit cards"): "exits:0",
            phrase_for("join-the-hunt", "the stack"): "stack",
        },
        task=phrase("Lay a card."),
        goal=lambda game: len(game.state.stack) == 3,
        hints=[
            phrase("The top card is a 5, and equal is enough."),
            phrase("Click Selkie or Minotaur, then Lay."),
        ],
        mistakes={"pick up": phrase("No need to pick up: your 5 and your 9 can both go on a 5.")},
        success=phrase(
            "Well laid. You drew back up to three, as you will while the draw deck lasts."
        ),
        rules=["cards", "deal", "lay", "equal-or-higher", "draw"],
    ),
    Lesson(
        phrase("Picking up"),
        game=_early("Yeti Yeti", {"hand": "Jackalope Yeti Hydra"}, {}),
        text=phrase(
            "If you cannot lay, you pick up the whole stack, and the next player starts afresh.\n\n"
            "You may also pick up because you want to. Three of a kind are worth having, and the "
            "stack is two Yetis."
        ),
        point_at={phrase_for("picking-up", "whole stack"): "stack"},
        task=phrase("Get three Yetis into your hand."),
        goal=lambda game: _you(game).hand.count("Yeti") >= 3,
        hints=[phrase("You need not lay just because you can."), phrase("Click Pick up.")],
        failure=phrase("Now those Yetis are there for your opponent. You may always pick up."),
        success=phrase("Three Yetis. Laid together, they will capture the stack."),
        rules=["pick-up"],
    ),
    Lesson(
        phrase("Three of a kind"),
        game=_early("Kappa Chupacabra Selkie", {"hand": "Jackalope Yeti Yeti Yeti Hydra"}, {}),
        text=phrase(
            "Cards of one value can be laid together, as a set. Lay three or more at once and you "
            "capture the whole stack. Your capture pile is what scores."
        ),
        point_at={
            phrase_for("three-of-a-kind", "Cards of one value"): "hand:Yeti",
            phrase_for("three-of-a-kind", "capture pile"): "captured:0",
        },
        task=phrase("Capture the stack."),
        goal=_has_captured,
        hints=[
            phrase("Pick several cards before you click Lay."),
            phrase("Click all three Yetis, then Lay."),
        ],
        mistakes={
            "lay Yeti, Yeti": phrase("A pair is a set, but it takes three cards to capture."),
            "pick up": phrase(
                "Picking up fills your hand, which scores nothing. Capture by laying."
            ),
        },
        failure=phrase("One card captures nothing. Lay three in one go."),
        success=phrase("Six monsters caught, and it is you who starts the new stack."),
        rules=["set", "capture"],
    ),
    Lesson(
        phrase("A rising run"),
        game=_early(
            "Jackalope Selkie", {"hand": "Chupacabra Bunyip Selkie Mothman Yeti Griffin"}, {}
        ),
        text=phrase(
            "Cards that rise one by one make a run, and a run of three or more captures too.\n\n"
            "Its lowest card goes down first, so that is the one that must match or beat the top "
            "of the stack."
        ),
        point_at={
            phrase_for("a-rising-run", "Cards that rise"): "hand",
            phrase_for("a-rising-run", "the stack"): "stack",
        },
        task=phrase("Capture the stack with a run."),
        goal=_has_captured,
        hints=[
            phrase("The top card is a 5, so 3 and 4 are too low."),
            phrase("Click 5, 6 and 7, then Lay."),
        ],
        mistakes={
            lambda game: len(game.state.stack) == 4: phrase(
                "Two cards are a run, but three capture."
            ),
        },
        failure=phrase("Look for three values in a row, starting at 5 or higher."),
        success=phrase("5, 6, 7: captured. Sets and runs are how you score."),
        rules=["run", "equal-or-higher", "capture"],
    ),
    Lesson(
        phrase("Special rules"),
        game=_early("Jackalope", {"hand": "Kappa Bunyip Selkie Mothman"}, {}, {}),
        text=phrase(
            "Some cards have a special rule. Kappa gives you another turn, Bunyip reverses the "
            "direction of play, and Mothman skips the next player. Only the last card of a lay "
            "counts.\n\n"
            "Blue is next, and has a dangerous look."
        ),
        point_at={
            phrase_for("special-rules", "Kappa"): "hand:Kappa",
            phrase_for("special-rules", "Bunyip"): "hand:Bunyip",
            phrase_for("special-rules", "Mothman"): "hand:Mothman",
        },
        task=phrase("Make Green the next to play."),
        goal=lambda game: game.to_play == 2,
        hints=[phrase("There is more than one way."), phrase("Lay Bunyip alone, or Mothman.")],
        mistakes={
            "lay Kappa": phrase("Kappa gave the turn back to you. Try a rule that passes Blue by."),
            "lay Bunyip, Selkie": phrase(
                "Selkie covered Bunyip, and only the top card's rule counts."
            ),
            _has_captured: phrase(
                "A fine capture! But the capturer plays next, so the skip was wasted."
            ),
        },
        failure=phrase("No special rule acted, so the turn went to Blue as usual."),
        success=phrase("Blue has to wait. Reversing and skipping both do it."),
        rules=["special", "again", "reverse", "skip"],
    ),
    Lesson(
        phrase("The Sphinx on guard"),
        game=_early(
            "Chupacabra Selkie Yeti Sphinx",
            {"hand": "Jackalope Griffin Kraken"},
            {"hand": "Jackalope Chupacabra Hydra"},
        ),
        turns=3,
        text=phrase(
            "Infinity (∞) beats every number. Your Kraken is one, and it seizes the stack all by "
            "itself.\n\n"
            "But the Sphinx is on guard: nothing laid directly on it captures."
        ),
        point_at={
            phrase_for("the-sphinx-on-guard", "Your Kraken"): "hand:Kraken",
            phrase_for("the-sphinx-on-guard", "the Sphinx"): "stack",
        },
        task=phrase("Capture the Sphinx within two of your turns."),
        goal=lambda game: "Sphinx" in _you(game).captured,
        hints=[
            phrase("The guard ends when the Sphinx is covered."),
            phrase("Lay Griffin now, and Kraken next."),
        ],
        mistakes={
            lambda game: game.played[0] == "lay Kraken": phrase(
                "The Sphinx stopped your Kraken, and it was wasted. Cover the Sphinx with another "
                "card first."
            ),
            lambda game: game.played[0] == "lay Griffin": phrase(
                "Griffin ended the guard, as it should. But picking up captures nothing: that was "
                "the moment for your Kraken."
            ),
        },
        failure=phrase(
            "Picking up put the Sphinx in your hand, and that is no capture. Cover it with "
            "Griffin, and then let the Kraken seize."
        ),
        success=phrase(
            "Patience pays. That Kraken scores 10, like every infinity card you capture."
        ),
        rules=["special", "guard", "seize"],
    ),
    Lesson(
        phrase("Three more legends"),
        game=_early(
            "Minotaur Hydra",
            {"hand": "Phoenix Basilisk Thunderbird"},
            {"face_up": "Selkie Kraken"},
        ),
        text=phrase(
            "Phoenix resets the stack, so that anything may follow it. Thunderbird curses the next "
            "player with two more cards. Basilisk captures one of an opponent's face-up exit cards "
            "in a raid.\n\n"
            "A captured infinity card scores 10, and any other card 1."
        ),
        point_at={phrase_for("three-more-legends", "face-up exit cards"): "exits:1"},
        task=phrase("Score 10 points with one card."),
        goal=lambda game: _you(game).captured_points >= 10,
        hints=[
            phrase("Look at what Blue has face up."),
            phrase("Lay Basilisk, then click Blue's Kraken."),
        ],
        mistakes={
            "lay Phoenix": phrase(
                "Now Blue may lay anything, and you caught nothing. Try the raid."
            ),
            "lay Thunderbird": phrase("Blue drew two cards, but you caught nothing. Try the raid."),
            _has_captured: phrase("A good raid, for 1 point. The Kraken beside it is worth 10."),
        },
        failure=phrase("Cards in your hand score nothing. One of yours can raid."),
        success=phrase(
            "A Kraken, straight into your capture pile. A raid needs no set and no run."
        ),
        rules=["special", "reset", "curse", "raid"],
    ),
    Lesson(
        phrase("The way out"),
        game=_late(
            "Jackalope",
            {"hand": "Kappa", "face_up": "Kappa Yeti", "captured": "Selkie Mothman Yeti"},
            {"hand": "Minotaur Hydra", "face_down": "Griffin", "captured": "Bunyip Bunyip Bunyip"},
        ),
        turns=3,
        text=phrase(
            "The draw deck is empty. Now, whenever your hand runs out, you take one of your exit "
            "cards, face up or face down. When you have no cards at all, the game ends.\n\n"
            "Remember that a Kappa gives you another turn."
        ),
        point_at={
            phrase_for("the-way-out", "draw deck"): "draw",
            phrase_for("the-way-out", "exit cards"): "exits:0",
        },
        task=phrase("Go out before Blue gets a turn."),
        goal=lambda game: game.outcome is not None,
        hints=[
            phrase("Keep the turn for as long as you can."),
            phrase("Lay Kappa, take the other Kappa, lay it, take Yeti, and lay that."),
        ],
        mistakes={
            "lay Yeti": phrase(
                "Yeti passed the turn while you still had a card. You choose the order of your "
                "exit cards: Kappa first."
            ),
            lambda game: game.played[1] == "exit Yeti": phrase(
                "Picking up passed the turn, and laying that Yeti would have too. You choose the "
                "order of your exit cards: Kappa first."
            ),
            "exit Yeti": phrase(
                "Both Kappas were right. The Yeti was your last card: lay it to go out."
            ),
            "exit Kappa": phrase(
                "You took the right exit card, but then picked up. Lay that Kappa too."
            ),
        },
        failure=phrase("Picking up gives you more cards to get rid of. Begin by laying the Kappa."),
        success=phrase("Out! That ends the game. But it is the score that says who won."),
        rules=["exit", "out"],
    ),
    Lesson(
        phrase("First out is not the winner"),
        game=_late(
            "Yeti Yeti",
            {"hand": "Yeti", "captured": "Minotaur Griffin Hydra"},
            {
                "hand": "Jackalope Chupacabra",
                "captured": "Kappa Kappa Kappa Bunyip Selkie Mothman Yeti",
            },
        ),
        turns=3,
        text=phrase(
            "The highest score wins, whoever goes out. Captured cards count for you, and cards "
            "that you still hold count against you.\n\n"
            "You have caught 3. Blue has caught 7 and holds 2, which makes 5. You could go out "
            "right now with your last Yeti."
        ),
        point_at={
            phrase_for("first-out-is-not-the-winner", "You have caught 3"): "captured:0",
            phrase_for("first-out-is-not-the-winner", "Blue has caught 7"): "captured:1",
        },
        task=phrase("Win the game."),
        goal=_has_won,
        hints=[
            phrase("You need a capture before the game ends. What is in the stack?"),
            phrase("Pick up, and on your next turn lay all three Yetis."),
        ],
        mistakes={
            lambda game: game.played[0] == "lay Yeti": phrase(
                "You went out first and lost, 3 to 5. Going out only ends the game, so do it when "
                "you are ahead."
            ),
            lambda game: game.played[-1] == "pick up": phrase(
                "Picking up once was right, and gave you three Yetis. The second time, lay all "
                "three."
            ),
        },
        failure=phrase("Picking up was right, but it takes all three Yetis at once to capture."),
        success=phrase(
            "7 to 6: you are Master of the Hunt, because you captured before you went out."
        ),
        rules=["score", "out"],
    ),
    Lesson(
        phrase("Stalemate"),
        game=_late(
            "Selkie",
            {"hand": "Jackalope Yeti Phoenix", "captured": "Minotaur Griffin Hydra Hydra Hydra"},
            {"hand": "Kappa Chupacabra", "captured": "Bunyip Bunyip Bunyip"},
            quiet_turns=199,
        ),
        text=phrase(
            "After 200 turns with no capture and no fresh card, the game is scored as it stands. "
            "This turn is the 200th.\n\n"
            "An infinity card is worth 10, and that cuts both ways. Look at your hand."
        ),
        point_at={phrase_for("stalemate", "your hand"): "hand"},
        task=phrase("Win with this last move."),
        goal=_has_won,
        hints=[phrase("Cards in the stack count for nobody."), phrase("Lay the Phoenix.")],
        failure=phrase("The Phoenix was still in your hand, and cost you 10 points."),
        success=phrase("Just in time. Never be caught holding an infinity card."),
        rules=["stalemate", "score"],
    ),
    Lesson(
        phrase("Mixed decks"),
        game=_early(
            "Wisp Bunyip",
            {"hand": "Wisp Yeti Banshee Banshee"},
            {},
            deck=Deck.default() + Deck([("Wisp", 0, 4), ("Banshee", 7, 4)]),
        ),
        text=phrase(
            "Decks can be shuffled together, for more variety or more players. This one has two "
            "guests: Wisp is a 0, and Banshee is a 7, like Yeti.\n\n"
            "A set of numbered cards needs one value, not one title."
        ),
        point_at={
            phrase_for("mixed-decks", "Wisp"): "hand:Wisp",
            phrase_for("mixed-decks", "Banshee"): "hand:Banshee",
        },
        task=phrase("Capture the stack."),
        goal=_has_captured,
        hints=[
            phrase("How many sevens do you hold?"),
            phrase("Lay Yeti and both Banshees together."),
        ],
        failure=phrase("Yeti and Banshee are both 7, so you hold a set of three."),
        success=phrase("A set from two decks. That was the last rule. Go and play a whole game."),
        rules=["mixing", "set"],
    ),
)
