import pickle
import string
from importlib.resources import files

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import ghostwidgets as gw
from tests.treasure.positions import COURTYARD

COTTAGE = (files("ghostwidgets.treasure") / "data" / "cottage.toml").read_text(encoding="utf-8")


def read(folder, content):
    path = folder / "my house.toml"
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return gw.House.read(path)


def test_the_default_house():
    house = gw.House.default()
    assert repr(house) == "<House 'The haunted house': 12 rooms, 23 squares, 8 jewels>"
    assert house.places == (*"ABCDEFGHIJKL", *map(str, range(1, 24)), "outside")
    assert ("1", "outside", "plain") in house.doors
    assert ("J", "2", "blue") in house.doors
    assert house.cells["1"] == ((7, 9),)


def test_a_house_is_a_value():
    house = gw.House(**COURTYARD, room_names={"b": "<b>Bath</b>"})
    twins = {house, gw.House.from_dict(house.to_dict()), pickle.loads(pickle.dumps(house))}
    assert twins == {house}
    assert house != gw.House(**COURTYARD)
    assert house.room_names == {"B": "<b>Bath</b>"}
    with pytest.raises(AttributeError):
        house.name = "Mine"


def test_a_house_too_small_for_the_usual_options_still_shows():
    house = gw.House(**COURTYARD | {"hauntings_to_lose": None})
    assert house._repr_png_().startswith(b"\x89PNG")


@pytest.mark.parametrize(
    "content",
    [
        COTTAGE,
        COTTAGE.encode("utf-8-sig"),
        COTTAGE.encode("utf-16"),
        COTTAGE.replace("\n", "\r\n"),
        COTTAGE.replace("\n", "\r"),
        COTTAGE.lower().replace("the cottage", "The cottage"),
        COTTAGE.replace("A A A", "A\tA\tA").replace("A-6", "6 – a"),
        COTTAGE + "# " + "." * 1_000_000,
    ],
    ids=["clean", "bom", "utf-16", "crlf", "cr", "lower-case", "spacing", "long comment"],
)
def test_files_as_people_save_them(tmp_path, content):
    assert read(tmp_path, content) == gw.House.small()


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("6 5 4 3 2 1 @", "6 5 4 3 2 1", "ragged: row 3 has 6 cells, and row 1 has 7"),
        ("6 5 4", "6 ? 4", "Row 3 of the plan has '\\?'"),
        ("6 5 4", "6 AA 4", "at most 26 rooms"),
        ("6 5 4", "6 6 4", "Square 6 is on the plan twice"),
        ("6 5 4 3 2", "6 5 4 3 A", "Room A is in separate pieces"),
        (" @\n", " .\n", "no outside"),
        ('"A-B"', '"A-D"', "joins room A and room D, which do not touch"),
        ('"A-B"', '"A-3"', "joins room A and square 3, which do not touch"),
        ('"A-B"', '"A-Z"', "room Z, which is not on the plan"),
        ('"A-B"', '"A-A"', "to itself"),
        ('"A-B"', '"1-2"', "between two hallway squares"),
        ('"A-B"', '"6-A"', "listed twice"),
        ('"A-B"', '"A-B-C"', "two places and a dash"),
        ('"A-B"', "12", "two places and a dash"),
        ('"@-1", ', "", "no front door"),
        ("B B B .", "B B B E", "room E: unreachable"),
        ("green =", "gren =", "Did you mean 'green'"),
        ("jewels =", "jewles =", "Did you mean 'jewels'"),
        ("jewels =", "# jewels =", 'no "jewels"'),
        ('["A", "B", "C"]', "[]", "at least one jewel"),
        ('["A", "B", "C"]', '["A", "a"]', "jewels has room A twice"),
        ('["A", "B", "C"]', '["3"]', "jewels has '3', which is not a room"),
        ("ghosts = [", 'ghosts = ["Q", ', "ghosts has 'Q'"),
        ("hauntings_to_lose = 2", "hauntings_to_lose = 5", "from 1 to 4"),
        ("hauntings_to_lose = 2", 'room_names = {Z = "Zoo"}', "room_names has 'Z'"),
        ("[doors]", "[doors]\nghosts = []", "above the .doors. line"),
        ('"The cottage"', "7", "name must be text"),
        ('"The cottage"', '"The cottage', "not valid TOML.*line 1"),
        ('"The cottage"', "[" * 5000, "nested too deeply"),
        ('"The cottage"', "9" * 5000, "thousands of digits"),
        ("name", "a." * 100_000 + "name", "nested too deeply"),
        ('"The cottage"', "[" + "1," * 1_000_000 + "]", "far more than the largest house"),
        (COTTAGE, "# nothing", "empty"),
    ],
    ids=lambda value: value[:20],
)
def test_defects_are_refused_by_name(tmp_path, old, new, cause):
    assert old in COTTAGE
    with pytest.raises(gw.GhostError, match=f"my house.toml.*{cause}"):
        read(tmp_path, COTTAGE.replace(old, new))


def test_a_missing_file(tmp_path):
    with pytest.raises(gw.GhostError, match="nowhere"):
        gw.House.read(tmp_path / "nowhere.toml")


def corridor(squares):
    rooms = string.ascii_uppercase
    numbers = [str(number) for number in range(1, squares + 1)]
    return gw.House(
        plan=[" ".join([*rooms, *"." * (squares - 27), "@"]), " ".join(numbers)],
        doors={"plain": [f"@-{squares}", *map("{}-{}".format, rooms, numbers)]},
        jewels=list(rooms),
    )


def test_the_limits():
    game = gw.TreasureHunters(house=corridor(200), advanced=True, seed=1)
    game.play("roll 6")
    assert game.why_not("move A").cause == "A is 201 steps away and you rolled 6."
    with pytest.raises(gw.GhostError, match="201 squares, and the limit is 200"):
        corridor(201)


@pytest.mark.parametrize("bot", ["random", "greedy", "planner"])
def test_the_smallest_house_can_be_played(bot):
    house = gw.House(plan="Q @", doors={"plain": ["@-Q"]}, jewels=["Q"], hauntings_to_lose=1)
    game = gw.TreasureHunters(house=house, advanced=True, seed=2)
    while not game.outcome:
        game.step(bot)
    assert game.outcome.reason in ("escaped", "overrun")


EDITS = st.tuples(
    st.integers(0, len(COTTAGE)),
    st.integers(0, 3),
    st.sampled_from([*'ABEZ147.@-"[]{}=,# \n', "", "é", "²", "\0", "true", "1979-05-27"]),
)


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.lists(EDITS, min_size=1, max_size=3))
def test_a_damaged_file_is_a_house_or_a_refusal(tmp_path_factory, edits):
    text = COTTAGE
    for start, length, new in edits:
        text = text[:start] + new + text[start + length :]
    try:
        house = read(tmp_path_factory.getbasetemp(), text)
    except gw.GhostError as refusal:
        assert "my house.toml" in str(refusal)
    else:
        assert gw.House.from_dict(house.to_dict()) == house


@pytest.mark.parametrize(
    ("line", "cause"), [('name =\xa0"Hut"', "no-break space"), ("name = “Hut”", "curly quote")]
)
def test_a_word_processors_look_alikes_are_named(tmp_path, line, cause):
    (tmp_path / "hut.toml").write_text(f"# “Mine”\n{line}\n", encoding="utf-8")
    with pytest.raises(gw.GhostError, match=f"Line 2 has a {cause}"):
        gw.House.read(tmp_path / "hut.toml")
