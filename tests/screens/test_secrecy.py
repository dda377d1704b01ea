"""Changing cards that a seat cannot know changes nothing that it is shown, in any game.

The tests at the end plant a leak for each of the others, which must then fail.
"""

import json
import re
import sys
from itertools import islice
from random import Random

import pytest

import cardlib
from cardlib.bots import tip
from cardlib.core.deal import Deal
from cardlib.screens.play.opening import open_table
from cardlib.testing.playing import hidden_places, known_cards, knows, let_go, public_course
from tests.support.playing import midgame, piles, positions, some_setups, with_hidden_cards_moved

every_game = pytest.mark.parametrize("name", cardlib.GAMES)

SECRET_CHOICES = ("big_or_small", "chofugo", "gops", "ikkyu_san", "pigs_tail")
NO_HANDS = ("big_or_small", "ikkyu_san", "pigs_tail", "takoyaki")


def shown(game, seat):
    """The view, and what is made from it: the hint, and for seat 0 the frames that a browser gets."""
    view = game.view(seat)
    everything = [view.to_dict(), tip(view, Random(1)) if view.legal_moves else None]
    if seat == 0:
        table = open_table(game, "en", None, None, "book", {})
        frames = [table.handle({"key": key}) | {"token": ""} for key in ("hello", "panel:log", "panel:recap")]
        assert [frame["kind"] for frame in frames] == ["table"] * 3, "the table crashed"
        assert frames[1]["panel"], "the log did not open"
        everything += frames
    return everything


def games(name, count=24):
    for setup in some_setups(name, count):
        rng = Random(setup["seed"])
        yield setup, midgame(setup, rng), rng


@every_game
def test_moving_hidden_cards_about(name):
    changed = 0
    for _, game, rng in games(name):
        for seat in (0, rng.randrange(game.players), None):
            other = with_hidden_cards_moved(game, seat, rng)
            changed += piles(other) != piles(game)
            assert shown(other, seat) == shown(game, seat), "a leak"
    assert changed


@every_game
@pytest.mark.slow
def test_a_whole_game_played_with_two_unseen_cards_swapped(name):
    """This reaches what moving cards cannot: a secret told earlier, in the history."""
    compared = 0
    for setup, game, rng in games(name):
        seat = rng.choice((0, 0, game.players - 1, None))
        record = json.loads(game.record())
        last = record["shuffles"][-1].split()
        replay, seen = cardlib.new(**setup), set()
        for made in (None, *game.moves):
            if made:
                replay.play(*made)
            if len(replay._chance.results) == len(record["shuffles"]):
                seen |= known_cards(replay, seat)
        unseen = [at for at, card in enumerate(last) if card not in seen]
        as_played = shown(game, seat)
        for _ in range(6 if len(unseen) > 1 else 0):
            first, second = rng.sample(unseen, 2)
            swapped = last.copy()
            swapped[first], swapped[second] = last[second], last[first]
            try:
                other = cardlib.load(json.dumps(record | {"shuffles": [*record["shuffles"][:-1], " ".join(swapped)]}))
            except cardlib.RecordError:
                continue  # those moves could not have been made with these cards
            pair = (other, game) if other.asking == game.asking else (let_go(other), let_go(game))
            if public_course(pair[0]) == public_course(pair[1]):
                assert shown(pair[0], seat) == (as_played if pair[1] is game else shown(pair[1], seat)), "a leak"
                compared += swapped != last
    assert compared >= 10


def secret_choices(setup, most):
    """Each time that a seat cannot know which move was made: that seat, and the game after each of those moves."""
    for game in positions(cardlib.new(**setup), Random(setup["seed"]), most):
        for mover in game.to_act[-1:]:
            after = {move: game.copy() for move in game.legal_moves(mover)[:3] if move.verb != "call"}
            if len(after) < 2:
                continue
            for move, other in after.items():
                other.play(mover, move)
            for seat in {0, (mover + 1) % game.players, None} - {mover}:
                alike = [other for other in after.values() if is_secret(game, other, seat)]
                if len(alike) > 1:
                    yield seat, alike


def is_secret(before, after, seat):
    """Whether the move just made is sealed, or took cards from one place that the seat cannot see to another."""
    mover, move = after.moves[-1]
    if mover in getattr(after._deal, "sealed", ()):
        return True
    known = known_cards(after, seat)
    return bool(move.cards) and known.isdisjoint(move.cards) and known == known_cards(before, seat)


