"""Names and colours in sentences, the widgets' wording of refusals, and the kinds of events."""

import dataclasses
import pickle
import random
import re
from pathlib import Path

import pytest

import ghostwidgets as gw
from ghostwidgets.core.access import history_of, rules_of
from ghostwidgets.core.limits import MAX_SEATS
from ghostwidgets.core.showing.presenter import Look
from ghostwidgets.core.wording.names import BY_COLOUR, COLOUR_NAMES
from ghostwidgets.play.match import Match
from tests.conformance.games import advance, finish, positions, run_code
from tests.play.page import refusal_on_screen

NUMBERED = re.compile(r"(seat|hunter)s? \d", re.IGNORECASE)
CODE = re.compile(r'["_]|game\.|\(rule:')
AWKWARD = ["Seat 1", "{seat} \\1 %s", "<b>'\"幽霊"]


def sentences(game, colours):
    history = history_of(game)
    return [str(event) for event in history.events(history.line, "all", colours)]


def test_each_seat_has_a_colour_of_its_own():
    assert len(set(COLOUR_NAMES)) == MAX_SEATS
    assert rules_of(gw.Monsters()).seat_names((None, "A", None)) == ("Red", "A", "Green")


def test_widgets_number_nobody(variant):
    told = sentences(finish(variant(1)), colours=True)
    assert [text for text in told if NUMBERED.search(text)] == []
    assert any(text.startswith("Red ") for text in told)


@pytest.mark.parametrize("kind", [gw.TreasureHunters, gw.Monsters])
def test_names_stay_text(kind):
    game = finish(kind(players=3, seed=1, names=["@0", "@1", "@2"]))
    plain = [*sentences(game, colours=False), str(game).partition("\n")[0]]
    assert [text for text in plain if NUMBERED.search(text)] == []
    game.names = AWKWARD
    expected = [re.sub(r"@(\d)", lambda mark: AWKWARD[int(mark[1])], text) for text in plain]
    assert [str(event) for event in game.events("all")] == expected[:-1]
    assert all(name in str(game) for name in AWKWARD)
    for twin in (game.copy(seed=5), pickle.loads(pickle.dumps(game)), run_code(game.to_code())):
        assert twin.names == tuple(AWKWARD)


@pytest.mark.parametrize(
    ("names", "shown"),
    [
        (["Sam", "sam", "Sam"], ("Sam", "sam 2", "Sam 3")),
        (["Sam 2", "Sam", "Sam"], ("Sam 2", "Sam", "Sam 3")),
        (["Blue", None, "Green"], ("Blue 2", "Blue", "Green")),
    ],
)
def test_no_two_seats_go_by_one_name(names, shown, tmp_path):
    gw.Monsters(names=names).save(tmp_path / "game.json")
    game = gw.load(tmp_path / "game.json")
    assert game.names == tuple(names)
    assert history_of(game).rules.seat_names(game.names) == shown


def test_names_belong_to_one_game():
    named, other = (gw.TreasureHunters(seed=1, names=names) for names in (list("ABCD"), None))
    assert str(named.play("roll 6")[0]) == "A rolls 6, and no ghost."
    assert str(other.play("roll 6")[0]) == "Hunter 0 rolls 6, and no ghost."


def test_a_player_of_two_hunters():
    game = gw.TreasureHunters.from_position({"active": 2}, players=2, names=["A", None])
    history = history_of(game)
    assert history.rules.hunter_names(game.names) == ("A (Red)", "Blue", "A (Green)", "Purple")
    assert str(game.play("roll 6")[0]) == "A (Hunter 2) rolls 6, and no ghost."


def test_names_are_tidied_and_announced():
    game, heard = gw.Monsters(), []
    history_of(game).listeners.add(lambda change: heard.append(game.names))
    game.names = [" A ", "", None]
    game.names = [" ", None, None]
    assert heard == [("A", None, None), None]


@pytest.mark.parametrize(
    ("names", "message"),
    [
        ("ABC", "must be a list"),
        (["A", "B"], "3 seats, and names has 2"),
        (["A", "B", 3], "must be text"),
        (["A", "B", "x" * 61], "limit is 60"),
        (["A", "B", "two\nlines"], "one line"),
        (["A", "B", "\ud800"], "broken character"),
    ],
)
def test_bad_names_are_refused(names, message):
    game = gw.Monsters(names=["A", "B", "C"])
    with pytest.raises(gw.GhostError, match=message):
        game.names = names
    assert game.names == ("A", "B", "C")


