"""War with real cards."""

from collections.abc import Sequence

from cardlib.authoring.asking import Ask, say
from cardlib.authoring.real import WINS, Entry, Layout, Question, Real, Scored, Section, Verdict
from cardlib.core.cards import CARDS, JOKER, SUITS, Card
from cardlib.core.scene import Face
from cardlib.games.families.refereeing import high_to_low, one_each
from cardlib.games.war.engine import War
from cardlib.games.war.ranking import SUIT_STRENGTH, Flip, judge
from cardlib.games.war.scene import beaten, strength
from cardlib.text.words import Words


def set_up(ask: Ask) -> Layout:
    deal = ask.deal(War)
    return Layout(deal, dealing=say("dealing", n=len(deal.dealt(0))), starting=say("starting"), dealer=False)


def flip_of(ask: Ask, cards: Sequence[Card]) -> Flip:
    return judge(tuple(range(len(cards))), tuple(cards), ask.options)


def face(flip: Flip, card: Card) -> Face:
    if card not in flip.best:
        return Face(card, mark="out" if len(flip.best) > 1 else "", why=beaten(flip, card))
    if len(flip.best) > 1:
        return Face(card, why=Words("tie.tied", card=card))
    return Face(card, Words("tag.wins"), "best", Words(f"{flip.rule}.best", card=card))


def wins(ask: Ask) -> Verdict:
    flip = flip_of(ask, one_each(ask))
    faces, strip = {"cards": [face(flip, card) for card in flip.cards]}, strength(ask.options, flip)
    if len(flip.best) > 1:
        return Verdict([Words("tie.equal", best=flip.best)], strip=strip, faces=faces)
    best = flip.cards.index(flip.best[0])
    sayings = [Words(f"{flip.rule}.best", card=flip.best[0]), say("takes")]
    upsets = [card for card in flip.cards if card.rank == ask.options["upset"] and card not in flip.best]
    if upsets and flip.rule != "upset":
        sayings.append(Words("upset.missed", card=upsets[0], top=top_name(ask)))
    return Verdict(sayings, winner=best, strip=strip, faces=faces)


def top_card(ask: Ask) -> Card:
    return max(ask.deal(War).pack(), key=lambda card: card.high)


def top_name(ask: Ask) -> Words:
    return say("top.joker" if top_card(ask) is JOKER else "top.ace")


def war(ask: Ask) -> Verdict:
    """Row after row, for as long as they tie. A player is known by the cards that they have flipped."""
    flip = flip_of(ask, one_each(ask, least=2 if ask.options["last_standing"] else ask.players))
    flips, runs = {"cards": flip}, [[card] for card in flip.cards]
    while len(flip.best) > 1:
        runs, name = [run for run in runs if run[-1] in flip.best], f"again{len(flips)}"
        count = len(runs)
        too_many = say("fault.tied", n=count)
        cards = ask.cards(name, count, count, words="again", too_many=too_many, best=flip.best, n=len(flips) + 1)
        flips[name] = flip = flip_of(ask, cards)
        runs = [[*run, card] for run, card in zip(runs, cards, strict=True)]
    run, stake = runs[flip.cards.index(flip.best[0])], sum(len(each.cards) for each in flips.values())
    taken = Words("tie.won", cards=run, n=stake) if len(flips) > 1 else Words("tie.none", n=stake)
    faces = {name: [face(each, card) for card in each.cards] for name, each in flips.items()}
    return Verdict([Words(f"{flip.rule}.best", card=run[-1]), taken], points=stake, faces=faces)


def empty(ask: Ask) -> Verdict:
    """Seat 0 has flipped the last card of its pile, and has not won with it."""
    deal = ask.deal(War)
    pile, deal.hands[0] = deal.hands[0], []
    if not ask.options["winnings_under"] and ask.flag("winnings", None):
        deal.won[0] = pile
        deal.top_card(0)
        return Verdict(deal.log)
    if not ask.flag("tied", None):
        deal.end_round(1)
        return Verdict(deal.log[-1:])
    able = ask.number("able", 0, ask.players - 1)
    if not able:
        deal.hands[1] = []
    seats = tuple(range(1 + max(able, 1)))
    equal = (pile[0],) * len(seats)
    deal.tie(Flip(seats, equal, equal, "tie"))
    told = deal.log[1:]  # after the equal cards
    return Verdict(told if able < 2 else [*told, Words("tie.rest", n=able)])


def score(ask: Ask) -> Scored:
    deal = ask.deal(War)
    return by_order(ask, deal) if ask.options["last_standing"] else by_cards(ask, deal)


def by_cards(ask: Ask, deal: War) -> Scored:
    """Two players can go on for hours, so a game that was broken off is counted too."""
    pack = deal.pack()
    gone = ask.number("gone", 0, len(pack), 0)
    out, held = ask.seat("out", nobody=say("stopped")), len(pack) - gone
    others = [seat for seat in range(ask.players) if seat != out]
    counts = {seat: ask.number("count", 0, held, seat=seat) if len(others) > 1 else held for seat in others}
    total = sum(counts.values())
    ask.require(total == held, say("fault.total", terms=[*counts.values()], n=total, of=held))
    deal.hands = [[*pack[: counts.get(seat, 0)]] for seat in range(ask.players)]
    deal.counts = deal.count()
    deal.finish(map(deal.cards_held, range(ask.players)))
    return Scored(deal, say("said.out" if out >= 0 else "said.stopped", seat=out))


def by_order(ask: Ask, deal: War) -> Scored:
    """Those who ran out together are given the same number."""
    seats, never = range(ask.players), ask.players
    choices = {n: say("nth", n=n) for n in range(1, never)} | {never: say("never")}
    order = [ask.choice("order", choices, seat=seat) for seat in seats]
    ask.require(order.count(never) < 2, say("fault.standing"))
    for now in sorted(set(order)):
        if not deal.result:
            deal.counts = tuple(int(when > now) for when in order)
            deal.drop_out()
    return Scored(deal, say("said.order", seats=[seat for seat in seats if order[seat] == max(order)]))


def card(ask: Ask) -> list[Section]:
    options, rungs = ask.options, []
    if options["upset"] != "none":
        rungs.append(Entry(None, [CARDS[f"S{options['upset']}"]], say("card.upset", top=top_name(ask))))
    if options["jokers"]:
        rungs.append(Entry(None, [JOKER], Words("rung.joker")))
    rungs.append(Entry(None, high_to_low("S"), None if options["suit_ties"] else say("card.any-suit")))
    ties = [Entry(None, (), say("card.tie")), Entry(None, (), say("card.tie-empty"))]
    if options["suit_ties"]:
        sevens = [CARDS[f"{suit}7"] for suit in sorted(SUITS, key=SUIT_STRENGTH.__getitem__, reverse=True)]
        ties = [
            Entry(None, sevens, say("card.suits")),
            *[Entry(None, (), say("card.jokers"))] * (options["jokers"] == 2),
        ]
    won = say("card.under" if options["winnings_under"] else "card.new-pile")
    ending = say("card.last" if options["last_standing"] else "card.most")
    return [
        Section(say("card.strength"), rungs, ordered=len(rungs) > 1),
        Section(say("card.ties"), ties),
        Section(say("card.won"), [Entry(None, (), won)]),
        Section(say("card.points"), [Entry(None, (), ending)]),
    ]


REAL = Real(set_up, (Question(WINS, wins), Question("war", war), Question("empty", empty)), score, card)
