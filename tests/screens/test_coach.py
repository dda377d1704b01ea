"""Hints that search, bots that think in slices, and the review."""

import json
from random import Random

import pytest

import cardlib
from cardlib.bots import book_bot, coach
from cardlib.bots.search import Gain, finish
from cardlib.screens.play.opening import open_review, open_table
from cardlib.session.thinking import SLICES, effort
from cardlib.testing.playing import known_cards
from cardlib.text.words import LANGUAGES
from tests.support.endings import long_win
from tests.support.playing import SPADES_GONE, play, play_out, positions, some_setups, stacked
from tests.support.screens import Screen, plain
from tests.support.texts import bare


@pytest.fixture
def trap(monkeypatch):
    """Seat 0 leads. The one spade that could beat ♠2 is probably in no hand, so it would be given hearts."""
    monkeypatch.setenv("CARDLIB_EFFORT", "20")
    position = {"hands": ["S2 D3", "H4 D9", "H5 DK", "H6 C9"], "taken": SPADES_GONE, "leader": 0}
    return cardlib.new("hearts", position=position, deals=1)


def by_the_book(game):
    rng = Random(1)
    while not game.over:
        game.play(game.to_act[0], book_bot(game.view(game.to_act[0]), rng))
    return game


def notes(screen):
    return " ".join(map(plain, screen.frame["panel"]["notes"]))


def test_a_hint_that_only_the_search_prefers_says_so_and_by_how_much(trap):
    screen = Screen(open_table(trap, "en", None, None, "book", {}))
    screen.do("hint")
    found = finish(coach.hint(trap.view(0), effort()))
    assert (screen.frame["hinted"], found.tip.move) == ("D3", "S2")
    assert "The usual tips say ♠2, but ♦3 came out ahead" in screen.said
    assert f"In {found.gain.deals} deals" in screen.said
    assert f"by {found.gain.mean:.1f} points" in screen.said


def test_a_hint_that_the_tips_explain_gives_their_reason():
    game = cardlib.new("hearts", position={"hands": ["HA D2", "C5 D9", "C6 DK", "C7 C9"], "leader": 1}, deals=1)
    play(game, "1:C5, 2:C6, 3:C7")
    screen = Screen(open_table(game, "en", None, None, "book", {}))
    screen.do("hint")
    assert screen.frame["hinted"] == "HA"
    assert "no clubs" in screen.said


def test_a_move_can_be_made_while_the_hint_is_thinking(trap):
    screen = Screen(open_table(trap, "en", None, None, "book", {}))
    screen.press("hint")
    assert (screen.said, screen.frame["tick"]) == ("Thinking…", 0)
    screen.do("hand:S2")
    assert (screen.game.moves[0], screen.frame["hinted"]) == ((0, "S2"), None)


@pytest.mark.parametrize("hand", ["C5 C9", "C5 D9"], ids=["a choice", "forced"])
def test_a_strong_bots_ticks_do_not_tell_whether_it_has_a_choice(monkeypatch, hand):
    monkeypatch.delenv("CARDLIB_EFFORT")
    game = cardlib.new("hearts", position={"hands": ["C2 D2", hand, "C6 DK", "C7 H9"], "leader": 0}, deals=1)
    screen = Screen(open_table(game, "en", None, None, "strong", {}))
    screen.press("hand:C2")
    frames = []
    while len(screen.game.moves) == 1:
        frames.append(screen.frame)
        screen.press("tick")
    assert frames == [frames[0]] * SLICES


def test_undo_drops_what_a_bot_was_thinking(monkeypatch):
    monkeypatch.delenv("CARDLIB_EFFORT")
    screen = Screen(open_table("gops", "en", 3, 1, "strong", {}))
    screen.press("hand:S5")
    for _ in range(SLICES - 1):
        screen.press("tick")
    screen.press("undo")
    screen.do("hand:S6")
    assert [seat for seat, _ in screen.game.moves] == [0, 1, 2]


