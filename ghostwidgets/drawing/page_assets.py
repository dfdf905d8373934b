"""The modules of a page that stands alone, as an import map that needs no server."""

from __future__ import annotations

import base64
import re

from ghostwidgets.drawing import assets

_OWN_MODULES = ("door.js", "page.js", "storage.js")
_NOT_NEEDED = ("hosts/", "panels/classroom/")


def import_map() -> dict[str, dict[str, str]]:
    """Maps "gw:<path>" to a data URL for each module, which a file on a disk may import."""
    modules = {
        path: text
        for path, text in assets.screen_blobs().items()
        if not path.startswith(_NOT_NEEDED)
    }
    modules |= {f"page/{name}": _with_mapped_imports(name) for name in _OWN_MODULES}
    return {"imports": {f"gw:{path}": _data_url(text) for path, text in modules.items()}}


def _with_mapped_imports(name: str) -> str:
    text = re.sub(r'\bfrom "\.\./', 'from "gw:', assets.source(f"page/{name}"))
    return re.sub(r'\bfrom "\./', 'from "gw:page/', text)


def _data_url(text: str) -> str:
    return "data:text/javascript;base64," + base64.b64encode(text.encode()).decode()
