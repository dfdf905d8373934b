"""Which steps come by themselves, and who takes them. The browser's timer asks for each."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ghostwidgets.core.bots import Bot, bot_name
from ghostwidgets.core.engine import CHANCE
from ghostwidgets.core.errors import BotError, IllegalMove
from ghostwidgets.core.game import contents_of
from ghostwidgets.core.moves import Event

if TYPE_CHECKING:
    from ghostwidgets.widgets.director import Director


class Pace:
    def __init__(self, director: Director) -> None:
        self._director = director
        self.following = False
        """A person has moved, and chance and the bots are answering."""
        self.waits_for_chance = False
        """A teacher wants to choose every die and card."""
        self.failure: tuple[int, BotError] | None = None
        """The seat whose bot has just failed, and how."""

    @property
    def automatic(self) -> bool:
        """Whether the next step needs no person."""
        frame = self._director.frame
        if frame.to_play != CHANCE:
            return frame.to_play in frame.seating.bots
        who_rolls = self._director.kind.roller
        roller = who_rolls(frame.view) if who_rolls else None
        return not self.waits_for_chance and (roller is None or roller in frame.seating.bots)

    @property
    def running(self) -> bool:
        if self._director.frame.over or self._director.stillness():
            return False
        return self._director.widget.autoplay or (self.following and self.automatic)

    def follow(self) -> None:
        self.following = self.automatic

    def stop(self) -> None:
        self.following = False
        self._director.widget.autoplay = False

    def step(self, bot: Bot | None = None) -> list[Event]:
        """One step, by the seat's own bot unless another is given."""
        director = self._director
        seat = director.frame.to_play
        if bot is None:
            bot = self._bot_in(seat)
        try:
            return director.game.step(bot)
        except BotError as error:
            self.stop()
            self.failure = seat, error
            raise

    def tick(self) -> None:
        """The step that the timer has waited for."""
        director, following = self._director, self.following
        if not self.running:
            return
        frame, game = director.frame, director.game
        scripted = frame.to_play == CHANCE and contents_of(game).script.results
        try:
            if director.widget.autoplay and frame.index < frame.last and not scripted:
                game.redo()
            else:
                self.step()
        except Exception:
            self.stop()
            raise
        if following:
            self.follow()

    def failure_text(self) -> tuple[str, str] | None:
        """A headline and a traceback. A move that was refused could give the bot's hand away."""
        if self.failure is None:
            return None
        seat, error = self.failure
        refused = isinstance(error.__cause__, IllegalMove) and not error.traceback
        if refused and not self._director.frame.seating.sees(seat):
            return f"The bot in seat {seat} chose an illegal move. Show its seat to see which.", ""
        return error.message, error.traceback

    def _bot_in(self, seat: int) -> Bot | None:
        widget = self._director.widget
        bot = widget.bots.get(seat)
        if self.failure and callable(bot) and (mended := _redefined(bot)):
            widget.bots = {key: mended if old is bot else old for key, old in widget.bots.items()}
            return mended
        return bot


def _redefined(bot: Bot) -> Bot | None:
    """The function that has taken this one's name, as when its cell is mended and run again."""
    newer = getattr(bot, "__globals__", {}).get(bot_name(bot))
    same_name = getattr(newer, "__qualname__", None) == getattr(bot, "__qualname__", "")
    return newer if same_name and newer is not bot and callable(newer) else None
