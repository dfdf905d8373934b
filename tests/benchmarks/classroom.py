"""A room under 20 and 200 simulated pupils.

    python -m tests.benchmarks.classroom [--brief] [--languages]

Everything is on 127.0.0.1, and it ends by itself in about five minutes. The room saves itself,
and its projector is on show. The pupils have their own process, so the CPU times are the room's.
"""

import multiprocessing
import statistics
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

import psutil
from tornado import httpserver, netutil, web, websocket

import ghostwidgets as gw
from ghostwidgets.classroom.activities import vote as votes
from ghostwidgets.classroom.loop import RoomLoop
from tests.benchmarks.classroom_pupils import serve
from tests.classroom.phones import Teacher, code_of, greedy_move, play_out

BRIEF = "--brief" in sys.argv
SIZES = (20, 200)
VOTES, SECONDS_TO_VOTE = (3 if BRIEF else 8), 3
SECONDS_AT_TABLES = 8 if BRIEF else 24
LESSONS, CLASS_SIZE = 10, 30
GAMES = (gw.TreasureHunters, gw.Monsters)


class RemotePupils:
    def __init__(self):
        context = multiprocessing.get_context("spawn")
        self.pipe, theirs = context.Pipe()
        self.process = context.Process(target=serve, args=(theirs,), daemon=True)
        self.process.start()
        theirs.close()

    def __call__(self, *order):
        self.pipe.send(order)
        return self.pipe.recv()

    def close(self):
        self.pipe.send(None)
        self.process.join()


@contextmanager
def full_room(pupils, size):
    with (
        tempfile.TemporaryDirectory() as folder,
        gw.Classroom(port=0, save=Path(folder, "room.db")) as room,
    ):
        pupils("connect", urlsplit(room.url).port, size, code_of(room.url))
        yield room, Teacher(room)


def cpu_of(act):
    """With what follows a moment later: the sending, the saving and the projector's update."""
    time.sleep(0.4)
    began = time.process_time()
    act()
    time.sleep(0.3)
    return time.process_time() - began


def report(what, pupils, cpu):
    taps = sorted(pupils("taps"))
    assert all(pupils("all", "has_lost_nothing"))
    print(
        f"{what}: {len(taps)} taps, none lost, median {1000 * statistics.median(taps):.0f} ms, "
        f"19 in 20 within {1000 * taps[int(0.95 * len(taps))]:.0f} ms; {cpu:.2f} s of CPU; "
        f"{(psutil.Process().memory_info().rss - MEMORY_AT_START) / 1e6:.0f} MB added so far"
    )


def vote(pupils, size):
    """The CPU time in all, that of each step, and the frame that each step sent."""
    votes.ROLL_SECONDS = 3600  # Each step is taken here, to be timed.
    game, steps, frames = gw.TreasureHunters(players=4, seed=7), [], []
    with full_room(pupils, size) as (room, teacher):
        began = time.process_time()
        room.vote(game)
        teacher.screen.match.set_clock(delay=3600)
        for _ in range(VOTES):
            pupils("all", "sync")
            while game.to_play is None:
                steps.append(cpu_of(game.step))
                frames.append(pupils("last_frame"))
            pupils("all", "vote", SECONDS_TO_VOTE)
            assert teacher.do("vote", "close")["poll"]["cast"] == size
            move = greedy_move(game)
            steps.append(cpu_of(lambda move=move: game.play(move)))
            frames.append(pupils("last_frame"))
        cpu = time.process_time() - began
        report(f"A vote of {size}", pupils, cpu)
    return cpu, steps, frames


def bare_broadcasts(pupils, size, frames):
    """The CPU time for tornado alone to send each of the frames to every pupil."""
    loop, phones = RoomLoop(), []

    class Socket(websocket.WebSocketHandler):
        def open(self):
            self.set_nodelay(True)
            phones.append(self)

    def listen():
        server = httpserver.HTTPServer(web.Application([("/socket", Socket)]))
        server.add_sockets(sockets := netutil.bind_sockets(0, "127.0.0.1"))
        return server, sockets[0].getsockname()[1]

    def broadcast(frame):
        data = frame.replace('{"patch":', '{"bare":', 1).encode()
        return cpu_of(lambda: loop.call(lambda: [phone.write_message(data) for phone in phones]))

    server, port = loop.call(listen)
    pupils("connect", port, size)
    costs = list(map(broadcast, frames))
    loop.call(server.stop)
    loop.close()
    return costs


