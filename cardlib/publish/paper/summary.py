"""The page that the teacher keeps after a class. Each list is cut to what one sheet can hold."""

from statistics import fmean

from cardlib.classroom.summary import Pooled, Summary
from cardlib.publish.paper.pages import TEMPLATES
from cardlib.publish.paper.speaker import Speaker
from cardlib.text.words import Words

STEPS, RULES, VOTES, AGAIN, NAMES = 24, 18, 4, 4, 40


def _figure(number: float) -> str:
    return f"{round(number, 1) + 0:g}".replace("-", "−")


def _pooled(pooled: Pooled, lang: str) -> Words:
    tally, games, mean = pooled
    what = tally.voice(lang).plain(tally.words("tally"))
    if tally.experiment.yes_or_no:
        return Words("paper.summary.share", what=what, n=games, yes=round(mean * games))
    return Words("paper.summary.mean", what=what, n=games, mean=_figure(mean))


def render(summary: Summary, lang: str) -> str:
    info, scores = summary.info, summary.scores
    known = (rule for its in summary.steps if 2 * its.pupils >= summary.pupils for rule in its.step.rules)
    spread = {"mean": fmean(scores), "low": min(scores), "high": max(scores)} if scores else {}
    return TEMPLATES.get_template("summary.html.j2").render(
        info=info,
        ours=summary.ours,
        name=summary.title,
        kind="summary",
        lang=lang,
        say=Speaker(info, lang, teacher=True),
        defs="",
        summary=summary,
        rules=[info.rules[rule].heading for rule in dict.fromkeys(known)],
        spread={name: _figure(value) for name, value in spread.items()},
        pooled=[_pooled(its, lang) for its in summary.pooled],
        most={"steps": STEPS, "rules": RULES, "votes": VOTES, "again": AGAIN, "names": NAMES},
    )
