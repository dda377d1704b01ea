"""A match that is all at one device: whose hand is showing, how its bots think, and taking moves back."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from math import ceil
from random import Random

from cardlib import bots
from cardlib.bots.search import Thought, share
from cardlib.core.cards import PASS, Move
from cardlib.core.events import Event
from cardlib.core.game import Game
from cardlib.session.match import Match, Mover, Play
from cardlib.session.pace import PACES
from cardlib.session.preferences import Preferences, most_people
from cardlib.session.thinking import Thinking, effort, slices

FINISH_ROUND_MS = 350
"""How long bots take over a round in which a person has already chosen."""
SKIPPED = 2000
"""How many rounds one tick plays on the way to the end, at full effort."""


class Sitting(Match):
    """`opponents` has a level or a mover for each seat. Where it has none, the preferences give the level.

    `on_move` hears each new move, as soon as the game holds it.
    """

    def __init__(
        self,
        game: Game,
        seats: Sequence[int],
        preferences: Preferences,
        rng: Random,
        opponents: Sequence[Mover | str | None] = (),
        on_move: Callable[[Game, int, Move, list[Event]], object] | None = None,
    ) -> None:
        super().__init__(game, seats[: most_people(game.info, game.players)], self._bot_move, chances=True)
        game.people = self.people
        self.preferences = preferences
        self.alone = len(self.people) == 1
        self.bottom = self.people[0] if self.people else 0  #: the seat drawn nearest
        self.auto = False  #: whether the table is playing for the people too
        self._opponents, self._on_move = opponents, on_move
        self._rng = rng
        self._uncovered: int | None = None
        self._thinking: Thinking[list[Play]] | None = None
        self._skipping = False
        self._settle()

    @property
    def person(self) -> int | None:
        """The person whose move it is."""
        return None if self.auto else next((seat for seat in self.movers if seat in self.people), None)

    @property
    def viewer(self) -> int | None:
        """Whose view is on the screen. Among several people, only that of one who has lifted the cover to move."""
        if self.alone:
            return self.people[0]
        if not self.game.info.secret_hands:
            return None if self.timing else self.person
        return self._uncovered if self._uncovered == self.person else None

    @property
    def covered(self) -> bool:
        return self.person is not None and self.viewer is None and not self.timing

    @property
    def timing(self) -> bool:
        """Whether a race is on that the browser is to time."""
        return self.preferences.timed and self.person is not None and self.racing(self.person)

    @property
    def searching(self) -> bool:
        """Whether strong bots are to move. They take the same number of ticks with one legal move as with ten."""
        waiting = self.person is None and "strong" in map(self._opponent, self.movers)
        return waiting and bots.skill(self.game.info, self.game.options) == "search"

    @property
    def delay(self) -> int | None:
        """Milliseconds until `tick` is due, or None if the table waits for a person."""
        pace, phase = PACES[self.preferences.speed], self.board.phase
        if self.auto and (self._skipping or phase == "held"):
            return 0 if self._skipping else pace.stay["live"]
        if self.person is not None or phase in pace.tapped or (phase == "chance" and not self.alone):
            return None
        pause = min(pace.stay[phase], FINISH_ROUND_MS) if self._finishing_round else pace.stay[phase]
        return pause // slices() if self.searching else pause

    def uncover(self) -> None:
        self._uncovered = self.person
        self.bottom = self.person or 0

    def move(self, seat: int, made: Move) -> None:
        others = len(self.game.to_act) > 1
        self.play([(seat, made)], afresh=True)
        self._settle()
        self._finishing_round = others and bool(self.movers)

    def finish_race(self, reactions: Sequence[Play]) -> None:
        """The bots react after the people."""
        self.play([*reactions, *self.bot_moves(seat for seat in self.movers if seat not in self.people)])
        self._settle()

    def call(self, seat: int) -> None:
        """With nobody elsewhere to wait for, a call closes its chance at once."""
        assert self.board.moment
        if passes := len(self.game.moves) - len(self.board.moment.game.moves):  # a record can open at a chance let go
            self.game.undo(passes)
            self.board.restart()
        self.calls.add(seat)
        self.proceed()

    def proceed(self) -> None:
        self.go_on(self.answers())
        self._settle()

    def tick(self) -> bool:
        """Go past what is showing, or let the bots move. Returns False if they have only thought some more."""
        if self._skipping and self.auto:
            self.skip_to_the_end()
        elif not self.movers:
            self.go_on(self.answers())
        elif self.searching:
            (thinking := self._think()).step()
            if not thinking.due:
                return False
            self.play(thinking.result)
        else:
            self.play(self.bot_moves(self.movers), afresh=self.auto)
        self._settle()
        return True

    def think_ahead(self) -> Iterator[None]:
        """The search that the next tick would do."""
        return self._think().ahead() if self.searching and not self._skipping else iter(())

    def _think(self) -> Thinking[list[Play]]:
        self._thinking = self._thinking or Thinking(self._search(self.movers))
        return self._thinking

    def undoable(self) -> int:
        """How many moves to take back to return to a person's last decision. Letting a chance go is not one."""
        silent = PASS if self.game.info.engine.interjection else None
        moves = enumerate(reversed(self.game.moves), 1)
        return next((count for count, (seat, made) in moves if seat in self.people and made != silent), 0)

    def undo(self) -> None:
        self.game.undo(self.undoable())
        self._start_again()
        if not self.game.asking:  # the chance before that move is over
            self.board.go_on()

    def skip_to_the_end(self) -> None:
        """A very long game takes several ticks."""
        for _ in range(ceil(SKIPPED * effort())):
            for seat, made in self.bot_moves(self.game.to_act):
                self._make(seat, made)
        self._start_again()
        self.auto = self._skipping = not self.game.over

    def return_to(self, phase: str, reached: int) -> None:
        """Make the last move again, to come to the same trick, chance or score sheet as before a reload."""
        game, board = self.game, self.board
        if game.open_moves:
            again = game.moves[game.open_moves - 1 :]
            game.undo(len(again))
            game.take_moments()
            board.follow([event for seat, made in again for event in game.play(seat, made)], afresh=True)
        while board.phase != "live" and not board.ended and (board.phase != phase or len(board.history) < reached):
            self.go_on(self.answers())
        self._settle()

    def _make(self, seat: int, made: Move) -> list[Event]:
        events = super()._make(seat, made)
        if self._on_move:
            self._on_move(self.game, seat, made, events)
        return events

    def _opponent(self, seat: int) -> Mover | str:
        given = self._opponents[seat] if self._opponents else None
        return self.preferences.level if given is None else given

    def _bot_move(self, game: Game, seat: int) -> Move:
        opponent = self._opponent(seat)
        return bots.LEVELS[opponent](game.view(seat), self._rng) if isinstance(opponent, str) else opponent(game, seat)

    def _search(self, seats: Sequence[int]) -> Thought[list[Play]]:
        strong = [seat for seat in seats if self._opponent(seat) == "strong"]
        plays = self.bot_moves(seat for seat in seats if seat not in strong)
        for count, seat in enumerate(strong):
            thought = bots.think(self.game.view(seat), self._rng, effort())
            plays.append((seat, (yield from share(thought, count / len(strong), (count + 1) / len(strong)))))
        return plays

    def _start_again(self) -> None:
        self.board.restart()
        self._uncovered, self.auto = None, False
        self._settle()

    def _settle(self) -> None:
        """After any change: pass the chances that no person has, and turn the table to whoever is to move."""
        while self.board.moment and set(self.callers).isdisjoint(self.people):
            self.go_on(self.answers())
        self._uncovered, self._finishing_round = self.viewer, False
        self._thinking = None
        self.auto &= not self.game.over
        self._skipping &= self.auto
        if self.viewer is not None and self.viewer != self.bottom and self._needs_the_bottom(self.viewer):
            self.bottom = self.viewer

    def _needs_the_bottom(self, seat: int) -> bool:
        """A hand is drawn only at the bottom, and only there are slots large enough to tap."""
        view = self.game.view(seat)
        return bool(view.hand or self.game.info.scene(view).places[seat].slots)
