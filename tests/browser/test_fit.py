"""The picture, the prompt, any refusal and a lesson's text are in sight together."""

import pytest

import ghostwidgets as gw
from tests.browser.clipping import clipped_text
from tests.browser.playing import SHORT_DEAL, button, expect, open_tab

pytestmark = pytest.mark.xdist_group("fit")

PROJECTOR, LAPTOP, PHONE = (1280, 720), (1366, 768), (390, 844)
ROLLED = "game = gw.TreasureHunters(seed=7)\ngame.play('roll 2'); game.step()"
TO_THE_END = "while not game.outcome: game.step('greedy')"
ENDED_HUNT = f"game = gw.TreasureHunters(seed=2)\n{TO_THE_END}"
ENDED_SIX = (
    "names = ['Maximiliana Featherstonehaugh', *[None] * 5]\n"
    f"game = gw.Monsters(players=6, seed=2, names=names)\n{TO_THE_END}"
)
ESSENTIALS = (".gw-stage", ".gw-prompt")
PRESENTED = (*ESSENTIALS, ".gw-transport", "[aria-label='Full screen']", ".gw-side")
LESSON = (*ESSENTIALS, ".gw-lesson-text", ".gw-lesson-task")
# The parts that cannot be seen whole, once the board is at the top of the window.
OUT_OF_SIGHT = """async (board, selectors) => {
    for (let frames = 0; frames < 3; frames++) await new Promise(requestAnimationFrame);
    board.scrollIntoView({ behavior: "instant" });
    const seen = (node) => new Promise((done) =>
        new IntersectionObserver(([entry], observer) => {
            observer.disconnect();
            done(entry.intersectionRatio > 0.995 && entry.intersectionRect.height > 0);
        }).observe(node));
    const whole = await Promise.all(selectors.map((one) => seen(board.querySelector(one))));
    return selectors.filter((_, index) => !whole[index]);
}"""


def resize(notebook, size):
    notebook.page.set_viewport_size({"width": size[0], "height": size[1]})


def board_of(notebook, nth=0):
    return notebook.page.locator(".gw-board").nth(nth)


def assert_in_sight(notebook, parts, nth=0, least_width=0):
    notebook.settle(nth)
    assert board_of(notebook, nth).evaluate(OUT_OF_SIGHT, parts) == []
    assert notebook.stage(nth).bounding_box()["width"] >= least_width
    assert clipped_text(board_of(notebook, nth)) == []


def assert_refusal_in_sight(notebook, target, nth=0, least_width=0):
    notebook.click(target, nth)
    refusal = ".gw-status .gw-notice"
    expect(board_of(notebook, nth).locator(refusal)).not_to_be_empty()
    assert_in_sight(notebook, (*ESSENTIALS, refusal), nth, least_width)


@pytest.fixture(scope="module")
def app(open_for_module):
    return open_for_module(
        f"import ghostwidgets as gw\n{ROLLED}\ngw.HouseBoard(game, width=1200)",
        "gw.CardTable(mode='play')",
        "gw.lessons()",
        f"game = {SHORT_DEAL}\ngame.names = ['Pupil number 1', 'Pupil number 2']\n"
        "while not game.outcome: game.step('greedy')\ngw.CardTable(game)",
        front_end="voila",
    )


@pytest.mark.parametrize(("size", "least"), [(PROJECTOR, 800), (PHONE, 350), ((844, 390), 450)])
def test_boards_fit_in_voila(app, size, least):
    resize(app, size)
    app.page.wait_for_timeout(300)  # For the page to report its new width.
    assert_refusal_in_sight(app, "place:A", 0, least)
    assert_refusal_in_sight(app, "pick-up", 1, least)
    assert app.page.evaluate("document.documentElement.scrollWidth") <= size[0]


def test_a_phone_shows_the_score_column_at_the_end(app):
    resize(app, PHONE)
    app.page.wait_for_timeout(300)
    expect(board_of(app, 3).locator("thead th").last).to_have_text("Score")
    assert_in_sight(app, ["thead th:last-child", "tbody td:last-child"], 3)


