"""The words of a step whose cards have changed. Those written for other cards give way to the engine's."""

from __future__ import annotations

import re
from collections.abc import Mapping
from itertools import islice
from random import Random
from typing import Any

from cardlib.core.cards import Card
from cardlib.core.events import Event
from cardlib.core.info import GameInfo
from cardlib.lessons.attempt import Attempt
from cardlib.lessons.checker import give
from cardlib.lessons.edit.cards import hand_field, piles, plays
from cardlib.lessons.edit.solver import MAX_LINES, endings
from cardlib.lessons.faults import TEXT
from cardlib.lessons.model import Mistake, Step
from cardlib.text.words import LANGUAGES, Text, read_toml

_CARD = re.compile(r"[♠♥♦♣](?:10|[2-9AJQK])")
_PARTICULAR = re.compile(
    r"[♠♥♦♣]|(?![1１] ?枚)\d|(?<![A-Za-z])[JQK](?![A-Za-z])|(?<=.)\bA\b"
    r"|スペード|ハート|ダイヤ|クラブ|ジョーカー|(?i:\b(?:spade|heart|diamond|club"
    r"|joker|ace|king|queen|jack|trump|red|black|two|three|four|five|six|both|pair|run|last|plus|minus)s?\b)"
)
_OF_THE_HAND = re.compile(r"(?i)\b(?:your|keep|hold|with)\b|あなたの|手札")
_A_JUDGEMENT = re.compile(
    r"(?i)\b(?:any|anyway|likely|better|best|safer?|most|high as|(?:low|high|weak|strong)est|if)\b"
)
"""What only the author could vouch for."""
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+(?=[A-Z0-9♠♥♦♣])|(?<=[。！？])(?![」*]|$)")


def stand_ins(info: GameInfo, old: Step, step: Step) -> dict[str, Any]:
    """By field, words that are true of `step`, which was made from `old`."""
    stock = read_toml(TEXT)["stand-in"]
    statements = tuple(info.rules[rule].statement for rule in step.rules)
    words: dict[str, Any] = {
        "hints": statements,
        "guide": (),
        "done": stock["played" if step.task in ("deal", "watch") else "done"],
        "mistakes": (),
        "ask": _instruction(old, step),
    }
    if isinstance(step.solution, int):  # its buttons are the solution and the mistakes
        low = step.solution - Random(repr(step.position)).randrange(4)
        low = max(low, 0) if step.solution >= 0 else low
        words["mistakes"] = tuple(Mistake(n, stock["count-again"]) for n in range(low, low + 4) if n != step.solution)
    if not words["ask"]:
        kind, words["aim"] = _aim(info, step)
        words["ask"] = stock[kind]
    moved = {card.label for card, place in _places(old).items() if _places(step).get(card) != place}
    for field in ("title", "text", "more"):
        if (text := getattr(step, field)) and moved.intersection(_CARD.findall(" ".join(text.values()))):
            rule = info.rules[step.rules[0]] if step.rules else None
            general = (
                {"title": rule.heading, "text": rule.statement} if rule else {"title": info.name, "text": stock["look"]}
            )
            words[field] = general.get(field)
    return words


def _places(step: Step) -> Mapping[Card, object]:
    lying: dict[Card, object] = {card: pile for pile, cards in piles(step.position).items() for card in cards}
    return lying | {card: at for at, each in enumerate(step.opening) for card in each.choices[0].cards}


def _instruction(old: Step, step: Step) -> Text | None:
    """The last sentence of the old `ask`, if it still says what to do. Those before it describe the old cards."""
    if any(getattr(old, name) != getattr(step, name) for name in ("task", "seat", "players", "options", "count")):
        return None
    if old.goal[:3] != step.goal[:3] or len(old.moves) * (old.task == "play") != len(step.moves) * (old.task == "play"):
        return None
    own = hand_field(old), old.seat
    before, after = _places(old), _places(step)
    labels = {card.label: card.label for card, place in before.items() if place != own and after.get(card) == place}
    for was, now in zip(plays(old), plays(step), strict=False):
        if was.seat == now.seat and len(cards := was.choices[0].cards) == len(now.choices[0].cards):
            labels |= {a.label: b.label for a, b in zip(cards, now.choices[0].cards, strict=True)}
    same_table = old.opening == step.opening and _on_the_table(old) == _on_the_table(step)
    last = {lang: _SENTENCE_END.split(old.ask[lang].strip())[-1] for lang in LANGUAGES}
    for sentence in last.values():
        if sentence.count("**") % 2 or _A_JUDGEMENT.search(sentence) or not labels.keys() >= {*_CARD.findall(sentence)}:
            return None
        if _PARTICULAR.search(_CARD.sub("", sentence)) and (not same_table or _OF_THE_HAND.search(sentence)):
            return None
    return {lang: _CARD.sub(lambda card: labels[card[0]], sentence) for lang, sentence in last.items()}


def _on_the_table(step: Step) -> object:
    return step.seed, {name: value for name, value in (step.position or {}).items() if name != hand_field(step)}


def _aim(info: GameInfo, step: Step) -> tuple[str, Event | None]:
    """What kind of instruction the step needs, and the event that it is to bring about or prevent."""
    ends = islice(endings(info, step), MAX_LINES if step.task == "play" else 0)
    if failed := next((each for each in ends if each.outcome and not each.outcome.passed), None):
        give(solved := Attempt(info, step), step.solution)
        for kind, patterns, attempt in (("must", step.goal.must[::-1], solved), ("never", step.goal.never, failed)):
            for event in filter(None, (pattern.last_in(attempt.events) for pattern in patterns)):
                if seen := event.as_seen_by(step.seat):
                    return kind, seen
    return step.task, None
