"""What each sentence of a Treasure Hunters puzzle claims, checked by playing the game."""

import re
from fractions import Fraction

import ghostwidgets as gw
from tests.teaching.claims.reading import COLOURS, Claims, played
from tests.teaching.claims.treasure_stops import FACES, stop


def place_words(place):
    return place if place == "outside" else f"{'square' if place.isdigit() else 'room'} {place}"


def whereabouts(place):
    return {"o": "", "s": "on ", "r": "in "}[place_words(place)[0]] + place_words(place)


def label(game, move):
    if move in ("take", "leave"):
        return f"{move.capitalize()} the jewel"
    if move == "stay":
        return f"Stay {whereabouts(game.state.hunters[game.state.active].at)}"
    return "Go outside" if move.place == "outside" else f"Go to {place_words(move.place)}"


def hunters(names):
    """One name alone has been read as its number already."""
    if isinstance(names, int):
        return [names]
    return [COLOURS.index(name) for name in re.findall("|".join(COLOURS), names)]


def fraction(words):
    return Fraction(*map(int, re.findall(r"\d+", words)))


def this(at):
    return stop(at.game, at.move)


def mover(check):
    """For a sentence whose first group is the hunter who moves. The check gets the stop."""
    return lambda at, who, *rest: who == at.game.state.active and check(this(at), *rest)


def taken(at):
    return stop(at.game, "take") if at.game.state.phase == "take" else stop(at.game, at.wrong)


def with_a_friend(there):
    return there.chance_to_win_the_fight((there.hunter + 1) % len(there.state.hunters))


def rolls_told(words):
    if words == "any roll":
        return list(FACES)
    least, hits = map(
        int, re.fullmatch(r"a (\d+) or more \(a chance of (\d+) in \d+\)", words).groups()
    )
    rolls = list(range(least, 7))
    return rolls if hits == len(rolls) and words.endswith(" in 6)") else None


CLAIMS = Claims(label)
claim = CLAIMS.add

CLAIMS.add_advice(
    "A ghost for a haunted room goes on to the next letter.",
    "Fighting ghosts does not take any haunting away.",
    "If that works, the jewel is already in the backpack.",
    "Meanwhile, more ghosts can come.",
    "To win, all jewels and all hunters must get out.",
)

# The position


@claim("WHO is (.+), and has rolled a NUM")
def standing(at, *told):
    state = at.game.state
    return told == (state.active, whereabouts(state.hunters[state.active].at), state.roll)


claim("WHO is carrying a jewel")(
    lambda at, who: who == at.game.state.active and at.game.state.hunters[who].carrying
)
claim(r"WHO has come to the jewel in room (\w)")(
    lambda at, who, room: at.game.state.hunters[who].at == room and room in at.game.state.jewels
)
claim("The house has NUM hauntings?")(lambda at, told: told == len(at.game.state.haunted))
claim("With NUM hauntings?, the game is lost")(
    lambda at, told: told == at.game.options["hauntings_to_lose"]
)


@claim("Room cards turned since the last shuffle: (.+)")
@claim("No room card has been turned since the last shuffle")
def turned(at, cards=""):
    state = at.game.state
    return set(re.findall("[A-Z]", cards)) == set(state.house.rooms) - set(state.pile)


# The move

claim("That wins the game")(lambda at: this(at).after.outcome.winners)
claim("That loses the game at once")(lambda at: not this(at).after.outcome.winners)
claim("Then WHO is trapped(?:, until .*)?")(mover(lambda there: there.me.trapped))
claim("Then WHO can still move")(mover(lambda there: not there.me.trapped))
claim("Then WHO brings a jewel out")(mover(lambda there: "delivered" in there.events))
claim("Then WHO is outside, and fights nothing")(mover(lambda there: there.place == "outside"))
claim("Then WHO fights nothing")(mover(lambda there: not there.fight()))
claim("Then WHO fights NUM ghosts?")(
    mover(lambda there, count: there.fight() and count == there.state.ghosts[there.place])
)
claim("Then WHO fights the haunting")(
    mover(lambda there: there.fight() and there.place in there.state.haunted)
)
claim("Then WHO is alone with a haunting, and cannot fight it")(
    mover(lambda there: not there.fight() and there.place in there.state.haunted)
)
claim("WHO reaches a jewel(, but would be trapped by taking it)?")(
    mover(
        lambda there, traps: (
            there.state.phase in ("reveal", "take")
            and (not traps or there.place in there.state.haunted)
        )
    )
)
claim("The way out is NUM steps? away")(
    lambda at, steps: steps == this(at).steps(this(at).hunter)["outside"]
)


