"""The HTML round a pupil's feedback: a copy in each language, and the switch between them."""

from __future__ import annotations

import base64
import hashlib
from collections.abc import Sequence
from html import escape
from typing import NamedTuple

from ghostwidgets.core.languages.choosing import Offer
from ghostwidgets.core.languages.language import Language
from ghostwidgets.core.wording.phrases import phrase
from ghostwidgets.teaching.school.shared_art import SharedArt

_STYLES = """
body { margin: 0; background: #f6f4fb; color: #221c35; font: 1rem/1.5 system-ui, sans-serif }
main, nav { max-width: 46rem; margin: auto; padding: 0.75rem; overflow-wrap: anywhere }
h1 { margin: 0.5rem 0 0; line-height: 1.2 }
h2 { margin: 0; font-size: 1.2rem }
p, dd { margin: 0.5rem 0; white-space: pre-line }
section { margin: 1rem 0; padding: 0.75rem; border-radius: 0.5rem; background: #fff }
section { break-inside: avoid }
svg[role] { display: block; width: 100%; height: auto; border-radius: 0.4rem }
dl { margin: 0 }
dt { margin-top: 0.6rem; font-weight: bold }
dd { margin: 0 }
.result { display: inline-block; padding: 0.1rem 0.7rem; border-radius: 1rem; font-weight: bold }
.full { background: #bfe8cf } .part { background: #ffd77a } .none { background: #f8c9cf }
nav { padding-bottom: 0; text-align: right }
select { max-width: 100%; padding: 0.3rem; font: inherit }
@media print { nav { display: none } }
"""
_SCRIPT = """
const copies = [...document.querySelectorAll("main")];
const choice = document.querySelector("select");
function show() {
  const shown = copies[choice.selectedIndex];
  for (const copy of copies) copy.hidden = copy !== shown;
  document.documentElement.lang = shown.lang;
  choice.setAttribute("aria-label", shown.dataset.switch);
}
if (choice.hasAttribute("data-follows-browser")) {
  const codes = copies.map((copy) => copy.lang);
  const wanted = navigator.languages.map((code) => codes.indexOf(code.split("-")[0]));
  choice.selectedIndex = wanted.find((index) => index >= 0) || 0;
}
choice.addEventListener("change", show);
choice.parentElement.hidden = false;
show();
"""
_SCRIPT_HASH = base64.b64encode(hashlib.sha256(_SCRIPT.encode()).digest()).decode()
_PAGE = """<!doctype html>
<!-- This is a web page. If you see it as text, change the end of its name to .html. -->
<html lang="{code}"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy"
 content="default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-{script_hash}'">
<style>{styles}</style>
<title>{title}</title></head><body>
<nav hidden><select{follows_browser}>{options}</select></nav>
{copies}
<svg style="display: none"><defs>{art}</defs></svg>
<script>{script}</script></body></html>
"""


class Copy(NamedTuple):
    """`art` has the definitions that the pictures in the `body` use."""

    language: Language
    body: str
    art: str


def document(title: str, copies: Sequence[Copy], offer: Offer) -> bytes:
    """Where scripts are off, it shows the first copy."""
    art = SharedArt([copy.body + copy.art for copy in copies])
    options, mains = [], []
    for number, (language, body, definitions) in enumerate(copies):
        hidden, switch = " hidden" * bool(number), escape(language.say(phrase("Language")))
        options.append(f'<option lang="{language.code}">{escape(language.name)}</option>')
        mains.append(
            f'<main lang="{language.code}" data-switch="{switch}"{hidden}>'
            f"{art.shortened(body)}</main>"
        )
        art.define(definitions)
    return _PAGE.format(
        code=offer.usual.code,
        script_hash=_SCRIPT_HASH,
        styles=_STYLES,
        title=escape(title),
        follows_browser="" if offer.chosen else " data-follows-browser",
        options="".join(options),
        copies="\n".join(mains),
        art=art.definitions(),
        script=_SCRIPT,
    ).encode(errors="replace")
