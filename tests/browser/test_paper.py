"""The printouts in Chromium: how many pages of A4 each takes, and that nothing spills or overlaps."""

import re

import pytest

from cardlib.publish import paper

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

FULLEST = [
    ("page_one", "plan", "ja", 1),
    ("gops", "worksheet", "ja", 1),
    ("nobunaga", "worksheet", "en", 2),
    ("two_ten_jack", "key", "ja", 1),
]


def test_the_fullest_pages_fit_a4(browser):
    with browser.new_page() as page:
        page.emulate_media(media="print")
        for game, kind, lang, count in FULLEST:
            page.set_content(paper.render(game, kind, lang, 4821))
            assert page.evaluate(FAULTS) == [], (game, kind)
            assert page.locator("button").is_hidden()
            pdf = page.pdf(prefer_css_page_size=True)
            sizes = re.findall(rb"/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]", pdf)
            assert [(round(float(w)), round(float(h))) for w, h in sizes] == [(595, 842)] * count, (game, kind, lang)
