"""Nobody gets in where they do not belong. These send what the page never would."""

import http.client
import json
import re
import socket
import time
from urllib.parse import urlsplit

import pytest
import websocket
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import ghostwidgets as gw
from ghostwidgets.classroom import limits
from ghostwidgets.classroom.roster import Roster
from ghostwidgets.classroom.server.phone import PhoneSocket
from ghostwidgets.play.panel import Panel
from ghostwidgets.play.panels import standard  # noqa: F401  So that every panel is known.
from tests.browser.programs import until
from tests.classroom.networks import key_of
from tests.classroom.phones import Teacher, code_of, connected, dilemma, short_deal


def fetch(room, path, method="GET"):
    connection = http.client.HTTPConnection("127.0.0.1", urlsplit(room.url).port, timeout=30)
    try:
        connection.request(method, path)
        reply = connection.getresponse()
        return reply.status, dict(reply.getheaders()), reply.read().decode()
    finally:
        connection.close()


def reason_for_closing(phone):
    while True:
        kind, frame = phone.socket.recv_data_frame(control_frame=False)
        if kind == websocket.ABNF.OPCODE_CLOSE:
            return frame.data[2:].decode()


def every_action(kind=Panel):
    own = {(kind.name, name) for name in kind.actions} if hasattr(kind, "name") else set()
    return own.union(*map(every_action, kind.__subclasses__()))


def test_only_the_listed_files_are_served_and_under_a_policy(room, join):
    join(1)
    status, headers, page = fetch(room, "/")
    assert status == 200 and code_of(room.url) not in page and "Pupil 1" not in page
    policy = headers["Content-Security-Policy"]
    assert "default-src 'none'" in policy and "unsafe" not in policy and "*" not in policy
    assert not any(source in policy for source in ("blob:", "data:", "script-src 'self'"))
    (program,) = re.findall(r'data-program="(.+?)"', page)
    assert fetch(room, f"/{program}")[1]["Content-Type"].startswith("text/javascript")
    assert fetch(room, "/page-0123.js")[0] == 410
    for path in ("/../pyproject.toml", "/%2e%2e/README.md", "/replay/replay.js", "/api/kernels"):
        assert fetch(room, path)[0] == 404
    assert fetch(room, "/", "POST")[0] == 405


@pytest.mark.parametrize("origin", ["http://example.org", "http://127.0.0.1:1", "null"])
def test_another_sites_page_cannot_connect(room, origin):
    with pytest.raises(websocket.WebSocketBadStatusException, match="403"):
        connected(room.url, origin=origin)


def test_without_the_code_nothing_is_given(room, phone, monkeypatch):
    room.vote(dilemma())
    stranger = phone(room.url)
    stranger.raw({"type": "hello", "dark": False, "narrow": False, "screen": 0})
    stranger.post({"type": "join", "code": "AAAAAA", "token": stranger.token, "name": "Red"})
    assert list(iter(stranger.read, None)) == [{"status": "wrong-code"}]
    assert stranger.messages == [] and room.pupils == []
    monkeypatch.setattr(limits, "SECONDS_TO_JOIN", 0.01)
    assert reason_for_closing(phone(room.url)) == "No room code was given."


def guess(phone):
    phone.post({"type": "join", "code": "AAAAAA", "token": phone.token})


def test_many_connections_guess_no_faster_and_the_class_still_joins(room, phone):
    guessers = [phone(room.url) for _ in range(4)]
    began = time.monotonic()
    for guesser in guessers:
        guess(guesser)
    assert phone(room.url, "Pupil 1").status["status"] == "seated"
    assert [guesser.read() for guesser in guessers] == [{"status": "wrong-code"}] * 4
    assert time.monotonic() - began >= 3.9 * limits.WRONG_CODE_SECONDS


def test_a_guesser_cannot_lie_its_way_to_more_guesses(room, phone):
    guessers = [phone(room.url, header=[f"X-Forwarded-For: 10.0.0.{n}"]) for n in range(4)]
    began = time.monotonic()
    for guesser in guessers:
        guess(guesser)
    assert [guesser.read() for guesser in guessers] == [{"status": "wrong-code"}] * 4
    assert time.monotonic() - began >= 3.9 * limits.WRONG_CODE_SECONDS


def test_behind_a_proxy_a_typed_code_waits_for_one_guess_of_each_guesser(room, phone, monkeypatch):
    checked, is_code = [], Roster.is_code
    monkeypatch.setattr(
        Roster, "is_code", lambda it, code: checked.append(code) or is_code(it, code)
    )
    guessers = [phone(room.url, header=["X-Forwarded-For: 10.0.0.1"]) for _ in range(30)]
    pupil = phone(room.url, header=["X-Forwarded-For: 10.0.0.2"])
    for guesser in guessers:
        guess(guesser)
    guessers[-1].sync()
    pupil.post({"type": "join", "code": code_of(room.url), "token": pupil.token, "name": "Red"})
    assert pupil.read()["status"] == "seated"
    assert checked.index(code_of(room.url)) < len(guessers)


