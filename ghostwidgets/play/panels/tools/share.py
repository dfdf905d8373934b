"""The game as a replay, as code or as a file, and back. Each is made only when asked for."""

from __future__ import annotations

import base64

from ghostwidgets.core import checks
from ghostwidgets.core.access import driver_of, game_from_record
from ghostwidgets.core.errors import BadValue
from ghostwidgets.core.limits import MAX_FILE_BYTES
from ghostwidgets.core.storage import records
from ghostwidgets.core.storage.files import refuse_if_large
from ghostwidgets.play.context import Context
from ghostwidgets.play.controls import Controls
from ghostwidgets.play.panel import Message, Panel, PanelState, action
from ghostwidgets.play.rights import Right


class Share(Panel):
    """A file comes in pieces, since Jupyter's server hangs up on a message over 10 MB."""

    name = "share"
    slot = "tab"
    title = "Share"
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
        return {"code": f"{context.game.to_code()}gw.{context.rules.widget}(game)\n"}

    @action()
    def on_download(self, context: Context, message: Message) -> PanelState:
        text = records.to_json(driver_of(context.game)).decode()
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
            with records.reading(bytes(received), name) as record:
                game = game_from_record(record, [type(context.game)])
            self.controls.start_game(game)


def _decoded(piece: object) -> bytes | None:
    try:
        return base64.b64decode(piece, validate=True) if isinstance(piece, str) else None
    except ValueError:
        return None
