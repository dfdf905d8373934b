"""How quick and how light the widgets are in real JupyterLab. Prints the table in the docs.

python -m tests.benchmarks.canvas
"""

import itertools
import random
import statistics
import sys

import psutil
from playwright.sync_api import expect

import ghostwidgets as gw
from tests.browser.notebook import jupyter

CLICKS = 20
WARM_UP = 5
STEPS = 25
RERUNS = 50
WIDGETS = {"HouseBoard": "board_at", "CardTable": "table_at"}
IMPORTS = "from tests.benchmarks.canvas import *"
BARE_CANVAS = """
import itertools, ipycanvas
bare, colours = ipycanvas.Canvas(), itertools.cycle(["red", "blue"])
def redraw(x, y):
    with ipycanvas.hold_canvas():
        bare.fill_style = next(colours)
        bare.fill_rect(0, 0, 100, 100)
bare.on_mouse_down(redraw)
bare.add_class("bare")
"""

# ipycanvas shows a frame by copying it to the canvas on the page. Reading a pixel back makes the
# browser finish drawing, which it would otherwise put off.
STOPWATCH = """(canvas, start) => {
    const pen = canvas.getContext("2d");
    const { width, height } = canvas;
    const pixels = () => new Uint32Array(pen.getImageData(0, 0, width, height).data.buffer);
    const before = pixels();
    let clicked;
    addEventListener(start, () => { clicked = performance.now() }, { capture: true, once: true });
    window.lap = new Promise((done) => {
        pen.drawImage = (...given) => {
            delete pen.drawImage;
            pen.drawImage(...given);
            pen.getImageData(0, 0, 1, 1);
            const drawn = performance.now() - clicked;
            requestAnimationFrame(() => done([drawn, performance.now() - clicked]));
        };
    });
    window.changed = () => pixels().some((pixel, index) => pixel !== before[index]);
}"""


def board_at(step):
    """The hunters wander, and roll only sixes, which bring no ghost, until that step."""
    game, luck = gw.TreasureHunters(players=4, seed=1), random.Random(1)
    for _ in range(step):
        moves = game.legal_moves()
        game.play(next((move for move in moves if move in ("roll 6", "leave")), luck.choice(moves)))
    return gw.HouseBoard(game, delay=60)


def table_at(step):
    """Everybody picks up when they can, which makes for long games and large hands."""
    for seed in itertools.count():
        game, luck = gw.Monsters(players=3, seed=seed, stalemate_turns=2000), random.Random(seed)
        for _ in range(step):
            moves = game.legal_moves()
            if moves:
                game.play("pick up" if "pick up" in moves else luck.choice(moves))
        if not game.outcome:
            break
    return gw.CardTable(game, bots={1: "greedy", 2: "greedy"}, delay=60)


def record_ahead(widget):
    """The Step button decides nothing for a person, but it follows a line that is there."""
    start = widget.index
    while widget.index < start + STEPS and not widget.game.outcome:
        widget.step()
    widget.index = start


def move_on(widget):
    if widget.game.outcome:
        widget.index = 0
    else:
        widget.step()


def lap(notebook, canvas, start, target):
    """Milliseconds until the canvas has new pixels, and until the frame that shows them."""
    target.hover()
    canvas.evaluate(STOPWATCH, start)
    # A pause of any length, so that clicks fall evenly between the screen's frames.
    notebook.page.wait_for_timeout(random.uniform(100, 150))
    notebook.page.mouse.down()
    if start == "click":
        notebook.page.mouse.up()
    times = notebook.page.evaluate("lap")
    if start != "click":
        notebook.page.mouse.up()
    assert notebook.page.evaluate("changed()"), "the click changed no pixel"
    return times


