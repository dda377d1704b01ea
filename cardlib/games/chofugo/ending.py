"""A win in Chofugo is the best place that is still open."""

from collections.abc import Hashable, Iterator, Sequence

from cardlib.authoring import ending
from cardlib.authoring.ending import LOST, UNSURE, WON, Verdict, Way
from cardlib.authoring.fog import Fog
from cardlib.core.cards import JOKER, Card, Move
from cardlib.core.view import View
from cardlib.games.chofugo.engine import Chofugo
from cardlib.games.chofugo.house import BOMBS
from cardlib.games.chofugo.plays import SPADE_THREE
from cardlib.games.chofugo.ranks import nth
from cardlib.text.words import Words


class Ending(ending.Ending):
    reach, whole = 8, 10

    @classmethod
    def ways(cls, view: View) -> Sequence[Way]:
        ways = () if view.gift else super().ways(view)
        return (*ways, Way.OPEN) if Way.EXACT in ways else ways

    def goal(self) -> Words:
        return Words("win.place", seat=self.seat, nth=nth(len(self.view.out) + 1))

    def standing(self, deal: Chofugo, fog: Fog) -> Verdict | None:
        if placed := (deal.places or deal.out)[len(self.view.out) :]:
            return WON if placed[0] == self.seat else LOST
        if self.seat in deal.offenders:
            return LOST
        return UNSURE if self.way is not Way.OPEN and self.obscure(deal, fog) else None

    def obscure(self, deal: Chofugo, fog: Fog) -> bool:
        """Whether what is due would leave the seat knowing something that this way's fog cannot hold."""
        if not (due := deal.due):
            return False
        if not self.exact:
            return self.seat not in deal.to_act or (due.verb == "bomb" and self.way is Way.LOOSE)
        blanks = fog.places[deal.to_act[0]]
        return self.unseen_gift(deal) and due.size < len(blanks) and len({blank & fog.pool for blank in blanks}) > 1

    def unseen_gift(self, deal: Chofugo) -> bool:
        return deal.due is not None and deal.due.verb == "give" and self.seat not in (*deal.to_act, deal.due.taker)

    def setback(self, deal: Chofugo) -> bool:
        latest = (deal.trick or deal.last_trick)[-1]
        return latest.seat != self.seat and latest not in self.view.trick

    def key(self, deal: Chofugo, fog: Fog) -> Hashable:
        table: Hashable = None
        if deal.trick:
            seat, play = deal.trick[-1]
            suits = self.view.options["suit_lock"] and (play.suits, JOKER in play.cards, deal.lock)
            table = seat, play.level, play.run, len(play.cards), suits, deal.passed, deal.skipped, deal.due, deal.back
        order = deal.to_act, deal.revolution, deal.direction, deal.offenders
        return table, order, fog, *map(len, deal.hands), *sorted(deal.hands[self.seat])

    def alike(self, deal: Chofugo, fog: Fog, seat: int, moves: Sequence[Move]) -> Sequence[Sequence[Move]]:
        """The longest plays first, and each once for all its suits unless they can matter."""
        options, of, limits = self.view.options, self.bits.of, fog.limits()
        suited = options["suit_lock"] or options["sequences"]

        def kind(card: Card) -> Hashable:
            if suited or (card is SPADE_THREE and options["spade_three"]):
                return card
            return card.rank, *[bool(limit & of[card]) for limit in limits]

        groups: dict[Hashable, list[Move]] = {}
        for move in sorted(moves, key=lambda move: -len(move.cards)):
            groups.setdefault((move.named, *map(kind, move.cards)), []).append(move)
        return [*groups.values()]

    def replies(self, deal: Chofugo, fog: Fog, seat: int) -> dict[Move, int]:
        return {deal.legal(seat)[0]: 0} if self.unseen_gift(deal) else super().replies(deal, fog, seat)

    def after(self, deal: Chofugo, fog: Fog, seat: int, move: Move, lacking: int) -> Iterator[tuple[Chofugo, Fog]]:
        if self.unseen_gift(deal):
            assert deal.due and deal.due.taker is not None
            fog = fog.hands_on(seat, deal.due.taker, deal.due.size)
            return super().make(deal.copy(deal.shuffle, []), fog, seat, move)
        return super().after(deal, fog, seat, move, lacking)

    def make(self, deal: Chofugo, fog: Fog, seat: int, move: Move) -> Iterator[tuple[Chofugo, Fog]]:
        if move.verb == "give" and deal.due and deal.due.taker is not None and seat == self.seat:
            for card in move.cards:
                fog = fog.gets(deal.due.taker, self.bits.of[card])
        if move in BOMBS:
            yield from self.bombed(deal, fog, seat, move)
        else:
            yield from super().make(deal, fog, seat, move)

    def bombed(self, deal: Chofugo, fog: Fog, bomber: int, move: Move) -> Iterator[tuple[Chofugo, Fog]]:
        """Each way in which the others can hold the rank that is named."""
        rank = BOMBS[move]
        hit = self.bits.mask(card for card in self.bits.of if card.rank == rank)
        others = [seat for seat in deal.seats_from(self.seat)[1:] if deal.hands[seat]]
        spare = next(card for card in self.bits.of if card.rank != rank)
        for known, held in self.shares(fog, hit, others):
            then = deal.copy(deal.shuffle, [])
            for seat, cards in zip(others, held, strict=True):
                then.hands[seat] = [*cards, *[spare] * (len(deal.hands[seat]) - len(cards))]
            then.apply(bomber, move)
            yield then, known

    def shares(self, fog: Fog, hit: int, seats: Sequence[int]) -> Iterator[tuple[Fog, list[list[Card]]]]:
        if not seats:
            yield fog, []
            return
        seat = seats[0]
        if (none := fog.lacks(seat, hit)).possible():
            yield from ((known, [[], *held]) for known, held in self.shares(none, hit, seats[1:]))
        for card in dict.fromkeys(self.bits.cards(fog.may(seat) & hit)):
            if (shown := fog.shows(seat, self.bits.of[card])) and shown.possible():
                yield from ((known, [[card, *own], *held]) for known, (own, *held) in self.shares(shown, hit, seats))
