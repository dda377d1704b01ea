import pytest

import cardlib
from tests.support.real import check_shares, games, turns


def test_the_referee_agrees_with_real_games():
    rules = set()
    for game in games("gops", 24):
        for seat, bid in turns(game):
            if len(game.to_act) == 1:
                after = game.copy()
                told = [event.rule for event in after.play(seat, bid)]
                last = after.view(None).last_round
                ruling = cardlib.who_wins("gops", last.bids, **game.options)
                assert ruling.winner == last.winner
                assert ruling.rule in told
                assert ruling.explain("ja") != ruling.explain("en")
                rules.add(ruling.rule)
    assert rules == {"gops.highest", "gops.ace-high", "gops.upset", "gops.carry-over"}


def test_bids_cancel_before_an_upset():
    ruling = cardlib.who_wins("gops", "SA CA HK", upset=True)
    assert ruling.winner == 2
    assert "no upset" in ruling.explain()


@pytest.mark.parametrize(("bids", "why"), [("S5 D7", "cannot be a bid"), ("S5 S7", "suit of their own")])
def test_impossible_bids_are_refused(bids, why):
    with pytest.raises(cardlib.PositionError, match=why):
        cardlib.who_wins("gops", bids)


def test_piles_and_the_pad_score_as_in_real_games():
    tied = cardlib.new("gops", 2, seed=1)
    for low, high in zip(tied.legal_moves(0)[:12], tied.legal_moves(1)[11::-1], strict=True):
        tied.play(0, low)
        tied.play(1, high)
    for game in (*games("gops", 6), tied):
        check_shares(game, lambda view: view.won, line=lambda view: {"lost": view.lost})
    assert tied.view(None).lost
