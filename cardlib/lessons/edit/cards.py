"""Putting a teacher's cards into a step's position, and moving the other cards out of their way."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from cardlib.core.cards import Card, move
from cardlib.core.errors import CardlibError, LessonError
from cardlib.core.game import Game, seeded
from cardlib.core.info import GameInfo
from cardlib.core.position import Position, spoken
from cardlib.core.reading import read_cards, read_move
from cardlib.lessons.fields import expect
from cardlib.lessons.model import Reply, Step

Pile = tuple[str, int | None]
"""A field of a position, and the seat if the field has a pile for each."""


def piles(position: Mapping[str, Any] | None) -> dict[Pile, list[Card]]:
    """Whatever in a position reads as cards."""
    found: dict[Pile, list[Card]] = {}
    for field, value in (position or {}).items():
        for seat, text in enumerate(value) if isinstance(value, list) else [(None, value)]:
            with suppress(CardlibError):
                found[field, seat] = read_cards(text)
    return found


def hand_field(step: Step) -> str | None:
    return next((field for field in ("hands", "piles") if (field, step.seat) in piles(step.position)), None)


def plays(step: Step) -> list[Reply]:
    """The moves of the opening that lay cards down."""
    return [each for each in step.opening if each.choices[0].cards and not each.choices[0].verb]


def with_trick(info: GameInfo, step: Step, trick: Any) -> tuple[Reply, ...]:
    """The opening, with these cards in place of those that it plays."""
    if not (old := plays(step)):
        raise LessonError("lesson.no-trick", fields=[*(step.position or ["seed"])])
    if isinstance(trick, list):
        moves = [read_move(each, info.verbs) for each in trick]
    elif len(old) == 1:
        moves = [read_move(expect(str, "trick", trick), info.verbs)]
    else:
        moves = [*read_cards(expect(str, "trick", trick))]
    if len(moves) != len(old):
        raise LessonError("lesson.trick-length", n=len(old), given=len(moves), opening=" ".join(map(str, old)))
    return tuple(Reply(each.seat, (moves.pop(0),)) if each in old else each for each in step.opening)


def lay_out(info: GameInfo, old: Step, step: Step, hand: Any) -> Step:
    """The step with its cards in place. A spare card that the engine objects to, as out of play, is not used again."""
    barred: set[Card] = set()
    while True:
        layout = _Layout(info, old, step, hand, barred)
        said = str(layout.objection())
        if not (named := {card for card in layout.spares if card.label in said}):
            return replace(step, position=layout.position(), opening=layout.opening)
        barred |= named


class _Layout:
    """The piles of a changed step. The cards that the teacher chose, and those of the opening, stay where they are."""

    def __init__(self, info: GameInfo, old: Step, step: Step, hand: Any, barred: set[Card]) -> None:
        self.info, self.step, self.field = info, step, hand_field(step) or ""
        self.opening = step.opening
        before, (self.pack, placed) = piles(old.position), _pack_and_fields(info, old, step)
        self.piles = {pile: cards for pile, cards in piles(step.position).items() if pile[0] in placed}
        self.own: Pile = self.field, step.seat
        self.growth, self.barred = 0, barred
        if hand is not None:
            self._give(hand, follow=step.opening == old.opening)
        self.fixed = {pile: [*cards] if cards != before.get(pile) else [] for pile, cards in self.piles.items()}
        if hand is not None:
            self.fixed[self.own] = [*self.piles[self.own]]
        if self.piles.get(("pile", None)) and not self.fixed["pile", None]:  # its top card is the question
            self.fixed["pile", None] = self.piles["pile", None][-1:]
        self._deal_the_opening(old)
        written = {card for cards in self.piles.values() for card in cards}
        self._make_way()
        if self.growth and self.objection():
            self._resize()
        if not self.objection() and self.objection(self.opening):
            self._make_void()
        self.spares = {card for cards in self.piles.values() for card in cards} - written

    def position(self) -> dict[str, Any]:
        written, was = dict(self.step.position or {}), piles(self.step.position)
        for (field, seat), cards in self.piles.items():
            if cards != was[field, seat]:
                text = " ".join(cards)
                written[field] = text if seat is None else [*written[field][:seat], text, *written[field][seat + 1 :]]
        return written

    def objection(self, opening: Sequence[Reply] = ()) -> CardlibError | None:
        try:
            game = Game(self.info, self.step.players, self.step.options, seeded(self.step.seed), self.position())
            for each in opening:
                game.play(each.seat, each.choices[0])
        except CardlibError as error:
            return error
        return None

    def _give(self, hand: Any, follow: bool) -> None:
        """With `follow`, where the opening played a card that has left this hand, it plays one that has come."""
        if self.own not in self.piles:
            raise LessonError("lesson.no-hand", fields=[*(self.step.position or ["seed"])])
        texts = hand if isinstance(hand, list) else [hand]
        old, new = self.piles[self.own], [card for text in texts for card in read_cards(expect(str, "hand", text))]
        self.piles[self.own], self.growth = new, len(new) - len(old)
        swaps = dict(zip((c for c in old if c not in new), (c for c in new if c not in old), strict=False))
        for each in plays(self.step) if follow else ():
            if each.seat == self.step.seat:
                was = each.choices[0]
                now = move(cards=[swaps.get(card, card) for card in was.cards], named=was.named, call=was.call)
                self.opening = tuple(Reply(each.seat, (now,)) if other is each else other for other in self.opening)

    def _deal_the_opening(self, old: Step) -> None:
        """Each seat is given what it is to play, for what it played before."""
        for pile, cards in self._hands():
            played, earlier = (_played(opening, pile[1]) for opening in (self.opening, old.opening))
            if self.fixed[pile]:
                continue
            spent = [card for card in earlier if card in cards and card not in played]
            for card in (Counter(played) - Counter(cards) - Counter(earlier)).elements():
                if gone := spent or [other for other in cards if other not in played]:
                    cards.remove(gone.pop(0))
                cards.append(card)
            self.fixed[pile] = [*(Counter(played) & Counter(cards)).elements()]

    def _make_way(self) -> None:
        left = Counter(self.pack)
        for card in (card for cards in self.fixed.values() for card in cards):
            left[card] -= 1
            twice = left[card] < 0 and card in self.pack and card in self.fixed.get(self.own, ())
            if twice and any(card in each.choices[0].cards for each in self.opening):
                raise LessonError("lesson.in-trick", card=spoken(card))
        for pile, cards in self.piles.items():
            for card in self._loose(pile):
                left[card] -= 1
                if left[card] < 0:
                    cards[cards.index(card) : cards.index(card) + 1] = self._spare([card])[:1]

    def _resize(self) -> None:
        for pile, cards in self._hands():
            replies = _played(self.step.replies, pile[1])
            for _ in range(abs(self.growth) if pile != self.own else 0):
                if self.growth > 0:
                    cards += self._spare(cards)[:1]
                elif loose := self._loose(pile):
                    cards.remove(min(reversed(loose), key=replies.__contains__))

    def _make_void(self) -> None:
        """A seat that does not follow the lead must have none of its suit."""
        lead = next((card for each in self.opening for card in each.choices[0].cards), None)
        for pile, cards in self._hands() if lead else ():
            if lead and any(card.suit != lead.suit for card in _played(self.opening, pile[1])):
                for card in (card for card in self._loose(pile) if card.suit == lead.suit):
                    others = [other for other in self._spare([card]) if other.suit != lead.suit]
                    cards[cards.index(card)] = others[0] if others else card

    def _hands(self) -> Iterator[tuple[Pile, list[Card]]]:
        return ((pile, cards) for pile, cards in self.piles.items() if pile[0] == self.field)

    def _loose(self, pile: Pile) -> list[Card]:
        return [*(Counter(self.piles[pile]) - Counter(self.fixed[pile])).elements()]

    def _spare(self, like: Sequence[Card]) -> list[Card]:
        """The cards that lie in no pile, those most like these first."""
        unused = Counter(self.pack) - Counter(card for cards in self.piles.values() for card in cards)
        return sorted(
            (card for card in unused if card not in self.barred),
            key=lambda card: min([(card.suit != c.suit, abs(card.high - c.high)) for c in like] or [(True, 0)]),
        )


def _played(moves: Sequence[Reply], seat: int | None) -> list[Card]:
    return [card for each in moves if each.seat == seat for card in each.choices[0].cards]


def _pack_and_fields(info: GameInfo, *steps: Step) -> tuple[Sequence[Card], set[str]]:
    """The last step's pack, and the fields in which the engine places cards: others only speak of a card."""
    fields = {"hands"}
    for step in steps:
        players, options = info.settle(step.players, step.options)
        deal = info.engine(info, players, options, seeded(step.seed), [])
        with suppress(CardlibError):
            position = Position(step.position or {}, players, deal.shuffle)
            deal.dealer = position.seat("dealer", 0)
            position.use(deal.pack())
            with suppress(CardlibError):
                deal.arrange(position)
            fields |= position.piles
    return deal.pack(), fields
