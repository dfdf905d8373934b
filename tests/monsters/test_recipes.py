"""Each step and each ruling, on tables that are worked out by hand."""

from collections import Counter

import pytest

import ghostwidgets as gw
from tests.monsters.positions import pile, play, seat, table

PLAIN = {"One": 1, "Two": 2, "Three": 3, "Four": 4, "Five": 5, "Six": 6, "Top": "inf"}


def deck_with(effect, value=3):
    """Imp has the effect. Shield, a 1, guards."""
    cards = [(title, number, 8) for title, number in PLAIN.items()]
    return gw.Deck([*cards, ("Imp", value, 8, effect), ("Shield", 1, 2, "guard")])


def game_with(effect, *seats, value=3, players=3, **position):
    seats = [*seats, *["One Two"] * (players - len(seats))]
    return table(*seats, deck=deck_with(effect, value), players=players, **position)


def hands(game, viewer="all"):
    return [" ".join(card or "?" for card in each.hand) for each in game.view(viewer).seats]


def told(game, viewer="all"):
    return [str(event) for event in game.events(viewer)]


def test_steps_are_carried_out_in_order_before_the_player_draws():
    game = game_with("next draws 1; skip", "Imp Six", draw="Four Five Top Top")
    assert play(game, "lay Imp") == ["lay", "special", "special", "special", "draw"]
    assert (hands(game), game.to_play) == (["Five Six Top", "One Two Four", "One Two"], 2)
    assert told(game, 2)[1:4] == [
        "Imp: Next player draws 1.",
        "Seat 1 draws 1 card.",
        "Imp: seat 1 misses a turn.",
    ]
    specials = [(e.effect, e.target, e.acts) for e in game.events() if e.kind == "special"]
    assert specials == [("next draws 1", 1, True), ("skip", 1, True)]


@pytest.mark.parametrize(
    ("effect", "sizes"),
    [
        ("player draws 2", [5, 2, 2, 2]),
        ("previous draws 1", [3, 2, 2, 3]),
        ("others draws 2", [3, 4, 4, 3]),
        ("reverse; next draws 1", [3, 2, 2, 3]),
        ("next draws 1; reverse", [3, 3, 2, 2]),
    ],
)
def test_who_draws_while_the_draw_deck_lasts(effect, sizes):
    game = game_with(effect, "Imp Six Six Six", draw="Four " * 5, players=4)
    game.play("lay Imp")
    assert [len(each.hand) for each in game.state.seats] == sizes


@pytest.mark.parametrize(
    ("effect", "following"),
    [
        ("skip; skip", 3),
        ("skip; skip; skip; skip", 0),
        ("skip; reverse", 2),
        ("reverse; skip", 2),
        ("reverse; reverse", 1),
        ("skip; again", 0),
        ("again; reverse", 0),
    ],
)
def test_who_plays_next(effect, following):
    game = game_with(effect, "Imp Six", players=4)
    skipped = [e.target for e in game.play("lay Imp") if getattr(e, "effect", "") == "skip"]
    assert game.to_play == following not in skipped


@pytest.mark.parametrize(
    ("effect", "lay", "stack", "bonus"),
    [
        ("if set: score 2", "Imp", "", 0),
        ("if set: score 2", "Three, Imp", "", 2),
        ("if set: score 2", "Imp, Three", "", 0),
        ("if set: score 2; score 1", "Two, Imp", "", 1),
        ("if run: score -2", "Two, Imp", "", -2),
        ("if stack has 3: score 5", "Imp", "One", 0),
        ("if stack has 3: score 5", "Imp", "One One", 5),
        ("burn; if stack has 3: score 5", "Imp", "One One One", 5),
    ],
)
def test_a_condition_covers_one_step(effect, lay, stack, bonus):
    game = game_with(effect, "Two Three Imp Six", stack=stack)
    game.play(f"lay {lay}")
    assert game.state.seats[0].bonus == bonus


