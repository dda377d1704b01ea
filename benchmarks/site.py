"""The static site against the same page under Voila, in Chromium on loopback.

    python -m benchmarks.site

The page is Nobunaga's in Japanese, and the site is on Python's own file server. A visit is timed from its start until a
tap on Hint has been answered. A first visit has a new browser profile, and a later one a new tab of that profile.
Another game is Hearts, timed from the tap on its tile at home. These are medians of five, and taps are timed as under
[Pages](#pages). The download is all that the first visit fetches, with the copy for use offline: as gzip makes it, and
as this server, which compresses nothing, sends it.

An hour's play is 1,920 taps of free play, hints among them, with the pauses cut out. It goes through the sixteen games
twice in one tab. Memory is the private dirty memory of the tab's whole process at the end of each round, after
collecting garbage.

The slow case has a line of 2 Mbit/s with a round trip of 300 ms, and is run once. Chromium's own throttling spares
workers, so the tab's process is instead suspended for five sixths of the time. Voila's kernel is not slowed.
"""

import gzip
import re
import statistics
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import psutil
from playwright.sync_api import Browser, Page

import cardlib
from benchmarks.pages import repaints
from benchmarks.report import Report, detail, run
from benchmarks.slow_line import SlowLine
from tests.support.harness import Server, chromium, dashboards, static_site, wait_until
from tests.support.visitor import Visitor

LOADS = 5
REST = 1.5  # seconds, for the last tab to close and the next to open
TAPS = 1920
SLOWER = 6
VOILA, SITE = "voila/render/ja/nobunaga.ipynb", "ja/nobunaga.html"

FIRST_TAP = """() => {
  const table = document.querySelector('.ck[aria-busy="false"]:has(.ck-felt)');
  if (table?.dataset.tapped) return performance.now();
  if (table) {
    table.dataset.tapped = "yes";
    table.querySelector("[data-key=hint]").click();
  }
}"""

PLAY = """async ([game, taps]) => {
  async function shown(selector) {
    for (;;) {
      const found = [...document.querySelectorAll(selector)].filter((each) => each.offsetWidth);
      if (found.length) return found;
      await new Promise((resolve) => setTimeout(resolve, 4));
    }
  }
  (await shown(`.ck-game[href="${game}.html"]`))[0].click();
  (await shown("[data-tab=play]"))[0].click();
  const table = '[data-part=play] .ck[aria-busy="false"]:not([data-ticking])';
  const controls = ":is(.ck-main *, .ck-actions *, .ck-held, .ck-zone, .ck-places, .ck-slot, [data-key=hint])";
  for (let tap = 0; tap < taps; tap++) {
    const offered = await shown(`${table} ${controls}[data-key]:not([aria-disabled], [data-dim], [data-key=review])`);
    offered[Math.floor(Math.random() * offered.length)].dispatchEvent(new MouseEvent("click", { bubbles: true }));
  }
  document.querySelector(".page-home").click();
}"""


def first_tap(page: Page, url: str | None = None) -> float:
    """The page's clock, in seconds, when it has answered a tap."""
    if url:
        page.goto(url, wait_until="commit")
    return page.wait_for_function(FIRST_TAP, polling=10, timeout=300_000).json_value() / 1000


def site_visits(visitor: Visitor, root: str, rest: float = REST) -> tuple[float, float, float]:
    """A first visit, a later one, and another game."""
    first = first_tap(visitor.page, root + SITE)
    visitor.page.wait_for_function("navigator.serviceWorker.controller", timeout=300_000)
    visitor.page.close()
    page = visitor.new_tab()
    time.sleep(rest)
    later = first_tap(page, root + SITE)
    page.locator(".page-home").click()
    tile = page.locator('.ck-game[href="hearts.html"]')
    tile.wait_for()
    time.sleep(rest / 2)
    began = tile.evaluate("tile => (tile.click(), performance.now() / 1000)")
    return first, later, first_tap(page) - began


def visits(browser: Browser, voila: Server, site: Server) -> tuple[float, ...]:
    with Visitor(browser, hurry=False) as visitor:
        time.sleep(REST)
        baseline = first_tap(visitor.page, voila.url + VOILA)
    wait_until(lambda: not voila.kernels())
    with Visitor(browser, hurry=False) as visitor:
        time.sleep(REST)
        times = baseline, *site_visits(visitor, site.url)
    detail(" ".join(f"{each:.2f}" for each in times))
    return times


def tabs() -> list[psutil.Process]:
    """The processes of the pages in the browser that we started."""
    found = []
    for child in psutil.Process().children(recursive=True):
        with suppress(psutil.Error):
            found += [child] if "--type=renderer" in " ".join(child.cmdline()) else []
    return found


