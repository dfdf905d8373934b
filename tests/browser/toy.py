"""The smallest game that uses all of a stage: a counter that walks along five squares."""

import threading
from dataclasses import replace

import ipywidgets

from ghostwidgets.drawing.scene import Motion, Piece, Play, Scene, Sprite, Target
from ghostwidgets.drawing.shapes import Box, Ellipse, Group, Path, Rect, Text, infinity
from ghostwidgets.widgets.stage import Stage, close_widget, display_with_picture

RED = (255, 0, 0)
COUNTER = Sprite("counter", 60, 60, (Ellipse(30, 30, 26, 26, "#ff0000", "#000000", 3),))
BACKDROP = Sprite("ground", 600, 300, (Rect(0, 0, 600, 300, "#c8dcc8"),))
_ARROW = Path("M 0 0 L 40 0 Q 60 20 40 40 C 30 50 10 50 0 20 Z", "#3060c0", "#000000", 2)
EVERY_SHAPE = (
    Rect(20, 20, 80, 50, "#ffb627", "#2b2140", 4, radius=14),
    Rect(60, 40, 70, 45, "#0000ff60", "#000000"),
    Ellipse(180, 50, 35, 20, None, "#1b7a4b", 5),
    Group((_ARROW, Group((_ARROW,), 30, 30, 0.5, 90)), 290, 30, 1.2, 20, flip=True),
    infinity(350, 50, 60, "#2b2140"),
    Piece(Sprite("arrow", 60, 50, (_ARROW,)), 440, 50, 1.6, 30, 0.5),
    Piece(COUNTER, 540, 50, 0.6),
    Text(20, 260, "Squeezed to fit", 30, "#000000", "left", bold=True, fit=150),
)


def centre(square):
    return 60 + 120 * square, 170


def posters(batch):
    """More large sprites than an atlas holds, each shown small."""
    pieces = []
    for index in range(6):
        colour = f"#{40 * index:02x}{100 * batch:02x}80"
        art = Sprite(f"poster/{colour}", 900, 900, (Ellipse(450, 450, 440, 300, colour),))
        pieces.append(Piece(art, 50 + 100 * index, 150, 0.1))
    return tuple(pieces)


def scene(at, came_from=None):
    """The squares up to two away are in reach."""

    def path(start, end):
        way = 1 if end > start else -1
        return tuple(centre(square) for square in range(start, end + way, way))

    targets = tuple(
        Target(
            f"square:{square}",
            Box(*centre(square), 0, 0).grown(45),
            f"Square {square}",
            Play(str(square)),
            ready=0 < abs(square - at) <= 2,
            tip=f"<b>{abs(square - at)}</b> away",
            trail=path(at, square),
        )
        for square in range(5)
    )
    items = (
        *EVERY_SHAPE,
        *(Rect(*target.box, None, "#000000", 3) for target in targets if target.ready),
        Piece(COUNTER, *centre(at), id="counter"),
        Text(580, 260, f"On square {at}", 24, "#000000", "right"),
    )
    walk = () if came_from is None else (Motion(COUNTER, path(came_from, at), "walk", "counter"),)
    return Scene(BACKDROP, items, targets, walk, f"The counter is on square {at}.")


class Toy(ipywidgets.Box):
    def __init__(self):
        self.at, self.clicks, self.errors, self.screens = 0, [], [], []
        self.stage = Stage(
            lock=threading.RLock(),
            on_click=self._clicked,
            on_screen=self._screen_changed,
            on_error=self.errors.append,
        )
        super().__init__([self.stage], layout={"max_width": "600px"})
        self.show()

    def show(self, came_from=None, **changes):
        shown = replace(scene(self.at, came_from), **changes)
        self.stage.show(shown, revision=len(self.clicks), animate=True)

    def close(self):
        self.stage.close()
        close_widget(self)

    def _clicked(self, target):
        self.clicks.append(target.id)
        came_from, self.at = self.at, int(target.action.move)
        self.show(came_from)

    def _screen_changed(self):
        self.screens.append((self.stage.watched, self.stage.dark, self.stage.narrow))

    def _ipython_display_(self):
        display_with_picture(self, self.stage.scene)
