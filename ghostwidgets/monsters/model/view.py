"""What a seat knows. This is the one place where hidden cards are removed from a position."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any

from ghostwidgets.core.checks import Seat
from ghostwidgets.core.wording.names import BY_NUMBER, Naming
from ghostwidgets.core.wording.words import counted
from ghostwidgets.monsters.model.cards import Card
from ghostwidgets.monsters.model.recipes import step_text
from ghostwidgets.monsters.rules import recipes, traits
from ghostwidgets.monsters.rules.piles import known_by, spread
from ghostwidgets.monsters.rules.state import Phase, Reason, Setup, Shape, State
from ghostwidgets.monsters.rules.steps.kind import Condition, Step

PHASES = tuple(phase.name.lower() for phase in Phase)
REASONS = tuple(reason.name.lower() for reason in Reason)
SHAPES = tuple(shape.name.lower() for shape in Shape)
PILES = ("hand", "face_up", "face_down", "captured", "remembered")

_DUE = {"lay": "lay or pick up", "raid": "raid", "exit": "take an exit card", "give": "give a card"}
FOR_NEXT_LAY = {
    kind.trait: kind.form.split()[-1] for kind in recipes.KINDS if kind.trait & traits.FOR_NEXT_LAY
}


@dataclass(frozen=True, slots=True)
class SeatView:
    """One player's cards, as titles. None is a card that the viewer cannot know."""

    hand: tuple[str | None, ...]
    """By rising value, and then the unknown cards."""
    face_up: tuple[str, ...]
    face_down: tuple[str | None, ...]
    captured: tuple[str, ...]
    """By rising value."""
    remembered: tuple[str, ...]
    """The cards of the hand that everybody saw go in."""
    captured_points: int
    score: int
    """The captured and bonus points, less those of the held cards that the viewer knows."""
    bonus: int = 0
    """From the step `score`."""
    glimpsed: tuple[tuple[str, ...], ...] = ()
    """For each seat, the cards of this hand that it alone saw go in, by a swap or a take.

    A seat's view holds only its own. It is empty if there are none.
    """

    @property
    def unknown(self) -> int:
        """How many held cards `score` leaves out."""
        return self.hand.count(None) + self.face_down.count(None)


@dataclass(frozen=True, slots=True)
class Unfinished:
    """A recipe that waits for a raid or a gift."""

    card: str
    steps: tuple[str, ...]
    """The one that waits, and those still to come."""
    given: int
    """How many cards that step has given so far."""
    receiver: int | None
    """Of the next one."""


@dataclass(frozen=True, slots=True, repr=False)
class MonstersView:
    """A position as one viewer knows it."""

    phase: str
    """ "lay", "raid", "give", "exit" or "over"."""
    active: int
    direction: int
    """1 is clockwise, by rising seat number, and -1 the other way."""
    stack: tuple[str, ...]
    """Bottom first."""
    draw: tuple[str | None, ...]
    """Top first."""
    seats: tuple[SeatView, ...]
    next_seat: int | None
    """Who plays once the raid, the gift or the exit card is chosen. None in other phases."""
    pending_capture: bool
    """Whether the stack is captured after this raid or gift."""
    quiet_turns: int
    """Lays and pick-ups in a row that count towards a stalemate."""
    turns: int
    reason: str | None
    """ "out" or "stalemate", once the game is over."""
    viewer: Seat = field(compare=False)
    unseen: tuple[str, ...] = field(compare=False)
    """The cards behind all the Nones together, by rising value."""
    next_lay: tuple[str, ...] = ()
    """What holds for the next lay: "guard", "reset", and bindings such as "odd" or "run"."""
    last_lay: str | None = None
    """ "set" or "run", if the top card lies on one and has a step that asks."""
    burnt: tuple[str, ...] = ()
    """By rising value."""
    unfinished: Unfinished | None = None
    """None too for a raid after which the recipe ends."""
    luck: int | None = None
    """Decides which cards are taken blind. Only the view of all has it, if the deck needs it."""

    @property
    def top(self) -> str | None:
        """The stack's top card."""
        return self.stack[-1] if self.stack else None

    @property
    def bindings(self) -> tuple[str, ...]:
        """The part of `next_lay` that the lay must meet."""
        return tuple(word for word in self.next_lay if word not in ("guard", "reset"))

    @property
    def scores(self) -> tuple[int, ...]:
        """Each seat's score, without the cards that the viewer cannot know."""
        return tuple(seat.score for seat in self.seats)

    def to_dict(self) -> dict[str, Any]:
        """Plain JSON values. `from_position` takes them, if no card is hidden."""
        position = {
            "phase": self.phase,
            "active": self.active,
            "direction": self.direction,
            "stack": list(self.stack),
            "draw": list(self.draw),
            "seats": [_seat_dict(seat) for seat in self.seats],
            "next_seat": self.next_seat,
            "pending_capture": self.pending_capture,
            "quiet_turns": self.quiet_turns,
            "turns": self.turns,
            "reason": self.reason,
        }
        waiting = self.unfinished
        rare = {
            "last_lay": self.last_lay,
            "burnt": list(self.burnt) or None,
            "unfinished": waiting
            and {"card": waiting.card, "steps": list(waiting.steps), "given": waiting.given},
            "luck": self.luck,
        }
        return position | {key: value for key, value in rare.items() if value is not None}

    def __str__(self) -> str:
        return text_of(self, BY_NUMBER)

    def __repr__(self) -> str:
        stack = f"{self.top} on top" if self.stack else "empty stack"
        return f"<Monsters view: {_now(self, BY_NUMBER)}, {stack}, {len(self.draw)} to draw>"