def test_a_bonus_counts_in_the_final_score():
    game = game_with("score 5", "Imp", seat("One", captured="Two Two Two"), players=2)
    game.play("lay Imp")
    assert (game.outcome.scores, game.outcome.winners) == ((5, 2), (0,))


@pytest.mark.parametrize("effect", ["burn", "seize; burn", "burn; seize", "next lay odd; burn"])
@pytest.mark.parametrize("lay", ["Imp", "Imp, Imp, Imp"])
def test_a_burn_leaves_nothing_to_capture(effect, lay):
    game = game_with(effect, "Imp Imp Imp Six", stack="One Two", quiet_turns=7)
    assert "capture" not in play(game, f"lay {lay}")
    state = game.state
    assert state.burnt == ("One", "Two", *lay.split(", "))
    assert (state.stack, state.seats[0].captured, state.next_lay) == ((), (), ())
    assert (game.to_play, state.quiet_turns) == (1, 0)


def test_a_guard_stops_no_burn_and_again_keeps_the_turn():
    game = game_with("burn; again", "Imp Imp Imp Six", stack="Shield")
    assert "guarded" not in [event.kind for event in game.play("lay Imp, Imp, Imp")]
    assert (len(game.state.burnt), game.to_play) == (4, 0)


HAND = "One Two Three Four Four Five Top"


@pytest.mark.parametrize(
    ("effect", "lays"),
    [
        ("next lay odd", ["3", "3 4", "5", "3 4 5"]),
        ("next lay even", ["4", "4 4", "4 5"]),
        ("next lay single", ["3", "4", "5", "inf"]),
        ("next lay set", ["4 4"]),
        ("next lay run", ["3 4", "4 5", "3 4 5"]),
        ("next lay lower; next lay single", ["1", "2"]),
        ("next lay lower; next lay run; next lay even", ["2 3", "2 3 4", "2 3 4 5"]),
        ("reset; next lay odd; next lay single", ["1", "3", "5"]),
        ("next lay odd; next lay even", []),
    ],
)
def test_a_binding_leaves_these_lays(effect, lays):
    game = game_with(effect, "Imp Six", HAND)
    game.play("lay Imp")
    listed = [" ".join(str(PLAIN[card]) for card in move.cards) for move in game.legal_moves()]
    assert listed == [*lays, ""]
    by_hand = game_with(effect, "Six", HAND, stack="Imp", active=1)
    assert by_hand.legal_moves() == game.legal_moves()
    for bot in ("random", "greedy", "planner"):
        game.copy().step(bot)


@pytest.mark.parametrize(
    ("binding", "move", "cause"),
    [
        ("odd", "lay Four", "Imp (3) asks for an odd card first, and Four (4) is not odd."),
        ("even", "lay Top", "Imp (3) asks for an even card first, and Top (∞) is not even."),
        ("lower", "lay Three", "Imp (3) asks for a lower card first, and Three (3) is not lower."),
        ("single", "lay 4 4", "Imp (3) asks for a single card."),
        ("set", "lay Four", "Imp (3) asks for a set"),
        ("run", "lay 4 4", "Imp (3) asks for a run"),
    ],
)
def test_a_binding_is_named_in_the_refusal(binding, move, cause):
    refusal = game_with(f"next lay {binding}", HAND, stack="Imp").why_not(move)
    assert refusal.rule == "next-lay" and cause in str(refusal)


def test_a_binding_ends_with_a_lay_a_pick_up_or_a_capture():
    for moves in (["lay Imp", "lay Five"], ["lay Imp", "pick up"], ["lay Imp, Imp, Imp"]):
        game = game_with("next lay odd", "Imp Imp Imp Six", HAND)
        play(game, *moves)
        assert game.state.next_lay == ()


def test_a_position_remembers_the_lay_that_a_binding_depends_on():
    for lay, bound in (("Imp", ()), ("Imp, Imp", ("odd",))):
        game = game_with("if set: next lay odd", "Imp Imp Six", HAND)
        game.play(f"lay {lay}")
        twin = gw.Monsters.from_position(game.state.to_dict(), **game.options)
        assert twin.state.next_lay == game.state.next_lay == bound


