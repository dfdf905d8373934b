"""Gathers every phrase into messages.pot, and brings each language's .po file into step with it.

An entry whose English has changed keeps its old translation, marked as fuzzy until it is mended.
"""

from __future__ import annotations

import io
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.pofile import read_po, write_po

ROOT = Path(__file__).resolve().parent.parent
DATA = ROOT / "ghostwidgets/core/languages/data"
KEYWORDS: dict[str, Any] = {
    "phrase": (1,),
    "phrase_for": ((1, "c"), 2),
    "phraseFor": ((1, "c"), 2),
    "plural": (1, 2),
}
_OPTIONS: Any = {"parse_template_string": True, "jsx": False}
_HEADER = """msgid ""
msgstr ""
"Language: {code}\\n"
"Plural-Forms: {plural_forms}\\n"
"MIME-Version: 1.0\\n"
"Content-Type: text/plain; charset=UTF-8\\n"
"Content-Transfer-Encoding: 8bit\\n"

"""


def sources() -> list[Path]:
    """Those with a language's name and its marks come first, where a translator begins."""
    files = [*(ROOT / "ghostwidgets").rglob("*.py"), *(ROOT / "js").rglob("*.js")]
    return sorted(files, key=lambda it: (it.name not in ("language.py", "phrases.py"), it.parts))


def phrases_in(file: Path) -> Iterator[tuple[Any, list[str], str | None]]:
    """Each with the comments for translators above it, and its context."""
    method = "python" if file.suffix == ".py" else "javascript"
    found = extract_from_file(method, file, KEYWORDS, ["Translators:"], _OPTIONS, True)
    return ((text, comments, context) for _, text, comments, context in found)


def template() -> Catalog:
    catalog = Catalog()
    for file in sources():
        place = file.relative_to(ROOT).as_posix().removeprefix("ghostwidgets/")
        for text, comments, context in phrases_in(file):
            catalog.add(text, locations=[(place, 0)], auto_comments=comments, context=context)
    return catalog


def as_text(catalog: Catalog) -> str:
    """With no dates or line numbers, so that it changes only when the words do."""
    written = io.BytesIO()
    write_po(written, catalog, 0, omit_header=True, ignore_obsolete=True, include_lineno=False)
    header = _HEADER.format(code=catalog.locale_identifier or "", plural_forms=catalog.plural_forms)
    return header + written.getvalue().decode().rstrip() + "\n"


def catalog_in(file: Path) -> Catalog:
    with file.open("rb") as opened:
        return read_po(opened, abort_invalid=True)


def main() -> None:
    wanted = template()
    (DATA / "messages.pot").write_text(as_text(wanted), "utf-8", newline="\n")
    for file in sorted(DATA.glob("*.po")):
        catalog = catalog_in(file)
        catalog.update(wanted)
        file.write_text(as_text(catalog), "utf-8", newline="\n")
        due = [it for it in catalog if it.id and (it.fuzzy or not all(_forms(it.string)))]
        print(f"{file.name}: {len(due)} of {len(catalog)} entries are empty or fuzzy.")


def _forms(string: Any) -> tuple[str, ...]:
    return (string,) if isinstance(string, str) else tuple(string or [""])


if __name__ == "__main__":
    main()
