"""One Jupyter server on loopback, which serves JupyterLab, Notebook 7 and Voila."""

import json
import os
import secrets
import subprocess
import sys
import tempfile
import time
import urllib.request
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from tests.browser.programs import DATA_FOLDER_VARIABLES

CHECKOUT = Path(__file__).parents[2]
_START_SECONDS = 120
_SETTINGS = {
    "apputils-extension/notification": {"fetchNews": "false", "checkForUpdates": False},
    "docmanager-extension/plugin": {"autosave": False},
}


@dataclass
class Server:
    url: str
    token: str
    folder: Path
    """Where the notebooks are, and the kernels' working directory."""
    environment: dict

    def api(self, path, method="GET"):
        request = urllib.request.Request(
            f"{self.url}api/{path}", method=method, headers={"Authorization": f"token {self.token}"}
        )
        no_proxy = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        with no_proxy.open(request, timeout=60) as reply:
            return json.loads(reply.read() or "null")

    def reset_settings(self, windowing=None):
        """A theme that one test chose would otherwise stay for the next."""
        home = self.folder.parent
        _write_settings(home, "apputils-extension/themes", {})
        chosen = {"windowingMode": windowing} if windowing else {}
        _write_settings(home, "notebook-extension/tracker", chosen)


@contextmanager
def jupyter_server():
    """A server with throw-away settings, whose kernels can import from the checkout."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as name:
        home, token = Path(name), secrets.token_hex(16)
        folder = home / "notebooks"
        folder.mkdir()
        environment = _environment(home) | {"JUPYTER_TOKEN": token}
        command = [
            *(sys.executable, "-m", "jupyterlab", "--no-browser", "--allow-root"),
            *("--ip=127.0.0.1", "--port=0", f"--ServerApp.root_dir={folder}"),
            "--LabApp.expose_app_in_browser=True",
            "--JupyterNotebookApp.expose_app_in_browser=True",
            "--LabApp.extension_manager=readonly",
            "--ServerApp.jpserver_extensions=jupyter_lsp=False",
        ]
        with (home / "log").open("w") as log:
            process = subprocess.Popen(command, env=environment, stdout=log, stderr=log, cwd=folder)
        try:
            yield Server(_wait_for_url(process, home), token, folder, environment)
        finally:
            process.terminate()
            try:
                process.wait(30)
            except subprocess.TimeoutExpired:
                process.kill()


def _write_settings(home, plugin, values):
    file = home / "settings" / "@jupyterlab" / f"{plugin}.jupyterlab-settings"
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(json.dumps(values))


def _environment(home):
    for plugin, values in _SETTINGS.items():
        _write_settings(home, plugin, values)
    return os.environ | {
        "JUPYTER_CONFIG_DIR": str(home / "config"),
        "JUPYTER_DATA_DIR": str(home / "data"),
        "JUPYTER_RUNTIME_DIR": str(home / "runtime"),
        "JUPYTERLAB_SETTINGS_DIR": str(home / "settings"),
        "JUPYTERLAB_WORKSPACES_DIR": str(home / "workspaces"),
        **dict.fromkeys(DATA_FOLDER_VARIABLES, str(home / "user-data")),
        "IPYTHONDIR": str(home / "ipython"),
        "PYTHONPATH": str(CHECKOUT),
    }


def _wait_for_url(process, home):
    deadline = time.monotonic() + _START_SECONDS
    while process.poll() is None and time.monotonic() < deadline:
        # The server writes this page after its JSON file, once it listens.
        if any(home.glob("runtime/jpserver-*-open.html")):
            [info] = home.glob("runtime/jpserver-*.json")
            return json.loads(info.read_text())["url"]
        time.sleep(0.1)
    raise RuntimeError(f"Jupyter did not start:\n{(home / 'log').read_text()}")
