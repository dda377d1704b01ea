"""Nobunaga with real cards."""

from collections.abc import Sequence

from cardlib.authoring.asking import Ask, say
from cardlib.authoring.real import MAY, WINS, Entry, Heap, Layout, Question, Real, Scored, Section, Verdict
from cardlib.core.cards import JOKER, PACK, SUITS, Card, Move, by_suit, move
from cardlib.games.families.refereeing import following, one_each, trick_verdict
from cardlib.games.nobunaga.engine import Nobunaga
from cardlib.games.nobunaga.exchange import to_remove
from cardlib.games.nobunaga.ranking import POINT_CARDS, joker_call, ladder, point_cards
from cardlib.games.nobunaga.scoring import ALL, result
from cardlib.text.words import Words


def leaving(ask: Ask, trumps: Sequence[str] = SUITS) -> list[Card]:
    """The cards that the exchange takes out, whichever of these suits is trumps."""
    first, *others = (to_remove(ask.players, suit) for suit in trumps)
    return [] if ask.options["widow"] else [card for card in first if all(card in other for other in others)]


def in_play(ask: Ask, trumps: str) -> Nobunaga:
    """A deal whose bidding is over. `trumps` is empty if they have not been asked for."""
    deal, out = ask.deal(Nobunaga), leaving(ask, trumps or SUITS)
    deal.bidding, deal.trump, deal.first = False, trumps, False
    ask.use(card for card in deal.pack() if card not in out)
    return deal


def set_up(ask: Ask) -> Layout:
    deal, always = ask.deal(Nobunaga), leaving(ask)
    if ask.options["widow"]:
        after = [say("after.widow", n=len(deal.kitty))]
    else:
        cards = [*always, *(say("after.trump", rank=card.rank) for card in leaving(ask, "S") if card not in always)]
        draws_more = len(deal.kitty) > len(leaving(ask, "S"))
        after = [say("after.one-more" if draws_more else "after.exchange", cards=cards)] if cards else []
    middle = [Heap(say("heap.widow" if ask.options["widow"] else "heap.kitty"), deal.kitty)] if deal.kitty else []
    *notes, last = say("bidding", n=ask.options["min_bid"]), *after
    return Layout(deal, middle, notes=notes, starting=last)


def wins(ask: Ask) -> Verdict:
    first = ask.flag("first")
    trumps = ask.suit("trumps", lasting=True) if ask.has("trumps") or not first else ""
    in_play(ask, trumps)
    cards = one_each(ask)
    ask.require(not first or cards[0] is not JOKER, Words("joker-lead.not-first"))
    points = [Words("point-cards.held", n=len(point_cards(cards)))]
    verdict = trick_verdict(cards, ladder(trumps or SUITS[0], first, ask.options), ask.players - len(cards), points)
    return verdict if trumps else verdict._replace(strip=None)


def may(ask: Ask) -> Verdict:
    deal = in_play(ask, ask.suit("trumps", lasting=True) if ask.has("trumps") else "")

    def given_the_cards(card: Card) -> None:
        led = deal.trick[0] if deal.trick else card
        deal.named = next(other for other in PACK if other is not card)  # any but this, which would tell of Ieyasu
        if led is JOKER and deal.trick:
            deal.trump = deal.trump or ask.suit("trumps", lasting=True)
        elif led in (JOKER, joker_call(ask.options)):
            deal.first = ask.flag("first")

    return following(ask, deal, given_the_cards)


def bid_of(ask: Ask, name: str, lowest: int) -> Move:
    return move("bid", number=ask.number(name, lowest, ALL), named=ask.suit(f"{name}-suit"))


def outbids(ask: Ask) -> Verdict:
    deal, lowest = ask.deal(Nobunaga), int(ask.options["min_bid"])
    deal.bidder, deal.bid, deal.to_act = 1, bid_of(ask, "standing", lowest), (0,)
    bid = bid_of(ask, "mine", lowest)
    if bid in deal.legal(0):
        return Verdict([Words("bidding.higher", move=bid, bid=deal.bid)], allowed=True)
    return Verdict([deal.refusal(0, bid)], allowed=False)


def score(ask: Ask) -> Scored:
    deal = ask.deal(Nobunaga)
    seat = ask.seat("nobunaga", nobody=say("pad.all-passed"))
    if seat < 0:
        return Scored(deal, say("pad.all-passed"))
    deal.nobunaga, deal.target = seat, ask.number("bid", int(ask.options["min_bid"]), ALL)
    ally = ask.seat("ieyasu", deal.seats_from(seat)[1:], nobody=say("ieyasu.none"))
    deal.ieyasu = seat if ally < 0 else ally
    counts = ask.number("took", 0, ALL), ask.number("others", 0, ALL)
    ask.require(sum(counts) == ALL, say("fault.total", terms=counts, n=sum(counts), of=ALL))
    deal.pay(counts[:1])
    return Scored(
        deal, say("said.alone" if ally < 0 else "said.pair", seat=seat, other=ally, bid=deal.target, n=counts[0])
    )


def card(ask: Ask) -> list[Section]:
    choices = {"": say("for.any")} | {suit: say("suit", suit=suit) for suit in SUITS}
    shown, options = ask.choice("for", choices, "", lasting=True), ask.options
    rungs = []
    for powers in zip(*(ladder(suit, False, options).powers for suit in shown or SUITS), strict=True):
        cards, rule = sorted(powers[0].cards, key=by_suit), powers[0].rule
        fixed = len(cards) <= len(SUITS) and all(power.cards == powers[0].cards for power in powers)
        rungs.append(Entry(say(f"card.name.{rule}"), cards if fixed else (), say(f"card.{rule}")))
    call, highest = joker_call(options), [card for card in POINT_CARDS if card.suit == SUITS[0]]
    special = [
        Entry(None, (), say("card.first")),
        Entry(None, [JOKER], say("card.free" if options["free_joker"] else "card.joker")),
    ]
    special += [Entry(None, [call], say("card.call"))] if call else []
    points = result(ask.players, 0, 1, ALL, ALL, options).points
    scoring = [
        Entry(None, sorted(highest, key=by_suit, reverse=True), say("card.point-cards", n=ALL)),
        Entry(None, (), say("card.stakes" if options["stakes"] else "card.score", other=points[1], others=points[2])),
        *[Entry(None, (), say("card.honnoji", n=ALL))] * bool(options["honnoji"]),
    ]
    return [
        Section(say("card.strength"), [*rungs, Entry(None, (), say("card.led"))], ordered=True),
        Section(say("card.remember"), special),
        Section(say("card.points"), scoring),
    ]


FACTS = ("trumps", "first")
QUESTIONS = (Question(WINS, wins, FACTS), Question(MAY, may, FACTS), Question("outbids", outbids, counted=False))
REAL = Real(set_up, QUESTIONS, score, card)
