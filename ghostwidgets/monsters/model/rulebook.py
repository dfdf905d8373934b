"""The rules of Monsters in words, in the order in which a learner needs them."""

from __future__ import annotations

from collections.abc import Sequence

from ghostwidgets.core.wording.phrases import phrase
from ghostwidgets.core.wording.ruletext import RuleText, Sentence
from ghostwidgets.monsters.model.cards import Card, recipe_of
from ghostwidgets.monsters.model.labels import labelled
from ghostwidgets.monsters.model.recipes import in_sentences, is_classic, kind_of
from ghostwidgets.monsters.rules.recipes import CLASSIC_KINDS, KINDS
from ghostwidgets.monsters.rules.state import MAX_RECIPE_STEPS
from ghostwidgets.monsters.rules.steps.kind import rule_text

_RECIPES = rule_text(
    "recipes",
    phrase("Cards with several steps"),
    phrase(
        "A special rule of your own has up to {most} steps, carried out in order.",
        most=MAX_RECIPE_STEPS,
    ),
    phrase("A skip comes last, and passes over whoever would otherwise play next."),
    phrase("Next and previous are your neighbours, in the direction of play at that step."),
    phrase("Every “if” is judged once, when your cards are down, and the stack counts them too."),
    phrase(
        "After the last step and any capture, whoever holds fewer than three cards draws: "
        "you first, and then the others in turn."
    ),
    phrase("Whoever then has an empty hand takes an exit card, even out of turn."),
    phrase("Whoever has none to take is out, which ends the game."),
)
_ONLY_IN_OWN_DECKS = (_RECIPES, *dict.fromkeys(kind.text for kind in KINDS[len(CLASSIC_KINDS) :]))

