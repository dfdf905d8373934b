"""Stands in for a page and its host: it sends a screen messages, and keeps what comes back."""

import base64
import json

from ghostwidgets.core.access import history_of
from ghostwidgets.core.errors import IllegalMove


def patched(state, patch):
    """What the page does with a patch."""
    for path, *change in patch:
        parent = state
        for key in path[:-1]:
            parent = parent[key]
        if len(change) == 3:
            start, count, items = change
            parent[path[-1]][start : start + count] = items
        elif change:
            parent[path[-1]] = change[0]
        else:
            del parent[path[-1]]
    return state


def texts_in(paint):
    return [command[1] for command in paint["commands"] if command[0] == "fillText"]


class Page:
    """Takes a screen, or a widget, whose own host then hears nothing more."""

    def __init__(self, shown, *, dark=False, narrow=False):
        self.widget = shown
        self.screen = getattr(shown, "_screen", shown)
        self.display = {"dark": dark, "narrow": narrow}
        self.ready = True
        self.state = None
        self.messages = []
        """As text."""
        self.paints = []
        self.replies = []
        self.screen.connect(_Host(self))
        self.hello()

    def arrived(self, content):
        text = json.dumps(content, allow_nan=False)
        message = json.loads(text)
        self.messages.append(text)
        if "whole" in message:
            self.state = message["whole"]
        elif "patch" in message:
            patched(self.state, message["patch"])
        else:
            self.replies.append(message["reply"])
        if "paint" in message:
            self.paints.append(message["paint"])

    def raw(self, message):
        self.screen.receive(message)

    def hello(self):
        self.raw({"type": "hello", **self.display})

    def send(self, panel, action, **values):
        message = {"panel": panel, "action": action, "revision": self.state["revision"], **values}
        self.raw({**message, "type": "panel"})
        self.assert_no_fault()

    def ask(self, panel, action, **values):
        self.send(panel, action, ticket="t", **values)
        return self.replies.pop()

    def click(self, target):
        assert target in self.targets
        self.raw({"type": "click", "target": target, "revision": self.state["revision"]})
        self.assert_no_fault()

    def type(self, text):
        self.send("typed", "move", text=text)

    def click_move(self, move):
        """Makes a decision by clicking, as on a screen that has no box to type in."""
        context = self.screen.controls.context()
        move = context.history.checked(move)
        ids = context.rules.presenter().targets_of(context.view, move)
        for target in [*reversed(ids), "lay"] if move.kind == "lay" else ids[:1]:
            self.click(target)

    def upload(self, data, piece=300, size=None):
        """Sends a saved game to the Share tab, and gives the error, if there is one."""
        size = len(data) if size is None else size
        for offset in range(0, len(data) or 1, piece):
            part = base64.b64encode(data[offset : offset + piece]).decode()
            file = {"name": "mine.json", "size": size, "offset": offset}
            if error := self.ask("share", "upload", piece=part, **file).get("error"):
                return error
        return None

    def tab(self, name):
        """Opens a tab, and gives what it shows."""
        self.raw({"type": "tab", "tab": name})
        return self[name]

    def tick(self):
        """Does what the timer would, if it is set."""
        if self["timer"] is None:
            return False
        self.send("timer", "tick", revision=self["timer"]["revision"])
        return True

    def wait(self):
        """Lets every step that comes by itself happen, and counts them."""
        return sum(1 for _ in iter(self.tick, False))

    def __getitem__(self, panel):
        return self.state["panels"].get(panel)

    @property
    def picture(self):
        """A copy of the targets and the description."""
        return json.loads(json.dumps(self.state["picture"]))

    @property
    def targets(self):
        return self.state["picture"]["targets"]

    @property
    def panels(self):
        return [name for name, _, _ in self.state["layout"]]

    @property
    def tabs(self):
        first = {}
        for name, slot, title in self.state["layout"]:
            if slot == "tab":
                first.setdefault(title, name)
        return list(first.values())

    @property
    def notice(self):
        return self["status"]["notice"]

    def assert_no_fault(self):
        errors = self["errors"]
        assert not errors or errors["bot"], errors["traceback"]

    def assert_up_to_date(self):
        """The patches so far must add up to what a newcomer is told."""
        known = self.state
        self.hello()
        assert self.state is not known and self.state == known


class _Host:
    def __init__(self, page):
        self.send = page.arrived
        self.is_ready = lambda: page.ready


def refusal_on_screen(game, move):
    """Like `game.why_not`, in a screen's words."""
    try:
        history_of(game).checked(move, colours=True)
    except IllegalMove as refusal:
        return refusal
    return None
