"""A deck or a house as a picture, or as sheets to print."""

from __future__ import annotations

from collections.abc import Iterable

from ghostwidgets.core.languages.language import Language
from ghostwidgets.core.showing.printing import to_printable
from ghostwidgets.core.storage.files import FilePath, export_ending, write_bytes
from ghostwidgets.drawing.raster import to_png
from ghostwidgets.drawing.scene import Scene
from ghostwidgets.drawing.svg import to_svg

_PNG_WIDTH = 1600


def export_printout(
    path: FilePath, title: str, picture: Scene, sheets: Iterable[Scene], language: Language
) -> None:
    """Writes the picture as .png or .svg, or the sheets as .html."""
    ending = export_ending(path, (".png", ".svg", ".html"))
    if ending == ".png":
        write_bytes(path, to_png(picture, _PNG_WIDTH))
    else:
        text = to_svg(picture) if ending == ".svg" else to_printable(title, sheets, language)
        write_bytes(path, text.encode())
