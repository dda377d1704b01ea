"""The one Match that lessons, free play and a class all play on."""

from random import Random

import pytest

import cardlib
from cardlib.session import sitting
from cardlib.session.match import Match, reactions
from cardlib.session.preferences import Preferences


def after_a_seven(people, chances=True):
    """Seat 0 has played ♥7 in Cat's Eye, which the hands of seats 1 and 2 both add up to."""
    position = {"hands": ["H7 C9 CK", "S3 S4", "D3 D4", "S6 SK"], "pile": "H4", "turn": 0}
    match = Match(cardlib.new("neko_no_me", 4, position=position, seed=1), people, chances=chances)
    match.play([(0, cardlib.core.cards.CARDS["H7"])])
    return match


@pytest.mark.parametrize(
    ("people", "calls", "answers"),
    [
        ((0,), (), [(1, "dobon")]),
        ((0, 1), (), [(1, "pass"), (2, "dobon")]),
        ((1, 2), (), [(1, "pass"), (2, "pass")]),
        ((1, 2), (2,), [(1, "pass"), (2, "dobon")]),
    ],
)
def test_a_chance_closes_with_the_peoples_calls_and_the_bots_own(people, calls, answers):
    match = after_a_seven(people)
    match.calls.update(calls)
    assert (match.movers, set(match.callers), match.answers()) == ((), {1, 2, 3}, answers)
    assert len(match.game.moves) == 1  # deciding changes nothing
    match.go_on(match.answers())
    assert (list(match.game.moves[1:]), match.calls) == (answers, set())


def test_with_no_chances_shown_bots_answer_at_once_and_a_person_is_asked():
    assert after_a_seven((0,), chances=False).game.last_move == "dobon"
    assert after_a_seven((0, 1), chances=False).movers == (1,)


@pytest.mark.parametrize("report", [None, [], {}, {"0": -1}, {"0": 60_000}, {"0": "3"}, {"0": True}, {"1": 300}])
def test_only_a_time_in_range_is_a_slap(report):
    assert reactions(report, [0]) == [(0, "wait")]
    assert reactions({"0": 300, "2": 1}, [0, 1]) == [(0, "slap 300"), (1, "wait")]


def test_skipping_a_long_game_goes_on_over_several_ticks(monkeypatch):
    monkeypatch.setattr(sitting, "SKIPPED", 5)
    table = sitting.Sitting(cardlib.new("war", seed=1), [0], Preferences(), Random(1))
    table.skip_to_the_end()
    assert not table.game.over
    while table.delay == 0:
        table.tick()
    assert (table.game.over, table.auto, table.delay) == (True, False, None)
