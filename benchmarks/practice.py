"""How long a practice question takes, from the message that asks for it to the frame as JSON, in CPU time.

python -m benchmarks.practice [SEEDS]
"""

import json
import random
import statistics
import subprocess
import sys
import time

import cardlib
from cardlib.lessons.practice import askable
from cardlib.screens.deferred import open_practice

TARGET_MS = 200

FIRST = """
import json, sys, time, cardlib
from cardlib.table.deferred import open_practice
cardlib.new(sys.argv[1])  # a page has loaded its game already
table, start = open_practice(cardlib.GAMES[sys.argv[1]], "ja", seed=1), time.process_time()
json.dumps(table.handle({"key": "hello"}))
print((time.process_time() - start) * 1000)
"""


def question_ms(game: str, rule: str, seed: int) -> float:
    table, start = open_practice(cardlib.GAMES[game], "ja", rule, seed), time.process_time()
    frame = table.handle({"key": "hello"})
    json.dumps(frame)
    assert frame["kind"] == "practice", (rule, seed)
    return (time.process_time() - start) * 1000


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


def main(seeds: int = 100) -> bool:
    print(
        "| game | rules | p95 ms | worst ms | slowest rule | first ms | p95 in deals of Hearts |\n" + "|---" * 7 + "|"
    )
    everything, firsts = [], []
    for game in cardlib.GAMES:
        times = [(question_ms(game, rule, seed), rule) for rule in askable(game) for seed in range(seeds)]
        p95, (worst, rule) = statistics.quantiles([ms for ms, _ in times], n=20)[-1], max(times)
        everything += [ms for ms, _ in times]
        firsts.append(first_ms(game))
        cells = f"{p95:.1f} | {worst:.1f} | {rule.partition('.')[2]} | {firsts[-1]:.0f} | {p95 / deal_ms():.0f}"
        print(f"| {game} | {len(askable(game))} | {cells} |")
    p95, worst = statistics.quantiles(everything, n=20)[-1], max(everything)
    cells = f"{p95:.1f} | {worst:.1f} | | {max(firsts):.0f} | {p95 / deal_ms():.0f}"
    print(f"| all | {len(everything) // seeds} | {cells} |")
    return max(worst, *firsts) > TARGET_MS


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
