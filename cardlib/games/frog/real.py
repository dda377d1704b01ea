"""Frog with real cards."""

from cardlib.authoring.asking import Ask, say
from cardlib.authoring.real import MAY, WINS, Entry, Heap, Layout, Question, Real, Scored, Section, Verdict
from cardlib.core.cards import PACK
from cardlib.games.families.counting import WORDS, Piles, pile_verdict, share_out, values_section
from cardlib.games.families.refereeing import following, one_each, strength, trick_verdict
from cardlib.games.frog.engine import POINTS, Frog, score_line, worth
from cardlib.text.words import Words


def set_up(ask: Ask) -> Layout:
    deal = ask.deal(Frog)
    return Layout(deal, [Heap(say("heap.frog"), deal.frog)], notes=[say("frog", n=len(deal.frog))])


def wins(ask: Ask) -> Verdict:
    deal, cards = ask.deal(Frog), one_each(ask)
    if len(cards) < ask.players:
        return trick_verdict(cards, deal.ranking, ask.players - len(cards))
    deal.after_trick(deal.ranking.best(cards), tuple(cards))  # each card's place stands for its player's seat
    notes = [say("gains", n=worth(cards)), Words("left-leads.then", card=cards[deal.leader])]
    verdict = trick_verdict(cards, deal.ranking, 0, notes)
    verdict.faces["cards"][deal.leader].tag = say("tag.next")
    return verdict


def may(ask: Ask) -> Verdict:
    return following(ask, ask.deal(Frog))


def counted(ask: Ask) -> Verdict:
    ask.use(PACK)
    return pile_verdict("points", score_line(ask.cards("pile")))


def score(ask: Ask) -> Scored:
    deal = ask.deal(Frog)

    def count(piles: Piles) -> None:
        deal.taken = piles
        deal.score()

    return share_out(ask, deal, POINTS, count)


def card(ask: Ask) -> list[Section]:
    return [
        strength(),
        Section(say("card.remember"), [Entry(None, (), say(f"card.{name}")) for name in ("follow", "frog", "next")]),
        values_section(POINTS),
    ]


QUESTIONS = (Question(WINS, wins), Question(MAY, may), Question("worth", counted, counted=False))
REAL = Real(set_up, QUESTIONS, score, card, words=WORDS)
