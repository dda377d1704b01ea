"""A sure finish: the hand falls into plays that nobody can beat, and one last play that need not win."""

from collections.abc import Iterator, Mapping, Sequence

from cardlib.core.cards import JOKER, Card, Move, without
from cardlib.core.cards import move as make
from cardlib.core.view import View
from cardlib.games.chofugo import plays
from cardlib.games.chofugo.plays import LEVEL, REVOLUTION_SIZE, TOP, Play, strength
from cardlib.games.chofugo.reckoning import Threats, by_rank, revolts

Plan = tuple[Move, ...]


def sure_finish(view: View, ways: Mapping[Move, Play], threats: Threats) -> Plan:
    """The plays in order, starting with one that is legal now. Empty if there is no such finish."""
    if not view.trick:
        return Leads(view, threats, view.hand, view.revolution).plan()
    for move, play in ways.items():
        if threats.certain(play):
            left, turned = without(view.hand, move.cards), view.revolution ^ revolts(view, play)
            if plan := Leads(view, threats, left, turned).plan():
                return (move, *plan)
    return ()


class Leads:
    """Some cards, to be led one play after another."""

    def __init__(self, view: View, threats: Threats, cards: Sequence[Card], revolution: bool) -> None:
        self.view, self.threats, self.revolution = view, threats, revolution
        self.cards = tuple(cards)
        self.wild = bool(view.options["wild_jokers"])
        self.may_turn = bool(view.options["revolution"] and plays.sets_in(cards, REVOLUTION_SIZE, self.wild))

    def plan(self) -> Plan:
        losers = self.sure_losers()
        if next(losers, None) and next(losers, None):  # only one of them could be last
            return ()
        cards = sorted(self.cards, key=lambda card: strength(LEVEL[card], self.revolution))
        plans = (self.in_order(winners, last) for winners, last in self.sortings(cards, (), None))
        return next(filter(None, plans), ())

    def sure_losers(self) -> Iterator[Move]:
        """The ranks that are in no run, and could be beaten even with the help of every wild joker."""
        runs = plays.runs_in([*self.cards], self.wild) if self.view.options["sequences"] else ()
        spared = {LEVEL[card] for run in runs for card in run.cards} | {TOP}
        jokers = (JOKER,) * self.cards.count(JOKER) if self.wild else ()
        for move, play in by_rank(self.cards, self.revolution):
            if play.level not in spared and not self.may_win(make(cards=move.cards + jokers) if jokers else move):
                yield move

    def sortings(self, cards: list[Card], winners: Plan, last: Move | None) -> Iterator[tuple[Plan, Move]]:
        """The weakest card is either in a winner or in the last play, so a second loser soon ends the attempt."""
        if not cards:
            if last:
                yield winners, last
            return
        for move in self.plays_with(cards[0], cards):
            left = without(cards, move.cards)
            if not last:
                yield from self.sortings(left, winners, move)
            if self.may_win(move):
                yield from self.sortings(left, (*winners, move), last)

    def plays_with(self, card: Card, cards: list[Card]) -> list[Move]:
        """The longest first."""
        moves = plays.sets_in([each for each in cards if each.rank == card.rank or each is JOKER], None, self.wild)
        if self.view.options["sequences"]:
            moves += plays.runs_in([each for each in cards if each.suit == card.suit or each is JOKER], self.wild)
        return sorted((move for move in moves if card in move.cards), key=lambda move: -len(move.cards))

    def in_order(self, winners: Plan, last: Move) -> Plan:
        """A revolution waits until all that wins before it has been played."""
        waiting, plan, turned = list(winners), [], self.revolution
        while ready := [move for move in waiting if self.wins(move, turned)]:
            move = min(ready, key=lambda move: (self.turns(move), self.wins(move, not turned)))
            waiting.remove(move)
            plan.append(move)
            turned ^= self.turns(move)
        barred = self.view.options["forbidden_finish"] and plays.forbidden(self.read(last, turned), turned)
        return () if waiting or barred else (*plan, last)

    def read(self, move: Move, turned: bool) -> Play:
        play = plays.as_set(move, self.wild) or plays.as_run(move, self.wild, turned)
        assert play
        return play

    def wins(self, move: Move, turned: bool) -> bool:
        return self.threats.unbeatable(self.read(move, turned), turned, self.threats.sizes)

    def may_win(self, move: Move) -> bool:
        """Now, or after a revolution that these cards could make."""
        return self.wins(move, self.revolution) or (self.may_turn and self.wins(move, not self.revolution))

    def turns(self, move: Move) -> bool:
        return revolts(self.view, self.read(move, False))
