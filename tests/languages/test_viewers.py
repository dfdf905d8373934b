"""A language belongs to a viewer, and changes nothing that code or a file holds."""

import json
import pickle
from html.parser import HTMLParser

import pytest

import ghostwidgets as gw
from ghostwidgets.classroom.activities import vote
from ghostwidgets.core.access import rules_of
from ghostwidgets.core.languages.language import built_in
from ghostwidgets.core.wording.phrases import decimal, listed, percent, phrase, plural
from ghostwidgets.play import updates
from scripts.translations import DATA, as_text, catalog_in
from tests.classroom.phones import Phone, short_deal
from tests.languages.pseudo import english_in, pseudo
from tests.pages.pyodide import use_npm_pyodide
from tests.play.page import Page, texts_in


@pytest.mark.parametrize(
    ("code", "said"),
    [
        ("en", ["1,234.5", "55.6%", "F, H and I", "7 or 8", "0 players", "1 player"]),
        ("es", ["1.234,5", "55,6 %", "F, H e I", "7 u 8", "0 jugadores", "1 jugador"]),
        ("de", ["1.234,5", "55,6 %", "F, H und I", "7 oder 8", "0 Personen", "1 Person"]),
        ("fr", ["1 234,5", "55,6 %", "F, H et I", "7 ou 8", "0 joueur", "1 joueur"]),
    ],
)
def test_numbers_lists_and_plurals_follow_the_language(code, said):
    players = [plural("{count} player", "{count} players", count) for count in (0, 1)]
    texts = [decimal(1234.5), percent(5 / 9, 1), listed("FHI"), listed([7, 8], "or"), *players]
    assert [built_in(code).say(text).replace("\xa0", " ") for text in texts] == said


def test_a_name_is_shown_as_written_even_if_it_is_a_phrase_or_a_place():
    game = gw.Monsters(seed=1, names=["Blue", "{name} {0}", None])
    page = Page(gw.CardTable(game, {}, seat="all", language="es"))
    drawn = " ".join(text for paint in page.paints for text in texts_in(paint))
    assert "Blue" in page["status"]["prompt"] and "Azul" not in drawn
    assert "{name} {0}" in drawn and "Verde" in drawn


def test_code_and_files_stay_english(game, tmp_path):
    twin = game.copy()
    widget_type = gw.CardTable if isinstance(game, gw.Monsters) else gw.HouseBoard
    page = Page(widget_type(game, language="de"))
    for each in game, twin:
        for _ in range(12):
            each.step("greedy")
        each.save(tmp_path / f"{each is game}.json")
    assert page.state["language"]["code"] == "de"
    assert (tmp_path / "True.json").read_bytes() == (tmp_path / "False.json").read_bytes()
    assert {type(str(event)) for event in game.events()} == {str}
    assert b"phrases" not in pickle.dumps([game.events(), game.why_not("nonsense")])


def test_a_widget_changes_its_language_in_mid_game():
    board = gw.HouseBoard(gw.TreasureHunters(seed=7), mode="play")
    page = Page(board)
    board.play("roll 6")
    page.click("place:D")
    english = json.dumps(page.state)
    board.language = pseudo()
    spoken = [page["status"]["prompt"], page.notice[0], page.picture["description"]]
    assert english_in(spoken) == [] and texts_in(page.paints[-1])
    page.assert_up_to_date()
    board.language = "en"
    assert page.state == json.loads(english)


def seated(room, *languages):
    phones = []
    for number, language in enumerate(languages, 1):
        phones.append(Phone(room.url))
        phones[-1].display["language"] = language
        phones[-1].join(f"Pupil {number}", language=language)
    return phones


def test_two_phones_at_one_table_differ():
    with gw.Classroom(port=0, language="es") as room:
        phones = seated(room, "de", "fr")
        room.tables(game := short_deal())
        game.step("greedy")
        states = [phone.sync().state for phone in phones]
        assert [state["language"]["code"] for state in states] == ["de", "fr"]
        event = game.events()[0].text
        german, french = (state["panels"]["status"]["events"][0][0] for state in states)
        assert len({german, french, event}) == 3


@pytest.mark.parametrize("asked", [None, "own-0", "xx", "../es.po", ["de"]])
def test_a_phone_that_asks_for_no_known_language_gets_the_rooms(asked):
    with gw.Classroom(port=0, language="es") as room:
        assert seated(room, asked)[0].state["language"]["code"] == "es"


