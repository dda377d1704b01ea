"""The joker's name is a word, so it has to fit the sentence that it is put into."""

import pytest

from cardlib.core.cards import CARDS, JOKER, move
from cardlib.core.voice import Voice

TWO = CARDS["S2"]


@pytest.mark.parametrize(
    ("lang", "phrase", "value", "said"),
    [
        ("en", "May you name {it}?", (JOKER,), "May you name the joker?"),
        ("en", "**{it} cannot be played.** Draw.", JOKER, "The joker cannot be played. Draw."),
        ("en", "No. {it} is higher.", JOKER, "No. The joker is higher."),
        ("en", "Of the two, **{it} wins.**", JOKER, "Of the two, the joker wins."),
        ("en", "Aki leads {it:row}.", [JOKER], "Aki leads the joker."),
        ("en", "Try {it}.", move(cards=[JOKER], named="H"), "Try the joker → ♥."),
        ("en", "Aki plays a {it}.", JOKER, "Aki plays a joker."),
        ("en", "The starting {it} is wild.", JOKER, "The starting joker is wild."),
        ("en", "You catch Aki’s {it}.", JOKER, "You catch Aki’s joker."),
        ("en", "{it} cannot open.", (JOKER, TWO), "The joker and ♠2 cannot open."),
        ("en", "You draw {it}.", (JOKER, TWO, JOKER), "You draw ♠2 and 2 jokers."),
        ("en", "Play {it:or}.", (TWO, JOKER, JOKER), "Play ♠2 or the joker."),
        ("en", "Aki leads {it:row}.", (TWO, JOKER, JOKER), "Aki leads ♠2 Joker Joker."),
        ("en", "{it}", JOKER, "Joker"),
        ("en", "{it}", move("call", [JOKER]), "Call Joker"),
        ("en", "Aki: {it}", JOKER, "Aki: Joker"),
        ("en", "50 ({it})", JOKER, "50 (Joker)"),
        ("en", "“{it}” is not allowed.", JOKER, "“Joker” is not allowed."),
        ("ja", "{it} は出せません。", JOKER, "ジョーカーは出せません。"),
        ("ja", "{it} は出せません。", TWO, "♠2 は出せません。"),
        ("ja", "{it} を出します。", move(cards=[JOKER], named="H"), "ジョーカー → ♥ を出します。"),
    ],
)
def test_the_joker_fits_its_place(lang, phrase, value, said):
    assert Voice(lang, {"phrase": {lang: phrase}}).word("phrase", it=value) == said


def test_a_player_called_joker_is_not_the_card():
    voice = Voice("en", {"phrase": {"en": "{seat:name} beats {card}."}}, names=["Joker"])
    assert voice.word("phrase", seat=0, card=JOKER) == "Joker beats the joker."
