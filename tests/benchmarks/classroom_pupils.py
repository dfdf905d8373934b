"""Simulated pupils for tests/benchmarks/classroom.py, in a process of their own."""

import asyncio
import json
import random
import secrets
import sys
import time

from tornado.websocket import websocket_connect

from tests.play.page import patched

SECONDS_A_MOVE = 4
LANGUAGES = ("en", "es", "de", "fr") if "--languages" in sys.argv else ("en",)


class Pupil:
    """Keeps the state that a page would, and times its taps. One in three has a dark phone."""

    def __init__(self, number, socket):
        self.socket, self.rng = socket, random.Random(number)
        self.hello = {"type": "hello", "dark": number % 3 == 2, "narrow": True}
        self.hello["language"] = LANGUAGES[number % len(LANGUAGES)]
        self.state = self.screen = self.last_frame = self.shown_at = None
        self.waiting, self.last_id, self.taps = {}, 0, []
        self.news = asyncio.Event()
        self.reading = asyncio.create_task(self.read())

    async def read(self):
        while text := await self.socket.read_message():
            # Real phones read their pictures side by side, and this process would in turn.
            words, picture, _ = text.partition(',"paint":')
            message = json.loads(words + "}" * bool(picture))
            if "done" in message:
                self.waiting.pop(message["done"]).set_result(None)
            elif "whole" in message:
                self.state, self.shown_at = message["whole"], time.time()
            elif "patch" in message:
                patched(self.state, message["patch"])
                self.last_frame = text
            elif "screen" in message:
                self.screen, self.state = message["screen"], None
                self.greeting = asyncio.create_task(self.send(self.hello))
            self.news.set()

    async def send(self, message):
        """Raises if the room does not answer."""
        self.last_id += 1
        answer = self.waiting[self.last_id] = asyncio.Future()
        self.socket.write_message(
            json.dumps({**message, "screen": self.screen, "id": self.last_id})
        )
        await asyncio.wait_for(answer, 60)

    async def sync(self):
        await self.send({"type": "ping"})
        if self.screen:
            await self.greeting

    async def time_shown(self):
        await self.sync()
        return self.shown_at

    def ready(self):
        return [name for name, it in self.state["picture"]["targets"].items() if it.get("ready")]

    async def tap(self, target):
        began = time.perf_counter()
        await self.send({"type": "click", "target": target, "revision": self.state["revision"]})
        self.taps.append(time.perf_counter() - began)

    async def move(self):
        """A card takes two taps: the card, and then Lay."""
        if choices := self.ready():
            await self.tap(self.rng.choice(choices))
            if "lay" in self.ready():
                await asyncio.sleep(0.3)
                await self.tap("lay")

    async def vote(self, seconds):
        await asyncio.sleep(self.rng.uniform(0, seconds))
        await self.move()

    async def answer(self, seconds):
        await asyncio.sleep(self.rng.uniform(0, seconds))
        call = {"type": "panel", "panel": "classroom/answer", "action": "answer"}
        await self.send({**call, "text": str(self.rng.randint(1, 9))})

    async def play(self, seconds):
        due = time.monotonic() + self.rng.uniform(0, SECONDS_A_MOVE)
        end = time.monotonic() + seconds
        while due < end:
            if self.ready():
                await asyncio.sleep(due - time.monotonic())
                await self.move()
            else:
                self.news.clear()
                try:
                    await asyncio.wait_for(self.news.wait(), end - time.monotonic())
                except TimeoutError:
                    return
            due = time.monotonic() + SECONDS_A_MOVE - 0.3

    async def has_lost_nothing(self):
        """The patches add up to what a newcomer is told."""
        await self.sync()
        known = self.state
        await self.send(self.hello)
        return self.state is not known and self.state == known


class Pupils:
    def __init__(self):
        self.pupils = []

    async def connect(self, port, count, code=None):
        await self.each(lambda pupil: asyncio.sleep(0, pupil.socket.close()))

        async def arrive(number):
            pupil = Pupil(number, await websocket_connect(f"ws://127.0.0.1:{port}/socket"))
            if code:
                join = {"code": code, "token": secrets.token_hex(16), "name": f"Pupil {number}"}
                await pupil.send({"type": "join", **join})
                await pupil.sync()
            return pupil

        self.pupils = await asyncio.gather(*map(arrive, range(count)))

    async def longest_wait(self, seconds):
        """For an answer to one pupil, who keeps asking."""
        end, waits = time.monotonic() + seconds, []
        while (began := time.monotonic()) < end:
            await self.pupils[0].send({"type": "ping"})
            waits.append(time.monotonic() - began)
            await asyncio.sleep(0.1)
        return max(waits)

    async def each(self, act):
        return await asyncio.gather(*map(act, self.pupils))

    async def all(self, method, *arguments):
        return await self.each(lambda pupil: getattr(pupil, method)(*arguments))

    async def taps(self):
        return [seconds for pupil in self.pupils for seconds in pupil.taps]

    async def last_frame(self):
        return self.pupils[0].last_frame


def serve(pipe):
    """Takes the name of a method of `Pupils` with its arguments, and sends back the result."""

    async def main():
        pupils = Pupils()
        while order := await asyncio.to_thread(pipe.recv):
            pipe.send(await getattr(pupils, order[0])(*order[1:]))

    asyncio.run(main())
