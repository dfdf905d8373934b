"""What may be overwritten, and what a failed or killed save leaves."""

import errno
import os
import stat
import subprocess
import sys
import time
from pathlib import Path
from unittest.mock import Mock

import pytest

import ghostwidgets as gw
from ghostwidgets.core.storage.files import write_bytes

WRITERS = {
    "game.json": "gw.Monsters(seed=1).save",
    "game.svg": "gw.Monsters(seed=1).export",
    "game.gif": "gw.Monsters(seed=1).export",
    "deck.csv": "gw.Deck.default().write",
    "deck.xlsx": "gw.Deck.default().write",
}
each_writer = pytest.mark.parametrize("name", WRITERS)
posix = pytest.mark.skipif(os.name != "posix", reason="needs pipes and resource limits")


@each_writer
def test_a_read_only_file_is_kept_even_from_an_administrator(tmp_path, name):
    target, link = tmp_path / name, tmp_path / f"link-{name}"
    target.write_text("old")
    target.chmod(0o444)
    link.symlink_to(target)
    for path in (target, link):
        with pytest.raises(gw.GhostError, match=f"{name}: it is read-only"):
            eval(WRITERS[name])(path)
    assert target.read_text() == "old"
    assert set(tmp_path.iterdir()) == {target, link}


@posix
@each_writer
def test_only_a_regular_file_is_replaced(tmp_path, name):
    os.mkfifo(tmp_path / name)
    with pytest.raises(gw.GhostError, match="not a regular file"):
        eval(WRITERS[name])(tmp_path / name)
    assert stat.S_ISFIFO((tmp_path / name).stat().st_mode)


@posix
def test_a_write_that_runs_out_of_room_leaves_the_old_file(tmp_path):
    """A limit on the size of files stops temporary files too, as a full disk does."""
    program = [
        "import resource, pytest, ghostwidgets as gw",
        "resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))",
    ]
    for name, writer in WRITERS.items():
        (tmp_path / name).write_text("old")
        refusal = f"pytest.raises(gw.GhostError, match='{name}: file too large')"
        program.append(f"with {refusal}: {writer}({str(tmp_path / name)!r})")
    run = subprocess.run([sys.executable, "-Bc", "\n".join(program)], capture_output=True)
    assert run.returncode == 0, run.stderr.decode()
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == dict.fromkeys(
        WRITERS, "old"
    )


def names_in(folder):
    return {path.name for path in folder.iterdir()}


@pytest.fixture
def scanner(monkeypatch):
    """Makes the next renames fail as Windows' virus scanner does. Returns the waits."""

    def block(times, error=errno.EACCES):
        failures, waits, rename = iter(range(times)), [], Path.replace

        def replace(source, target):
            if next(failures, None) is not None:
                raise OSError(error, os.strerror(error))
            return rename(source, target)

        monkeypatch.setattr(Path, "replace", replace)
        monkeypatch.setattr("ghostwidgets.core.storage.files.time", Mock(sleep=waits.append))
        return waits

    return block


@each_writer
def test_a_rename_that_fails_for_a_moment_fails_no_save(tmp_path, scanner, name):
    (tmp_path / name).write_bytes(b"old")
    waits = scanner(3)
    eval(WRITERS[name])(tmp_path / name)
    assert len(waits) == 3 and names_in(tmp_path) == {name}
    assert (tmp_path / name).read_bytes() != b"old"


@pytest.mark.parametrize(("error", "seconds"), [(errno.EACCES, 2), (errno.ENOSPC, 0)])
def test_a_rename_that_keeps_failing_leaves_the_old_file(tmp_path, scanner, error, seconds):
    (tmp_path / "a").write_bytes(b"old")
    waits = scanner(100, error)
    with pytest.raises(gw.GhostError, match=f"Cannot write .*a: {os.strerror(error).lower()}"):
        write_bytes(tmp_path / "a", b"new")
    assert sum(waits) == pytest.approx(seconds, abs=0.1)
    assert {path.name: path.read_bytes() for path in tmp_path.iterdir()} == {"a": b"old"}


HALF_A_SAVE = """
from ghostwidgets.core.storage.files import write_bytes

def parts():
    yield b"half"
    print(flush=True)
    yield input().encode()

write_bytes("slow", parts())
"""


def make_old(folder):
    for path in folder.iterdir():
        os.utime(path, (time.time() - 2 * 24 * 3600,) * 2)


@pytest.mark.parametrize("is_killed", [False, True])
def test_a_draft_is_cleared_once_its_process_is_dead(tmp_path, is_killed):
    command, pipe = [sys.executable, "-c", HALF_A_SAVE], subprocess.PIPE
    with subprocess.Popen(command, cwd=tmp_path, stdin=pipe, stdout=pipe) as writer:
        writer.stdout.readline()
        assert len(list(tmp_path.glob("*.tmp"))) == 1
        if is_killed:
            writer.kill()
            writer.wait()
            write_bytes(tmp_path / "other", b"")
        else:
            make_old(tmp_path)  # As after a weekend with the lid shut.
            write_bytes(tmp_path / "other", b"")
            writer.communicate(b" and half\n")
    expected = {"other": b""} | ({} if is_killed else {"slow": b"half and half"})
    assert {path.name: path.read_bytes() for path in tmp_path.iterdir()} == expected


def test_a_draft_of_unknown_origin_gets_a_day_and_a_users_file_stays(tmp_path):
    own = {"notes.tmp", ".ghostwidgets-notes.tmp", ".ghostwidgets-0123456789ab.tmp.bak", "a"}
    drafts = {
        f".ghostwidgets-{end}" for end in ("0" * 12 + ".tmp", "1" * 12 + ".tmp", "1" * 12 + ".lock")
    }
    for name in own | drafts:
        (tmp_path / name).write_text("'another computer'\n")
    write_bytes(tmp_path / "a", b"")
    assert names_in(tmp_path) == own | drafts
    make_old(tmp_path)
    write_bytes(tmp_path / "a", b"")
    assert names_in(tmp_path) == own
