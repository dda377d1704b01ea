"""The notebooks' Markdown is plain, and the dashboard makes its HTML of it."""

import re

import pytest
from nbconvert.filters.markdown_mistune import markdown2html_mistune

import cardlib
from cardlib.lessons.own import open_lesson
from cardlib.publish.own_pages import link_cell, own_page
from cardlib.publish.pages import pages
from cardlib.text.words import LANGUAGES
from tests.released import sample
from tests.support.markdown import cell_html

PAGES = list(pages())
BY_PATH = {page.path: page for page in PAGES}


def prose(page):
    return "\n\n".join(cell.source for cell in page.cells if cell.kind == "markdown")


def shown(path, only=""):
    page = BY_PATH[path]
    cells = [cell for cell in page.cells if cell.kind == "markdown" and cell.id.startswith(only)]
    return "".join(cell_html(cell._asdict(), page.about) for cell in cells)


def test_english_has_no_tags_or_entities():
    lesson = open_lesson(cardlib.GAMES["hearts"].folder / "lesson.toml", "hearts")
    own = [own_page(lesson, "en", alone=alone) for alone in (True, False)]
    texts = [prose(page) for page in (*PAGES, *own) if not page.path.startswith("ja/")]
    texts.append(link_cell(lesson, lesson.title, "en", "Today").source)
    assert re.findall(r"</?[a-z][^>]*>|&#?\w+;", "".join(texts)) == []
    assert "ipynb" not in prose(own[0])


def test_japanese_has_only_the_tags_that_markdown_cannot_replace():
    text = "".join(prose(page) for page in PAGES if page.path.startswith("ja/"))
    assert set(re.findall(r"<(\w+)", text)) == {"ruby", "rt", "sup", "b", "span"}


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_link_finds_its_entry_in_jupyterlab_and_on_the_dashboard(lang):
    glossary = prose(BY_PATH[f"{lang}/glossary.ipynb"])
    found = re.findall("^### (.*)" if lang == "en" else '^### <span id="(.*?)">', glossary, re.MULTILINE)
    in_lab = [heading.replace(" ", "-") for heading in found]
    terms = re.findall('<dt id="(.*?)">', shown(f"{lang}/glossary.ipynb"))
    assert all(map(str.isascii, in_lab))
    assert len(set(in_lab)) == len(set(terms)) == len(found)
    for info in cardlib.GAMES.values():
        page = BY_PATH[f"{lang}/{info.id}.ipynb"]
        text = "\n\n".join(cell.source for cell in page.cells if "(glossary.ipynb#" in cell.source)
        html = cell_html({"source": text, "metadata": {}}, page.about)
        links = re.findall(r"\(glossary.ipynb#(.*?)\)", text)
        assert links
        assert [terms[in_lab.index(link)] for link in links] == re.findall('data-term="(.*?)"', html)
        assert "**" not in html
        assert re.findall('<dt id="(.*?)">', shown(page.path, "words")) == list(info.glossary.terms)


def test_the_dashboard_folds_more_and_sets_a_reason_apart():
    assert re.search(r"</p>\s*<details><summary>More</summary>\s*<p>", shown("en/hearts.ipynb", "text-"))
    assert re.search(r"<b>Our ruling.</b><span> [^<]+</span></p>", shown("en/hearts.ipynb", "rule-"))
    assert '>lead <small lang="ja"><ruby>台札<rt>だいふだ</rt></ruby></small></dt>' in shown("en/hearts.ipynb", "words")


def test_a_released_notebooks_html_is_left_as_it_is():
    book = sample("en/gops.ipynb")
    for cell in (cell for cell in book["cells"] if cell["cell_type"] == "markdown"):
        cell["source"] = "".join(cell["source"]) + "\n\n#### A teacher's note"
        assert cell_html(cell, book["metadata"]["cardlib"]) == markdown2html_mistune(cell["source"])
