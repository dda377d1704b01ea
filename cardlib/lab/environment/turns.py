"""A game as one seat deciding at a time, in an order that gives no secret away."""

from dataclasses import replace

from cardlib.core.cards import PASS, Move
from cardlib.core.game import Game, Moment
from cardlib.core.view import View


class Turns:
    """Seats that move together go in the order of `to_act`; their views hide what the others have chosen.

    The engine asks only those who can make a call out of turn. Here every seat that has the chance is asked, though
    most can only pass, and all see the game as it was before anyone answered.
    """

    def __init__(self, game: Game) -> None:
        self.game = game
        self._answers: dict[int, Move] = {}
        game.watch()
        self._chances = self._new_chances()

    @property
    def shown(self) -> Game:
        """The game as far as the seats have seen it."""
        return self._chances[0].game if self._chances else self.game

    @property
    def seat(self) -> int | None:
        """Who decides next; None once the game is over."""
        waiting = self._unanswered() if self._chances else self.game.to_act
        return waiting[0] if waiting else None

    def view(self, seat: int | None) -> View:
        view, call = self.shown.view(seat), self.game.info.engine.interjection
        if not (call and self._chances) or seat is None or seat != self.seat:
            return view
        return replace(view, to_act=(seat,), legal_moves=(PASS,) if self._chances[0].objection(seat) else (call, PASS))

    def play(self, seat: int, move: Move) -> None:
        if not self._chances:
            self.game.play(seat, move)
            self._chances = self._new_chances()
            return
        self._answers[seat] = move
        if self._unanswered():
            return
        answers, self._answers = self._answers, {}
        del self._chances[0]
        while not self._chances and self.game.asking:
            asked = self.game.to_act[0]
            self.game.play(asked, answers[asked])
            self._chances = self._new_chances()

    def _unanswered(self) -> tuple[int, ...]:
        return tuple(seat for seat in self._chances[0].seats if seat not in self._answers)

    def _new_chances(self) -> list[Moment]:
        return [moment for moment in self.game.take_moments() if moment.seats]
