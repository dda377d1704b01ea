"""Cards and moves as people type them."""

import copy
import pickle
import time
import tomllib
import unicodedata
from random import Random

import pytest

import cardlib
from cardlib.core.cards import CARDS, PACK, SYMBOLS
from cardlib.core.reading import read_cards, read_move, read_suit
from cardlib.core.voice import Voice
from cardlib.lessons.faults import LessonFaults
from cardlib.lessons.fields import Section, with_its_steps
from cardlib.lessons.reader import read_steps
from tests.support.playing import positions, some_setups

VERBS = cardlib.GAMES["nobunaga"].verbs

CARD_SPELLINGS = {
    "H10": "h10|10H|♥10|Ｈ１０|ハートの10|はーとの１０|♥️10| 10♡ |TH|ハートの十|ﾊｰﾄ10|10-H|「♥10」|a ten of hearts",
    "SQ": "queen of spades|the queen of spades|The Queen of Spades.|スペ12|すぺーどのくいーん|スペード十二|12♠",
    "CA": "クローバーのエース|C1|クラブの一|an ace of clubs|a club",
    "JK": "ジョーカー|the Joker|🃏|🃟|ばば",
    "D9 S9": "9d9s|9♦9♠|D9S9|♦9♠9|D9 9S|9 D S 9|♦♠9|9 of diamonds and spades|♦ 9♠ 9|['D9', 'S9']",
    "C5 D5": "C5 and D5|クラブの5とダイヤの5|c5, d5|C5　D5|クラブとダイヤの5|5c+5d|C5-D5",
    "SA SK": "スペードのA・K|スペードのAとK|A and K of spades|AKs|♠A-K|ace, king of spades|♠A K",
    "SA SK S10": "S: A K 10|♠AKT|♠AK10|A, K and 10 of spades|AK10♠|♠A-K-10",
    "S10 S9 S8 H4 H3": "♠1098 ♥43|T98s 43h|♠10 9 8 ♥4 3|♠1098 43♥|♠10 9 8, 4 3♥|S: 10 9 8 H: 4 3",
    "SA HK": "♠A K♥|S A K H|A♠ ♥K",
    "SJ SK": "♠JK",
    "SA JK": "♠A JK|A♠JK|♠Aとジョーカー",
    "S2 JK JK": "♠2 and 2 jokers|♠2・ジョーカー×2|スペ2とジョーカー2枚",
}
MOVE_SPELLINGS = {
    "H8=S": "H8->S|♥8=スペード|♥8 → ♠|8h => s|Ｈ８ー＞Ｓ|eight of hearts naming spades",
    "H8=S!": "Ｈ８＝ｓ！|♥8 → ♠ with the call|♥8 → ♠（かけ声つき）",
    "C5 D5": "d5 c5|play 5d5c|ダイヤの5とクラブの5を出す",
    "pass": "パス|ぱす|PASS",
    "draw": "ひく|引く|ドロー",
    "bid 12 H": "bid ♥12|宣言 ハート12|Bid 12H|bid twelve hearts|ハートで12枚を宣言|宣言：ハートの十二|bid 12=H",
    "bid 14 C": "bid ♣14|bid C14",
    "bid 10 S": "bid ♠10|bid 10s|bid 10 s",
    "bid 3": "bid three|bid 3 tricks",
    "give S2 JK": "give jk 2s|♠2とジョーカーをわたす",
    "give S2": "give 2S|give 2♠|give the 2 of spades|give two spades",
    "call HQ": "call ♥12|Name ♥Q|ハートのクイーンを指名",
    "slap 350": "slap 350|たたく ３５０ms",
}


@pytest.mark.parametrize("meant", CARD_SPELLINGS)
def test_cards_are_read_in_the_order_typed(meant):
    texts = CARD_SPELLINGS[meant].split("|")
    assert {text: " ".join(read_cards(text)) for text in texts} == dict.fromkeys(texts, meant)


@pytest.mark.parametrize("meant", MOVE_SPELLINGS)
def test_moves_are_read(meant):
    texts = MOVE_SPELLINGS[meant].split("|")
    assert {text: read_move(text, VERBS) for text in texts} == dict.fromkeys(texts, meant)


def test_a_list_is_one_move():
    assert read_move(["D5", "5♣"], VERBS) == "C5 D5"


def test_unicodes_cards_are_what_their_names_say():
    names = {chr(code): unicodedata.name(chr(code), "") for code in range(0x1F0A1, 0x1F0DF)}
    names = {sign: name for sign, name in names.items() if " OF " in name and "KNIGHT" not in name}
    assert read_cards("".join(names)) == list(PACK)
    assert [cardlib.Card(name.removeprefix("PLAYING CARD ")) for name in names.values()] == list(PACK)


@pytest.mark.parametrize(
    ("text", "one", "other"),
    [
        ("♠A K Q♥", "SA HK HQ", "SA SK HQ"),
        ("♠AJK", "SA JK", "SA SJ SK"),
        ("♠3-5", "S3 S5", "S3 S4 S5"),
        ("♠Q-A", "SQ SA", "SQ SK SA"),
        ("a 5 of hearts", "HA H5", "H5"),
    ],
)
def test_what_is_ambiguous_shows_both_readings(text, one, other):
    with pytest.raises(cardlib.UnreadableMove) as error:
        read_cards(text)
    assert f"'{one}' or '{other}'" in error.value.explain("en")
    assert f"「{one}」とも「{other}」" in error.value.explain("ja")


