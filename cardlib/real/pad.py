"""The score pad: what was said of each deal, and what the engine makes of it."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from cardlib.authoring.asking import Answers, Ask, say
from cardlib.authoring.real import Scored
from cardlib.core.deal import Deal
from cardlib.core.info import GameInfo
from cardlib.core.options import Value
from cardlib.real.putting import PLAYERS, Outcome, put, real_of
from cardlib.text.words import Words

MOST_LINES = 100
LONGEST_NAME = 12


@dataclass(frozen=True)
class Pad:
    """Only what was said is kept, so correcting a line corrects all that follows from it."""

    info: GameInfo
    players: int
    options: Mapping[str, Value]  #: as chosen, and not yet settled
    lines: Sequence[Answers] = field(default=())

    @property
    def _score(self) -> Callable[[Ask], Scored]:
        score = real_of(self.info).score
        assert score
        return score

    def _put(self, answers: Answers, before: Sequence[Scored]) -> Outcome[Scored]:
        previous = before[-1].deal if before else None
        return put(self.info, self.options, self._score, {**answers, PLAYERS: self.players}, previous)

    @cached_property
    def scored(self) -> list[Scored]:
        """Up to the first line that a correction above it has left incomplete or impossible."""
        done: list[Scored] = []
        for line in self.lines:
            if not (result := self._put(line, done).result):
                break
            done.append(result)
        return done

    def try_line(self, at: int, answers: Answers) -> Outcome[Scored]:
        return self._put(answers, self.scored[:at])

    def written(self, at: int, answers: Answers | None) -> Pad:
        """With a line added, replaced or, for None, struck out."""
        line = [] if answers is None else [answers]
        return Pad(self.info, self.players, self.options, (*self.lines[:at], *line, *self.lines[at + 1 :]))

    @property
    def totals(self) -> list[int]:
        results = [each.deal.result for each in self.scored if each.deal.result]
        return [sum(result[seat].points for result in results) for seat in range(self.players)]

    def next_deal(self) -> Deal:
        previous = self.scored[-1].deal if self.scored else None
        return Ask(self.info, *self.info.settle(self.players, self.options), {}, previous).deal(self.info.engine)

    def standing(self) -> list[Words]:
        """Who has won, if the agreed deals have been played, and what the next deal needs. People may play on."""
        deal, totals, said = self.next_deal(), self.totals, []
        agreed = int(deal.options.get("deals", 1))
        if deal.number:
            best = tuple(seat for seat, total in enumerate(totals) if total == max(totals))
            said.append(say("pad.won" if deal.number == agreed else "pad.ahead", seats=best, n=max(totals)))
        if "deals" in deal.options:
            key = "pad.deals-of" if deal.number < agreed > 1 else "pad.deals"
            said.append(say(key, seat=deal.dealer, n=deal.number + 1, of=agreed))
        coming = real_of(self.info).coming
        return [*said, *(coming(deal) if coming else ())]
