"""The line that says what happens next."""

from __future__ import annotations

from ghostwidgets.core.showing.presenter import Look
from ghostwidgets.core.wording.phrases import Phrase, joined, phrase, plural
from ghostwidgets.drawing.art.lettering import shortened
from ghostwidgets.treasure.model.names import jewel_title
from ghostwidgets.treasure.model.previews import fight_odds
from ghostwidgets.treasure.model.ruleset import TreasureRules
from ghostwidgets.treasure.model.view import TreasureView
from ghostwidgets.treasure.ui.wording import ending, player_note

# Each prompt is worded for those who watch, and for whoever may click.
_ROLL = phrase("{name} rolls next."), phrase("{name} rolls next: click the die.")
_CARD = (
    phrase("{name} rolled a ghost, so a card is turned over next."),
    phrase("{name} rolled a ghost, so a card is turned over next: click the pile."),
)
_MORE_CARDS = (
    plural(
        "The Draw card turns over {count} more card.",
        "The Draw card turns over {count} more cards.",
    ),
    plural(
        "The Draw card turns over {count} more card: click the pile.",
        "The Draw card turns over {count} more cards: click the pile.",
    ),
)
_MOVE = (
    plural("{name} moves up to {count} step.", "{name} moves up to {count} steps."),
    plural(
        "{name} moves up to {count} step: click a framed place, or the hunter to stay.",
        "{name} moves up to {count} steps: click a framed place, or the hunter to stay.",
    ),
)
_NOWHERE = _MOVE[0], phrase("{name} has nowhere to go and must stay: click the hunter.")
_TRAPPED = (
    phrase("{name} is trapped in room {room} and must stay."),
    phrase("{name} is trapped in room {room} and must stay: click the room."),
)
_REVEAL = (
    phrase("{name} turns the jewel in room {room} face up."),
    # Translators: "Turn over" is a jewel's button.
    phrase("{name} turns the jewel in room {room} face up: click Turn over."),
)
_TAKE = (
    phrase("{name} may take {jewel} in room {room}."),
    # Translators: "Take" and "Leave" are a jewel's buttons.
    phrase("{name} may take {jewel} in room {room}: click Take or Leave."),
)
_HAUNTING = (
    phrase("{name} fights the haunting in room {room}."),
    phrase("{name} fights the haunting in room {room}: click the battle dice."),
)
_ONE_DIE = (
    plural(
        "{name} fights {count} ghost in room {room}.",
        "{name} fights {count} ghosts in room {room}.",
    ),
    plural(
        "{name} fights {count} ghost in room {room}: click the battle die.",
        "{name} fights {count} ghosts in room {room}: click the battle die.",
    ),
)
_TWO_DICE = (
    _ONE_DIE[0],
    plural(
        "{name} fights {count} ghost in room {room}: click the battle dice.",
        "{name} fights {count} ghosts in room {room}: click the battle dice.",
    ),
)


def prompt(rules: TreasureRules, view: TreasureView, look: Look) -> str:
    if view.outcome:
        end = ending(view)
        return joined([end.headline, end.why])
    (watching, clicking), count = _next_step(rules, view, look)
    room = view.hunters[view.active].at
    return (clicking if look.moves else watching).filled(
        name=_who(rules, view, look),
        room=room,
        jewel=jewel_title(view.jewels.get(room)),
        count=count,
    )


def _who(rules: TreasureRules, view: TreasureView, look: Look) -> str:
    name, note = rules.hunter_names(look.names)[view.active], player_note(view, look)
    if note and not look.moves:
        return phrase("{name} ({note})", name=name, note=shortened(note, 200, 17))
    return name


def _next_step(
    rules: TreasureRules, view: TreasureView, look: Look
) -> tuple[tuple[Phrase, Phrase], int]:
    """Both wordings, and the count of cards, ghosts or steps in them."""
    hunter = view.hunters[view.active]
    match view.phase:
        case "roll":
            return _ROLL, 0
        case "card":
            return _MORE_CARDS if view.draws_left else _CARD, view.draws_left
        case "reveal":
            return _REVEAL, 0
        case "take":
            return _TAKE, 0
        case "battle" if hunter.at in view.haunted:
            return _HAUNTING, 0
        case "battle":
            fight = fight_odds(rules, view)
            return _TWO_DICE if fight and fight.dice > 1 else _ONE_DIE, view.ghosts[hunter.at]
    if hunter.trapped:
        return _TRAPPED, 0
    return _NOWHERE if len(look.moves) == 1 else _MOVE, view.roll or 0
