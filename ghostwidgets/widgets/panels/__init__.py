"""The panels round the picture. Within a slot they appear in the order listed here."""

from ghostwidgets.widgets.panels.chance import Chance
from ghostwidgets.widgets.panels.curtain import Curtain
from ghostwidgets.widgets.panels.editor import Editor, Palette
from ghostwidgets.widgets.panels.ending import Ending
from ghostwidgets.widgets.panels.hints import Hints
from ghostwidgets.widgets.panels.inspector import Inspector
from ghostwidgets.widgets.panels.log import Log
from ghostwidgets.widgets.panels.new_game import NewGame
from ghostwidgets.widgets.panels.panel import Panel
from ghostwidgets.widgets.panels.review import Review
from ghostwidgets.widgets.panels.rules import RuleCard, Rules
from ghostwidgets.widgets.panels.seats import Seats
from ghostwidgets.widgets.panels.share import Share
from ghostwidgets.widgets.panels.status import Note, Status
from ghostwidgets.widgets.panels.timer import Timer
from ghostwidgets.widgets.panels.transport import Transport
from ghostwidgets.widgets.panels.trouble import Trouble
from ghostwidgets.widgets.panels.typed import Typed
from ghostwidgets.widgets.panels.variations import Variations

__all__ = ["ESSENTIAL_PANELS", "STANDARD_PANELS", "Panel"]

ESSENTIAL_PANELS: tuple[type[Panel], ...] = (Timer, Curtain, Status, Trouble, RuleCard)
"""The fewest with which a game can be played."""

STANDARD_PANELS: tuple[type[Panel], ...] = (
    Timer,
    Curtain,
    Ending,
    Status,
    Transport,
    Note,
    Trouble,
    RuleCard,
    Review,
    Hints,
    Typed,
    Seats,
    Log,
    Variations,
    Chance,
    Inspector,
    Rules,
    NewGame,
    Palette,
    Editor,
    Share,
)
