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

BUDGET, LEAST = 12_000, 1_000
"""How many positions one decision may look at: at full effort; and at any effort, or for a run alone."""
PIECE = 20
"""How many are looked at between two pauses."""
DEEPEST = 120
"""No line is followed for more moves than this."""
OPEN_DEALS = 24
SOLVING = 0.25
"""The share of a decision's progress that is the solver's."""

Proof = Generator[None, None, Verdict]


class Certain(NamedTuple):
    """Some of a seat's moves win whatever happens, and some were not shown to."""

    goal: Words  #: what a win is
    wins: tuple[Move, ...]
    spoils: tuple[Move, ...]  #: those after which the win is shown not to be certain


class _Prover:
    """Looks at a position in one way. Each proof pauses after a piece of work."""

    def __init__(self, ending: Ending) -> None:
        self.ending = ending
        self._known: dict[Hashable, Verdict] = {}
        self._answers: defaultdict[tuple[int, Move], Counter[Move]] = defaultdict(Counter)
        self._work = 0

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
        tried = [group[0] for group in ending.alike(deal, fog, seat, [*moves])] if len(moves) > 1 else moves
        best, decisive = LOST if own else WON, self._answers[seat, latest]
        for move in sorted(tried, key=decisive.__getitem__, reverse=True):
            verdict = yield from self.prove(deal, fog, seat, move, moves[move], depth)
            if (verdict == WON) == own:
                decisive[move] += 1
                return verdict
            best = max(best, verdict)
        return best

    def refute(self, worlds: Worlds, fog: Fog, move: Move) -> Proof:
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


def solve(worlds: Worlds, first: Sequence[Move], effort: float) -> Thought[Certain | None]:
    """The certain win, if one is found and the choice matters. The moves in `first` get the most attention."""
    view = worlds.view
    kind = definition(view.info).ending
    if not (kind and (ways := kind.ways(view))):
        return None
    yield 0
    deal = worlds.imagine(Random(0))
    bits, readings = Bits(deal.pack()), worlds.ways
    fog = Fog.of(bits, readings)
    provers = {way: _Prover(kind(view, bits, way)) for way in ways}
    ending = provers[ways[0]].ending
    ending.prepare(deal)
    order = {move: at for at, move in enumerate(dict.fromkeys((*first, *view.legal_moves)))}
    groups = sorted(ending.alike(deal, fog, ending.seat, [*order]), key=lambda group: min(order[m] for m in group))
    verdicts = [UNSURE] * len(groups)
    proofs = {
        (at, way): prover.refute(worlds, fog, move) if way is Way.OPEN else prover.prove(deal, fog, ending.seat, move)
        for at, (move, *_) in enumerate(groups)
        for way, prover in provers.items()
    }
    pieces, done = max(LEAST, 0 if ways == (Way.RUN,) else round(BUDGET * effort)) // PIECE, 0
    while done < pieces:
        live = [(at, way) for at, way in proofs if verdicts[at] == UNSURE and (way is not Way.OPEN or WON in verdicts)]
        if not live:
            break
        # Runs go first. Then all take turns, which settles the easy moves. Then one move at a time has what is left.
        if 2 * done * PIECE < LEAST:
            live = [each for each in live if each[1] is Way.RUN] or live
        elif 3 * done > pieces:
            live = [each for each in live if each[0] == live[0][0]]
        for at, way in live:
            if verdicts[at] != UNSURE:
                continue
            yield min(done / pieces, 1)
            try:
                next(proofs[at, way])
                done += 1
            except StopIteration as stop:
                del proofs[at, way]
                if stop.value == WON or way is Way.OPEN or (way is Way.EXACT and len(readings) == 1):
                    verdicts[at] = stop.value
    judged = {move: verdict for group, verdict in zip(groups, verdicts, strict=True) for move in group}
    wins, spoils = (tuple(move for move in order if judged[move] == verdict) for verdict in (WON, LOST))
    return Certain(ending.goal(), wins, spoils) if 0 < len(wins) < len(order) else None


def worth_trying(worlds: Worlds, first: Sequence[Move], certain: Certain | None) -> list[Move]:
    """The moves for the search to choose from, which keep any certain win."""
    moves = [*dict.fromkeys((*first, *worlds.knows.candidates()))]
    return ([move for move in moves if move in certain.wins] or [certain.wins[0]]) if certain else moves
