"""Short labels that the log, the refusals and the table share."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache

from ghostwidgets.core.wording.phrases import joined, phrase, plural


@lru_cache(maxsize=256)
def card_count(count: int) -> str:
    return plural("{count} card", "{count} cards", count)


@lru_cache(maxsize=256)
def point_count(count: int) -> str:
    return plural("{count} point", "{count} points", count)


def with_copies(titles: Iterable[str | None]) -> list[str]:
    """Each known title once, such as "2 × Yeti" and "Hydra"."""
    copies = Counter(titles).items()
    return [title if count == 1 else f"{count} × {title}" for title, count in copies if title]


def labelled(label: str, words: str) -> str:
    return phrase("{label}: {words}", label=label, words=words)


def with_full_stop(label: str) -> str:
    return joined((label, "."), "")
