"""Nobunaga's house rules, which make it the ordinary Napoleon."""

import json
import re
from random import Random

import pytest

import cardlib
from cardlib.bots import tip
from cardlib.bots.worlds import Worlds
from cardlib.core.cards import Hand
from cardlib.core.voice import Voice
from cardlib.games.nobunaga.ranking import POINT_CARDS, ladder
from cardlib.games.nobunaga.scoring import result
from cardlib.lessons.reader import built_in
from cardlib.screens.play.opening import open_table
from tests.support.playing import legal, play, refused
from tests.support.screens import Screen

INFO = cardlib.GAMES["nobunaga"]
NAPOLEON = INFO.presets["napoleon"].options
WON = {"bid": 12, "trumps": "H", "nobunaga": 0}


def settled(**options):
    return INFO.settle(None, options)[1]


def widowed(seat=0):
    hands = ["C3 SA", "C5", "C6", "C7", "C8"]
    hands.insert(seat, "HA HK HJ H9 H7 CA D10 D3 D6 S5")
    position = WON | {"hands": hands[:5], "kitty": "JK DK S6", "nobunaga": seat}
    return cardlib.new("nobunaga", position=position, deals=1, **NAPOLEON)


@pytest.mark.parametrize(("players", "hand", "widow"), [(4, 12, 5), (5, 10, 3), (6, 8, 5), (7, 7, 4)])
def test_the_widow_is_what_is_left_of_53_cards(players, hand, widow):
    view = cardlib.new("nobunaga", players, seed=1, widow=True).view(None)
    assert (view.hand_sizes, view.kitty) == ((hand,) * players, widow)


def test_he_names_any_card_then_discards_and_the_first_trick_takes_the_points():
    game = widowed()
    assert len(legal(game, 0)) == 53
    assert refused(game, 0, "discard D3") == "widow-call"
    play(game, "0:call SA")
    assert {"JK", "DK", "S6"} <= set(game.view(0).hand)
    assert [refused(game, 0, move) for move in ("CA", "discard D3 D6", "discard C3")] == ["widow", "widow", "turn"]
    play(game, "0:discard DK, 0:discard JK, 0:discard D10")
    assert (game.view(1).face_up, game.view(1).face_down, game.view(0).face_down) == (("DK", "D10"), (None,), ("JK",))
    assert "widow-points.taken" in play(game, "0:CA, 1:C3, 2:C5, 3:C6, 4:C7")
    assert (game.view(1).points[0], game.view(1).face_up) == (("CA", "D10", "DK"), ())


@pytest.mark.parametrize(
    ("named", "told", "public"),
    [("HA", "widow-call.own", False), ("JK", "widow-call.found", False), ("DK", "widow-call.found", True)],
)
def test_he_is_alone_and_the_others_know_only_once_they_see_the_card(named, told, public):
    game = widowed()
    assert told in play(game, f"0:call {named}")
    play(game, "0:discard DK, 0:discard JK, 0:discard D3")
    assert (game.view(0).ieyasu, game.view(1).ieyasu) == (0, 0 if public else None)
    while not game.over:
        game.play(game.to_act[0], game.legal_moves(game.to_act[0])[0])
    assert game.closing_view(1).ieyasu == 0
    assert abs(game.scores[0]) == 4


def test_nothing_shown_to_another_seat_depends_on_the_cards_discarded_face_down():
    def shown(discards):
        game = widowed(seat=4)
        play(game, "4:call JK")
        for move in [*(f"discard {card}" for card in discards.split()), "CA"]:
            game.play(4, move)
            table = open_table(game, "en", None, None, "book", {})
            yield [table.handle({"key": key}) | {"token": ""} for key in ("hello", "panel:log")]
            yield [json.dumps(game.view(seat).to_dict()) for seat in (0, 3, None)]
        yield tip(game.view(0), Random(1)), Worlds(game.view(0)).imagine(Random(1)).hands

    assert list(shown("JK DK S6")) == list(shown("D3 DK S5"))


def test_the_search_imagines_no_point_card_face_down_but_the_named_card_may_be():
    game, rng = widowed(), Random(1)
    play(game, "0:call JK, 0:discard D3, 0:discard D6, 0:discard DK, 0:CA")
    worlds = Worlds(game.view(1))
    deals = [worlds.imagine(rng) for _ in range(150)]
    assert all(len(deal.face_down) == 2 and POINT_CARDS.isdisjoint(deal.face_down) for deal in deals)
    assert {deal.ieyasu for deal in deals if "JK" in deal.face_down} == {0}
    assert {deal.ieyasu for deal in deals} == {0, 2, 3, 4}


def test_picking_a_second_card_to_discard_lets_go_of_the_first():
    game = widowed()
    play(game, "0:call SA")
    screen = Screen(open_table(game, "en", None, None, "book", {}))
    for key in ("hand:HA", "hand:D3", "confirm"):
        screen.press(key)
    assert screen.game.last_move == "discard D3"


