"""Pictures and handouts. The replay page itself is played in tests/browser."""

import io
import re
import weakref
from xml.etree import ElementTree

import pytest
from PIL import Image, ImageChops, ImageStat

import ghostwidgets as gw
from ghostwidgets.core.access import history_of
from ghostwidgets.core.showing import exports
from ghostwidgets.core.showing.scenes import scene_at
from ghostwidgets.drawing import gif
from ghostwidgets.drawing.raster import to_image
from tests.conformance.games import advance

each_game = pytest.mark.parametrize("game_type", [gw.TreasureHunters, gw.Monsters])


@pytest.fixture
def exported(tmp_path):
    def export(game, ending, **options):
        game.export(tmp_path / f"game.{ending}", **options)
        return (tmp_path / f"game.{ending}").read_bytes()

    return export


@each_game
@pytest.mark.parametrize("ending", ["PNG", "svg"])
def test_a_picture_shows_the_current_step(game_type, ending, exported):
    game = game_type(seed=1)
    start = exported(game, ending)
    assert exported(advance(game, 6), ending) != start
    game.goto(0)
    assert exported(game, ending) == start
    if ending == "svg":
        assert ElementTree.fromstring(start).get("width") == "1200"
    else:
        assert Image.open(io.BytesIO(start)).width == 1200


@each_game
def test_a_game_shows_as_a_picture_in_a_notebook(game_type):
    assert Image.open(io.BytesIO(game_type()._repr_png_())).format == "PNG"


@each_game
def test_a_gif_has_a_frame_for_each_step_of_the_line(game_type, exported):
    game = advance(game_type(seed=1), 6)
    game.undo()
    assert Image.open(io.BytesIO(exported(game, "gif", seat="all"))).n_frames == 7
    assert len(game.played) == 5


def test_a_gif_shows_each_step_and_keeps_no_old_frames(exported, monkeypatch):
    game, alive, counts, changes = advance(gw.Monsters(seed=1), 8), [], [], gif._changes

    def watched(before, frame):
        alive.append(weakref.ref(frame))
        counts.append(sum(each() is not None for each in alive))
        return changes(before, frame)

    monkeypatch.setattr(gif, "_changes", watched)
    film = Image.open(io.BytesIO(exported(game, "gif")))
    assert (max(counts), film.info["loop"]) == (2, 0)
    pictures = [to_image(scene_at(history_of(game), step, "public"), 900) for step in (0, 8)]
    for step, right, wrong in ((0, *pictures), (8, *pictures[::-1])):
        film.seek(step)
        frame = film.convert("RGB").crop((0, 0, *right.size))
        near, far = (ImageStat.Stat(ImageChops.difference(frame, x)).rms[0] for x in (right, wrong))
        assert near < 6 < far
    assert film.info["duration"] == 4000


def taken_back():
    position = {"seats": [{"hand": ["Selkie", "Yeti"]}, {"hand": ["Kraken", "Hydra"]}]}
    game = gw.Monsters.from_position(position, seed=1)
    game.play("lay Selkie")
    game.play("lay Kraken")
    game.undo()
    return game


@pytest.mark.parametrize("ending", ["html", "gif"])
@pytest.mark.parametrize("seat", ["public", 0, 1])
def test_an_unfinished_game_is_exported_as_far_as_it_stands(ending, seat, exported):
    game = taken_back()
    with_the_move = exported(game, ending, seat=seat)
    game.redo()
    game.delete_from_here()
    assert with_the_move == exported(game, ending, seat=seat)


def test_the_whole_line_is_exported_with_all_cards_or_after_the_end(exported):
    game = taken_back()
    assert b"Selkie" in exported(game, "html", seat=0)
    assert b"Kraken" not in exported(game, "html", seat=0)
    assert b"2 steps" in exported(game, "html", seat="all")
    game.redo()
    at_the_end = exported(advance(game, 1000), "html", seat=0)
    game.goto(1)
    assert exported(game, "html", seat=0) == at_the_end


