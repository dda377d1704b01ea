"""Why a move that is not listed is refused."""

from cardlib.core.cards import JOKER, PASS, Move
from cardlib.core.events import Event
from cardlib.games.chofugo import house, plays, ranks
from cardlib.games.chofugo.plays import TOP
from cardlib.games.chofugo.state import State


def why_not(deal: State, seat: int, move: Move) -> Event | None:
    for card in move.cards if move.verb in ("give", "discard") else ():
        if move.cards.count(card) > deal.hands[seat].count(card):
            return deal.cite("turn.not-held", seat=seat, card=card)
    if deal.due:
        return house.not_done(deal, deal.due, move)
    if move.named or move.call or move.quantity is not None:
        return None
    if deal.gifts:
        return wrong_gift(deal, seat, move)
    if move == PASS:
        return deal.cite("lead.must")
    return None if move.verb else wrong_play(deal, move)


def wrong_gift(deal: State, seat: int, move: Move) -> Event:
    gift, hand = deal.gifts[0], deal.hands[seat]
    if move.verb != "give":
        return deal.cite("exchange.first", other=gift.taker, n=gift.size)
    allowed = {card for way in ranks.ways_to_give(hand, gift) for card in way.cards}
    if len(move.cards) != gift.size and allowed.issuperset(move.cards):
        return deal.cite("exchange.count", title=ranks.title(deal.previous, seat), n=gift.size)
    return deal.cite("exchange.strongest", cards=deal.sorted(move.cards), best=deal.sorted(hand)[-gift.size :])


def wrong_play(deal: State, move: Move) -> Event:
    play, cards = deal.read(move), deal.sorted(move.cards)
    if play is None:
        return wrong_shape(deal, move)
    top = deal.trick[-1].play
    if top.level == TOP:
        return deal.cite("spade-three.only", cards=cards, top=top.cards)
    if not play.run and not play.beats(top, deal.reverse):
        if play.level == top.level:
            return deal.cite("strength.equal", cards=cards, top=top.cards)
        rule = "strength" if not deal.reverse else "eleven-back" if deal.back else "revolution"
        return deal.cite(f"{rule}.weak", cards=cards, rank=play.rank, other=top.rank, top=top.cards)
    if len(cards) != len(top.cards):
        key = "sequences.wanted" if top.run else "sets.count"
        return deal.cite(key, cards=cards, top=top.cards, n=len(top.cards))
    if not play.beats(top, deal.reverse):
        return deal.cite("sequences.weak", cards=play.cards, rank=play.rank, other=top.rank, top=top.cards)
    return deal.cite("suit-lock.wrong", cards=cards, suits=plays.marks(deal.lock), top=top.cards)


def wrong_shape(deal: State, move: Move) -> Event:
    cards, top = deal.sorted(move.cards), deal.trick[-1].play if deal.trick else None
    runs = bool(deal.options["sequences"])
    mixed = JOKER in cards and cards[0] != JOKER
    if mixed and not deal.wild and (plays.as_set(move, True) or (runs and plays.as_run(move, True, False))):
        return deal.cite("joker.not-wild", cards=cards)
    if top and top.run:
        return deal.cite("sequences.wanted", cards=cards, top=top.cards, n=len(top.cards))
    if top and runs and plays.as_run(move, deal.wild, False):
        return deal.cite("sequences.on-set", cards=cards, top=top.cards)
    return deal.cite("sequences.neither" if runs and not top else "sets.mixed", cards=cards)
