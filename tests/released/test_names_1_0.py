"""The names that the user docs of release 1.0 show. Never remove one."""

from operator import attrgetter

import ipywidgets
import pytest

import ghostwidgets as gw
from tests.released.surface import assert_accepts, assert_has

CALLS = {
    "TreasureHunters": "players seed= advanced= draw_cards= locked_doors= numbered_jewels= "
    "hauntings_to_lose= ghosts_to_haunt= ghost_rolls= battle_die= house=",
    "Monsters": "players seed= deck= effects= stalemate_turns=",
    "HouseBoard": "game bots",
    "CardTable": "game bots",
    "Deck": "_",
    "Deck.read": "path",
    "Deck.from_dict": "_",
    "House": "plan= doors= jewels= ghosts= name= room_names= hauntings_to_lose=",
    "House.read": "path",
    "House.from_dict": "_",
    "Lesson": "_ game= text= goal= task= script= turns= bot= point_at= hints= mistakes= "
    "failure= success= rules=",
    "hint": "game bot= playouts= seed=",
    "win_chance": "game bot= playouts= seed= seat=",
    "review": "game bot= playouts= seed= seat=",
    "simulate": "_ bots= games= seed= rotate= until= time_limit= on_error= executor=",
    "sweep": "_ grid executor=",
    "search_bot": "playouts",
    "lesson": "_",
    "lessons": "_",
    "rulebook": "_",
    "load": "path",
    "rl.env": "game render_mode=",
}
GAME_CALLS = {
    "from_position": "position seed=",
    "view": "seat",
    "events": "seat",
    "play": "move",
    "why_not": "move",
    "step": "bot",
    "goto": "index",
    "comment": "text",
    "copy": "seed=",
    "save": "path",
    "export": "path seat",
}
TRAITS = {"index": 0, "autoplay": False, "delay": 0.7, "theme": "auto", "width": 820}
TRAITS |= {"hints": False}


@pytest.mark.parametrize("name", CALLS)
def test_calls(name):
    assert_accepts(attrgetter(name)(gw), CALLS[name])


def test_games(game):
    for name, arguments in GAME_CALLS.items():
        assert_accepts(getattr(game, name), arguments)
    assert_has(game, "state to_play outcome seed players options legal_moves odds script")
    assert_has(game, "undo redo played variations comments to_code")
    assert type(game)(**game.options).options == game.options
    while not game.outcome:
        game.step("greedy")
    assert_has(game.outcome, "reason winners scores")
    assert_has(game.events()[0], "rule")


def test_moves_and_views():
    hunt, deal = gw.TreasureHunters(seed=1), gw.Monsters(seed=1)
    assert_has(hunt.legal_moves()[0], "kind steps card number faces place")
    assert_has(deal.legal_moves()[0], "kind cards card victim")
    assert_has(hunt.state, "phase active roll hunters ghosts haunted jewels delivered locked")
    assert_has(hunt.state, "discards pile to_play outcome house to_dict")
    assert_has(hunt.state.hunters[0], "at carrying number trapped seat")
    assert_has(deal.state, "phase active direction stack draw seats top scores unseen to_dict")
    assert_has(deal.state.seats[0], "hand face_up face_down captured score captured_points unknown")


def test_what_a_bot_is_told(game):
    turns = []
    while not turns:
        game.step(lambda turn: turns.append(turn) or turn.moves[0])
    assert_has(turns[0], "seat view events moves rng memory sample")


def test_errors():
    assert issubclass(gw.IllegalMove, gw.GhostError) and issubclass(gw.IllegalMove, ValueError)
    assert issubclass(gw.BotError, gw.GhostError)
    assert gw.TreasureHunters().why_not("stay").rule == "phase"
    with pytest.raises(gw.BotError) as failure:
        gw.Monsters(seed=1).step(lambda turn: 1 / 0)
    assert "ZeroDivisionError" in failure.value.traceback


def test_decks_houses_and_lessons():
    assert_has(gw.Deck.default(), "cards titles card only write to_dict example")
    assert_has(gw.Deck.default().cards[0], "title value copies effect points")
    assert_has(gw.House.default(), "small to_dict name plan doors jewels ghosts rooms")
    assert_has(gw.lessons()["doors-are-free"].check("stay"), "passed finished message game")


def test_analysis():
    game = gw.Monsters(players=2, seed=1)
    results = gw.simulate(game, games=2)
    assert_has(results, "win_rate interval bots games seed decisions turns reasons forfeits")
    assert_has(results, "game plot")
    assert set(results.to_frame()) >= {"game", "seat", "bot", "won", "score", "reason", "turns"}
    swept = gw.sweep(gw.Monsters, {"players": [2]}, games=2)
    assert set(swept) >= {"seat", "bot", "win_rate", "low", "high", "games", "forfeits"}
    chance = gw.win_chance(game, playouts=2)
    assert 0 <= chance <= 1 and len(chance.interval) == 2
    assert_has(gw.hint(game, playouts=2)[0], "move win_chance interval tied")
    game.step()
    review = gw.review(game, playouts=2)
    assert_has(review, "to_frame plot")
    assert_has(review[0], "index seat move best loss luck win_chance interval mistake")


def test_the_environment(game):
    environment = gw.rl.env(game)
    environment.reset(seed=1)
    assert_has(environment, "action_names move_for action_for game render_mode")


@pytest.mark.parametrize(
    ("name", "game_name", "seat"),
    [("HouseBoard", "TreasureHunters", "public"), ("CardTable", "Monsters", 0)],
)
def test_widgets(name, game_name, seat):
    widget = getattr(gw, name)()
    assert isinstance(widget, ipywidgets.DOMWidget)
    assert isinstance(widget.game, getattr(gw, game_name))
    assert {trait: getattr(widget, trait) for trait in TRAITS} == TRAITS
    assert (widget.seat, widget.view) == (seat, widget.game.view(seat).to_dict())
    assert {*TRAITS, "game", "bots", "seat", "view"} <= set(widget.trait_names())
    assert_has(widget, "step play undo redo close")
    given = {"game": widget.game, "bots": {1: "greedy"}, "seat": "all", "index": 0}
    given |= {"autoplay": True, "delay": 2.0, "theme": "dark", "width": 1200, "hints": True}
    other = getattr(gw, name)(**given)
    assert {trait: getattr(other, trait) for trait in given} == given
    widget.close()
    other.close()


def test_a_lessons_widget():
    widget = gw.lesson("doors-are-free", delay=2, theme="dark", width=1200)
    assert (widget.delay, widget.theme, widget.width) == (2, "dark", 1200)
    assert (widget.lesson.name, widget.verdict.finished) == ("doors-are-free", False)
    widget.close()
