"""Decks as spreadsheets save them."""

import csv
import datetime
import io
import pickle
import struct
import sys
import zipfile
from pathlib import Path

import openpyxl
import pytest

import ghostwidgets as gw

HEADER = ["title", "value", "copies", "effect", "points"]
CLEAN = "title,value,copies,effect,points\nPúca,4,3,skip,-2\nImp,0,12,,\nTitan,inf,2,seize,\n"
DECK = gw.Deck([("Púca", 4, 3, "skip", -2), ("Imp", 0, 12), ("Titan", "inf", 2, "seize")])
ROWS = [HEADER, ["Púca", 4, 3, "skip", -2], ["Imp", 0, 12], ["Titan", "inf", 2, "seize"]]
SHEET = "xl/worksheets/sheet1.xml"


@pytest.fixture
def read(tmp_path):
    def read(data, **options):
        path = tmp_path / "class-deck"
        path.write_bytes(data.encode() if isinstance(data, str) else data)
        return gw.Deck.read(path, **options)

    return read


def workbook(*sheets, merge=None, hide=None):
    book, data = openpyxl.Workbook(), io.BytesIO()
    book.remove(book.active)
    for number, rows in enumerate(sheets):
        sheet = book.create_sheet(f"Tab {number}")
        sheet.sheet_state = "hidden" if number == hide else "visible"
        for row in rows:
            sheet.append(row)
        if merge:
            sheet.merge_cells(merge)
    book.save(data)
    return data.getvalue()


def edited(book, part, old, new):
    data = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(book)) as source, zipfile.ZipFile(data, "w", 8) as target:
        assert old in source.read(part)
        for name in source.namelist():
            xml = source.read(name)
            xml = xml.replace(old, new, 1) if name == part else xml
            target.writestr(name, xml, zipfile.ZIP_STORED if name == "mimetype" else None)
    return data.getvalue()


SAME_AS_CLEAN = {
    "clean": CLEAN,
    "semicolons": CLEAN.replace(",", ";"),
    "tabs": CLEAN.replace(",", "\t"),
    "separator line": "sep=;\n" + CLEAN.replace(",", ";"),
    "byte-order mark": CLEAN.encode("utf-8-sig"),
    "UTF-16": CLEAN.replace(",", "\t").encode("utf-16"),
    "Windows line ends": CLEAN.replace("\n", "\r\n"),
    "old Mac line ends": CLEAN.replace("\n", "\r").rstrip(),
    "case and padding": CLEAN.upper()[:32].replace(",", " , ") + CLEAN[32:].replace(",", " ,\xa0"),
    "padded quotes": CLEAN.replace("Púca,4,", ' "Púca" , "4" ,'),
    "order": "".join(",".join(row.split(",")[::-1]) + "\n" for row in CLEAN.splitlines()),
    "extra columns": "id," + CLEAN.strip().replace("\n", '\n"a, b;\nc",'),
    "a title above": '"Class 7b" deck; title, value\n\n' + CLEAN,
    "empty rows": CLEAN.replace("\n", "\n\n,,,,\n") + ",,,,\n" * 20_000,
    "short rows": CLEAN.replace(",,", ""),
    "header again": CLEAN.replace("Imp", ",".join(HEADER) + "\nImp"),
    "4.0": CLEAN.replace("4,3,skip,-2", "4.0,3.00,skip,−2.0"),
    "4,0": CLEAN.replace(",", ";").replace(";4;", ";4,0;"),
    "quoted 4,0": CLEAN.replace(",4,", ',"4,0",'),
    "Infinity": CLEAN.replace("inf", "Infinity"),
    "∞": CLEAN.replace("inf", "∞"),
    "full width": CLEAN.replace("4,3,skip,-2", "４,３,ｓｋｉｐ,－２").replace("inf", "ｉｎｆ"),
    "a combining accent": CLEAN.replace("ú", "u\u0301"),
    "other headings": CLEAN.replace(",".join(HEADER), "Name,Rank,Quantity,Special Rule,score"),
    "decorated headings": "Card_name,Value (0-12),No. of cards,Effects?,Pts." + CLEAN[32:],
    "the usual heading wins": "name," + CLEAN.strip().replace("\n", "\nx,"),
    "a benched card": CLEAN + "Ogre,,0\nImp,7,0.0",
    "a formula's last digits": CLEAN.replace("4,3", "3.9999999999999996,3.0000000000000004"),
    "scientific notation": CLEAN.replace("12", "1.20E+01"),
    "invisible characters": CLEAN.replace(",", "\u200b,").replace("Imp", "\u200dI\xadm\u2060p"),
    "a pasted twin": CLEAN.replace("Imp,0,12,,", "Imp,0,5\nImp\u200b,0,7"),
    "Excel's line break": CLEAN.replace("Imp", "Imp_x000D_"),
    "a dash for no effect": CLEAN.replace(",,", ",-,"),
}


