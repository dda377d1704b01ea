import pytest

import cardlib
from cardlib.core.ours import Ours
from cardlib.real.pad import Pad
from cardlib.real.putting import put, real_of, voice_for
from cardlib.screens.real.screen import RealCards
from tests.support.real import check_shares, check_tricks, games
from tests.support.screens import Screen

INFO = cardlib.GAMES["two_ten_jack"]


def test_the_referee_agrees_with_real_games():
    def facts(view):
        return {question: {"trumps": view.trump, "first": view.first} for question in ("wins", "may")}

    assert all(check_tricks(game, facts) for game in games(INFO.id, 8))


@pytest.mark.parametrize(
    ("cards", "facts", "winner", "rule"),
    [
        ("H9 HA H2 HK", {"trumps": "C"}, 2, "same-two"),
        ("H9 HA H2 JK", {"trumps": "C"}, 1, "trick"),
        ("H9 HA H2 HK", {"first": True}, 1, "trick"),
        ("H9 CA SA", {"first": True}, 2, "spade-ace"),
        ("JK DA D2", {"trumps": "D"}, 0, "joker-lead"),
    ],
)
def test_the_special_cards(cards, facts, winner, rule):
    ruling = cardlib.who_wins(INFO.id, cards, **facts)
    assert (ruling.winner, ruling.rule) == (winner, f"{INFO.id}.{rule}")


def test_trumps_are_needed_only_after_a_joker():
    assert not cardlib.can_play(INFO.id, "C3", on="S9", hand="S2", players=4)
    with pytest.raises(cardlib.PositionError, match="trumps"):
        cardlib.can_play(INFO.id, "H5", on="JK", hand="S2")


def test_what_cannot_have_been_played_is_refused():
    with pytest.raises(cardlib.PositionError, match="first trick"):
        cardlib.who_wins(INFO.id, "JK H5", first=True)
    with pytest.raises(cardlib.PositionError, match="first trick"):
        cardlib.can_play(INFO.id, "H5", on="JK", first=True)
    with pytest.raises(cardlib.PositionError, match="♦4 is not in play"):
        cardlib.who_wins(INFO.id, "C4 D4", trumps="D", players=4)


def test_piles_and_the_pad_score_as_in_real_matches():
    for game in games(INFO.id, 8, deals=4):
        check_shares(game, lambda view: view.taken, facts=lambda view: {"trumps": view.trump})


def test_the_set_up_and_the_pad_follow_the_trumps():
    layout = put(INFO, {}, real_of(INFO).set_up, {"players": 4, "trumps": "H"}).result
    assert set(cardlib.Hand("H3 H4 C3 C4")) - set(layout.deal.pack()) == {"H3", "H4"}
    pad = Pad(INFO, 4, {}, [{"by": "totals"} | {f"total/{seat}": 0 for seat in range(4)}])
    said = [*map(voice_for(INFO, {}, "en").plain, pad.standing())]
    assert said[-2:] == ["Trumps are diamonds.", "Leave out only ♦3 and ♦4."]


def test_trumps_that_new_rules_lack_do_not_empty_the_set_up():
    screen = Screen(RealCards(INFO, "en"), device=None)
    screen.do("trumps=C")
    screen.presenter.use(Ours.of(INFO, {"scoring": "double_minus"}))
    screen.do("tab:set-up")
    assert screen.frame["shown"]["steps"]
