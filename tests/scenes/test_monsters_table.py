from dataclasses import replace
from itertools import combinations

import pytest

import ghostwidgets as gw
from ghostwidgets.drawing.scene import Piece
from ghostwidgets.drawing.shapes import Text
from tests.scenes.monsters_tables import (
    LARGEST_DECK,
    crowded,
    look,
    position,
    presenter,
    prompt,
    scene,
    steps,
    targets,
)

AREAS = ("hand", "held", "stack", "draw", "captured", "exits")


def inside(point, box):
    return box.x <= point[0] <= box.x + box.width and box.y <= point[1] <= box.y + box.height


def assert_in_bounds(shown):
    assert len({target.id for target in shown.targets}) == len(shown.targets)
    for target in shown.targets:
        x, y, width, height = target.box
        assert 0 <= x < x + width <= shown.width, target.id
        assert 0 <= y < y + height <= shown.height, target.id
        assert target.name
    for item in shown.items:
        if isinstance(item, Piece):
            assert item.sprite.width * item.scale / 2 <= min(item.x, shown.width - item.x)
            assert item.sprite.height * item.scale / 2 <= min(item.y, shown.height - item.y)


@pytest.mark.parametrize("narrow", [False, True])
@pytest.mark.parametrize("players", [2, 3, 4, 6, 7, 12])
def test_a_game_keeps_one_size_and_stays_inside_it(players, narrow):
    sizes = set()
    game = gw.Monsters(players, seed=players, deck=LARGEST_DECK if players > 6 else None)
    for step, _ in enumerate(steps(game, 36, "random")):
        seat = (game.to_play, "public", "all")[step % 3]
        shown = scene(game, seat, narrow=narrow, odds=step % 2 == 0)
        assert_in_bounds(shown)
        sizes.add((shown.backdrop.key, shown.width, shown.height))
    [(_, width, height)] = sizes
    assert width == (600 if narrow else 1200)
    assert height * 390 / width <= 600 if narrow else height == 760


@pytest.mark.parametrize("odds", [False, True])
@pytest.mark.parametrize(("narrow", "shown_at"), [(False, 800), (True, 480)])
@pytest.mark.parametrize(("cards", "pixels"), [(3, 100), (30, 44), (180, 24)])
def test_crowded_hands_at_twelve_seats_stay_clickable(cards, pixels, narrow, shown_at, odds):
    shown = scene(crowded(cards), narrow=narrow, odds=odds)
    assert_in_bounds(shown)
    hand = [target for target in shown.targets if target.id.startswith("hand:")]
    assert len(hand) == min(cards, 64)
    for target in hand:
        assert min(target.box.width, target.box.height) * shown_at / shown.width >= pixels
        assert [other for other in shown.targets if inside(target.box.centre, other.box)][
            -1
        ] is target
    for one, other in combinations(hand, 2):
        assert not inside(one.box.centre, other.box)


def test_a_raid_at_twelve_seats_has_targets_for_a_finger():
    game = crowded(15)
    game.play("lay Basilisk")
    choices = [t.box for id, t in targets(game, narrow=True).items() if id.startswith("choice:")]
    assert len(choices) == len(game.legal_moves()) == 22
    assert min(min(box.width, box.height) for box in choices) * 480 / 600 >= 44


def secret_game(held, down, own_down, drawn):
    rival = {"hand": [held, "Hydra"], "face_down": [down]}
    own = {"face_down": [own_down]}
    return position(["Kappa", "Yeti", "Selkie"], (), [rival], ["Griffin", drawn], own)


@pytest.mark.parametrize("seat", [0, "public"])
def test_changing_hidden_cards_changes_no_scene(seat):
    hidden = ["Kraken", "Sphinx", "Bunyip", "Minotaur"]

    def story(game, seat):
        before = game.view(seat)
        game.play("lay Yeti")
        return scene(game, seat, before=before, odds=True), prompt(game, seat)

    assert story(secret_game(*hidden), seat) == story(secret_game(*hidden[::-1]), seat)
    assert story(secret_game(*hidden), "all") != story(secret_game(*hidden[::-1]), "all")


def test_unseen_cards_are_shown_only_with_the_odds():
    game = secret_game("Kraken", "Kraken", "Bunyip", "Minotaur")
    blind = replace(game.view(0), unseen=())
    assert presenter(game).scene(blind, look(game)) == scene(game)
    assert "2 in 6 (33%)" in targets(game, odds=True)["unseen:Kraken"].tip


