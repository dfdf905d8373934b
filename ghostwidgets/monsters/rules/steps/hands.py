"""Steps that fill, show or move hands."""

from __future__ import annotations

from ghostwidgets.core.engine import Log
from ghostwidgets.core.wording.phrases import phrase, plural
from ghostwidgets.monsters.rules import moving, piles, traits
from ghostwidgets.monsters.rules.moving import Cause
from ghostwidgets.monsters.rules.seats import Who, count_targets, nth_target
from ghostwidgets.monsters.rules.state import Action, Phase, Setup, State
from ghostwidgets.monsters.rules.steps.kind import ACTS, IDLE, Sign, Step, StepKind, rule_text

CURSE_CARDS = 2
_NOTHING_TO_DRAW = phrase("Nothing left to draw")


def curse(state: State, setup: Setup, step: Step, log: Log | None) -> int:
    outcome = ACTS if state.draw_size > 0 else IDLE
    moving.draw(state, setup, nth_target(state, setup, step.who, 0), CURSE_CARDS, Cause.CURSE, log)
    return outcome


def curse_worth(state: State, setup: Setup, step: Step, lay: Action) -> float:
    return setup.weights.curse if state.draw_size > 0 else 0.0


CURSE = StepKind(
    "curse",
    curse,
    Sign(
        "#8a3fc0",
        "M 0 -8.5 C 10 -8.5 10 3 4.5 4 L 4.5 8.5 L -4.5 8.5 L -4.5 4 C -10 3 -10 -8.5 0 -8.5 Z",
        cuts="M 3.4 -1.1 L 3.4 -0.9 M -3.4 -1.1 L -3.4 -0.9",
        cut_width=4.8,
    ),
    # Translators: a rule on a card, like the others without a full stop. Keep them short.
    phrase("Next player draws two"),
    rule_text(
        "curse",
        phrase("Special rule: curse"),
        phrase("The next player draws two cards, while the draw deck lasts, and then plays."),
    ),
    curse_worth,
    who=Who.NEXT,
    told=phrase("{card}: {target} is cursed."),
    idle=(phrase("{card}: the draw deck is empty, so the curse does nothing."),),
    in_vain=_NOTHING_TO_DRAW,
    deed=plural("{target} draws {count} card.", "{target} draws {count} cards."),
)


def draws(state: State, setup: Setup, step: Step, log: Log | None) -> int:
    outcome = ACTS if state.draw_size > 0 else IDLE
    for number in range(count_targets(setup, step.who)):
        seat = nth_target(state, setup, step.who, number)
        moving.draw(state, setup, seat, step.number, Cause.STEP, log)
    return outcome


def draws_worth(state: State, setup: Setup, step: Step, lay: Action) -> float:
    each = setup.weights.card_drawn if step.who == Who.PLAYER else setup.weights.curse / CURSE_CARDS
    return each * min(step.number * count_targets(setup, step.who), state.draw_size)


DRAWS = StepKind(
    "WHO draws N",
    draws,
    Sign("#8a3fc0", letters="+{number}"),
    {
        Who.PLAYER: plural("Draw {count} card", "Draw {count} cards"),
        Who.NEXT: plural("Next player draws {count}", "Next player draws {count}"),
        Who.PREVIOUS: plural("Previous player draws {count}", "Previous player draws {count}"),
        Who.OTHERS: plural("All the others draw {count}", "All the others draw {count}"),
    },
    rule_text(
        "draws",
        phrase("Special rule: draws"),
        phrase("Each player whom the card names draws that many cards, while the draw deck lasts."),
        phrase(
            "You draw back to three only afterwards, "
            "so cards that you draw here count towards that."
        ),
    ),
    draws_worth,
    idle=(phrase("{card}: the draw deck is empty, so nobody draws."),),
    in_vain=_NOTHING_TO_DRAW,
)


def shows_hand(state: State, setup: Setup, step: Step, log: Log | None) -> int:
    outcome = IDLE
    for number in range(count_targets(setup, step.who)):
        seat = nth_target(state, setup, step.who, number)
        if state.hand_size[seat] > 0:
            moving.show_hand(state, setup, seat, log)
            outcome = ACTS
    return outcome


SHOWS_HAND = StepKind(
    "WHO shows hand",
    shows_hand,
    Sign("#0b7285", "M -10 0 Q 0 -12 10 0 Q 0 12 -10 0 Z", cuts="M 0 -0.1 L 0 0.1", cut_width=7),
    {
        Who.PLAYER: phrase("Show your hand"),
        Who.NEXT: phrase("Next player shows their hand"),
        Who.PREVIOUS: phrase("Previous player shows their hand"),
        Who.OTHERS: phrase("All the others show their hands"),
    },
    rule_text(
        "shows-hand",
        phrase("Special rule: shows hand"),
        phrase("Each player whom the card names shows their hand to everybody."),
        phrase(
            "Those cards stay known until they leave the hand, and cards drawn later are hidden."
        ),
    ),
    idle=(phrase("{card}: there is no card to show."),),
    in_vain=phrase("No card to show"),
)


def swap_hands(state: State, setup: Setup, step: Step, log: Log | None) -> int:
    first = nth_target(state, setup, step.who, 0)
    moving.pass_hands_on(state, setup, first, count_targets(setup, step.who), log)
    return ACTS


