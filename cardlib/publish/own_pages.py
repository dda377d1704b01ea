"""What the notebook of a teacher's own lesson says. It carries the lesson's text, and needs no other file."""

from __future__ import annotations

import html
import re
from collections.abc import Mapping
from typing import Any
from urllib.parse import quote

from cardlib.lessons.own import OwnLesson
from cardlib.publish.cells import NOTEBOOK_ONLY, Cell, Page, Writer, registering
from cardlib.publish.markdown import GLOSSARY, markdown, raised
from cardlib.publish.pages import game_page
from cardlib.text.markup import Span, to_html
from cardlib.text.words import Text

TABS = ["learn", "play", "rules", "ours"]

AWKWARD = re.compile(
    r"[\x00-\x09\x0b-\x1f<>&*_`\[\]{}~|$\\#@]|://|www\.|^(?!\n)(\s|[-+=:]|\d+[.)])", re.MULTILINE | re.IGNORECASE
)
"""What Markdown or MathJax might act on."""


def as_text(spans: list[Span], glossary: str = "") -> str:
    """One line of HTML in which neither Markdown nor MathJax finds anything to do.

    MathJax looks in the rendered page, but takes no delimiter that is in an element of its own.

    >>> as_text([Span("<i> $1\\n`x`")])
    '&lt;i&gt; <span>&#36;</span>1<br>&#96;x&#96;'
    """
    line = re.sub(r"[*_`\[\]{}~|]", lambda found: f"&#{ord(found[0])};", to_html(spans, glossary))
    line = re.sub(r"[$\\]", lambda found: f"<span>&#{ord(found[0])};</span>", line)
    return "<br>".join(raised(line).splitlines())


def block(spans: list[Span], level: int = 0, anchors: Mapping[str, str] | None = None) -> str:
    """A paragraph, or a heading of some level. It is plain Markdown, unless only HTML would keep it as text.

    >>> block([Span("Take it!")], 2), block([Span("- one")])
    ('## Take it!', '<p>- one</p>')
    """
    text = "heading " * level + "".join(span.text + span.reading for span in spans)
    if AWKWARD.search(text) or any("\n" in span.text for span in spans if level or span.bold or span.reading):
        tag = f"h{level}" if level else "p"
        return f"<{tag}>{as_text(spans, GLOSSARY)}</{tag}>"
    return f"{'#' * level} {markdown(spans, anchors)}".strip().replace("\n", "  \n")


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
        "anchors": usual.about["anchors"],
        "chosen": usual.about["chosen"],
        "rules_of": info.id,
        "steps": list(writer.contents(lesson, lesson)),
    }
    if alone:
        others: list[dict[str, str]] = [link for link in about["languages"] if link["lang"] in lesson.languages]
        links = [link | {"href": quote(notebook_name(lesson, link["lang"]), errors="replace")} for link in others]
        about |= {"alone": True, "home": "#learn", "languages": links}
    cells = [
        Cell("title", "markdown", f"{block(title, 1)}\n\n{writer.say('book.run')}", NOTEBOOK_ONLY),
        Cell("setup", "code", _setup(lesson, lang), {"jupyter": {"source_hidden": True}}),  # it holds the answers
    ]
    for number, step in enumerate(lesson.steps, 1):
        place = {"cardlib": {"part": "learn", "step": step.id}}
        spans = voice.spans(step.text)
        text = block(spans if alone else info.glossary.mark(spans), anchors=writer.anchors)
        heading = block([Span(f"{number}. "), *voice.spans(step.title)], 2)
        more = writer.folded(block(voice.spans(step.more)) if step.more else "")
        cells.append(Cell(f"text-{step.id}", "markdown", f"{heading}\n\n{text}{more}", place))
        cells.append(Cell(f"step-{step.id}", "code", f'lesson.step("{step.id}")', place))
    for cell in usual.cells:
        if cell.id == "play-text" or cell.metadata.get("cardlib", {}).get("part") in (*TABS[1:], "words"):
            cells.append(cell._replace(source=_unlinked(cell.source)) if alone and cell.kind == "markdown" else cell)
    return Page(notebook_name(lesson, lang) if alone else f"{lang}/{lesson.key}.ipynb", about, cells)


def link_cell(lesson: OwnLesson, listed: Text | str, lang: str, label: str) -> Cell:
    """For a home page."""
    title = [Span(listed)] if isinstance(listed, str) else Writer(lang).voice.spans(listed)
    if re.fullmatch("# .*", block(title, 1)):
        return Cell(lesson.key, "markdown", f"**{label}**: [{markdown(title)} ›]({lesson.key}.ipynb)", {})
    link = f'<a href="{lesson.key}.ipynb">{as_text(title)} ›</a>'
    return Cell(lesson.key, "markdown", f"<p><b>{html.escape(label)}</b>: {link}</p>", {})


def _setup(lesson: OwnLesson, lang: str) -> str:
    """Whatever comes from the file is written by repr, so it is a string to Python and never code."""
    source = "".join(f"        {line!r}\n" for line in lesson.source.splitlines(keepends=True))
    arguments = f'{lesson.name + ".toml"!r},\n    lang="{lang}",\n    prose=False,\n    of="{lesson.info.id}"'
    opening = f"import cardlib\n\n{registering(lesson.info)}"
    return f"{opening}lesson = cardlib.lesson(\n    {arguments},\n    source=(\n{source}    ),\n)"


def _unlinked(source: str) -> str:
    """A game word stays as text, and a link to another game goes."""
    source = re.sub(rf"\[([^\]]*)\]\({GLOSSARY}#[^)]*\)", r"\1", source)
    return re.sub(r" ?\[[^\]]*\]\([^)]*\.ipynb[^)]*\)", "", source)
