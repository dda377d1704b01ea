"""Under Voila: click to repaint, and a lesson page's load time and memory against a page with one empty anywidget.

python -m benchmarks.pages [GAME]
"""

import shutil
import statistics
import sys
import tempfile
import time
from pathlib import Path

import nbformat
from playwright.sync_api import Browser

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


def repaints(browser: Browser, site: Server, path: str) -> list[float]:
    with Visitor(browser) as visitor:
        visitor.page.emulate_media(reduced_motion="no-preference")
        visitor.context.add_init_script(STOPWATCH)
        visitor.open(f"{site.url}voila/render/{path}#play")
        for _ in range(CLICKS):
            if not visitor.play_one():
                visitor.do("again")
        return visitor.page.evaluate("repaints")


def main(game: str = "nobunaga") -> bool:
    with tempfile.TemporaryDirectory() as home, chromium() as browser:
        folder = Path(home) / "notebooks"
        shutil.copytree(servers.notebooks(), folder)
        nbformat.write(empty_notebook(), folder / "empty.ipynb")
        command = [sys.executable, "-m", "voila", folder, "--template=cardlib", "--no-browser"]
        command += ["--Voila.ip=127.0.0.1", "--port={port}"]
        with Server(command, home, {"JUPYTER_PATH": str(servers.HERE / "jupyter")}) as site:
            pages = {"empty.ipynb": ".empty", f"ja/{game}.ipynb": ".ck-felt"}
            runs = [[load(browser, site, *page) for page in pages.items()] for _ in range(LOADS + 1)][1:]
            clicks = repaints(browser, site, f"ja/{game}.ipynb")
    p95 = statistics.quantiles(clicks, n=20)[-1]
    print(
        f"click to repaint: median {statistics.median(clicks):.0f} ms, p95 {p95:.0f} ms of {len(clicks)} (target 100)"
    )
    missed = p95 >= 100
    for at, (what, unit, target) in enumerate((("usable after", "s", 1.5), ("kernel memory", "MB", 1.3))):
        empty_page, lesson = (statistics.median(run[page][at] for run in runs) for page in (0, 1))
        ratio = lesson / empty_page
        print(f"{what}: lesson {lesson:.2f} {unit}, empty {empty_page:.2f} {unit}, ratio {ratio:.2f} (target {target})")
        missed |= ratio > target
    return missed


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
