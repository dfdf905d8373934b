"""Pages in real browsers. Each start of Pyodide takes seconds, so each test goes a long way.

tests/pages/ tests a page's Python without a browser.
"""

from contextlib import closing

import pytest

import ghostwidgets as gw
from ghostwidgets.analysis.advice.instant import move_values
from ghostwidgets.core.access import history_of, rules_of
from tests.browser.chromium import with_profile
from tests.browser.playing import DOUBLE_PRESS_MS, expect
from tests.browser.programs import PATIENCE_MS
from tests.browser.test_classroom import assert_accessible
from tests.browser.webdriver import firefox, webkit
from tests.pages.pyodide import use_npm_pyodide
from tests.pages.site import static_site
from tests.teaching.classes import fetch, week

pytestmark = pytest.mark.xdist_group("page")

WEEK = week()
FILL_THE_STORAGE = """() => {
    for (let size = 2 ** 22, n = 0; size; ) {
        try { localStorage.setItem(`x${n++}`, "x".repeat(size)); } catch { size >>= 1; }
    }
}"""


@pytest.fixture(autouse=True)
def pyodide(monkeypatch):
    use_npm_pyodide(monkeypatch)


@pytest.fixture
def hand_out(pyodide, tmp_path):
    WEEK.hand_out(tmp_path / "week 1.html")
    return tmp_path / "week 1.html"


@pytest.fixture
def device(browser):
    with closing(browser.new_context(viewport={"width": 390, "height": 750})) as context:
        errors = []
        context.set_default_timeout(PATIENCE_MS)
        context.on("weberror", lambda error: errors.append(error.error))
        yield context
        assert errors == []


def visit(device, address):
    page = device.new_page()
    page.goto(address)
    return page


def press(page, name, exact=False):
    found = page.get_by_role("button", name=name, exact=exact)
    found.wait_for()
    found.page.wait_for_timeout(DOUBLE_PRESS_MS)
    found.click()


def make(page, target):
    found = page.locator(f'.gw-stage:not([data-waiting]) [data-target="{target}"][data-ready]')
    found.wait_for()
    found.page.wait_for_timeout(DOUBLE_PRESS_MS)
    found.click()


def start(page, name="Pupil 1"):
    page.get_by_label("Your name").fill(name)
    press(page, "Start", exact=True)


def sees(page, words):
    expect(page.locator("body")).to_contain_text(words, use_inner_text=True)


def results(path):
    marks = WEEK.mark(path)
    assert marks.problems == []
    return list(marks.to_frame().loc["Pupil 1"])[1::3]


def test_a_homework_from_the_disk_through_a_reload_and_two_tabs(device, hand_out, tmp_path):
    requests = []
    device.on("request", lambda request: requests.append(request.url))
    page = visit(device, hand_out.as_uri())
    expect(page.get_by_role("heading", name="Week 1").first).to_be_visible()
    start(page)
    press(page, "Doors are free")
    for part in (".gw-lesson-text", ".gw-stage", ".gw-status"):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.98)
    make(page, "place:outside")
    sees(page, "Well done")
    page.reload()
    sees(page, "Well done")
    press(page, "Next")
    page.get_by_label("Your answer").fill("0,56")
    press(page, "Answer", exact=True)
    sees(page, "You said “0,56”")

    # As when the pupil downloads it a second time.
    again = hand_out.with_name("week 1 (1).html")
    again.write_bytes(hand_out.read_bytes())
    other = visit(device, again.as_uri())
    start(other)
    sees(other, "2 of 5 done")
    press(other, "Who wins?")
    press(other, "Red")
    sees(other, "Your answer is recorded")
    other.close()

    press(page, "All tasks")
    sees(page, "3 of 5 done")
    with page.expect_download() as download:
        press(page, "Hand in")
    download.value.save_as(saved := tmp_path / "in" / download.value.suggested_filename)
    assert results(saved) == ["right", "right", "wrong", "", ""]
    assert_accessible(page)

    page.evaluate("localStorage.clear()")
    press(page, "Not you?")
    page.get_by_label("Your name").fill("Pupil 1")
    press(page, "Start as another pupil")
    sees(page, "0 of 5 done")
    page.get_by_text("Open saved work").click()
    page.locator("[type=file]").set_input_files(saved)
    sees(page, "3 of 5 done")

    page.evaluate(FILL_THE_STORAGE)
    press(page, "Who wins?")
    press(page, "Blue")
    sees(page, "not being saved, so hand in before you stop. This browser's storage is full.")
    page.evaluate("Object.keys(localStorage).forEach((k) => k[0] == 'x' && delete localStorage[k])")
    press(page, "Red")
    expect(page.get_by_text("not being saved")).to_be_hidden()
    outside = {url for url in requests if not url.startswith(("data:", "blob:"))}
    assert outside == {hand_out.as_uri(), again.as_uri()}


def test_work_outlasts_the_browser(browser, hand_out, tmp_path):
    def started():
        return closing(with_profile(browser, tmp_path / "profile"))

    with started() as device:
        start(page := visit(device, hand_out.as_uri()))
        press(page, "Who wins?")
        press(page, "Blue")
        sees(page, "Your answer is recorded")
    with started() as device:
        start(page := visit(device, hand_out.as_uri()))
        sees(page, "1 of 5 done")


