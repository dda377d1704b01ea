"""The memory of JupyterHub and of one pupil on it.

    python -m benchmarks.hub

One pupil logs in, does a step of Hearts and plays five turns. It has no target.
"""

import tempfile
import time
from pathlib import Path

import psutil

from benchmarks.report import Report, detail, run
from tests.support.harness import chromium, wait_until
from tests.support.hub import start_hub
from tests.support.visitor import Visitor


def usage(processes):
    memory = [process.memory_full_info() for process in processes]
    own, resident = (sum(getattr(each, kind) for each in memory) / 1e6 for kind in ("uss", "rss"))
    seconds = sum(sum(process.cpu_times()[:2]) for process in processes)
    return f"{own:.0f} MB", f"{resident:.0f} MB", f"{seconds:.1f} s"


def main():
    with tempfile.TemporaryDirectory() as home, chromium() as browser, start_hub(Path(home)) as hub:
        wait_until(lambda: "JupyterHub is now running" in hub.log(), what="the hub")
        with Visitor(browser) as pupil:
            began = time.monotonic()
            hub.log_in(pupil, "haru")
            pupil.page.wait_for_url("**/voila/render/**", timeout=90_000)
            pupil.settle()
            detail(f"login to the list of games: {time.monotonic() - began:.0f} s")
            pupil.press(pupil.table.locator('a[href$="hearts.ipynb"]'))
            pupil.do("hand:C7")
            pupil.tab("play")
            for _ in range(5):
                pupil.play_one()
            main_process = psutil.Process(hub.process.pid)
            proxies = [each for each in main_process.children() if each.name() == "node"]
            report = Report("processes", "private memory", "resident memory", "CPU used so far")
            report.used("jupyterhub")
            report.row("the hub and its proxy", *usage([main_process, *proxies]))
            report.row("a pupil's server", *usage(hub.servers()))
            report.row(f"the kernels of their pages ({len(hub.kernels())})", *usage(hub.kernels()))
    return report


if __name__ == "__main__":
    run("The hub", main)
