"""The coach: a hint for the move to come, and afterwards the decisions that cost most.

Both judge a decision by what the seat knew at the time, never by how the cards turned out to lie.
"""

from collections.abc import Collection, Iterator
from random import Random
from typing import NamedTuple

from cardlib.authoring.advice import Advice
from cardlib.authoring.definition import definition
from cardlib.bots import searches, skill, tip
from cardlib.bots.search import Gain, Thought, best_move, compare, share
from cardlib.bots.worlds import Worlds
from cardlib.core.cards import Move
from cardlib.core.game import Game
from cardlib.core.view import View

HINT_ERRORS = 2.0
"""A hint leaves the tips only for a move that is this many standard errors better."""
MISTAKE_ERRORS = 2.8
"""The same for calling a move a mistake. It is stricter because a review looks at dozens of decisions."""


class Hint(NamedTuple):
    move: Move
    tip: Advice  #: what the book's tips say
    gain: Gain | None = None  #: how much better `move` is than the tip's, if only the search prefers it


class Mistake(NamedTuple):
    at: int  #: how many moves had been made before it
    seat: int
    played: Move
    better: Move
    cost: Gain  #: in points; or where `chances` is set, exactly how much less likely the guess was to be right
    tip: Advice
    chances: tuple[float, float] | None = None  #: of the better guess, and of the one made


def _tip(view: View) -> Advice:
    return tip(view, Random(len(view.history)))


def _improve(view: View, usual: Move, on: Move, effort: float) -> Thought[tuple[Move, Gain] | None]:
    """The best move that the search finds and its gain over `on`, unless it is that very move."""
    worlds, rng = Worlds(view), Random(len(view.history))
    budget = max(1, round(worlds.knows.budget * effort))
    best = yield from share(best_move(worlds, usual, rng, budget, also=[on], mix=False), 0, 0.6)
    if best == on:
        return None
    return best, (yield from share(compare(worlds, best, on, rng, budget * 2 // 3 + 1), 0.6, 1))


def hint(view: View, effort: float = 1) -> Thought[Hint]:
    """The tips' move, unless the search finds one that is clearly better. `effort` scales the budget."""
    advice = _tip(view)
    found = (yield from _improve(view, advice.move, advice.move, effort)) if searches(view) else None
    if found and found[1].beyond(HINT_ERRORS):
        return Hint(found[0], advice, found[1])
    return Hint(advice.move, advice)


def judge(view: View, at: int, played: Move, effort: float = 1) -> Thought[Mistake | None]:
    """What was wrong with a move, if anything was beyond doubt."""
    assert view.seat is not None
    advice = _tip(view)
    if (count := definition(view.info).odds) and skill(view.info, view.options) == "count":
        odds = count(view)
        best, made = (odds.right[guess] / len(odds.cards) for guess in (advice.move, played))
        exact = Gain(best - made, 0, len(odds.cards))
        return Mistake(at, view.seat, played, advice.move, exact, advice, (best, made)) if best > made else None
    found = yield from _improve(view, advice.move, played, effort)
    if found and found[1].beyond(MISTAKE_ERRORS):
        return Mistake(at, view.seat, played, *found, advice)
    return None


def decisions(game: Game, seats: Collection[int]) -> Iterator[tuple[View, int, Move]]:
    """Each move of these seats that was a choice: the view before it, its place in the game, and the move."""
    kind = skill(game.info, game.options)
    if kind not in ("search", "count"):
        return
    replay = game.at(0)
    for at, (seat, move) in enumerate(game.moves):
        if seat in seats and (searches(view := replay.view(seat)) or kind == "count"):
            yield view, at, move
        replay.play(seat, move)


class Analysis:
    """Goes through a game's decisions, a little at a time. `work` is the Thought that does it."""

    def __init__(self, game: Game, seats: Collection[int], effort: float = 1) -> None:
        self._decisions = list(decisions(game, seats))
        self.total = len(self._decisions)
        self.judged = 0
        self.mistakes: list[Mistake] = []  #: so far, the costliest first
        self.work = self._work(effort)

    def _work(self, effort: float) -> Thought[list[Mistake]]:
        for view, at, move in self._decisions:
            thought = judge(view, at, move, effort)
            if found := (yield from share(thought, self.judged / self.total, (self.judged + 1) / self.total)):
                self.mistakes = sorted((*self.mistakes, found), key=lambda mistake: -mistake.cost.mean)
            self.judged += 1
        return self.mistakes
