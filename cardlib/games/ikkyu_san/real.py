"""Ikkyu-san with real cards: a card is judged by the chant. The rest is in the ring family."""

from cardlib.authoring.asking import Ask, say
from cardlib.authoring.real import Entry
from cardlib.core.cards import CARDS
from cardlib.games.families.ring.real import ring_real
from cardlib.games.ikkyu_san.engine import IkkyuSan, chants, ranks
from cardlib.games.ikkyu_san.scene import shout


def chanted(ask: Ask) -> IkkyuSan:
    deal, agreed = ask.deal(IkkyuSan), chants(ask.options["chant"])
    if len(agreed) > 1:
        deal.chant = ask.choice("said-last", {chant: shout(ask.info, chant) for chant in agreed})
    return deal


def hits(ask: Ask) -> list[Entry]:
    agreed = chants(ask.options["chant"])
    entries = [Entry(shout(ask.info, chant), [CARDS[f"S{rank}"] for rank in ranks(chant)]) for chant in agreed]
    return [*entries, Entry(None, (), say("card.choose" if len(agreed) > 1 else "card.chant"))]


REAL = ring_real(chanted, hits)
