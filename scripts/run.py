"""Sets up a virtual environment in .venv, then opens the notebooks or runs the tests.

It needs only Python 3.11 or later. Once set up, it needs no network either.
"""

from __future__ import annotations

import hashlib
import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
ENVIRONMENT = ROOT / ".venv"
PROGRAMS = ENVIRONMENT / ("Scripts" if os.name == "nt" else "bin")
PYTHON = str(PROGRAMS / "python")

# Each task's extra, and the module that it runs.
TASKS = {
    "play": ("all", ["jupyterlab", "--allow-root", "notebooks/01-play.ipynb"]),
    "demo": ("all", ["voila", "notebooks/04-projector-demo.ipynb"]),
    "test": ("test", ["pytest", "--numprocesses=auto", "--maxprocesses=4", "--dist=loadgroup"]),
}


def install(extra: str) -> None:
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()
    receipt = ENVIRONMENT / f"installed-{extra}"
    if shutil.which(PYTHON) and receipt.exists() and receipt.read_text() == wanted:
        return
    print(f"Installing ghostwidgets[{extra}] in {ENVIRONMENT}. This is needed once.", flush=True)
    # Creating it again, perhaps from another Python, would leave a mixture of the two.
    if not any(PROGRAMS.glob("pip*")) or not shutil.which(PYTHON):
        venv.create(ENVIRONMENT, clear=True, with_pip=True, symlinks=os.name != "nt")
    pip = [PYTHON, "-m", "pip", "install", "--quiet", "--editable", f".[{extra}]"]
    if subprocess.call(pip, cwd=ROOT):
        sys.exit("The installation failed. The reason is in pip's message above.")
    receipt.write_text(wanted)


def main(arguments: list[str]) -> int:
    if not arguments or arguments[0] not in TASKS:
        sys.exit(f"usage: run.py {'|'.join(TASKS)} [arguments for JupyterLab, Voila or pytest]")
    if sys.version_info < (3, 11):  # noqa: UP036  This script may be started by any Python.
        sys.exit(f"ghostwidgets needs Python 3.11 or later, and this is {sys.version.split()[0]}.")
    extra, module = TASKS[arguments[0]]
    install(extra)
    os.chdir(ROOT)
    os.environ["PATH"] = f"{PROGRAMS}{os.pathsep}{os.environ.get('PATH', '')}"
    command = [PYTHON, "-m", *module, *arguments[1:]]
    if os.name != "nt":  # Handing over the process lets Ctrl+C reach the server alone.
        os.execv(PYTHON, command)
    return subprocess.call(command)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