def test_written_discards():
    position = WON | {"hands": ["C3", "C4", "C5", "C6"], "named": "JK", "discards": "JK DK", "first": True}
    game = cardlib.new("nobunaga", 4, position=position, widow=True)
    assert (game.view(0).ieyasu, game.view(1).ieyasu, game.view(1).face_up) == (0, None, ("DK",))


@pytest.mark.parametrize("auction", [False, True])
def test_a_player_who_passed_bids_again_until_all_the_others_pass_in_a_row(auction):
    game = cardlib.new("nobunaga", 4, seed=1, reenter=True, auction=auction)
    assert "reenter.returns" in play(game, "1:pass, 2:bid 11 H, 3:pass, 0:pass, 1:bid 12 C")
    assert "bidding.won" not in play(game, "2:pass, 3:pass")
    assert "bidding.won" in play(game, "0:pass")
    game.undo(8)
    assert "all-pass.again" in play(game, "1:pass, 2:pass, 3:pass, 0:pass")


def test_the_lowest_bid():
    game = cardlib.new("nobunaga", seed=1, min_bid=13)
    assert game.legal_moves(1)[:2] == ("pass", "bid 13 C")
    assert game.why_not(1, "bid 12 S").explain().endswith("At this table, bids run from 13 to 20.")
    assert game.why_not(1, "bid 21 S").explain().endswith("Bids run from 13 to 20.")


@pytest.mark.parametrize(
    ("options", "trick", "winner", "rival"),
    [
        ({"queens": "hearts"}, "S9 SA HQ DQ", "HQ", "DQ heart-queen.denies"),
        ({"queens": "hearts"}, "JK SA HQ D5", "HQ", "SA heart-queen.beats"),
        ({"queens": "hearts"}, "D9 DJ HQ D5", "DJ", "HQ heart-queen.denies"),
        ({"queens": "none"}, "S9 SA HQ DQ", "SA", "DQ plain-queens.denies"),
        ({"same_two": "low"}, "H9 H2 HJ HA", "HJ", "H2 low-two.denies"),
        ({"same_two": "low"}, "D9 D2 DK DA", "D2", "DA same-two.beats"),
        ({"same_two": "none"}, "C9 C2 CK C5", "CK", "C2 plain-twos.denies"),
    ],
)
def test_who_wins_with_diamonds_as_trumps_and_which_rule_stops_the_rival(options, trick, winner, rival):
    cards, order = Hand(trick), ladder("D", False, settled(**options))
    at = order.rival(cards)
    assert (cards[order.best(cards)], f"{cards[at]} {order.verdict(cards, at).key}") == (winner, rival)
    assert ladder("D", True, settled(**options)).best(cards) == ladder("D", True, settled()).best(cards)


@pytest.mark.parametrize("caller", ["S3", "C3", "none"])
@pytest.mark.parametrize("led", ["S3", "C3"])
def test_only_the_chosen_lead_calls_for_jokers(caller, led):
    position = WON | {"hands": ["S3 C3 SA", "JK S7 C7", "D6 D7 D8", "H6 H7 H8"], "named": "SA"}
    game = cardlib.new("nobunaga", 4, position=position, joker_call=caller)
    play(game, f"0:{led}")
    assert legal(game, 1) == {"JK" if led == caller else f"{led[0]}7"}


@pytest.mark.parametrize(
    ("players", "ieyasu", "taken", "points"),
    [
        (4, 1, 13, (1, 1, -1, -1)),
        (7, 1, 12, (-4, -1, 1, 1, 1, 1, 1)),
        (5, 0, 13, (4, -1, -1, -1, -1)),
        (5, 1, 20, (-2, -1, 1, 1, 1)),
    ],
)
def test_stakes(players, ieyasu, taken, points):
    assert result(players, 0, ieyasu, 13, taken, settled(stakes=True, honnoji=True)).points == points


def test_with_the_widow_every_text_has_the_names_of_napoleon():
    renames, steps = INFO.under(NAPOLEON).renames, built_in(INFO).steps
    texts = [*INFO.phrases.values(), *INFO.tips, *(step.text for step in steps)]
    texts += (text for rule in INFO.rules.values() for text in (rule.heading, rule.statement))
    for text in texts:
        assert not re.search("信長|家康|包囲網|副官（副官", Voice("ja", renames=renames).plain(text))
        english = Voice("en", renames=renames).plain(text)
        assert not re.search(
            r"Nobunaga|Ieyasu|oalition|\bally|allies \w+[^s]s\b(?<!was)|(^|\. |\b(no|the) )the ", english
        )
    game = widowed()
    assert game.why_not(0, "HA").explain().startswith("The adjutant must be named first.")
    play(game, "0:call SA")
    screen = Screen(open_table(game, "ja", None, None, "book", {}))
    assert screen.frame["felt"]["seats"][0]["role"] == "ナポレオン"
    assert Voice("en", INFO.phrases, names=["Ieyasu"], renames=renames).word("prompt.nobunaga", seat=0) == (
        "Ieyasu becomes Napoleon."
    )
