"""What the board shows and says in positions that are worked out by hand."""

import itertools

import pytest

import ghostwidgets as gw
from ghostwidgets.drawing.scene import Piece, Play
from ghostwidgets.drawing.shapes import Text
from ghostwidgets.drawing.svg import to_svg
from ghostwidgets.drawing.theme import LIGHT
from ghostwidgets.treasure.art.house.grid import around, overlap
from ghostwidgets.treasure.ui.wording import percent
from tests.scenes.treasure_houses import HOUSES, hunter, pieces_of, scene_of, shown, targets_of

OUTSIDE = hunter("outside")


def played(*moves, options=None, **position):
    game = gw.TreasureHunters.from_position(position, seed=0, **options or {})
    for move in moves:
        game.play(move)
    return game


def words_of(scene):
    return [item.text for item in scene.items if isinstance(item, Text)]


def keys_of(scene):
    return [item.sprite.key for item in scene.items if isinstance(item, Piece)]


def place_at(scene, point):
    [found] = [target.id for target in scene.targets if overlap(around(point, 0, 0), target.box)]
    return found


def prompt_of(game, **look):
    presenter, view, look = shown(game, **look)
    return presenter.prompt(view, look)


def test_places_in_reach_are_framed_and_have_a_trail_through_the_doors():
    scene = scene_of(played("roll 3", "card A"))
    targets = targets_of(scene)
    ready = {target.id for target in scene.targets if target.ready}
    assert ready == {f"place:{place}" for place in ("outside", "1", "2", "3", "J", "L")}
    assert sum("/reach/" in key for key in keys_of(scene)) == 6
    assert targets["place:outside"].action == Play("stay")
    start, front_door, one, two, door, room = targets["place:L"].trail
    assert [place_at(scene, point) for point in (start, one, two, room)] == [
        f"place:{place}" for place in ("outside", "1", "2", "L")
    ]
    assert front_door == (round(targets["place:outside"].box.x), one[1])
    assert door == (two[0], round(targets["place:L"].box.y))
    assert "Fight 1 ghost" in targets["place:L"].tip
    assert targets["place:L"].name == "Room L, Library: 1 ghost, a jewel"


def test_nothing_is_offered_on_somebody_elses_turn():
    game = played("roll 6")
    scene = scene_of(game, moves=())
    assert not [target for target in scene.targets if target.ready]
    assert not [key for key in keys_of(scene) if "/reach/" in key]
    assert prompt_of(game, moves=(), notes={0: "bot"}) == "Red (bot) moves up to 6 steps."


def test_the_prompt_names_the_next_click_all_through_a_turn():
    game = played(options={"numbered_jewels": True})
    for move, click in [
        ("roll 3", "click the die"),
        ("card A", "click the pile"),
        ("move L", "click a framed place"),
        ("jewel 1", "click Turn over"),
        ("take", "click Take or Leave"),
        ("battle blank", "click the battle die."),
    ]:
        assert click in prompt_of(game)
        assert "click" not in prompt_of(game, moves=())
        assert not [target for target in scene_of(game, moves=()).targets if target.ready]
        game.play(move)


def test_the_prompt_says_when_staying_is_the_only_move():
    game = played("roll 1", "card A", hunters=[OUTSIDE, hunter("1"), OUTSIDE, OUTSIDE])
    assert prompt_of(game) == "Red has nowhere to go and must stay: click the hunter."


def nearly_all_trapped(*moves):
    team = [hunter("2", True), *(hunter(room, True) for room in "ABD")]
    jewels = dict.fromkeys("CEGI")
    return played("roll 6", *moves, hunters=team, haunted=list("ABDJ"), jewels=jewels)


def nearly_deadlocked(*moves):
    team = [hunter("A"), hunter("1", 2), hunter("2", 3), hunter("3", 4)]
    jewels = {"A": 5, "C": None, "D": None, "E": None, "G": None}
    options = {"numbered_jewels": True}
    return played("roll 6", "stay", *moves, hunters=team, jewels=jewels, options=options)


def test_a_move_that_would_lose_is_marked_first():
    scene = scene_of(nearly_all_trapped())
    assert [name for name in pieces_of(scene) if name.startswith("warning")] == ["warning:J"]
    assert "loses at once" in targets_of(scene)["place:J"].tip

    scene = scene_of(nearly_deadlocked())
    assert "warning" in keys_of(scene)
    assert "Take: loses!" in to_svg(scene)
    assert "loses at once" not in targets_of(scene)["leave"].tip