@every_game
def test_which_move_was_chosen_in_secret(name):
    compared = 0
    setups, most = (list(some_setups(name, 8)), 150) if name in SECRET_CHOICES else (list(some_setups(name, 3)), 40)
    if name == "chofugo":  # the exchange comes in the second deal, which only a small table reaches so soon
        setups = [setup | {"players": 3 + at % 2, "deals": 2} for at, setup in enumerate(setups)]
    for setup in setups:
        for seat, (first, *others) in islice(secret_choices(setup, most), 4):
            expected = shown(first, seat)
            for other in others:
                assert shown(other, seat) == expected, "a leak"
                compared += 1
    assert (compared >= 10) if name in SECRET_CHOICES else (compared == 0), compared


@every_game
def test_a_seat_knows_no_other_hand_at_the_start(name):
    """The tests above believe what the engine says of each pile, so this checks what it says."""
    game = cardlib.new(name, seed=1)
    hands = {pile.name: pile for pile in piles(game) if pile.name.startswith("hand ")}
    assert len(hands) == (0 if name in NO_HANDS else game.players)
    for seat in (*range(game.players), None):
        others = [pile for whose, pile in hands.items() if whose != f"hand {seat}"]
        assert [pile.name for pile in others if knows(seat, pile) or pile.exposed] == [], "a leak"
        hidden = {pile[at] for pile, at in hidden_places(game, seat)} - known_cards(game, seat)
        assert hidden
        view = game.view(seat).to_dict()
        assert view.pop("options") == game.options  # which may name a card
        assert hidden.isdisjoint(re.findall(r"\w+", json.dumps(view))), "a leak"
    assert game.view(None).hand == ()


def caught(test, name, message="a leak"):
    with pytest.raises(AssertionError, match=message):
        test(name)


@every_game
def test_a_hidden_card_in_a_view_is_caught(name, monkeypatch):
    engine = type(cardlib.new(name)._deal)

    def see(deal, seat, honest=engine.see):
        peeked = [pile.cards[-1] for pile in deal.piles() if pile.cards and not knows(seat, pile)]
        return honest(deal, seat) | {"peeked": tuple(peeked)}

    monkeypatch.setattr(engine, "see", see)
    caught(test_moving_hidden_cards_about, name)
    caught(test_a_seat_knows_no_other_hand_at_the_start, name)


def test_a_hand_that_is_declared_open_is_caught(monkeypatch):
    monkeypatch.setattr(Deal, "hand_piles", lambda deal, honest=Deal.hand_piles: honest(deal, shown=True))
    caught(test_a_seat_knows_no_other_hand_at_the_start, "hearts")


def test_a_hidden_card_that_is_only_in_a_frame_is_caught(monkeypatch):
    def with_open_hands(*arguments, honest=open_table):
        table = honest(*arguments)
        table.preferences.open_hands = True
        return table

    monkeypatch.setattr(sys.modules[__name__], "open_table", with_open_hands)
    caught(test_moving_hidden_cards_about, "hearts")


@pytest.mark.parametrize(
    ("test", "name"),
    [
        (test_a_whole_game_played_with_two_unseen_cards_swapped, "eight"),
        (test_which_move_was_chosen_in_secret, "chofugo"),
        (test_which_move_was_chosen_in_secret, "gops"),
    ],
)
def test_a_secret_that_everyone_is_told_is_caught(test, name, monkeypatch):
    monkeypatch.setattr(Deal, "whisper", lambda deal, seats, secret, otherwise=None: deal.log.append(secret))
    caught(test, name)


@pytest.mark.parametrize("name", sorted({*SECRET_CHOICES} - {"chofugo"}))
def test_a_sealed_move_in_a_view_is_caught(name, monkeypatch):
    engine = type(cardlib.new(name)._deal)
    monkeypatch.setattr(engine, "see", lambda deal, seat, honest=engine.see: honest(deal, seat) | {"all": deal.sealed})
    caught(test_which_move_was_chosen_in_secret, name)


@pytest.mark.crashes
def test_two_crashes_are_not_taken_for_the_same_frame(monkeypatch):
    monkeypatch.setattr(type(cardlib.GAMES["hearts"]), "scene", lambda *_, **__: 1 / 0)
    caught(test_moving_hidden_cards_about, "hearts", "the table crashed")