@pytest.mark.parametrize("name", SAME_AS_CLEAN)
def test_csv_as_spreadsheets_save_it(read, name):
    assert read(SAME_AS_CLEAN[name]) == DECK


def test_titles_in_other_scripts_and_only_the_needed_columns(read):
    deck = read("title,value,copies\n河童,2,4\nЛеший,3,4\nغول,4,4".encode("utf-16"))
    assert deck == gw.Deck([("河童", 2, 4), ("Леший", 3, 4), ("غول", 4, 4)])


def test_columns_and_titles_that_only_look_special(read):
    deck = read("title,value,copies,page,notes\nImp,1,4,12,skip this one?\nTotal,2,3,13,")
    assert deck == gw.Deck([("Imp", 1, 4), ("Total", 2, 3), ("Benched", 3, 0)])
    spelt_with_joiners = ("دیو\u200cها", "🧟\u200d♀️")
    rows = "".join(f"\n{title},1,4" for title in spelt_with_joiners)
    assert read("title,value,copies" + rows).titles == spelt_with_joiners
    assert read(workbook([["Name", "Value", "Count"], ["Printing", 2, 1]], ROWS)) == DECK


EACH_CARD = [["title", "value", "effect", "points"]]
EACH_CARD += [
    [title, value, *rest] for title, value, copies, *rest in ROWS[1:] for _ in range(copies)
]


def as_csv(rows, separator=","):
    return "\n".join(separator.join(map(str, row)) for row in rows)


@pytest.mark.parametrize("save", [as_csv, lambda rows: as_csv(rows, ";"), workbook])
def test_without_copies_each_row_is_a_card_and_equal_rows_pool(read, save):
    header, *cards = EACH_CARD
    assert read(save(EACH_CARD)) == DECK
    assert read(save([["Our deck"], [], header, *cards[::2], header, *cards[1::2]])) == DECK
    numbered = [[number or "No.", *row] for number, row in enumerate(EACH_CARD)]
    assert read(save(numbered)) == DECK
    plain = [["Name", "Value", "Notes"], ["Imp", 1, "small"], ["Ogre", 2], ["imp", 1]]
    assert read(save(plain)) == gw.Deck([("Imp", 1, 2), ("Ogre", 2, 1)])


def test_a_header_with_copies_beats_one_without(read):
    settings = [["Name", "Value"], ["Players", 4]]
    assert read(workbook(settings, ROWS)) == read(as_csv(settings + ROWS)) == DECK
    assert read(workbook(settings, EACH_CARD)) == DECK


SAMPLES = Path(__file__).with_name("samples")
ODS = (SAMPLES / "libreoffice.ods").read_bytes()


@pytest.mark.parametrize("ending", ["ods", "xlsx", "csv"])
def test_files_that_libreoffice_wrote(ending):
    deck = gw.Deck.read(SAMPLES / f"libreoffice.{ending}", encoding="cp1251")
    assert deck == gw.Deck([("Домовой", 3, 3, "skip", -2), ("Old Imp", 4, 4), DECK.card("Titan")])


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        (b'"3" calcext:value-type="float"', b'"0" calcext:value-type="error"', "formula's error"),
        (b'display="true"', b'display="false"', "no header"),
        (b'columns-repeated="2" office', b'columns-repeated="999999999" office', "at most 10,000"),
        (b'style-name="ro2"', b'number-rows-repeated="999999999"', "at most 10,000"),
        (b'style-name="ro2"', b'number-rows-repeated="x"', "damaged, or is no .ods"),
        (b"<office:document-content", b'<!DOCTYPE a [<!ENTITY b "c">]><a', "damaged"),
    ],
)
def test_a_doubtful_ods_file_is_refused(read, old, new, cause):
    with pytest.raises(gw.GhostError, match=cause):
        read(edited(ODS, "content.xml", old, new))