@pytest.mark.parametrize(("given", "share"), [("50", 0.5), ("0", 0.01), ("9999", 4), ("much", 1), ("", 1), ("-1", 1)])
def test_the_effort_setting(monkeypatch, given, share):
    monkeypatch.setenv("CARDLIB_EFFORT", given)
    assert effort() == share


def test_moves_that_are_equally_good_are_never_mistakes():
    """With no hearts in the trick or yet to come from this hand, touching cards are interchangeable."""
    game = cardlib.new("hearts", position={"hands": ["C5 C6 C7", "C2 D9 H3", "CK DK H4", "CA S9 H5"], "leader": 0})
    assert [finish(coach.judge(game.view(0), 0, card, 0.3)) for card in game.legal_moves(0)] == [None] * 3


def test_a_difference_within_the_noise_is_not_beyond_it():
    rng = Random(1)
    noise = [Gain.of(*([rng.gauss(0, 5) for _ in range(30)] for _ in "ab")) for _ in range(1000)]
    assert sum(gain.beyond(coach.MISTAKE_ERRORS) for gain in noise) <= 10
    assert Gain.of([3, 4, 5, 6], [1, 2, 3, 4]) == (2, 0, 4)


def test_a_guess_is_judged_by_its_odds_and_not_by_its_luck():
    game = cardlib.new("high_and_low", shuffle=stacked("HK SQ"))
    play(game, "1:high")
    assert game.view(1).points == (0, 2)
    (mistake,) = finish(coach.Analysis(game, [1]).work)
    assert (mistake.better, mistake.chances) == ("low", (44 / 51, 4 / 51))


def test_review_jump_to_the_mistake_and_play_on(trap):
    screen = Screen(open_table(trap, "en", None, None, "book", {}))
    screen.do("hand:S2")
    screen.go_on()
    screen.do("hand:D3")
    screen.go_on()
    finished = screen.game.moves
    screen.do("review")
    assert [plain(each["label"])[:24] for each in screen.frame["panel"]["mistakes"]] == ["Move 1: you chose ♠2. ♦3"]
    screen.do("review:forward")
    screen.do("mistake:0")
    assert "♦3 was better than your ♠2" in screen.said
    assert {card["card"]: card["flag"] for card in screen.frame["felt"]["hand"]} == {"S2": "wrong", "D3": "hint"}
    screen.do("review:better")
    assert screen.game.moves[0] == (0, "D3")
    screen.do("review:return")
    assert screen.presenter.review.game.moves == finished
    screen.do("review:play")
    assert (screen.game.moves, screen.hand) == ((), ["S2", "D3"])


def test_playing_on_as_another_seat_survives_a_reload():
    screen = Screen(open_table("eight", "en", None, None, "book", {}))
    by_the_book(screen.game)
    screen.presenter.open_review()
    screen.send({})
    screen.press("set:eyes", 3)
    screen.press("review:at", "4")
    screen.press("review:play")
    hand = [*screen.game.view(2).hand]
    assert (len(screen.game.moves), screen.hand) == (4, hand)
    assert Screen(open_table("eight", "en", None, None, "book", {})).hand == hand


@pytest.mark.parametrize("name", cardlib.GAMES)
@pytest.mark.slow
def test_stepping_through_any_game_as_one_seat_saw_it(name):
    for lang, setup in zip(LANGUAGES, some_setups(name, 2), strict=True):
        *_, game = positions(cardlib.new(**setup), Random(1), 36)
        seat = game.players - 1
        screen = Screen(open_review(game, lang, seat, "book"))
        screen.wait()
        review, frames = screen.presenter.review, []
        screen.press("set:eyes", seat + 1)
        screen.press("review:at", "0")
        while True:
            frames.append(screen.frame | {"token": ""})
            assert not (lang == "ja" and game.info.for_children and bare(screen.frame))
            if review.board.phase == "live":
                hands = [card["card"] for place in screen.frame["felt"]["seats"] for card in place["hand"] or ()]
                assert {*hands, *screen.hand} <= known_cards(review.board.game, seat)
            if "review:forward" not in screen.keys:
                break
            screen.press("review:forward")
        assert review.board.game.moves == game.moves
        for earlier in frames[-2:-8:-1]:
            screen.press("review:back")
            assert screen.frame | {"token": ""} == earlier
        for count in range(len(screen.frame["panel"]["mistakes"])):
            screen.press(f"mistake:{count}")
            assert screen.frame["tone"] == "hint"
            assert not (lang == "ja" and game.info.for_children and bare(screen.frame))


