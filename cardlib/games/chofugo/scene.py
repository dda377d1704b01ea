"""The Chofugo table: the play to beat, the order of strength, and everyone's title."""

from itertools import groupby

from cardlib.core.cards import JOKER, PASS
from cardlib.core.events import Event, Kind
from cardlib.core.scene import Chip, Face, Place, Recap, Scene, Strip, Zone
from cardlib.core.view import View
from cardlib.games.chofugo.house import BOMBS
from cardlib.games.chofugo.plays import ACE, LADDER, TOP, Play, marks, strength
from cardlib.games.chofugo.ranks import nth, title
from cardlib.games.chofugo.state import Laid, Told
from cardlib.text.words import Words

CROWD = 9
"""With this many players, a seat has room for only one label."""


def scene(view: View, held: bool) -> Scene:
    cleared = held and not view.trick and bool(view.last_trick)
    trick: tuple[Laid, ...] = view.last_trick if cleared else view.trick
    table = Scene(
        [place(view, seat, bool(trick)) for seat in range(view.players)],
        badges=badges(view),
        strips=[ladder(view.trick, view.reverse)],
        zones=[middle(view, trick, cleared), *thrown(view, bool(trick))],
        turning=view.direction if view.options["nine_reverse"] else 0,
        seating=view.seating,
        plays=False,
        recap=recap(view.last_trick),
    )
    offer(table, view)
    if cleared:
        table.prompt = Words("prompt.cleared", seat=view.to_act[0])
    elif view.legal_moves and not held:
        table.prompt = prompt(view)
    elif view.gift:
        table.prompt = Words("prompt.exchange", seat=view.gift.giver, other=view.gift.taker)
    elif view.due:
        table.prompt = Words(f"prompt.awaited.{view.due.verb}", seat=view.to_act[0], other=view.due.taker)
    return table


def offer(table: Scene, view: View) -> None:
    """How the viewer moves: by picking cards, or in a bomb by pressing a rank."""
    verb = "give" if view.gift else view.due.verb if view.due else ""
    if verb == "bomb":
        table.buttons, table.dims = [*BOMBS], False
        table.labels = {
            move: Words("chip.joker" if rank == JOKER.rank else "chip.rank", rank=rank) for move, rank in BOMBS.items()
        }
    else:
        table.picks, table.buttons = verb, [] if verb else [PASS]


def place(view: View, seat: int, passes: bool) -> Place:
    places = view.places or view.previous
    at = Place(role=title(places, seat) if places else None)
    if seat in view.offenders or seat in view.fallen:
        at.says = Words("says.offender" if seat in view.offenders else "says.fallen")
    elif seat in (order := view.places or view.out):
        at.says = Words("says.place", nth=nth(order.index(seat) + 1))
    elif seat == view.opener and not view.played:
        at.says = Words("says.opener")
    elif passes and seat in view.skipped:
        at.says = Words("says.skipped")
    elif passes and seat in view.passed and seat not in view.to_act:
        at.says = Words("says.resting" if view.options["pass_out"] else "move.pass")
    if view.players >= CROWD and at.role and at.says:
        at = Place(role=at.role) if view.places else Place(says=at.says)
    return at


def badges(view: View) -> list[Words]:
    shown = [Words(f"badge.{name}") for name in ("revolution", "eleven_back") if view.facts[name]]
    if view.lock:
        shown.append(Words("badge.lock", suits=marks(view.lock)))
    if view.options["nine_reverse"]:
        shown.append(Words("badge.clockwise" if view.direction == 1 else "badge.anticlockwise"))
    if view.options["seven_give"] and (gift := handed(view)):
        shown.append(Words("received", cards=gift.cards, other=gift.seat))
    elif view.received and not view.last_trick:
        giver = view.previous[-1 - view.previous.index(view.seat)]
        shown.append(Words("received", cards=view.received, other=giver))
    return shown


def handed(view: View) -> Event | None:
    """The gift that the viewer has had after 7s, until they next play."""
    for event in reversed(view.history):
        if event.kind is Told.HANDED and event.data["other"] == view.seat:
            return event
        if event.kind is Kind.DEAL_BEGINS or (event.kind is Kind.PLAYED and event.seat == view.seat):
            break
    return None


def ladder(trick: tuple[Laid, ...], reverse: bool) -> Strip:
    """To fit one line of a phone, the ranks from 3 to K run together on either side of the one to beat."""
    to_beat = trick[-1].play.level if trick else None
    levels = sorted(range(len(LADDER)), key=lambda level: -strength(level, reverse))
    chips = []
    for _, group in groupby(levels, lambda level: level if level >= ACE or level == to_beat else None):
        first, *rest = group
        kind = "joker" if first == TOP else "range" if rest[1:] else "pair" if rest else "rank"
        words = Words(f"chip.{kind}", rank=LADDER[first], last=LADDER[rest[-1] if rest else first])
        chips.append(Chip(words, "now" if first == to_beat else ""))
    return Strip(Words("strip.reversed" if reverse else "strip.normal"), chips, ordered=True)


def middle(view: View, trick: tuple[Laid, ...], cleared: bool) -> Zone:
    if not trick:
        return Zone("trick", Words("zone.exchange" if view.gift else "zone.empty"), [])
    seat, play = trick[-1]
    if cleared:
        won = [Face(card, mark="best", source=seat, target=seat) for card in play.cards]
        return Zone("trick", Words("zone.won", seat=seat), won)
    why = None if view.places else Words("sets.to-beat", cards=play.cards, wanted=wanted(view, play))
    faces = [Face(card, why=why, source=seat, target="trick") for card in play.cards]
    return Zone("trick", Words("zone.top", seat=seat), faces)


def thrown(view: View, showing: bool) -> list[Zone]:
    """What the latest discard or bomb took lies beside the play that set it off."""
    faces = [Face(card, mark="out", source=seat) for seat, card in view.thrown]
    return [Zone("thrown", Words("zone.thrown"), faces)] if faces and showing else []


def wanted(view: View, top: Play) -> Words:
    if top.level == TOP:
        return Words("wanted.spade-three")
    kind = "run" if top.run else "set" if len(top.cards) > 1 else "single"
    play = Words(f"wanted.{kind}", n=len(top.cards), rank=top.rank)
    return Words("wanted.locked", play=play, suits=marks(view.lock)) if view.lock else play


def prompt(view: View) -> Words:
    if gift := view.gift:
        return Words("prompt.strongest" if gift.strongest else "prompt.give-back", n=gift.size, other=gift.taker)
    if due := view.due:
        return Words(f"prompt.due.{due.verb}", n=due.size, other=due.taker)
    if not view.trick:
        return Words("prompt.lead-runs" if view.options["sequences"] else "prompt.lead")
    if view.legal_moves == (PASS,):
        return Words("prompt.pass")
    key = "prompt.follow-or-rest" if view.options["pass_out"] else "prompt.follow"
    return Words(key, wanted=wanted(view, view.trick[-1].play))


def recap(trick: tuple[Laid, ...]) -> Recap | None:
    faces = [(seat, Face(card)) for seat, play in trick for card in play.cards]
    if not faces:
        return None
    for _, face in faces[-len(trick[-1].play.cards) :]:
        face.mark, face.tag = "best", Words("tag.won")
    faces[0][1].led = True
    return Recap(Words("last-trick"), faces)
