"""Imagining a deal of Chofugo. Anyone may pass at any time, so only the exchange proves anything."""

from collections.abc import Sequence

from cardlib.authoring.clues import Hidden
from cardlib.authoring.imagining import Imagining
from cardlib.core.cards import Move
from cardlib.core.events import Kind
from cardlib.games.chofugo.engine import Chofugo, Told
from cardlib.games.chofugo.plays import LEVEL, SPADE_THREE, stronger
from cardlib.games.chofugo.ranks import gifts_due


class Search(Imagining):
    budget = 12_000
    carried = ("black", "previous", "out", "offenders", "fallen", "revolution", "trick", "last_trick", "passed", "lock")

    def recall(self) -> None:
        clues = self.clues
        clues.seen += self.view.played
        for event in self.events:
            if event.kind in (Kind.PLAYED, Told.GAVE_BEST, Told.GAVE_BACK):
                clues.plays(event.seat, event.cards)
            if event.kind in (Told.GAVE_BEST, Told.GAVE_BACK):
                clues.gets(event.data["other"], event.cards)
            if event.kind is Told.GAVE_BEST:
                clues.lacks(event.seat, stronger(min(LEVEL[card] for card in event.cards), False))
            elif event.kind is Told.FELL:
                clues.sizes[event.seat] = event.count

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
            return sorted(moves, key=lambda move: sum(LEVEL[card] for card in move.cards))[:8]
        if view.options["suit_lock"] or view.options["sequences"]:
            return moves
        alike: dict[tuple[str, ...], Move] = {}
        for move in sorted(moves, key=lambda move: SPADE_THREE in move.cards):
            alike.setdefault(tuple(card.rank for card in move.cards), move)
        return list(alike.values())
