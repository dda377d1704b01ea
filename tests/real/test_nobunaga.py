from random import Random

import cardlib
from cardlib.real.pad import Pad
from tests.support.real import check_pad, check_tricks, games, judged, turns

NAPOLEON = next(iter(cardlib.GAMES["nobunaga"].presets.values())).options


def every_kind(**fixed):
    return [*games("nobunaga", 10, **fixed), cardlib.new("nobunaga", seed=1, **NAPOLEON | fixed)]


def test_the_referee_agrees_with_real_games():
    def facts(view):
        return {name: {"trumps": view.trump, "first": view.first} for name in ("wins", "may")}

    assert all(check_tricks(game, facts) for game in every_kind())


def test_a_bid_is_higher_just_when_the_game_takes_it():
    rng, seen = Random(1), set()
    for game in every_kind():
        for seat, _ in turns(game, most=6):
            if (view := game.view(seat)).bidding and view.bid:
                number, suit = rng.choice([view.bid.quantity, 20]), rng.choice("SHDC")
                told = {"standing": view.bid.quantity, "standing-suit": view.bid.named, "mine": number}
                allowed = judged(game, "outbids", **told, **{"mine-suit": suit}).result.allowed
                assert allowed == (game.why_not(seat, f"bid {number} {suit}") is None)
                seen.add(allowed)
    assert seen == {True, False}


def test_the_pad_agrees_with_real_matches():
    def told(view, _):
        if view.nobunaga is None:
            return {"nobunaga": -1}
        took = sum(len(view.points[seat]) for seat in {view.nobunaga, view.ieyasu})
        ally = -1 if view.ieyasu == view.nobunaga else view.ieyasu
        return {"nobunaga": view.nobunaga, "bid": view.target, "ieyasu": ally, "took": took, "others": 20 - took}

    for game in every_kind(deals=3):
        check_pad(game, told, same_working=False)


def test_a_bid_that_is_made_is_paid_in_stakes():
    """Random players hardly ever make one."""
    pad = Pad(cardlib.GAMES["nobunaga"], 5, NAPOLEON)
    assert pad.written(0, {"nobunaga": 1, "bid": 13, "ieyasu": 3, "took": 14, "others": 6}).totals == [-1, 2, -1, 1, -1]


def test_trumps_are_asked_for_only_where_they_matter():
    assert cardlib.who_wins("nobunaga", "D9 DK HA D2 D3", first=True).winner == 1
    assert cardlib.can_play("nobunaga", "D9", on="D5").allowed
    assert judged(cardlib.new("nobunaga"), "may", on="JK", play="D9").fields[-1].key == "trumps"


def test_a_house_rule_is_cited():
    answer = cardlib.can_play("nobunaga", "S5", on="C3", hand="JK", **NAPOLEON)
    assert (answer.allowed, answer.rule) == (False, "nobunaga.club-call")