@claim("The nearest jewel is NUM steps? away")
def nearest_jewel(at, told):
    steps = this(at).steps(this(at).hunter)
    return told == min(steps[room] for room in this(at).state.jewels if room in steps)


# Fights

claim("(.+) (?:is|are) there to help")(
    lambda at, names: hunters(names) == this(at).friends and this(at).fight()
)
claim("Somebody has to be there first and wait(, even if that means being trapped)?")(
    lambda at, traps: (
        not this(at).fight() and with_a_friend(this(at)) and bool(traps) == this(at).me.trapped
    )
)
claim("(?:It takes two to fight a haunting|A haunting is .+ it takes two hunters to fight it)")(
    lambda at: "waited" in played(_ALONE_WITH_A_HAUNTING, "stay")[1]
)
_ALONE_WITH_A_HAUNTING = gw.TreasureHunters.from_position(
    {"phase": "move", "roll": 1, "haunted": ["B"], "hunters": [{"at": at} for at in "BCDE"]}
)
claim("Left alone, WHO cannot fight the haunting")(
    lambda at, who: stop(at.game, at.best).friends == [who] and who not in this(at).friends
)
claim("Together, their chance to clear the haunting is ODDS")(
    lambda at, odds: (
        this(at).place in this(at).state.haunted
        and fraction(odds)
        == (this(at).chance_to_win_the_fight() if this(at).friends else with_a_friend(this(at)))
    )
)
claim("If WHO fights now, the chance to remove a ghost is ODDS")(
    mover(lambda there, odds: fraction(odds) == there.chance_to_win_the_fight())
)
claim("The jewel traps WHO")(mover(lambda there: there.me.trapped))
claim("So WHO rolls two dice, and the chance to remove a ghost is ODDS")(
    mover(lambda there, odds: there.friends and fraction(odds) == there.chance_to_win_the_fight())
)
claim("Alone, with one die, it is only ODDS")(
    lambda at, odds: fraction(odds) == stop(at.game, at.wrong).chance_to_win_the_fight()
)
claim(r"With a jewel in haunted room (\w), WHO would be trapped")(
    lambda at, room, who: taken(at).place == room and taken(at).state.hunters[who].trapped
)
claim("A friend would have to come")(lambda at: not taken(at).fight())
claim("Even then, their chance to clear the haunting is only ODDS")(
    lambda at, odds: fraction(odds) == with_a_friend(taken(at))
)
claim("With an empty backpack, WHO can still go wherever help is needed")(
    mover(lambda there: not there.me.carrying and not there.me.trapped)
)


@claim("If that works, (.+) free again")
def freed(at, names):
    after, _ = played(this(at).fight(), "battle haunting blank")
    before, now = at.game.state.hunters, after.state.hunters
    return all(before[n].trapped and not now[n].trapped for n in hunters(names))


# Walks


@claim(r"As things stand, WHO can reach room (\w) next turn with (.+)")
def reaches(at, who, room, rolls):
    """The mover is on the way to a trapped friend, and anybody else to the mover."""
    there = this(at)
    goals = trapped_in(there) if who == there.hunter else [there.place]
    return room in goals and rolls_told(rolls) == there.rolls_to(who, room)


claim(r"WHO is trapped in room (\w), and only a friend can help")(
    lambda at, who, room: (
        at.game.state.hunters[who].trapped and at.game.state.hunters[who].at == room
    )
)


