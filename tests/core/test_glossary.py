import re

import pytest

import cardlib
from cardlib.core.voice import Voice
from cardlib.publish.pages import pages
from cardlib.text.words import LANGUAGES

HEARTS = cardlib.GAMES["hearts"].glossary


def marked(lang, text):
    spans = HEARTS.mark(Voice(lang).spans({lang: text}))
    assert "".join(span.text for span in spans) == Voice(lang).plain({lang: text})
    return [(span.text, span.term) for span in spans if span.term]


def test_the_first_mention_of_each_whole_word_is_marked():
    assert marked("en", "Tricks suitably led: a **trick** in hand.") == [
        ("Tricks", "trick"),
        ("led", "lead"),
        ("hand", "hand"),
    ]
    assert marked("ja", "親切な親の切り札") == [("親", "dealer"), ("切", "trump"), ("り", "trump"), ("札", "trump")]


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_link_from_a_notebook_has_its_entry(lang):
    sources = {page.path: "".join(cell.source for cell in page.cells) for page in pages() if page.path.startswith(lang)}
    entries = set(re.findall('<dt id="(.*?)">', sources[f"{lang}/glossary.ipynb"]))
    for name in cardlib.GAMES:
        links = set(re.findall('href="glossary.ipynb#(.*?)"', sources[f"{lang}/{name}.ipynb"]))
        assert links
        assert links <= entries
