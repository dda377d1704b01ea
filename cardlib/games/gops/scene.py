"""The GOPS table: the prizes in the middle, and each player's bid, face down until all are in."""

from collections.abc import Mapping, Sequence

from cardlib.core.cards import Card
from cardlib.core.options import Value
from cardlib.core.scene import Face, Place, Recap, Scene, Zone
from cardlib.core.view import View
from cardlib.games.gops.engine import Round, judge, standing, worth
from cardlib.text.words import Words


def scene(view: View, held: bool) -> Scene:
    shown: Round | None = view.last_round if held else None
    prizes = shown.prizes if shown else view.prizes
    table = Scene([Place() for _ in range(view.players)])
    if view.last_round:
        bids = [(seat, shown_bid(view.last_round.bids, seat, view.options)) for seat in range(view.players)]
        table.recap = Recap(Words("last-round"), bids)
    for seat, place in enumerate(table.places):
        if view.won[seat]:
            place.notes.append(Words("note.points", n=worth(view.won[seat])))
        place.shown = [*view.won[seat], *(view.spent[seat] if view.options["open_discards"] else ())]
        if shown:
            place.played.append(shown_bid(shown.bids, seat, view.options))
        elif seat in view.ready:
            place.played.append(Face(view.choice if seat == view.seat else None, source=seat))
    left = view.stock_size + bool(shown and view.to_act)  # while a round is held, the next prize is not up yet
    faces = [Face(card, why=value(card), source="stock", target=shown.winner if shown else None) for card in prizes]
    table.zones = [
        Zone("stock", Words("zone.stock", n=left), [Face(None)] * min(left, 3), stacked=True),
        Zone("prizes", Words("zone.prizes", n=worth(prizes)), faces),
    ]
    table.badges.append(Words("badge.ace-high" if view.options["ace_high"] else "badge.king-high"))
    if shown:
        table.prompt = Words(
            "prompt.tied" if shown.winner is None else "prompt.won", seat=shown.winner, n=worth(prizes)
        )
    elif view.legal_moves:
        table.prompt = Words("prompt.bid", n=worth(prizes))
    return table


def value(prize: Card) -> Words:
    return Words("score.worth", card=prize, n=prize.number)


def shown_bid(bids: Sequence[Card], seat: int, options: Mapping[str, Value]) -> Face:
    bid = bids[seat]
    best, rule = judge(bids, options)
    if bid not in standing(bids):
        return Face(bid, Words("tag.cancelled"), "out", Words("cancel.out", card=bid), source=seat)
    if bid == best:
        return Face(bid, Words("tag.wins"), "best", Words(f"{rule}.best", card=bid), source=seat)
    return Face(bid, why=Words(f"{rule}.beaten", card=bid, best=best), source=seat)
