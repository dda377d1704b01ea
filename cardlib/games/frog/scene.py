"""The Frog table: the trick, the frog, what the cards are worth, and who leads next."""

from cardlib.core.scene import Chip, Face, Scene, Strip, Zone
from cardlib.core.view import View
from cardlib.games.families.tricks import trick_scene
from cardlib.games.frog.engine import POINTS, RANK_POINTS, SPADE_JACK
from cardlib.text.words import Words


def scene(view: View, held: bool) -> Scene:
    table = trick_scene(view, held)
    for seat, place in enumerate(table.places):
        place.notes.append(Words("note.points", n=view.trick_points[seat]))
        if view.caught_sizes[seat]:
            place.notes.append(Words("note.caught", n=view.caught_sizes[seat]))
    winner = view.last_trick.seats[view.last_trick.best] if view.last_trick and not view.trick.cards else None
    if winner is not None and view.to_act:
        leader = view.to_act[0]
        table.places[leader].role = Words("role.leads")
        table.prompt = Words("prompt.taken-next" if held else "prompt.next", winner=winner, seat=leader)
    elif view.caught:
        table.prompt = Words("prompt.shown")
    table.zones.append(frog(view.frog_size, winner if held and view.to_act else None))
    if view.caught and view.seat is not None and view.caught[view.seat]:
        chips = [Chip(Words("chip.value", card=card, n=POINTS[card])) for card in view.caught[view.seat]]
        table.strips.append(Strip(Words("strip.caught"), chips))
    else:
        table.strips.append(values())
    return table


def frog(size: int, winner: int | None) -> Zone:
    """The frog. While a trick is held, the card that its `winner` has won is still on top, about to go."""
    size += winner is not None
    faces = [Face(None) for _ in range(min(size, 3))]
    if faces:
        faces[-1].why, faces[-1].target = Words("unseen.hidden"), winner
    label = Words("zone.frog", n=size) if winner is None else Words("zone.frog-goes", seat=winner)
    return Zone("frog", label, faces, stacked=True)


def values() -> Strip:
    worth = [*RANK_POINTS.items(), (SPADE_JACK, POINTS[SPADE_JACK])]
    return Strip(Words("strip.points"), [Chip(Words("chip.value", card=card, n=points)) for card, points in worth])