def test_the_end_screen_says_why():
    home = [hunter("1", True), OUTSIDE, OUTSIDE, OUTSIDE]
    overrun = played("roll 1", "card F", haunted=list("ABCDE"), ghosts={"F": 2})
    for game, headline, why in [
        (played("roll 6", "move outside", hunters=home, jewels={}), "hunters", "After 1 turn "),
        (overrun, "ghosts", "rooms A, B, C, D, E and F are haunted"),
        (nearly_all_trapped("move J"), "ghosts", "trapped"),
        (nearly_deadlocked("take"), "ghosts", "none holds jewel 1"),
    ]:
        presenter, view, look = shown(game)
        ending = presenter.ending(view, look)
        assert ending.headline == f"The {headline} win!"
        assert why in ending.why
        scene = scene_of(game, odds=True)
        assert ending.headline in words_of(scene)
        assert not [target for target in scene.targets if target.ready]


def test_odds_are_shown_only_when_asked_for():
    # A card comes on five rolls of six, and B takes the cards of both A and B: 5/6 × 2/13.
    game = played(haunted=["A"])
    scene = scene_of(game, odds=True)
    assert [word for word in words_of(scene) if "%" in word] == ["13%"] + ["6%"] * 10
    assert "5/39" in targets_of(scene)["place:B"].tip
    assert not [word for word in words_of(scene_of(game)) if "%" in word]

    fight = played("roll 6", "stay", hunters=[hunter("F")] * 4, ghosts={"F": 2})
    assert {"Beat 2: 25%", "Beat 1: 50%", "Miss: 25%"} <= set(words_of(scene_of(fight, odds=True)))


@pytest.mark.parametrize(
    ("chance", "text"), [(0, "0%"), (0.001, "<1%"), (0.5, "50%"), (0.999, ">99%"), (1, "100%")]
)
def test_a_small_chance_is_never_rounded_to_none(chance, text):
    assert percent(chance) == text


def test_a_beaten_ghost_vanishes_and_the_dice_stay_after_the_turn():
    game = played("roll 6", "stay", "battle ghost blank", hunters=[hunter("F")] * 4)
    scene = scene_of(game)
    assert [motion.style for motion in scene.motions] == ["tumble", "tumble", "vanish"]
    assert place_at(scene, scene.motions[-1].path[0]) == "place:F"
    game.play("roll 2")
    keys = keys_of(scene_of(game))
    assert [key for key in keys if key.startswith("battle/")] == [
        "battle/ghost",
        "battle/blank",
    ]


def test_a_ghost_hops_through_haunted_rooms_and_haunts_the_next():
    game = played("roll 1", "card K", haunted=["K", "L"], ghosts={"A": 2})
    scene = scene_of(game)
    [hop] = [motion for motion in scene.motions if motion.style == "hop"]
    assert [place_at(scene, point) for point in hop.path] == [
        "card",
        "place:K",
        "place:L",
        "place:A",
    ]
    later = [motion for motion in scene.motions if motion.beat > hop.beat]
    assert {motion.becomes for motion in later} >= {"haunting:A", "doom:3"}
    assert [motion.style for motion in later].count("vanish") == 2
    assert not scene_of(game, before=None).motions


def test_a_jewel_goes_to_the_backpack_and_then_to_the_track():
    game = played("roll 3", "card A", "move J", "take")
    assert {motion.becomes for motion in scene_of(game).motions} == {"load:0", "pack:0"}
    carrier = [hunter("1", True), OUTSIDE, OUTSIDE, OUTSIDE]
    scene = scene_of(played("roll 6", "move outside", hunters=carrier, jewels={"A": None}))
    assert [motion.style for motion in scene.motions] == ["walk", "walk", "fly"]
    assert place_at(scene, scene.motions[-1].path[-1]) == "track:jewels"
    assert "7 of 8" in words_of(scene)


def test_padlocks_hang_on_the_locked_colour_until_the_shuffle():
    game = played("roll 1", "card green", options={"locked_doors": True})
    assert keys_of(scene_of(game)).count("padlock/green") == 6 + 1
    assert "Green doors are locked" in words_of(scene_of(game))
    for move in ("stay", "roll 1", "card shuffle"):
        game.play(move)
    assert "padlock/green" not in keys_of(scene_of(game))
    assert targets_of(scene_of(game))["card"].name == "Last card: Shuffle"


def test_a_crowd_of_ghosts_is_one_with_a_number():
    scene = scene_of(played(ghosts={"A": 40}, options={"ghosts_to_haunt": 50}))
    assert [name for name in pieces_of(scene) if name.startswith("ghost")] == ["ghost:A:0"]
    assert ">×40<" in to_svg(scene)


