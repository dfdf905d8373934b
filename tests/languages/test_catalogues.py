"""The shipped catalogues are whole, and in step with the code. See scripts/translations.py."""

import re

import pytest

from ghostwidgets.core.languages.catalogues import read_catalogue
from ghostwidgets.core.languages.language import BUILT_IN
from ghostwidgets.core.languages.po_files import entries_in
from scripts.translations import DATA, KEYWORDS, as_text, catalog_in, phrases_in, sources, template

each_language = pytest.mark.parametrize("code", BUILT_IN[1:])


def keys_in(name):
    return [entry.key for entry in entries_in((DATA / name).read_text("utf-8")) if entry.key]


def test_the_template_has_exactly_the_phrases_of_the_code():
    assert (DATA / "messages.pot").read_text("utf-8") == as_text(template())


def test_babel_finds_every_call():
    """It passes over one in an f-string, or within another in JavaScript, without a word."""
    call = re.compile(rf"(?<!def )(?<![\w`])({'|'.join(KEYWORDS)})\(")
    texts = {file: file.read_text("utf-8") for file in sources()}
    calls = {file: len(call.findall(text)) for file, text in texts.items() if call.search(text)}
    assert {file: len(list(phrases_in(file))) for file in calls} == calls


@each_language
def test_no_entry_is_missing_fuzzy_or_stale(code):
    catalogue = read_catalogue((DATA / f"{code}.po").read_text("utf-8"))
    assert catalogue.code == code
    assert list(catalogue.forms) == keys_in(f"{code}.po") == keys_in("messages.pot")


@each_language
def test_babel_finds_no_fault_and_reads_the_same(code):
    catalog = catalog_in(DATA / f"{code}.po")
    assert list(catalog.check()) == []
    theirs = [it.string if it.pluralizable else (it.string,) for it in catalog if it.id]
    assert theirs == list(read_catalogue((DATA / f"{code}.po").read_text("utf-8")).forms.values())
