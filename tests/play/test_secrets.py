"""Change only the cards that a seat cannot see, and nothing that it is sent may change."""

import json
import re

import comm
import ipywidgets
import pytest

import ghostwidgets as gw
from ghostwidgets.play.executors import AtOnce
from tests.play.page import Page
from tests.play.test_hints import answer

_RANDOM_ID = re.compile(r"[0-9a-f]{32}|gw[0-9a-f]{10}")
OTHERS = {"seed": 2, "second": "Hydra", "down": "Kappa", "deep": "Mothman"}
DECK = gw.Deck.default() + gw.Deck.default()


def deal(seed=1, second="Kappa", down="Mothman", deep="Hydra"):
    """The arguments move cards among seat 1's hand, the face-down cards and the deck's bottom."""
    seats = [
        {"hand": ["Selkie", "Yeti", "Yeti"], "face_down": [down]},
        {"hand": ["Yeti", second, second], "face_up": ["Selkie"]},
        {"hand": ["Yeti", "Selkie", deep], "face_down": [second]},
    ]
    position = {"seats": seats, "draw": ["Selkie", down, deep, "Kappa", "Hydra", "Mothman", down]}
    position["draw"] += [second]
    return gw.Monsters.from_position(position, seed=seed, effects=False, deck=DECK)


@pytest.fixture
def everything_sent(monkeypatch):
    """Runs `use(page)` on a game, and gives all that a person at the screen could find out."""
    sent = []

    def publish(self, kind, data=None, metadata=None, buffers=None, **keys):
        payloads = [bytes(buffer).decode("latin-1") for buffer in buffers or ()]
        sent.append(_RANDOM_ID.sub("id", json.dumps([kind, data, payloads], sort_keys=True)))

    monkeypatch.setattr(comm.DummyComm, "publish_msg", publish)

    # The first widget in a process opens models that all the later ones share.
    gw.CardTable()
    ipywidgets.Widget.close_all()

    def record(game, use, **traits):
        sent.clear()
        page = Page(gw.CardTable(game, hints=False, **traits))
        page.widget.observe(lambda change: sent.append(change.new), "view")
        use(page)
        synced = json.dumps(list(ipywidgets.Widget.get_manager_state()["state"].values()))
        found = [
            *sent,
            *page.messages,
            page.widget.view,
            repr(page.widget),
            _RANDOM_ID.sub("id", synced),
        ]
        found += [page.screen.still().description]
        ipywidgets.Widget.close_all()
        return found

    return record


def pry(page):
    """Opens every tab, and tries every card by typing and by clicking."""
    game = page.widget.game
    for tab in page.tabs:
        page.tab(tab)
    if game.to_play != page.widget.seat:
        for title in ("Kappa", "Hydra", "Mothman"):
            page.type(f"lay {title}, {title}")
            assert page.notice[1] == "phase"
        for target in list(page.targets):
            page.click(target)


def two_turns(page):
    for move in ("lay Yeti", "lay Yeti"):
        pry(page)
        page.widget.play(move)
    pry(page)
    page.widget.undo()
    pry(page)


@pytest.mark.parametrize("seat", [0, "public", "turn"])
def test_cards_that_a_seat_cannot_see_change_nothing(everything_sent, seat):
    assert deal().state != deal(**OTHERS).state
    one = everything_sent(deal(), two_turns, seat=seat)
    assert len(one) > 20
    assert one == everything_sent(deal(**OTHERS), two_turns, seat=seat)


def test_the_comparison_notices_cards_that_the_seat_can_see(everything_sent):
    def look(page):
        page.tab("inspector")

    one, other = (everything_sent(game, look, seat=1) for game in (deal(), deal(**OTHERS)))
    differing = [mine for mine, theirs in zip(one, other, strict=False) if mine != theirs]
    assert any("patch" in str(entry) for entry in differing)


