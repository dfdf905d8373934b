"""Every way to play every built-in lesson, against what the learner is then told."""

import re

import pytest

import ghostwidgets as gw
from ghostwidgets.teaching.tasks.task import task_of


def red(game):
    return game.state.hunters[0]


def you(game):
    return game.state.seats[0]


def ended_with(*moves):
    return lambda game, own: own == list(moves)


def ghosts_removed(count):
    return lambda game, own: sum(game.state.ghosts.values()) == 5 - count


def stopped_short_of(*places):
    return lambda game, own: red(game).at not in places


def laid(count):
    return lambda game, own: len(game.played[0].cards) == count


def caught_nothing(game, own):
    return not you(game).captured


# Words of each message, and what must be so when it is shown: (finished game, learner's moves).
CLAIMS = {
    "into-the-house": {
        "End your move in J or L": stopped_short_of("J", "L"),
        "put a ghost in room B": lambda game, own: game.state.ghosts["B"] == 1,
        "left it there": lambda game, own: own[-1] == "leave",
        "steps to spare": lambda game, own: red(game).at in ("1", "2"),
    },
    "doors-are-free": {
        "could have made it": stopped_short_of("outside"),
        "backpack is free": lambda game, own: not red(game).carrying,
    },
    "ghosts-block-nobody": {
        "through I and F into E": stopped_short_of("E"),
        "the jewel is yours": lambda game, own: red(game).carrying,
        "do not guard a jewel": ended_with("move E", "leave"),
    },
    "fight-together": {
        "Try F": ghosts_removed(0),
        "Two dice, two ghosts": ghosts_removed(2),
        "Alone you had one die": lambda game, own: len(game.played[-1].faces) == 1,
    },
    "the-third-ghost": {
        "is what trapped you": lambda game, own: red(game).trapped,
        "out of D and through C": stopped_short_of("A", "B"),
        "B has no jewel": lambda game, own: red(game).at == "B" and "B" not in game.state.jewels,
        "out of one haunting and through another": lambda game, own: (
            set(game.state.haunted) == {"C", "D"}
        ),
        "safe to take": ended_with("move A", "leave"),
    },
    "to-the-rescue": {
        "You are safe": lambda game, own: (
            [hunter.trapped for hunter in game.state.hunters] == [False, True, True, True]
        ),
        "both free": lambda game, own: not any(each.trapped for each in game.state.hunters[:2]),
        "all four trapped apart": lambda game, own: game.outcome.reason == "all-trapped",
    },
    "the-sixth-haunting": {
        "made the sixth haunting": lambda game, own: (
            game.outcome.reason == "overrun" and "K" in game.state.haunted
        ),
        "made room for its ghost": lambda game, own: game.state.ghosts["K"] == 2,
    },
    "everybody-out": {
        "still in the house": lambda game, own: red(game).carrying,
        "but a hunter is not": lambda game, own: (
            game.state.delivered == 8 and game.state.hunters[1].at != "outside"
        ),
        "You won": lambda game, own: game.outcome.winners,
    },
    "locked-doors": {
        "green door to L is open": lambda game, own: (
            game.state.locked == "blue" and red(game).at != "L"
        ),
        "One colour is always open": lambda game, own: game.state.locked == "blue",
        "left the jewel behind": ended_with("move L", "leave"),
    },
    "draw-cards": {
        "The way out is free": lambda game, own: not game.state.locked and red(game).carrying,
        "Two ghosts in one turn": lambda game, own: {"card A", "card H"} <= set(game.played),
    },
    "jewels-in-order": {
        "only when your move ends in its room": stopped_short_of("J", "L"),
        "You have number 2": lambda game, own: red(game).number == 2,
        "may take number 2 now": lambda game, own: game.played[1:3] == ["jewel 2", "leave"],
    },
    "keep-a-backpack-free": {
        "Try room L": stopped_short_of("J", "L"),
        "right to leave number 2": ended_with("move J", "leave"),
        "found number 1 and left it": lambda game, own: game.played[1:3] == ["jewel 1", "leave"],
        "Deadlock": lambda game, own: game.outcome.reason == "deadlock",
        "Number 1!": lambda game, own: red(game).number == 1,
    },
    "join-the-hunt": {
        "drew back up to three": lambda game, own: len(you(game).hand) == 3,
        "No need to pick up": ended_with("pick up"),
    },
    "picking-up": {
        "there for your opponent": lambda game, own: game.state.stack.count("Yeti") >= 2,
        "Three Yetis": lambda game, own: you(game).hand.count("Yeti") == 3,
    },
    "three-of-a-kind": {
        "One card captures nothing": laid(1),
        "A pair is a set": laid(2),
        "Six monsters caught": lambda game, own: len(you(game).captured) == 6 and game.to_play == 0,
        "Picking up fills your hand": ended_with("pick up"),
    },
    "a-rising-run": {
        "three values in a row": lambda game, own: len(game.played[0].cards) < 2,
        "Two cards are a run": laid(2),
        "5, 6, 7": ended_with("lay Selkie, Mothman, Yeti"),
    },
    "special-rules": {
        "gave the turn back to you": lambda game, own: game.to_play == 0 and own == ["lay Kappa"],
        "Blue has to wait": lambda game, own: game.to_play == 2,
        "went to Blue as usual": lambda game, own: game.to_play == 1,
        "Selkie covered Bunyip": ended_with("lay Bunyip, Selkie"),
        "the skip was wasted": lambda game, own: game.to_play == 0 and "Mothman" in own[0],
    },
    "the-sphinx-on-guard": {
        "That Kraken scores 10": lambda game, own: "Kraken" in you(game).captured,
        "Griffin ended the guard": ended_with("lay Griffin", "pick up"),
        "put the Sphinx in your hand": lambda game, own: own[0] == "pick up",
        "stopped your Kraken": lambda game, own: own[0] == "lay Kraken" and not you(game).captured,
    },
    "three-more-legends": {
        "Blue may lay anything": ended_with("lay Phoenix"),
        "for 1 point": lambda game, own: you(game).captured_points == 1,
        "straight into your capture pile": lambda game, own: you(game).captured == ("Kraken",),
        "Blue drew two cards": lambda game, own: len(game.state.seats[1].hand) == 5,
        "score nothing": caught_nothing,
    },
    "the-way-out": {
        "That ends the game": lambda game, own: game.outcome.reason == "out",
        "Yeti passed the turn": ended_with("lay Kappa", "exit Yeti", "lay Yeti", "exit Kappa"),
        "Picking up passed the turn": ended_with("lay Kappa", "exit Yeti", "pick up"),
        "Both Kappas were right": lambda game, own: own.count("lay Kappa") == 2,
        "Lay that Kappa too": ended_with("lay Kappa", "exit Kappa", "pick up"),
        "Begin by laying the Kappa": lambda game, own: "lay Kappa" not in own,
    },
    "first-out-is-not-the-winner": {
        "lost, 3 to 5": lambda game, own: game.outcome.scores == (3, 5),
        "Picking up once was right": ended_with("pick up", "pick up"),
        "takes all three Yetis": lambda game, own: own[0] == "pick up" and "Yeti" in own[1],
        "7 to 6": lambda game, own: game.outcome.scores == (7, 6),
    },
    "stalemate": {
        "still in your hand": lambda game, own: "Phoenix" in you(game).hand,
        "Just in time": lambda game, own: game.outcome.reason == "stalemate",
    },
    "mixed-decks": {
        "you hold a set of three": caught_nothing,
        "A set from two decks": lambda game, own: set(game.played[0].cards) == {"Yeti", "Banshee"},
    },
}


