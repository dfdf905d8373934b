"""The game as code or as a file, and back. Each gives every secret away, so only when asked."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ghostwidgets.core import checks
from ghostwidgets.core.errors import BadValue, GhostError
from ghostwidgets.core.game import contents_of, game_from_json
from ghostwidgets.core.limits import MAX_FILE_BYTES
from ghostwidgets.core.storage import records
from ghostwidgets.core.storage.files import refuse_if_large
from ghostwidgets.widgets.frame import Frame
from ghostwidgets.widgets.panels.new_game import NewGame
from ghostwidgets.widgets.panels.panel import Message, Panel, State

if TYPE_CHECKING:
    from ghostwidgets.widgets.director import Director


class Share(Panel):
    """A file comes in pieces, since Jupyter's server hangs up on a message over 10 MB."""

    name = "share"
    slot = "tab"
    title = "Share"

    def __init__(self, director: Director) -> None:
        super().__init__(director)
        self._received = bytearray()

    def state(self, frame: Frame) -> State:
        return {
            "secrets": frame.timeline.rules.has_secrets,
            "limit": MAX_FILE_BYTES,
            "revision": self.director.revision,
        }

    def receive(self, message: Message) -> None:
        try:
            super().receive(message)
        except GhostError as error:
            self._received = bytearray()
            self.reply(message, {"error": str(error)})

    def on_code(self, message: Message) -> None:
        self.reply(message, {"code": self.director.game.to_code()})

    def on_download(self, message: Message) -> None:
        name = f"{self.director.timeline.rules.name}-step-{self.director.frame.index}.json"
        self.reply(message, {"name": name}, records.to_json(contents_of(self.director.game)))

    def on_upload(self, message: Message) -> None:
        name = checks.plain_text(message.get("name"), "The file's name", 1000)
        size = checks.whole_number(message.get("size"), "The file's size", 0)
        refuse_if_large(size, name)
        offset = checks.whole_number(message.get("offset"), "The piece's place", 0)
        if offset == 0:
            self._received = bytearray()
        piece = b"".join(message["buffers"])
        if offset != len(self._received) or offset + len(piece) > size:
            raise BadValue(f"{name} did not arrive whole. Try again.")
        self._received += piece
        if len(self._received) == size:
            data, self._received = bytes(self._received), bytearray()
            game = game_from_json(data, name, [self.director.kind.game_type])
            self.director.panel(NewGame).replace_game(game)
        self.reply(message, {})
