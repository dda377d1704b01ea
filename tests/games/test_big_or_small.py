from fractions import Fraction
from functools import cache
from math import comb
from random import Random
from statistics import mean

import pytest

import cardlib
from cardlib.core.voice import Voice
from cardlib.games.big_or_small.tips import odds, tip
from cardlib.screens.play.opening import open_table
from tests.support.playing import piles, play, positions, refused
from tests.support.screens import Screen


def game_with(stock, players=2, short=False, **options):
    return cardlib.new("big_or_small", players, position={"stock": stock, "short_stock": short}, **options)


@pytest.mark.parametrize(
    ("card", "usual", "ace_high"),
    [
        ("SA", (0, 1), (1, 0)),
        ("H6", (0, 1), (0, 1)),
        ("D7", (0, 0), (0, 1)),
        ("C8", (1, 0), (0, 0)),
        ("S9", (1, 0), (1, 0)),
    ],
)
def test_who_scores(card, usual, ace_high):
    for option, points in ((False, usual), (True, ace_high)):
        game = game_with(card, ace_high=option)
        play(game, "0:big, 1:small")
        assert game.view(None).points == points


def test_a_guess_is_secret_and_final_and_nobody_knows_the_stock():
    big, small = game_with("SK"), game_with("SK")
    big.play(0, "big")
    small.play(0, "small")
    assert big.view(1).to_dict() == small.view(1).to_dict()
    assert refused(big, 0, "small") == "turn"
    assert [pile.known_to for pile in piles(big) if pile.cards] == [()]


def test_a_round_of_forty_is_two_sentences():
    game = game_with("SK", 40)
    events = [event for seat in range(40) for event in game.play(seat, "small" if seat % 4 else "big")]
    assert [event.explain() for event in events] == ["♠K is above 7: Big!", "10 of the 40 players guessed right."]


def test_one_tap_is_one_round():
    screen = Screen(open_table("big_or_small", "en", 40, 1, "book", {}))
    for count in range(1, 4):
        screen.do("move:big")
        assert len(screen.game.view(0).seen) == count
        assert screen.frame["felt"]["zones"][1]["cards"][0]["suspense"]


def test_the_panel_gives_counts_and_percentages():
    game = game_with("SK H2 D3 C7 S4 H5", short=True)
    study = game.info.scene(game.view(0)).study
    said = [Voice("en", game.info.phrases).plain(bar.label) for bar in study.bars]
    assert said == ["Big: 1 of 6 (17%)", "Small: 4 of 6 (67%)", "Neither (7): 1 of 6 (17%)"]


@pytest.mark.parametrize("ace_high", [False, True])
def test_the_odds_are_those_of_trying_every_card(ace_high):
    for game in positions(cardlib.new("big_or_small", seed=3, ace_high=ace_high), Random(1)):
        if len(game.to_act) == 2:
            stock, wins = piles(game)[0].cards, []
            for at in range(len(stock)):
                other = game.copy()
                cards = piles(other)[0].cards
                cards.insert(0, cards.pop(at))
                play(other, "0:big, 1:small")
                wins.append([now - was for now, was in zip(other.view(0).points, game.view(0).points, strict=True)])
            chances = odds(game.view(None))
            assert sorted(chances.cards) == sorted(stock)
            assert list(chances.right.values()) == [sum(side) for side in zip(*wins, strict=True)]
            assert chances.neither == wins.count([0, 0])


def test_counting_cards_averages_27_86_and_blind_guessing_24():
    @cache
    def expected(big, small):
        if not big or not small:
            return Fraction(big + small)
        return (max(big, small) + big * expected(big - 1, small) + small * expected(big, small - 1)) / (big + small)

    assert expected(24, 24) == Fraction(47, 2) + Fraction(2**47, comb(48, 24))
    rng, scores = Random(1), []
    for seed in range(300):
        game = cardlib.new("big_or_small", seed=seed)
        while not game.over:
            game.play(0, tip(game.view(0), rng).move)
            game.play(1, rng.choice(game.legal_moves(1)))
        scores.append(game.scores)
    counting, blind = map(mean, zip(*scores, strict=True))
    assert counting == pytest.approx(27.864, abs=0.4)
    assert blind == pytest.approx(24, abs=0.7)
