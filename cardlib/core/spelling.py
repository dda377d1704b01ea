"""The words that people type for suits, ranks and jokers, and cutting a text into them."""

import re
from bisect import bisect_right
from collections.abc import Iterable
from enum import IntEnum
from typing import Literal, NamedTuple

from cardlib.core.errors import UnreadableMove, fold, quote

MAX_TEXT = 2000

# Everything is spelt as `fold` leaves it: narrow, in lower case and in katakana.
_SUIT_NAMES = {
    "S": "s ♠ ♤ spade spades スペード スペ",
    "H": "h ♥ ♡ ❤ heart hearts ハート",
    "D": "d ♦ ♢ ◆ ◇ diamond diamonds ダイヤ ダイア ダイヤモンド ダイアモンド",
    "C": "c ♣ ♧ ☘ 🍀 club clubs クラブ クラ クローバー クローバ 三ツ葉",
}
_RANK_NAMES = {
    1: "a ace エース",
    2: "deuce",
    10: "t テン",
    11: "j jack ジャック",
    12: "q queen クイーン クィーン",
    13: "k king キング",
}
_NUMBER_NAMES = (
    "one two three four five six seven eight nine ten"
    " eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty",
    "一 二 三 四 五 六 七 八 九 十 十一 十二 十三 十四 十五 十六 十七 十八 十九 二十",
)
RANK_OF = dict(enumerate(("A", *map(str, range(2, 11)), "J", "Q", "K"), 1))


class Gap(IntEnum):
    """How far a word stands from the one before it."""

    LINKED = 0  #: by "of", の or a colon
    TOUCHING = 1
    SPACE = 2
    COMMA = 3  #: or "and", と, a bracket


_STRONGEST_FIRST = (Gap.COMMA, Gap.LINKED, Gap.SPACE, Gap.TOUCHING)  #: of several marks between two words

Kind = Literal["suit", "rank", "number", "card"]


class Token(NamedTuple):
    kind: Kind
    value: str  #: a suit's letter, a whole card, or the digits of a rank or a number
    gap: Gap
    start: int
    end: int


def _names() -> dict[str, tuple[Kind, str]]:
    names: dict[str, tuple[Kind, str]] = {}
    for row, (suit, words) in enumerate(_SUIT_NAMES.items()):
        names |= dict.fromkeys(words.split(), ("suit", suit))
        for number, rank in RANK_OF.items():  # Unicode has a knight between the jack and the queen
            names[chr(0x1F0A0 + 16 * row + number + (number > 11))] = "card", suit + rank
    for number, words in _RANK_NAMES.items():
        names |= dict.fromkeys(words.split(), ("rank", str(number)))
    for words in _NUMBER_NAMES:
        names |= {word: ("number", str(number)) for number, word in enumerate(words.split(), 1)}
    return names | dict.fromkeys(("jk", "joker", "ジョーカー", "ジョーカ", "ババ", "🃏", "🂿", "🃟"), ("card", "JK"))


def any_of(words: Iterable[str]) -> str:
    """A pattern that prefers the longest of the words."""
    return "|".join(map(re.escape, sorted(words, key=len, reverse=True)))


_NAMES = _names()
_WORD = re.compile(
    r"(?P<LINKED>\bof\b|[ノデ:])"
    r"|(?P<SPACE>\s+|(?<=\S)-|-(?=\s)|\bthe\b)"
    r"|(?P<COMMA>(?<![a-z])and(?![a-z])|[,、・;&+ト。()\[\]「」'\"“”‘’]|\.(?![0-9]))"
    r"|(?P<jokers>[1-9] ?jokers|(?:jk|joker|ジョーカー) ?(?:× ?[1-9]|[1-9]枚))"
    r"|(?P<digits>[0-9]+)"
    rf"|(?P<name>{any_of(_NAMES)})(?!ix|even)"  # the s of "spadesix" belongs to the six
)
_NOUNS = any_of(name for name, (kind, _) in _NAMES.items() if kind != "suit" and re.fullmatch("[a-z]{3,}", name))
_ARTICLE = re.compile(rf"an\s+|a\s+(?=(?:{_NOUNS})\b)")
_KNIGHTS = "🂬🂼🃌🃜"


def _tidy(text: str) -> str:
    return re.sub("[\ufe0e\ufe0f\u200b-\u200d\u2060\ufeff]", "", fold(text)).translate(str.maketrans("‐‑–—−", "-----"))


class Typed:
    """What somebody typed. Places are counted in `text`, which is the same with its spelling evened out."""

    def __init__(self, given: object) -> None:
        if not isinstance(given, str):
            raise UnreadableMove("unreadable", given=quote(given))
        if len(given) > MAX_TEXT:
            raise UnreadableMove("unreadable-long", given=quote(given), most=MAX_TEXT)
        self.given, self.text = given, _tidy(given)

    def part(self, start: int, end: int) -> str:
        """A stretch of `text`, as it was typed."""
        places = range(len(self.given) + 1)
        low, high = (bisect_right(places, at, key=lambda n: len(_tidy(self.given[:n]))) - 1 for at in (start, end))
        return self.given[low : max(high, low + 1)].strip()

    def fault(self, key: str, start: int, end: int) -> UnreadableMove:
        return UnreadableMove(key, part=quote(self.part(start, end)), given=quote(self.given))

    def tokens(self, start: int, end: int) -> list[Token]:
        """
        >>> [(token.value, token.gap.name) for token in Typed("スペードのA・10").tokens(0, 9)]
        [('S', 'COMMA'), ('1', 'LINKED'), ('10', 'COMMA')]
        """
        tokens: list[Token] = []
        at, gap = start, Gap.COMMA
        while at < end:
            if gap is Gap.COMMA and (article := _ARTICLE.match(self.text, at, end)):
                at = article.end()
            if not (found := _WORD.match(self.text, at, end)):
                raise self._unknown(at, end)
            at = found.end()
            if (mark := Gap.__members__.get(found.lastgroup or "")) is not None:
                gap = min(gap, mark, key=_STRONGEST_FIRST.index)
                continue
            if found["jokers"]:
                tokens += [Token("card", "JK", gap, *found.span())] * int(re.sub("[^1-9]", "", found[0]))
            else:
                kind, value = _NAMES[found[0]] if found["name"] else ("number", found[0])
                tokens.append(Token(kind, value, gap, *found.span()))
            gap = Gap.TOUCHING
        if gap is Gap.LINKED:
            raise self.fault("unreadable-part", tokens[-1].start, end)
        return tokens

    def _unknown(self, at: int, end: int) -> UnreadableMove:
        """The fault of the word that has no meaning at this place."""
        if self.text.startswith(tuple(_KNIGHTS), at):
            return self.fault("unreadable-knight", at, at + 1)
        stop = known.start() if (known := _WORD.search(self.text, at + 1, end)) else end
        for word in re.finditer("[a-z0-9]+", self.text):
            if word.start() <= at < word.end():
                at, stop = word.span()
        whole = not (self.text[:at] + self.text[stop:]).strip()
        return self.fault("unreadable" if whole else "unreadable-part", at, stop)
