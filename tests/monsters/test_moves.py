"""Typed moves, refusals, and the lays of a mixed deck."""

from itertools import pairwise, permutations

import pytest

import ghostwidgets as gw
from tests.monsters.positions import MIXED, pile, seat, table

HAND = "Kappa Selkie Mothman Yeti Yeti Hydra Phoenix Kraken"
RIVAL = seat("Kappa", face_up="Griffin Hydra", face_down="Minotaur")
SITUATIONS = {
    "lay": lambda: table(HAND, stack="Bunyip"),
    "empty": lambda: table(HAND),
    "raid": lambda: table(seat("Yeti", face_up="Selkie"), RIVAL, phase="raid"),
    "exit": lambda: table(seat("", face_up="Selkie"), RIVAL, phase="exit"),
    "mixed": lambda: table("Yeti Kelpie Sphinx", deck=MIXED),
    "over": lambda: table("", phase="over"),
}


@pytest.mark.parametrize(
    ("situation", "move", "rule", "cause"),
    [
        ("lay", "dance", "notation", "'dance' is no move"),
        ("lay", "lay", "notation", "is no move"),
        ("lay", "lay Yetti", "notation", "no card 'Yetti'. Did you mean 'Yeti'?"),
        ("lay", "lay Yeti,, Yeti", "notation", "A comma needs a card on each side"),
        ("lay", "lay inf", "notation", "could be Phoenix or Kraken"),
        ("mixed", "lay 7 8", "notation", "could be Yeti or Kelpie"),
        ("lay", "lay Griffin", "lay", "Your hand holds no Griffin"),
        ("lay", "lay 10", "lay", "no card of value 10"),
        ("lay", "lay Yeti, Yeti, Yeti", "lay", "only 2 Yeti, not 3"),
        ("lay", "lay Yeti 7 7", "lay", "only 2 cards of value 7, not 3"),
        ("lay", "lay Kappa", "equal-or-higher", "Kappa (2) is lower than Bunyip (4)"),
        ("lay", "lay Yeti, Yeti, Hydra", "set", "Hydra (11) differs from Yeti (7)"),
        ("lay", "lay Phoenix, Kraken", "set", "only of one title"),
        ("lay", "lay Selkie, Yeti", "run", "Yeti (7) does not follow Selkie (5)"),
        ("lay", "lay Yeti, Mothman", "run", "Mothman (6) does not follow Yeti (7)"),
        ("lay", "lay 6 7 7", "run", "Yeti (7) does not follow Yeti (7)"),
        ("lay", "lay Hydra, Phoenix", "run", "Phoenix is an infinity card"),
        ("empty", "pick up", "pick-up", "The stack is empty"),
        ("lay", "exit down", "phase", "Seat 0 must now lay cards or pick up"),
        ("lay", "raid Hydra from 1", "phase", "Seat 0 must now lay"),
        ("raid", "lay Yeti", "phase", "choose a face-up exit card to raid"),
        ("raid", "raid Hydra", "notation", "names a card and a seat"),
        ("raid", "raid Selkie from 0", "special", "not your own"),
        ("raid", "raid Hydra from 3", "special", "no seat 3, only 0 to 2"),
        ("raid", "raid Minotaur from 1", "special", "no Minotaur face up, only Griffin and Hydra"),
        ("raid", "raid Hydra from 2", "special", "no Hydra face up, nor any other"),
        ("exit", "pick up", "phase", "take an exit card"),
        ("exit", "exit Hydra", "exit", "Seat 0 has no Hydra face up, only Selkie"),
        ("exit", "exit down", "exit", "no face-down exit card left"),
        ("over", "pick up", "over", "The game has ended"),
    ],
)
def test_a_refusal_names_the_rule_and_the_cause(situation, move, rule, cause):
    game = SITUATIONS[situation]()
    before = game.state
    with pytest.raises(gw.IllegalMove) as refusal:
        game.play(move)
    assert refusal.value.rule == game.why_not(move).rule == rule
    assert cause in str(refusal.value)
    assert (game.state, game.played) == (before, [])


