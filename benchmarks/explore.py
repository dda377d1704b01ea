"""How soon Explore's experiments reach an answer, and what their band costs in width.

    python -m benchmarks.explore [GAMES_TO_PLAY [GAME ...]]

Each experiment is played from one seed. Its verdict and the time of one slice are printed along the way. It has no
target.
"""

import time
from math import nan

from scipy import stats

from benchmarks.report import Report, detail, run
from cardlib import GAMES
from cardlib.lab.experiments import experiments, judge, trial
from cardlib.lab.summary import Summary

SEED = 1


def main(count: str = "1000", *games: str) -> Report:
    counts = sorted({min(100, int(count)), int(count)})
    answered, widths = [], []
    for info in (GAMES[game] for game in games or GAMES):
        for experiment in experiments(info).values():
            start = time.process_time()
            values = [trial(info, experiment, SEED, number) for number in range(counts[-1])]
            slice_ms = 1000 * (time.process_time() - start) * experiment.batch / len(values)
            estimate, side, book = judge(experiment, Summary.of(values))
            exact = f", exact {experiment.exact():.3f}" if experiment.exact else ""
            detail(
                f"{info.id}.{experiment.id}: {estimate} against {experiment.line:.4g}{exact}: {side or 'too close'}"
                f", book {book}; {slice_ms:.0f} ms a slice"
            )
            answered.append([bool(judge(experiment, Summary.of(values[:size])).side) for size in counts])
            if error := stats.sem(values):
                widths.append((estimate.high - estimate.low) / (2 * stats.t.ppf(0.975, len(values) - 1) * error))
    report = Report("measure", "result")
    for size, answers in zip(counts, zip(*answered, strict=True), strict=True):
        report.row(f"experiments with an answer after {size:,} games", f"{sum(answers)} of {len(answers)}")
    what = f"the band's width after {counts[-1]:,} games, against Student's interval for one look"
    report.row(what, f"{min(widths, default=nan):.1f} to {max(widths, default=nan):.1f} times")
    return report


if __name__ == "__main__":
    run("Experiments", main)
