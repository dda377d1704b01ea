"""Classes on a real `cardlib class` under `ulimit -Sn 256`, each with a teacher's page and a projector, on loopback.

    python -m benchmarks.classroom

Two pupils of each class are Chromium at a phone's size, and the rest are simulated on a websocket. All run on the
server's own cores, and take 0.5 to 2 s over a move. So that the simulated ones do not hold up each other's clocks, they
collect no garbage, and parse a frame only when they next look. A school's Wi-Fi and tablets will add to these times.

- **30** send the code at the same instant, and fetch every file that a browser would. They play Hearts for 10 s, and
  the server is then killed and started again. The time is from the kill until the last has their cards back.
- **200** play Hearts for 45 s: 160 at tables of four, and 40 alone against three strong bots each.
- **40** play Big or Small at one table for 45 s. A round is timed from its last guess.

Stock Voila's time is for 30 simulated visitors to fetch a page with one empty anywidget, and its files. A tap under
Voila is timed to its repaint, as under [Pages](#pages). In a class it is timed to each other pupil's frame: to its
arrival, or in a browser to its repaint. Memory is the server's resident size.
"""

import gc
import resource
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import ExitStack, contextmanager
from pathlib import Path
from statistics import quantiles
from types import SimpleNamespace

import nbformat
import psutil

from benchmarks.pages import empty_notebook, repaints
from benchmarks.pupils import Real, Simulated, next_change
from benchmarks.report import Report, detail, run
from tests.support.harness import Server, chromium, dashboards, wait_until
from tests.support.visitor import Visitor
from tests.support.wire import ClassServer, Wire

REAL, SECONDS, PATIENCE = 2, 45, 60


def everyone(pupils, action):
    with ThreadPoolExecutor(len(pupils)) as pool:
        return list(pool.map(action, pupils))


def files_of(browser, url, usable):
    """What a first visit fetches after the page itself."""
    with Visitor(browser) as visitor:
        asked = []
        visitor.page.on(
            "response", lambda got: got.ok and not got.request.is_navigation_request() and asked.append(got)
        )
        visitor.page.goto(url)
        visitor.page.locator(usable).first.wait_for(state="attached")
    return [each.url for each in asked if each.url.startswith("http://127.0.0.1") and "/api/" not in each.url]


def stock_voila(browser):
    """None if a visitor is left with no page, as sometimes happens when 30 kernels start at once."""
    command = [sys.executable, "-m", "voila", ".", "--VoilaConfiguration.template=lab", "--no-browser"]
    with tempfile.TemporaryDirectory() as home, ThreadPoolExecutor(30) as pool:
        nbformat.write(empty_notebook(), Path(home) / "empty.ipynb")
        with Server([*command, "--Voila.ip=127.0.0.1", "--port={port}"], home) as voila:
            files = files_of(browser, voila.page("empty"), ".empty")

            def visit(wire):
                assert "widget-view" in wire.get(voila.page("empty"))[1]
                assert {wire.get(url)[0] for url in files} == {200}

            began = time.time()
            served, waiting = wait([pool.submit(visit, Wire(voila)) for _ in range(30)], PATIENCE)
            fault = "no answer" if waiting else next(filter(None, (each.exception() for each in served)), None)
            if not fault:
                return time.time() - began
    detail(f"stock Voila left a visitor with no page ({fault!r}), so that try does not count")
    return None


@contextmanager
def lesson(browser, count):
    """A class with this many in it. `seconds` is how long they took to come in."""
    with tempfile.TemporaryDirectory() as home, ExitStack() as stack:
        server = stack.enter_context(ClassServer(Path(home), "--pupils", "200", ulimit="-Sn 256"))
        files, code = files_of(browser, server.teachers_link, ".ck[data-token]"), server.setting("code")

        def simulated(name, cookies=None):
            stack.callback((wire := Simulated(server, name, cookies)).leave)
            return wire

        def admit(wires):
            everyone(wires, lambda wire: wire.come_in("/", files, code=code, nickname=wire.name))
            return wires

        (teacher := simulated("teacher")).come_in(server.teachers_link)
        simulated("projector", teacher.cookies).come_in("/projector")
        real = [stack.enter_context(Real(browser, server, f"real {n}")) for n in range(REAL)]
        wires = [simulated(f"pupil {n}") for n in range(count - REAL)]
        time.sleep(1)
        began = time.time()
        for pupil in real:
            pupil.come_in()
        admit(wires)
        for pupil in real:
            pupil.page.wait_for_function("window.painted?.length")
        yield SimpleNamespace(
            server=server,
            teacher=teacher,
            pupils=[*real, *wires],
            seconds=max(pupil.frames[0][0] for pupil in (*real, *wires)) - began,
            admit=lambda count: admit([simulated(f"late {n}") for n in range(count)]),
        )
        assert "Traceback" not in server.log(), server.log()


def form(teacher, game):
    teacher.pick_from("course", game)
    teacher.click("tab:tables")
    teacher.pick_from("pace", "Fast")
    teacher.click("form")


def play(room, pupils, seconds):
    """Returns the server's megabytes."""
    server = psutil.Process(room.server.process.pid)
    server.cpu_percent()
    for pupil in pupils:
        pupil.play(True)
    time.sleep(seconds)
    detail(f"{len(pupils)} pupils keep the server {server.cpu_percent():.0f}% busy")
    for pupil in pupils:
        pupil.play(False)
    time.sleep(0.5)
    return server.memory_info().rss / 1e6