def test_guesses_that_wait_cannot_take_up_every_connection(room, phone, monkeypatch):
    monkeypatch.setattr(limits, "WRONG_CODE_SECONDS", 3600)
    monkeypatch.setattr(limits, "MAX_WAITING_CODES", 2)
    for guesser in (phone(room.url), phone(room.url)):
        guess(guesser)
        guesser.sync()
    guess(third := phone(room.url))
    assert reason_for_closing(third) == "Too many codes are waiting."


def test_a_seat_key_is_slow_to_guess_and_needs_the_code(room, join, phone):
    (pupil,), stranger = join(1), phone(room.url)
    key, began = key_of(pupil), time.monotonic()
    for wrong in ("AAAAAA", "", "é"):
        assert "opens no seat" in stranger.join(key=wrong)["error"]
    assert time.monotonic() - began >= 2.9 * limits.WRONG_CODE_SECONDS
    assert key_of(stranger) is None
    outsider = phone(room.url)
    outsider.post({"type": "join", "code": "AAAAAA", "token": outsider.token, "key": key})
    assert list(iter(outsider.read, None)) == [{"status": "wrong-code"}]
    assert key_of(pupil) == key and pupil.status["status"] == "seated"


def test_a_pupil_who_comes_back_waits_behind_no_guess(room, join, phone, monkeypatch):
    (pupil,) = join(1)
    monkeypatch.setattr(limits, "WRONG_CODE_SECONDS", 3600)
    guess(guesser := phone(room.url))
    guesser.sync()
    assert phone(room.url, token=pupil.token).status["status"] == "seated"


@pytest.mark.parametrize("activity", ["vote", "tables"])
def test_no_action_of_any_panel_gives_a_pupil_more(room, join, activity):
    (_, blue), game = join(2), gw.Monsters(players=2, seed=987654321)
    room.vote(game, teams=2) if activity == "vote" else room.tables(game)
    while len(game.played) < 2 or game.to_play != 0:
        game.step("greedy")
    before, played = blue.sync().picture, game.played
    values = {"move": game.legal_moves()[0], "text": game.legal_moves()[0], "seat": "all"}
    values |= {"mode": "analyse", "index": 0, "on": True, "yes": True, "pupil": 1, "table": 1}
    actions = every_action()
    assert {("seats", "show"), ("transport", "goto"), ("classroom/room", "remove")} <= actions
    for panel, action in sorted(actions):
        blue.ask(panel, action, **values)
        blue.raw({"type": "tab", "tab": panel})
    for target in before["targets"]:
        blue.click(target)
    assert game.played == played and room.pupils == ["Pupil 1", "Pupil 2"]
    assert blue.picture == before and blue.state["look"]["mode"] == "play"
    assert not any(word in "".join(blue.received) for word in ("987654321", "Traceback"))
    assert room.to_frame("votes").empty


@pytest.mark.parametrize("activity", ["vote", "tables"])
def test_hidden_cards_change_no_byte_for_a_pupil_or_the_projector(phone, activity):
    def bytes_sent(hidden_hand):
        seats = [
            {"hand": ["Selkie", "Yeti"]},
            {"hand": hidden_hand[:2], "face_down": hidden_hand[2:]},
        ]
        game = gw.Monsters.from_position({"seats": seats}, seed=len(hidden_hand[0]))
        with gw.Classroom(port=0) as room:
            red, blue = phone(room.url, "Pupil 1"), phone(room.url, "Pupil 2")
            room.vote(game, teams=2) if activity == "vote" else room.tables(game)
            blue.sync()
            red.move(game, "lay Selkie")
            if activity == "vote":
                game.play("lay Selkie")
            blue.sync().click(f"hand:{hidden_hand[0]}:0")
            red.sync().hello()
            teacher = Teacher(room)
            if activity == "tables":
                teacher.do("tables", "project", table=1)
            shown = teacher.state | {"panels": teacher.state["panels"] | {"classroom/room": None}}
            return red.received, json.dumps([shown, teacher.paints]), blue.received

    one, other = map(bytes_sent, (["Griffin", "Hydra", "Sphinx"], ["Sphinx", "Griffin", "Hydra"]))
    assert one[:2] == other[:2] and one[2] != other[2]


def test_a_name_stays_text_in_the_frame(room, phone):
    phone(room.url, "<img src=x onerror=f()>")
    room.tables(short_deal())
    assert room.to_frame()["pupil"][0] == "<img src=x onerror=f()>"
    assert "<img" not in room.to_frame()._repr_html_()


@pytest.mark.parametrize("text", ["", "[]", "{", "[" * 4000, b"{}", "1" * 4000])
def test_what_is_no_json_object_ends_the_connection(room, phone, text):
    pupil = phone(room.url, "Pupil 1")
    pupil.socket.send(text, 2 if isinstance(text, bytes) else 1)
    assert reason_for_closing(pupil) == "A message must be a JSON object."


def test_a_long_message_ends_the_connection(room, phone):
    pupil = phone(room.url, "Pupil 1")
    pupil.post({"type": "ping", "padding": "x" * limits.MAX_MESSAGE_BYTES})
    assert reason_for_closing(pupil) == "message too big"


