"""A first visit on a slow line and a slow device, against a page with one empty anywidget under stock Voila.

python -m benchmarks.slow_device [GAME | all]

With `all`, every game is opened in both languages, and its first step, the practice and free play must answer.
"""

import statistics
import sys
import tempfile
import time
from pathlib import Path

import nbformat
from playwright.sync_api import Browser, Error

import cardlib
from benchmarks.pages import empty_notebook
from benchmarks.slow_line import SlowLine
from tests.support.harness import Server, chromium, dashboards
from tests.support.visitor import PHONE, Visitor

SLOWER = 6
LOADS = 5
TARGET = 0.5


def visit(browser: Browser, line: SlowLine, path: str, usable: str, tabs: tuple[str, ...] = ()) -> tuple[float, int]:
    """The seconds until it is usable, and the bytes that came by then."""
    with Visitor(browser, viewport=PHONE, hurry=False) as visitor:
        visitor.context.set_default_timeout(180_000)
        visitor.context.new_cdp_session(visitor.page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWER})
        start, line.carried = time.perf_counter(), 0
        visitor.page.goto(line.url + path, wait_until="commit")
        visitor.page.wait_for_function("selector => document.querySelector(selector)", arg=usable, polling=100)
        result = time.perf_counter() - start, line.carried
        if tabs:
            visitor.do("hint")
        for tab in tabs:
            visitor.tab(tab)
        if tabs and (visitor.errors or visitor.page.locator(".page-alarm button").is_visible()):
            raise Error(f"an alarm or an error: {visitor.errors}")
        return result


def every_page(browser: Browser, line: SlowLine) -> bool:
    seconds, failed = [], 0
    for path in (f"{lang}/{game}.ipynb" for game in cardlib.GAMES for lang in ("ja", "en")):
        try:
            seconds.append(visit(browser, line, f"voila/render/{path}", ".ck-felt", ("practice", "play"))[0])
        except Error as error:
            failed += 1
            print(path, error)
    print(
        f"{len(seconds)} opened, {failed} did not; median {statistics.median(seconds):.1f} s, most {max(seconds):.1f} s"
    )
    return failed > 0


def main(game: str = "nobunaga") -> bool:
    with tempfile.TemporaryDirectory() as ours, tempfile.TemporaryDirectory() as theirs, chromium() as browser:
        if game == "all":
            with dashboards(ours) as site:
                return every_page(browser, SlowLine(site.port))
        nbformat.write(empty_notebook(), Path(theirs) / "empty.ipynb")
        command = [
            sys.executable,
            "-m",
            "voila",
            "empty.ipynb",
            "--no-browser",
            "--Voila.ip=127.0.0.1",
            "--port={port}",
        ]
        command.append("--VoilaConfiguration.template=lab")
        with dashboards(ours) as site, Server(command, theirs) as stock:
            pages = (
                (SlowLine(site.port), f"voila/render/ja/{game}.ipynb", ".ck-felt"),
                (SlowLine(stock.port), "", ".empty"),
            )
            runs = [[visit(browser, *page) for page in pages] for _ in range(LOADS)]
    (lesson, its_bytes), (empty, their_bytes) = (
        [statistics.median(run[page][at] for run in runs) for at in (0, 1)] for page in (0, 1)
    )
    print(f"usable after: lesson {lesson:.1f} s, empty {empty:.1f} s, ratio {lesson / empty:.2f} (target {TARGET})")
    print(f"downloaded: lesson {its_bytes / 1e3:.0f} kB, empty {their_bytes / 1e3:.0f} kB")
    return lesson / empty > TARGET


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
