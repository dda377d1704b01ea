"""Every deal that the strong bot imagines agrees with all that its seat has seen, and no true deal is ruled out."""

import os
from collections import Counter
from random import Random

import pytest

import cardlib
from cardlib.bots import book_bot
from cardlib.bots.worlds import Worlds
from cardlib.lessons.attempt import Attempt
from cardlib.lessons.reader import built_in
from tests.support.playing import SEARCHED, piles, play, some_setups
from tests.support.witness import Witness, all_matched

SETUPS = 60 if os.environ.get("HYPOTHESIS_PROFILE") == "long" else 4
FOLLOWS_FROM_HIDDEN = {"ieyasu", "callers", "sealed", "received", "aside"}


def mixed_move(game, rng):
    seat = rng.choice(game.to_act)
    return seat, book_bot(game.view(seat), rng) if rng.random() < 0.5 else rng.choice(game.legal_moves(seat))


def is_hidden(pile, seat):
    return pile.known_to is not None and seat not in pile.known_to


def check_present(game, seat, deal):
    """The imagined engine shows the seat the same, holds every card, and differs only in what is hidden."""
    view, true = game.view(seat), game._deal
    assert deal.see(seat) == view.facts
    assert (deal.sorted(deal.hand(seat)), tuple(map(len, deal.hands))) == (view.hand, view.hand_sizes)
    assert (set(deal.legal(seat)), deal.to_act) == (set(view.legal_moves), view.to_act)
    assert Counter(card for pile in deal.piles() for card in pile.cards) == Counter(true.pack())
    for pile, real in zip(deal.piles(), true.piles(), strict=True):
        assert len(pile.cards) == len(real.cards)
        assert not Counter(real.exposed if is_hidden(real, seat) else real.cards) - Counter(pile.cards)
    lists = [pile.cards for pile in true.piles()]
    for name, value in vars(true).items():
        holds_cards = any(value is cards or (type(value) is list and any(cards is x for x in value)) for cards in lists)
        unused = (name == "leader" and getattr(true, "bidding", False)) or (name == "black" and game.players > 3)
        if not (holds_cards or unused or name in {"shuffle", "log", "exposed", "watcher", *FOLLOWS_FROM_HIDDEN}):
            assert getattr(deal, name) == value, name


def check_truth_is_possible(game, worlds):
    def fits(ways, seat):
        hand, at, size = game._deal.hands[seat], sum(ways._sizes[:seat]), ways._sizes[seat]
        takes = ways._takes[at : at + size]
        return not size or all_matched([[at for at, cards in enumerate(takes) if card in cards] for card in hand])

    assert any(all(fits(ways, seat) for seat in range(game.players)) for ways in worlds.ways)


def watch(game, seat, rng, most):
    """Play on, checking imagined deals at each of the seat's turns. Returns how many careless ones were caught."""
    witness, caught = Witness(game, seat), 0
    secret_hands = game.info.secret_hands and game.info.family != "guessing"
    for _ in range(most):
        if game.over:
            break
        if seat in game.to_act:
            worlds = Worlds(game.view(seat))
            for _ in range(3):
                deal = worlds.imagine(rng)
                check_present(game, seat, deal)
                assert not secret_hands or witness.allows(deal.hands), deal.hands
                assert not witness.rebuilt or set(deal.stock) <= witness.rebuilt
            if secret_hands:
                check_truth_is_possible(game, worlds)
                assert witness.allows(game._deal.hands)
                caught += not witness.allows(carelessly(game, seat, rng))
        witness.play(*mixed_move(game, rng)) if secret_hands else game.play(*mixed_move(game, rng))
    return caught


def carelessly(game, seat, rng):
    other = game.copy()
    hidden = [pile.cards for pile in piles(other) if is_hidden(pile, seat)]
    cards = [card for pile in hidden for card in pile]
    rng.shuffle(cards)
    for pile in hidden:
        pile[:] = [cards.pop() for _ in pile]
    return other._deal.hands


@pytest.mark.parametrize("name", SEARCHED)
@pytest.mark.slow
def test_imagined_deals_agree_with_the_whole_history(name):
    caught = 0
    for setup in some_setups(name, SETUPS):
        game, rng = cardlib.new(**setup), Random(setup["seed"])
        while game.options.get("deals", 1) > game.view(None).deal:  # the last deal has all that carries over
            game.play(*mixed_move(game, rng))
        caught += watch(game, rng.randrange(game.players), rng, 150)
    if game.info.family in ("tricks", "shedding") and name != "chofugo":  # its one kind of proof is tested below
        assert caught, "the check would pass a plain shuffle of the hidden cards"


