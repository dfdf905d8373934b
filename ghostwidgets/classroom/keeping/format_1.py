"""Reads a room of format 1, which was one JSON file of its state, as a journal."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from typing import Any

from ghostwidgets.classroom.activities.game_log import ending_of
from ghostwidgets.classroom.limits import MAX_EVER_JOINED
from ghostwidgets.classroom.roster import CODE_LENGTH
from ghostwidgets.core import checks
from ghostwidgets.core.access import rules_of
from ghostwidgets.core.errors import BadValue
from ghostwidgets.core.game import AnyGame
from ghostwidgets.core.limits import MAX_COMMENT_LENGTH, MAX_MOVE_LENGTH, MAX_NAME_LENGTH, MAX_STEPS
from ghostwidgets.core.storage.jsonfile import check_keys, check_version, inside, parsed
from ghostwidgets.teaching.homework.hand_in import HandIn
from ghostwidgets.teaching.journal.journal import Fact, Journal
from ghostwidgets.teaching.journal.work import MAX_ATTEMPTS
from ghostwidgets.teaching.pupil.names import stored_name
from ghostwidgets.teaching.saved_games import game_in, record_of
from ghostwidgets.teaching.texts import LONGEST_LINE, shortened

_FORMAT = "ghostwidgets-classroom"
_KEYS = ("format", "format_version", "port", "network", "roster", "activities", "current")
_MOST_ACTIVITIES = 10_000
_MOST_ROUNDS = 100


def facts_in(data: bytes) -> list[Fact]:
    saved = parsed(data)
    if not isinstance(saved, dict) or saved.get("format") != _FORMAT:
        raise BadValue("It is not a saved room.")
    check_version(saved, "format_version", 1)
    check_keys(saved, "the room", _KEYS)
    room = _OldRoom()
    with inside('In "roster"'):
        room.read_roster(saved["roster"])
    port = checks.whole_number(saved["port"], '"port"', 1, 65535)
    room.journal.add("listening", port=port, network=checks.switch(saved["network"], '"network"'))
    entries = checks.sequence(saved["activities"], '"activities"', _MOST_ACTIVITIES)
    numbers = []
    for place, entry in enumerate(entries, 1):
        with inside(f"In activity {place}"):
            numbers.append(room.read_activity(place, entry))
    if current := checks.whole_number(saved["current"], '"current"', 0, len(entries)):
        room.journal.add("shown", activity=numbers[current - 1])
    return list(room.journal.facts.values())


class _OldRoom:
    def __init__(self) -> None:
        self.journal = Journal()
        self._pupils = self._activity = self._begun = self._place = 0
        self._homework: dict[str, int] = {}
        """By title, the number of its activity. A cell that was run twice made two."""
        self._key = ""

    def read_roster(self, data: object) -> None:
        add, saved = self.journal.add, check_keys(data, "it", ("code", "locked", "pupils"))
        code = checks.plain_text(saved["code"], '"code"', CODE_LENGTH)
        if not (len(code) == CODE_LENGTH and code.isalpha() and code.isupper()):
            raise BadValue(f'"code" must be {CODE_LENGTH} capital letters.')
        add("opened", code=code)
        names = Counter[str]()
        for entry in checks.sequence(saved["pupils"], '"pupils"', MAX_EVER_JOINED):
            self._pupils += 1
            pupil = check_keys(entry, f"pupil {self._pupils}", ("name", "token_hash", "removed"))
            # A name could outgrow its limit after it was checked.
            typed = checks.plain_text(pupil["name"], "A name", LONGEST_LINE)
            name = stored_name(shortened(typed, MAX_NAME_LENGTH - 16))
            token_hash = checks.plain_text(pupil["token_hash"], '"token_hash"', 64)
            name += "" if token_hash else " (moved)"  # Its name was free for another pupil.
            names[name] += 1
            add(
                "joined", name=name + f" ({names[name]})" * (names[name] > 1), token_hash=token_hash
            )
            if checks.switch(pupil["removed"], '"removed"'):
                add("removed", pupil=self._pupils, on=True)
        add("locked", on=checks.switch(saved["locked"], '"locked"'))

    def read_activity(self, place: int, data: object) -> int:
        """Returns its number in the journal."""
        entry = check_keys(data, "it", ("kind", "key", "state"))
        readers: dict[str, Callable[[object], None]] = {
            "vote": self._vote,
            "tables": self._tables,
            "ask": self._ask,
            "assign": self._assign,
        }
        self._place, self._activity = place, self._begun
        self._key = checks.plain_text(entry["key"], '"key"', 64)
        readers[checks.one_of(entry["kind"], '"kind"', readers)](entry["state"])
        self._begun += self._activity == self._begun
        return self._activity

    def _note(self, kind: str, **values: Any) -> None:
        self.journal.add(kind, activity=self._activity, **values)

    def _pupil(self, number: object) -> int:
        return checks.whole_number(number, "A pupil", 1, self._pupils)

    def _by_pupil(self, data: object) -> Iterator[tuple[int, Any]]:
        for entry in checks.sequence(data, "A list by pupil", MAX_EVER_JOINED):
            if len(checks.sequence(entry, "An entry", 2)) < 2:
                raise BadValue("An entry needs a pupil and a value.")
            yield self._pupil(entry[0]), entry[1]

    def _poll(self, key: str, data: object) -> None:
        note, saved = partial(self._note, poll=key), check_keys(data, "a poll", ("open", "rounds"))
        for choices in checks.sequence(saved["rounds"], '"rounds"', _MOST_ROUNDS):
            note("phase", phase="open")
            for pupil, text in self._by_pupil(choices):
                note("answer", pupil=pupil, text=checks.plain_text(text, "It", MAX_MOVE_LENGTH))
        if not checks.switch(saved["open"], '"open"'):
            note("phase", phase="closed")

    def _ask(self, data: object) -> None:
        saved = check_keys(data, "the question", ("text", "poll", "right", "revealed"))
        text = checks.plain_text(saved["text"], '"text"', MAX_COMMENT_LENGTH)
        right = checks.sequence(saved["right"], '"right"', MAX_STEPS)
        accepted = [checks.plain_text(each, "An answer", LONGEST_LINE) for each in right]
        self._note("begun", what="ask", key=self._key, text=text, accepted=accepted)
        self._poll("", saved["poll"])
        if checks.switch(saved["revealed"], '"revealed"'):
            self._note("phase", poll="", phase="revealed")

    def _assign(self, data: object) -> None:
        saved = check_keys(data, "the homework", ("title", "works"))
        title = checks.plain_text(saved["title"], '"title"', LONGEST_LINE)
        if title not in self._homework:
            self._note("begun", what="assign", key=title)
        self._activity = self._homework.setdefault(title, self._activity)
        for pupil, work in self._by_pupil(saved["works"]):
            # The label makes the facts' ids differ from every other pupil's and homework's.
            label = {"pupil": f"{self._place} {pupil}"}
            own = {"activity": self._activity, "pupil": pupil}
            facts = HandIn.from_dict({**checks.mapping(work, "Work"), **label}).work.facts
            later = self._place * MAX_ATTEMPTS
            self.journal.merge(
                Fact(it.id, it.time + later, it.kind, {**it.values, **own}) for it in facts
            )

    def _begin_game(self, what: str, game: AnyGame, bot: object, **more: Any) -> str:
        name = checks.one_of(bot, "bot", rules_of(game).engine.bots)
        self._note("begun", what=what, key=self._key, record=_start_of(game), bot=name, **more)
        return name

    def _vote(self, data: object) -> None:
        keys = ("game", "teams", "bot", "first_seat", "team_of", "polls")
        saved = check_keys(data, "the vote", keys)
        game = game_in(saved["game"])
        teams = checks.whole_number(saved["teams"], "teams", 1, game.players)
        first = checks.whole_number(saved["first_seat"], '"first_seat"', 0, game.players - 1)
        self._begin_game("vote", game, saved["bot"], teams=teams, first_seat=first)
        self._game(0, game)
        for pupil, team in self._by_pupil(saved["team_of"]):
            self._note("team", pupil=pupil, team=checks.whole_number(team, "A team", 0, teams - 1))
        lines = Counter[int]()
        for each in checks.sequence(saved["polls"], '"polls"', MAX_STEPS):
            entry = check_keys(each, "a poll", ("step", "line", "poll"))
            step = checks.whole_number(entry["step"], '"step"', 0)
            key = checks.plain_text(entry["line"], '"line"', 64)
            self._note("decision", key=key, step=step, line=lines[step])
            lines[step] += 1
            self._poll(key, entry["poll"])

    def _tables(self, data: object) -> None:
        saved = check_keys(data, "the tables", ("bot", "paused", "tables", "finished"))
        finished = checks.sequence(saved["finished"], '"finished"', MAX_STEPS)
        if not (tables := checks.sequence(saved["tables"], '"tables"', MAX_EVER_JOINED)):
            raise BadValue('"tables" is empty.')
        bot = ""
        # Those that have finished come first, each giving way to the next at table 1.
        for number, entry in enumerate([*finished, *tables]):
            table = check_keys(entry, "a table", ("game", "seats", "absent"))
            game = game_in(table["game"])
            if number:
                self._note(
                    "table", number=max(1, number - len(finished) + 1), record=_start_of(game)
                )
            else:
                bot = self._begin_game("tables", game, saved["bot"])
            self._note("seats", game=number, sitters=list(self._sitters(table, game, bot)))
            self._game(number, game)
        self._note("paused", on=checks.switch(saved["paused"], '"paused"'))

    def _sitters(self, table: Mapping[str, Any], game: AnyGame, bot: str) -> Iterator[list[Any]]:
        for pupil, absent in zip(
            *(_by_seat(table, key, game) for key in ("seats", "absent")), strict=True
        ):
            has_bot = checks.switch(absent, '"absent"') or pupil is None
            yield [None if pupil is None else self._pupil(pupil), bot if has_bot else None]

    def _game(self, number: int, game: AnyGame) -> None:
        self._note("record", game=number, record=record_of(game))
        if game.outcome:
            self._note("ended", game=number, **ending_of(game.outcome))


def _start_of(game: AnyGame) -> dict[str, Any]:
    start = game.copy()
    start.goto(0)
    return record_of(start.copy(history=False)) | {"names": None}


def _by_seat(table: Mapping[str, Any], key: str, game: AnyGame) -> Sequence[Any]:
    entries = checks.sequence(table[key], f'"{key}"', game.players)
    if len(entries) < game.players:
        raise BadValue(f'"{key}" needs an entry for each seat.')
    return entries
