"""What trick-taking games share: leading, following suit, and who takes the trick."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from cardlib.core import art
from cardlib.core.cards import Card, Move
from cardlib.core.deal import EVERYONE, NOBODY, Deal, Pile
from cardlib.core.events import Event, Kind
from cardlib.core.position import Position
from cardlib.core.scene import Chip, Face, Place, Recap, Scene, Strip
from cardlib.core.view import View
from cardlib.text.words import Words


class Trick(NamedTuple):
    """A trick as a view shows it, finished or not."""

    seats: tuple[int, ...]  #: who played each card, the leader first
    cards: tuple[Card, ...]
    best: int  #: the index of the card that is winning

    def _repr_svg_(self) -> str:
        plays = zip(self.seats, self.cards, strict=True)
        return art.trick([(seat, [(card.suit, card.rank)]) for seat, card in plays], self.best)


class Ranking:
    """Which card takes a trick, and why. This one is the plainest: the highest card of the suit led."""

    def best(self, cards: Sequence[Card]) -> int:
        best = cards[0]
        for card in cards:
            if card.high > best.high and card.suit == best.suit:
                best = card
        return cards.index(best)

    def verdict(self, cards: Sequence[Card], index: int) -> Words:
        """Why one card of a trick is winning, or is not."""
        card, best = cards[index], cards[self.best(cards)]
        if card is best:
            return Words("trick.highest", card=card)
        return Words("trick.lower" if card.suit == best.suit else "trick.off-suit", card=card, best=best)

    def rival(self, cards: Sequence[Card]) -> int:
        """The losing card that a learner would most likely have picked."""
        best = self.best(cards)
        return max((at for at in range(len(cards)) if at != best), key=lambda at: cards[at].high)

    def announce(self, deal: Deal, trick: Trick) -> None:
        """Tell who takes a finished trick, and why its likeliest rival does not."""
        deal.tell_later(self.taking, trick)

    def taking(self, trick: Trick) -> Words:
        seat, best = trick.seats[trick.best], trick.cards[trick.best]
        rival = max(trick.cards, key=lambda card: card.high)
        if rival.high == best.high:
            return Words("trick.taken", seat=seat, card=best)
        return Words("trick.despite", seat=seat, card=best, rival=rival, other=trick.seats[trick.cards.index(rival)])

    def chips(self) -> list[Chip]:
        """The rungs of the order of strength, from the top."""
        return [self.chip("trick"), Chip(Words("rung.others"), why=Words("trick.others"))]

    def chip(self, rule: str) -> Chip:
        return Chip(Words(f"rung.{rule}"), why=Words(f"{rule}.rung"))

    def stands(self, cards: Sequence[Card], at: int) -> int:
        """The index in `chips` of the rung on which one card of a trick stands."""
        return 0 if cards[at].suit and cards[at].suit == cards[0].suit else 1


PLAIN = Ranking()
_new = tuple.__new__  # twice as quick as calling a NamedTuple


class Played(Event):
    """A card played to a trick. It is the commonest event, so it is filled in without a call, and worded if read."""

    __slots__ = ("_card", "_led", "_saying", "_seat")
    __init__ = object.__init__

    _kind = Kind.PLAYED
    _seat: int
    _card: Card
    _led: Card
    _saying: str

    @property
    def _key(self) -> str:  # type: ignore[override]
        return self._saying or plain_saying(self._card, self._led)

    @property
    def _data(self) -> dict[str, Any]:  # type: ignore[override]
        return {"seat": self._seat, "card": self._card, "led": self._led}


def plain_saying(card: Card, led: Card) -> str:
    if card is led:
        return "lead.leads"
    return "follow-suit.follows" if card.suit == led.suit else "cannot-follow.discards"


def of_suit(suit: str, cards: Iterable[Card]) -> tuple[Card, ...]:
    found: tuple[Card, ...] = ()
    for card in cards:
        if card.suit == suit:
            found += card.cards
    return found


class Tricks(Deal):
    """A deal in which everyone plays one card to each trick."""

    ranking = PLAIN

    def begin_tricks(self, leader: int) -> None:
        self.trick: list[Card] = []
        self.last: Trick | None = None
        self.taken: list[list[Card]] = [[] for _ in range(self.players)]
        self.unused: list[Card] = []  # cards that a written position leaves out
        self.lead(leader)

    def arrange_tricks(self, position: Position) -> None:
        """Read `hands`, `taken` and `leader`. Cards not placed by then are out of play."""
        position.between_tricks()
        self.hands = position.hands()
        sizes = [len(hand) for hand in self.hands]
        position.require(len(set(sizes)) == 1, "hands", "uneven", sizes=sizes)
        self.begin_tricks(position.seat("leader", self.left(self.dealer)))
        self.taken = position.cards_each("taken")
        self.unused = position.rest()

    def lead(self, seat: int) -> None:
        self.leader = seat
        self.to_act = (seat,)

    def legal(self, seat: int) -> Sequence[Move]:
        hand = self.hands[seat]
        if not self.trick:
            return hand
        suit = self.trick[0].suit
        following: tuple[Card, ...] = ()
        for card in hand:  # `of_suit`, less a call
            if card.suit == suit:
                following += card.cards
        return following or hand

    def why_not(self, seat: int, move: Move) -> Event | None:
        if not isinstance(move, Card):
            return None
        led = self.trick[0]
        held = self.sorted(card for card in self.hands[seat] if card.suit == led.suit)
        return self.cite("follow-suit.must", seat=seat, card=move, led=led, held=held)

    def apply(self, seat: int, move: Card) -> None:
        trick = self.trick
        self.hands[seat].remove(move)
        trick.append(move)
        told = Played()
        told._info, told._saying = self.info, self.saying(move)
        told._seat, told._card, told._led = seat, move, trick[0]
        self.log.append(told)
        if len(trick) < self.players:
            self.to_act = self.next_turn[seat]
            return
        ranking, cards = self.ranking, tuple(trick)
        seats, best = self.circles[self.leader], ranking.best(cards)
        self.last = last = _new(Trick, (seats, cards, best))
        ranking.announce(self, last)
        self.leader = winner = seats[best]
        self.taken[winner] += cards
        self.trick, self.to_act = [], (winner,)
        self.after_trick(winner, cards)

    def saying(self, card: Card) -> str:
        """The key of the event for the card just added to the trick, unless it simply leads, follows or discards.

        The event gets `seat`, `card` and `led`.
        """
        return ""

    @abstractmethod
    def after_trick(self, winner: int, cards: tuple[Card, ...]) -> None:
        """The winner leads next, unless this gives somebody else the lead or finishes the deal."""

    def current(self) -> Trick:
        trick = self.trick
        seats, best = self.circles[self.leader][: len(trick)], self.ranking.best(trick) if trick else 0
        return _new(Trick, (seats, tuple(trick), best))

    def piles(self) -> Iterator[Pile]:
        yield from self.hand_piles()
        yield Pile("trick", self.trick, EVERYONE)
        yield Pile("unused", self.unused, NOBODY)
        for seat, cards in enumerate(self.taken):
            yield Pile(f"taken {seat}", cards, EVERYONE)

    def see(self, seat: int | None) -> dict[str, Any]:
        return {"trick": self.current(), "last_trick": self.last, "taken": tuple(map(tuple, self.taken))}


def trick_faces(trick: Trick, ranking: Ranking, finished: bool) -> list[tuple[int, Face]]:
    faces = []
    for index, (seat, card) in enumerate(zip(trick.seats, trick.cards, strict=True)):
        face = Face(card, why=ranking.verdict(trick.cards, index), source=seat, led=index == 0)
        if index == trick.best and len(trick.cards) > 1:
            face.mark, face.tag = "best", Words("tag.wins" if finished else "tag.winning")
        face.target = trick.seats[trick.best] if finished else None
        faces.append((seat, face))
    return faces


def strength_strip(ranking: Ranking, cards: Sequence[Card] = ()) -> Strip:
    """The order of strength, with each card of a trick on its rung, the highest first, and the winner's rung marked."""
    chips = ranking.chips()
    for at in sorted(range(len(cards)), key=lambda at: -cards[at].high):
        rung = ranking.stands(cards, at)
        state = "now" if at == ranking.best(cards) else chips[rung].state
        chips[rung] = chips[rung]._replace(state=state, cards=(*chips[rung].cards, cards[at]))
    return Strip(Words("strip.strength"), chips, ordered=True)


