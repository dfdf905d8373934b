"""The phones' page on a bad connection, behind a proxy and through a tunnel, and the two ways."""

import os
import re
import signal
from contextlib import closing

import pytest

import ghostwidgets as gw
from ghostwidgets.classroom import limits
from tests.browser.page import BoardPage
from tests.browser.playing import button, expect
from tests.browser.programs import find_program, free_port
from tests.browser.test_classroom import TouchPhone, assert_accessible
from tests.classroom.caddy import caddy
from tests.classroom.networks import CHECKOUT, StandIn, break_loop
from tests.classroom.phones import clicks_for, code_of, short_deal

pytestmark = pytest.mark.xdist_group("classroom")

PROGRAM = "**/page-*.js"


@pytest.fixture
def phone(browser):
    with closing(TouchPhone(browser, ignore_https_errors=True)) as opened:
        yield opened
        assert opened.errors == []


def test_a_whole_lesson_takes_two_files_and_a_socket(phone):
    sockets, question = [], gw.Question("Two dice?", answer="5/9")
    phone.page.on("websocket", lambda socket: sockets.append(socket.url))
    with gw.Classroom(port=0) as room:
        phone.join(room.url, "Pupil 1")
        for call, given, words in (
            (room.vote, short_deal(), "Vote now"),
            (room.tables, short_deal(), "You play red"),
            (room.ask, question, "Answer now"),
            (room.assign, gw.Homework("Week 1", [question]), "Week 1"),
        ):
            call(given)
            phone.sees(words)
        assert (len(phone.requests), len(sockets)) == (2, 1)
        phone.page.evaluate("""() => document.head.append(
            Object.assign(document.createElement("script"), { textContent: "window.ran = 1" }))""")
        assert phone.page.evaluate("window.ran") is None


@pytest.mark.parametrize(
    "mishap",
    [
        lambda route: route.abort(),
        lambda route: route.fulfill(status=502),
        lambda route: route.fulfill(body=route.fetch().body()[:50_000]),
        lambda route: route.fulfill(status=410),
        lambda route: None,
    ],
    ids=["lost", "refused", "cut short", "out of date", "never answered"],
)
def test_the_page_recovers_from_a_file_that_does_not_come(phone, mishap):
    phone.page.route(PROGRAM, mishap, times=1)
    with gw.Classroom(port=0) as room:
        phone.join(room.url, "Pupil 1")
    assert sum(address.endswith(".js") for address in phone.requests) >= 2


def test_a_phone_says_that_the_room_is_full_or_has_stopped_and_then_goes_on(phone, monkeypatch):
    with gw.Classroom(port=0) as room:
        phone.join(room.url, "Pupil 1")
        break_loop(room)
        phone.sees("The room has stopped")
        with monkeypatch.context() as patch:
            patch.setattr(limits, "MAX_CONNECTIONS", 0)
            gw.Classroom(port=0).vote(short_deal())
            phone.sees("The room is full")
        phone.sees("Vote now")


def test_the_documented_proxy_serves_phones_and_the_projector_under_a_path(
    phone, browser, tmp_path
):
    find_program("caddy", "caddy")
    page, port = (CHECKOUT / "docs/networks.md").read_text("utf-8"), free_port()
    rules = re.search(r"```caddyfile\nexample.org \{\n(.*?)\n\}\n```", page, re.DOTALL)[1]
    with (
        caddy(tmp_path, rules.replace("8765", str(port))) as (address, _),
        gw.Classroom(port=port, address=f"{address}/room") as room,
        closing(BoardPage(browser, ignore_https_errors=True)) as window,
    ):
        phone.join(room.url, "Pupil 1")
        room.vote(game := short_deal())
        phone.make(clicks_for(game, "lay Yeti"))
        window.page.goto(room.projector_url)
        expect(window.page.locator("main")).to_contain_text("1 of 1 has voted")
        # Typed, with no closing slash and the six letters, it is the same seat.
        phone.page.goto(f"{address}/room?room={code_of(room.url)[:6]}")
        phone.sees("Your vote: 7 Yeti")
        assert window.errors == []


def test_a_pupil_follows_the_room_to_a_new_tunnel_with_the_key_on_the_old_page(
    phone, tmp_path, monkeypatch
):
    program = StandIn(tmp_path, monkeypatch)
    with gw.Classroom(port=0, tunnel=True) as room:
        phone.join(room.url, "Pupil 1")
        room.vote(game := short_deal())
        phone.make(clicks_for(game, "lay Yeti"))
        os.kill(program.runs[0][0], signal.SIGKILL)
        phone.sees("Your seat key is")
        key = re.search(r"key is (.+)\.", phone.page.locator(".gw-banner").inner_text())[1]

        phone.page.goto(gw.Classroom(port=0, tunnel=True).url)
        phone.page.get_by_role("button", name="I already have a seat").tap()
        for typed, words in (("AAAAAA", "opens no seat"), (key, "Your vote: 7 Yeti")):
            assert_accessible(phone.page)
            phone.page.get_by_label("Seat key").fill(typed)
            phone.page.get_by_role("button", name="Join").tap()
            phone.sees(words)
        assert room.pupils == ["Pupil 1"]
    phone.sees("The lesson has ended")


def test_the_teacher_chooses_the_internet_and_hears_of_what_goes_wrong(
    open_notebook, browser, tmp_path, monkeypatch
):
    program = StandIn(tmp_path, monkeypatch)
    lab = open_notebook(
        f"import os; os.environ['PATH'] = {os.environ['PATH']!r}",
        "import ghostwidgets as gw\nroom = gw.Classroom(port=0)\nroom",
        size=(1280, 720),
    )
    desk = lab.page.locator(".gw-board")
    expect(desk).to_contain_text(re.compile("Open to phones.*Unencrypted.*Cloudflare’s servers"))
    assert_accessible(lab.page, ".gw-board")
    program.behave("fail")
    button(lab, "Open over the internet").click()
    expect(desk).to_contain_text("cloudflared said: failed to request")
    program.behave("work")
    button(lab, "Get a new address").click()
    expect(desk).to_contain_text("Over the internet, encrypted")
    with closing(BoardPage(browser, ignore_https_errors=True)) as window:
        window.page.goto(lab.value("room.projector_url"))
        expect(window.page.locator("main")).to_contain_text("Scan the code")
        lab.run("room._open.loop.soon(room._open.loop._loop.stop)")
        for each in (desk, window.page.locator("main")):
            expect(each).to_contain_text("The room has stopped")
        button(lab, "Start it again").click()
        expect(window.page.locator(".gw-banner")).to_be_empty()
    lab.restart()
    program.wait_until_gone()
    assert lab.errors == []
