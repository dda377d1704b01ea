"""The events that recur in Cat's Eye. Each is made once, and shared."""

from enum import Enum, auto
from functools import lru_cache

from cardlib.core.cards import Card
from cardlib.core.events import Event, Kind, Phrasebook, Secret
from cardlib.games.neko_no_me.cards import ROLES


class Told(Enum):
    """The kinds of event that only this game has."""

    PAID_TWO = auto()  #: `seat` draws what a 2 left owing, for want of another


def drew(info: Phrasebook, rule: str, seat: int, cards: tuple[Card, ...]) -> Event:
    """Only the seat sees what it draws. The others see how many."""
    kind = Kind.DREW if rule == "draw" else Told.PAID_TWO if rule == "two" else Kind.PENALISED
    own = Event(info, f"{rule}.drew", {"seat": seat, "cards": cards, "n": len(cards)}, kind)
    return Secret(own, (seat,), Event(info, f"{rule}.unseen", {"seat": seat, "n": len(cards)}, kind))


drew_one = lru_cache(maxsize=256)(drew)


@lru_cache(maxsize=128)
def naming(info: Phrasebook, seat: int, card: Card, suit: str) -> Event:
    return Event(info, f"{ROLES[card.rank]}.played", {"seat": seat, "card": card, "suit": suit}, Kind.PLAYED)


@lru_cache(maxsize=64)
def owing(info: Phrasebook, role: str, seat: int, before: int, owed: int) -> Event:
    key = "joker-stands.added" if before and role == "joker" else f"{role}.owed"
    return Event(info, key, {"seat": seat, "before": before, "n": owed})


@lru_cache(maxsize=128)
def affecting(info: Phrasebook, key: str, card: Card, seat: int) -> Event:
    return Event(info, key, {"card": card, "seat": seat})
