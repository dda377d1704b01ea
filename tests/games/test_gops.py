from random import Random

import pytest

import cardlib
from cardlib.bots import book_bot
from cardlib.games.gops import exact
from tests.support.playing import play, refused, stacked


@pytest.mark.parametrize(
    ("bids", "options", "winner"),
    [
        ("SK C2 HK", {}, 1),
        ("SA C2 H3", {}, 2),
        ("SA CK H3", {"ace_high": True}, 0),
        ("SA CK H9", {"upset": True}, 0),
        ("SA CQ H9", {"upset": True}, 1),
        ("SA CK HA", {"upset": True}, 1),
        ("S2 CA HK", {"upset": True, "ace_high": True}, 0),
        ("S5 C5 H5", {}, None),
    ],
)
def test_who_wins_a_round(bids, options, winner):
    game = cardlib.new("gops", 3, **options)
    for seat, bid in enumerate(bids.split()):
        game.play(seat, bid)
    assert game.view(None).last_round.winner == winner


def test_prizes_carry_over_and_the_last_go_to_nobody():
    game = cardlib.new("gops", position={"hands": ["S2 S7 S9", "C2 C5 C9"], "stock": "DK DA DQ"}, ace_high=True)
    play(game, "0:S2, 1:C2, 1:C5, 0:S7, 0:S9, 1:C9")
    assert game.scores == (14, 0)


def test_a_bid_is_secret_and_final_until_all_are_in():
    game = cardlib.new("gops", shuffle=stacked("D9"))
    play(game, "1:C7")
    assert (game.view(1).choice, game.view(0).choice, game.view(0).ready) == ("C7", None, (1,))
    assert "C7" not in str(game.view(0).to_dict())
    assert refused(game, 1, "C8") == "turn"
    play(game, "0:S8")
    assert refused(game, 1, "C7") == "spent"


@pytest.mark.parametrize("open_discards", [False, True])
def test_past_bids_stay_on_the_table_only_with_the_option(open_discards):
    game = cardlib.new("gops", open_discards=open_discards)
    play(game, "1:C7, 0:S8")
    assert ("C7" in game.info.scene(game.view(0)).places[1].shown) == open_discards


def test_a_seat_shows_points_only_once_it_has_some():
    game = cardlib.new("gops", shuffle=stacked("D9"))
    play(game, "1:C7, 0:S8")
    assert [[note.data["n"] for note in place.notes] for place in game.info.scene(game.view(0)).places] == [[9], []]


def test_a_small_game_is_simulated_replayed_and_ranked():
    frame = cardlib.simulate("gops", 20, [exact.solution, "book"], seed=1, cards=4)
    assert {*frame.moves} == {8}
    assert frame.groupby("game").score.sum().max() == 10
    game = cardlib.load(cardlib.replay(frame.iloc[0]).record())
    assert (game.scores[0], game.at(0).view(1).hand) == (frame.score[0], ("CA", "C2", "C3", "C4"))
    standings = cardlib.tournament("gops", ["book", "random"], rounds=2, seed=1, workers=1, cards=3)
    assert {*standings.games.moves} == {6}


def test_the_usual_game_has_no_size():
    assert cardlib.new("gops", seed=1, cards=13).record() == cardlib.new("gops", seed=1).record()
    assert "cards" not in cardlib.new("gops").options
    assert cardlib.GAMES["gops"].read_options(["cards=5"]) == {"cards": 5}
    for mistake in (lambda: cardlib.new("gops", cards=14), lambda: cardlib.lesson("gops", cards=5)):
        with pytest.raises(cardlib.SetupError, match="cards"):
            mistake()


def test_the_upset_in_a_small_game_is_against_its_highest_card():
    assert "upset.takes" in play(cardlib.new("gops", cards=5, upset=True), "0:SA, 1:C5")


@pytest.mark.parametrize(
    ("hands", "stock", "won", "bid"),
    [
        pytest.param(["S2 S9 SJ SK", "C3 C4 C5 C6"], "DK D2 D3 D4", "", "S9", id="no more than is needed"),
        pytest.param(["S2 S5 SK", "C3 C4 C6"], "D9 D2 DK", "", "S5", id="a sure card waits for the best prize"),
        pytest.param(["SA S2", "CA C3"], "DA D5", "D2 D3", "S2", id="the order that cannot lose"),
    ],
)
def test_the_tips_choose(hands, stock, won, bid):
    position = {"hands": hands, "stock": stock, "won": [won, ""]}
    view = cardlib.new("gops", position=position).view(0)
    assert {book_bot(view, Random(seed)) for seed in range(10)} == {bid}
