"""The one script that is made of the page's modules."""

import subprocess

import pytest

from ghostwidgets.drawing import assets
from tests.browser.programs import find_program


def bundled(monkeypatch, **modules):
    monkeypatch.setattr(assets, "source", lambda name: modules[name.removesuffix(".js")])
    return assets.bundle("main.js", panels=False)


def test_modules_keep_their_own_names_and_run_once(monkeypatch):
    script = bundled(
        monkeypatch,
        main='import {\n  size as other,\n} from "./part.js";\nimport twice from "./part.js";\n'
        'const size = 1;\nconst later = import("./part.js");\n'
        "later.then((part) => console.log(size, twice(other), part.size));",
        part='console.log("ran");\nexport const size = 3;\n'
        "export default function twice(n) { return 2 * n; }",
    )
    node = find_program("nodejs", "node")
    run = subprocess.run([node], input=script, capture_output=True, text=True, check=True)
    assert run.stdout == "ran\n1 6 3\n"


@pytest.mark.parametrize("line", ['import * as all from "./part.js";', "export let count = 0;"])
def test_syntax_that_cannot_be_bundled_is_named(monkeypatch, line):
    with pytest.raises(ValueError, match=r"js/main\.js cannot be bundled"):
        bundled(monkeypatch, main=line)
