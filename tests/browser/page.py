"""A Chromium page with boards on it, whatever their host."""

from tests.browser.probes import image_at
from tests.browser.programs import PATIENCE_MS

_NOTEBOOK_7S_OWN_ERROR = "Cannot read properties of undefined (reading 'schema')"


class BoardPage:
    """`options` go to Playwright's `new_context`, such as `has_touch=True`.

    Motion is off unless `motion` is set, which makes whole games quick.
    """

    def __init__(self, browser, *, size=(1400, 1200), motion=False, **options):
        self.context = browser.new_context(
            viewport={"width": size[0], "height": size[1]},
            reduced_motion="no-preference" if motion else "reduce",
            **options,
        )
        self.context.set_default_timeout(PATIENCE_MS)
        self.page = self.context.new_page()
        self.errors = []
        """The exceptions that the page's scripts have not caught."""
        self.page.on("pageerror", self._note_error)
        self.requests = []
        """The addresses that the page has asked for."""
        self.page.on("request", lambda request: self.requests.append(request.url))
        self.page.on("dialog", lambda dialog: dialog.accept())

    def stage(self, nth=0):
        return self.page.locator(".gw-stage").nth(nth)

    def target(self, name, nth=0):
        """The button of the target with this id."""
        return self.stage(nth).locator(f'[data-target="{name}"]')

    def ready_targets(self, nth=0):
        buttons = self.stage(nth).locator("[data-ready]")
        return buttons.evaluate_all("(all) => all.map((button) => button.dataset.target)")

    def settle(self, nth=0):
        """Waits until a stage is painted, still, and has the answer to its last click."""
        still = "[data-revision]:not([data-moving], [data-waiting])"
        self.stage(nth).and_(self.page.locator(still)).wait_for(state="attached")

    def click(self, name, nth=0):
        """Clicks a target, and waits for the kernel's answer."""
        self.target(name, nth).click()
        self.settle(nth)

    def pixels(self, nth=0):
        """What a stage's canvas holds, as a Pillow image."""
        self.settle(nth)
        url = self.stage(nth).locator(".gw-canvas").evaluate("(canvas) => canvas.toDataURL()")
        return image_at(url)

    def screenshot(self, path, selector=".gw-board"):
        self.page.locator(selector).first.screenshot(path=path)

    def close(self):
        self.context.close()

    def _note_error(self, error):
        if str(error) != _NOTEBOOK_7S_OWN_ERROR:
            self.errors.append(str(error))
