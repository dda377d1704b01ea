"""A game in progress: one deal after another, with its log, scores and moves."""

from __future__ import annotations

import copy
import secrets
from collections.abc import Mapping
from typing import Any, NamedTuple

from cardlib.core import records
from cardlib.core.cards import PASS, Card, Hand, Move
from cardlib.core.chance import Chance, Shuffle
from cardlib.core.deal import Deal, Line
from cardlib.core.errors import CardlibError, PositionError, RecordError, SetupError, quote
from cardlib.core.events import Event, IllegalMove, Kind, seen_by
from cardlib.core.frozen import FrozenDict
from cardlib.core.holding import Given, read_holding
from cardlib.core.info import GameInfo
from cardlib.core.options import Value, whole_number
from cardlib.core.picture import Picture
from cardlib.core.position import Position
from cardlib.core.reading import read_move
from cardlib.core.view import History, View

ENDLESS = 50_000
"""A deal that reaches this many moves, its redeals included, ends the game unfinished."""


def seeded(seed: object = None, shuffle: Shuffle | None = None) -> Chance:
    number = secrets.randbits(128) if seed is None else whole_number(seed)
    if number is None or number.bit_length() > 512:
        raise SetupError("seed")
    if shuffle is not None and not callable(shuffle):
        raise SetupError("shuffle")
    return Chance(number, shuffle)


def given_hand(
    info: GameInfo, players: object, options: Mapping[str, Any], seed: object, holding: Given | None
) -> Game:
    """A new game, in whose first deal the seats hold what `holding` gives them, if it gives them anything."""
    count, settled = info.settle(players, options)
    chance, held = seeded(seed), read_holding(info, count, settled, holding)
    return Game(info, count, settled, held.chance(chance.seed) if held else chance)


class Moment(NamedTuple):
    """A game frozen at a chance to call out of turn, before anything shows whether somebody can."""

    game: Game
    seats: tuple[int, ...]  #: those who have the chance

    @property
    def reached(self) -> int:
        return len(self.game._log)

    def objection(self, seat: int) -> Event | None:
        """Why a seat cannot call, or None if it can."""
        return self.game._deal.objection(seat)


