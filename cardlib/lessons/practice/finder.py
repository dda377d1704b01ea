"""Finding a question for a rule: try its drills at random until the engine cites it."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache, lru_cache
from random import Random
from typing import NamedTuple

from cardlib.authoring.definition import definition
from cardlib.authoring.drills import Allowed, Call, Drill, Playable, Turn, Winner, cites
from cardlib.core.errors import LessonError, quote, suggest
from cardlib.core.events import Rule, rule_name, seen_by
from cardlib.core.game import seeded
from cardlib.core.info import GameInfo
from cardlib.core.options import LENGTH
from cardlib.core.ours import Ours
from cardlib.games import GAMES
from cardlib.lessons.practice.asking import Asker, Draft
from cardlib.lessons.practice.patterns import Misfit
from cardlib.lessons.practice.question import UNCITED, Question, Reason
from cardlib.lessons.practice.staging import options_said, stage
from cardlib.lessons.practice.trial import Trial

TRIES = 120
"""After this many, the search starts again from seed 0, at which every lead is known to give a question."""

SURVEY = 40
"""How many tries of each kind find out what can be asked of a game that declares no drills."""

NEAR = 0.4
"""How often a drill that has a near miss gives it."""

STORY = 4
"""How many events a story tells at most."""

ANY_GAME = (
    Drill("", Playable(), play="?", keep="badge role"),
    Drill("", Allowed(), play="?", keep="badge role said"),
    Drill("", Winner(), play="?", then="**", keep="badge"),
    Drill("", Call(), play="?, *", seat=0),
    Drill("", Turn("moves"), play="?", then="*", keep="badge"),
)
"""For a game that declares no drills."""


class Lead(NamedTuple):
    """A place to look for a question."""

    drill: Drill
    cited: str  #: if empty, any question will do
    near: bool = False


@cache
def leads(info: GameInfo) -> Mapping[str, Sequence[Lead]]:
    """By the id of the rule, in the order of the rules."""
    found: dict[str, list[Lead]] = {rule: [] for rule in info.rules}
    if not (drills := definition(info).activities().drills):
        for rule, lead in _survey(info):
            found[f"{info.id}.{rule}"].append(lead)
    for drill in (_switched_on(info, drill) for drill in drills):
        for name in drill.rules.split():
            its = found[_rule(info, name).id]
            own = [] if name.startswith("~") else [Lead(drill, name)]
            its += own + [Lead(drill, near, True) for near in drill.near.split() if near != name]
    return {rule: its for rule, its in found.items() if its}


def _rule(info: GameInfo, name: str) -> Rule:
    return info.rules[f"{info.id}.{rule_name(name.lstrip('~'))}"]


def _switched_on(info: GameInfo, drill: Drill) -> Drill:
    """A drill on a rule that a switch brings in is played with that switch on."""
    rules = (rule for name in drill.rules.split() if not (rule := _rule(info, name)).values)
    switches = {rule.option: True for rule in rules if rule.option and info.options[rule.option].default is False}
    return replace(drill, options={**switches, **drill.options})


def _survey(info: GameInfo) -> Iterator[tuple[str, Lead]]:
    """The rules that random play brings up from seed 0, in a game that declares no drills."""
    for drill in ANY_GAME:
        rules: set[str] = set()
        for count in range(SURVEY):
            with suppress(Misfit):
                draft = Asker(Trial(info, drill, _luck(0, count)), "").draft()
                rules.update(reason.rule for reason in draft.reasons.values() if _traced(info, draft))
        yield from ((rule, Lead(drill, rule)) for rule in sorted(rules))


def _luck(seed: int, count: int) -> Random:
    return Random(seed * TRIES + count)


def ours_of(game: str | GameInfo | Ours) -> Ours:
    """A game by itself is played by the usual rules."""
    if isinstance(game, Ours):
        return game.of_a_deal
    return Ours(game if isinstance(game, GameInfo) else GAMES[game])


@lru_cache(maxsize=256)
def _lead_under(ours: Ours, rule: str, at: int) -> Lead | None:
    """One of a rule's leads with our options in place of its own, if it still gives a question."""
    lead = leads(ours.info)[rule][at]
    length = {name: value for name, value in lead.drill.options.items() if name == LENGTH}
    lead = lead._replace(drill=replace(lead.drill, options=ours.options | length))
    return lead if _follow_under(ours, rule, lead, 0) else None


