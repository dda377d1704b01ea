"""What is worked out late, or remembered, for the sake of speed is what it would otherwise have been."""

import pickle
from random import Random

import pytest

import cardlib
from cardlib.testing.playing import begin
from tests.support.playing import some_setups


def said(event):
    return event and (repr(event.data), event.explain(), event.kind, event.seen_by, said(event.otherwise))


@pytest.mark.parametrize("name", cardlib.GAMES)
def test_an_event_says_the_same_whenever_it_is_first_read(name):
    for setup in some_setups(name, 2):
        read, unread, rng = begin(setup), begin(setup), Random(setup["seed"])
        at_once = [*map(said, read.events)]
        while not read.over and len(at_once) < 250:
            seat = read.to_act[0]
            move = rng.choice(read.legal_moves(seat))
            at_once += map(said, read.play(seat, move))
            unread.play(seat, move)
        assert [*map(said, pickle.loads(pickle.dumps(unread.events)))] == at_once


def test_a_remembered_set_up_is_not_shared_and_lets_no_other_through():
    info = cardlib.GAMES["hearts"]
    info.settle(4, {"deals": 1})[1]["deals"] = 9
    assert info.settle(4, {"deals": 1})[1]["deals"] == 1
    for players, deals in ((4, True), (4, 1.0), (4.0, 1), (4, [1])):
        with pytest.raises(cardlib.SetupError):
            info.settle(players, {"deals": deals})


def test_a_fact_hides_no_part_or_method_of_a_view(monkeypatch):
    game = cardlib.new("hearts")
    for facts in ({"pot": 1, "seat": 9}, {"pot": 1, "key": 9}):
        monkeypatch.setattr(game.info.engine, "see", lambda deal, seat, facts=facts: facts)
        view = game.view(0)
        assert (view.pot, view.seat, callable(view.key), view.facts) == (1, 0, True, facts)
