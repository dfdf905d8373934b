"""Stand-ins for a pupil's phone, on a real socket, and for the teacher's page."""

import json
import secrets
from urllib.parse import parse_qs, urlsplit

import websocket

import ghostwidgets as gw
from ghostwidgets.classroom.room import new_desk_screen
from ghostwidgets.core.access import history_of
from tests.browser.programs import until
from tests.play.page import Page
from tests.teaching.pupils import TaskPage


def code_of(url):
    return parse_qs(urlsplit(url).query)["room"][0]


def connected(url, **options):
    """Whatever address the room gives out, a test reaches it on this computer."""
    address = f"ws://127.0.0.1:{urlsplit(url).port}/socket"
    options = {"timeout": 30, "skip_utf8_validation": True, **options}
    return websocket.create_connection(address, http_no_proxy=["127.0.0.1"], **options)


def clicks_for(game, move):
    """The targets that make a move, in order."""
    history = history_of(game)
    move = history.checked(move)
    ids = history.rules.presenter().targets_of(game.view(game.to_play), move)
    return [*reversed(ids), "lay"] if move.kind == "lay" else ids[:1]


def greedy_move(game):
    twin = game.copy(history=False)
    twin.step("greedy")
    return twin.played[-1]


class Phone(TaskPage):
    """Does what js/hosts/socket.js does. It reads only while it waits for an answer."""

    def __init__(self, url, name=None, *, token=None, narrow=True, **options):
        self.url, self.token = url, token or secrets.token_hex(16)
        self.display = {"dark": False, "narrow": narrow}
        self.state, self.status = None, {}
        self.messages, self.paints, self.replies, self.received = [], [], [], []
        self._last_id = 0
        self._greeted = None
        self.socket = connected(url, **options)
        if name is not None or token:
            self.join(name)

    def join(self, name=None, **values):
        named = {} if name is None else {"name": name}
        self.raw(
            {"type": "join", "code": code_of(self.url), "token": self.token, **named, **values}
        )
        return self.status

    def post(self, message):
        self._last_id += 1
        self.socket.send(json.dumps({"screen": self._greeted, **message, "id": self._last_id}))
        return self._last_id

    def read(self):
        """The next message, or None once the room has closed the connection."""
        if not (text := self.socket.recv()):
            return None
        self.received.append(text)
        message = json.loads(text)
        if "status" in message:
            self.status = message
        elif "done" not in message:
            self.arrived(message)
        return message

    def raw(self, message):
        done = {"done": self.post(message)}
        while (answer := self.read()) != done:
            assert answer, "The room closed the connection."
        if self.status.get("screen", self._greeted) != self._greeted:
            self._greeted = self.status["screen"]
            self.hello()

    def sync(self):
        self.raw({"type": "ping"})
        return self

    def until(self, check):
        return until(lambda: check(self.sync()), "the phone shows it")

    def move(self, game, move):
        self.sync()
        for target in clicks_for(game, move):
            self.click(target)

    def own(self, panel):
        return self.sync()[f"classroom/{panel}"]

    def say(self, text):
        """Answers the room's question."""
        return self.sync().ask("classroom/answer", "answer", text=text)

    def solve(self, task, *texts):
        """Answers a question in a homework."""
        self.sync().open(task)
        return [self.answer(text) for text in texts][-1]

    def close(self):
        self.socket.shutdown()


class Teacher(Page):
    def __init__(self, room):
        self.room = room
        super().__init__(new_desk_screen(room))

    def do(self, panel, action, **values):
        """Waits for it, since the room's thread takes its jobs in order."""
        self.send(f"classroom/{panel}", action, **values)
        assert self.room.url
        return self.own(panel)

    def own(self, panel):
        with self.screen.lock:
            return json.loads(json.dumps(self[f"classroom/{panel}"]))

    def until(self, panel, check):
        until(lambda: (state := self.own(panel)) and check(state), f"the {panel} panel shows it")
        return self.own(panel)


def play_out(game):
    while not game.outcome:
        game.step("greedy")
    return game


def rows(room, what, *columns):
    frame = room.to_frame(what)[list(columns)]
    return frame.astype(object).where(frame.notna(), None).values.tolist()


def crash(room):
    """Leaves the file as a kernel that dies does: never closed."""
    room._open.close(for_good=False)


def dilemma():
    """Red has rolled 3, and can reach F, G or I."""
    hunters = [{"at": "11"}, {}, {}]
    position = {"phase": "move", "roll": 3, "hunters": hunters}
    return gw.TreasureHunters.from_position(position, players=3, seed=3)


def short_deal(second_hand=("Jackalope", "Chupacabra", "Minotaur")):
    """Two seats, a few turns from the end."""
    first = {"hand": ["Selkie", "Selkie", "Yeti"], "face_up": ["Hydra"]}
    second = {"hand": list(second_hand), "face_down": ["Griffin"]}
    return gw.Monsters.from_position({"seats": [first, second]}, seed=4)
