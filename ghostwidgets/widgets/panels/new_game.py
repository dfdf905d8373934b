"""New game, with its options. The game before it is kept, so a stray click loses nothing."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, NamedTuple

from ghostwidgets.core import checks
from ghostwidgets.core.bots import Bot
from ghostwidgets.core.errors import BadValue
from ghostwidgets.core.game import AnyGame, contents_of
from ghostwidgets.core.limits import MAX_SEATS
from ghostwidgets.core.rules import AnyRules
from ghostwidgets.widgets.frame import Frame
from ghostwidgets.widgets.panels.panel import Message, Panel, State
from ghostwidgets.widgets.seating import bot_label

if TYPE_CHECKING:
    from ghostwidgets.widgets.director import Director

_PERSON = "person"
_AS_NOW = "As in this game"
_GAMES_KEPT = 20


class _Sitting(NamedTuple):
    game: AnyGame
    bots: Mapping[int, Bot]


class NewGame(Panel):
    name = "new-game"
    slot = "tab"
    title = "New game"

    def __init__(self, director: Director) -> None:
        super().__init__(director)
        self._earlier: list[_Sitting] = []
        self._counts: tuple[AnyRules, list[int]] | None = None

    def state(self, frame: Frame) -> State:
        rules, variants = frame.timeline.rules, self._variants()
        sitters = self._sitters()
        bots = frame.seating.bots
        keys = [
            next(key for key, bot in sitters.items() if bot == bots.get(seat))
            for seat in range(rules.players)
        ]
        return {
            "counts": self._player_counts(rules),
            "variants": list(variants),
            "variant": next(name for name in variants if _holds(variants[name], rules)),
            "sitters": [[key, bot_label(bot) if bot else "person"] for key, bot in sitters.items()],
            "seats": keys,
            "earlier": bool(self._earlier),
        }

    def on_start(self, message: Message) -> None:
        variants, sitters = self._variants(), self._sitters()
        variant = variants[checks.one_of(message.get("variant"), "The rules", variants)]
        seats = checks.sequence(message.get("seats"), "The seats", MAX_SEATS)
        chosen = [sitters[checks.one_of(key, "A seat's player", sitters)] for key in seats]
        game = self.director.game
        self.replace_game(
            type(game)(**{**game.options, **variant, "players": len(seats)}),
            {seat: bot for seat, bot in enumerate(chosen) if bot is not None},
        )
        self.director.pace.follow()

    def on_again(self, message: Message) -> None:
        director = self.director
        if director.is_current(message):
            self.replace_game(type(director.game)(**director.game.options))
            director.pace.follow()

    def on_back(self, message: Message) -> None:
        if self._earlier and self.director.is_current(message):
            self.replace_game(*self._earlier.pop(), returning=True)

    def replace_game(
        self,
        game: AnyGame,
        bots: Mapping[int, Bot] | None = None,
        *,
        returning: bool = False,
        keep: bool = False,
    ) -> None:
        """Shows another game, and keeps the way back to this one. `keep`: even to a bare deal."""
        director, widget = self.director, self.director.widget
        timeline = director.timeline
        made = timeline.size or timeline.here.comment or not contents_of(director.game).dealt
        if made or keep or not (self._earlier or returning):
            # Going back again and again goes round all the games that are kept.
            place = 0 if returning else len(self._earlier)
            self._earlier.insert(place, _Sitting(director.game, dict(widget.bots)))
            del self._earlier[:-_GAMES_KEPT]
        with director.changing():
            widget.game = game
            if bots is not None:
                usual = widget.seat == director.frame.seating.usual_choice
                widget.bots = bots
                if usual:
                    widget.seat = director.frame.seating.usual_choice

    def _variants(self) -> dict[str, Mapping[str, object]]:
        variants, rules = dict(self.director.kind.variants), self.director.timeline.rules
        if not any(_holds(options, rules) for options in variants.values()):
            variants[_AS_NOW] = {}
        return variants

    def _sitters(self) -> dict[str, Bot | None]:
        """Who can take a seat: a person, a named bot, or a function that has a seat now."""
        bots = self.director.widget.bots
        sitters: dict[str, Bot | None] = {_PERSON: None}
        sitters.update((name, name) for name in self.director.timeline.rules.engine.bots)
        for seat, bot in bots.items():
            if bot not in sitters.values():
                sitters[f"seat {seat}"] = bot
        return sitters

    def _player_counts(self, rules: AnyRules) -> list[int]:
        if self._counts is None or self._counts[0] is not rules:
            self._counts = rules, [n for n in range(1, MAX_SEATS + 1) if _can_seat(rules, n)]
        return self._counts[1]


def _holds(options: Mapping[str, object], rules: AnyRules) -> bool:
    return all(rules.options[name] == value for name, value in options.items())


def _can_seat(rules: AnyRules, players: int) -> bool:
    try:
        rules.with_options({**rules.options, "players": players}).deal(0)
    except BadValue:
        return False
    return True
