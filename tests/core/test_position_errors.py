"""Every way in which a position can be refused names its own cause."""

import ast
import pickle
import re

import pytest

import cardlib
from cardlib.core.cards import PACK
from cardlib.core.phrases import core_phrases
from cardlib.core.position import Position
from cardlib.text.words import flatten, read_toml
from tests.support.texts import PACKAGE

TWO, THREE, FOUR, FIVE = (["SA", "S2", "S3", "S6", "S7"][:count] for count in range(2, 6))
RED = ["HA", "H2", "H3"]
NAP = {"hands": ["SA SK SQ", "HA HK HQ"], "napoleon": 0, "bid": 2, "tricks": [1, 1], "trump": "S"}
NEW_NAP = {"hands": ["SA SK SQ SJ S9", "HA HK HQ HJ H9"]}
PLAY = {"hands": FIVE, "bid": 12, "trumps": "H", "nobunaga": 0, "named": "S2"}
PLACES = {"hands": FOUR, "places": [1, 2, 3, 4]}
ONE_OUT = {"hands": ["SA", "", "S3", "S6"], "out": [0, 1, 0, 0]}
GOPS = {"hands": ["SA", "CA"], "stock": "DA"}
TEN = " ".join(PACK[:10])

# The game, its players, the position, what the error must say, and any options.
CASES = [
    ("hearts", 3, "SA", "table of fields"),
    ("hearts", 3, {}, "has no hands"),
    ("hearts", 3, {"hand": THREE}, "no field 'hand'. Did you mean 'hands'"),
    ("hearts", 3, {"hands": THREE, "trump": "S"}, "no field 'trump'. The choices are"),
    ("hearts", 3, {"hands": ["SA", "S2", ""], "trick": "S3"}, "between tricks, so it cannot have trick"),
    ("hearts", 3, {"hands": "SA S2 S3"}, "a list of 3"),
    ("hearts", 4, {"hands": THREE}, "but it has 3. Mend the list, or the number of players"),
    ("hearts", 3, {"hands": ["SA", "S2", "Z9"]}, "hands cannot be read. .*Z9"),
    ("hearts", 3, {"hands": ["SA", "S2", 3]}, "hands must be one piece of text"),
    ("hearts", 3, {"hands": THREE, "taken": ["SA", "", ""]}, "♠A more often .* hands and taken"),
    ("hearts", 6, {"hands": [*FIVE, "S8"]}, "hands cannot hold ♠2. With 6 players .* leaves out every 2"),
    ("hearts", 3, {"hands": ["SA", "S2", "JK"]}, "the joker is not in the pack"),
    ("hearts", 3, {"hands": ["SA", "", "S3"]}, "seat 1 has no cards"),
    ("hearts", 3, {"hands": ["SA SK", "S2", "S3"]}, "hold 2, 1 and 1 cards"),
    ("hearts", 3, {"hands": THREE, "leader": 3}, "leader must be a whole number from 0 to 2"),
    ("frog", 3, {"hands": THREE, "frog": "H2 H3"}, "frog has 2 cards, but the hands are enough for 1 trick"),
    ("frog", 3, {"hands": RED, "taken": [" ".join(PACK[:13] + PACK[16:]), "", ""]}, "needs 1 more"),
    ("nap", 2, NEW_NAP | {"bid": 2}, "has bid but no napoleon"),
    ("nap", 2, NEW_NAP | {"napolean": 0, "bid": 2}, "Did you mean 'napoleon'"),
    ("nap", 2, NEW_NAP | {"leader": 0}, "starts with the bidding, at seat 1"),
    ("nap", 2, NEW_NAP | {"napoleon": 0, "bid": 2, "trump": "S"}, "The first lead sets trumps"),
    ("nap", 2, NEW_NAP | {"napoleon": 0, "bid": 2, "leader": 1}, "Napoleon leads the first trick"),
    ("nap", 2, {"hands": TWO}, "1 card each and its tricks add up to 0"),
    ("nap", 2, NAP | {"trump": ""}, "needs trump"),
    ("nap", 2, NAP | {"tricks": [2, 0]}, "already won"),
    ("nap", 2, NAP | {"tricks": [0, 2]}, "already lost"),
    ("nobunaga", 5, {"trumps": "H"}, "has trumps but no bid"),
    ("nobunaga", 5, {"bid": 12, "trump": "H"}, "Did you mean 'trumps'"),
    ("nobunaga", 5, {"bid": 12, "trumps": "H", "leader": 1}, "has leader but no named"),
    ("nobunaga", 5, {"bid": 12, "trumps": ""}, "trumps must name a suit"),
    ("nobunaga", 5, {"hands": [f"{TEN} HA", "", "", "", ""]}, "seat 0 11 cards, but a hand holds at most 10"),
    ("nobunaga", 5, {"kitty": TEN}, "leaves only 4"),
    ("nobunaga", 5, PLAY | {"hands": [*FOUR, "S4"]}, "5 players, ♠4, ♥4, ♦4 and ♣4 are removed.* hands cannot have ♠4"),
    ("nobunaga", 5, PLAY | {"taken": ["S4", "", "", "", ""]}, "removed.* taken cannot have ♠4"),
    ("nobunaga", 5, PLAY | {"named": "S4"}, "removed.* named cannot have ♠4"),
    ("nobunaga", 5, PLAY | {"named": "JK"}, "joker cannot be named"),
    ("nobunaga", 5, PLAY | {"named": "S2 S3"}, "one card, not 2"),
    ("nobunaga", 5, PLAY | {"named": "HA"}, "Nobody holds the named card, ♥A"),
    ("nobunaga", 5, PLAY | {"named": "HA", "first": True}, "♥A must be in one of the hands"),
    ("nobunaga", 5, PLAY | {"ieyasu": 2}, "Seat 1 holds the named card"),
    ("nobunaga", 5, PLAY | {"kitty": "H2"}, "after the exchange"),
    ("nobunaga", 5, PLAY | {"first": True, "leader": 2}, "Seat 0 leads the first trick"),
    ("nobunaga", 5, PLAY | {"discards": "D2 D3 D4 D5"}, "only 3 are discarded", {"widow": True}),
    ("nobunaga", 5, PLAY | {"discards": "D2 DK"}, "Put ♦K in taken", {"widow": True}),
    ("two_ten_jack", 2, {"hands": TWO, "first": True, "taken": ["H2 H3", ""]}, "nobody has taken a card"),
    ("two_ten_jack", 2, {"hands": ["JK", "S2"], "first": True}, "joker cannot be led"),
    ("two_ten_jack", 2, {"hands": TWO, "trump": "S"}, "With this scoring only"),
    ("two_ten_jack", 2, {"hands": TWO, "stock": "H2"}, "multiple of 2, not 1"),
    ("page_one", 2, {"hands": TWO, "first_trick": True}, "five cards, but seat 1 has 1"),
    ("eight", 2, {"hands": TWO, "pile": ""}, "pile cannot be empty"),
    ("eight", 2, {"hands": TWO, "pile": "H8 H2", "suit": "S"}, "♥2, and that card names no suit"),
    ("eight", 2, {"hands": TWO, "pile": "H8", "suit": "S"}, "first turned up, so ♥8 has named no suit"),
    ("neko_no_me", 3, {"hands": THREE, "pile": "H4 JK"}, "needs suit"),
    ("neko_no_me", 3, {"hands": THREE, "pile": "H4 H5", "owed": 2}, "Only a 2 or a joker"),
    ("neko_no_me", 3, {"hands": THREE, "pile": "H2", "owed": 2}, "leaves nothing owed"),
    ("neko_no_me", 3, {"hands": THREE, "pile": "H4 H2", "owed": 3}, "2, 4, 6 or 8"),
    ("neko_no_me", 3, {"hands": THREE, "pile": "H4 H2", "chance": True}, "one card, not 2"),
    ("neko_no_me", 3, {"hands": THREE, "pile": "H4", "chance": True, "turn": 1}, "before anyone has played.* turn"),
    ("chofugo", 4, {"hands": FOUR, "trick": "C6"}, r"Nor is discards \(once called played\) the current trick"),
    ("chofugo", 4, {"hands": FOUR, "played": "C6", "turn": 1}, "cannot have turn. .* tricks already cleared"),
    ("chofugo", 4, {"hands": FOUR, "played": "C6", "discards": "C7"}, "older name"),
    ("chofugo", 3, {"hands": THREE}, "♠A is of the other colour"),
    ("chofugo", 4, {"hands": FOUR, "black": True}, "4 players use all of it"),
    ("chofugo", 4, {"hands": FOUR, "revolution": True}, "option revolution is off"),
    ("chofugo", 4, {"hands": FOUR, "anticlockwise": True}, "option nine_reverse is off"),
    ("chofugo", 4, {"hands": FOUR, "first": True, "leader": 1}, "cannot have leader"),
    ("chofugo", 4, {"hands": ["S5", "S6", "S7", "S8"], "first": True}, "nobody in the", {"diamond_three": True}),
    ("chofugo", 4, {"hands": FOUR, "exchange": True}, "has exchange but no places"),
    ("chofugo", 4, {"hands": FOUR, "places": [1, 1, 2, 3]}, "the same place"),
    ("chofugo", 4, PLACES | {"dealer": 0}, "came last deals.* seat 3"),
    ("chofugo", 4, PLACES | {"exchange": True, "leader": 0}, "the lead is with seat 3"),
    ("chofugo", 4, PLACES | {"exchange": True, "discards": "H2"}, "before any card is played.* discards"),
    ("chofugo", 4, PLACES | {"exchange": True}, "Seat 3 must give 2 cards"),
    ("chofugo", 4, PLACES | ONE_OUT, "seat 0, which won the last deal, falls", {"miyako_ochi": True}),
    ("chofugo", 4, ONE_OUT | {"leader": 1}, "Seat 1 is already out"),
    ("chofugo", 4, ONE_OUT | {"hands": FOUR}, "seat 1 has gone out, but"),
    ("chofugo", 4, ONE_OUT | {"out": [0] * 4}, "give seat 1 no cards"),
    ("chofugo", 4, ONE_OUT | {"out": [0, 2, 0, 0]}, "must run from 1"),
    ("chofugo", 2, {"hands": ["HA", ""], "out": [0, 1]}, "already over"),
    ("gops", 2, GOPS | {"stock": "DA D2"}, "2 prizes, but its hands give seat 0 1 card"),
    ("gops", 2, GOPS | {"hands": TWO}, "Seat 1 bids only with ♣"),
    ("gops", 2, GOPS | {"carried": "S5"}, "carried cannot have ♠5"),
    ("war", 2, {"piles": TWO, "won": ["H2", ""]}, "straight under the pile", {"winnings_under": True}),
    ("takoyaki", 2, {"up": ["SK", ""]}, "up cannot have ♠K"),
    ("takoyaki", 2, {"up": ["S2 H2", ""]}, "♠2 and ♥2, which belong in the same slot"),
    ("takoyaki", 2, {"up": [TEN, ""]}, "already finished"),
    ("takoyaki", 2, {"up": ["HA", ""], "down": [TEN, ""]}, "seat 0 11 cards"),
    ("takoyaki", 2, {"stock": " ".join(PACK[:40])}, "Seat 1 needs 10 more face down.* only 2"),
    ("pigs_tail", 2, {"pile": "JK H6"}, 'jokers is "return"', {"jokers": "take"}),
    ("pigs_tail", 2, {"pile": "H6 JK"}, "never stays on top", {"jokers": "return"}),
    ("ikkyu_san", 2, {"chant": 555}, "allows only 193"),
    ("big_or_small", 2, {"stock": "SA", "points": [1, 0]}, "only 0 could score. With short_stock"),
    ("high_and_low", 2, {"hands": TWO, "points": [30, 30]}, "add up to 60, but only 50"),
    ("high_and_low", 1, {"hands": ["SA"]}, "compares two cards"),
    ("high_and_low", 2, {"hands": ["SA S2 S3", "H2"]}, "hold 3 and 1 cards.* would be 2 and 2"),
]


