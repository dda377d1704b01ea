"""A lesson file to start from: one step of a game's own lesson, with a comment on each field."""

from __future__ import annotations

import re

from cardlib.core.info import GameInfo
from cardlib.lessons.faults import TEXT, say
from cardlib.lessons.reader import built_in
from cardlib.lessons.sections import grouped
from cardlib.text.words import LANGUAGES, read_toml


def example(info: GameInfo) -> str:
    top, *rest = grouped((info.folder / "lesson.toml").read_text(encoding="utf-8"), info.id)
    step = next(group for group, step in zip(rest, built_in(info).steps, strict=True) if step.solution)
    title = ", ".join(f'{lang} = "{say(lang, "example.title", game=info.name)}"' for lang in LANGUAGES)
    comments = {name: [f"# {text[lang]}" for lang in LANGUAGES] for name, text in read_toml(TEXT)["comment"].items()}
    lines = [*comments["top"], *(each.typed for each in top), f'game = "{info.id}"', f"title = {{ {title} }}"]
    for each in (each for each in step if not each.toml.startswith("chapter")):
        if comment := comments.pop(re.split(r"[ .=]", each.toml)[0].strip("[]"), None):
            lines += ["", *comment]
        lines.append(each.typed)
    lines += ["", *comments["names"]]
    for rule in info.rules.values():
        name = rule.id.removeprefix(f"{info.id}.")
        lines.append(f"#   {name}: {' / '.join(map(rule.title, LANGUAGES))}")
    return "\n".join(lines) + "\n"
