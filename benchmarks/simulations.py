"""How `simulate` scales, with ten times the games and with two workers.

    python -m benchmarks.simulations

It plays Napoleon between random bots that are defined in the script. Each run is a new process, so that its peak memory
is its own, and its time includes starting the workers.
"""

import json
import subprocess
import sys
from statistics import fmean, median

from benchmarks.report import Report, detail, run

SMALL, LARGE = 10_000, 100_000
PAIRED, PAIRS = 20_000, 5  # one worker and two take turns, since a shared machine's speed drifts
RUN = """
import json, resource, sys, time
import cardlib

def run(games, workers):
    bots = [lambda view, rng: rng.choice(view.legal_moves)] * 4
    return cardlib.simulate("nap", games, bots, 1, workers=workers, progress=False)

run(10, 1)
before, start = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss, time.perf_counter()
frame = run(*map(int, sys.argv[1:]))
seconds, grown = time.perf_counter() - start, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss - before
rows = frame.memory_usage().sum() + sum(map(sys.getsizeof, frame.replay[::4]))
print(json.dumps([seconds, grown * 1024, int(rows), int(frame.score.abs().sum())]))
"""


def measure(games, workers):
    done = subprocess.run([sys.executable, "-c", RUN, str(games), str(workers)], capture_output=True, check=True)
    seconds, grown, rows, total = json.loads(done.stdout)
    detail(f"{games:,} games on {workers}: {seconds:.1f} s, and memory grew by {grown / 1e6:.0f} MB")
    return seconds, grown, rows, total


def main():
    runs = [measure(games, 1) for games in (SMALL, SMALL, SMALL, LARGE, SMALL, SMALL, SMALL)]
    large = runs.pop(3)
    pairs = [(measure(PAIRED, 1), measure(PAIRED, 2)) for _ in range(PAIRS)]
    assert all(one[3] == two[3] for one, two in pairs)
    (seconds, grown, rows, _), small = large, fmean(each[0] for each in runs)
    gains = [one[0] / two[0] for one, two in pairs]
    report = Report("measure", "result", "ratio", "target")
    what = f"{SMALL:,} games (the mean of six runs) and {LARGE:,}, on one worker"
    report.row(
        what, f"{small:.1f} s, {seconds:.0f} s", f"{seconds / small:.1f}", "12 at most", met=seconds / small <= 12
    )
    what = f"growth of peak memory for {LARGE:,} games, and what their rows hold"
    report.row(
        what, f"{grown / 1e6:.0f} MB, {rows / 1e6:.0f} MB", f"{grown / rows:.2f}", "2 at most", met=grown / rows <= 2
    )
    what = f"two workers against one, as the median of {PAIRS} pairs of {PAIRED:,} games"
    spread = f"from {min(gains):.1f} to {max(gains):.1f}"
    report.row(what, spread, f"{median(gains):.2f}", "1.6 at least", met=median(gains) >= 1.6)
    return report


if __name__ == "__main__":
    run("Simulations", main)
