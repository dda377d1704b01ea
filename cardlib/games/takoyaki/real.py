"""Takoyaki with real cards."""

from collections.abc import Collection

from cardlib.authoring.asking import Ask, say
from cardlib.authoring.real import MAY, Entry, Heap, Layout, Question, Real, Scored, Section, Verdict, quoted
from cardlib.core.cards import PACK, Card
from cardlib.core.scene import Chip, Face, Strip
from cardlib.games.takoyaki.engine import DISCARD, NUMBER_CARDS, SLOTS, Takoyaki
from cardlib.text.words import Words

ACROSS = 5
FULL_PAN = [card for card in sorted(NUMBER_CARDS, key=lambda card: card.number) if card.suit == "S"]


def set_up(ask: Ask) -> Layout:
    deal = ask.deal(Takoyaki)
    stock, dealing = Heap(say("heap.stock"), deal.stock), say("dealing", n=len(SLOTS), across=ACROSS)
    return Layout(deal, [stock], dealing, say("starting"), notes=[say("stock-note")], dealer=False, across=ACROSS)


def settle(deal: Takoyaki, card: Card, filled: Collection[int]) -> bool:
    """Have seat 0 make its one legal move with a card, and say whether that placed it."""
    deal.card, deal.waiting[0] = card, [slot for slot in SLOTS if slot not in filled]
    (move,) = deal.legal(0)
    deal.apply(0, move)
    return move != DISCARD


def face_up(ask: Ask, card: Card) -> list[int]:
    """In Python `on` is the player's face-up cards. At a table it is quicker to ask about the one slot."""
    if not ask.has("on"):
        return [card.number] if card.number in SLOTS and not ask.flag("down", None, slot=card.number) else []
    slots: list[int] = []
    for shown in ask.cards("on", 0, len(SLOTS) - 1):
        ask.require(shown.number in SLOTS and shown.number not in slots, say("fault.up", card=shown))
        slots.append(shown.number)
    return slots


def may(ask: Ask) -> Verdict:
    deal, card = ask.deal(Takoyaki), ask.card("play")
    if not settle(deal, card, face_up(ask, card)):
        return Verdict(deal.log, allowed=False, faces={"play": [Face(card, say("tag.discard"))]})
    slots = [Chip(say("number", n=slot), "now" if slot == card.number else "") for slot in SLOTS]
    return Verdict(
        [Words("place.goes", card=card, slot=card.number), *(deal.log[:1] if deal.card else [Words("place.last")])],
        allowed=True,
        strip=Strip(say("slots"), slots),
        faces={"play": [Face(card, say("tag.slot", n=card.number), "best")]},
    )


def turn(ask: Ask) -> Verdict:
    deal, card = ask.deal(Takoyaki), FULL_PAN[0]
    filled = {"placed": (), "discarded": SLOTS[:1], "full": SLOTS[1:]}
    did = ask.choice("did", {name: say(f"did.{name}") for name in filled})
    if did == "full" and ask.options["play_on"] and ask.players > 2:
        deal.finished = [*range(1, 1 + ask.number("earlier", 0, ask.players - 2))]
    placed = settle(deal, card, filled[did])
    if deal.card:
        return Verdict([say("goes-on"), *deal.log], allowed=True)
    if not placed:
        return Verdict([Words("draw.over")], allowed=False)
    return Verdict([deal.log[1], say("over" if deal.result else "others-go-on")])


def draw(ask: Ask) -> Verdict:
    if ask.flag("left", None):
        return Verdict([Words("draw.stock-only")])
    deal = ask.deal(Takoyaki)
    deal.discards = [*deal.pack()]
    late = ask.options["courts"] == "remove_late"
    if late and ask.flag("stuck", None):
        deal.waiting = [slots[:1] for slots in deal.waiting]
        deal.rebuilds = ask.choice("rebuilds", {n: say(f"rebuilds.{n}") for n in range(3)})
    deal.rebuild()
    return Verdict([*deal.log, *[Words("late-courts.stay")] * (late and not deal.gone)])


def score(ask: Ask) -> Scored:
    deal, seats = ask.deal(Takoyaki), range(ask.players)
    deal.finished = [ask.seat("winner")]
    if ask.options["play_on"]:
        while len(rest := [seat for seat in seats if seat not in deal.finished]) > 1:
            place = len(deal.finished) + 1
            deal.finished.append(ask.seat(f"place{place}", rest, words="next", n=place))
    else:
        for seat in seats:
            filled = len(SLOTS) if seat in deal.finished else ask.number("filled", 0, len(SLOTS) - 1, seat=seat)
            deal.up[seat] = FULL_PAN[:filled]
    deal.finish(map(deal.score, seats))
    return Scored(deal, say("said", seat=deal.finished[0]))


def card(ask: Ask) -> list[Section]:
    pack = ask.deal(Takoyaki).pack()
    courts = sorted((card for card in PACK if card.suit == "S" and card not in FULL_PAN), key=lambda card: card.number)
    rows = [Entry(None, FULL_PAN[:ACROSS], say("card.above")), Entry(None, FULL_PAN[ACROSS:], say("card.below"))]
    rows += [Entry(None, courts, say("card.courts"))] * (courts[0] in pack)
    steps = [Entry(None, (), say(f"card.{step}")) for step in ("draw", "place", "discard")]
    ending = quoted(ask, "play-on") or quoted(ask, "winner")
    return [
        Section(say("card.slots"), rows),
        Section(say("card.turn"), steps, ordered=True),
        Section(say("card.remember"), quoted(ask, "new-stock", "late-courts")),
        Section(say("card.points"), [entry._replace(name=None) for entry in ending]),
    ]


QUESTIONS = (Question(MAY, may, counted=False), Question("turn", turn), Question("draw", draw, counted=False))
REAL = Real(set_up, QUESTIONS, score, card)
