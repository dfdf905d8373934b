"""Saving and loading: nothing is lost, and a bad file is refused with the place and the cause."""

import codecs
import json
import os
import stat
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import ghostwidgets as gw
from ghostwidgets.core.access import game_from_record
from ghostwidgets.core.history import timeline
from ghostwidgets.core.storage import records
from ghostwidgets.games import GAMES
from tests.conformance.games import VARIANTS, advance, authors, everything, grow_tree

SAMPLES = Path(__file__).parent / "samples"


@pytest.fixture
def path(tmp_path):
    return tmp_path / "game.json"


@pytest.fixture
def saved(path):
    game = gw.TreasureHunters(seed=1)
    for move in ("roll 6", "move 3", "roll 2", "card A"):
        game.play(move)
    game.comment("Où ça?")
    game.save(path)
    return game


@pytest.mark.parametrize("name", VARIANTS)
def test_a_record_holds_the_whole_game(name, path):
    game = grow_tree(VARIANTS[name](5), seed=5)
    game.goto(3)
    game.names = ['Zoë "<i>', *[None] * (game.players - 1)]
    game.comment('"quoted" <b>\n幽霊')
    game.save(path)
    assert everything(gw.load(path)) == everything(game)
    assert authors(gw.load(path)) == authors(game)
    first = path.read_bytes()
    gw.load(path).save(path)
    assert path.read_bytes() == first


def opened(data, name):
    with records.reading(data, name) as record:
        return game_from_record(record, GAMES)


def test_a_script_is_saved_too(saved, path):
    saved.script("roll 5", "card K")
    saved.save(path)
    assert advance(gw.load(path), 3, lambda turn: "stay").played[-2:] == ["roll 5", "card K"]


@pytest.mark.parametrize(
    "rewrite",
    [
        lambda text: codecs.BOM_UTF8 + text.encode(),
        lambda text: text.encode("utf-16"),
        lambda text: text.replace("\n", "\r\n").encode(),
        lambda text: json.dumps(json.loads(text), sort_keys=True).encode(),
    ],
    ids=["bom", "utf-16", "crlf", "reformatted"],
)
def test_a_record_survives_an_editor(saved, path, rewrite):
    path.write_bytes(rewrite(path.read_text(encoding="utf-8")))
    assert everything(gw.load(path)) == everything(saved)


def replace_in(record, place, value):
    *parents, last = place
    for key in parents:
        record = record[key]
    record[last] = value


