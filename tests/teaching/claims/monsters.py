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


def label(game, move):
    if move.kind == "pick":
        return "Pick up the stack"
    if move.kind == "raid":
        return f"Raid {name(move.cards)} from {COLOURS[move.victim]}"
    if move.kind == "exit":
        return f"Take {name(move.cards) if move.cards else 'a face-down card'}"
    return f"Lay {name(move.cards)}"


CLAIMS = Claims(label)
claim = CLAIMS.add

CLAIMS.add_advice(
    "A card that is still held when the game ends costs its points.",
    "Captured points are safe until the end.",
    "Cards can capture only once.",
    "Cards in the hand are not caught.",
    "Cards that capture are caught too, so their own points can wait.",
    "On the stack, that card costs nothing.",
    "The cards that are laid count too.",
    "The others play first, and whoever captures the stack gets its points.",
    "When the game ends, the highest score wins, whoever went out.",
    "You may pick up even when you could lay.",
)

# The position

claim("You are WHO, and WHO comes next")(
    lambda at, *seats: seats == (at.game.to_play, usual_next(at.game))
)
claim("The stack has WORTH")(lambda at, *size: size == worth(at.game.state.stack))
claim("(?:The|Just now, the) stack is empty")(lambda at: not at.game.state.stack)
claim("(?:Even on|On) an empty stack, (?:only )?the cards that are laid are caught")(
    lambda at: not at.game.state.stack and this(at).cards("captured") == this(at).cards("laid")
)
claim("The draw deck has NUM cards? left")(lambda at, count: count == len(at.game.state.draw))
claim("The draw deck is used up.*")(lambda at: not at.game.state.draw)

# The mover's turn

