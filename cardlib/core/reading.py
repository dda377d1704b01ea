"""Reading cards and moves as people type them."""

import re
from collections.abc import Mapping

from cardlib.core.cards import CARDS, JOKER, RANKS, Card, Move, move
from cardlib.core.errors import UnreadableMove, fold, quote

MAX_TEXT = 2000

_SUIT_NAMES = {
    "S": "s ♠ ♤ spade spades スペード",
    "H": "h ♥ ♡ ❤ heart hearts ハート",
    "D": "d ♦ ♢ ◆ ◇ diamond diamonds ダイヤ ダイア ダイヤモンド",
    "C": "c ♣ ♧ club clubs クラブ クローバー",
}
_RANK_NAMES = (
    "a 1 ace エース|2 two|3 three|4 four|5 five|6 six|7 seven|8 eight|9 nine|10 t ten"
    "|j 11 jack ジャック|q 12 queen クイーン クィーン|k 13 king キング"
)
_SUITS = {name: suit for suit, names in _SUIT_NAMES.items() for name in names.split()}
_RANKS = {name: rank for rank, names in zip(RANKS, _RANK_NAMES.split("|"), strict=True) for name in names.split()}
_SUIT, _RANK = ("|".join(sorted(names, key=len, reverse=True)) for names in (_SUITS, _RANKS))
_GAP = r"[\s,、・]"
_CARD = re.compile(
    rf"{_GAP}*(?:(?P<joker>jk|joker|ジョーカー|🃏)"
    rf"|(?P<suit>{_SUIT})\s*ノ?\s*(?P<rank>{_RANK})"
    rf"|(?P<rank2>{_RANK})(?:\s+of\s+|\s*)(?P<suit2>{_SUIT}))(?![a-z0-9]){_GAP}*"
)
_AMOUNT = re.compile(rf"(?P<number>[0-9]{{1,9}})\s*(?P<suit>{_SUIT})?")


def _tidy(text: object) -> str:
    if not isinstance(text, str) or len(text) > MAX_TEXT:
        raise UnreadableMove("unreadable", given=quote(text))
    return re.sub("[\ufe0e\ufe0f\u200b\ufeff]", "", fold(text)).strip()


def _cards(tidy: str, given: object) -> list[Card]:
    cards, at = [], 0
    while at < len(tidy):
        found = _CARD.match(tidy, at)
        if not found:
            raise UnreadableMove("unreadable", given=quote(given))
        if found["joker"]:
            cards.append(JOKER)
        else:
            cards.append(CARDS[_SUITS[found["suit"] or found["suit2"]] + _RANKS[found["rank"] or found["rank2"]]])
        at = found.end()
    return cards


def read_cards(text: object) -> list[Card]:
    """
    >>> read_cards("h10, 10H ♥10 Ｈ１０ ハートの10 ten of hearts")
    [H10, H10, H10, H10, H10, H10]
    """
    return _cards(_tidy(text), text)


def read_suit(text: object) -> str:
    suit = _SUITS.get(_tidy(text))
    if not suit:
        raise UnreadableMove("unreadable-suit", given=quote(text))
    return suit


def read_move(text: object, verbs: Mapping[str, str]) -> Move:
    """Read a move. `verbs` maps each folded spelling of a verb to the verb.

    >>> read_move("8♥ = spades", {}), read_move("BID 12 ハート", {"bid": "bid"}), read_move("d5 c5!", {})
    (H8=S, bid 12 H, C5 D5!)
    """
    if isinstance(text, Move):
        return text
    if isinstance(text, str) and text in CARDS:
        return CARDS[text]
    if isinstance(text, list | tuple) and all(isinstance(item, str) for item in text):
        text = " ".join(text)
    rest = _tidy(text)
    call = rest.endswith("!")
    rest, equals, suit = rest.removesuffix("!").replace("→", "=").partition("=")
    named = read_suit(suit) if equals else ""
    spelling = max((word for word in verbs if re.match(rf"{re.escape(word)}(?![a-z])", rest)), key=len, default="")
    rest = rest.removeprefix(spelling).strip()
    verb = verbs.get(spelling, "")
    amount = _AMOUNT.fullmatch(rest) if verb else None
    # After a verb, "2S" is a card, but "2 S" and "12S" are a number and a suit.
    if amount and not (rest.isalnum() and amount["suit"] and int(amount["number"]) <= 10):
        return move(verb, number=int(amount["number"]), named=_SUITS.get(amount["suit"], named), call=call)
    cards = _cards(rest, text)
    if not verb and not cards:
        raise UnreadableMove("unreadable", given=quote(text))
    return move(verb, cards, named=named, call=call)
