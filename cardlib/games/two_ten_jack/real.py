"""Two-Ten-Jack with real cards."""

from collections import Counter
from collections.abc import Sequence

from cardlib.authoring.asking import LEFT_OUT, Ask, Impossible, say
from cardlib.authoring.real import MAY, WINS, Entry, Heap, Layout, Question, Real, Scored, Section, Verdict
from cardlib.core.cards import JOKER, PACK, Card, pack
from cardlib.games.families.counting import WORDS, Piles, by_value, pile_verdict, share_out, values_section
from cardlib.games.families.refereeing import following, one_each, trick_verdict
from cardlib.games.families.trumps import Ladder
from cardlib.games.two_ten_jack.engine import TwoTenJack, ladder
from cardlib.games.two_ten_jack.values import SCORINGS, score_line, values
from cardlib.text.words import Words


def in_turn(ask: Ask) -> tuple[str, ...]:
    return SCORINGS[str(ask.options["scoring"])].trumps


def with_trumps(ask: Ask) -> TwoTenJack:
    """The deal in which the chosen suit is trumps."""
    suits = in_turn(ask)
    return ask.deal(TwoTenJack, after=suits.index(ask.suit("trumps", suits, lasting=True)))


def shown(ask: Ask) -> TwoTenJack:
    """The same, for a page with no keypad: the first deal, unless another is chosen."""
    suits = in_turn(ask)
    deals = {suit: say("turn.deal", n=at + 1, suit=suit) for at, suit in enumerate(suits)}
    return ask.deal(TwoTenJack, after=suits.index(ask.choice("trumps", deals, suits[0], words="turn", lasting=True)))


def before_trumps(ask: Ask) -> TwoTenJack:
    """Until trumps are known, any card can be entered that some deal has."""
    deal, cards = ask.deal(TwoTenJack), Counter[Card]()
    for suit in in_turn(ask):
        deal.trump = suit
        cards |= Counter(deal.pack())
    ask.use(cards.elements())
    return deal


def check_first_lead(ask: Ask, trick: Sequence[Card]) -> None:
    """Refuse a first trick that could not have begun so."""
    deal = ask.deal(TwoTenJack)
    deal.hands[0], deal.to_act = [*trick[:1]], (0,)
    if trick and trick[0] not in deal.legal(0):
        raise Impossible(deal.refusal(0, trick[0]))


def set_up(ask: Ask) -> Layout:
    deal = shown(ask)
    return Layout(deal, [Heap(say("heap.stock"), deal.stock)], notes=[say("stock", n=len(deal.stock))])


def wins(ask: Ask) -> Verdict:
    if ask.flag("first"):
        return wins_first(ask)
    deal = with_trumps(ask)
    ask.use(deal.pack())
    cards = one_each(ask)
    points = say("trick", n=sum(deal.worth[card] for card in cards))
    return trick_verdict(cards, ladder(deal.trump, False), ask.players - len(cards), [points])


def wins_first(ask: Ask) -> Verdict:
    """Trumps do not count yet, so nobody is asked for them."""
    deal, cards = before_trumps(ask), one_each(ask)
    check_first_lead(ask, cards)
    whole = ladder(deal.trump, True)
    awake = Ladder(*(power for power in whole.powers if power.rule not in whole.asleep))
    verdict = trick_verdict(cards, awake, ask.players - len(cards))
    best, _, *rest = verdict.sayings
    return verdict._replace(sayings=[best, Words("first-trick.plain"), *rest])


def may(ask: Ask) -> Verdict:
    deal = before_trumps(ask)
    deal.first = ask.flag("first")

    def prepare(card: Card) -> None:
        if deal.first:
            check_first_lead(ask, deal.trick)
        if deal.trick[:1] == [JOKER]:
            deal.trump = with_trumps(ask).trump
            ask.use(deal.pack())
            ask.require(card in deal.pack(), say(LEFT_OUT, card=card, players=ask.players))

    return following(ask, deal, prepare)


def counted(ask: Ask) -> Verdict:
    deal = ask.deal(TwoTenJack)
    ask.use(pack(jokers=2))  # the number of players does not matter here
    if any(values(deal.scoring, suit) != deal.worth for suit in in_turn(ask)):
        deal = with_trumps(ask)
    pile = ask.cards("pile")
    bands = [say("band", cards=cards, n=each * len(cards)) for each, cards in by_value(pile, deal.worth).items()]
    line = score_line(deal.worth[card] for card in pile)
    return pile_verdict(
        SCORINGS[deal.scoring].rule, line._replace(working=say("bands" if bands else "no-bands", bands=bands))
    )


def score(ask: Ask) -> Scored:
    deal = ask.deal(TwoTenJack)

    def count(piles: Piles) -> None:
        deal.taken = piles
        deal.score()

    shares = share_out(ask, deal, deal.worth, count).said
    return Scored(deal, say("said", suit=deal.trump, shares=shares))


def coming(deal: TwoTenJack) -> list[Words]:
    out = deal.sorted(card for card in PACK if card not in deal.pack())
    return [say("coming", suit=deal.trump), *[say("out", cards=out)] * bool(out)]


def card(ask: Ask) -> list[Section]:
    deal = shown(ask)
    rungs = [Entry(None, (), say(f"card.{power.rule}", suit=deal.trump)) for power in ladder(deal.trump, False).powers]
    notes = ("first", "free-joker" if ask.options["free_joker"] else "joker-follow")
    return [
        Section(say("card.strength"), [*rungs, Entry(None, (), say("card.led"))], ordered=True),
        Section(say("card.remember"), [Entry(None, (), say(f"card.{name}")) for name in notes]),
        values_section(deal.worth),
    ]


FACTS = ("trumps", "first")
QUESTIONS = (Question(WINS, wins, FACTS), Question(MAY, may, FACTS), Question("worth", counted, counted=False))
REAL = Real(set_up, QUESTIONS, score, card, coming=coming, words=WORDS)
