"""A lesson file to start from: one step of a game's own lesson, with a comment on each field."""

from __future__ import annotations

import re

from cardlib.core.info import GameInfo
from cardlib.lessons.faults import TEXT, Faults, say
from cardlib.lessons.reader import built_in
from cardlib.lessons.source import sections
from cardlib.text.words import LANGUAGES


def example(info: GameInfo) -> str:
    top, *rest = sections((info.folder / "lesson.toml").read_text(encoding="utf-8"), Faults(info.id))
    step = next(section for section, step in zip(rest, built_in(info).steps, strict=True) if step.task != "watch")
    title = ", ".join(f'{lang} = "{say(lang, "example.title", game=info.name)}"' for lang in LANGUAGES)
    lines = [
        *_comment("top"),
        *(each.typed for each in top.statements),
        f'game = "{info.id}"',
        f"title = {{ {title} }}",
    ]
    lines += ["", *_comment("steps"), "[[steps]]"]
    for each in step.statements:
        name = re.split(r"[ .=]", each.toml)[0]
        if name in TEXT["comment"] and step.line_of(name) == each.line:
            lines += ["", *_comment(name)]
        lines.append(each.typed)
    lines += ["", *_comment("names")]
    for rule in info.rules.values():
        name = rule.id.partition(".")[2]
        lines.append(f"#   {name}: {' / '.join(map(rule.title, LANGUAGES))}")
    return "\n".join(lines) + "\n"


def _comment(name: str) -> list[str]:
    return [f"# {TEXT['comment'][name][lang]}" for lang in LANGUAGES]
