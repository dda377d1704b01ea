"""The solver: it claims only what a brute force confirms, and the bots and the coach keep what it finds."""

from itertools import islice
from random import Random

import pytest

import cardlib
from cardlib.bots import coach, searches, solver, strong_bot
from cardlib.bots.search import finish
from cardlib.bots.solver import BUDGET, PIECE, solve
from cardlib.bots.worlds import Worlds
from cardlib.core.cards import pack
from cardlib.core.voice import Voice
from cardlib.testing.playing import hidden_places
from cardlib.text.words import LANGUAGES
from tests.support.endings import WINS, TooBig, certain_wins, endings, long_win

SAMPLE = {"frog": 50, "gops": 150, "nap": 90, "nobunaga": 40, "two_ten_jack": 90}


def solved(view, effort=1):
    return finish(solve(Worlds(view), (), effort))


def work(view):
    return PIECE * sum(1 for _ in solve(Worlds(view), (), 0.01))


def chofugo(hand, others=("H4", "S5 H6 C7 DK SA H2 S9 HQ D5", "C4 D6 H7 SK HA S2 C9 DQ"), played="JK", **options):
    return cardlib.new(
        "chofugo", players=4, deals=1, position={"hands": [hand, *others], "discards": played, "leader": 0}, **options
    )


@pytest.mark.parametrize("name", WINS)
def test_it_agrees_with_a_brute_force(name):
    """Where every lie of the cards can be listed, it finds all the winning moves and no other."""
    claims = 0
    for game in islice(endings(name, 200, last=4), SAMPLE.get(name, 40)):
        view = game.view(game.to_act[0])
        try:
            truth, whole = certain_wins(view, 2_000)
        except TooBig:
            continue
        found = solved(view)
        wins, spoils = ({*found.wins}, {*found.spoils}) if found else (set(), set())
        assert wins <= truth, game.record()
        if whole:
            assert not spoils & truth, game.record()
            assert wins == (truth if len(truth) < len(view.legal_moves) else set()), game.record()
        if found:
            claims += 1
            assert all(Voice(lang, view.info.phrases).plain(found.goal) for lang in LANGUAGES)
    assert claims


@pytest.mark.parametrize("name", WINS)
def test_a_claimed_win_comes_true_in_the_real_game_and_owes_nothing_to_hidden_cards(name):
    claimed = ((game, found) for game in endings(name, 200) if (found := solved(game.view(game.to_act[0]), 0.1)))
    claims = list(islice(claimed, 3))
    for count, (game, found) in enumerate(claims):
        rng, view, other = Random(count), game.view(game.to_act[0]), game.copy()
        if name not in ("gops", "neko_no_me"):  # there the hands decide what can be seen
            hidden = list(hidden_places(other, view.seat))
            for (pile, at), card in zip(hidden, reversed([pile[at] for pile, at in hidden]), strict=True):
                pile[at] = card
        assert solved(other.view(view.seat), 0.1)[1:] == found[1:]
        deal = game._deal
        while (won := WINS[name](view, deal)) is None:
            now = game.view(game.to_act[0])
            mine = now.seat == view.seat and searches(now) and solved(now)
            game.play(now.seat, rng.choice(mine.wins if mine else now.legal_moves))
        assert won, game.record()
    assert len(claims) == 3


@pytest.mark.parametrize("effort", [1, 0.001])
def test_a_run_of_unbeatable_plays_is_certain_however_many_cards_the_others_hold(effort):
    view = chofugo("D9 C2 JK").view(0)
    assert {*solved(view, effort).wins} == {"C2", "JK"}
    assert strong_bot(view, Random(1), effort) in ("C2", "JK")
    for searching in (True, False):
        hint = finish(coach.hint(view, effort, searching))
        assert hint.move in ("C2", "JK") and hint.win.key == "win.place"


@pytest.mark.parametrize(
    ("hand", "played", "options", "wins"),
    [
        ("D9 C2 JK", "", {}, set()),  # the other joker may beat the 2
        ("D9 JK", "JK", {"spade_three": True}, set()),
        ("D9 JK", "JK S3", {"spade_three": True}, {"JK"}),
        ("D9 S8", "", {"eight_cut": True}, {"S8"}),
        ("D9 S10", "", {"ten_discard": True}, {"S10"}),
        ("D3 SQ", "", {"queen_bomber": True}, {"SQ"}),
        ("D3 S7", "", {"seven_give": True}, {"S7"}),
    ],
)
def test_house_rules(hand, played, options, wins):
    found = solved(chofugo(hand, played=played, **options).view(0))
    assert {*(found.wins if found else ())} == wins


