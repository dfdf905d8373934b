"""The shared pen, under the name that the house and garden still use."""

from ghostwidgets.drawing.art.pen import (
    SHADOW,
    dot,
    inked,
    mixed,
    placed,
    shade,
    shaded,
    slab,
    tint,
)

__all__ = ["SHADOW", "dot", "inked", "mixed", "placed", "shade", "shaded", "slab", "tint"]
