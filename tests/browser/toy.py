"""The smallest game that uses all of a picture: a counter that walks along five squares."""

from dataclasses import replace

from ipywidgets.widgets.widget import _instances

import ghostwidgets as gw
from ghostwidgets.drawing.scene import Motion, Piece, Play, Scene, Sprite, Target
from ghostwidgets.drawing.shapes import Box, Ellipse, Group, Path, Rect, Text, infinity
from ghostwidgets.play.match import Match
from ghostwidgets.play.panel import Panel
from ghostwidgets.play.screen import Screen
from ghostwidgets.play.viewer import Viewer
from ghostwidgets.widgets.hosts.widget import ScreenWidget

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


def canvases_of(widget):
    """Those of ipycanvas that are open."""
    name = widget.children[0].setup["name"]
    return [each for model_id, each in _instances.items() if model_id.startswith(name)]


class ToyPanel(Panel):
    """Puts the toy's scene in place of the game's, and takes the clicks."""

    name = "toy"

    def __init__(self, controls, toy):
        super().__init__(controls)
        self.toy = toy

    def offered(self, context):
        return False

    def adjust_scene(self, context, scene):
        return self.toy.scene

    def click(self, context, target):
        self.toy.clicks.append(target.id)
        came_from, self.toy.at = self.toy.at, int(target.action.move)
        self.toy.show(came_from)
        return True


class ToyScreen(Screen):
    """Keeps the faults that it would show."""

    def report(self, error):
        self.errors.append(error)


class Toy(ScreenWidget):
    """A real screen. Its game is never seen, and only brings a new revision with each scene."""

    def __init__(self):
        self.at, self.scene, self.changes = 0, scene(0), {}
        self.clicks, self.errors, self.narrow = [], [], []
        self.match = Match(gw.TreasureHunters(seed=1), {})
        self.match.game.step()
        self.screen = ToyScreen(self.match, Viewer(), lambda controls: [ToyPanel(controls, self)])
        self.screen.errors = self.errors
        self.screen.observers.append(self._note_display)
        # The board's border takes two pixels.
        super().__init__(self.screen, layout={"max_width": "602px"})

    def show(self, came_from=None, **changes):
        with self.match.changing():
            self.scene = replace(scene(self.at, came_from), **self.changes, **changes)
            self.match.game.undo()
            self.match.game.redo()

    def _note_display(self):
        narrow = self.screen.controls.viewer.narrow
        if self.narrow[-1:] != [narrow]:
            self.narrow.append(narrow)
