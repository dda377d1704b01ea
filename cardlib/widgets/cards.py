"""A hand and a trick as ordinary widgets, to build with."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from numbers import Integral
from typing import Any

import ipywidgets
from traitlets import Bool, Bunch, TraitType, Unicode, observe, validate

from cardlib.core.cards import Card, Hand
from cardlib.core.errors import SetupError, quote
from cardlib.screens.callbacks import Callbacks, failures
from cardlib.screens.cards import LoneHand, LoneTrick
from cardlib.widgets.channel import Json, Send
from cardlib.widgets.screen import Screen

MOST_CARDS = 200

Given = str | Iterable[str]


class Cards(TraitType[Hand, Given]):
    default_value = Hand()

    def validate(self, obj: object, value: Any) -> Hand:
        if len(cards := Hand(value)) > MOST_CARDS:
            raise SetupError("parts.too-many", n=len(cards), most=MOST_CARDS)
        return cards


class Names(TraitType[tuple[str, ...], Sequence[str]]):
    default_value = ()

    def validate(self, obj: object, value: Any) -> tuple[str, ...]:
        names = None if isinstance(value, str) or not isinstance(value, Iterable) else tuple(value)
        if names is None or len(names) > MOST_CARDS or not all(isinstance(name, str) for name in names):
            raise SetupError("parts.names", given=quote(value), most=MOST_CARDS)
        return names


class Count(TraitType[int | None, int | None]):
    default_value, allow_none = None, True

    def validate(self, obj: object, value: Any) -> int:
        if not isinstance(value, Integral) or isinstance(value, bool) or int(value) < 0:
            raise SetupError("parts.count", name=self.name, given=quote(value))
        return int(value)


class Part(Screen):
    """It is painted from its traits, again whenever one changes. None is synced, so the page can only ask by a tap."""

    _answering = False

    def _tell_presenter(self) -> None:
        raise NotImplementedError

    def receive(self, message: Json, reply: Send) -> None:
        self._answering = True
        try:
            super().receive(message, reply)
        finally:
            self._answering = False

    def notify_change(self, change: Bunch) -> None:
        self._tell_presenter()
        try:
            super().notify_change(change)
        finally:
            if not self._answering:
                self.repaint()


class HandPicker(Part, ipywidgets.ValueWidget):  # type: ignore[misc]
    """Cards to choose from. A tap chooses one, and another lets it go.

    >>> hand = HandPicker("SA h10 3♦", value="♥10")
    >>> hand.cards, hand.value
    (<Hand SA H10 D3>, <Hand H10>)
    """

    presenter: LoneHand
    cards = Cards(help="In the order given.")
    value = Cards(help="The cards that are chosen, in the order of choosing.")
    most = Count(help="How many taps can choose at once, or None for any number.")
    disabled = Bool(False)
    description = Unicode("")

    def __init__(self, cards: Given = (), *, lang: str = "en", **traits: Any) -> None:
        self._clicks: Callbacks[Callable[[Card], object]] = Callbacks("on_click(f)")
        super().__init__(LoneHand(lang, self._tapped), cards=cards, **traits)

    def on_click(self, callback: Callable[[Card], object], remove: bool = False) -> Callable[[Card], object]:
        """Call `callback(card)` at every tap, once `value` has changed."""
        self._clicks.listen(callback, remove)
        return callback

    def _tapped(self, card: Card, chosen: Hand) -> list[BaseException]:
        return failures([partial(setattr, self, "value")], chosen) + failures(self._clicks.listed, card)

    @validate("value")
    def _held(self, proposal: Bunch) -> Any:
        if missing := Counter(proposal.value) - Counter(self.cards):
            raise SetupError("parts.not-held", cards=tuple(card.label for card in missing))
        return proposal.value

    @observe("cards")
    def _let_go(self, _: Bunch) -> None:
        left = Counter(self.cards)
        self.value = [card for card in self.value if left.subtract([card]) or left[card] >= 0]

    def _tell_presenter(self) -> None:
        shown = self.presenter
        shown.most, shown.disabled, shown.label = self.most, self.disabled, self.description
        shown.show(self.cards, self.value)

    def __repr__(self) -> str:
        return f"<HandPicker {' '.join(self.cards) or 'empty'}; chosen: {' '.join(self.value) or 'none'}>"


class TrickDisplay(Part):
    """Cards in the order played, each with its player. A name with no card has an empty place.

    >>> TrickDisplay("S9 SA", names=["Haru", "Natsu", "Aki"], winner=1)
    <TrickDisplay S9 SA; SA wins>
    """

    presenter: LoneTrick
    cards = Cards()
    names = Names()
    winner = Count(help="An index into the cards, or None.")

    def __init__(self, cards: Given = (), names: Sequence[str] = (), *, lang: str = "en", **traits: Any) -> None:
        super().__init__(LoneTrick(lang), cards=cards, names=names, **traits)

    @validate("winner")
    def _played(self, proposal: Bunch) -> Any:
        if proposal.value is not None and proposal.value >= len(self.cards):
            raise SetupError("parts.winner", given=proposal.value, n=len(self.cards))
        return proposal.value

    @observe("cards")
    def _taken_back(self, _: Bunch) -> None:
        if self.winner is not None and self.winner >= len(self.cards):
            self.winner = None

    def _tell_presenter(self) -> None:
        shown = self.presenter
        shown.cards, shown.names, shown.winner = self.cards, self.names, self.winner

    def __repr__(self) -> str:
        winner = "" if self.winner is None else f"; {self.cards[self.winner]} wins"
        return f"<TrickDisplay {' '.join(self.cards) or 'empty'}{winner}>"
