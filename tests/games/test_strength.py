"""The order of strength that every trick game shows beside its trick."""

from random import Random

import pytest

import cardlib
from cardlib.core.cards import CARDS
from cardlib.core.voice import Voice
from cardlib.games.families.tricks import PLAIN, strength_strip
from cardlib.games.nap.engine import RANKINGS
from cardlib.games.nobunaga.ranking import ladder
from cardlib.games.page_one.ranking import RANKING
from cardlib.lessons.practice import ask, askable
from cardlib.publish import paper
from cardlib.text.words import LANGUAGES, Words
from tests.support.playing import positions

every_game = pytest.mark.parametrize("name", ["hearts", "frog", "page_one", "nap", "two_ten_jack", "nobunaga"])

USUAL = cardlib.GAMES["nobunaga"].settle(None, {})[1]


@pytest.mark.parametrize(
    ("ranking", "trick", "rungs"),
    [
        (PLAIN, "C5 HA CK D2", "trick CK C5 now, others HA D2"),
        (RANKINGS["H"], "C5 H2 DA", "trumps H2 now, trick C5, others DA"),
        (RANKINGS["H"], "H5 H9 DA", "trumps H9 H5 now, others DA"),
        (RANKING, "C5 JK CA", "joker JK now, trick CA C5"),
        (RANKING, "JK C5", "joker JK now, trick C5"),
        (ladder("H", False, USUAL), "CK C9 CQ C2", "same-two C2 now, trick CK CQ C9"),
        (ladder("H", False, USUAL), "CK C9 DQ C2", "trick CK C9 C2 now, others DQ"),
        (ladder("H", False, USUAL), "CK HQ HJ DQ", "other-queen DQ now, trump-jack HJ, trumps HQ, trick CK"),
        (ladder("H", False, USUAL), "JK JK HQ SA", "trump-queen HQ now, spade-ace SA, joker-lead JK, others JK"),
        (ladder("H", True, USUAL), "CK HJ H5 C2", "trick CK C2 now, others HJ H5"),
    ],
)
def test_each_card_stands_on_the_rung_that_it_really_has(ranking, trick, rungs):
    chips = strength_strip(ranking, [CARDS[card] for card in trick.split()]).chips
    drawn = [[chip.words.key.removeprefix("rung."), *chip.cards, chip.state] for chip in chips if chip.cards]
    assert ", ".join(" ".join(each).strip() for each in drawn) == rungs


@every_game
def test_the_strip_holds_the_trick_on_the_table_with_the_winner_first(name):
    info, tricks = cardlib.GAMES[name], 0
    voices = [Voice(lang, info.phrases) for lang in LANGUAGES]
    for game in (game for seed in range(3) for game in positions(cardlib.new(name, seed=seed), Random(seed), 80)):
        for held in (False, True):
            scene = info.scene(game.view(0), held)
            faces = [face for place in scene.places for face in place.played]
            if not faces:
                continue
            chips = scene.strips[0].chips
            cards = [card for chip in chips for card in chip.cards]
            assert sorted(cards) == sorted(face.card for face in faces)
            assert [chip.cards[0] for chip in chips if chip.state == "now"] == cards[:1]
            assert all(face.card == cards[0] for face in faces if face.mark == "best")
            assert not any(chip.cards for chip in chips if chip.state == "off")
            assert all(voice.plain(chip.words) and voice.plain(chip.why) for voice in voices for chip in chips)
            tricks += 1
    assert tricks > 10


@every_game
def test_no_question_shows_it_on_screen_or_on_paper(name):
    info = cardlib.GAMES[name]
    for rule in askable(name):
        assert ask(name, rule, 1).scene.strips == []
    assert Voice("en", info.phrases).plain(Words("strip.strength")) not in paper.render(info, "worksheet", "en", 1)