def test_a_click_out_of_turn_quotes_no_move():
    game = gw.TreasureHunters()
    refusal = game.why_not("card shuffle")
    assert refusal.cause == "Hunter 0 must roll the die now, so “card shuffle” cannot be played."
    said = refusal_on_screen(game, "card shuffle").cause
    assert said == "It is not time to turn a card. Red must roll the die now."


def test_no_refusal_in_a_widget_speaks_in_code(variant):
    tries = ["card shuffle", "card blue", "card draw2", "jewel 1", "battle blank", "take", "roll 1"]
    tries += ["move C", "move 3", "move outside", "exit down", "raid Yeti from 1", "lay Yeti"]
    said = set()
    for game in positions(variant(4), seed=4):
        refusals = filter(None, (refusal_on_screen(game, move) for move in tries))
        said |= {r.cause for r in refusals if r.rule != "notation"}
    assert len(said) > 5
    assert [text for text in said if NUMBERED.search(text) or CODE.search(text)] == []


def test_a_script_that_cannot_happen_is_refused_without_code():
    game = gw.TreasureHunters.from_position({"phase": "card", "roll": 1, "discards": ["A"]})
    game.script("card A")
    with pytest.raises(gw.IllegalMove, match=r"game\.script"):
        game.step()
    with pytest.raises(gw.IllegalMove, match="cannot happen") as refusal:
        Match(game).advance()
    assert not CODE.search(refusal.value.cause)


@pytest.mark.parametrize(
    "game",
    [
        gw.TreasureHunters(seed=1, house=gw.House.small()),
        gw.TreasureHunters(seed=1, advanced=True),
        gw.Monsters(seed=1),
        gw.Monsters(seed=1, effects=False),
    ],
    ids=["cottage", "advanced", "monsters", "plain"],
)
def test_no_impossible_draft_is_explained_in_code(game):
    rules, rng, said = rules_of(game), random.Random(1), set()
    editor = rules.editor()
    for _ in range(12):
        draft = rng.choice([editor.cleared(), editor.draft_of(advance(game, 7).state)])
        for _ in range(12):
            setting, tool = rng.choice(editor.settings(draft)), rng.choice(editor.tools(draft))
            targets = editor.scene(draft, tool.id, Look()).targets
            picks = [target.action.picks for target in targets if hasattr(target.action, "picks")]
            edit = rng.choice(
                [(setting.id, rng.choice(list(setting.choices))), *rng.sample(picks, 1)]
            )
            try:
                draft = editor.edited(draft, edit)
                rules.read_position(editor.position(draft, 1), BY_COLOUR)
            except gw.GhostError as error:
                said.add(str(error))
    assert len(said) > 3
    assert [text for text in said if NUMBERED.search(text) or CODE.search(text)] == []


def test_a_lost_position_says_what_to_click():
    rules, lost = rules_of(gw.TreasureHunters()), {"haunted": list("ABCDEF")}
    with pytest.raises(gw.GhostError, match='give "phase": "over"'):
        rules.read_position(lost)
    with pytest.raises(gw.GhostError, match=r"already overrun.*set the phase to Game over"):
        rules.read_position(lost, BY_COLOUR)


def test_every_kind_of_event_is_documented_with_its_fields():
    page = (Path(__file__).parents[2] / "docs/events.md").read_text(encoding="utf-8")
    rows = re.findall(r"^\| `(\w+)` \| `(\w+)` \| (.*?) \|", page, re.MULTILINE)
    documented = {name: (kind, re.findall(r"\w+", fields)) for kind, name, fields in rows}
    classes = [gw.types.Event]
    for parent in classes:
        classes += [child for child in parent.__subclasses__() if dataclasses.is_dataclass(child)]
    actual = {
        each.__name__: (each.kind, [field.name for field in dataclasses.fields(each)[2:]])
        for each in classes
        if hasattr(each, "kind") and "__slots__" in vars(each)
    }
    assert documented == actual
    assert all(getattr(gw.types, name).kind == kind for name, (kind, _) in documented.items())
