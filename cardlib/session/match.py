"""One sitting of free play: which seats are people, whose hand is showing, and what happens next."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from random import Random

from cardlib import bots
from cardlib.bots.guest import ask
from cardlib.bots.search import Thought, share
from cardlib.core.cards import PASS, SLAP, WAIT, Move, move
from cardlib.core.events import Event
from cardlib.core.game import Game
from cardlib.session.board import Board, ends_deal
from cardlib.session.preferences import SPEEDS, Preferences, most_people
from cardlib.session.thinking import Thinking, effort, slices

FINISH_ROUND_MS = 350
"""How long bots take over a round in which a person has already chosen."""


class Sitting:
    def __init__(self, game: Game, seats: Sequence[int], preferences: Preferences, rng: Random) -> None:
        self.game = game
        self.seats = tuple(seats[: most_people(game.info, game.players)])  #: the people's; the rest are bots
        self.people = len(self.seats)
        game.people = self.seats
        self.preferences = preferences
        self.board = Board(game, chances=True)
        self.bottom = self.seats[0]  #: the seat drawn nearest
        self.auto = False  #: whether the table is playing for the people too
        self.guest: bots.Bot | None = None  #: the user's own bot, which plays in place of the level's
        self._rng = rng
        self._uncovered: int | None = None
        self._finishing_round = False
        self._thinking: Thinking[list[Move]] | None = None
        self._settle()

    @property
    def person(self) -> int | None:
        """The person whose move it is."""
        waiting = self.game.to_act if self.board.phase == "live" and not self.auto else ()
        return next((seat for seat in waiting if seat in self.seats), None)

    @property
    def viewer(self) -> int | None:
        """Whose view is on the screen. Among several people, only that of one who has lifted the cover to move."""
        if self.people == 1:
            return self.seats[0]
        if not self.game.info.secret_hands:
            return None if self.racing else self.person
        return self._uncovered if self._uncovered == self.person else None

    @property
    def covered(self) -> bool:
        return self.person is not None and self.viewer is None and not self.racing

    @property
    def delay(self) -> int | None:
        """Milliseconds until `tick` is due, or None if the table waits for a person."""
        speed = SPEEDS[self.preferences.speed]
        match self.board.phase:
            case "live" if self.person is None:
                pause = min(speed.move, FINISH_ROUND_MS) if self._finishing_round else speed.move
                return pause // slices() if self.searching else pause
            case "held":
                return speed.move if self.auto else speed.read
            case "chance" if self.people == 1:
                return speed.call
        return None

    @property
    def searching(self) -> bool:
        """Whether strong bots are to move. They take the same number of ticks with one legal move as with ten."""
        game = self.game
        waiting = self.board.phase == "live" and self.person is None and self.preferences.level == "strong"
        return waiting and not self.guest and bots.skill(game.info, game.options) == "search"

    def think(self) -> bool:
        """Let searching bots do a slice of their work. Returns whether there is more to come before they move."""
        if not self.searching:
            return False
        self._thinking = self._thinking or Thinking(self._search(self.game.to_act))
        self._thinking.step()
        return not self._thinking.due

    def _search(self, seats: tuple[int, ...]) -> Thought[list[Move]]:
        moves = []
        for count, seat in enumerate(seats):
            thought = bots.think(self.game.view(seat), self._rng, effort())
            moves.append((yield from share(thought, count / len(seats), (count + 1) / len(seats))))
        return moves

    def uncover(self) -> None:
        self._uncovered = self.person
        self.bottom = self.person or 0

    def play(self, seat: int, made: Move) -> None:
        others = set(self.game.to_act) - {seat}
        self._follow(self.game.play(seat, made), afresh=True)
        self._finishing_round = bool(others)

    def tick(self) -> None:
        """Let the table go on: past what it was showing, or with the moves of all the bots whose turn it is."""
        if self.board.phase != "live":
            self.go_on()
        elif self._thinking and self._thinking.finished:
            chosen = zip(self.game.to_act, self._thinking.result, strict=True)
            self._follow([event for seat, made in chosen for event in self.game.play(seat, made)])
        else:
            self._follow(self._bots_move(self.game.to_act), afresh=self.auto)

    def go_on(self) -> None:
        self._close_beat()
        self._settle()

    def undoable(self) -> int:
        """How many moves to take back to return to a person's last decision. Letting a chance go is not one."""
        silent = PASS if self.game.info.engine.interjection else None
        moves = enumerate(reversed(self.game.moves), 1)
        return next((count for count, (seat, made) in moves if seat in self.seats and made != silent), 0)

    def undo(self) -> None:
        self.game.undo(self.undoable())
        self._start_again()
        if not self.game.asking:  # the chance before that move is over
            self.board.go_on()

    def skip_to_the_end(self) -> None:
        while not self.game.over:
            self._bots_move(self.game.to_act)
        self._start_again()

    def return_to(self, phase: str, reached: int) -> None:
        """Make the last move again, to come to the same trick, chance or score sheet as before a reload."""
        game, board = self.game, self.board
        if game.open_moves:
            again = game.moves[game.open_moves - 1 :]
            game.undo(len(again))
            game.take_moments()
            board.follow([event for seat, made in again for event in game.play(seat, made)], afresh=True)
        while board.phase != "live" and not board.ended and (board.phase != phase or len(board.history) < reached):
            self._close_beat()
        self._settle()

    def _start_again(self) -> None:
        self.board.restart()
        self._uncovered, self.auto = None, False
        self._settle()

    def _bot_move(self, seat: int) -> Move:
        if self.guest:
            return ask(self.guest, self.game, seat, self._rng)
        return bots.bot(self.game.info.id, self.preferences.level)(self.game.view(seat), self._rng)

    def _bots_move(self, seats: Iterable[int]) -> list[Event]:
        if self.guest:  # all choose before any plays, so that a bot that fails leaves the game as the table shows it
            chosen = [(seat, self._bot_move(seat)) for seat in seats]
            return [event for seat, made in chosen for event in self.game.play(seat, made)]
        return [event for seat in seats for event in self.game.play(seat, self._bot_move(seat))]

    def _follow(self, events: list[Event], afresh: bool = False) -> None:
        self.board.follow(events, afresh=afresh)
        self._settle()

    def _settle(self) -> None:
        while self.board.moment and not self.callers:
            self._close_beat()
        self._uncovered, self._finishing_round, self._thinking = self.viewer, False, None
        self.auto &= not self.game.over
        if self.viewer is not None and self.viewer != self.bottom and self._needs_the_bottom(self.viewer):
            self.bottom = self.viewer

    def _needs_the_bottom(self, seat: int) -> bool:
        """A hand is drawn only at the bottom, and only there are slots large enough to tap."""
        view = self.game.view(seat)
        return bool(view.hand or self.game.info.scene(view).places[seat].slots)

    # Calls out of turn. The chance is shown after every play, whether or not anyone can call, and those whom the
    # engine asks answer all at once when it closes. So neither a pause nor a button gives anything away.

    @property
    def callers(self) -> list[int]:
        """The people who have the chance that is showing."""
        return [seat for seat in self.board.moment.seats if seat in self.seats] if self.board.moment else []

    def interject(self, seat: int) -> Event | None:
        """A person calls. If they cannot, returns why, and the chance stays open."""
        assert self.board.moment
        objection = self.board.moment.objection(seat)
        if not objection:
            if passes := len(self.game.moves) - len(
                self.board.moment.game.moves
            ):  # a record can open at a chance let go
                self.game.undo(passes)
                self.board.restart()
            self._close_beat(seat)
            self._settle()
        return objection

    def _close_beat(self, caller: int | None = None) -> None:
        game, call = self.game, self.game.info.engine.interjection
        if not (self.board.undecided and call):
            self.board.go_on()
            return
        events: list[Event] = []
        while game.asking and not ends_deal(game, events):
            seat = game.to_act[0]
            events += game.play(seat, call if seat == caller else PASS if seat in self.seats else self._bot_move(seat))
        self.board.follow(events)

    # Slaps, which the browser times.

    @property
    def racing(self) -> bool:
        return self.preferences.timed and self.person is not None and SLAP in self.game.legal_moves(self.person)

    def finish_race(self, times: Mapping[int, int]) -> None:
        """The people with a time slapped, and the rest waited. Then the bots react."""
        seats, events = self.game.to_act, []
        for seat in (seat for seat in seats if seat in self.seats):
            events += self.game.play(seat, move("slap", number=times[seat]) if seat in times else WAIT)
        self._follow(events + self._bots_move(seat for seat in seats if seat not in self.seats))