def tables(room):
    """The pupils at each, by seat."""
    found, by_name = {}, {pupil.name: pupil for pupil in room.pupils}
    for table, seat, name in room.server.read("SELECT at_table, seat, nickname FROM seats JOIN pupils ON pupil = id"):
        found.setdefault(table, {})[seat] = by_name[name]
    return found


def wrong_moves(room):
    """How many taps are not in the file, or moves in it are not a pupil's own taps."""
    wrong, sql = 0, "SELECT text FROM entries WHERE at_table = ? AND seat = ? ORDER BY number"
    for table, seats in tables(room).items():
        for seat, pupil in seats.items():
            kept = [text for (text,) in room.server.read(sql, table, seat)]
            made = [key.partition(":")[2] for _, key in pupil.taps]
            wrong += max(len(made), len(kept)) - sum(map(str.__eq__, made, kept))
    return wrong


def delays(taps, others, mark):
    """For each of the others, by whether it is a browser."""
    found = {True: [], False: []}
    for other in others:
        frames = other.frames
        found[isinstance(other, Real)] += [next_change(frames, when, mark) for when in taps]
    return found


def thirty(browser):
    with lesson(browser, 30) as room:
        form(room.teacher, "Hearts")
        memory = play(room, room.pupils, 10)
        before = [len(pupil.frames) for pupil in room.pupils]
        began = time.time()
        room.server.kill()
        room.server.__enter__()
        wait_until(lambda: all(len(pupil.frames) > count for pupil, count in zip(room.pupils, before, strict=True)))
        back = max(next(when for when, _ in pupil.frames if when > began + 0.1) for pupil in room.pupils) - began
        return room.seconds, memory, back, wrong_moves(room)


def two_hundred(browser):
    with lesson(browser, 160) as room:
        form(room.teacher, "Hearts")
        alone = room.admit(40)
        for pupil in alone:
            pupil.press("panel:settings")
            pupil.choose("set:level", "Strong")
            pupil.press("panel:settings")
        memory, found = play(room, room.pupils + alone, SECONDS), {True: [], False: []}
        for seats in tables(room).values():
            for pupil in seats.values():
                taps, others = [when for when, _ in pupil.taps], (each for each in seats.values() if each is not pupil)
                for real, times in delays(taps, others, lambda frame: frame["token"]).items():
                    found[real] += times
        return memory, found, wrong_moves(room), [seconds for pupil in alone for seconds in pupil.answers]


def one_table(browser):
    with lesson(browser, 40) as room:
        form(room.teacher, "Big or Small")
        memory = play(room, room.pupils, SECONDS)
        lasts = [max(when for when, _ in taps) for taps in zip(*(pupil.taps for pupil in room.pupils), strict=False)]
        return memory, delays(lasts, room.pupils, lambda frame: frame["inner"]["felt"]["zones"]), wrong_moves(room)


def p95(seconds):
    return 1000 * quantiles(seconds, n=20, method="inclusive")[-1]


def main():
    sys.setswitchinterval(0.0005)  # or 200 threads would hold back each other's clocks
    gc.disable()  # a collection here stops every simulated pupil for 0.2 to 1 s, which would be laid to the server
    most = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most, 8192), most))  # only the class is held to 256
    report = Report("measure", "class", "Voila", "ratio", "target")

    def compare(what, ours, theirs, unit, target=None):
        cells = (f"{each:.{1 if unit == 's' else 0}f} {unit}" for each in (ours, theirs))
        met = not target or ours / theirs <= target
        report.row(what, *cells, f"{ours / theirs:.2f}", f"{target} at most" if target else "", met=met)

    def limit(what, megabytes, most):
        report.row(what, f"{megabytes:.0f} MB", "", "", f"{most} MB", met=megabytes <= most)

    def played(who, memory, found):
        limit(f"{who}: memory", memory, 300)
        compare(f"{who}: a tap to the others' frames, p95", p95(found[True] + found[False]), tap, "ms", 1)
        compare(f"{who}: the same, in the browsers alone", p95(found[True]), tap, "ms")

    with chromium() as browser:
        report.used("voila", "tornado", chromium=browser.version)
        stock = stock_voila(browser) or stock_voila(browser) or stock_voila(browser) or sys.exit("no baseline")
        with tempfile.TemporaryDirectory() as home, dashboards(home) as voila:
            tap = p95(repaints(browser, voila.page("ja/nobunaga"))) / 1000
        seconds, memory, back, wrong = thirty(browser)
        compare("30: from the code to a first frame", seconds, stock, "s", 0.1)
        limit("30: memory", memory, 150)
        compare("30: all back after a kill", back, stock, "s", 0.2)
        memory, found, more, answers = two_hundred(browser)
        played("200", memory, found)
        compare("200: a tap against strong bots to its answer, p95", p95(answers), tap, "ms", 1)
        memory, found, most = one_table(browser)
        played("40 at one table", memory, found)
    wrong += more + most
    report.row("moves lost, or made by a bot for a pupil", wrong or "none", "", "", "none", met=not wrong)
    return report


if __name__ == "__main__":
    run("A class", main)
