import pytest

import ghostwidgets as gw
from ghostwidgets.drawing.scene import Piece, Play
from tests.scenes.monsters_tables import (
    LARGEST_DECK,
    after_clicking,
    position,
    presenter,
    prompt,
    scene,
    steps,
    targets,
)


def clicked_move(game, move):
    seat = game.to_play
    ids = presenter(game).targets_of(game.view(seat), move)
    if move.kind != "lay":
        buttons = [targets(game, seat)[id] for id in ids]
    else:
        # A grouped hand has one target for a title, which is clicked once for each copy.
        clicks = ids[::-1] if len(ids) == len(move.cards) else [f"hand:{t}:0" for t in move.cards]
        buttons = [after_clicking(game, *clicks, seat=seat)["lay"]]
    assert all(button.ready for button in buttons)
    return {button.action for button in buttons}


def test_every_legal_move_of_a_game_can_be_clicked_and_nothing_else_is_ready():
    kinds = set()
    for game in steps(gw.Monsters(3, seed=3)):
        for move in game.legal_moves():
            assert clicked_move(game, move) == {Play(move)}
            kinds.add(move.kind)
        for target in targets(game, game.to_play).values():
            if isinstance(target.action, Play):
                assert target.ready == (game.why_not(target.action.move) is None)
    assert kinds == {"lay", "pick", "raid", "exit"}


def test_every_lay_of_a_grouped_hand_in_a_mixed_deck_can_be_clicked():
    hand = [card.title for card in LARGEST_DECK.cards if card.value < 10 for _ in range(2)][:32]
    game = position([*hand, "Kraken", "Kraken"], stack=["Selkie"], deck=LARGEST_DECK)
    assert "hand:Kraken:1" not in targets(game)
    for move in game.legal_moves():
        assert clicked_move(game, move) == {Play(move)}
    assert targets(game)["hand:Kraken:0"].repeats
    assert not targets(position(["Kraken"] * 2))["hand:Kraken:0"].repeats
    cycled = after_clicking(game, *["hand:Kraken:0"] * 3)
    assert cycled["hand:Kraken:0"].pressed is False


def test_picks_in_any_order_make_a_run_and_the_button_tells_of_the_capture():
    game = position(["Selkie", "Mothman", "Yeti"], stack=["Phoenix", "Kappa"])
    lay = after_clicking(game, "hand:Yeti:0", "hand:Selkie:0", "hand:Mothman:0")["lay"]
    assert lay.action == Play("lay Selkie, Mothman, Yeti")
    assert lay.name == "Lay run of 3. Captures 14 points!"


def test_the_button_tells_of_a_guard():
    game = position(["Kraken"], stack=["Sphinx"])
    assert after_clicking(game, "hand:Kraken:0")["lay"].name == "Lay 1 card. Guarded: no capture"


@pytest.mark.parametrize("order", [("Imp", "Yeti", "Elf"), ("Elf", "Imp", "Yeti")])
def test_the_last_pick_tops_a_mixed_set(order):
    deck = gw.Deck.default() + gw.Deck([("Imp", 7, 1), ("Elf", 7, 1)])
    game = position(order, deck=deck)
    lay = after_clicking(game, *(f"hand:{title}:0" for title in order))["lay"]
    assert lay.ready
    assert lay.action == Play("lay " + ", ".join(order))


def test_illegal_clicks_lead_to_the_refusal_that_explains_them():
    game = position(["Kappa", "Selkie", "Yeti"], stack=["Bunyip"], own={"face_up": ["Griffin"]})
    shown = after_clicking(game, "hand:Selkie:0", "hand:Yeti:0")
    for id, rule in {"hand:Kappa:0": "equal-or-higher", "lay": "run", "exit:0:0": "phase"}.items():
        assert not shown[id].ready
        assert game.why_not(shown[id].action.move).rule == rule


def pieces(game, **changes):
    return [item for item in scene(game, **changes).items if isinstance(item, Piece)]


