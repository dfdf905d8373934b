"""The Pyodide that `npm ci` installs, so that no test downloads one."""

import os
from pathlib import Path

import pytest

from ghostwidgets.teaching.pages.runtime import FOLDER_VARIABLE

FOLDER = Path(__file__).parents[2] / "node_modules" / "pyodide"


def use_npm_pyodide(monkeypatch):
    """Without it the test is skipped, except under CI=true, where it fails."""
    if not FOLDER.is_dir():
        message = "This test needs Pyodide. Run `npm ci`."
        if os.environ.get("CI", "").lower() == "true":
            pytest.fail(message, pytrace=False)
        pytest.skip(message)
    monkeypatch.setenv(FOLDER_VARIABLE, str(FOLDER))
    return FOLDER
