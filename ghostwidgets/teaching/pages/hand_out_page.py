"""The web page that pupils get."""

from __future__ import annotations

from collections.abc import Sequence

from ghostwidgets.teaching.tasks.task import Task


def to_page(title: str, tasks: Sequence[Task]) -> bytes:
    raise NotImplementedError
