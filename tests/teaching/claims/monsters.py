"""What each sentence of a Monsters puzzle claims, checked by playing the game."""

from collections import Counter

import ghostwidgets as gw
from tests.teaching.claims.monsters_turns import (
    catches,
    goes_out,
    hidden_in_hand,
    is_mover,
    known_catches,
    must_pick_up,
    name,
    points,
    raid_of,
    stuck_share,
    this,
    turn,
    unseen,
    usual_next,
    worth,
)
from tests.teaching.claims.reading import COLOURS, Claims, played


def describes(game, move, words):
    if move.kind == "pick":
        return words == "pick up the stack"
    if move.kind == "raid":
        return words == f"raid {name(move.cards)} from {COLOURS[move.victim]}"
    if move.kind == "exit":
        return words == f"take {name(move.cards) if move.cards else 'a face-down card'}"
    return words == f"lay {name(move.cards)}"


CLAIMS = Claims(describes)
claim = CLAIMS.add

# The position

claim("You are WHO, and WHO comes next")(
    lambda at, *seats: seats == (at.game.to_play, usual_next(at.game))
)
claim("The stack has WORTH")(lambda at, *size: size == worth(at.game.state.stack))
claim("The stack is empty")(lambda at: not at.game.state.stack)
claim("The draw deck has NUM cards? left")(lambda at, count: count == len(at.game.state.draw))
claim("The draw deck is used up.*")(lambda at: not at.game.state.draw)

# The mover's turn

claim("That captures WORTH")(lambda at, *size: size == worth(this(at).cards("captured")))
claim("That takes WORTH (?:into the hand|out of the others’ reach)")(
    lambda at, *size: size == worth(this(at).cards("picked_up"))
)
claim("That leaves (?:only )?WORTH on the stack")(
    lambda at, *size: size == worth(this(at).after.state.stack)
)
claim("The stack was guarded, .*")(lambda at: "guarded" in this(at).events)
claim("(?:At best the|The) raid takes (.+) from WHO, for NUM points?")(
    lambda at, *told: told == raid_of(at)
)
claim(r"(\w+) raids a face-up card, and WHO has (.+) lying there")(
    lambda at, title, who, card: title == at.move.card and (card, who) == raid_of(at)[:2]
)
claim("It goes straight to WHO’s catch, for NUM points")(
    lambda at, who, gain: is_mover(at, who) and gain == raid_of(at)[2]
)
claim("WHO catches nothing with that move")(
    lambda at, who: is_mover(at, who) and not {"captured", "raided"} & set(this(at).events)
)
claim("WHO has to draw NUM cards?")(
    lambda at, who, count: (
        len(this(at).after.state.seats[who].hand) == len(at.game.state.seats[who].hand) + count
    )
)
claim("WHO has another turn")(lambda at, who: at.game.to_play == who == this(at).after.to_play)
claim("WHO misses a turn")(lambda at, who: usual_next(at.game) == who != this(at).after.to_play)
claim("The play turns round, so WHO comes next")(
    lambda at, who: usual_next(at.game) != who == this(at).after.to_play
)
claim(r"After \w+, it is WHO’s turn")(lambda at, who: who == this(at).after.to_play)
claim(r"Nothing can be captured on top of (\w+)")(
    lambda at, title: (
        title in (at.game.state.top, this(at).after.state.top) and not catches(["Kraken"], [title])
    )
)
claim(r"Any card may be laid on (\w+)")(
    lambda at, title: title == this(at).after.state.top and catches(["Jackalope"] * 3, [title])
)

# The end

claim("WHO goes out, which ends the game")(lambda at, who: this(at).events["ended"].seat == who)
claim("So WHO is sure to win")(lambda at, who: this(at).after.outcome.winners == (who,))
claim("(?:The game goes on|That keeps the game going).*")(lambda at: not this(at).after.outcome)


@claim("WHO ends with NUM points?, and WHO with (at most )?NUM")
def final_scores(at, who, own, rival, is_bound, most):
    after = this(at).after
    seats, scores = after.view(who).seats, after.outcome.scores
    bounds = [seat.score - seat.unknown for n, seat in enumerate(seats) if n != who]
    is_exact = is_bound or scores[rival] == most
    is_highest = scores[rival] <= most == max(bounds) == seats[rival].score - seats[rival].unknown
    return is_mover(at, who) and own == scores[who] and is_exact and is_highest


