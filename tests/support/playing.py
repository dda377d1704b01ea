"""Ways of making and playing games that the tests share, with those that the contract uses."""

import cardlib
from cardlib.authoring.definition import definition
from cardlib.testing.playing import hidden_places
from cardlib.testing.playing import midgame as midgame
from cardlib.testing.playing import piles as piles
from cardlib.testing.playing import play_out as play_out
from cardlib.testing.playing import positions as positions
from cardlib.testing.playing import random_move as random_move
from cardlib.testing.playing import snapshot as snapshot
from cardlib.testing.playing import some_setups as some_setups
from cardlib.testing.playing import unlikely_moves as unlikely_moves


def stacked(text):
    """A shuffle that puts these cards on top, in this order."""

    def shuffle(cards):
        rest = list(cards)
        for card in text.split():
            rest.remove(card)
        return [*text.split(), *rest]

    return shuffle


def with_hidden_cards_moved(game, seat, rng):
    """A copy in which the cards that the seat cannot know have changed places."""
    other = game.copy()
    hidden = list(hidden_places(other, seat))
    cards = [pile[at] for pile, at in hidden]
    rng.shuffle(cards)
    for pile, at in hidden:
        pile[at] = cards.pop()
    return other


def play(game, moves):
    """Make moves, written "1:H10, 2:pass", and return the keys of the last one's events."""
    for entry in moves.split(","):
        seat, made = entry.split(":")
        events = game.play(int(seat), made)
    return [event.key for event in events]


def legal(game, seat):
    return {str(each) for each in game.legal_moves(seat)}


def refused(game, seat, made):
    """The name of the rule that refuses a move."""
    return game.why_not(seat, made).rule.partition(".")[2]


SPADES_GONE = ["", "SA SK SQ SJ S10 S9 S8 S7 S6 S5 S4", "", ""]


SEARCHED = [name for name, info in cardlib.GAMES.items() if definition(info).search]
