"""What advice is asked for: on which game, who plays on, and with how much effort."""

from __future__ import annotations

import zlib
from concurrent.futures import Executor
from dataclasses import dataclass, field
from typing import Any

from ghostwidgets.analysis.advice.instant import expert_for
from ghostwidgets.analysis.execution.jobs import known_to
from ghostwidgets.analysis.execution.progress import Progress
from ghostwidgets.analysis.execution.runner import runner_for
from ghostwidgets.analysis.simulation import checked_game, one_for_each_seat
from ghostwidgets.core import checks
from ghostwidgets.core.access import history_of, rules_of
from ghostwidgets.core.bots import Bot, bot_name
from ghostwidgets.core.errors import BadValue
from ghostwidgets.core.game import AnyGame
from ghostwidgets.core.luck import folded
from ghostwidgets.core.moves import Move
from ghostwidgets.core.rules import AnyRules
from ghostwidgets.core.wording.phrases import listed

MAX_PLAYOUTS = 1_000_000


@dataclass(frozen=True)
class Request:
    game: AnyGame
    asked_bots: tuple[Bot, ...]
    """One for each seat."""
    progress: Progress = field(default_factory=Progress)
    playouts: int | None = None
    seed: int | None = None
    effort: float | None = None
    """Multiplies the usual numbers of playouts. Left out, the expert answers without any."""
    uses_all_cores: bool = False
    """Otherwise the work stays on the caller's thread."""

    @property
    def game_type(self) -> type[AnyGame]:
        return type(self.game)

    @property
    def rules(self) -> AnyRules:
        return rules_of(self.game)

    @property
    def bots(self) -> tuple[Bot, ...]:
        """Those that play on. The planner stands in where the expert was not trained."""
        if expert_for(self.rules):
            return self.asked_bots
        return tuple("planner" if bot == "expert" else bot for bot in self.asked_bots)

    def bots_are(self, *names: str) -> bool:
        return all(bot in names for bot in self.bots)

    @property
    def fits_network(self) -> bool:
        """Whether the network's figures speak of these very bots, and may stand for whole games."""
        return self.bots_are("expert") and self.playouts is None

    @property
    def is_instant(self) -> bool:
        return self.fits_network and self.effort is None

    @property
    def condition(self) -> str:
        """Such as "if planner plays on"."""
        names = [bot_name(bot) for bot in self.bots]
        who = f"{names[0]} plays" if len(set(names)) == 1 else f"{listed(names, 'and')} play"
        lacks_expert = self.bots != self.asked_bots
        return f"if {who} on" + " (the expert was not trained for these rules)" * lacks_expert

    def position(self) -> tuple[Any, int]:
        """A copy of the game's state, and who is to play in it."""
        history = history_of(self.game)
        with history.lock:
            return self.rules.copy(history.state), history.to_play()

    def seed_at(self, state: Any) -> int:
        """With no seed given, each position has luck of its own, which tells no secret.

        A fixed seed would repeat its error in every position, and the game's own hides the deal.
        """
        if self.seed is not None:
            return self.seed
        return zlib.crc32(repr(self.rules.view(state, "public").to_dict()).encode())

    def count(self, usual: int) -> int:
        """The playouts that were asked for. Otherwise `usual`, or a tenth for a slow Python bot."""
        share = 0.1 if any(map(callable, self.bots)) else 1
        return self.playouts or max(1, round(usual * share * (self.effort or 1)))

    def compile(self, executor: Executor | None = None) -> bool:
        """Waits for the playouts' machine code. False if they must run as Python."""
        if any(map(callable, self.bots)):
            return False
        runner = runner_for(self.rules)
        expert = runner.needs_expert(self.bots)
        return runner.compile(self.progress, expert=expert, executor=executor)

    def shortlist(self, state: Any) -> list[Move]:
        """The legal moves, in the order that the mover's bot would consider them."""
        rules = self.rules
        seat = rules.engine.to_play(state, rules.setup)
        known, _ = known_to(rules, state, seat)
        if self.bots[seat] == "expert" and (expert := expert_for(rules)):
            actions = [action for action, _ in expert.ranking(known, rules.setup)]
        else:
            actions = rules.engine.shortlist(known, rules.setup)
        return [rules.move_for(action, known) for action in actions]

    def whose(self, seat: int) -> str:
        naming = history_of(self.game).naming()
        return "the team" if self.rules.cooperative else naming.seat(seat, "seat")


def checked_request(
    game: object, bots: object, bot: object, playouts: object, seed: object
) -> Request:
    """From the arguments that `gw.win_chance`, `gw.hint` and `gw.review` share."""
    if bot is not None and bots is not None:
        raise BadValue("Give bot or bots, not both: bots takes one bot, or one for each seat.")
    checked = checked_game(game)
    return Request(
        checked,
        one_for_each_seat(rules_of(checked), bots if bot is None else bot),
        playouts=None if playouts is None else checked_playouts(playouts),
        seed=None if seed is None else folded(checks.seed_number(seed)),
        uses_all_cores=True,
    )


def checked_playouts(value: object) -> int:
    return checks.whole_number(value, "playouts", 1, MAX_PLAYOUTS)
