"""Napoleon with real cards."""

from cardlib.authoring.asking import Ask, say
from cardlib.authoring.real import MAY, WINS, Entry, Question, Real, Scored, Section, Verdict, quoted
from cardlib.core.events import Event
from cardlib.games.families.refereeing import following, one_each, trick_verdict
from cardlib.games.nap.engine import BIDS, HAND, RANKINGS, STAKES, Nap


def wins(ask: Ask) -> Verdict:
    first = ask.flag("first")
    trumps = "" if first else ask.suit("trumps", lasting=True)
    cards = one_each(ask)
    notes = [say("sets", suit=cards[0].suit)] if first else []
    return trick_verdict(cards, RANKINGS[trumps or cards[0].suit], ask.players - len(cards), notes)


def may(ask: Ask) -> Verdict:
    deal = ask.deal(Nap)
    deal.bidding, deal.tricks[0] = False, 1
    return following(ask, deal)


def race(ask: Ask, deal: Nap, napoleon: int) -> tuple[int, int, list[Event]]:
    """Hand the engine the tricks that each side has, and return them with what it says of the last."""
    deal.close_bidding(napoleon, BIDS[ask.number("bid", min(BIDS), max(BIDS))])
    deal.take_sides(napoleon)
    own, allies = ask.number("own", 0, HAND), ask.number("allies", 0, HAND)
    ask.require(own + allies <= HAND, say("fault.five", own=own, allies=allies, n=HAND))
    ask.require(own < deal.goal or allies < deal.allies_goal, say("fault.both", n=deal.goal, allies=deal.allies_goal))
    tricks = [napoleon] * own + [deal.left(napoleon)] * allies
    for winner in reversed(tricks) if own >= deal.goal else tricks:
        if not deal.result:
            deal.log.clear()
            deal.after_trick(winner, ())
    return own, allies, deal.log


def over(ask: Ask) -> Verdict:
    deal = ask.deal(Nap)
    own, allies, told = race(ask, deal, 0)
    if deal.result:
        return Verdict(told[:1], allowed=True, you=None)
    return Verdict([Event(ask.info, "race.open", {"n": deal.goal - own, "allies": deal.allies_goal - allies})])


def score(ask: Ask) -> Scored:
    deal = ask.deal(Nap)
    napoleon = ask.seat("napoleon", nobody=say("pad.all-passed"))
    if napoleon < 0:
        return Scored(deal, say("pad.all-passed"))
    own, allies, _ = race(ask, deal, napoleon)
    ask.require(deal.result, say("fault.open", n=deal.goal, allies=deal.allies_goal))
    return Scored(deal, say("said", seat=napoleon, bid=deal.goal, own=own, allies=allies))


def card(ask: Ask) -> list[Section]:
    deal, bids = ask.deal(Nap), []
    for tricks, bid in BIDS.items():
        deal.close_bidding(0, bid)
        deal.take_sides(0)
        bids.append(Entry(say("card.bid", n=tricks), (), say("card.stake", allies=deal.allies_goal, n=STAKES[tricks])))
    rungs = [Entry(None, (), say("card.trumps")), *(Entry(None, (), chip.why) for chip in RANKINGS[""].chips())]
    return [
        Section(say("card.strength"), rungs, ordered=True),
        Section(say("card.remember"), quoted(ask, "first-lead", "follow-suit")),
        Section(say("card.points"), bids),
    ]


QUESTIONS = (Question(WINS, wins, ("trumps", "first")), Question(MAY, may), Question("over", over, counted=False))
REAL = Real(questions=QUESTIONS, score=score, card=card)
