"""Firefox and WebKit as Debian ships them, which Playwright cannot drive.

with webkit() as browser:  # or firefox()
    browser.goto(url)
    browser.type("input", "Pupil 1")
    browser.click("[data-ready]")
    browser.wait_for("(n) => document.querySelectorAll('li').length > n", 3)
"""

import base64
import itertools
import json
import os
import subprocess
import tempfile
import urllib.error
import urllib.request
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

import websocket

from tests.browser.programs import PATIENCE_MS, find_program, free_port, listens, running, until

_CENTRE = """(selector, nth) => {
    const found = document.querySelectorAll(selector)[nth];
    found?.scrollIntoView({ block: "nearest", behavior: "instant" });
    const box = found?.getBoundingClientRect();
    const point = box?.width && [box.x + box.width / 2, box.y + box.height / 2].map(Math.round);
    return point && found.contains(document.elementFromPoint(...point)) && point;
}"""
# A test must reach no other host, and Firefox calls its makers as it starts.
_FIREFOX_SETTINGS = 'user_pref("network.dns.disabled", true);\n'


class Browser:
    """One page. A subclass has `goto(url)`, `screenshot(path)`, `_call(source)` and `_act`."""

    def evaluate(self, function, *arguments):
        """Calls a JavaScript function, and awaits it. Its arguments and its result are JSON."""
        call = f"({function})(...{json.dumps(arguments)})"
        return json.loads(self._call(f"(async () => JSON.stringify((await {call}) ?? null))()"))

    def wait_for(self, function, *arguments):
        """The function's first result that is true."""
        return until(lambda: self.evaluate(function, *arguments), f"{function} of {arguments}")

    def click(self, selector, nth=0):
        """A real click of the mouse, once the element is there and nothing covers it."""
        x, y = self.wait_for(_CENTRE, selector, nth)
        press = [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        move = {"type": "pointerMove", "x": x, "y": y}
        self._act({"type": "pointer", "id": "mouse", "actions": [move, *press]})

    def type(self, selector, text):
        self.click(selector)
        keys = [{"type": kind, "value": key} for key in text for kind in ("keyDown", "keyUp")]
        self._act({"type": "key", "id": "keyboard", "actions": keys})


class WebKit(Browser):
    """Speaks WebDriver."""

    def __init__(self, port, size):
        self._address = f"http://127.0.0.1:{port}/session"
        wanted = {"timeouts": {"script": PATIENCE_MS}, "unhandledPromptBehavior": "accept"}
        self._address += "/" + self._ask("", {"capabilities": {"alwaysMatch": wanted}})["sessionId"]
        self._ask("/window/rect", {"width": size[0], "height": size[1]})

    def goto(self, url):
        self._ask("/url", {"url": url})

    def screenshot(self, path):
        Path(path).write_bytes(base64.b64decode(self._ask("/screenshot", method="GET")))

    def close(self):
        self._ask("", method="DELETE")

    def _call(self, source):
        return self._ask("/execute/sync", {"script": f"return {source}", "args": []})

    def _act(self, actions):
        self._ask("/actions", {"actions": [actions]})

    def _ask(self, path, values=None, method="POST"):
        body = None if values is None else json.dumps(values).encode()
        request = urllib.request.Request(self._address + path, body, method=method)
        no_proxy = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        try:
            with no_proxy.open(request, timeout=2 * PATIENCE_MS / 1000) as reply:
                return json.load(reply)["value"]
        except urllib.error.HTTPError as refusal:
            raise AssertionError(refusal.read().decode()) from None


class Firefox(Browser):
    """Speaks WebDriver BiDi, which needs no geckodriver."""

    def __init__(self, port, size):
        self._socket = websocket.create_connection(
            f"ws://127.0.0.1:{port}/session",
            timeout=2 * PATIENCE_MS / 1000,
            suppress_origin=True,
            http_no_proxy=["127.0.0.1"],
        )
        self._ids = itertools.count()
        self._ask("session.new", capabilities={})
        self._page = {"context": self._ask("browsingContext.create", type="tab")["context"]}
        viewport = {"width": size[0], "height": size[1]}
        self._ask("browsingContext.setViewport", viewport=viewport, **self._page)

    def goto(self, url):
        self._ask("browsingContext.navigate", url=url, wait="complete", **self._page)

    def screenshot(self, path):
        shot = self._ask("browsingContext.captureScreenshot", **self._page)
        Path(path).write_bytes(base64.b64decode(shot["data"]))

    def close(self):
        self._socket.close()

    def _call(self, source):
        done = self._ask("script.evaluate", expression=source, target=self._page, awaitPromise=True)
        assert done["type"] == "success", done["exceptionDetails"]["text"]
        return done["result"]["value"]

    def _act(self, actions):
        self._ask("input.performActions", actions=[actions], **self._page)

    def _ask(self, method, **values):
        self._socket.send(json.dumps({"id": next(self._ids), "method": method, "params": values}))
        reply = json.loads(self._socket.recv())
        assert reply["type"] == "success", reply
        return reply["result"]


@contextmanager
def webkit(size=(1300, 1000)):
    """WebKitGTK cannot run headless, so it gets a screen of its own."""
    driver = find_program("webkit2gtk-driver", "WebKitWebDriver")
    screen = [find_program("xvfb", "Xvfb"), "-displayfd", "1", "-nolisten", "tcp"]
    with ExitStack() as stack:
        home = stack.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True))
        started = running([*screen, "-screen", "0", "1920x1400x24"], stdout=subprocess.PIPE)
        display = int(stack.enter_context(started).stdout.readline())
        environment = _environment(home) | {
            "DISPLAY": f":{display}",
            "GDK_BACKEND": "x11",
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
        }
        port = free_port()
        command = [driver, "--host=127.0.0.1", f"--port={port}"]
        stack.enter_context(running(command, env=environment))
        until(lambda: listens(port), "WebKit's driver listens")
        yield stack.enter_context(closing(WebKit(port, size)))


@contextmanager
def firefox(size=(1300, 1000)):
    program, port = find_program("firefox-esr", "firefox-esr", "firefox"), free_port()
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        Path(home, "user.js").write_text(_FIREFOX_SETTINGS)
        options = ["--headless", "--no-remote", "--profile", home, "--remote-debugging-port"]
        with running([program, *options, str(port)], env=_environment(home)):
            ready = Path(home, "WebDriverBiDiServer.json")
            until(ready.exists, "Firefox listens")
            with closing(Firefox(port, size)) as browser:
                yield browser


def _environment(home):
    """A home that is thrown away, and no proxy."""
    kept = {name: value for name, value in os.environ.items() if "proxy" not in name.lower()}
    return kept | {"HOME": home, "NO_AT_BRIDGE": "1"}
