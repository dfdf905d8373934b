"""A hand-out page's size, its start and its clicks: python -m tests.benchmarks.page

The start is held against Pyodide as its makers ship it, and a click against the same homework on
the classroom's page. It needs `npm ci`.
"""

import os
import shutil
import tempfile
import time
from contextlib import closing
from pathlib import Path
from statistics import median

import ghostwidgets as gw
from ghostwidgets.teaching.pages.runtime import FOLDER_VARIABLE
from tests.browser.chromium import chromium
from tests.browser.playing import DOUBLE_PRESS_MS
from tests.pages.pyodide import FOLDER
from tests.pages.site import static_site
from tests.teaching.classes import tasks

STARTS, CLICKS = 3, 15
GAMES = ("A game of Monsters", "A game of Treasure Hunters")
PHONE = {"viewport": {"width": 390, "height": 750}}
BARE = """<script type="module">
import { loadPyodide } from "./pyodide/pyodide.mjs";
document.body.append((await loadPyodide()).runPython("'ready'"));
</script><body>"""
# From the click until the screen has shown the answer.
TIME_CLICKS = """() => {
    const stage = document.querySelector(".gw-stage");
    let began;
    window.times = [];
    stage.addEventListener("click", () => { began = performance.now(); }, true);
    new MutationObserver(() => {
        if (!began || stage.hasAttribute("data-waiting")) return;
        times.push(performance.now() - began);
        began = undefined;
    }).observe(stage, { attributeFilter: ["data-waiting"] });
}"""
READY = ".gw-stage:not([data-waiting], [data-moving]) [data-ready]"


def seconds_to_start(browser, address, is_playable):
    """In a new profile, so that nothing is cached."""
    with closing(browser.new_page(**PHONE)) as page:
        began = time.perf_counter()
        page.goto(address)
        is_playable(page).wait_for(timeout=120_000)
        return time.perf_counter() - began


def enter(page, address, button):
    page.goto(address)
    page.get_by_label("Your name").fill("Pupil 1", timeout=120_000)
    page.get_by_role("button", name=button, exact=True).click()


def click_once(page):
    """Both pages have the same game, so they get the same clicks."""
    page.bring_to_front()
    page.wait_for_selector(READY)
    page.wait_for_timeout(DOUBLE_PRESS_MS)
    count, lay = page.evaluate("times.length"), page.locator(f'{READY}[data-target="lay"]')
    (lay if lay.count() else page.locator(READY).first).click()
    page.wait_for_function("(count) => times.length > count", arg=count)


def time_clicks(pages, game):
    for page in pages:
        page.get_by_role("button", name=game).click()
        page.wait_for_selector(READY)
        page.evaluate(TIME_CLICKS)
    for _ in range(CLICKS):
        for page in pages:
            click_once(page)
    times = [median(page.evaluate("times")) for page in pages]
    for page in pages:
        page.get_by_role("button", name="All tasks").click()
        page.wait_for_timeout(DOUBLE_PRESS_MS)
    return times


def main():
    os.environ[FOLDER_VARIABLE] = str(FOLDER)
    week = gw.Homework("Benchmark", [*tasks(), gw.TreasureHunters(seed=1)])
    with tempfile.TemporaryDirectory() as folder, chromium() as browser:
        week.hand_out(file := Path(folder, "week.html"))
        print(f"The file: {file.stat().st_size / 1e6:.2f} MB")
        shutil.copytree(FOLDER, Path(folder, "pyodide"))
        Path(folder, "bare.html").write_text(BARE)
        with static_site(folder) as (site, _):
            kinds = [
                (f"{site}week.html", lambda page: page.get_by_label("Your name")),
                (f"{site}bare.html", lambda page: page.get_by_text("ready")),
            ]
            runs = [[seconds_to_start(browser, *kind) for kind in kinds] for _ in range(STARTS)]
        own, bare = map(median, zip(*runs, strict=True))
        print(f"Until it plays: {own:.1f} s, bare Pyodide {bare:.1f} s: {own / bare:.2f}×")

        with closing(gw.Classroom(port=0, save=False)) as room:
            room.assign(week)
            pages = browser.new_page(**PHONE), browser.new_page(**PHONE)
            enter(pages[0], file.as_uri(), "Start")
            enter(pages[1], room.url, "Join")
            for game in GAMES:
                own, theirs = time_clicks(pages, game)
                print(
                    f"{game}, a click: {own:.0f} ms, in a room {theirs:.0f} ms: {own / theirs:.2f}×"
                )


if __name__ == "__main__":
    main()
