"""Treasure Hunters in the pseudo-language, where any English stands out."""

import re
from functools import cache

import pytest

import ghostwidgets as gw
from ghostwidgets.core.access import history_of, rules_of
from ghostwidgets.core.moves import action_of
from ghostwidgets.core.showing.presenter import Look
from ghostwidgets.core.showing.scenes import scene_at, translated
from ghostwidgets.core.wording.names import BY_COLOUR
from ghostwidgets.core.wording.phrases import phrase
from ghostwidgets.treasure.bots.explain import explain
from ghostwidgets.treasure.model import events as happenings
from tests.languages.pseudo import accented, english_in, pseudo, pseudo_file
from tests.languages.scenes import drawn_texts, faults_of
from tests.scenes.treasure_houses import HOUSES, scene_of, shown, targets_of
from tests.treasure.positions import COURTYARD, VAULT, game_at, moving, with_passages
from tests.treasure.test_refusals import REFUSALS

ADVANCED = {"advanced": True}
SECRET = with_passages("A-L", "D-K")
CELL = gw.House(
    plan="A 1 B @",
    doors={"green": ["A-1"], "plain": ["B-1", "@-B"]},
    jewels=["A", "B"],
    hauntings_to_lose=2,
)
GAMES = {
    "basic": {"seed": 1},
    "advanced": {"seed": 2, "players": 3, **ADVANCED},
    "passages": {"seed": 3, "players": 2, "house": SECRET, "passage_rolls": [5, 6], **ADVANCED},
    "cottage": {"seed": 4, "house": gw.House.small()},
}
TYPED = re.compile(
    r"“[a-z0-9 C]+”|'[^']*'|\b(outside|shuffle|draw\d|blue|green|ghost|haunting|blank)\b"
)
"""What a refusal of typed text quotes, or tells the pupil to type."""


@cache
def played(name):
    game = gw.TreasureHunters(**GAMES[name])
    while not game.outcome and len(game.played) < 240:
        game.step("greedy" if len(game.played) % 7 else "random")
    return game


def positions(name, every=1):
    game = played(name).copy()
    while game.played:
        if len(game.played) % every == 0 or game.outcome:
            yield game
        game.undo()


def after(game, *moves):
    for move in moves:
        game.play(move)
    return game


def rare_positions():
    """What the seeded games may not come to."""
    trapping = {"haunted": list("BFHK")}
    jewels = {"A": 5, **dict.fromkeys("CDEG")}
    full = {"phase": "take", "jewels": jewels, "options": ADVANCED}
    locked = {"locked": "green", "discards": ["green"], "options": ADVANCED}
    shut_in = locked | {"options": {"house": CELL, **ADVANCED}}
    return [
        moving(1, "9+", "B+", "F+", "H+", **trapping),
        after(moving(1, "9+", "B+", "F+", "H+", **trapping), "move K"),
        game_at("A", "1+2", "2+3", "3+4", **full),
        after(game_at("A", "1+2", "2+3", "3+4", **full), "take"),
        moving(1, "1+", jewels={}),
        after(moving(1, "1+", jewels={}), "move outside"),
        after(game_at(haunted=list("ABCDE"), ghosts={"F": 2}), "roll 1", "card F"),
        after(moving(1, "1+1", options=ADVANCED), "move outside"),
        moving(1, "outside", "1"),
        after(moving(1, "J+", haunted=["J"]), "stay"),
        moving(1, "J+", "2", haunted=["J"]),
        moving(1, "G+1", haunted=["J"], **locked),
        moving(1, "A", jewels=["B"], **shut_in),
        moving(1, "1+1", jewels=["A"], haunted=["B"], **shut_in),
        moving(1, "A+1", jewels={"B": 2}, **shut_in),
        moving(1, "1", jewels={"A": 7, "C": 8}, options=ADVANCED),
        moving(1, "9", "K+", haunted=["K"]),
        game_at("A", phase="reveal", options=ADVANCED),
        game_at("A", phase="take", haunted=["A"]),
        game_at("B", "B+", phase="battle", haunted=["B"]),
        after(game_at("B", "B+", phase="battle", haunted=["B"]), "battle haunting blank"),
        after(game_at("B", "B+", phase="battle", haunted=["B"]), "battle ghost blank"),
        game_at("B", "B", phase="battle", ghosts={"B": 2}),
        after(game_at("B", "B", phase="battle", ghosts={"B": 2}), "battle ghost ghost"),
        after(game_at(**locked), "roll 1"),
        after(game_at(**locked), "roll 1", "card draw3"),
        after(game_at(**locked), "roll 1", "card draw2", "card shuffle", "card green", "card blue"),
        moving(3, "A", options={"house": SECRET}),
        moving(3, "A", options={"house": SECRET, "passage_rolls": []}),
    ]


