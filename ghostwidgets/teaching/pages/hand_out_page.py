"""The web page that pupils get: the tasks, without the teacher's answers and goals."""

from __future__ import annotations

from collections.abc import Sequence

from ghostwidgets.core.languages.choosing import Offer
from ghostwidgets.teaching.homework.hand_out import packed
from ghostwidgets.teaching.homework.setting import refuse_unmarkable
from ghostwidgets.teaching.pages.document import page_html
from ghostwidgets.teaching.tasks.task import Task


def to_page(title: str, tasks: Sequence[Task], offer: Offer) -> bytes:
    refuse_unmarkable(tasks)
    return page_html(title, {"kind": "homework", "tasks": packed(title, tasks)}, offer)
