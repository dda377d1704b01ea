"""Making, playing and looking into games, for the contract and for tests."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import Any

from cardlib.core.cards import CARDS, PASS, SUITS, Card, Move, move
from cardlib.core.deal import Pile
from cardlib.core.errors import SetupError
from cardlib.core.game import Game, seeded
from cardlib.core.options import Option, Value
from cardlib.games import GAMES

Setup = dict[str, Any]
"""The keywords of :func:`cardlib.new`."""

MOST_MOVES = 400
"""Whatever looks closely at every position stops here."""

REFUSED = 1000
"""After this many set-ups that cannot be played, the usual one is taken."""


def settings_of(option: Option) -> Sequence[Value | None]:
    if option.name == "deals":
        return 1, 2
    if option.choices:
        return option.choices
    return (option.default, *(option.limits or ())) if option.limits or option.pattern else (False, True)


def playable(game: str, players: int, options: dict[str, Value]) -> bool:
    try:
        GAMES[game].settle(players, options)
    except SetupError:
        return False
    return True


def some_setups(game: str, count: int) -> Iterator[Setup]:
    """A fixed sample of players, options and seeds, which begins with the fewest and the most players."""
    info, rng = GAMES[game], Random(game)
    sizes = [info.players[0], info.players[-1]]
    for seed in range(count, 0, -1):
        for _ in range(REFUSED):
            players = sizes[0] if sizes else rng.choice(info.players)
            drawn = {name: rng.choice(settings_of(each)) for name, each in info.options.items()}
            options = {name: value for name, value in drawn.items() if value is not None}
            if playable(game, players, options):
                break
        else:
            players, options = info.default_players, {}
        sizes = sizes[1:]
        yield dict(game=game, players=players, seed=seed, **options)


def begin(setup: Setup) -> Game:
    options = dict(setup)
    return Game(GAMES[options.pop("game")], options.pop("players", None), options, seeded(options.pop("seed", None)))


def random_move(game: Game, rng: Random) -> tuple[int, Move]:
    seat = rng.choice(game.to_act)
    return seat, rng.choice(game.legal_moves(seat))


def positions(game: Game, rng: Random, most: int = MOST_MOVES) -> Iterator[Game]:
    """Play at random, yielding the game at each position, the last included."""
    yield game
    for _ in range(most):
        if game.over:
            return
        game.play(*random_move(game, rng))
        yield game


def play_out(game: Game, rng: Random) -> Game:
    while not game.over:
        game.play(*random_move(game, rng))
    return game


def midgame(setup: Setup, rng: Random) -> Game:
    """A game stopped at a random point."""
    *_, whole = positions(begin(setup), rng)
    game = begin(setup)
    for seat, made in whole.moves[: rng.randint(0, len(whole.moves))]:
        game.play(seat, made)
    return game


def snapshot(game: Game) -> tuple[object, ...]:
    """Everything about a game that can be observed."""
    return game.record(), game.to_act, game.events, [game.view(seat).to_dict() for seat in (*range(game.players), None)]


def unlikely_moves(game: Game, seat: int, rng: Random) -> list[Move]:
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


def piles(game: Game) -> list[Pile]:
    return list(game._deal.piles())


def knows(seat: int | None, pile: Pile) -> bool:
    return pile.known_to is None or seat in pile.known_to


def known_cards(game: Game, seat: int | None) -> set[Card]:
    return {card for pile in piles(game) for card in (pile.cards if knows(seat, pile) else pile.exposed)}


def hidden_places(game: Game, seat: int | None) -> Iterator[tuple[list[Card], int]]:
    """Each card that the seat cannot know, as its pile's list and its index there."""
    for pile in piles(game):
        exposed = list(pile.exposed)
        for at, card in enumerate(pile.cards):
            if card in exposed:
                exposed.remove(card)
            elif not knows(seat, pile):
                yield pile.cards, at
        if exposed:
            raise ValueError(f"{pile.name} exposes {exposed}, which it does not hold")


def let_go(game: Game) -> Game:
    """The game once nobody has called out of turn. The engine waits only where a seat can, so compare what follows."""
    game = game.copy()
    while game.asking:
        game.play(game.to_act[0], PASS)
    return game


def public_course(game: Game) -> tuple[object, ...]:
    """Where every card is, by count. If a swap changes this, it has changed what the rules make happen."""
    return [len(pile.cards) for pile in piles(game)], game.scores
