"""The base of every engine: the rules of one deal."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from enum import Enum
from functools import lru_cache
from typing import Any, ClassVar, NamedTuple, Self

from cardlib.core.cards import PACK, Card, Move, by_suit
from cardlib.core.chance import Chance
from cardlib.core.events import Event, Kind, LaterEvent, Phrasebook, Plain, Secret
from cardlib.core.options import Value
from cardlib.core.position import Position
from cardlib.text.words import Words

EVERYONE = None
NOBODY = ()


class Pile(NamedTuple):
    """Some cards, and the seats that may know which they are."""

    name: str
    cards: list[Card]
    known_to: tuple[int, ...] | None
    exposed: Sequence[Card] = ()  #: those of the cards that everyone has seen to be there


class Line(NamedTuple):
    """One seat's points for one deal, and the arithmetic behind them."""

    points: int
    working: Words


def clockwise(first: int, count: int, players: int) -> tuple[int, ...]:
    return tuple((first + step) % players for step in range(count))


Table = tuple[tuple[int, ...], ...]


@lru_cache(maxsize=64)
def _seating(players: int) -> tuple[Table, Table]:
    seats = range(players)
    return tuple(clockwise(seat, players, players) for seat in seats), tuple(((seat + 1) % players,) for seat in seats)


class Deal(ABC):
    """One deal of a game. Every deal is a new object, so nothing carries over unless `start` takes it.

    State is plain attributes: immutable values, or lists, lists of lists, dicts and sets of them. The slots hold the
    setting, which no move changes.
    """

    __slots__ = ("__dict__", "circles", "info", "log", "next_turn", "options", "players", "shuffle", "watcher")

    hands: list[list[Card]]
    interjection: ClassVar[Move | None] = None  #: the call that can be made out of turn, if the game has one
    asking = False  #: true while `to_act` is a seat that is being asked in secret to make that call or pass

    def __init__(
        self, info: Phrasebook, players: int, options: Mapping[str, Value], shuffle: Chance, log: list[Event]
    ) -> None:
        self.info = info
        self.players = players
        self.circles, self.next_turn = _seating(players)  #: by seat: `seats_from` it, and `to_act` for its left
        self.options = options
        self.shuffle = shuffle
        self.log = log
        self.watcher: Callable[[tuple[int, ...]], None] | None = None
        self.number = 0  #: how many deals were scored before this one
        self.dealer = 0
        self.to_act: tuple[int, ...] = ()  #: empty once the deal has ended
        self.result: tuple[Line, ...] | None = None  #: stays None if the deal ends without counting

    # What each game writes, in the order of its rules.

    @classmethod  # noqa: B027
    def settle(cls, players: int, options: dict[str, Value]) -> None:
        """Fill in defaults that depend on the set-up, and raise SetupError if it cannot be played."""

    def pack(self) -> Sequence[Card]:
        """Every card of this deal."""
        return PACK

    @abstractmethod
    def start(self, previous: Self | None) -> None:
        """Shuffle, deal, and set `to_act`."""

    @abstractmethod
    def arrange(self, position: Position) -> None:
        """Set up from a written position instead."""

    @abstractmethod
    def legal(self, seat: int) -> Sequence[Move]:
        """The moves of a seat in `to_act`, each listed once."""

    def why_not(self, seat: int, move: Move) -> Event | None:
        """Why a seat in `to_act` may not make an unlisted move; None if the game has no move of that kind."""
        return None

    @abstractmethod
    def apply(self, seat: int, move: Any) -> None:
        """Make a legal move, tell what happened, and set `to_act` or call `finish`."""

    @abstractmethod
    def piles(self) -> Iterator[Pile]:
        """Where every card of the pack is."""

    @abstractmethod
    def see(self, seat: int | None) -> dict[str, Any]:
        """What a seat knows besides its hand, as immutable values. Each becomes an attribute of its view."""

    # What a game may replace.

    sort_key = staticmethod(by_suit)

    def hand(self, seat: int) -> Sequence[Card]:
        """The cards that a seat can see in its own hand."""
        return self.hands[seat]

    def dealt(self, seat: int) -> Sequence[Card]:
        """The cards that `start` has just given a seat, seen or not. These are what ``holding=`` chooses."""
        return self.hands[seat]

    def accepts(self, seat: int, move: Move) -> bool:
        """Whether to take a move that is not listed, such as a slap with its time."""
        return False

    def announced(self, seat: int | None) -> tuple[int, ...]:
        """Whose turn it is as far as `seat` may know. Being asked for a call out of turn can be a secret."""
        return self.to_act

    def out_of_turn(self, seat: int, move: Move) -> Event:
        if waiting := self.announced(seat):
            return self.cite("turn.wait", Kind.WAITING, seat=seat, seats=waiting)
        return self.cite("turn.not-now", move=move)

    def objection(self, seat: int) -> Event | None:
        """Why a seat cannot make the call out of turn at the chance now open; None if it can."""
        raise NotImplementedError

    def next_dealer(self) -> int:
        return self.left(self.dealer)

    def tell_winners(self, seats: tuple[int, ...], score: int) -> None:
        """The game's last event."""
        self.tell("winner.won", Kind.GAME_WON, seats=seats, score=score)

    # Tools.

    def left(self, seat: int, steps: int = 1) -> int:
        return (seat + steps) % self.players

    def seats_from(self, first: int) -> tuple[int, ...]:
        """Every seat, clockwise from `first`."""
        return self.circles[first % self.players]

    def deal_hands(self, each: int | None = None) -> list[Card]:
        """Shuffle the pack and deal `each` cards to all, or every card, from the dealer's left. Returns the stock."""
        cards = self.shuffle(self.pack())
        players = self.players
        end = len(cards) if each is None else each * players
        self.hands = hands = []
        for first in self.circles[-1 - self.dealer]:
            hands.append(cards[first:end:players])
        return cards[end:]

    def hand_piles(self, shown: bool = False) -> Iterator[Pile]:
        for seat, hand in enumerate(self.hands):
            yield Pile(f"hand {seat}", hand, EVERYONE if shown else (seat,))

    def sorted(self, cards: Iterable[Card]) -> tuple[Card, ...]:
        return tuple(sorted(cards, key=self.sort_key))

    def cite(self, key: str, kind: Enum | None = None, /, **data: Any) -> Event:
        """Words that cite a rule: `key` is ``<rule>.<saying>`` in the game's text."""
        return Event(self.info, key, data, kind)

    def tell(self, key: str, kind: Enum | None = None, /, **data: Any) -> None:
        """Log an event that everyone sees. Give it a `kind` if any logic is to recognise it."""
        event = Plain()
        event._info, event._key = self.info, key
        event._data, event._kind = data, kind
        self.log.append(event)

    def tell_later(self, work: Callable[..., Words], /, *given: Any) -> None:
        """Log an event whose words, ``work(*given)``, are worked out only if they are read.

        It has no kind. `work` must depend on nothing that can change, and be given only what everyone may know.
        """
        event = LaterEvent()
        event._info, event._work, event._given = self.info, work, given
        self.log.append(event)

    def whisper(self, seats: tuple[int, ...], secret: Event, otherwise: Event | None = None) -> None:
        """Log an event that only `seats` see. The others see `otherwise`, or nothing."""
        self.log.append(Secret(secret, seats, otherwise))

    def open_chance(self, seats: tuple[int, ...]) -> None:
        """Mark a chance for these seats to call out of turn. Do so whether or not any can, before asking them."""
        if self.watcher:
            self.watcher(seats)

    def finish(self, lines: Iterable[Line] | None) -> None:
        """End the deal with a line for each seat, or with None to deal again without counting it."""
        self.result = None if lines is None else tuple(lines)
        self.to_act = ()

    def refusal(self, seat: int, move: Move) -> Event:
        """Why a move is refused."""
        if seat not in self.to_act:
            return self.out_of_turn(seat, move)
        if not move.verb:
            hand = self.hand(seat)
            for card in move.cards:
                if move.cards.count(card) > hand.count(card):
                    return self.cite("turn.not-held", seat=seat, card=card)
        return self.why_not(seat, move) or self.cite("turn.not-now", move=move)

    def copy(self, shuffle: Chance, log: list[Event]) -> Self:
        other = object.__new__(type(self))
        other.info, other.players, other.options = self.info, self.players, self.options
        other.circles, other.next_turn = self.circles, self.next_turn
        other.shuffle, other.log, other.watcher = shuffle, log, None
        for name, value in vars(self).items():
            kind = type(value)
            if kind is list and value and type(value[0]) is list:
                value = [*map(list.copy, value)]
            elif kind is list or kind is dict or kind is set:
                value = value.copy()
            setattr(other, name, value)
        return other
