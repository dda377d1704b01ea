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
from cardlib.bots.solver import SOLVING, Certain, solve, worth_trying
from cardlib.bots.worlds import Worlds
from cardlib.core.cards import Move
from cardlib.core.game import Game
from cardlib.core.view import View
from cardlib.text.words import Words

HINT_ERRORS = 2.0
"""A hint leaves the tips only for a move that is this many standard errors better."""
MISTAKE_ERRORS = 2.8
"""The same for calling a move a mistake. It is stricter because a review looks at dozens of decisions."""


class Hint(NamedTuple):
    """If `move` is not the tip's, and has no `gain` or `win`, the solver beat the tip's and could not beat this."""

    move: Move
    tip: Advice  #: what the book's tips say
    gain: Gain | None = None  #: how much better `move` is than the tip's, if only the search prefers it
    win: Words | None = None  #: what `move` wins whatever the others do, if the choice of move matters to that


class Mistake(NamedTuple):
    at: int  #: how many moves had been made before it
    seat: int
    played: Move
    better: Move
    cost: Gain  #: in points; or where `chances` is set, exactly how much less likely the guess was to be right
    tip: Advice
    chances: tuple[float, float] | None = None  #: of the better guess, and of the one made
    win: Words | None = None  #: what `better` wins whatever the others do, if `played` gave that up


def _tip(view: View) -> Advice:
    return tip(view, Random(len(view.history)))


class _Decision:
    """One view, solved and then searched."""

    def __init__(self, view: View, effort: float) -> None:
        self._worlds, self._rng, self._effort = Worlds(view), Random(len(view.history)), effort
        self._budget = max(1, round(self._worlds.knows.budget * effort))
        self._certain: Certain | None = None

    def solve(self, *first: Move) -> Thought[Certain | None]:
        self._certain = yield from share(solve(self._worlds, first, self._effort), 0, SOLVING)
        return self._certain

    def best(self, *first: Move) -> Thought[Move]:
        moves = worth_trying(self._worlds, first, self._certain)
        return share(best_move(self._worlds, moves, self._rng, self._budget, mix=False), SOLVING, 0.7)

    def gain(self, move: Move, over: Move) -> Thought[Gain]:
        return share(compare(self._worlds, move, over, self._rng, self._budget * 2 // 3 + 1), 0.7, 1)


def hint(view: View, effort: float = 1, searching: bool = True) -> Thought[Hint]:
    """The tips' move, unless it gives up a certain win, or the search finds one that is clearly better.

    `effort` scales the budget. Without `searching`, the search only chooses among wins that the tips missed.
    """
    advice = _tip(view)
    if not searches(view):
        return Hint(advice.move, advice)
    decision, usual = _Decision(view, effort), advice.move
    certain = yield from decision.solve(usual)
    if certain and usual not in certain.keeps:
        return Hint((yield from decision.best()), advice, win=certain.goal if certain.wins else None)
    win = certain.goal if certain and certain.wins and certain.spoils else None
    if searching and (best := (yield from decision.best(usual))) != usual:
        gain = yield from decision.gain(best, usual)
        if gain.beyond(HINT_ERRORS):
            return Hint(best, advice, gain, win)
    return Hint(usual, advice, win=win)


def judge(view: View, at: int, played: Move, effort: float = 1) -> Thought[Mistake | None]:
    """What was wrong with a move, if anything was beyond doubt."""
    assert view.seat is not None
    advice = _tip(view)
    if (count := definition(view.info).odds) and skill(view.info, view.options) == "count":
        odds = count(view)
        best, made = (odds.right[guess] / len(odds.cards) for guess in (advice.move, played))
        exact = Gain(best - made, 0, len(odds.cards))
        return Mistake(at, view.seat, played, advice.move, exact, advice, (best, made)) if best > made else None
    decision = _Decision(view, effort)
    certain = yield from decision.solve(advice.move, played)
    if (certain and played in certain.wins) or (better := (yield from decision.best(advice.move, played))) == played:
        return None
    cost = yield from decision.gain(better, played)
    win = certain.goal if certain and certain.wins and played in certain.spoils else None
    return Mistake(at, view.seat, played, better, cost, advice, win=win) if win or cost.beyond(MISTAKE_ERRORS) else None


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
        self.mistakes: list[Mistake] = []  #: so far: wins thrown away, and then the costliest first
        self.work = self._work(effort)

    def _work(self, effort: float) -> Thought[list[Mistake]]:
        for view, at, move in self._decisions:
            thought = judge(view, at, move, effort)
            if found := (yield from share(thought, self.judged / self.total, (self.judged + 1) / self.total)):
                self.mistakes = sorted((*self.mistakes, found), key=lambda each: (not each.win, -each.cost.mean))
            self.judged += 1
        return self.mistakes
