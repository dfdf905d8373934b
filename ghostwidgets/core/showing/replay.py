"""Writes slides as one HTML page that needs no kernel and no network.

The page holds the last picture and the log as plain markup, since mail programs and file previews
run no scripts. Its script then adds the controls.
"""

from __future__ import annotations

from collections.abc import Iterable

from ghostwidgets.core.languages.language import ENGLISH, Language
from ghostwidgets.core.wording.phrases import phrase, phrase_for
from ghostwidgets.drawing import assets
from ghostwidgets.drawing.slides import Slide
from ghostwidgets.drawing.svg import ROOT_ATTRIBUTES, SpriteSheet, as_text

_PAGE = """<!doctype html>
<html lang="{code}">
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
<section class="player" aria-label="{replay}">
<p id="no-scripts">{no_scripts}</p>
<svg id="picture" {root} role="img" aria-label="{description}"
  viewBox="0 0 {width:g} {height:g}">
{sprites}<g id="layers">{last_picture}</g>
</svg>
<div class="controls">
<button id="first" type="button">{first}</button>
<button id="back" type="button">{back}</button>
<button id="play" type="button" data-play="{play}" data-pause="{pause}">{play}</button>
<button id="step" type="button">{step}</button>
<button id="last" type="button">{last}</button>
<input id="slider" type="range" min="0" value="0" aria-label="{step_number}">
<span id="counter"></span>
</div>
<div aria-live="polite"><p id="happened"></p><p id="comment"></p></div>
</section>
<section class="log" aria-label="{log_name}"><ol id="log">{log}</ol></section>
</main>
<script id="game" type="application/json">{game}</script>
<script type="module">{script}</script>
</body>
</html>
"""
_WORDS = {
    "replay": phrase_for("a game that is shown again", "Replay"),
    "no_scripts": phrase(
        "Scripts are off here, so this page shows only the last position and the log. "
        "To step through the game, save the file and open it in a web browser."
    ),
    "first": phrase_for("a button of a replay", "First"),
    "back": phrase_for("a button of a replay", "Back"),
    "play": phrase_for("a button of a replay", "Play"),
    "pause": phrase_for("a button of a replay", "Pause"),
    "step": phrase_for("a button of a replay", "Step"),
    "last": phrase_for("a button of a replay", "Last"),
    "step_number": phrase("Step number"),
    "log_name": phrase("Log"),
}


def to_html(
    slides: Iterable[Slide], title: str, subtitle: str, language: Language = ENGLISH
) -> str:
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
    words = {"title": title, "subtitle": subtitle, **_WORDS}
    return _PAGE.format(
        **{name: as_text(language.say(text)) for name, text in words.items()},
        code=language.code,
        styles=assets.styles("replay/replay.css"),
        root=ROOT_ATTRIBUTES,
        width=scene.width,
        height=scene.height,
        description=as_text(scene.description),
        sprites=sheet.definitions(),
        last_picture="".join(picture),
        log="\n".join(log),
        game=assets.script_json({"layers": list(layers), "steps": steps}),
        script=assets.module("replay/replay.js"),
    )


def _log_line(number: int, slide: Slide) -> str:
    comment = f"<em>{as_text(slide.comment)}</em>" if slide.comment else ""
    return f"<li><b>{number}</b><span>{as_text(' '.join(slide.sentences))}</span>{comment}</li>"
