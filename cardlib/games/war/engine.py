"""The rules of War. A seat's pile is its entry in `hands`, top card first, and not even its owner may see it."""

from collections.abc import Iterator, Sequence
from typing import Any, Self

from cardlib.core.cards import CARDS, Card, Move, move
from cardlib.core.deal import EVERYONE, NOBODY, Line, Pile
from cardlib.core.errors import SetupError
from cardlib.core.events import Event, Kind
from cardlib.core.options import Value
from cardlib.core.position import Position
from cardlib.games.families.together import Together
from cardlib.games.war.ranking import Flip, even_pack, judge, spare
from cardlib.text.words import Words

FLIP = move("flip")

MOST_SAMPLES = 200
"""When the chart has this many points it keeps every other one, so a long game costs no more than a short one."""


class War(Together):
    flips: tuple[Flip, ...] = ()  #: those of the tie that is going on, or else of the last round
    taker: int | None = None  #: who took the last round
    rounds = 0
    stride = 1  #: how many rounds lie between two samples

    @classmethod
    def settle(cls, players: int, options: dict[str, Value]) -> None:
        rank = options["upset"]
        if rank != "none" and all(card.rank != rank for card in even_pack(players, options["jokers"])):
            raise SetupError("rank-gone", players=players, rank=rank)

    def pack(self) -> Sequence[Card]:
        return even_pack(self.players, self.options["jokers"])

    def start(self, previous: Self | None) -> None:
        if left_out := spare(self.players, self.options["jokers"]):
            self.tell(
                "even.left-out", cards=tuple(CARDS[card] for card in left_out), n=len(self.pack()) // self.players
            )
        self.deal_hands()
        self.begin([[] for _ in self.hands], [])

    def arrange(self, position: Position) -> None:
        self.hands, won = position.cards_each("piles", None), position.cards_each("won")
        for seat, (pile, taken) in enumerate(zip(self.hands, won, strict=True)):
            position.require(pile or taken, "piles", "empty-hand", seat=seat)
        position.require(not (self.options["winnings_under"] and any(won)), "won", "winnings-under")
        self.begin(won, position.rest())

    def begin(self, won: list[list[Card]], gone: list[Card]) -> None:
        self.won, self.gone = won, gone
        self.pot: list[Card] = []
        self.outlasted: dict[int, int] = {}  #: for each player who is out, how many were out earlier
        self.counts = self.count()
        self.samples = [self.counts]
        self.ask(range(self.players))

    def count(self) -> tuple[int, ...]:
        counts: tuple[int, ...] = ()
        for seat in self.circles[0]:
            counts += (len(self.hands[seat]) + len(self.won[seat]),)
        return counts

    def hand(self, seat: int) -> Sequence[Card]:
        return ()

    def legal(self, seat: int) -> Sequence[Move]:
        return (FLIP,)

    def why_not(self, seat: int, move: Move) -> Event | None:
        return self.cite("turn.only-flip")

    def refusal(self, seat: int, move: Move) -> Event:
        """Naming a card is refused without a word about where that card is."""
        return (seat in self.to_act and self.why_not(seat, move)) or self.out_of_turn(seat, move)

    def out_of_turn(self, seat: int, move: Move) -> Event:
        if seat in self.sealed:
            return super().out_of_turn(seat, move)
        return self.cite("last-standing.gone" if seat in self.outlasted else "tie.not-in", seat=seat)

    def acknowledge(self, seat: int, move: Move) -> None:
        if len(self.sealed) == 1:
            self.tell("turn.call")

    def reveal(self, choices: dict[int, Move]) -> None:
        seats = tuple(choices)
        cards = tuple([self.top_card(seat) for seat in seats])
        flip = judge(seats, cards, self.options)
        self.flips = (*self.flips, flip) if self.pot else (flip,)
        self.pot += cards
        if len(flip.best) > 1:
            self.tie(flip)
        else:
            seat = seats[cards.index(flip.best[0])]
            self.tell(f"{flip.rule}.takes", Kind.TOOK, seat=seat, card=flip.best[0], cards=cards, n=len(self.pot))
            self.end_round(seat)

    def top_card(self, seat: int) -> Card:
        if not self.hands[seat]:
            self.hands[seat], self.won[seat] = self.shuffle(self.won[seat]), []
            self.tell("new-pile.shuffled", seat=seat, n=len(self.hands[seat]))
        return self.hands[seat].pop(0)

    def tie(self, flip: Flip) -> None:
        tied = [seat for seat, card in zip(flip.seats, flip.cards, strict=True) if card in flip.best]
        self.tell("tie.equal", best=flip.best)
        able = [seat for seat in tied if self.hands[seat] or self.won[seat]]
        if able != tied:
            self.tell("tie-empty.drops", seats=tuple(seat for seat in tied if seat not in able))
        if len(able) > 1:
            self.ask(able)
        elif able:
            self.tell("tie-empty.takes", Kind.TOOK, seat=able[0], n=len(self.pot))
            self.end_round(able[0])
        else:
            self.tell("tie-empty.lost", n=len(self.pot))
            self.end_round(None)

    def end_round(self, taker: int | None) -> None:
        if taker is None:
            self.gone += self.pot
        elif self.options["winnings_under"]:
            self.hands[taker] += self.shuffle(self.pot)
            self.tell("winnings-under.put", seat=taker)
        else:
            self.won[taker] += self.pot
        self.taker, self.pot, self.counts = taker, [], self.count()
        self.sample()
        if all(self.counts):
            self.ask(self.circles[0])
        elif self.options["last_standing"]:
            self.drop_out()
        else:
            self.tell("winner.empty", seats=tuple(seat for seat, count in enumerate(self.counts) if not count))
            self.finish(map(self.cards_held, range(self.players)))

    def sample(self) -> None:
        self.rounds += 1
        if self.rounds % self.stride == 0:
            self.samples.append(self.counts)
            if len(self.samples) > MOST_SAMPLES:
                self.samples, self.stride = self.samples[::2], self.stride * 2

    def cards_held(self, seat: int) -> Line:
        pile, won, count = len(self.hands[seat]), len(self.won[seat]), self.counts[seat]
        working = "working.none" if not count else "working.both" if won else "working.pile"
        return Line(count, Words(working, pile=pile, won=won, n=count))

    def drop_out(self) -> None:
        standing = [seat for seat, count in enumerate(self.counts) if count]
        if len(standing) + len(self.outlasted) < self.players:
            out = tuple(seat for seat, count in enumerate(self.counts) if not count and seat not in self.outlasted)
            self.outlasted |= dict.fromkeys(out, len(self.outlasted))
            self.tell("last-standing.out", seats=out)
        if len(standing) > 1:
            self.ask(standing)
        else:
            points = (self.outlasted.get(seat, len(self.outlasted)) for seat in range(self.players))
            self.finish(Line(n, Words("working.outlasted" if n else "working.first-out", n=n)) for n in points)

    def piles(self) -> Iterator[Pile]:
        for seat, pile in enumerate(self.hands):
            yield Pile(f"hand {seat}", pile, NOBODY)
        for cards in (self.pot, self.gone, *self.won):
            yield Pile("seen", cards, EVERYONE)

    def see(self, seat: int | None) -> dict[str, Any]:
        return super().see(seat) | {
            "flips": self.flips,
            "at_stake": len(self.pot),
            "taker": None if self.pot else self.taker,
            "won_sizes": tuple(map(len, self.won)),
            "out": tuple(self.outlasted),
            "rounds": self.rounds,
            "counts": (*self.samples, self.counts) if self.rounds % self.stride else tuple(self.samples),
        }
