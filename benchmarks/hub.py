"""The memory of the hub and of one pupil on it: python -m benchmarks.hub"""

import tempfile
import time
from pathlib import Path

import psutil

from tests.support.harness import chromium, wait_until
from tests.support.hub import start_hub
from tests.support.visitor import Visitor


def report(name, processes):
    memory = [process.memory_full_info() for process in processes]
    own, resident = (sum(getattr(each, kind) for each in memory) / 1e6 for kind in ("uss", "rss"))
    seconds = sum(sum(process.cpu_times()[:2]) for process in processes)
    print(f"{name}: {own:.0f} MB private, {resident:.0f} MB resident, {seconds:.1f} s of CPU")


def main():
    with tempfile.TemporaryDirectory() as home, chromium() as browser, start_hub(Path(home)) as hub:
        wait_until(lambda: "JupyterHub is now running" in hub.log(), what="the hub")
        with Visitor(browser) as pupil:
            began = time.monotonic()
            hub.log_in(pupil, "haru")
            pupil.page.wait_for_url("**/voila/render/**", timeout=90_000)
            pupil.settle()
            print(f"login to the list of games: {time.monotonic() - began:.0f} s")
            pupil.press(pupil.table.locator('a[href$="hearts.ipynb"]'))
            pupil.do("hand:C7")
            pupil.tab("play")
            for _ in range(5):
                pupil.play_one()
            main_process = psutil.Process(hub.process.pid)
            report(
                "hub and proxy", [main_process, *(each for each in main_process.children() if each.name() == "node")]
            )
            report("a pupil's server", hub.servers())
            report(f"their kernels ({len(hub.kernels())})", hub.kernels())


if __name__ == "__main__":
    main()
