"""The Nobunaga table: the bidding, naming Ieyasu, the exchange, then tricks with the order of strength beneath."""

from cardlib.core.cards import JOKER, PACK, PASS, SUITS
from cardlib.core.scene import Chip, Face, Menu, Meter, Place, Scene, Strip, Zone
from cardlib.core.view import View
from cardlib.games.families.bidding import show_bids
from cardlib.games.families.tricks import strength_strip, trick_scene
from cardlib.games.nobunaga.engine import CALLS, Nobunaga, role
from cardlib.games.nobunaga.ranking import joker_call, ladder
from cardlib.games.nobunaga.scoring import ALL
from cardlib.text.words import Words

POINTS = Strip(Words("strip.points"), [Chip(Words("chip.points"), why=Words("point-cards.about"))])


def scene(view: View, held: bool) -> Scene:
    table = (discarding if view.owed else playing if view.named else preparing)(view, held)
    if view.trump:
        table.badges.insert(0, Words("badge.trumps", suit=view.trump))
        show_roles(table, view)
    return table


def preparing(view: View, held: bool) -> Scene:
    table = Scene([Place() for _ in range(view.players)], plays=False, dims=False)
    table.strips.append(strength_strip(ladder(view.trump, False, view.options)) if view.trump else POINTS)
    show_bids(table, view)
    if view.kitty:
        label = Words("zone.widow" if view.options["widow"] else "zone.kitty", n=view.kitty)
        table.zones.append(Zone("kitty", label, [Face(None)], stacked=True))
    if view.trump:
        table.prompt = Words("prompt.nobunaga" if held else "prompt.naming", seat=view.nobunaga)
    elif not view.bidding:
        table.prompt = Words("prompt.all-pass")
    if held or not view.legal_moves:
        return table
    if view.bidding:
        table.prompt = Words("prompt.outbid", bid=view.bid) if view.bid else Words("prompt.bid")
        for suit in SUITS:
            table.menus.append(Menu(Words("menu.bid", suit=suit), [bid for bid in Nobunaga.BIDS if bid.named == suit]))
        table.buttons = [PASS]
    else:
        table.prompt = Words("prompt.call")
        for suit in SUITS:
            cards = sorted((card for card in PACK if card.suit == suit), key=lambda card: -card.high)
            table.menus.append(Menu(Words("menu.call", suit=suit), [CALLS[card] for card in cards]))
        table.buttons = [call for call in view.legal_moves if call == CALLS[JOKER]]
        table.labels = {CALLS[JOKER]: Words("menu.joker")}
    return table


def discarding(view: View, held: bool) -> Scene:
    table = Scene([Place() for _ in range(view.players)], plays=False, zones=discards(view))
    table.strips.append(strength_strip(ladder(view.trump, False, view.options)))
    table.badges.append(Words("badge.named", card=view.named))
    table.prompt = Words("prompt.discarding", seat=view.nobunaga, n=view.owed)
    if view.legal_moves and not held:
        table.prompt, table.picks, table.picks_one = Words("prompt.to-discard", n=view.owed), "discard", True
    return table


def discards(view: View) -> list[Zone]:
    """Nobunaga can tap one that lies face down, to be reminded what it is."""
    faces = [Face(None, why=card and Words("widow.lies", card=card), source=view.nobunaga) for card in view.face_down]
    faces += (Face(card, why=Words("widow-points.lies", card=card), source=view.nobunaga) for card in view.face_up)
    return [Zone("discards", Words("zone.discards"), faces)] if faces else []


def playing(view: View, held: bool) -> Scene:
    last = ladder(view.trump, view.last_was_first, view.options)
    table = trick_scene(view, held, ladder(view.trump, view.first, view.options), last)
    finished = held and view.last_trick is not None and not view.trick.cards
    if not view.revealed:
        table.badges.append(Words("badge.named", card=view.named))
    if view.face_up:  # no trick has been taken yet, so the badge has the meters' room
        table.badges.append(Words("badge.face-up", cards=view.face_up))
    else:
        table.meters = progress(view)
    for place, cards in zip(table.places, view.points, strict=True):
        place.shown = list(cards)
        place.notes.append(Words("note.points", n=len(cards)))
    if not held:
        table.prompt = special_prompt(view) or table.prompt
    elif view.trick.cards and view.trick.cards[-1] is view.named:
        table.prompt = Words("prompt.alone" if view.ieyasu == view.nobunaga else "prompt.revealed", seat=view.ieyasu)
    elif not finished and not view.trick.cards:
        table.prompt = Words("prompt.exchanged" if view.removed else "prompt.named", card=view.named)
        if view.removed:
            gone = [Face(card, why=Words("exchange.gone", card=card)) for card in view.removed]
            table.zones, table.plays = [Zone("removed", Words("zone.removed"), gone)], False
        elif zones := discards(view):
            table.zones, table.plays = zones, False
            table.prompt = Words("prompt.alone", seat=view.nobunaga) if view.revealed else table.prompt
    return table


def special_prompt(view: View) -> Words | None:
    if not view.legal_moves:
        return None
    if not view.trick.cards:
        return Words("prompt.first-lead") if view.first else None
    if view.trick.cards[0] is JOKER:
        has_trump = any(card.suit == view.trump for card in view.hand)
        return Words("prompt.trumps" if has_trump else "prompt.no-trumps")
    if view.trick.cards[0] is joker_call(view.options) and not view.first and JOKER in view.hand:
        return Words("prompt.joker-call", card=view.trick.cards[0])
    return None


def show_roles(table: Scene, view: View) -> None:
    """Until the viewer knows who Ieyasu is, they know only Nobunaga's side and, once a card is named, their own."""
    for seat, place in enumerate(table.places):
        if seat == view.ieyasu and not view.revealed:
            place.role = Words("role.secretly-alone" if seat == view.nobunaga else "role.secret-ieyasu")
        elif seat == view.nobunaga or view.revealed or (view.named and seat == view.seat):
            place.role = role(seat, view.nobunaga, view.ieyasu)


def progress(view: View) -> list[Meter]:
    """Point cards taken by each side, counting only the players whose side the viewer knows."""
    counts = [len(cards) for cards in view.points]
    if view.ieyasu is None:
        return [meter("so-far", counts[view.nobunaga], view.target)]
    side = sum(counts[seat] for seat in {view.nobunaga, view.ieyasu})
    meters = [meter("side", side, view.target)]
    if view.revealed:
        meters.append(meter("coalition", sum(counts) - side, ALL + 1 - view.target))
    return meters


def meter(name: str, value: int, goal: int) -> Meter:
    return Meter(Words(f"meter.{name}", n=value, goal=goal), value, goal)
