"""The rules of a ring game: some cards make somebody take the pile, by luck or by a slap."""

from abc import abstractmethod
from collections.abc import Callable, Iterator, Sequence
from typing import Any, ClassVar, NamedTuple, Self

from cardlib.authoring.advice import Advice, advise
from cardlib.core.cards import DRAW, JOKER, SLAP, WAIT, Card, Move, move, pack
from cardlib.core.deal import EVERYONE, NOBODY, Line, Pile
from cardlib.core.events import Event, Kind
from cardlib.core.position import Position
from cardlib.core.view import View
from cardlib.games.families.together import Together
from cardlib.text.words import Words

REACTIONS = (SLAP, WAIT)


class Trigger(NamedTuple):
    """Whether a card makes somebody take the pile. The reason's key cites a rule."""

    hit: bool
    why: Words


class Outcome(NamedTuple):
    """What the latest card led to, where that is worth a look."""

    event: str  #: the key of the event that told it
    seat: int
    pile: tuple[Card, ...]  #: as it was then
    taken: bool
    reactions: tuple[tuple[int, Move], ...] = ()  #: those that counted, with their seats, quickest first


def lateness(reaction: Move) -> float:
    return float("inf") if reaction == WAIT else reaction.quantity or 0


def top_of(pile: Sequence[Card]) -> Card | None:
    """The card that the next one will be compared with."""
    return pile[-1] if pile and pile[-1] is not JOKER else None


def _itself(words: Words) -> Words:
    return words


