"""What games share at a real table in which a score is the sum of the cards taken."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path

from cardlib.authoring.asking import Ask, say
from cardlib.authoring.real import Entry, Scored, Section, Verdict
from cardlib.core.cards import Card, by_suit
from cardlib.core.deal import Deal, Line
from cardlib.text.words import Words

WORDS = (Path(__file__).with_name("counting.toml"),)

Piles = list[list[Card]]


def pile_verdict(rule: str, line: Line) -> Verdict:
    """What some cards score, in the words of ``RULE.pile``."""
    return Verdict([Words(f"{rule}.pile", n=line.points, working=line.working)], points=line.points)


def share_out(ask: Ask, deal: Deal, worth: Mapping[Card, int], score: Callable[[Piles], None]) -> Scored:
    """Finish a deal in which somebody took every card of `worth`.

    People give either their own totals, which must come to the pack's, or their cards, for the engine to `score`.
    """
    scoring = [card for card in worth if worth[card]]
    if ask.choice("by", {way: say(f"by.{way}") for way in ("totals", "cards")}) == "cards":
        score(_piles(ask, scoring))
    else:
        deal.finish(Line(total, say("by.own")) for total in _totals(ask, [worth[card] for card in scoring]))
    shares = [say("share", seat=seat, n=line.points) for seat, line in enumerate(deal.result or ())]
    return Scored(deal, say("shares", shares=shares))


def _piles(ask: Ask, scoring: Sequence[Card]) -> Piles:
    """The last player has the rest."""
    ask.use(scoring, "fault.worthless")
    last = ask.players - 1
    piles = [[*ask.cards("taken", 0, seat=seat, last=last)] for seat in range(last)]
    return [*piles, [card for card in scoring if not any(card in pile for pile in piles)]]


def _totals(ask: Ask, values: Sequence[int]) -> list[int]:
    low, high = sum(value for value in values if value < 0), sum(value for value in values if value > 0)
    totals = [ask.number("total", low, high, seat=seat) for seat in range(ask.players)]
    ask.require(sum(totals) == low + high, say("fault.totals", n=sum(totals), of=low + high))
    return totals


def by_value(cards: Iterable[Card], worth: Mapping[Card, int]) -> dict[int, list[Card]]:
    """Those of the cards that score, by what each is worth, the best first."""
    groups: dict[int, list[Card]] = {}
    for card in sorted(cards, key=lambda card: (-worth[card], by_suit(card))):
        if worth[card]:
            groups.setdefault(worth[card], []).append(card)
    return groups


def values_section(worth: Mapping[Card, int]) -> Section:
    entries = [Entry(say("card.value", n=value), cards) for value, cards in by_value(worth, worth).items()]
    return Section(say("card.total", n=sum(worth.values())), entries)
