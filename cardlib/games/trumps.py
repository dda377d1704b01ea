"""What trick games with trumps and special cards share: a ladder of powers, and jokers that call for trumps."""

from __future__ import annotations

from collections.abc import Callable, Collection, Sequence
from typing import NamedTuple

from cardlib.core.cards import CARDS, JOKER, PACK, Card, Move
from cardlib.core.deal import Deal
from cardlib.core.events import Event
from cardlib.core.words import Words
from cardlib.games.tricks import Ranking, Trick, Tricks


class Power(NamedTuple):
    """One rung of a ladder: cards that take a trick, if a condition holds and no higher rung is in it.

    Its rule says `takes` (seat, card), `wins` (card), `beats` (card, best) and, with a condition, `fails` (card, best).
    """

    rule: str
    cards: frozenset[Card]
    holds: Callable[[Sequence[Card], int], bool] | None = None  #: given the trick, and the card's place in it


def trumps(suit: str) -> Power:
    return Power("trumps", frozenset(card for card in PACK if card.suit == suit))


SPADE_ACE = Power("spade-ace", frozenset({CARDS["SA"]}))
LED_JOKER = Power("joker-lead", frozenset({JOKER}), lambda cards, at: at == 0)
SAME_TWO = Power(
    "same-two",
    frozenset(card for card in PACK if card.rank == "2"),
    lambda cards, at: all(card.suit == cards[at].suit for card in cards),
)


class Ladder(Ranking):
    """The highest power in a trick takes it; with none, the highest card of the suit led.

    The rules in `asleep` do not count in this trick, as in a deal's first.
    """

    def __init__(self, *powers: Power, asleep: Collection[str] = ()) -> None:
        self.powers = powers
        self.asleep = asleep
        self._rungs = {card: [at for at, power in enumerate(powers) if card in power.cards] for card in CARDS.values()}

    def _holds(self, rung: int, cards: Sequence[Card], at: int) -> bool:
        power = self.powers[rung]
        return power.holds is None or power.holds(cards, at)

    def rung(self, cards: Sequence[Card], at: int) -> int:
        """The highest rung on which a card stands in this trick; below them all if none."""
        for rung in self._rungs[cards[at]]:
            if self.powers[rung].rule not in self.asleep and self._holds(rung, cards, at):
                return rung
        return len(self.powers)

    def best(self, cards: Sequence[Card]) -> int:
        rung, _, at = min([(self.rung(cards, at), -card.high, at) for at, card in enumerate(cards)])
        return at if rung < len(self.powers) else super().best(cards)

    def rule(self, cards: Sequence[Card]) -> str | None:
        """The rule of the power that is deciding the trick, if any is."""
        rung = self.rung(cards, self.best(cards))
        return self.powers[rung].rule if rung < len(self.powers) else None

    def _missed(self, cards: Sequence[Card], at: int, winning: int) -> int | None:
        """A rung above the winner's that a losing card might have been thought to stand on."""
        for rung in self._rungs[cards[at]]:
            plausible = self.powers[rung] is not SAME_TWO or cards[at].suit == cards[0].suit
            if rung < winning and plausible:
                return rung
        return None

    def verdict(self, cards: Sequence[Card], index: int) -> Words:
        best, rule = self.best(cards), self.rule(cards)
        if index == best:
            return Words(f"{rule}.wins", card=cards[best]) if rule else super().verdict(cards, index)
        facts = {"card": cards[index], "best": cards[best]}
        winning = self.rung(cards, best)
        missed = self._missed(cards, index, winning)
        if missed is not None and not (cards[index].suit == cards[best].suit and self.powers[missed].rule == "trumps"):
            if self._holds(missed, cards, index):
                return Words("first-trick.asleep", **facts)
            return Words(f"{self.powers[missed].rule}.fails", **facts)
        if cards[index] is JOKER:
            return Words("joker-lead.fails" if index else "joker-lead.outranked", **facts)
        if rule is None:
            return super().verdict(cards, index)
        return Words("trumps.lower" if self.rung(cards, index) == winning else f"{rule}.beats", **facts)

    def rival(self, cards: Sequence[Card]) -> int:
        """The losing card that a learner would most likely have picked."""
        best = self.best(cards)
        winning = self.rung(cards, best)

        def likelihood(at: int) -> tuple[int, int]:
            missed = self._missed(cards, at, winning)
            return self.rung(cards, at) if missed is None else missed, -cards[at].high

        return min((at for at in range(len(cards)) if at != best), key=likelihood)

    def announce(self, deal: Deal, trick: Trick) -> None:
        rule = self.rule(trick.cards)
        deal.tell(
            f"{rule}.takes" if rule else "trick.taken", seat=trick.seats[trick.best], card=trick.cards[trick.best]
        )
        lost = self.verdict(trick.cards, self.rival(trick.cards))
        deal.tell(lost.key, **lost.data)


class JokerTricks(Tricks):
    """Tricks with trumps and two jokers. A joker led calls for trumps, and may not open the deal."""

    trump: str
    first: bool  #: whether this is the deal's first trick

    def wanted(self) -> str:
        """The suit that must be played to the trick in progress."""
        return self.trick[0].suit or self.trump

    def legal(self, seat: int) -> Sequence[Move]:
        hand = list(dict.fromkeys(self.hands[seat]))
        if not self.trick:
            return [card for card in hand if card is not JOKER] if self.first else hand
        suit = self.wanted()
        following = [card for card in hand if card.suit == suit]
        if following and self.options["free_joker"] and JOKER in hand:
            following.append(JOKER)
        return following or hand

    def why_not(self, seat: int, move: Move) -> Event | None:
        if not isinstance(move, Card):
            return None
        if not self.trick:
            return self.cite("joker-lead.not-first")
        held = self.sorted(card for card in self.hands[seat] if card.suit == self.wanted())
        if move is JOKER:
            return self.cite("joker-follow.must", seat=seat, suit=self.wanted(), held=held)
        if self.trick[0] is JOKER:
            return self.cite("joker-lead.must", seat=seat, card=move, suit=self.trump, held=held)
        return super().why_not(seat, move)

    def saying(self, card: Card) -> str:
        if len(self.trick) == 1:
            return "joker-lead.leads" if card is JOKER else "lead.leads"
        if card is JOKER:
            return "free-joker.plays" if self.options["free_joker"] else "joker-follow.plays"
        if self.trick[0] is JOKER:
            return "joker-lead.answers" if card.suit == self.trump else "joker-lead.no-trump"
        return super().saying(card)
