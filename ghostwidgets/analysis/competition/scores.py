"""From the games of a tournament to its standings."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Collection, Mapping, Sequence
from statistics import fmean

import numpy as np

from ghostwidgets.analysis.competition.ratings import Floats, fit_ratings
from ghostwidgets.analysis.competition.standings import Seating, Standing
from ghostwidgets.analysis.execution.jobs import SHARE
from ghostwidgets.analysis.results import Results, batch_of


class Scores:
    """Who took how much from whom, deal by deal."""

    def __init__(
        self,
        names: Sequence[str],
        pairs: Sequence[tuple[str, str]],
        withdrawn: Collection[str],
        played: Mapping[Seating, Results],
        deals: int,
        games_a_deal: int,
        is_team: bool,
    ) -> None:
        self._names, self._games_a_deal, self._is_team = names, games_a_deal, is_team
        self._rivals: defaultdict[str, list[str]] = defaultdict(list)
        for a, b in pairs:
            self._rivals[a].append(b)
            self._rivals[b].append(a)
        self._forfeits = Counter(each.bot for own in played.values() for each in own.forfeits)
        for name in withdrawn:
            meetings = 1 if is_team else len(self._rivals[name])
            self._forfeits[name] += deals * games_a_deal * meetings
        finished: Counter[str] = Counter()
        for seating, results in played.items():
            finished.update(dict.fromkeys(seating, results.games - len(results.forfeits)))
        self.broken = {name for name in names if self._forfeits[name] > finished[name]}
        """The bots that forfeited more games than they played to the end."""
        # A bot's wins against a rival. In a team game, its wins stand against its own name.
        self._wins: dict[tuple[str, str], Floats] = {}
        for seating, results in played.items():
            for seat, name in enumerate(seating[:1] if is_team else seating):
                rival = next((other for other in seating if other != name), name)
                shares = np.array(SHARE)[
                    np.frombuffer(batch_of(results).sharers_of(seat), np.uint8)
                ]
                self._wins[name, rival] = self._wins.get((name, rival), 0) + shares / games_a_deal
        nothing = np.zeros(deals)
        self._by_pair: dict[tuple[str, str], Floats] = {}
        for a, b in pairs:
            if is_team:
                lead = self._wins.get((a, a), nothing) - self._wins.get((b, b), nothing)
            elif a in withdrawn and b in withdrawn:
                continue
            elif a in withdrawn or b in withdrawn:
                lead = nothing + (1 if b in withdrawn else -1)
            else:  # A game that was cut off has no winner, and so counts as a tie.
                lead = self._wins[a, b] - self._wins[b, a]
            self._by_pair[a, b] = (1 + lead) / 2

    def shares(self) -> dict[tuple[str, str], float]:
        shares = {pair: float(scores.mean()) for pair, scores in self._by_pair.items()}
        return shares | {(b, a): 1 - share for (a, b), share in shares.items()}

    def standings(self) -> list[Standing]:
        names, shares = self._names, self.shares()
        # How far below the rest a broken bot stands is barely known. It must not blur the scale.
        works = [name not in self.broken or len(self.broken) == len(names) for name in names]
        number = {name: number for number, name in enumerate(names)}
        scores = {(number[a], number[b]): own for (a, b), own in self._by_pair.items()}
        ratings = fit_ratings(scores, self._games_a_deal, works)
        standings = []
        for name, rating in zip(names, ratings, strict=True):
            if self._is_team:
                rate = float(self._wins[name, name].mean()) if (name, name) in self._wins else 0.0
            else:
                rate = fmean(shares.get((name, rival), 0) for rival in self._rivals[name])
            standings.append(Standing(name, *rating, rate, self._forfeits[name]))
        return standings
