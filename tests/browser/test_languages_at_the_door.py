"""Which language a pupil's page speaks, and its switch."""

from contextlib import closing

import pytest

import ghostwidgets as gw
from tests.browser.english import faults_on
from tests.browser.playing import expect
from tests.browser.test_classroom import TouchPhone, assert_accessible
from tests.languages.pseudo import accented, pseudo_file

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
