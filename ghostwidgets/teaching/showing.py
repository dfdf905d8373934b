"""Shows a lesson, a question or a homework as a widget.

The widgets import this folder, so it finds them by name, and only when one is shown.
"""

from __future__ import annotations

import pkgutil
from collections.abc import Callable
from typing import Any

_HOMES = {
    "HomeworkWidget": "widgets.homework_widget",
    "LessonBoard": "widgets.lesson_board",
    "QuestionWidget": "widgets.homework_widget",
    "board_for": "widgets.homework_widget",
    "lesson": "widgets.lesson_board",
}


def widget_maker(name: str) -> Callable[..., Any]:
    maker: Callable[..., Any] = pkgutil.resolve_name(f"ghostwidgets.{_HOMES[name]}:{name}")
    return maker


def show_widget(value: object, make: Callable[[], object]) -> None:
    """Shows a widget for the value in a notebook, and its text in a terminal."""
    import IPython

    shell: Any = IPython
    if hasattr(shell.get_ipython(), "kernel"):
        shell.display.display(make())
    else:
        print(repr(value))
