"""Opens the zip archives of XML that .xlsx and .ods files are, with a bound on the cost."""

from __future__ import annotations

import io
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager

from ghostwidgets.core.errors import BadValue, GhostError
from ghostwidgets.core.storage.files import refuse_if_large

MAX_PARTS = 1_000
MAX_TAGS = 200_000
"""Reading takes time by the tag. The largest deck needs under 2,000."""

_TOO_MUCH = "It holds far more than a deck or a class list. Copy the table to a new workbook."


@contextmanager
def reading(format_name: str) -> Iterator[None]:
    """Turns whatever a damaged file raises into a BadValue."""
    try:
        with warnings.catch_warnings(action="ignore"):  # They are about styles and extensions.
            yield
    except Exception as error:
        first = error.__cause__ or error  # openpyxl wraps every ValueError, ours included.
        if isinstance(first, GhostError):
            raise first from None
        cause = " ".join(f"{type(first).__name__}: {first}"[:120].split())
        raise BadValue(
            f"It is damaged, or is no {format_name} ({cause}). Save it again as .xlsx or CSV."
        ) from None


class _LimitedReads(io.BytesIO):
    """Stops a workbook that names one large part as each of a thousand sheets."""

    bytes_left = 0

    def read(self, size: int | None = -1, /) -> bytes:
        data = super().read(size)
        self.bytes_left -= len(data)
        if self.bytes_left < 0:
            raise BadValue(_TOO_MUCH)
        return data


def unpacked(data: bytes) -> io.BytesIO:
    """The XML parts in a new archive, checked for size, since openpyxl unpacks without limit."""
    plain, tags = _LimitedReads(), 0
    with zipfile.ZipFile(io.BytesIO(data)) as archive, zipfile.ZipFile(plain, "w") as copy:
        parts = [
            archive.getinfo(name)
            for name in dict.fromkeys(archive.namelist())
            if name.endswith((".xml", ".rels"))
        ]
        refuse_if_large(sum(part.file_size for part in parts), "Unpacked, the workbook")
        if len(parts) > MAX_PARTS:
            raise BadValue(f"It has {len(parts):,} parts, and the limit is {MAX_PARTS:,}.")
        for part in parts:
            if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise zipfile.BadZipFile("packed in a way that no spreadsheet uses")
            with archive.open(part) as file:
                xml = file.read(part.file_size + 1)  # The size may be a lie.
            tags += xml.count(b"<")
            if tags > MAX_TAGS:
                raise BadValue(_TOO_MUCH)
            copy.writestr(part.filename, xml)
    plain.bytes_left = 4 * plain.tell() + 2**18
    return plain
