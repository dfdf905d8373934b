"""Many screens on one match: each has its own seat and rights, and equal ones share the work."""

import json

import ghostwidgets as gw
from ghostwidgets.play.match import Match
from ghostwidgets.play.panels.history.log import EventLog
from ghostwidgets.play.panels.standard import essential_panels
from ghostwidgets.play.rights import Right
from ghostwidgets.play.screen import Screen
from ghostwidgets.play.updates import SharedWork
from ghostwidgets.play.viewer import Viewer
from tests.play.page import Page


class Phone(Page):
    def __init__(self, match, seat, shared=None, granted=Right.MOVE):
        self.objects = []
        viewer = Viewer(granted, frozenset({seat}), mode="play", seat=seat)
        panels = lambda controls: [*essential_panels(controls), EventLog(controls)]  # noqa: E731
        super().__init__(Screen(match, viewer, panels, shared=shared))

    def arrived(self, content):
        self.objects.append(content)
        super().arrived(content)


def test_each_screen_moves_only_for_its_own_seat():
    match = Match(game := gw.TreasureHunters(seed=7))
    game.script("roll 6")
    red, blue = Phone(match, 0), Phone(match, 1)
    blue.click("die")
    assert game.played == [] and blue.notice[0] == "It is Red’s turn."
    red.click("die")
    blue.click("place:3")
    assert not any(target.get("ready") for target in blue.targets.values())
    red.click("place:3")
    assert game.played == ["roll 6", "move 3"] and red.notice is None


def test_a_screen_without_the_clock_moves_nothing_on():
    match = Match(game := gw.Monsters(seed=3), {1: "greedy", 2: "greedy"})
    phone = Phone(match, 0)
    phone.click_move(game.legal_moves()[0])
    assert match.running and "timer" not in phone.panels
    phone.send("timer", "tick")
    phone.send("status", "continue")
    assert len(game.played) == 1
    match.tick()
    assert phone["log"]["index"] == 2


def test_a_voter_is_offered_the_moves_and_cannot_make_one():
    match = Match(game := gw.Monsters(seed=3))
    phone = Phone(match, 0, granted=Right.VOTE)
    phone.click_move(game.legal_moves()[0])
    assert phone.targets["lay"]["ready"] and game.played == [] and phone.notice


def test_a_pause_holds_every_screen_and_the_clock():
    match = Match(game := gw.TreasureHunters(seed=7), {0: "greedy"})
    phone = Phone(match, 1)
    match.follow()
    match.set_clock(pause="Eyes to the front.")
    match.tick()
    phone.click("die")
    assert game.played == []
    assert phone["status"]["prompt"] == phone.notice[0] == "Eyes to the front."


def test_a_screen_keeps_to_its_seat_when_a_bot_takes_it_over():
    match = Match(game := gw.Monsters(players=2, seed=3))
    phone = Phone(match, 0)
    match.set_bots({0: "greedy"})
    hidden = set(game.state.seats[1].hand) - set(json.dumps(game.view(0).to_dict()).split('"'))
    assert hidden and not any(title in json.dumps(phone.targets) for title in hidden)


def test_equal_viewers_get_one_message_and_a_newcomer_joins_them():
    match, shared = Match(game := gw.Monsters(seed=3)), SharedWork()
    first, picker, other = (Phone(match, seat, shared) for seat in (0, 0, 1))
    alone = Phone(match, 0)
    assert first.objects[-1] is picker.objects[-1] is not other.objects[-1]
    picker.click(next(name for name in picker.targets if name.startswith("hand:")))
    assert len(first.objects) == 1
    for _ in range(4):
        game.step()
    late = Phone(match, 0, shared)
    game.step()
    assert first.objects[-1] is late.objects[-1] is not other.objects[-1]
    assert first.state == picker.state == late.state == alone.state
    assert first.messages == alone.messages
