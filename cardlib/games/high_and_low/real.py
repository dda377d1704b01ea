"""High and Low with real cards."""

from collections.abc import Sequence

from cardlib.authoring.asking import Ask, say
from cardlib.authoring.real import WINS, Entry, Heap, Layout, Question, Real, Scored, Section, Verdict, quoted
from cardlib.core.cards import CARDS, Card
from cardlib.core.scene import Face
from cardlib.games.families.guessing import ladder, ranks, read_guess
from cardlib.games.high_and_low.engine import GUESSES, HIGH, HighAndLow, judge
from cardlib.text.words import Words


def company(ask: Ask) -> str:
    """Phrases that differ for a player alone stand under this name."""
    return "alone" if ask.players == 1 else "together"


def set_up(ask: Ask) -> Layout:
    deal, who = ask.deal(HighAndLow), company(ask)
    assert deal.shown
    middle, notes = [Heap(say(f"{who}.heap"), [deal.shown], open=True)], []
    if deal.aside:
        middle.append(Heap(say("aside.heap"), deal.aside))
        notes.append(say("aside.note", n=len(deal.aside)))
    dealing = say(f"{who}.deal", n=len(deal.hands[deal.to_act[0]]))
    return Layout(deal, middle, dealing, say(f"{who}.start"), notes=notes, dealer=ask.players > 1)


def read_pair(ask: Ask) -> Sequence[Card]:
    return ask.cards("cards", 2, 2, words=company(ask))


def pictured(ask: Ask, cards: Sequence[Card], verdict: Verdict) -> Verdict:
    """With each card named, the winner marked, and both on the order of ranks."""
    tags = (say(f"{company(ask)}.{name}") for name in ("shown", "turned"))
    faces = [Face(card, tag) for card, tag in zip(cards, tags, strict=True)]
    if verdict.winner is not None:
        faces[verdict.winner].mark = "best"
    return verdict._replace(faces={"cards": faces}, strip=ladder(ask.options, cards[0].rank, cards))


def wins(ask: Ask) -> Verdict:
    deal, (shown, card) = ask.deal(HighAndLow), read_pair(ask)
    compared, (guesser,) = judge(shown, card, ask.options), deal.to_act
    guess = read_guess(ask, GUESSES) if len(compared.right) == 1 or ask.has("guess") else HIGH
    seats = (deal.dealer, guesser)
    deal.shown, deal.hands[guesser][0] = shown, card
    deal.apply(guesser, guess)
    assert deal.last
    _, why, outcome, *_ = deal.log
    winner = next((at for at, seat in enumerate(seats) if deal.last.takers == (seat, seat)), None)
    right = None if compared.split else guess in compared.right
    return pictured(ask, (shown, card), Verdict([why, outcome], winner, right))


def higher(ask: Ask) -> Verdict:
    shown, card = cards = read_pair(ask)
    return pictured(ask, cards, Verdict([Words(judge(shown, card, ask.options).why, card=card, shown=shown)]))


def score(ask: Ask) -> Scored:
    deal = ask.deal(HighAndLow)
    if ask.players == 1:
        deal.seen = deal.hands[0]
        deal.points = [ask.number("right", 0, len(deal.seen))]
        said = say("alone.said", n=deal.points[0], of=len(deal.seen))
    else:
        deal.points = cards_won(ask, len(deal.pack()) - len(deal.aside))
        said = say("together.said", took=[say("took", seat=seat, n=n) for seat, n in enumerate(deal.points)])
    deal.score()
    return Scored(deal, said)


def cards_won(ask: Ask, dealt: int) -> list[int]:
    """Each player meets their own cards and as many of other people's, two at a time."""
    counts, shared = [], ask.options["ties"] == "split"
    for seat in range(ask.players):
        counts.append(n := ask.number("won", 0, 2 * dealt // ask.players, seat=seat))
        ask.require(shared or n % 2 == 0, say("fault.odd", n=n))
    total = sum(counts)
    thrown = max(dealt - total, 0) if ask.options["discard_misses"] else 0
    ask.require(total + thrown == dealt, say("fault.total", terms=counts, n=total, of=dealt))
    ask.require(thrown % 2 == 0, say("fault.odd-total", terms=counts, n=total))
    return counts


def card(ask: Ask) -> list[Section]:
    order = Entry(None, [CARDS["S" + rank] for rank in ranks(ask.options)])
    special = quoted(ask, "tie-miss", "tie-split", "tie-suit", "jokers")
    if ask.players == 1:
        playing = [say("card.alone")]
    else:
        playing = [
            say("card.guess"),
            say("card.gone" if ask.options["discard_misses"] else "card.take"),
            say("card.end"),
        ]
    return [
        Section(say("card.order"), [order]),
        Section(say("card.remember"), [Entry(None, (), text) for text in playing]),
        Section(say("card.special"), special),
    ]


REAL = Real(set_up, (Question(WINS, wins, ("guess",)), Question("higher", higher)), score, card, card_counted=True)
