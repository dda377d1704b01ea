"""A hand and a trick that stand alone. They know no game: whoever made them says what they show."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from itertools import zip_longest

from cardlib.bots.guest import in_one_line
from cardlib.core.cards import Card, Hand
from cardlib.core.scene import Face
from cardlib.core.voice import Voice
from cardlib.screens.frames.cards import HandFrame, TrickFrame, Turn
from cardlib.screens.frames.felt import HandCard
from cardlib.screens.presenter import Presenter, log
from cardlib.screens.table.painter import CardPainter, hand_key
from cardlib.screens.wording import table_phrases, ui


class LoneHand(Presenter[HandFrame]):
    """`tapped` gets the card and all that are now chosen, and returns what the user's code raised."""

    def __init__(self, lang: str, tapped: Callable[[Card, Hand], Sequence[BaseException]]) -> None:
        super().__init__(lang)
        self._tapped = tapped
        self._cards = Hand()
        self._picked: list[int] = []  # by place, since two cards may be alike
        self._raised: Sequence[BaseException] = ()
        self.most: int | None = None
        self.disabled = False
        self.label = ""

    @property
    def _chosen(self) -> Hand:
        return Hand(self._cards[at] for at in self._picked)

    def show(self, cards: Hand, chosen: Hand) -> None:
        if cards != self._cards:
            self._cards, self._picked = cards, []
            self.moved_on()
        if chosen != self._chosen:
            self._picked = []
            for card in chosen:
                self._picked += [at for at, each in enumerate(cards) if each is card and at not in self._picked][:1]

    def _tap(self, at: int) -> None:
        """Past `most`, the card that was chosen first gives way."""
        picked = [each for each in self._picked if each != at] if at in self._picked else [*self._picked, at]
        self._picked = picked if self.most is None else picked[max(0, len(picked) - self.most) :]
        self._raised = self._tapped(self._cards[at], self._chosen)
        for error in self._raised:
            log.error("Your callback failed at a tap", exc_info=error)

    def paint(self) -> HandFrame:
        painter = CardPainter(self.offers, Voice(self.lang, table_phrases()))
        hand: list[HandCard] = []
        for at, card in enumerate(self._cards):
            key = hand_key(self._cards, at)
            if not self.disabled:
                self.offers.add(key, partial(self._tap, at))
            hand.append({**painter.card(card), "key": key, "dim": False, "picked": at in self._picked, "flag": ""})
        return {
            "kind": "hand",
            **self.stamp(),
            "name": self.label or painter.plain(ui("hand")),
            "label": self.label,
            "hand": hand,
            "disabled": self.disabled,
            "notes": painter.texts(ui("raised", cause=in_one_line(error, source=True)) for error in self._raised),
        }


class LoneTrick(Presenter[TrickFrame]):
    cards: Sequence[Card] = ()
    names: Sequence[str] = ()
    winner: int | None = None

    def paint(self) -> TrickFrame:
        painter = CardPainter(self.offers, Voice(self.lang, table_phrases(), names=self.names))
        turns: list[Turn] = []
        for at, (card, name) in enumerate(list(zip_longest(self.cards, self.names)) or [(None, None)]):
            face = Face(card, source=at, led=at == 0 and bool(self.names))
            if at == self.winner:
                face.mark, face.tag = "best", ui("wins")
            turns.append(
                {"name": name or "", "played": [painter.face(face, seat=at if name else None)] if card else []}
            )
        return {"kind": "trick", **self.stamp(), "name": painter.plain(ui("trick")), "turns": turns}
