"""The book's tip for Big or Small: remember the cards, and guess the side that has more left."""

from functools import lru_cache
from random import Random

from cardlib.authoring.advice import Advice, Odds
from cardlib.core.cards import PACK, Card
from cardlib.core.view import View
from cardlib.games.big_or_small.engine import GUESSES, judge
from cardlib.games.families.guessing import count_odds, likelier, unseen


def odds(view: View) -> Odds:
    return _odds(tuple(view.seen), bool(view.options["ace_high"]))


@lru_cache(maxsize=4)
def _odds(seen: tuple[Card, ...], ace_high: bool) -> Odds:
    """They are the same for all of a class."""
    answers = ((card, judge(card, {"ace_high": ace_high})[0]) for card in unseen(PACK, seen))
    return count_odds(((card, [answer] if answer else []) for card, answer in answers), GUESSES)


def tip(view: View, rng: Random) -> Advice:
    return likelier(odds(view), rng.choice(GUESSES))