def test_a_bots_refused_move_is_told_only_to_those_who_see_its_hand():
    game = deal()
    page = Page(gw.CardTable(game, {1: lambda turn: "lay Kappa, Yeti", 2: "random"}))
    page.type("lay Selkie")
    page.wait()
    assert "Kappa" not in str(page["errors"]) and "illegal" in page["errors"]["headline"]
    page.send("seats", "show", seat=1)
    page.send("confirm", "answer", yes=True)
    assert "Kappa" in page["errors"]["headline"]


def test_the_curtain_covers_each_handover_and_each_journey():
    game = deal()
    page = Page(gw.CardTable(game))

    def lifts_for(seat):
        assert page["curtain"]["seat"] == seat
        assert page.widget.view == game.view("public").to_dict()
        page.send("curtain", "lift")
        assert page["curtain"] is None and page.widget.view == game.view(seat).to_dict()

    lifts_for(0)
    before = page.state["revision"]
    page.type("lay Yeti")
    page.send("curtain", "lift", revision=before)
    lifts_for(1)
    game.comment("No journey.")
    assert page["curtain"] is None
    page.send("transport", "undo")
    lifts_for(0)
    page.send("transport", "redo")
    lifts_for(1)
    page.widget.seat = "public"
    page.widget.seat = "turn"
    lifts_for(1)


def test_a_person_keeps_their_hand_while_a_bot_answers_but_not_through_history():
    game = deal()
    page = Page(gw.CardTable(game, {1: "random"}))
    page.send("curtain", "lift")
    page.type("lay Yeti")
    assert page.widget.view == game.view(0).to_dict()
    page.wait()
    assert page["curtain"] == {"seat": 2, "name": "Green"}
    page.send("curtain", "lift")
    game.undo()
    assert page.widget.view == game.view("public").to_dict()


def test_autoplay_on_a_shared_screen_shows_no_hand():
    game = deal()
    page = Page(gw.CardTable(game))
    page.send("curtain", "lift")
    page.widget.autoplay = True
    for _ in range(3):
        assert page["curtain"] is None and page.widget.view == game.view("public").to_dict()
        page.tick()


def test_a_move_that_was_taken_back_names_no_card_that_is_still_hidden():
    game = gw.Monsters(players=3, seed=3)
    page = Page(gw.CardTable(game))

    def names_them():
        page.hello()
        page.tab("log")
        panels = {**page.state["panels"], "variations": page.tab("variations")}
        return {title for title in ("Yeti", "Sphinx") if title in json.dumps(panels)}

    page.send("curtain", "lift")
    page.type("lay Mothman, Yeti, Sphinx")
    game.comment("Yeti and Sphinx went early.")
    drawn = set(game.state.seats[0].hand) - {"Mothman", "Yeti", "Sphinx"}
    page.send("transport", "undo")
    assert page["curtain"] and names_them() == set()
    assert page.tab("log")["rows"]["1"] == [[["Red’s move", ""]], ""]
    assert "Sphinx" not in page.ask("share", "replay")["text"].partition('"steps"')[2]

    page.send("curtain", "lift")
    assert names_them() == {"Yeti", "Sphinx"}
    assert drawn and not any(title in json.dumps(page.tab("log")) for title in drawn)
    page.type("lay Mothman")
    page.tab("log")
    assert page["curtain"] and names_them() == set()
    page.send("curtain", "lift")
    assert not {"Yeti", "Sphinx"} & set(
        json.dumps(page.tab("variations")).replace('"', " ").split()
    )
    assert "Red\\u2019s move" in json.dumps(page["variations"])


@pytest.mark.parametrize("seat", [0, "public", "turn"])
def test_hidden_cards_that_were_laid_and_taken_back_change_nothing(everything_sent, seat):
    def after_a_slip(**cards):
        game = deal(**cards)
        game.play("lay Selkie")
        second = cards.get("second", "Kappa")
        game.play(f"lay {second}, {second}")
        game.goto(0)
        return game

    def look_round(page):
        pry(page)
        page.widget.play("lay Yeti")
        pry(page)

    one = everything_sent(after_a_slip(second="Sphinx"), look_round, seat=seat)
    assert one == everything_sent(after_a_slip(**OTHERS), look_round, seat=seat)


