"""Sevens: its rules, its table and its tips. Every sentence is in text.toml."""

from collections.abc import Iterator, Sequence
from random import Random

from cardlib import Card, Event, Move, View
from cardlib.authoring import (
    EVERYONE,
    PACK,
    PASS,
    SUITS,
    Advice,
    Deal,
    Definition,
    Face,
    Line,
    Pile,
    Place,
    Position,
    Scene,
    Words,
    Zone,
    advise,
)

PASSES = 3


def gaps(card: Card, layout: Sequence[Card]) -> tuple[Card, ...]:
    """The cards between this one and its 7 that are not yet on the table."""
    low, high = sorted((card.number, 7))
    return tuple(each for each in PACK if each.suit == card.suit and low < each.number < high and each not in layout)


class Sevens(Deal):
    @staticmethod
    def sort_key(card: Card) -> int:
        return PACK.index(card)  # aces low

    def start(self, previous: Deal | None) -> None:
        self.deal_hands()
        first = next(seat for seat, hand in enumerate(self.hands) if "D7" in hand)
        self.layout = [card for card in PACK if card.rank == "7"]
        self.hands = [[card for card in hand if card.rank != "7"] for hand in self.hands]
        self.passes = [PASSES] * self.players
        self.to_act = (first,)
        self.tell("sevens.laid", seat=first)

    def arrange(self, position: Position) -> None:
        self.hands = position.hands()
        position.require(all(card.rank != "7" for hand in self.hands for card in hand), "hands", "seven")
        self.layout = position.rest()
        self.passes = position.number_each("passes", PASSES, 0, PASSES)
        self.to_act = (position.seat("turn", 0),)

    def legal(self, seat: int) -> list[Move]:
        return [*(card for card in self.hands[seat] if not gaps(card, self.layout)), PASS]

    def why_not(self, seat: int, move: Move) -> Event | None:
        if isinstance(move, Card):
            return self.cite("next-to.gap", card=move, missing=gaps(move, self.layout))
        return None

    def apply(self, seat: int, move: Move) -> None:
        hand = self.hands[seat]
        if isinstance(move, Card):
            hand.remove(move)
            self.layout.append(move)
            self.tell("next-to.played", seat=seat, card=move)
        elif self.passes[seat]:
            self.passes[seat] -= 1
            self.tell("pass.passed", seat=seat, n=self.passes[seat])
        else:
            self.tell("drop-out.dropped", seat=seat, cards=self.sorted(hand))
            self.layout += hand
            hand.clear()
        playing = [each for each in self.seats_from(self.left(seat)) if self.hands[each]]
        if move != PASS and not hand:
            self.win(seat, "go-out.first")
        elif len(playing) == 1:
            self.win(playing[0], "drop-out.last")
        else:
            self.to_act = (playing[0],)

    def win(self, winner: int, why: str) -> None:
        self.tell(why, seat=winner)
        self.finish(Line(1, Words("won")) if seat == winner else Line(0, Words("lost")) for seat in range(self.players))

    def piles(self) -> Iterator[Pile]:
        yield from self.hand_piles()
        yield Pile("layout", self.layout, EVERYONE)

    def see(self, seat: int | None) -> dict[str, object]:
        return {"layout": self.sorted(self.layout), "passes": tuple(self.passes)}


def scene(view: View, held: bool) -> Scene:
    """Each row is shown by its two ends. Cards that lie beyond a gap are listed above."""
    places = [Place(notes=[Words("passes", n=left)]) for left in view.passes]
    table = Scene(places, buttons=[PASS], plays=False, roster=True)
    for suit in SUITS:
        row = [card for card in view.layout if card.suit == suit and not gaps(card, view.layout)]
        label = Words("row", low=row[0], high=row[-1]) if row[1:] else Words("seven", card=row[0])
        table.zones.append(Zone(suit, label, [Face(card) for card in row[:1] + row[1:][-1:]]))
    if waiting := tuple(card for card in view.layout if gaps(card, view.layout)):
        table.badges.append(Words("waiting", cards=waiting))
    if view.legal_moves and not view.passes[view.seat]:
        table.labels[PASS] = Words("give-up")
    return table


def tip(view: View, rng: Random) -> Advice:
    """Open the row along which your own cards lie farthest out."""

    def reach(card: Card) -> int:
        same_side = [own for own in view.hand if own.suit == card.suit and (own.number > 7) == (card.number > 7)]
        return max(abs(own.number - card.number) for own in same_side)

    cards = [move for move in view.legal_moves if isinstance(move, Card)]
    if not cards:
        return advise(PASS, "stuck")
    best = max(cards, key=reach)
    return advise(best, "opens" if reach(best) else "any")


GAME = Definition(Sevens, scene, tip)