@contextmanager
def slowed() -> Iterator[None]:
    over = threading.Event()

    def hold_back() -> None:
        while not over.is_set():
            processes = tabs()
            for signal, seconds in [
                (psutil.Process.suspend, 0.004 * (SLOWER - 1)),
                (psutil.Process.resume, 0.004),
            ] * 20:
                for process in processes:
                    with suppress(psutil.Error):
                        signal(process)
                time.sleep(seconds)

    (thread := threading.Thread(target=hold_back)).start()
    try:
        yield
    finally:
        over.set()
        thread.join()


def private(process: psutil.Process) -> float:
    """The megabytes that it has written to. The rest are files, which a device can drop and read again."""
    return sum(part.private_dirty for part in process.memory_maps()) / 1e6


def memory(browser: Browser, site: Server) -> list[float]:
    """Megabytes after each of two rounds. Playwright's locators would keep every page's elements alive."""
    sizes = []
    with Visitor(browser) as visitor:
        visitor.page.goto(f"{site.url}ja/index.html")
        for _ in range(2):
            for game in cardlib.GAMES:
                visitor.page.evaluate(PLAY, [game, TAPS // 2 // len(cardlib.GAMES)])
            for scope in (visitor.page, *visitor.page.workers):
                scope.evaluate("gc()")
            time.sleep(5)
            sizes.append(max(map(private, tabs())))
    return sizes


def slow_case(browser: Browser, voila: Server, site: Server) -> tuple[float, float, tuple[float, ...], list[bytes]]:
    """Voila's visit, the site's picture and its visits, and the files that those fetched."""
    with slowed():
        with Visitor(browser, hurry=False) as visitor:
            baseline = first_tap(visitor.page, SlowLine(voila.port).url + VOILA)
        line, earlier = SlowLine(site.port), len(site.log())
        root = line.url + site.url.removeprefix(f"http://127.0.0.1:{site.port}/")
        with Visitor(browser, hurry=False) as visitor:
            visitor.context.set_default_timeout(300_000)
            visitor.context.add_init_script(PICTURE)
            times = site_visits(visitor, root, rest=12)
            picture = float(visitor.context.pages[0].evaluate("localStorage.picture")) / 1000
    fetched = re.findall(r'"GET /(\S+) HTTP/1.1" 200', site.log()[earlier:])
    return baseline, picture, times, [(site.home / path).read_bytes() for path in fetched]


PICTURE = """(function look() {
  const shown = [...document.querySelectorAll(".site-still")].some((each) => each.offsetWidth);
  if (shown) localStorage.picture ??= performance.now();
  else requestAnimationFrame(look);
})()"""


def main() -> Report:
    report = Report("measure", "site", "Voila", "ratio", "target")
    with (
        tempfile.TemporaryDirectory() as one,
        tempfile.TemporaryDirectory() as other,
        chromium("--js-flags=--expose-gc") as browser,
    ):
        report.used("voila", chromium=browser.version)
        with dashboards(one) as voila, static_site(other) as site:
            runs = [visits(browser, voila, site) for _ in range(LOADS + 1)][1:]
            baseline, *times = map(statistics.median, zip(*runs, strict=True))
            names = "first visit, to the first working tap", "later visit", "another game"
            for name, seconds, target in zip(names, times, (1, 0.6, 0.15), strict=True):
                cells = f"{seconds:.2f} s", f"{baseline:.2f} s", f"{seconds / baseline:.2f}"
                report.row(name, *cells, f"{target} at most", met=seconds / baseline <= target)

            taps = (repaints(browser, url) for url in (site.url + SITE, voila.url + VOILA))
            ours, theirs = (statistics.quantiles(each, n=20)[-1] for each in taps)
            cells = f"{ours:.0f} ms", f"{theirs:.0f} ms", f"{ours / theirs:.2f}"
            report.row("tap to repaint, p95", *cells, "1 at most", met=ours <= theirs)

            half, whole = memory(browser, site)
            cells = f"{half:.0f} MB, {whole:.0f} MB", "", f"{whole / half:.2f}"
            target = "under 150 MB, and 1.1 at most"
            report.row("memory after half an hour, and an hour", *cells, target, met=whole < min(150, half * 1.1))

            baseline, picture, slow, files = slow_case(browser, voila, site)
            small, plain = sum(len(gzip.compress(file)) for file in files) / 1e6, sum(map(len, files)) / 1e6
            cells = f"{small:.2f} MB, {plain:.2f} MB", "", ""
            report.row("first download, compressed and not", *cells, "8 MB compressed at most", met=small <= 8)
            for name, seconds in zip(("the step's words and picture", *names), (picture, *slow), strict=True):
                report.row(
                    f"slow case: {name}", f"{seconds:.1f} s", f"{baseline:.1f} s", f"{seconds / baseline:.2f}", ""
                )
    return report


if __name__ == "__main__":
    run("The static site", main)