@pytest.mark.parametrize("name", SEARCHED)
def test_deals_can_be_imagined_from_every_lessons_position(name):
    info, rng, imagined = cardlib.GAMES[name], Random(1), 0
    for step in built_in(info).steps:
        game = Attempt(info, step).game
        for _ in range(12):
            for seat in game.to_act:
                worlds = Worlds(game.view(seat))
                check_present(game, seat, worlds.imagine(rng))
                if info.secret_hands and info.family != "guessing":
                    check_truth_is_possible(game, worlds)
                imagined += 1
            if not game.over:
                game.play(*mixed_move(game, rng))
    assert imagined > 30


def imagined(game, seat, count=200):
    worlds, rng = Worlds(game.view(seat)), Random(1)
    return [worlds.imagine(rng) for _ in range(count)]


def test_every_possible_deal_is_about_as_likely():
    hands = ["S2 D2 D3", "S3 C3 C4", "H4 H5 C5", "S5 S6 H6"]
    game = cardlib.new("hearts", position={"hands": hands, "taken": ["", "", "", ""], "leader": 1}, deals=1)
    play(game, "1:S3, 2:H4, 3:S5, 0:S2, 3:H6")
    counts = Counter(sum(card.suit == "S" for card in deal.hands[1]) for deal in imagined(game, 0, 3000))
    # Seat 2 holds two of the 35 unseen cards that are not spades. Seat 1 holds two of the other 43, with 10 spades.
    for spades, ways in enumerate((33 * 32, 2 * 33 * 10, 10 * 9)):
        assert counts[spades] / 3000 == pytest.approx(ways / (43 * 42), abs=0.025)


def test_cards_passed_in_an_exchange_are_where_they_went():
    hands = ["S3 S4 H5 H9 DK", "C3 C6 D7 H8 S9", "D3 D6 C7 C8 SK", "H3 H4 D9 CJ SQ"]
    game = cardlib.new("chofugo", 4, position={"hands": hands, "places": [1, 2, 3, 4], "exchange": True}, deals=1)
    play(game, "3:give CJ SQ")
    for deal in imagined(game, 0):
        assert all(3 <= card.number <= 11 for card in deal.hands[3])
    play(game, "0:give S3 S4, 2:give SK, 1:give C3, 3:H3")
    while 0 not in game.to_act:
        game.play(game.to_act[0], "pass")
    assert all({"S3", "S4"} <= set(deal.hands[3]) for deal in imagined(game, 0))


@pytest.mark.parametrize("players", [3, 5])
def test_imagined_deals_agree_with_every_house_rule_of_chofugo(players):
    options = cardlib.GAMES["chofugo"].presets["everything"].options
    game = cardlib.new("chofugo", players, seed=2, deals=1, pass_out=True, **options)
    watch(game, 0, Random(2), 90)
    assert {"give", "discard", "bomb"} <= {move.verb for _, move in game.moves}


def test_ieyasu_is_whoever_may_hold_the_named_card():
    hands = ["S2 D2 D3", "S6 C3 C6", "H6 H5 C5", "SA S7 H7", "S8 D8 C8"]
    position = {"hands": hands, "nobunaga": 1, "bid": 12, "trumps": "H", "named": "SA"}
    game = cardlib.new("nobunaga", 5, position=position, deals=1)
    play(game, "1:S6, 2:H5, 3:S7, 4:S8")
    deals = imagined(game, 0)
    assert {deal.ieyasu for deal in deals} == {1, 3, 4}  # seat 2 has no spades; Nobunaga may have drawn it
    assert all("SA" in deal.hands[deal.ieyasu] for deal in deals)


def test_nobunaga_is_alone_only_if_he_drew_a_card():
    checked = 0
    for seed in range(40):
        game, rng = cardlib.new("nobunaga", 5, seed=seed, deals=1), Random(1)
        while not game.view(None).named or not game.view(None).trick.cards:
            game.play(game.to_act[0], book_bot(game.view(game.to_act[0]), rng))
        view = game.view(game.to_act[0])
        drew = any(event.key == "exchange.gives" and event.data["seat"] == view.nobunaga for event in view.history)
        if view.ieyasu is None and not drew:
            assert view.nobunaga not in {deal.ieyasu for deal in imagined(game, view.seat, 30)}
            checked += 1
    assert checked
