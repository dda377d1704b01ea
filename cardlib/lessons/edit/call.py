"""A step written out as the call that would make it, for a teacher to copy and change."""

from __future__ import annotations

import json
from typing import Any

from cardlib.lessons.edit.cards import hand_field, plays
from cardlib.lessons.edit.change import KEYWORDS, PROSE
from cardlib.lessons.faults import say
from cardlib.lessons.fields import in_both
from cardlib.lessons.model import Step
from cardlib.text.words import LANGUAGES


def as_call(step: Step, lang: str, prose: bool) -> str:
    lines = []
    if step.position and (field := hand_field(step)):
        lines.append(f"# hand={_python(step.position[field][step.seat], lang)},")
    if moves := [str(each.choices[0]) for each in plays(step)]:
        simple = len(moves) == 1 or all(move.isalnum() for move in moves)
        lines.append(f"# trick={_python(' '.join(moves) if simple else moves, lang)},")
    for name, value in step.written.items():
        if name in KEYWORDS and (prose or name not in PROSE):
            if isinstance(value, list) and len(value) > 1 and isinstance(value[0], dict):
                lines += [f"{name}=[", *(f"    {_python(each, lang)}," for each in value), "],"]
            else:
                lines.append(f"{name}={_python(value, lang)},")
    body = [f"    {line}" for line in (f'"{step.id}",', *lines)]
    return "\n".join([f"# {say(lang, 'edit.call')}", "lesson.step(", *body, ")"])


def _python(value: Any, lang: str) -> str:
    """A text is given in one language."""
    if isinstance(value, list):
        return f"[{', '.join(_python(each, lang) for each in value)}]"
    if isinstance(value, dict):
        if value.keys() & {*LANGUAGES}:
            text = in_both("", value)[lang]
            if "answer" not in value:
                return _python(text, lang)
            value = {"answer": value["answer"], lang: text}
        return f"{{{', '.join(f'{_python(key, lang)}: {_python(each, lang)}' for key, each in value.items())}}}"
    return json.dumps(value, ensure_ascii=False) if isinstance(value, str) else repr(value)
