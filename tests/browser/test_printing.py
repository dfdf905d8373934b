"""Cards and boards, printed to PDF by Chromium and measured there."""

from collections import Counter
from itertools import groupby, pairwise

import pypdfium2
import pytest
from PIL import ImageOps

import ghostwidgets as gw

pytestmark = pytest.mark.xdist_group("printing")

PIXELS_A_MM = 8
MARKUP = "<img src=x onerror=alert(1)>"
each_paper = pytest.mark.parametrize("paper", ["A4", "Letter"])


@pytest.fixture
def printed(browser, tmp_path):
    def pages(thing, paper):
        thing.export(tmp_path / "sheets.html")
        with browser.new_page() as page:
            page.goto((tmp_path / "sheets.html").as_uri())
            assert page.locator("img, script").count() == 0
            return pypdfium2.PdfDocument(page.pdf(format=paper))

    return pages


def ink(page):
    """The page with white wherever something is printed."""
    picture = page.render(scale=PIXELS_A_MM * 25.4 / 72).to_pil().convert("L")
    return ImageOps.invert(picture).point(lambda level: 255 * (level > 60))


def cuts(page):
    """Where the cut marks lie across and down, in millimetres from the paper's corner."""
    picture = ink(page)
    left, _, _, foot = picture.getbbox()
    across = [picture.getpixel((x, foot - PIXELS_A_MM)) for x in range(picture.width)]
    down = [picture.getpixel((left + PIXELS_A_MM, y)) for y in range(picture.height)]
    return middles(across), middles(down)


def middles(pixels):
    runs = groupby(range(len(pixels)), key=pixels.__getitem__)
    places = [list(run) for is_inked, run in runs if is_inked]
    return [(run[0] + run[-1] + 1) / 2 / PIXELS_A_MM for run in places]


def gaps(places):
    return [later - earlier for earlier, later in pairwise(places)]


def words(pages):
    return Counter(word for page in pages for word in page.get_textpage().get_text_range().split())


@each_paper
def test_every_copy_is_a_playing_card_with_a_back_behind_it(paper, printed):
    deck = gw.Deck([("Imp", 3, 7, "skip"), ("Troll", 9, 3), (MARKUP, 1, 1)])
    pages = printed(deck, paper)
    assert len(pages) == 4
    assert (words(pages)["Imp"], words(pages)["Troll"], words(pages)["<img"]) == (7, 3, 1)
    across, down = cuts(pages[0])
    assert gaps(across) == pytest.approx([63] * 3, abs=0.2)
    assert gaps(down) == pytest.approx([88] * 3, abs=0.2)

    # The last sheet has two cards. Turned over its long edge, it has their backs behind them.
    faces, backs = ink(pages[2]), ImageOps.mirror(ink(pages[3]))
    row = (0, 30 * PIXELS_A_MM, faces.width, 60 * PIXELS_A_MM)
    (left, _, right, _), (back_left, _, back_right, _) = (
        side.crop(row).getbbox() for side in (faces, backs)
    )
    assert (right - left) / PIXELS_A_MM == pytest.approx(2 * 63, abs=0.6)
    bleeds = [(left - back_left) / PIXELS_A_MM, (back_right - right) / PIXELS_A_MM]
    assert bleeds == pytest.approx([1, 1], abs=0.6)


@each_paper
def test_a_house_has_its_board_in_equal_parts_and_its_ghost_cards(paper, printed):
    pages = list(printed(gw.House.default(), paper))
    assert len(pages) == 2 * (4 + 3)
    sizes = {tuple(round(gaps(axis)[0]) for axis in cuts(page)) for page in pages[:8:2]}
    assert sizes == {(184, 219)}
    named = words(pages[8:])
    assert [named[room] for room in "ABCDEFGHIJKL"] == [1] * 12
    assert [named[word] for word in ("Shuffle", "Draw", "Blue", "Green")] == [1, 2, 2, 2]
    for page in pages[0], pages[9]:
        picture = ink(page)
        left, top, right, foot = picture.getbbox()
        assert min(left, top, picture.width - right, picture.height - foot) > 3 * PIXELS_A_MM
