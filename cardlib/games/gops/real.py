"""GOPS with real cards."""

from typing import Literal

from cardlib.authoring.asking import Ask, say
from cardlib.authoring.real import WINS, Entry, Heap, Layout, Question, Real, Scored, Section, Verdict, quoted
from cardlib.core.cards import Card
from cardlib.core.scene import Chip, Strip
from cardlib.games.families.counting import WORDS, Piles, pile_verdict, share_out
from cardlib.games.gops.engine import BIDDING_SUITS, Gops, judge, score_line, standing, whole_suit, worth
from cardlib.games.gops.scene import shown_bid
from cardlib.text.words import Words


def strongest_first(deal: Gops) -> tuple[Card, ...]:
    return deal.sorted(deal.hands[0])[::-1]


def diamonds(deal: Gops) -> list[Card]:
    """Every prize of a deal that has just been dealt."""
    return [*deal.prizes, *deal.stock]


def set_up(ask: Ask) -> Layout:
    deal = ask.deal(Gops)
    suits = [say("suit", suit=hand[0].suit) for hand in deal.hands]
    return Layout(
        deal,
        [Heap(say("heap.prizes"), diamonds(deal))],
        dealing=say("suits", suits=suits, n=len(deal.hands[0])),
        notes=[say("prizes", n=len(diamonds(deal)))],
        starting=say("round"),
        open_hands=True,
        dealer=False,
    )


def wins(ask: Ask) -> Verdict:
    """People may have shared the suits out in any way."""
    deal = ask.deal(Gops)
    ask.use((card for suit in BIDDING_SUITS for card in whole_suit(suit)), "fault.not-a-bid")
    bids = ask.cards("cards", ask.players, ask.players, too_many=say("fault.one-each", n=ask.players))
    ask.require(len({bid.suit for bid in bids}) == len(bids), say("fault.own-suit", cards=bids))
    best, _ = judge(bids, ask.options)
    faces = [shown_bid(bids, seat, ask.options) for seat in range(ask.players)]
    deal.tell_cancelled(bids)
    winner = bids.index(best) if best else None
    ruling = Words("carry-over.nobody") if winner is None else faces[winner].why
    beaten = [faces[bids.index(bid)].why for bid in deal.sorted(standing(bids)) if bid is not best]
    chips = []
    for rung in strongest_first(deal):
        there = [bid for bid in bids if bid.rank == rung.rank]
        state: Literal["", "now", "off"] = "now" if best in there else "off" if len(there) > 1 else ""
        chips.append(Chip(say("rank", card=rung), state))
    strip = Strip(say("strip"), chips)
    return Verdict([*filter(None, (ruling, *deal.log, *beaten[-1:]))], winner, strip=strip, faces={"cards": faces})


def counted(ask: Ask) -> Verdict:
    prizes = diamonds(ask.deal(Gops))
    ask.use(prizes, "fault.worthless")
    verdict = pile_verdict("score", score_line(won := ask.cards("pile")))
    safe = [say("safe", n=worth(prizes))] * (worth(won) * 2 > worth(prizes))
    return verdict._replace(sayings=[*verdict.sayings, *safe])


def score(ask: Ask) -> Scored:
    deal = ask.deal(Gops)
    prizes = diamonds(deal)
    ask.use(prizes, "fault.worthless")
    lost = ask.cards("lost", 0)

    def count(piles: Piles) -> None:
        deal.won = piles
        deal.score()

    return share_out(ask, deal, {card: 0 if card in lost else worth([card]) for card in prizes}, count)


def card(ask: Ask) -> list[Section]:
    deal = ask.deal(Gops)
    order = strongest_first(deal)
    ranks = [say("rank", card=bid) for bid in order]
    upset = [Entry(None, (), say("card.upset", low=order[-1], high=order[0]))] if ask.options["upset"] else []
    spent = Entry(None, (), say("card.open" if ask.options["open_discards"] else "card.spent"))
    return [
        Section(say("card.strength"), [Entry(None, (), say("card.ranks", ranks=ranks)), *upset]),
        Section(say("card.remember"), [*quoted(ask, "cancel", "carry-over"), spent]),
        Section(say("card.points"), [Entry(None, (), entry.text) for entry in quoted(ask, "score")]),
    ]


REAL = Real(set_up, (Question(WINS, wins), Question("worth", counted, counted=False)), score, card, words=WORDS)
