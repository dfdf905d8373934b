"""People and code use one widget at random, and what must always hold is checked at each turn."""

import json
import random
import re

import pytest

import ghostwidgets as gw
from tests.play.page import Page

# No two cards share a title, so a title in a message stands for one card.
TITLE = re.compile(r"Imp\d\d")
DECK = gw.Deck([(f"Imp{number:02}", 1 + number % 5, 1) for number in range(36)])
PRESSES = {
    "transport": ["step", "step", "undo", "undo", "redo", "last", "take_back", "play", "bot_move"],
    "status": ["undo", "continue"],
    "variations": ["to_main", "make_main", "delete"],
    "new-game": ["back"],
    "errors": ["retry"],
}


def seat_on_show(widget):
    seats = ["public", *range(widget.game.players), "all"]
    return next(seat for seat in seats if widget.view == widget.game.view(seat).to_dict())


def titles_known_to(seat, game):
    """What the seat has seen on the way to this step."""
    twin, seen = game.copy(), []
    for index in range(len(game.played) + 1):
        twin.goto(index)
        seen.append(twin.view(seat).to_dict())
    return set(TITLE.findall(json.dumps(seen) + str(game.events(seat))))


class Walk:
    def __init__(self, widget, seed):
        self.widget, self.page, self.rng = widget, Page(widget), random.Random(seed)
        self.games = [widget.game.copy(), widget.game.copy(seed=seed + 100)]

    # What a person does. None of it may make a bot decide for a person, except "bot_move".

    def press(self):
        panel = self.rng.choice([name for name in PRESSES for _ in PRESSES[name]])
        action = self.rng.choice(PRESSES[panel])
        self.page.send(panel, action, on=True)
        return action

    def move(self):
        game = self.widget.game
        if self.page["curtain"]:
            self.page.send("curtain", "lift")
        elif self.page["typed"] and self.page["typed"]["moves"]:
            self.page.type(self.rng.choice(game.legal_moves()))
        elif ready := [name for name, target in self.page.targets.items() if target.get("ready")]:
            self.page.click(self.rng.choice(ready))

    def click(self):
        self.page.click(self.rng.choice(list(self.page.targets)))

    def tick(self):
        self.page.tick()

    def tab(self):
        self.page.tab(self.rng.choice(["log", "variations", *self.page.tabs]))

    def mode(self):
        self.page.send("mode", "set", mode=self.rng.choice(["analyse"] * 3 + ["play", "present"]))

    def reload(self):
        self.page.assert_up_to_date()

    # What code does

    def bots(self):
        self.widget.bots = self.rng.choice([{}, {0: "random"}, {1: "greedy"}, {2: "random"}])

    def travel(self):
        self.widget.index = max(0, self.widget.index + self.rng.randint(-3, 3))

    def game(self):
        self.widget.game = self.rng.choice(self.games)

    def take_a_turn(self):
        widget, page, game = self.widget, self.page, self.widget.game
        often = [self.move] * 8 + [self.press] * 5 + [self.tick, self.tab] * 3
        seldom = [self.click, self.mode, self.reload, self.bots, self.travel, self.game]
        act = self.rng.choice(often + seldom)
        seat, tried, sent = game.to_play, game.variations(), len(page.messages)
        person_is_next = seat is not None and seat not in widget.bots
        index = widget.index
        action = act()
        if person_is_next and action != "bot_move" and len(game.played) == index + 1:
            assert game.played[-1] in tried or game.played_by[-1] == "person"
        self.check_traits()
        if isinstance(game, gw.Monsters):
            self.check_secrets(page.messages[sent:])

    def check_traits(self):
        widget, page = self.widget, self.page
        page.assert_no_fault()
        assert widget.index == len(widget.game.played)
        assert widget.mode == page.state["look"]["mode"]
        assert page["timer"] or not widget.autoplay
        if transport := page["transport"]:
            assert (transport["index"], transport["playing"]) == (widget.index, widget.autoplay)
        assert seat_on_show(widget) == "public" or not page["curtain"]

    def check_secrets(self, messages):
        game, seat = self.widget.game, seat_on_show(self.widget)
        assert seat != "all" and seat not in self.widget.bots
        assert seat in ("public", game.to_play) or game.to_play in self.widget.bots
        # A patch may also name what it takes away, but has no reason to bring in a hidden card.
        patches = (json.loads(message).get("patch", []) for message in messages)
        added = [change[1:] for patch in patches for change in patch]
        paints = [json.loads(message).get("paint") for message in messages]
        named = set(TITLE.findall(json.dumps([self.page.state, added, paints])))
        assert named <= titles_known_to(seat, game)


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("cards", [False, True])
def test_the_page_the_traits_and_the_game_agree_and_no_hidden_card_is_named(cards, seed):
    if cards:
        widget = gw.CardTable(gw.Monsters(players=3, seed=seed, deck=DECK, effects=False))
    else:
        widget = gw.HouseBoard(gw.TreasureHunters(players=3, seed=seed))
    walk = Walk(widget, seed)
    for _ in range(120):
        walk.take_a_turn()
    walk.page.assert_up_to_date()