def trapped_in(there):
    return [each.at for each in there.state.hunters if each.trapped]


@claim(r"From there, the chance to reach room (\w) next turn is only ODDS")
@claim(r"From there, no roll is enough to reach room (\w) next turn")
def longer_way(at, room, odds="0 in 6"):
    there = this(at)
    chance = Fraction(len(there.rolls_to(there.hunter, room)), len(FACES))
    return room in trapped_in(there) and fraction(odds) == chance


# Ghost cards

claim(r"One more ghost would haunt room (\w)(?:, and the same goes for room (\w))?")(
    lambda at, *rooms: all(this(at).is_one_short(room) for room in rooms if room)
)
claim(r"One more ghost would not haunt room (\w), so that fight can wait")(
    lambda at, room: room == this(at).place and not this(at).is_one_short(room)
)
claim("If that works, the next ghost cannot haunt the room")(
    lambda at: not this(at).is_one_short(this(at).place, fewer=1)
)
claim("Already NUM rooms are one ghost from a haunting")(
    lambda at, count: count == sum(map(this(at).is_one_short, this(at).state.ghosts))
)
claim("But the danger is not the same")(
    lambda at: len({this(at).race(stop(at.game, m).place) for m in (at.best, at.wrong)}) == 2
)
claim(r"The card for room (\w) is still in the pile")(
    lambda at, room: this(at).cards("haunted", room) == [room]
)
claim(r"The card for room (\w) has been turned, and cannot come before a shuffle")(
    lambda at, room: room in this(at).state.discards and not this(at).cards("haunted", room)
)
claim(r"So NUM cards? in the pile would send a ghost to room (\w)")(
    lambda at, count, room: count == len(this(at).cards("haunted", room))
)


@claim(
    r"Will that ghost come before (?:the Shuffle card|any card that shuffles)\? The chance is ODDS"
)
def ghost_odds(at, odds):
    return fraction(odds) == this(at).race(re.search(r"room (\w)", at.previous)[1])


@claim("In each extra turn, the chance of a ghost card is ODDS")
def card_odds(at, odds):
    game = this(at).resumed("roll")
    rolls = game.odds().items()
    return fraction(odds) == sum(p for r, p in rolls if played(game, r)[0].state.phase == "card")


# Winning and losing


def jewels_inside(there):
    return len(there.state.house.jewels) - there.state.delivered


claim("With NUM more hauntings?, the game is lost")(
    lambda at, more: len(this(at).state.haunted) + more == at.game.options["hauntings_to_lose"]
)
claim("A jewel lies there, .*")(lambda at: this(at).place in this(at).state.jewels)
claim("After this move, all the jewels are out, and only (.+) still inside")(
    lambda at, names: (
        not jewels_inside(this(at))
        and hunters(names) == [n for n, h in enumerate(this(at).state.hunters) if h.at != "outside"]
    )
)
claim("WHO brings a jewel out now, which leaves only NUM jewels?")(
    mover(lambda there, left: "delivered" in there.events and left == jewels_inside(there))
)
claim(r"The team still needs NUM jewels?, and (?:one|it) lies in room (\w)")(
    lambda at, left, room: left == jewels_inside(this(at)) and room in this(at).state.jewels
)
claim("The team cannot win before WHO has had another turn to get out")(
    mover(lambda there: there.place != "outside")
)
claim("The team cannot just run for the door, since (.+) trapped")(
    lambda at, names: all(this(at).state.hunters[n].trapped for n in hunters(names))
)
claim("The team cannot just run for the door, with NUM jewels? still to fetch")(
    lambda at, count: count == len(this(at).state.jewels)
)
claim("WHO still has NUM steps? to go before the team can win")(
    lambda at, who, steps: steps == this(at).steps(who)["outside"]
)
claim("Jewel NUM must leave the house first, and a jewel cannot be put down")(
    lambda at, number: number == at.game.state.delivered + 1
)
claim(r"With this one in the backpack, \w+ could not fetch it")(
    lambda at: taken(at).me.number > at.game.state.delivered + 1
)
