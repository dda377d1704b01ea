"""What games share in which players guess how high a hidden card is: the ranking, the unseen cards and the odds."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from cardlib.authoring.advice import Advice, Odds, advise
from cardlib.authoring.asking import Ask
from cardlib.core.cards import RANKS, Card, Move
from cardlib.core.options import Value
from cardlib.core.scene import Chip, Meter, Strip, Study
from cardlib.text.words import Words


def ranks(options: Mapping[str, Value]) -> tuple[str, ...]:
    """From the lowest to the highest."""
    return (*RANKS[1:], RANKS[0]) if options["ace_high"] else RANKS


def height(card: Card, options: Mapping[str, Value]) -> int:
    """A number that puts cards in the order of `ranks`."""
    return card.high if options["ace_high"] else card.number


def unseen(pack: Iterable[Card], seen: Iterable[Card]) -> list[Card]:
    """The cards that have not been turned up. Wherever they lie, each is as likely as any other to be next."""
    return list((Counter(pack) - Counter(seen)).elements())


def count_odds(outcomes: Iterable[tuple[Card, Sequence[Move]]], guesses: Sequence[Move]) -> Odds:
    """The odds, from each unseen card with the guesses that it would make right."""
    listed = list(outcomes)
    right = {guess: sum(guess in answers for _, answers in listed) for guess in guesses}
    return Odds([card for card, _ in listed], right, sum(not answers for _, answers in listed))


def likelier(odds: Odds, either: Move) -> Advice:
    """The guess that more of the unseen cards make right, or `either` if there is nothing to choose."""
    (worse, fewer), (better, more) = sorted(odds.right.items(), key=lambda item: item[1])
    if more == fewer:
        return advise(either, "even" if more else "hopeless", n=more)
    if more == len(odds.cards):
        return advise(better, "sure")
    return advise(better, "likelier", n=more, other=worse, fewer=fewer)


def odds_panel(odds: Odds, neither: Words, notes: Iterable[Words] = ()) -> Study:
    total = len(odds.cards)

    def bar(what: Move | Words, count: int) -> Meter:
        percent = (200 * count + total) // (2 * total) if total else 0
        return Meter(Words("odds.bar", what=what, n=count, total=total, percent=percent), count, total)

    bars = [*(bar(guess, count) for guess, count in odds.right.items()), bar(neither, odds.neither)]
    return Study(Words("odds.title"), [Words("odds.unseen", n=total), *notes], bars, odds.cards)


def ladder(options: Mapping[str, Value], pivot: str, cards: Sequence[Card] = ()) -> Strip:
    """The ranks in order, with the one to compare with picked out, and any `cards` on their rungs."""
    chips = []
    for rank in ranks(options):
        standing = tuple(card for card in cards if card.rank == rank)
        chips.append(Chip(Words("chip.rank", rank=rank), "now" if rank == pivot else "", cards=standing))
    return Strip(Words("strip.ranks"), chips)


def read_guess(ask: Ask, guesses: Sequence[Move]) -> Move:
    """What somebody at a real table has said."""
    said = ask.choice("guess", {guess.verb: Words(f"move.{guess}") for guess in guesses})
    return next(guess for guess in guesses if guess == said)