def test_every_part_of_an_odd_shaped_room_can_be_clicked():
    scene = scene_of(gw.TreasureHunters(house=HOUSES["odd"]))
    cell = targets_of(scene)["place:1"].box
    parts = [target.box for target in scene.targets if target.action == Play("move A")]
    assert sum(box.width * box.height for box in parts) == pytest.approx(
        8 * cell.width * cell.height
    )


def test_a_trail_goes_round_the_corners_of_an_odd_shaped_room():
    team = [hunter("C"), OUTSIDE, OUTSIDE, OUTSIDE]
    scene = scene_of(played("roll 6", hunters=team, options={"house": HOUSES["odd"]}))
    *inside_c, _door, _end = targets_of(scene)["place:M"].trail[:-1]
    assert len(inside_c) > 2
    for (x, y), (next_x, next_y) in itertools.pairwise(inside_c):
        for share in (0.2, 0.4, 0.6, 0.8):
            point = x + (next_x - x) * share + 0.01, y + (next_y - y) * share + 0.01
            assert place_at(scene, point).split(":")[1] == "C"


def test_users_names_stay_text_and_long_ones_are_cut():
    scene = scene_of(gw.TreasureHunters(house=HOUSES["odd"]), notes={0: "<b>" + "x" * 5000})
    picture = to_svg(scene)
    assert "Grandma’s kitchen" in picture
    assert ">&lt;b&gt;xxx" in picture
    assert "<img" not in picture
    assert max(map(len, words_of(scene))) < 50


def groups_of(game):
    presenter, view, _ = shown(game)
    groups, grid = presenter.chance_groups(view, game.odds())
    assert sorted(move for group in groups for move in group.moves) == sorted(game.odds())
    return {group.words: str(group.chance) for group in groups}, grid


def test_battle_results_are_totalled_by_what_they_do():
    team = [hunter("F")] * 4
    totals, grid = groups_of(played("roll 6", "stay", hunters=team, haunted=["F"], ghosts={}))
    assert totals == {"the haunting stays": "4/9", "clears the haunting": "5/9"}
    assert grid.cells == tuple(
        tuple(int("haunting" in (row, column)) for column in grid.faces) for row in grid.faces
    )
    assert len(grid.faces) == 6
    totals, _ = groups_of(played("roll 6", "stay", hunters=team, ghosts={"F": 1}))
    assert totals == {"removes 1 ghost": "3/4", "removes no ghost": "1/4"}
    assert groups_of(played("roll 6", "move L", "leave"))[1] is None


def test_cards_are_totalled_by_what_they_do():
    totals, _ = groups_of(played("roll 1", haunted=["A"], ghosts={"B": 2}))
    assert totals == {"haunts a room": "2/13", "adds a ghost": "10/13", "shuffles the pile": "1/13"}
    totals, _ = groups_of(played("roll 1", haunted=list("ABCDE"), ghosts={"F": 2}))
    assert totals["loses the game"] == "6/13"
    assert groups_of(played("roll 6")) == ({}, None)


def test_a_phone_turns_the_house_clockwise_only_if_the_squares_gain_by_it():
    usual = targets_of(scene_of(played(), narrow=True))
    a, d, k = (usual[f"place:{room}"].box for room in "ADK")
    assert (a.x, a.y) == pytest.approx((d.x, k.y))
    assert a.x > k.x
    assert a.y < d.y
    tall = gw.House(plan=["A 1", "A 2", "A @"], doors={"plain": ["A-1", "@-2"]}, jewels=["A"])
    game = gw.TreasureHunters(house=tall, hauntings_to_lose=1)
    upright = targets_of(scene_of(game, narrow=True))
    assert upright["place:1"].box.y < upright["place:2"].box.y


def test_the_heat_map_writes_each_share_in_its_own_room():
    game = gw.TreasureHunters(house=HOUSES["odd"])
    presenter, *_ = shown(game)
    heat = presenter.heat_map([0.1, 0.2, 0, 0.4, 1, 0.6] + [0] * 20, LIGHT)
    written = {
        place_at(scene_of(game), (shape.x, shape.y)): shape.text
        for shape in heat.backdrop.shapes
        if isinstance(shape, Text) and shape.text.endswith("%") and shape.y < 760
    }
    shares = {"A": "10%", "C": "20%", "M": "0%", "Q": "40%", "T": "100%", "X": "60%"}
    assert written == {f"place:{room}": share for room, share in shares.items()}
    assert presenter.heat_map([0] * 26, LIGHT).backdrop.key != heat.backdrop.key
