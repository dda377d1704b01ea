"""One try at a drill: a position is made, and its scripts are played by the engine."""

from random import Random

from cardlib.authoring.drills import Call, Drill, Facts, Winner
from cardlib.core.cards import PASS, WAIT, Move
from cardlib.core.errors import PositionError
from cardlib.core.events import Event, IllegalMove, seen_by
from cardlib.core.game import Game, seeded
from cardlib.core.info import GameInfo
from cardlib.core.reading import read_move
from cardlib.core.view import View
from cardlib.lessons.practice.patterns import Misfit, fill, letters, pick
from cardlib.session.board import ends_deal
from cardlib.session.match import close_chance

LONGEST = 400
"""The most moves in playing a deal out."""

WANDER = 24
"""The most moves of a random opening."""


class Trial:
    """`start` is the game once the drill's `play` has been played, and `game` once its `then` has too."""

    def __init__(self, info: GameInfo, drill: Drill, rng: Random) -> None:
        self.info, self.drill, self.rng = info, drill, rng
        self.names = letters(rng, drill.ranks)
        players = pick(rng, drill.players) or info.default_players
        options = {name: pick(rng, value) for name, value in drill.options.items()}
        self.position = drill.position and fill(drill.position, players, drill.mix, drill.without, self.names, rng)
        try:
            self.game = game = Game(info, players, options, seeded(rng.getrandbits(32)), self.position)
            if isinstance(drill.ask, Call):
                game.watch()
            self._run(pick(rng, drill.play))
            if self._ended():
                raise Misfit
            then = pick(rng, drill.then)
            self.start = game.copy() if then else game
            self._run(then)
        except (PositionError, IllegalMove):
            raise Misfit from None
        anyone = drill.after or isinstance(drill.ask, Winner) or not self.start.to_act
        usual = rng.randrange(players) if anyone else self.start.to_act[0]
        self.seat = usual if drill.seat is None else drill.seat

    def move(self, script: str, seat: int) -> Move:
        """One of the alternatives of a script's move, with its blanks filled."""
        rng = self.rng
        text = rng.choice(script.split("|"))
        if text == "*":
            return rng.choice(self.game.legal_moves(seat))
        hands = (self.position or {}).get("hands")
        cards = hands[seat].split() if hands else self.game.view(seat).hand if "{0}" in text else ()
        names = {name: value.replace("T", "10") for name, value in self.names.items()}
        return read_move(text.format(*cards, **names, ms=rng.randrange(300, 860, 10)), self.info.verbs)

    def facts(self) -> Facts:
        game, start, seat = self.game, self.start, self.seat
        moves = game.moves
        mover, move = moves[min(len(start.moves), len(moves) - 1)] if moves else (seat, None)
        told = game.events if game is start else game.events[len(start.events) :]
        return Facts(seat, start.view(seat), self.view(), seen_by(seat, told), mover, move)

    def view(self) -> View:
        return self.game.closing_view(self.seat) if self._ended() else self.game.view(self.seat)

    def _ended(self) -> bool:
        return ends_deal(self.game, self.game.events[1 if self.position is None else 0 :])

    def _run(self, script: str) -> None:
        game = self.game
        for step in filter(None, map(str.strip, script.split(","))):
            if step in ("...", "?"):
                for _ in range(LONGEST if step == "..." else self.rng.randrange(WANDER)):
                    if ends_deal(game, self._step("*")):
                        break
            elif step == "~":
                while game.to_act and WAIT in game.legal_moves(game.to_act[0]):
                    game.play(game.to_act[0], WAIT)
            else:
                everyone = len(step) > 1 and step.endswith("*")
                for _ in range(game.players if everyone else 1):
                    self._step(step[:-1] if everyone else step, script)

    def _step(self, step: str, script: str = "") -> list[Event]:
        """Chances to call out of turn go by, unless the script or the question is about one."""
        game = self.game
        if not game.to_act:
            raise Misfit
        seat = game.to_act[0]
        events = game.play(seat, self.move(step, seat))
        if game.asking and not isinstance(self.drill.ask, Call) and f"{self.info.engine.interjection}" not in script:
            close_chance(game, lambda *_: PASS, events)
        return events
