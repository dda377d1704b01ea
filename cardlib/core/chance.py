"""Shuffles, which are the only chance in any game."""

from __future__ import annotations

import random
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import repeat, starmap

from cardlib.core.cards import CARDS, Card
from cardlib.core.errors import SetupError

Shuffle = Callable[[list[Card]], Iterable[Card]]


class Chance:
    """Shuffles cards, and keeps each result for the record.

    The nth shuffle of the same cards always comes out the same, so a copy or an undone game meets the same luck.
    A seed gives that by itself; what a custom shuffle or a record gave is remembered in `known`, which copies share.
    """

    __slots__ = ("custom", "known", "results", "seed")

    def __init__(
        self, seed: int, custom: Shuffle | None = None, known: dict[tuple[int, str], Sequence[Card]] | None = None
    ) -> None:
        self.seed = seed
        self.custom = custom
        self.known = {} if known is None else known
        self.results: list[Sequence[Card]] = []

    def __call__(self, cards: Iterable[Card]) -> list[Card]:
        """The cards in a new list, top card first."""
        pile = list(cards)
        count = len(self.results)
        key = self.key(count, pile) if self.known or self.custom else None
        if key in self.known:
            pile = list(self.known[key])
        elif key and self.custom:
            self.known[key] = tuple(pile := self._ask(self.custom, pile))
        else:  # sort by a draw for each card: random() alone is promised to stay the same in every Python
            draws = starmap(random.Random(f"{self.seed}/{count}").random, repeat(()))
            pile.sort(key=partial(next, draws))
        self.results.append(tuple(pile))
        return pile

    @staticmethod
    def key(count: int, cards: Iterable[Card]) -> tuple[int, str]:
        return count, " ".join(sorted(cards))

    @staticmethod
    def _ask(custom: Shuffle, pile: list[Card]) -> list[Card]:
        result = custom(list(pile))
        texts = [str(card) for card in result] if isinstance(result, Iterable) else None
        if texts is None or sorted(texts) != sorted(pile):
            raise SetupError("shuffle")
        return [CARDS[text] for text in texts]

    def rewound(self) -> Chance:
        return Chance(self.seed, self.custom, self.known)

    def copy(self) -> Chance:
        other = self.rewound()
        other.results = self.results.copy()
        return other