def swap_worth(state: State, setup: Setup, step: Step, lay: Action) -> float:
    """By the cards and points that come, less those that go. The lay's are like its top card."""
    seat, weights = state.active, setup.weights
    giver = nth_target(state, setup, step.who, count_targets(setup, step.who) - 1)
    known = state.known[piles.known_by(setup, seat) + giver]
    unseen, points = state.hand_size[giver], lay.size * setup.points[lay.title]
    for title in range(setup.titles):
        unseen -= known[title]
        points += (known[title] - state.hand[seat][title]) * setup.points[title]
    gained = (points + unseen * setup.average_points) * setup.cards_a_point
    cards = state.hand_size[giver] - state.hand_size[seat] + lay.size
    if state.draw_size > 0:
        return weights.card_taken * cards + weights.points_taken * gained
    return weights.card_taken_late * cards + weights.points_taken_late * gained


SWAP_HANDS = StepKind(
    "swap hands with WHO",
    swap_hands,
    Sign(
        "#9c36b5",
        "M -9 -6 L -3 -6 L -3 3 L -9 3 Z M 9 6 L 3 6 L 3 -3 L 9 -3 Z "
        "M 0 -9.5 L 6 -7 L 0 -4.5 Z M 0 9.5 L -6 7 L 0 4.5 Z",
    ),
    {
        Who.NEXT: phrase("Swap hands with the next player"),
        Who.PREVIOUS: phrase("Swap hands with the previous player"),
        Who.OTHERS: phrase("Every hand passes to the next player"),
    },
    rule_text(
        "swap-hands",
        phrase("Special rule: swap hands"),
        phrase("You and the other player exchange your whole hands, even if one of them is empty."),
        phrase("To swap with all the others, everybody passes their hand to the next player."),
        phrase("You still know the hand that you gave away, and cards that were known stay known."),
    ),
    swap_worth,
    trait=traits.PASSES_UNSEEN,
)


def give(state: State, setup: Setup, step: Step, log: Log | None) -> int:
    """Each card is a decision."""
    served = state.decisions // step.number
    if state.hand_size[state.active] == 0 or served >= count_targets(setup, step.who):
        return IDLE
    state.phase = Phase.GIVE
    state.receiver = nth_target(state, setup, step.who, served)
    return ACTS


def give_worth(state: State, setup: Setup, step: Step, lay: Action) -> float:
    each = setup.weights.card_given if state.draw_size > 0 else setup.weights.card_given_late
    kept = state.hand_size[state.active] - lay.size
    return each * min(step.number * count_targets(setup, step.who), kept)


GIVE = StepKind(
    "give N to WHO",
    give,
    Sign(
        "#2b8a3e",
        "M -8.5 -6 L -1.5 -6 L -1.5 6 L -8.5 6 Z M 4.5 -4.5 L 10 0 L 4.5 4.5 Z",
        "M 1.5 0 L 5 0",
    ),
    {
        Who.NEXT: plural(
            "Give {count} card to the next player", "Give {count} cards to the next player"
        ),
        Who.PREVIOUS: plural(
            "Give {count} card to the previous player", "Give {count} cards to the previous player"
        ),
        Who.OTHERS: plural(
            "Give {count} card to each other player", "Give {count} cards to each other player"
        ),
    },
    rule_text(
        "give",
        phrase("Special rule: give"),
        phrase(
            "You must give that many cards from your hand, while it lasts, and you choose which."
        ),
        phrase("They go one at a time and face up, so everybody sees them."),
    ),
    give_worth,
    idle=(phrase("{card}: {name} has no card in hand to give."),),
    in_vain=phrase("No card left to give"),
)


def take(state: State, setup: Setup, step: Step, log: Log | None) -> int:
    outcome = IDLE
    for number in range(count_targets(setup, step.who)):
        victim = nth_target(state, setup, step.who, number)
        if state.hand_size[victim] > 0:
            moving.take_blind(state, setup, victim, step.number, log)
            outcome = ACTS
    return outcome


def take_worth(state: State, setup: Setup, step: Step, lay: Action) -> float:
    each = setup.weights.card_taken if state.draw_size > 0 else setup.weights.card_taken_late
    held = state.hand_size[nth_target(state, setup, step.who, 0)]
    return each * min(step.number, held) * count_targets(setup, step.who)


TAKE = StepKind(
    "take N from WHO",
    take,
    Sign(
        "#a61e4d",
        "M 8.5 -6 L 1.5 -6 L 1.5 6 L 8.5 6 Z M -4.5 -4.5 L -10 0 L -4.5 4.5 Z",
        "M -1.5 0 L -5 0",
    ),
    {
        Who.NEXT: plural(
            "Take {count} card from the next player", "Take {count} cards from the next player"
        ),
        Who.PREVIOUS: plural(
            "Take {count} card from the previous player",
            "Take {count} cards from the previous player",
        ),
        Who.OTHERS: plural(
            "Take {count} card from each other player", "Take {count} cards from each other player"
        ),
    },
    rule_text(
        "take",
        phrase("Special rule: take"),
        phrase(
            "You take that many cards from the other hand into yours, while it lasts, "
            "without looking."
        ),
        phrase("Only the two of you then see which."),
        phrase(
            "For each card taken, the others lose track of one copy of every card they knew there."
        ),
        phrase("The shuffle decides which card you get, so an undo does not change it."),
    ),
    take_worth,
    trait=traits.PASSES_UNSEEN | traits.NEEDS_LUCK,
    idle=(phrase("{card}: there is no card to take."),),
)
