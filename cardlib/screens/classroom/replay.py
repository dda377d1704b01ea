"""A pupil's slip on the projector: first the position, and then what was tried and why it is wrong."""

from __future__ import annotations

from collections.abc import Sequence

from cardlib.classroom import courses, rules
from cardlib.classroom.slips import InGame, InPractice, InStep, Position
from cardlib.classroom.store import Store
from cardlib.classroom.words import phrases, say, speaking
from cardlib.core.cards import CARDS, Move
from cardlib.core.reading import read_move
from cardlib.core.scene import Scene
from cardlib.core.view import View
from cardlib.core.voice import Voice
from cardlib.games import GAMES, load
from cardlib.lessons.fitting import lesson_for
from cardlib.lessons.model import Lesson
from cardlib.lessons.practice import ask
from cardlib.screens.frames.table import TableFrame
from cardlib.screens.learn.step import StepTable
from cardlib.screens.practice.poll import PollTable
from cardlib.screens.table.buttons import move_buttons
from cardlib.screens.table.felt import Canvas
from cardlib.screens.table.input import Look, Table
from cardlib.screens.table.painter import TablePainter
from cardlib.screens.table.talk import Remark, latest, match_scene, usual_prompt
from cardlib.screens.wording import seat_names, table_phrases
from cardlib.session.match import Match
from cardlib.text.words import Words


def _painter(table: Table[TableFrame], names: Sequence[str], you: int | None) -> TablePainter:
    voice = Voice(
        table.lang, table.info.phrases, table_phrases(), phrases(), names=names, you=you, renames=table.renames
    )
    return TablePainter(table.offers, voice, table.info)


class StepReplay(StepTable):
    projected = True

    def __init__(self, lesson: Lesson, slip: InStep, lang: str) -> None:
        self._slip = slip
        super().__init__(lesson, lesson.find(slip.step), lang, True)

    def restart(self) -> None:
        super().restart()
        self._verdict: Words | None = None
        self._revealed: object = None  #: how things stood when the verdict was given
        self._make(self._slip.before)

    def _make(self, moves: Sequence[str]) -> None:
        for move in moves:
            self._catch_up()
            self.attempt_move(read_move(move, self.info.verbs))
        if moves and not self.remark:
            self._catch_up()

    def _catch_up(self) -> None:
        while not self.attempt.outcome and (self.board.phase != "live" or self.attempt.replier is not None):
            self._tick()

    def reveal(self) -> None:
        self.restart()
        attempt, given = self.attempt, self._slip.given
        named: Sequence[object] = (
            given if self.step.task == "count" else [read_move(it, self.info.verbs) for it in given]
        )
        match self.step.task:
            case "winner":
                self._answered(attempt.tap_winner(CARDS[given[0]]))
            case "playable":
                self.chooser.pick(self.board.view(self.step.seat), cards := [CARDS[card] for card in given])
                self._answered(attempt.tap_playable(cards))
            case "call":
                self._answered(attempt.call(read_move(given[0], self.info.verbs)))
            case "count":
                self._answered(attempt.count(int(given[0])))
            case _:
                self._make(given)
        self._verdict = say("slip.tried", given=tuple(named)) if named else say("slip.tried-none")
        self._revealed = self.offers.token, self.remark

    def painter(self, you: int | None) -> TablePainter:
        return _painter(self, seat_names(self.lang), you)

    def looks(self, view: View, scene: Scene, dim: bool = True) -> list[Look]:
        return super().looks(view, scene, dim and bool(self._verdict))

    def telling(self) -> Remark:
        said = super().telling()
        as_revealed = self._revealed == (self.offers.token, self.remark)
        return said._replace(verdict=self._verdict) if as_revealed else said


class PracticeReplay(PollTable):
    def __init__(self, slip: InPractice, lang: str) -> None:
        ours = rules.read(GAMES[slip.rule.partition(".")[0]], slip.options)
        super().__init__(ask(ours, slip.rule, slip.seed), lang)
        self._given = tuple(slip.given)

    def reveal(self) -> None:
        self.voted = self._given
        super().reveal()


class GameReplay(Table[TableFrame]):
    """What the one seat saw. A tap is judged, and changes nothing."""

    def __init__(self, slip: InGame, lang: str) -> None:
        game, self._moment = load(slip.record).at(slip.moves), None
        if slip.reached is not None:
            game.watch()
            self._moment = next(each for each in game.take_moments() if each.reached == slip.reached)
        super().__init__(game.info, lang)
        self.match = Match(self._moment.game if self._moment else game)
        self._seat, self._given, self._revealed = slip.seat, read_move(slip.given[0], game.info.verbs), False

    def attempt_move(self, move: Move) -> None:
        moment = self._moment
        reason = moment.objection(self._seat) if moment else self.match.game.why_not(self._seat, move)
        self.remark = Remark("wrong", [reason], move) if reason else Remark("right", [say("slip.allowed")], move)

    def reveal(self) -> None:
        self.moved_on()
        self.attempt_move(self._given)
        assert self.remark
        self.remark, self._revealed = self.remark._replace(verdict=say("slip.tried", given=(self._given,))), True

    def painter(self, you: int | None) -> TablePainter:
        """Seats go by numbers, since a bot's usual name may be some pupil's nickname."""
        names = [speaking(self.lang).plain(say("slip.seat", n=n + 1)) for n in range(self.match.game.players)]
        return _painter(self, names, you)

    def paint(self) -> TableFrame:
        view = self.board.view(self._seat)
        canvas = Canvas(self, self.painter(self._seat), view, scene := match_scene(self.board, view))
        actions = [] if self._moment else move_buttons(canvas)
        if not self._revealed:  # a dimmed one would give the answer away
            actions = [{**button, "dim": False} for button in actions]
        felt = canvas.felt(self._seat, actions, looks=self.looks(view, scene, self._revealed))
        if self._moment:
            prompt = say("slip.call", move=self._given)
        else:
            prompt = usual_prompt(self.board, view, scene, self.chooser) if self.chooser.ways(view) else say("slip.ask")
        return canvas.frame(canvas.core(prompt, felt, self.remark or latest(self.board, self._seat)))


Replay = StepReplay | PracticeReplay | GameReplay


def replay(store: Store, position: Position, lang: str) -> Replay:
    if isinstance(position, InStep):
        info = GAMES.get(position.course)
        lesson = lesson_for(rules.read(info, position.options)) if info else courses.find(store, position.course)
        return StepReplay(lesson, position, lang)
    return PracticeReplay(position, lang) if isinstance(position, InPractice) else GameReplay(position, lang)