def refusal(name, players, position, cause, options=None):
    with pytest.raises((cardlib.PositionError, cardlib.UnreadableMove), match=cause) as caught:
        cardlib.new(name, players, position=position, **options or {})
    return caught.value


@pytest.mark.parametrize("case", CASES, ids=lambda case: f"{case[0]}-{case[3][:30]}")
def test_a_refusal_names_its_cause_in_both_languages(case):
    error = refusal(*case)
    assert re.search("[ぁ-ん]", error.explain("ja"))
    assert pickle.loads(pickle.dumps(error)).explain("ja") == error.explain("ja")


def test_the_cases_bring_up_every_cause_that_has_words():
    said = [str(refusal(*case)) for case in CASES]
    books = [dict(flatten(read_toml(path).get("words", {}))) for path in (PACKAGE / "games").rglob("*.toml")]
    for book in (core_phrases(), *books):
        for key, text in book.items():
            if key.startswith("error.position.") and key != "error.position.unexplained":
                pattern = ".*".join(map(re.escape, re.split(r"\{.*?\}", text["en"])))
                assert any(re.search(pattern, sentence) for sentence in said), key
    assert {case[0] for case in CASES} == set(cardlib.GAMES)


def test_no_game_of_ours_refuses_a_position_without_saying_why():
    calls = [
        (path, node)
        for path in (PACKAGE / "games").rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Call) and getattr(node.func, "attr", "") == "require"
        if ast.unparse(node.func) != "ask.require"  # whose reason cannot be left out
    ]
    assert len(calls) > 50
    assert [f"{path}:{node.lineno}" for path, node in calls if len(node.args) < 3] == []
    with pytest.raises(cardlib.PositionError, match="layout breaks a rule"):
        Position.require(False, "layout")  # as somebody's own game may


def test_chofugos_discards_are_read_under_their_older_name_too_with_a_warning(recwarn):
    for warned, field in enumerate(("discards", "played")):
        game = cardlib.new("chofugo", 4, position={"hands": FOUR, field: "C6 D6"})
        assert len(recwarn) == warned
        view = cardlib.load(game.record()).view(0)
        assert (view.played, view.trick) == (("C6", "D6"), ())
    assert "not the current trick" in str(recwarn[0].message)
