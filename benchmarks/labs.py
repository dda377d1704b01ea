"""The time and memory of each lab notebook on one core: python -m benchmarks.labs [part of a path ...]

It exits with 1 if any takes a minute, or 1 GB. Needs Linux, to keep to one core.
"""

import os
import resource
import sys
import threading
import time
from contextlib import suppress

import nbformat
import psutil
from nbclient import NotebookClient

from cardlib.publish import servers

MOST_SECONDS, MOST_MB = 60, 1000


def children_cpu():
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def memory():
    """Of the kernel and all its workers. Shared pages count for each, so this errs high."""
    total = 0
    for child in psutil.Process().children(recursive=True):
        with suppress(psutil.Error):
            total += child.memory_info().rss
    return total / 1e6


def measure(path):
    """CPU seconds, seconds by the clock, and peak megabytes, from the kernel's start to its end."""
    samples, done = [0.0], threading.Event()

    def watch():
        while not done.wait(0.1):
            samples.append(memory())

    threading.Thread(target=watch, daemon=True).start()
    cpu, start = children_cpu(), time.perf_counter()
    try:
        NotebookClient(nbformat.read(path, as_version=4)).execute()
    finally:
        done.set()
    return children_cpu() - cpu, time.perf_counter() - start, max(samples)


def main():
    os.sched_setaffinity(0, {max(os.sched_getaffinity(0))})
    servers.use_own_jupyter_files()
    paths = sorted(servers.notebooks().glob("*/lab/*.ipynb"))
    paths = [path for path in paths if any(part in "/".join(path.parts[-3:]) for part in sys.argv[1:] or [""])]
    within = bool(paths)
    print("| notebook | CPU (s) | clock (s) | peak memory (MB) |\n|---|---|---|---|")
    for path in paths:
        cpu, clock, peak = measure(path)
        print(f"| {path.parts[-3]}/lab/{path.stem} | {cpu:.1f} | {clock:.1f} | {peak:.0f} |", flush=True)
        within &= max(cpu, clock) < MOST_SECONDS and peak < MOST_MB
    return 0 if within else 1


if __name__ == "__main__":
    sys.exit(main())
