"""The game as a replay, as code or as a file, and back. Each is made only when asked for."""

from __future__ import annotations

import base64

from ghostwidgets.core import checks
from ghostwidgets.core.access import driver_of, game_from_record, history_of
from ghostwidgets.core.bots import author_name
from ghostwidgets.core.errors import BadValue
from ghostwidgets.core.limits import MAX_FILE_BYTES
from ghostwidgets.core.storage import records
from ghostwidgets.core.storage.files import refuse_if_large
from ghostwidgets.core.wording.phrases import listed, phrase_for
from ghostwidgets.play.context import Context
from ghostwidgets.play.controls import Controls
from ghostwidgets.play.panel import Message, Panel, PanelState, action
from ghostwidgets.play.rights import Right
from ghostwidgets.play.seating import bots_named, bots_that_played
from ghostwidgets.play.viewer import Notice


class Share(Panel):
    """A file comes in pieces, since Jupyter's server hangs up on a message over 10 MB."""

    name = "share"
    slot = "tab"
    title = phrase_for("a tab", "Share")
    needs = Right.RECORD

    def __init__(self, controls: Controls) -> None:
        super().__init__(controls)
        self._received = bytearray()

    def state(self, context: Context) -> PanelState:
        seat = context.seat
        views = {"public": "what everybody saw", "all": "every card"}
        return {
            "secrets": context.rules.has_secrets,
            "shows": f"what {context.names[seat]} saw" if isinstance(seat, int) else views[seat],
            "limit": MAX_FILE_BYTES,
            "revision": context.revision,
        }

    @action()
    def on_code(self, context: Context, message: Message) -> PanelState:
        rules, seated = context.rules, context.seating.bots
        stand_in = rules.default_bot
        bots = {seat: stand_in if callable(bot) else bot for seat, bot in sorted(seated.items())}
        functions = dict.fromkeys(author_name(bot) for bot in seated.values() if callable(bot))
        notes = [f"# {stand_in!r} stands in for your function {name!r}.\n" for name in functions]
        call = f"gw.{rules.widget}(game{f', bots={bots!r}' if bots else ''})\n"
        return {"code": "".join([context.game.to_code(), *notes, call])}

    @action()
    def on_download(self, context: Context, message: Message) -> PanelState:
        text = records.to_json(driver_of(context.game), context.seating.bot_names).decode()
        return {"name": f"{context.rules.name}-step-{context.index}.json", "text": text}

    @action()
    def on_replay(self, context: Context, message: Message) -> PanelState:
        from ghostwidgets.core.showing.exports import replay_html

        text = replay_html(context.history, context.seat)
        return {"name": f"{context.rules.name}-replay.html", "text": text}

    @action()
    def on_upload(self, context: Context, message: Message) -> None:
        name = checks.plain_text(message.get("name"), "The file's name", 1000)
        size = checks.whole_number(message.get("size"), "The file's size", 0)
        refuse_if_large(size, name)
        offset = checks.whole_number(message.get("offset"), "The piece's place", 0)
        received, self._received = self._received if offset else bytearray(), bytearray()
        piece = _decoded(message.get("piece"))
        if piece is None or offset != len(received) or offset + len(piece) > size:
            raise BadValue(f"{name} did not arrive whole. Try again.")
        received += piece
        if len(received) < size:
            self._received = received
        else:
            self._open(context, bytes(received), name)

    def _open(self, context: Context, data: bytes, name: str) -> None:
        with records.reading(data, name) as record:
            game = game_from_record(record, [type(context.game)])
        history = history_of(game)
        names = records.bots_in(record, game.players) or bots_that_played(history)
        bots, missing = bots_named(names, history.rules, context.seating.bots.values())
        self.controls.start_game(game, bots)
        if missing:
            stand_in = f"The {history.rules.default_bot} bot stands in for {listed(missing)}"
            self.controls.update(notice=Notice(f"{stand_in}, since a file holds no function."))


def _decoded(piece: object) -> bytes | None:
    try:
        return base64.b64decode(piece, validate=True) if isinstance(piece, str) else None
    except ValueError:
        return None