def test_a_game_that_was_saved_without_its_seat_goes_on(tmp_path):
    screen = Screen(open_table("hearts", "en", None, None, "book", {}))
    screen.wait()
    (path,) = (tmp_path / "home" / "games").iterdir()
    path.write_text(json.dumps({name: value for name, value in json.loads(path.read_text()).items() if name != "seat"}))
    assert Screen(open_table("hearts", "en", None, None, "book", {})).game.record() == screen.game.record()


def test_all_hands_open():
    game = play_out(cardlib.new("hearts", seed=1, deals=1), Random(1))
    screen = Screen(open_review(game, "en", 0, "book"))
    shown = {seat["seat"]: [card["card"] for card in seat["hand"]] for seat in screen.frame["felt"]["seats"][1:]}
    assert shown == {seat: list(game.at(0).view(seat).hand) for seat in (1, 2, 3)}


@pytest.mark.parametrize("value", ["-1", "9999", "1e3", "", 3, None, "²", "9" * 5000])
def test_a_bad_place_changes_nothing(value):
    screen = Screen(open_review(by_the_book(cardlib.new("nap", seed=1)), "en", 0, "book"))
    screen.press("review:at", value)
    assert screen.presenter.review.at == 0


def test_a_game_of_luck_says_that_it_has_no_choices():
    screen = Screen(open_review(by_the_book(cardlib.new("takoyaki", seed=1)), "en", 0, "book"))
    screen.wait()
    assert "no choices" in notes(screen)
    screen.press("review:close")
    screen.press("panel:settings")
    assert "set:level" not in screen.keys
    assert "no bot is stronger" in json.dumps(screen.frame)


def test_bad_arguments_name_their_cause():
    with pytest.raises(cardlib.RecordError, match="not a game"):
        cardlib.review(3)
    with pytest.raises(cardlib.SetupError, match="seat"):
        cardlib.review(cardlib.new("hearts"), seat=4)
    with pytest.raises(cardlib.CardlibError, match="no move 1"):
        cardlib.new("hearts").at(1)


def test_the_hint_and_the_review_say_that_a_win_is_certain(monkeypatch):
    monkeypatch.setenv("CARDLIB_EFFORT", "5")
    position = {"hands": ["D9 JK", "HK", "S5 H6 C7", "C4 D6 H7"], "discards": "JK", "leader": 0}
    game = cardlib.new("chofugo", players=4, deals=1, position=position)
    screen = Screen(open_table(game.copy(), "en", None, None, "book", {}))
    screen.do("hint")
    assert screen.frame["hinted"] == "JK"
    assert "wins whatever they do. You can be sure of finishing 1st." in screen.said
    game.play(0, "D9")
    review = Screen(open_review(by_the_book(game), "en", 0, "book"))
    while review.frame["tick"] is not None:
        review.do("tick")
    assert "wins whatever they do" in review.said and "After your ♦9, that was no longer certain." in review.said


def test_the_hint_claims_no_win_that_it_has_not_proved(monkeypatch):
    monkeypatch.setenv("CARDLIB_EFFORT", "5")
    screen = Screen(open_table(long_win(), "en", None, None, "book", {}))
    screen.do("hint")
    assert screen.frame["hinted"] in ("C6", "D4") and "whatever" not in screen.said
    assert "The usual tips say ♥3, but that can go wrong. No way was found for" in screen.said
