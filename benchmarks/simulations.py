"""How `simulate` scales: with ten times the games, and with two workers.

    python -m benchmarks.simulations

Each run is a new process, so that its peak memory is its own. The exit status is 1 if a target is missed.
"""

import json
import subprocess
import sys
from statistics import fmean, median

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
    print(f"| {games:,} | {workers} | {seconds:.1f} s | {grown / 1e6:.0f} MB | {rows / 1e6:.0f} MB |", flush=True)
    return seconds, grown, rows, total


def main():
    print("| games | workers | time | peak memory grew by | the rows hold |\n|--:|--:|--:|--:|--:|")
    runs = [measure(games, 1) for games in (SMALL, SMALL, SMALL, LARGE, SMALL, SMALL, SMALL)]
    large = runs.pop(3)
    pairs = [(measure(PAIRED, 1), measure(PAIRED, 2)) for _ in range(PAIRS)]
    assert all(one[3] == two[3] for one, two in pairs)
    checks = [
        ("time for ten times the games", large[0] / fmean(run[0] for run in runs), 0, 12),
        ("memory against the rows' own", large[1] / large[2], 0, 2),
        ("speed of two workers against one", median(one[0] / two[0] for one, two in pairs), 1.6, 9),
    ]
    for name, ratio, low, high in checks:
        print(f"{name}: {ratio:.2f}x (target: {f'at least {low}' if low else f'at most {high}'})")
    return int(any(not low <= ratio <= high for _, ratio, low, high in checks))


if __name__ == "__main__":
    sys.exit(main())
