"""A room on the internet: a stand-in for cloudflared, in front of a real TLS proxy on loopback."""

import os
import signal
import subprocess
import sys
from functools import partial
from urllib.parse import urlsplit

import psutil
import pytest

import ghostwidgets as gw
from ghostwidgets.classroom import limits, opening
from tests.browser.programs import free_port, listens, running
from tests.classroom.networks import StandIn, break_loop, far_phone, is_alive, key_of
from tests.classroom.phones import Teacher, code_of, crash, short_deal

pytestmark = pytest.mark.skipif(os.name != "posix", reason="The stand-in is a shell script.")


@pytest.fixture
def program(tmp_path, monkeypatch):
    return StandIn(tmp_path, monkeypatch)


@pytest.fixture
def far(phone, tmp_path):
    return partial(far_phone, phone, trusting=tmp_path)


def network_once(teacher, **wanted):
    shown = teacher.until("room", lambda state: wanted.items() <= state["network"].items())
    return shown["network"]


def test_a_class_plays_through_the_tunnel_which_ends_with_the_room(program, far):
    with gw.Classroom(tunnel=True, port=(port := free_port())) as room:
        assert room.url.startswith("https://") and Teacher(room).own("room")["url"] == room.url
        bound = {it.laddr for it in psutil.Process().net_connections() if it.status == "LISTEN"}
        assert {host for host, number in bound if number == port} == {"127.0.0.1"}
        red, _ = far(room.url, "Red"), far(room.url, "Blue")
        room.tables(game := short_deal())
        red.move(game, "lay Selkie")
        assert game.played == ["lay Selkie"]
        window = far(room.projector_url)
        window.raw({"type": "watch", "secret": room.projector_url.partition("=")[2]})
        assert window.own("room")["url"] == room.url and window.own("room")["network"] is None
    assert not is_alive(program.runs[0][0])
    assert list(iter(red.read, None))[-1] == {"status": "ended"}
    program.wait_until_gone()


