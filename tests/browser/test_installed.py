"""Installed outside the checkout, from a wheel or a git URL, both widgets run."""

import shutil
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from tests.browser.notebook import Notebook
from tests.browser.server import jupyter_server

pytestmark = pytest.mark.xdist_group("installed")

ROOT = Path(__file__).parents[2]
SOURCES = ["pyproject.toml", "README.md", "LICENSE", ".gitignore", "ghostwidgets", "js"]


def run(*command, cwd):
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


def as_wheel(source):
    # The wheel is built from the sdist, so a file missing from either shows.
    run(sys.executable, "-m", "build", "--no-isolation", cwd=source)
    [wheel] = (source / "dist").glob("*.whl")
    return str(wheel)


def as_git_url(source):
    if not shutil.which("git"):
        pytest.skip("git is not installed")
    git = ["git", "-c", "user.name=test", "-c", "user.email=test@example.invalid"]
    for arguments in (["init"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "Test"]):
        run(*git, *arguments, cwd=source)
    return f"git+{source.as_uri()}"


@pytest.mark.parametrize("package", [as_wheel, as_git_url])
def test_both_widgets_run(package, browser, tmp_path):
    source, site = tmp_path / "source", tmp_path / "site"
    source.mkdir()
    for name in SOURCES:
        (shutil.copytree if (ROOT / name).is_dir() else shutil.copy)(ROOT / name, source / name)
    pip = [
        sys.executable,
        "-m",
        "pip",
        "install",
        "--no-deps",
        "--no-build-isolation",
        "--no-index",
    ]
    run(*pip, "--target", site, package(source), cwd=tmp_path)
    shutil.rmtree(source, ignore_errors=True)
    assert (site / "ghostwidgets" / "py.typed").exists()

    cells = [
        "import ghostwidgets as gw\nboard = gw.HouseBoard()\nboard",
        "table = gw.CardTable()\ntable",
    ]
    with (
        jupyter_server(path=[site]) as server,
        closing(Notebook(browser, server, *cells, size=(1200, 2600))) as notebook,
    ):
        assert Path(notebook.value("gw.__file__")).is_relative_to(site)
        notebook.settle(0)
        notebook.click("die", 0)
        notebook.settle(1)
        notebook.click(notebook.ready_targets(1)[0], 1)
        notebook.click("lay", 1)
        notebook.wait_for("board.index > 0 and table.index > 0")
        for nth in (0, 1):
            assert len(notebook.pixels(nth).getcolors(2**24)) > 500
        assert notebook.errors == []
