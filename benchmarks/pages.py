"""Click to repaint, and a lesson page's load time and memory, in Chromium against Voila on loopback.

    python -m benchmarks.pages [GAME]

The game is Nobunaga, whose lesson is the longest. A repaint is timed from the click's own timestamp to just after the
first paint that shows the kernel's answer, over 200 clicks of free play with animation on. A page is usable when its
table is drawn. Each load is a first visit with an empty cache and a new kernel, and the figures are medians of seven.
The empty page is a notebook with one empty anywidget, under the same template. Memory is the kernel's PSS.
"""

import shutil
import statistics
import sys
import tempfile
import time
from pathlib import Path

import nbformat
from playwright.sync_api import Browser

from benchmarks.report import Report, run
from cardlib.publish import servers
from tests.support.harness import Server, chromium, wait_until
from tests.support.visitor import Visitor

LOADS = 7
CLICKS = 200
EMPTY = """import anywidget

class Empty(anywidget.AnyWidget):
    _esm = "export default { render({ el }) { el.className = 'empty' } }"

Empty()"""

# From the click's own timestamp to just after the first paint that shows the kernel's answer.
STOPWATCH = """
window.repaints = [];
addEventListener("click", (click) => {
  const table = click.target.closest(".ck");
  if (!table || click.target.closest("[data-key=hint]")) return;
  const watcher = new MutationObserver(() => {
    if (table.ariaBusy !== "false") return;
    watcher.disconnect();
    requestAnimationFrame(() => {
      const channel = new MessageChannel();
      channel.port1.onmessage = () => repaints.push(performance.now() - click.timeStamp);
      channel.port2.postMessage(0);
    });
  });
  watcher.observe(table, { attributeFilter: ["aria-busy"] });
}, true);
"""


def empty_notebook() -> nbformat.NotebookNode:
    empty = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(EMPTY)])
    empty.metadata.kernelspec = {"name": "python3", "display_name": "Python 3", "language": "python"}
    return empty


def load(browser: Browser, site: Server, path: str, usable: str) -> tuple[float, float]:
    """Seconds until a first visit is usable, and the kernel's megabytes (PSS) then."""
    wait_until(lambda: not site.kernels())
    with Visitor(browser, hurry=False) as visitor:
        start = time.perf_counter()
        visitor.page.goto(f"{site.url}voila/render/{path}", wait_until="commit")
        visitor.page.wait_for_function("selector => document.querySelector(selector)", arg=usable, polling=20)
        seconds = time.perf_counter() - start
        (kernel,) = site.kernels()
        return seconds, kernel.memory_full_info().pss / 1e6


def repaints(browser: Browser, url: str) -> list[float]:
    with Visitor(browser) as visitor:
        visitor.page.emulate_media(reduced_motion="no-preference")
        visitor.context.add_init_script(STOPWATCH)
        visitor.open(f"{url}#play")
        for _ in range(CLICKS):
            if not visitor.play_one():
                visitor.do("again")
        return visitor.page.evaluate("repaints")


def main(game: str = "nobunaga") -> Report:
    report = Report("measure", "lesson page", "empty page", "ratio", "target")
    with tempfile.TemporaryDirectory() as home, chromium() as browser:
        report.used("voila", chromium=browser.version)
        folder = Path(home) / "notebooks"
        shutil.copytree(servers.notebooks(), folder)
        nbformat.write(empty_notebook(), folder / "empty.ipynb")
        command = [sys.executable, "-m", "voila", folder, "--template=cardlib", "--no-browser"]
        command += ["--Voila.ip=127.0.0.1", "--port={port}"]
        with Server(command, home, {"JUPYTER_PATH": str(servers.HERE / "jupyter")}) as site:
            pages = {"empty.ipynb": ".empty", f"ja/{game}.ipynb": ".ck-felt"}
            runs = [[load(browser, site, *page) for page in pages.items()] for _ in range(LOADS + 1)][1:]
            clicks = repaints(browser, f"{site.url}voila/render/ja/{game}.ipynb")
    usual, p95 = statistics.median(clicks), statistics.quantiles(clicks, n=20)[-1]
    repaint = f"{usual:.0f} ms, {p95:.0f} ms"
    report.row("click to repaint, median and p95", repaint, "", "", "p95 under 100 ms", met=p95 < 100)
    for at, (what, shown, target) in enumerate(
        (("usable after", "{:.2f} s", 1.5), ("kernel memory", "{:.0f} MB", 1.3))
    ):
        empty, lesson = (statistics.median(each[page][at] for each in runs) for page in (0, 1))
        cells = shown.format(lesson), shown.format(empty), f"{lesson / empty:.2f}"
        report.row(what, *cells, f"{target} at most", met=lesson / empty <= target)
    return report


if __name__ == "__main__":
    run("Pages", main)
