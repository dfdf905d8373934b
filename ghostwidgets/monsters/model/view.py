"""What a seat knows. This is the one place where hidden cards are removed from a position."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any

from ghostwidgets.core.checks import Seat
from ghostwidgets.core.wording.names import BY_NUMBER, Naming
from ghostwidgets.core.wording.words import counted
from ghostwidgets.monsters.model.cards import Card
from ghostwidgets.monsters.rules.state import Phase, Reason, Setup, State

PHASES = tuple(phase.name.lower() for phase in Phase)
REASONS = tuple(reason.name.lower() for reason in Reason)
PILES = ("hand", "face_up", "face_down", "captured", "remembered")

_DUE = {"lay": "lay or pick up", "raid": "raid", "exit": "take an exit card"}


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
    """The captured points, less those of the held cards that the viewer knows."""

    @property
    def unknown(self) -> int:
        """How many held cards `score` leaves out."""
        return self.hand.count(None) + self.face_down.count(None)


@dataclass(frozen=True, slots=True, repr=False)
class MonstersView:
    """A position as one viewer knows it."""

    phase: str
    """ "lay", "raid", "exit" or "over"."""
    active: int
    direction: int
    """1 is clockwise, by rising seat number, and -1 the other way."""
    stack: tuple[str, ...]
    """Bottom first."""
    draw: tuple[str | None, ...]
    """Top first."""
    seats: tuple[SeatView, ...]
    next_seat: int | None
    """Who plays once the raid or the exit card has been chosen. None in other phases."""
    pending_capture: bool
    """Whether the stack is captured after this raid."""
    quiet_turns: int
    """Lays and pick-ups in a row that count towards a stalemate."""
    turns: int
    reason: str | None
    """ "out" or "stalemate", once the game is over."""
    viewer: Seat = field(compare=False)
    unseen: tuple[str, ...] = field(compare=False)
    """The cards behind all the Nones together, by rising value."""

    @property
    def top(self) -> str | None:
        """The stack's top card."""
        return self.stack[-1] if self.stack else None

    @property
    def scores(self) -> tuple[int, ...]:
        """Each seat's score, without the cards that the viewer cannot know."""
        return tuple(seat.score for seat in self.seats)

    def to_dict(self) -> dict[str, Any]:
        """Plain JSON values. `from_position` takes them, if no card is hidden."""
        return {
            "phase": self.phase,
            "active": self.active,
            "direction": self.direction,
            "stack": list(self.stack),
            "draw": list(self.draw),
            "seats": [{pile: list(getattr(seat, pile)) for pile in PILES} for seat in self.seats],
            "next_seat": self.next_seat,
            "pending_capture": self.pending_capture,
            "quiet_turns": self.quiet_turns,
            "turns": self.turns,
            "reason": self.reason,
        }

    def __str__(self) -> str:
        return text_of(self, BY_NUMBER)

    def __repr__(self) -> str:
        stack = f"{self.top} on top" if self.stack else "empty stack"
        return f"<Monsters view: {_now(self, BY_NUMBER)}, {stack}, {len(self.draw)} to draw>"


def text_of(view: MonstersView, naming: Naming) -> str:
    way = "clockwise" if view.direction == 1 else "anticlockwise"
    lines = [
        f"Monsters: {_now(view, naming)}, {way}",
        f"Stack, bottom first: {_pile(view.stack)}",
        f"Draw deck: {_pile(view.draw)}",
    ]
    for number, seat in enumerate(view.seats):
        hidden = f", before {counted(seat.unknown, 'hidden card')}" if seat.unknown else ""
        catch = f"{counted(len(seat.captured), 'card')}, {counted(seat.captured_points, 'point')}"
        lines += [
            f"{naming.seat(number)}: score {seat.score}{hidden}",
            f"  hand: {_pile(seat.hand)}",
            f"  face up: {_pile(seat.face_up)}; face down: {_pile(seat.face_down)}",
            f"  captured: {catch}",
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

    def titles(pile: Iterable[int]) -> tuple[str, ...]:
        return tuple([cards[card].title for card in pile])

    def hidden(pile: Sequence[int]) -> tuple[None, ...]:
        unseen.extend(pile)
        return (None,) * len(pile)

    def points(pile: Iterable[int]) -> int:
        return sum([setup.points[card] for card in pile])

    def seat_view(seat: int) -> SeatView:
        in_hand = state.hand[seat] if viewer in ("all", seat) else state.remembered[seat]
        known = _spread(in_hand)
        unknown = _spread(held - seen for held, seen in zip(state.hand[seat], in_hand, strict=True))
        face_up = state.face_up[seat][: state.face_up_size[seat]]
        face_down = state.face_down[seat][: state.face_down_size[seat]]
        captured = _spread(state.captured[seat])
        held = known + face_up + (face_down if viewer == "all" else [])
        return SeatView(
            hand=titles(known) + hidden(unknown),
            face_up=titles(face_up),
            face_down=titles(face_down) if viewer == "all" else hidden(face_down),
            captured=titles(captured),
            remembered=titles(_spread(state.remembered[seat])),
            captured_points=points(captured),
            score=points(captured) - points(held),
        )

    draw = state.draw[: state.draw_size][::-1]
    return MonstersView(
        phase=PHASES[state.phase],
        active=state.active,
        direction=state.direction,
        stack=titles(state.stack[: state.stack_size]),
        draw=titles(draw) if viewer == "all" else hidden(draw),
        seats=tuple([seat_view(seat) for seat in range(setup.players)]),
        next_seat=state.next_seat if state.phase in (Phase.RAID, Phase.EXIT) else None,
        pending_capture=bool(state.pending_capture),
        quiet_turns=state.quiet_turns,
        turns=state.turns,
        reason=REASONS[state.reason] if state.phase == Phase.OVER else None,
        viewer=viewer,
        unseen=titles(sorted(unseen)),
    )


def _spread(counts: Iterable[int]) -> list[int]:
    """A pile that is kept as a count for each title, card by card."""
    return [title for title, count in enumerate(counts) if count for _ in range(count)]