class Game:
    """Start one with :func:`cardlib.new`."""

    to_act: tuple[int, ...]  #: the seats that may move now; empty once the game is over
    over: bool
    scores: tuple[int, ...]  #: by seat, for the deals finished so far
    winners: tuple[int, ...]  #: empty until the game is over
    people: tuple[int, ...] | None = ()  #: the seats that people have at a table; None if its record did not say
    _listed: tuple[Move, ...]
    _moments: list[Moment] | None = None

    def __init__(
        self,
        info: GameInfo,
        players: object,
        options: Mapping[str, Any],
        chance: Chance,
        position: Mapping[str, Any] | None = None,
    ) -> None:
        if position is not None and not isinstance(position, Mapping):
            raise PositionError("position.not-a-table")
        self.info = info
        self.players, self._options = info.settle(players, options)
        self._shown_options = FrozenDict(self._options)
        self._position = None if position is None else copy.deepcopy(dict(position))
        self._begin(chance)

    @property
    def options(self) -> dict[str, Value]:
        return dict(self._options)

    @property
    def moves(self) -> tuple[tuple[int, Move], ...]:
        """Every move so far with its seat, the secret ones too."""
        return tuple(self._moves)

    @property
    def last_move(self) -> Move | None:
        return self._moves[-1][1] if self._moves else None

    @property
    def events(self) -> tuple[Event, ...]:
        """Every event so far, the secret ones too. A seat's own are in ``view(seat).history``."""
        return tuple(self._log)

    @property
    def asking(self) -> bool:
        """Whether `to_act` is being asked in secret to make a call out of turn, or pass."""
        return self._deal.asking

    @property
    def open_moves(self) -> int:
        """How many moves there are, less the latest ones that only let a chance to call out of turn go by in secret."""
        return self._count_open(self._moves)

    def legal_moves(self, seat: int) -> tuple[Move, ...]:
        if seat not in self.to_act or type(seat) is not int:
            seat = self._seat(seat)
            if seat not in self.to_act:
                return ()
        self._listed_for = seat
        self._listed = listed = tuple(self._deal.legal(seat))
        return listed

    def why_not(self, seat: int, move: Move | str) -> Event | None:
        """The reason that a move would be refused, or None if it would be taken. Changes nothing."""
        seat, move = self._seat(seat), read_move(move, self.info.verbs)
        if self.over:
            return self._deal.cite("winner.over")
        if move in self.legal_moves(seat) or (seat in self.to_act and self._deal.accepts(seat, move)):
            return None
        return self._deal.refusal(seat, move)

    def play(self, seat: int, move: Move | str) -> list[Event]:
        """Make a move and return what happened, or raise IllegalMove and change nothing."""
        if seat is not self._listed_for or not isinstance(move, Move) or move not in self._listed:
            seat, move = self._seat(seat), read_move(move, self.info.verbs)
            if reason := self.why_not(seat, move):
                raise IllegalMove(reason)
        self._listed = ()
        deal, before = self._deal, len(self._log)
        self._moves.append((seat, move))
        try:
            deal.apply(seat, move)
            self.to_act = to_act = deal.to_act
            if not to_act or len(self._moves) >= self._limit:
                self._close_deal()
        except BaseException:  # a custom shuffle failed, or the user interrupted
            self.undo()
            raise
        return self._log[before:]

    def view(self, seat: int | None) -> View:
        """All that a seat may know; with None, what a spectator may."""
        seat = None if seat is None else self._seat(seat)
        return self._view(self._deal, seat, () if seat is None else self.legal_moves(seat), self._history(seat))

    def closing_view(self, seat: int | None) -> View:
        """The seat's view of the latest deal to end, as it ended; `view` has already gone on to the next."""
        if self._closed is None:
            raise CardlibError("no-deal-ended")
        deal, end = self._closed
        seat = None if seat is None else self._seat(seat)
        return self._view(deal, seat, (), seen_by(seat, self._log[:end]))

    def copy(self) -> Game:
        other = object.__new__(Game)
        for name, value in vars(self).items():
            setattr(other, name, value)
        other._moves, other._log, other._chance = self._moves.copy(), self._log.copy(), self._chance.copy()
        other._deal = self._deal.copy(other._chance, other._log)
        other._seen, other._moments = {}, None
        return other

    __copy__ = copy

    def undo(self, count: int = 1) -> None:
        """Take back the last move, or the last `count`."""
        if whole_number(count) is None or not 0 < count <= len(self._moves):
            raise CardlibError("undo", n=len(self._moves))
        self._replay(self._moves[:-count])

    def at(self, count: int) -> Game:
        """A copy of the game as it was after its first `count` moves."""
        if whole_number(count) is None or not 0 <= count <= len(self._moves):
            raise CardlibError("no-such-move", given=quote(count), n=len(self._moves))
        other = self.copy()
        other._replay(self._moves[:count])
        return other

    def watch(self) -> None:
        """Keep a Moment of each chance to call out of turn, starting with those of the latest open move."""
        if self._deal.interjection:
            self._moments = []
            self._replay(self._moves)

    def take_moments(self) -> list[Moment]:
        """The moments kept since this was last called."""
        moments = self._moments or []
        if moments:
            self._moments = []
        return moments

    def record(self) -> str:
        """The whole game as JSON text, hidden cards included, for :func:`cardlib.load`."""
        start = self.info.id, self.players, self.info.to_store(self._options), self._chance.seed, self._position
        return records.write(records.Record(*start, self._chance.results, self._moves, self.people))

    def draw(self, lang: str = "en") -> Picture:
        """A still picture of what a spectator sees, for a notebook."""
        return self.view(None).draw(lang)

    def _repr_html_(self) -> str:
        return self.draw()._repr_html_()

    def __repr__(self) -> str:
        state = f"over, winners {self.winners}" if self.over else f"to act {self.to_act}"
        return (
            f"<Game of {self.info.id}: {self.players} players, {len(self._moves)} moves, {state}, scores {self.scores}>"
        )

    def _seat(self, seat: object) -> int:
        number = whole_number(seat)
        if number is None or not 0 <= number < self.players:
            raise SetupError("seat", given=quote(seat), high=self.players - 1)
        return number

    def _begin(self, chance: Chance) -> None:
        self._chance = chance
        self._log: list[Event] = []
        self._moves: list[tuple[int, Move]] = []
        self._seen: dict[int | None, tuple[int, list[Event]]] = {}
        self._sheet: tuple[tuple[Line, ...], ...] = ()
        self._closed: tuple[Deal, int] | None = None
        self._limit = ENDLESS
        self._listed_for = -1  # `_listed` holds this seat's legal moves, so that `play` need not list them again
        self._listed = ()
        self.over, self.scores, self.winners = False, (0,) * self.players, ()
        self._open_deal(None)

    def _count_open(self, moves: list[tuple[int, Move]]) -> int:
        count = len(moves)
        while self.info.engine.interjection and count and moves[count - 1][1] == PASS:
            count -= 1
        return count

    def _replay(self, moves: list[tuple[int, Move]]) -> None:
        watching = self._moments is not None
        latest = self._count_open(moves)
        self._moments = [] if watching and not latest else None
        self._begin(self._chance.rewound())
        for count, (seat, move) in enumerate(moves, 1):
            if watching and count == latest:
                self._moments, self._deal.watcher = [], self._keep_moment
            self.play(seat, move)

    def _keep_moment(self, seats: tuple[int, ...]) -> None:
        assert self._moments is not None
        frozen = self.copy()
        frozen.to_act = frozen._deal.to_act = ()
        self._moments.append(Moment(frozen, seats))

    def _open_deal(self, previous: Deal | None) -> None:
        words = self.info.under(self._options)
        self._deal = deal = self.info.engine(words, self.players, self._options, self._chance, self._log)
        if self._moments is not None:
            deal.watcher = self._keep_moment
        if previous:
            deal.number, deal.dealer = len(self._sheet), previous.next_dealer()
        if previous or self._position is None:
            deal.tell("deal.begins", Kind.DEAL_BEGINS, number=deal.number + 1, seat=deal.dealer)
            deal.start(previous)
        else:
            self._arrange(deal, Position(self._position, self.players, deal.shuffle))
        self.to_act = deal.to_act

    def _arrange(self, deal: Deal, position: Position) -> None:
        try:
            deal.dealer = position.seat("dealer", 0)
            position.use(deal.pack())
            deal.arrange(position)
            position.finish()
        except PositionError as error:
            cause = position.cause_of(error)
            cause.word_with(self.info.phrases)
            raise cause from None

    def _close_deal(self) -> None:
        deal = self._deal
        if deal.result:
            self._sheet += (deal.result,)
            self._limit = len(self._moves) + ENDLESS
            scores = [*self.scores]
            for seat in range(self.players):
                scores[seat] += deal.result[seat].points
            self.scores = tuple(scores)
            if len(self._sheet) == self._options.get("deals", 1):
                best = max(scores)
                for seat in range(self.players):
                    if scores[seat] == best:
                        self.winners += (seat,)
                self.over = True
                deal.tell_winners(self.winners, best)
        elif len(self._moves) >= self._limit:
            self.over, self.to_act, deal.to_act = True, (), ()
            deal.tell("endless.stopped", n=ENDLESS)
        self._closed = deal, len(self._log)
        if not self.over:
            self._open_deal(deal)

    def _history(self, seat: int | None) -> list[Event]:
        done, seen = self._seen.get(seat) or (0, [])
        if done < len(self._log):
            seen += seen_by(seat, self._log[done:])
            self._seen[seat] = len(self._log), seen
        return seen

    def _view(self, deal: Deal, seat: int | None, legal: tuple[Move, ...], seen: list[Event]) -> View:
        parts = {
            "info": self.info,
            "seat": seat,
            "players": self.players,
            "options": self._shown_options,
            "deal": deal.number + 1,
            "dealer": deal.dealer,
            "to_act": deal.announced(seat) if deal.to_act else (),
            "hand": tuple.__new__(Hand, () if seat is None else deal.sorted(deal.hand(seat))),  # nothing to read
            "hand_sizes": tuple(map(len, deal.hands)),
            "legal_moves": legal,
            "facts": FrozenDict(deal.see(seat)),
            "history": History(seen),
            "sheet": self._sheet,
            "scores": self.scores,
            "over": self.over,
            "winners": self.winners,
        }
        return View.of(parts)


def replay(record: records.Record, info: GameInfo) -> Game:
    """The game that a record describes. Any disagreement with the rules is a RecordError."""

    def unrecorded(cards: list[Card]) -> list[Card]:
        raise RecordError("record.shuffles")

    known = {Chance.key(count, cards): cards for count, cards in enumerate(record.shuffles)}
    chance = Chance(record.seed, unrecorded, known)
    count = 0
    try:
        game = Game(info, record.players, record.options, chance, record.position)
        for count, (seat, move) in enumerate(record.moves, 1):  # noqa: B007
            game.play(seat, move)
    except RecordError:
        raise
    except IllegalMove as error:
        raise RecordError("record.illegal", n=count, rule=error.rule) from error
    except CardlibError as error:
        raise RecordError("record.move" if count else "record.setup", n=count, cause=error.words) from error
    if len(chance.results) != len(record.shuffles):
        raise RecordError("record.shuffles")
    chance.custom, game.people = None, record.people
    return game
