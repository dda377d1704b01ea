"""Imagining a deal of Chofugo. Anyone may pass at any time, so a pass proves nothing."""

from collections.abc import Sequence

from cardlib.authoring.clues import Hidden
from cardlib.authoring.imagining import Imagining
from cardlib.core.cards import Move
from cardlib.core.deal import clockwise
from cardlib.core.events import Event, Kind
from cardlib.games.chofugo.engine import Chofugo
from cardlib.games.chofugo.house import BOMBS
from cardlib.games.chofugo.house_tips import shedding_cost
from cardlib.games.chofugo.plays import DIAMOND_THREE, LEVEL, SPADE_THREE, stronger
from cardlib.games.chofugo.ranks import gifts_due
from cardlib.games.chofugo.reckoning import unseen
from cardlib.games.chofugo.state import Told

CHEAPEST = 8
"""How many ways of parting with cards are tried."""


class Search(Imagining):
    budget = 12_000
    carried = (
        *("black", "previous", "out", "offenders", "fallen", "opener", "revolution", "direction"),
        *("trick", "last_trick", "passed", "lock", "skipped", "due", "thrown"),
    )

    def recall(self) -> None:
        clues, fallen = self.clues, set[int]()
        clues.seen += self.view.played
        if self.view.opener is not None:
            self.opened(self.view.opener)
        for event in self.events:
            if event.kind in (Kind.PLAYED, Told.DISCARDED):
                clues.plays(event.seat, event.cards)
            elif event.kind in (Told.GAVE_BEST, Told.GAVE_BACK, Told.HANDED):
                self.given(event)
            elif event.kind is Told.BOMBED:
                for seat in set(range(self.view.players)) - fallen:
                    clues.lacks(seat, [card for card in LEVEL if card.rank == event.data["rank"]])
            elif event.kind is Told.FELL:
                clues.sizes[event.seat] = event.count
                fallen.add(event.seat)

    def given(self, event: Event) -> None:
        clues, taker = self.clues, event.data["other"]
        if not event.cards:
            clues.hands_on(event.seat, taker, event.count)
        clues.plays(event.seat, event.cards)
        clues.gets(taker, event.cards)
        if event.kind is Told.GAVE_BEST:
            clues.lacks(event.seat, stronger(min(LEVEL[card] for card in event.cards), False))

    def opened(self, leader: int) -> None:
        """The leader was dealt the diamond three, and nobody nearer to the dealer was."""
        view, clues, cards = self.view, self.clues, (DIAMOND_THREE,)
        for seat in clockwise(view.dealer, (leader - view.dealer) % view.players, view.players):
            clues.lacks(seat, cards)
        clues.plays(leader, cards)
        clues.gets(leader, cards)

    def restore(self, deal: Chofugo, hidden: Hidden) -> None:
        view = self.view
        deal.sit_down()
        deal.hands, deal.unused, deal.played = hidden.hands, hidden.rest, list(view.played)
        deal.back, deal.received[self.seat] = view.eleven_back, view.received
        for victim in view.fallen:
            deal.dropped, deal.hands[victim] = deal.hands[victim], []
        if view.gift:
            gifts = gifts_due(view.previous)
            deal.gifts = gifts[gifts.index(view.gift) :]

    def candidates(self) -> Sequence[Move]:
        """One of each set of plays that differ only in their suits, unless suits can matter."""
        view = self.view
        moves = view.legal_moves
        if view.gift:
            return sorted(moves, key=lambda move: sum(LEVEL[card] for card in move.cards))[:CHEAPEST]
        if view.due:
            return self.ways_to_do()
        if view.options["suit_lock"] or view.options["sequences"]:
            return moves
        alike: dict[tuple[str, ...], Move] = {}
        for move in sorted(moves, key=lambda move: SPADE_THREE in move.cards):
            alike.setdefault(tuple(card.rank for card in move.cards), move)
        return list(alike.values())

    def ways_to_do(self) -> Sequence[Move]:
        """The cheapest cards to shed; or each rank that somebody may hold, and one that would harm nobody."""
        view = self.view
        if view.due.verb != "bomb":
            return sorted(view.legal_moves, key=lambda move: shedding_cost(view, move))[:CHEAPEST]
        about = {card.rank for card in (*view.hand, *unseen(view))}
        gone = [move for move, rank in BOMBS.items() if rank not in about]
        return [move for move in BOMBS if move not in gone[1:]]
