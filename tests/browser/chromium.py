"""The Chromium on PATH, driven by Playwright."""

from contextlib import contextmanager

from playwright.sync_api import expect, sync_playwright

from tests.browser.programs import PATIENCE_MS, find_program

_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
_ARGUMENTS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    # Voila's own page asks other hosts for fonts, and a test must reach none.
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]


@contextmanager
def chromium():
    path = find_program("chromium", *_NAMES)
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path, args=_ARGUMENTS)
        try:
            yield browser
        finally:
            browser.close()


def with_profile(browser, folder):
    """Starts another Chromium, which keeps its storage in the folder."""
    context = browser.browser_type.launch_persistent_context(
        folder, executable_path=find_program("chromium", *_NAMES), args=_ARGUMENTS
    )
    context.set_default_timeout(PATIENCE_MS)
    return context
