"""Getting Pyodide: from a folder, or by a download from a server on loopback."""

import json
import shutil

import pytest

import ghostwidgets as gw
from ghostwidgets.teaching.pages import runtime
from tests.browser.programs import free_port
from tests.pages.site import static_site


@pytest.fixture
def cache(pyodide, tmp_path, monkeypatch):
    monkeypatch.delenv(runtime.FOLDER_VARIABLE)
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setattr(runtime, "SOURCES", ())
    monkeypatch.setattr(runtime, "cache_folder", lambda: tmp_path / "cache")
    return tmp_path / "cache"


def test_the_pinned_release_and_hashes_are_those_of_npm(pyodide):
    assert json.loads((pyodide / "package.json").read_bytes())["version"] == runtime.VERSION
    files = runtime.runtime_files()
    assert files == {name: (pyodide / name).read_bytes() for name in runtime.HASHES}
    cdn = runtime.SOURCES[0].replace(runtime.VERSION, "")
    assert cdn.removesuffix("/full/").encode() in files["pyodide.mjs"]


def test_it_is_downloaded_once_and_again_only_if_damaged(pyodide, cache, monkeypatch):
    with static_site(pyodide) as (address, asked):
        monkeypatch.setattr(runtime, "SOURCES", (address,))
        files = runtime.runtime_files()
        assert runtime.runtime_files() == files and len(asked) == len(runtime.HASHES)
        (cache / "pyodide.mjs").write_text("cut off")
        assert runtime.runtime_files() == files and asked[4:] == ["/pyodide.mjs"]
    assert runtime.runtime_files()["pyodide.mjs"] == (pyodide / "pyodide.mjs").read_bytes()


def test_a_wrong_download_is_not_kept_and_the_next_source_is_tried(
    pyodide, cache, tmp_path, monkeypatch
):
    (tmp_path / "pyodide.mjs").write_text("Please log in to the school's network.")
    with static_site(tmp_path) as (wrong, _), static_site(pyodide) as (right, _):
        monkeypatch.setattr(runtime, "SOURCES", (wrong,))
        with pytest.raises(gw.GhostError, match="not the file that was expected"):
            runtime.runtime_files()
        assert list(cache.iterdir()) == []
        monkeypatch.setattr(runtime, "SOURCES", (wrong, right))
        assert runtime.runtime_files()["pyodide.mjs"] == (pyodide / "pyodide.mjs").read_bytes()


def test_offline_it_says_what_to_do_and_leaves_the_old_page(cache, tmp_path, monkeypatch):
    monkeypatch.setattr(runtime, "SOURCES", (f"http://127.0.0.1:{free_port()}/",))
    (page := tmp_path / "a.html").write_text("last week's")
    with pytest.raises(gw.GhostError, match=r"online.*GHOSTWIDGETS_PYODIDE"):
        gw.export_page("doors-are-free", page)
    assert page.read_text() == "last week's"


def test_a_folder_with_a_missing_or_another_file_is_refused(pyodide, tmp_path, monkeypatch):
    monkeypatch.setenv(runtime.FOLDER_VARIABLE, str(tmp_path))
    with pytest.raises(gw.GhostError, match=r"has no pyodide\.mjs"):
        runtime.runtime_files()
    shutil.copy(pyodide / "pyodide.js", tmp_path / "pyodide.mjs")
    with pytest.raises(gw.GhostError, match="is not of Pyodide"):
        runtime.runtime_files()