def endings(lesson, own=()):
    verdict = lesson.check(*own)
    if verdict.finished:
        yield verdict, list(own)
        return
    for move in verdict.game.legal_moves():
        yield from endings(lesson, (*own, move))


@pytest.mark.parametrize("lesson", gw.lessons(), ids=lambda lesson: lesson.name)
def test_whatever_is_played_what_the_learner_is_told_is_so(lesson):
    claims, said = CLAIMS[lesson.name], set()
    for verdict, own in endings(lesson):
        (words,) = (words for words in claims if words in verdict.message)
        assert claims[words](verdict.game, own), (own, verdict.message)
        said.add(verdict.message)
    goal = task_of(lesson).goal
    assert said == {goal.success, goal.failure, *dict(goal.mistakes).values()} - (
        # Both of its wrong moves are listed, so its stock failure is never needed.
        {goal.failure} if lesson.name == "join-the-hunt" else set()
    )


@pytest.mark.parametrize("lesson", gw.lessons(), ids=lambda lesson: lesson.name)
def test_a_lesson_names_colours_and_stands_alone(lesson):
    goal = task_of(lesson).goal
    words = [lesson.text, lesson.task, *lesson.hints, goal.success, goal.failure]
    words += dict(goal.mistakes).values()
    assert not re.findall(r"(?i)(?:hunter|seat) \d|turns round|next \w* ?lesson", " ".join(words))