@pytest.mark.parametrize(
    ("situation", "typed", "meant"),
    [
        ("lay", "lay 5 6 7", "lay Selkie, Mothman, Yeti"),
        ("lay", "  LAY selkie,6 ,YETI ", "lay Selkie, Mothman, Yeti"),
        ("lay", "lay yeti yeti", "lay Yeti, Yeti"),
        ("lay", "Pickup", "pick up"),
        ("mixed", "lay Kelpie 8", "lay Kelpie, Sphinx"),
        ("mixed", "lay 7 Yeti", "lay Kelpie, Yeti"),
        ("raid", "RAID 11 FROM 1", "raid Hydra from 1"),
        ("exit", "exit 5", "exit Selkie"),
    ],
)
def test_typed_moves(situation, typed, meant):
    game = SITUATIONS[situation]()
    game.play(typed)
    assert game.played == [meant]


@pytest.mark.parametrize("word", ["inf", "Infinity", "∞"])
def test_infinity_can_be_typed(word):
    game = table("Phoenix Yeti")
    game.play(f"lay {word}")
    assert game.played == ["lay Phoenix"]


@pytest.mark.parametrize("title", ["Imp from 1", "Imp 2", "up", "Straße", "İfrit", "河童", "=1+1"])
def test_awkward_titles_can_be_laid_raided_and_taken(title):
    deck = gw.Deck([("Imp", 1, 8), (title, 2, 8, "raid")])
    seats = [{"hand": [title], "face_up": [title]}, {"hand": ["Imp"], "face_up": [title]}]
    game = gw.Monsters.from_position({"seats": seats}, deck=deck)
    moves = [f"lay {title}", f"raid {title} from 1", f"exit {title}"]
    for move in moves:
        game.play(move.upper())
    assert game.played == moves


def test_a_move_has_its_parts():
    lay, raid = SITUATIONS["lay"]().legal_moves()[2], SITUATIONS["raid"]().legal_moves()[0]
    assert (lay.kind, lay.cards, lay.card) == ("lay", ("Selkie", "Mothman"), "Mothman")
    assert (raid.kind, raid.card, raid.victim) == ("raid", "Griffin", 1)


def test_a_mixed_deck_lists_one_lay_for_each_choice_of_values_and_top_title():
    assert table("Yeti Kelpie Sphinx Banshee", deck=MIXED).legal_moves() == [
        "lay Yeti",
        "lay Kelpie, Yeti",
        "lay Kelpie",
        "lay Yeti, Kelpie",
        "lay Sphinx",
        "lay Banshee, Sphinx",
        "lay Yeti, Sphinx",
        "lay Banshee",
        "lay Sphinx, Banshee",
        "lay Yeti, Banshee",
    ]


def test_under_the_top_card_come_the_first_titles_in_deck_order():
    other_way = gw.Deck.example() + gw.Deck.default()
    assert "lay Kelpie, Sphinx" in table("Yeti Kelpie Sphinx", deck=other_way).legal_moves()


def test_play_accepts_exactly_the_legal_lays_listed_or_not():
    hand = ["Mothman", "Yeti", "Kelpie", "Kelpie", "Sphinx", "Banshee", "Phoenix", "Dragon"]
    game = table(" ".join(hand), stack="Yeti", deck=MIXED, effects=False)
    listed, accepted = game.legal_moves(), 0
    for cards in {each for size in (1, 2, 3) for each in permutations(hand, size)}:
        values = [MIXED.card(title).value for title in cards]
        steps = {above - below for below, above in pairwise(values)}
        if values[0] >= 7 and steps in (set(), {0}, {1}):
            laid = game.play(f"lay {', '.join(cards)}")[0]
            assert laid.cards == cards
            assert sorted([*pile(game, 0).split(), *cards]) == sorted(hand)
            game.undo()
            accepted += 1
        else:
            assert game.why_not(f"lay {', '.join(cards)}")
    # Six singles, three pairs and three triples of sevens, two pairs of eights, and four runs.
    assert (accepted, len(listed)) == (18, 14 + 1)


def test_a_huge_unlisted_lay_is_played_and_saved(tmp_path):
    deck = gw.Deck([(f"Imp {letter}", 3, 20) for letter in "ABC"])
    cards = ["Imp C", "Imp A", "Imp B"] * 15
    seats = [{"hand": [*cards, "Imp A"]}, {"hand": ["Imp A"]}]
    game = gw.Monsters.from_position({"seats": seats}, deck=deck)
    assert game.play(f"lay {', '.join(cards)}")[0].cards == tuple(cards)
    game.save(tmp_path / "game.json")
    assert gw.load(tmp_path / "game.json").state == game.state
