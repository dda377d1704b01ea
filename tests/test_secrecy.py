"""Changing cards that a seat cannot know changes nothing that it is shown, in any game."""

import json
from random import Random

import pytest

import cardlib
from cardlib.bots import tip
from cardlib.table.play import open_table
from tests.playing import midgame, piles, positions, some_setups

pytestmark = pytest.mark.parametrize("name", cardlib.GAMES)


def knows(seat, pile):
    return pile.known_to is None or seat in pile.known_to


def known_cards(game, seat):
    return {card for pile in piles(game) for card in (pile.cards if knows(seat, pile) else pile.exposed)}


def hidden_places(game, seat):
    """Each card that the seat cannot know, as its pile's list and its index there."""
    for pile in piles(game):
        exposed = list(pile.exposed)
        for at, card in enumerate(pile.cards):
            if card in exposed:
                exposed.remove(card)
            elif not knows(seat, pile):
                yield pile.cards, at
        assert not exposed


def shown(game, seat):
    """The view, and what is made from it: the hint, and for seat 0 the frames that a browser gets."""
    view = game.view(seat)
    everything = [view.to_dict(), tip(view, Random(1)) if view.legal_moves else None]
    if seat == 0:
        table = open_table(game, "en", None, None, "book", {})
        everything += [table.handle({"key": key}) | {"token": ""} for key in ("hello", "panel:log", "panel:recap")]
    return everything


def games(name, count=24):
    for setup in some_setups(name, count):
        rng = Random(setup["seed"])
        yield setup, midgame(setup, rng), rng


def test_moving_hidden_cards_about(name):
    changed = 0
    for _, game, rng in games(name):
        for seat in (0, rng.randrange(game.players), None):
            other = game.copy()
            hidden = list(hidden_places(other, seat))
            cards = [pile[at] for pile, at in hidden]
            rng.shuffle(cards)
            for pile, at in hidden:
                pile[at] = cards.pop()
            changed += piles(other) != piles(game)
            assert shown(other, seat) == shown(game, seat)
    assert changed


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
                assert shown(pair[0], seat) == (as_played if pair[1] is game else shown(pair[1], seat))
                compared += 1
    assert compared >= 10


def let_go(game):
    """The game once nobody has called out of turn. The engine waits only where a seat can, so compare what follows."""
    game = game.copy()
    while game.asking:
        game.play(game.to_act[0], "pass")
    return game


def public_course(game):
    """Where every card is, by count. If a swap changes this, it has changed what the rules make happen."""
    return [len(pile.cards) for pile in piles(game)], game.scores


def test_which_card_was_chosen_in_secret(name):
    for setup in some_setups(name, 3):
        rng = Random(setup["seed"])
        for game in positions(cardlib.new(**setup), rng, 40):
            for mover in game.to_act[:1]:
                moves = [move for move in game.legal_moves(mover) if move.cards and move.verb != "call"]
                seat = (mover + 1) % game.players
                outcomes = []
                for move in moves[:3]:
                    other = game.copy()
                    other.play(mover, move)
                    if known_cards(other, seat) == known_cards(game, seat) and known_cards(game, seat).isdisjoint(
                        move.cards
                    ):
                        outcomes.append(other.view(seat).to_dict())
                assert all(outcome == outcomes[0] for outcome in outcomes)


def test_a_seat_knows_no_other_hand_at_the_start(name):
    game = cardlib.new(name, seed=1)
    for seat in range(game.players):
        for pile in piles(game):
            if pile.name.startswith("hand ") and pile.name != f"hand {seat}":
                assert not knows(seat, pile)
                assert not pile.exposed
    assert game.view(None).hand == ()
