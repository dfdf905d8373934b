"""Which language a pupil's page speaks, and its switch."""

from contextlib import closing

import pytest

import ghostwidgets as gw
from ghostwidgets.core.languages.language import built_in
from ghostwidgets.core.wording.phrases import phrase
from tests.browser.english import faults_on
from tests.browser.page import BoardPage
from tests.browser.playing import expect
from tests.browser.test_classroom import TouchPhone, assert_accessible
from tests.languages.pseudo import accented, pseudo_file
from tests.pages.pyodide import use_npm_pyodide

pytestmark = pytest.mark.xdist_group("door")


def test_the_way_into_a_room_has_no_english(browser, tmp_path):
    with (
        gw.Classroom(port=0, language=pseudo_file(tmp_path)) as room,
        closing(TouchPhone(browser)) as phone,
    ):
        page, body = phone.page, phone.page.locator("body")

        def join(code, name):
            if code:
                page.get_by_label(accented("Room code")).fill(code)
            page.get_by_label(accented("Your name")).fill(name)
            page.get_by_role("button", name=accented("Join")).tap()

        page.goto(room.url.partition("?")[0])
        join("WRONG1", "Pupil 1")
        expect(page.locator("#error")).not_to_be_empty()
        assert faults_on(body) == []
        page.goto(room.url)
        join("", "=1")
        expect(page.locator("#error")).not_to_be_empty()
        assert faults_on(body) == []
        assert_accessible(page)
        join("", "Pupil 1")
        page.locator("#keeping summary").tap()
        key = page.locator("#own-key").text_content()
        assert faults_on(body, "Pupil 1", key) == []
        room.close()
        phone.sees(accented("The lesson has ended"))
        assert faults_on(body) == [] and phone.errors == []


@pytest.mark.parametrize(
    ("teachers", "browsers", "button"),
    [(None, "fr-CA", "fr"), (None, "it-IT", "en"), ("es", "de-DE", "es"), ("en", "de-DE", "en")],
)
def test_a_phone_starts_as_the_teacher_or_else_its_browser_says(
    browser, teachers, browsers, button
):
    with (
        gw.Classroom(port=0, language=teachers) as room,
        closing(TouchPhone(browser, locale=browsers)) as phone,
    ):
        phone.page.goto(room.url)
        expect(phone.page.locator("#join")).to_have_text(said(button, "Join"))
        expect(phone.page.locator("html")).to_have_attribute("lang", button)


def said(code, words):
    return built_in(code).say(phrase(words))


def test_the_switch_keeps_what_is_typed_and_is_remembered(browser):
    with gw.Classroom(port=0, language="es") as room, closing(TouchPhone(browser)) as phone:
        page = phone.page
        page.goto(room.url)
        page.get_by_label(said("es", "Your name")).fill("Pupil 1")
        page.locator("#language").select_option(label="Deutsch")
        expect(page).to_have_title(said("de", "Join the class"))
        page.get_by_role("button", name=said("de", "Join"), exact=True).tap()
        room.ask(gw.Question("2 + 2?", answer=4))
        page.get_by_label(said("de", "Your answer")).fill("4")
        page.locator("#language").select_option(label="Français")
        expect(page.get_by_label(said("fr", "Your answer"))).to_have_value("4")
        expect(page).to_have_title("Pupil 1")
        page.reload()
        phone.sees(said("fr", "Answer now"))
        assert room.pupils == ["Pupil 1"] and phone.errors == []
        page.goto(room.projector_url)
        expect(page.locator(".gw-room")).to_have_attribute("lang", "es")


def test_a_page_that_stands_alone_switches_in_mid_task(browser, monkeypatch, tmp_path):
    use_npm_pyodide(monkeypatch)
    lesson, file = gw.lessons()["doors-are-free"], tmp_path / "week.html"
    gw.Homework("Week 1", [gw.Question("2 + 2?", answer=4), lesson]).hand_out(file)
    with closing(BoardPage(browser, size=(390, 750), locale="de-DE")) as opened:
        page = opened.page
        page.goto(file.as_uri())
        page.get_by_label(said("de", "Your name")).fill("Pupil 1")
        page.locator("#language").select_option(label="Español")
        expect(page.get_by_label(said("es", "Your name"))).to_have_value("Pupil 1")
        page.get_by_label(said("es", "Your name")).press("Enter")
        page.locator(".gw-lesson-row").first.click()
        page.get_by_label(said("es", "Your answer")).fill("4")
        page.locator("#language").select_option(label="Français")
        expect(page.get_by_label(said("fr", "Your answer"))).to_have_value("4")
        assert_accessible(page)
        assert opened.errors == []
    with closing(BoardPage(browser, java_script_enabled=False)) as opened:
        opened.page.goto(file.as_uri())
        spoken = opened.page.locator("#words [lang]").all()
        assert [each.get_attribute("lang") for each in spoken] == ["en", "es", "de", "fr"]


def test_a_cell_that_is_run_again_with_another_language_changes_the_whole_page(browser):
    with gw.Classroom(port=0, language="es") as room, closing(TouchPhone(browser)) as phone:
        phone.page.goto(room.url)
        phone.page.get_by_label(said("es", "Your name")).fill("Pupil 1")
        phone.page.locator("#join").tap()
        phone.sees(said("es", "You are in!"))
        gw.Classroom(port=0, language="fr")
        for words in ("You are in!", "Seat key"):
            phone.sees(said("fr", words))
        assert room.pupils == ["Pupil 1"] and phone.errors == []
