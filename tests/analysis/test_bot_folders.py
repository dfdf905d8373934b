"""Which bots a folder or a zip holds, whose they are, and what is passed over."""

import io
import zipfile

import pytest

import ghostwidgets as gw
from ghostwidgets.analysis.competition.folders import BotFolder
from tests.analysis.helpers import FIRST_MOVE, folder_of, short

BOT = "import tools\n" + FIRST_MOVE


def zipped(files):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name, contents in files.items():
            archive.writestr(name, contents)
    return data.getvalue()


@pytest.fixture(params=["folder", "zip"])
def read(request, tmp_path):
    def read(files):
        path = tmp_path / "class.zip"
        path.write_bytes(zipped(files))
        if request.param == "folder":
            with zipfile.ZipFile(path) as archive:
                archive.extractall(path := tmp_path / "class")
        folder = BotFolder(path)
        return {bot.name: {bot.script, *bot.files} for bot in folder.bots}, folder.problems

    return read


@pytest.mark.parametrize(
    ("ada", "bob"),
    [
        ("Ada/{}", "Bob/{}"),
        ("term/week 1/Ada/{}", "term/week 1/Bob/{}"),
        ("Ada_11_assignsubmission_file/{}", "Bob_12_assignsubmission_file_/{}"),
        ("Ada_11_assignsubmission_file_{}", "Bob_12_assignsubmission_file_{}"),
        ("ada_411_90{n}_{}", "bob_LATE_412_91{n}_{}"),
    ],
    ids=["folders", "wrapped", "Moodle", "Moodle without folders", "Canvas"],
)
def test_each_student_gets_their_own_name_and_files(read, ada, bob):
    own = {
        "bot.py": BOT,
        "tools.py": "",
        "net_128_256_best.npy": "",
        "model.zip": zipped({"w": ""}),
    }
    files = {ada.format(name, n=n): data for n, (name, data) in enumerate(own.items())}
    bots, problems = read(files | {bob.format("mine.py", n=0): BOT})
    assert {name.title(): it for name, it in bots.items()} == {"Ada": {*own}, "Bob": {"mine.py"}}
    assert problems == []


def test_canvas_numbers_a_file_that_is_handed_in_again(read):
    files = {"ada_411_901_bot-1.py": BOT, "ada_411_902_tools-1.py": "", "ada_411_903_w-2.npy": ""}
    bots, _ = read(files | {"bob_412_904_v-1.py": BOT, "bob_412_905_v-2.py": BOT})
    assert bots["ada"] == {"bot.py", "tools.py", "w.npy", "w-2.npy"}
    assert set(bots) == {"ada", "bob/v-1", "bob/v-2"}


def test_namesakes_are_told_apart_by_their_numbers(read):
    bots, _ = read(
        {f"Ada_{n}_assignsubmission_file/work.zip": zipped({"a/bot.py": BOT}) for n in (1, 2)}
    )
    assert bots == {name: {"work.zip/a/bot.py"} for name in ("Ada_1", "Ada_2")}


def test_whatever_does_not_take_part_is_named(read):
    bots, problems = read(
        {
            "ada/bot.py": BOT,
            "ada/old/bot.py": BOT,
            "ada/test_bot.py": "from bot import bot",
            "bob/essay.pdf": "",
            "cy.zip": zipped({"player.py": BOT}),
            "dee/typo.py": "def bot(turn)",
            "eve.ipynb": "{}",
            "fay.zip": "no zip",
            "gus/mine.py": "def my_bot(turn): ...",
            "__MACOSX/ada/._bot.py": "",
        }
    )
    assert set(bots) == {"ada", "cy", "dee"}
    named = ["ada/old/bot.py", "ada/test_bot.py", "bob", "eve.ipynb", "fay.zip", "gus"]
    assert sorted(line.split(":")[0].removeprefix("class.zip/") for line in problems) == named


def test_loose_files_share_helpers_and_data_but_not_each_others_code(read):
    shared = {"tools.py": "", "lib/moves.py": BOT, "data/table.csv": ""}
    ada = "import random, lib.moves, cy\nopen('data/table.csv')\n" + BOT
    bots, problems = read(shared | {"ada.py": ada, "bob.py": BOT, "cy.py": BOT, "random.py": BOT})
    assert set(bots) == {"ada", "bob", "cy", "random"} and problems == []
    assert bots["ada"] == {"ada.py", "cy.py", *shared}


def test_a_path_out_of_a_zip_is_never_written(tmp_path):
    files = {"ada/bot.py": FIRST_MOVE, "ada/../../x": "", "/ada/y": "", f"ada/{'z' * 300}": ""}
    (tmp_path / "class.zip").write_bytes(zipped(files))
    result = gw.tournament(short(), tmp_path / "class.zip", against="greedy", games=2)
    assert not result.forfeits and len(result.problems) == 2
    assert "Passed over class.zip/ada/../../x: Its path leads out" in repr(result)


def test_a_single_file_takes_part_alone(tmp_path):
    (bot,) = BotFolder(folder_of(tmp_path, ada=FIRST_MOVE, bob=FIRST_MOVE) / "ada.py").bots
    assert (bot.name, bot.origin, bot.files) == ("ada", str(tmp_path.resolve()), {})


def test_a_link_to_a_folder_is_named(tmp_path):
    folder_of(tmp_path, ada=FIRST_MOVE).joinpath("bob").symlink_to(tmp_path)
    assert BotFolder(tmp_path).problems == ["bob: It is a link to a folder, which is not followed."]
