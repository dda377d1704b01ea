"""How `simulate` scales: with ten times the games, and with two workers.

    python -m benchmarks.simulations

Each run is a new process, so that its peak memory is its own. The exit status is 1 if a target is missed.
"""

import json
import subprocess
import sys

SMALL, LARGE = 10_000, 100_000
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
    small, large, shared = measure(SMALL, 1), measure(LARGE, 1), measure(LARGE, 2)
    assert large[3] == shared[3]
    checks = [
        ("time for ten times the games", large[0] / small[0], 0, 12),
        ("memory against the rows' own", large[1] / large[2], 0, 2),
        ("speed of two workers against one", large[0] / shared[0], 1.6, 9),
    ]
    for name, ratio, low, high in checks:
        print(f"{name}: {ratio:.2f}x (target: {f'at least {low}' if low else f'at most {high}'})")
    return int(any(not low <= ratio <= high for _, ratio, low, high in checks))


if __name__ == "__main__":
    sys.exit(main())
