import pytest

from tests.pages.pyodide import use_npm_pyodide


@pytest.fixture
def pyodide(monkeypatch):
    return use_npm_pyodide(monkeypatch)
