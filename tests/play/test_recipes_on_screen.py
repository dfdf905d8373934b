"""A deck of recipes on the screen: its clicks, prompts, motions and secrets."""

import json

import pytest

import ghostwidgets as gw
from ghostwidgets.core.access import rules_of
from ghostwidgets.core.showing.presenter import Look
from tests.monsters.random_decks import EVERY_STEP, random_deck
from tests.monsters.test_recipes import HAND, game_with
from tests.play.editing import Editing
from tests.play.page import Page


def bots_move(game, bot="greedy"):
    ahead = game.copy(history=False)
    ahead.step(bot)
    return ahead.played[-1]


@pytest.mark.parametrize("seed", range(4))
def test_a_whole_game_is_played_by_clicks(seed):
    deck = random_deck(seed, share=0.9) if seed else EVERY_STEP
    game = gw.Monsters(players=2 + seed, deck=deck, seed=seed, stalemate_turns=20)
    page = Page(gw.CardTable(game, seat="all", hints=False), narrow=seed % 2 == 1)
    while not game.outcome:
        move = bots_move(game)
        page.click_move(move)
        assert game.played[-1] == move
    assert page["ending"]["winners"] == list(game.outcome.winners)


@pytest.mark.parametrize(
    ("effect", "value", "demand"),
    [
        ("next lay odd", 3, "odd, 3 or higher"),
        ("next lay set; next lay even; reset", 3, "a set, even"),
        ("next lay lower", 3, "lower than 3"),
        ("next lay lower", "inf", "lower than infinity"),
        ("next lay run", "inf", "nothing fits"),
    ],
)
def test_the_prompt_says_what_the_next_lay_must_be(effect, value, demand):
    game = game_with(effect, HAND, stack="Imp", value=value)
    for seat in (0, 1):
        page = Page(gw.CardTable(game, seat=seat, hints=False))
        assert f"Next lay: {demand}." in json.dumps(page["status"])
        assert page.targets["to-beat"]["name"] == f"Next lay: {demand}"


def test_any_title_of_a_value_can_go_under_a_run_that_is_asked_for():
    game = game_with("next lay run", "Three Imp Four Six", stack="Imp")
    page = Page(gw.CardTable(game, seat=0, hints=False))
    page.click("hand:Imp:0")
    assert "asks for a run" in json.dumps(page["status"])
    page.click("hand:Four:0")
    page.click("lay")
    assert game.played == ["lay Imp, Four"]


@pytest.mark.parametrize(
    ("effect", "beats"),
    [
        ("burn", 2),
        ("score 2", 2),
        ("next shows hand", 2),
        ("take 1 from next", 2),
        ("swap hands with next", 3),
        ("next lay odd", 1),
    ],
)
def test_whatever_moves_has_a_motion(effect, beats):
    game = game_with(effect, "Imp Six", stack="One")
    before = game.view(2)
    look = Look(events=tuple(game.play("lay Imp")), before=before)
    motions = rules_of(game).presenter().scene(game.view(2), look).motions
    assert len({motion.beat for motion in motions}) == beats


@pytest.mark.parametrize("seat", [2, "public"])
@pytest.mark.parametrize("effect", ["swap hands with next", "take 1 from next"])
def test_cards_that_pass_between_two_others_change_nothing_on_a_screen(effect, seat):
    def sent(first, second, seed):
        game = game_with(effect, f"Imp {first}", second, draw="Top", seed=seed)
        page = Page(gw.CardTable(game, seat=seat, hints=False))
        game.play("lay Imp")
        for tab in page.tabs:
            page.tab(tab)
        return page.messages

    assert sent("Six Six Six", "Four Five Five", 1) == sent("Four Six Five", "Six Five Six", 2)


def test_the_editor_sets_what_only_recipes_bring():
    page = Editing(game_with("if set: next lay odd; burn; score 2", "Six", stack="Imp"), seat="all")
    page.use("card:Top", "burnt")
    page.set(**{"last_lay": "set", "bonus:1": 4})
    state = page.built().state
    assert (state.burnt, state.next_lay, state.seats[1].bonus) == (("Top",), ("odd",), 4)


def test_a_hint_ranks_gifts_and_says_what_a_recipe_does():
    game = game_with("score 2; give 1 to next", "Imp Top", "One Two Six", players=2)
    reasons = {ranked.move: ranked.reason for ranked in gw.hint(game)}
    assert "scores 2 points; uses its rule “Give 1 card to the next player”" in reasons["lay Imp"]
    game.play("lay Imp")
    (only,) = gw.hint(game)
    assert (only.move, only.win_chance) == ("give Top to 1", 1)
