"""``holding=``: the chosen cards are there, the rest is fair, and nobody else can tell."""

import json
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from random import Random

import pytest
from scipy.stats import chisquare

import cardlib
from cardlib.core.cards import CARDS, PACK
from cardlib.core.game import given_hand
from cardlib.games.hearts.engine import Hearts
from cardlib.screens.play.opening import open_table
from tests.support import DATA
from tests.support.screens import Screen, finish, one_move

UNDEALT = ("big_or_small", "pigs_tail", "ikkyu_san")
TOP = {1: "SA SK SQ"}


def dealt(game, seat):
    return list(game._deal.dealt(seat))


def holds(game, seat, cards):
    return Counter(cards.split()) <= Counter(dealt(game, seat))


@pytest.mark.parametrize("name", [name for name in cardlib.GAMES if name not in UNDEALT])
def test_any_part_of_any_real_deal_can_be_asked_for_and_the_game_saves(name):
    counts = cardlib.GAMES[name].players
    for players in {counts[0], cardlib.GAMES[name].default_players, counts[-1]}:
        real = cardlib.new(name, players, seed=1)
        for holding in (
            {seat: dealt(real, seat) for seat in range(players)},
            {players - 1: dealt(real, players - 1)[:2]},
        ):
            game = cardlib.new(name, players, seed=2, holding=holding)
            assert all(holds(game, seat, " ".join(cards)) for seat, cards in holding.items())
            assert Counter(card for pile in game._deal.piles() for card in pile.cards) == Counter(game._deal.pack())
            start, seat = game.view(players - 1).to_dict(), game.to_act[0]
            game.play(seat, game.legal_moves(seat)[0])
            for same in (cardlib.load(game.record()), game):
                same.undo()
                assert same.view(players - 1).to_dict() == start
                assert dealt(same, players - 1) == dealt(
                    cardlib.new(name, players, seed=2, holding=holding), players - 1
                )


def fits(seen, weights):
    total = sum(seen.values())
    assert set(seen) == set(weights)
    expected = [total * weight / sum(weights.values()) for weight in weights.values()]
    return chisquare([seen[key] for key in weights], expected).pvalue > 0.001


def test_the_rest_is_dealt_fairly():
    games = [cardlib.new("nap", 4, seed=seed, holding={1: "SA SK SQ", 2: "H2"}) for seed in range(2000)]
    others = [card for card in PACK if card not in ("SA", "SK", "SQ", "H2")]
    where = Counter((seat, card) for game in games for seat in range(4) for card in dealt(game, seat) if card in others)
    assert fits(where, {(seat, card): free for seat, free in enumerate((5, 2, 4, 5)) for card in others})


def test_the_other_joker_may_fall_anywhere():
    games = (cardlib.new("nobunaga", 5, seed=seed, holding={0: "JK"}) for seed in range(2000))
    second = (next((at for at in range(5) if dealt(game, at).count("JK") > (at == 0)), "kitty") for game in games)
    assert fits(Counter(second), {0: 9, 1: 10, 2: 10, 3: 10, 4: 10, "kitty": 4})


def test_a_card_may_lie_anywhere_in_a_face_down_pile():
    places = Counter(dealt(cardlib.new("war", 4, seed=seed, holding={2: "SA"}), 2).index("SA") for seed in range(650))
    assert fits(places, dict.fromkeys(range(13), 1))


def test_the_same_cards_however_written_give_the_same_game_and_none_give_the_plain_one():
    ways = ("SA SK", "♠K, ♠A", ["SK", CARDS["SA"]], {"SA", "SK"})
    assert len({cardlib.new("nap", seed=1, holding={1: cards}).record() for cards in ways}) == 1
    assert len({cardlib.new("nap", seed=1, holding=none).record() for none in (None, {}, {1: ""})}) == 1


def test_a_redeal_and_a_later_deal_are_those_of_the_plain_game():
    for name, options in (("nap", {}), ("hearts", {"deals": 2})):
        games = [cardlib.new(name, 4, seed=3, holding=holding, **options) for holding in (TOP, None)]
        assert dealt(games[0], 1) != dealt(games[1], 1)
        for game in games:
            while game.view(None).dealer == 0:
                game.play(game.to_act[0], game.legal_moves(game.to_act[0])[0])  # in Nap, a pass
        assert dealt(games[0], 1) == dealt(games[1], 1)


def test_no_view_and_no_imagined_deal_shows_that_cards_were_chosen():
    game = cardlib.new("hearts", 4, seed=1, holding={2: "SA SK SQ"})
    pack = json.loads(game.record())["shuffles"][0].split()
    by_luck = cardlib.new("hearts", 4, shuffle=lambda _: pack)
    for seat in (None, 0, 1, 2, 3):
        assert game.view(seat).to_dict() == by_luck.view(seat).to_dict()
    deals = cardlib.imagine(game.view(1), Random(1), 30)
    assert {seat for deal in deals for seat in range(4) if "SA" in deal.hands[seat]} == {0, 2, 3}


class SevensDown(Hearts):
    """Cuts, deals in blocks, sorts the hands, and takes the sevens out of them."""

    def start(self, previous):
        self.shuffle(PACK[:4])
        cards = self.shuffle(PACK)
        self.hands = [sorted(card for card in cards[at : at + 13] if card.rank != "7") for at in range(0, 52, 13)]
        self.begin_tricks(0)


