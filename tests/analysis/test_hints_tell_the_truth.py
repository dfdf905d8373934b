"""Every figure in a hint's reasons, against the game played through the public API."""

import re
from collections import Counter
from fractions import Fraction

import pytest

import ghostwidgets as gw
from tests.teaching.claims import monsters_turns as cards
from tests.teaching.claims.reading import Choice
from tests.teaching.claims.treasure_stops import stop

WORTH = r"(\d+) cards? worth (\d+)"


def captures_at_best(at, who, *size):
    catches = map(cards.worth, cards.known_catches(at, at.move).values())
    sizes = sorted(catches, key=lambda each: each[1])
    return who == cards.this(at).after.to_play and size in sizes and size[1] == sizes[-1][1]


def holds_a_catch(at, verb, words):
    hand = at.game.state.seats[at.game.to_play].hand
    before, after = cards.catches(hand), cards.catches(cards.this(at).kept)
    if found := re.fullmatch(r"a set of (\d) (\w+) cards", words):
        words = cards.name([found[2]] * int(found[1]))
    elif words.startswith(("the set", "the run")):
        values = words.split()[2:]
        words = cards.name([t for v in values for t, c in cards.CARDS.items() if c.value == int(v)])
    had, has = words in before, words in after
    return {"keeps": had and has, "gets": has and not had, "gives up": had and not has}[verb]


def moved(kind):
    return lambda at, *size: cards.worth(cards.this(at).cards(kind)) == size


def cursed(at, who, count):
    hands = (game.state.seats[who].hand for game in (at.game, cards.this(at).after))
    return who == cards.usual_next(at.game) and len(next(hands)) + count == len(next(hands))


MONSTERS = {
    f"It captures {WORTH}.": moved("captured"),
    f"It gets rid of {WORTH}.": moved("laid"),
    f"It takes {WORTH} into the hand.": moved("picked_up"),
    f"No card fits, so it takes {WORTH} into the hand.": lambda at, *size: (
        moved("picked_up")(at, *size) and len(at.game.legal_moves()) == 1
    ),
    rf"It lets seat (\d) capture {WORTH}.": captures_at_best,
    rf"It makes seat (\d) pick up {WORTH}.": lambda at, who, *size: (
        list(cards.this(at).after.legal_moves()) == ["pick up"]
        and cards.must_pick_up(at, who, size)
    ),
    r"Seat (\d) draws (\d) cards?.": cursed,
    r"Seat (\d) takes another turn.": lambda at, who: (
        who == at.game.to_play == cards.this(at).after.to_play
    ),
    r"Seat (\d) goes out, which ends the game.": lambda at, who: (
        who == cards.this(at).events["ended"].seat
    ),
    r"Seat (\d) misses a turn.": lambda at, who: (
        who == cards.usual_next(at.game) != cards.this(at).after.to_play
    ),
    r"Play turns round to Seat (\d).": lambda at, who: (
        who == cards.this(at).after.to_play != cards.usual_next(at.game)
    ),
    r"It takes a card worth (\d+) from seat (\d).": lambda at, points, who: (
        cards.raid_of(at)[1:] == (who, points)
    ),
    r"It takes a known card worth (\d+) into the hand.": lambda at, points: (
        cards.points([cards.this(at).events["took_exit"].card]) == points
    ),
    r"It (keeps|gets|gives up) (the run .+|the set .+|a set of .+).": holds_a_catch,
}

_WALKS = {}


def steps(at):
    """Walking takes long, so equal walks are taken once."""
    here = stop(at.game, at.move)
    key = here.place, here.state.locked, here.me.carrying and tuple(here.state.haunted)
    if key not in _WALKS:
        _WALKS[key] = here.steps(here.hunter)
    return _WALKS[key]


def is_away(at, place, count):
    return steps(at).get(place) == count


def holds_jewel(at, room, number):
    jewels = stop(at.game, at.move).state.jewels
    return room in jewels and jewels[room] == number


def is_cut_off(at, obstacle, room):
    here = stop(at.game, at.move)
    has_cause = here.me.carrying if obstacle == "haunting" else here.state.locked
    is_goal = room is None or room in here.state.jewels
    return has_cause and is_goal and is_away(at, room or "outside", None)


