"""TOML as people type it on a Japanese keyboard, cut into statements that `tomllib` can read one by one.

Only what lies outside quotes is evened out. A statement that is already TOML keeps its meaning.
"""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

MAX_DEPTH = 20
MAX_LENGTH = 50_000  #: of one statement

_DOUBLE, _SINGLE = '"“”＂„〝〟″', "'‘’＇"
_SIGNS = str.maketrans("、。「」【】ー−‐‑–—―", ",.[][]-------", "\u200b\u200c\u200d\u2060\ufeff\x1a")
# Groups are atomic rather than possessive, which Python gets wrong before 3.11.5.
_SPACE = r"[^\S\n]*+"
_KEY = rf"[\w.．。-]++{_SPACE}[=＝]"
_CLOSE = r"\]］」】}｝"
_LINE_ENDS = re.compile(rf"{_SPACE}(?:[#＃\n]|\Z)")
_ITEM_ENDS = re.compile(
    rf"{_SPACE}(?:[#＃\n{_CLOSE}]|\Z|[,，、､]{_SPACE}(?:[#＃\n{_DOUBLE}{_SINGLE}「{{｛{_CLOSE}]|{_KEY}))"
)
_SOUND_END = re.compile(rf"{_SPACE}(?:[#＃\n,，、､=＝.{_CLOSE}]|\Z)")
_STRING = re.compile(
    r'''"""(?>(?:[^"\\]|\\[\s\S]|"(?!""))*)"{3,5}|\'\'\'[\s\S]*?'{3,5}|"(?!"")(?>(?:[^"\\\n]|\\.)*)"|'(?!'')[^'\n]*+\''''
)
_LONG_STRING = re.compile(rf"[{_DOUBLE}]{{3}}([\s\S]*?)[{_DOUBLE}]{{3}}{_LINE_ENDS.pattern}")
_TWO_STRINGS = re.compile(rf"[{_DOUBLE}」][\s,，、]*+(?:{_KEY}{_SPACE}[{_DOUBLE}「]|[{_DOUBLE}])")
_ESCAPE = re.compile(r'\\(?:["\\btnfr]|u[0-9a-fA-F]{4}|U[0-9a-fA-F]{8}|[ \t]*\n)|[\\"]')
_OPENS_LIST = re.compile(rf"「{_SPACE}[\n{_DOUBLE}{_SINGLE}「{{｛]")
_CONTENT = re.compile(r"(?>(?:[^\S\n]*+(?:(?:[#＃]|```).*+)?(?:\n|\Z))*)(?=[\s\S])")  # a fence comes with a paste
_ASSIGNS = re.compile(rf"{_SPACE}{_KEY}")
_HEADER = re.compile(rf"{_SPACE}[\[［「【]{{1,2}}{_SPACE}[^\W\d]")
_TEXT_FIELD = re.compile(
    rf"{_SPACE}(?i:id|rules|title|text|task|ask|done|position|opening|goal|solution|mistakes|hints)\b"
)


class Statement(NamedTuple):
    line: int
    toml: str
    typed: str
    flaw: str = ""  #: "quote" or "bracket" if one was left open, or "length", after which no more is read


def statements(text: str) -> Iterator[Statement]:
    """Each header and each ``key = value``, with the line that it begins on. Lines end in ``\\n``.

    >>> [each.toml for each in statements("ｓｅａｔ　＝　１\\nask＝”１枚、”せーの”で”　＃問い")]
    ['seat = 1', 'ask="１枚、”せーの”で"']
    """
    at, line = 0, 1
    while found := _CONTENT.match(text, at):
        line += text.count("\n", at, at := found.end())
        length, toml, flaw = _statement(text[at : at + MAX_LENGTH + 1])
        if length > MAX_LENGTH:
            yield Statement(line, "", "", "length")
            return
        end = at + length
        if toml or flaw:
            yield Statement(line, toml, text[at:end], flaw)
        line += text.count("\n", at, end + 1)
        at = end + 1


def _line_end(text: str, at: int) -> int:
    return end if (end := text.find("\n", at)) >= 0 else len(text)


def _statement(text: str) -> tuple[int, str, str]:
    out: list[str] = []
    brackets: list[str] = []
    at, in_value, flaw = 0, False, ""
    while at < len(text) and (text[at] != "\n" or brackets):
        char = text[at]
        sign = unicodedata.normalize("NFKC", char).translate(_SIGNS).lower()
        if char == "\n":
            ahead = at + 1
            new_key = _ASSIGNS.match(text, ahead) and (brackets[-1] == "[" or _TEXT_FIELD.match(text, ahead))
            if not in_value or new_key or _HEADER.match(text, ahead):
                break
            sign = " "
        elif sign == "#":
            at = _line_end(text, at)
            continue
        elif char in _DOUBLE + _SINGLE or (char == "「" and in_value and not _OPENS_LIST.match(text, at)):
            if found := _string(text, at, bool(brackets)):
                at, string = found
                out.append(string)
            else:
                at, flaw = _line_end(text, at), "quote"
            continue
        elif sign in ("[", "{"):
            brackets.append(sign)
            if len(brackets) > MAX_DEPTH:
                return _line_end(text, at), "".join(out), "bracket"
        elif sign in ("]", "}"):
            while out and out[-1] == " ":
                out.pop()
            if sign == "}" and out[-1:] == [","]:
                out.pop()
            if not brackets or brackets.pop() + sign not in ("[]", "{}"):
                flaw = flaw or "bracket"
        in_value |= sign == "="
        out.append(" " if sign.isspace() else sign)
        at += 1
    return at, "".join(out).strip(), flaw or ("bracket" if brackets else "")


def _string(text: str, at: int, nested: bool) -> tuple[int, str] | None:
    """Where the string that opens here ends, and the same string in TOML. None if its end is in doubt."""
    if (found := _STRING.match(text, at)) and _SOUND_END.match(text, found.end()):
        return found.end(), found[0] if found[0][0] == "'" else _escaped(found[0], quotes=False)
    if found := _LONG_STRING.match(text, at):
        return found.end(1) + 3, f'"""{_escaped(found[1])}"""'
    marks = "「」" if text[at] == "「" else _DOUBLE if text[at] in _DOUBLE else _SINGLE
    ends = _ITEM_ENDS if nested else _LINE_ENDS
    paired, unpaired = None, []
    for count, mark in enumerate(re.compile(rf"(?<!\\)[{marks}]").finditer(text, at + 1, _line_end(text, at))):
        if mark[0] != "「" and ends.match(text, mark.end()):
            if count % 2 == 0:
                paired = mark.start()
                break
            unpaired.append(mark.start())
    end = paired or (unpaired[0] if len(unpaired) == 1 else None)
    if end is None or _TWO_STRINGS.search(inside := text[at + 1 : end]):
        return None
    return end + 1, f'"{_escaped(inside)}"'


def _escaped(text: str, quotes: bool = True) -> str:
    """A backslash that begins no escape stands for itself: Japanese Windows shows it as a yen sign."""
    return _ESCAPE.sub(lambda found: "\\" * (found[0] == "\\" or (quotes and found[0] == '"')) + found[0], text)
