"""Every experiment's verdict, with the processor time that it took and that of one slice.

python -m benchmarks.explore [GAMES_TO_PLAY [GAME ...]]
"""

import sys
import time

from cardlib import GAMES
from cardlib.lab.experiments import experiments, judge, trial
from cardlib.lab.summary import Summary

SEED = 1


def main(count: str = "1000", *games: str) -> None:
    for info in (GAMES[game] for game in games or GAMES):
        for experiment in experiments(info).values():
            start = time.process_time()
            summary = Summary.of(trial(info, experiment, SEED, number) for number in range(int(count)))
            seconds = time.process_time() - start
            estimate, side, book = judge(experiment, summary)
            exact = f", exact {experiment.exact():.3f}" if experiment.exact else ""
            print(
                f"{info.id}.{experiment.id}: {estimate} against {experiment.line:.4g}{exact}: {side or 'too close'}"
                f", book {book}; {seconds:.1f} s, {1000 * seconds * experiment.batch / summary.n:.0f} ms a slice",
                flush=True,
            )


if __name__ == "__main__":
    main(*sys.argv[1:])
