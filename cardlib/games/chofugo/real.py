"""Chofugo with real cards."""

from cardlib.authoring.asking import Ask, say
from cardlib.authoring.real import MAY, Entry, Layout, Question, Real, Scored, Section, Verdict
from cardlib.core.cards import CARDS, JOKER, SUITS, Card, move
from cardlib.core.scene import Face
from cardlib.games.chofugo import house, ranks
from cardlib.games.chofugo.engine import Chofugo
from cardlib.games.chofugo.plays import DIAMOND_THREE, EIGHT, JACK, LADDER, SPADE_THREE, TOP, Play
from cardlib.games.chofugo.scene import ladder
from cardlib.games.chofugo.state import Laid
from cardlib.text.words import Words

MOST_SAID = 4


def set_up(ask: Ask) -> Layout:
    deal = ask.deal(Chofugo)
    deal.black = ask.players <= ranks.HALF_PACK and ask.flag("black", lasting=True)
    if deal.opener is None or deal.black:
        return Layout(deal, first=(deal.dealer,), starting=say("start.dealer-leads"))
    return Layout(deal, first=(), starting=say("start.diamond", card=DIAMOND_THREE))


def lying(ask: Ask, deal: Chofugo) -> Play | None:
    """Put the play to beat on the table, with all that is in force. What it sets off itself is the default."""
    cards = ask.cards("on", 0)
    top = deal.read(move(cards=cards)) if cards else None
    if cards and not top:
        ask.require(top, say("fault.no-play", why=deal.refusal(0, move(cards=cards))))
    if top:
        deal.trick = (Laid(1, top),)
        if not top.run:
            deal.turn_over(top)
    if ask.options["revolution"] or ask.has("in_revolution"):
        deal.revolution = ask.flag("in_revolution", deal.revolution, lasting=True)
    if top and (ask.options["eleven_back"] or ask.has("in_eleven_back")):
        deal.back = ask.flag("in_eleven_back", deal.back)
    if top and top.suits and (ask.options["suit_lock"] or ask.has("locked")) and ask.flag("locked"):
        wild = (ask.suit("joker_suit" + "_" * at, words="joker_suit") for at in range(top.cards.count(JOKER)))
        deal.lock = (*top.suits, *wild)
    if top and top.run:  # its jokers and its weakest card depend on the order
        deal.trick = ()
        deal.trick = (Laid(1, deal.read(move(cards=cards)) or top),)
    return top


def may(ask: Ask) -> Verdict:
    deal = ask.deal(Chofugo)
    deal.to_act = (0,)
    if ask.players <= ranks.HALF_PACK:
        ask.use({*ranks.pack_for(ask.players, False), *ranks.pack_for(ask.players, True)})
    top = lying(ask, deal)
    cards = ask.cards("play")
    made, strip, rest = move(cards=cards), ladder(deal.trick, deal.reverse), deal.hands[0]
    deal.hands[0] = [*cards]
    if top and (cleared := deal.clears(top, None)):
        return Verdict([say("verdict.cleared"), deal.cite(cleared, seat=1, cards=top.cards)], allowed=False)
    order = [Words("revolution.none")] if top and ask.options["revolution"] and not deal.reverse else []
    if made not in deal.legal(0):
        return Verdict([deal.refusal(0, made), *order], allowed=False, strip=strip)
    if ask.has("hand"):
        deal.hands[0] += ask.cards("hand", 0)
    elif not (ask.options["forbidden_finish"] and ask.flag("last")):
        deal.hands[0] += rest
    deal.log.clear()
    deal.lay(0, made)
    sayings = [say("verdict.may", cards=deal.sorted(cards)), *deal.log[:MOST_SAID], *order * (len(deal.log) == 1)]
    return Verdict(sayings, allowed=True, strip=strip, faces={"play": [Face(card, mark="best") for card in cards]})


def exchange(ask: Ask) -> Verdict:
    places = range(ask.players)
    at = ask.choice("place", {at: ranks.nth(at + 1) for at in places})
    _, place, title, points = ranks.standings(places)[at]
    sayings = [Words("titles.yours", nth=ranks.nth(place), title=title, n=points)]
    for gift in ranks.gifts_due(places):
        if gift.giver == at:
            other = ranks.nth(gift.taker + 1)
            sayings.append(Words("exchange.yours" if gift.strongest else "give-back.yours", n=gift.size, nth=other))
    return Verdict(sayings if points else [*sayings, Words("exchange.not-yours")], points=points)


def score(ask: Ask) -> Scored:
    deal = ask.deal(Chofugo)

    def empties(name: str, at: int) -> int:
        holders = [seat for seat in deal.seating if deal.hands[seat]]
        seat = ask.seat(f"{name}/{at}", holders, words=name, nth=ranks.nth(at + 1))
        deal.hands[seat] = []
        return seat

    for at in range(ask.number("fouls", 0, ask.players - 1, 0) if ask.options["forbidden_finish"] else 0):
        deal.offend(empties("foul", at), Play((), 0, False, ()))
    while deal.holding() > 1:
        deal.go_out(empties("out", len(deal.out)))
    deal.score()
    return Scored(deal, say("said", order=[say("name", seat=seat) for seat in deal.places]))


def coming(deal: Chofugo) -> list[Words]:
    half = [say("half.black" if deal.black else "half.red")] if deal.players <= ranks.HALF_PACK else []
    seating = [say("seating", seats=[say("name", seat=seat) for seat in deal.seating])] if deal.previous else []
    gifts = [say("gift", seat=gift.giver, other=gift.taker, n=gift.size) for gift in deal.gifts if gift.strongest]
    return [*half, *seating, *gifts]


def card(ask: Ask) -> list[Section]:
    def of_rank(rank: str) -> Card:
        return CARDS.get(SUITS[1] + rank, JOKER)

    signs = {power.option: of_rank(rank) for rank, power in house.POWERS.items()}
    signs |= {"eight_cut": of_rank(LADDER[EIGHT]), "eleven_back": of_rank(LADDER[JACK]), "spade_three": SPADE_THREE}
    signs |= {"wild_jokers": of_rank(LADDER[TOP]), "diamond_three": DIAMOND_THREE}
    special = [
        Entry(None, [signs[name]] if name in signs else (), say(f"card.{name}"))
        for name, value in ask.options.items()
        if value is True
    ]
    standings = ranks.standings(range(ask.players))
    titles = {points: say("card.title", title=title, n=points) for _, _, title, points in standings}
    strength = [Entry(None, [*map(of_rank, reversed(LADDER))], say("card.beat"))]
    return [
        Section(say("card.strength"), strength),
        *[Section(say("card.special"), special)] * bool(special),
        Section(say("card.points"), [Entry(None, (), say("card.titles", titles=[*titles.values()], n=ask.players))]),
    ]


FACTS = ("in_revolution", "in_eleven_back", "locked", "joker_suit")
REAL = Real(set_up, (Question(MAY, may, FACTS), Question("exchange", exchange)), score, card, coming=coming)
