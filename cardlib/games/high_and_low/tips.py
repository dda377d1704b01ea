"""The book's tip for High and Low: remember the cards, and make the guess that more of the rest make right."""

from collections.abc import Sequence
from random import Random

from cardlib.authoring.advice import Advice, Odds
from cardlib.core.cards import Card
from cardlib.core.view import View
from cardlib.games.families.guessing import count_odds, likelier, unseen
from cardlib.games.high_and_low.engine import GUESSES, judge, pack_for


def odds_against(view: View, shown: Card, seen: Sequence[Card]) -> Odds:
    cards = unseen(pack_for(view.options), (*seen, shown))
    return count_odds(((card, judge(shown, card, view.options).right) for card in cards), GUESSES)


def odds(view: View) -> Odds:
    return odds_against(view, view.shown, view.seen)


def tip(view: View, rng: Random) -> Advice:
    return likelier(odds(view), rng.choice(GUESSES))
