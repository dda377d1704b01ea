"""How often the 95% intervals miss the truth.

    python -m benchmarks.coverage [FOLDER [GAME ...]]

The coins are worked out exactly. Each experiment plays a pool of 4,000 games (1,000 for yes or no), which is kept in
FOLDER if one is given. Runs are drawn from the pool with replacement, so its mean is their true mean: 1,000 runs for
Explore's band, looked at 190 times up to 10,000 games, and 4,000 for `estimate`. A run whose values are all alike gets
no interval from `estimate`, and is not counted as a miss.
"""

import json
import tempfile
from pathlib import Path

import numpy as np
from scipy import stats

from benchmarks.report import Report, detail, run
from cardlib import GAMES
from cardlib.lab.confidence_sequence import is_too_low
from cardlib.lab.experiments import experiments, trial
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


def shares(values):
    return ", ".join(f"{value:.1%}" for value in values)


def main(folder=None, *games):
    rng, bands, fixed, strays = np.random.default_rng(SEED), [], {}, []
    with tempfile.TemporaryDirectory() as scratch:
        for info in (GAMES[game] for game in games or GAMES):
            for experiment in experiments(info).values():
                name, (least, most) = f"{info.id}.{experiment.id}", experiment.span
                values = pool(Path(folder or scratch), info, experiment)
                if values.min() < least or values.max() > most:
                    strays.append(name)
                bands.append(band_misses(values, experiment.span, rng))
                if experiment.span == (0, 1):
                    fixed[name] = [(proportion_misses(values.mean(), size), 0) for size in SIZES]
                else:
                    fixed[name] = [interval_misses(values, size, rng) for size in SIZES]
                detail(f"{name}: the band {bands[-1]:.1%}; estimate {shares(missed for missed, _ in fixed[name])}")

    fair, biased = coin_is_called_biased(0.5, 10_000), coin_is_called_biased(0.6, 1000, 1000)
    worst = [max(missed for missed, _ in of_size) for of_size in zip(*fixed.values(), strict=True)]
    flattest = max(fixed, key=lambda name: fixed[name][0][1])
    report = Report("measure", "result", "target")
    for what, found in (
        ("a fair coin is ever called biased, looking after each of 10,000 tosses", [fair]),
        (f"the band ever misses, in the worst of the {len(bands)} experiments", [max(bands)]),
        ("`estimate` of 10, 30, 100 and 1,000 games misses, in the worst", worst),
    ):
        report.row(what, shares(found), "5% at most", met=max(found) <= 0.05)
    report.row("a 60% coin is called biased after 1,000 tosses", shares([biased]), "90% at least", met=biased >= 0.9)
    what = f"runs of 10, 30 and 100 that are all alike, where that is commonest (`{flattest}`)"
    report.row(what, shares(alike for _, alike in fixed[flattest][:3]), "")
    report.row("experiments with a game outside their limits", ", ".join(strays) or "none", "none", met=not strays)
    return report


if __name__ == "__main__":
    run("Coverage", main)
