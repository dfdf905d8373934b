"""The next die or card: its exact odds, a choice of its result, and a lab that rolls it."""

from __future__ import annotations

import random
from collections import Counter
from fractions import Fraction
from typing import Any

from ghostwidgets.core import checks
from ghostwidgets.core.access import driver_of
from ghostwidgets.core.engine import CHANCE
from ghostwidgets.core.moves import Move, tidied
from ghostwidgets.core.wording.phrases import phrase_for
from ghostwidgets.play.context import Context
from ghostwidgets.play.controls import Controls
from ghostwidgets.play.match import Change
from ghostwidgets.play.panel import Message, Panel, PanelState, action
from ghostwidgets.play.rights import Right

_MOST_AT_ONCE = 1000


class Chance(Panel):
    """The lab has luck of its own, so it neither moves the game nor tells what will come."""

    name = "chance"
    slot = "tab"
    title = phrase_for("the tab about dice and cards", "Chance")
    needs = Right.CHOOSE_CHANCE

    def __init__(self, controls: Controls) -> None:
        super().__init__(controls)
        self._rng = random.Random()
        self._tally: Counter[Move] = Counter()
        self._latest = ""

    def offered(self, context: Context) -> bool:
        return context.rules.presenter().has_chance

    def match_changed(self, change: Change) -> None:
        if change not in ("notes", "clock", "bots"):
            self._clear()

    def state(self, context: Context) -> PanelState:
        odds = _odds(context)
        groups, grid = context.rules.presenter().chance_groups(context.view, odds)
        fixed = driver_of(context.game).fixed_result() if odds else None
        return {
            "groups": [
                {
                    "words": group.words,
                    "odds": _shown(group.chance),
                    "results": [
                        [str(move), *_shown(odds[move]), _words(context, move)]
                        for move in group.moves
                    ],
                    "rolled": sum(self._tally[move] for move in group.moves),
                }
                for group in groups
            ],
            "grid": grid and {"faces": list(grid.faces), "cells": list(map(list, grid.cells))},
            "rolls": self._tally.total(),
            "latest": self._latest,
            "fixed": fixed and {"move": _words(context, fixed[0]), "by": fixed[1]},
            "waits": context.clock.waits_for_chance,
        }

    @action(current_only=True)
    def on_choose(self, context: Context, message: Message) -> None:
        if context.to_play == CHANCE:
            self.controls.play(tidied(message.get("move")))

    @action(current_only=True)
    def on_afresh(self, context: Context, message: Message) -> None:
        self.controls.stop()
        self.controls.roll(afresh=True)

    @action(current_only=True)
    def on_try(self, context: Context, message: Message) -> None:
        times = checks.whole_number(message.get("times"), "The number of rolls", 1, _MOST_AT_ONCE)
        if odds := _odds(context):
            self.controls.stop()
            results = self._rng.choices(list(odds), list(map(float, odds.values())), k=times)
            self._tally.update(results)
            self._latest = _words(context, results[-1])

    @action()
    def on_clear(self, context: Context, message: Message) -> None:
        self._clear()

    @action(Right.CLOCK)
    def on_wait(self, context: Context, message: Message) -> None:
        self.controls.set_clock(waits_for_chance=checks.switch(message.get("on"), "Waiting"))

    def _clear(self) -> None:
        self._tally, self._latest = Counter(), ""


def _odds(context: Context) -> dict[Move, Fraction]:
    return context.rules.odds(context.history.state)


def _words(context: Context, move: Move) -> str:
    return context.rules.presenter().move_words(context.view, move, context.history.names)


def _shown(chance: Fraction) -> list[Any]:
    return [str(chance), float(chance)]
