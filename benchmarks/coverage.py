"""How often each experiment's 95% intervals miss the truth.

    python -m benchmarks.coverage [FOLDER [GAME ...]]

Each experiment plays one pool of games, which is kept in FOLDER if one is given. Runs are drawn from the pool with
replacement, so the pool's mean is their true mean. The exit status is 1 if a target is missed.
"""

import json
import sys
import tempfile
from pathlib import Path

import numpy as np
from scipy import stats

from cardlib import GAMES
from cardlib.lab.experiments import experiments, trial
from cardlib.lab.sequence import is_too_low
from cardlib.lab.stats import interval, proportion
from cardlib.lab.summary import Summary

SEED, POOL, YES_OR_NO_POOL = 1, 4000, 1000
LOOKS = np.array([*range(10, 1000, 10), *range(1000, 10_001, 100)])
SIZES = (10, 30, 100, 1000)
BAND_RUNS, RUNS = 1000, 4000


def coin_is_called_biased(heads, games, step=1):
    """The exact chance that Explore's band ever lies clear of a half, looking after every `step` tosses."""
    undecided, tosses, hits = np.ones(1), stats.binom.pmf(range(step + 1), step, heads), 0
    for count in range(step, games + 1, step):
        undecided = np.convolve(undecided, tosses)
        while hits <= count and Summary(count, hits, hits).estimate((0, 1)).low <= 0.5:
            hits += 1  # up to the fewest heads that settle it, which never falls
        undecided[hits:] = undecided[: count - hits + 1] = 0
    return 1 - undecided.sum()


def pool(folder, info, experiment):
    path = folder / f"{info.id}.{experiment.id}.json"
    values = json.loads(path.read_text()) if path.exists() else []
    size = YES_OR_NO_POOL if experiment.span == (0, 1) else POOL
    values += [trial(info, experiment, SEED, number) for number in range(len(values), size)]
    path.write_text(json.dumps(values))
    return np.array(values[:size])


def band_misses(values, span, rng, runs=BAND_RUNS, looks=LOOKS):
    """The share of runs in which Explore's band misses at any look."""

    def misses(distances, truth):
        sums = zip(looks.tolist(), *((distances**power).cumsum()[looks - 1].tolist() for power in (1, 2)), strict=True)
        return any(is_too_low(truth, *each) for each in sums)

    sides = [(limit, float(abs(values.mean() - limit))) for limit in span]
    drawn = (rng.choice(values, looks[-1]) for _ in range(runs))
    return sum(any(misses(abs(run - limit), truth) for limit, truth in sides) for run in drawn) / runs


def interval_misses(values, size, rng, runs=RUNS):
    """The shares of runs whose interval from `estimate` misses, and of those that get none for being all alike."""
    truth, found = values.mean(), [interval(run) for run in rng.choice(values, (runs, size)).tolist()]
    alike = sum(each.low == each.high for each in found)
    return sum(truth not in each for each in found if each.low < each.high) / runs, alike / runs


def proportion_misses(share, size):
    """Exactly."""
    return sum(stats.binom.pmf(hits, size, share) for hits in range(size + 1) if share not in proportion(hits, size))


def main(folder, *games):
    fair, biased = coin_is_called_biased(0.5, 10_000), coin_is_called_biased(0.6, 1000, 1000)
    print(f"A fair coin is ever called biased, looking after each of 10,000 tosses: {fair:.1%}")
    print(f"A 60% coin is called biased after 1,000 tosses: {biased:.1%}\n")
    print("| experiment | the band, ever |", *(f"`estimate` of {size:,} |" for size in SIZES))
    print("|---|" + "--:|" * (len(SIZES) + 1))
    rng, held = np.random.default_rng(SEED), [fair <= 0.05, biased >= 0.9]
    for info in (GAMES[game] for game in games or GAMES):
        for experiment in experiments(info).values():
            values, (least, most) = pool(Path(folder), info, experiment), experiment.span
            band = band_misses(values, experiment.span, rng)
            held += [band <= 0.05, least <= values.min(), values.max() <= most]
            if experiment.span == (0, 1):
                fixed = [(proportion_misses(values.mean(), size), 0) for size in SIZES]
            else:
                fixed = [interval_misses(values, size, rng) for size in SIZES]
            held += [missed <= 0.05 for missed, _ in fixed]
            cells = (f"{missed:.1%}{f' ({alike:.0%} alike)' * (alike >= 0.005)} |" for missed, alike in fixed)
            print(f"| {info.id}.{experiment.id} | {band:.1%} |", *cells, flush=True)
    return int(not all(held))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        sys.exit(main(*sys.argv[1:] or [scratch]))