def _follow_under(ours: Ours, rule: str, lead: Lead, luck: int, seed: int = 0) -> Question | None:
    try:
        return follow(ours, rule, lead, luck, seed)
    except Exception:  # a drill was written for other rules, and under ours may fail in any way
        return None


@lru_cache(maxsize=8)
def _askable_under(ours: Ours) -> tuple[str, ...]:
    return tuple(
        rule
        for rule, its in leads(ours.info).items()
        if ours.info.rules[rule].in_force(ours.settled)
        and any(_lead_under(ours, rule, at) for at, lead in enumerate(its) if not lead.near)
    )


def askable(game: str | GameInfo | Ours) -> tuple[str, ...]:
    """The ids of the rules that there are questions for. Once options are chosen, only those in force."""
    ours = ours_of(game)
    return _askable_under(ours) if ours else tuple(leads(ours.info))


def rule_id(game: GameInfo | Ours, rule: object) -> str:
    """The id of an askable rule, which may be given without the game's part."""
    info = ours_of(game).info
    names = [info.rules[known].name for known in askable(game)]
    name = rule.removeprefix(f"{info.id}.") if isinstance(rule, str) else None
    if name not in names:
        raise LessonError("lesson.unknown", field="rule", given=quote(rule), advice=suggest(rule, names))
    return f"{info.id}.{name}"


def ask(game: str | GameInfo | Ours, rule: str, seed: int | None = None) -> Question:
    """A question that a rule decides. The same game, rule and seed give the same question."""
    ours = ours_of(game)
    rule, seed = rule_id(ours, rule), seeded(seed).seed
    rng, its = Random(f"{rule}/{seed}"), leads(ours.info)[rule]
    near = [lead for lead in its if lead.near]
    wanted = bool(near) and rng.random() < NEAR
    if ours:
        order = sorted(range(len(its)), key=lambda at: (its[at].near != wanted, rng.random()))
        lead = next(filter(None, (_lead_under(ours, rule, at) for at in order)))
    else:
        lead = rng.choice([lead for lead in its if lead.near == wanted])
    look = _follow_under if ours else follow
    question = look(ours, rule, lead, rng.getrandbits(48), seed) or look(ours, rule, lead, 0, seed)
    if question is None:
        raise LessonError("lesson.no-answer")
    return question


def follow(game: GameInfo | Ours, rule: str, lead: Lead, luck: int, seed: int = 0) -> Question | None:
    ours = ours_of(game)
    info = ours.info
    for count in range(TRIES):
        with suppress(Misfit):
            asker = Asker(Trial(info, lead.drill, _luck(luck, count)), lead.cited)
            draft = asker.draft()
            if _traced(info, draft) and any(_fits(reason, lead.cited) for reason in draft.reasons.values()):
                return _question(ours, asker, draft, rule, seed, lead.near)
    return None


def _traced(info: GameInfo, draft: Draft) -> bool:
    """Whether every wrong answer has a rule against it."""
    return all(f"{info.id}.{reason.rule}" in info.rules for reason in draft.reasons.values())


def _fits(reason: Reason, cited: str) -> bool:
    return not cited or cites(reason.key, cited) or (reason.rule == cited and reason.key != UNCITED)


def _question(ours: Ours, asker: Asker, draft: Draft, rule: str, seed: int, near: bool) -> Question:
    trial, drill, facts = asker.trial, asker.drill, asker.facts
    game = draft.frozen or (trial.game if drill.after else trial.start)
    view = draft.frozen.view(trial.seat) if draft.frozen else facts.after if drill.after else facts.before
    story = [event for event in seen_by(trial.seat, game.events) if cites(event.key, drill.story)]
    bare = bool(draft.contested or drill.rows) or cites("hand", drill.hide)
    counted = not (bare or drill.after) or cites("sizes", drill.keep)
    return Question(
        rule=rule,
        seed=seed,
        near=near,
        kind=type(drill.ask).__name__.lower(),
        game=game,
        view=view,
        scene=stage(drill, facts, view, draft.contested),
        hand=() if bare or (drill.after and not cites("hand", drill.keep)) else tuple(view.hand),
        sizes=view.hand_sizes if counted else (0,) * view.players,
        raised=draft.raised or (facts.move.cards if facts.move and drill.then and not drill.after else ()),
        story=(*options_said(game, ours), *story[-STORY:]),
        prompt=draft.prompt,
        choices=tuple(draft.choices),
        among=draft.among,
        answer=tuple(draft.answer),
        reasons=draft.reasons,
        working=tuple(draft.working),
    )
