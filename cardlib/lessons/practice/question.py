"""A question as data, and the verdict on an answer to it."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from cardlib.core.cards import Card, Hand
from cardlib.core.errors import LessonError, quote, suggest
from cardlib.core.game import Game
from cardlib.core.scene import Scene
from cardlib.core.view import View
from cardlib.core.voice import Voice
from cardlib.lessons.practice.wording import phrases
from cardlib.text.words import Phrases, Words

Among = Literal["numbers", "seats", "suits", "other"]

UNCITED = "not"
"""The key of a reason that is a rule's not having come up."""


class Choice(NamedTuple):
    id: str  #: a card, a move, a number, a seat's number or a word
    label: Words


class Reason(NamedTuple):
    """Why it is wrong to pick a choice, or where several are to be picked, to leave it out."""

    rule: str  #: its name within the game
    key: str  #: what was cited
    sayings: tuple[Words, ...]  #: all that there is to say to that answer


class Feedback(NamedTuple):
    right: bool
    rule: str | None  #: the id of the rule that the answer missed
    sayings: tuple[Words, ...]  #: what was wrong with the answer, and the working


@dataclass(frozen=True, repr=False)
class Question:
    """Get one from :func:`ask`. Only `story`, `prompt`, `scene`, `hand` and `choices` are for the learner's eyes."""

    rule: str  #: the id of the rule that it was made for
    seed: int
    near: bool  #: whether it is a near miss, in which the rule only seems to apply
    kind: str  #: playable, allowed, choose, winner, call, turn, value or which
    game: Game  #: at the moment asked about, hidden cards and all
    view: View  #: the learner's, from which the scene was made
    scene: Scene  #: the table, less all that would give the answer away
    hand: tuple[Card, ...]  #: the learner's cards, if they matter
    sizes: tuple[int, ...]  #: how many cards to show each seat holding
    raised: tuple[Card, ...]  #: the cards in hand that the question is about
    story: tuple[Words, ...]  #: the options in force, and what has just happened
    prompt: Words
    choices: tuple[Choice, ...]
    among: Among  #: what the choices are
    answer: tuple[str, ...]  #: the ids of the right choices: one, unless `several`
    reasons: Mapping[str, Reason]  #: by choice
    working: tuple[Words, ...]  #: why the right answer is right

    @property
    def several(self) -> bool:
        """Whether any number of the choices may be picked."""
        return self.kind == "playable"

    @property
    def shown(self) -> View:
        """The view to draw the scene with. It tells neither whose turn it is nor what is legal."""
        return replace(self.view, hand=Hand(self.hand), hand_sizes=self.sizes, to_act=(), legal_moves=())

    @property
    def telling(self) -> bool:
        """Whether one right answer shows that the rule is known. It does not if a coin could have given it."""
        return not self.near and (len(self.choices) > 2 or (self.several and len(self.choices) > 1))

    def judge(self, answer: str | int | Iterable[str]) -> Feedback:
        """The verdict on a choice's id, or on several."""
        given = (
            [str(each) for each in answer]
            if isinstance(answer, Iterable) and not isinstance(answer, str)
            else [str(answer)]
        )
        ids = [choice.id for choice in self.choices]
        if not set(given) <= set(ids) or not (self.several or len(given) == 1):
            raise LessonError(
                "lesson.unknown", field="answer", given=quote(" ".join(given)), advice=suggest(given, ids)
            )
        extra = [each for each in ids if each in given and each not in self.answer]
        lacking = [each for each in self.answer if each not in given and self.several]
        faults = [self._likeliest(errors) for errors in (extra, lacking) if errors]
        if not faults:
            return Feedback(True, None, self.working)
        sayings = (words for fault in faults for words in fault.sayings)
        return Feedback(False, f"{self.view.info.id}.{faults[0].rule}", tuple(sayings))

    def _likeliest(self, errors: Sequence[str]) -> Reason:
        """Of several cards that are wrong in the same direction, one that the question was made for."""
        reasons = [self.reasons[each] for each in errors]
        return next((reason for reason in reasons if self.view.info.rules[self.rule].name == reason.rule), reasons[0])

    def voice(self, lang: str = "en", names: Sequence[str] = (), *books: Phrases) -> Voice:
        """What says this question's words, to the learner."""
        info = self.view.info
        renames = info.under(self.view.options).renames
        return Voice(lang, phrases(info), info.phrases, *books, names=names, you=self.view.seat, renames=renames)

    def text(self, lang: str = "en") -> str:
        return " ".join(map(self.voice(lang).plain, (*self.story, self.prompt)))

    def __repr__(self) -> str:
        return f"<Question on {self.rule}, seed {self.seed}: {self.text()}>"
