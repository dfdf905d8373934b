"""Monsters in the pseudo-language: nothing is left in English, and the longer words fit."""

import random
from dataclasses import replace
from functools import cache
from itertools import pairwise

import pytest

import ghostwidgets as gw
from ghostwidgets.core.access import history_of, rules_of
from ghostwidgets.core.languages.po_files import entries_in
from ghostwidgets.core.moves import action_of
from ghostwidgets.core.showing.scenes import translated
from ghostwidgets.core.wording.names import BY_COLOUR
from ghostwidgets.core.wording.phrases import Joined, Phrase, phrase
from ghostwidgets.drawing.art.labels import text_boxes
from ghostwidgets.drawing.scene import Play
from ghostwidgets.drawing.shapes import Text
from ghostwidgets.monsters.art.cards import HEIGHT, card
from ghostwidgets.monsters.bots.explain import explain
from ghostwidgets.monsters.model.cards import recipe_of
from ghostwidgets.monsters.model.recipes import filled_in, on_card
from ghostwidgets.monsters.rules.recipes import KINDS
from ghostwidgets.monsters.rules.steps.kind import Step
from ghostwidgets.monsters.ui.choices import hand_ids
from ghostwidgets.monsters.ui.deck_sheet import deck_sheet
from scripts.translations import DATA
from tests.languages.pseudo import accented, english_in, pseudo, pseudo_file
from tests.languages.scenes import drawn_texts, faults_of
from tests.monsters.positions import MIXED, seat, table
from tests.monsters.random_decks import EVERY_STEP, random_deck
from tests.scenes.monsters_tables import LARGEST_DECK, crowded, look, presenter, scene

LONGEST = "; ".join(
    ["if stack has 12: take 12 from previous"] * 2
    + ["if run: swap hands with previous", "if set: others shows hand"]
)
RARE = gw.Deck(
    [
        *gw.Deck.default().cards,
        ("Ashes", 0, 2, "burn; burn; seize; guard"),
        ("Echo", 0, 2, "again; skip"),
        ("Ghoul", 0, 2, "next lay odd; next lay even"),
        ("Fussy", 0, 2, "next lay odd; next lay set"),
        ("Loner", 0, 2, "next lay single"),
        ("Runner", 0, 2, "next lay run"),
        ("Giant", "inf", 2, "next lay lower"),
        ("Oracle", 0, 2, LONGEST),
    ]
)
TITLES = (
    *EVERY_STEP.titles,
    *RARE.titles,
    *LARGEST_DECK.titles,
    *(f"Beast {n}x" for n in range(20)),
)
NOTES = {0: phrase("greedy bot"), 1: phrase("planner bot")}
KNOWS_A_SET = seat("Hydra Hydra Hydra", remembered="Hydra Hydra Hydra")


def rare_games():
    """Each position before and after a move that seeded games seldom reach."""
    full = seat("Kappa", face_up="Selkie", face_down="Yeti")
    for seats, rest, move in [
        (["Ashes Yeti"], {}, "lay Ashes"),
        (["Echo Yeti"], {}, "lay Echo"),
        (["Ghoul Yeti"], {}, "lay Ghoul"),
        (["Fussy Yeti", "Selkie Selkie Yeti Yeti"], {}, "lay Fussy"),
        (["Loner Yeti", "Selkie Selkie"], {}, "lay Loner"),
        (["Runner Yeti", "Selkie Mothman"], {}, "lay Runner"),
        (["Giant Yeti"], {}, "lay Giant"),
        (["Oracle Yeti"], {}, "lay Oracle"),
        (["Kraken Kappa"], {"stack": "Sphinx"}, "lay Kraken"),
        (["Yeti Kappa", KNOWS_A_SET], {}, "lay Yeti"),
        (["Phoenix Phoenix Yeti"], {"stack": "Phoenix Kraken"}, "pick up"),
        (["Basilisk Basilisk Basilisk Yeti", full], {}, "lay Basilisk, Basilisk, Basilisk"),
        (["Thunderbird Kappa", KNOWS_A_SET], {"stack": "Yeti"}, "lay Thunderbird"),
        (["Yeti Kappa"], {"stalemate_turns": 1}, "lay Yeti"),
        (["Yeti Kappa", "Kraken"], {"stalemate_turns": 1}, "lay Yeti"),
        ([seat("Yeti", captured="Kraken")], {}, "lay Yeti"),
    ]:
        game = table(*seats, deck=RARE, **rest)
        yield game.copy()
        game.play(move)
        yield game


