"""Holding a tip's reason to the game in which it is given."""

import re
from random import Random

import pytest

import cardlib
from cardlib.bots import tip
from cardlib.core.voice import Voice
from cardlib.text.words import LANGUAGES
from tests.support.hints import chofugo, family, gops, page_one, shedding, tricks, trumps
from tests.support.playing import play

CHECKS = {  # for each game, its checks and how many hints to sample
    "big_or_small": (family.BigOrSmall, 500),
    "chofugo": (chofugo.Chofugo, 8000),
    "eight": (shedding.Eight, 2000),
    "frog": (tricks.Frog, 2500),
    "gops": (gops.Gops, 500),
    "hearts": (tricks.Hearts, 2500),
    "high_and_low": (family.HighAndLow, 400),
    "ikkyu_san": (family.IkkyuSan, 2500),
    "nap": (trumps.Nap, 2500),
    "neko_no_me": (shedding.CatsEye, 2500),
    "nobunaga": (trumps.Nobunaga, 5000),
    "page_one": (page_one.PageOne, 5000),
    "pigs_tail": (family.Ring, 2500),
    "takoyaki": (family.Takoyaki, 500),
    "two_ten_jack": (trumps.TwoTenJack, 2500),
    "war": (family.War, 500),
}


def check(game, seat, advice):
    try:
        CHECKS[game.info.id][0](game, seat, *advice).check()
    except AssertionError as error:
        error.add_note(f"seat {seat}: {Voice('en', game.info.phrases).plain(advice.why)}\n{game.record()}")
        raise


def check_wording(game, seat, why):
    for lang in LANGUAGES:
        sentence = Voice(lang, game.info.phrases, you=seat).plain(why)
        assert not re.search(r"[{}*]|None|^[a-z]|  ", sentence), sentence


def case(name, kind, right, hands, moves="", options=None, **position):
    """Seat 0 deals, so mostly seat 1 starts."""
    return pytest.param(name, right, {"hands": hands, **position}, moves, options or {}, id=f"{name}-{kind}")


def written(name, position, moves, options):
    game = cardlib.new(name, len(position["hands"]), position=position, seed=1, **options)
    if moves:
        play(game, moves)
    return game, game.to_act[0]


def check_tip(name, right, position, moves, options):
    game, seat = written(name, position, moves, options)
    advice = tip(game.view(seat), Random(1))
    assert advice.move == right
    check(game, seat, advice)
    check_wording(game, seat, advice.why)
