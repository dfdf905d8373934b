"""How far a class has come in a plan, and which activity holds each step's work."""

from __future__ import annotations

from collections.abc import Sequence
from difflib import SequenceMatcher

from ghostwidgets.classroom.reader import Reader


class PlanProgress(Reader):
    def __init__(self) -> None:
        self.keys: list[str] = []
        self.place = 0
        self.work: dict[int, int] = {}
        """By step, the number of its activity."""
        self._dropped: dict[str, list[int]] = {}
        """By key, the activities of steps that were taken out, in case they are put back."""

    def read_planned(self, keys: Sequence[str]) -> None:
        """The plan was edited. The place and the work stay with their steps."""
        matcher = SequenceMatcher(None, self.keys, keys, autojunk=False)
        blocks = matcher.get_matching_blocks()
        now = {old + n: new + n for old, new, size in blocks for n in range(size)}
        for old, key in enumerate(self.keys):
            moved = (new for new, it in enumerate(keys) if it == key and new not in now.values())
            if old not in now and (new := next(moved, None)) is not None:
                now[old] = new
        for old in sorted(self.work.keys() - now.keys(), reverse=True):
            self._dropped.setdefault(self.keys[old], []).append(self.work[old])
        self.work = {now[old]: it for old, it in self.work.items() if old in now}
        for new, key in enumerate(keys):
            if self._dropped.get(key) and new not in now.values():
                self.work[new] = self._dropped[key].pop()
        self.place = now.get(self.place, self._stand_in(matcher, keys))
        self.keys = list(keys)

    def _stand_in(self, matcher: SequenceMatcher[str], keys: Sequence[str]) -> int:
        """For a step whose words were mended, the likeliest of those that came in its stead."""
        for _, start, end, new_start, new_end in matcher.get_opcodes():
            if start <= self.place < end:
                kind = self.keys[self.place].split()[0]
                like = [new for new in range(new_start, new_end) if keys[new].split()[0] == kind]
                same_offset = new_start + self.place - start
                nearest = min(like, key=lambda new: abs(new - same_offset), default=new_start)
                return min(nearest, len(keys) - 1)
        return 0

    def read_stepped(self, place: int, work: int) -> None:
        """A slide has no activity, and gives -1."""
        self.place = place
        if work >= 0:
            self.work[place] = work
