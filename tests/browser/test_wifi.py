"""A teacher and a phone in two network namespaces, joined by a link that the test can spoil."""

import ctypes
import os
import secrets
import subprocess
import sys
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from urllib.parse import urlsplit

import pytest
import segno

import ghostwidgets as gw
from ghostwidgets.classroom import limits
from tests.browser import chromium
from tests.browser.playing import expect
from tests.browser.programs import find_program
from tests.browser.test_classroom import TouchPhone
from tests.classroom.networks import far_phone
from tests.classroom.phones import Phone, Teacher, clicks_for, short_deal

pytestmark = pytest.mark.xdist_group("classroom")

# From the ranges for documentation. The namespaces have no way to any other network.
TEACHER, MOVED, PHONE = "192.0.2.10", "192.0.2.11", "192.0.2.20"


class Namespace:
    def __init__(self, stack):
        self.name = f"gw-{secrets.token_hex(4)}"
        made = subprocess.run(["ip", "netns", "add", self.name], capture_output=True, text=True)
        if made.returncode:
            cannot_run(f"No network namespace can be made: {made.stderr}")
        stack.callback(subprocess.run, ["ip", "netns", "delete", self.name], check=True)
        self.run("ip link set lo up")

    def run(self, *commands):
        for program, *arguments in map(str.split, commands):
            subprocess.run([program, "-n", self.name, *arguments], check=True)

    @contextmanager
    def entered(self):
        """The threads, sockets and programs that this thread makes meanwhile stay inside."""
        with Path("/proc/thread-self/ns/net").open() as own:
            with Path(f"/run/netns/{self.name}").open() as other:
                _enter(other)
            try:
                yield
            finally:
                _enter(own)


def _enter(namespace):
    assert ctypes.CDLL(None).setns(namespace.fileno(), 0) == 0


def cannot_run(why):
    (pytest.fail if os.environ.get("CI", "").lower() == "true" else pytest.skip)(why)


@pytest.fixture(scope="module")
def street():
    """Where the phones are."""
    if sys.platform != "linux" or os.geteuid():
        cannot_run("Network namespaces need Linux and root.")
    for program in ("ip", "tc"):
        find_program("iproute2", program)
    with ExitStack() as stack:
        yield Namespace(stack)


@pytest.fixture(scope="module")
def browser(street):
    """In place of the usual one, which is outside and may reach only 127.0.0.1."""
    with ExitStack() as stack:
        with street.entered(), pytest.MonkeyPatch.context() as patch:
            others = [each for each in chromium._ARGUMENTS if "resolver" not in each]
            patch.setattr(chromium, "_ARGUMENTS", [*others, "--no-proxy-server"])
            running = stack.enter_context(chromium.chromium())
        yield running


@pytest.fixture
def laptop(street):
    """Before its Wi-Fi it has WSL's address on loopback, a container's bridge and a VPN."""
    with ExitStack() as stack:
        laptop = Namespace(stack)
        laptop.run(
            "ip address add 10.255.255.254/32 dev lo",
            "ip link add podman0 type veth peer name work",
            "ip address add 10.88.0.1/16 dev podman0",
            "ip address add 10.9.0.2/32 dev work",
            f"ip link add eth0 type veth peer name wlan0 netns {street.name}",
            f"ip address add {TEACHER}/24 dev eth0",
            *(f"ip link set {name} up" for name in ("podman0", "work", "eth0")),
        )
        stack.callback(laptop.run, "ip link delete eth0")
        street.run(f"ip address add {PHONE}/24 dev wlan0", "ip link set wlan0 up")
        yield laptop


@pytest.fixture
def room(laptop, monkeypatch):
    monkeypatch.setattr(limits, "SECONDS_BETWEEN_LOOKS", 0.2)
    with laptop.entered():
        opened = gw.Classroom(port=0)
    with opened:
        yield opened


@pytest.fixture
def phone(browser, room):
    with closing(TouchPhone(browser)) as opened:
        yield opened
        assert opened.errors == []


def scanned(teacher):
    """The address that the QR code on the projector holds."""
    shown = teacher.own("room")
    squares = segno.make_qr(shown["url"], "l").matrix
    assert shown["qr"] == ["".join(map(str, row)) for row in squares]
    return shown["url"]


def voting(room, phone):
    """Opens the room, and has the phone join a vote."""
    teacher = Teacher(room)
    teacher.do("room", "open")
    phone.join(scanned(teacher), "Pupil 1")
    room.vote(game := short_deal())
    phone.sees("Vote now")
    return teacher, game


def test_the_qr_code_leads_a_phone_in_only_once_the_room_is_open(room, street, phone):
    with street.entered(), pytest.raises(ConnectionRefusedError):
        far_phone(Phone, room.url.replace("127.0.0.1", TEACHER))
    teacher, game = voting(room, phone)
    assert urlsplit(scanned(teacher)).hostname == TEACHER
    assert [name for _, name in teacher.own("room")["interfaces"]] == ["eth0", "podman0", "work"]
    phone.make(clicks_for(game, "lay Yeti"))
    assert room.to_frame("votes")["move"].tolist() == ["lay Yeti"]


def test_a_phone_notices_a_cut_link_and_catches_up_in_its_seat(room, laptop, phone):
    _, game = voting(room, phone)
    laptop.run("ip link set eth0 down")
    room.ask(gw.Question("Two dice?", answer="5/9"))
    phone.sees("Connecting again")
    laptop.run("ip link set eth0 up")
    phone.sees("Two dice?")
    room.vote(game)
    phone.make(clicks_for(game, "lay Yeti"))
    phone.sees("Your vote: 7 Yeti")
    assert room.pupils == ["Pupil 1"]


def test_on_a_slow_link_the_download_is_not_given_up(room, laptop, phone):
    """At this rate the program takes longer than the page waits for a silent one."""
    laptop.run("tc qdisc add dev eth0 root tbf rate 64kbit burst 2kb latency 2s")
    _, game = voting(room, phone)
    phone.make(clicks_for(game, "lay Yeti"))
    phone.sees("Your vote: 7 Yeti")
    assert len(phone.requests) == 2


def test_the_qr_code_follows_a_changed_address_and_the_pupil_gets_their_seat(room, laptop, phone):
    teacher, game = voting(room, phone)
    phone.make(clicks_for(game, "lay Yeti"))
    phone.page.locator("summary", has_text="Seat key").tap()
    expect(phone.page.locator("#own-key")).to_be_visible()
    key = phone.page.locator("#own-key").inner_text()
    laptop.run(f"ip address delete {TEACHER}/24 dev eth0", f"ip address add {MOVED}/24 dev eth0")
    teacher.until("room", lambda state: state["address"].startswith(MOVED))
    phone.page.goto(scanned(teacher))
    phone.page.get_by_role("button", name="I already have a seat").tap()
    phone.page.get_by_label("Seat key").fill(key)
    phone.page.keyboard.press("Enter")
    phone.sees("Your vote: 7 Yeti")
    assert room.pupils == ["Pupil 1"]