def test_a_shown_hand_stays_known_and_later_cards_do_not():
    game = game_with("next shows hand; next draws 1", "Imp Six Six Six", draw="Top")
    game.play("lay Imp")
    assert hands(game, "public") == ["? ? ?", "One Two ?", "? ?"]
    assert "Seat 1 shows One and Two." in told(game, 2)


def test_only_the_two_who_swap_learn_each_others_cards():
    game = game_with("swap hands with next", seat("Imp Five Six", remembered="Six"), "Top Four")
    game.play("lay Imp")
    assert hands(game) == ["Four Top", "Five Six", "One Two"]
    assert hands(game, 0) == hands(game, 1) == ["Four Top", "Five Six", "? ?"]
    assert hands(game, 2) == ["? ?", "Six ?", "One Two"]
    assert told(game, 1)[2] == "Seat 0 passes Five and Six to seat 1."
    assert told(game, 2)[2:] == [f"Seat {a} passes 2 cards to seat {b}." for a, b in ("01", "10")]
    samples = []
    game.step(lambda turn: samples.extend(turn.sample() for _ in range(9)) or turn.moves[0])
    assert {pile(sample, 0) for sample in samples} == {"Four Top"}


def test_a_swap_with_the_others_passes_every_hand_on():
    game = game_with("swap hands with others", "Imp Six", "Five", "Four", "Top", players=4)
    game.play("lay Imp")
    assert hands(game) == ["Top", "Six", "Five", "Four"]
    assert hands(game, 0) == ["Top", "Six", "?", "?"]
    assert hands(game, 2) == ["?", "?", "Five", "Four"]


def test_a_hand_that_a_swap_leaves_empty_draws_first():
    game = game_with("swap hands with next", "Imp", "One Two", draw="Four Five Six Top Top")
    game.play("lay Imp")
    assert hands(game) == ["One Two Four", "Five Six Top", "One Two Top"]


def test_a_hand_that_a_swap_leaves_empty_takes_an_exit_card_out_of_turn():
    game = game_with("swap hands with previous", "Imp", "Six", seat("Five", face_up="Top Four"))
    game.play("lay Imp")
    assert (game.to_play, game.legal_moves()) == (2, ["exit Top", "exit Four"])
    game.play("exit Top")
    assert (hands(game), game.to_play) == (["Five", "Six", "Top"], 1)


def test_whoever_a_swap_leaves_with_nothing_is_out():
    game = game_with("swap hands with next", "Imp", "Six Six", "Top")
    ended = next(event for event in game.play("lay Imp") if event.kind == "ended")
    assert (ended.seat, game.outcome.scores) == (1, (-2, 0, -10))


def test_giving_is_a_decision_for_each_card_and_everybody_sees_it():
    game = game_with("give 1 to others; seize", "Imp Five Five Six", draw="Top Top Top")
    game.play("lay Imp")
    assert game.legal_moves() == ["give Five to 1", "give Six to 1"]
    assert [game.why_not(move).rule for move in ("give Five to 2", "give Top", "lay Six")] == [
        *("give", "give", "phase")
    ]
    game.play("GIVE 6")
    assert play(game, "give Five to 2") == ["special", "special", "capture", "draw"]
    assert game.played[1:] == ["give Six to 1", "give Five to 2"]
    assert (hands(game, "public"), game.to_play) == (["? ? ?", "Six ? ?", "Five ? ?"], 0)


def test_giving_ends_with_the_hand_and_can_end_the_game():
    game = game_with("give 3 to next", "Imp Top")
    play(game, "lay Imp", "give Top to 1")
    assert game.outcome.scores == (0, -12, -2)


