"""New game, with its options, and who plays under which name, in it or in the game on show."""

from __future__ import annotations

from collections.abc import Mapping
from functools import lru_cache

from ghostwidgets.core import checks
from ghostwidgets.core.bots import Bot
from ghostwidgets.core.errors import BadValue
from ghostwidgets.core.limits import MAX_NAME_LENGTH, MAX_SEATS
from ghostwidgets.core.rules import AnyRules
from ghostwidgets.core.wording.names import Names, checked_names, told_apart
from ghostwidgets.core.wording.phrases import phrase, phrase_for
from ghostwidgets.play.context import Context
from ghostwidgets.play.panel import Message, PanelState, StatelessPanel, action
from ghostwidgets.play.rights import Right
from ghostwidgets.play.seating import Seating, bot_label, bots_by_seat

_PERSON = "person"
_AS_NOW = phrase("As in this game")


class NewGame(StatelessPanel):
    name = "new-game"
    slot = "tab"
    title = phrase("New game")
    needs = Right.NEW_GAME

    def state(self, context: Context) -> PanelState:
        rules, variants, sitters = context.rules, _variants(context.rules), _sitters(context)
        keys = [
            next(key for key, bot in sitters.items() if bot == context.seating.bots.get(seat))
            for seat in range(rules.players)
        ]
        person = phrase_for("who plays a seat, unless a bot does", "person")
        return {
            "colours": _unnamed_seats(rules),
            # The page sends a variant's English name back, whatever it has shown.
            "variants": [[str(name), name] for name in variants],
            "variant": next(str(name) for name in variants if _holds(variants[name], rules)),
            "sitters": [[key, bot_label(bot) if bot else person] for key, bot in sitters.items()],
            "seats": keys,
            "names": [name or "" for name in context.history.names or ()],
            "longest": MAX_NAME_LENGTH,
            "earlier": bool(self.controls.earlier_games),
        }

    @action()
    def on_start(self, context: Context, message: Message) -> None:
        variants, game = _variants(context.rules), context.game
        variant = variants[checks.one_of(message.get("variant"), "The rules", variants)]
        seats = _seats(context, message)
        new = type(game)(**{**game.options, **variant, "players": len(seats)})
        new.names = _names(message, len(seats))
        self.controls.start_game(new, {seat: bot for seat, bot in enumerate(seats) if bot})
        self.controls.update(tab="")
        self.controls.follow()

    @action(current_only=True)
    def on_reseat(self, context: Context, message: Message) -> None:
        """Uses the form's names and players in the game on show."""
        bots = bots_by_seat(_seats(context, message), context.rules)
        self.controls.rename(_names(message, context.rules.players))
        if bots == context.seating.bots:
            return
        context = self.controls.context()
        if (last := _left_in_the_open(context, Seating(context.rules, bots))) is None:
            self.controls.seat_bots(bots)
        else:
            warning = phrase(
                "{name} would be the only person, so those cards would lie open.",
                name=context.names[last],
            )
            self.controls.ask_first(warning, lambda: self.controls.seat_bots(bots))

    @action(current_only=True)
    def on_again(self, context: Context, message: Message) -> None:
        new = type(context.game)(**context.game.options)
        new.names = context.game.names
        self.controls.start_game(new)
        self.controls.follow()

    @action(current_only=True)
    def on_back(self, context: Context, message: Message) -> None:
        self.controls.return_to_earlier_game()


def _seats(context: Context, message: Message) -> list[Bot | None]:
    keys, sitters = checks.sequence(message.get("seats"), "The seats", MAX_SEATS), _sitters(context)
    return [sitters[checks.one_of(key, "A seat's player", sitters)] for key in keys]


def _left_in_the_open(context: Context, seating: Seating) -> int | None:
    """The seat whose hand a new seating would show to somebody who has played against it."""
    seat = seating.usual_choice
    if not isinstance(seat, int) or context.sees(seat) or context.has_been_played_out:
        return None
    return seat if context.seating.people else None


def _names(message: Message, players: int) -> Names:
    """The names in the form. Raises BadValue if two seats would go by one."""
    names = checked_names(message.get("names") or None, players)
    if names:
        for name, distinct in zip(names, told_apart(names, colours=True), strict=True):
            if name != distinct:
                raise BadValue(
                    phrase(
                        "Two players would be called {name}. Give each a different name.",
                        name=name or "",
                    )
                )
    return names


def _variants(rules: AnyRules) -> dict[str, Mapping[str, object]]:
    variants = dict(rules.presenter().variants)
    if not any(_holds(options, rules) for options in variants.values()):
        variants[_AS_NOW] = {}
    return variants


def _holds(options: Mapping[str, object], rules: AnyRules) -> bool:
    return all(rules.options[name] == value for name, value in options.items())


def _sitters(context: Context) -> dict[str, Bot | None]:
    """Who can take a seat: a person, a named bot, or a function that has a seat now."""
    sitters: dict[str, Bot | None] = {_PERSON: None}
    sitters.update((name, name) for name in context.rules.engine.bots)
    for seat, bot in context.seating.bots.items():
        if bot not in sitters.values():
            sitters[f"bot-{seat}"] = bot
    return sitters


@lru_cache(maxsize=8)
def _unnamed_seats(rules: AnyRules) -> dict[str, list[str]]:
    """For each number of players that these rules can seat, what its seats are called."""
    seats = {}
    for players in range(1, MAX_SEATS + 1):
        try:
            other = rules.with_options({**rules.options, "players": players})
            other.deal(0)
        except BadValue:
            continue
        seats[str(players)] = list(other.seat_names(None))
    return seats