class RingGame(Together):
    """It needs the options `slap`, `jokers` and `from_hand`. A seat's `hands` are the cards that it has taken."""

    drawer_takes: ClassVar[str]  #: the rule by which the drawer takes the pile when there is no slapping

    stage = "draw"  #: "draw", "react", or "top" while the drawer of a joker chooses the top card
    drawer = 0
    begun = False  #: whether the game's first card has been laid
    laid_by: int | None = None  #: the seat from whose hand the top card came
    outcome: Outcome | None = None
    aside: Sequence[Card] = ()  #: what a written position leaves out of play

    @abstractmethod
    def judge(self, card: Card, beneath: Card | None) -> Trigger:
        """Whether a card, not a joker, sets off the taking of the pile."""

    @property
    def draws(self) -> Sequence[Move]:
        return (DRAW,)

    @property
    def each_card(self) -> int:
        """What a card held at the end scores."""
        return -1

    def pack(self) -> Sequence[Card]:
        return pack(jokers=0 if self.options["jokers"] == "none" else 2)

    def start(self, previous: Self | None) -> None:
        self.hands = [[] for _ in range(self.players)]
        self.stock = self.shuffle(self.pack())
        self.pile: list[Card] = []
        self.ask((self.drawer,))

    def arrange(self, position: Position) -> None:
        self.hands, self.pile = position.cards_each("hands"), position.cards("pile")
        self.stock = position.cards("stock")
        self.aside = tuple(position.fill_stock(self.stock))
        position.require(self.stock, "stock", "empty")
        if JOKER in self.pile:
            buried = top_of(self.pile) or set(self.pile) == {JOKER}
            position.require(self.options["jokers"] == "return", "pile", "joker-taken")
            position.require(buried, "pile", "joker-on-top")
        self.begun = len(self.stock) < len(self.pack())
        self.drawer = position.seat("turn", 0)
        self.ask((self.drawer,))

    def hand(self, seat: int) -> Sequence[Card]:
        """The cards taken lie in a heap, unless they can be played."""
        return self.hands[seat] if self.options["from_hand"] or (self.stage, self.drawer) == ("top", seat) else ()

    def legal(self, seat: int) -> Sequence[Move]:
        if self.stage == "react":
            return REACTIONS
        if self.stage == "top":
            return [move("top", [card]) for card in self.hands[seat] if card is not JOKER]
        if self.options["from_hand"]:
            return [*self.draws, *(card for card in self.hands[seat] if card is not JOKER)]
        return self.draws

    def accepts(self, seat: int, move: Move) -> bool:
        timed = move.verb == "slap" and (move.quantity or 0) >= 0 and not (move.cards or move.named or move.call)
        return timed and self.stage == "react"

    def refusal(self, seat: int, move: Move) -> Event:
        if seat in self.to_act and self.stage == "draw" and not move.verb and not self.options["from_hand"]:
            return self.cite("draw.ring-only", move=move)
        return super().refusal(seat, move)

    def why_not(self, seat: int, move: Move) -> Event | None:
        if self.stage == "react":
            return self.cite("slap.first", card=self.pile[-1]) if move.verb not in REACTIONS else None
        if self.stage == "top":
            return self.cite("joker-return.not-joker" if JOKER in move.cards else "joker-return.choose")
        if move.verb in REACTIONS:
            return self.cite("slap.early" if self.options["slap"] else "draw.no-slaps")
        return self.cite("from-hand.joker") if move is JOKER else None

    def apply(self, seat: int, move: Move) -> None:
        if self.stage == "react":
            self.seal(seat, move)
        elif self.stage == "top":
            self.give_back(move.cards[0])
        elif move.verb:
            self.draw(move)
        else:
            self.hands[seat].remove(move.cards[0])
            self.tell("from-hand.laid", seat=seat, card=move)
            self.lay(move.cards[0], seat)

    def draw(self, move: Move) -> None:
        card = self.stock.pop(0)
        self.tell("draw.laid", seat=self.drawer, card=card)
        self.lay(card, None)

    def lay(self, card: Card, laid_by: int | None) -> None:
        beneath, first = top_of(self.pile), not self.begun
        self.pile.append(card)
        self.begun, self.laid_by, self.outcome = True, laid_by, None
        if card is JOKER:
            self.joker()
        elif first:
            self.tell("draw.first")
            self.go_on()
        elif self.options["slap"]:
            self.stage = "react"
            self.ask(range(self.players))
        else:
            hit, why = self.judge(card, beneath)
            self.tell_later(_itself, why)
            if hit:
                self.take(f"{self.drawer_takes}.takes", self.drawer)
            self.go_on()

    def acknowledge(self, seat: int, move: Move) -> None:
        """A reaction is over in an instant, so nothing is told until all are in."""

    def reveal(self, choices: dict[int, Move]) -> None:
        hit, why = self.judge(self.pile[-1], top_of(self.pile[-2:-1]))
        seats = self.seats_from(self.drawer)
        counted = [(seat, choices[seat]) for seat in seats if hit or choices[seat] != WAIT]
        counted.sort(key=lambda each: lateness(each[1]))
        if hit or not counted:
            self.tell_later(_itself, why)
        if counted:
            loser, reaction = counted[-1 if hit else 0]
            if hit:
                event = "waiting.takes" if reaction == WAIT else "slap.takes"
            else:
                event = "first-foul.takes" if len(counted) > 1 else "foul.takes"
            self.take(event, loser, tuple(counted), why=why)
            level = tuple([seat for seat, other in counted if lateness(other) == lateness(reaction)])
            if len(level) > 1:
                self.tell("tie.waited" if reaction == WAIT else "tie.level", seats=level)
        self.go_on()

    def take(self, event: str, seat: int, reactions: tuple[tuple[int, Move], ...] = (), **data: Any) -> None:
        self.tell(event, Kind.TOOK, seat=seat, n=len(self.pile), **data)
        self.outcome = Outcome(event, seat, tuple(self.pile), True, reactions)
        self.hands[seat] += self.pile
        self.pile = []

    def joker(self) -> None:
        seat, hand = self.drawer, self.hands[self.drawer]
        if self.options["jokers"] == "take":
            self.take("joker-take.takes", seat)
        elif any(card is not JOKER for card in hand):
            self.stage = "top"
            self.tell("joker-return.drawn", seat=seat, n=len(hand))
            return
        else:
            self.tell("joker-under.slid", seat=seat)
            self.outcome = Outcome("joker-under.slid", seat, tuple(self.pile), False)
            self.pile = [*hand, JOKER, *self.pile[:-1]]
            self.hands[seat] = []
        self.go_on()

    def give_back(self, top: Card) -> None:
        seat, hand = self.drawer, self.hands[self.drawer]
        self.tell("joker-return.given", seat=seat, card=top, n=len(hand))
        self.pile += [*(card for card in hand if card is not top), top]
        self.hands[seat], self.laid_by = [], seat
        self.outcome = Outcome("joker-return.given", seat, tuple(self.pile), False)
        self.go_on()

    def go_on(self) -> None:
        self.stage, self.drawer = "draw", self.left(self.drawer)
        if self.stock:
            self.to_act = (self.drawer,)
        else:
            self.score()

    def score(self) -> None:
        self.tell("score.left-over" if self.pile else "score.empty", n=len(self.pile))
        lines = []
        for seat, hand in enumerate(self.hands):
            n, points = len(hand), len(hand) * self.each_card
            self.tell("score.total" if self.each_card < 0 else "most-wins.total", seat=seat, n=n, points=points)
            lines.append(Line(points, Words("working", n=n, each=self.each_card, points=points)))
        self.finish(lines)

    def piles(self) -> Iterator[Pile]:
        yield Pile("stock", self.stock, NOBODY)
        yield Pile("aside", [*self.aside], NOBODY)
        yield Pile("pile", self.pile, EVERYONE)
        for seat, hand in enumerate(self.hands):
            yield Pile(f"taken {seat}", hand, EVERYONE)

    def see(self, seat: int | None) -> dict[str, Any]:
        return super().see(seat) | {
            "stage": self.stage,
            "drawer": self.drawer,
            "pile": tuple(self.pile),
            "laid_by": self.laid_by,
            "taken": tuple(map(self.sorted, self.hands)),
            "stock_size": len(self.stock),
            "pack_size": len(self.pack()),
            "outcome": self.outcome,
        }


def ring_tip(view: View, judge: Callable[[Card, Card | None], Trigger]) -> Advice | None:
    """The right reaction, or a card to be rid of in safety. None if the thing to do is to draw."""
    if view.stage == "react":
        hit, why = judge(view.pile[-1], top_of(view.pile[-2:-1]))
        return advise(SLAP, "slap", why=why) if hit else advise(WAIT, "wait", why=why)
    if view.stage == "top":
        return advise(view.legal_moves[0], "top", card=view.legal_moves[0].cards[0])
    for card in view.hand:
        if card is not JOKER and not (trigger := judge(card, top_of(view.pile))).hit:
            return advise(card, "shed", why=trigger.why)
    return None


def draw_tip(view: View) -> Advice:
    left = view.stock_size
    return advise(DRAW, "draw" if left > 1 else "draw-last", n=left)
