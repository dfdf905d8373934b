"""scripts/run.py, in a copy of the project that holds nothing else."""

import runpy
import shutil
import subprocess
import sys
import time
import venv
from pathlib import Path

import psutil
import pytest

SCRIPT = Path(__file__).parents[2] / "scripts" / "run.py"


@pytest.fixture
def script(tmp_path):
    (tmp_path / "scripts").mkdir()
    (tmp_path / "pyproject.toml").touch()
    return shutil.copy(SCRIPT, tmp_path / "scripts")


def test_windows_installs_only_once(script, tmp_path, monkeypatch):
    done = []

    def create(folder, **options):
        done.append("venv")
        (folder / "Scripts").mkdir(parents=True)
        for program in ("python.exe", "pip.exe"):
            (folder / "Scripts" / program).touch()

    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "win32")
        install = runpy.run_path(script)["install"]
    monkeypatch.setattr(venv, "create", create)
    monkeypatch.setattr(subprocess, "call", lambda command, cwd: done.append("pip"))
    install("all")
    install("all")
    assert done == ["venv", "pip"]


def test_a_python_without_ensurepip_is_told_what_to_install(script, tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "ensurepip", None)
    with pytest.raises(SystemExit, match=r"sudo apt install python3\.\d+-venv"):
        runpy.run_path(script)["install"]("all")
    assert not (tmp_path / ".venv").exists()


@pytest.mark.skipif(sys.platform == "win32", reason="hands over the process")
def test_the_warm_up_is_polite_and_ends_with_the_server(script, tmp_path):
    (tmp_path / "jupyterlab.py").write_text("print('serving', flush=True); input()")
    (tmp_path / "ghostwidgets.py").write_text("import time; time.sleep(600)")
    start = (
        f"import runpy, pathlib, sys; main = runpy.run_path({script!r})['main']; "
        "main.__globals__.update(install=len, PYTHON=pathlib.Path(sys.executable)); main(['play'])"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", start], **pipes) as server:
        assert server.stdout.readline() == b"serving\n"
        [warm_up] = psutil.Process(server.pid).children()
        assert warm_up.nice() == 19
        assert not has_ended(warm_up)
        server.kill()
    deadline = time.monotonic() + 120
    while not has_ended(warm_up):
        assert time.monotonic() < deadline
        time.sleep(0.05)


@pytest.mark.parametrize(("given", "count"), [([], 3), (["--quick"], 1)])
def test_only_quick_leaves_out_the_slow_tests(given, count, script, tmp_path):
    marks = ("browser", "slow", "other")
    tests = [f"@pytest.mark.{mark}\ndef test_{mark}(): pass" for mark in marks]
    (tmp_path / "test_some.py").write_text("\n".join(["import pytest", *tests]))
    start = (
        f"import runpy, pathlib, sys; main = runpy.run_path({script!r})['main']; "
        "main.__globals__.update(install=len, PYTHON=pathlib.Path(sys.executable)); "
        f"main({['test', '-n0', *given]})"
    )
    output = subprocess.run([sys.executable, "-c", start], capture_output=True, text=True).stdout
    assert f" {count} passed" in output


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True
