"""Moves and chance results as text, and their odds."""

from __future__ import annotations

from fractions import Fraction
from itertools import combinations_with_replacement

from ghostwidgets.core.errors import IllegalMove, shown, suggestion
from ghostwidgets.core.moves import Move
from ghostwidgets.core.wording.phrases import (
    joined,
    listed,
    phrase,
)
from ghostwidgets.treasure.model.floorplan import OUTSIDE, place_name
from ghostwidgets.treasure.model.house import House
from ghostwidgets.treasure.model.options import FACES
from ghostwidgets.treasure.rules.chance import is_unseen
from ghostwidgets.treasure.rules.state import (
    DIE_SIDES,
    NO_DIE,
    STAY,
    Action,
    Face,
    Phase,
    Setup,
    SpecialCard,
    State,
)
from ghostwidgets.treasure.rules.turn import battle_dice
from ghostwidgets.treasure.rules.walking import destinations


class TreasureMove(Move):
    """The parts that do not apply to a move's `kind` are None."""

    steps: int | None = None
    """Of a roll."""
    card: str | None = None
    place: str | None = None
    """Where a move ends. A `stay` has none."""
    number: int | None = None
    """Of a jewel that is turned face up."""
    faces: tuple[str, ...] | None = None


def card_names(house: House) -> dict[int, str]:
    return dict(enumerate(house.rooms)) | {card.value: card.name.lower() for card in SpecialCard}


def face_names(first: int, second: int) -> tuple[str, ...]:
    return tuple(FACES[face] for face in (first, second) if face != NO_DIE)


def battle_odds(setup: Setup, dice: int) -> dict[tuple[int, int], Fraction]:
    """The chance of each (first, second) face that this many dice can show."""
    one = {face.value: Fraction(setup.sides_showing[face], setup.battle_sides) for face in Face}
    if dice == 1:
        return {(face, NO_DIE): chance for face, chance in one.items() if chance}
    return {
        (a, b): one[a] * one[b] * (1 if a == b else 2)
        for a, b in combinations_with_replacement(one, 2)
        if one[a] and one[b]
    }


class Notation:
    """Every move that can be written in one house, each made once."""

    def __init__(self, house: House, setup: Setup) -> None:
        self._setup = setup
        self.by_action: dict[Action, TreasureMove] = {}
        self._by_text: dict[str, TreasureMove] = {}
        add = self._add
        self._rolls = [add(f"roll {n}", Phase.ROLL, n, steps=n) for n in range(1, DIE_SIDES + 1)]
        self._cards = {
            card: add(f"card {name}", Phase.CARD, card, card=name)
            for card, name in card_names(house).items()
        }
        self.stay = add("stay", Phase.MOVE, STAY)
        self._moves = [
            add(f"move {place}", Phase.MOVE, index, place=place)
            for index, place in enumerate(house.places)
        ]
        self._jewels = {
            n: add(f"jewel {n}", Phase.REVEAL, n, number=n) for n in range(1, setup.jewels + 1)
        }
        self._choices = [add("take", Phase.TAKE, 1), add("leave", Phase.TAKE, 0)]
        for first in range(len(Face)):
            for second in (NO_DIE, *range(first, len(Face))):
                faces = face_names(first, second)
                add(f"battle {' '.join(faces)}", Phase.BATTLE, first, second, faces=faces)
        self._battle_odds = {
            dice: {
                self.by_action[Action(Phase.BATTLE, *faces)]: chance
                for faces, chance in battle_odds(setup, dice).items()
            }
            for dice in (1, 2)
        }

    def _add(
        self, text: str, phase: Phase, value: int, second_face: int = NO_DIE, **parts: object
    ) -> TreasureMove:
        action = Action(phase.value, value, second_face)
        move = TreasureMove.of(text, action, **parts)
        self.by_action[action] = self._by_text[text.lower()] = move
        return move

    def legal_moves(self, state: State) -> list[TreasureMove]:
        phase, setup = state.phase, self._setup
        if phase == Phase.ROLL:
            return self._rolls
        if phase == Phase.MOVE:
            moves = self._moves
            return [self.stay, *[moves[place] for place in sorted(destinations(state, setup)[1:])]]
        if phase == Phase.CARD:
            pile = state.pile
            return [move for card, move in self._cards.items() if pile[card]]
        if phase == Phase.BATTLE:
            return list(self._battle(state))
        if phase == Phase.REVEAL:
            return [move for n, move in self._jewels.items() if is_unseen(state, setup, n)]
        return self._choices if phase == Phase.TAKE else []

    def _battle(self, state: State) -> dict[TreasureMove, Fraction]:
        return self._battle_odds[battle_dice(state, self._setup, state.at[state.active])]

    def odds(self, state: State) -> dict[TreasureMove, Fraction]:
        if state.phase == Phase.BATTLE:
            return dict(self._battle(state))
        if state.phase == Phase.CARD:
            pile, size = state.pile, sum(state.pile)
            return {
                move: Fraction(pile[card], size) for card, move in self._cards.items() if pile[card]
            }
        results = self.legal_moves(state) if state.phase in (Phase.ROLL, Phase.REVEAL) else []
        return {move: Fraction(1, len(results)) for move in results}

    def read(self, text: str) -> TreasureMove:
        """The move that the text means, whether or not it can be played now."""
        lowered = text.lower()
        if move := self._by_text.get(lowered):
            return move
        kind, _, rest = lowered.partition(" ")
        if kind == "battle":
            rest = " ".join(sorted(rest.split(), key=" ".join(FACES).find))
        elif kind == "move":
            rest = (place_name(rest) or rest).lower()
        if move := self._by_text.get(f"{kind} {rest}"):
            return move
        refused = phrase("{text} is not a move.", text=shown(text))
        form = _form_of(kind, self._setup.jewels)
        if not form and (nearest := suggestion(text, self._by_text.values())):
            raise IllegalMove("notation", joined([refused, nearest], ""))
        examples = phrase("Try “{first}” or “{second}”.", first="move C", second="roll 4")
        raise IllegalMove("notation", joined([refused, form or examples]))


def _form_of(kind: str, jewels: int) -> str:
    """How such a move is written. The words that must be typed stay English."""
    match kind:
        case "roll":
            last = f"roll {DIE_SIDES}"
            return phrase("A roll is “{first}” to “{last}”.", first="roll 1", last=last)
        case "card":
            words = listed((card.name.lower() for card in SpecialCard), "or")
            # Translators: {words} ends the list, as in "shuffle, blue or green".
            return phrase("A card is a room of this house, {words}.", words=words)
        case "move":
            # Translators: {word} is the English word that must be typed for the outside.
            return phrase(
                "A hunter moves to a room of this house, one of its squares, or {word}.",
                word=OUTSIDE,
            )
        case "jewel":
            return phrase("A jewel has a number from 1 to {last}.", last=jewels)
        case "battle":
            return phrase("A battle is one or two of the faces {faces}.", faces=listed(FACES))
        case "stay" | "take" | "leave":
            return phrase("Write just “{word}”.", word=kind)
    return ""
