"""Works out whose each hand-in is. A name is only a label, which two pupils may share."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from pathlib import PurePosixPath

from ghostwidgets.core.storage.jsonfile import digest
from ghostwidgets.teaching.homework.hand_in import HandIn
from ghostwidgets.teaching.pupil.names import look_of

# Honest pupils give the same few answers, but do not play a whole game alike.
_TOO_LONG_FOR_CHANCE = 60


@dataclass(eq=False)
class Author:
    """One pupil, with the work from all their `files`. `label` names their row."""

    hand_in: HandIn
    files: list[str]
    label: str = ""

    def has_written(self, other: Author, own_folders: Collection[PurePosixPath]) -> bool:
        """Whether the other, which has this name and no more facts, is the same pupil."""
        mine, theirs = self.hand_in, other.hand_in
        if not theirs.origins.isdisjoint(mine.origins):
            return True
        if (folder := _folder_of(other.files[0])) not in map(_folder_of, self.files):
            return False
        # Format 1 has no ids, so an earlier copy is known only by lying beside a later one.
        is_earlier_copy = theirs.journal.facts.keys() <= mine.journal.facts.keys()
        done = _tasks_begun(theirs)
        is_the_rest = bool(done) and done.isdisjoint(_tasks_begun(mine))
        return folder in own_folders or is_earlier_copy or is_the_rest


def _tasks_begun(hand_in: HandIn) -> set[str]:
    return {fact.values["task"] for fact in hand_in.work.facts if fact.kind == "step"}


def _own_folders(hand_ins: Sequence[tuple[str, HandIn]]) -> set[PurePosixPath]:
    """Those with one name in them, beside other folders: as a platform sorts uploads."""
    names: dict[PurePosixPath, set[str]] = {}
    for file, hand_in in hand_ins:
        names.setdefault(_folder_of(file), set()).add(look_of(hand_in.pupil))
    above = {parent for folder in names for parent in folder.parents}
    alone = {folder for folder, found in names.items() if len(found) == 1} - above
    return alone if len(names) > 1 else set()


def _folder_of(file: str) -> PurePosixPath:
    return PurePosixPath(file).parent


def authors_of(hand_ins: Sequence[tuple[str, HandIn]], problems: list[str]) -> list[Author]:
    """Takes each hand-in after its file's name, and adds to `problems` what a teacher must know."""
    by_name: dict[str, list[Author]] = {}
    own_folders = _own_folders(hand_ins)
    for file, hand_in in sorted(hand_ins, key=lambda each: -len(each[1].journal.facts)):
        new, namesakes = Author(hand_in, [file]), by_name.setdefault(look_of(hand_in.pupil), [])
        # A copy that was merged on the pupil's side can join two that have nothing in common.
        same = [each for each in namesakes if each.has_written(new, own_folders)]
        first, *others = [*(same if hand_in.origins else same[:1]), new]
        for other in others:
            first.hand_in.merge(other.hand_in)
            first.files += other.files
        namesakes[:] = [each for each in (*namesakes, new) if each not in others]
    authors = [author for namesakes in by_name.values() for author in namesakes]
    for namesakes in by_name.values():
        problems += _labelled(namesakes)
    problems += _copies(authors)
    return authors


def _labelled(namesakes: Sequence[Author]) -> Iterator[str]:
    """Gives each a label, and tells of second files and of shared names."""
    uses = Counter[str]()
    for author in namesakes:
        name, (first, *others) = author.hand_in.pupil, author.files
        author.label = f"{name} ({first})" if len(namesakes) > 1 else name
        uses[author.label] += 1
        if uses[author.label] > 1:  # A zip may hold one name twice.
            author.label += f" ({uses[author.label]})"
        for file in others:
            yield f"{file}: It is a second hand-in from {name}, and is marked as one with {first}."
    for author in namesakes[1:]:
        yield (
            f"{author.files[0]}: It has the same name as {namesakes[0].files[0]}, but was begun "
            "apart from it, so each has a row."
        )


def _copies(authors: Sequence[Author]) -> Iterator[str]:
    owners: dict[str, Author] = {}
    for author in sorted(authors, key=lambda each: each.files[0]):
        traces = [*author.hand_in.journal.facts, *_whole_of_old_work(author.hand_in)]
        name = look_of(author.hand_in.pupil)
        others = (owners.setdefault(trace, author) for trace in traces)
        if sharing := [each for each in others if look_of(each.hand_in.pupil) != name]:
            yield (
                f"{author.files[0]}: {author.label}’s file holds the very work that is in "
                f"{sharing[0].label}’s, {sharing[0].files[0]}. It was copied, or the name was "
                "corrected in between. Both are marked."
            )


def _whole_of_old_work(hand_in: HandIn) -> list[str]:
    """Without ids, a copy is known only by being long and the same throughout."""
    if hand_in.origins or hand_in.work.step_count < _TOO_LONG_FOR_CHANCE:
        return []
    steps = (fact.values for fact in hand_in.work.facts if fact.kind == "step")
    return [digest([(step["task"], step["text"]) for step in steps])]
