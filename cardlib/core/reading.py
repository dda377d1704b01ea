"""Reading cards and moves as people type them.

A move is ``[verb] [amount, rank or cards] [= suit] [!]``. The words for cards are in `spelling`, and `grouping` says
how they make cards.
"""

import re
from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache

from cardlib.core.cards import CARDS, Move, move, read_cards
from cardlib.core.errors import UnreadableMove, quote
from cardlib.core.grouping import cards_in
from cardlib.core.spelling import RANK_OF, Typed, any_of

__all__ = ["read_cards", "read_move", "read_suit"]

_OTHER_VERBS = {
    "": "play 出ス ダス",
    "bid": "ビッド センゲン",
    "call": "シメイ",
    "discard": "捨テル",
    "draw": "引ク ヒク ドロー",
    "give": "ワタス",
    "place": "置ク",
    "slap": "叩ク",
    "wait": "待ツ",
}
_CALL = re.compile(r"(?:!+|with (?:the )?call|\(?(?:カケ|掛ケ)声(?:ツキ|付キ)\)?)\s*$")
_ARROW = re.compile(r"[-=ー]?>|[=→⇒➡]|\bnaming\b")
_NUMBER_APART = re.compile(r"\s*[0-9]+\s+[^\s,、・]+\s*")
_UNIT = re.compile(r"(?:枚|マイ|トリック|tricks?|ms)\s*$")


def read_suit(text: object) -> str:
    typed = Typed(text)
    return _suit(typed, 0, len(typed.text))


def read_move(text: object, verbs: Mapping[str, str]) -> Move:
    """Read a move. `verbs` maps each folded spelling of a verb to the verb.

    >>> read_move("8♥ -> spades", {}), read_move("BID ハート12", {"bid": "bid"}), read_move("d5 c5!", {})
    (H8=S, bid 12 H, C5 D5!)
    """
    if isinstance(text, Move):
        return text
    if isinstance(text, str) and text in CARDS:
        return CARDS[text]
    if isinstance(text, list | tuple) and all(isinstance(item, str) for item in text):
        text = " ".join(text)
    typed = Typed(text)
    end, named = len(typed.text), ""
    if call := _CALL.search(typed.text):
        end = call.start()
    if arrow := _ARROW.search(typed.text, 0, end):
        named, end = _suit(typed, arrow.end(), end), arrow.start()
    verb, start, end = _verb(typed.text[:end], verbs)
    if verb == "bomb" and not named and (rank := _rank(typed, start, end)):
        return move(verb, named=rank, call=bool(call))
    if verb and (amount := _amount(typed, start, end, verb)):
        return move(verb, number=amount[0], named=amount[1] or named, call=bool(call))
    cards = [CARDS[name] for name in cards_in(typed, start, end)]
    if not verb and not cards:
        raise UnreadableMove("unreadable", given=quote(text))
    return move(verb, cards, named=named, call=bool(call))


def _suit(typed: Typed, start: int, end: int) -> str:
    with suppress(UnreadableMove):
        if len(tokens := typed.tokens(start, end)) == 1 and tokens[0].kind == "suit":
            return tokens[0].value
    raise UnreadableMove("unreadable-suit", given=quote(typed.part(start, end) if start < end else typed.given))


@lru_cache(maxsize=64)
def _verb_forms(own: tuple[tuple[str, str], ...]) -> tuple[dict[str, str], re.Pattern[str], re.Pattern[str]]:
    known = {"", *(verb for _, verb in own)}
    verbs = {word: verb for verb, words in _OTHER_VERBS.items() if verb in known for word in words.split()}
    verbs |= {form: verb for word, verb in own for form in (word, word.replace(" ", ""))}
    japanese = any_of(word for word in verbs if not word.isascii())
    return verbs, re.compile(rf"\s*({any_of(verbs)})(?![a-z])"), re.compile(rf"ヲ?\s?({japanese})\s*$")


def _verb(text: str, own: Mapping[str, str]) -> tuple[str, int, int]:
    """The verb, which comes first or in Japanese last, and where the rest of the text lies."""
    verbs, first, last = _verb_forms(tuple(own.items()))
    if found := first.match(text):
        return verbs[found[1]], found.end(), len(text)
    if found := last.search(text):
        return verbs[found[1]], 0, found.start()
    return "", 0, len(text)


def _rank(typed: Typed, start: int, end: int) -> str | None:
    """The rank that stands alone here, if one does. A joker is a rank of its own."""
    ranks = {str(number): rank for number, rank in RANK_OF.items()} | {"JK": "JK"}
    tokens = typed.tokens(start, end)
    return ranks.get(tokens[0].value) if len(tokens) == 1 else None


def _amount(typed: Typed, start: int, end: int, verb: str) -> tuple[int | None, str] | None:
    """The number and the suit that follow a verb, unless they spell a card: "give 2♠" does, but no bid is a card."""
    if unit := _UNIT.search(typed.text, start, end):
        end = unit.start()
    tokens = typed.tokens(start, end)
    values = {token.kind: token.value for token in tokens}
    if not tokens or len(values) < len(tokens) or not values.keys() <= {"number", "suit"}:
        return None
    if len(tokens) == 2 and verb != "bid" and not _NUMBER_APART.fullmatch(typed.text, start, end):
        return None
    if len(number := values.get("number", "")) > 9:
        raise typed.fault("unreadable-part", start, end)
    return int(number) if number else None, values.get("suit", "")