def test_a_merged_cell_in_an_ods_file_is_refused(read):
    skip = b'office:value-type="string" calcext:value-type="string"><text:p>skip'
    book = edited(ODS, "content.xml", skip, b'table:number-rows-spanned="2" ' + skip)
    below = b'table-cell table:number-columns-repeated="3"/>'
    with pytest.raises(gw.GhostError, match=r"Row 5 .*effect is merged"):
        read(edited(book, "content.xml", below, b"covered-" + below))


def test_what_excel_leaves_in_a_workbook(read):
    book = workbook([HEADER, ["Púca_x000D_\n", 4, 3, "skip", -2], *ROWS[2:]])
    assert read(edited(book, SHEET, b"<v>3</v>", b"<v>3.0000000000000004</v>")) == DECK


def test_saved_titles_are_never_tidied(tmp_path):
    rows = [("Imp", 1, 4), ("Imp\u200b", 2, 4), ("Imp_x000D_", 3, 4), ("Total", 4, 12)]
    deck = gw.Deck(rows)
    assert deck.titles == tuple(row[0] for row in rows)
    for name in ("deck.csv", "deck.xlsx"):
        deck.write(tmp_path / name)
        assert gw.Deck.read(tmp_path / name) == deck
    assert pickle.loads(pickle.dumps(deck)) == deck
    for ending in ("json", "pickle"):
        saved = SAMPLES / f"1.0-look-alike-titles.{ending}"
        game = gw.load(saved) if ending == "json" else pickle.loads(saved.read_bytes())
        assert game.options["deck"] == deck
        assert "lay Imp\u200b" in game.played


def test_a_workbook_with_other_sheets_a_title_and_notes(read):
    untidy = [["Our deck"], [], *([None, *row, *[None] * (5 - len(row)), "note"] for row in ROWS)]
    untidy[2][1], untidy[3][2], untidy[5][2] = " Title ", "4,0", "∞"
    assert read(workbook([["Read me"]], untidy, ROWS[:2], merge="A1:F1", hide=2)) == DECK


def test_a_formula_is_read_as_its_result(read):
    book = workbook([HEADER, ["Púca", "=2+2", 3, "skip", -2], *ROWS[2:]])
    assert read(edited(book, SHEET, b"2+2</f><v", b"2+2</f><v>4</v><x")) == DECK


def test_a_workbook_that_understates_its_size_is_read_whole(read):
    assert read(edited(workbook(ROWS), SHEET, b'ref="A1:E4"', b'ref="A1:B2"')) == DECK


