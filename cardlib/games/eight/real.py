"""Eight with real cards."""

from itertools import chain

from cardlib.authoring.asking import Ask, say
from cardlib.authoring.real import MAY, Entry, Layout, Question, Real, Scored, Section, Verdict, quoted
from cardlib.core.cards import DRAW, PACK, PASS, SUITS, without
from cardlib.games.eight.engine import Eight, cost
from cardlib.games.families.piling import (
    WORDS,
    cost_verdict,
    pile_layout,
    play_verdict,
    read_hand,
    read_pile,
    read_suit,
)


def set_up(ask: Ask) -> Layout:
    return pile_layout(ask.deal(Eight), say("starter"))


def may(ask: Ask) -> Verdict:
    deal = ask.deal(Eight)
    read_pile(ask, deal)
    card = ask.card("play")
    if card not in deal.wild:
        read_suit(ask, deal)
    read_hand(ask, deal, card)
    return play_verdict(deal, card)


def draw(ask: Ask) -> Verdict:
    deal = ask.deal(Eight)
    if not ask.flag("stock", True):
        deal.stock.clear()
    top = read_pile(ask, deal)
    read_suit(ask, deal)
    deal.hands[0] = [*ask.cards("hand", words="whole")]
    move = DRAW if deal.stock else PASS
    if move not in deal.legal(0):
        return Verdict([deal.refusal(0, move)], allowed=False)
    deal.apply(0, move)
    return Verdict([say(f"may.{move}", top=top), *deal.log], allowed=True)


def worth(ask: Ask) -> Verdict:
    deal, hand = ask.deal(Eight), ask.cards("hand", words="whole")
    deal.hands = [[*hand]]
    deal.score()
    return cost_verdict(deal, cost, hand=hand)


def can_be_stuck(deal: Eight) -> bool:
    """Whether there is a top card, among those that nobody holds, on which everybody would have to pass."""
    deal.stock.clear()
    for top in without(PACK, chain(*deal.hands)):
        for suit in SUITS if top in deal.wild else [top.suit]:
            deal.pile, deal.suit = [top], suit
            if all(PASS in deal.legal(seat) for seat in range(deal.players)):
                return True
    return False


def score(ask: Ask) -> Scored:
    deal = ask.deal(Eight)
    out = ask.seat("out", nobody=say("pad.all-passed"))
    deal.hands = [[] if seat == out else [*ask.cards("left", seat=seat)] for seat in range(ask.players)]
    ask.require(out >= 0 or can_be_stuck(deal), say("fault.not-stuck"))
    deal.score()
    return Scored(deal, say("said.out", seat=out) if out >= 0 else say("said.stuck"))


def card(ask: Ask) -> list[Section]:
    spades = [each for each in PACK if each.suit == "S"]
    prices = sorted({cost(each) for each in spades if cost(each) != each.number}, reverse=True)
    points = [Entry(None, [each for each in spades if cost(each) == n], say("card.cost", n=n)) for n in prices]
    points.append(Entry(None, [each for each in spades if cost(each) == each.number], say("card.number")))
    return [
        Section(say("card.special"), [Entry(None, ask.deal(Eight).sorted(Eight.wild), say("card.eight"))]),
        Section(say("card.remember"), [Entry(None, (), say("card.match")), *quoted(ask, "draw", "pass")]),
        Section(say("card.left"), points),
    ]


QUESTIONS = (
    Question(MAY, may, ("suit",), counted=False),
    Question("draw", draw, counted=False),
    Question("worth", worth, counted=False),
)
REAL = Real(set_up, QUESTIONS, score, card, words=[WORDS])
