"""The notebook that pupils get: a few instructions, and a cell that opens the hand-out."""

from __future__ import annotations

import json
import re
import textwrap
from collections.abc import Sequence

from ghostwidgets.core.languages.choosing import Offer
from ghostwidgets.core.languages.language import Language
from ghostwidgets.core.version import VERSION
from ghostwidgets.core.wording.phrases import phrase
from ghostwidgets.teaching.homework.hand_out import packed
from ghostwidgets.teaching.homework.setting import refuse_unmarkable
from ghostwidgets.teaching.tasks.task import Task

_STEPS = (
    # Translators: {menu} is an entry of a menu.
    phrase("Choose {menu}."),
    phrase(
        "Type your name, and work through the tasks. Your work is saved as you go, so you can "
        "stop and come back."
    ),
    # Translators: {hand_in} is the button Hand in.
    phrase("Click {hand_in}, and give your teacher the file that you get."),
)
_HELP = phrase(
    "If Python cannot find {package}, ask your teacher how to install it. This homework was made "
    "with version {version}."
)
# Translators: Jupyter's own menu, which is in English unless a school has changed that.
_MENU = phrase("Run ▸ Run All Cells")
_PLACE_OR_SIGN = re.compile(r"\{([a-z_]+)\}|[^\w ,.:'’?]|_")


def to_notebook(title: str, tasks: Sequence[Task], offer: Offer) -> bytes:
    refuse_unmarkable(tasks)
    language = offer.usual
    lines = "\n".join(textwrap.wrap(packed(title, tasks, language), 96))
    # On one line, or the rest of a translation would be code.
    comment = " ".join(language.say(phrase("Run this cell to open the homework.")).split())
    cells = [
        {
            "cell_type": "markdown",
            "id": "instructions",
            "metadata": {"editable": False},
            "source": f"# {_as_text(title)}\n\n{_instructions(language)}",
        },
        {
            "cell_type": "code",
            "id": "homework",
            "metadata": {"deletable": False, "editable": False, "jupyter": {"source_hidden": True}},
            "execution_count": None,
            "outputs": [],
            "source": f"# {comment}\n"
            f'import ghostwidgets as gw\n\ngw.Homework.open("""\n{lines}\n""")',
        },
    ]
    kernel = {"display_name": "Python 3", "language": "python", "name": "python3"}
    notebook = {"cells": cells, "metadata": {"kernelspec": kernel}, "nbformat": 4}
    return json.dumps(notebook | {"nbformat_minor": 5}, indent=1).encode()


def _instructions(language: Language) -> str:
    menu, hand_in = (f"**{_as_text(language.say(it))}**" for it in (_MENU, phrase("Hand in")))
    places = {"menu": menu, "hand_in": hand_in, "package": "`ghostwidgets`", "version": VERSION}

    def markdown(words: str) -> str:
        return _PLACE_OR_SIGN.sub(
            lambda it: places.get(it[1]) or _as_text(it[0]), language.say(words)
        )

    steps = "\n".join(f"{number}. {markdown(step)}" for number, step in enumerate(_STEPS, 1))
    return f"{steps}\n\n{markdown(_HELP)}"


def _as_text(words: str) -> str:
    """Markdown shows a character reference as text, so this holds no link, tag or formula."""
    return re.sub(r"[^\w ,.:'’?▸]|_", lambda found: f"&#{ord(found[0])};", words)