WRONG = {
    "": "The file is empty",
    "Imp,1,4": "no header in its first 100 rows",
    "Deck\ntitle,value,number\nImp,1,4": "Row 2: Is the column 'number' meant to be 'copies'",
    "title,value,Darab\nImp,1,4\nOgre,2,3": "Is the column 'darab' meant to be 'copies'",
    "title,value,\nImp,1,4x": "Is the column 3 meant to be 'copies'",
    "title,value\nImp,1,4": "Row 2: The row has 3 cells and the header has 2",
    "Deck\ntitle,copies\nImp,4": "Row 2: The header has no column 'value'",
    "title,value\nImp,1\nImp,2": "Row 3: Imp has two meanings",
    "title,value\nImp,1\nOgre,2\nTotal,3": "Row 4: This row is a total",
    "title,value" + "\nImp,1" * 513: "Row 514: Imp takes the deck past the limit",
    "title,value,copies": "Row 1: There are no cards",
    "title,value,copies,Value\nImp,1,4,2": "Row 1: .*'value' more than once",
    "title,value,copies,Efect\nImp,1,4,": "Is the column 'efect' meant to be 'effect'",
    "title,value,copies,Trick\nImp,1,4,Skip\nOgre,2,4,-": "Row 1: .*'trick' meant to be 'effect'",
    "title,value,copies,\nImp,1,4,skip": "Is the column 4 meant to be 'effect'",
    "title,value,copies,Reward\nImp,1,4,3": "Is the column 'reward' meant to be 'points'",
    "title,value,copies,Stars\nImp,1,4,-3": "Is the column 'stars' meant to be 'points'",
    "Name,Card,value,copies\nImp,A,1,4": "The columns 'name' and 'card' could each be 'title'",
    CLEAN + "Total,,17": "Row 5: This row is a total",
    CLEAN + "TOTAL:,4,17": "Row 5: This row is a total",
    CLEAN + ",Sum,17": "Row 5: This row is a total",
    CLEAN + ",,17": "Row 5: This row is a total",
    CLEAN.replace(",4,", ",4.0000010000,"): "Row 2: The value of Púca must be a whole number",
    "title,value,copies\n\nImp,4,0,4": "Row 3: The row has 4 cells and the header has 3",
    CLEAN.replace(
        "skip", "skipp"
    ): "Row 2: Púca has the unknown effect 'skipp'. .* Did you mean 'skip'",
    CLEAN.replace(",4,", ",4.5,"): "Row 2: The value of Púca must be a whole number.*'4.5'",
    CLEAN.replace("-2", "1.000"): "Row 2: The points of Púca",
    CLEAN.replace("12", ""): "Row 3: The copies of Imp",
    CLEAN.replace("Imp", ""): "Row 3: A card needs a title",
    CLEAN.replace("Imp", "púca"): "Row 3: Púca has two meanings",
    CLEAN.replace("Imp", '"Imp'): "Row 3: .*quotes do not pair up",
    CLEAN.replace("12", "510"): "Row 3: Imp takes the deck past the limit of 512 cards",
    CLEAN + "\n" * 10_000 + "Ogre,1,1": "at most 10,000 rows",
    CLEAN.encode("utf-16")[:-1]: "Line 4 is not in the encoding UTF-16.*cut off",
    b"\xef\xbb\xbf" + CLEAN.encode("cp1252"): "Line 2 is not in the encoding UTF-8.*CSV UTF-8",
    b"\xd0\xcf\x11\xe0\xa1\xb1": "old .xls workbook, or has a password",
    b"PK\x03\x04 and no more": "damaged, or is no .xlsx workbook",
}


@pytest.mark.parametrize(("data", "cause"), WRONG.items(), ids=WRONG.values())
def test_a_refusal_has_the_file_the_row_and_the_cause(read, data, cause):
    with pytest.raises(gw.GhostError, match=f"class-deck: .*{cause}"):
        read(data)


@pytest.mark.parametrize(
    ("row", "merge", "cause"),
    [
        (["Imp", datetime.date(2024, 1, 4), 1], None, "The value of Imp"),
        (["Imp", 1, 1, None, "=1+1"], None, "points is a formula with no result"),
        ([None, 1, 1], None, "A card needs a title"),
        (["#REF!", 1, 1], None, "title shows a formula's error"),
        (["Imp", 1, 1], "D2:D3", "effect is merged with the one above"),
    ],
)
def test_a_doubtful_cell_is_refused(read, row, merge, cause):
    with pytest.raises(gw.GhostError, match=f"Row 3 of the sheet 'Tab 0': .*{cause}"):
        read(workbook([*ROWS[:2], row], merge=merge))


def test_two_decks_in_a_workbook_are_ambiguous(read):
    with pytest.raises(gw.GhostError, match="'Tab 0' and 'Tab 1' each hold a deck"):
        read(workbook(ROWS, ROWS))


