"""Sets up a virtual environment in .venv, then opens the notebooks or runs the tests.

It needs only Python 3.11 or later. Once set up, it needs no network either.
"""

from __future__ import annotations

import hashlib
import importlib.util
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
PROGRAMS = PYTHON.parent

# Each task's extra, and the module that it runs.
TASKS = {
    "play": ("all", ["jupyterlab", "--allow-root", "notebooks/01-play.ipynb"]),
    "class": ("all", ["jupyterlab", "--allow-root", "notebooks/16-classroom-lesson.ipynb"]),
    "demo": ("all", ["voila", "notebooks/04-projector-demo.ipynb"]),
    "test": ("test", ["pytest", "--numprocesses=auto", "--maxprocesses=4", "--dist=loadgroup"]),
}

QUICK = "-mnot browser and not slow"

# Fills numba's cache, so that the first hint does not wait for it. It ends when its input closes.
WARM_UP = """
import os, threading
pipe = os.dup(0)  # On Windows, waiting on descriptor 0 itself can stall the loading of libraries.
os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
threading.Thread(target=lambda: (os.read(pipe, 1), os._exit(0)), daemon=True).start()
import ghostwidgets as gw
for bot in ("planner", "expert"):  # The expert has machine code of its own.
    for game in (gw.TreasureHunters(), gw.Monsters()):
        gw.simulate(game, bots=bot, games=1)
"""


def create_environment() -> None:
    if importlib.util.find_spec("ensurepip") is None:
        package = f"python{sys.version_info.major}.{sys.version_info.minor}-venv"
        sys.exit(
            "This Python cannot make a virtual environment, because it has no ensurepip.\n"
            f"On Debian or Ubuntu, run: sudo apt install {package}\n"
            "Then run this command again."
        )
    try:
        venv.create(ENVIRONMENT, clear=True, with_pip=True, symlinks=sys.platform != "win32")
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"Cannot make a virtual environment in {ENVIRONMENT}: {error}")


def install(extra: str) -> None:
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()
    receipt = ENVIRONMENT / f"installed-{extra}"
    if PYTHON.exists() and receipt.exists() and receipt.read_text() == wanted:
        return
    print(f"Installing ghostwidgets[{extra}] in {ENVIRONMENT}. This is needed once.", flush=True)
    # Creating it again, perhaps from another Python, would leave a mixture of the two.
    if not any(PROGRAMS.glob("pip*")) or not PYTHON.exists():
        create_environment()
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--editable", f".[{extra}]"]
    if subprocess.call(pip, cwd=ROOT):
        sys.exit("The installation failed. The reason is in pip's message above.")
    receipt.write_text(wanted)


def start_warm_up() -> None:
    """Compiles the games at the lowest priority, and stops if this process ends first."""
    # Nothing is written to this pipe. The system closes it when this process ends, even after
    # the process has been handed over to the server.
    its_end, our_end = os.pipe()
    os.set_inheritable(our_end, sys.platform != "win32")
    process = subprocess.Popen(
        [str(PYTHON), "-c", WARM_UP],
        stdin=its_end,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        creationflags=getattr(subprocess, "IDLE_PRIORITY_CLASS", 0),
    )
    os.close(its_end)
    if sys.platform != "win32":
        os.setpriority(os.PRIO_PROCESS, process.pid, 19)


def main(arguments: list[str]) -> int:
    if not arguments or arguments[0] not in TASKS:
        sys.exit(
            f"usage: run.py {'|'.join(TASKS)} [arguments for JupyterLab, Voila or pytest]\n"
            "test --quick leaves out the browsers, the notebooks and other slow tests."
        )
    if sys.version_info < (3, 11):  # noqa: UP036  This script may be started by any Python.
        sys.exit(f"ghostwidgets needs Python 3.11 or later, and this is {sys.version.split()[0]}.")
    extra, module = TASKS[arguments[0]]
    install(extra)
    os.chdir(ROOT)
    os.environ["PATH"] = f"{PROGRAMS}{os.pathsep}{os.environ.get('PATH', '')}"
    if arguments[0] == "play":
        start_warm_up()
    given = [QUICK if word == "--quick" else word for word in arguments[1:]]
    command = [str(PYTHON), "-m", *module, *given]
    if sys.platform != "win32":  # Handing over the process lets Ctrl+C reach the server alone.
        os.execv(PYTHON, command)
    return subprocess.call(command)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