@cache
def games():
    """Positions of every size and phase, with each game's end."""
    found = [*rare_games(), crowded(40)]
    for seed in range(25):
        deck = (None, EVERY_STEP, MIXED)[seed % 3] if seed < 10 else random_deck(seed, share=0.9)
        game = gw.Monsters(2 + seed % 5, seed=seed, deck=deck, stalemate_turns=25)
        for step in range(400):
            if step % 13 == 0 or game.outcome or (game.state.phase != "lay" and step % 3 == 0):
                found.append(game.copy())
            if game.outcome:
                break
            game.step("greedy" if step % 5 else "random")
    return found


def some_picks(game, rng):
    """None, those of a legal lay, a part of that, and any two cards."""
    yield ()
    if lays := [move for move in game.legal_moves() if move.kind == "lay"]:
        picks = tuple(hand_ids(rng.choice(lays).cards))
        yield from (picks, picks[:1])
        hand = list(hand_ids(game.state.seats[game.to_play].hand))
        yield tuple(rng.sample(hand, min(2, len(hand))))


def mover(game):
    return 0 if game.outcome else game.to_play


@pytest.mark.parametrize("narrow", [False, True])
def test_no_table_has_english_or_words_that_do_not_fit(narrow):
    rng, faults = random.Random(narrow), set()
    for game in games():
        viewer = rng.choice([mover(game), mover(game), "public", "all"])
        shown = scene(
            game,
            viewer,
            language=pseudo(),
            narrow=narrow,
            odds=rng.random() < 0.5,
            numbers=rng.random() < 0.2,
            notes=NOTES,
            picks=rng.choice(list(some_picks(game, rng))),
        )
        faults.update(faults_of(translated(shown, pseudo()), *TITLES))
    assert not faults


@pytest.mark.parametrize("narrow", [False, True])
@pytest.mark.parametrize("players", [2, 4, 5, 6, 7, 12])
def test_the_headings_keep_apart(players, narrow):
    shown = scene(gw.Monsters(players, deck=LARGEST_DECK), language=pseudo(), narrow=narrow)
    boxes = sorted(text_boxes(replace(shown, items=())), key=lambda box: box.x)
    assert len(boxes) > 1
    assert all(one.x + one.width < other.x for one, other in pairwise(boxes))


@pytest.mark.parametrize("narrow", [False, True])
def test_a_long_rule_stays_on_the_lay_button(narrow):
    deck = EVERY_STEP + gw.Deck([("Yeti", 7, 4, "take 12 from previous")])
    game = table("Yeti Imp", "Imp", players=2, deck=deck)
    shown = scene(game, language=pseudo(), narrow=narrow, picks=("hand:Yeti:0",))
    [(x, y, width, height)] = (it.box for it in shown.targets if it.id == "lay")
    lines = [
        it
        for it in shown.items
        if isinstance(it, Text) and x < it.x < x + width and y < it.y < y + height
    ]
    assert len(lines) == 3
    assert all(y + 5 < it.y - it.size / 2 and it.y + it.size / 2 < y + height - 8 for it in lines)
    assert not faults_of(translated(shown, pseudo()), *TITLES)


def log(game):
    history = history_of(game)
    for viewer in ("all", "public") if game.outcome or len(game.played) < 2 else ():
        yield from (it.text for it in history.events(history.line[1:], viewer, colours=True))


def prompts(game):
    viewer, shows = mover(game), presenter(game)
    yield shows.prompt(game.view("public"), look(game, "public"))
    for picks in some_picks(game, random.Random(0)):
        yield shows.prompt(game.view(viewer), look(game, viewer, picks=picks))


def refusals(game):
    """Of every click on the table, and of both buttons at any time."""
    if game.outcome:
        return
    hand = game.view(game.to_play).seats[game.to_play].hand
    actions = [it.action for it in scene(game, game.to_play).targets]
    moves = ["pick up", *(it.move for it in actions if isinstance(it, Play))]
    moves += [
        f"lay {', '.join(hand[start : start + size])}"
        for size in (2, 3)
        for start in range(len(hand))
    ]
    for move in moves:
        try:
            history_of(game).checked(move, colours=True)
        except gw.IllegalMove as refusal:
            yield refusal.cause


