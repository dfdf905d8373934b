"""Joining, coming back, the teacher's say over pupils, and the room's own life."""

import socket
import subprocess
import sys
import threading
from types import SimpleNamespace
from urllib.parse import urlsplit

import ifaddr
import pytest
import segno
from tornado import netutil
from websocket import WebSocketConnectionClosedException

import ghostwidgets as gw
from ghostwidgets.classroom import limits, roster
from ghostwidgets.classroom.server.addresses import interfaces
from tests.browser.programs import free_port, listens
from tests.classroom.networks import key_of
from tests.classroom.phones import Teacher, code_of, connected, crash, short_deal


def test_a_pupil_is_asked_for_a_name_and_then_waits(room, teacher, phone):
    pupil = phone(room.url)
    assert pupil.join() == {"status": "needs-name"}
    assert pupil.join("  Pupil   1 ")["name"] == "Pupil 1"
    assert pupil.panels == ["classroom/waiting"]
    shown = teacher.until("room", lambda state: state["pupils"])
    assert [(each["name"], each["online"]) for each in shown["pupils"]] == [("Pupil 1", True)]
    assert shown["qr"] == ["".join(map(str, row)) for row in segno.make_qr(room.url, "l").matrix]


def test_the_code_may_be_typed_in_any_case_and_with_spaces(room, phone):
    code = code_of(room.url).lower()
    assert phone(room.url).join("Pupil 1", code=f"{code[:3]} {code[3:]}")["status"] == "seated"


def test_equal_names_are_told_apart(room, phone):
    for name in ("Red", "red", "Ｒed", "R\u202eed", "Red\ufe0f", "Red\u3164"):
        phone(room.url, name)
    assert room.pupils == ["Red", "red (2)", "Ｒed (3)", "Red (4)", "Red\ufe0f (5)", "Red (6)"]


@pytest.mark.parametrize(
    "name",
    [
        "",
        " ",
        "\u200d",
        "\u3164",
        "\u2800\ufe0f",
        "=1+1",
        "＝1",
        "\u200d@x",
        "x" * 25,
        "\ufb2c" * 24,
        "a\0b",
        "\ud800",
        7,
        ["Red"],
    ],
)
def test_a_bad_name_is_refused_and_another_may_be_tried(room, phone, name):
    pupil = phone(room.url, name)
    assert pupil.status["status"] == "needs-name" and "name" in pupil.status["error"]
    assert pupil.join("Red")["status"] == "seated"
    assert room.pupils == ["Red"]


def test_a_token_brings_a_pupil_back_to_the_same_seat(room, join, phone):
    first, second = join(2)
    room.tables(game := short_deal())
    second.sync().close()
    first.move(game, "lay Selkie")
    back = phone(room.url, token=second.token)
    assert back.status["name"] == "Pupil 2" and back.own("own-seat")["turn"]
    phone(room.url, "Pupil 2", token=second.token)  # A join whose answer was lost comes again.
    assert room.pupils == ["Pupil 1", "Pupil 2"]
    assert back.sync().status == {"status": "replaced"}


def test_a_second_tab_asks_before_it_takes_the_seat(room, join, phone):
    (first,) = join(1)
    tab = phone(room.url)
    assert tab.join(token=first.token, polite=True) == {"status": "needs-name", "known": "Pupil 1"}
    assert first.sync().status["status"] == "seated"


def test_the_teacher_renames_removes_and_readmits(room, teacher, join, phone):
    _, second = join(2)
    room.tables(game := short_deal())
    teacher.do("room", "rename", pupil=2, name="Pupil 1")
    assert second.sync().status["name"] == "Pupil 1 (2)" == game.names[1]
    assert "limit is 24" in teacher.do("room", "rename", pupil=2, name="x" * 30)["notice"]

    teacher.do("room", "remove", pupil=2, on=True)
    assert second.sync().status == {"status": "removed"} and room.pupils == ["Pupil 1"]
    second = phone(room.url, token=second.token)
    assert second.status == {"status": "removed"} and second.state is None
    teacher.do("room", "remove", pupil=2, on=False)
    assert second.own("own-seat")["colourName"] == "Blue"


def test_a_seat_moves_to_a_new_device(room, teacher, join, phone):
    _, old = join(2)
    room.tables(short_deal())
    new = phone(room.url, "New phone")
    shown = teacher.do("room", "device", pupil=2, newcomer=3)
    assert [each["name"] for each in shown["pupils"]] == room.pupils == ["Pupil 1", "Pupil 2"]
    assert new.own("own-seat")["colourName"] == "Blue" and new.status["name"] == "Pupil 2"
    assert old.sync().status == {"status": "replaced"}
    assert phone(room.url, token=old.token).status == {"status": "needs-name"}
    assert len(room.games) == 1


