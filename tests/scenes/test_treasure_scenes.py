"""What holds for the scene of every step, in every house."""

import itertools
from functools import cache
from xml.etree import ElementTree

import pytest

import ghostwidgets as gw
from ghostwidgets.drawing.flatten import Transform, outlines
from ghostwidgets.drawing.raster import to_image
from ghostwidgets.drawing.scene import Piece, Play, Roll
from ghostwidgets.drawing.shapes import Box, Group, Text
from ghostwidgets.drawing.svg import to_svg
from ghostwidgets.drawing.theme import DARK, LIGHT
from ghostwidgets.treasure.art.house.grid import overlap
from ghostwidgets.treasure.art.house.marks import warning
from ghostwidgets.treasure.art.hunters import cage
from tests.scenes.treasure_houses import HOUSES, box_of, pieces_of, scene_of, shown, targets_of
from tests.treasure.positions import with_passages

pytestmark = pytest.mark.xdist_group("treasure-scenes")

OPTIONS = {
    "basic": {},
    "advanced": {"advanced": True, "players": 3},
    "house rules": {"ghosts_to_haunt": 7, "hauntings_to_lose": 12, "ghost_rolls": (2, 4, 6)},
    "passages": {"house": with_passages("A-L", "D-L", "E-J"), "passage_rolls": (2, 4, 6)},
    **{name: {"house": HOUSES[name], "advanced": True} for name in HOUSES if name != "usual"},
}
every_game = pytest.mark.parametrize("name", OPTIONS)


@cache
def steps(name):
    """A game at each of its first steps, with its scene: wide and narrow by turns."""
    game, found = gw.TreasureHunters(seed=3, **OPTIONS[name]), []
    for index in range(120 if name in ("advanced", "house rules") else 30):
        found.append((game.copy(), scene_of(game, narrow=bool(index % 2), odds=index % 3 == 0)))
        if game.outcome:
            break
        game.step("greedy")
    return found


def inside(box, outer):
    return (
        outer.x <= box.x <= box.x + box.width <= outer.x + outer.width
        and outer.y <= box.y <= box.y + box.height <= outer.y + outer.height
    )


@every_game
def test_every_legal_move_has_a_ready_target(name):
    for game, scene in steps(name):
        presenter, view, _ = shown(game)
        targets = targets_of(scene)
        for move in game.legal_moves():
            target = targets[presenter.targets_of(view, move)[0]]
            assert target.ready
            assert target.action == (Roll() if game.to_play is None else Play(move))


@every_game
def test_a_target_is_ready_exactly_when_its_click_would_be_accepted(name):
    for game, scene in steps(name)[::3]:
        for target in scene.targets:
            if isinstance(target.action, Play):
                assert target.ready == (game.why_not(target.action.move) is None), target.id
            else:
                assert target.ready == (target.action == Roll() and bool(game.odds())), target.id


@every_game
def test_everything_lies_inside_a_scene_of_unchanging_size(name):
    assert len({scene.backdrop.key for _, scene in steps(name)}) == 2
    for _, scene in steps(name):
        assert (scene.width, scene.height) in ((1200, 760), (600, 916))
        page = Box(0, 0, scene.width, scene.height)
        for target in scene.targets:
            assert inside(target.box, page), target.id
        for piece in pieces_of(scene).values():
            assert inside(box_of(piece), page), piece.id


@every_game
def test_targets_have_their_own_ids_and_their_own_space(name):
    for _, scene in steps(name)[:2]:
        assert len(targets_of(scene)) == len(scene.targets)
        for one, other in itertools.combinations(scene.targets, 2):
            assert not overlap(one.box.grown(-0.01), other.box), (one.id, other.id)