def reasons(game):
    history = history_of(game)
    for move in game.legal_moves():
        view = game.view(game.to_play)
        yield explain(history.state, history.rules.setup, action_of(move), view, BY_COLOUR)
        yield presenter(game).move_words(view, move)


def rules(game):
    for rule in rules_of(game).rules_in_play() if len(game.played) < 2 else ():
        yield from (rule.title, *(sentence.text for sentence in rule.sentences))


def endings(game):
    if game.outcome:
        ending = presenter(game).ending(game.view("all"), look(game, notes=NOTES))
        yield from (ending.headline, ending.why, *(cell for row in ending.table for cell in row))


def keys_in(text):
    if isinstance(text, Phrase):
        yield text.key
        for place in text.places.values():
            yield from keys_in(place)
    elif isinstance(text, Joined):
        for part in text.parts:
            yield from keys_in(part)


@pytest.mark.parametrize(
    ("words", "file"),
    [
        (log, "model/narrator.py"),
        (prompts, None),
        (refusals, "model/parsing.py"),
        (reasons, "bots/explain.py"),
        (rules, "model/rulebook.py"),
        (endings, None),
    ],
)
def test_no_sentence_is_english_and_the_games_reach_all_of_a_file(words, file):
    texts = [text for game in games() for text in words(game)]
    assert texts
    assert not english_in(map(pseudo().say, texts), *TITLES)
    entries = entries_in((DATA / "messages.pot").read_text("utf-8"))
    written = {
        it.key
        for it in entries
        if file and any(name.endswith(f"monsters/{file}") for name in it.files)
    }
    assert bool(written) == bool(file)
    assert written <= {key for text in texts for key in keys_in(text)}


def test_every_kind_of_step_has_only_phrases():
    for kind in KINDS:
        words = [kind.in_vain, kind.deed or "", *kind.idle]
        for forms in (kind.on_card, kind.told):
            words += [forms] if isinstance(forms, str) else forms.values()
        step = Step(KINDS.index(kind), kind.trait, kind.who, 2, 0, 0)
        places = dict.fromkeys(("card", "name", "target", "words"), "Yeti")
        said = [pseudo().say(filled_in(it, step, **places)) for it in words if it]
        assert not english_in(said)


def test_a_player_who_is_named_like_a_colour_keeps_that_name():
    game = table("Yeti Kappa")
    shown = scene(game, language=pseudo(), names=(None, "Green", "Blue"))
    drawn = {it.text for it in drawn_texts(shown.items)}
    assert {accented("Red"), "Green", "Blue"} <= drawn


def test_languages_share_no_sprite_that_has_words():
    game = table("Kappa")
    english, other = scene(game), scene(game, language=pseudo())
    assert english.backdrop.key != other.backdrop.key
    kappa = gw.Deck.default().card("Kappa")
    assert card(kappa).key != card(kappa, pseudo()).key


@pytest.mark.parametrize(
    "deck", [RARE, EVERY_STEP, *(random_deck(seed, share=1) for seed in range(8))]
)
def test_a_card_has_all_of_its_rule_below_its_value_and_title(deck):
    assert not faults_of(deck_sheet(deck, pseudo()), *TITLES)
    for face in deck.cards:
        lines = [it for it in card(face, pseudo()).shapes if isinstance(it, Text)]
        said = [pseudo().say(on_card(step)) for step in recipe_of(face)]
        assert " ".join(it.text for it in lines) == " ".join(said)
        assert all(80 < it.y < HEIGHT - 7 for it in lines)


def test_a_deck_is_printed_in_a_language(tmp_path):
    deck = gw.Deck([("Imp", 1, 2, "burn")])
    for name in ("cards.html", "cards.svg"):
        deck.export(tmp_path / name, language=pseudo_file(tmp_path))
        printed = (tmp_path / name).read_text("utf-8")
        assert accented("Burn") in printed
        assert "Burn" not in printed
    assert deck.cards[0].effect_text == "Burn the stack"
    with pytest.raises(gw.GhostError, match="language must be"):
        deck.export(tmp_path / "cards.html", language="Klingon")
