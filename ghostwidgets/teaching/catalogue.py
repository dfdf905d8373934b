"""Finding lessons, and putting them in order. The widget is imported only to show one."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import TypeVar, overload

from ghostwidgets.core import checks
from ghostwidgets.core.errors import BadValue, shown, suggestion
from ghostwidgets.core.game import AnyGame, Game
from ghostwidgets.core.languages.choosing import LanguageName, Offer
from ghostwidgets.games import GAMES, imported
from ghostwidgets.teaching.lesson import Lesson, game_title
from ghostwidgets.teaching.showing import show_widget, widget_maker

Member = TypeVar("Member", bound=Lesson, covariant=True)

_LONGEST_COURSE = 500


class Course(Sequence[Member]):
    """Lessons in order, by number or by name. In a notebook it shows as a menu."""

    def __init__(self, members: Iterable[Member], offer: Offer | None = None) -> None:
        self._members, self._offer = tuple(members), offer or Offer()

    @overload
    def __getitem__(self, which: int | str) -> Member: ...
    @overload
    def __getitem__(self, which: slice) -> Course[Member]: ...
    def __getitem__(self, which: int | str | slice) -> Member | Course[Member]:
        if isinstance(which, str):
            return _named(which, self._members)
        return (
            Course(self._members[which], self._offer)
            if isinstance(which, slice)
            else self._members[which]
        )

    def __len__(self) -> int:
        return len(self._members)

    def __contains__(self, which: object) -> bool:
        return any(which is member or which == member.name for member in self._members)

    def __repr__(self) -> str:
        return "\n".join(self._lines()) or "No lessons."

    def _lines(self) -> Iterator[str]:
        widest = max((len(member.name) for member in self._members), default=0)
        for title, members in groupby(self._members, game_title):
            yield title
            yield from (f"  {member.name:<{widest}}  {member.task}".rstrip() for member in members)

    def _ipython_display_(self) -> None:
        def menu() -> object:
            return widget_maker("LessonBoard")(self, None, language=self._offer.chosen)

        show_widget(self, menu if self else tuple)


@checks.known_keywords("keyword")
def lessons(
    which: type[AnyGame] | AnyGame | Sequence[Lesson | str] | None = None,
    *,
    language: LanguageName = None,
) -> Course[Lesson]:
    """The built-in lessons, or those of one game, or a course of your own from a list.

    `language` is "es", "de", "fr", or the path of a .po file. Your own words stay as written.
    """
    offer = which._offer if isinstance(which, Course) and language is None else Offer.of(language)
    if which is None:
        return Course(_built_in(), offer)
    game_type = type(which) if isinstance(which, Game) else which
    if isinstance(game_type, type) and issubclass(game_type, Game):
        return Course((one for one in _built_in() if issubclass(game_type, one.game_type)), offer)
    if not isinstance(which, Course | list | tuple):
        raise BadValue(
            f"gw.lessons takes gw.TreasureHunters, gw.Monsters or a list of lessons, "
            f"not {shown(which)}. To open one lesson, use gw.lesson."
        )
    return Course(map(_found, checks.sequence(list(which), "A course", _LONGEST_COURSE)), offer)


def course_around(name: str | Lesson) -> tuple[Sequence[Lesson], int]:
    """The lessons that Next leads through from this one, and its place among them."""
    chosen = _found(name)
    course = lessons(chosen.game_type) if chosen in _built_in() else (chosen,)
    return course, course.index(chosen)


def is_last_of_its_game(lesson: Lesson) -> bool:
    """Among the built-in lessons."""
    return lesson in lessons(lesson.game_type)[-1:]


def _built_in() -> tuple[Lesson, ...]:
    return tuple(lesson for parts in GAMES.values() for lesson in imported(parts.lessons))


def _found(name: object) -> Lesson:
    return name if isinstance(name, Lesson) else _named(name, _built_in())


def _named(name: object, members: Sequence[Member]) -> Member:
    for member in members:
        if isinstance(name, str) and name.strip().casefold() in (
            member.name,
            member.title.casefold(),
        ):
            return member
    advice = suggestion(name, [member.name for member in members]) or " gw.lessons() lists them."
    raise BadValue(f"There is no lesson called {shown(name)}.{advice}")
