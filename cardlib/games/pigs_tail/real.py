"""Pig's Tail with real cards: a card is judged by the one beneath. The rest is in the ring family."""

from cardlib.authoring.asking import Ask, say
from cardlib.authoring.real import Entry
from cardlib.core.cards import CARDS, JOKER, PACK
from cardlib.games.families.ring.real import ring_real
from cardlib.games.pigs_tail.engine import PigsTail, matching_rule

EXAMPLE = CARDS["H4"]


def beneath(ask: Ask) -> PigsTail:
    deal = ask.deal(PigsTail)
    deal.pile = [*ask.cards("on", 0, 1, too_many=say("fault.one-card"))]
    ask.require(JOKER not in deal.pile or ask.options["jokers"] == "return", say("fault.joker"))
    return deal


def hits(ask: Ask) -> list[Entry]:
    """An example of each way to match, which the engine finds."""
    pairs = {matching_rule(card, EXAMPLE, ask.options): (EXAMPLE, card) for card in PACK if card is not EXAMPLE}
    alone = {matching_rule(card, None, ask.options): (card,) for card in PACK}
    examples = pairs | alone
    rules = (rule.name for rule in ask.info.rules.values() if rule.name in examples)
    return [Entry(None, examples[name], say(f"card.{name}")) for name in rules]


REAL = ring_real(beneath, hits)
