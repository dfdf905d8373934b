"""Gives each hand-in to a pupil: by a folder's name, the platform's word, or the typed name."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from pathlib import PurePosixPath

from ghostwidgets.core.storage.platforms import Upload, uploads_among
from ghostwidgets.core.wording.phrases import listed
from ghostwidgets.teaching.homework.authors import Author, authors_by_name, copies_among
from ghostwidgets.teaching.homework.hand_in import HandIn
from ghostwidgets.teaching.pupil.names import look_of
from ghostwidgets.teaching.school.people import People, Person, is_same_name
from ghostwidgets.teaching.school.rosters import Roster


def authors_of(
    hand_ins: Sequence[tuple[str, HandIn]], roster: Roster | None, problems: list[str]
) -> list[Author]:
    """Takes each hand-in after its file's name, and adds to `problems` what a teacher must know."""
    pupils = roster.people if roster else People()
    uploads = uploads_among(
        (file for file, _ in hand_ins),
        lambda name, number: bool(pupils.with_ids_of(Person(name, {"number": number}))),
    )
    vouched: dict[object, Author] = {}
    others = []
    for file, hand_in in sorted(hand_ins, key=lambda each: -len(each[1].journal.facts)):
        upload = uploads.get(file)
        owner = roster and _folders_owner(file, upload, roster)
        if not (owner or upload):
            others.append((file, hand_in))
            continue
        new = Author(hand_in, [file], owner or _uploader(upload, hand_in), upload, is_vouched=True)
        key = owner or (upload and (upload.platform, upload.id, upload.name))
        if vouched.setdefault(key, new) is not new:
            vouched[key].take_in(new)
    authors = list(vouched.values())
    for author in authors_by_name(others):
        # A pupil may also send by mail what they began to send through the platform.
        same = [each for each in vouched.values() if each.has_a_copy_of(author)]
        if len(same) == 1:
            same[0].take_in(author)
        else:
            authors.append(author)
    doubts = _place_on(roster, authors) if roster else {}
    _label(authors, roster)
    problems += _second_files(authors)
    problems += (
        f"{it.files[0]}: {doubt} It has a row as {it.label}." for it, doubt in doubts.items()
    )
    if not roster:
        problems += _namesakes(authors)
    problems += _borrowed_names(authors, roster)
    problems += copies_among(authors)
    return authors


def _folders_owner(file: str, upload: Upload | None, roster: Roster) -> Person | None:
    """The teacher's way to settle a doubt: a folder that is called as a pupil is on the list."""
    folders = upload.folders if upload else PurePosixPath(file).parent.parts
    return next(filter(None, map(roster.with_label, folders)), None)


def _uploader(upload: Upload | None, hand_in: HandIn) -> Person:
    assert upload is not None
    # Canvas runs a name together, so the pupil's own spelling of it reads better.
    is_spelt_out = upload.platform == "canvas" and is_same_name(upload.name, hand_in.pupil)
    name = hand_in.pupil if is_spelt_out else " ".join(upload.name.split()) or upload.id
    return Person(name, {upload.platform: upload.id})


def _place_on(roster: Roster, authors: Sequence[Author]) -> dict[Author, str]:
    """Makes each author the pupil on the list that they are for certain, or says why not."""
    settled = {it.person for it in authors if it.person in roster.labels}
    unsettled = [it for it in authors if it.person not in settled]
    pairs = roster.people.matches(author.person for author in unsettled)
    doubts = {}
    for author in unsettled:
        if (person := pairs.get(author.person)) and person not in settled:
            author.person = person
            continue
        name, found = author.person.name, roster.people.candidates(author.person)
        labels = listed([roster.labels[each] for each in found], "or") if found else ""
        if not found:
            doubt = f"“{name}” is not on the class list."
        elif len(found) > 1:
            doubt = f"It could be from {labels}."
        else:
            doubt = f"Another hand-in, begun apart from it, may be the one from {labels}."
        doubts[author] = f"{doubt} To credit it, put it in a folder with the pupil’s name."
    return doubts


def _label(authors: Sequence[Author], roster: Roster | None) -> None:
    """Nobody but a pupil on the list gets their label."""
    on_the_list = roster.labels if roster else {}
    others = [author for author in authors if author.person not in on_the_list]
    names = Counter(look_of(person.name) for person in (*on_the_list, *(a.person for a in others)))
    uses = Counter(on_the_list.values())
    for author in authors:
        if author.person in on_the_list:
            author.label = on_the_list[author.person]
            continue
        label = author.person.name
        if names[look_of(label)] > 1:
            label += f" ({author.upload.id if author.upload else author.files[0]})"
        uses[label] += 1  # A zip may hold one name twice.
        author.label = f"{label} ({uses[label]})" if uses[label] > 1 else label


def _second_files(authors: Iterable[Author]) -> Iterator[str]:
    for author in authors:
        name, (first, *others) = author.person.name, author.files
        for file in others:
            yield f"{file}: It is a second hand-in from {name}, and is marked as one with {first}."


def _namesakes(authors: Iterable[Author]) -> Iterator[str]:
    """Two whom a platform tells apart are no problem."""
    firsts: dict[str, Author] = {}
    for author in authors:
        first = firsts.setdefault(look_of(author.person.name), author)
        if first is not author and not author.is_vouched:
            yield (
                f"{author.files[0]}: It has the same name as {first.files[0]}, but was begun "
                "apart from it, so each has a row."
            )


def _borrowed_names(authors: Sequence[Author], roster: Roster | None) -> Iterator[str]:
    """A nickname is harmless, but a classmate's name may mean a classmate's file."""
    people = roster.people if roster else People(it.person for it in authors if it.is_vouched)
    for author in authors:
        for file, typed in author.typed_names.items() if author.is_vouched else ():
            if not is_same_name(typed, author.person.name) and people.candidates(Person(typed)):
                yield f"{file}: It is credited to {author.label}, but the name in it is {typed}."
