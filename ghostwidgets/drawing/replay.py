"""Writes slides as one HTML page that needs no kernel and no network.

The page holds the last picture and the log as plain markup, since mail programs and file previews
run no scripts. Its script then adds the controls.
"""

from __future__ import annotations

import json
from collections.abc import Iterable

from ghostwidgets.drawing import assets
from ghostwidgets.drawing.slides import Slide
from ghostwidgets.drawing.svg import ROOT_ATTRIBUTES, SpriteSheet, as_text

_PAGE = """<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy"
  content="default-src 'none'; img-src data:;
    style-src 'unsafe-inline'; script-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>{title}</title>
<style>{styles}</style>
</head>
<body class="still">
<main>
<header><h1>{title}</h1><p>{subtitle}</p></header>
<section class="player" aria-label="Replay">
<p id="no-scripts">Scripts are off here, so this page shows only the last position and the log.
To step through the game, save the file and open it in a web browser.</p>
<svg id="picture" {root} role="img" aria-label="{description}"
  viewBox="0 0 {width:g} {height:g}">
{sprites}<g id="layers">{last_picture}</g>
</svg>
<div class="controls">
<button id="first" type="button">First</button>
<button id="back" type="button">Back</button>
<button id="play" type="button">Play</button>
<button id="step" type="button">Step</button>
<button id="last" type="button">Last</button>
<input id="slider" type="range" min="0" value="0" aria-label="Step number">
<span id="counter"></span>
</div>
<div aria-live="polite"><p id="happened"></p><p id="comment"></p></div>
</section>
<section class="log" aria-label="Log"><ol id="log">{log}</ol></section>
</main>
<script id="game" type="application/json">{game}</script>
<script type="module">{script}</script>
</body>
</html>
"""


def to_html(slides: Iterable[Slide], title: str, subtitle: str) -> str:
    sheet = SpriteSheet()
    # Most of a picture is the same as the one before, so each layer is stored once.
    layers: dict[str, int] = {}
    steps, log = [], []
    for number, slide in enumerate(slides):
        scene = slide.scene
        picture = sheet.layers(scene)
        numbers = [layers.setdefault(layer, len(layers)) for layer in picture]
        steps.append({"layers": numbers, "description": scene.description})
        log.append(_log_line(number, slide))
    game = json.dumps({"layers": list(layers), "steps": steps}, separators=(",", ":"))
    return _PAGE.format(
        title=as_text(title),
        subtitle=as_text(subtitle),
        styles=assets.styles("replay/replay.css"),
        root=ROOT_ATTRIBUTES,
        width=scene.width,
        height=scene.height,
        description=as_text(scene.description),
        sprites=sheet.definitions(),
        last_picture="".join(picture),
        log="\n".join(log),
        game=game.replace("<", "\\u003c"),  # So that no text can end the script element.
        script=assets.module("replay/replay.js"),
    )


def _log_line(number: int, slide: Slide) -> str:
    comment = f"<em>{as_text(slide.comment)}</em>" if slide.comment else ""
    return f"<li><b>{number}</b><span>{as_text(' '.join(slide.sentences))}</span>{comment}</li>"
