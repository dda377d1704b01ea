"""Thirty pupils on a real `cardlib class`, over real websockets on loopback: joining, a lesson, and shared games.

    python -m benchmarks.classroom [PUPILS]

Each pupil fetches every file that Chromium fetches for the page, but draws nothing. They share the computer with the
server. The exit status is 1 if a target is missed.
"""

import sys
import tempfile
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from random import Random
from statistics import median, quantiles

import psutil

import cardlib
from cardlib.core.reading import read_move
from cardlib.lessons.reader import built_in
from tests.support.harness import chromium
from tests.support.visitor import Visitor
from tests.support.wire import ClassServer, Wire

JOIN_SECONDS, MEMORY_GB, MOVE_MS = 45, 2.5, 300
THINKING = (0.5, 2.0)
"""How long a pupil takes over a move. Children take longer, so this is more load than a class gives."""
GAME, CROWD_GAME = cardlib.GAMES["nobunaga"], cardlib.GAMES["big_or_small"]
STEPS, ROUNDS = 3, 10


def files_of_a_page(server):
    with chromium() as browser, Visitor(browser) as visitor:
        asked = []
        visitor.page.on("request", lambda request: asked.append(request.url))
        visitor.open(server.teachers_link)
    return [url for url in asked if url.startswith(f"{server.url}voila/") and "/shutdown/" not in url]


def memory(server):
    total = 0
    for process in (psutil.Process(server.process.pid), *server.kernels()):
        with suppress(psutil.NoSuchProcess):
            total += process.memory_full_info().pss
    return total / 1e9


class Pupil(Wire):
    def __init__(self, server, number):
        super().__init__(server)
        self.name, self.rng = f"pupil {number}", Random(number)
        self.made = []  #: when each move was sent, with the move
        self.sent = 0
        self.files = ()

    def tell(self, message):
        self.sent = time.perf_counter() if message["key"] != "sync" else self.sent
        return super().tell(message)

    def connect(self, kernel=None):
        for url in self.files:
            assert self.get(url)[0] == 200
        super().connect(kernel)

    def come_in(self, code, files):
        self.files = files
        self.open("/", code=code, nickname=self.name)
        threading.Thread(target=self.beat, daemon=True).start()
        return time.perf_counter()

    def beat(self):
        with suppress(Exception):  # the socket closes at the end
            while not time.sleep(5):
                self.tell({"key": "sync", "value": self.page["serial"]})

    def learn(self):
        self.until(lambda: self.frame.get("heading"))
        for step in built_in(GAME).steps[:STEPS]:
            time.sleep(self.rng.uniform(*THINKING))
            self.answer(step, step.solution)
            self.click("onward")

    def move(self, move):
        self.make(move)
        self.made.append((self.sent, move))

    def play(self):
        self.until(lambda: self.frame.get("felt") and not self.frame.get("heading"))
        while True:
            self.until(lambda: "hint" in self.keys or self.frame["felt"].get("sheet"), 120)
            if "hint" not in self.keys:
                return
            self.press("hint")
            time.sleep(self.rng.uniform(*THINKING))
            self.move(read_move(self.frame["hinted"], GAME.verbs))

    def guess(self):
        for _ in range(ROUNDS):
            self.until(lambda: "move:big" in self.keys and "hint" in self.keys)
            time.sleep(self.rng.uniform(*THINKING))
            self.move(read_move("big", CROWD_GAME.verbs))
        self.until(lambda: "hint" in self.keys)

    def changed_after(self, sent):
        """Seconds until the position on this screen next changed. Only then does a table get a new token."""
        before = next(frame for when, frame in reversed(self.arrivals) if when < sent)["token"]
        return next(when for when, frame in self.arrivals if when >= sent and frame["token"] != before) - sent

    def revealed_after(self, sent):
        """The same for a round in which everyone guesses, where a pupil's own guess gives a new token too."""
        before = next(frame for when, frame in reversed(self.arrivals) if when < sent)["inner"]["felt"]["zones"]
        later = (when for when, frame in self.arrivals if when >= sent and frame["inner"]["felt"]["zones"] != before)
        return next(later) - sent


