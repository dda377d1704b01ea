"""Playing numbered games between bots. A game depends on the seed and its number, and on nothing else."""

import hashlib
from collections.abc import Callable, Mapping, Sequence
from random import Random
from types import MethodType
from typing import Any, NamedTuple

from cardlib import bots as levels
from cardlib.bots import Bot
from cardlib.bots.guest import in_one_line
from cardlib.core.cards import Move
from cardlib.core.errors import BotError, CardlibError, SetupError, quote
from cardlib.core.events import IllegalMove
from cardlib.core.game import Game, seeded
from cardlib.core.holding import Holding
from cardlib.core.info import GameInfo
from cardlib.core.options import Value
from cardlib.core.view import View
from cardlib.lab.simulation import replays
from cardlib.lab.tables import distinct
from cardlib.text.words import Words

Measure = Callable[[Game], Mapping[str, Any]]
MeasureMove = Callable[[View, Move], Mapping[str, Any] | None]


class Player(NamedTuple):
    name: str
    bot: Bot


def player(info: GameInfo, given: object) -> Player:
    """From a level's name, or any callable."""
    if isinstance(given, str):
        return Player(given, levels.bot(info.id, given))
    if not callable(given):
        raise SetupError("lab.not-a-bot", given=quote(given))
    known = (level for level, bot in levels.LEVELS.items() if bot is given)
    inner = getattr(given, "func", given)  # of a partial
    return Player(next(known, None) or str(getattr(inner, "__name__", type(inner).__name__)), given)


def told_apart(players: Sequence[Player]) -> list[Player]:
    """The same players, with one name for each bot however many seats it has. A level keeps its own name."""

    def identity(bot: Bot) -> object:
        return bot if isinstance(bot, MethodType) else id(bot)  # each look at a method makes a new, equal object

    own = {identity(each.bot): each.name for each in players if levels.LEVELS.get(each.name) is not each.bot}
    taken = [each.name for each in players if identity(each.bot) not in own]
    names = dict(zip(own, distinct(own.values(), taken), strict=True))
    return [each._replace(name=names.get(identity(each.bot), each.name)) for each in players]


def _fault(kind: str, who: Player, view: View, number: int, **data: Any) -> BotError:
    legal = " / ".join(view.legal_moves[:14]) + " …" * (len(view.legal_moves) > 14)
    where = Words("error.lab.where", game=number, seat=view.seat, hand=" ".join(view.hand) or "-", legal=legal)
    return BotError(f"lab.{kind}", name=who.name, where=where, **data)


class Step(NamedTuple):
    """A move that was measured."""

    seat: int
    step: int  #: how many moves came before it
    move: str
    measured: Mapping[str, Any]


class Played(NamedTuple):
    scores: tuple[int, ...]
    winners: tuple[int, ...]
    moves: int
    replay: str
    measured: Mapping[str, Any]
    steps: Sequence[Step] = ()


def _measured(measure: MeasureMove, view: View, game: Game) -> list[Step]:
    """The move just made from this view, unless the measure leaves it out."""
    moves = game.moves
    seat, move = moves[-1]
    found = measure(view, move)
    if found is not None and not isinstance(found, Mapping):
        raise SetupError("lab.measure-move", given=quote(found))
    return [] if found is None else [Step(seat, len(moves) - 1, str(move), dict(found))]


class Job(NamedTuple):
    info: GameInfo
    options: Mapping[str, Value]
    players: Sequence[Player]
    seed: int
    measure: Measure | None = None
    holding: Holding | None = None
    measure_move: MeasureMove | None = None

    def seed_of(self, number: int) -> int:
        return int.from_bytes(hashlib.blake2b(f"{self.seed}/{number}".encode(), digest_size=7).digest())

    def play(
        self, number: int, watch: Callable[[int], object] | None = None, steps: list[Step] | None = None
    ) -> tuple[Game, str]:
        """A finished game and its replay text. `watch` is told each seat just before its bot is called.

        What `measure_move` finds is added to `steps`.
        """
        seed, players = self.seed_of(number), self.players
        game = Game(self.info, len(players), self.options, self.holding.chance(seed) if self.holding else seeded(seed))
        luck = [Random(seed * 64 + seat) for seat in range(len(players))]
        choices = []
        while game.to_act:
            seat = game.to_act[0]
            view = game.view(seat)
            forced = len(view.legal_moves) == 1 and view.legal_moves[0]
            if watch:
                watch(seat)
            try:
                move = players[seat].bot(view, luck[seat])
            except (Exception, SystemExit) as error:
                raise _fault("raised", players[seat], view, number, cause=in_one_line(error)) from error
            if not isinstance(move, str):
                raise _fault("no-move", players[seat], view, number, given=quote(move))
            try:
                game.play(seat, move)
            except IllegalMove as error:
                why = {lang: error.explain(lang) for lang in ("ja", "en")}
                raise _fault("illegal", players[seat], view, number, given=quote(move), why=why) from None
            except CardlibError:
                raise _fault("no-move", players[seat], view, number, given=quote(move)) from None
            made = str(game.last_move)
            if self.measure_move and steps is not None:
                steps += _measured(self.measure_move, view, game)
            if not forced:
                choices.append(made)
            elif made != forced:  # a game with penalties takes a move that it does not list
                choices.append(f"@{len(game.moves) - 1} {made}")
        return game, replays.write(game, seed, self.holding, choices)

    def result(self, number: int, watch: Callable[[int], object] | None = None) -> Played:
        steps: list[Step] = []
        game, replay = self.play(number, watch, steps)
        measured = self.measure(game) if self.measure else {}
        if not isinstance(measured, Mapping):
            raise SetupError("lab.measure", given=quote(measured))
        return Played(game.scores, game.winners, len(game.moves), replay, measured, steps)


def run_packed(packed: bytes, start: int, stop: int) -> bytes:
    """What a worker does. Both ways it is all cloudpickle's bytes, which any executor can carry."""
    import cloudpickle

    job: Job = cloudpickle.loads(packed)
    try:
        return bytes(cloudpickle.dumps([job.result(number) for number in range(start, stop)]))
    except CardlibError as error:
        return bytes(cloudpickle.dumps(error))
