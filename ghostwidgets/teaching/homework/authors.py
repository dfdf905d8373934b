"""Works out which hand-ins are one pupil's. A name is only a label, which two pupils may share."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import PurePosixPath

from ghostwidgets.core.storage.jsonfile import digest
from ghostwidgets.core.storage.platforms import Upload
from ghostwidgets.teaching.homework.hand_in import HandIn
from ghostwidgets.teaching.pupil.names import look_of
from ghostwidgets.teaching.school.people import Person

# Honest pupils give the same few answers, but do not play a whole game alike.
_TOO_LONG_FOR_CHANCE = 60


@dataclass(eq=False)
class Author:
    """One pupil, with the work from all their `files`. `label` names their row."""

    hand_in: HandIn
    files: list[str]
    person: Person
    upload: Upload | None = None
    is_vouched: bool = False
    """Whether a platform or a folder says whose it is, and not just the name that was typed."""
    label: str = ""
    typed_names: dict[str, str] = field(init=False)
    """By file."""

    def __post_init__(self) -> None:
        self.typed_names = dict.fromkeys(self.files, self.hand_in.pupil)

    def take_in(self, other: Author) -> None:
        self.hand_in.merge(other.hand_in)
        self.files += other.files
        self.typed_names |= other.typed_names
        self.upload = self.upload or other.upload

    def has_a_copy_of(self, other: Author) -> bool:
        """Whether both go back to one beginning, under one name."""
        mine, theirs = self.hand_in, other.hand_in
        return mine.is_labelled_as(theirs) and not mine.origins.isdisjoint(theirs.origins)

    def has_written(self, other: Author, own_folders: Collection[PurePosixPath]) -> bool:
        """Whether the other, which has this name and no more facts, is the same pupil."""
        mine, theirs = self.hand_in, other.hand_in
        if self.has_a_copy_of(other):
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


def authors_by_name(hand_ins: Sequence[tuple[str, HandIn]]) -> list[Author]:
    """Takes each hand-in after its file's name, where only the typed names say whose they are."""
    by_name: dict[str, list[Author]] = {}
    own_folders = _own_folders(hand_ins)
    for file, hand_in in sorted(hand_ins, key=lambda each: -len(each[1].journal.facts)):
        new = Author(hand_in, [file], Person(hand_in.pupil))
        namesakes = by_name.setdefault(look_of(hand_in.pupil), [])
        # A copy that was merged on the pupil's side can join two that have nothing in common.
        same = [each for each in namesakes if each.has_written(new, own_folders)]
        first, *others = [*(same if hand_in.origins else same[:1]), new]
        for other in others:
            first.take_in(other)
        namesakes[:] = [each for each in (*namesakes, new) if each not in others]
    return [author for namesakes in by_name.values() for author in namesakes]


def copies_among(authors: Sequence[Author]) -> Iterator[str]:
    """A line for each author whose file holds another's work."""
    owners: dict[str, Author] = {}
    for author in sorted(authors, key=lambda each: each.files[0]):
        hand_in = author.hand_in
        # The ids of format 1 follow from the name and the answers, which namesakes may share.
        traces = hand_in.journal.facts if hand_in.origins else _whole_of_old_work(hand_in)
        others = [owners.setdefault(trace, author) for trace in traces]
        if sharing := [each for each in others if each is not author]:
            yield (
                f"{author.files[0]}: {author.label}’s file holds the very work that is in "
                f"{sharing[0].label}’s, {sharing[0].files[0]}. It was copied, or the name was "
                "corrected in between. Both are marked."
            )


def _whole_of_old_work(hand_in: HandIn) -> list[str]:
    """Without ids, a copy is known only by being long and the same throughout."""
    if hand_in.work.step_count < _TOO_LONG_FOR_CHANCE:
        return []
    steps = (fact.values for fact in hand_in.work.facts if fact.kind == "step")
    return [digest([(step["task"], step["text"]) for step in steps])]
