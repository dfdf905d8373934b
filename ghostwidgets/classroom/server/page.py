"""The two files that a phone fetches: a small page, and the program that the page then loads."""

from __future__ import annotations

import base64
import gzip
import hashlib
import json
import re
from functools import cache
from typing import Any, NamedTuple

from tornado.web import RequestHandler

from ghostwidgets.drawing import assets

_ANY_PROGRAM = re.compile(r"/page-[0-9a-f]+\.js")
_STRICT = "default-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
# No proxy may rewrite a file, since the policy knows each script by its hash.
_ASK_AGAIN, _KEEP = "no-cache, no-transform", "max-age=31536000, immutable, no-transform"
_SECONDS_TO_RETRY = 5
_FULL = """<!doctype html>
<html lang="en"><meta name="viewport" content="width=device-width, initial-scale=1">
<title>Classroom</title><h1>The room is full</h1>
<p>The teacher’s computer can take no more connections just now. This page keeps trying.</p>"""


class _File(NamedTuple):
    kind: str
    caching: str
    plain: bytes
    packed: bytes


class Site(NamedTuple):
    files: dict[str, _File]
    policy: str


@cache
def site() -> Site:
    """The files by their paths, and a policy that allows these very scripts and styles."""
    door_styles = assets.styles("page/base.css", "classroom/page.css")
    screen_styles = assets.screen_styles()
    program = assets.bundle("classroom/page.js") + (
        f"\ndocument.getElementById('styles').textContent = {json.dumps(screen_styles)};"
    )
    name = f"page-{hashlib.sha256(program.encode()).hexdigest()[:12]}.js"
    starter = assets.bundle("classroom/start.js", panels=False)
    page = assets.source("classroom/page.html")
    for mark, text in {
        "<!-- styles -->": f'<style id="styles"></style><style>{door_styles}</style>',
        "<!-- icon -->": assets.source("classroom/icon.svg"),
        "<!-- start -->": f'<script data-program="{name}">{starter}</script>',
    }.items():
        page = page.replace(mark, text)
    files = {
        "/": _file("text/html", _ASK_AGAIN, page),
        f"/{name}": _file("text/javascript", _KEEP, program),
    }
    scripts, styles = _hashes(starter, program), _hashes("", door_styles, screen_styles)
    return Site(files, f"{_STRICT}; connect-src 'self'; script-src {scripts}; style-src {styles}")


def _file(kind: str, caching: str, text: str) -> _File:
    return _File(kind, caching, text.encode(), gzip.compress(text.encode(), mtime=0))


def _hashes(*texts: str) -> str:
    digests = (hashlib.sha256(text.encode()).digest() for text in texts)
    return " ".join(f"'sha256-{base64.b64encode(digest).decode()}'" for digest in digests)


class _Handler(RequestHandler):
    def set_default_headers(self) -> None:
        self.clear_header("Server")
        self.set_header("Content-Security-Policy", site().policy)
        self.set_header("X-Content-Type-Options", "nosniff")
        self.set_header("Referrer-Policy", "no-referrer")
        self.set_header("Cache-Control", _ASK_AGAIN)
        # Or each phone would hold an idle socket beside its WebSocket.
        self.set_header("Connection", "close")

    def log_exception(self, *error: Any) -> None:
        """A stranger's bad request must not write in the teacher's notebook."""


class FileHandler(_Handler):
    def get(self) -> None:
        file = site().files.get(self.request.path)
        if file is None:
            # 410 tells a page of another version of the package to load itself again.
            self.send_error(410 if _ANY_PROGRAM.fullmatch(self.request.path) else 404)
            return
        self.set_header("Content-Type", f"{file.kind}; charset=utf-8")
        self.set_header("Cache-Control", file.caching)
        self.set_header("Vary", "Accept-Encoding")
        if "gzip" in self.request.headers.get("Accept-Encoding", ""):
            self.set_header("Content-Encoding", "gzip")
            self.write(file.packed)
        else:
            self.write(file.plain)


class FullHandler(_Handler):
    """Answers a request that is past the limit on connections."""

    def get(self) -> None:
        self.set_status(503)
        self.set_header("Retry-After", _SECONDS_TO_RETRY)
        self.set_header("Refresh", _SECONDS_TO_RETRY)
        self.write(_FULL)
