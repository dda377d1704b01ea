"""Filling in the templates."""

from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined

from cardlib.core.errors import SetupError, check_language, quote, suggest
from cardlib.core.info import GameInfo
from cardlib.core.ours import Ours
from cardlib.games import GAMES
from cardlib.lessons.fitting import lesson_for, own_steps
from cardlib.lessons.plan import PUPILS, plan_under
from cardlib.lessons.stages import MINUTES, runs
from cardlib.publish.paper import ink, sheet
from cardlib.publish.paper.figure import figure
from cardlib.publish.paper.speaker import Speaker
from cardlib.text.words import Words

KINDS = ("plan", "worksheet", "key")

TEMPLATES = Environment(
    loader=PackageLoader(__package__), autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
)
TEMPLATES.filters["timed"] = lambda stage: Words(
    "paper.plan.timed", what=Words(f"paper.stage.{stage.kind}"), n=stage.minutes
)


def render(game: str | GameInfo, kind: str, lang: str = "en", seed: int = 1, **options: Any) -> str:
    """One printout, as a page that needs nothing else. `seed` is the sheet number, which the plan does not use.

    The game's options, or a `preset`, are keywords.
    """
    info = game if isinstance(game, GameInfo) else GAMES[game]
    if kind not in KINDS:
        raise SetupError("paper.kind", given=quote(kind), advice=suggest(kind, KINDS))
    ours = Ours.of(info, options).checked()
    lang, number, plan = check_language(lang), sheet.check_number(seed), plan_under(ours)
    teacher = kind == "plan" or (kind == "key" and not info.for_children)  # a child may be handed the key
    parts: dict[str, Any]
    if kind == "plan":
        tables = [Words("paper.plan.table", size=size, n=count) for size, count in plan.tables.items()]
        parts = {"plan": plan, "tables": tables, "later": runs(plan.later), "minutes": MINUTES, "pupils": PUPILS}
        parts["own"] = runs([lesson_for(ours).ids.index(step) + 1 for step in own_steps(ours)])
    else:
        asked = sheet.questions(ours, number)
        renames = info.under(ours.settled).renames
        voices = [
            Speaker(info, lang, teacher=teacher, you=question.view.seat, reworded=plan.reworded, renames=renames)
            for question in asked
        ]
        if kind == "worksheet":
            parts = {"items": zip(voices, map(figure, asked), strict=True), "reminder": plan.reminder}
        else:
            parts = {"items": zip(voices, asked, map(sheet.reasons, asked), map(sheet.rules, asked), strict=True)}
        parts |= {"number": number, "count": len(asked)}
    say = Speaker(info, lang, teacher=teacher, reworded=plan.reworded)
    template = TEMPLATES.get_template(f"{kind}.html.j2")
    return (
        template.render(parts, ours=ours, info=info, name=info.name, kind=kind, lang=lang, say=say, defs=ink.DEFS)
        + "\n"
    )
