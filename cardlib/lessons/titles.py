"""What teachers' own lessons are called in a list."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import chain, count

from cardlib.core.errors import fold
from cardlib.games import GAMES
from cardlib.lessons.faults import LessonFaults
from cardlib.lessons.fields import in_both
from cardlib.lessons.sections import sections
from cardlib.text.filling import Filler
from cardlib.text.markup import to_plain, to_reading
from cardlib.text.words import LANGUAGES, Text


def written_title(source: str) -> Text | None:
    """The title in a lesson file, unless it is blank. Unlike opening the lesson, this plays nothing."""
    title: Text | None = sections(source, LessonFaults(""))[0].take("title", in_both)
    return title if title and all(Filler(lang).plain(title).strip() for lang in LANGUAGES) else None


def told_apart(titles: Mapping[str, Text | None]) -> dict[str, Text | str]:
    """Each lesson's title, by its name, which stands in for a missing one.

    A title that another lesson or a game has is followed by the name.

    >>> told_apart({"mon": {"ja": "ふくしゅう", "en": "War"}, "tue": None})
    {'mon': {'ja': 'ふくしゅう', 'en': 'War (mon)'}, 'tue': 'tue'}
    """
    listed = {name: title or name for name, title in titles.items()}
    labels = {lang: dict(_labels(listed, lang)) for lang in LANGUAGES}
    return {
        name: name
        if not title and all(labels[lang][name] == name for lang in LANGUAGES)
        else {lang: labels[lang][name] for lang in LANGUAGES}
        for name, title in titles.items()
    }


def _labels(listed: Mapping[str, Text | str], lang: str) -> Iterator[tuple[str, str]]:
    def looks(text: str) -> set[str]:
        """A pupil's menu shows the readings in place of their kanji."""
        spans = Filler(lang).spans({lang: text})
        return {"".join(fold(shown).split()) for shown in (to_plain(spans), to_reading(spans))}

    games = {look for info in GAMES.values() for look in looks(info.name[lang])}
    texts = {name: title if isinstance(title, str) else title[lang] for name, title in listed.items()}
    uses, taken = Counter(chain(games, *map(looks, texts.values()))), games
    for name, text in texts.items():
        if text != name and any(uses[look] > 1 for look in looks(text)):
            text = f"{text} ({name})"
        label = next(each for each in chain([text], (f"{text} ({n})" for n in count(2))) if not looks(each) & taken)
        taken |= looks(label)
        yield name, label
