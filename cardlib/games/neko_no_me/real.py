"""Cat's Eye with real cards."""

from collections.abc import Iterable

from cardlib.authoring.asking import Ask, say
from cardlib.authoring.real import MAY, Entry, Layout, Question, Real, Scored, Section, Verdict
from cardlib.core.cards import JOKER, Card, without
from cardlib.games.families.piling import (
    WORDS,
    cost_verdict,
    pile_layout,
    play_verdict,
    read_hand,
    read_pile,
    read_suit,
)
from cardlib.games.neko_no_me.cards import ROLES, is_dobon, points
from cardlib.games.neko_no_me.engine import DEBTS, CatsEye
from cardlib.games.neko_no_me.scene import dobon_strip


def set_up(ask: Ask) -> Layout:
    deal = ask.deal(CatsEye)
    deal.ask(())
    return pile_layout(deal, say("starter"))


def dobon(ask: Ask) -> Verdict:
    deal = ask.deal(CatsEye)
    deal.last_player = 0 if ask.flag("own") else None
    top = read_pile(ask, deal)
    deal.hands[0] = [*ask.cards("hand", 0 if deal.last_player == 0 else 1, words="whole")]
    strip = dobon_strip(0, deal.sorted(deal.hands[0]), top) if deal.last_player is None else None
    objection = deal.objection(0)
    sayings = [objection or deal.cite("dobon.made", top=top, n=top.number, how=deal.reckoning(0))]
    return Verdict(sayings, allowed=not objection, strip=strip)


def read_owed(ask: Ask, debts: Iterable[int], words: str, card: Card) -> int:
    choices = {0: say(f"{words}.none")} | {n: say("deal.count", n=n) for n in debts}
    return ask.choice("owed", choices, words=words, card=card)


def may(ask: Ask) -> Verdict:
    deal = ask.deal(CatsEye)
    top, card = read_pile(ask, deal), ask.card("play")
    read_hand(ask, deal, card)
    unknown = card in deal.wild and not ask.has("hand")
    if unknown and ask.flag("last"):
        deal.hands[0] = [card]
    debts, answers = DEBTS.get(top.rank, ()), set()
    for owed in (*debts, 0):
        deal.owed = owed
        answers.add(deal.forbids(0, card) is None)
    if len(answers) > 1 or ask.has("owed"):
        deal.owed = read_owed(ask, debts, "owed", top)
    if card not in deal.wild and not deal.owed:
        read_suit(ask, deal)
    if deal.accepts(0, card):
        deal.apply(0, card)
        return Verdict(deal.log, allowed=False)
    return play_verdict(deal, card, *[say("unless-last")] * unknown)


def effect(ask: Ask) -> Verdict:
    deal = ask.deal(CatsEye)
    when = ask.choice("when", {each: say(f"when.{each}") for each in ("play", "starter", "last")}, "play")
    deal.direction = 1 if when != "play" or ask.flag("clockwise", True) else -1
    card = ask.card("card")
    if when == "starter":
        return Verdict([deal.cite("starter.turned", card=card), say("start.left")])
    deal.hands[0] = [card] if when == "last" else [card, *deal.hands[0]]
    if card in deal.wild and when == "last" and (refusal := deal.forbids(0, card)):
        return Verdict([refusal], allowed=False)
    if card.rank in DEBTS and when == "play":
        deal.owed = read_owed(ask, DEBTS["2"][: len(DEBTS[card.rank]) - 1], "before", card)
    deal.put(0, card, "")
    deal.resolve(0)
    if deal.result:
        return Verdict([deal.cite("going-out.last", card=card)])
    side = say("side.left" if deal.direction == 1 else "side.right")
    who = say("next.neighbour" if deal.to_act == (deal.left(0, deal.direction),) else "next.beyond", side=side)
    does = deal.log or [deal.cite("eight.names" if card in deal.wild else "turn.plain", card=card)]
    return Verdict([who, *does])


def require_dobon(ask: Ask, deal: CatsEye, caller: int, victim: int) -> None:
    """The card that was caught is not asked for, so any that neither holds will do."""
    hand = deal.hands[caller]
    tops = without(deal.pack(), hand + deal.hands[victim])
    ask.require(any(is_dobon(hand, top) for top in tops), say("fault.no-dobon", cards=hand))


def worth(ask: Ask) -> Verdict:
    deal, caught = ask.deal(CatsEye), ask.flag("caught")
    deal.hands[0] = [*ask.cards("hand", 0 if caught else 1, words="whole")]
    if caught:
        deal.hands[1] = [*ask.cards("caller")]
        require_dobon(ask, deal, 1, 0)
    deal.score(1, 0 if caught else None)
    return cost_verdict(deal, points, hand=deal.hands[0], caller=deal.hands[1] if caught else ())


def score(ask: Ask) -> Scored:
    deal = ask.deal(CatsEye)
    end = ask.choice("end", {each: say(f"end.{each}") for each in ("out", "dobon", "starter")})
    winner = ask.seat("winner", words="out" if end == "out" else "called")
    others = [seat for seat in range(ask.players) if seat != winner]
    victim = ask.seat("victim", others) if end == "dobon" else None
    if victim is not None:
        deal.hands[winner] = [*ask.cards("left", seat=winner)]
        deal.hands[victim] = [*ask.cards("left", 0, seat=victim, words="victim-left")]
        require_dobon(ask, deal, winner, victim)
        others.remove(victim)
    elif end == "out":
        deal.hands[winner] = []
    for seat in others if deal.everyone_pays(victim) else ():
        if end == "starter":
            dealt = len(deal.hands[seat])
            deal.hands[seat] = [*ask.cards("left", dealt, dealt, seat=seat, words="dealt", n=dealt)]
        else:
            deal.hands[seat] = [*ask.cards("left", seat=seat)]
    deal.score(winner, victim)
    return Scored(deal, say(f"said.{end}", seat=winner, victim=victim))


def card(ask: Ask) -> list[Section]:
    deal, roles = ask.deal(CatsEye), []
    kinds = [*(each for each in deal.pack() if each.suit == "S"), JOKER]
    for role in (*dict.fromkeys(ROLES.values()), None):
        cards = [each for each in kinds if ROLES.get(each.rank) == role]
        text = say(f"card.{role or 'plain'}")
        roles.append(Entry(say("card.cost", n=points(cards[0])), cards if role else (), text))
    calls = ["match", "dobon", "last-one", *["penalties"] * bool(ask.options["penalties"])]
    paying = ["out", "times", "caught-all" if deal.everyone_pays(0) else "caught"]
    return [
        Section(say("card.special"), roles),
        Section(say("card.remember"), [Entry(None, (), say(f"card.{name}")) for name in calls]),
        Section(say("card.points"), [Entry(None, (), say(f"card.{name}")) for name in paying]),
    ]


QUESTIONS = (
    Question("dobon", dobon, counted=False),
    Question(MAY, may, ("suit", "owed", "last"), counted=False),
    Question("effect", effect, counted=False),
    Question("worth", worth, counted=False),
)
REAL = Real(set_up, QUESTIONS, score, card, words=[WORDS])
