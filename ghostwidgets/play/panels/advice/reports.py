"""What a bot thought: drawn at the step where it decided, and listed until the next report."""

from __future__ import annotations

from collections.abc import Hashable, Mapping
from typing import NamedTuple

from ghostwidgets.core.history.reports import Figure, Rating, Report, first_figure
from ghostwidgets.drawing.scene import Scene
from ghostwidgets.play.context import Context
from ghostwidgets.play.panel import Message, PanelState, StatelessPanel, action, clipped
from ghostwidgets.play.panels.advice.marks import Standing, marked
from ghostwidgets.play.rights import Right

_COLOUR = "#2456b8"
"""Unlike the green of hints, which may stand beside it. reports.css has it too."""
_STEPS_BACK = 60


class _RatedMove(NamedTuple):
    figure: str
    tip: str
    standing: Standing
    targets: tuple[str, ...]


class Reports(StatelessPanel):
    """A report tells of the bot's hand, and so does whether there is one."""

    name = "reports"
    slot = "side"
    needs = Right.HINTS | Right.TRAVEL

    def state(self, context: Context) -> PanelState:
        if (index := _latest(context)) is None:
            return {"unseen": True} if _are_a_choice_away(context) else None
        history, presenter = context.history, context.rules.presenter()
        step, report = history.line[index + 1], _report(context, index)
        assert report
        state = history.state_at(index)
        view = context.rules.view(state, context.seat)
        figures = {move: _by_name(rating) for move, rating in report.moves.items()}
        columns = list(dict.fromkeys(name for named in figures.values() for name in named))
        moves = {text: context.rules.parse(state, text, history.naming()) for text in figures}
        return {
            "whose": f"{context.names[report.seat]} ({report.bot})",
            "step": index,
            "isDrawn": index == context.index,
            "note": report.note,
            "columns": columns,
            "moves": [
                {
                    "label": presenter.move_words(view, moves[text], history.names),
                    "chosen": text == step.move,
                    "figures": [_written(named.get(name, "")) for name in columns],
                }
                for text, named in figures.items()
            ],
            "leftOut": report.left_out,
        }

    def scene_key(self, context: Context) -> Hashable:
        return tuple(_marks(context))

    def adjust_scene(self, context: Context, scene: Scene) -> Scene:
        marks = _marks(context)
        return marked(scene, marks, context.language, _COLOUR) if marks else scene

    @action(current_only=True)
    def on_draw(self, context: Context, message: Message) -> None:
        if (index := _latest(context)) is not None:
            self.controls.goto(index)


def _report(context: Context, index: int) -> Report | None:
    """The one that was made at this step of the line, if the viewer may have it."""
    if index >= context.last:
        return None
    step = context.history.line[index + 1]
    is_allowed = step.report and context.sees(step.seat) and context.may_name(step, index + 1)
    return step.report if is_allowed else None


def _latest(context: Context) -> int | None:
    """The step of the latest report that the viewer may have."""
    if not context.history.report_bytes:
        return None
    steps = range(context.index, max(-1, context.index - _STEPS_BACK), -1)
    return next((index for index in steps if _report(context, index)), None)


def _are_a_choice_away(context: Context) -> bool:
    """Whether to say that there are reports. With only bots at the table, that spoils nothing."""
    is_watching = context.may(Right.ANY_SEAT) and not context.seating.people
    is_public = context.rules.has_secrets and context.seat == "public"
    return is_watching and is_public and context.history.report_bytes > 0


def _marks(context: Context) -> list[_RatedMove]:
    if not (report := _report(context, context.index)):
        return []
    history, presenter = context.history, context.rules.presenter()
    chosen = history.line[context.index + 1].move
    return [
        _RatedMove(
            clipped(_written(first_figure(rating)), 7),
            f"{report.bot}: {text}, {_in_words(rating)}{', its choice' * (text == chosen)}.",
            "best" if text == chosen else "other",
            presenter.targets_of(context.view, history.checked(text)),
        )
        for text, rating in report.moves.items()
    ]


def _by_name(rating: Rating) -> Mapping[str, Figure]:
    return rating if isinstance(rating, Mapping) else {"": rating}


def _in_words(rating: Rating) -> str:
    named = _by_name(rating).items()
    return ", ".join(f"{name} {_written(figure)}".strip() for name, figure in named)


def _written(figure: Figure) -> str:
    """Whole numbers in full, and others to three digits."""
    if isinstance(figure, str | bool):
        return str(figure)
    is_whole = isinstance(figure, int) or abs(figure) >= 999.5
    return f"{figure:,.0f}" if is_whole and abs(figure) < 1e9 else f"{figure:.3g}"