def everyone(pupils, action, *arguments):
    with ThreadPoolExecutor(len(pupils)) as pool:
        return list(pool.map(lambda pupil: action(pupil, *arguments), pupils))


def form(teacher, info):
    teacher.pick_from("course", info.title())
    teacher.click("tab:tables")
    teacher.click("form")


def seated(server, pupils):
    """For each open table, its pupils by seat."""
    tables, by_name = {}, {pupil.name: pupil for pupil in pupils}
    sql = "SELECT at_table, seat, nickname FROM seats JOIN pupils p ON pupil = p.id JOIN tables t ON at_table = t.id"
    for table, seat, name in server.read(f"{sql} WHERE open"):
        tables.setdefault(table, {})[seat] = by_name[name]
    return tables


def lost_moves(server, tables):
    lost = 0
    for table, seats in tables.items():
        for seat, pupil in seats.items():
            sql = "SELECT text FROM entries WHERE at_table = ? AND seat = ? AND NOT by_bot ORDER BY number"
            kept = [text for (text,) in server.read(sql, table, seat)]
            lost += len(pupil.made) - sum(one == other for one, (_, other) in zip(kept, pupil.made, strict=False))
    return lost


def milliseconds(delays):
    return 1000 * median(delays), 1000 * quantiles(delays, n=20)[-1]


def main(count=30):
    with tempfile.TemporaryDirectory() as home, ClassServer(Path(home), "--pupils", str(count)) as server:
        files = files_of_a_page(server)
        teacher, screen = Pupil(server, "teacher"), Pupil(server, "projector")
        screen.cookies, screen._opener = teacher.cookies, teacher._opener
        for wire, path in ((teacher, server.teachers_link), (screen, "/projector")):
            threading.Thread(target=wire.open(path).beat, daemon=True).start()
        pupils, start = [Pupil(server, number) for number in range(int(count))], time.perf_counter()
        joined = [when - start for when in everyone(pupils, Pupil.come_in, server.setting("code"), files)]

        teacher.pick_from("course", GAME.title())
        teacher.click("send")
        everyone(pupils, Pupil.learn)
        steps_lost = len(pupils) * STEPS - len(server.read("SELECT * FROM steps"))

        form(teacher, GAME)
        everyone(pupils, Pupil.play)
        tables, used = seated(server, pupils), memory(server)
        delays = [
            other.changed_after(sent)
            for seats in tables.values()
            for pupil in seats.values()
            for sent, _ in pupil.made
            for other in seats.values()
            if other is not pupil
        ]
        moves, lost = sum(len(pupil.made) for pupil in pupils), lost_moves(server, tables)

        for pupil in pupils:
            pupil.made = []
        form(teacher, CROWD_GAME)
        everyone(pupils, Pupil.guess)
        lasts = [max(pupil.made[at][0] for pupil in pupils) for at in range(ROUNDS)]
        crowd = [pupil.revealed_after(sent) for sent in lasts for pupil in pupils]
        moves, lost = moves + len(pupils) * ROUNDS, lost + lost_moves(server, seated(server, pupils))
        used = max(used, memory(server))

    (usual, slow), (crowd_usual, crowd_slow) = milliseconds(delays), milliseconds(crowd)
    checks = [
        (f"all {count} are in after {max(joined):.1f} s, half after {median(joined):.1f} s", max(joined), JOIN_SECONDS),
        (f"the server and {len(pupils) + 2} kernels take {used:.2f} GB", used, MEMORY_GB),
        (f"a move reaches the other screens in {usual:.0f} ms, p95 {slow:.0f} ms ({len(delays)} times)", slow, MOVE_MS),
        (f"with all at one table, in {crowd_usual:.0f} ms, p95 {crowd_slow:.0f} ms", crowd_slow, MOVE_MS),
        (f"{lost} of {moves} moves and {steps_lost} of {len(pupils) * STEPS} steps were lost", lost + steps_lost, 0),
    ]
    for line, figure, target in checks:
        print(f"{line} (target {target}: {'met' if figure <= target else 'MISSED'})")
    return int(any(figure > target for _, figure, target in checks))


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
