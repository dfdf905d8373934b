"""Every reader takes UTF-8, UTF-16 with its mark, or the encoding that it is told, and no other."""

import codecs
import json
from importlib.resources import files

import pytest

import ghostwidgets as gw

COTTAGE = (files("ghostwidgets.treasure") / "data" / "cottage.toml").read_text(encoding="utf-8")


def in_a_deck(path, word, save, **options):
    path.write_bytes(save(f"title;value;copies\r\n{word};1;4\r\n"))
    return gw.Deck.read(path, **options).titles[0]


def in_a_house(path, word, save, **options):
    path.write_bytes(save(COTTAGE.replace("The cottage", word)))
    return gw.House.read(path, **options).name


def in_a_record(path, word, save, **options):
    gw.Monsters(players=2, seed=1, names=[word, "B"]).save(path)
    path.write_bytes(save(json.dumps(json.loads(path.read_bytes()), ensure_ascii=False)))
    return gw.load(path, **options).names[0]


def in_a_class_list(path, word, save, **options):
    path.write_bytes(save(f"Name\r\n{word}\r\n"))
    (folder := path.with_name("handins")).mkdir(exist_ok=True)
    homework = gw.Homework("Week 1", [gw.Question("1 + 1?", answer=2)])
    return homework.mark(folder, roster=path, **options).missing[0]


@pytest.fixture(params=[in_a_deck, in_a_house, in_a_record, in_a_class_list])
def read(request, tmp_path):
    def read(word, saved_as, mark=b"", **options):
        def save(text):
            return mark + text.encode(saved_as)

        return request.param(tmp_path / "mine", word, save, **options)

    return read


def test_unicode_needs_no_name_and_a_mark_beats_one(read):
    word = "Fő Señorä 河童"
    assert read(word, "utf-8") == word
    marks = {"utf-8": codecs.BOM_UTF8, "utf-16-le": b"\xff\xfe", "utf-16-be": b"\xfe\xff"}
    for saved_as, mark in marks.items():
        assert read(word, saved_as, mark) == word
        assert read(word, saved_as, mark, encoding="windows-1252") == word


@pytest.mark.parametrize(
    ("word", "encoding"),
    [
        ("Fő", "windows-1250"),
        ("Señorä", "windows-1252"),
        ("Домовой", "cp1251"),
        ("Señorä", "mac_roman"),
        ("Imp", "utf-16-le"),
    ],
)
def test_anything_else_is_refused_with_both_remedies_until_it_is_named(read, word, encoding):
    cause = r"(Line \d+ is not in the encoding UTF-8|UTF-16 without a byte-order mark)"
    with pytest.raises(gw.GhostError, match=f"mine: .*{cause}.*Save it as UTF-8.* encoding="):
        read(word, encoding)
    assert read(word, encoding, encoding=encoding) == word


def test_a_wrong_name_is_refused(read):
    with pytest.raises(gw.GhostError, match="not in the encoding 'ascii'"):
        read("Fő", "windows-1250", encoding="ascii")
    for wrong in ("klingon", "hex", "", 1251):
        with pytest.raises(gw.GhostError, match="encoding must be a name"):
            read("Imp", "utf-8", encoding=wrong)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_the_line_is_counted_in_characters(tmp_path, encoding):
    (tmp_path / "a").write_bytes("title,value\r\n上,1\r\nFő".encode(encoding)[:-1])
    with pytest.raises(gw.GhostError, match=r"Line 3 is not .* or the file is cut off"):
        gw.Deck.read(tmp_path / "a")
