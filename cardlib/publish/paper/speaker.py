"""Words and cards as HTML for a printed page. Every text is escaped here."""

import re
from functools import cache
from pathlib import Path
from typing import Any

from markupsafe import Markup

from cardlib.core.cards import Card
from cardlib.core.info import GameInfo
from cardlib.core.voice import Voice
from cardlib.lessons.practice.wording import phrases
from cardlib.publish.paper import ink
from cardlib.screens.wording import seat_names
from cardlib.text.markup import to_html
from cardlib.text.renaming import Renames
from cardlib.text.words import Phrases, Text, Words, flatten, read_toml


@cache
def own_phrases(easy: bool) -> Phrases:
    book = flatten(read_toml(Path(__file__).with_name("text.toml")))
    return {key: {**text, "ja": text.get("easy", text["ja"])} if easy else text for key, text in book}


class Speaker:
    """Speaks to the seat `you`. A page for the teacher has no readings, and no easy Japanese of its own."""

    def __init__(
        self,
        info: GameInfo,
        lang: str,
        *,
        teacher: bool,
        you: int | None = None,
        reworded: Phrases | None = None,
        renames: Renames = (),
    ) -> None:
        books = reworded or {}, own_phrases(info.for_children and not teacher), phrases(info), info.phrases
        self.voice = Voice(lang, *books, names=seat_names(lang), you=you, renames=renames)
        self._teacher = teacher

    def __call__(self, what: Words | Text | str, /, **data: Any) -> Markup:
        """A string is the key of one of our own phrases."""
        spans = self.voice.spans(Words(f"paper.{what}", **data) if isinstance(what, str) else what)
        if self._teacher:
            spans = [span._replace(reading="") for span in spans]
        return Markup(re.sub("[♠♡♢♣]", r'<span class="suit">\g<0></span>', ink.hollow(to_html(spans))))

    def card(self, card: Card | None) -> Markup:
        return ink.draw(card, self.voice.spoken(card) if card else self.voice.word("paper.face-down"))

    def plain(self, key: str, /, **data: Any) -> str:
        return self.voice.word(f"paper.{key}", **data)
