"""What a student's own bot can use: imagined deals, and a seat at the table."""

from random import Random

import pytest

import cardlib
from cardlib.bots import skill
from cardlib.games.gops import exact
from tests.support.screens import Screen

SEARCHED = [name for name, info in cardlib.GAMES.items() if skill(info, info.settle(None, {})[1]) == "search"]


@pytest.mark.parametrize("name", SEARCHED)
def test_an_imagined_deal_fits_the_view_and_can_be_played_out_again(name):
    game = cardlib.new(name, seed=1)
    view = game.view(game.to_act[0])
    (deal,) = cardlib.imagine(view, Random(1), 1)
    hands, move = deal.hands, view.legal_moves[0]
    assert (hands[view.seat], tuple(map(len, hands))) == (view.hand, view.hand_sizes)
    assert deal.play_out(move) == deal.play_out(str(move))
    assert deal.hands == hands


def test_imagined_deals_do_not_depend_on_the_hidden_cards():
    def imagined(*others):
        game = cardlib.new("hearts", 3, position={"hands": ["S2 H5", *others], "leader": 0})
        return [deal.hands for deal in cardlib.imagine(game.view(0), Random(1), 5)]

    assert imagined("SA HA", "D3 D4") == imagined("C5 D3", "HK S9")
    assert len({*imagined("SA HA", "D3 D4")}) == 5


def test_imagining_explains_what_it_cannot_do():
    game, rng = cardlib.new("hearts", seed=1), Random(1)
    view = game.view(1)
    for mistake in (
        lambda: cardlib.imagine(game, rng),
        lambda: cardlib.imagine(view, 1),
        lambda: cardlib.imagine(view, rng, 0),
        lambda: cardlib.imagine(game.view(0), rng),
        lambda: cardlib.imagine(cardlib.new("war").view(0), rng),
        lambda: cardlib.imagine(view, rng)[0].play_out(game.view(0).hand[0]),
    ):
        with pytest.raises(cardlib.CardlibError) as caught:
            mistake()
        assert caught.value.explain("ja") != str(caught.value)


@pytest.mark.parametrize(
    "start", [{"game": exact.small_game(5), "again": exact.small_game}, {"game": "gops", "cards": 5}]
)
def test_playing_the_solution_twice_by_clicking(start):
    asked = []

    def watched(view, rng):
        asked.append(view.seat)
        return exact.solution(view, rng)

    screen = Screen(cardlib.play(**start, bot=watched).presenter)
    for _ in range(2):
        assert screen.hand == ["SA", "S2", "S3", "S4", "S5"]
        while "again" not in screen.keys:
            screen.do("next" if "next" in screen.keys else f"hand:{screen.hand[0]}")
        screen.do("again")
    assert asked == [1] * 10
    screen.press("panel:settings")
    assert not [key for key in screen.keys if "level" in key]


@pytest.mark.crashes
@pytest.mark.parametrize(
    ("bot", "message"),
    [
        (lambda view, rng: 1 / 0, "ZeroDivisionError"),
        (lambda view, rng: "SA", "'SA', with a card that is not in its hand"),
        (lambda view, rng: "♠3-5", "could mean 'S3 S5' or 'S3 S4 S5'"),
        (lambda view, rng: None, "None"),
    ],
)
def test_a_bot_that_fails_gets_a_stand_in_and_the_table_says_why(bot, message):
    screen = Screen(cardlib.play("gops", players=3, bot=bot).presenter)
    screen.do("hand:S7")
    assert message in screen.notice
    assert len(screen.game.moves) == 3


def test_a_bot_and_again_must_be_functions():
    for wrong in ({"bot": "book"}, {"again": exact.small_game()}):
        with pytest.raises(cardlib.SetupError, match="must be a function"):
            cardlib.play("gops", **wrong)