def friends_wait(at, room, friends, count):
    is_haunted = room in stop(at.game, at.move).state.haunted
    return is_haunted and hunters_in(friends) == others_in(at, room) and is_away(at, room, count)


def hunters_in(words):
    return [int(number) for number in re.findall(r"hunter (\d)", words)]


def others_in(at, room):
    here = stop(at.game, at.move)
    hunters = enumerate(here.state.hunters)
    return [n for n, each in hunters if each.at == room and n != here.hunter]


def fights(at, company, aim, hits, cases, is_urgent):
    here = stop(at.game, at.move)
    return (
        hunters_in(company) == here.friends
        and here.chance_to_win_the_fight() == Fraction(hits, cases)
        and (aim == "clear the haunting") == (here.place in here.state.haunted)
        and bool(is_urgent) == here.is_one_short(here.place)
    )


def by_the_mover(check):
    return lambda at, who, *told: who == at.game.state.active and check(at, *told)


AWAY = r"is (?:then )?(\d+) steps? away\."
AIM = "(clear the haunting|remove a ghost)"
DEEDS = {
    rf"(.+)\. The chance to {AIM} is (\d+) in (\d+)\.( One .+)?": fights,
    r"delivers a jewel: (\d) of (\d)\.": lambda at, *told: (
        told == (stop(at.game, at.move).state.delivered, len(at.game.state.house.jewels))
    ),
    r"reaches jewel (\d)\.": lambda at, number: holds_jewel(
        at, stop(at.game, at.move).place, number
    ),
    r"takes jewel (\d)(?:, but .+|\.)": lambda at, number: (
        stop(at.game, at.move).me.number == number
    ),
    r"\D+": lambda at: True,
}
TREASURE = {
    f"The way out {AWAY}": lambda at, count: is_away(at, "outside", count),
    rf"(?:The jewel|Jewel (\d)) in room (\w) {AWAY}": lambda at, number, room, count: (
        holds_jewel(at, room, number) and is_away(at, room, count)
    ),
    rf"Haunted room (\w), with (.+), {AWAY}": friends_wait,
    rf"Room (\w), which one more ghost would haunt, {AWAY}": lambda at, room, count: (
        stop(at.game, at.move).is_one_short(room) and is_away(at, room, count)
    ),
    r"A (haunting|locked door) bars the way (?:out|to the jewel in room (\w))\.": is_cut_off,
    r"It cannot leave the house before jewel (\d)\.": lambda at, number: (
        number == at.game.state.delivered + 1 != stop(at.game, at.move).me.number
    ),
    **{rf"Hunter (\d) {deed}": by_the_mover(check) for deed, check in DEEDS.items()},
}

CHECKS = {gw.Monsters: MONSTERS, gw.TreasureHunters: TREASURE}


def facts_in(reason):
    """The sentences about one fight stay together."""
    return re.split(r"; |(?<=\.) (?!The chance to|One more ghost)", reason)


def verdict(at, fact):
    for pattern, check in CHECKS[type(at.game)].items():
        if match := re.fullmatch(pattern, fact):
            told = [int(each) if each and each.isdigit() else each for each in match.groups()]
            return "true" if check(at, *told) else "false"
    return "has a number that nothing checks" if re.search(r"\d", fact) else "has no figure"


@pytest.mark.parametrize(
    "game",
    [
        gw.TreasureHunters(seed=1),
        gw.TreasureHunters(seed=2, players=3),
        gw.TreasureHunters(seed=3, advanced=True),
        gw.Monsters(seed=1),
        gw.Monsters(seed=2, players=2),
        gw.Monsters(seed=3, players=4),
    ],
    ids=lambda game: f"{type(game).__name__}-{game.seed}",
)
@pytest.mark.slow
def test_every_figure_in_a_reason_is_true(game):
    game, verdicts, faults = game.copy(), Counter(), []
    while not game.outcome:
        if game.to_play is not None:
            now = game.copy(history=False)
            for row in gw.hint(now, bots="expert"):
                for fact in facts_in(row.reason):
                    verdicts[found := verdict(Choice(now, (), move=row.move), fact)] += 1
                    if found not in ("true", "has no figure"):
                        faults.append(f"step {len(game.played)}, {row.move}: {fact!r} {found}")
        game.step("greedy" if len(game.played) % 3 == 0 else "planner")
    assert faults == []
    assert verdicts["true"] > 100
