"""A teacher's own .po file: as editors save it, and as people break it."""

import codecs
import pickle

import pytest

import ghostwidgets as gw
from ghostwidgets.core.languages.choosing import Offer, language_named
from ghostwidgets.core.wording.phrases import phrase, phrase_for, plural
from scripts.translations import DATA

POLISH = r"""# Polish.
msgid ""
msgstr ""
"Language: pl_PL\n"
"Plural-Forms: nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && "
"(n%100<12 || n%100>14) ? 1 : 2);\n"

msgid "It is {name}’s turn."
msgstr "Gra {name}."

#: somewhere.py
msgid "{count} card"
msgid_plural "{count} cards"
msgstr[0] "jedna karta"
msgstr[1] "{count} karty"
msgstr[2] "{count} kart"

msgctxt "a player's name"
msgid "Red"
msgstr ""
"Czer"
"wony \"1\""

#, fuzzy
msgid "Rule"
msgstr "Zgadywanka"

msgid "Join"
msgstr ""

#, fuzzy
#~ msgid "Gone"
#~ msgstr "Nie ma"

msgid "Send"
msgstr "Wyślij"
"""
TURN = phrase("It is {name}’s turn.", name=phrase_for("a player's name", "Red"))


@pytest.fixture
def read(tmp_path):
    def read(text):
        (tmp_path / "pl.po").write_bytes(text.encode() if isinstance(text, str) else text)
        return language_named(tmp_path / "pl.po")

    return read


@pytest.mark.parametrize(
    "saved",
    [
        POLISH,
        codecs.BOM_UTF8 + POLISH.replace("\n", "\r\n").encode(),
        POLISH.encode("utf-16"),
        POLISH.replace("\n\n", "\n").replace("\n", " \n  ").rstrip(),
    ],
    ids=["plain", "notepad", "utf-16", "no empty lines, and stray spaces"],
)
def test_it_is_read_as_people_save_it(read, saved):
    polish = read(saved)
    assert polish.code == "pl-PL"
    assert (polish.say(TURN), polish.say(phrase("Send"))) == ('Gra Czerwony "1".', "Wyślij")


def test_plurals_follow_the_files_rule(read):
    said = [read(POLISH).say(plural("{count} card", "{count} cards", n)) for n in (1, 3, 12, 1022)]
    assert said == ["jedna karta", "3 karty", "12 kart", "1,022 karty"]


@pytest.mark.parametrize("words", ["Rule", "Join", "Gone", "Licences"])
def test_a_fuzzy_empty_old_or_missing_entry_falls_back_on_english(read, words):
    assert read(POLISH).say(phrase(words)) == words


def test_an_entry_whose_english_was_edited_is_not_used(read):
    edited = POLISH.replace('"{count} cards"', '"{count} {kind}"').replace(' kart"', ' {kind}"')
    assert read(edited).say(plural("{count} card", "{count} cards", 5)) == "5 cards"


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("Gra {name}.", "Gra {imię}.", r"Line 9 has '\{imię\}', .* it has \{name\}"),
        ("Gra {name}.", "Gra.", r"Line 9 lacks \{name\}"),
        ("Gra {name}.", "Gra {name.__class__}.", "Line 9 has '{name.__class__}'"),
        ("Gra {name}.", "Gra {name} {0}", r"Line 9 has '\{0\}'"),
        ("Gra {name}.", "Gra {{name}}", "Line 9 has '{}'"),
        ("Gra {name}.", "Gra {name", "Line 9 has '{'"),
        ('"Gra {name}."', '"Gra {name}.', "Line 9 is broken"),
        ('"Gra {name}."', "“Gra {name}.”", "Line 9 is broken.*straight quotes"),
        ("Gra {name}.", 'Gra "{name}".', "Line 9 is broken"),
        ("Gra {name}.", r"Gra \{name}.", r"Line 9 has \\{"),
        ("Gra {name}.", "Gra {name}\x1b", "Line 9 has the control character"),
        ('msgstr "Gra {name}."\n', "", "Line 11 must begin with msgstr or msgid_plural"),
        ('"{count} kart"', '"kart"', r"Line 16 lacks \{count\}"),
        ('msgstr[2] "{count} kart"\n', "", "Line 15 ends an entry with 2 of the 3 plural forms"),
        ("msgstr[1]", "msgstr[2]", r"Line 15 must begin with msgstr\[1\]"),
        ('msgid "Send"', 'msgid "Join"', "Line 35 repeats the entry of line 28"),
        ('msgstr "Wyślij"\n', "", "Line 35 has no msgstr"),
        ("pl_PL", "", "Line 2 .* must give the language's code"),
        ("pl_PL", 'pl\\" onload=\\"f()', "Line 2 .* must give the language's code"),
        ("nplurals=3", "nplurals=2", "Line 2 .* Plural-Forms cannot be used"),
        ("n==1 ?", "1/n ?", "Line 2 .* Plural-Forms cannot be used"),
        ("n==1 ?", "exit() ?", "Line 2 .* Plural-Forms cannot be used"),
        (POLISH, "", "Line 1 should begin the header"),
    ],
    ids=range(23),
)
def test_a_broken_file_is_refused_with_its_line(read, old, new, message):
    with pytest.raises(gw.GhostError, match=rf"Cannot read the language in .*pl\.po: {message}"):
        read(POLISH.replace(old, new))


def test_no_code_page_is_guessed(read):
    with pytest.raises(gw.GhostError, match=r"Line 8 is not in the encoding UTF-8.*save it as"):
        read(POLISH.encode("windows-1250"))


@pytest.mark.parametrize("name", ["it", "Spanish", "", 3, True, "es.mo"])
def test_an_unknown_language_is_refused_with_the_choices(name):
    with pytest.raises(gw.GhostError, match=r"'en', 'es', 'de', 'fr' or the path of a \.po file"):
        gw.HouseBoard(language=name)


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(gw.GhostError, match=r"mine\.po"):
        gw.CardTable(language=str(tmp_path / "mine.po"))


def test_a_file_that_is_mended_is_read_again(read):
    assert read(POLISH) is read(POLISH)
    assert read(POLISH.replace("Wyślij", "Ślij")).say(phrase("Send")) == "Ślij"


def test_a_language_travels_without_its_file(read):
    offer = Offer(read(POLISH))
    assert Offer.from_json(offer.to_json()) == pickle.loads(pickle.dumps(offer)) == offer


def test_a_mended_language_takes_the_place_of_ours_and_a_new_one_joins_them(read):
    spanish = (DATA / "es.po").read_text("utf-8")
    mended, new = read(spanish + "# Mended.\n"), read(spanish.replace('"Español"', '"Català"'))
    assert [it.id for it in Offer(mended).languages] == [mended.id, "en", "de", "fr"]
    assert [it.name for it in Offer(new).languages][:3] == ["Català", "English", "Español"]


def test_a_new_language_begins_with_the_template(read):
    template = (DATA / "messages.pot").read_text("utf-8")
    with pytest.raises(gw.GhostError, match=r"Line 1 .* must give the language's code"):
        read(template)
    catalan = read(template.replace("Language: ", "Language: ca", 1))
    assert [it.name for it in Offer(catalan).languages][:2] == ["ca", "English"]
    assert "the name of this language" in template[:400]
