"""The Napoleon table: the bidding, then the sides, the trumps, and how near each side is to winning."""

from cardlib.core.cards import PASS
from cardlib.core.scene import Chip, Meter, Scene, Strip
from cardlib.core.view import View
from cardlib.games.families.bidding import show_bids
from cardlib.games.families.tricks import trick_scene
from cardlib.games.nap.engine import BIDS, RANKINGS, STAKES
from cardlib.text.words import Words


def scene(view: View, held: bool) -> Scene:
    table = trick_scene(view, held, RANKINGS[view.trump])
    if not view.trump:
        show_bids(table, view)
    if view.napoleon is None:
        show_bidding(table, view)
    else:
        show_play(table, view, held)
    return table


def show_bidding(table: Scene, view: View) -> None:
    highest = view.bid.quantity if view.bid else 0
    table.buttons, table.dims = [PASS, *BIDS.values()], False
    stakes = [Chip(Words("chip.stake", bid=bid, n=n), "now" if bid == highest else "") for bid, n in STAKES.items()]
    table.strips = [Strip(Words("strip.stakes"), stakes)]
    if not view.bidding:
        table.prompt = Words("prompt.all-pass")
    elif view.legal_moves == (PASS,):
        table.prompt = Words("prompt.must-pass", seat=view.bidder)
    elif view.legal_moves:
        table.prompt = Words("prompt.outbid", seat=view.bidder, n=highest) if highest else Words("prompt.bid")


def show_play(table: Scene, view: View, held: bool) -> None:
    for seat, place in enumerate(table.places):
        place.role = Words("role.napoleon" if seat == view.napoleon else "role.ally")
    own = view.tricks[view.napoleon]
    table.meters = [
        Meter(Words("role.napoleon"), own, view.goal),
        Meter(Words("meter.allies"), sum(view.tricks) - own, view.allies_goal),
    ]
    table.badges.append(Words("badge.trumps", suit=view.trump) if view.trump else Words("badge.no-trumps-yet"))
    if not view.to_act:
        table.prompt = Words("prompt.napoleon-wins" if own == view.goal else "prompt.allies-win")
    elif not view.trump and held:
        table.prompt = Words("prompt.napoleon", seat=view.napoleon, n=view.goal)
    elif not view.trump and view.legal_moves:
        table.prompt = Words("prompt.first-lead")
