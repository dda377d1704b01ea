"""A run of questions for one learner: which rule comes next, and what the answers have shown."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from cardlib.core.errors import LessonError
from cardlib.core.info import GameInfo
from cardlib.core.voice import Voice
from cardlib.lessons.practice.finder import ask, askable
from cardlib.lessons.practice.mastery import Mastery
from cardlib.lessons.practice.question import Feedback, Question
from cardlib.lessons.practice.wording import phrases
from cardlib.text.words import Phrases

USUAL, EVERY, MISSED = "usual", "every", "missed"
"""The topics besides a single rule."""

SHORTEST, LONGEST = 5, 8
"""How many questions a check has: one for each usual rule, within these limits."""


class Bookmark(NamedTuple):
    """How far a check has come."""

    asked: int = 0
    right: int = 0
    covered: Sequence[str] = ()  #: the rules of the questions so far
    seed: int | None = None  #: of the question showing, which is on the last of those rules; None at the result
    given: Sequence[str] | None = None  #: the answer to it, while the verdict is showing


class Session:
    def __init__(self, info: GameInfo, rng: Random, topic: str | None = None) -> None:
        self.info, self.rng = info, rng
        self.mastery = Mastery()
        self.rules = askable(info)
        _, options = info.settle(None, {})
        self.usual = tuple(rule for rule in self.rules if info.rules[rule].in_force(options))
        self.length = min(max(len(self.usual), SHORTEST), LONGEST)
        self.question: Question | None = None  #: None once a check has ended
        self.verdict: Feedback | None = None
        self.given: tuple[str, ...] = ()
        self.turn_to(topic or USUAL)

    def turn_to(self, topic: str) -> None:
        """Practise without end."""
        self.topic, self.checking = topic, False
        self.asked = self.right = 0
        self._covered: list[str] = []
        self._owed = self.missed()

    def begin_check(self) -> None:
        self.turn_to(USUAL)
        self.checking = True

    @property
    def bookmark(self) -> Bookmark:
        seed, given = self.question.seed if self.question else None, self.given if self.verdict else None
        return Bookmark(self.asked, self.right, tuple(self._covered), seed, given)

    def resume_check(self, mark: Bookmark) -> None:
        """No answer counts again. A question that this release does not have gives way to a new one."""
        self.begin_check()
        self.asked, self.right, self._covered = mark.asked, mark.right, list(mark.covered)
        self.question, self.verdict, self.given = None, None, tuple(mark.given or ())
        try:
            if mark.seed is not None:
                self.question = ask(self.info, mark.covered[-1], mark.seed)
                self.verdict = None if mark.given is None else self.question.judge(mark.given)
        except LessonError:
            self.advance()

    def missed(self) -> list[str]:
        return [rule for rule in self.rules if self.mastery.standing(rule) == "missed"]

    def pool(self) -> Sequence[str]:
        """The rules that the next question may be on. The missed ones are kept at until they are mastered."""
        if self.topic == MISSED:
            owed = dict.fromkeys((*self._owed, *self.missed()))
            self._owed = [rule for rule in owed if self.mastery.standing(rule) != "mastered"]
            if self._owed:
                return self._owed
            self.topic = USUAL
        if self.checking:
            return [rule for rule in self.usual if rule not in self._covered] or self.usual
        return {USUAL: self.usual, EVERY: self.rules}.get(self.topic, (self.topic,))

    def advance(self) -> None:
        last, pool = self.question.rule if self.question else None, self.pool()
        self.question, self.verdict, self.given = None, None, ()
        if pool and not (self.checking and self.asked >= self.length):
            rule = self.mastery.choose(pool, self.rng, last)
            self.question = ask(self.info, rule, self.rng.getrandbits(32))
            self._covered = [*self._covered[-LONGEST:], rule]

    def answer(self, given: Sequence[str]) -> str:
        """Judge an answer, and return the rule that it counted for or against."""
        assert self.question and not self.verdict
        self.verdict, self.given = self.question.judge(given), tuple(given)
        self.asked += 1
        self.right += self.verdict.right
        return self.mastery.record(self.question, self.verdict)

    def voice(self, lang: str, *books: Phrases, names: Sequence[str] = ()) -> Voice:
        you = self.question.view.seat if self.question else None
        return Voice(lang, phrases(self.info), self.info.phrases, *books, names=names, you=you)
