"""The tests here share one browser and one Jupyter server in each worker."""

from contextlib import ExitStack, closing, contextmanager

import pytest

from tests.browser.chromium import chromium
from tests.browser.notebook import Notebook
from tests.browser.server import jupyter_server


def pytest_collection_modifyitems(items):
    for item in items:
        if "browser" in getattr(item, "fixturenames", ()):
            item.add_marker(pytest.mark.browser)


# Playwright keeps an event loop running, which would upset the tests in other folders.
@pytest.fixture(scope="module")
def browser():
    with chromium() as running:
        yield running


@pytest.fixture(scope="session")
def server():
    with jupyter_server() as running:
        yield running


@contextmanager
def _opener(browser, request):
    # Asked for only now, so that no server is started where there is no browser.
    server = request.getfixturevalue("server")
    with ExitStack() as opened:
        yield lambda *cells, **options: opened.enter_context(
            closing(Notebook(browser, server, *cells, **options))
        )


@pytest.fixture
def open_notebook(browser, request):
    """`open_notebook(*cells, **options)` gives a `Notebook`, which is closed after the test."""
    with _opener(browser, request) as opener:
        yield opener


@pytest.fixture(scope="module")
def open_for_module(browser, request):
    """Like `open_notebook`, but the notebook stays until the module's last test."""
    with _opener(browser, request) as opener:
        yield opener


@pytest.fixture(scope="module")
def lab(open_for_module):
    """One JupyterLab notebook for a whole module. A test begins with `lab.replace(*cells)`."""
    return open_for_module("import ghostwidgets as gw")
