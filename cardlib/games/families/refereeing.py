"""What trick games share at a real table: who takes a trick, what may be played to it, and the order of strength."""

from collections import Counter
from collections.abc import Callable, Sequence

from cardlib.authoring.asking import Ask, say
from cardlib.authoring.real import Entry, Section, Verdict
from cardlib.core.cards import CARDS, RANKS, Card, by_suit
from cardlib.core.events import Event
from cardlib.games.families.tricks import PLAIN, Ranking, Trick, Tricks, plain_saying, strength_strip, trick_faces
from cardlib.games.families.trumps import Ladder
from cardlib.text.words import Words


def one_each(ask: Ask, name: str = "cards", least: int = 2) -> Sequence[Card]:
    return ask.cards(name, least, ask.players, too_many=say("fault.one-each", n=ask.players))


def trick_verdict(cards: Sequence[Card], ranking: Ranking, to_come: int, notes: Sequence[Words] = ()) -> Verdict:
    """Why the best card wins, and why its likeliest rival does not. `notes` follow, once the trick is whole."""
    best, seats = ranking.best(cards), tuple(range(len(cards)))
    faces = [face for _, face in trick_faces(Trick(seats, tuple(cards), best), ranking, not to_come)]
    sayings = [ranking.verdict(cards, at) for at in (best, ranking.rival(cards))]
    sayings += [say("verdict.so-far", n=to_come)] if to_come else notes
    return Verdict(sayings, winner=best, strip=strength_strip(ranking, cards), faces={"cards": faces})


def following(ask: Ask, deal: Tricks, prepare: Callable[[Card], None] | None = None) -> Verdict:
    """Whether a card may be played to a trick. The hand is asked for only if some hand would forbid the card.

    `prepare` gets the card, once the trick is laid, and asks for whatever else those make matter.
    """
    deal.trick = [*ask.cards("on", 0, ask.players - 1, enough=1, words="lead")]
    card = ask.card("play")
    deal.to_act = (0,)
    if prepare:
        prepare(card)
    deal.hands[0] = [card, *(Counter(deal.pack()) - Counter([card, *deal.trick]))]
    allowed = deal.legal(0)
    if deal.trick and card not in allowed:
        forced = allowed[0].cards[0]
        deal.hands[0][1:] = ask.cards("hand", 0, words="held" if forced.suit else "held-joker", suit=forced)
    if card not in deal.legal(0):
        return Verdict([deal.refusal(0, card)], allowed=False)
    deal.trick.append(card)
    led = deal.trick[0]
    why = Event(ask.info, deal.saying(card) or plain_saying(card, led), {"seat": 0, "card": card, "led": led})
    return Verdict([say("verdict.may", cards=card), why], allowed=True)


def high_to_low(suit: str) -> list[Card]:
    return sorted((CARDS[suit + rank] for rank in RANKS), key=by_suit, reverse=True)


def strength(ranking: Ranking = PLAIN) -> Section:
    """The rungs of a ranking, each with the cards that can stand on it, unless they are a whole suit."""
    powers = ranking.powers if isinstance(ranking, Ladder) else ()
    cards = [sorted(power.cards, key=by_suit) if len(power.cards) <= 4 else () for power in powers]
    chips = ranking.chips()
    entries = [Entry(None, cards[at] if at < len(cards) else (), chip.why) for at, chip in enumerate(chips)]
    return Section(say("card.strength"), entries, ordered=True)
