"""The rules of Monsters in words, in the order in which a learner needs them."""

from __future__ import annotations

from collections.abc import Sequence

from ghostwidgets.core.wording.ruletext import RuleText, Sentence
from ghostwidgets.monsters.model.cards import Card, recipe_of
from ghostwidgets.monsters.model.recipes import is_classic, kind_of
from ghostwidgets.monsters.rules.recipes import CLASSIC_KINDS, KINDS
from ghostwidgets.monsters.rules.state import MAX_RECIPE_STEPS

_RECIPES = RuleText(
    "recipes",
    "Cards with several steps",
    tuple(
        Sentence(text, "Ruling")
        for text in (
            f"A special rule of your own has up to {MAX_RECIPE_STEPS} steps, carried out in order.",
            "A skip comes last, and passes over whoever would otherwise play next.",
            "Next and previous are your neighbours, in the direction of play at that step.",
            "Every “if” is judged once, when your cards are down, and the stack counts them too.",
            "After the last step and any capture, whoever holds fewer than three cards draws: "
            "you first, and then the others in turn.",
            "Whoever then has an empty hand takes an exit card, even out of turn.",
            "Whoever has none to take is out, which ends the game.",
        )
    ),
)
_ONLY_IN_OWN_DECKS = (_RECIPES, *dict.fromkeys(kind.text for kind in KINDS[len(CLASSIC_KINDS) :]))

RULES: tuple[RuleText, ...] = (
    RuleText(
        "cards",
        "The cards",
        (
            Sentence("Each card is a monster with a title and a value: 1 to 11, or infinity (∞)."),
            Sentence("Some cards also have a special rule."),
            Sentence(
                "The published rules list no cards, "
                "so this deck and its eight special rules are our own design.",
                "Ruling",
            ),
            Sentence("Cards with the same title are identical.", "Ruling"),
        ),
    ),
    RuleText(
        "deal",
        "The deal",
        (
            Sentence("Two to six play, and the cards are shuffled first."),
            Sentence("You get a hand of three, which only you see, and five exit cards for later."),
            Sentence("Two exit cards lie face up, and three lie face down where nobody sees them."),
            Sentence(
                "The rest is the draw deck, and play goes clockwise: Red, Blue, Green and so on."
            ),
            Sentence("Red starts.", "Ruling"),
        ),
    ),
    RuleText(
        "lay",
        "A turn",
        (Sentence("Lay one card, a set or a run on the stack, or else pick the stack up."),),
    ),
    RuleText(
        "equal-or-higher",
        "Equal or higher",
        (
            Sentence("The first card you lay must match or beat the top card of the stack."),
            Sentence("On an empty stack, anything goes."),
            Sentence("Infinity beats every number, and equals any other infinity.", "Ruling"),
        ),
    ),
    RuleText(
        "draw",
        "Drawing",
        (
            Sentence(
                "Whenever you hold fewer than three cards, you draw back to three at once, "
                "for as long as the draw deck lasts."
            ),
        ),
    ),
    RuleText(
        "pick-up",
        "Picking up",
        (
            Sentence("If you cannot lay, or would rather not, take the whole stack into hand."),
            Sentence("The next player starts a new stack."),
            Sentence("An empty stack cannot be picked up.", "Ruling"),
        ),
    ),
    RuleText(
        "set",
        "Sets",
        (
            Sentence("A set is two or more cards with the same number, such as 7, 7."),
            Sentence("Infinity cards make a set only if they have the same title."),
        ),
    ),
    RuleText(
        "run",
        "Runs",
        (
            Sentence("A run is two or more cards that rise by one each time, such as 5, 6, 7."),
            Sentence("Infinity is never part of a run.", "Ruling"),
        ),
    ),
    RuleText(
        "capture",
        "Capturing",
        (
            Sentence("Lay a set or run of three or more cards in one go, and you capture."),
            Sentence("The whole stack, with the cards you just laid, goes to your capture pile."),
            Sentence("Then you start the new stack."),
            Sentence("Anyone may look through the capture piles.", "Ruling"),
        ),
    ),
    RuleText(
        "special",
        "Special rules",
        (
            Sentence("Only the last card you lay, the top one, has its special rule carried out."),
            Sentence("That happens at once, before any capture, drawing or exit card."),
            Sentence("After a capture you start the new stack anyway: again and skip add nothing."),
        ),
    ),
    *(kind.text for kind in CLASSIC_KINDS),
    *_ONLY_IN_OWN_DECKS,
    RuleText(
        "exit",
        "Exit cards",
        (
            Sentence(
                "Once the draw deck is empty, each time your hand runs out "
                "you at once take one of your exit cards into hand."
            ),
            Sentence("You choose which, face up or face down.", "Ruling"),
        ),
    ),
    RuleText(
        "out",
        "Going out",
        (Sentence("The game ends the moment someone has no hand, no exit card and none to draw."),),
    ),
    RuleText(
        "score",
        "Scoring",
        (
            Sentence("Each infinity card you captured scores 10, and each other card 1."),
            Sentence("Cards still in your hand or among your exit cards cost you just as much."),
            Sentence("The stack and the draw deck count for nobody."),
            Sentence("The highest score is Master of the Hunt, no matter who went out."),
            Sentence("A tie is a shared win.", "Ruling"),
            Sentence("If a deck gives a card points, they replace its 10 or 1, gained or lost."),
        ),
    ),
    RuleText(
        "stalemate",
        "Stalemate",
        (
            Sentence(
                "After 200 lays and pick-ups in a row with no stack captured "
                "and no card leaving the draw deck or an exit row, "
                "the game is scored as it stands.",
                "Ruling",
            ),
            Sentence("Otherwise simple bots would trade pick-ups for ever."),
        ),
    ),
    RuleText(
        "mixing",
        "Mixing decks",
        (
            Sentence("You may shuffle decks of the series together, whole or in part."),
            Sentence(
                "Two decks seat up to 12, other decks run from 0 or up to 12, "
                "and some cards score below zero.",
                "Reported",
            ),
            Sentence("The deal needs eight cards for each player."),
            Sentence(
                "Equal titles pool their copies, and one title with two meanings is refused.",
                "Ruling",
            ),
        ),
    ),
)


def rules_for(cards: Sequence[Card]) -> list[RuleText]:
    """The usual rules. A deck with recipes adds what its cards say, and their steps' rules."""
    own = [card for card in cards if not is_classic(recipe_of(card))]
    wanted = {kind_of(step).text for card in own for step in recipe_of(card)}
    lines = (
        f"{card.title} ({card.value_text}): {card.effect_text}." for card in cards if card.effect
    )
    this_deck = RuleText("this-deck", "This deck’s special cards", tuple(map(Sentence, lines)))
    rules = []
    for rule in RULES:
        if rule is _RECIPES and own:
            rules += [this_deck, rule]
        elif rule in wanted or rule not in _ONLY_IN_OWN_DECKS:
            rules.append(rule)
    return rules