def test_a_frame_that_allows_only_scripts_gives_text_to_copy(device, hand_out, tmp_path):
    frame = '<iframe sandbox="allow-scripts" src="week 1.html" width="370" height="700"></iframe>'
    (tmp_path / "index.html").write_text(f'<link rel="icon" href="data:,">{frame}')
    with static_site(tmp_path) as (address, asked):
        page = visit(device, address).frame_locator("iframe")
        start(page)
        sees(page, "Your work is not being saved")
        press(page, "Who wins?")
        press(page, "Blue")
        press(page, "All tasks")
        press(page, "Hand in")
        sees(page, "If no file came, send the text below.")
        press(page, "Copy the text")
        sees(page, "Copied.")
        (tmp_path / "mail.txt").write_text(page.get_by_label("Your work as text").input_value())
    assert results(tmp_path / "mail.txt") == ["", "", "right", "", ""]
    assert asked == ["/", "/week%201.html"]


def test_pages_on_one_site_keep_their_work_apart(device, tmp_path):
    for name in "ab":
        gw.export_page(fetch(), tmp_path / f"{name}.html")
    with static_site(tmp_path) as (address, _):
        page = visit(device, f"{address}a.html")
        for target in ("die", "place:L", "take"):
            make(page, target)
        sees(page, "SECRET success")
        page.goto(f"{address}b.html")
        make(page, "die")
        make(page, "place:J")
        press(page, "Start afresh")
        with page.expect_navigation():
            press(page, "Click again")
        kept = page.evaluate("Object.keys(localStorage)")
    assert [key.rpartition("/")[2] for key in kept] == ["a.html"]


def test_a_game_plays_with_the_experts_hints(device, tmp_path):
    game = gw.Monsters(players=2, seed=2)
    with closing(gw.CardTable(game, {1: "expert"}, hints=True, delay=0)) as table:
        gw.export_page(table, tmp_path / "game.html")
    page = visit(device, (tmp_path / "game.html").as_uri())
    best = move_values(rules_of(game), history_of(game).state)[0]
    sees(page, f"{round(100 * best.win_chance)}%")
    page.locator(".gw-typed input").fill(move := game.legal_moves()[0])
    page.keyboard.press("Enter")
    game.play(move)
    while game.to_play != 0:
        game.step("expert")
    expect(page.locator(".gw-counter")).to_contain_text(f"{len(game.played)} /")
    [saved] = page.evaluate("Object.values(localStorage)")
    assert game.played[-1] in saved
    for tab in page.get_by_role("tab").all():
        tab.click()
        expect(tab).to_have_attribute("aria-selected", "true")
    with page.expect_download():
        press(page, "Replay")
    expect(page.locator(".gw-errors")).to_have_count(0)


def test_a_page_that_cannot_run_says_what_to_do(browser, device, hand_out):
    with closing(browser.new_context(java_script_enabled=False)) as without_scripts:
        sees(visit(without_scripts, hand_out.as_uri()), "needs JavaScript")
    whole = hand_out.read_bytes()
    (cut := hand_out.with_name("cut.html")).write_bytes(whole[: len(whole) // 2])
    sees(visit(device, cut.as_uri()), "Only a part of this page has arrived")
    (damaged := hand_out.with_name("bad.html")).write_bytes(whole.replace(b'"wasm">', b'"wasm">!'))
    sees(visit(device, damaged.as_uri()), "could not start")
    device.add_init_script("delete window.DecompressionStream")
    sees(visit(device, hand_out.as_uri()), "too old")


@pytest.mark.browser
@pytest.mark.parametrize("engine", [firefox, webkit])
def test_a_homework_in_the_other_engines(engine, hand_out, tmp_path):
    def click(selector, words=""):
        find = """(selector, words) => 1 + [...document.querySelectorAll(selector)]
            .findIndex((each) => each.innerText.includes(words))"""
        tab.wait_for(find, selector, words)
        tab.evaluate("(ms) => new Promise((go) => setTimeout(go, ms))", DOUBLE_PRESS_MS)
        tab.click(selector, tab.wait_for(find, selector, words) - 1)

    def shows(words):
        tab.wait_for("(words) => document.body.innerText.includes(words)", words)

    with engine() as tab:
        tab.goto(hand_out.as_uri())
        tab.type(".gw-hand-in input", "Pupil 1")
        click(".gw-hand-in button", "Start")
        click("button", "Doors are free")
        click('[data-target="place:outside"][data-ready]')
        shows("Well done")
        tab.goto("about:blank")
        tab.goto(hand_out.as_uri())
        shows("Well done")
        click("button", "Next")
        tab.type('[aria-label="Your answer"]', "5/9")
        click("button", "Answer")
        shows("You said")
        click("button", "All tasks")
        # These drivers cannot fetch a download, so the file is taken on its way there.
        tab.evaluate("""() => {
            URL.createObjectURL = (file) => { window.handIn = file; return "#"; };
            HTMLAnchorElement.prototype.click = () => {};
        }""")
        click("button", "Hand in")
        text = tab.wait_for("() => window.handIn?.text()")
        # Only Firefox gives each file a storage of its own, though not while it is automated.
        footer = tab.evaluate("() => document.querySelector('footer').innerText")
        assert ("If you have moved or renamed it" in footer) == (engine is firefox)
    (tmp_path / "work.json").write_text(text, "utf-8")
    assert results(tmp_path / "work.json") == ["right", "right", "", "", ""]
