"""Installed outside the checkout, from a wheel or a git URL, both widgets run."""

import filecmp
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import ghostwidgets as gw
from tests.browser.probes import BOTH_WIDGETS, make_a_move_in_both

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
def test_both_widgets_run(package, lab, tmp_path):
    source, site = tmp_path / "source", tmp_path / "site"
    source.mkdir()
    for name in SOURCES:
        (shutil.copytree if (ROOT / name).is_dir() else shutil.copy)(ROOT / name, source / name)
    alone = ["--no-deps", "--no-build-isolation", "--no-index", "--no-compile", "--target", site]
    run(sys.executable, "-m", "pip", "install", *alone, package(source), cwd=tmp_path)
    shutil.rmtree(source, ignore_errors=True)
    assert (site / "ghostwidgets" / "py.typed").exists()

    lab.restart()
    lab.replace(f"import sys\nsys.path.insert(0, {str(site)!r})", *BOTH_WIDGETS)
    make_a_move_in_both(lab)
    assert Path(lab.value("gw.__file__")).is_relative_to(site)

    # A page is made of nearly every file, so one that was not installed shows.
    there, here = tmp_path / "there.html", tmp_path / "here.html"
    lab.value(f"gw.Homework('Week 1', ['doors-are-free']).hand_out({str(there)!r})")
    gw.Homework("Week 1", ["doors-are-free"]).hand_out(here)
    assert filecmp.cmp(there, here, shallow=False)
