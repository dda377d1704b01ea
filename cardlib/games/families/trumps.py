"""What trick games with trumps and special cards share: a ladder of powers, and jokers that call for trumps."""

from collections.abc import Callable, Collection, Sequence
from typing import Any, NamedTuple

from cardlib.core.cards import CARDS, JOKER, PACK, Card, Move
from cardlib.core.deal import Deal
from cardlib.core.events import Event
from cardlib.core.position import Position
from cardlib.core.scene import Chip
from cardlib.games.families.tricks import Ranking, Trick, Tricks, of_suit
from cardlib.text.words import Words


class Power(NamedTuple):
    """One rung of a ladder: cards that take a trick, if a condition holds and no higher rung is in it.

    Its rule says `takes` (seat, card), `wins` (card), `beats` (card, best) and, with a condition, `fails` (card, best).
    """

    rule: str
    cards: frozenset[Card]
    holds: Callable[[Sequence[Card], int], bool] | None = None  #: given the trick, and the card's place in it
    tempting: bool = True  #: whether a learner is likely to pick its card even when the condition fails


def trumps(suit: str) -> Power:
    return Power("trumps", frozenset(card for card in PACK if card.suit == suit))


def _led(cards: Sequence[Card], at: int) -> bool:
    return at == 0


def _one_suit(cards: Sequence[Card], at: int) -> bool:
    suit = cards[0].suit
    for card in cards:  # noqa: SIM110
        if card.suit != suit:
            return False
    return True


SPADE_ACE = Power("spade-ace", frozenset({CARDS["SA"]}))
LED_JOKER = Power("joker-lead", frozenset({JOKER}), _led)
SAME_TWO = Power("same-two", frozenset(card for card in PACK if card.rank == "2"), _one_suit)