def tables(pupils, size, game_type):
    with full_room(pupils, size) as (room, teacher):
        began = time.process_time()
        room.tables(game_type(players=4, seed=7))
        pupils("all", "sync")
        dealt = time.process_time() - began
        pupils("all", "play", SECONDS_AT_TABLES)
        teacher.do("tables", "pause", on=True)
        cpu, steps = time.process_time() - began, sum(len(game.played) for game in room.games)
        name = f"{len(room.games)} tables of {game_type.__name__}, {steps} steps"
        report(f"{name} (dealt in {dealt:.2f} s of CPU)", pupils, cpu)
    return cpu


def day_of_lessons(pupils):
    """The CPU time of an answer, with its saving, in each of a room's lessons."""
    costs = []
    with full_room(pupils, CLASS_SIZE) as (room, _):
        for lesson in range(LESSONS):
            played = len(room.games)
            room.tables(gw.Monsters(players=3, seed=lesson))
            for game in room.games[played:]:
                play_out(game)
            room.ask(gw.Question(f"What is {lesson} + 1?", answer=lesson + 1))
            pupils("all", "sync")
            time.sleep(1.5)
            began = time.process_time()
            pupils("all", "answer", SECONDS_TO_VOTE)
            time.sleep(1.5)
            costs.append(1000 * (time.process_time() - began) / CLASS_SIZE)
        assert len(room.to_frame("answers")) == LESSONS * CLASS_SIZE
    print(
        f"An answer: {costs[0]:.1f} ms of CPU in the first lesson, and {costs[-1]:.1f} ms in the "
        f"tenth: {costs[-1] / costs[0]:.2f} times."
    )


def plan(pupils, size):
    """All scan the code at once, and then the teacher presses Next."""
    house = gw.TreasureHunters(players=4, seed=7)
    question = gw.Question("Two dice?", answer="5/9")
    steps = {
        "a slide": lambda it: it.show("The house", game=house),
        "a question": lambda it: it.ask(question),
        "a vote": lambda it: it.vote(house),
        "a homework": lambda it: it.assign(gw.Homework("Week 1", ["doors-are-free", question])),
        "tables of Treasure Hunters": lambda it: it.tables(house),
        "tables of Monsters": lambda it: it.tables(gw.Monsters(players=4, seed=7)),
    }
    lesson = gw.Plan("Benchmark").show("Welcome")
    for add in steps.values():
        lesson = add(lesson)
    pupils("all", "sync")  # Their process has started.
    began = time.time()
    with full_room(pupils, size) as (room, teacher):
        print(f"{len(room.pupils)} pupils have joined in {time.time() - began:.1f} s.")
        room.teach(lesson)
        for name in steps:
            pupils("all", "sync")
            time.sleep(2)
            began, cpu = time.time(), time.process_time()
            teacher.send("classroom/plan", "next")
            wait = pupils("longest_wait", 3)
            times = [each - began for each in pupils("all", "time_shown")]
            print(
                f"Next, to {name}: the first phone has it in {min(times):.2f} s and the last in "
                f"{max(times):.2f} s. The longest wait for an answer is {wait:.2f} s, and the room "
                f"used {time.process_time() - cpu:.2f} s of CPU."
            )


def main():
    pupils = RemotePupils()
    plan(pupils, SIZES[-1])
    day_of_lessons(pupils)
    vote(pupils, 3)  # The art is drawn once, and must not count against the smaller class.
    (few, _, _), (many, steps, frames) = (vote(pupils, size) for size in SIZES)
    step, bare = map(statistics.median, (steps, bare_broadcasts(pupils, SIZES[-1], frames)))
    print(
        f"A vote's step: {1000 * step:.1f} ms of CPU, and a bare broadcast {1000 * bare:.1f} ms: "
        f"{step / bare:.1f} times. From 20 pupils to 200: {many / few:.1f} times."
    )
    for game_type in GAMES:
        few, many = (tables(pupils, size, game_type) for size in SIZES)
        print(f"From 20 pupils to 200: {many / few:.1f} times.")
    pupils.close()


MEMORY_AT_START = psutil.Process().memory_info().rss

if __name__ == "__main__":
    main()
