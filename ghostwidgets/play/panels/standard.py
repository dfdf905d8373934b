"""Which panels a screen has. Within a slot they appear in the order listed here."""

from __future__ import annotations

from ghostwidgets.play.controls import Controls
from ghostwidgets.play.panel import Panel
from ghostwidgets.play.panels.advice.hints import Hints
from ghostwidgets.play.panels.advice.reports import Reports
from ghostwidgets.play.panels.advice.review import ReviewGraph
from ghostwidgets.play.panels.history.log import EventLog
from ghostwidgets.play.panels.history.transport import Transport
from ghostwidgets.play.panels.history.variations import Variations
from ghostwidgets.play.panels.table.confirm import Confirm
from ghostwidgets.play.panels.table.curtain import Curtain
from ghostwidgets.play.panels.table.ending import Ending
from ghostwidgets.play.panels.table.errors import Errors
from ghostwidgets.play.panels.table.mode import ModeSwitch
from ghostwidgets.play.panels.table.new_game import NewGame
from ghostwidgets.play.panels.table.rules import RuleCard, RuleList
from ghostwidgets.play.panels.table.status import Note, Status
from ghostwidgets.play.panels.table.timer import Timer
from ghostwidgets.play.panels.tools.chance import Chance
from ghostwidgets.play.panels.tools.editor import EditorTab, Palette
from ghostwidgets.play.panels.tools.inspector import Inspector
from ghostwidgets.play.panels.tools.seats import Seats
from ghostwidgets.play.panels.tools.share import Share
from ghostwidgets.play.panels.tools.typed import TypedMoves


def essential_panels(controls: Controls) -> list[Panel]:
    """The fewest with which a game can be played."""
    return [make(controls) for make in (Timer, Curtain, Status, Errors, RuleCard)]


def all_panels(controls: Controls) -> list[Panel]:
    """Those of a board. Its mode and rights decide which of them the viewer gets."""
    round_the_picture = (Timer, Curtain, Confirm, Ending, Status, Transport, Note, Errors, RuleCard)
    tools = (Hints, Reports, TypedMoves, Seats, ModeSwitch)
    tabs = (EventLog, Variations, Chance, ReviewGraph, Inspector, RuleList, NewGame)
    editor = EditorTab(controls)
    return [
        *(make(controls) for make in (*round_the_picture, *tools, *tabs)),
        Palette(controls, editor),
        editor,
        Share(controls),
    ]