class Ladder(Ranking):
    """The highest power in a trick takes it; with none, the highest card of the suit led.

    The lowest power is the trumps. The rules in `asleep` do not count in this trick, as in a deal's first. A deal that
    keeps a ladder is pickled with it, so no condition may be a lambda.
    """

    def __init__(self, *powers: Power, asleep: Collection[str] = ()) -> None:
        self.powers = powers
        self.asleep = asleep
        self.trump = next(iter(powers[-1].cards)).suit
        self._ground = len(powers)  # the rung of a card with no power
        self._rungs = {card: [at for at, power in enumerate(powers) if card in power.cards] for card in CARDS.values()}
        self._chances = {  # for each card, the rungs that count in this trick, with their conditions
            card: tuple([(rung, powers[rung].holds) for rung in rungs if powers[rung].rule not in asleep])
            for card, rungs in self._rungs.items()
        }
        self._fixed = {  # each card's rung, or None if that depends on the trick
            card: None if chances and chances[0][1] else self.rung((card,), 0)
            for card, chances in self._chances.items()
        }

    def _holds(self, rung: int, cards: Sequence[Card], at: int) -> bool:
        power = self.powers[rung]
        return power.holds is None or power.holds(cards, at)

    def rung(self, cards: Sequence[Card], at: int) -> int:
        """The highest rung on which a card stands in this trick; below them all if none."""
        for rung, holds in self._chances[cards[at]]:
            if holds is None or holds(cards, at):
                return rung
        return self._ground

    def best(self, cards: Sequence[Card]) -> int:
        fixed, best, top = self._fixed, 0, self._ground
        for at, card in enumerate(cards):
            if (rung := fixed[card]) is None:
                rung = self.rung(cards, at)
            if rung < top or (rung == top and card.suit == cards[best].suit and card.high > cards[best].high):
                best, top = at, rung
        return best

    def chips(self) -> list[Chip]:
        return [*(self.chip(power.rule) for power in self.powers), *super().chips()]

    def chip(self, rule: str) -> Chip:
        label = Words(f"rung.{rule}", suit=self.trump)
        if rule in self.asleep:
            return Chip(label, "off", Words(f"first-trick.no-{rule}", suit=self.trump))
        return Chip(label, why=Words(f"{rule}.rung", suit=self.trump))

    def stands(self, cards: Sequence[Card], at: int) -> int:
        rung = self.rung(cards, at)
        return rung if rung < self._ground else rung + super().stands(cards, at)

    def rule(self, cards: Sequence[Card]) -> str | None:
        """The rule of the power that is deciding the trick, if any is."""
        return self._rule(self.rung(cards, self.best(cards)))

    def _rule(self, rung: int) -> str | None:
        return self.powers[rung].rule if rung < self._ground else None

    def _missed(self, cards: Sequence[Card], at: int, best: int, winning: int) -> int | None:
        """A rung above the winner's that a losing card might have been thought to stand on."""
        suit = cards[at].suit
        upset = winning < self._ground and self.powers[winning].holds is not None
        for rung in self._rungs[cards[at]]:
            rule = self.powers[rung].rule
            beside_the_point = (
                rung >= winning
                or (rule == "same-two" and suit != cards[0].suit)
                or (rule == "trumps" and suit == cards[best].suit)
                or (rule in self.asleep and not self._holds(rung, cards, at))
                or (upset and not self.powers[rung].tempting)
            )
            if not beside_the_point:
                return rung
        return None

    def verdict(self, cards: Sequence[Card], index: int) -> Words:
        best = self.best(cards)
        winning = self.rung(cards, best)
        if index != best:
            return Words(self._loss(cards, index, best, winning), card=cards[index], best=cards[best])
        rule = self._rule(winning)
        return Words(f"{rule}.wins" if rule else "trick.highest", card=cards[best])

    def _loss(self, cards: Sequence[Card], at: int, best: int, winning: int) -> str:
        """The key of the phrase that says why a card loses."""
        missed = self._missed(cards, at, best, winning)
        if missed is not None:
            rule = self.powers[missed].rule
            return "first-trick.asleep" if rule in self.asleep else f"{rule}.fails"
        if cards[at] is JOKER:
            return "joker-lead.fails" if at else "joker-lead.outranked"
        if winning == self._ground:
            return "trick.lower" if cards[at].suit == cards[best].suit else "trick.off-suit"
        return "trumps.lower" if self.rung(cards, at) == winning else f"{self.powers[winning].rule}.beats"

    def rival(self, cards: Sequence[Card]) -> int:
        """The losing card that a learner would most likely have picked."""
        best = self.best(cards)
        return self._rival(cards, best, self.rung(cards, best))

    def _rival(self, cards: Sequence[Card], best: int, winning: int) -> int:
        ground, led = self._ground, cards[0].suit
        to_beat = cards[best].high if winning == ground else JOKER.high
        claims: list[tuple[float, bool, int, int]] = []
        for at, card in enumerate(cards):
            if at != best:
                claim = self._claim(cards, at, best, winning)
                claims.append((claim, card.suit != led and card.high <= to_beat, -card.high, at))
        return min(claims)[-1]

    def _claim(self, cards: Sequence[Card], at: int, best: int, winning: int) -> float:
        """How high a losing card seems to stand. One whose condition fails seems just above the lowest rung."""
        missed = self._missed(cards, at, best, winning)
        if missed is not None and self._holds(missed, cards, at):
            return missed
        if missed is not None and self.powers[missed].tempting:
            return self._ground - 1.5
        return self.rung(cards, at)

    def announce(self, deal: Deal, trick: Trick) -> None:
        deal.tell_later(self.taking, trick)
        deal.tell_later(self.losing, trick)

    def taking(self, trick: Trick) -> Words:
        seats, cards, best = trick
        rule = self._rule(self.rung(cards, best))
        return Words(f"{rule}.takes" if rule else "trick.taken", seat=seats[best], card=cards[best])

    def losing(self, trick: Trick) -> Words:
        _, cards, best = trick
        winning = self.rung(cards, best)
        rival = self._rival(cards, best, winning)
        return Words(self._loss(cards, rival, best, winning), card=cards[rival], best=cards[best])


class JokerTricks(Tricks):
    """Tricks with trumps and two jokers. A joker led calls for trumps, and may not open the deal."""

    trump = ""
    first = True  #: whether this is the deal's first trick
    last_was_first = False  #: whether the last trick taken was the deal's first

    def check_first(self, position: Position, leader: int) -> None:
        """Refuse a written position that could not be a deal's first trick, which is `leader`'s to lead."""
        position.require(self.leader == leader, "leader", "first-leader", seat=leader, leader=self.leader)
        position.require(not any(self.taken), "taken", "first-taken")
        position.require(set(self.hands[leader]) != {JOKER}, "hands", "first-jokers", seat=leader)

    def wanted(self) -> str:
        """The suit that must be played to the trick in progress."""
        return self.trick[0].suit or self.trump

    def legal(self, seat: int) -> Sequence[Move]:
        hand = self.hands[seat]
        if self.trick and (following := of_suit(self.trick[0].suit or self.trump, hand)):
            return [*following, JOKER] if self.options["free_joker"] and JOKER in hand else following
        if JOKER not in hand:
            return hand
        return [card for card in hand if card is not JOKER] if self.first and not self.trick else [*dict.fromkeys(hand)]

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
        if card is JOKER:
            if len(self.trick) == 1:
                return "joker-lead.leads"
            return "free-joker.plays" if self.options["free_joker"] else "joker-follow.plays"
        if self.trick[0] is JOKER:
            return "joker-lead.answers" if card.suit == self.trump else "joker-lead.no-trump"
        return ""

    def see(self, seat: int | None) -> dict[str, Any]:
        return super().see(seat) | {"trump": self.trump, "first": self.first, "last_was_first": self.last_was_first}
