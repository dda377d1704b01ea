"""The book's tip for Big or Small: remember the cards, and guess the side that has more left."""

from random import Random

from cardlib.authoring.advice import Advice, Odds
from cardlib.core.cards import PACK
from cardlib.core.view import View
from cardlib.games.big_or_small.engine import GUESSES, judge
from cardlib.games.families.guessing import count_odds, likelier, unseen


def odds(view: View) -> Odds:
    answers = ((card, judge(card, view.options)[0]) for card in unseen(PACK, view.seen))
    return count_odds(((card, [answer] if answer else []) for card, answer in answers), GUESSES)


def tip(view: View, rng: Random) -> Advice:
    return likelier(odds(view), rng.choice(GUESSES))
