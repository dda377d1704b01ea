"""A run of questions for one learner: which rule comes next, and what the answers have shown."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from cardlib.core.errors import LessonError
from cardlib.core.info import GameInfo
from cardlib.core.ours import Ours
from cardlib.core.voice import Voice
from cardlib.lessons.practice.finder import ask, askable
from cardlib.lessons.practice.mastery import Mastery, to_learn
from cardlib.lessons.practice.question import Feedback, Question
from cardlib.lessons.practice.wording import phrases
from cardlib.text.words import Phrases

USUAL, EVERY, MISSED = "usual", "every", "missed"
"""The topics besides a single rule."""

ROUND, FEW = 6, 2
"""A check pauses after each round of so many questions, unless only a few are left."""


class Bookmark(NamedTuple):
    """How far a check has come."""

    asked: int = 0
    right: int = 0
    covered: Sequence[str] = ()  #: the rules of the questions so far
    seed: int | None = None  #: of the question showing, which is on the last of those rules; None at a result
    given: Sequence[str] | None = None  #: the answer to it, while the verdict is showing
    whole: bool = False  #: whether the rules already learnt are asked too


class Session:
    def __init__(self, info: GameInfo, rng: Random, topic: str | None = None) -> None:
        self.info, self.rng = info, rng
        self.mastery = Mastery()
        self.ours = Ours(info)
        self.rules = askable(info)
        self.usual = to_learn(info)
        self.question: Question | None = None  #: None at a check's pauses and at its end
        self.verdict: Feedback | None = None
        self.given: tuple[str, ...] = ()
        self.topic = topic or USUAL
        self.turn_to(self.topic)

    def use(self, ours: Ours) -> None:
        """Ask by these rules from now on."""
        self.ours, self.rules, self.usual = ours, askable(ours), to_learn(ours)
        if self.topic not in (EVERY, MISSED, *self.rules):
            self.topic = USUAL
        self.replace_question()

    def replace_question(self) -> None:
        """The one that is showing was for other rules. If it has no answer yet, a check still has its rule to ask."""
        if self.question:
            if self.checking and not self.verdict:
                self._covered.pop()
            self.advance()

    def turn_to(self, topic: str) -> None:
        """Practise without end."""
        self.topic, self.checking = topic, False
        self.asked = self.right = 0
        self.verdict = None
        self._covered: list[str] = []
        self._whole = False

    def begin_check(self, whole: bool = False) -> None:
        """One question on each rule that is not yet learnt, or with `whole` on every rule that counts."""
        self.turn_to(USUAL)
        self.checking, self._whole = True, whole

    @property
    def bookmark(self) -> Bookmark:
        seed, given = self.question.seed if self.question else None, self.given if self.verdict else None
        return Bookmark(self.asked, self.right, tuple(self._covered), seed, given, self._whole)

    def resume_check(self, mark: Bookmark) -> None:
        """No answer counts again. A question that this release does not have gives way to a new one."""
        self.begin_check(mark.whole)
        self.asked, self.right, self._covered = mark.asked, mark.right, list(mark.covered)
        self.question, self.verdict, self.given = None, None, tuple(mark.given or ())
        try:
            if mark.seed is not None:
                self.question = ask(self.ours, mark.covered[-1], mark.seed)
                self.verdict = None if mark.given is None else self.question.judge(mark.given)
        except LessonError:
            self.advance()

    def missed(self) -> list[str]:
        return [rule for rule in self.rules if self.mastery.standing(rule) == "missed"]

    @property
    def waiting(self) -> list[str]:
        """The rules that this check has yet to ask about."""
        left = [rule for rule in self.usual if self.checking and rule not in self._covered]
        return [rule for rule in left if self._whole or self.mastery.standing(rule) != "learnt"]

    @property
    def number(self) -> int:
        """Of the question showing, from 1."""
        return self.asked + (not self.verdict)

    @property
    def round_ends(self) -> int:
        """The number of the last question before the check next shows a result."""
        pause, last = self.number + -self.number % ROUND, self.number + len(self.waiting)
        return pause if last - pause > FEW else last

    def pool(self) -> Sequence[str]:
        """The rules that the next question may be on. A check takes them in order, and so the plainest first."""
        if self.checking:
            return () if self.verdict and self.asked == self.round_ends else self.waiting[:1]
        if self.topic == MISSED and not self.missed():
            self.topic = USUAL
        return {USUAL: self.usual, EVERY: self.rules, MISSED: self.missed()}.get(self.topic, (self.topic,))

    def advance(self) -> None:
        last, pool = self.question.rule if self.question else None, self.pool()
        self.question, self.verdict, self.given = None, None, ()
        if pool:
            rule = self.mastery.choose(pool, self.rng, last)
            self.question = ask(self.ours, rule, self.rng.getrandbits(32))
            self._covered += [rule] * self.checking

    def answer(self, given: Sequence[str]) -> dict[str, int]:
        """Judge an answer, and return what it changed in the mastery."""
        assert self.question and not self.verdict
        self.verdict, self.given = self.question.judge(given), tuple(given)
        self.asked += 1
        self.right += self.verdict.right
        return self.mastery.record(self.question, self.verdict)

    def voice(self, lang: str, *books: Phrases, names: Sequence[str] = ()) -> Voice:
        if self.question:
            return self.question.voice(lang, names, *books)
        return Voice(lang, phrases(self.info), self.info.phrases, *books, names=names)
