"""The solver: which moves win the deal for certain, from what one seat knows. See authoring/ending.py.

Like the search, it counts its work, so that a view has the same answer on any machine.
"""

from collections import Counter, defaultdict
from collections.abc import Generator, Hashable, Sequence
from random import Random
from typing import Any, NamedTuple

from cardlib.authoring.definition import definition
from cardlib.authoring.ending import LOST, UNSURE, WON, Ending, Verdict, Way
from cardlib.authoring.fog import Bits, Fog
from cardlib.bots.search import Thought
from cardlib.bots.worlds import Worlds
from cardlib.core.cards import Move
from cardlib.text.words import Words

BUDGET, RUNS = 12_000, 1_000
"""How many positions one decision may look at, unless its ending is small; and how many for a run alone."""
TURNS = 0.6
"""The share of the budget in which the moves take turns."""
PIECE = 20
"""How many are looked at between two pauses."""
PATIENCE, GROWTH = 20, 1.2
"""How many pieces an exact proof gets before it begins again, and by what factor that grows each time."""
DEEPEST = 120
"""No line is followed for more moves than this."""
OPEN_DEALS = 24
SOLVING = 0.25
"""The share of a decision's progress that is the solver's."""

Proof = Generator[None, None, Verdict]


class Certain(NamedTuple):
    """Some of a seat's moves win whatever happens, or may do, and some were not shown to."""

    goal: Words  #: what a win is
    wins: tuple[Move, ...]
    spoils: tuple[Move, ...]  #: those after which the win is shown not to be certain
    keeps: tuple[Move, ...]  #: the wins; or with none proved, the moves that nothing had beaten when the budget ran out


class _Prover:
    """Looks at a position in one way. Each proof pauses after a piece of work."""

    def __init__(self, ending: Ending) -> None:
        self.ending = ending
        self._known: dict[Hashable, Verdict] = {}
        self._answers: defaultdict[tuple[int, Move], Counter[Move]] = defaultdict(Counter)
        self._work = 0
        self._luck: Random | None = None

    def begin(self, worlds: Worlds, deal: Any, fog: Fog, move: Move) -> Proof:
        if self.ending.way is Way.OPEN:
            return self._refute(worlds, fog, move)
        return self._persist(deal, fog, move) if self.ending.exact else self.prove(deal, fog, self.ending.seat, move)

    def _persist(self, deal: Any, fog: Fog, move: Move) -> Proof:
        """One poor reply can cost a whole proof, so begin again now and then in another order. No verdict is lost."""
        patience: float = PATIENCE
        while True:
            proof = self.prove(deal, fog, self.ending.seat, move)
            try:
                for _ in range(round(patience)):
                    yield next(proof)
            except StopIteration as stop:
                verdict: Verdict = stop.value
                return verdict
            patience, self._luck = patience * GROWTH, self._luck or Random(0)

    def prove(self, deal: Any, fog: Fog, seat: int, move: Move, lacking: int = 0, depth: int = DEEPEST) -> Proof:
        ending = self.ending
        for then, known in ending.after(deal, fog, seat, move, lacking):
            if (verdict := ending.standing(then, known)) is None:
                if not depth or (ending.way is Way.RUN and ending.setback(then)):
                    verdict = UNSURE
                elif (verdict := self._known.get(key := ending.key(then, known))) is None:
                    verdict = self._known[key] = yield from self._choose(then, known, move, depth - 1)
            self._work += 1
            while self._work >= PIECE:
                self._work -= PIECE
                yield
            if verdict != WON:
                return verdict
        return WON

    def _choose(self, deal: Any, fog: Fog, latest: Move, depth: int) -> Proof:
        """What has answered the `latest` move in other lines is tried first."""
        ending = self.ending
        own = ending.seat in deal.to_act
        seat = ending.seat if own else deal.to_act[0]
        moves = dict.fromkeys(deal.legal(seat), 0) if own else ending.replies(deal, fog, seat)
        self._work += len(moves) // 8
        tried = [group[0] for group in ending.alike(deal, fog, seat, [*moves])] if len(moves) > 1 else [*moves]
        if self._luck and not own:
            self._luck.shuffle(tried)
        best, decisive = LOST if own else WON, self._answers[seat, latest]
        for move in sorted(tried, key=decisive.__getitem__, reverse=True):
            verdict = yield from self.prove(deal, fog, seat, move, moves[move], depth)
            if (verdict == WON) == own:
                decisive[move] += 1
                return verdict
            best = max(best, verdict)
        return best

    def _refute(self, worlds: Worlds, fog: Fog, move: Move) -> Proof:
        """A move that loses in one deal, even with the hands open, is no certain win."""
        for seed in range(OPEN_DEALS):
            yield
            if (yield from self._loses(worlds.imagine(Random(seed)), fog, self.ending.seat, move, DEEPEST)):
                return LOST
        return UNSURE

    def _loses(self, deal: Any, fog: Fog, seat: int, move: Move, depth: int) -> Generator[None, None, bool]:
        self._work += 1
        if not self._work % PIECE:
            yield
        deal = deal.copy(deal.shuffle.copy(), [])
        deal.apply(seat, move)
        if (verdict := self.ending.standing(deal, fog)) is not None or not depth:
            return verdict == LOST
        seat = deal.to_act[0]
        own: bool = seat == self.ending.seat
        for reply in deal.legal(seat):
            if (yield from self._loses(deal, fog, seat, reply, depth - 1)) != own:
                return not own
        return own