def assert_every_lesson_fits(notebook, nth, least_width):
    board = board_of(notebook, nth)
    for number, lesson in enumerate(gw.lessons()):
        board.locator(".gw-lesson-row").nth(number).dispatch_event("click")
        expect(board.locator(".gw-lesson-page").get_by_role("heading")).to_have_text(lesson.title)
        assert_in_sight(notebook, LESSON, nth, least_width)
        board.get_by_role("button", name="All lessons").dispatch_event("click")


@pytest.mark.parametrize(("size", "least"), [(PROJECTOR, 800), (PHONE, 260)])
def test_every_lesson_fits_in_voila(app, size, least):
    resize(app, size)
    assert_every_lesson_fits(app, 2, least)


@pytest.fixture(scope="module")
def laptop(open_for_module):
    """With the file browser open, as JupyterLab starts."""
    lab = open_for_module("import ghostwidgets as gw", size=LAPTOP)
    lab.page.evaluate("jupyterapp.shell.expandLeft()")
    return lab


@pytest.mark.parametrize("options", ["", "mode='play'", "mode='present'", "width=1200"])
def test_a_board_fits_in_jupyterlab(laptop, options):
    laptop.replace(f"{ROLLED}\ngw.HouseBoard(game, {options})")
    assert_refusal_in_sight(laptop, "place:A", least_width=750)


@pytest.fixture
def wide_laptop(laptop):
    laptop.page.evaluate("jupyterapp.shell.collapseLeft()")
    yield laptop
    laptop.page.evaluate("jupyterapp.shell.expandLeft()")


def test_the_review_is_in_sight_with_the_picture_and_the_tools(wide_laptop):
    page = wide_laptop.page
    wide_laptop.replace(f"{ENDED_HUNT}\ngw.HouseBoard(game, hints=True)")
    page.locator(".gw-moment").first.click()
    expect(page.locator(".gw-best > button").first).to_be_visible()
    page.locator(".gw-sheet").evaluate("(sheet) => sheet.scrollTo(0, 0)")
    assert_in_sight(wide_laptop, (*ESSENTIALS, ".gw-graph", ".gw-best", ".gw-typed"))
    assert page.get_by_label("Place in the game").bounding_box()["width"] > 500


def test_the_tabs_return_to_the_side_when_the_editor_closes(wide_laptop):
    wide_laptop.replace("gw.HouseBoard()")
    open_tab(wide_laptop, "Set up")
    for name, fit in (("Set up a position", "above-beside"), ("Cancel", "beside")):
        button(wide_laptop, name).click()
        expect(board_of(wide_laptop)).to_have_attribute("data-fit", fit)


def test_every_lesson_fits_in_jupyterlab(laptop):
    laptop.replace("gw.lessons()")
    assert_every_lesson_fits(laptop, 0, 550)


def test_present_centres_the_largest_picture_and_fills_the_screen(laptop):
    laptop.replace(f"{ROLLED}\ngw.HouseBoard(game, mode='present')")
    expect(board_of(laptop)).to_have_attribute("data-mode", "present")
    button(laptop, "Full screen").click()
    expect(laptop.page.locator(".gw-board:fullscreen")).to_be_visible()
    assert_refusal_in_sight(laptop, "place:A", least_width=930)
    assert_in_sight(laptop, [".gw-transport", ".gw-mode"])
    picture = laptop.stage().bounding_box()
    assert picture["x"] + picture["width"] / 2 == pytest.approx(LAPTOP[0] / 2, abs=2)
    size = laptop.page.locator(".gw-prompt").evaluate("(p) => getComputedStyle(p).fontSize")
    assert float(size.removesuffix("px")) >= 26
    button(laptop, "Full screen").click()
    expect(laptop.page.locator(":fullscreen")).to_have_count(0)


def test_two_boards_share_a_row(laptop):
    laptop.replace("import ipywidgets\nipywidgets.HBox([gw.HouseBoard(), gw.CardTable()])")
    for nth in (0, 1):
        assert_in_sight(laptop, ESSENTIALS, nth, least_width=300)
    left, right = (board_of(laptop, nth).bounding_box() for nth in (0, 1))
    assert left["x"] + left["width"] <= right["x"]


@pytest.fixture
def projector(laptop):
    resize(laptop, PROJECTOR)
    yield laptop
    laptop.page.evaluate("document.fullscreenElement && document.exitFullscreen()")
    resize(laptop, LAPTOP)


