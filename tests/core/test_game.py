"""The public API, and what it does with bad input."""

import copy
import pickle
import re
import subprocess
import sys
from random import Random

import pytest

import cardlib
from cardlib.core import game as core_game
from cardlib.core.cards import PASS
from cardlib.games.eight.engine import Eight
from tests.support.playing import play_out, snapshot, stacked


def test_importing_loads_nothing_heavy():
    code = "import sys, cardlib; cardlib.new('hearts'); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert {"anywidget", "ipywidgets", "IPython", "pandas", "matplotlib"}.isdisjoint(loaded)


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: cardlib.new("herts"), "Did you mean 'hearts'"),
        (lambda: cardlib.new("Crazy Eights"), "Did you mean 'eight'"),
        (lambda: cardlib.new("ごっぷ"), "Did you mean 'gops'"),
        (lambda: cardlib.new(["hearts"]), "no game"),
        (lambda: cardlib.new("gops", acehigh=True), "Did you mean 'ace_high'"),
        (lambda: cardlib.new("gops", deals=2), "no option 'deals'"),
        (lambda: cardlib.new("gops", upset="no"), "must be False or True"),
        (lambda: cardlib.new("gops", upset=1), "must be False or True"),
        (lambda: cardlib.new("hearts", deals=0), "from 1 to 1000"),
        (lambda: cardlib.new("hearts", deals=True), "from 1 to 1000"),
        (lambda: cardlib.new("hearts", 7), "3 to 6 players, not 7"),
        (lambda: cardlib.new("hearts", 4.5), "3 to 6 players"),
        (lambda: cardlib.new("hearts", seed="x"), "seed"),
        (lambda: cardlib.new("hearts", shuffle=Random(1).shuffle), "returns a list"),
        (lambda: cardlib.new("hearts", shuffle=lambda cards: cards[1:]), "exactly the cards"),
        (lambda: cardlib.new("hearts").play(2, "SA"), "not Seat 2’s turn. Seat 1 has to play first"),
        (lambda: cardlib.new("hearts").play(-1, "SA"), "no seat -1"),
        (lambda: cardlib.new("hearts").view(4), "seats are 0 to 3"),
        (lambda: cardlib.new("hearts").legal_moves(True), "no seat True"),
        (lambda: cardlib.new("hearts").undo(), "0 moves have been made"),
        (lambda: cardlib.new("hearts").events[0].explain("fr"), "'ja' or 'en'"),
        (lambda: cardlib.bot("hearts", "bok"), "Did you mean 'book'"),
        (lambda: cardlib.bot("hearts")(cardlib.new("hearts").view(0), Random()), "no move"),
        (lambda: cardlib.lesson("hearts").step("folow-suit"), "Did you mean 'follow-suit'"),
        (lambda: cardlib.lesson("hearts", lang="jp"), "'ja' or 'en'"),
        (lambda: cardlib.play("hearts", level="easy"), "no bot level"),
        (lambda: cardlib.play(cardlib.new("hearts"), players=3), "already has"),
    ],
)
def test_a_users_error_names_its_cause_in_both_languages(call, message):
    with pytest.raises(cardlib.CardlibError, match=message) as caught:
        call()
    error = caught.value
    assert isinstance(error, ValueError)
    assert not error.explain("ja").isascii()
    assert str(pickle.loads(pickle.dumps(error))) == str(error)


@pytest.mark.parametrize(
    ("position", "message"),
    [
        ({}, "has no hands"),
        ({"hands": ["SA", "S2"]}, "list of 3"),
        ({"hands": ["SA", "SA", "S3"]}, "♠A more often"),
        ({"hands": ["SA", "C2", "S3"]}, "♣2 is not in the pack"),
        ({"hands": ["SA S4", "S2", "S3"]}, "matching numbers"),
        ({"hands": ["", "", ""]}, "cannot be empty"),
        ({"hands": ["SA", "S2", "S3"], "leader": 3}, "from 0 to 2"),
        ({"hands": ["SA", "S2", "S3"], "leeder": 1}, "Did you mean 'leader'"),
        ("SA S2 S3", "table of fields"),
    ],
)
def test_an_impossible_position_is_refused(position, message):
    with pytest.raises(cardlib.PositionError, match=message):
        cardlib.new("hearts", 3, position=position)


def test_the_registry_is_a_mapping():
    assert "poker" not in cardlib.GAMES
    assert cardlib.GAMES.get("poker") is None
    assert all(info.id == name for name, info in cardlib.GAMES.items())


def test_a_seed_gives_the_same_deal_on_every_release_and_no_seed_a_new_one():
    assert " ".join(cardlib.new("eight", seed=1).view(0).hand) == "S10 CQ CA D3 D9"
    assert cardlib.new("hearts").view(0).hand != cardlib.new("hearts").view(0).hand


def test_cards_are_dealt_one_at_a_time_from_the_dealers_left():
    game = cardlib.new("hearts", shuffle=stacked("SA SK SQ SJ S10"))
    assert [
        set(game.view(seat).hand) >= set(cards.split()) for seat, cards in enumerate(("SJ", "SA S10", "SK", "SQ"))
    ] == [True] * 4


def test_a_custom_shuffle_is_asked_once_however_the_game_is_undone_or_copied():
    calls = []

    def shuffle(cards):
        calls.append(1)
        return Random(len(calls)).sample(cards, len(cards))

    game = cardlib.new("hearts", shuffle=shuffle, deals=2)
    other = copy.copy(game)
    play_out(game, Random(1))
    game.undo(60)
    assert play_out(other, Random(1)).moves[:44] == game.moves
    assert len(calls) == 2


def test_a_shuffle_that_fails_in_mid_game_loses_nothing():
    def broken(cards):
        raise OSError

    game = cardlib.new("eight", 2, shuffle=broken, deals=2, position={"hands": ["D2", "S3"], "pile": "D6", "turn": 0})
    before = snapshot(game)
    with pytest.raises(OSError):
        game.play(0, "D2")
    assert snapshot(game) == before


def test_a_deal_that_is_only_ever_dealt_again_ends_the_game_unfinished(monkeypatch):
    class Dithering(Eight):
        def legal(self, seat):
            return [PASS]

        def apply(self, seat, move):
            self.finish(None)

    monkeypatch.setattr(core_game, "ENDLESS", 10)
    info = cardlib.GAMES["eight"]
    monkeypatch.setitem(vars(info), "engine", Dithering)
    game = play_out(cardlib.Game(info, 3, {}, core_game.seeded(1)), Random(1))
    assert (len(game.moves), game.over, game.scores, game.winners) == (10, True, (0, 0, 0), ())
    assert [event.data["seat"] for event in game.events if event.key == "deal.begins"][:4] == [0, 1, 2, 0]
    assert game.events[-1].rule == "eight.endless"


def test_cards_and_hands_draw_themselves():
    hand = cardlib.new("hearts").view(0).hand
    assert hand._repr_svg_().count("<text") == 13
    assert hand[0]._repr_svg_().count("<text") == 1
    game = cardlib.new("hearts")  # it shows what a spectator sees, and every face has a suit on it
    suits = [re.findall(r'href="#ck-[SHDC]"', each._repr_html_()) for each in (game, game.view(0))]
    assert (len(suits[0]), len(suits[1]) >= 13) == (0, True)
