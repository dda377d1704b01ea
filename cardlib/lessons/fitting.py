"""A lesson under the rules that some people have chosen. The engine says which of its steps still hold."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from math import ceil, inf

from cardlib.core.errors import CardlibError
from cardlib.core.events import rule_name
from cardlib.core.info import GameInfo
from cardlib.core.options import Value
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
    """The steps to take, in order, each set up under these rules."""
    whole = built_in(ours.info)
    others = [step for step in whole.steps if ours.of_a_deal and (step.spare or variant(ours, step))]
    taken = {step.id: step_for(ours, step) for step in whole.steps if step not in others}
    own = []
    for step in others:
        if step.instead in taken and not taken[step.instead]:
            taken[step.instead] = step_for(ours, step)
        elif not (step.spare and step.instead) and (fitted := step_for(ours, step)):
            own.append(fitted)
    return _of(whole, [[*filter(None, (taken.get(step.id) for step in steps))] for steps in _groups(whole)], own)


def step_for(ours: Ours, step: Step) -> Step | None:
    """One step of a game's lesson under these rules, or None if it is left out.

    The usual game keeps the steps on the book's variants. Any other has only those on its own options.
    """
    ours, written = ours.of_a_deal, variant(ours, step)
    if not ours:
        return None if step.spare or any(map(ours.info.is_house, written.options)) else step
    return _under(ours, step) if all(_example(ours, name) == value for name, value in written.changes) else None


def _example(ours: Ours, name: str) -> Value | None:
    """The value at which the lesson shows one of our options: ours if a step has that, and else the first."""
    if name not in ours.options:
        return None
    usual = ours.info.options[name].default
    shown = [step.options[name] for step in built_in(ours.info).steps if step.options.get(name, usual) != usual]
    return ours.value(name) if ours.value(name) in shown else shown[0]


def own_steps(ours: Ours) -> list[str]:
    """The ids of the steps that are on options that are on. Those that stand in for a usual step are not."""
    if not ours.of_a_deal:
        return []
    written = map(built_in(ours.info).find, (ids := lesson_for(ours).ids))
    return [step.id for step in written if variant(ours, step) and (not step.instead or step.instead in ids)]


def variant(ours: Ours, step: Step) -> Ours:
    """The rules that a step was written for."""
    return Ours.of(ours.info, step.options).of_a_deal


def _groups(lesson: Lesson) -> list[Sequence[Step]]:
    return [steps for _, steps in lesson.chapters] or [lesson.steps]


def _text(key: str, **data: object) -> Text:
    return {lang: say(lang, f"ours.{key}", **data) for lang in LANGUAGES}


def _of(whole: Lesson, kept: Sequence[Sequence[Step]], own: Sequence[Step] = ()) -> Lesson:
    """`kept` has what is left of each chapter. Our own come after the last one that is not optional."""
    if not whole.chapters:
        return Lesson(whole.info, (*kept[0], *own) or whole.steps)
    chapters: list[tuple[Chapter, Sequence[Step]]] = []
    for (chapter, written), steps in zip(whole.chapters, kept, strict=True):
        intact = {step.id for step in steps} == {step.id for step in written if not step.spare}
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


def _under(ours: Ours, step: Step) -> Step | None:
    """The step with our rules added to its own, less whatever they make false. A deal is played by ours alone."""
    info, written = ours.info, variant(ours, step)
    played = ours if step.task == "deal" else Ours.of(info, ours.options | written.options)
    false = {part for part, names in step.unless.items() if any(played.value(it) != written.value(it) for it in names)}
    dropped = any(rule.id in step.rules and not rule.in_force(ours.settled) for rule in written.rules)
    if "step" in false or dropped or played.refusal:
        return None
    if played == written:
        return step
    fitted = replace(
        step,
        options={**step.options, **played.options},
        more=None if "more" in false else step.more,
        done=_text("finished") if "done" in false else step.done,
        hints=() if "hints" in false else step.hints,
        guide=() if "guide" in false else step.guide,
    )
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
    mistakes = (mistake for mistake in step.mistakes if "mistakes" not in false and alike(mistake.answer))
    return fitted if step.task == "count" else replace(fitted, mistakes=tuple(mistakes))


def _story(info: GameInfo, step: Step, answer: Answer) -> set[object]:
    """What the rules that a step teaches make of an answer, and why it is refused. Other rules may add to it."""
    attempt = Attempt(info, step)
    verdict = give(attempt, answer)
    taught = (event for event in (*attempt.opened, *attempt.events) if event.rule in step.rules)
    story: set[object] = {(event.rule, event.data.get("seat")) for event in taught}
    return story | ({rule_name(verdict.reason.key)} if verdict and verdict.reason else set())
