"""A lesson under the rules that some people have chosen. The engine says which of its steps still hold."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from math import ceil, inf

from cardlib.core.errors import CardlibError
from cardlib.core.events import rule_name
from cardlib.core.info import GameInfo
from cardlib.core.ours import Ours
from cardlib.lessons.attempt import Attempt
from cardlib.lessons.checker import disproofs, give
from cardlib.lessons.faults import say
from cardlib.lessons.model import Answer, Chapter, Lesson, Step
from cardlib.lessons.reader import built_in
from cardlib.text.words import LANGUAGES, Text

LONGEST = 6
"""With more steps than this, our rules get several chapters."""


@lru_cache(maxsize=32)
def lesson_for(ours: Ours) -> Lesson:
    """The steps to take, in order, each set up under these rules. The usual game keeps the book's variants too."""
    ours, whole = ours.of_a_deal, built_in(ours.info)
    if not ours:
        return _of(whole, [[step for step in steps if not _is_house(ours, step)] for steps in _groups(whole)])
    plain = {step.id: under(ours, step) for step in whole.steps if not variant(ours, step)}
    own = [*_written_for(ours, whole.steps)]
    for step in own[:]:
        if step.instead in plain and not plain[step.instead]:
            plain[step.instead] = step
            own.remove(step)
    kept = [[*filter(None, (plain.get(step.id) for step in steps))] for steps in _groups(whole)]
    return _of(whole, kept, own)


def own_steps(ours: Ours) -> list[str]:
    """The ids of the steps that are on options that are on. Those that stand in for a usual step are not."""
    if not ours.of_a_deal:
        return []
    written = map(built_in(ours.info).find, (ids := lesson_for(ours).ids))
    return [step.id for step in written if variant(ours, step) and (not step.instead or step.instead in ids)]


def variant(ours: Ours, step: Step) -> Ours:
    """The rules that a step was written for."""
    return Ours.of(ours.info, step.options).of_a_deal


def _is_house(ours: Ours, step: Step) -> bool:
    return any(map(ours.info.is_house, variant(ours, step).options))


def _groups(lesson: Lesson) -> list[Sequence[Step]]:
    return [steps for _, steps in lesson.chapters] or [lesson.steps]


def _text(key: str, **data: object) -> Text:
    return {lang: say(lang, f"ours.{key}", **data) for lang in LANGUAGES}


def _written_for(ours: Ours, steps: Sequence[Step]) -> Iterator[Step]:
    """Those written for options that are on. One with another value does only if there is none for ours."""
    written = [(step, variant(ours, step).changes) for step in steps]
    exact = {change for _, changes in written for change in changes} & {*ours.changes}
    others = ours.options.keys() - dict(exact).keys()
    for step, changes in written:
        wanted = changes and all(change in exact or change[0] in others for change in changes)
        if wanted and (fitted := under(ours, step)):
            others -= dict(changes).keys()
            yield fitted


def _of(whole: Lesson, kept: Sequence[Sequence[Step]], own: Sequence[Step] = ()) -> Lesson:
    """`kept` has what is left of each chapter. Our own come after the last one that is not optional."""
    if not whole.chapters:
        return Lesson(whole.info, (*kept[0], *own) or whole.steps)
    chapters: list[tuple[Chapter, Sequence[Step]]] = []
    for (chapter, written), steps in zip(whole.chapters, kept, strict=True):
        intact = [step.id for step in steps] == [step.id for step in written]
        chapters.append((chapter if intact else chapter._replace(can=_text("done")), steps))
    count = ceil(len(own) / LONGEST)
    at = max((at + 1 for at, (chapter, _) in enumerate(chapters) if not chapter.optional), default=0)
    chapters[at:at] = [
        (
            Chapter(_text("part" if count > 1 else "title", n=n), _text("can" if n == count else "done"), False),
            own[(n - 1) * len(own) // count : n * len(own) // count],
        )
        for n in range(1, count + 1)
    ]
    listed = (replace(it, chapter=None if at else chapter) for chapter, its in chapters for at, it in enumerate(its))
    return Lesson(whole.info, tuple(listed) or whole.steps)


def under(ours: Ours, step: Step) -> Step | None:
    """The step with our rules added to its own, or None if they make anything in it false."""
    info, written = ours.info, variant(ours, step)
    fitted = replace(step, options={**step.options, **ours.options, **written.options})
    played = Ours.of(info, fitted.options).of_a_deal
    if played.refusal or any(played.value(name) != written.value(name) for name in step.unless):
        return None
    if any(rule.id in step.rules and not rule.in_force(ours.settled) for rule in written.rules):
        return None
    if played == written:
        return fitted
    if step.task == "deal":
        try:
            return fitted if Attempt(info, fitted) else None
        except CardlibError:
            return None

    def alike(answer: Answer) -> bool:
        return _story(info, step, answer) <= _story(info, fitted, answer)

    if any(disproofs(info, fitted, inf)) or not alike(step.solution):
        return None
    # A move that is still wrong, but for another reason, is left to the engine to explain.
    return replace(fitted, mistakes=tuple(mistake for mistake in step.mistakes if alike(mistake.answer)))


def _story(info: GameInfo, step: Step, answer: Answer) -> set[object]:
    """What the rules that a step teaches make of an answer, and why it is refused. Other rules may add to it."""
    attempt = Attempt(info, step)
    verdict = give(attempt, answer)
    taught = (event for event in (*attempt.opened, *attempt.events) if event.rule in step.rules)
    story: set[object] = {(event.rule, event.data.get("seat")) for event in taught}
    return story | ({rule_name(verdict.reason.key)} if verdict and verdict.reason else set())