def test_a_flood_is_cut_off_and_a_new_connection_gets_no_new_burst(room, join, phone, monkeypatch):
    flooder, other = join(2)
    monkeypatch.setattr(limits, "MESSAGES_A_SECOND", 0)
    for _ in range(limits.MESSAGE_BURST + 1):
        flooder.post({"type": "ping"})
    assert reason_for_closing(flooder) == "Too many messages."
    with pytest.raises(AssertionError, match="closed the connection"):
        phone(room.url, token=flooder.token)
    assert other.sync().status["status"] == "seated"


def test_a_connection_past_the_limit_is_told_so(room, teacher, join, phone, monkeypatch):
    monkeypatch.setattr(limits, "MAX_CONNECTIONS", 2)
    first, second = join(2)
    status, headers, page = fetch(room, "/")
    assert status == 503 and "The room is full" in page and headers["Refresh"]
    assert list(iter(phone(room.url).read, None)) == [{"status": "full"}]
    with socket.create_connection(("127.0.0.1", urlsplit(room.url).port), timeout=30) as silent:
        assert silent.recv(1) == b""
    assert first.sync().status["status"] == "seated"
    teacher.until("room", lambda state: state["network"]["full"])
    second.close()
    until(lambda: fetch(room, "/")[0] == 200, "there is a place again")


@pytest.fixture
def stalled(room, phone, monkeypatch):
    """A phone with small buffers at both ends, which fill as soon as it stops reading."""
    opened = PhoneSocket.open

    def open_small(handler):
        opened(handler)
        handler.ws_connection.stream.socket.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 16384)

    with monkeypatch.context() as patch:
        patch.setattr(PhoneSocket, "open", open_small)
        return phone(room.url, "Stalled", sockopt=[(socket.SOL_SOCKET, socket.SO_RCVBUF, 16384)])


def test_a_stalled_phone_holds_up_nobody_and_then_catches_up(room, stalled, join):
    (other,), game = join(1), dilemma()
    room.vote(game)
    before = len(stalled.sync().messages)
    for _ in range(40):
        game.play("move G")
        other.sync()
        game.undo()
        assert other.sync().state["revision"] > stalled.state["revision"]
    stalled.until(lambda page: page.state == other.state)
    assert len(stalled.messages) - before < 50


def test_a_phone_that_asks_and_never_reads_is_cut_off(room, teacher, stalled):
    room.vote(dilemma())
    stalled.sync()
    teacher.until("room", lambda state: state["pupils"][0]["online"])
    for _ in range(3):
        stalled.post({"type": "hello", **stalled.display})
    for _ in range(limits.QUEUE_LIMIT + 10):
        stalled.post({"type": "ping"})
    until(lambda: not teacher.own("room")["pupils"][0]["online"], "it is cut off")


_WORDS = st.sampled_from(
    [
        *(
            "join",
            "hello",
            "display",
            "bye",
            "click",
            "tab",
            "panel",
            "log",
            "page",
            "rule",
            "open",
        ),
        *("status", "undo", "lay", "hand:Yeti:0", "classroom/answer", "answer", "lesson", "5/9"),
    ]
)
_UNWRITABLE = st.sampled_from(["\ud800", 2**64])
_VALUES = st.recursive(
    _WORDS
    | st.none()
    | st.booleans()
    | st.integers()
    | st.floats()
    | st.text(max_size=8)
    | _UNWRITABLE,
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(_WORDS, inner, max_size=2),
    max_leaves=3,
)
_KEYS = ("target", "tab", "ticket", "text", "rule", "number", "later", "dark", "narrow", "name")


@pytest.mark.parametrize("activity", ["vote", "tables", "ask", "assign"])
def test_no_message_causes_a_fault(room, join, activity):
    pupil, _ = join(2)
    question = gw.Question("Two dice?", answer="5/9")
    given_to = {"ask": question, "assign": gw.Homework("Week 1", [question, "doors-are-free"])}
    getattr(room, activity)(given_to.get(activity) or short_deal())
    panels = pupil.sync().panels
    calls = [{"type": "panel", "panel": p, "action": a} for p, a in every_action() if p in panels]
    starts = st.sampled_from(sorted(calls, key=str)) | st.builds(dict, type=_VALUES, panel=_VALUES)

    @settings(max_examples=60, deadline=None, derandomize=True, suppress_health_check=HealthCheck)
    @given(starts, st.dictionaries(st.sampled_from(_KEYS), _VALUES, max_size=4))
    def send(start, values):
        pupil.raw({"revision": pupil.state["revision"], **start, **values})

    send()
    for call in calls:
        pupil.raw({"revision": pupil.state["revision"], **call, **dict.fromkeys(_KEYS, "\ud800")})
        pupil.raw({**call, "ticket": "t", "text": "\ud800", "number": 2**64})
    pupil.socket.send(f'{{"type": "ping", "id": {2**64}}}')
    pupil.hello()
    assert pupil.status["status"] == "seated"
