"""Writing JSON that people can read, and reading it with errors that name the place."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

from ghostwidgets.core import checks
from ghostwidgets.core.errors import BadValue, shown
from ghostwidgets.core.storage.text import as_text

_LINE_WIDTH = 100
_ENCODER = json.JSONEncoder(ensure_ascii=False, allow_nan=False)


def digest(*values: object) -> str:
    """Twelve hexadecimal digits that stand for these JSON values, in every release."""
    return hashlib.sha256(json.dumps(values, sort_keys=True).encode()).hexdigest()[:12]


def laid_out(value: object, indent: str = "") -> str:
    """JSON with short values on one line, and long ones spread over several."""
    flat = _ENCODER.encode(value)
    inner = indent + "  "
    if len(indent) + len(flat) <= _LINE_WIDTH:
        return flat
    if isinstance(value, dict):
        rows = [f"{laid_out(key)}: {laid_out(item, inner)}" for key, item in value.items()]
        return f"{{\n{inner}" + f",\n{inner}".join(rows) + f"\n{indent}}}"
    if isinstance(value, list | tuple):
        rows = _filled([laid_out(item, inner) for item in value], _LINE_WIDTH - len(inner))
        return f"[\n{inner}" + f",\n{inner}".join(rows) + f"\n{indent}]"
    return flat


def _filled(entries: Sequence[str], width: int) -> list[str]:
    """Plain values share a row while they fit. A list or an object has its own."""
    rows: list[str] = []
    for entry in entries:
        plain = rows and rows[-1][0] not in "[{" and entry[0] not in "[{"
        if plain and len(rows[-1]) + len(entry) + len(", ,") <= width:
            rows[-1] += f", {entry}"
        else:
            rows.append(entry)
    return rows


def parsed(data: bytes) -> object:
    """The value in a JSON file, or a BadValue that says where the file is broken."""
    if not data.strip():
        raise BadValue("The file is empty.")
    try:
        return json.loads(as_text(data), object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno}"
        if _ends_early(error):
            raise BadValue(f"The file is cut off at {place}.") from None
        raise BadValue(f"The JSON is broken at {place}: {error.msg}.") from None
    except RecursionError:
        raise BadValue("The JSON is nested too deeply.") from None
    except BadValue:
        raise
    except ValueError:
        raise BadValue("The JSON holds a number with thousands of digits.") from None


def _ends_early(error: json.JSONDecodeError) -> bool:
    rest = error.doc[error.pos :].strip()
    half_a_word = any(word.startswith(rest) for word in ("true", "false", "null", "-"))
    return error.msg.startswith("Unterminated") or (half_a_word and error.msg != "Extra data")


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    entries: dict[str, Any] = {}
    for key, value in pairs:
        if key in entries:
            raise BadValue(f"The key {shown(key)} appears twice in one object.")
        entries[key] = value
    return entries


def check_version(record: Mapping[str, Any], key: str, newest: int) -> None:
    version = checks.whole_number(record.get(key), f'"{key}"', 1)
    if version > newest:
        raise BadValue(
            f'It comes from a newer ghostwidgets: its "{key}" is {shown(version)}, and this one '
            f"reads up to {newest}. Upgrade to open it."
        )


def check_keys(
    value: object, what: str, needed: Sequence[str], optional: Sequence[str] = ()
) -> Mapping[str, Any]:
    entries = checks.mapping(value, what, (*needed, *optional))
    for key in needed:
        if key not in entries:
            raise BadValue(f'"{key}" is missing from {what}.')
    return entries


@contextmanager
def inside(place: str) -> Iterator[None]:
    try:
        yield
    except BadValue as error:
        raise BadValue(f"{place}: {error}") from None
