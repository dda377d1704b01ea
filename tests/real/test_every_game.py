"""What holds for the Real cards tab of every game."""

from collections import Counter
from random import Random

import pytest

import cardlib
from cardlib.authoring.asking import Choice
from cardlib.core.cards import JOKER, PACK
from cardlib.real.dealing import dealing
from cardlib.real.putting import phrases, put, real_of
from cardlib.screens.deferred import open_real
from cardlib.testing.playing import settings_of
from tests.support.playing import some_setups
from tests.support.real import examples, tour
from tests.support.screens import Screen
from tests.support.texts import bare

GAMES = [cardlib.GAMES[name] for name in cardlib.GAMES.built_in]
every_game = pytest.mark.parametrize("info", GAMES, ids=lambda info: info.id)


def set_ups(info):
    """Every number of players, with each preset and each value of each option."""
    singles = [{name: value} for name, option in info.options.items() for value in settings_of(option)]
    for options in ({}, *singles, *(preset.options for preset in info.presets.values())):
        for players in info.players:
            try:
                yield cardlib.new(info.id, players, seed=players, **options)
            except cardlib.SetupError:
                assert put(info, options, real_of(info).set_up, {"players": players}).fault


@every_game
def test_the_set_up_is_that_of_real_deals(info):
    for game in set_ups(info):
        layout = put(info, game.options, real_of(info).set_up, {"players": game.players}).result
        how, deal = dealing(layout), game._deal
        pack = [card for card in PACK if card not in how.out] * how.packs + [JOKER] * how.jokers
        assert Counter(pack) == Counter(card for pile in deal.piles() for card in pile.cards)
        assert sum(map(len, how.hands)) + sum(len(heap.cards) for heap in layout.middle) == len(pack)
        assert [len(hand) for hand in how.hands] == [len(deal.dealt(seat)) for seat in range(game.players)]
        assert not how.first or tuple(how.first) == game.to_act or game.asking


@every_game
def test_each_question_has_an_example_of_at_most_eight_taps(info):
    taps = examples(info)["questions"]
    assert [*taps] == [question.id for question in real_of(info).questions]
    for at, keys in enumerate(taps.values()):
        assert len(keys.split()) + bool(at) <= 8


@every_game
@pytest.mark.parametrize("lang", ["ja", "en"])
def test_the_examples_get_their_answers(info, lang):
    screen = Screen(open_real(info, lang))
    for place in tour(screen, info):
        shown = screen.frame["shown"]
        if place.endswith("answered"):
            assert any(line["rule"] for line in shown["lines"]), place
        assert not (info.for_children and lang == "ja" and bare(screen.frame))
    assert len(shown["tallies"]) == info.default_players


@every_game
def test_no_run_of_taps_breaks_it(info):
    """`Screen` fails on a fault, such as a phrase that is missing."""
    answered = 0
    for count, setup in enumerate(some_setups(info.id, 4)):
        rng, players = Random(setup.pop("seed")), setup.pop("players")
        options = {name: value for name, value in setup.items() if name != "game"}
        screen = Screen(open_real(info, ("ja", "en")[count % 2], players, options), device=None)
        for _ in range(100):
            rare = rng.random() < 0.15
            keys = [key for key in screen.keys if key.startswith(("tab:", "question:", "clear", "pad:cancel")) == rare]
            key = "ok" if "ok" in keys and rng.random() < 0.25 else rng.choice(keys or screen.keys)
            screen.press(key, rng.randrange(4))
            answered += screen.frame["shown"].get("tone") in ("right", "wrong")
            assert not (info.for_children and screen.frame["lang"] == "ja" and bare(screen.frame))
    assert answered


@every_game
def test_the_card_can_be_said_under_every_option(info):
    for game in set_ups(info):
        outcome = put(info, game.options, real_of(info).card, {"players": game.players})
        assert outcome.result
        assert all(isinstance(field, Choice) for field in outcome.fields)


@every_game
def test_its_words_are_in_both_languages(info):
    assert all(text.keys() >= {"ja", "en"} for text in phrases(info).values())
