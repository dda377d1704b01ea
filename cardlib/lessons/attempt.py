"""One try at a lesson step. The engine plays it and judges it; the step only says what to look for."""

from __future__ import annotations

from collections.abc import Collection
from random import Random
from typing import NamedTuple

from cardlib.core.cards import PASS, Card, Move
from cardlib.core.errors import LessonError
from cardlib.core.events import Event, IllegalMove
from cardlib.core.game import Game, seeded
from cardlib.core.info import GameInfo
from cardlib.core.scene import Face
from cardlib.lessons.model import Answer, Mistake, Reply, Step
from cardlib.session.board import ends_deal
from cardlib.session.match import Match, by_the_book
from cardlib.text.words import Words


class Outcome(NamedTuple):
    passed: bool
    mistake: Mistake | None = None  #: the listed mistake that was made
    reason: Words | None = None  #: what the engine says about it
    given: Answer = ()  #: the wrong answer to a question


class Attempt:
    def __init__(self, info: GameInfo, step: Step) -> None:
        self.step = step
        self.game = self.before = Game(info, step.players, step.options, seeded(step.seed), step.position)
        if step.task == "call":
            self.game.watch()
        self.opened: list[Event] = []  #: the events of the opening's last move; `before` is the game just before it
        for scripted in step.opening:
            self.before = self.game.copy()
            try:
                self.opened = self.game.play(scripted.seat, scripted.choices[0])
            except IllegalMove as error:
                raise LessonError("lesson.illegal", field="opening", move=str(scripted), rule=error.rule) from error
        self.moment = next(reversed(self.game.take_moments()), None)  #: the last chance to call out of turn
        shown = self.moment.game if self.moment else self.game
        self.match = Match(shown, [step.seat] if step.task == "play" else [], self._scripted)
        if step.task in ("winner", "count"):
            self.match.board.follow(self.opened)
        self.script = list(step.replies)
        self.skipped: list[Reply] = []  #: replies that had become illegal, so that the book bot stood in
        self.made: tuple[Move, ...] = ()
        self.events: list[Event] = []
        self.outcome: Outcome | None = None  #: set once the attempt has ended

    # Tasks of moves. Here a deal is only proved to end, with the book bot in every seat.

    @property
    def replier(self) -> int | None:
        """The seat whose reply comes next, or None if it is for the learner to act."""
        step, to_act = self.step, self.game.to_act
        if self.outcome or step.task not in ("play", "watch", "deal"):
            return None
        if step.task == "play" and step.seat in to_act:
            return None
        scripted = next((reply.seat for reply in self.script if reply.seat in to_act), None)
        return to_act[0] if scripted is None and (self._wants_more() or self.game.asking) else scripted

    def reply(self) -> None:
        assert self.replier is not None
        self._happened(self.match.play(self.match.bot_moves([self.replier])))

    def _scripted(self, game: Game, seat: int) -> Move:
        if scripted := next((reply for reply in self.script if reply.seat == seat), None):
            self.script.remove(scripted)
            if move := next((move for move in scripted.choices if not game.why_not(seat, move)), None):
                return move
            self.skipped.append(scripted)
        return by_the_book(Random(self.step.seed), game, seat)

    def refusal(self, move: Move) -> Outcome | None:
        """Why the learner may not make this move. A refused move does not end the attempt."""
        reason = self.game.why_not(self.step.seat, move)
        if not reason:
            return None
        tried = (*self.made, move)
        return Outcome(False, next((known for known in self.step.mistakes if known.answer == tried), None), reason)

    def play(self, move: Move) -> None:
        events = self.match.play([(self.step.seat, move)], afresh=True)
        self.made += (move,)
        self._happened(events)

    @property
    def on_track(self) -> bool:
        """Whether the moves so far are those of the solution, with more to come."""
        return len(self.made) < len(self.step.moves) and self.step.moves[: len(self.made)] == self.made

    def _wants_more(self) -> bool:
        return self.step.goal.whole_deal or len(self.made) < len(self.step.moves)

    def _happened(self, events: list[Event]) -> None:
        self.events += events
        goal = self.step.goal
        spoiled = any(pattern.last_in(events) for pattern in goal.never)
        if spoiled or ends_deal(self.game, events) or not (self._wants_more() or self.replier is not None):
            if not spoiled and all(pattern.last_in(self.events) for pattern in goal.must):
                self.outcome = Outcome(True)
            else:
                begun = (self.made[:length] for length in range(len(self.made), 0, -1))
                listed = (known for start in begun for known in self.step.mistakes if known.answer == start)
                self.outcome = Outcome(False, next(listed, None))

    # Questions about the position. A wrong answer leaves the attempt open.

    def contested(self) -> list[tuple[int, Face]]:
        """The cards played in the trick or round that the opening leaves, each with its seat."""
        game, seat = self.game, self.step.seat
        view = game.closing_view(seat) if ends_deal(game, self.opened) else game.view(seat)
        scene = game.info.scene(view, held=True)
        return [(seat, face) for seat, place in enumerate(scene.places) for face in place.played]

    def tap_winner(self, card: Card) -> Outcome:
        face = next((face for _, face in self.contested() if face.card == card), None)
        if face is None:
            raise LessonError("lesson.no-answer")
        return self._answered(face.mark == "best", (card,), face.why)

    def tap_playable(self, cards: Collection[Card]) -> Outcome:
        if not (errors := self.playable.symmetric_difference(cards)):
            return self._answered(True, (), None)
        barred = errors - self.playable  # which matter more than any that were left out
        for known in self.step.mistakes if cards else ():
            assert isinstance(known.answer, tuple)
            its = self.playable.symmetric_difference(known.answer)
            if its and its <= errors and (its & barred or not barred):
                return Outcome(False, known, given=tuple(cards))
        return Outcome(False, given=tuple(cards))

    @property
    def playable(self) -> set[Card]:
        return {card for move in self.game.legal_moves(self.step.seat) for card in move.cards}

    def call(self, said: Move) -> Outcome:
        """The learner makes the call out of turn, or passes."""
        if not self.moment or self.step.seat not in self.moment.seats:
            raise LessonError("lesson.no-answer")
        objection = self.moment.objection(self.step.seat)
        return self._answered((said == PASS) == bool(objection), (said,), objection)

    def count(self, number: int) -> Outcome:
        assert self.step.count
        pattern, value = self.step.count
        event = pattern.last_in(self.game.events)
        if event is None or value not in event.data:
            raise LessonError("lesson.no-answer")
        return self._answered(number == event.data[value], number, None)

    def _answered(self, right: bool, answer: Answer, reason: Words | None) -> Outcome:
        if right:
            self.outcome = Outcome(True)
            return self.outcome
        listed = next((known for known in self.step.mistakes if known.answer == answer), None)
        return Outcome(False, listed, reason, answer)
