from random import Random

import pytest

import cardlib
from cardlib.games.war.engine import MOST_SAMPLES
from cardlib.screens.play.opening import open_table
from tests.support.playing import play, play_out, refused
from tests.support.screens import Screen, plain


def war(*piles, won=None, **options):
    return cardlib.new("war", len(piles), position={"piles": piles, "won": won or [""] * len(piles)}, **options)


def flip(game):
    return play(game, ", ".join(f"{seat}:flip" for seat in game.to_act))


def counts(game):
    return game.view(None).counts[-1]


def on_table(screen):
    return [[face["card"] for face in seat["played"]] for seat in screen.frame["felt"]["seats"]]


def table(game):
    return Screen(open_table(game, "en", None, None, "book", {}))


@pytest.mark.parametrize(
    ("players", "jokers", "each", "left_out"),
    [
        (2, 0, 26, ""),
        (3, 0, 17, "C2"),
        (5, 0, 10, "C2 D2"),
        (2, 1, 26, "C2"),
        (6, 1, 8, "C2 D2 H2 S2 C3"),
        (6, 2, 9, ""),
    ],
)
def test_the_deal_is_even_and_nobody_sees_their_pile(players, jokers, each, left_out):
    view = cardlib.new("war", players, jokers=jokers).view(0)
    assert (view.hand, view.hand_sizes) == ((), (each,) * players)
    assert [card for event in view.history for card in event.data.get("cards", ())] == left_out.split()


@pytest.mark.parametrize(
    ("cards", "options", "best"),
    [
        ("SK HA D2", {}, "HA"),
        ("S5 H5 C9", {}, "C9"),
        ("S9 H9 C5", {}, "S9 H9"),
        ("SA JK D2", {"jokers": 2}, "JK"),
        ("SA H3 DK", {"upset": "3"}, "H3"),
        ("SQ H3 DK", {"upset": "3"}, "DK"),
        ("SA H3 D3", {"upset": "3"}, "H3 D3"),
        ("SA H3 DK", {"upset": "3", "jokers": 2}, "SA"),
        ("JK H3 DA", {"upset": "3", "jokers": 2}, "H3"),
        ("D9 H9 S5", {"suit_ties": True}, "H9"),
        ("SA D3 H3", {"upset": "3", "suit_ties": True}, "H3"),
        ("JK JK SA", {"jokers": 2, "suit_ties": True}, "JK JK"),
    ],
)
def test_what_is_highest(cards, options, best):
    game = war(*(f"{card} {suit}7" for card, suit in zip(cards.split(), "SHD", strict=True)), **options)
    flip(game)
    assert game.view(None).flips[-1].best == tuple(best.split())


def test_an_upset_needs_its_rank_in_the_pack():
    with pytest.raises(cardlib.SetupError, match="every 2 out"):
        cardlib.new("war", 6, upset="2")
    assert cardlib.new("war", 6, upset="3", jokers=1).to_act


def test_only_the_tied_flip_again_and_the_winner_takes_everything():
    game = war("S8 S3 S4", "H8 HK H4", "D4 DA")
    flip(game)
    assert (game.to_act, refused(game, 2, "flip")) == ((0, 1), "tie")
    flip(game)
    assert counts(game) == (1, 6, 1)


def test_winnings_become_the_pile_and_the_first_to_run_out_ends_the_game():
    game = war("SK", "H3 H4", "D5 D6 D7", won=["SA", "", ""])
    flip(game)
    assert flip(game)[0] == "new-pile.shuffled"
    assert (game.over, game.scores[1], sum(game.scores)) == (True, 0, 7)


@pytest.mark.parametrize(
    ("piles", "scores"), [(("S8 S3", "H8", "D4 D5"), (4, 0, 1)), (("S8", "H8", "D4 D5"), (0, 0, 1))]
)
def test_a_tied_player_with_no_card_drops_out(piles, scores):
    game = war(*piles)
    flip(game)
    assert game.scores == scores


def test_last_standing_scores_those_who_went_out_earlier():
    game = war("SA SK", "H3", "D4", "C5 C6", last_standing=True, winnings_under=True)
    flip(game)
    assert (game.to_act, refused(game, 1, "flip")) == ((0, 3), "last-standing")
    assert (game.view(0).hand_sizes, game.view(0).won_sizes) == ((5, 0, 0, 1), (0, 0, 0, 0))
    flip(game)
    assert game.scores == (3, 0, 0, 2)


def test_the_chart_stays_small_and_ends_at_the_score():
    games = (play_out(cardlib.new("war", seed=seed), Random(1)) for seed in range(50))
    game = next(game for game in games if game.view(None).rounds > 1000)
    points = game.view(None).counts
    assert MOST_SAMPLES // 2 < len(points) <= MOST_SAMPLES + 1
    assert (points[0], points[-1]) == ((26, 26), game.scores)


def test_one_tap_a_round_and_a_tie_piles_up():
    screen = table(war("SK S8 S6 S9 S2", "H3 H8 H6 H4 H5"))
    for cards in (["SK"], ["S8"], ["S8", "S6"], ["S8", "S6", "S9"]):
        screen.do("move:flip")
        assert on_table(screen)[0] == cards
        assert plain(screen.frame["felt"]["banner"] or []) == ("War!" if cards[-1] in ("S8", "S6") else "")
    assert screen.prompt == "You take 6 cards! Flip again."


@pytest.mark.parametrize(
    ("cards", "options", "rungs", "best"),
    [
        ("S4 HK D9", {}, ["", "HK", "", "", "D9 S4"], 1),
        ("S8 H8 D3", {}, ["", "", "", "", "S8 H8 D3"], 4),
        ("D8 H8", {"suit_ties": True}, ["", "", "", "", "H8 D8"], 4),
        ("SA JK", {"jokers": 2}, ["JK", "SA", "", "", "", ""], 0),
        ("SA H2 D5", {"upset": "2"}, ["H2", "SA", "", "", "", "D5"], 0),
        ("SJ H2", {"upset": "2"}, ["", "", "", "", "SJ", "H2"], 4),
    ],
)
def test_a_flip_is_shown_on_the_order_of_strength(cards, options, rungs, best):
    game = war(*(f"{card} C{rank}" for card, rank in zip(cards.split(), "567", strict=False)), **options)
    flip(game)
    (strip,) = game.info.scene(game.view(0)).strips
    assert [" ".join(chip.cards) for chip in strip.chips] == rungs
    assert [at for at, chip in enumerate(strip.chips) if chip.state == "now"] == [best]


def test_auto_play_goes_on_until_it_is_switched_off():
    screen = table(cardlib.new("war", seed=1))
    screen.press("auto")
    for _ in range(5):
        screen.press("tick")
    assert (len(screen.game.moves), all(on_table(screen))) == (10, True)
    screen.press("auto")
    assert screen.frame["tick"] is None


@pytest.mark.parametrize("key", ["auto", "skip"])
def test_auto_play_and_skipping_reach_the_score_sheet_with_its_chart(key):
    screen = table(cardlib.new("war", 4, seed=1))
    screen.do(key)
    screen.go_on()
    felt = screen.frame["felt"]
    assert felt["sheet"]
    assert tuple(line["values"][-1] for line in felt["chart"]["lines"]) == screen.game.scores