def _seat_dict(seat: SeatView) -> dict[str, Any]:
    rare = {"bonus": seat.bonus, "glimpsed": [*map(list, seat.glimpsed)]}
    piles = {pile: list(getattr(seat, pile)) for pile in PILES}
    return piles | {key: value for key, value in rare.items() if value}


def text_of(view: MonstersView, naming: Naming) -> str:
    way = "clockwise" if view.direction == 1 else "anticlockwise"
    lines = [
        f"Monsters: {_now(view, naming)}, {way}",
        f"Stack, bottom first: {_pile(view.stack)}",
        f"Draw deck: {_pile(view.draw)}",
    ]
    if view.bindings:
        lines.insert(2, f"Next lay: {', '.join(view.bindings)}")
    if view.burnt:
        lines.append(f"Burnt: {_pile(view.burnt)}")
    for number, seat in enumerate(view.seats):
        hidden = f", before {counted(seat.unknown, 'hidden card')}" if seat.unknown else ""
        catch = f"{counted(len(seat.captured), 'card')}, {counted(seat.captured_points, 'point')}"
        lines += [
            f"{naming.seat(number)}: score {seat.score}{hidden}",
            f"  hand: {_pile(seat.hand)}",
            f"  face up: {_pile(seat.face_up)}; face down: {_pile(seat.face_down)}",
            f"  captured: {catch}" + (f"; bonus: {seat.bonus}" if seat.bonus else ""),
        ]
    return "\n".join(lines)


def _now(view: MonstersView, naming: Naming) -> str:
    if view.reason:
        return f"ended by {view.reason}"
    return f"{naming.seat(view.active, 'seat')} to {_DUE[view.phase]}"


def _pile(cards: Sequence[str | None]) -> str:
    known = [title for title in cards if title is not None]
    hidden = [f"{len(cards) - len(known)} hidden"] if len(known) < len(cards) else []
    return ", ".join(known + hidden) or "none"


def view_of(state: State, setup: Setup, cards: Sequence[Card], viewer: Seat) -> MonstersView:
    unseen: list[int] = []
    first_row = known_by(setup, viewer) if isinstance(viewer, int) else 0

    def titles(pile: Iterable[int]) -> tuple[str, ...]:
        return tuple([cards[card].title for card in pile])

    def hidden(pile: Sequence[int]) -> tuple[None, ...]:
        unseen.extend(pile)
        return (None,) * len(pile)

    def points(pile: Iterable[int]) -> int:
        return sum([setup.points[card] for card in pile])

    def glimpse(knower: int, seat: int) -> tuple[str, ...]:
        if knower == seat or viewer not in ("all", knower):
            return ()
        rows = zip(state.known[known_by(setup, knower) + seat], state.known[seat], strict=True)
        return titles(spread(own - public for own, public in rows))

    def seat_view(seat: int) -> SeatView:
        in_hand = state.hand[seat] if viewer in ("all", seat) else state.known[first_row + seat]
        glimpsed = tuple([glimpse(knower, seat) for knower in range(setup.knowers - 1)])
        known = spread(in_hand)
        unknown = spread(held - seen for held, seen in zip(state.hand[seat], in_hand, strict=True))
        face_up = state.face_up[seat][: state.face_up_size[seat]]
        face_down = state.face_down[seat][: state.face_down_size[seat]]
        captured = spread(state.captured[seat])
        held = known + face_up + (face_down if viewer == "all" else [])
        return SeatView(
            hand=titles(known) + hidden(unknown),
            face_up=titles(face_up),
            face_down=titles(face_down) if viewer == "all" else hidden(face_down),
            captured=titles(captured),
            remembered=titles(spread(state.known[seat])),
            captured_points=points(captured),
            score=points(captured) + state.bonus[seat] - points(held),
            bonus=state.bonus[seat],
            glimpsed=glimpsed if any(glimpsed) else (),
        )

    draw = state.draw[: state.draw_size][::-1]
    return MonstersView(
        phase=PHASES[state.phase],
        active=state.active,
        direction=state.direction,
        stack=titles(state.stack[: state.stack_size]),
        draw=titles(draw) if viewer == "all" else hidden(draw),
        seats=tuple([seat_view(seat) for seat in range(setup.players)]),
        next_seat=None if state.phase in (Phase.LAY, Phase.OVER) else state.next_seat,
        pending_capture=bool(state.pending_capture),
        quiet_turns=state.quiet_turns,
        turns=state.turns,
        reason=REASONS[state.reason] if state.phase == Phase.OVER else None,
        viewer=viewer,
        unseen=titles(sorted(unseen)),
        next_lay=tuple([word for trait, word in FOR_NEXT_LAY.items() if state.next_lay & trait]),
        last_lay=_last_lay(state, setup),
        burnt=titles(spread(state.burnt)),
        unfinished=_unfinished(state, setup, cards),
        luck=state.luck if viewer == "all" and setup.deck_traits & traits.NEEDS_LUCK else None,
    )


def steps_of(setup: Setup, title: int) -> list[Step]:
    return [recipes.step_of(setup, title, place) for place in range(setup.step_count[title])]


def _last_lay(state: State, setup: Setup) -> str | None:
    steps = steps_of(setup, state.stack[state.stack_size - 1]) if state.stack_size else []
    asks = any(step.condition == state.shape != Condition.NONE for step in steps)
    return SHAPES[state.shape] if asks else None


def _unfinished(state: State, setup: Setup, cards: Sequence[Card]) -> Unfinished | None:
    steps = enumerate(steps_of(setup, state.special) if state.steps_due else [])
    due = tuple([step_text(step) for place, step in steps if state.steps_due >> place & 1])
    if len(due) <= (state.phase == Phase.RAID):
        return None
    receiver = state.receiver if state.phase == Phase.GIVE else None
    return Unfinished(cards[state.special].title, due, state.decisions, receiver)