def test_a_finished_game_can_be_studied_in_full():
    game = gw.Monsters(players=2, seed=3)
    while not game.outcome:
        game.step()
    first = game.played[0]
    game.goto(0)
    page = Page(gw.CardTable(game))
    assert page.tab("variations")["rows"]["0"]["steps"]["1"][0] == first
    page.send("seats", "show", seat="all")
    assert page.widget.seat == "all"


@pytest.mark.parametrize("choice", ["all", 1])
def test_other_peoples_cards_take_a_confirmation_and_go_with_the_game(choice):
    page = Page(gw.CardTable(game := deal()))
    page.send("seats", "show", seat=choice)
    assert page["confirm"] and page.widget.view == game.view("public").to_dict()
    page.send("confirm", "answer", yes=False)
    page.send("confirm", "answer", yes=True)
    assert page.widget.seat == "turn" and not page["confirm"]
    page.send("seats", "show", seat=choice)
    page.send("confirm", "answer", yes=True)
    assert page.widget.view == game.view(choice).to_dict()
    sent = len(page.messages)
    page.send("new-game", "again")
    assert page.widget.seat == "turn" and page["curtain"] and len(page.messages) == sent + 1


@pytest.mark.parametrize("between", ["planner", {0: "greedy"}, {0: "greedy", 1: "greedy"}])
def test_a_change_of_bots_leaves_no_hand_on_show(between):
    page = Page(gw.CardTable())
    page.widget.bots = between
    page.widget.bots = {}
    assert page["curtain"] and page.widget.view == page.widget.game.view("public").to_dict()


def test_a_seat_that_code_asked_for_stays():
    page = Page(gw.CardTable(deal(), seat="all"))
    page.widget.bots = {1: "greedy"}
    page.send("new-game", "again")
    assert page.widget.seat == "all"


def test_nothing_that_one_person_looked_up_or_typed_waits_for_the_next():
    page = Page(gw.CardTable(deal()))
    page.send("curtain", "lift")
    page.type("lay Yeti, Selkie, Yeti")
    page.send("rule", "open", rule="set")
    assert page["typed"]["refused"] and page["typed"]["seat"] == 0
    page.click_move("lay Yeti")
    assert page["rule"] is None and page.notice is None
    assert page["typed"] == {"moves": [], "refused": None, "seat": "public"}


@pytest.mark.parametrize("action", ["show", "mode"])
def test_a_rule_that_was_looked_up_closes_whenever_the_curtain_falls(action):
    page = Page(gw.CardTable(deal()))
    page.send("curtain", "lift")
    page.send("rule", "open", rule="set")
    assert page["rule"]
    if action == "show":
        page.send("seats", "show", seat="turn")
    else:
        page.send("mode", "set", mode="play")
    assert page["curtain"] and page["rule"] is None


@pytest.mark.parametrize("bots", ["greedy", {}])
def test_a_seat_that_code_asked_for_is_covered_once_the_table_has_changed_round_it(bots):
    page = Page(gw.CardTable(deal(), bots, seat=0))
    if not bots:
        page.widget.bots = {1: "greedy", 2: "greedy"}
    form = page.tab("new-game")
    page.send("new-game", "start", variant=form["variant"], seats=["person"] * 3)
    assert page["curtain"] and page.widget.view == page.widget.game.view("public").to_dict()


def test_a_click_in_the_tree_does_not_replay_a_move_that_is_hidden():
    page = Page(gw.CardTable(game := deal()))
    game.play("lay Yeti, Yeti")
    game.undo()
    game.play("lay Selkie")

    def click_on_the_first_try():
        tree = page.tab("variations")
        row = next(row for row, run in tree["rows"].items() if run["depth"] == 0 and row != "0")
        page.send("variations", "goto", outline=tree["outline"], row=int(row), index=1)

    page.send("curtain", "lift")
    click_on_the_first_try()
    assert game.played == ["lay Selkie"] and page["confirm"]
    page.send("transport", "undo")
    page.send("curtain", "lift")
    click_on_the_first_try()
    assert game.played == ["lay Yeti, Yeti"]