RULES: tuple[RuleText, ...] = (
    RuleText(
        "cards",
        phrase("The cards"),
        (
            Sentence(
                phrase("Each card is a monster with a title and a value: 1 to 11, or infinity (∞).")
            ),
            Sentence(phrase("Some cards also have a special rule.")),
            Sentence(
                phrase(
                    "The published rules list no cards, "
                    "so this deck and its eight special rules are our own design."
                ),
                "Ruling",
            ),
            Sentence(phrase("Cards with the same title are identical."), "Ruling"),
        ),
    ),
    RuleText(
        "deal",
        phrase("The deal"),
        (
            Sentence(phrase("Two to six play, and the cards are shuffled first.")),
            Sentence(
                phrase(
                    "You get a hand of three, which only you see, and five exit cards for later."
                )
            ),
            Sentence(
                phrase(
                    "Two exit cards lie face up, and three lie face down where nobody sees them."
                )
            ),
            Sentence(
                phrase(
                    "The rest is the draw deck, and play goes clockwise: Red, Blue, "
                    "Green and so on."
                )
            ),
            Sentence(phrase("Red starts."), "Ruling"),
        ),
    ),
    RuleText(
        "lay",
        phrase("A turn"),
        (
            Sentence(
                phrase("Lay one card, a set or a run on the stack, or else pick the stack up.")
            ),
        ),
    ),
    RuleText(
        "equal-or-higher",
        phrase("Equal or higher"),
        (
            Sentence(
                phrase("The first card you lay must match or beat the top card of the stack.")
            ),
            Sentence(phrase("On an empty stack, anything goes.")),
            Sentence(
                phrase("Infinity beats every number, and equals any other infinity."), "Ruling"
            ),
        ),
    ),
    RuleText(
        "draw",
        phrase("Drawing"),
        (
            Sentence(
                phrase(
                    "Whenever you hold fewer than three cards, you draw back to three at once, "
                    "for as long as the draw deck lasts."
                )
            ),
        ),
    ),
    RuleText(
        "pick-up",
        phrase("Picking up"),
        (
            Sentence(
                phrase("If you cannot lay, or would rather not, take the whole stack into hand.")
            ),
            Sentence(phrase("The next player starts a new stack.")),
            Sentence(phrase("An empty stack cannot be picked up."), "Ruling"),
        ),
    ),
    RuleText(
        "set",
        phrase("Sets"),
        (
            Sentence(phrase("A set is two or more cards with the same number, such as 7, 7.")),
            Sentence(phrase("Infinity cards make a set only if they have the same title.")),
        ),
    ),
    RuleText(
        "run",
        phrase("Runs"),
        (
            Sentence(
                phrase("A run is two or more cards that rise by one each time, such as 5, 6, 7.")
            ),
            Sentence(phrase("Infinity is never part of a run."), "Ruling"),
        ),
    ),
    RuleText(
        "capture",
        phrase("Capturing"),
        (
            Sentence(phrase("Lay a set or run of three or more cards in one go, and you capture.")),
            Sentence(
                phrase("The whole stack, with the cards you just laid, goes to your capture pile.")
            ),
            Sentence(phrase("Then you start the new stack.")),
            Sentence(phrase("Anyone may look through the capture piles."), "Ruling"),
        ),
    ),
    RuleText(
        "special",
        phrase("Special rules"),
        (
            Sentence(
                phrase("Only the last card you lay, the top one, has its special rule carried out.")
            ),
            Sentence(phrase("That happens at once, before any capture, drawing or exit card.")),
            Sentence(
                phrase(
                    "After a capture you start the new stack anyway: again and skip add nothing."
                )
            ),
        ),
    ),
    *(kind.text for kind in CLASSIC_KINDS),
    *_ONLY_IN_OWN_DECKS,
    RuleText(
        "exit",
        phrase("Exit cards"),
        (
            Sentence(
                phrase(
                    "Once the draw deck is empty, each time your hand runs out "
                    "you at once take one of your exit cards into hand."
                )
            ),
            Sentence(phrase("You choose which, face up or face down."), "Ruling"),
        ),
    ),
    RuleText(
        "out",
        phrase("Going out"),
        (
            Sentence(
                phrase(
                    "The game ends the moment someone has no hand, no exit card and none to draw."
                )
            ),
        ),
    ),
    RuleText(
        "score",
        phrase("Scoring"),
        (
            Sentence(phrase("Each infinity card you captured scores 10, and each other card 1.")),
            Sentence(
                phrase("Cards still in your hand or among your exit cards cost you just as much.")
            ),
            Sentence(phrase("The stack and the draw deck count for nobody.")),
            Sentence(phrase("The highest score is Master of the Hunt, no matter who went out.")),
            Sentence(phrase("A tie is a shared win."), "Ruling"),
            Sentence(
                phrase("If a deck gives a card points, they replace its 10 or 1, gained or lost.")
            ),
        ),
    ),
    RuleText(
        "stalemate",
        phrase("Stalemate"),
        (
            Sentence(
                phrase(
                    "After 200 lays and pick-ups in a row with no stack captured "
                    "and no card leaving the draw deck or an exit row, "
                    "the game is scored as it stands."
                ),
                "Ruling",
            ),
            Sentence(phrase("Otherwise simple bots would trade pick-ups for ever.")),
        ),
    ),
    RuleText(
        "mixing",
        phrase("Mixing decks"),
        (
            Sentence(phrase("You may shuffle decks of the series together, whole or in part.")),
            Sentence(
                phrase(
                    "Two decks seat up to 12, other decks run from 0 or up to 12, "
                    "and some cards score below zero."
                ),
                "Reported",
            ),
            Sentence(phrase("The deal needs eight cards for each player.")),
            Sentence(
                phrase(
                    "Equal titles pool their copies, and one title with two meanings is refused."
                ),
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
        labelled(f"{card.title} ({card.value_text})", in_sentences(recipe_of(card)))
        for card in cards
        if card.effect
    )
    this_deck = RuleText(
        "this-deck", phrase("This deck’s special cards"), tuple(map(Sentence, lines))
    )
    rules = []
    for rule in RULES:
        if rule is _RECIPES and own:
            rules += [this_deck, rule]
        elif rule in wanted or rule not in _ONLY_IN_OWN_DECKS:
            rules.append(rule)
    return rules
