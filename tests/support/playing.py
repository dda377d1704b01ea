"""Ways of making and playing games that the tests share."""

from random import Random

from hypothesis import strategies as st

import cardlib
from cardlib.authoring.definition import definition
from cardlib.core.cards import CARDS, SUITS, move

MOST_MOVES = 400
"""Tests that look closely at every position stop here."""


def settings_of(option):
    return (1, 2) if option.name == "deals" else option.choices or (False, True)


def playable(game, players, options):
    try:
        cardlib.GAMES[game].settle(players, options)
    except cardlib.SetupError:
        return False
    return True


def setups(game):
    """Any number of players, with any options that can be played together, and a seed."""
    info = cardlib.GAMES[game]
    options = st.fixed_dictionaries({name: st.sampled_from(settings_of(each)) for name, each in info.options.items()})
    chosen = st.tuples(st.sampled_from(info.players), options).filter(lambda setup: playable(game, *setup))
    return st.builds(
        lambda setup, seed: dict(game=game, players=setup[0], seed=seed, **setup[1]), chosen, st.integers(0, 10**6)
    )


def some_setups(game, count):
    """A fixed sample of the same, which begins with the fewest and the most players."""
    info, rng = cardlib.GAMES[game], Random(game)
    sizes = [info.players[0], info.players[-1]]
    while count:
        players = sizes[0] if sizes else rng.choice(info.players)
        options = {name: rng.choice(settings_of(each)) for name, each in info.options.items()}
        if playable(game, players, options):
            sizes, count = sizes[1:], count - 1
            yield dict(game=game, players=players, seed=count, **options)


def random_move(game, rng):
    seat = rng.choice(game.to_act)
    return seat, rng.choice(game.legal_moves(seat))


def positions(game, rng, most=MOST_MOVES):
    """Play at random, yielding the game at each position, the last included."""
    yield game
    for _ in range(most):
        if game.over:
            return
        game.play(*random_move(game, rng))
        yield game


def play_out(game, rng):
    while not game.over:
        game.play(*random_move(game, rng))
    return game


def midgame(setup, rng):
    """A game stopped at a random point."""
    *_, whole = positions(cardlib.new(**setup), rng)
    game = cardlib.new(**setup)
    for seat, made in whole.moves[: rng.randint(0, len(whole.moves))]:
        game.play(seat, made)
    return game


def snapshot(game):
    """Everything about a game that can be observed."""
    return game.record(), game.to_act, game.events, [game.view(seat).to_dict() for seat in (*range(game.players), None)]


def piles(game):
    return list(game._deal.piles())


def unlikely_moves(game, seat, rng):
    """Moves of every shape, most of them illegal."""
    hand = list(game.view(seat).hand)
    cards = [*hand, *rng.sample(list(CARDS.values()), 4)]
    near = rng.sample(game.legal_moves(seat), min(3, len(game.legal_moves(seat))))
    verbs = sorted(set(game.info.verbs.values()))
    return [
        *cards,
        *(move(cards=[card], named=rng.choice(SUITS)) for card in cards[:6]),
        *(move(cards=[card], call=True) for card in cards[:3]),
        *(move(cards=rng.sample(cards, size)) for size in (2, 2, 3)),
        *(move(each.verb, each.cards, named=each.named, number=each.quantity, call=not each.call) for each in near),
        *(
            move(each.verb, [*each.cards[1:], rng.choice(cards)], named=each.named, number=each.quantity)
            for each in near
        ),
        *(move(verb) for verb in verbs),
        *(move(verb, [rng.choice(cards)]) for verb in verbs),
        *(move(verb, number=rng.randint(0, 21), named=rng.choice(("", *SUITS))) for verb in verbs),
    ]


def stacked(text):
    """A shuffle that puts these cards on top, in this order."""

    def shuffle(cards):
        rest = list(cards)
        for card in text.split():
            rest.remove(card)
        return [*text.split(), *rest]

    return shuffle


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


SPADES_GONE = ["", "SA SK SQ SJ S10 S9 S8 S7 S6 S5 S4 S3", "", ""]


SEARCHED = [name for name, info in cardlib.GAMES.items() if definition(info).search]