class _Inquiry:
    """Each group of alike moves is looked at in each way, a piece at a time, until it has a verdict."""

    def __init__(self, worlds: Worlds, kind: type[Ending], ways: Sequence[Way], first: Sequence[Move]) -> None:
        view, deal = worlds.view, worlds.imagine(Random(0))
        bits = Bits(deal.pack())
        fog = Fog.of(bits, worlds.ways)
        provers = [_Prover(kind(view, bits, way)) for way in ways]
        self._ending = ending = provers[0].ending
        ending.prepare(deal)
        self._order = order = [*dict.fromkeys((*first, *view.legal_moves))]
        groups = sorted(ending.alike(deal, fog, ending.seat, order), key=lambda group: min(map(order.index, group)))
        self._chosen = {move: group[0] for group in groups for move in group}
        self._verdicts: dict[Move, Verdict] = {}
        self._final = (Way.OPEN, Way.EXACT) if len(worlds.ways) == 1 else (Way.OPEN,)
        self._proofs = {
            (move, prover.ending.way): prover.begin(worlds, deal, fog, move)
            for move, *_ in groups
            for prover in provers
        }

    def live(self) -> list[tuple[Move, Way]]:
        verdicts = self._verdicts
        found = WON in verdicts.values()
        return [(move, way) for move, way in self._proofs if move not in verdicts and (found or way is not Way.OPEN)]

    def advance(self, move: Move, way: Way) -> bool:
        """Whether that took a whole piece of work."""
        if move not in self._verdicts:
            try:
                next(self._proofs[move, way])
                return True
            except StopIteration as stop:
                del self._proofs[move, way]
                if stop.value == WON or (stop.value == LOST and way in self._final):
                    self._verdicts[move] = stop.value
        return False

    def finding(self) -> Certain | None:
        judged = {move: self._verdicts.get(self._chosen[move]) for move in self._order}
        wins, spoils = (tuple(move for move in judged if judged[move] == verdict) for verdict in (WON, LOST))
        cut_short = any(way is Way.EXACT for _, way in self.live())
        keeps = wins or tuple(move for move in judged if cut_short and move not in spoils)
        return Certain(self._ending.goal(), wins, spoils, keeps) if 0 < len(keeps) < len(judged) else None


def solve(worlds: Worlds, first: Sequence[Move], effort: float) -> Thought[Certain | None]:
    """Which moves keep a certain win, if the choice matters. The moves in `first` get the most attention.

    `effort` can only add to the budget.
    """
    view = worlds.view
    kind = definition(view.info).ending
    if not (kind and (ways := kind.ways(view))):
        return None
    yield 0
    inquiry, small = _Inquiry(worlds, kind, ways, first), kind.small(view)
    pieces, done = (RUNS if ways == (Way.RUN,) else round(BUDGET * max(effort, 1))) // PIECE, 0
    while (small or done < pieces) and (live := inquiry.live()):
        # Runs go first. Then all take turns, which settles the easy moves. Then one move at a time has what is left.
        if 2 * done * PIECE < RUNS:
            live = [each for each in live if each[1] is Way.RUN] or live
        elif done > TURNS * pieces:
            live = [each for each in live if each[0] == live[0][0]]
        for move, way in live:
            yield min(done / pieces, 1)
            done += inquiry.advance(move, way)
    return inquiry.finding()


def worth_trying(worlds: Worlds, first: Sequence[Move], certain: Certain | None) -> list[Move]:
    """The moves for the search to choose from, which keep any certain win."""
    moves = [*dict.fromkeys((*first, *worlds.knows.candidates()))]
    return ([move for move in moves if move in certain.keeps] or [certain.keeps[0]]) if certain else moves
