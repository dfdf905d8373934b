import pytest

import ghostwidgets as gw
from ghostwidgets.core.access import history_of
from ghostwidgets.core.showing.presenter import Look
from ghostwidgets.core.showing.scenes import scene_at
from ghostwidgets.drawing.art.labels import text_boxes
from ghostwidgets.drawing.shapes import Box, Ellipse
from ghostwidgets.teaching.pointing import pointed_out, sign
from ghostwidgets.teaching.tasks.task import task_of


def test_a_sign_is_neither_a_cards_value_nor_a_rooms_letter():
    signs = [sign(index) for index in range(32)]
    assert len(set(signs)) == len(signs)
    assert [one for one in signs if one.isnumeric() or one.isupper()] == []


@pytest.mark.parametrize("narrow", [False, True])
@pytest.mark.parametrize("game_type", [gw.TreasureHunters, gw.Monsters])
def test_no_sign_of_a_built_in_lesson_covers_a_word(game_type, narrow):
    count = 0
    for lesson in gw.lessons(game_type):
        task = task_of(lesson)
        game = task.play().game
        history, look = history_of(game), Look(narrow=narrow, moves=game.legal_moves())
        scene = scene_at(history, history.index, task.seat, look)
        words = text_boxes(scene)
        for item in pointed_out(scene, task.pointers).items[len(scene.items) :]:
            if isinstance(item, Ellipse):
                badge = Box(item.x, item.y, 0, 0).grown(item.rx)
                assert not any(map(badge.shared_area, words)), lesson.name
                count += 1
    assert count > 10
