"""The strong bot: what it may know, what it does with it, and that a seed repeats it."""

import os
import subprocess
import sys
from collections import Counter
from random import Random

import pytest

import cardlib
from cardlib.authoring.definition import definition
from cardlib.bots import book_bot, skill, strong_bot, tip
from cardlib.bots.search import best_move, finish
from cardlib.bots.worlds import Worlds
from cardlib.testing.playing import hidden_places
from tests.support.playing import SEARCHED, SPADES_GONE, midgame, piles, play, some_setups


def choices(game, seat, seeds=6, effort=0.2):
    return Counter(strong_bot(game.view(seat), Random(seed), effort) for seed in range(seeds))


@pytest.mark.parametrize("name", SEARCHED)
def test_hidden_cards_do_not_change_its_move(name):
    compared = 0
    for setup in some_setups(name, 14):
        rng = Random(setup["seed"])
        game = midgame(setup, rng)
        for seat in game.to_act[:1] if not game.asking else ():
            other = game.copy()
            hidden = list(hidden_places(other, seat))
            if name == "gops":  # there the hands are no secret, though they are held
                hidden = [(pile, at) for pile, at in hidden if pile is other._deal.stock]
            for (pile, at), card in zip(hidden, reversed([pile[at] for pile, at in hidden]), strict=True):
                pile[at] = card
            assert choices(game, seat, 1, 0.02) == choices(other, seat, 1, 0.02)
            assert set(choices(game, seat, 1, 0.02)) <= {*game.legal_moves(seat)} or "slap" in game.legal_moves(seat)
            compared += piles(other) != piles(game)
    assert compared >= 8


def test_it_cannot_see_a_sealed_bid():
    games = [cardlib.new("gops", seed=1) for _ in range(2)]
    games[0].play(1, "CA")
    games[1].play(1, "CK")
    assert choices(games[0], 0) == choices(games[1], 0)


def test_a_seed_gives_the_same_game_in_any_process():
    script = """
import cardlib, random
for name in ("hearts", "page_one", "chofugo", "neko_no_me"):
    game, rng = cardlib.new(name, seed=5, deals=1), random.Random(5)
    while not game.over:
        game.play(game.to_act[0], cardlib.bot(name, "strong")(game.view(game.to_act[0]), rng, effort=0.02))
    print(game.moves)
"""
    runs = [
        subprocess.run([sys.executable, "-c", script], env=os.environ | {"PYTHONHASHSEED": salt}, capture_output=True)
        for salt in "12"
    ]
    assert runs[0].stdout == runs[1].stdout
    assert runs[0].stdout.count(b"\n") == 4


def test_the_budget_is_a_count():
    game = cardlib.new("hearts", seed=1, deals=1)
    worlds = Worlds(view := game.view(game.to_act[0]))
    finish(best_move(worlds, view.legal_moves, Random(1), 3000))
    assert 3000 <= worlds.spent < 3000 + 14 * 55  # it finishes the imagined deal that it has begun


@pytest.mark.parametrize(
    ("hand", "bids"),
    [("SA SK SQ SJ S10", {"bid 5"}), ("S2 H3 D4 C5 C7", {"pass"}), ("SA SK SQ H3 D2", {"bid 2", "bid 3"})],
)
def test_it_bids_what_a_hand_is_worth(hand, bids):
    others = ["H7 H8 H9 H10 HJ", "D7 D8 D9 D10 DJ", "C8 C9 C10 CJ CQ"]
    game = cardlib.new("nap", position={"hands": [others[0], hand, *others[1:]]})
    assert set(choices(game, 1)) <= bids


def test_it_does_not_bid_for_nobunaga_with_nothing():
    game = cardlib.new("nobunaga", 5, position={"hands": ["", "S5 S6 H3 H6 H7 D3 D7 D8 C5 C6", "", "", ""]}, deals=1)
    assert set(choices(game, 1, 3, 1)) == {"pass"}


def test_ieyasu_gives_nobunaga_the_point_card_that_wins_the_bid():
    hands = ["HA D3", "H5 C6", "H6 C7", "H7 C8", "CK D5"]
    taken = ["SA SK SQ SJ S10 HK HQ HJ H10", "DA DK DQ DJ D10 CA CQ CJ C10", "", "", ""]
    position = {"hands": hands, "taken": taken, "nobunaga": 0, "bid": 11, "trumps": "S", "named": "SA", "ieyasu": 4}
    game = cardlib.new("nobunaga", 5, position=position, deals=1)
    play(game, "0:HA, 1:H5, 2:H6, 3:H7")
    assert set(choices(game, 4)) == {"CK"}


def test_it_finds_what_the_tips_miss():
    """The tips count on ♠3 to beat ♠2, but most unseen cards are in no hand, so hearts would be thrown on it."""
    position = {"hands": ["S2 D3", "H4 D9", "H5 DK", "H6 C9"], "taken": SPADES_GONE, "leader": 0}
    game = cardlib.new("hearts", position=position)
    assert tip(game.view(0), Random(1)).move == "S2"
    assert set(choices(game, 0)) == {"D3"}


def test_it_mixes_its_bids_in_gops():
    game = cardlib.new("gops", seed=1)
    made = choices(game, 0, 24, 0.3)
    assert len(made) >= 4
    assert max(made.values()) <= 14


@pytest.mark.parametrize("name", ["big_or_small", "high_and_low"])
def test_it_counts_cards_in_the_guessing_games(name):
    game, rng = cardlib.new(name, seed=1), Random(1)
    while not game.over:
        view = game.view(game.to_act[0])
        odds, made = definition(game.info).odds(view), cardlib.bot(name, "strong")(view, rng)
        assert odds.right[made] == max(odds.right.values())
        game.play(view.seat, made)


def test_it_claims_no_skill_where_there_is_none():
    kinds = {name: skill(info, info.settle(None, {})[1]) for name, info in cardlib.GAMES.items()}
    assert {name for name, kind in kinds.items() if kind == "none"} >= {"war", "takoyaki"}
    assert Counter(kinds.values())["search"] == 10
    for name, info in cardlib.GAMES.items():
        for setup in some_setups(name, 12):
            game, rng, chose = cardlib.new(**setup), Random(1), False
            if skill(info, game.options) in ("none", "reflex"):
                while not game.over and len(game.moves) < 300:
                    view = game.view(game.to_act[0])
                    chose |= len(view.legal_moves) > 1 and "slap" not in view.legal_moves
                    game.play(view.seat, book_bot(view, rng))
            assert not chose, setup
