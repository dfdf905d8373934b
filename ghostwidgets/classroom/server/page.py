"""The two files that a phone fetches: a small page, and the program that the page then loads."""

from __future__ import annotations

import base64
import gzip
import hashlib
import html
import json
import re
from functools import cache, lru_cache
from string import Template
from typing import Any, NamedTuple

from tornado.web import RequestHandler

from ghostwidgets.classroom.server.reception import Reception
from ghostwidgets.core.languages.choosing import Offer
from ghostwidgets.core.wording.phrases import phrase
from ghostwidgets.drawing import assets

_ANY_PROGRAM = re.compile(r"/page-[0-9a-f]+\.js")
_STRICT = "default-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
# No proxy may rewrite a file, since the policy knows each script by its hash.
_ASK_AGAIN, _KEEP = "no-cache, no-transform", "max-age=31536000, immutable, no-transform"
_SECONDS_TO_RETRY = 5
_FULL = phrase(
    "The room is full: the teacher’s computer can take no more connections. This page keeps trying."
)
_FULL_PAGE = """<!doctype html>
<html lang="{code}"><meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title><p>{words}</p>"""
_TITLE = phrase("Join the class")


class _File(NamedTuple):
    kind: str
    caching: str
    plain: bytes
    packed: bytes


class Site(NamedTuple):
    files: dict[str, _File]
    policy: str


@lru_cache(maxsize=4)
def site(offer: Offer) -> Site:
    """The files by their paths, and a policy that allows these very scripts and styles."""
    door_styles = assets.styles("page/base.css", "classroom/page.css")
    screen_styles, program = assets.screen_styles(), _program()
    name = f"page-{hashlib.sha256(program.encode()).hexdigest()[:12]}.js"
    starter = assets.bundle("classroom/start.js", panels=False)
    page = Template(assets.source("classroom/page.html.template")).substitute(
        code=offer.usual.code,
        title=html.escape(offer.usual.say(_TITLE)),
        styles=f'<style id="styles"></style><style>{door_styles}</style>',
        icon=assets.source("classroom/icon.svg"),
        needs_scripts=offer.without_scripts(phrase("This page needs JavaScript.")),
        languages=assets.script_json(offer.for_door(_TITLE, "js/classroom/")),
        start=f'<script data-program="{name}">{starter}</script>',
    )
    files = {
        "/": _file("text/html", _ASK_AGAIN, page),
        f"/{name}": _file("text/javascript", _KEEP, program),
    }
    scripts, styles = _hashes(starter, program), _hashes("", door_styles, screen_styles)
    return Site(files, f"{_STRICT}; connect-src 'self'; script-src {scripts}; style-src {styles}")


@cache
def _program() -> str:
    styles = json.dumps(assets.screen_styles())
    script = assets.bundle("classroom/page.js")
    return f"{script}\ndocument.getElementById('styles').textContent = {styles};"


def _file(kind: str, caching: str, text: str) -> _File:
    return _File(kind, caching, text.encode(), gzip.compress(text.encode(), mtime=0))


def _hashes(*texts: str) -> str:
    digests = (hashlib.sha256(text.encode()).digest() for text in texts)
    return " ".join(f"'sha256-{base64.b64encode(digest).decode()}'" for digest in digests)


class _Handler(RequestHandler):
    def initialize(self, reception: Reception) -> None:
        self._offer = reception.offer
        self.set_header("Content-Security-Policy", site(self._offer).policy)

    def set_default_headers(self) -> None:
        self.clear_header("Server")
        self.set_header("Content-Security-Policy", _STRICT)
        self.set_header("X-Content-Type-Options", "nosniff")
        self.set_header("Referrer-Policy", "no-referrer")
        self.set_header("Cache-Control", _ASK_AGAIN)
        # Or each phone would hold an idle socket beside its WebSocket.
        self.set_header("Connection", "close")

    def log_exception(self, *error: Any) -> None:
        """A stranger's bad request must not write in the teacher's notebook."""


class FileHandler(_Handler):
    def get(self) -> None:
        file = site(self._offer).files.get(self.request.path)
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
        language, words = self._offer.usual, self._offer.without_scripts(_FULL)
        title = html.escape(language.say(_TITLE))
        self.write(_FULL_PAGE.format(code=language.code, title=title, words=words))
