import cardlib
from tests.support.playing import legal, play, refused, stacked


def eight(hands, pile, **more):
    return cardlib.new("eight", len(hands), position={"hands": hands, "pile": pile, "turn": 0, **more})


def test_a_match_must_be_played_but_an_eight_may_be_saved():
    assert refused(eight(["H8 D3", "C2"], "D6"), 0, "draw") == "must-play"
    assert legal(eight(["H8 C3", "C2"], "D6"), 0) == {"H8=S", "H8=H", "H8=D", "H8=C", "draw"}


def test_with_no_stock_an_eight_must_be_played():
    game = eight(["H8 C3", "C2"], "D6", short_stock=True)
    assert {refused(game, 0, "pass"), refused(game, 0, "draw")} == {"pass"}


def test_only_a_last_eight_names_no_suit():
    assert refused(eight(["H8 C3", "C2"], "D6"), 0, "H8") == "eight"
    assert refused(eight(["H8", "C2"], "D6"), 0, "H8=S") == "last-eight"


def test_a_starting_eight_is_its_own_suit():
    game = cardlib.new("eight", 3, shuffle=stacked("H2 SA SK C3 S2 SQ C4 S3 SJ C5 S4 S10 C6 S5 S9 H8"))
    assert legal(game, 1) == {"H2"}
    assert refused(game, 1, "C3") == "starter-eight"


def test_drawing_the_last_card_leaves_the_same_player_to_move_and_a_play_breaks_a_run_of_passes():
    game = eight(["S4 H9", "C2 S9"], "C7", stock="DA", short_stock=True)
    play(game, "0:draw")
    assert legal(game, 0) == {"pass"}
    play(game, "0:pass, 1:C2, 0:pass")
    assert not game.over
    assert "all-pass.ended" in play(game, "1:pass")
    assert game.scores == (-14, -9)


def test_courts_cost_twenty_and_the_winner_collects_nothing():
    game = eight(["D2", "S8 HK HQ HJ DA C10"], "D6")
    play(game, "0:D2")
    assert game.scores == (0, -121)


def test_a_named_suit_does_not_outlive_the_deal():
    for seed in range(8):
        game = cardlib.new("eight", 2, seed=seed, deals=2, position={"hands": ["H8 C3", "S2"], "pile": "D6", "turn": 0})
        play(game, "0:H8=S, 1:S2")
        assert game.view(0).suit == game.view(0).top.suit


def test_only_the_drawer_learns_the_card_or_that_an_eight_was_saved():
    game = eight(["H8 C3", "C2"], "D6", stock="SQ")
    play(game, "0:draw")
    assert game.view(0).history[-1].data["card"] == "SQ"
    assert game.view(1).to_dict()["history"] == [{"rule": "eight.draw", "key": "draw.unseen", "data": {"seat": 0}}]
