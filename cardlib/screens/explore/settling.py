"""A running estimate, and the plain data from which the browser draws it."""

from __future__ import annotations

from cardlib.authoring.experiments import Experiment
from cardlib.core.voice import Voice
from cardlib.lab.stats import Estimate
from cardlib.lab.summary import Summary
from cardlib.screens.frames import explore
from cardlib.text.words import Words

STEP = 1.04
"""The chart keeps a point each time that the count has grown by this factor: about 170 for 10,000 observations."""


class Settling:
    """An experiment's observations so far, from bots or from people, and the path that their average took."""

    def __init__(self, experiment: Experiment) -> None:
        self.experiment = experiment
        self.summary = Summary()
        self._path: list[Estimate] = []
        self._scale = 100 if experiment.yes_or_no else 1  # a share is told as so many games in 100

    @property
    def estimate(self) -> Estimate:
        return self.summary.estimate(self.experiment.span)

    def add(self, more: Summary) -> None:
        self.summary += more
        if self.summary.n >= (self._path[-1].n * STEP if self._path else 1):
            self._path.append(self.estimate)

    def figure(self, value: float) -> str:
        """A number as it is shown, with enough places to tell apart what the experiment's margin does."""
        places = 1 if self.experiment.margin * self._scale >= 1 else 2
        rounded = round(value * self._scale, places) or 0
        return f"{rounded:.{places}f}".rstrip("0").rstrip(".").replace("-", "−")

    def reading(self) -> Words:
        """The chart in a sentence."""
        mean, low, high, count = self.estimate
        figures = {"mean": self.figure(mean), "low": self.figure(low), "high": self.figure(high)}
        return Words("explore.reading-share" if self._scale > 1 else "explore.reading", n=f"{count:,}", **figures)

    def worked_out(self) -> Words | None:
        """The exact answer in a sentence, where it is known."""
        if not self.experiment.exact:
            return None
        key = "explore.worked-out-share" if self._scale > 1 else "explore.worked-out"
        return Words(key, value=self.figure(self.experiment.exact()))

    def chart(self, voice: Voice, goal: int = 0, known: tuple[float, Words] | None = None) -> explore.Settling:
        """`voice` needs the game's experiment phrases. The chart has room for `goal` observations.

        `known` is an answer to draw, with its label, where the experiment has no exact one.
        """
        experiment, count = self.experiment, self.summary.n

        def level(value: float, name: str, label: Words | None = None) -> explore.Level:
            label = label or Words("explore.level", name=Words(name), value=self.figure(value))
            return {"value": value * self._scale, "label": voice.spans(label)}

        def scaled(value: float) -> float:
            return round(value * self._scale, 3)

        answer = (experiment.exact(), None) if experiment.exact else known
        path = [*(point for point in self._path if point.n < count), self.estimate] if count else []
        return {
            "title": voice.spans(Words(f"{experiment.id}.measure")),
            "across": voice.spans(Words("explore.across")),
            "average": voice.spans(Words("explore.average")),
            "band": voice.spans(Words("explore.band")),
            "alt": voice.plain(self.reading() if count else Words("explore.empty")),
            "most": max(goal, count, 10),
            "points": [(n, scaled(mean), scaled(low), scaled(high)) for mean, low, high, n in path],
            "reach": experiment.margin * self._scale,
            "line": level(experiment.line, "explore.zero" if experiment.versus else f"{experiment.id}.line"),
            # Before the first game it would give the answer away.
            "exact": level(answer[0], "explore.exact", answer[1]) if answer and count else None,
        }
