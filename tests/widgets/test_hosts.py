"""What the notebook hosts keep, send and leave behind. tests/browser/ has their other half."""

import json
import sys
import types
from concurrent.futures import ThreadPoolExecutor

import ipycanvas
import ipywidgets
import pytest
from anywidget._util import enable_custom_widget_manager_once
from ipywidgets.widgets.widget import _instances

import ghostwidgets as gw
from ghostwidgets.widgets.hosts.throttle import Throttle

HELLO = {"type": "hello", "dark": False, "narrow": False}


@pytest.fixture
def opened():
    """Gives the models that have been opened since the test began."""
    before = set(_instances)
    yield lambda: [model for name, model in _instances.items() if name not in before]
    for name in set(_instances) - before:
        if name in _instances:
            _instances[name].close()


def from_page(widget, message):
    data = {"method": "custom", "content": message}
    widget.children[0].layout.comm.handle_msg({"content": {"data": data}, "buffers": []})


def canvases(models):
    return [model for model in models if isinstance(model, ipycanvas.Canvas)]


@pytest.mark.parametrize("make", [gw.HouseBoard, gw.CardTable])
def test_a_widget_syncs_little_and_leaves_little_once_its_last_view_has_gone(opened, make):
    widget = make()
    from_page(widget, HELLO)
    state = ipywidgets.Widget.get_manager_state(widgets=opened())
    assert len(json.dumps(state)) < 15_000
    assert len(opened()) <= 12
    from_page(widget, {"type": "bye"})
    assert len(opened()) == 6


@pytest.mark.parametrize("host", ["ipycanvas", "anywidget"])
@pytest.mark.parametrize("make", [gw.HouseBoard, gw.CardTable])
def test_close_leaves_no_widget_behind(opened, monkeypatch, make, host):
    monkeypatch.setenv("GHOSTWIDGETS_HOST", host)
    widget = make()
    from_page(widget, HELLO)
    assert any(canvas.width > 1000 for canvas in canvases(opened())) == (host == "ipycanvas")
    widget.close()
    widget.close()
    assert opened() == []


def test_a_layout_that_was_given_stays_open(opened):
    layout = ipywidgets.Layout(margin="1em")
    gw.HouseBoard(layout=layout).close()
    assert opened() == [layout]


def test_a_wrong_host_is_refused_and_opens_nothing(opened, monkeypatch):
    monkeypatch.setenv("GHOSTWIDGETS_HOST", "canvas")
    with pytest.raises(gw.GhostError, match="GHOSTWIDGETS_HOST"):
        gw.HouseBoard()
    assert opened() == []


def test_colab_gets_the_single_anywidget_and_its_custom_widget_manager(opened, monkeypatch):
    calls = []
    output = types.SimpleNamespace(enable_custom_widget_manager=lambda: calls.append("enabled"))
    monkeypatch.setitem(sys.modules, "google.colab", types.SimpleNamespace(output=output))
    monkeypatch.setitem(sys.modules, "google.colab.output", output)
    gw.HouseBoard()
    enable_custom_widget_manager_once.cache_clear()
    assert calls == ["enabled"]
    assert canvases(opened()) == []


def frames_allowed(count, pause):
    """Of so many changes, this many seconds apart."""
    clock = types.SimpleNamespace(now=0)
    throttle, allowed = Throttle(lambda: clock.now), 0
    for index in range(count):
        clock.now = index * pause
        if throttle.allows_frame():
            throttle.count_frame()
            allowed += 1
    return allowed


def test_a_cell_may_send_a_burst_and_then_twenty_frames_a_second():
    assert frames_allowed(100, 0.001) == 100
    assert 280 <= frames_allowed(10_000, 0.001) <= 320
    assert frames_allowed(1000, 0.06) == 1000


def test_another_thread_sends_a_frame_every_50_ms_at_most():
    with ThreadPoolExecutor() as pool:
        assert 19 <= pool.submit(frames_allowed, 1000, 0.001).result() <= 20