claim("That captures WORTH")(lambda at, *size: size == worth(this(at).cards("captured")))
claim("That takes WORTH (?:into the hand|out of the others’ reach for now)")(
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
claim("WHO catches that card at once, for NUM points")(
    lambda at, who, gain: is_mover(at, who) and gain == raid_of(at)[2]
)
claim("So WHO never gets to play it")(lambda at, who: who == raid_of(at)[1])
claim("They count against WHO")(lambda at, who: is_mover(at, who) and this(at).cards("picked_up"))
claim("Left on the table, the stack may go to somebody else")(lambda at: this(at).after.state.stack)
claim("Everybody sees that card go into the hand")(lambda at: this(at).events["took_exit"].face_up)
claim("Nobody knows beforehand which card that is")(
    lambda at: not this(at).events["took_exit"].face_up
)
claim("WHO catches nothing with that move")(
    lambda at, who: is_mover(at, who) and not {"captured", "raided"} & set(this(at).events)
)
claim("WHO draws NUM cards?")(
    lambda at, who, count: (
        len(this(at).after.state.seats[who].hand) == len(at.game.state.seats[who].hand) + count
    )
)
claim("WHO takes another turn")(lambda at, who: at.game.to_play == who == this(at).after.to_play)
claim(r"(\w+) gives another turn")(
    lambda at, title: title == at.move.cards[-1] and is_mover(at, this(at).after.to_play)
)
claim("The extra turn only puts off the choice, and cannot be saved for later")(
    lambda at: is_mover(at, this(at).after.to_play)
)
claim("WHO misses a turn")(lambda at, who: usual_next(at.game) == who != this(at).after.to_play)
claim("Play turns round to WHO")(
    lambda at, who: usual_next(at.game) != who == this(at).after.to_play
)
claim(r"After \w+, WHO plays next")(lambda at, who: who == this(at).after.to_play)
claim(r"Nothing can be captured on top of (\w+)")(
    lambda at, title: (
        title in (at.game.state.top, this(at).after.state.top) and not catches(["Kraken"], [title])
    )
)
claim("The stack is guarded from the next lay")(
    lambda at: not catches(["Kraken"], [this(at).after.state.top])
)
claim("Any card may follow")(lambda at: catches(["Jackalope"] * 3, [this(at).after.state.top]))

# The end

claim("WHO goes out, which ends the game")(lambda at, who: this(at).events["ended"].seat == who)
claim("So WHO is sure to win")(lambda at, who: this(at).after.outcome.winners == (who,))
claim("The game goes on, .*")(lambda at: not this(at).after.outcome)
claim("The game ends in a stalemate")(lambda at: this(at).after.outcome.reason == "stalemate")


@claim("WHO ends with (at most )?NUM points?")
def final_score(at, who, is_bound, told):
    """A rival is named only if nobody else can score more."""
    after, mover = this(at).after, at.game.to_play
    seats, scores = after.view(mover).seats, after.outcome.scores
    if who == mover:
        return not is_bound and told == scores[who]
    bounds = {n: seat.score - seat.unknown for n, seat in enumerate(seats) if n != mover}
    is_exact = is_bound or scores[who] == told
    return is_exact and scores[who] <= told == max(bounds.values()) == bounds[who]


# The reply

claim("WHO can then lay (.+), and capture WORTH")(
    lambda at, who, lay, *size: (
        who == this(at).after.to_play and size == worth(known_catches(at, at.move).get(lay, ()))
    )
)
claim("Everybody saw WHO take (.+), which is enough to capture a stack")(
    lambda at, who, lay: (
        who == turn(at.game, at.wrong).after.to_play and lay in known_catches(at, at.wrong)
    )
)
claim("Picking up takes the stack away before WHO can capture it")(
    lambda at, who: who == turn(at.game, at.wrong).after.to_play and this(at).cards("picked_up")
)
claim("Those cards cannot all go on (.+)")(
    lambda at, top: top == name(at.move.cards[-1:]) and not known_catches(at, at.move)
)
claim("WHO then has no card that fits, and must pick up WORTH")(
    lambda at, who, *size: stuck_share(at) == 1 and must_pick_up(at, who, size)
)
claim(
    "Going by the unseen cards, the chance that WHO has nothing to lay on (.+) is about NUM in 10"
)(
    lambda at, who, top, tenths: (
        tenths == min(9, round(10 * stuck_share(at)))
        and (who, top) == (this(at).after.to_play, name(at.move.cards[-1:]))
    )
)
claim("In that case, WHO must pick up WORTH")(lambda at, who, *size: must_pick_up(at, who, size))


@claim("That stops WHO, who has only one card left, from going out")
def last_card(at, who):
    seat = this(at).after.state.seats[who]
    return len(seat.hand + seat.face_up + seat.face_down) == 1


claim("WHO has one hidden card")(
    lambda at, who: this(at).after.view("public").seats[who].unknown == 1
)
claim("WHO can go out before anybody else has a turn")(
    lambda at, who: (
        who == this(at).after.to_play and not hidden_in_hand(at) and goes_out(at, [], False)
    )
)
claim("Whatever it is, WHO can go out")(
    lambda at, who: (
        who == this(at).after.to_play and all(goes_out(at, [t], False) for t in set(unseen(at)))
    )
)
claim("With NUM of the NUM cards that it could be, WHO can go out")(
    lambda at, hits, cases, who: (
        (who, cases) == (this(at).after.to_play, len(unseen(at)))
        and hits == sum(goes_out(at, [title], False) for title in unseen(at))
    )
)


def hands_that_go_out(at):
    hands = [[title] for title in set(unseen(at))] if hidden_in_hand(at) else [[]]
    return [hand for hand in hands if goes_out(at, hand, False)]


claim("That would end the game")(hands_that_go_out)
claim("WHO would then win")(
    lambda at, who: (
        who == this(at).after.to_play
        and {goes_out(at, hand, True) for hand in hands_that_go_out(at)} == {True}
    )
)
claim("So that move loses, unless the next player misses the chance")(
    lambda at: all(goes_out(at, [t][: hidden_in_hand(at)], True) for t in unseen(at) or [None])
)

# Later turns


@claim("(?:Then )?WHO (?:keeps|has) (.+), to capture a whole stack later")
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
claim("Just now, the stack is worth only NUM points?")(
    lambda at, told: told == points(at.game.state.stack)
)
claim("WHO keeps (.+), and may still catch those points later")(
    lambda at, who, cards: (
        is_mover(at, who)
        and cards == name(list((Counter(at.wrong.cards) - Counter(at.best.cards)).elements()))
    )
)


@claim("Each ∞ card that lands on the stack adds NUM points")
@claim("A ∞ card that is still in the hand then costs NUM points")
def points_of_infinity(at, told):
    seats = [{"hand": ["Kraken"]}, {"hand": ["Phoenix"]}]
    after, _ = played(gw.Monsters.from_position({"seats": seats}, seed=0), "lay Kraken")
    return after.outcome.scores == (told, -told)