def trick_scene(view: View, held: bool, ranking: Ranking = PLAIN, last_ranking: Ranking | None = None) -> Scene:
    """The trick on the table, or while held the one just taken, with its lead, its winner and why it wins.

    `last_ranking` is the one that decided the last trick, if that was another, as after a deal's first.
    """
    finished = held and view.last_trick is not None and not view.trick.cards
    trick: Trick = view.last_trick if finished else view.trick
    last_ranking = last_ranking or ranking
    scene = Scene([Place() for _ in range(view.players)])
    scene.strips.append(strength_strip(last_ranking if finished else ranking, trick.cards))
    if view.last_trick:
        scene.recap = Recap(Words("last-trick"), trick_faces(view.last_trick, last_ranking, True))
    for seat, face in scene.recap.plays if scene.recap and finished else trick_faces(trick, ranking, False):
        scene.places[seat].played.append(face)
    if finished:
        scene.prompt = Words("prompt.taken", seat=trick.seats[trick.best])
    elif view.legal_moves and not held and not trick.cards:
        scene.prompt = Words("prompt.lead")
    elif view.legal_moves and not held and trick.cards[0].suit:
        follows = any(card.suit == trick.cards[0].suit for card in view.hand)
        scene.prompt = Words("prompt.follow" if follows else "prompt.discard", led=trick.cards[0])
    return scene
