"""The cells that notebooks are made of, and the Markdown in them."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from cardlib.core.info import GameInfo
from cardlib.core.voice import Voice
from cardlib.games import GAMES, Added
from cardlib.lessons.model import Lesson
from cardlib.publish import terms
from cardlib.publish.markdown import markdown
from cardlib.screens.wording import table_phrases, ui
from cardlib.text.words import LANGUAGES, Text, Words, flatten, read_toml

TEXT = read_toml(Path(__file__).with_name("text.toml"))


NOTEBOOK_ONLY = {"tags": ["notebook-only"]}


class Cell(NamedTuple):
    id: str
    kind: str  #: "markdown" or "code"
    source: str
    metadata: dict[str, Any]


class Page(NamedTuple):
    path: str
    about: dict[str, Any]  #: what the dashboard's template needs to know
    cells: list[Cell]

    @property
    def game(self) -> str | None:
        """The game that it is a notebook or a lab of."""
        return self.about.get("game", self.about.get("lab"))


class Writer:
    def __init__(self, lang: str, info: GameInfo | None = None) -> None:
        self.lang = lang
        self.info = info
        self.voice = Voice(lang, info.phrases if info else {}, dict(flatten(TEXT)), table_phrases())

    @cached_property
    def anchors(self) -> dict[str, str]:
        """Where the glossary has each of the game's terms, if not under its id."""
        named = terms.headings(self.info) if self.info and self.lang == "en" else {}
        return {name: terms.anchor(heading) for name, heading in named.items()}

    def prose(self, text: Text) -> str:
        """Markdown, with its game words linked to the glossary."""
        assert self.info
        return markdown(self.info.glossary.mark(self.voice.spans(text)), self.anchors)

    def say(self, what: str | Words | Text) -> str:
        """Markdown for a text, a phrase, or the key of one."""
        return markdown(self.voice.spans(Words(what) if isinstance(what, str) else what))

    def folded(self, more: str) -> str:
        """What waits behind "More" on a dashboard."""
        return more and f"\n\n#### {self.say(ui('more'))}\n\n{more.strip()}"

    def contents(self, lesson: Lesson, usual: Lesson) -> Iterator[dict[str, Any]]:
        """The steps, for the dashboard. One that begins a chapter has its title, and one not `usual` is set aside."""
        titles = chapter_titles(usual)
        for step in lesson.steps:
            chapter = {"chapter": self.read(titles[step.id])} if step.id in titles else {}
            aside = {} if step.id in usual.ids else {"aside": True}
            yield {"id": step.id, "title": self.voice.plain(step.title), **chapter, **aside}

    def read(self, what: Words | Text) -> list[list[str]]:
        """Text and readings, for the template to mark up."""
        return [[span.text, span.reading] for span in self.voice.spans(what)]

    def about(self, title: str, name: str) -> dict[str, Any]:
        return {
            "version": 1,
            "lang": self.lang,
            "title": title,
            "home": "index.ipynb",
            "languages": [
                language_link(other, f"../{other}/{name}.ipynb") for other in LANGUAGES if other != self.lang
            ],
            "words": {key: self.voice.word(f"page.{key}") for key in TEXT["page"]},
        }

    def header(self, about: dict[str, Any]) -> Cell:
        """What JupyterLab shows in place of the dashboard's own header."""
        links = [f"[{self.say('page.home')}](index.ipynb)", *map(markdown_link, about["languages"])]
        return Cell("links", "markdown", f"{' · '.join(links)}\n\n{self.say('book.run')}", NOTEBOOK_ONLY)


def registering(info: GameInfo) -> str:
    """The line that brings a game into a notebook's kernel. Ours need none, and nor does an installed plug-in."""
    if not isinstance(info, Added) or info in GAMES.installed:
        return ""
    return f"cardlib.register({str(info.folder)!r})\n"


def chapter_titles(lesson: Lesson) -> dict[str, Words]:
    """By the id of each chapter's first step."""
    numbered = enumerate(lesson.chapters, 1)
    return {steps[0].id: Words("book.chapter", n=n, title=chapter.title) for n, (chapter, steps) in numbered}


def language_link(lang: str, href: str) -> dict[str, str]:
    return {"lang": lang, "name": TEXT["page"]["language"][lang], "href": href}


def markdown_link(link: dict[str, str]) -> str:
    return f"[{link['name']}]({link['href']})"