@pytest.mark.parametrize("activity", ["vote", "tables"])
def test_a_seat_key_works_once_even_in_a_locked_room_and_lasts(phone, tmp_path, activity):
    with gw.Classroom(port=0, save=tmp_path / "room.db") as room:
        _, old = phone(room.url, "Pupil 1"), phone(room.url, "Pupil 2")
        room.vote(short_deal(), teams=2) if activity == "vote" else room.tables(short_deal())
        Teacher(room).do("room", "lock", on=True)
        key, hand, new = key_of(old), old.sync().picture, phone(room.url)
        assert new.join(key=f"{key[:3]} {key[3:].lower()}")["name"] == "Pupil 2"
        assert new.picture == hand and old.sync().status == {"status": "replaced"}
        assert "opens no seat" in phone(room.url).join(key=key)["error"]
    with gw.Classroom(port=0, save=tmp_path / "room.db") as room:
        assert room.pupils == ["Pupil 1", "Pupil 2"] and len(room.games) == 1
        assert phone(room.url, token=new.token).picture == hand


def test_the_key_of_a_removed_pupil_opens_nothing(room, teacher, join, phone):
    key = key_of(*join(1))
    teacher.do("room", "remove", pupil=1, on=True)
    assert "opens no seat" in phone(room.url).join(key=key)["error"]


def test_a_locked_or_full_room_takes_back_only_its_own(room, teacher, join, phone, monkeypatch):
    (first,) = join(1)
    teacher.do("room", "lock", on=True)
    assert "locked" in phone(room.url, "Late").status["error"]
    assert phone(room.url, token=first.token).status["status"] == "seated"
    teacher.do("room", "lock", on=False)
    monkeypatch.setattr(roster, "MAX_PUPILS", 2)
    join(1)
    assert "full" in phone(room.url, "Late").status["error"]


@pytest.fixture
def binds(monkeypatch):
    """Made-up interfaces, and the addresses that were asked for. Only loopback is ever bound."""
    asked, bind = [], netutil.bind_sockets

    def bind_loopback(port, address, *others):
        asked.append(address)
        return bind(port, "127.0.0.1", *others)

    def adapter(name, address):
        return SimpleNamespace(nice_name=name, ips=[ifaddr.IP(address, 24, name)])

    found = {"lo": "127.0.0.1", "docker0": "172.17.0.1", "eth0": "169.254.0.9", "wlan0": "10.0.0.5"}
    monkeypatch.setattr(netutil, "bind_sockets", bind_loopback)
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: [adapter(*each) for each in found.items()])
    return asked


def test_a_room_is_on_loopback_until_the_teacher_opens_it(binds, phone):
    with gw.Classroom(port=0) as room:
        teacher, early, port = Teacher(room), phone(room.url, "Early"), urlsplit(room.url).port
        assert binds == ["127.0.0.1"] and not teacher.own("room")["reachable"]
        shown = teacher.do("room", "open")
        assert binds == ["127.0.0.1", "0.0.0.0"] and shown["address"] == f"10.0.0.5:{port}"
        assert [name for _, name in shown["interfaces"]] == ["wlan0", "docker0", "eth0"]
        teacher.do("room", "address", address="172.17.0.1")
        assert room.url.startswith(f"http://172.17.0.1:{port}/")
        assert teacher.do("room", "look_again")["address"] == f"10.0.0.5:{port}"
        assert early.sync().status["status"] == phone(room.url, "Late").status["status"] == "seated"


@pytest.mark.parametrize(
    ("others", "best"),
    [
        ({"lo": "10.255.255.254/32"}, ("eth0", "172.20.1.5/20")),
        ({"podman0": "10.88.0.1/16", "lxdbr0": "10.1.2.1/24"}, ("enp3s0", "131.111.5.9/22")),
        ({"cscotun0": "10.8.0.2/24", "work": "10.9.0.2/32"}, ("en0", "131.111.5.9/22")),
        ({"WireGuard Tunnel": "10.6.0.2/24"}, ("Intel(R) Wi-Fi 6 AX201", "131.111.5.9/22")),
        ({"Hyper-V Virtual Ethernet Adapter": "172.20.0.1/20"}, ("Realtek PCIe", "10.0.0.5/24")),
        ({"eth0": "10.0.0.4/24"}, ("wlp2s0", "192.168.1.5/24")),
        ({"en0": "10.0.0.5/24", "bridge101": "192.168.64.1/24"}, ("bridge100", "192.168.2.1/24")),
        (
            {"Intel(R) Wi-Fi 6 AX201": "10.0.0.5/24"},
            ("Microsoft Wi-Fi Direct Virtual Adapter #2", "192.168.137.1/24"),
        ),
    ],
)
def test_the_address_that_a_phone_can_reach_comes_first(monkeypatch, others, best):
    def adapter(name, address):
        host, prefix = address.split("/")
        return SimpleNamespace(nice_name=name, ips=[ifaddr.IP(host, int(prefix), name)])

    adapters = [adapter(*each) for each in (*others.items(), best)]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    names = [each.name for each in interfaces()]
    assert names[0] == best[0] and set(names) == {*others, best[0]} - {"lo"}


