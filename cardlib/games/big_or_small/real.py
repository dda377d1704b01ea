"""Big or Small with real cards."""

from cardlib.authoring.asking import Ask, say
from cardlib.authoring.real import Entry, Heap, Layout, Question, Real, Scored, Section, Verdict, quoted
from cardlib.core.cards import CARDS, Card
from cardlib.core.scene import Face
from cardlib.games.big_or_small.engine import BIG, GUESSES, SMALL, BigOrSmall, judge, middle
from cardlib.games.families.guessing import ladder, ranks, read_guess
from cardlib.text.words import Words


def set_up(ask: Ask) -> Layout:
    deal = ask.deal(BigOrSmall)
    stock, starting = Heap(say("heap.stock"), deal.stock), say("start", n=middle(ask.options))
    return Layout(deal, [stock], say("shuffle"), starting, notes=[say("tally")], dealer=False)


def verdict(ask: Ask, card: Card) -> Verdict:
    answer, why = judge(card, ask.options)
    faces = {"card": [Face(card, Words(f"zone.{answer or 'draw'}"))]}
    strip = ladder(ask.options, str(middle(ask.options)), [card])
    return Verdict([Words(why, card=card)], strip=strip, faces=faces)


def size(ask: Ask) -> Verdict:
    return verdict(ask, ask.card("card"))


def point(ask: Ask) -> Verdict:
    deal, card = ask.deal(BigOrSmall), ask.card("card")
    sized = verdict(ask, card)
    if not deal.most_points([card]):
        return sized._replace(allowed=False, points=0)
    deal.stock[0] = card
    deal.reveal({0: read_guess(ask, GUESSES)})
    won = deal.points[0]
    outcome = deal.cite("score.yes" if won else "score.no", n=won)
    return sized._replace(sayings=[outcome, *sized.sayings], allowed=bool(won), points=won)


def score(ask: Ask) -> Scored:
    deal = ask.deal(BigOrSmall)
    most = deal.most_points(deal.stock)
    deal.points = [ask.number("right", 0, most, seat=seat) for seat in range(ask.players)]
    deal.score()
    best = max(deal.points)
    return Scored(deal, say("said", seats=[seat for seat, n in enumerate(deal.points) if n == best], n=best))


def card(ask: Ask) -> list[Section]:
    spades, sides = [CARDS["S" + rank] for rank in ranks(ask.options)], []
    for side in (SMALL, None, BIG):
        cards = [each for each in spades if judge(each, ask.options)[0] == side]
        sides.append(Entry(None, cards, say(f"card.{side or 'draw'}")))
    return [Section(say("question.size"), sides), Section(say("card.remember"), quoted(ask, "turn", "score", "winner"))]


REAL = Real(set_up, (Question("size", size, counted=False), Question("point", point, counted=False)), score, card)