def all_positions():
    yield from rare_positions()
    for name in GAMES:
        yield from positions(name)


def english_among(texts):
    return english_in(map(pseudo().say, texts))


def faults_in(game, **look):
    return faults_of(translated(scene_of(game, language=pseudo(), **look), pseudo()))


@pytest.mark.parametrize("narrow", [False, True])
@pytest.mark.parametrize("name", GAMES)
def test_the_board_is_translated_and_holds_longer_words(name, narrow):
    faults = set()
    for count, game in enumerate(positions(name, every=5)):
        watching = {"moves": ()} if count % 3 == 0 else {}
        faults.update(faults_in(game, narrow=narrow, odds=count % 2 == 0, **watching))
    assert sorted(faults) == []


@pytest.mark.parametrize("narrow", [False, True])
@pytest.mark.parametrize("odds", [False, True])
def test_so_it_does_in_rare_positions(narrow, odds):
    faults = {it for game in rare_positions() for it in faults_in(game, narrow=narrow, odds=odds)}
    assert sorted(faults) == []


def test_every_kind_of_event_is_translated():
    events = []
    for game in (*rare_positions(), *map(played, GAMES)):
        history = history_of(game)
        events += history.events(history.line[1:], "public", colours=True)
    kinds = {
        vars(it)["kind"]
        for it in vars(happenings).values()
        if "kind" in getattr(it, "__dict__", ())
    }
    assert {event.kind for event in events} == kinds
    assert english_among(event.text for event in events) == []


def test_prompts_moves_chances_and_endings_are_translated():
    texts, endings = [], set()
    for game in all_positions():
        presenter, view, look = shown(game, language=pseudo())
        groups, grid = presenter.chance_groups(view, game.odds())
        labels = [presenter.move_words(view, move) for move in look.moves]
        assert len(set(map(pseudo().say, labels))) == len(labels)
        texts += [*labels, *(group.words for group in groups), *(grid.faces if grid else ())]
        texts += [presenter.prompt(view, look), presenter.prompt(view, Look())]
        endings.add(view.outcome and view.outcome.reason)
    assert endings == {None, "escaped", "overrun", "all-trapped", "deadlock"}
    assert english_among(texts) == []


def test_the_reason_for_every_move_is_translated():
    reasons = [
        explain(history_of(game).state, rules_of(game).setup, action_of(move), view, BY_COLOUR)
        for game in all_positions()
        if (view := game.state).to_play is not None
        for move in game.legal_moves()
    ]
    assert len(reasons) > 1000
    assert english_among(reasons) == []


def refusal_of(game, move):
    with pytest.raises(gw.IllegalMove) as refused:
        rules_of(game).parse(history_of(game).state, move, BY_COLOUR)
    return refused.value


