"""The rules of Chofugo."""

from collections.abc import Iterator, Sequence
from enum import Enum, auto
from typing import Any, NamedTuple, Self

from cardlib.core import art
from cardlib.core.cards import JOKER, PASS, Card, Move
from cardlib.core.deal import EVERYONE, NOBODY, Deal, Line, Pile
from cardlib.core.events import Event, Kind
from cardlib.core.position import Position
from cardlib.games.chofugo import plays, ranks
from cardlib.games.chofugo.plays import EIGHT, JACK, SPADE_THREE, TOP, Play
from cardlib.games.chofugo.ranks import Gift, nth, title
from cardlib.text.words import Words

REVOLUTION_SIZE = 4


class Told(Enum):
    """The kinds of event that only this game has."""

    GAVE_BEST = auto()  #: `seat` gives its strongest `cards` to `other`
    GAVE_BACK = auto()  #: the same, with any cards
    FELL = auto()  #: a miyako-ochi takes `seat` out, with `count` cards


class Laid(NamedTuple):
    seat: int
    play: Play


class Trick(tuple[Laid, ...]):
    """As a view shows it. The last play is the one to beat."""

    __slots__ = ()

    def _repr_svg_(self) -> str:
        plays = [(seat, [(card.suit, card.rank) for card in play.cards]) for seat, play in self]
        return art.trick(plays, len(self) - 1)


