"""Which language a teacher wrote in, where the file does not say."""

import re
import unicodedata
from collections.abc import Iterable

_READING = re.compile("《[^》]*》")
_QUOTED = re.compile(r'「[^」]*」|『[^』]*』|“[^”]*”|"[^"]*"|\([^)]*\)')
_JAPANESE_WORD = re.compile("[ぁ-ゖ]{1,4}|[ァ-ヺー]+|[一-鿿々]+|[。、]")  # near enough, with no spaces to go by
_ENGLISH_WORD = re.compile(r"\b(?![SHDC][AJQK]\b)[A-Za-z]{2,}\b|[.,](?!\S)", re.ASCII)  # but no card, such as SQ


def language_of(texts: Iterable[str]) -> str:
    """The one with more words and stops. What is quoted or in brackets only settles a tie.

    >>> language_of(["In Japan, 大富豪 is “だいふごう”."]), language_of(["Hearts では SQ を出す。"])
    ('en', 'ja')
    """
    whole = [_READING.sub("", unicodedata.normalize("NFKC", text)) for text in texts]
    lead = _japanese_lead(_QUOTED.sub(" ", text) for text in whole) or _japanese_lead(whole)
    return "ja" if lead > 0 else "en"


def _japanese_lead(texts: Iterable[str]) -> int:
    return sum(len(_JAPANESE_WORD.findall(text)) - len(_ENGLISH_WORD.findall(text)) for text in texts)
