"""Setting up a deal of Chofugo from a written position, which is checked."""

from cardlib.core.position import Position
from cardlib.games.chofugo import house, ranks
from cardlib.games.chofugo.plays import DIAMOND_THREE
from cardlib.games.chofugo.state import State


def arrange(deal: State, position: Position) -> None:
    position.between_tricks()
    position.formerly("discards", "played")
    deal.black = position.flag("black")
    position.require(not deal.black or deal.players <= ranks.HALF_PACK, "black", "whole-pack", players=deal.players)
    position.use(deal.pack())
    if position.has("places"):
        places = position.number_each("places", None, 1, deal.players)
        position.require(len(set(places)) == deal.players, "places", "same-place", players=deal.players)
        deal.previous = tuple(sorted(range(deal.players), key=places.__getitem__))
        last = deal.previous[-1]
        position.require(not position.has("dealer") or deal.dealer == last, "dealer", "last-deals", seat=last)
        deal.dealer = last
    deal.sit_down()
    deal.hands, deal.played = position.cards_each("hands", None), position.cards("discards")
    deal.unused = position.rest()
    arrange_out(deal, position)
    deal.revolution = position.flag("revolution")
    position.require(deal.options["revolution"] or not deal.revolution, "revolution", "no-revolutions")
    if position.flag("anticlockwise"):
        position.require(deal.options["nine_reverse"], "anticlockwise", "no-reverses")
        deal.face(-1)
    leader = first_leader(deal, position) if position.flag("first") else position.seat("leader", deal.dealer)
    position.require(deal.hands[leader], "leader", "leader-out", seat=leader)
    deal.to_act = (leader,)
    if position.flag("exchange"):
        arrange_exchange(deal, position, leader)


def arrange_out(deal: State, position: Position) -> None:
    out = position.number_each("out", 0, 0, deal.players)
    deal.out = tuple(sorted((seat for seat, place in enumerate(out) if place), key=out.__getitem__))
    for seat, hand in enumerate(deal.hands):
        position.require(bool(hand) != bool(out[seat]), "out", "out-with-cards" if hand else "not-out", seat=seat)
    position.require(all(out[seat] == at for at, seat in enumerate(deal.out, 1)), "out", "out-in-order")
    position.require(deal.holding() > 1, "out", "all-out")
    if deal.options["miyako_ochi"] and deal.previous and deal.out:
        position.require(deal.out[0] == deal.previous[0], "out", "fallen", seat=deal.previous[0])


def arrange_exchange(deal: State, position: Position, leader: int) -> None:
    position.require(deal.previous, "exchange", "needs", other="places")
    position.require(leader == deal.dealer, "leader", "last-leads", seat=deal.dealer)
    require_unplayed(deal, position, "exchange-first")
    deal.begin_exchange()
    for gift in deal.gifts:
        size = len(deal.hands[gift.giver])
        position.require(size >= gift.size, "hands", "cannot-give", seat=gift.giver, n=size, due=gift.size)


def first_leader(deal: State, position: Position) -> int:
    """At the very start of a game the rules say who leads."""
    require_unplayed(deal, position, "at-first")
    for field, later in (("places", deal.previous), ("black", deal.black), ("leader", position.has("leader"))):
        position.require(not later, field, "at-first")
    held = any(DIAMOND_THREE in hand for hand in deal.hands)
    position.require(held or not deal.options["diamond_three"], "hands", "no-diamond-three")
    return house.first_leader(deal)


def require_unplayed(deal: State, position: Position, problem: str) -> None:
    signs = {
        "out": deal.out,
        "discards": deal.played,
        "revolution": deal.revolution,
        "anticlockwise": deal.direction < 0,
    }
    for field, begun in signs.items():
        position.require(not begun, field, problem)
