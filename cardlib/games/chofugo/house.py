"""The house rules, a piece each: who leads first, who is asked, and what 5s, 7s, 9s, 10s and queens set off."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from cardlib.core.cards import Card, Move, move
from cardlib.core.events import Event
from cardlib.core.options import Value
from cardlib.games.chofugo.plays import DIAMOND_THREE, LADDER, Play, spoken, ways_to_choose
from cardlib.games.chofugo.state import Due, State, Told
from cardlib.text.words import Words

# diamond_three


def first_leader(deal: State) -> int:
    """Who leads in the first deal."""
    if not deal.options["diamond_three"]:
        return deal.dealer
    deal.opener = seat = next(seat for seat in deal.seats_from(deal.dealer) if DIAMOND_THREE in deal.hands[seat])
    deal.tell("diamond-three.leads", seat=seat, card=DIAMOND_THREE)
    return seat


# pass_out


def standing_passes(deal: State) -> tuple[int, ...]:
    """The passes that outlast a play which is about to be made."""
    return deal.passed if deal.trick and deal.options["pass_out"] else ()


def step_over(deal: State, seat: int, asked: int) -> None:
    """Say who is not asked, as the turn goes from `seat` to `asked`, for having passed on an earlier play."""
    if seats := tuple(other for other in deal.between(seat, asked) if other in deal.passed):
        deal.tell("pass-out.not-asked", seats=seats)


# five_skip


def skip(deal: State, seat: int, play: Play) -> None:
    asked = [other for other in deal.between(seat, seat) if other not in deal.passed]
    deal.skipped = tuple(asked[: len(play.cards)])
    if deal.skipped:
        deal.tell("five-skip.skipped", seats=deal.skipped, cards=play.cards, n=len(deal.skipped))


# nine_reverse


def turn_round(deal: State, seat: int, play: Play) -> None:
    deal.face(-deal.direction)
    way = Words("way.clockwise" if deal.direction == 1 else "way.anticlockwise")
    deal.tell("nine-reverse.turned", seat=seat, cards=play.cards, way=way)


# seven_give


def owe_gift(deal: State, seat: int, play: Play) -> None:
    if size := min(len(play.cards), len(deal.hands[seat])):
        deal.due = Due("give", size, deal.after(seat))
        deal.tell("seven-give.due", seat=seat, other=deal.due.taker, n=size)


def give(deal: State, seat: int, due: Due, made: Move) -> None:
    assert due.taker is not None
    cards, who = deal.sorted(made.cards), {"seat": seat, "other": due.taker, "n": due.size}
    deal.take(seat, cards)
    deal.hands[due.taker] += cards
    secret = deal.cite("seven-give.gave", Told.HANDED, cards=cards, **who)
    deal.whisper((seat, due.taker), secret, deal.cite("seven-give.unseen", Told.HANDED, **who))
    if not deal.hands[seat]:
        deal.go_out(seat)


# ten_discard


def owe_discard(deal: State, seat: int, play: Play) -> None:
    if size := min(len(play.cards), len(deal.hands[seat])):
        deal.due = Due("discard", size)
        deal.tell("ten-discard.due", seat=seat, n=size)


def discard(deal: State, seat: int, due: Due, made: Move) -> None:
    throw(deal, seat, made.cards, "ten-discard.discarded")


def throw(deal: State, seat: int, cards: Sequence[Card], key: str) -> None:
    cards = deal.sorted(cards)
    deal.take(seat, cards)
    deal.played += cards
    deal.thrown += tuple((seat, card) for card in cards)
    deal.tell(key, Told.DISCARDED, seat=seat, cards=cards)
    if not deal.hands[seat]:
        deal.go_out(seat)


# queen_bomber


def bomb_on(rank: str) -> Move:
    return move("bomb", named=rank)


BOMBS = {bomb_on(rank): rank for rank in LADDER}


def owe_bombs(deal: State, seat: int, play: Play) -> None:
    deal.due = Due("bomb", len(play.cards))
    deal.tell("queen-bomber.due", seat=seat, n=len(play.cards))


def bomb(deal: State, seat: int, due: Due, made: Move) -> None:
    rank, deal.thrown = BOMBS[made], ()
    deal.tell("queen-bomber.named", seat=seat, rank=spoken(rank))
    for other in (seat, *deal.between(seat, seat)):
        if cards := [card for card in deal.hands[other] if card.rank == rank]:
            throw(deal, other, cards, "queen-bomber.hit")
        if deal.holding() <= 1:
            return
    key = "queen-bomber.gone" if deal.thrown else "queen-bomber.missed"
    deal.tell(key, Told.BOMBED, rank=rank, name=spoken(rank))
    if due.size > 1:
        deal.due = due._replace(size=due.size - 1)


# Where the engine comes in.


class Power(NamedTuple):
    option: str
    set_off: Callable[[State, int, Play], None]


POWERS = {
    "5": Power("five_skip", skip),
    "7": Power("seven_give", owe_gift),
    "9": Power("nine_reverse", turn_round),
    "10": Power("ten_discard", owe_discard),
    "Q": Power("queen_bomber", owe_bombs),
}


class Duty(NamedTuple):
    rule: str
    do: Callable[[State, int, Due, Move], None]


DUTIES = {
    "give": Duty("seven-give", give),
    "discard": Duty("ten-discard", discard),
    "bomb": Duty("queen-bomber", bomb),
}


def power_of(play: Play, options: Mapping[str, Value]) -> Power | None:
    """A run sets off nothing, and a wild joker counts as a card of its set."""
    power = POWERS.get(play.rank)
    return power if power and options[power.option] and not play.run else None


def ways_to_do(due: Due, hand: Sequence[Card]) -> Sequence[Move]:
    return tuple(BOMBS) if due.verb == "bomb" else ways_to_choose(due.verb, hand, due.size)


def do(deal: State, seat: int, due: Due, made: Move) -> None:
    deal.due = None
    DUTIES[due.verb].do(deal, seat, due, made)


def not_done(deal: State, due: Due, made: Move) -> Event:
    """Why a move, of cards that the player holds, is not what is due."""
    facts = {"top": deal.trick[-1].play.cards, "n": due.size, "other": due.taker, "move": made}
    return deal.cite(f"{DUTIES[due.verb].rule}.{'wrong' if made.verb == due.verb else 'first'}", **facts)


def not_asked(deal: State, seat: int) -> Event | None:
    """Why a player who holds cards gets no turn on the latest play, if a house rule is the cause."""
    if not (deal.trick and deal.hands[seat]):
        return None
    if seat in deal.skipped:
        return deal.cite("five-skip.no-turn", seat=seat, top=deal.trick[-1].play.cards)
    if seat in standing_passes(deal):
        return deal.cite("pass-out.no-turn", seat=seat, top=deal.trick[-1].play.cards)
    return None
