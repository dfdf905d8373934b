"""Hand-made positions, and what each seat knows of them."""

import pytest

import ghostwidgets as gw
from tests.monsters.positions import MIXED, all_cards, play, seat, table


def test_a_position_uses_exactly_the_cards_it_names():
    game = gw.Monsters.from_position({"seats": [{"hand": ["yeti"]}, {"hand": ["Kappa"]}]})
    assert (game.players, game.to_play, all_cards(game.state)) == (2, 0, ["Kappa", "Yeti"])


@pytest.mark.parametrize("options", [{}, {"players": 4, "deck": MIXED, "stalemate_turns": 9}])
def test_to_dict_carries_on_exactly_from_every_step(options):
    game, phases = gw.Monsters(seed=4, **options), set()
    while game.outcome is None:
        twin = gw.Monsters.from_position(game.state.to_dict(), **options)
        phases.add(game.state.phase)
        assert game.step("greedy") == twin.play(game.played[-1])
        assert twin.state == game.state
    assert gw.Monsters.from_position(game.state.to_dict(), **options).outcome == game.outcome
    assert phases == {"lay", "raid", "exit"}


def test_a_pending_capture_and_next_player_survive_to_dict():
    game = table("Basilisk Basilisk Basilisk Yeti", seat("Kappa", face_up="Hydra"))
    game.play("lay inf inf inf")
    assert "capture" in play(gw.Monsters.from_position(game.state.to_dict()), "raid Hydra from 1")
    game = table(seat("Mothman", face_up="Hydra"))
    game.play("lay Mothman")
    twin = gw.Monsters.from_position(game.state.to_dict())
    twin.play("exit Hydra")
    assert twin.to_play == 2


@pytest.mark.parametrize(
    ("first", "rest", "cause"),
    [
        ("Yetti", {}, "'Yetti' in \"hand\" of seat 0 is no title.*Did you mean 'Yeti'"),
        ("Kraken Kraken", {"stack": "Kraken"}, "3 copies of Kraken, and the deck has only 2"),
        (seat("Yeti", face_up="Kappa Kappa Kappa"), {}, "3 face-up exit cards"),
        (seat("Yeti", face_down="Kappa Kappa Kappa Kappa"), {}, "4 face-down exit cards"),
        (seat("Yeti", remembered="Kappa"), {}, "more copies of Kappa than its hand"),
        ({"hand": [None]}, {}, "A position names every card"),
        ({"hand": "Yeti"}, {}, "must be a list"),
        ({"hands": []}, {}, "Did you mean 'hand'"),
        ("", {}, "no cards at all it is out"),
        ("", {"draw": "Yeti"}, "a player draws, or takes an exit card, at once"),
        ("Yeti", {"active": 3}, '"active" must be a whole number from 0 to 2'),
        ("Yeti", {"direction": 0}, '"direction" must be 1'),
        ("Yeti", {"phase": "roll"}, '"phase" must be'),
        ("Yeti", {"phase": "raid"}, "no opponent has a face-up card"),
        ("Yeti", {"phase": "raid", "effects": False}, "no card of this game has that special"),
        ("Yeti", {"phase": "exit"}, "only with no hand and an empty draw deck"),
        ("", {"phase": "exit"}, "no exit card to take"),
        ("Yeti", {"phase": "over", "reason": "out"}, '"reason" must be'),
        ("Yeti", {"pending_capture": True}, 'needs the phase "raid"'),
        ("Yeti", {"next_seat": 1}, '"next_seat" belongs to'),
        ("Yeti", {"quiet_turns": 200}, "the game would be over"),
    ],
)
def test_an_impossible_position_is_refused_with_the_reason(first, rest, cause):
    with pytest.raises(gw.GhostError, match=cause):
        table(first, **rest)


def test_seats_are_needed_and_must_match_the_players():
    with pytest.raises(gw.GhostError, match='needs "seats"'):
        gw.Monsters.from_position({})
    with pytest.raises(gw.GhostError, match="each of 4 players, and has 3"):
        gw.Monsters.from_position(table("Yeti").state.to_dict(), players=4)


def secrets():
    return table(
        seat("Yeti Kappa", face_up="Hydra", face_down="Kraken", captured="Selkie"),
        seat("Griffin Minotaur", face_up="Phoenix", face_down="Bunyip Bunyip"),
        stack="Chupacabra Yeti",
        draw="Sphinx Mothman",
    )


def test_a_seat_sees_its_hand_face_up_cards_stack_and_catches():
    view = secrets().view(0).to_dict()
    assert view.keys() == secrets().state.to_dict().keys()
    assert (view["stack"], view["draw"]) == (["Chupacabra", "Yeti"], [None, None])
    piles = [[each[name] for each in view["seats"]] for name in ("hand", "face_up", "face_down")]
    assert piles == [
        [["Kappa", "Yeti"], [None, None], [None]],
        [["Hydra"], ["Phoenix"], []],
        [[None], [None, None], []],
    ]
    assert view["seats"][0]["captured"] == ["Selkie"]


def test_the_public_sees_no_hand_and_scores_leave_hidden_cards_out():
    game = secrets()
    assert game.view("public").seats[0].hand == (None, None)
    assert game.view("public").scores == (0, -10, 0)
    assert game.view(0).scores == (-2, -10, 0)
    assert game.state.scores == (-12, -14, -1)
    assert "Kappa" not in f"{game} {game!r} {game.view(1)} {game.view(1)!r}"


def test_a_picked_up_stack_is_remembered_and_laying_forgets_one_copy():
    game = secrets()
    game.play("pick up")
    assert game.view(1).seats[0].hand == ("Chupacabra", "Yeti", None, None)
    play(game, "lay Griffin", "pick up", "lay Yeti")
    assert game.state.seats[0].hand == ("Kappa", "Chupacabra", "Yeti")
    assert game.view(1).seats[0].hand == ("Chupacabra", None, None)


@pytest.mark.parametrize(("move", "seen"), [("exit Hydra", "Hydra"), ("exit down", None)])
def test_only_a_face_up_exit_card_is_remembered(move, seen):
    game = table(seat("", face_up="Hydra", face_down="Kraken"), phase="exit")
    assert game.play(move)[0].card == seen
    assert game.view(1).seats[0].hand == (seen,)
    assert game.events(0)[0].card == game.state.seats[0].hand[0]


def test_drawn_cards_are_told_only_to_the_seat_that_draws():
    game = table("Thunderbird Yeti Yeti", draw="Kappa Selkie Hydra")
    game.play("lay Thunderbird")
    told = {who: [event.cards for event in game.events(who)[2:]] for who in (0, 1, "public", "all")}
    assert told == {
        0: [(None, None), ("Hydra",)],
        1: [("Kappa", "Selkie"), (None,)],
        "public": [(None, None), (None,)],
        "all": [("Kappa", "Selkie"), ("Hydra",)],
    }
    assert str(game.events()[2]) == "Seat 1 draws 2 cards for the curse."
