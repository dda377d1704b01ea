from functools import cache

import pytest

import cardlib
from cardlib.core.phrases import common_terms
from cardlib.core.voice import Voice
from cardlib.text.glossary import Glossary
from cardlib.text.markup import to_plain
from cardlib.text.words import LANGUAGES
from tests.support.texts import FAMILY, bare, own_texts, without_marks

every_game = pytest.mark.parametrize("info", cardlib.GAMES.values(), ids=cardlib.GAMES)

BASIC = {"suit", "rank", "bot"}  # of every game, whether or not its own texts use them


def marked(game, text):
    spans = Voice("ja").spans({"ja": text})
    found = cardlib.GAMES[game].glossary.mark(spans)
    assert to_plain(found) == to_plain(spans)
    return [(span.text, span.term) for span in found if span.term]


@cache
def sentences(info, lang):
    return [without_marks(text[lang]) for _, text in own_texts(info) if lang in text]


def mentions(glossary, info, lang):
    return [mention for sentence in sentences(info, lang) for mention in glossary.mentions(sentence)]


def test_the_first_mention_of_each_whole_word_is_marked():
    assert marked("hearts", "Tricks suitably led: a **trick** in hand.") == [
        ("Tricks", "trick"),
        ("led", "lead"),
        ("hand", "hand"),
    ]
    assert marked("nap", "親切な親の切り札") == [("親", "dealer"), ("切", "trump"), ("り", "trump"), ("札", "trump")]


@pytest.mark.parametrize(
    ("game", "other_sense", "its_sense", "term"),
    [
        ("chofugo", "The turn now runs from Aki.", "Beat the run.", "chofugo-run"),
        ("chofugo", "Aki deals.", "This deal is over.", "deal"),
        ("eight", "The deal passes to the left.", "The deal ends.", "deal"),
        ("hearts", "Cards rank A K Q.", "They have the same rank.", "rank"),
        ("frog", "It loses, and hands over ♥2.", "Look at your hand.", "hand"),
        ("nap", "Nothing will change hands.", "Look at Aki’s hand.", "hand"),
        ("takoyaki", "Aki discards it.", "Mix the discards.", "discards"),
        ("neko_no_me", "You can pass them on.", "Or pass.", "neko_no_me-pass"),
        ("neko_no_me", "the last one", "Press Last One.", "neko_no_me-last-one"),
        ("high_and_low", "Aces are high. Low to high: 2, 3", "Say High.", "high_and_low-high"),
        ("high_and_low", "ハイライト", "ハイ！", "high_and_low-high"),
        ("big_or_small", "a small number", "7 is Small.", "big_or_small-small"),
        ("chofugo", "その場で、場合によって", "場が流れます。", "chofugo-trick"),
    ],
)
def test_a_word_is_marked_only_in_the_sense_that_the_glossary_gives(game, other_sense, its_sense, term):
    assert marked(game, other_sense) == []
    assert [name for _, name in marked(game, its_sense)] == [term]


def test_a_word_has_the_sense_that_it_has_in_this_game():
    senses = {game: marked(game, "台札") for game in ("hearts", "eight", "pigs_tail", "chofugo", "takoyaki")}
    assert {game: [name for _, name in found] for game, found in senses.items()} == {
        "hearts": ["lead"],
        "eight": ["top-card"],
        "pigs_tail": ["pile"],
        "chofugo": ["chofugo-lead"],
        "takoyaki": [],
    }
    assert marked("takoyaki", "There is no trick to this game.") == []


def test_a_game_may_list_no_words():
    assert list(Glossary({}).mentions("a trick")) == []


@every_game
def test_a_game_lists_only_words_that_it_uses(info):
    used = {name for lang in LANGUAGES for name, _ in mentions(info.glossary, info, lang)}
    assert set(info.glossary.terms) == used | BASIC


@every_game
def test_a_game_explains_every_common_word_that_it_uses_in_both_languages(info):
    """A word that comes up once or twice may only be there to say that the game has no such thing."""
    own = {found[0] for lang in LANGUAGES for _, found in mentions(info.glossary, info, lang)}
    for name, term in common_terms().items():
        ja, en = ([found[0] for _, found in mentions(Glossary({name: term}), info, lang)] for lang in LANGUAGES)
        assert min(len(ja), len(en)) <= 2 or own & {*ja, *en}, name


@every_game
def test_no_spelling_belongs_to_two_of_a_games_words(info):
    terms = info.glossary.terms.values()
    spellings = [Voice(lang).plain(term.word) for term in terms for lang in LANGUAGES]
    spellings += [form for term in terms for form in term.forms]
    assert len(spellings) == len(set(spellings))


@pytest.mark.parametrize("info", FAMILY, ids=lambda info: info.id)
def test_children_can_read_every_meaning(info):
    for term in info.glossary.terms.values():
        assert bare([Voice("ja").spans(term.word), Voice("ja").spans(term.meaning)]) == []
        assert " " in term.meaning["ja"]