@pytest.mark.parametrize(
    ("text", "part", "cause"),
    [
        ("SA Banana H3", "Banana", " in "),
        ("ｽﾍﾟｰﾄﾞの5とほしの3", "ほし", " in "),
        ("クラブの５とダイヤの１５", "１５", "as a rank"),
        ("H100", "100", "as a rank"),
        ("JK 10", "10", "no suit"),
        ("JK S", "S", "no rank"),
        ("SA 10H 5", "SA 10H 5", "pair up"),
        ("H8 S", "H8 S", "pair up"),
        ("two kings", "two kings", "pair up"),
        ("H8->X", "X", "as a suit"),
        ("SA 🂬", "🂬", "knight"),
        ("slap -5", "-", " in "),
    ],
)
def test_the_part_that_cannot_be_read_is_named_as_it_was_typed(text, part, cause):
    with pytest.raises(cardlib.UnreadableMove, match=cause) as error:
        read_move(text, VERBS)
    assert all(repr(part) in error.value.explain(lang) for lang in ("ja", "en"))


@pytest.mark.parametrize("text", ["", "H", "X9", "!", "passport", "H8=", "of", None, 7, "H5 " * 10**6], ids=range(10))
def test_unreadable_text_is_not_an_illegal_move(text):
    with pytest.raises(cardlib.UnreadableMove, match="Cannot read") as error:
        cardlib.new("hearts").play(1, text)
    assert len(str(error.value)) < 200


def test_any_text_is_soon_read_or_refused():
    rng = Random(1)
    pieces = [*"shdc♠♥0129ajkqt のと,-:!=>🂡十ﾟ", "of", "bid ", "give ", "a ", "an ", "jk", "the ", "枚", "jokers"]
    texts = ["".join(rng.choices(pieces, k=rng.randint(1, 7))) for _ in range(3000)]
    texts += ["s" + "a" * 1990 + "h", "sa a" * 490 + "h", " " * 1999 + "x", "!" * 1999 + "x", "bid " + "9" * 1990]
    began, read = time.process_time(), 0
    for text in texts:
        try:
            made = read_move(text, VERBS)
        except cardlib.UnreadableMove as error:
            assert error.explain("ja") != error.explain("en")
        else:
            read += 1
            assert read_move(str(made), VERBS) == made, text
    assert read > 20
    assert time.process_time() - began < 5


@pytest.mark.parametrize("game", cardlib.GAMES)
def test_every_printed_move_reads_back_as_itself(game):
    info, moves = cardlib.GAMES[game], set()
    for setup in some_setups(game, 3):
        for now in positions(cardlib.new(**setup), Random(1), 120):
            moves.update(made for seat in now.to_act for made in now.legal_moves(seat)[:60])
    assert moves
    voices = [Voice(lang, {"it": {lang: "{move}"}}, info.phrases) for lang in ("ja", "en")]
    for made in moves:
        for text in (str(made), *(voice.word("it", move=made) for voice in voices)):
            assert read_move(text, info.verbs) == made, text


@pytest.mark.parametrize("lang", ["ja", "en"])
def test_every_printed_card_and_list_of_cards_reads_back_as_itself(lang):
    voice, rng = Voice(lang, {"list": {lang: "{cards}"}, "row": {lang: "{cards:row}"}}), Random(1)
    for card in CARDS.values():
        assert cardlib.Card(card.label) is cardlib.Card(voice.spoken(card)) is card
    for suit, mark in SYMBOLS.items():
        assert read_suit(mark) == read_suit(voice.word(f"suits.{suit}")) == suit
    for _ in range(100):
        cards = rng.sample(PACK, rng.randint(1, 6)) + [CARDS["JK"]] * rng.randint(0, 2)
        for text in (voice.word("list", cards=cards), voice.word("row", cards=cards), str(cards)):
            assert read_cards(text) == cards, text
        assert read_cards(rng.choice(("", " ", "と")).join(map(voice.spoken, cards[:-1]))) == cards[:-1]


def test_the_plain_values_read_text_and_cards_stay_interned():
    assert cardlib.Card("SA").suit == "S"
    for hand in (cardlib.Hand("SA H10"), cardlib.Hand(["as", CARDS["H10"]]), cardlib.Hand(iter(["♠A", "10h"]))):
        for same in (hand, copy.deepcopy(hand), pickle.loads(pickle.dumps(hand))):
            assert type(same) is cardlib.Hand
            assert [id(card) for card in same] == [id(CARDS["SA"]), id(CARDS["H10"])]
    assert cardlib.Hand() == cardlib.Hand("") == ()
    with pytest.raises(cardlib.UnreadableMove, match="is 2 cards"):
        cardlib.Card("SA SK")
    with pytest.raises(cardlib.UnreadableMove, match="Cannot read 7"):
        cardlib.Hand(7)


def test_positions_and_records_use_the_same_grammar():
    hands = ["♣6K ダイヤの5", "9c4s8d", "🂻 S7 ten of diamonds", "H4, SQ and D3"]
    game = cardlib.new("hearts", position={"hands": hands})
    game.play(1, "the nine of clubs")
    assert set(game.view(0).hand) == {"C6", "CK", "D5"}
    assert cardlib.load(game.record().replace('"C9"]', '"9♣"]')).moves == ((1, "C9"),)


def test_a_lessons_goal_reads_any_value_that_is_a_card_or_a_move():
    source = """
        [[steps]]
        title = "t"
        text = "t"
        ask = "t"
        done = "t"
        task = "play"
        goal.must = [{ event = "bidding", move = "宣言 ハート12", top = "9♦", phase = "first" }]
        solution = "bid ♥12"
    """
    top = Section(LessonFaults(""), fields=tomllib.loads(source))
    (step,) = read_steps(cardlib.GAMES["nobunaga"], *with_its_steps(top)).values()
    assert step.solution == ("bid 12 H",)
    assert step.goal.must[0].values == {"move": "bid 12 H", "top": "D9", "phase": "first"}
