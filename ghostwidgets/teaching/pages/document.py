"""Writes the HTML of a page, with Pyodide, the package and the content inside it."""

from __future__ import annotations

import base64
import html
import json
from collections.abc import Mapping
from importlib.resources import files
from string import Template
from typing import Any

from ghostwidgets.core.languages.choosing import Offer
from ghostwidgets.core.storage.jsonfile import digest
from ghostwidgets.core.version import VERSION
from ghostwidgets.core.wording.phrases import phrase
from ghostwidgets.drawing import assets, page_assets
from ghostwidgets.teaching.pages import bundle, runtime

_LICENCES = ("ghostwidgets.txt", "pyodide.txt", "python.txt", "webencodings.txt")
_NEEDS_SCRIPTS = phrase(
    "This page needs JavaScript, and it is not running here. If you are looking at a preview, "
    "download the file and open it in Chrome, Edge, Firefox or Safari. If that does not help, "
    "try a computer, or ask for a link to the page."
)


def page_html(title: str, content: Mapping[str, Any], offer: Offer) -> bytes:
    """Returns the whole page. `content` is JSON for `host.show_of`, and has a `kind`."""
    pyodide = runtime.runtime_files()
    parts = {
        "loader": bundle.compressed(pyodide["pyodide.mjs"]),
        "glue": bundle.compressed(pyodide["pyodide.asm.mjs"]),
        "wasm": bundle.compressed(pyodide["pyodide.asm.wasm"]),
        "library": bundle.library_bundle(pyodide["python_stdlib.zip"]),
    }
    setup = {
        "content": json.dumps(content),
        "offer": offer.to_json(),
        "isHomework": content["kind"] == "homework",
        # A saved game is of no use to a page with another game.
        "subject": digest(content["kind"], content if content["kind"] == "game" else title),
        "edition": digest(content),
        "worker": assets.module("page/worker.js"),
    }
    page = Template(assets.source("page/page.html.template")).substitute(
        title=html.escape(offer.usual.say(title)),
        code=offer.usual.code,
        languages=assets.script_json(offer.for_door(title, "js/page/")),
        needs_scripts=offer.without_scripts(_NEEDS_SCRIPTS),
        icon=_base64(assets.source("classroom/icon.svg").encode()),
        styles=assets.screen_styles() + assets.styles("page/base.css", "page/page.css"),
        check=assets.bundle("page/check.js", panels=False),
        imports=assets.script_json(page_assets.import_map()),
        setup=assets.script_json(setup),
        licences=html.escape(_licences(), quote=False),
        **{name: _base64(data) for name, data in parts.items()},
    )
    return page.encode()


def _licences() -> str:
    folder = files("ghostwidgets.teaching.pages") / "licences"
    texts = [(folder / name).read_text("utf-8") for name in _LICENCES]
    notices = Template((folder / "notices.txt").read_text("utf-8"))
    heading = notices.substitute(ghostwidgets=VERSION, pyodide=runtime.VERSION)
    return f"\n{'_' * 40}\n\n".join([heading, *texts])


def _base64(data: bytes) -> str:
    return base64.b64encode(data).decode()