@pytest.mark.parametrize(("hints", "least"), [(False, 670), (True, 500)])
@pytest.mark.parametrize(
    ("widget", "refused"), [("HouseBoard(game, ", "place:A"), ("CardTable(", "pick-up")]
)
def test_present_fits_a_projector_even_with_a_rule_open(projector, widget, refused, hints, least):
    projector.replace(f"{ROLLED}\ngw.{widget}mode='present', hints={hints})")
    board = board_of(projector)
    if hints:
        expect(board.locator(".gw-best > button").first).to_be_visible()
    assert_in_sight(projector, PRESENTED, least_width=least)
    projector.click(refused)
    board.locator(".gw-status .gw-rule-button").click()
    expect(board.locator(".gw-rule")).to_be_visible()
    assert_in_sight(projector, (*PRESENTED, ".gw-rule"), least_width=400)
    button(projector, "Full screen").click()
    expect(projector.page.locator(".gw-board:fullscreen")).to_be_visible()
    assert_in_sight(projector, (*PRESENTED, ".gw-rule"), least_width=580)
    board.locator(".gw-rule > button").click()
    expect(board.locator(".gw-rule")).to_have_count(0)
    assert_in_sight(projector, PRESENTED, least_width=750)


@pytest.mark.parametrize(
    "cell",
    [f"{ENDED_HUNT}\ngw.HouseBoard(game, ", f"{ENDED_SIX}\ngw.CardTable(game, seat='all', "],
    ids=["hunt", "six"],
)
def test_present_shows_the_whole_result_and_review(projector, cell):
    projector.replace(f"{cell}mode='present', hints=True)")
    board, review = board_of(projector), (*PRESENTED, ".gw-graph", ".gw-moments")
    expect(board.locator(".gw-moment").first).to_be_visible()
    assert_in_sight(projector, (*review, ".gw-dialog"), least_width=480)
    board.locator(".gw-moment").first.click()
    expect(board.locator(".gw-ending")).to_have_count(0)
    assert_in_sight(projector, review, least_width=480)
    button(projector, "Full screen").click()
    expect(projector.page.locator(".gw-board:fullscreen")).to_be_visible()
    assert_in_sight(projector, review, least_width=700)
    button(projector, "Last").click()
    expect(board.locator(".gw-ending")).to_be_visible()
    assert_in_sight(projector, (*review, ".gw-dialog"), least_width=700)


@pytest.fixture
def phone(wide_laptop):
    """JupyterLab's margins leave the board only 274 pixels."""
    resize(wide_laptop, PHONE)
    yield wide_laptop
    resize(wide_laptop, LAPTOP)


@pytest.mark.parametrize(
    "cell",
    [
        f"{ROLLED}\ngw.HouseBoard(game, hints=True)",
        f"{ENDED_SIX}\ngw.CardTable(game, bots={{1: 'planner'}})",
    ],
    ids=["hunt", "six"],
)
def test_no_tab_is_clipped_on_a_phone(phone, cell):
    phone.replace(cell)
    phone.settle()
    board = board_of(phone)
    for tab in board.get_by_role("tab").all_inner_texts():
        open_tab(phone, tab)
        assert clipped_text(board) == [], tab
    open_tab(phone, "Set up")
    button(phone, "Set up a position").click()
    expect(board.locator(".gw-palette")).to_be_visible()
    assert clipped_text(board) == []


def test_the_check_for_clipped_text_finds_each_kind(browser):
    with browser.new_page(viewport={"width": 300, "height": 300}) as page:
        page.set_content(
            """<main><p>whole</p><p style="height: 5px; overflow: auto">too low</p>
            <p style="width: 20px; overflow: hidden">narrow</p>
            <p style="margin-left: 280px">outside</p>
            <button class="gw-button" style="width: 20px">spilling</button>
            <select><option>fits</select><select style="width: 50px"><option>planner bot</select>
            <input style="width: 30px" placeholder="Your name"></main>"""
        )
        found = [each.split('"')[1] for each in clipped_text(page.locator("main"))]
    assert found == ["too low", "narrow", "outside", "spilling", "planner bot", "Your name"]
