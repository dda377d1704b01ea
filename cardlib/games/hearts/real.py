"""Hearts with real cards."""

from cardlib.authoring.asking import Ask, say
from cardlib.authoring.real import MAY, WINS, Entry, Question, Real, Scored, Section, Verdict, quoted
from cardlib.games.families.refereeing import following, high_to_low, one_each, strength, trick_verdict
from cardlib.games.families.tricks import PLAIN
from cardlib.games.hearts.engine import Hearts, count_hearts
from cardlib.text.words import Words


def wins(ask: Ask) -> Verdict:
    cards = one_each(ask)
    hearts = count_hearts(cards)
    return trick_verdict(cards, PLAIN, ask.players - len(cards), [Words("hearts-cost.held", n=hearts)] * bool(hearts))


def may(ask: Ask) -> Verdict:
    return following(ask, ask.deal(Hearts))


def score(ask: Ask) -> Scored:
    deal = ask.deal(Hearts)
    hearts = [card for card in deal.pack() if card.suit == "H"]
    counts = [ask.number("hearts", 0, len(hearts), seat=seat) for seat in range(ask.players)]
    ask.require(sum(counts) == len(hearts), say("fault.total", terms=counts, n=sum(counts), of=len(hearts)))
    deal.taken = [hearts[:count] for count in counts]
    deal.score()
    return Scored(deal, say("said", took=[say("took", seat=seat, n=n) for seat, n in enumerate(counts) if n]))


def coming(deal: Hearts) -> list[Words]:
    return [say("pot", n=deal.pot)] if deal.pot else []


def card(ask: Ask) -> list[Section]:
    scoring = [Entry(None, high_to_low("H"), say("card.hearts")), *quoted(ask, "pot", "carry-over")]
    return [strength(), Section(say("card.remember"), quoted(ask, "follow-suit")), Section(say("card.points"), scoring)]


REAL = Real(questions=(Question(WINS, wins), Question(MAY, may)), score=score, card=card, coming=coming)
