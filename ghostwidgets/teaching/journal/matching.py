"""Finds which of the teacher's tasks a pupil's work is on.

An id is "core.first.second". The core stands for what is asked or played, and the other two for
words that the teacher may mend. Tasks that are alike in all three end in "#1of2" and so on.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence

_PARTS_TO_COMPARE = ((0, 1), (0, 2), (0,))


def numbered(ids: Sequence[str]) -> list[str]:
    """The count is part of the id, so that none moves up when another is taken out."""
    counts, seen, unique = Counter(ids), Counter[str](), []
    for each in ids:
        seen[each] += 1
        unique.append(f"{each}#{seen[each]}of{counts[each]}" if counts[each] > 1 else each)
    return unique


def matched(given: Sequence[str], current: Sequence[str]) -> dict[str, str | None]:
    """For each task that a pupil was given, the one that it is now, if exactly one can be."""
    pairs: dict[str, str | None] = {each: each if each in current else None for each in given}
    for parts in _PARTS_TO_COMPARE:
        taken = set(pairs.values())
        old = _alone_by(parts, (each for each in given if pairs[each] is None))
        new = _alone_by(parts, (each for each in current if each not in taken))
        pairs.update({old[shared]: new[shared] for shared in old.keys() & new.keys()})
    return pairs


def _alone_by(parts: Sequence[int], ids: Iterable[str]) -> dict[tuple[str, ...], str]:
    """The ids that share these parts with no other, by those parts."""
    groups: dict[tuple[str, ...], list[str]] = {}
    for each in ids:
        pieces = [*each.partition("#")[0].split("."), "", ""]
        groups.setdefault(tuple(pieces[part] for part in parts), []).append(each)
    return {shared: group[0] for shared, group in groups.items() if len(group) == 1}
