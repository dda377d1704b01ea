from random import Random

import pytest

import cardlib
from cardlib.core.cards import DRAW, PASS
from cardlib.real.pad import Pad
from tests.support.piles import check_play, hands_left
from tests.support.real import check_pad, games, judged, turns


def named(view):
    return "" if len(view.pile) == 1 else view.suit


def test_the_referee_agrees_with_real_games():
    rules, rng = set(), Random(0)
    for game in games("eight", 8, deals=1):
        for seat, move in turns(game):
            view = game.view(seat)
            for card in {*move.cards, rng.choice(view.hand)}:
                rules.add(check_play(game, seat, card, suit=named(view)))
            stock = view.stock_size > 0
            verdict = judged(game, "draw", on=view.top, suit=named(view), hand=view.hand, stock=stock).result
            refusal = game.why_not(seat, DRAW if stock else PASS)
            assert verdict.allowed == (refusal is None)
            assert refusal is None or verdict.sayings[0].key == refusal.key
            rules.add(verdict.sayings[-1].rule)
        for hand, score in zip(game.view(None).final_hands, game.scores, strict=True):
            assert not hand or judged(game, "worth", hand=hand).result.points == score
    assert rules >= {f"eight.{name}" for name in ("match", "eight", "draw", "save-eight", "must-play", "pass")}


def test_a_starting_eight_stands_for_its_own_suit():
    assert cardlib.can_play("eight", "S5", "S8", suit="")
    assert cardlib.can_play("eight", "H5", "S8", suit="").rule == "eight.starter-eight"
    assert not cardlib.can_play("eight", "S5", "S8", suit="♥")


def test_the_named_suit_is_needed_only_where_it_matters():
    assert cardlib.can_play("eight", "H8", "S8")
    with pytest.raises(cardlib.PositionError, match="suit"):
        cardlib.can_play("eight", "H5", "S8")


def test_the_pad_agrees_with_real_matches():
    outs = set()

    def told(view, _):
        outs.add(out := view.final_hands.index(()) if () in view.final_hands else -1)
        return {"out": out, **hands_left(view)}

    for game in games("eight", deals=4):
        check_pad(game, told)
    assert {-1, 0, 1} <= outs


@pytest.mark.parametrize("hands", [("S8", "H3"), ("S3 H3", "D3 C3")])
def test_not_everybody_passes_while_somebody_could_play(hands):
    line = {"out": -1, "left/0": hands[0], "left/1": hands[1]}
    assert Pad(cardlib.GAMES["eight"], 2, {}).try_line(0, line).fault.key == "real.fault.not-stuck"