ENTITIES = b'<!DOCTYPE a [<!ENTITY b "bb"><!ENTITY c "&b;&b;">]><worksheet'
FAR_CELL = b'<row r="999999999"><c r="XFD999999999"><v>1</v></c></row></sheetData>'
HUGE_MERGES = b"</sheetData><mergeCells>" + b'<mergeCell ref="A1:XFD1048576"/>' * 15_000
SAME_SHEET = b'<sheet xmlns:r="%s" name="Again" sheetId="1" r:id="rId1"/>' % (
    openpyxl.xml.constants.REL_NS.encode()
)


@pytest.mark.parametrize(
    ("part", "old", "new", "times", "cause"),
    [
        (SHEET, b"<sheetData>", b" ", 21 * 2**20, "Unpacked, the workbook is larger than"),
        (SHEET, b"<sheetData>", b"<a>", 400_000, "far more than a deck"),
        (SHEET, b"<worksheet", ENTITIES, 1, "damaged"),
        (SHEET, b"</sheetData>", FAR_CELL, 1, "at most 10,000 rows"),
        (SHEET, b"</sheetData>", HUGE_MERGES + b"</mergeCells>", 1, "too many merged cells"),
        ("xl/workbook.xml", b"<sheet ", SAME_SHEET, 300, "far more than a deck"),
    ],
    ids=["huge", "deep", "entities", "far", "merges", "sheets"],
)
def test_workbook_bombs(read, part, old, new, times, cause):
    with pytest.raises(gw.GhostError, match=cause):
        read(edited(workbook(ROWS), part, old, new * times + old * (times > 1)))


def test_a_part_that_lies_about_its_size_is_not_unpacked(read):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(SHEET, bytes(2**22))
    with pytest.raises(gw.GhostError, match="Bad CRC"):
        read(data.getvalue().replace(struct.pack("<I", 2**22), struct.pack("<I", 100)))


def test_a_file_that_is_too_large_or_missing(read, tmp_path):
    with pytest.raises(gw.GhostError, match="limit of 20 MB"):
        read(CLEAN + " " * 20 * 2**20)
    with pytest.raises(gw.GhostError, match=r"nowhere\.csv: no such file"):
        gw.Deck.read(tmp_path / "nowhere.csv")


AWKWARD = [
    "=1+1",
    "'=1+1",
    "@SUM(A1)",
    "-Imp",
    "'Tis",
    '"Big" ; "Bob"',
    "a;=1",
    "#REF!",
    "<b>&amp;",
]


@pytest.mark.parametrize("name", ["deck.csv", "deck.XLSX"])
def test_a_written_deck_reads_back_the_same(tmp_path, name):
    largest = gw.Deck([(f"河童 {number}", number % 13, 8, None, -number) for number in range(64)])
    for deck in (DECK, largest, gw.Deck([(title, 1, 1) for title in AWKWARD])):
        deck.write(tmp_path / name)
        assert gw.Deck.read(tmp_path / name) == deck


def test_a_spreadsheet_finds_no_formula_in_a_written_deck(tmp_path):
    deck = gw.Deck([(title, 1, 1) for title in AWKWARD])
    deck.write(tmp_path / "deck.xlsx")
    cells = openpyxl.load_workbook(tmp_path / "deck.xlsx").active["A"][1:]
    assert [(cell.value, cell.data_type) for cell in cells] == [(title, "s") for title in AWKWARD]
    deck.write(tmp_path / "deck.csv")
    lines = (tmp_path / "deck.csv").read_text(encoding="utf-8-sig").splitlines()
    for separator in ",;":
        cells = [cell for row in csv.reader(lines, delimiter=separator) for cell in row]
        assert not any(cell.startswith(("=", "+", "-", "@")) for cell in cells)


def test_writing_needs_a_known_ending(tmp_path):
    with pytest.raises(gw.GhostError, match=r"must end in \.csv or \.xlsx"):
        DECK.write(tmp_path / "deck.pdf")
    assert list(tmp_path.iterdir()) == []


def test_a_missing_library_gives_the_pip_command(read, monkeypatch):
    book = workbook(ROWS)
    monkeypatch.setitem(sys.modules, "openpyxl", None)
    with pytest.raises(gw.GhostError, match=r'pip install "ghostwidgets\[xlsx\]"'):
        read(book)
