"""What a page's host needs of whatever the page shows."""

from __future__ import annotations

from abc import ABC, abstractmethod
from typing import Any

from ghostwidgets.play.screen import Screen


class Show(ABC):
    """A screen that keeps its work in the browser. It is made with the `place` that it last had."""

    screen: Screen

    @property
    @abstractmethod
    def place(self) -> dict[str, Any]:
        """Where this tab is, so that a reload comes back there."""

    @abstractmethod
    def keep(self) -> None:
        """Saves what has changed. It is called after every message."""

    @abstractmethod
    def catch_up(self) -> None:
        """Takes in what another tab has saved."""
