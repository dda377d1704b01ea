"""Imagining a ring game, in which only the order of the ring is hidden."""

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

from cardlib.authoring.clues import Hidden
from cardlib.authoring.imagining import Imagining
from cardlib.core.cards import Move
from cardlib.core.options import Value


class RingImagining(Imagining):
    budget = 8_000
    carried: ClassVar[tuple[str, ...]] = ("stage", "drawer", "laid_by", "outcome")

    @staticmethod
    def has_choices(options: Mapping[str, Value]) -> bool:
        return bool(options["from_hand"]) or options["jokers"] == "return"

    def recall(self) -> None:
        view, clues = self.view, self.clues
        held = (card for seat, cards in enumerate(view.taken) if seat != self.seat or not view.hand for card in cards)
        clues.seen += [*view.pile, *held]
        clues.sizes, clues.stock = [0] * view.players, view.stock_size

    def restore(self, deal: Any, hidden: Hidden) -> None:
        view = self.view
        deal.hands, deal.pile = [list(cards) for cards in view.taken], list(view.pile)
        deal.stock, deal.aside, deal.begun = hidden.stock, tuple(hidden.rest), view.stock_size < view.pack_size
        deal.ask(sorted((*view.to_act, *view.ready)))

    def candidates(self) -> Sequence[Move]:
        return () if self.view.stage == "react" else self.view.legal_moves
