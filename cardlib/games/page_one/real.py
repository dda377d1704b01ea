"""Page One with real cards."""

from collections.abc import Sequence

from cardlib.authoring.asking import Ask, say
from cardlib.authoring.real import MAY, WINS, Entry, Heap, Layout, Question, Real, Scored, Section, Verdict, quoted
from cardlib.core.cards import DRAW, JOKER, PACK, Card, move
from cardlib.games.families.refereeing import trick_verdict
from cardlib.games.page_one.calls import PAGE_ONE, STOP, due
from cardlib.games.page_one.engine import JOKER_LEADS, PageOne
from cardlib.games.page_one.ranking import RANKING
from cardlib.text.words import Words

LEFT = {"none": (), "one": PACK[:1], "joker": (JOKER,), "more": PACK[:2]}
"""A hand of each kind that a play can leave."""


def set_up(ask: Ask) -> Layout:
    deal = ask.deal(PageOne)
    sizes = [len(hand) for hand in deal.hands]
    return Layout(
        deal,
        [Heap(say("heap.stock"), deal.stock)],
        dealing=say("dealing", n=min(sizes), most=max(sizes)),
        notes=[say("stock", n=len(deal.stock))],
    )


def laid(ask: Ask, cards: Sequence[Card], opening: bool = False) -> PageOne:
    """A deal in which seat 0 is to play to these cards, if they can be in one trick.

    After a joker alone, its `suit` is still to be named.
    """
    deal = ask.deal(PageOne)
    deal.lead(0)
    deal.opening = opening
    deal.suit = next((card.suit for card in cards if card.suit), "")
    for card in cards:
        deal.hands[0] = [card, card]  # not a last card
        fault = say("fault.two-jokers" if card is JOKER else "fault.off-suit", card=card, suit=deal.suit)
        ask.require(not deal.trick or (deal.suit and card in deal.legal(0)), fault)
        deal.trick.append(card)
        deal.seats.append(1)
    return deal


def may(ask: Ask) -> Verdict:
    first = ask.flag("first")
    on = ask.cards("on", 0, ask.players + first - 1)
    deal = laid(ask, on, opening=first and not on)
    cards = ask.cards("play", enough=2 if deal.opening else 1, words="pair" if deal.opening else "")
    play = move(cards=cards)
    if on and not deal.suit:
        deal.suit = PACK[0].suit if play is JOKER else ask.suit("named")  # a second joker fares alike in any suit
    last_matters = play is JOKER and not deal.opening and JOKER not in on
    known = last_matters or ask.has("hand")
    rest = ask.cards("hand", 0, enough=1, words="other") if known else [card for card in PACK if card not in cards]
    deal.hands[0] = [*cards, *rest]
    legal = deal.legal(0)
    if play is JOKER and JOKER_LEADS[0] in legal:
        play = JOKER_LEADS[0]
    if play in legal:
        deal.lay(0, play)
        return Verdict([say("verdict.may", cards=cards), *deal.log], allowed=True)
    if on and len(cards) == 1 and play is not JOKER and not known:
        return Verdict([Words("follow-suit.only", card=play, suit=deal.suit)], allowed=False)
    return Verdict([deal.refusal(0, play)], allowed=False)


def wins(ask: Ask) -> Verdict:
    first = ask.flag("first")
    whole = ask.players + first
    cards = ask.cards("cards", 2, whole, too_many=say("fault.whole", players=ask.players, n=whole))
    laid(ask, cards)
    return trick_verdict(cards, RANKING, whole - len(cards), [*[say("opener", cards=cards[:2])] * first, say("next")])


def draws(ask: Ask) -> Verdict:
    supply = ask.choice("supply", {each: say(f"supply.{each}") for each in ("stock", "discards", "none")}, "stock")
    deal = laid(ask, ask.cards("on", 1, ask.players, words="led"))
    deal.suit = deal.suit or ask.suit("named")
    held = ask.cards("hand", 0, enough=1, words="fitting", suit=deal.suit)
    alone = [*held] == [JOKER] and JOKER not in deal.trick and ask.flag("alone", None)
    deal.hands[0] = [*held] if alone else [*held, next(card for card in PACK if card.suit != deal.suit)]
    legal = deal.legal(0)
    if DRAW not in legal:
        return Verdict([deal.refusal(0, DRAW)], allowed=False)
    sayings = [Words("free-joker.choice" if JOKER in legal else "draw.due", suit=deal.suit)]
    if JOKER in held and JOKER not in legal:
        sayings.append(deal.refusal(0, JOKER))
    deal.stock, deal.discards = (deal.stock if supply == pile else [] for pile in ("stock", "discards"))
    deal.take(0)
    return Verdict([*sayings, *deal.log], allowed=True)


def calls(ask: Ask) -> Verdict:
    left = ask.choice("left", {each: say(f"left.{each}") for each in LEFT})
    if call := due(LEFT[left]):
        return Verdict([Words(f"{call.rule}.due", n=call.penalty)], allowed=True)
    return Verdict([Words(f"page-one.with-{left}")], allowed=False)


def score(ask: Ask) -> Scored:
    deal = ask.deal(PageOne)
    pack, out = [*deal.pack()], ask.seat("out")
    most = len(pack) - 1
    sizes = [0 if seat == out else ask.number("size", 1, most, seat=seat) for seat in range(ask.players)]
    ask.require(sum(sizes) <= most, say("fault.sizes", n=sum(sizes), most=most))
    deal.hands = [pack[:size] for size in sizes]
    deal.score()
    left = [say("holds", seat=seat, n=size) for seat, size in enumerate(sizes) if size]
    return Scored(deal, say("said", seat=out, left=left))


def card(ask: Ask) -> list[Section]:
    def lines(*names: str) -> list[Entry]:
        return [Entry(None, (), say(f"card.{name}")) for name in names]

    cries = [Entry(None, (), say(f"card.{call.rule}", n=call.penalty)) for call in (PAGE_ONE, STOP)]
    return [
        Section(say("card.strength"), [Entry(None, (), chip.why) for chip in RANKING.chips()], ordered=True),
        Section(say("card.remember"), lines("opening", "follow", "joker")),
        Section(say("card.calls"), cries),
        Section(say("card.points"), [Entry(None, (), entry.text) for entry in quoted(ask, "score")]),
    ]


QUESTIONS = (
    Question(MAY, may, ("first", "named")),
    Question(WINS, wins, ("first",)),
    Question("draw", draws),
    Question("call", calls, counted=False),
)
REAL = Real(set_up, QUESTIONS, score, card)