@pytest.mark.slow
def test_the_teacher_is_given_advice_only_while_nobody_is_in(binds, phone, monkeypatch):
    monkeypatch.setattr(limits, "SECONDS_UNTIL_ADVICE", 3600)
    with gw.Classroom(port=0, network=True) as room:
        teacher = Teacher(room)
        assert not teacher.own("room")["network"]["unvisited"]
        monkeypatch.setattr(limits, "SECONDS_UNTIL_ADVICE", 0)
        teacher.until("room", lambda state: state["network"]["unvisited"])
        phone(room.url, "Pupil 1")
        teacher.until("room", lambda state: not state["network"]["unvisited"])


def test_a_saved_room_stays_open_to_the_network_until_it_is_closed(binds, tmp_path):
    path = tmp_path / "room.json"
    crash(gw.Classroom(network=True, port=0, save=path))
    gw.Classroom(save=path).close()
    gw.Classroom(save=path).close()
    assert binds == ["0.0.0.0", "0.0.0.0", "127.0.0.1"]


def test_a_proxys_address_is_given_out_and_its_pages_are_let_in():
    with gw.Classroom(port=(port := free_port()), address="https://example.org/room") as room:
        assert room.url.startswith("https://example.org/room/?room=")
        connected(f"http://127.0.0.1:{port}", origin="https://example.org").shutdown()


def test_another_file_on_the_same_port_replaces_the_room_and_closing_leaves_none(phone, tmp_path):
    threads, port = set(threading.enumerate()), free_port()
    first = gw.Classroom(port=port)
    pupil = phone(first.url, "Pupil 1")
    with gw.Classroom(port=port, save=tmp_path / "other.db") as second:
        assert "closed" in repr(first) and first.pupils == ["Pupil 1"] and second.pupils == []
        with pytest.raises(WebSocketConnectionClosedException):
            pupil.read()
    second.close()
    assert not listens(port) and set(threading.enumerate()) <= threads
    with pytest.raises(gw.GhostError, match="closed"):
        second.vote(gw.Monsters())


def test_a_port_that_is_taken_is_named():
    threads = set(threading.enumerate())
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        with pytest.raises(gw.GhostError, match=f"port {port}: another program has it"):
            gw.Classroom(port=port)
    assert set(threading.enumerate()) <= threads


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda room: gw.Classroom(netwrk=True), "Did you mean 'network'"),
        (lambda room: gw.Classroom(network="yes"), "True or False"),
        (lambda room: gw.Classroom(port=70000), "port must be"),
        (lambda room: gw.Classroom(address="javascript:alert(1)"), "address must be"),
        (lambda room: room.vote(gw.Monsters), "A game is needed"),
        (lambda room: room.vote(gw.Monsters(players=2), teams=3), "from 1 to 2"),
        (lambda room: room.tables(gw.Monsters(), bot="gredy"), "Did you mean 'greedy'"),
        (lambda room: room.ask("Why?"), "gw.Question"),
        (lambda room: room.assign([]), "gw.Homework"),
        (lambda room: room.marks(), "no marks"),
        (lambda room: room.marks(3), "gw.Homework or its title"),
        (lambda room: gw.Classroom(save=3), "file name is needed"),
        (lambda room: room.to_frame("vote"), "Did you mean 'votes'"),
    ],
)
def test_a_mistake_is_explained_and_the_room_stays(room, call, words):
    with pytest.raises(gw.GhostError, match=words):
        call(room)
    assert listens(urlsplit(room.url).port)


def test_a_room_needs_no_notebook_and_names_a_missing_extra():
    script = """
import sys
import ghostwidgets as gw
sys.modules["segno"] = None
try:
    gw.Classroom(port=0)
except ImportError as error:
    print(error)
del sys.modules["segno"]
gw.Classroom(port=0).tables(gw.Monsters())  # Left open, it must not keep Python from ending.
print(sorted({"ipywidgets", "IPython", "pandas", "numba"} & set(sys.modules)))
"""
    run = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    assert "needs segno" in run.stdout and "[classroom]" in run.stdout
    assert run.stdout.endswith("[]\n") and not run.stderr
