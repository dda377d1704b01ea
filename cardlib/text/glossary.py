"""The words of a glossary, and finding them in a sentence."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from cardlib.text.filling import Filler
from cardlib.text.markup import KANJI, Span, to_plain
from cardlib.text.words import LANGUAGES, Text

_BEFORE_A_NOUN = re.compile(
    r"(\b(a|an|the|this|your|their|its|one|no|each|every|both|same|own|whole|new|first|last|next|in|of|by|or)|’s) $",
    re.IGNORECASE,
)
_KANJI = re.compile(KANJI)


class Term(NamedTuple):
    word: Text
    meaning: Text
    forms: Sequence[str]  #: every other spelling to look for, in either language. Plurals are not guessed.
    unless: Sequence[str]  #: phrases in which it means something else
    noun: bool  #: in English it is a verb as well, so it counts only after a word such as "the"


def read_term(entry: Mapping[str, Any], easy: bool = False) -> Term:
    word, meaning = (
        {"ja": text["easy"] if easy and "easy" in text else text["ja"], "en": text["en"]}
        for text in (entry["word"], entry["means"])
    )
    return Term(word, meaning, entry.get("forms", ()), entry.get("unless", ()), entry.get("noun", False))


class Glossary:
    """A spelling in small letters is also found with a capital. One with a capital, such as "High", only as it is."""

    def __init__(self, terms: Mapping[str, Term]) -> None:
        self.terms = terms
        ids = {phrase: "" for term in terms.values() for phrase in term.unless} | {
            spelling: name
            for name, term in terms.items()
            for spelling in (*(Filler(lang).plain(term.word) for lang in LANGUAGES), *term.forms)
        }
        self._ids = {spelling[0].upper() + spelling[1:]: name for spelling, name in ids.items()} | ids
        self._pattern = re.compile("|".join(map(_whole, sorted(ids, key=len, reverse=True))) or "(?!)")
        self._marked = lru_cache(maxsize=1024)(self._mark)  # a rule is quoted again in frame after frame

    def mark(self, spans: Sequence[Span]) -> list[Span]:
        """The same text, with the first mention of each of its words marked with its term."""
        return list(self._marked(tuple(spans)))

    def mentions(self, text: str) -> Iterator[tuple[str, re.Match[str]]]:
        """Each place where the text uses one of the words, with its term."""
        for found in self._pattern.finditer(text):
            name = "" if _in_a_compound(found) else self._ids[found[0]]
            may_be_verb = name and self.terms[name].noun and found[0].isascii()
            if name and (not may_be_verb or _BEFORE_A_NOUN.search(text, 0, found.start())):
                yield name, found

    def _mark(self, spans: Sequence[Span]) -> list[Span]:
        text = to_plain(spans)
        marks = [""] * len(text)
        for name, found in self.mentions(text):
            if name not in marks:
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
    first, rest = spelling[0], re.escape(spelling[1:])
    if first.islower() or first.isupper():
        return rf"(?<![A-Za-z])[{first}{first.upper()}]{rest}(?![a-z])"
    if re.fullmatch("[ァ-ー]+", spelling):
        return rf"(?<![ァ-ヶー]){spelling}(?![ァ-ヶー])"
    return re.escape(spelling)


def _in_a_compound(found: re.Match[str]) -> bool:
    """One kanji beside another. This is not in the pattern, where each class of kanji takes long to compile."""
    start, lone = found.start(), len(found[0]) == 1 and not found[0].isascii()
    return lone and bool(_KANJI.search(found.string[max(start - 1, 0) : start] + found.string[start + 1 : start + 2]))
