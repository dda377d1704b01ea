"""The time and memory of each lab notebook on one core, from the kernel's start to its end.

    python -m benchmarks.labs [PART_OF_A_PATH ...]

Memory is that of the kernel and its workers together. The targets are a minute, by the CPU and by the clock, and 1 GB.
It needs Linux, to keep to one core. Nothing was measured on Binder itself.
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

from benchmarks.report import Report, detail, run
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


def main(*parts):
    paths = sorted(servers.notebooks().glob("*/lab/*.ipynb"))
    paths = [path for path in paths if any(part in "/".join(path.parts[-3:]) for part in parts or [""])]
    if not paths:
        sys.exit("No lab notebook has that in its path.")
    servers.use_own_jupyter_files()
    cores, report = os.sched_getaffinity(0), Report("notebook", "CPU (s)", "peak memory (MB)")
    os.sched_setaffinity(0, {max(cores)})
    for path in paths:
        cpu, clock, peak = measure(path)
        detail(f"{clock:.1f} s by the clock")
        within = max(cpu, clock) < MOST_SECONDS and peak < MOST_MB
        report.row(f"{path.parts[-3]}/lab/{path.stem}", f"{cpu:.1f}", f"{peak:.0f}", met=within)
    os.sched_setaffinity(0, cores)  # the report counts them
    return report


if __name__ == "__main__":
    run("Lab notebooks", main)
