import dataclasses
import pickle

import pandas as pd
import pytest

import ghostwidgets as gw
from ghostwidgets.analysis import events
from tests.analysis.helpers import ROOT, any_move
from tests.conformance.games import advance


@pytest.mark.parametrize("bot", ["random", any_move])
@pytest.mark.parametrize("steps", [0, 9])
def test_each_row_is_an_event_of_its_game(game, bot, steps):
    bots = ["greedy", bot, "greedy"]
    results = gw.simulate(advance(game, steps), bots=bots, games=5, seed=1, rotate=True)
    frame = results.events()
    assert list(frame)[:5] == ["game", "turn", "seat", "kind", "rule"]
    told = [(number, event) for number in range(5) for event in results.game(number).events("all")]
    for row, (number, event) in zip(frame.to_dict("records"), told, strict=True):
        fields = dataclasses.asdict(event) | {"game": number, "kind": event.kind}
        del fields["text"]
        for name in row.keys() - {"turn", "seat"} | fields.keys():
            if fields.get(name) is None:
                assert name == "seat" or pd.isna(row[name]), (name, event)
            else:
                assert row[name] == fields[name], (name, event)


def test_a_turn_of_the_house_runs_from_roll_to_roll_and_chance_has_no_seat():
    frame = gw.simulate(gw.TreasureHunters(players=2), bots="greedy", games=3, seed=1).events()
    assert list(frame.turn) == list((frame.kind == "rolled").groupby(frame.game).cumsum() - 1)
    moves = frame.query("kind == 'moved'")
    assert list(moves.seat) == list(moves.hunter % 2)
    assert frame.query("kind == 'rolled'").seat.isna().all()


def test_a_turn_at_the_table_holds_its_raid_and_its_exit_card():
    frame = gw.simulate(gw.Monsters(), bots="greedy", games=5, seed=1).events()
    assert {"raided", "took_exit"} <= set(frame.kind)
    begins = frame.kind.isin(["laid", "picked_up"])
    assert list(frame.turn) == list(begins.groupby(frame.game).cumsum() - 1)


def test_traps_and_effects_are_one_groupby():
    house = gw.simulate(gw.TreasureHunters(), games=20, seed=1).events()
    kinds = house.query("rule == 'trapped'").groupby("kind", observed=True).size()
    assert kinds["trapped"] == house.query("kind == 'trapped'").groupby("room").size().sum()
    assert kinds["freed"] > 0
    table = gw.simulate(gw.Monsters(), games=20, seed=1).events()
    assert 0 < table.groupby("effect").acts.mean()["curse"] < 0.5


def test_the_columns_are_the_documented_fields_whatever_happened(game):
    results = gw.simulate(game, bots="greedy", games=2)
    whole, empty = results.events(), results.events(games=[])
    assert list(empty) == list(whole) and empty.empty
    docs = (ROOT / "docs/events.md").read_text(encoding="utf-8")
    assert [name for name in list(whole)[5:] if f"`{name}`" not in docs] == []


@pytest.mark.parametrize("bot", ["greedy", any_move])
def test_some_games_can_be_picked(bot, monkeypatch):
    monkeypatch.setattr(events, "_GAMES_AT_ONCE", 2)
    results = gw.simulate(gw.TreasureHunters(), bots=bot, games=7, seed=1)
    whole = results.events()
    for asked, numbers in [(3, [0, 1, 2]), (99, range(7)), (pd.Series([5, 6, 5, 1]), [5, 6, 1])]:
        expected = pd.concat([whole[whole.game == number] for number in numbers])
        assert results.events(games=asked).to_csv(index=False) == expected.to_csv(index=False)
    assert pickle.loads(pickle.dumps(results)).events().equals(whole)


def test_a_game_that_was_stopped_ends_where_it_stopped():
    results = gw.simulate(gw.TreasureHunters(), games=3, seed=1, until=lambda state: state.haunted)
    assert list(results.events().query("kind == 'haunted'").game) == [0, 1, 2]


def test_wrong_games_and_too_many_are_refused(monkeypatch):
    results = gw.simulate(gw.Monsters(), bots="greedy", games=4, seed=1)
    for games, cause in [([4], "from 0 to 3"), (0, "games must"), ("all", "games must")]:
        with pytest.raises(gw.GhostError, match=cause):
            results.events(games)
    monkeypatch.setattr(events, "MAX_STEPS", sum(len(results.game(n).played) for n in (0, 1)))
    with pytest.raises(gw.GhostError, match=r"games=range\(2\)"):
        results.events(4)
    assert set(results.events(range(2)).game) == {0, 1}
