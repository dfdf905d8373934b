"""How Moodle and Canvas name the files that they give a teacher, and those that they take back.

    Moodle   Pupil One_4712_assignsubmission_file/work.json    (file_/ before 4.1, or no folder)
    Canvas   onepupil_LATE_4712_98765_work.json                (the user, and the attachment)

A pupil chooses the end of such a path, so the first part that fits decides.
"""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Iterable
from pathlib import PurePosixPath
from typing import NamedTuple

_MOODLE = re.compile(r"(?P<name>.*?)_(?P<id>[0-9]+)_assignsubmission_[a-z]+(?:_.*)?")
_CANVAS = re.compile(
    r"(?P<prefix>(?:(?:LATE_)?(?P<anonymous>anon_[0-9A-Za-z]{5})"
    r"|(?P<name>[^\sA-Z]+?)(?:_LATE|_late)?_(?P<id>[1-9][0-9]*))"
    r"_(?P<attachment>[1-9][0-9]*|text(?=\.html$)))[_.](?!assignsubmission_).+"
)
# With fewer, it is more likely a date or a week's number that a pupil has put in the name.
_CANVAS_DIGITS = 3
_NOT_IN_A_FILE_NAME = re.compile(r'[\x00-\x1f\x7f<>:"/\\|?*_]+')
_LONGEST_PART = 80
"""In bytes. A file's name may have 255."""


class Upload(NamedTuple):
    """Whose the platform says that a file is."""

    platform: str
    id: str
    name: str
    prefix: str
    """A file whose name starts so goes back to them."""
    folders: tuple[str, ...]
    """Those above the part that the platform named, which no pupil has chosen."""


IsPupil = Callable[[str, str], bool]
"""Whether the class list has somebody of this name with this id."""


def uploads_among(files: Iterable[str], is_pupil: IsPupil | None = None) -> dict[str, Upload]:
    """For each of these paths that a platform has named."""
    found = {file: upload for file in files if (upload := _upload(file, is_pupil))}
    canvas = {file: upload for file, upload in found.items() if upload.platform == "canvas"}
    # Canvas gives no two files one attachment, and no user two names.
    named = {(it.folders, it.prefix, _named_part(file, it)) for file, it in canvas.items()}
    uses = Counter((folders, _attachment(prefix)) for folders, prefix, _ in named)
    names = Counter(user[:2] for user in {(it.folders, it.id, it.name) for it in canvas.values()})
    for file, it in canvas.items():
        is_shared = uses[it.folders, _attachment(it.prefix)] > 1 and not it.prefix.endswith("text")
        if is_shared or names[it.folders, it.id] > 1:
            del found[file]
    return found


def _upload(file: str, is_pupil: IsPupil | None) -> Upload | None:
    parts = PurePosixPath(file).parts
    for depth, part in enumerate(parts):
        is_a_file = depth == len(parts) - 1 or (depth > 0 and part.lower().endswith(".zip"))
        if is_a_file and (upload := _from_canvas(part, parts[:depth], is_pupil)):
            return upload
        if found := _MOODLE.fullmatch(part):
            prefix = moodle_prefix(found["name"], found["id"])
            return Upload("moodle", found["id"], found["name"], prefix, parts[:depth])
    return None


def _from_canvas(name: str, folders: tuple[str, ...], is_pupil: IsPupil | None) -> Upload | None:
    if not (found := _CANVAS.fullmatch(name)):
        return None
    user, called = (found["anonymous"] or found[group] for group in ("id", "name"))
    if not (
        min(len(user), len(found["attachment"])) >= _CANVAS_DIGITS
        or any(folder.lower().startswith("submissions") for folder in folders)  # Canvas's zip.
        or (is_pupil and is_pupil(called, user))
    ):
        return None
    return Upload("canvas", user, called, found["prefix"], folders)


def _named_part(file: str, upload: Upload) -> str:
    return PurePosixPath(file).parts[len(upload.folders)]


def _attachment(prefix: str) -> str:
    return prefix.rpartition("_")[2]


def moodle_prefix(name: str, participant: str) -> str:
    return f"{for_a_file_name(name)}_{participant}_assignsubmission_file"


def for_a_file_name(text: str) -> str:
    """Without underscores too, since both platforms read the numbers between them as ids."""
    plain = " ".join(_NOT_IN_A_FILE_NAME.sub(" ", text).split()).lstrip(".~ ")
    return plain.encode(errors="replace")[:_LONGEST_PART].decode(errors="ignore").strip() or "x"
