"""A game in play, whoever sits at it: a learner in a step, people at one device, or a class.

Deciding is apart from doing. `bot_moves`, `answers` and `reactions` change nothing, so that a class can write what
they return into its file before anybody sees it; `play` and `go_on` carry it out.

A chance to call out of turn is shown after every play, whether or not anyone can call, and those whom the engine asks
answer all at once when it closes. So neither a pause nor a button gives anything away.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from random import Random

from cardlib.bots import book_bot
from cardlib.core.cards import PASS, SLAP, WAIT, Move, move
from cardlib.core.events import Event
from cardlib.core.game import Game
from cardlib.session.board import Board, ends_deal

Play = tuple[int, Move]
Mover = Callable[[Game, int], Move]
"""Chooses the move of a seat that no person has."""


def by_the_book(rng: Random, game: Game, seat: int) -> Move:
    return book_bot(game.view(seat), rng)


def close_chance(game: Game, answer: Callable[[Game, int], Move | None], events: list[Event]) -> list[Play]:
    """Play the answer of each seat that is asked in secret, until one has none. What happens is added to `events`."""
    plays = []
    while game.asking and not ends_deal(game, events) and (said := answer(game, seat := game.to_act[0])):
        plays.append((seat, said))
        events += game.play(seat, said)
    return plays


def reactions(report: object, seats: Iterable[int]) -> list[Play]:
    """From the times that a browser reports by seat: those with one slapped, and the rest waited."""
    times = ((seat, report.get(str(seat)) if isinstance(report, dict) else None) for seat in seats)
    return [(seat, move("slap", number=ms) if type(ms) is int and 0 <= ms < 60_000 else WAIT) for seat, ms in times]


class Match:
    """Without `chances` the table does not stop for calls out of turn, and bots answer them at once."""

    def __init__(self, game: Game, people: Iterable[int] = (), bot: Mover | None = None, chances: bool = False) -> None:
        self.game = game
        self.people = tuple(people)  #: their seats; `bot` plays the rest
        self.bot = bot or partial(by_the_book, Random())
        self.board = Board(game, chances)
        self.calls: set[int] = set()  #: the seats that have called at the chance now open

    @property
    def movers(self) -> tuple[int, ...]:
        """The seats that the table is waiting for. There are none while it shows what has just happened."""
        return self.game.to_act if self.board.phase == "live" else ()

    @property
    def callers(self) -> tuple[int, ...]:
        """The seats that have the chance that is showing."""
        return self.board.moment.seats if self.board.moment else ()

    def racing(self, seat: int) -> bool:
        return seat in self.movers and SLAP in self.game.legal_moves(seat)

    def objection(self, seat: int) -> Event | None:
        """Why one of the `callers` cannot call, or None if it can."""
        assert self.board.moment
        return self.board.moment.objection(seat)

    def bot_moves(self, seats: Iterable[int]) -> list[Play]:
        """All choose before any plays, so that a bot that fails leaves the game as the table shows it."""
        return [(seat, self.bot(self.game, seat)) for seat in seats]

    def answers(self) -> list[Play]:
        """What each seat that the engine asks would say, if the chance that is showing closed now."""

        def answer(game: Game, seat: int) -> Move | None:
            if seat in self.calls:
                return game.info.engine.interjection
            return PASS if seat in self.people else self.bot(game, seat)

        return close_chance(self.game.copy(), answer, []) if self.board.undecided else []

    def play(self, plays: Sequence[Play], afresh: bool = False) -> list[Event]:
        """Make moves. Unless `afresh`, what happens is added to the events already showing."""
        events = [event for seat, made in plays for event in self._make(seat, made)]
        if not self.board.chances:
            close_chance(self.game, lambda game, seat: None if seat in self.people else self.bot(game, seat), events)
        self.board.follow(events, afresh=afresh)
        return events

    def _make(self, seat: int, made: Move) -> list[Event]:
        return self.game.play(seat, made)

    def go_on(self, answers: Sequence[Play] = ()) -> None:
        """Leave what is showing, with the `answers` that close it if it is a chance."""
        self.calls = set()
        if answers:
            self.play(answers)
        else:
            self.board.go_on()
