"""A game says what has changed, and nothing depends on who listens first."""

import pytest

import ghostwidgets as gw
from ghostwidgets.core.access import history_of, rules_of
from ghostwidgets.play.match import Match


def test_each_change_is_named():
    game, heard = gw.TreasureHunters(seed=1), []
    history_of(game).listeners.add(heard.append)
    for change, expected in [
        (game.step, "move"),
        (game.undo, "travel"),
        (game.step, "redo"),
        (game.undo, "travel"),
        (game.redo, "redo"),
        (game.undo, "travel"),
        (lambda: game.play(game.variations()[0]), "move"),
        (lambda: game.comment("Why?"), "notes"),
        (lambda: game.script("roll 1"), "notes"),
        (lambda: setattr(game, "names", ["A", None, None, None]), "notes"),
        (game.make_main_line, "notes"),
        (game.delete_from_here, "travel"),
    ]:
        heard.clear()
        change()
        assert heard == [expected]


def test_no_match_shows_a_move_before_all_have_heard_of_it(game):
    matches, seen = [Match(game), Match(game)], []
    for match in matches:
        match.listeners.append(
            lambda change, match=match: match.when_done(
                lambda: seen.append([each.revision for each in matches])
            )
        )
    game.step()
    assert seen == [[1, 1], [1, 1]]


def test_a_change_made_by_a_listener_reaches_the_others_in_order(game):
    listeners, heard = history_of(game).listeners, []
    listeners.add(lambda change: change == "move" and game.comment("Seen."))
    listeners.add(heard.append)
    game.step()
    assert heard == ["move", "notes"]


def test_an_interrupt_in_one_listener_leaves_no_other_behind(game):
    def interrupted(change):
        raise KeyboardInterrupt

    listeners, heard = history_of(game).listeners, []
    listeners.add(interrupted)
    listeners.add(heard.append)
    with pytest.raises(KeyboardInterrupt):
        game.step()
    assert heard == ["move"]


def test_a_refused_move_is_parsed_once(game, monkeypatch):
    rules, calls = rules_of(game), []
    parse = rules.parse
    monkeypatch.setattr(rules, "parse", lambda *given: (calls.append(given), parse(*given)))
    assert game.why_not("fly") and len(calls) == 1
