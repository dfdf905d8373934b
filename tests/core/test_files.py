"""Text in any encoding, and what may be overwritten."""

import os
import stat
import subprocess
import sys

import pytest

import ghostwidgets as gw
from ghostwidgets.core.storage.files import as_text

WESTERN = [
    "Púca",
    "Größe Übel",
    "Ægir Jötunn Þór",
    "þýðing Óðinn",
    "Fée créée, bête à Noël",
    "¡Olé! ¿Él? Niño",
    "Assombração Mãe",
    "Bøjg på Ærø",
    "O’Neil – “Œil”…",
    "Hämäläinen",
    "Cat Sìth",
    "Città è così",
    "ÄÖÜ äöüß",
    "«Ève» 5 € £3 ½ 20°C m² 1º",
    "Café™ 2×Imp",
    "L´Ogre",
    "Col·lecció",
    "Zelený vodník",
    "São João",
]
OTHERS = {
    "cp1251": ["Домовой", "Яга", "Вий", "Волк", "баба", "Ёж"],
    "cp1253": ["Μέδουσα", "Κύκλωπας"],
    "cp1250": ["Południca", "Żmij", "Křivák", "Čert", "Bludička", "Błędnica"],
    "cp1254": ["Alkarısı", "Küçük ışık"],
    "cp1255": ["גולם"],
    "cp1256": ["غول"],
    "cp874": ["กระสือ"],
    "cp932": ["河童", "かっぱ", "天狗"],
    "cp936": ["僵尸", "饕餮"],
    "cp949": ["도깨비"],
    "cp950": ["殭屍"],
}


@pytest.mark.parametrize("words", WESTERN)
def test_western_ansi_is_read(words):
    assert as_text(f"{words}\r\n".encode("cp1252")) == f"{words}\n"


@pytest.mark.parametrize(
    ("encoding", "word"), [(name, word) for name, words in OTHERS.items() for word in words]
)
def test_another_code_page_is_never_read_as_western(encoding, word):
    with pytest.raises(gw.GhostError, match=r"not Western European.*Save it as UTF-8\.$"):
        as_text(f"title\n{word},1".encode(encoding))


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
