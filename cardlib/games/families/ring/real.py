"""A ring game with real cards. Seat 0 has laid the card, and seat 1 is somebody further round to the left."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from cardlib.authoring.asking import Ask, say
from cardlib.authoring.real import MAY, Entry, Heap, Layout, Question, Real, Scored, Section, Verdict
from cardlib.core.cards import JOKER, WAIT, move
from cardlib.core.events import Kind
from cardlib.core.scene import Face
from cardlib.games.families.ring.engine import RingGame, top_of
from cardlib.text.words import Words

Context = Callable[[Ask], RingGame]
"""Asks for whatever a card is judged by, and gives a deal that is ready for the card to be laid."""

QUICK, SLOW = move("slap", number=0), move("slap", number=1)
ON_A_HIT = {"late": (QUICK, SLOW), "level": (SLOW, SLOW), "waited": (QUICK, WAIT), "both-waited": (WAIT, WAIT)}
ON_A_MISS = {"foul": (WAIT, QUICK), "fouls": (QUICK, SLOW), "together": (QUICK, QUICK), "nobody": (WAIT, WAIT)}
"""What seats 0 and 1 do. Any others do as they should."""


def dealt(ask: Ask) -> RingGame:
    deal = ask.deal(ask.info.engine)
    assert isinstance(deal, RingGame)
    return deal


def set_up(ask: Ask) -> Layout:
    deal = dealt(ask)
    ring = Heap(say("ring"), deal.stock, ring=True)
    return Layout(deal, [ring], say("dealing"), say("starting"), dealer=False)


def lay(context: Context, slaps: bool, ask: Ask) -> Verdict:
    """What a card sets off. With `slaps`, the hands have come down already, and it says who takes the pile."""
    first, card = ask.flag("first"), ask.card("play")
    deal = dealt(ask) if first or card is JOKER else context(ask)
    if card is JOKER and not first and ask.options["jokers"] == "return" and ask.flag("holds", None):
        deal.hands[0] = [next(each for each in deal.stock if each is not JOKER)]
    deal.begun = not first
    deal.lay(card, None)
    told: list[Words] = [*deal.log]
    hit = bool(deal.outcome and deal.outcome.taken)
    if deal.stage == "react":
        hit, why = deal.judge(card, top_of(deal.pile[:-1]))
        told = react(ask, deal, hit, why) if slaps else [why, Words("slap.now" if hit else "foul.keep-still")]
    elif ask.options["slap"]:
        told.append(say("no-slap-counts"))
    elif not (hit or first or card is JOKER):
        told.append(say("safe"))
    if slaps and not ask.options["slap"]:
        told.append(say("no-slapping"))
    return Verdict(told, faces={"play": [Face(card, mark="best" if hit else "")]})


def react(ask: Ask, deal: RingGame, hit: bool, why: Words) -> list[Words]:
    stories = ON_A_HIT if hit else ON_A_MISS
    story = ask.choice("story", {name: say(f"story.{name}") for name in stories}, why=why)
    reactions = (*stories[story], *[QUICK if hit else WAIT] * (ask.players - 2))
    deal.reveal(dict(enumerate(reactions)))
    if not deal.outcome:
        return [why, say("safe")]
    if deal.log[-1].kind is not Kind.TOOK:  # a tie was broken
        return [why, Words("tie.last" if deal.outcome.seat else "tie.first", among=say(f"among.{story}"))]
    return [why, deal.log[-1]]


def may(ask: Ask) -> Verdict:
    deal, card = dealt(ask), ask.card("play", words="own")
    if ask.has("on"):
        ask.cards("on", 0)
    deal.hands[0] = [card]
    if card not in deal.legal(0):
        return Verdict([deal.refusal(0, card)], allowed=False)
    return Verdict([Words("from-hand.laid", card=card)], allowed=True)


def score(ask: Ask) -> Scored:
    deal = dealt(ask)
    pack = deal.stock
    counts = [ask.number("count", 0, len(pack), seat=seat) for seat in range(ask.players)]
    ask.require(sum(counts) <= len(pack), say("fault.over", terms=counts, n=sum(counts), of=len(pack)))
    deal.hands, deal.pile = [pack[:count] for count in counts], pack[sum(counts) :]
    deal.score()
    return Scored(deal, say("said", n=sum(counts), left=len(deal.pile)))


def card(hits: Callable[[Ask], Sequence[Entry]], ask: Ask) -> list[Section]:
    def lines(*names: str) -> list[Entry]:
        return [Entry(None, (), say(f"card.{name}")) for name in names]

    options = ask.options
    special = [*lines("first"), *lines("from-hand") * bool(options["from_hand"])]
    if options["jokers"] != "none":
        special.append(Entry(None, [JOKER], say(f"card.joker-{options['jokers']}")))
    each = dealt(ask).each_card
    return [
        Section(say("card.slap" if options["slap"] else "card.take"), hits(ask)),
        Section(say("card.who"), lines("slowest", "foul", "level") if options["slap"] else lines("drawer")),
        Section(say("card.remember"), special),
        Section(say("card.points"), [Entry(None, (), say("card.most" if each > 0 else "card.fewest", n=each))]),
    ]


def ring_real(context: Context, hits: Callable[[Ask], Sequence[Entry]]) -> Real:
    """`hits` lists, for the card for the table, what sets off the taking of the pile."""
    questions = (
        Question("hit", partial(lay, context, False), counted=False),
        Question("takes", partial(lay, context, True), counted=False),
        Question(MAY, may, counted=False),
    )
    return Real(set_up, questions, score, partial(card, hits), words=[Path(__file__).with_suffix(".toml")])
