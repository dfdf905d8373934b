"""An exported replay, opened from disk with no kernel and no network."""

import io

import pytest
from axe_playwright_python.sync_playwright import Axe
from PIL import Image, ImageChops, ImageStat
from playwright.sync_api import expect

import ghostwidgets as gw
from tests.conformance.games import advance

pytestmark = pytest.mark.xdist_group("replay")

MARKUP = "</script><img src=x onerror=alert(1)>"


@pytest.fixture
def open_replay(browser, tmp_path):
    context = browser.new_context(offline=True, viewport={"width": 1600, "height": 1100})
    page, requests, errors = context.new_page(), [], []
    page.on("request", lambda request: requests.append(request.url))
    page.on("pageerror", lambda error: errors.append(error))
    page.on("console", lambda message: errors.append(message.text))
    path = tmp_path / "replay.html"

    def opener(game, **options):
        game.export(path, **options)
        page.goto(path.as_uri())
        return page

    yield opener
    context.close()
    assert (requests, errors) == ([path.as_uri()], [])


def test_the_buttons_keys_slider_and_log_all_travel(open_replay):
    game = advance(gw.TreasureHunters(seed=1), 20)
    game.goto(2)
    game.comment("Watch this card.")
    page = open_replay(game)
    counter = page.locator("#counter")

    for name, index in [("Step", 1), ("Last", 20), ("Back", 19), ("First", 0)]:
        page.get_by_role("button", name=name, exact=True).click()
        expect(counter).to_have_text(f"{index} / 20")
    page.get_by_role("slider").fill("7")
    page.keyboard.press("ArrowRight")
    expect(counter).to_have_text("8 / 20")
    page.locator("#log button").nth(2).click()
    expect(page.locator("#comment")).to_have_text("Watch this card.")
    expect(page.locator("#happened")).to_contain_text(str(game.events()[-1]))
    page.get_by_role("button", name="Play", exact=True).click()
    expect(counter).not_to_have_text("2 / 20")

    violations = Axe().run(page).response["violations"]
    assert [found["id"] for found in violations if found["impact"] in ("serious", "critical")] == []


@pytest.mark.parametrize("game_type", [gw.TreasureHunters, gw.Monsters])
def test_the_browser_and_pillow_paint_the_same_picture(open_replay, game_type, tmp_path):
    game = advance(game_type(seed=1), 40)
    page = open_replay(game, seat=0)
    page.keyboard.press("End")
    shot = Image.open(io.BytesIO(page.locator("#picture").screenshot())).convert("RGB")

    def difference():
        game.export(tmp_path / "step.png", seat=0)
        small = [image.resize((120, 76)) for image in (shot, Image.open(tmp_path / "step.png"))]
        return ImageStat.Stat(ImageChops.difference(*small).convert("L")).rms[0]

    same = difference()
    game.goto(0)
    assert same < 5 < difference()


def test_users_text_stays_text(open_replay):
    game = gw.Monsters(players=2, deck=gw.Deck([(MARKUP, 3, 20)]), seed=1)
    game.play(f"lay {MARKUP}")
    game.comment(MARKUP)
    page = open_replay(game, seat="all")
    page.keyboard.press("End")
    expect(page.locator("#comment")).to_have_text(MARKUP)
    expect(page.locator("#happened")).to_contain_text(MARKUP)
    expect(page.locator("#picture")).to_contain_text("</script>")
    expect(page.locator("img")).to_have_count(0)
