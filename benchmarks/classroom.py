"""Thirty pupils on a real `cardlib class`, over websockets on loopback, with a teacher's page and a projector.

    python -m benchmarks.classroom [PUPILS]

All join at the same instant and fetch every file that a browser would. They do three steps of Nobunaga, play a deal
of it at six tables, and then ten cards of one Big or Small, taking 0.5 to 2 s over each move. The pupils run on the
server's own cores, and draw nothing; a school's Wi-Fi and its tablets will add to these times.
"""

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
from benchmarks.report import Report, run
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
    folders = f"{server.url}voila/", f"{server.url}cardlib/"
    return [url for url in asked if url.startswith(folders) and "/shutdown/" not in url]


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

    report = Report("measure", "result", "target")
    report.used("voila")
    report.row(f"all {count} are in", f"{max(joined):.0f} s", f"{JOIN_SECONDS} s", met=max(joined) <= JOIN_SECONDS)
    what = f"memory (PSS) of the server and {len(pupils) + 2} kernels"
    report.row(what, f"{used:.2f} GB", f"{MEMORY_GB} GB", met=used <= MEMORY_GB)
    for what, times in (
        ("a move reaches the other screens, median and p95", delays),
        (f"the same for the last guess at one table of {count}", crowd),
    ):
        usual, slow = milliseconds(times)
        report.row(what, f"{usual:.0f} ms, {slow:.0f} ms", f"p95 {MOVE_MS} ms", met=slow <= MOVE_MS)
    lost += steps_lost
    report.row(f"lost, of {moves} moves and {len(pupils) * STEPS} steps", lost or "none", "none", met=lost <= 0)
    return report


if __name__ == "__main__":
    run("A class", main)
