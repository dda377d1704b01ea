"""Explore: a question, a prediction, many games between bots, and a verdict."""

from __future__ import annotations

from functools import partial

from cardlib.authoring.experiments import Experiment, Side
from cardlib.core.info import GameInfo
from cardlib.core.voice import Voice
from cardlib.lab.experiments import can_tally, experiments, judge, phrases, trial
from cardlib.lab.summary import Summary
from cardlib.screens.explore.settling import Settling
from cardlib.screens.frames import explore
from cardlib.screens.frames.explore import ExploreFrame
from cardlib.screens.frames.parts import Button
from cardlib.screens.painter import Painter
from cardlib.screens.presenter import Presenter
from cardlib.text.markup import Span
from cardlib.text.words import Words

RUNS = (10, 100, 1000)
LIMIT = 10_000
SLICES = 10
"""Even the shortest run comes in this many slices, so that its chart is seen to grow."""


class Inquiry:
    """One learner's go at one experiment."""

    def __init__(self, experiment: Experiment, seed: int) -> None:
        self.experiment = experiment
        self.seed = seed
        self.results = Settling(experiment)
        self.prediction: Side | None = None
        self.goal = 0  #: the count at which the latest run ends, unless it is stopped
        self.slice = 0  #: trials to a tick, or 0 when no run is going on

    @property
    def count(self) -> int:
        return self.results.summary.n


class Explore(Presenter[ExploreFrame]):
    def __init__(self, info: GameInfo, lang: str, seed: int) -> None:
        super().__init__(lang)
        self.info = info
        self.voice = Voice(lang, phrases(info))
        self.painter = Painter(self.offers, self.voice)
        self.inquiries = {name: Inquiry(each, seed) for name, each in experiments(info).items()}
        self.chosen = next(iter(self.inquiries), "")

    @property
    def inquiry(self) -> Inquiry:
        return self.inquiries[self.chosen]

    def _choose(self, name: str) -> None:
        self.chosen = name
        self.moved_on()

    def _predict(self, side: Side) -> None:
        self.inquiry.prediction = side

    def _run(self, size: int) -> None:
        now = self.inquiry
        now.goal, now.slice = now.count + size, min(now.experiment.batch, size // SLICES)
        self.moved_on()

    def _tick(self) -> None:
        now = self.inquiry
        size, now.slice = now.slice, 0  # a trial that fails leaves the run stopped
        for number in range(now.count, min(now.count + size, now.goal)):
            now.results.add(Summary.of([trial(self.info, now.experiment, now.seed, number)]))
        now.slice = size if now.count < now.goal else 0
        self.moved_on()

    def _stop(self) -> None:
        self.inquiry.slice = 0
        self.moved_on()

    def _again(self) -> None:
        self.inquiries[self.chosen] = Inquiry(self.inquiry.experiment, self.inquiry.seed + 1)
        self.moved_on()

    def _say(self, key: str, /, **data: object) -> list[Span]:
        return self.voice.spans(self._words(key, **data))

    def _words(self, key: str, /, **data: object) -> Words:
        """The experiment's own phrase if it has one, or else the one that all share."""
        own = f"{self.chosen}.{key}"
        return Words(own if own in phrases(self.info) else f"explore.{key}", **data)

    def paint(self) -> ExploreFrame:
        now = self.inquiries.get(self.chosen)
        tick = None
        if now and now.slice:
            self.offers.add("tick", self._tick)
            tick = 0 if now.slice == now.experiment.batch else 80
        topics = [
            self.painter.button(
                f"topic:{name}", Words(f"{name}.title"), partial(self._choose, name), lasting=True, pressed=each is now
            )
            for name, each in self.inquiries.items()
        ]
        return {
            "kind": "explore",
            **self.stamp(),
            "topics": topics,
            "inquiry": self._inquiry() if now else None,
            "empty": None if now else self._say("none"),
            "easy": self.info.for_children,
            "tick": tick,
        }

    def _inquiry(self) -> explore.Inquiry:
        now, say = self.inquiry, self._say
        experiment = now.experiment
        low, high = experiment.span
        allowed = self._words("yes-or-no") if experiment.yes_or_no else self._words("range", low=low, high=high)
        tally = can_tally(self.info, experiment) and say("real-cards", what=self._words("tally"), allowed=allowed)
        return {
            "source": say("book", claim=self._words("claim")) if experiment.claim else say("ours"),
            "question": say("question"),
            "how": say("how"),
            "steps": [say(step) for step in ("predict", "run", "result")],
            "predictions": self._predictions(),
            "runs": [self._run_button(size) for size in RUNS],
            "tools": [
                self.painter.button("stop", self._words("stop"), self._stop, lasting=True, disabled=not now.slice),
                self.painter.button("again", self._words("again"), self._again, lasting=True, disabled=not now.goal),
            ],
            "status": self._status(),
            "chart": now.results.chart(self.voice, now.goal if now.slice else 0),
            "reading": self.voice.spans(now.results.reading()) if now.count else None,
            "verdict": self._verdict() if now.count and not now.slice else None,
            "notes": [say("bots"), *([say("paired")] if experiment.versus else []), *([tally] if tally else [])],
        }

    def _predictions(self) -> list[Button]:
        now = self.inquiry
        sides: tuple[Side, ...] = ("above", "same", "below")
        return [
            self.painter.button(
                f"predict:{side}",
                self._words(side),
                partial(self._predict, side),
                pressed=side == now.prediction,
                disabled=now.goal > 0,
            )
            for side in (sides if now.experiment.line > now.experiment.span[0] else sides[:2])
        ]

    def _run_button(self, size: int) -> Button:
        now = self.inquiry
        able = bool(now.prediction) and not now.slice and now.count + size <= LIMIT
        label = self._words("more" if now.goal else "first", n=f"{size:,}")
        return self.painter.button(f"run:{size}", label, partial(self._run, size), primary=able, disabled=not able)

    def _status(self) -> list[Span]:
        now = self.inquiry
        if not now.prediction:
            key = "predict-first"
        elif now.slice:
            key = "running"
        elif now.count + RUNS[0] > LIMIT:
            key = "full"
        else:
            key = "limit"
        return self._say(key, goal=f"{now.goal:,}", limit=f"{LIMIT:,}")

    def _verdict(self) -> explore.Conclusion:
        now, say = self.inquiry, self._say
        experiment, results = now.experiment, now.results
        estimate, side, book = judge(experiment, results.summary)
        answer, why = say("answer", side=self._words(side)) if side else say("too-close"), f"why-{side or 'open'}"
        if experiment.exact and experiment.exact() not in estimate:  # a band that is known to be wrong decides nothing
            side, book, answer, why = None, None, say("fluke"), "why-fluke"
        assert now.prediction
        fared = "waits" if not side else "right" if side == now.prediction else "wrong"
        return {
            "side": side,
            "book": book,
            "answer": answer,
            "why": say(why, margin=results.figure(experiment.margin)),
            "lines": [
                *([say("book-small" if book == "open" else f"book-{book}")] if book and side else []),
                say(f"prediction-{fared}", side=self._words(now.prediction)),
            ],
            "exact": self.voice.spans(exact) if (exact := results.worked_out()) else None,
        }