@every_game
def test_every_figure_stands_in_its_place_and_covers_no_other(name):
    for game, scene in steps(name):
        view, pieces, targets = game.state, pieces_of(scene), targets_of(scene)
        places = {f"pawn:{index}": hunter.at for index, hunter in enumerate(view.hunters)}
        places |= {f"jewel:{room}": room for room in view.jewels}
        places |= {f"haunting:{room}": room for room in view.haunted}
        for room, count in view.ghosts.items():
            places |= {f"ghost:{room}:{index}": room for index in range(count if count < 5 else 1)}
        kinds = ("pawn:", "jewel:", "haunting:", "ghost:")
        assert {piece for piece in pieces if piece.startswith(kinds)} == set(places)
        boxes = {piece: box_of(pieces[piece]).grown(-0.3) for piece in places}
        for piece, place in places.items():
            assert inside(boxes[piece], targets[f"place:{place}"].box), piece
        for one, other in itertools.combinations(boxes, 2):
            assert not overlap(boxes[one], boxes[other]), (one, other)


@every_game
def test_a_motion_ends_on_the_piece_that_it_becomes(name):
    motions = [(motion, scene) for _, scene in steps(name) for motion in scene.motions]
    assert {"tumble", "fly", "walk"} <= {motion.style for motion, _ in motions}
    for motion, scene in motions:
        if motion.becomes:
            piece = pieces_of(scene)[motion.becomes]
            assert motion.path[-1] == (piece.x, piece.y)


def test_sprites_with_one_key_have_one_drawing():
    drawings = {}
    for name in OPTIONS:
        game = steps(name)[-1][0]
        fewer = gw.TreasureHunters(**{**OPTIONS[name], "players": 3, "hauntings_to_lose": 1})
        scenes = [scene for _, scene in steps(name)] + [scene_of(game, theme=DARK), scene_of(fewer)]
        for scene in scenes:
            pieces = [item.sprite for item in scene.items if isinstance(item, Piece)]
            for sprite in (scene.backdrop, *pieces):
                known = drawings.setdefault(sprite.key, sprite)
                assert known is sprite or known.shapes == sprite.shapes, sprite.key


def flattened(shapes, transform):
    for shape in shapes:
        if isinstance(shape, Group):
            yield from flattened(shape.shapes, transform.inside(shape))
        else:
            yield shape, transform


def test_no_sprite_is_cut_off():
    items = (
        item
        for name in ("basic", "advanced", "passages")
        for _, scene in steps(name)
        for item in scene.items
    )
    sprites = {item.sprite.key: item.sprite for item in items if isinstance(item, Piece)}
    for sprite in (*sprites.values(), cage(), warning()):
        frame = Box(0, 0, sprite.width, sprite.height).grown(0.5)
        for shape, transform in flattened(sprite.shapes, Transform()):
            if not isinstance(shape, Text):
                pen = shape.line * transform.scale if shape.stroke else 0
                xs, ys = zip(*transform.of([*itertools.chain(*outlines(shape))]), strict=True)
                drawn = Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))
                assert inside(drawn.grown(pen / 2), frame), sprite.key


def test_the_back_row_can_read_every_word():
    for _, scene in steps("advanced")[::2]:
        loose = [item for item in scene.items if not isinstance(item, Piece)]
        for shape, transform in flattened((*loose, *scene.backdrop.shapes), Transform()):
            if isinstance(shape, Text):
                assert shape.size * transform.scale >= 16, shape.text


def test_the_narrow_board_has_targets_for_fingers():
    for _, scene in steps("advanced")[1::2]:
        assert scene.height * 390 / scene.width <= 600
        clickable = [target.box for target in scene.targets if target.action]
        assert min(min(box[2:]) for box in clickable) * 390 / scene.width >= 42


@pytest.mark.parametrize(("name", "theme"), [("advanced", LIGHT), ("corridor", DARK)])
def test_both_painters_draw_it(name, theme):
    scene = scene_of(steps(name)[-1][0], theme=theme, odds=True)
    image = to_image(scene, 240)
    assert image.size == (240, 152)
    assert len(image.getcolors(240 * 152)) > 1000
    words = set(ElementTree.fromstring(to_svg(scene)).itertext())
    assert {"A", "Hauntings"} <= words
