"""How long a practice question takes, in CPU time from the browser's message to the frame as JSON.

    python -m benchmarks.practice [SEEDS]

It asks a question on every rule that has them, from 100 seeds each. The yardstick is a deal of Hearts played at random.
"""

import json
import random
import statistics
import subprocess
import sys
import time

import cardlib
from benchmarks.report import Report, detail, run
from cardlib.lessons.practice import askable

TARGET_MS = 200

FIRST = """
import json, sys, time, cardlib
cardlib.new(sys.argv[1])  # a page has loaded its game already
table, start = cardlib.practice(sys.argv[1], "ja", seed=1).presenter, time.process_time()
json.dumps(table.handle({"key": "hello"}))
print((time.process_time() - start) * 1000)
"""


def question_ms(game: str, rule: str, seed: int) -> float:
    table, start = cardlib.practice(game, "ja", rule=rule, seed=seed), time.process_time()
    frame = table.presenter.handle({"key": "hello"})
    json.dumps(frame)
    spent = time.process_time() - start
    table.close()
    table.layout.close()  # or thousands would pile up, and the garbage collector's pauses would be timed
    assert frame["kind"] == "practice", (rule, seed)
    return spent * 1000


def first_ms(game: str) -> float:
    """In a new process, so with the imports and the reading of the words."""
    return float(subprocess.run([sys.executable, "-c", FIRST, game], capture_output=True, check=True).stdout)


def deal_ms(count: int = 200) -> float:
    """The yardstick: one deal of Hearts played at random."""
    rng, start = random.Random(1), time.process_time()
    for seed in range(count):
        game = cardlib.new("hearts", seed=seed, deals=1)
        while not game.over:
            game.play(game.to_act[0], rng.choice(game.legal_moves(game.to_act[0])))
    return (time.process_time() - start) * 1000 / count


def main(seeds: str = "100") -> Report:
    everything, firsts = [], []
    for game in cardlib.GAMES:
        times = [(question_ms(game, rule, seed), rule) for rule in askable(game) for seed in range(int(seeds))]
        everything += [ms for ms, _ in times]
        firsts.append(first_ms(game))
        worst, rule = max(times)
        detail(f"{game}: the slowest took {worst:.1f} ms ({rule}), and the first {firsts[-1]:.0f} ms")
    p95, rules = statistics.quantiles(everything, n=20)[-1], len(everything) // int(seeds)
    report = Report("measure", "time", "target")
    report.row(f"p95 of all questions, on {rules} rules", f"{p95:.1f} ms, or {p95 / deal_ms():.0f} deals of Hearts", "")
    for what, ms in (
        ("the slowest question", max(everything)),
        ("the first in a new process, with its imports, in the slowest game", max(firsts)),
    ):
        report.row(what, f"{ms:.0f} ms", f"{TARGET_MS} ms", met=ms <= TARGET_MS)
    return report


if __name__ == "__main__":
    run("Practice", main)
