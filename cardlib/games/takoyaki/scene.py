"""The Takoyaki table: a pan for each player, and the card in play between the stock and the discards.

Finding where a card goes is the whole game, so nothing here depends on which move is legal.
"""

from cardlib.core.cards import DRAW
from cardlib.core.scene import Face, Place, Scene, Slot, Zone
from cardlib.core.view import View
from cardlib.games.families.stock import stock_zone
from cardlib.games.takoyaki.engine import DISCARD, PLACE, SLOTS
from cardlib.text.words import Words


def scene(view: View, held: bool) -> Scene:
    places = [Place(slots=pan(view, seat)) for seat in range(view.players)]
    table = Scene(places, plays=False, roster=True, handless=True, dims=False, buttons=[DRAW, DISCARD])
    for at, seat in enumerate(view.finished, 1):
        places[seat].role = Words("role.finished", n=at)
    in_play = [Face(view.card, source=source(view, view.to_act[0]))] if view.card and view.to_act else []
    discards = [Face(card) for card in view.discards[-2:]]
    table.zones = [
        stock_zone(view.stock_size),
        Zone("card", Words("zone.card"), in_play),
        Zone("discards", Words("zone.discards"), discards, stacked=True, move=DISCARD),
    ]
    if held and view.finished:
        discards[-1].source = source(view, view.finished[-1])
        table.banner, table.prompt = Words("banner.full"), Words("prompt.full", seat=view.finished[-1])
    elif view.legal_moves:
        table.prompt = Words("prompt.where", card=view.card) if view.card else Words("prompt.draw")
    return table


def source(view: View, seat: int) -> str:
    return f"slot:{seat}:{view.came_from}" if view.came_from else "stock"


def pan(view: View, seat: int) -> list[Slot]:
    """The cards of a player's latest turn stay marked until their next, so that a chain can be followed."""
    up = view.up[seat]
    fresh = up[len(up) - view.fresh[seat] :]
    faces = {card.number: Face(card, mark="best" if card in fresh else "", source="card") for card in up}
    return [Slot(faces.get(slot, Face(None)), slot, PLACE[slot]) for slot in SLOTS]