REPLAYS = [
    ("log", "goto", {"index": 2}),
    ("transport", "goto", {"index": 2}),
    ("transport", "step", {}),
    ("transport", "redo", {}),
    ("transport", "last", {}),
    ("transport", "play", {"on": True}),
]


def with_moves_taken_back():
    game = deal()
    game.play("lay Selkie")
    game.play("lay Yeti")
    game.goto(0)
    page = Page(gw.CardTable(game))
    page.tab("log")
    return page, game


@pytest.mark.parametrize(("panel", "action", "values"), REPLAYS)
def test_moves_that_were_taken_back_are_played_again_only_after_a_yes(panel, action, values):
    page, game = with_moves_taken_back()
    for yes in (False, True):
        page.send(panel, action, **values)
        page.wait()
        assert game.played == [] and "taken back" in page["confirm"]["question"]
        assert not page["curtain"] and "lays Selkie" not in "".join(page.messages)
        page.send("confirm", "answer", yes=yes)
        page.wait()
        assert bool(game.played) == yes and not page["confirm"] and page["curtain"]
    assert "lays Selkie" in "".join(page.messages)


def test_a_yes_holds_for_that_line_until_the_next_move():
    page, game = with_moves_taken_back()
    page.send("transport", "redo")
    page.send("confirm", "answer", yes=True)
    page.send("transport", "redo")
    assert len(game.played) == 2
    game.play(game.legal_moves()[0])
    page.send("transport", "goto", index=1)
    assert len(game.played) == 1
    page.send("transport", "redo")
    assert len(game.played) == 1 and page["confirm"]


def test_a_question_lapses_when_the_game_moves_on():
    page, game = with_moves_taken_back()
    page.send("transport", "last")
    game.play("lay Yeti")
    page.send("confirm", "answer", yes=True)
    assert game.played == ["lay Yeti"] and not page["confirm"]


def test_nobody_is_asked_about_their_own_move_or_alone_with_bots():
    page, game = with_moves_taken_back()
    page.send("curtain", "lift")
    page.send("transport", "redo")
    assert game.played == ["lay Selkie"]
    page.widget.bots = {1: "greedy", 2: "greedy"}
    page.send("transport", "last")
    assert len(game.played) == 2


def test_a_replay_for_one_person_among_bots_stops_where_the_game_stands():
    page, _ = with_moves_taken_back()
    page.widget.bots = {1: "greedy", 2: "greedy"}
    assert "0 steps" in page.ask("share", "replay")["text"]


def test_a_public_view_that_code_asked_for_never_turns_into_a_hand():
    table = gw.CardTable(deal(), seat="public")
    table.bots = "greedy"
    table.bots = {1: "greedy", 2: "greedy"}
    assert table.seat == "public"


def usual_deal(swapped):
    """The usual deck, which the expert knows. Only cards that Red never sees change places."""
    position = gw.Monsters(players=3, seed=3).state.to_dict()
    rival, draw = position["seats"][2], position["draw"]
    if swapped:
        rival["hand"], draw[-3:] = draw[-3:], rival["hand"]
        rival["face_down"], draw[-6:-3] = draw[-6:-3], rival["face_down"]
    return gw.Monsters.from_position(position, seed=int(swapped))


@pytest.mark.parametrize("seat", [0, "public", "turn", 2])
def test_hints_reviews_replays_and_the_editor_tell_of_a_hand_only_to_its_seat(seat):
    def heard(game):
        page = Page(gw.CardTable(game, seat=seat, hints=True))
        page.screen.controls.executor = AtOnce()  # A thread would vary the number of polls.
        page.send("curtain", "lift")
        for move in ("lay Yeti", "lay Hydra"):
            page.ask("hints", "look_up", move=move)
        game.play("lay Yeti")
        game.comment("Too early?")
        page.send("review", "take")
        assert answer(page, "review")["review"]["steps"]
        page.ask("share", "replay")
        page.send("transport", "undo")
        page.send("curtain", "lift")
        for tab in page.tabs:
            page.tab(tab)
        page.send("editor", "open")
        page.widget.close()
        return page.messages

    assert (heard(usual_deal(False)) == heard(usual_deal(True))) == (seat != 2)
