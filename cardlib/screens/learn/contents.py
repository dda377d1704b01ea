"""The way through a lesson on a page of plain parts: its chapters, and the steps of the one that is open."""

from __future__ import annotations

from collections.abc import Callable, Collection
from functools import partial
from itertools import takewhile

from cardlib.lessons.model import Lesson
from cardlib.screens.frames.page import Block
from cardlib.screens.page import Blocks
from cardlib.screens.wording import chapter_title, ui


def contents(blocks: Blocks, lesson: Lesson, at: int, go: Callable[[int], object], done: Collection[str] = ()) -> Block:
    """`go` gets the index of a step, or after the last step their number."""
    ids, chapters, opened = lesson.ids, [], None
    showing = [step.id for step in takewhile(lambda step: not step.chapter, lesson.steps)]
    for number, (chapter, steps) in enumerate(lesson.chapters, 1):
        its, title = [step.id for step in steps], chapter_title(lesson.info, number, chapter.title)
        left = [step for step in its if step not in done]
        if ids[at] in its:
            showing, opened = its, title
        label = title if left else ui("steps.finished", title=title)
        carry_on = partial(go, ids.index((left or its)[0]))
        chapters.append(blocks.button(f"chapter:{number}", label, carry_on, pressed=ids[at] in its))
    dots = (
        blocks.button(
            f"step:{step}",
            f"{index + 1}{'✓' * (step in done)}",
            partial(go, index),
            pressed=index == at,
            mark="right" * (step in done),
        )
        for index, step in enumerate(ids)
        if step in showing
    )
    return blocks.group(
        "steps",
        blocks.button("back", "‹", partial(go, max(at - 1, 0)), name=blocks.plain(ui("steps.back"))),
        blocks.popup("chapters", opened or ui("steps.chapters"), *chapters) if chapters else None,
        blocks.group("dots", *dots, style="dots"),
        blocks.button("forward", "›", partial(go, at + 1), name=blocks.plain(ui("steps.forward"))),
        style="steps",
    )