def test_a_picked_card_rises_and_a_second_click_puts_it_back():
    game = position(["Yeti", "Yeti"])
    first, second = (p for p in pieces(game, picks=("hand:Yeti:1",)) if p.id.startswith("hand:"))
    assert second.y < first.y - 10
    assert after_clicking(game, "hand:Yeti:1")["hand:Yeti:1"].pressed is True
    assert after_clicking(game, "hand:Yeti:1", "hand:Yeti:1") == targets(game)


@pytest.mark.parametrize(
    ("picks", "bright"),
    [
        ((), {"Selkie", "Mothman", "Yeti", "Griffin", "Kraken", "Phoenix"}),
        (("hand:Yeti:0",), {"Selkie", "Mothman", "Yeti"}),
        (("hand:Kraken:0",), {"Kraken"}),
    ],
)
def test_cards_that_fit_the_picks_are_marked_and_the_others_dimmed(picks, bright):
    hand = ["Kappa", "Selkie", "Mothman", "Yeti", "Griffin", "Kraken", "Phoenix"]
    shown = pieces(position(hand, stack=["Bunyip"]), picks=picks)
    titles = {piece.x: piece.id.split(":")[1] for piece in shown if piece.id.startswith("hand:")}
    assert {titles[piece.x] for piece in shown if "halo" in piece.sprite.key} == bright
    assert {titles[piece.x] for piece in shown if "veil" in piece.sprite.key} == set(hand) - bright


def test_every_card_in_sight_has_its_rule_as_a_tip_even_if_it_cannot_be_played():
    own = {"face_up": ["Mothman"]}
    shown = targets(position(["Kappa"], stack=["Bunyip", "Yeti"], own=own))
    rules = {"hand:Kappa:0": "another turn", "stack:1": "reversed", "exit:0:0": "misses a turn"}
    for id, rule in rules.items():
        assert not shown[id].ready
        assert rule in shown[id].tip


def test_no_two_moves_have_the_same_short_label():
    game = position(["Selkie", "Mothman", "Yeti", "Yeti"], stack=["Kappa"])
    labels = {move: presenter(game).move_words(game.view(0), move) for move in game.legal_moves()}
    assert labels["lay Yeti"] == "7 Yeti"
    assert labels["lay Yeti, Yeti"] == "2 × 7 Yeti"
    assert labels["lay Selkie, Mothman, Yeti"] == "run 5–7 Yeti"
    assert len({label[:8] for label in labels.values()}) == len(labels)


def test_stale_picks_are_ignored():
    game = position(["Kappa", "Yeti"], stack=["Bunyip"])
    assert scene(game, picks=("hand:Hydra:0", "hand:Kappa:0", "nonsense")) == scene(game)


def test_nothing_is_ready_while_it_is_another_seats_turn():
    assert not any(target.ready for target in targets(gw.Monsters(3, seed=1), 1).values())


def test_the_prompt_says_what_to_do_and_how():
    stuck = position(["Kappa"], stack=["Yeti"])
    assert prompt(stuck, notes={0: "you"}) == (
        "Red (you): you need 7 or higher and have none, so click Pick up."
    )
    assert prompt(stuck, 1) == "Red is next, and must lay 7 or higher, or pick up."
    assert "lay anything" in prompt(position(["Kappa"], stack=["Phoenix"]))
    assert "infinity card" in prompt(position(["Kappa"], stack=["Phoenix"], effects=False))
    raid = position(["Basilisk"], rivals=[{"hand": ["Yeti"], "face_up": ["Hydra"]}])
    raid.play("lay Basilisk")
    assert "click an opponent's face-up exit card" in prompt(raid)


def test_an_empty_stack_is_started_and_a_tip_cites_no_rule_id():
    game = position(["Mothman", "Yeti", "Sphinx"])
    assert prompt(game, 1) == "Red is next, and starts the stack."
    tip = after_clicking(game, "hand:Mothman:0", "hand:Sphinx:0")["lay"].tip
    assert tip.endswith("Sphinx (8) does not follow Mothman (6).")
