"""The printouts in Chromium: how many pages of A4 each takes, and that nothing spills or overlaps."""

import re

import pytest

import cardlib
from cardlib.classroom import results
from cardlib.classroom.summary import Again, Learnt, Pooled, Summary, Voted
from cardlib.core.ours import Ours
from cardlib.lessons.plan import plan_of
from cardlib.lessons.reader import built_in
from cardlib.publish import paper
from cardlib.publish.paper import summary
from cardlib.text.words import LANGUAGES

pytestmark = pytest.mark.browser

FAULTS = """() => {
  const box = (node) => node.getBoundingClientRect();
  const faults = [];
  for (const frame of document.querySelectorAll("body, .question, td")) {
    const outer = box(frame);
    for (const node of frame.querySelectorAll(".card, .plate, span, p, table")) {
      const { left, right, bottom, width } = box(node);
      if (width && (left < outer.left - 1 || right > outer.right + 1 || bottom > outer.bottom + 1))
        faults.push(`spills: ${node.outerHTML.slice(0, 80)}`);
    }
  }
  const things = [...document.querySelectorAll(".card, .plate, .choices > *")].map(box);
  things.forEach((a, at) => {
    for (const b of things.slice(at + 1))
      if (a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1)
        faults.push(`overlap at ${a.left}, ${a.top}`);
  });
  return faults;
}"""

A4 = (595, 842)
FULLEST = [
    ("page_one", "plan", "ja", 1),
    ("gops", "worksheet", "ja", 1),
    ("nobunaga", "worksheet", "en", 2),
    ("two_ten_jack", "key", "ja", 1),
]


def fullest_summary(info, lang):
    """Forty pupils with the longest names, none of whom finished, and who missed the wordiest rules."""
    advice = max((its.help for its in plan_of(info).stumbles), key=lambda text: len(text[lang]))
    rules = sorted(info.rules.values(), key=lambda rule: -len(rule.text(lang)))
    steps = [Learnt(number, step, 39) for number, step in enumerate(built_in(info).steps, 1)]
    pooled = [Pooled(tally, 100, 0.5) for tally in results.tallies(info)]
    votes, again = [Voted(rule, 20, 40) for rule in rules], [Again(rule, 40, 400, advice) for rule in rules]
    behind = [("あ" * 12, 10)] * 40
    return summary.render(
        Summary(info, Ours(info), info.name, 40, steps, 20, behind, votes, 20, [-13, 13], pooled, again), lang
    )


def sheets(page, html):
    page.set_content(html)
    assert page.evaluate(FAULTS) == []
    assert page.locator("button").is_hidden()
    sizes = re.findall(rb"/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]", page.pdf(prefer_css_page_size=True))
    return [(round(float(w)), round(float(h))) for w, h in sizes]


def test_the_fullest_pages_fit_a4(browser):
    with browser.new_page() as page:
        page.emulate_media(media="print")
        for game, kind, lang, count in FULLEST:
            assert sheets(page, paper.render(game, kind, lang, 4821)) == [A4] * count, (game, kind, lang)
        for lang in LANGUAGES:
            assert sheets(page, fullest_summary(cardlib.GAMES["nobunaga"], lang)) == [A4], lang