def test_viewers_with_one_language_share_their_work(monkeypatch):
    scenes, build_scene = [], updates.build_scene

    def counting(context, *others, **keywords):
        scenes.append(context.language.code)
        return build_scene(context, *others, **keywords)

    monkeypatch.setattr(vote, "ROLL_SECONDS", 3600)  # Or the room may roll before this test does.
    with gw.Classroom(port=0) as room:
        phones = seated(room, *["es", "de"] * 3)
        room.vote(game := gw.TreasureHunters(seed=7))
        for phone in phones:
            phone.sync()
        monkeypatch.setattr(updates, "build_scene", counting)
        game.play("roll 6")
        for phone in phones:
            phone.sync()
        assert sorted(scenes) == ["de", "es"]


@pytest.mark.parametrize("ending", [".html", ".svg"])
@pytest.mark.parametrize("thing", [gw.Monsters(seed=1), gw.Deck.example(), gw.House.small()])
def test_markup_in_a_translation_stays_text_in_an_export(thing, ending, tmp_path):
    catalog = catalog_in(DATA / "es.po")
    for entry in filter(lambda entry: entry.id and not entry.pluralizable, catalog):
        entry.string += '"></script><u x="'
    (tmp_path / "own.po").write_text(as_text(catalog), "utf-8")
    thing.export(tmp_path / f"a{ending}", language=tmp_path / "own.po")
    tags, parser = [], HTMLParser()
    parser.handle_starttag = lambda tag, _: tags.append(tag)
    parser.feed(text := (tmp_path / f"a{ending}").read_text("utf-8"))
    assert "&lt;u" in text and "u" not in tags


def test_a_phrase_stays_translatable_when_it_is_left_open():
    turn = phrase("It is {name}’s turn.")
    assert pseudo().say(turn.filled(name="Pupil 1", unused=3)) == "Íţí íší Pupil 1’šš ţüŕñţü."


@pytest.mark.parametrize(
    ("language", "typed", "kept"),
    [
        ("es", "1,296", "1.296"),
        ("fr", "-1,296", "-1.296"),
        ("de", "0,296", "0,296"),
        ("de", "0.296", "0.296"),
        ("fr", "1.296", "1.296"),
        ("en", "1.296", "1.296"),
        ("es", "1 296", "1 296"),
        ("es", "1/1.296", "1/1296"),
        ("de", "12.345,5", "12345,5"),
        ("de", "1.000.000", "1000000"),
        ("es", "12.345 %", "12.345 %"),
        ("es", "1.296", None),
        ("de", "1.296", None),
        ("en", "1,296", None),
    ],
)
def test_a_number_is_read_as_its_pupil_meant_it_or_refused(language, typed, kept):
    with gw.Classroom(port=0) as room:
        (phone,) = seated(room, language)
        room.ask(gw.Question("?", answer=1296))
        reply = phone.sync().ask("classroom/answer", "answer", text=typed)
        assert list(room.to_frame("answers").answer) == [kept] * bool(kept)
        assert kept or "1296" in reply["error"]


def test_a_decimal_comma_is_shown_back_as_it_was_typed(tmp_path):
    question = gw.Question("?", answer="1.125")
    with gw.Classroom(port=0, language="es") as room:
        (phone,) = seated(room, "es")
        room.ask(question)
        phone.sync().ask("classroom/answer", "answer", text="1,125")
        room.assign(homework := gw.Homework("1", [question]))
        phone.sync().open(1)
        assert phone.answer("1,125")["result"] == "passed"
        room.marks(homework).feedback(tmp_path)
    sent = " ".join(phone.messages)
    assert sent.count('"1,125"') >= 2 and "1.125" not in sent
    spanish = next(tmp_path.iterdir()).read_text("utf-8").partition('<main lang="es"')[2]
    assert spanish.partition("</main>")[0].count("1,125") == 2


def test_a_colour_makes_way_for_a_pupil_who_has_its_name():
    game = gw.TreasureHunters(players=3, names=[None, "Rosa", "rojo"])
    said = [built_in("es").say(name) for name in rules_of(game).seat_names(game.names)]
    assert said == ["Rojo 2", "Rosa", "rojo"]
    assert rules_of(game).seat_names(game.names) == ("Red", "Rosa", "rojo")


def test_a_widget_reads_a_mended_file_again_and_then_needs_it_no_more(tmp_path, monkeypatch):
    use_npm_pyodide(monkeypatch)
    spanish, file = (DATA / "es.po").read_text("utf-8"), tmp_path / "mine.po"
    file.write_text(spanish, "utf-8")
    page = Page(table := gw.CardTable(gw.Monsters(seed=1), seat=0, language=file))
    file.write_text(spanish.replace('"Rojo"', '"Colorado"'), "utf-8")
    table.language = file
    assert "Colorado" in page["status"]["prompt"]
    file.unlink()
    gw.export_page(table, tmp_path / "table.html")
    assert "Colorado" in (tmp_path / "table.html").read_text("utf-8")
