"""A first visit on a slow line and a slow device, against a page with one empty anywidget under stock Voila.

    python -m benchmarks.slow_device [GAME | all]

Chromium has a phone's screen and a sixth of its speed, behind a relay on loopback that carries 2 Mbit/s with a round
trip of 300 ms. The game is Nobunaga, and the figures are medians of five visits. With `all`, every game is instead
opened once in both languages, and its first step, the practice and free play must answer.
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
from benchmarks.report import Report, detail, run
from benchmarks.slow_line import SlowLine
from tests.support.harness import Server, chromium, dashboards
from tests.support.visitor import PHONE, Visitor

SLOWER = 6
LOADS = 5
TARGET = 0.5


def visit(browser: Browser, line: SlowLine, path: str, usable: str, use: bool = False) -> tuple[float, int]:
    """The seconds until it is usable, and the bytes that came by then."""
    with Visitor(browser, viewport=PHONE, hurry=False) as visitor:
        visitor.context.set_default_timeout(180_000)
        visitor.context.new_cdp_session(visitor.page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWER})
        start, line.carried = time.perf_counter(), 0
        visitor.page.goto(line.url + path, wait_until="commit")
        visitor.page.wait_for_function("selector => document.querySelector(selector)", arg=usable, polling=100)
        result = time.perf_counter() - start, line.carried
        if use:
            visitor.do("hint")
            visitor.tab("practice")
            visitor.page.locator('[data-tab="play"]').click()
            # At their usual pace the bots can take over half a minute to come round.
            visitor.page.locator('.ck[aria-busy="false"]:not([data-ticking]):visible [data-key="panel:log"]').click()
            visitor.page.locator(".ck-log").wait_for(state="attached")
        if use and (visitor.errors or visitor.page.locator(".page-alarm button").is_visible()):
            raise Error(f"an alarm or an error: {visitor.errors}")
        return result


def every_page(browser: Browser, line: SlowLine) -> Report:
    seconds, failed = [], 0
    for path in (f"{lang}/{game}.ipynb" for game in cardlib.GAMES for lang in ("ja", "en")):
        try:
            seconds.append(visit(browser, line, f"voila/render/{path}", ".ck-felt", use=True)[0])
        except Error as error:
            failed += 1
            detail(f"{path}: {error}")
    report = Report("opened", "median", "slowest", "did not open")
    times = (f"{pick(seconds):.1f} s" if seconds else "" for pick in (statistics.median, max))
    report.row(len(seconds), *times, failed, met=not failed)
    return report


def main(game: str = "nobunaga") -> Report:
    with tempfile.TemporaryDirectory() as ours, tempfile.TemporaryDirectory() as theirs, chromium() as browser:
        if game == "all":
            with dashboards(ours) as site:
                return every_page(browser, SlowLine(site.port))
        report = Report("measure", "lesson page", "empty page", "ratio", "target")
        report.used("voila", chromium=browser.version)
        nbformat.write(empty_notebook(), Path(theirs) / "empty.ipynb")
        command = [sys.executable, "-m", "voila", "empty.ipynb", "--VoilaConfiguration.template=lab", "--no-browser"]
        command += ["--Voila.ip=127.0.0.1", "--port={port}"]
        with dashboards(ours) as site, Server(command, theirs) as stock:
            pages = (
                (SlowLine(site.port), f"voila/render/ja/{game}.ipynb", ".ck-felt"),
                (SlowLine(stock.port), "", ".empty"),
            )
            runs = [[visit(browser, *page) for page in pages] for _ in range(LOADS)]
    (lesson, its_bytes), (empty, their_bytes) = (
        [statistics.median(each[page][at] for each in runs) for at in (0, 1)] for page in (0, 1)
    )
    ratio = lesson / empty
    report.row(
        "usable after", f"{lesson:.1f} s", f"{empty:.1f} s", f"{ratio:.2f}", f"{TARGET} at most", met=ratio <= TARGET
    )
    sizes = (f"{size / 1e3:,.0f} kB" for size in (its_bytes, their_bytes))
    report.row("downloaded by then", *sizes, f"{its_bytes / their_bytes:.2f}", "")
    return report


if __name__ == "__main__":
    run("A slow device", main)
