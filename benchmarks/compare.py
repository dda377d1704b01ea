"""This checkout's speed against another's, in one run.

    python -m benchmarks.compare OTHER_CHECKOUT [ROUNDS]

The two take turns at the work in `benchmarks/workloads.py`, each time in a new process of this Python, timed by the
CPU. A ratio above 1 means that this checkout is slower. The exit status is 1 if a median ratio is above 1.1.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median

from benchmarks.report import Report

HERE = Path(__file__).resolve().parents[1]
ROUNDS, SLOWEST = 5, 1.1


def times(checkout: Path, scratch: str) -> dict[str, float]:
    """Bytecode goes to `scratch`, so that both checkouts have it and neither is written to."""
    settings = {"PYTHONPATH": str(checkout), "PYTHONPYCACHEPREFIX": scratch, "CARDLIB_HOME": scratch}
    settings |= {"PYTHONDONTWRITEBYTECODE": "", "PYTHONHASHSEED": "0"}
    command = [sys.executable, "-P", HERE / "benchmarks" / "workloads.py"]
    source, found = json.loads(subprocess.check_output(command, env=os.environ | settings))
    assert Path(source).parents[1] == checkout, f"{source} was timed in place of {checkout}"
    return found


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("other", type=Path)
    parser.add_argument("rounds", type=int, nargs="?", default=ROUNDS)
    given = parser.parse_args()
    if not (given.other / "cardlib" / "__init__.py").exists():
        parser.error(f"{given.other} is no checkout of cardlib")
    if given.rounds < 1:
        parser.error("it takes at least one round")
    with tempfile.TemporaryDirectory() as scratch:
        pairs = [(times(given.other.resolve(), scratch), times(HERE, scratch)) for _ in range(given.rounds + 1)]
    del pairs[0]  # it compiled the bytecode
    report = Report("work", "other (ms)", "this (ms)", "ratio (range)")
    for work in pairs[0][0]:
        ratios = [this[work] / other[work] for other, this in pairs]
        sides = (f"{1000 * median(each[work] for each in side):.4g}" for side in zip(*pairs, strict=True))
        spread = f"{median(ratios):.2f} ({min(ratios):.2f}–{max(ratios):.2f})"
        report.row(work, *sides, spread, met=median(ratios) <= SLOWEST)
    return int(report.missed)


if __name__ == "__main__":
    sys.exit(main())