def test_without_the_program_the_cell_and_the_button_say_how_to_get_it(room, monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(gw.GhostError, match=r"cloudflared, which is not on PATH\. Install it"):
        gw.Classroom(port=0, tunnel=True, save=tmp_path / "other.db")
    assert "Install it" in Teacher(room).do("room", "tunnel")["notice"]
    assert listens(urlsplit(room.url).port)


@pytest.mark.parametrize("other", [{"network": True}, {"address": "10.0.0.5"}])
def test_a_tunnel_and_another_way_are_refused_together(program, other):
    with pytest.raises(gw.GhostError, match="not both"):
        gw.Classroom(tunnel=True, **other)


@pytest.mark.parametrize(
    ("mode", "seconds", "words"),
    [
        ("fail", 60, "could not be opened.* said: failed to request quick Tunnel"),
        ("hang", 3, "did not open within 3 seconds"),
    ],
)
@pytest.mark.slow
def test_a_tunnel_that_does_not_open_is_reported_and_leaves_nothing(
    program, monkeypatch, mode, seconds, words
):
    program.behave(mode)
    monkeypatch.setattr(limits, "TUNNEL_START_SECONDS", seconds)
    with pytest.raises(gw.GhostError, match=words):
        gw.Classroom(tunnel=True, port=(port := free_port()))
    assert not listens(port) and not opening._open_rooms
    program.wait_until_gone()


def test_the_button_reports_a_failure_and_can_try_again_or_cancel(program, room, teacher, join):
    (pupil,) = join(1)
    program.behave("fail")
    teacher.do("room", "tunnel")
    assert "failed to request" in network_once(teacher, tunnel="failed", way="closed")["problem"]
    program.behave("hang")
    assert teacher.do("room", "tunnel")["network"]["tunnel"] == "starting"
    assert room.url.startswith("http://127.0.0.1")
    assert teacher.do("room", "close_tunnel")["network"]["tunnel"] == ""
    program.wait_until_gone()
    program.behave("work")
    teacher.do("room", "tunnel")
    network_once(teacher, way="tunnel", problem="")
    assert gw.Classroom(port=0).url.startswith("https://")
    assert pupil.sync().status["status"] == "seated"


def test_the_cell_again_a_new_class_and_a_dead_loop_keep_the_tunnel(program, far):
    room = gw.Classroom(tunnel=True, port=0)
    url, teacher, pupil = room.url, Teacher(room), far(room.url, "Red")
    assert gw.Classroom(tunnel=True, port=0).url == url
    assert pupil.sync().status["status"] == "seated"
    break_loop(room)
    assert gw.Classroom(tunnel=True, port=0).url == url
    assert far(url, token=pupil.token).status["name"] == "Red"
    teacher.do("room", "new_class")
    assert room.url != url and urlsplit(room.url).netloc == urlsplit(url).netloc
    far(room.url, "Blue")
    assert room.pupils == ["Blue"] and len(program.runs) == 1
    assert gw.Classroom(port=0).url.startswith("http://127.0.0.1")
    program.wait_until_gone()


def test_an_earlier_class_with_another_port_goes_on_through_the_tunnel(program, phone, far):
    first = gw.Classroom(port=0)
    pupil = phone(first.url, "Red")
    file, key = first.path.name, key_of(pupil)
    first.close()
    with gw.Classroom(tunnel=True, port=0) as room:
        Teacher(room).do("room", "go_on", file=file)
        assert far(room.url).join(key=key)["name"] == "Red" and len(program.runs) == 1


@pytest.mark.parametrize("fault", ["cut", "frozen"])
def test_a_tunnel_that_hangs_is_reported_until_it_comes_back(program, monkeypatch, fault):
    monkeypatch.setattr(limits, "TUNNEL_CHECK_SECONDS", 0.2)
    with gw.Classroom(tunnel=True, port=0) as room:
        teacher, url, cut = Teacher(room), room.url, program.folder / "cut"
        cut.touch() if fault == "cut" else os.kill(program.runs[0][0], signal.SIGSTOP)
        assert "lost its connection" in network_once(teacher, tunnel="stalled")["problem"]
        cut.unlink() if fault == "cut" else os.kill(program.runs[0][0], signal.SIGCONT)
        network_once(teacher, tunnel="open", problem="")
        assert room.url == url


def test_after_a_tunnel_dies_pupils_get_their_own_seats_and_a_stranger_none(program, far):
    with gw.Classroom(tunnel=True, port=0) as room:
        teacher, old_url = Teacher(room), room.url
        olds = [far(old_url, name) for name in ("Red", "Blue", "Green")]
        room.tables(gw.Monsters(players=3, seed=1))
        hands, key = [each.sync().picture["targets"] for each in olds], key_of(olds[0])
        os.kill(program.runs[0][0], signal.SIGKILL)
        assert "has ended" in network_once(teacher, tunnel="failed")["problem"]
        assert not teacher.own("room")["reachable"]
        teacher.do("room", "tunnel")
        network_once(teacher, tunnel="open", stranded=3)
        assert room.url != old_url

        red = far(room.url)
        assert red.join(key=key)["name"] == "Red" and red.picture["targets"] == hands[0]
        blue, stranger, _ = (far(room.url, name) for name in ("blue", "Green", "Green"))
        for each, hand in ((blue, hands[1]), (stranger, hands[2])):
            assert each.status["name"].endswith("(2)")
            assert (each.picture or {}).get("targets") != hand
        pairs = network_once(teacher, stranded=2, returned=[[2, 5]])["returned"]
        teacher.do("room", "give_back", pairs=[*pairs, [3, 6]])
        assert blue.sync().status["name"] == "Blue" and blue.picture["targets"] == hands[1]
        assert stranger.sync().status["name"] == "Green (2)"


def test_after_a_restart_the_key_of_the_old_address_works(program, far, tmp_path):
    room = gw.Classroom(tunnel=True, port=0, save=tmp_path / "room.db")
    key = key_of(far(room.url, "Red"))
    crash(room)
    with gw.Classroom(tunnel=True, save=tmp_path / "room.db") as room:
        network_once(Teacher(room), stranded=1)
        assert far(room.url).join(key=key)["name"] == "Red"


def test_a_class_that_scans_waits_behind_no_guess_and_half_a_code_is_no_help(
    program, far, monkeypatch
):
    monkeypatch.setattr(limits, "WRONG_CODE_SECONDS", 3600)
    with gw.Classroom(tunnel=True, port=0) as room:
        code, guessers = code_of(room.url), [far(room.url) for _ in range(3)]
        for guesser, guess in zip(guessers, ("AAAAAA", code[:6], f"{code[:6]}AAAAAA"), strict=True):
            guesser.post({"type": "join", "code": guess, "token": guesser.token, "name": "Guess"})
            guesser.sync()
        for number in range(30):
            far(room.url, f"Pupil {number}")
        assert len(room.pupils) == 30 and [it.sync().status for it in guessers] == [{}] * 3


_KERNEL = """
import os, signal, sys, time
import ghostwidgets as gw
from ghostwidgets.classroom import limits
limits.TUNNEL_SETTLE_SECONDS = 0
signal.signal(signal.SIGINT, lambda *_: print("interrupted", flush=True))
room = gw.Classroom(tunnel=True, port=0)
if sys.argv[1] == "forked" and not os.fork():  # As a pool of workers does.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
else:
    print(room.url, flush=True)
time.sleep(600)
"""


@pytest.mark.parametrize("kind", ["alone", "forked"])
def test_the_program_outlives_an_interrupt_and_not_a_killed_kernel(program, far, kind):
    with running([sys.executable, "-c", _KERNEL, kind], subprocess.PIPE, text=True) as kernel:
        url = kernel.stdout.readline().strip()
        os.killpg(kernel.pid, signal.SIGINT)  # As Jupyter interrupts a cell.
        assert kernel.stdout.readline() == "interrupted\n"
        assert far(url, "Red").status["status"] == "seated"
        kernel.kill()
        program.wait_until_gone()