class Chofugo(Deal):
    sort_key = staticmethod(plays.by_level)

    black = False  #: which half of the pack two or three players are using
    previous: tuple[int, ...] = ()  #: the last deal's seats, best first
    places: tuple[int, ...] = ()  #: this deal's, once it has ended
    out: tuple[int, ...] = ()  #: those who have gone out properly, in order
    offenders: tuple[int, ...] = ()  #: those who made a forbidden finish, the latest first
    fallen: tuple[int, ...] = ()  #: the victim of a miyako-ochi
    revolution = False

    trick: tuple[Laid, ...] = ()
    last_trick: tuple[Laid, ...] = ()
    passed: tuple[int, ...] = ()  #: since the latest play
    back = False  #: whether jacks have reversed the order for this trick
    lock: tuple[str, ...] = ()

    @property
    def reverse(self) -> bool:
        return self.revolution != self.back

    def pack(self) -> Sequence[Card]:
        return ranks.pack_for(self.players, self.black)

    def next_dealer(self) -> int:
        return self.places[-1]

    def sit_down(self) -> None:
        self.seating = self.previous[::-1] or tuple(range(self.players))
        self.neighbour = dict(zip(self.seating, self.seating[1:] + self.seating[:1], strict=True))
        self.wild = bool(self.options["wild_jokers"])
        self.gifts: list[Gift] = []
        self.received: list[tuple[Card, ...]] = [()] * self.players
        self.played: list[Card] = []
        self.dropped: list[Card] = []
        self.unused: list[Card] = []

    def start(self, previous: Self | None) -> None:
        if previous:
            self.previous, self.black = previous.places, not previous.black
        self.sit_down()
        if self.players <= ranks.HALF_PACK:
            self.tell("red-first.black" if self.black else "red-first.red")
        cards, players = self.shuffle(self.pack()), self.players
        self.hands = [cards[(self.seating.index(seat) - 1) % players :: players] for seat in range(players)]
        self.to_act = (self.dealer,)
        if previous:
            self.begin_exchange()

    def arrange(self, position: Position) -> None:
        position.between_tricks()
        position.formerly("discards", "played")
        self.black = position.flag("black")
        position.require(not self.black or self.players <= ranks.HALF_PACK, "black", "whole-pack", players=self.players)
        position.use(self.pack())
        if position.has("places"):
            places = position.number_each("places", None, 1, self.players)
            position.require(len(set(places)) == self.players, "places", "same-place", players=self.players)
            self.previous = tuple(sorted(range(self.players), key=places.__getitem__))
            last = self.previous[-1]
            position.require(not position.has("dealer") or self.dealer == last, "dealer", "last-deals", seat=last)
            self.dealer = last
        self.sit_down()
        self.hands, self.played = position.cards_each("hands", None), position.cards("discards")
        self.unused = position.rest()
        self.arrange_out(position)
        self.revolution = position.flag("revolution")
        position.require(self.options["revolution"] or not self.revolution, "revolution", "no-revolutions")
        leader = position.seat("leader", self.dealer)
        position.require(self.hands[leader], "leader", "leader-out", seat=leader)
        self.to_act = (leader,)
        if position.flag("exchange"):
            self.arrange_exchange(position, leader)

    def arrange_out(self, position: Position) -> None:
        out = position.number_each("out", 0, 0, self.players)
        self.out = tuple(sorted((seat for seat, place in enumerate(out) if place), key=out.__getitem__))
        for seat, hand in enumerate(self.hands):
            position.require(bool(hand) != bool(out[seat]), "out", "out-with-cards" if hand else "not-out", seat=seat)
        position.require(all(out[seat] == at for at, seat in enumerate(self.out, 1)), "out", "out-in-order")
        position.require(self.holding() > 1, "out", "all-out")
        if self.options["miyako_ochi"] and self.previous and self.out:
            position.require(self.out[0] == self.previous[0], "out", "fallen", seat=self.previous[0])

    def arrange_exchange(self, position: Position, leader: int) -> None:
        position.require(self.previous, "exchange", "needs", other="places")
        position.require(leader == self.dealer, "leader", "last-leads", seat=self.dealer)
        for field, begun in (("out", self.out), ("discards", self.played), ("revolution", self.revolution)):
            position.require(not begun, field, "exchange-first")
        self.begin_exchange()
        for gift in self.gifts:
            size = len(self.hands[gift.giver])
            position.require(size >= gift.size, "hands", "cannot-give", seat=gift.giver, n=size, due=gift.size)

    def begin_exchange(self) -> None:
        self.tell("seating.changed", seat=self.dealer, first=self.previous[0])
        self.gifts = ranks.gifts_due(self.previous)
        self.to_act = (self.gifts[0].giver,)

    def holding(self) -> int:
        return self.players - len(self.out) - len(self.offenders) - len(self.fallen)

    def after(self, seat: int) -> int:
        """The next player who still holds cards."""
        seat = self.neighbour[seat]
        while not self.hands[seat]:
            seat = self.neighbour[seat]
        return seat

    def read(self, move: Move) -> Play | None:
        """What the cards amount to here. A lead that could be a set or a run is a set."""
        if not (self.trick and self.trick[-1].play.run):
            play = plays.as_set(move, self.wild)
            if play or self.trick or not self.options["sequences"]:
                return play
        return plays.as_run(move, self.wild, self.reverse)

    def legal(self, seat: int) -> Sequence[Move]:
        hand = self.hands[seat]
        if not self.trick:
            if self.gifts:
                return ranks.ways_to_give(hand, self.gifts[0])
            moves = plays.sets_in(hand, None, self.wild)
            return [*dict.fromkeys(moves + plays.runs_in(hand, self.wild))] if self.options["sequences"] else moves
        top = self.trick[-1].play
        if top.level == TOP:
            return (SPADE_THREE, PASS) if SPADE_THREE in hand else (PASS,)
        size, reverse = len(top.cards), self.reverse
        if top.run:
            runs = (run for run in plays.runs_in(hand, self.wild) if len(run.cards) == size)
            moves = [run for run in runs if (play := self.read(run)) and play.beats(top, reverse)]
        else:
            stronger = plays.stronger(top.level, reverse)
            cards = [card for card in hand if card in stronger]
            if len(cards) < size:
                return (PASS,)
            moves = [*dict.fromkeys(cards)] if size == 1 else plays.sets_in(cards, size, self.wild)
        if self.lock:
            moves = [move for move in moves if plays.fits(move, self.lock)]
        moves.append(PASS)
        return moves

    def why_not(self, seat: int, move: Move) -> Event | None:
        if move.named or move.call or move.quantity is not None:
            return None
        if self.gifts:
            return self.wrong_gift(seat, move)
        if move == PASS:
            return self.cite("lead.must")
        return None if move.verb else self.wrong_play(move)

    def wrong_gift(self, seat: int, move: Move) -> Event:
        gift, hand = self.gifts[0], self.hands[seat]
        if move.verb != "give":
            return self.cite("exchange.first", other=gift.taker, n=gift.size)
        for card in move.cards:
            if move.cards.count(card) > hand.count(card):
                return self.cite("turn.not-held", seat=seat, card=card)
        allowed = {card for way in ranks.ways_to_give(hand, gift) for card in way.cards}
        if len(move.cards) != gift.size and allowed.issuperset(move.cards):
            return self.cite("exchange.count", title=title(self.previous, seat), n=gift.size)
        return self.cite("exchange.strongest", cards=self.sorted(move.cards), best=self.sorted(hand)[-gift.size :])

    def wrong_play(self, move: Move) -> Event:
        play, cards = self.read(move), self.sorted(move.cards)
        if play is None:
            return self.wrong_shape(move)
        top = self.trick[-1].play
        if top.level == TOP:
            return self.cite("spade-three.only", cards=cards, top=top.cards)
        if not play.run and not play.beats(top, self.reverse):
            if play.level == top.level:
                return self.cite("strength.equal", cards=cards, top=top.cards)
            rule = "strength" if not self.reverse else "eleven-back" if self.back else "revolution"
            return self.cite(f"{rule}.weak", cards=cards, rank=play.rank, other=top.rank, top=top.cards)
        if len(cards) != len(top.cards):
            key = "sequences.wanted" if top.run else "sets.count"
            return self.cite(key, cards=cards, top=top.cards, n=len(top.cards))
        if not play.beats(top, self.reverse):
            return self.cite("sequences.weak", cards=play.cards, rank=play.rank, other=top.rank, top=top.cards)
        return self.cite("suit-lock.wrong", cards=cards, suits=plays.marks(self.lock), top=top.cards)

    def wrong_shape(self, move: Move) -> Event:
        cards, top = self.sorted(move.cards), self.trick[-1].play if self.trick else None
        runs = bool(self.options["sequences"])
        mixed = JOKER in cards and cards[0] != JOKER
        if mixed and not self.wild and (plays.as_set(move, True) or (runs and plays.as_run(move, True, False))):
            return self.cite("joker.not-wild", cards=cards)
        if top and top.run:
            return self.cite("sequences.wanted", cards=cards, top=top.cards, n=len(top.cards))
        if top and runs and plays.as_run(move, self.wild, False):
            return self.cite("sequences.on-set", cards=cards, top=top.cards)
        return self.cite("sequences.neither" if runs and not top else "sets.mixed", cards=cards)

    def apply(self, seat: int, move: Move) -> None:
        if not move.verb:
            self.lay(seat, move)
        elif self.gifts:
            self.give(seat, move)
        else:
            self.passed += (seat,)
            self.tell("pass.passed", seat=seat)
            last = self.trick[-1]
            if len(self.passed) < self.holding() - bool(self.hands[last.seat]):
                self.to_act = (self.after(seat),)
            else:
                self.tell("clear.passed", seat=last.seat, cards=last.play.cards)
                self.clear(last.seat)

    def give(self, seat: int, move: Move) -> None:
        gift, cards = self.gifts.pop(0), self.sorted(move.cards)
        for card in cards:
            self.hands[seat].remove(card)
        self.hands[gift.taker] += cards
        self.received[gift.taker] = cards
        rule, kind = ("exchange", Told.GAVE_BEST) if gift.strongest else ("give-back", Told.GAVE_BACK)
        who = {"seat": seat, "other": gift.taker, "title": title(self.previous, seat)}
        secret = self.cite(f"{rule}.gave", kind, cards=cards, **who)
        self.whisper((seat, gift.taker), secret, self.cite(f"{rule}.unseen", n=gift.size, **who))
        self.to_act = (self.gifts[0].giver if self.gifts else self.dealer,)
        if not self.gifts:
            self.tell("seating.leads", seat=self.dealer)

    def lay(self, seat: int, move: Move) -> None:
        play, hand, reverse = self.read(move), self.hands[seat], self.reverse
        assert play
        top = self.trick[-1].play if self.trick else None
        for card in play.cards:
            hand.remove(card)
        self.played += play.cards
        self.trick += (Laid(seat, play),)
        self.passed = ()
        self.announce(seat, play, top)
        clears = self.clears(play, top)
        if not play.run:
            self.turn_over(play)
        if self.options["suit_lock"] and top and not (clears or self.lock or JOKER in play.cards + top.cards):
            self.start_lock(play, top)
        if not hand:
            self.go_out(seat, play, reverse)
        if self.holding() <= 1:
            self.score()
        elif clears:
            self.tell(clears, seat=seat, cards=play.cards)
            self.clear(seat)
        else:
            self.to_act = (self.after(seat),)

    def announce(self, seat: int, play: Play, top: Play | None) -> None:
        if top:
            rule = "sequences" if play.run else "spade-three" if top.level == TOP else "strength"
            self.tell(f"{rule}.beat", Kind.PLAYED, seat=seat, cards=play.cards, top=top.cards)
        else:
            key = "sequences.led" if play.run else "lead.led"
            self.tell(key, Kind.PLAYED, seat=seat, cards=play.cards, n=len(play.cards))
        if self.wild and play.suits and JOKER in play.cards:
            if play.run:
                self.tell("joker-in-run.read", cards=play.stands_for(self.reverse))
            else:
                self.tell("wild-jokers.set", rank=play.rank)

    def clears(self, play: Play, top: Play | None) -> str:
        """The key of the event, if this play clears the trick at once."""
        if play.level == TOP:
            return "" if self.options["spade_three"] and len(play.cards) == 1 else "joker.clears"
        if top and top.level == TOP:
            return "spade-three.clears"
        return "eight-cut.clears" if play.level == EIGHT and not play.run and self.options["eight_cut"] else ""

    def turn_over(self, play: Play) -> None:
        if len(play.cards) >= REVOLUTION_SIZE and self.options["revolution"]:
            self.revolution = not self.revolution
            self.tell("revolution.turned", n=len(play.cards), order=self.order())
        if play.level == JACK and self.options["eleven_back"]:
            self.back = not self.back
            self.tell("eleven-back.turned", order=self.order())

    def order(self) -> Words:
        return Words("order.reversed" if self.reverse else "order.normal")

    def start_lock(self, play: Play, top: Play) -> None:
        if play.suits == top.suits:
            self.lock = play.suits
            self.tell("suit-lock.locked", suits=plays.marks(self.lock))

    def clear(self, seat: int) -> None:
        self.last_trick, self.trick, self.lock = self.trick, (), ()
        if self.back:
            self.back = False
            self.tell("eleven-back.over", order=self.order())
        if self.hands[seat]:
            self.to_act = (seat,)
            self.tell("clear.leads", seat=seat)
        else:
            self.to_act = (self.after(seat),)
            self.tell("next-leads.leads", seat=self.to_act[0], other=seat)

    def go_out(self, seat: int, play: Play, reverse: bool) -> None:
        if self.options["forbidden_finish"] and plays.forbidden(play, reverse):
            place = self.players - len(self.offenders)
            self.tell("forbidden-finish.made", seat=seat, cards=play.cards, place=place, nth=nth(place))
            self.offenders = (seat, *self.offenders)
            return
        self.out += (seat,)
        self.tell("going-out.out", seat=seat, place=len(self.out), nth=nth(len(self.out)))
        if self.options["miyako_ochi"] and self.previous and len(self.out) == 1 and self.hands[self.previous[0]]:
            victim = self.previous[0]
            self.fallen, self.dropped, self.hands[victim] = (victim,), self.hands[victim], []
            self.tell("miyako-ochi.fell", Told.FELL, seat=victim, other=seat, n=len(self.dropped))

    def score(self) -> None:
        left = tuple(seat for seat in self.seating if self.hands[seat])
        self.places = self.out + left + self.fallen + self.offenders
        if left:
            self.tell("going-out.ended", seat=left[0])
        points, lines = ranks.points_by_place(self.players), {}
        for at, seat in enumerate(self.places):
            facts = {"place": at + 1, "nth": nth(at + 1), "title": title(self.places, seat), "n": points[at]}
            self.tell("titles.earned", seat=seat, **facts)
            how = "offender" if seat in self.offenders else "fallen" if seat in self.fallen else "place"
            lines[seat] = Line(points[at], Words(f"working.{how}", **facts))
        self.finish(lines[seat] for seat in range(self.players))

    def piles(self) -> Iterator[Pile]:
        yield from self.hand_piles()
        yield Pile("played", self.played, EVERYONE)
        yield Pile("dropped", self.dropped, self.fallen)
        yield Pile("unused", self.unused, NOBODY)

    def see(self, seat: int | None) -> dict[str, Any]:
        return {
            "trick": Trick(self.trick),
            "last_trick": Trick(self.last_trick),
            "passed": self.passed,
            "played": tuple(self.played),
            "black": self.black and self.players <= ranks.HALF_PACK,
            "revolution": self.revolution,
            "eleven_back": self.back,
            "reverse": self.reverse,
            "lock": self.lock,
            "seating": self.seating,
            "previous": self.previous,
            "places": self.places,
            "out": self.out,
            "offenders": self.offenders,
            "fallen": self.fallen,
            "gift": self.gifts[0] if self.gifts else None,
            "received": () if seat is None else self.received[seat],
        }