def test_a_replay_holds_a_picture_and_the_log_without_its_script(exported):
    game = advance(gw.TreasureHunters(seed=1), 3)
    game.comment("<b>Look</b>")
    page = re.sub("<script.*?</script>", "", exported(game, "html").decode(), flags=re.DOTALL)
    assert "Scripts are off" in page
    assert '<g id="layers"><use ' in page
    assert page.count("<li>") == 4
    assert "<em>&lt;b&gt;Look&lt;/b&gt;</em>" in page


def test_a_replay_says_names_or_colours(exported):
    game = advance(gw.Monsters(players=2, names=["<Pupil 1>", None], seed=1), 8)
    page = exported(game, "html", seat=0).decode()
    assert "as &lt;Pupil 1&gt; saw it" in page
    log = " ".join(re.findall("<li>.*</li>", page))
    assert "&lt;Pupil 1&gt; " in log
    assert "Blue " in log
    assert not re.search(r"[Ss]eat \d", log)


def test_a_gif_too_long_to_watch_is_refused(exported, monkeypatch):
    monkeypatch.setattr(exports, "MAX_GIF_STEPS", 3)
    with pytest.raises(gw.GhostError, match=r"at most 3 steps.*\.html"):
        exported(advance(gw.Monsters(), 4), "gif")


@pytest.mark.parametrize("ending", ["png", "svg", "gif", "html"])
def test_a_handout_holds_nothing_that_the_seat_may_not_know(ending, exported):
    def game_with(hidden, seed):
        seats = [
            {"hand": ["Selkie", "Yeti", "Hydra"]},
            {"hand": ["Minotaur", hidden[0], hidden[1]], "face_down": [hidden[2]]},
        ]
        position = {"seats": seats, "draw": ["Kappa", hidden[3], hidden[4]]}
        game = gw.Monsters.from_position(position, seed=seed)
        game.play("lay Selkie")
        game.play("lay Minotaur")
        return game

    first = game_with(["Kraken", "Bunyip", "Phoenix", "Sphinx", "Griffin"], seed=1)
    second = game_with(["Jackalope", "Basilisk", "Mothman", "Yeti", "Hydra"], seed=2)
    assert exported(first, ending) == exported(second, ending)
    assert exported(first, ending, seat=0) == exported(second, ending, seat=0)
    assert exported(first, ending, seat=1) != exported(second, ending, seat=1)


@each_game
def test_a_replay_of_300_steps_is_under_2_mb(game_type, exported):
    games = (advance(game_type(players=4, seed=seed), 300, "random") for seed in range(99))
    if game_type is gw.TreasureHunters:
        games = (
            advance(game_type(advanced=True, hauntings_to_lose=12, seed=seed), 300, "planner")
            for seed in range(99)
        )
    game = next(game for game in games if len(game.played) == 300)
    assert len(exported(game, "html", seat="all")) < 2_000_000


def test_an_unknown_ending_is_refused(tmp_path):
    with pytest.raises(gw.GhostError, match=r"\.png, \.svg, \.gif or \.html"):
        gw.Monsters().export(tmp_path / "game.pdf")
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("thing", [gw.Deck.default(), gw.House.small()], ids=repr)
def test_a_deck_and_a_house_export_as_pictures(thing, tmp_path):
    for name in ("a.PNG", "a.svg"):
        thing.export(tmp_path / name)
    assert Image.open(tmp_path / "a.PNG").width == 1600
    labels = {each.text for each in ElementTree.parse(tmp_path / "a.svg").iter()}
    assert labels & {"Yeti", "Attic"}
    with pytest.raises(gw.GhostError, match=r"\.png, \.svg or \.html"):
        thing.export(tmp_path / "a.pdf")


def test_a_long_house_gets_more_sheets_and_its_names_stay_text(tmp_path):
    markup = "</title><script>"
    house = gw.House(
        plan=" ".join(["A", *map(str, range(1, 25)), "@"]),
        doors={"plain": ["A-1", "@-24"]},
        jewels=["A"],
        name=markup,
        room_names={"A": "<script>"},
    )
    house.export(tmp_path / "a.html")
    page = (tmp_path / "a.html").read_text(encoding="utf-8")
    assert "<script" not in page and "&lt;/title&gt;" in page
    assert int(re.search(r"part 1 of (\d+)", page)[1]) > 4
