"""What the notebook of a teacher's own lesson says. It carries the lesson's text, and needs no other file."""

from __future__ import annotations

import html
import re
from typing import Any
from urllib.parse import quote

from cardlib.lessons.own import OwnLesson
from cardlib.publish.cells import NOTEBOOK_ONLY, Cell, Page, Writer, registering
from cardlib.publish.pages import game_page
from cardlib.text.markup import Span, to_html

TABS = ["learn", "play", "rules"]


def as_text(spans: list[Span], glossary: str = "") -> str:
    """One line of HTML in which neither Markdown nor MathJax finds anything to do.

    MathJax looks in the rendered page, but takes no delimiter that is in an element of its own.

    >>> as_text([Span("<i> $1\\n`x`")])
    '&lt;i&gt; <span>&#36;</span>1<br>&#96;x&#96;'
    """
    line = re.sub(r"[*_`\[\]{}~|]", lambda found: f"&#{ord(found[0])};", to_html(spans, glossary))
    line = re.sub(r"[$\\]", lambda found: f"<span>&#{ord(found[0])};</span>", line)
    line = line.replace("<rt>", '<rt><sup class="ck-reading">').replace("</rt>", "</sup></rt>")
    return "<br>".join(line.splitlines())


def notebook_name(lesson: OwnLesson, lang: str) -> str:
    return f"{lesson.name}.{lang}.ipynb"


def own_page(lesson: OwnLesson, lang: str, *, alone: bool = False) -> Page:
    """The lesson, then its game's table and rules.

    The page belongs among the built-in notebooks, and links to them, unless it is to stand `alone`.
    """
    info = lesson.info
    writer = Writer(lang, info)
    voice, usual = writer.voice, game_page(writer, info)
    title = voice.spans(lesson.title)
    about: dict[str, Any] = writer.about(voice.plain(lesson.title), lesson.key) | {
        "game": lesson.key,  # the browser keeps progress under this
        "heading": writer.read(lesson.title),
        "tabs": TABS,
        "chosen": usual.about["chosen"],
        "steps": list(writer.contents(lesson)),
    }
    if alone:
        others: list[dict[str, str]] = [link for link in about["languages"] if link["lang"] in lesson.languages]
        links = [link | {"href": quote(notebook_name(lesson, link["lang"]), errors="replace")} for link in others]
        about |= {"alone": True, "home": "#learn", "languages": links}
    cells = [
        Cell("title", "markdown", f"<h1>{as_text(title)}</h1>\n\n{writer.say('book.run')}", NOTEBOOK_ONLY),
        Cell("setup", "code", _setup(lesson, lang), {"jupyter": {"source_hidden": True}}),  # it holds the answers
    ]
    for number, step in enumerate(lesson.steps, 1):
        place = {"cardlib": {"part": "learn", "step": step.id}}
        spans = voice.spans(step.text)
        text = as_text(spans) if alone else as_text(info.glossary.mark(spans), "glossary.ipynb")
        heading = f"<h2>{number}. {as_text(voice.spans(step.title))}</h2>"
        more = writer.folded(f"<p>{as_text(voice.spans(step.more))}</p>" if step.more else "")
        cells.append(Cell(f"text-{step.id}", "markdown", f"{heading}\n\n<p>{text}</p>{more}", place))
        cells.append(Cell(f"step-{step.id}", "code", f'lesson.step("{step.id}")', place))
    for cell in usual.cells:
        if cell.id == "play-text" or cell.metadata.get("cardlib", {}).get("part") in (*TABS[1:], "words"):
            cells.append(cell._replace(source=_unlinked(cell.source)) if alone and cell.kind == "markdown" else cell)
    return Page(notebook_name(lesson, lang) if alone else f"{lang}/{lesson.key}.ipynb", about, cells)


def link_cell(lesson: OwnLesson, lang: str, label: str) -> Cell:
    """For a home page."""
    title = as_text(Writer(lang).voice.spans(lesson.title))
    link = f'<a href="{lesson.key}.ipynb">{title} ›</a>'
    return Cell(lesson.key, "markdown", f"<p><b>{html.escape(label)}</b>: {link}</p>", {})


def _setup(lesson: OwnLesson, lang: str) -> str:
    """Whatever comes from the file is written by repr, so it is a string to Python and never code."""
    source = "".join(f"        {line!r}\n" for line in lesson.source.splitlines(keepends=True))
    arguments = f'{lesson.name + ".toml"!r},\n    lang="{lang}",\n    prose=False,\n    of="{lesson.info.id}"'
    opening = f"import cardlib\n\n{registering(lesson.info)}"
    return f"{opening}lesson = cardlib.lesson(\n    {arguments},\n    source=(\n{source}    ),\n)"


def _unlinked(markdown: str) -> str:
    return re.sub(r"<a [^>]*>|</a>| ?\[[^\]]*\]\([^)]*\.ipynb[^)]*\)", "", markdown)
