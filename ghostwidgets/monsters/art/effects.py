"""The steps of a special rule as icons."""

from __future__ import annotations

from ghostwidgets.drawing.art.pen import CREAM, WHITE, ball, stroke
from ghostwidgets.drawing.shapes import Group, Path, Shape, Text
from ghostwidgets.drawing.theme import OUTLINE
from ghostwidgets.monsters.model.recipes import kind_of
from ghostwidgets.monsters.rules.steps.kind import Step


def icon(step: Step, x: float, y: float, radius: float) -> Group:
    """Its kind's sign. A question mark says that it has a condition."""
    sign = kind_of(step).sign
    shapes: list[Shape] = [ball(0, 0, 14, 14, sign.colour, 2)]
    if sign.filled:
        shapes.append(Path(sign.filled, WHITE, WHITE, 1))
    if sign.lines:
        shapes.append(stroke(sign.lines, WHITE, 2.8))
    if sign.cuts:
        shapes.append(stroke(sign.cuts, sign.colour, sign.cut_width))
    if sign.letters:
        letters = sign.letters.format(number=step.number)
        shapes.append(Text(0, 0, letters, 16, WHITE, bold=True, fit=21))
    if step.condition:
        shapes += [ball(-10, 9, 6.5, 6.5, CREAM, 1.5), Text(-10, 9, "?", 11, OUTLINE, bold=True)]
    return Group(tuple(shapes), x, y, radius / 14)
