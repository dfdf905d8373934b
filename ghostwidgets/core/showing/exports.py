"""A game as a picture, an animation or a web page, made from one seat's view."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import partial

from ghostwidgets.core.checks import Seat
from ghostwidgets.core.errors import BadValue
from ghostwidgets.core.history.history import History
from ghostwidgets.core.languages.language import ENGLISH, Language
from ghostwidgets.core.limits import MAX_GIF_STEPS
from ghostwidgets.core.showing.presenter import Look
from ghostwidgets.core.showing.replay import to_html
from ghostwidgets.core.showing.scenes import eventless_words, scene_at
from ghostwidgets.core.storage.files import FilePath, export_ending, write_bytes
from ghostwidgets.core.wording.phrases import joined, phrase, plural
from ghostwidgets.drawing.slides import Slide
from ghostwidgets.drawing.svg import to_svg


def export(history: History, path: FilePath, seat: Seat, language: Language) -> None:
    """Writes this step as .png or .svg, or the line as .gif or .html."""
    write_bytes(path, _PAINTERS[export_ending(path, _PAINTERS)](history, seat, language))


def replay_html(history: History, seat: Seat, language: Language = ENGLISH) -> str:
    """A web page that replays the current line as the seat saw it."""
    rules, last = history.rules, _last_step(history, seat)
    facts: list[str] = [
        plural("{count} player", "{count} players", rules.players),
        plural("{count} step in all", "{count} steps in all", last),
    ]
    if rules.has_secrets:
        facts.append(_point_of_view(history, seat))
    slides = (_slide(history, seat, language, index) for index in range(last + 1))
    return to_html(slides, rules.title, joined(facts, " · "), language)


def _last_step(history: History, seat: Seat) -> int:
    """Steps that were taken back show cards that are hidden now, so they wait for the end."""
    hides_nothing = seat == "all" or not history.rules.has_secrets
    is_whole = hides_nothing or history.has_been_played_out()
    return len(history.line) - 1 if is_whole else history.index


def _point_of_view(history: History, seat: Seat) -> str:
    if isinstance(seat, int):
        return phrase("as {name} saw it", name=history.rules.seat_names(history.names)[seat])
    return phrase("what everybody saw") if seat == "public" else phrase("with nothing hidden")


def _png(history: History, seat: Seat, language: Language) -> bytes:
    from ghostwidgets.drawing.raster import to_png  # Here, so that a replay needs no Pillow.

    return to_png(scene_at(history, history.index, seat, Look(language=language)))


def _svg(history: History, seat: Seat, language: Language) -> bytes:
    return to_svg(scene_at(history, history.index, seat, Look(language=language))).encode()


def _gif(history: History, seat: Seat, language: Language) -> Iterable[bytes]:
    from ghostwidgets.drawing.gif import to_gif

    if (steps := _last_step(history, seat)) > MAX_GIF_STEPS:
        raise BadValue(
            f"A GIF holds at most {MAX_GIF_STEPS:,} steps, and this game has {steps:,}. "
            "Export it as .html instead."
        )
    return to_gif(partial(_slide, history, seat, language), steps + 1)


def _html(history: History, seat: Seat, language: Language) -> bytes:
    return replay_html(history, seat, language).encode()


def _slide(history: History, seat: Seat, language: Language, index: int) -> Slide:
    step = history.line[index]
    told = [event.text for event in history.events([step], seat, colours=True)]
    sentences = tuple(map(language.say, told or [eventless_words(history, seat, index)]))
    return Slide(scene_at(history, index, seat, Look(language=language)), sentences, step.comment)


_PAINTERS: dict[str, Callable[[History, Seat, Language], bytes | Iterable[bytes]]] = {
    ".png": _png,
    ".svg": _svg,
    ".gif": _gif,
    ".html": _html,
}
