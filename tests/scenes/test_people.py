"""In both games, everything that a picture shows or says calls people by name or by colour."""

import re

import pytest

import ghostwidgets as gw
from ghostwidgets.core.access import history_of
from ghostwidgets.core.showing.colours import seat_colour
from ghostwidgets.core.showing.presenter import Look
from ghostwidgets.core.showing.scenes import look_at, scene_at
from ghostwidgets.core.wording.names import COLOUR_NAMES
from ghostwidgets.drawing.art.lettering import text_width
from ghostwidgets.drawing.scene import Play
from ghostwidgets.drawing.shapes import Text
from ghostwidgets.drawing.svg import to_svg
from tests.play.page import refusal_on_screen

INDEX = re.compile(r"\b(hunter|seat)s? \d", re.IGNORECASE)
both_games = pytest.mark.parametrize("game_type", [gw.TreasureHunters, gw.Monsters])


def words_in(scene):
    yield scene.description
    yield from (item.text for item in scene.items if isinstance(item, Text))
    yield from (words for target in scene.targets for words in (target.name, target.tip))


def all_that_is_said(game, **changes):
    history, view = history_of(game), game.view("all")
    presenter, editor = history.rules.presenter(), history.rules.editor()
    look = look_at(history, history.index, "all", Look(moves=game.legal_moves(), **changes))
    yield from words_in(presenter.scene(view, look))
    yield presenter.prompt(view, look)
    yield from (presenter.move_words(view, move, game.names) for move in look.moves)
    if game.outcome:
        yield repr(presenter.ending(view, look))
    if history.index % 20 == 0:
        draft = editor.draft_of(view)
        for tool in editor.tools(draft, game.names):
            yield from (tool.name, tool.caption, *words_in(editor.scene(draft, tool.id, look)))
        for setting in editor.settings(draft, game.names):
            yield from setting.choices.values()


@both_games
def test_nobody_is_called_by_a_number_all_through_a_game(game_type):
    game, said = game_type(3, seed=3, names=["Pupil A", None, None]), set()
    while not game.outcome:
        said.update(all_that_is_said(game, narrow=len(game.played) % 2 == 1))
        game.step("greedy")
    said.update(all_that_is_said(game))
    assert [words for words in said if INDEX.search(words)] == []
    assert {"Pupil A", "Blue", "Green"} <= said
    assert [words for words in said if re.search(r"\bRed\b", words)] == []
    assert not INDEX.search(str(gw.rulebook(game_type)))


@both_games
def test_an_analyst_can_find_the_number_that_code_uses(game_type):
    said = set(all_that_is_said(game_type(3, seed=3), numbers=True))
    assert any(re.match(r"In code, this is (hunter|seat) 2", words) for words in said)


@both_games
@pytest.mark.parametrize("narrow", [False, True])
@pytest.mark.parametrize("name", ["W" * 60, "山田" * 30, "<b>&</b>" * 7])
def test_any_name_is_cut_to_fit_and_stays_text(game_type, narrow, name):
    history = history_of(game_type(4, seed=1, names=[name] * 4))
    scene = scene_at(history, 0, "public", Look(narrow=narrow, notes={0: name}))
    lines = [item for item in scene.items if isinstance(item, Text) and name[:2] in item.text]
    assert len(lines) >= 4
    for line in lines:
        assert text_width(line.text, line.size, line.bold) <= 1.3 * line.fit, line.text
    assert "<b>" not in to_svg(scene)


@both_games
def test_a_click_that_is_no_move_is_refused_without_quoting_one(game_type):
    game, refusals = game_type(3, seed=3), set()
    history = history_of(game)
    for _ in range(12):
        look = Look(moves=game.legal_moves())
        for target in scene_at(history, history.index, "all", look).targets:
            if isinstance(target.action, Play) and not target.ready:
                refusals.add(refusal_on_screen(game, target.action.move).cause)
        game.step("greedy")
    assert len(refusals) > 3
    assert [text for text in refusals if "“" in text or INDEX.search(text)] == []


def test_every_colour_name_has_its_own_paint():
    assert len(set(map(seat_colour, range(len(COLOUR_NAMES))))) == len(COLOUR_NAMES)