def click_times(notebook, widget):
    """Medians for the widget and for the bare canvas. They are clicked by turns."""
    notebook.replace(f"widget = {WIDGETS[widget]}(0)\nwidget", BARE_CANVAS)
    notebook.settle()
    canvas, bare = notebook.page.locator(".gw-canvas"), notebook.page.locator(".bare")
    luck, ours, floor = random.Random(1), [], []
    for _ in range(WARM_UP + CLICKS):
        while not (ready := notebook.ready_targets()):
            revision = notebook.stage().get_attribute("data-revision")
            notebook.run("move_on(widget)")
            expect(notebook.stage()).not_to_have_attribute("data-revision", revision)
            notebook.settle()
        choice = "lay" if "lay" in ready else luck.choice(ready)
        ours.append(lap(notebook, canvas, "click", notebook.target(choice)))
        notebook.settle()
        floor.append(lap(notebook, bare, "mousedown", bare))
    return [
        [statistics.median(column) for column in zip(*laps[WARM_UP:], strict=True)]
        for laps in (ours, floor)
    ]


def step_sizes(notebook, traffic, widget, start):
    """The bytes of all comm messages, both ways and with their headers, for each press of Step."""
    notebook.replace(f"widget = {WIDGETS[widget]}({start})\nrecord_ahead(widget)\nwidget")
    notebook.settle()
    button, sizes = notebook.page.get_by_role("button", name="Step", exact=True), []
    button.hover()
    while len(sizes) < STEPS and not notebook.value("bool(widget.game.outcome)"):
        traffic.clear()
        button.click()
        notebook.wait_for(f"widget.index == {start + len(sizes) + 1}")
        notebook.settle()
        sizes.append(sum(len(frame) for frame in traffic if b'"comm_id"' in frame))
    return sizes


def browser_megabytes(notebook):
    notebook.context.new_cdp_session(notebook.page).send("HeapProfiler.collectGarbage")
    notebook.page.wait_for_timeout(2000)
    processes = [each for each in psutil.Process().children(True) if "chrom" in each.name().lower()]
    usages = [process.memory_full_info() for process in processes]
    return sum(getattr(usage, "pss", usage.uss) for usage in usages) / 1e6


def growth_over_reruns(notebook, widget):
    notebook.replace(f"gw.{widget}()")
    notebook.pixels()
    before = browser_megabytes(notebook)
    for _ in range(RERUNS):
        notebook.run_all()
        notebook.settle()
    return browser_megabytes(notebook) - before


def measure(open_notebook, widget, parts):
    notebook, traffic, column = open_notebook(IMPORTS, size=(1400, 1900), motion=True), [], {}

    def listen(socket):
        for direction in ("framesent", "framereceived"):
            socket.on(direction, lambda frame: isinstance(frame, bytes) and traffic.append(frame))

    if "time" in parts:
        ours, floor = click_times(notebook, widget)
        rows = ["Click to new pixels in the canvas", "Click to the frame that shows them"]
        for row, mine, least in zip(rows, ours, floor, strict=True):
            column[row] = f"{mine:.1f} ms, bare {least:.1f} ms: {mine / least:.1f}×"
    if "size" in parts:
        notebook.page.on("websocket", listen)
        notebook.reload()
        for start in (10, 1000):
            sizes = step_sizes(notebook, traffic, widget, start)
            mean, most = statistics.mean(sizes) / 1000, max(sizes) / 1000
            column[f"A step, from step {start:,}"] = f"{mean:.1f} kB, at most {most:.1f} kB"
    notebook.close()
    if "memory" in parts:
        notebook = open_notebook(IMPORTS)
        column[f"{RERUNS} re-runs of the cell"] = f"{growth_over_reruns(notebook, widget):+.0f} MB"
        notebook.close()
    return column


def main(parts):
    with jupyter() as open_notebook:
        columns = [measure(open_notebook, widget, parts) for widget in WIDGETS]
    print("| | " + " | ".join(f"`{widget}`" for widget in WIDGETS) + " |\n|---|---|---|")
    for row in columns[0]:
        print(f"| {row} | " + " | ".join(column[row] for column in columns) + " |")


if __name__ == "__main__":
    main(sys.argv[1:] or ("time", "size", "memory"))
