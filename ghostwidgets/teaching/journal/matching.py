"""Finds which of the teacher's tasks a pupil's work is on.

An id is "core.first.second". The core stands for what is asked or played, and the other two for
words that the teacher may mend. Tasks that are alike in all three end in "#1of2" and so on.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence

_ALL_PARTS = (0, 1, 2)
_PARTS_TO_COMPARE = ((0, 1), (0, 2), (0,))


def numbered(ids: Sequence[str]) -> list[str]:
    counts, seen, unique = Counter(ids), Counter[str](), []
    for each in ids:
        seen[each] += 1
        unique.append(f"{each}#{seen[each]}of{counts[each]}" if counts[each] > 1 else each)
    return unique


def matched(given: Sequence[str], current: Sequence[str]) -> dict[str, str | None]:
    """For each task that a pupil was given, the one that it is now, if exactly one can be."""
    pairs: dict[str, str | None] = dict.fromkeys(given)
    now = _groups(_ALL_PARTS, current)
    for alike, group in _groups(_ALL_PARTS, given).items():
        # Those that are alike in all are one task given several times, so any will do.
        if twins := now.get(alike):
            pairs.update({old: twins[min(n, len(twins) - 1)] for n, old in enumerate(group)})
    for parts in _PARTS_TO_COMPARE:
        taken = set(pairs.values())
        old = _alone_by(parts, (each for each in given if pairs[each] is None))
        new = _alone_by(parts, (each for each in current if each not in taken))
        pairs.update({old[shared]: new[shared] for shared in old.keys() & new.keys()})
    return pairs


def changed_words(old: str, new: str) -> tuple[bool, bool]:
    """Whether the first and the second part differ."""
    one, other = _parts(old), _parts(new)
    return one[1] != other[1], one[2] != other[2]


def _parts(task_id: str) -> list[str]:
    return [*task_id.partition("#")[0].split("."), "", ""]


def _groups(parts: Sequence[int], ids: Iterable[str]) -> dict[tuple[str, ...], list[str]]:
    groups: dict[tuple[str, ...], list[str]] = {}
    for each in ids:
        groups.setdefault(tuple(_parts(each)[part] for part in parts), []).append(each)
    return groups


def _alone_by(parts: Sequence[int], ids: Iterable[str]) -> dict[tuple[str, ...], str]:
    """The ids that share these parts with no other, by those parts."""
    return {shared: group[0] for shared, group in _groups(parts, ids).items() if len(group) == 1}
