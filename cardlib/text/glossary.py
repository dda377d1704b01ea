"""The words of a glossary, and finding them in a sentence."""

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from cardlib.text.filling import Filler
from cardlib.text.markup import KANJI, Span, to_plain
from cardlib.text.words import LANGUAGES, Text


class Term(NamedTuple):
    word: Text
    meaning: Text
    forms: Sequence[str]  #: other spellings to look for, in either language


def read_terms(table: Mapping[str, Any], prefix: str = "") -> dict[str, Term]:
    return {prefix + name: Term(term["word"], term["means"], term.get("forms", ())) for name, term in table.items()}


class Glossary:
    def __init__(self, terms: Mapping[str, Term]) -> None:
        self.terms = terms
        self._ids = {
            spelling.lower(): name
            for name, term in terms.items()
            for spelling in (*(Filler(lang).plain(term.word) for lang in LANGUAGES), *term.forms)
        }
        spellings = "|".join(_whole(spelling) for spelling in sorted(self._ids, key=len, reverse=True))
        self._pattern = re.compile(spellings, re.IGNORECASE | re.ASCII)
        self._marked = lru_cache(maxsize=1024)(self._mark)  # a rule is quoted again in frame after frame

    def mark(self, spans: Sequence[Span]) -> list[Span]:
        """The same text, with the first mention of each of its words marked with its term."""
        return list(self._marked(tuple(spans)))

    def _mark(self, spans: Sequence[Span]) -> list[Span]:
        text = to_plain(spans)
        marks = [""] * len(text)
        for found in self._pattern.finditer(text):
            word = found[0].lower()
            if (name := self._ids.get(word) or self._ids[word.removesuffix("s")]) not in marks:
                marks[found.start() : found.end()] = [name] * len(found[0])
        marked, start = [], 0
        for span in spans:
            own = marks[start : start + len(span.text)]
            cuts = [] if span.reading else [at for at in range(1, len(own)) if own[at] != own[at - 1]]
            for begin, end in zip([0, *cuts], [*cuts, len(own)], strict=True):
                if end > begin:
                    marked.append(span._replace(text=span.text[begin:end], term=own[begin]))
            start += len(own)
        return marked


def _whole(spelling: str) -> str:
    """A pattern for a word that is not part of a longer one."""
    if spelling.isascii():
        return rf"(?<![a-z]){re.escape(spelling)}s?(?![a-z])"
    return rf"(?<!{KANJI}){re.escape(spelling)}(?!{KANJI})" if len(spelling) == 1 else re.escape(spelling)
