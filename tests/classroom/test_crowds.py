"""More phones than the system has files or sockets for."""

import selectors
import subprocess
import sys
from contextlib import ExitStack, closing

import pytest

import ghostwidgets as gw
from ghostwidgets.classroom import limits
from tests.classroom.phones import Phone, dilemma

pytestmark = pytest.mark.slow

resource = pytest.importorskip("resource")

_ROOM = """
import os, resource, sys
import ghostwidgets as gw
resource.setrlimit(resource.RLIMIT_NOFILE, (128, int(sys.argv[1])))
room = gw.Classroom(port=0)
print(room.url, flush=True)
for line in sys.stdin:
    exec(line)
    print("done", flush=True)
room.close()
"""


class RoomElsewhere:
    def __init__(self, most_files, errors):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": errors}
        command = [sys.executable, "-c", _ROOM, str(most_files)]
        self.process = subprocess.Popen(command, text=True, **pipes)
        self.url = self.process.stdout.readline().strip()

    def run(self, code):
        print(code, file=self.process.stdin, flush=True)
        assert self.process.stdout.readline() == "done\n"

    def close(self):
        self.process.communicate(timeout=60)


def first_answers(url, count, stack):
    """Of that many phones, which all stay. Those that are refused leave."""
    answers = []
    for number in range(count):
        phone = stack.enter_context(closing(Phone(url)))
        code = url.partition("=")[2]
        phone.post({"type": "join", "code": code, "token": phone.token, "name": f"P{number}"})
        answers.append(phone.read()["status"])
        if answers[-1] == "full":
            phone.close()
    return answers


@pytest.fixture
def errors(tmp_path):
    with (tmp_path / "errors").open("w") as file:
        yield file
    assert (tmp_path / "errors").read_text() == ""


def test_under_a_low_limit_the_rest_are_refused_and_files_are_left(errors, tmp_path):
    with closing(RoomElsewhere(128, errors)) as room, ExitStack() as stack:
        answers = first_answers(room.url, 140, stack)
        assert set(answers) == {"seated", "full"} and answers.count("seated") > 40
        room.run("files = [open(os.devnull) for _ in range(40)]")
        room.run(f"gw.Monsters().save({str(tmp_path / 'game.json')!r})")
    assert len(gw.Classroom.saved()[0].pupils) == answers.count("seated")


def test_a_low_limit_that_may_be_raised_is(errors):
    with closing(RoomElsewhere(512, errors)) as room, ExitStack() as stack:
        assert first_answers(room.url, 140, stack) == ["seated"] * 140


def test_with_no_file_free_a_phone_waits_and_nothing_is_logged(errors):
    with closing(RoomElsewhere(128, errors)) as room:
        room.run("import contextlib, time; files = []")
        room.run("with contextlib.suppress(OSError): files.extend(map(open, [os.devnull] * 128))")
        with pytest.raises(Exception, match="timed out"):
            Phone(room.url, timeout=0.5)
        room.run("assert room._open.room.server.listener.refused_at; files.clear()")
        with closing(Phone(room.url, "Red")) as phone:
            assert phone.status["status"] == "seated"


def test_a_loop_that_takes_512_sockets_is_never_given_more(monkeypatch):
    class AsOnWindows(selectors.DefaultSelector):
        def select(self, timeout=None):
            if len(self.get_map()) > 512:
                raise ValueError("too many file descriptors in select()")
            return super().select(timeout)

    if resource.getrlimit(resource.RLIMIT_NOFILE)[1] in range(2048):
        pytest.skip("Both ends of 540 connections need more files than this system allows.")
    for name in ("DefaultSelector", "SelectSelector"):
        monkeypatch.setattr(selectors, name, AsOnWindows)
    monkeypatch.setattr(limits, "SECONDS_TO_JOIN", 3600)
    with gw.Classroom(port=0, save=False) as room, ExitStack() as stack:
        answers = first_answers(room.url, 540, stack)
        assert answers.count("full") == 540 - limits.MAX_CONNECTIONS_WITH_SELECT
        room.vote(dilemma())
