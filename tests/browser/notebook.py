"""A notebook open in a real front end. For a script:

with jupyter() as open_notebook:
    notebook = open_notebook("import ghostwidgets as gw; gw.HouseBoard()")
    notebook.settle()
    notebook.screenshot("board.png")
"""

import ast
import itertools
from contextlib import contextmanager
from functools import partial

import nbformat

from tests.browser.chromium import chromium
from tests.browser.page import BoardPage
from tests.browser.programs import PATIENCE_MS
from tests.browser.server import jupyter_server

_ADDRESSES = {
    "lab": "lab/workspaces/{stem}/tree/{stem}.ipynb",
    "notebook": "notebooks/{stem}.ipynb",
    "voila": "voila/render/{stem}.ipynb",
}
_PANEL = "window.jupyterapp?.shell.currentWidget"
_KERNEL = f"{_PANEL}?.sessionContext?.session?.kernel"
_numbers = itertools.count()


@contextmanager
def jupyter():
    """Starts a browser and a server, and gives a function that opens notebooks in them."""
    with chromium() as browser, jupyter_server() as server:
        yield partial(Notebook, browser, server)


class Notebook(BoardPage):
    """Opens a notebook and runs it. Each cell is code, or one is the path of a notebook to copy.

    `front_end` is "lab", "notebook" or "voila", and `windowing` is JupyterLab's `windowingMode`.
    """

    def __init__(self, browser, server, *cells, front_end="lab", windowing=None, **options):
        self.server, self.front_end = server, front_end
        self.path = write_notebook(server, *cells)
        super().__init__(browser, **options)
        others = self._kernels()
        server.reset_settings(windowing)
        self.page.goto(address_of(server, self.path, front_end))
        if front_end != "voila":
            self._wait_for_kernel()
            self.page.evaluate("jupyterapp.shell.collapseLeft()")
            self.run_all()
        self._own_kernels = self._kernels() - others

    def command(self, name, **arguments):
        """One of the front end's own commands, such as "docmanager:save"."""
        self.page.evaluate(
            "async ([name, given]) => { await jupyterapp.commands.execute(name, given) }",
            [name, arguments],
        )

    def run_all(self):
        """Runs every cell, and fails if one raises."""
        self.command("notebook:run-all-cells")
        cells = self.page.evaluate(f"{_PANEL}.model.toJSON().cells")
        for output in (output for cell in cells for output in cell.get("outputs", ())):
            assert output["output_type"] != "error", "\n".join(output["traceback"])

    def replace(self, *cells):
        """Runs these cells in place of the old ones: far quicker than a new notebook."""
        self.page.evaluate(
            f"""(sources) => {{
                const shared = {_PANEL}.model.sharedModel, old = shared.cells.length;
                const metadata = {{ trusted: true }};
                const cells = sources.map((source) => ({{ cell_type: "code", source, metadata }}));
                shared.insertCells(old, cells);
                shared.deleteCellRange(0, old);
            }}""",
            list(cells),
        )
        self.run_all()

    def run(self, code):
        """Runs code in the kernel, as another cell would, and returns what it printed."""
        reply, printed = self.page.evaluate(
            f"""async (code) => {{
                const future = {_KERNEL}.requestExecute({{ code, store_history: false }});
                let printed = "";
                future.onIOPub = ({{ content }}) => {{
                    if (content.name === "stdout") printed += content.text;
                }};
                return [(await future.done).content, printed];
            }}""",
            code,
        )
        assert reply["status"] == "ok", "\n".join(reply.get("traceback", ()))
        return printed

    def messages_from(self, code):
        """How many messages the widgets send to the page while this code runs."""
        return self.page.evaluate(
            f"""async (code) => {{
                const future = {_KERNEL}.requestExecute({{ code, silent: true }});
                let count = 0;
                future.onIOPub = ({{ header }}) => {{ count += header.msg_type === "comm_msg" }};
                await future.done;
                return count;
            }}""",
            code,
        )

    def value(self, expression):
        """An expression's value in the kernel. Its repr must be a literal."""
        return ast.literal_eval(self.run(f"print(repr({expression}))"))

    def wait_for(self, expression):
        """Waits until an expression is true in the kernel."""
        for _ in range(PATIENCE_MS // 100):
            if self.value(f"bool({expression})"):
                return
            self.page.wait_for_timeout(100)
        raise AssertionError(f"never true: {expression}")

    def reload(self):
        """Saves and reloads the page. The kernel lives on, except in Voila."""
        if self.front_end == "voila":
            self.page.reload()
            return
        self.command("docmanager:save")
        self.page.reload()
        self._wait_for_kernel()

    @contextmanager
    def opened_beside(self, path):
        """Makes another notebook the current one in JupyterLab, with a new kernel, unrun."""
        self.command("docmanager:open", path=path.name)
        self.page.wait_for_function(f"(name) => {_PANEL}.context.path === name", arg=path.name)
        self._wait_for_kernel()
        try:
            yield self.page.locator(".jp-NotebookPanel:visible")
        finally:
            self.page.evaluate(
                f"async (panel) => {{ panel = {_PANEL}; await panel.sessionContext.shutdown(); "
                "panel.dispose() }"
            )
            self.command("docmanager:open", path=self.path.name)

    def restart(self):
        """A new kernel. No cell is run."""
        self.page.evaluate(f"{_PANEL}.sessionContext.restartKernel()")
        self._wait_for_kernel()

    def start_kernel(self):
        """After the old one has ended."""
        change = f"{_PANEL}.sessionContext.changeKernel({{ name: 'python3' }})"
        self.page.evaluate(f"async () => {{ await {change} }}")
        self._wait_for_kernel()
        self.run("import ghostwidgets as gw")

    def set_theme(self, dark):
        self.command("apputils:change-theme", theme=f"JupyterLab {'Dark' if dark else 'Light'}")
        light = "false" if dark else "true"
        self.page.wait_for_function(f"document.body.dataset.jpThemeLight === '{light}'")
        self.page.wait_for_selector("#jupyterlab-splash", state="detached")

    def scroll_to_cell(self, index):
        self.page.evaluate(f"(index) => {_PANEL}.content.scrollToItem(index, 'start')", index)

    def close(self):
        super().close()
        for kernel in self._own_kernels & self._kernels():
            self.server.api(f"kernels/{kernel}", "DELETE")

    def _kernels(self):
        return {kernel["id"] for kernel in self.server.api("kernels")}

    def _wait_for_kernel(self):
        self.page.wait_for_function(f"{_KERNEL}?.connectionStatus === 'connected'")
        self.page.evaluate(f"async () => {{ await jupyterapp.restored; await {_KERNEL}.info }}")
        self.page.wait_for_selector("#jupyterlab-splash", state="detached")


def write_notebook(server, *cells):
    path = server.folder / f"notebook-{next(_numbers)}.ipynb"
    nbformat.write(_document(cells), path)
    return path


def address_of(server, path, front_end):
    return f"{server.url}{_ADDRESSES[front_end].format(stem=path.stem)}?token={server.token}"


def _document(cells):
    if len(cells) == 1 and not isinstance(cells[0], str):
        return nbformat.read(cells[0], as_version=4)
    return nbformat.v4.new_notebook(
        cells=[nbformat.v4.new_code_cell(source) for source in cells],
        metadata={"kernelspec": {"name": "python3", "display_name": "Python 3"}},
    )
