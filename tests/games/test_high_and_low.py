from collections import Counter
from fractions import Fraction
from itertools import product
from random import Random

import pytest

import cardlib
from cardlib.core.cards import PACK
from cardlib.core.voice import Voice
from cardlib.games.high_and_low.tips import odds, tip
from cardlib.screens.play.opening import open_table
from tests.support.playing import piles, play_out, positions, stacked
from tests.support.screens import Screen


def new(players=2, **settings):
    return cardlib.new("high_and_low", players, **settings)


@pytest.mark.parametrize(
    ("shown", "card", "guess", "options", "scores"),
    [
        ("H5", "S9", "high", {}, (0, 2)),
        ("H5", "S9", "low", {}, (2, 0)),
        ("H5", "S9", "low", {"discard_misses": True}, (0, 0)),
        ("H5", "SA", "low", {}, (0, 2)),
        ("HK", "SA", "high", {"ace_high": True}, (0, 2)),
        ("H5", "S5", "high", {}, (2, 0)),
        ("H5", "S5", "high", {"discard_misses": True}, (0, 0)),
        ("H5", "S5", "high", {"ties": "split", "discard_misses": True}, (1, 1)),
        ("H5", "S5", "high", {"ties": "suit"}, (0, 2)),
        ("D5", "C5", "high", {"ties": "suit"}, (2, 0)),
        ("HK", "JK", "high", {"jokers": True}, (0, 2)),
        ("HA", "JK", "low", {"jokers": True}, (0, 2)),
        ("JK", "S2", "low", {"jokers": True, "ties": "split"}, (2, 0)),
        ("JK", "JK", "low", {"jokers": True, "ties": "split"}, (1, 1)),
        ("JK", "JK", "low", {"jokers": True, "ties": "suit"}, (2, 0)),
    ],
)
def test_who_takes_the_cards(shown, card, guess, options, scores):
    game = new(position={"hands": [shown, card]}, **options)
    game.play(1, guess)
    assert game.scores == scores


@pytest.mark.parametrize(
    ("players", "guesses", "aside"), [(1, 51, 0), (2, 13, 0), (3, 8, 4), (4, 6, 4), (5, 5, 2), (6, 4, 4)]
)
def test_all_guess_equally_often_and_nobody_knows_a_pile(players, guesses, aside):
    game = new(players, seed=1)
    assert (game.view(0).hand, game.view(0).aside_size) == ((), aside)
    assert [len(pile.cards) for pile in piles(game) if pile.cards and pile.known_to != ()] == [1]
    assert Counter(seat for seat, _ in play_out(game, Random(1)).moves) == dict.fromkeys(range(players), guesses)


@pytest.mark.parametrize("options", [{"jokers": True}, {"discard_misses": True}, {"ties": "split"}])
def test_options_that_need_an_opponent(options):
    with pytest.raises(cardlib.SetupError, match="needs an opponent"):
        new(1, **options)


@pytest.mark.parametrize("guess", ["high", "low"])
def test_a_player_alone_is_told_the_score_and_not_that_they_won(guess):
    game = new(1, seed=1)
    while not game.over:
        game.play(0, guess)
    event, (score,) = game.events[-1], game.scores
    assert (event.key, event.data["seats"], event.data["score"], game.winners) == ("winner.won", (0,), score, (0,))
    assert Voice("en", game.info.phrases, you=0).plain(event) == f"You got {score} right out of 51."
    assert event.explain("ja") == f"51かいの うち、{score}かい あたりました。"


def test_the_better_of_two_players_is_told_that_they_won():
    game = new(position={"hands": ["H5", "S9"]})
    event = game.play(1, "high")[-1]
    assert Voice("en", game.info.phrases, you=1).plain(event) == "You win, with a score of 2."


def test_piles_that_would_run_out_unevenly_are_refused():
    with pytest.raises(cardlib.PositionError, match="matching numbers"):
        new(3, position={"hands": ["SA S2", "H3 H4", ""]})


def tried(game):
    """How often each guess is right, putting every face-down card in turn on top of the guesser's pile."""
    (seat,), right = game.to_act, Counter()
    hidden = [
        (at, depth) for at, pile in enumerate(piles(game)) if pile.known_to == () for depth in range(len(pile.cards))
    ]
    for (at, depth), guess in product(hidden, ("high", "low")):
        other = game.copy()
        own, source = piles(other)[seat].cards, piles(other)[at].cards
        own[0], source[depth] = source[depth], own[0]
        right[guess] += any(event.key in ("take.right", "solo.right") for event in other.play(seat, guess))
    return len(hidden), dict(right)


@pytest.mark.parametrize("players", range(1, 7))
def test_the_odds_are_those_of_trying_every_card(players):
    for seed, (ties, jokers) in enumerate(product(("miss", "split", "suit"), (False, True))):
        if players > 1 or not (jokers or ties == "split"):
            start = new(players, seed=seed, ties=ties, jokers=jokers, ace_high=seed % 3 == 1)
            for game in positions(start, Random(seed)):
                if not game.over:
                    chances = odds(game.view(None))
                    assert (len(chances.cards), chances.right) == tried(game)


def test_the_better_first_guess_is_right_160_times_in_221():
    firsts = [odds(new(1, shuffle=stacked(card)).view(0)) for card in PACK]
    assert sum(Fraction(max(each.right.values()), len(each.cards)) for each in firsts) / 52 == Fraction(160, 221)


def test_a_settled_round_does_not_give_away_the_next_card():
    scenes = []
    for piles_ in (["H5 C2", "S9 DK"], ["H5 DK", "S9 C2"]):
        game = new(position={"hands": piles_})
        game.play(1, "high")
        scenes.append(game.info.scene(game.view(0), held=True))
    assert scenes[0] == scenes[1]


def winners_change(**options):
    def winners(seed, discard):
        return play_out(new(seed=seed, discard_misses=discard, **options), Random(seed)).winners

    return any(winners(seed, False) != winners(seed, True) for seed in range(150))


def test_discarding_misses_keeps_the_winner_only_in_the_plain_game_for_two():
    assert not winners_change()
    assert not winners_change(ties="suit")
    assert winners_change(ties="split")
    assert winners_change(jokers=True)
    assert winners_change(players=3)


def test_the_book_bot_beats_a_random_player():
    rng, wins = Random(1), 0
    for seed in range(100):
        game = new(seed=seed)
        while not game.over:
            (seat,) = game.to_act
            game.play(seat, rng.choice(game.legal_moves(seat)) if seat else tip(game.view(0), rng).move)
        wins += game.winners == (0,)
    assert wins > 75


def test_a_pile_is_not_a_card_short_while_the_result_is_showing():
    screen = Screen(
        open_table(new(position={"hands": ["H5 H6 H7", "S9 S8 S7"], "dealer": 1}), "en", None, None, "book", {})
    )
    screen.do("move:high")
    assert [seat["count"] for seat in screen.frame["felt"]["seats"]] == [2, 2]
