"""Which ranks belong to which suit, in typed text. Cards are plain text here, such as ``"H10"``.

A suit takes the ranks after it or those before it. Where that leaves a choice, spacing and punctuation decide, and
what they leave open is refused with both readings.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import pairwise

from cardlib.core.errors import UnreadableMove, quote
from cardlib.core.spelling import RANK_OF, Gap, Token, Typed

_RANK = "1[0-3]|[1-9ajqkt]"
_PLURAL = re.compile(r"(?:ace|two|three|four|five|seven|eight|nine|ten|jack|queen|king)s\b")
_NUMBER_OF = {rank: number for number, rank in RANK_OF.items()} | {"T": 10}


def _range(found: re.Match[str]) -> str:
    low, high = sorted(_NUMBER_OF.get(end.upper()) or int(end) for end in found.groups())
    low, high = (high, 14) if low == 1 and high > 7 else (low, high)
    return " ".join(RANK_OF.get(number, "A") for number in range(low, high + 1)) if high - low > 1 else found[0]


_OTHER_SENSES = (
    (re.compile(r"(?<=[0-9a-z♠♥♦♣♤♡♢♧])jk"), lambda _: "j k"),  # ♠AJK: a joker, or a jack and a king
    (re.compile(rf"(?<![-0-9ajqkt])({_RANK})-({_RANK})(?![-0-9ajqkt])"), _range),  # ♠3-5: two cards, or three
    (re.compile(r"(?:^\s*|(?<=and )|(?<=, ))a (?=[0-9]+ of)"), lambda _: ""),  # a 5 of hearts: is "a" an ace?
)


def cards_in(typed: Typed, start: int = 0, end: int | None = None) -> list[str]:
    """
    >>> cards_in(Typed("♠AKQ 9d9s, 5 and 6 of clubs"))
    ['SA', 'SK', 'SQ', 'D9', 'S9', 'C5', 'C6']
    """
    end = len(typed.text) if end is None else end
    text, others = typed.text[start:end], []
    for pattern, rewrite in _OTHER_SENSES:
        if (other := pattern.sub(rewrite, text)) != text:
            with suppress(UnreadableMove):
                others.append(_cards(again := Typed(other), 0, len(again.text)))
    try:
        cards = _cards(typed, start, end)
    except UnreadableMove:
        if not others:
            raise
        cards = others[0]
    for other_cards in others:
        if other_cards != cards:
            raise _ambiguous(typed.given, cards, other_cards)
    return cards


def _cards(typed: Typed, start: int, end: int) -> list[str]:
    tokens = [each for token in typed.tokens(start, end) for each in _as_ranks(typed, token)]
    shape = "".join(token.kind[0] for token in tokens)
    if re.fullmatch("ss+r", shape) or (re.fullmatch("rss+", shape) and tokens[1].gap is Gap.LINKED):  # ♣♦5
        return [token.value + tokens[shape.index("r")].value for token in tokens if token.kind == "suit"]
    # No group reaches past a whole card, or from one suit to another that stands next to it.
    stretches = (tokens[found.start() : found.end()] for found in re.finditer("c|s?(?:r+s?)+|s", shape))
    return [card for stretch in stretches for card in _stretch(typed, stretch)]


def _as_ranks(typed: Typed, token: Token) -> list[Token]:
    """A number is one rank if it can be, so 12 is a queen. Otherwise it may be several, as in ♠1098."""
    if token.kind in ("suit", "card"):
        return [token]
    spelt = not typed.text[token.start].isdigit()
    if not re.fullmatch("1[0-3]|[1-9]" if spelt else "1[1-3]?|(?:10|[2-9])+", token.value):
        raise typed.fault("unreadable-rank", token.start, token.end)
    return [
        token._replace(kind="rank", value=RANK_OF[int(number)], gap=Gap.TOUCHING if at else token.gap)
        for at, number in enumerate(re.findall("1[0-3]|[1-9]", token.value))
    ]


def _stretch(typed: Typed, tokens: list[Token]) -> list[str]:
    """Before some place each suit leads its ranks, and after it each follows them. The widest gap is that place."""
    if tokens[0].kind == "card":
        return [tokens[0].value]
    if tokens[0].kind == tokens[-1].kind == "suit":
        cuts = [at for at, (one, two) in enumerate(pairwise(tokens), 1) if one.kind == two.kind == "rank"]
    else:
        cuts = [len(tokens)] if tokens[0].kind == "suit" else [0] if tokens[-1].kind == "suit" else []
    readings = _readings(typed, tokens, sorted(cuts, key=lambda at: -tokens[at % len(tokens)].gap))
    if not (best := next(readings, None)):
        kinds = {token.kind for token in tokens}
        key = "unreadable-groups" if len(kinds) > 1 else f"unreadable-lone-{tokens[0].kind}"
        raise typed.fault(key, tokens[0].start, tokens[-1].end)
    for gap, cards in readings:
        if gap == best[0] and cards != best[1]:
            raise _ambiguous(typed.part(tokens[0].start, tokens[-1].end), best[1], cards)
    return best[1]


def _readings(typed: Typed, tokens: list[Token], cuts: list[int]) -> Iterator[tuple[Gap, list[str]]]:
    suits = [at for at, token in enumerate(tokens) if token.kind == "suit"]
    in_pairs = len(tokens) == 2 * len(suits)  # then spaces do not matter
    gaps = [Gap.TOUCHING if in_pairs and token.gap is Gap.SPACE else token.gap for token in tokens] + [Gap.COMMA]
    gaps[0] = Gap.COMMA
    if not in_pairs and _PLURAL.search(typed.text, tokens[0].start, tokens[-1].end):
        return  # "two kings" are not the two and the king of spades
    for cut in cuts:
        cards = []
        for before, at, after in zip([-1, *suits], suits, [*suits[1:], len(tokens)], strict=False):
            if at < cut:
                ranks, near, far = tokens[at + 1 : min(after, cut)], gaps[at + 1], gaps[at]
            else:
                ranks, near, far = tokens[max(before + 1, cut) : at], gaps[at], gaps[at + 1]
            if near > min(far, Gap.SPACE):  # the suit is closer to ranks that it would not get
                break
            cards += [tokens[at].value + rank.value for rank in ranks]
        else:
            yield tokens[cut % len(tokens)].gap, cards


def _ambiguous(given: str, one: list[str], other: list[str]) -> UnreadableMove:
    return UnreadableMove("ambiguous", given=quote(given), one=" ".join(one), other=" ".join(other))