@pytest.mark.parametrize(
    ("game", "move"),
    [
        *((game, move) for game, move, rule, _ in REFUSALS if rule not in ("notation", "over")),
        (moving(1, "A+"), "take"),
        (moving(1, "A", options={"house": VAULT, "passage_rolls": 6}, jewels=["V"]), "move V"),
        (moving(3, "A+", jewels=["B"], options={"house": gw.House(**COURTYARD)}), "move 5"),
        (moving(4, "G+", haunted=["J"]), "move outside"),
        (moving(1, "L", locked="green", options=ADVANCED), "move 2"),
        *(
            (game_at("A", phase=phase, roll=1, ghosts={"A": 1}, options=ADVANCED), "stay")
            for phase in ("card", "reveal")
        ),
        *((game_at("A", phase=phase, ghosts={"A": 1}), "stay") for phase in ("take", "battle")),
        *((game_at(), move) for move in ("card A", "jewel 1", "take", "battle blank")),
    ],
)
def test_a_refusal_is_translated(game, move):
    assert english_among([refusal_of(game, move).cause]) == []


@pytest.mark.parametrize("text", ["roll 7", "card ?", "move ?", "jewel 9", "battle", "stay ?", "?"])
def test_advice_on_typed_text_is_translated_but_for_what_must_be_typed(text):
    said = pseudo().say(refusal_of(game_at(), text).cause)
    assert english_in([TYPED.sub("", said)]) == []


def test_the_rules_and_the_ways_to_play_are_translated():
    rules = rules_of(gw.TreasureHunters())
    texts = [rules.title, *rules.presenter().variants]
    for rule in rules.rule_texts():
        texts += [rule.title, *(sentence.text for sentence in rule.sentences)]
    assert english_in(map(pseudo().say, texts), "github.com/Testspieler09/ggs") == []


def test_a_bots_note_is_translated_and_a_teachers_is_not():
    for note, expected in ((phrase("Last card"), accented("Last card")), ("Last card",) * 2):
        presenter, view, look = shown(game_at(), language=pseudo(), moves=(), notes={0: note})
        assert f"({expected})" in pseudo().say(presenter.prompt(view, look))
        assert expected in [it.text for it in drawn_texts(presenter.scene(view, look).items)]


def test_a_pupil_named_like_a_colour_keeps_that_name():
    def outside(names):
        history = history_of(gw.TreasureHunters(names=names))
        scene = scene_at(history, 0, "public", Look(language=pseudo()))
        return targets_of(scene)["place:outside"].name

    assert english_in([outside(None)]) == []
    assert ": Red, " in outside(["Red", None, None, None])


def test_the_usual_names_of_rooms_are_translated_and_a_teachers_are_not():
    house = gw.House.from_dict(SECRET.to_dict() | {"room_names": {"B": "Attic"}})
    scene = scene_of(gw.TreasureHunters(house=house), language=pseudo())
    signs = [it.text for it in drawn_texts(scene.backdrop.shapes)]
    assert accented("Attic") in signs
    assert english_in(signs) == ["Attic"]
    largest = scene_of(gw.TreasureHunters(house=HOUSES["largest"]), language=pseudo())
    assert english_in(it.name for it in translated(largest, pseudo()).targets) == []


def test_pictures_with_other_words_have_other_keys():
    game = after(game_at(), "roll 1", "card shuffle", "stay")
    words_by_key = {}
    for scene in (scene_of(game), scene_of(game, language=pseudo())):
        for sprite in (scene.backdrop, *(getattr(item, "sprite", None) for item in scene.items)):
            if sprite:
                words = [it.text for it in drawn_texts(sprite.shapes)]
                assert words_by_key.setdefault(sprite.key, words) == words


def test_a_house_is_printed_in_a_language(tmp_path):
    gw.House.small().export(page := tmp_path / "house.html", language=pseudo_file(tmp_path))
    printed = page.read_text("utf-8")
    for words in ("The cottage", "Attic", "Outside", "Shuffle", "Draw 3", "Green"):
        assert f">{accented(words)}<" in printed
        assert f">{words}<" not in printed
    with pytest.raises(gw.GhostError, match="language must be"):
        gw.House.small().export(page, language="klingon")
