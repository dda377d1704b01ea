"""Charts in one line, labelled in Japanese or English. This is ``cardlib.plot``.

`data` is a simulation's frame, a tournament's standings, a list of numbers, or a dict of any of those by name.
Every chart takes `lang` and `title`, and returns a :class:`Chart`.
"""

from cardlib.lab.plot.chances import bars, strategy, transitions
from cardlib.lab.plot.chart import Chart
from cardlib.lab.plot.intervals import means, ranking, wins
from cardlib.lab.plot.samples import histogram, lines, running_mean

__all__ = ["Chart", "bars", "histogram", "lines", "means", "ranking", "running_mean", "strategy", "transitions", "wins"]