@pytest.mark.parametrize(
    ("place", "value", "message"),
    [
        (["format"], "chess", "not a saved game"),
        (["format_version"], 4, "newer ghostwidgets.*format_version"),
        (["rules_version"], 99, "newer ghostwidgets.*rules_version"),
        (["game"], "chess", '"game" must be'),
        (["coments"], {}, "Unknown key in the record: 'coments'"),
        (["options", "players"], 9, 'In "options": players'),
        (["options", "house"], "/some/house.toml", 'In "options"'),
        (["start", "ghosts"], {"Z": 1}, 'In "start".*Z'),
        (["lines", 0, "moves", 1], "move A", r"lines\[0\]: Step 2 is 'move A'.*rule: move"),
        (["lines", 0, "moves", 1], 7, r"lines\[0\]: Step 2 is 7"),
        (["lines", 0, "from"], 1, '"from" must be'),
        (["lines", 0, "comments"], {"9": "late"}, "step of a comment.*0 to 4"),
        (["lines"], [{"from": 0, "moves": ["roll 6"]}] * 2, r"lines\[1\].*already has"),
        (["lines"], [{"from": 0, "moves": ["stay"] * 60_000}] * 2, "120,000 steps"),
        (["current", "step"], 5, '"current"."step".*0 to 4'),
        (["names"], ["Red"], 'In "names".*4 seats'),
        (["names"], ["a\nb", None, None, None], 'In "names".*one line'),
        (["main_line"], 1, '"main_line" must be.*0 to 0'),
        (["lines", 0, "by"], ["chance"], "one entry for each move"),
        (["lines", 0, "by", 0], "person", "Step 1.*a chance result, which cannot be by 'person'"),
        (["lines", 0, "by", 1], "chance", "Step 2.*a decision, which cannot be by 'chance'"),
        (["lines", 0, "by", 1], 7, 'Step 2.*"by" must be text'),
        (["script"], ["roll 9"], 'In "script"'),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_edited_record_is_refused(saved, path, place, value, message):
    record = json.loads(path.read_bytes())
    replace_in(record, place, value)
    path.write_text(json.dumps(record))
    with pytest.raises(gw.GhostError, match=f"game.json.*{message}"):
        gw.load(path)


def test_a_record_cut_off_anywhere_says_so(saved, path):
    whole = path.read_bytes().rstrip()
    for length in range(1, len(whole)):
        with pytest.raises(
            gw.GhostError, match=r"cut off at line \d+, column \d|Line \d+ .*cut off there"
        ):
            opened(whole[:length], "upload")


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "empty"),
        (b"[" * 100_000, "nested too deeply"),
        (b'{"a": 1 "b": 2}', "broken at line 1, column 9"),
        (b'{"seed": 1, "seed": 2}', "'seed' appears twice"),
        ('{"a": "Домовой"}'.encode("cp1251"), "Save it as UTF-8"),
        (b"1" * 9000, "thousands of digits"),
        (b" " * (20 * 2**20 + 1), "limit of 20 MB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_no_record_is_refused(path, data, message):
    path.write_bytes(data)
    with pytest.raises(gw.GhostError, match=message):
        gw.load(path)


def test_a_bad_file_name_is_refused(saved, tmp_path):
    for call in (gw.load, saved.save):
        for name, message in [
            (tmp_path / "nowhere" / "game.json", "no such file"),
            (tmp_path, "directory"),
            (3, "file name"),
            ("a\0b", "file name"),
        ]:
            with pytest.raises(gw.GhostError, match=message):
                call(name)
    assert [file.name for file in tmp_path.iterdir()] == ["game.json"]


def test_a_failed_save_leaves_the_old_file_whole(saved, path, monkeypatch):
    def disk_full(descriptor):
        raise OSError(28, "No space left on device")

    old = path.read_bytes()
    monkeypatch.setattr(os, "fsync", disk_full)
    with pytest.raises(gw.GhostError, match="no space left"):
        advance(saved, 5).save(path)
    assert path.read_bytes() == old
    assert list(path.parent.iterdir()) == [path]


@pytest.mark.skipif(os.name == "nt", reason="needs POSIX links and modes")
def test_saving_keeps_a_link_and_a_private_mode(saved, path):
    link = path.with_name("link.json")
    link.symlink_to(path)
    path.chmod(0o600)
    advance(saved, 5).save(link)
    assert gw.load(path).played == saved.played
    assert stat.S_IMODE(path.stat().st_mode) == 0o600


@pytest.mark.parametrize("letter", ["x", "\x01", "👻"], ids=["plain", "escaped", "wide"])
def test_comments_that_could_not_be_saved_are_refused(path, letter):
    game = gw.TreasureHunters(seed=1)
    with pytest.raises(gw.GhostError, match="15 MB in all"):
        for _ in range(220):
            game.comment(letter * 100_000)
            game.play("roll 6" if game.odds() else "stay")
    assert len(game.played) not in game.comments
    game.save(path)
    for full in (game, game.copy(), gw.load(path)):
        with pytest.raises(gw.GhostError, match="15 MB in all"):
            full.comment(letter * 100_000)
    game.undo()
    game.delete_from_here()
    game.play(game.legal_moves()[0] if game.to_play is not None else "roll 6")
    game.comment(letter * 100_000)


def test_an_old_record_with_more_comments_still_opens(saved, path, monkeypatch):
    monkeypatch.setattr(timeline, "MAX_COMMENT_BYTES", 1)
    game = gw.load(path)
    assert game.comments == {4: "Où ça?"}
    game.comment("Où?")


def test_a_game_never_outgrows_the_steps_that_can_be_loaded(saved, monkeypatch):
    saved.goto(0)
    monkeypatch.setattr(timeline, "MAX_STEPS", 4)
    with pytest.raises(gw.GhostError, match="at most 4 steps"):
        saved.play("roll 1")


def test_a_deep_tree_needs_no_recursion(path):
    game = gw.TreasureHunters(seed=1)
    for _ in range(1500):
        game.play("roll 1")
        game.undo()
        game.play("roll 6")
        game.play("stay")
    game.copy().save(path)
    assert gw.load(path).to_code() == game.to_code()


def places_in(value, place=()):
    if place:
        yield place
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(min(3, len(value))):
            yield from places_in(value[key], (*place, key))


JSON_VALUES = st.recursive(
    st.none()
    | st.booleans()
    | st.integers(-2, 14)
    | st.integers()
    | st.floats()
    | st.text(max_size=6)
    | st.sampled_from(["A", "12", "outside", "Yeti", "over", "take", "raid", "blue", "inf"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text("AB1", max_size=1), inner),
    max_leaves=4,
)


@pytest.mark.parametrize("name", sorted(path.name for path in SAMPLES.glob("*.json")))
@settings(derandomize=True, max_examples=250, deadline=None, database=None)
@given(data=st.data())
@pytest.mark.slow
def test_any_edit_loads_or_raises_a_ghost_error(name, data):
    record = json.loads((SAMPLES / name).read_bytes())
    replace_in(record, data.draw(st.sampled_from(list(places_in(record)))), data.draw(JSON_VALUES))
    try:
        game = opened(json.dumps(record).encode(), name)
    except gw.GhostError as error:
        assert name in str(error)
    else:
        assert game.copy().state == game.state
