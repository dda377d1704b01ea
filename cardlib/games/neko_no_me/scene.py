"""The Cat's Eye table: the pile, the direction of play, the cards owed, the roles, and the sum that makes a Dobon."""

from collections.abc import Sequence

from cardlib.core.cards import DRAW, JOKER, Card
from cardlib.core.scene import Chip, Scene, Strip
from cardlib.core.view import View
from cardlib.games.families.matching import NAMINGS, matching_scene
from cardlib.games.neko_no_me.cards import ROLES, is_dobon, reckoning
from cardlib.text.words import Words

TERMS = 5
"""The most cards whose sum is written out in full, unless it makes a Dobon."""


def wanted(view: View) -> Words:
    """What goes on the pile. It says nothing of the viewer's hand."""
    if view.owed:
        return Words("wanted.draw" if view.top is JOKER else "wanted.two")
    if not view.suit:
        return Words("wanted.any")
    return Words("wanted.suit", suit=view.suit) if view.top in NAMINGS else Words("wanted.either", top=view.top)


def prompt(view: View) -> Words:
    """It never mentions "Last One"; and with `penalties`, never what the hand allows."""
    if view.chance:
        return Words("prompt.chance")
    if view.options["penalties"]:
        return Words("prompt.careful")
    if view.owed:
        return Words("prompt.pay" if view.legal_moves == (DRAW,) else "prompt.owing", n=view.owed)
    return Words("prompt.draw" if view.legal_moves == (DRAW,) else "prompt.play")


def dobon_strip(seat: int, hand: Sequence[Card], top: Card) -> Strip:
    """A hand's sum against the top card. Both are picked out if they make a Dobon."""
    how, made = reckoning(hand, top), is_dobon(hand, top)
    terms = how.data["terms"]
    form = "three" if not terms else "sum" if len(terms) > 1 and (made or len(terms) <= TERMS) else "total"
    sides = (
        Chip(Words(f"chip.{form}", **how.data), why=how, cards=() if terms else how.data["cards"]),
        Chip(Words("chip.top", n=top.number), why=Words("dobon.number", top=top, n=top.number)),
    )
    return Strip(Words("strip.hand", seat=seat), [side._replace(state="now" if made else "") for side in sides])


def role_chips(view: View) -> list[Chip]:
    """All five are too wide for a phone, so a player sees only the roles of their own cards and of the top card."""
    at_hand = {ROLES.get(card.rank) for card in (*view.hand, view.top)}
    active = ROLES.get(view.top.rank) if not view.on_starter and (view.chance or view.owed) else None
    return [
        Chip(Words(f"chip.{role}"), "now" if role == active else "", Words(f"{role}.role"))
        for role in dict.fromkeys(ROLES.values())
        if role in at_hand or view.seat is None
    ]


def scene(view: View, held: bool) -> Scene:
    playing = view.final_hands is None
    why = Words("dobon.number", top=view.top, n=view.top.number)
    if playing and not view.chance:
        why = Words("match.wanted", top=view.top, wanted=wanted(view))
    table = matching_scene(view, why, view.suit if playing and view.top in NAMINGS else "")
    if view.dobon is not None:
        table.strips.append(dobon_strip(view.dobon, view.final_hands[view.dobon], view.top))
    elif view.chance and view.seat not in (None, view.last_player) and not view.options["penalties"]:
        table.strips.append(dobon_strip(view.seat, view.hand, view.top))
    elif playing and (chips := role_chips(view)):
        table.strips.append(Strip(Words("strip.roles"), chips))
    table.dims = not view.options["penalties"]
    if not playing:
        return table
    table.turning = view.direction
    table.badges.append(Words("badge.clockwise" if view.direction == 1 else "badge.anticlockwise"))
    for seat in view.called:
        if seat != view.seat or not view.legal_moves:  # on their turn, the switch needs the room
            table.places[seat].says = Words("call.last-one")
    if not view.chance:
        table.badges.append(Words("badge.next", wanted=wanted(view)))
        if view.owed:
            table.badges.append(Words("badge.owed", n=view.owed))
            for seat in view.to_act:
                table.places[seat].notes.append(Words("note.owes", n=view.owed))
        table.buttons.append(DRAW)
        table.call = Words("call.last-one")
    if view.legal_moves and not held:
        table.prompt = prompt(view)
    return table