def test_a_picked_up_stack_is_remembered_in_the_hand():
    game = position(["Kappa"], stack=["Mothman"])
    game.play("pick up")
    shown = targets(game, 1)
    assert shown["held:0"].tip == "Holds Mothman and 1 unknown card."
    assert "misses a turn" in shown["held:0:Mothman"].tip


def test_the_table_tells_its_state_in_words():
    game = position(["Hydra"], stack=["Phoenix", "Yeti"], own={"captured": ["Kraken", "Kappa"]})
    shown = scene(game, notes={1: "greedy bot"})
    assert {item.text for item in shown.items if isinstance(item, Text)} >= {
        "7 or higher",
        "2 cards in the stack",
        "worth 11 points",
        "Clockwise",
        "Blue",
        "greedy bot",
        "2 captured",
        "11 caught",
        "−1 held",
    }


@pytest.mark.parametrize(
    ("narrow", "words"),
    [(False, {"20 caught", "−12? held", "−21 held"}), (True, {"20", "−12?", "−21"})],
)
def test_a_seat_shows_what_is_held_against_it_with_unseen_cards_at_their_least(narrow, words):
    rival = {"hand": ["Phoenix"], "face_up": ["Basilisk"], "face_down": ["Phoenix"]}
    rival["captured"] = ["Kraken"] * 2
    game = position(["Thunderbird", "Thunderbird", "Yeti"], rivals=[rival])
    assert words <= {i.text for i in scene(game, narrow=narrow).items if isinstance(i, Text)}
    assert targets(game)["score:1"].name == "Blue: 20 points caught, at least 12 held"
    assert targets(game, "all")["score:1"].name == "Blue: 20 points caught, 30 held"


def journeys(game, move, seat):
    """Each motion as its card, and the areas in which it starts and ends."""
    before = game.view(seat)
    game.play(move)
    shown = scene(game, seat, before=before)
    areas = [t for t in shown.targets if t.id.split(":")[0] in AREAS and t.id.count(":") < 2]
    assert {m.becomes for m in shown.motions} <= {getattr(i, "id", "") for i in shown.items}

    def area(point):
        return next((target.id for target in areas if inside(point, target.box)), None)

    return [
        (motion.sprite.key.split()[-1] if "card" in motion.sprite.key else "back", *ends)
        for motion in sorted(shown.motions, key=lambda motion: motion.beat)
        for ends in [(area(motion.path[0]), area(motion.path[-1]))]
    ]


@pytest.mark.parametrize(("seat", "hand", "taken"), [(0, "hand", "Griffin"), (1, "held:0", "back")])
def test_cards_fly_to_the_stack_the_capture_pile_and_the_hand(seat, hand, taken):
    assert journeys(position(["Kraken", "Yeti"], draw=["Griffin"]), "lay Kraken", seat) == [
        ("Kraken", hand, "stack"),
        ("Kraken", "stack", "captured:0"),
        ("back", "draw", hand),
    ]
    assert journeys(position(["Kappa"], ["Yeti"]), "pick up", seat) == [("Yeti", "stack", hand)]
    game = position(["Yeti"], own={"face_down": ["Griffin"]})
    game.play("lay Yeti")
    assert journeys(game, "exit down", seat) == [(taken, "exits:0", hand)]
    assert scene(game, seat).motions == ()


def test_the_ending_adds_up_each_score_and_going_out_does_not_win():
    rival = {"hand": ["Kappa", "Hydra"], "face_down": ["Phoenix"], "captured": ["Kraken"] * 2}
    game = position(["Yeti"], rivals=[rival], own={"captured": ["Selkie"]})
    game.play("lay Yeti")
    ending = presenter(game).ending(game.view("all"), look(game, notes={1: "greedy bot"}))
    assert ending.headline == "Blue (greedy bot) is Master of the Hunt"
    assert ending.why.startswith("Red went out")
    assert ending.table[1:] == (
        ("Red", "+1", "0", "0", "1"),
        ("Blue (greedy bot)", "+20", "−2", "−10", "8"),
    )
    assert targets(game)["score:1"].name == "Blue: final score 8"


def test_a_stalemate_can_end_in_a_shared_win():
    game = position(["Yeti", "Kappa"], stalemate_turns=1)
    game.play("lay Yeti")
    ending = presenter(game).ending(game.view("all"), look(game))
    assert ending.headline == "Red and Blue share the title Master of the Hunt"
    assert ending.why.startswith("Stalemate")