def test_an_engine_that_deals_in_its_own_way_needs_no_code_for_it():
    hearts = cardlib.GAMES["hearts"]
    info = type("Own", (), {"id": "own", "engine": SevensDown, "settle": hearts.settle, "under": hearts.under})()
    thirteen = " ".join(card for card in PACK[:14] if card.rank != "7")
    assert all(holds(given_hand(info, 4, {}, seed, {2: thirteen}), 2, thirteen) for seed in range(5))
    with pytest.raises(cardlib.SetupError, match="♠7 may not stay in the hand of seat 2"):
        given_hand(info, 4, {}, 1, {2: "S7"})


def test_simulated_rows_hold_the_cards_and_replay_wherever_they_were_played():
    def first_hand(game):
        return {"first": " ".join(game.at(0).view(1).hand)}

    frame = cardlib.simulate("nap", 6, seed=1, holding=TOP, measure=first_hand, workers=1)
    assert frame.equals(
        cardlib.simulate("nap", 6, seed=1, holding=TOP, measure=first_hand, executor=ThreadPoolExecutor(1))
    )
    assert frame["first"].nunique() == 6
    for row in frame.to_dict("records"):
        game = cardlib.replay(row)
        assert holds(game.at(0), 1, TOP[1])
        assert (first_hand(game)["first"], game.scores[row["seat"]]) == (row["first"], row["score"])
    assert cardlib.simulate("nap", 1, seed=1).replay[0].startswith("v1|")


def test_replays_of_version_2_open():
    for row in json.loads((DATA / "replays-v2.json").read_text()):
        game = cardlib.replay(row)
        assert (list(game.scores), " ".join(dealt(game.at(0), 1))) == (row["scores"], row["hand"])


def test_in_a_tournament_every_bot_gets_the_cards_equally_often():
    games = cardlib.tournament("nap", ["book", "random"], 2, 1, players=2, workers=1, holding=TOP, deals=1).games
    assert Counter(games[games.seat == 1].bot) == {"book": 2, "random": 2}
    assert all(holds(cardlib.replay(text).at(0), 1, TOP[1]) for text in games.replay)


def table(holding):
    return Screen(open_table("hearts", "en", 4, None, "book", {"deals": 1}, holding))


def test_a_table_resumes_its_own_game_and_deals_the_cards_again_while_they_fit():
    one_move(first := table({0: "SA C2"}))
    screen = table({0: "C2 SA"})
    assert screen.game.record() == first.game.record()
    assert table(None).game.at(0).record() != first.game.at(0).record()
    finish(screen)
    screen.press("again")
    assert {"SA", "C2"} <= set(screen.hand)
    assert dealt(screen.game, 0) != dealt(first.game.at(0), 0)
    screen.press("panel:settings")
    screen.choose("set:players", "3")
    screen.press("start")
    assert screen.game.players == 3
    assert "ordinary deal" in screen.said and "♣2 is not in the pack" in screen.said


@pytest.mark.parametrize(
    ("name", "setup", "cause"),
    [
        ("nap", {"holding": {0: "SA S2 S3 S4 S5 S6"}}, "seat 0 too many cards: 6, .* has 5"),
        (
            "hearts",
            {"players": 6, "holding": {0: "C2"}},
            "6 players .* ♣2 is not in the pack, which leaves out every 2",
        ),
        ("takoyaki", {"courts": "remove", "holding": {0: "SK"}}, "leaves out every J, every Q and every K"),
        ("chofugo", {"players": 2, "holding": {0: "SK"}}, "leaves out every ♠ and every ♣"),
        ("nap", {"holding": {0: "JK"}}, "the joker is not in the pack"),
        ("nap", {"holding": {0: "SA SA"}}, "repeats ♠A: seat 0 has it 2 times"),
        ("page_one", {"holding": {0: "JK JK", 1: "JK"}}, "seats 0 and 1 have it 3 times .* only 2"),
        *(("nap", {"players": 4, "holding": {seat: "SA"}}, "seats are .* 0 to 3") for seat in (4, -1, "1", True, None)),
        ("nap", {"holding": "SA SK"}, "dict from seats to cards"),
        ("nap", {"holding": {0: "SA Z9"}}, "Z9"),
        ("nap", {"holding": {0: 5}}, "Cannot read 5"),
        ("gops", {"holding": {0: "D5"}}, "always starts with the same hand"),
        *((name, {"holding": {0: "SA"}}, "no seat is dealt any cards") for name in UNDEALT),
    ],
)
def test_a_holding_that_cannot_be_dealt_is_refused_with_its_cause(name, setup, cause):
    for start in (cardlib.new, cardlib.play, cardlib.simulate, partial(cardlib.tournament, bots=["book"])):
        with pytest.raises(cardlib.CardlibError, match=cause) as caught:
            start(name, **setup)
        assert not caught.value.explain("ja").isascii()


def test_nothing_else_may_decide_the_deal():
    with pytest.raises(cardlib.SetupError, match="holding and position"):
        cardlib.new("hearts", 3, holding=TOP, position={"hands": ["S2", "S3", "S4"]})
    with pytest.raises(cardlib.SetupError, match="holding and shuffle"):
        cardlib.new("hearts", holding=TOP, shuffle=sorted)
    with pytest.raises(cardlib.SetupError, match="already been dealt"):
        cardlib.play(cardlib.new("hearts"), holding=TOP)
