import pytest


@pytest.fixture
def step_limit(monkeypatch):
    """A small limit in place of the real one, which takes many seconds to reach."""
    for module in ("core.history.timeline", "rl.episodes"):
        monkeypatch.setattr(f"ghostwidgets.{module}.MAX_STEPS", 15)
    return 15
