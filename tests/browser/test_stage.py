"""The picture and its targets in real JupyterLab, under a toy game."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from ghostwidgets.drawing.raster import to_image
from tests.browser import toy
from tests.browser.probes import colour_on_screen, unlike

pytestmark = pytest.mark.xdist_group("stage")

TOY = "from tests.browser.toy import *\ntoy = Toy()\ntoy"
LONG_CELL = "#\n" * 100


@pytest.fixture
def nb(lab):
    lab.page.emulate_media(reduced_motion="reduce")
    lab.replace(TOY)
    lab.settle()
    yield lab
    assert lab.errors == []
    assert lab.value("list(map(str, toy.errors))") == []


def shows(nb, scene, nth=0):
    return unlike(nb.pixels(nth), to_image(scene, 1200)) == 0


@pytest.fixture(params=["ipycanvas", "anywidget"])
def either_host(request, lab):
    lab.run(f"%env GHOSTWIDGETS_HOST={request.param}")
    yield
    lab.run("%env GHOSTWIDGETS_HOST=")


def test_every_shape_is_painted_as_in_an_exported_picture(either_host, nb):
    assert shows(nb, toy.scene(0))
    for missing in range(len(toy.EVERY_SHAPE)):
        items = toy.scene(0).items
        assert not shows(nb, replace(toy.scene(0), items=items[:missing] + items[missing + 1 :]))


def test_sprites_that_overflow_the_atlas_are_painted_all_the_same(either_host, nb):
    for batch in range(3):
        nb.run(f"toy.show(items=posters({batch}))")
        assert shows(nb, replace(toy.scene(0), items=toy.posters(batch)))
    nb.run("toy.show()")
    assert shows(nb, toy.scene(0))


def test_a_bad_drawing_command_is_reported_and_the_canvas_lives_on(nb):
    nb.run("toy.show(items=(Ellipse(9, 9, -5, 5, '#000000'),))")
    assert "negative radius" in nb.value("str(toy.errors.pop())")
    nb.click("square:2")
    assert shows(nb, toy.scene(2))


def test_a_bad_command_on_somebody_elses_canvas_does_no_harm(nb):
    nb.run("import ipycanvas; ipycanvas.Canvas().fill_circle(5, 5, -1)")
    nb.click("square:1")
    assert shows(nb, toy.scene(1))
    nb.errors.clear()


def test_a_double_click_makes_one_move(nb):
    nb.target("square:2").hover()
    # The second click comes after the kernel's answer, so it names the new revision.
    for count in (1, 2):
        nb.page.mouse.down(click_count=count)
        nb.page.mouse.up(click_count=count)
        nb.settle()
    assert nb.value("toy.clicks") == ["square:2"]


def test_a_target_that_repeats_takes_quick_clicks(nb):
    nb.run("toy.changes = {'targets': [replace(t, repeats=True) for t in scene(0).targets]}")
    nb.run("toy.show()")
    nb.target("square:2").hover()
    for count in (1, 2, 3):
        nb.page.mouse.down(click_count=count)
        nb.page.mouse.up(click_count=count)
        nb.settle()
    assert nb.value("toy.clicks") == ["square:2"] * 3


def test_a_click_on_a_picture_that_is_out_of_date_is_dropped(nb):
    nb.stage().evaluate("(stage) => stage.querySelectorAll('[data-ready]').forEach(b => b.click())")
    nb.settle()
    assert nb.value("toy.clicks") == ["square:1"]


def test_hovering_shows_the_tip_as_text_and_the_path(nb):
    nb.target("square:2").hover()
    expect(nb.page.locator(".gw-tip")).to_have_text("<b>2</b> away")
    expect(nb.page.locator(".gw-trail polyline").first).to_have_attribute(
        "points", "60 170 180 170 300 170"
    )
    nb.page.mouse.move(0, 0)
    expect(nb.page.locator(".gw-tip")).to_be_hidden()


def test_screen_readers_get_the_description_and_the_names(nb):
    nb.click("square:1")
    expect(nb.stage().get_by_role("img")).to_have_accessible_name("The counter is on square 1.")
    square = nb.stage().get_by_role("button", name="Square 3")
    expect(square).to_have_accessible_description("<b>2</b> away")


def test_the_keyboard_moves_among_ready_targets_and_keeps_its_place(nb):
    keys = nb.page.keyboard
    nb.target("square:1").focus()
    keys.press("Tab")
    expect(nb.target("square:2")).to_be_focused()
    expect(nb.page.locator(".gw-tip")).to_be_visible()
    keys.press("Enter")
    expect(nb.target("square:0")).to_be_focused()
    # The counter's own square is not ready. Tab passes it, and an arrow stops to read its tip.
    for key, square in [("ArrowRight", 1), ("Tab", 3), ("End", 4), ("ArrowLeft", 3)]:
        keys.press(key)
        expect(nb.target(f"square:{square}")).to_be_focused()
    keys.press("ArrowLeft")
    expect(nb.page.locator(".gw-tip")).to_have_text("<b>0</b> away")
    nb.run("toy.show(targets=())")
    expect(nb.page.locator(".gw-targets")).to_be_focused()
    nb.run("toy.show()")
    keys.press("Space")
    nb.wait_for("toy.clicks == ['square:2', 'square:0']")


def test_the_keyboard_reaches_tips_when_nothing_is_ready_and_passes_what_has_none(nb):
    nb.run("idle = [replace(target, ready=False) for target in toy.scene.targets]")
    nb.run("toy.show(targets=[*(replace(target, tip='') for target in idle[:3]), *idle[3:]])")
    nb.page.locator(".jp-Cell").first.focus()
    for _ in range(12):
        nb.page.keyboard.press("Tab")
        if nb.stage().locator(":focus").count():
            break
    for key, square in [("ArrowRight", 3), ("ArrowLeft", 3), ("ArrowRight", 4)]:
        nb.page.keyboard.press(key)
        expect(nb.target(f"square:{square}")).to_be_focused()


def test_jupyter_keeps_only_the_keys_that_leave_save_and_run(nb):
    keys, cells = nb.page.keyboard, nb.page.locator(".jp-Notebook .jp-Cell")
    nb.target("square:1").focus()
    for key in "abdd":
        keys.press(key)
    keys.press("Control+s")
    expect(nb.page.locator(".lm-TabBar-tab.jp-mod-dirty")).to_have_count(0)
    assert "toy = Toy()" in nb.path.read_text()
    expect(cells).to_have_count(1)

    nb.target("square:2").focus()
    keys.press("Tab")
    expect(nb.stage().locator(":focus")).to_have_count(0)

    nb.run("first = toy")
    nb.target("square:1").focus()
    keys.press("Shift+Enter")
    nb.wait_for("toy is not first")
    assert nb.value("first.clicks") == []


def test_the_wheel_scrolls_the_page_over_the_board(nb):
    nb.replace(TOY, LONG_CELL)
    nb.target("square:1").hover()
    top = nb.stage().bounding_box()["y"]
    nb.page.mouse.wheel(0, 60)
    nb.page.wait_for_function(
        "(top) => document.querySelector('.gw-stage').getBoundingClientRect().y < top - 30", arg=top
    )


def test_a_narrow_stage_is_reported(nb):
    nb.run("toy.layout.width = '480px'")
    nb.wait_for("toy.narrow[-1]")
    nb.run("toy.layout.width = '600px'")
    nb.wait_for("not toy.narrow[-1]")
    assert nb.value("toy.narrow") == [False, True, False]


def hold_motion(nb, share):
    """Stops the next motion at this share of its time."""
    nb.page.emulate_media(reduced_motion="no-preference")
    nb.stage().evaluate(
        """(stage, share) => {
            window.settled = 0;
            stage.parentElement.addEventListener("gw-settled", () => window.settled++);
            new MutationObserver(() => {
                for (const animation of stage.getAnimations({ subtree: true })) {
                    animation.pause();
                    animation.currentTime = share * animation.effect.getTiming().duration;
                }
            }).observe(stage, { attributeFilter: ["data-moving"] });
        }""",
        share,
    )


def counter_squares(nb):
    """Where a person sees the counter."""
    colours = colour_on_screen(nb.stage(), map(toy.centre, range(5)))
    return [square for square, colour in enumerate(colours) if colour == toy.RED]


def test_a_piece_walks_its_path_and_is_not_seen_at_the_end_before_it_arrives(either_host, nb):
    hold_motion(nb, 0.5)
    nb.target("square:2").click()
    expect(nb.stage()).to_have_attribute("data-moving", "")
    assert counter_squares(nb) == [1]
    nb.stage().evaluate("(stage) => stage.getAnimations({subtree: true}).forEach(a => a.play())")
    nb.settle()
    nb.page.mouse.move(0, 0)
    assert counter_squares(nb) == [2]
    assert nb.page.evaluate("settled") == 1


def test_the_next_scene_cuts_a_motion_short(nb):
    hold_motion(nb, 0.5)
    nb.run("toy.at = 2; toy.show(came_from=0)")
    expect(nb.stage()).to_have_attribute("data-moving", "")
    nb.run("toy.at = 0; toy.show()")
    assert nb.page.evaluate("settled") == 1
    assert counter_squares(nb) == [0]


def test_reduced_motion_turns_it_off(nb):
    hold_motion(nb, 0.5)
    nb.page.emulate_media(reduced_motion="reduce")
    nb.run("toy.at = 2; toy.show(came_from=0)")
    assert counter_squares(nb) == [2]


def test_a_second_view_is_live_and_the_last_one_to_go_frees_the_pixels(nb):
    nb.click("square:1")
    nb.replace("toy", "toy")
    nb.settle(1)
    nb.click("square:3", nth=1)
    assert shows(nb, toy.scene(3), 0) and shows(nb, toy.scene(3), 1)
    nb.command("notebook:move-cursor-down")
    nb.command("notebook:clear-cell-output")
    expect(nb.page.locator(".gw-stage")).to_have_count(1)
    nb.click("square:4")
    assert shows(nb, toy.scene(4))
    nb.command("notebook:clear-all-cell-outputs")
    nb.wait_for("[canvas.width for canvas in canvases_of(toy)] == [1]")
    assert nb.messages_from("toy.show()") == 0


def test_a_finger_taps_holds_and_scrolls(open_notebook):
    nb = open_notebook(TOY, LONG_CELL, front_end="notebook", has_touch=True)
    nb.target("square:1").tap()
    nb.settle()
    box = nb.target("square:3").bounding_box()
    x, y = box["x"] + 20, box["y"] + 20
    screen = nb.context.new_cdp_session(nb.page)

    def touch(kind, *points):
        points = [{"x": x, "y": y} for x, y in points]
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    touch("touchStart", (x, y))
    nb.page.wait_for_timeout(550)  # The press itself has to be long.
    touch("touchEnd")
    expect(nb.page.locator(".gw-tip")).to_have_text("<b>2</b> away")
    touch("touchStart", (x, y))
    for step in range(1, 9):
        touch("touchMove", (x, y - 12 * step))
    touch("touchEnd")
    assert nb.target("square:3").bounding_box()["y"] < box["y"] - 30
    assert nb.value("toy.clicks") == ["square:1"]
