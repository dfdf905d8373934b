"""Stands in for the page: it sends a widget the browser's messages, and keeps what comes back."""

import json

from ghostwidgets.widgets.patches import differences


def patched(state, patch):
    """What js/screen/screen.js does with a patch."""
    for path, *value in patch:
        parent = state
        for key in path[:-1]:
            parent = parent[key]
        if value:
            parent[path[-1]] = value[0]
        else:
            del parent[path[-1]]
    return state


class Page:
    def __init__(self, widget, *, dark=False, narrow=False):
        self.widget = widget
        self.screen = widget._director.screen
        self.state = None
        self.messages = []
        self.replies = []
        self._send, self.screen.console.send = self.screen.console.send, self._arrived
        self.screen.stage.receive({"type": "hello", "dark": dark, "narrow": narrow})
        self.raw({"action": "hello"})

    def _arrived(self, content, buffers=()):
        self._send(content, buffers)
        message = json.loads(json.dumps(content, allow_nan=False))
        self.messages.append(json.dumps(content))
        if "whole" in message:
            self.state = message["whole"]
        elif "patch" in message:
            patched(self.state, message["patch"])
        elif "reply" in message:
            self.replies.append({**message["reply"], "data": b"".join(buffers)})

    def raw(self, content, buffers=()):
        self.screen.console._handle_custom_msg(content, list(buffers))

    def send(self, panel, action, buffers=(), **values):
        message = {"panel": panel, "action": action, "revision": self.state["revision"], **values}
        self.raw(message, buffers)
        self._check()

    def ask(self, panel, action, buffers=(), **values):
        self.send(panel, action, buffers, ticket="t", **values)
        return self.replies.pop()

    def click(self, target):
        assert target in [each.id for each in self.scene.targets]
        stage = self.screen.stage
        stage.receive({"type": "click", "target": target, "revision": stage.revision})
        self._check()

    def type(self, text):
        self.send("typed", "move", text=text)

    def tab(self, name):
        """Opens a tab, and gives what it shows."""
        self.raw({"action": "tab", "tab": name})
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
    def scene(self):
        return self.screen.stage.scene

    @property
    def notice(self):
        return self["status"]["notice"]

    def _check(self):
        assert not self.widget._director.fault, self.widget._director.fault
        truth = json.loads(json.dumps(self.screen.state()))
        assert not list(differences(self.state, truth))
