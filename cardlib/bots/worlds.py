"""Deals that one seat imagines, and playing them to the end."""

from collections.abc import Sequence
from functools import cached_property
from math import exp
from random import Random
from typing import Any

from cardlib.authoring.clues import Hidden
from cardlib.authoring.definition import definition
from cardlib.bots.reflex import BOOK, react
from cardlib.core.cards import SLAP, Move
from cardlib.core.chance import Chance
from cardlib.core.deal import Deal
from cardlib.core.events import Event, seen_by
from cardlib.core.view import View

LOOKS = 12
"""How many possible deals are looked through for one that also fits the bidding."""

MEMORY = 30
"""How many of the latest events an imagined player remembers."""

LONGEST = 1000
"""An imagined deal that is still going after this many moves counts as level."""


def lead(points: Sequence[float], seat: int) -> float:
    """A seat's points less the average of the others'. This is what the search plays for.

    >>> lead([9, 0, -3, -6], 0)
    12.0
    """
    others = len(points) - 1
    return points[seat] - (sum(points) - points[seat]) / others if others else points[seat]


class _Glimpse:
    """What the tips get for a view of an imagined deal. It is quick to make and to read, and its history waits."""

    seat: int
    past: list[Event]
    log: list[Event]

    @cached_property
    def history(self) -> list[Event]:
        latest = self.past[-MEMORY:] + self.log if len(self.log) < MEMORY else self.log
        return seen_by(self.seat, latest[-MEMORY:])


class Worlds:
    """All that it holds comes from one view."""

    def __init__(self, view: View) -> None:
        game = definition(view.info)
        assert game.search
        self.view = view
        self.knows = game.search(view)
        self.spent = 0  #: the moves made so far in imagined deals
        self.knows.recall()
        self.ways = self.knows.clues.arrange(self._engine(0).pack())
        self._tip = game.tip
        shared = ("info", "players", "options", "deal", "dealer", "sheet", "scores", "over", "winners")
        self._shared: dict[str, Any] = {name: getattr(view, name) for name in shared} | {"past": self.knows.events}

    def _engine(self, seed: int) -> Deal:
        view = self.view
        deal = view.info.engine(view.info.under(view.options), view.players, view.options, Chance(seed), [])
        deal.number, deal.dealer, deal.to_act = view.deal - 1, view.dealer, view.to_act
        for name in self.knows.carried:
            setattr(deal, name, view.facts[name])
        return deal

    def _hidden(self, rng: Random) -> Hidden:
        looked = []
        for count in range(LOOKS):
            hidden = rng.choice(self.ways).draw(rng)
            self.spent += 3
            if rng.random() < exp(-(surprise := self.knows.surprise(hidden))):
                return hidden
            looked.append((surprise, count, hidden))
        return min(looked)[-1]

    def imagine(self, rng: Random) -> Deal:
        """A deal in progress that agrees with all that the seat has seen."""
        deal = self._engine(rng.getrandbits(64))
        self.knows.restore(deal, self._hidden(rng))
        for seat in self.view.facts.get("ready", ()):
            deal.apply(seat, self._choose(deal, seat, deal.legal(seat), rng))
        return deal

    def play_out(self, world: Deal, move: Move, rng: Random, shaded: bool = False) -> float:
        """The seat's lead at the end of a deal, if it makes this move and everyone then follows the tips."""
        seat = self.knows.seat
        deal = world.copy(world.shuffle.copy(), [])
        deal.apply(seat, move)
        count = 1
        while deal.to_act and count < LONGEST:
            mover = deal.to_act[0]
            legal = deal.legal(mover)
            deal.apply(mover, legal[0] if len(legal) == 1 else self._choose(deal, mover, legal, rng))
            count += 1
        self.spent += count + 2
        if not deal.result:
            return 0.0
        return lead([line.points for line in deal.result], seat) + (self.knows.shade(deal) if shaded else 0)

    def _choose(self, deal: Deal, seat: int, legal: Sequence[Move], rng: Random) -> Move:
        knows = self.knows
        if knows.straying and seat != knows.seat and rng.random() < knows.straying:
            return rng.choice(legal)
        parts = self._shared | deal.see(seat)
        parts["seat"], parts["to_act"], parts["log"] = seat, deal.to_act, deal.log
        parts["hand"], parts["legal_moves"] = deal.sorted(deal.hand(seat)), tuple(legal)
        parts["hand_sizes"] = tuple(map(len, deal.hands))
        glimpse: Any = _Glimpse()
        glimpse.__dict__ = parts
        move = self._tip(glimpse, rng).move
        return react(move, BOOK, rng) if SLAP in legal else move