# The reply

claim("WHO can then lay (.+) and capture WORTH")(
    lambda at, who, lay, *size: (
        who == this(at).after.to_play and size == worth(known_catches(at, at.move).get(lay, ()))
    )
)
claim("Everybody saw WHO take (.+), which can capture a stack")(
    lambda at, who, lay: (
        who == turn(at.game, at.wrong).after.to_play and lay in known_catches(at, at.wrong)
    )
)
claim("Those cards cannot all go on (.+)")(
    lambda at, top: top == name(at.move.cards[-1:]) and not known_catches(at, at.move)
)
claim("WHO then has no card that fits, and must pick up WORTH")(
    lambda at, who, *size: stuck_share(at) == 1 and must_pick_up(at, who, size)
)
claim(
    "Going by the unseen cards, about NUM times in 10 WHO has nothing to lay on (.+), "
    "and must pick up WORTH"
)(
    lambda at, tenths, who, top, *size: (
        tenths == min(9, round(10 * stuck_share(at)))
        and top == name(at.move.cards[-1:])
        and must_pick_up(at, who, size)
    )
)


@claim("That stops WHO, who has only one card left, from going out")
def last_card(at, who):
    seat = this(at).after.state.seats[who]
    return len(seat.hand + seat.face_up + seat.face_down) == 1


claim("WHO has one hidden card")(
    lambda at, who: this(at).after.view("public").seats[who].unknown == 1
)
claim("WHO can go out and (?:(win)|end the game) before anybody else has a turn")(
    lambda at, who, wins: (
        who == this(at).after.to_play and not hidden_in_hand(at) and goes_out(at, [], wins)
    )
)
claim("Whatever it is, WHO can go out and (?:(win)|end the game)")(
    lambda at, who, wins: (
        who == this(at).after.to_play and all(goes_out(at, [t], wins) for t in set(unseen(at)))
    )
)
claim("With NUM of the NUM cards that it could be, WHO can go out and (?:(win)|end the game)")(
    lambda at, hits, cases, who, wins: (
        (who, cases) == (this(at).after.to_play, len(unseen(at)))
        and hits == sum(goes_out(at, [title], wins) for title in unseen(at))
    )
)
claim("So that move loses, unless the next player misses the chance")(
    lambda at: all(goes_out(at, [t][: hidden_in_hand(at)], True) for t in unseen(at) or [None])
)

# Later turns


@claim("(?:Here it gives )?WHO (?:also )?(?:keeps )?(.+), which can capture a whole stack later")
@claim("WHO keeps (.+) for a bigger stack")
def keeps_a_catch(at, who, lay):
    return is_mover(at, who) and lay in catches(this(at).kept)


claim("WHO keeps no cards that are ready to capture a stack")(
    lambda at, who: is_mover(at, who) and not catches(this(at).kept)
)
claim("So WHO can still capture with (.+), and the stack has grown by then")(
    lambda at, who, lay: (
        who == this(at).after.to_play and lay in catches(this(at).kept, this(at).after.state.stack)
    )
)
claim("Cards can capture only once, and just now the stack is (?:empty|worth only NUM points?)")(
    lambda at, told: (told or 0) == points(at.game.state.stack)
)
claim("The stack’s NUM points are also out of the others’ reach for now")(
    lambda at, told: told == points(this(at).cards("picked_up"))
)
claim("WHO keeps (.+), and may still catch those points later")(
    lambda at, who, cards: (
        is_mover(at, who)
        and cards == name(list((Counter(at.wrong.cards) - Counter(at.best.cards)).elements()))
    )
)


@claim("Each ∞ card that lands on it adds NUM points")
@claim(r"A ∞ card that is still in \w+’s hand then costs NUM points")
def points_of_infinity(at, told):
    seats = [{"hand": ["Kraken"]}, {"hand": ["Phoenix"]}]
    after, _ = played(gw.Monsters.from_position({"seats": seats}, seed=0), "lay Kraken")
    return after.outcome.scores == (told, -told)
