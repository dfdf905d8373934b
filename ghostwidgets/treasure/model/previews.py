"""What would happen, worked out exactly from a view: for hover texts and the odds overlay."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from ghostwidgets.core.engine import Log
from ghostwidgets.core.moves import Event, Move, action_of, tidied
from ghostwidgets.core.wording.words import counted
from ghostwidgets.treasure.model.floorplan import described
from ghostwidgets.treasure.model.frozen import ByName
from ghostwidgets.treasure.model.ghost_odds import ghost_odds
from ghostwidgets.treasure.model.moves import battle_odds
from ghostwidgets.treasure.model.narrator import jewel_title
from ghostwidgets.treasure.model.ruleset import TreasureRules
from ghostwidgets.treasure.model.view import TreasureView, whereabouts
from ghostwidgets.treasure.model.ways.passages import passages_taken
from ghostwidgets.treasure.rules import turn, walking
from ghostwidgets.treasure.rules.state import REASONS, STAY, Action, EndReason, Phase, Setup, State

_ENDINGS = {
    EndReason.ESCAPED: "This wins the game!",
    EndReason.ALL_TRAPPED: "This loses at once: every hunter would be trapped alone.",
    EndReason.DEADLOCK: "This loses at once: no backpack would be free for the next jewel.",
}


class Preview(NamedTuple):
    path: tuple[str, ...]
    """From where the hunter stands to where it would stop. One place, if it does not move."""
    text: str
    loses: str | None
    """The id of the rule by which the move would lose at once."""


class RoomOdds(NamedTuple):
    ghost: Fraction
    """That at least one ghost lands in the room."""
    haunting: Fraction
    """That the room becomes haunted."""


class FightOdds(NamedTuple):
    dice: int
    haunting: bool
    """Whether the fight is against a haunting."""
    removed: tuple[Fraction, ...]
    """The chance of removing none, one and (if possible) two."""


@lru_cache(maxsize=64)
def _state(rules: TreasureRules, view: TreasureView) -> State:
    """Shared between calls, so copy it before changing it."""
    return rules.state_fitting(view)


def _played(rules: TreasureRules, view: TreasureView, move: str) -> tuple[Action, State, Log]:
    before = _state(rules, view)
    action = action_of(move if isinstance(move, Move) else rules.parse(before, tidied(move)))
    after, log = rules.copy(before), list[tuple[object, ...]]()
    turn.apply(after, rules.setup, action, log)
    return action, after, log


def events_after(rules: TreasureRules, view: TreasureView, move: str) -> list[Event]:
    """What a legal move or chance result would bring about."""
    _, _, log = _played(rules, view, move)
    return rules.events(log, "public")


def preview(rules: TreasureRules, view: TreasureView, move: str) -> Preview:
    """For a legal move. A chance result gets the sentences of its events."""
    before, setup = _state(rules, view), rules.setup
    action, after, log = _played(rules, view, move)
    hunter = before.active
    place = after.at[hunter]
    path = walking.path_to(before, setup, place)
    names = tuple(rules.house.places[step] for step in path)
    if action.phase == Phase.MOVE:
        walk = f"{counted(len(path) - 1, 'step')} to {described(names[-1])}."
        sentences = [f"Stay {whereabouts(names[0])}." if action.value == STAY else walk]
        sentences += passages_taken(rules.house, names)
        sentences += _at_the_jewel(before, after, setup)
    elif action.phase == Phase.TAKE:
        jewel = jewel_title(before.jewel_number[place])
        sentences = [f"{'Take' if action.value else 'Leave'} {jewel}."]
        if walking.must_wait(after, setup, hunter):
            sentences.append(f"It cannot leave the house before jewel {after.delivered + 1}.")
    else:
        return Preview(names, " ".join(map(str, rules.events(log, "public"))), _loss(after))
    if after.phase == Phase.OVER:
        sentences.append(_ENDINGS[EndReason(after.ending)])
    else:
        if walking.is_trapped(after, setup, hunter):
            sentences.append("Trapped here until the haunting is gone.")
        sentences += _at_the_fight(before, setup, place)
    return Preview(names, " ".join(sentences), _loss(after))


def _loss(state: State) -> str | None:
    return REASONS[state.ending] if state.ending > EndReason.ESCAPED else None


def _at_the_jewel(before: State, after: State, setup: Setup) -> list[str]:
    if after.delivered > before.delivered:
        return [f"Deliver {jewel_title(before.carried_number[before.active])}."]
    if after.phase == Phase.REVEAL:
        return ["Turn the jewel face up."]
    if after.phase == Phase.TAKE:
        return [f"You may take {jewel_title(after.jewel_number[after.at[after.active]])}."]
    return []


def _at_the_fight(state: State, setup: Setup, place: int) -> list[str]:
    fight = _fight_odds(state, setup, place)
    if fight is None:
        alone = walking.is_haunted(state, setup, place)
        return ["It takes two hunters to fight the haunting."] if alone else []
    foe = "the haunting" if fight.haunting else counted(state.ghosts[place], "ghost")
    goal = "at least one" if len(fight.removed) > 2 else "one" if state.ghosts[place] > 1 else "it"
    dice = counted(fight.dice, "die", "dice")
    return [f"Fight {foe} with {dice}: {float(1 - fight.removed[0]):.0%} to remove {goal}."]


def fight_odds(
    rules: TreasureRules, view: TreasureView, place: str | None = None
) -> FightOdds | None:
    """Of the active hunter's fight at a place (its own, if left out). None if there is none."""
    state = _state(rules, view)
    where = state.at[state.active] if place is None else rules.house.places.index(place)
    return _fight_odds(state, rules.setup, where)


def _fight_odds(state: State, setup: Setup, place: int) -> FightOdds | None:
    dice = turn.battle_dice(state, setup, place)
    if not dice:
        return None
    foes = state.ghosts[place] + state.haunted[place]
    chances: defaultdict[int, Fraction] = defaultdict(Fraction)
    for (first, second), chance in battle_odds(setup, dice).items():
        chances[turn.foes_removed(state, place, first, second)] += chance
    removed = tuple(chances[count] for count in range(min(dice, foes) + 1))
    return FightOdds(dice, bool(state.haunted[place]), removed)


@lru_cache(maxsize=64)
def room_odds(rules: TreasureRules, view: TreasureView) -> Mapping[str, RoomOdds]:
    """For every room, from the cards of this turn or, once those are done, of the next one.

    After the cards it supposes that the house stays as it is until the next roll.
    """
    ghost, haunting = ghost_odds(_state(rules, view), rules.setup)
    return ByName(dict(zip(rules.house.rooms, map(RoomOdds, ghost, haunting), strict=True)))