def test_only_the_two_see_a_card_that_is_taken():
    victim = seat("Five Five Six", remembered="Five Five Six")
    game = game_with("take 1 from next", "Imp Top", victim)
    assert game.play("lay Imp")[-1].cards == (None,)
    (taken,) = game.events(1)[-1].cards
    assert hands(game, 1)[0] == f"{taken} ?"
    assert hands(game, 0)[1] == hands(game)[1]
    assert hands(game, 2)[:2] == ["? ?", "Five ?"]
    assert told(game, 2)[-1] == "Seat 0 takes 1 card from seat 1."
    assert "luck" in game.state.to_dict() and "luck" not in game.view(0).to_dict()


def test_a_take_is_even_over_seeds_and_an_undo_does_not_change_it():
    position = {"seats": [{"hand": ["Imp", "Top"]}, {"hand": ["One", "One", "Five", "Six"]}]}
    deck, taken = deck_with("take 1 from next"), Counter()
    for seed in range(400):
        game = gw.Monsters.from_position(position, deck=deck, seed=seed)
        game.play("lay Imp")
        events = game.events(0)
        game.undo()
        game.play("lay Imp")
        assert game.events(0) == events
        taken.update(events[-1].cards)
    assert 170 < taken["One"] < 230 and 75 < taken["Five"] < 125 and 75 < taken["Six"] < 125


def test_a_position_without_a_seed_is_the_same_in_every_run():
    position, deck = (
        {"seats": [{"hand": ["Imp"]}, {"hand": ["One"]}]},
        deck_with("take 1 from next"),
    )
    assert len({gw.Monsters.from_position(position, deck=deck).state for _ in range(3)}) == 1


def test_rivals_whose_hands_are_taken_take_exit_cards_in_turn():
    rivals = [seat(card, face_down="Top", remembered=card) for card in ("Five", "Six")]
    game = game_with("take 2 from others; skip", "Imp", *rivals)
    game.play("lay Imp")
    assert hands(game, "public") == ["Five Six", "", ""]
    assert [game.to_play for _ in range(2) if game.play("exit down")] == [2, 2]


def test_a_recipe_carries_on_after_a_raid_and_a_save(tmp_path):
    game = game_with("raid; score 2; raid", "Imp Six", seat("One", face_up="Top Four"))
    play(game, "lay Imp", "raid Top from 1")
    game.save(tmp_path / "game.json")
    game = gw.load(tmp_path / "game.json")
    game.play("raid Four from 1")
    assert (game.state.scores[0], game.to_play) == (12, 1)


@pytest.mark.parametrize(
    ("position", "cause"),
    [
        ({"phase": "give"}, "no step that gives"),
        ({"unfinished": {"card": "Imp", "steps": ["burn"]}}, "belongs to the phases"),
        ({"phase": "give", "unfinished": {"card": "Imp", "steps": ["skip"]}}, "some of those of"),
        ({"phase": "give", "unfinished": {"card": "Imp", "steps": ["burn"]}}, "does not wait"),
        ({"phase": "give", "stack": "Imp", "pending_capture": True}, "still to be burnt"),
        ({"burnt": ["Imp"] * 9}, "the deck has only 8"),
        ({"last_lay": "pair"}, "last_lay"),
    ],
)
def test_an_impossible_position_is_refused(position, cause):
    with pytest.raises(gw.GhostError, match=cause):
        game_with("give 1 to next; burn", "Six", **position)


def test_without_effects_a_recipe_does_nothing():
    game = game_with("burn; score 3", "Imp Six", effects=False)
    assert play(game, "lay Imp") == ["lay"]


def test_the_rulebook_has_the_cards_and_the_steps_of_this_deck_only():
    book = gw.rulebook(game_with("if set: burn; next lay odd"))
    assert "Imp (3): If a set: Burn the stack. Next lay must be odd." in str(book)
    usual = {rule.id for rule in gw.rulebook(gw.Monsters).rules}
    assert {rule.id for rule in book.rules} - usual == {"this-deck", "recipes", "burn", "next-lay"}