@pytest.mark.parametrize(("rule", "card"), [("seven_give", "H7"), ("ten_discard", "H10"), ("queen_bomber", "HQ")])
def test_it_follows_what_another_player_gives_discards_or_bombs(rule, card):
    """The 2 wins at once. So does the 3, unless a queen bombs a pair of 9s and its player goes out."""
    hands = ["H2 H3", f"{card} D9 HK", "H6 HJ H9"]
    rest = [card for card in pack(" ".join(hands)) if card.suit in "HD"]
    position = {"hands": hands, "discards": " ".join(["JK", *rest]), "leader": 0}
    view = cardlib.new("chofugo", players=3, deals=1, position=position, **{rule: True}).view(0)
    found, bombed = solved(view), rule == "queen_bomber"
    assert certain_wins(view) == ({"H2"} if bombed else {"H2", "H3"}, True)
    assert (found and (found.wins, found.spoils)) == ((("H2",), ("H3",)) if bombed else None)


def test_a_run_of_sure_tricks_is_certain_with_most_of_the_pack_unseen():
    hands = ["SA SK SQ H2 D3", "S2 HA HK DA DK", "S3 HQ HJ DQ DJ", "C2 C3 C4 C5 C6"]
    view = cardlib.new("nap", players=4, position={"hands": hands, "napoleon": 0, "bid": 3}).view(0)
    assert {*solved(view, 0.001).wins} == {"SA", "SK", "SQ"}


def test_it_does_not_pick_a_move_for_each_lie_of_the_cards():
    """With open hands one of the two leads would always win. The seat cannot tell which."""
    hands, out = ["S3 D3", "S2 H4", "D2 H5"], "S3 D3 S2 H4 D2 H5 S4 D4 C2"
    position = {"hands": hands, "taken": ["", " ".join(pack(out)), ""], "leader": 0}
    view = cardlib.new("hearts", players=3, position=position).view(0)
    assert solved(view) is None and certain_wins(view) == (set(), True)


def test_a_small_ending_has_no_budget(monkeypatch):
    monkeypatch.setattr(solver, "BUDGET", PIECE)
    monkeypatch.setattr(solver, "RUNS", PIECE)
    small = 0
    for game in islice(endings("hearts", 200, last=4), 40):
        view = game.view(game.to_act[0])
        if sum(view.hand_sizes) <= 16 and (found := solved(view, 1_000)):
            small += 1
            assert solved(view, 0.001)[1:] == found[1:] and len(found.wins + found.spoils) == len(view.legal_moves)
    assert small


def test_a_win_too_long_to_prove_is_kept_by_beating_the_other_moves_and_is_not_claimed():
    view = long_win().view(0)
    found, hint = solved(view), finish(coach.hint(view, 0.02))
    assert (found.wins, {*found.keeps}) == ((), {*solved(view, 10).wins}) == ((), {"C6", "D4"})
    assert hint.tip.move in found.spoils and hint.move in found.keeps and hint.win is None
    assert strong_bot(view, Random(1), 0.02) in found.keeps


def test_beginning_again_finds_the_replies_that_beat_a_move(monkeypatch):
    hands = ["H3 CJ CQ CA D7", "S2 S3 S4 S5 S6", "H4 H5 H6 H7 H8", "D2 D3 D4 D5 D6"]
    view = cardlib.new("nap", players=4, position={"hands": hands, "napoleon": 0, "bid": 3}).view(0)
    assert work(view) < BUDGET
    monkeypatch.setattr(solver, "PATIENCE", BUDGET)
    assert work(view) >= BUDGET


def test_a_draw_from_the_last_of_the_stock_can_be_the_win():
    hands, stock = ["D8 H6", "HJ H5"], "S10"
    pile = " ".join([*pack(" ".join([*hands, stock, "S9"])), "S9"])
    position = {"hands": hands, "stock": stock, "short_stock": True, "pile": pile, "turn": 0}
    view = cardlib.new("eight", players=2, position=position).view(0)
    assert {*map(str, solved(view).wins)} == {*map(str, certain_wins(view)[0])} == {"D8=H", "draw"}


def test_no_move_is_special_when_all_of_them_win():
    view = chofugo("C2 JK").view(0)
    assert solved(view) is None and finish(coach.hint(view, 0.05)).win is None


def test_the_review_reports_a_win_thrown_away_and_never_a_win_kept():
    view = chofugo("D9 C2 JK").view(0)
    verdicts = {move: finish(coach.judge(view, 0, move, 0.02)) for move in view.legal_moves}
    assert verdicts["C2"] is verdicts["JK"] is None
    assert verdicts["D9"].better in ("C2", "JK") and verdicts["D9"].win


def test_its_work_is_bounded():
    assert BUDGET <= work(long_win().view(0)) < 1.1 * BUDGET
