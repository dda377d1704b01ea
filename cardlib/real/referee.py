"""The referee in Python: `cardlib.who_wins` and `cardlib.can_play`."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Any

from cardlib.authoring.asking import Cards, Choice, Field
from cardlib.authoring.real import MAY, WINS, Question, Verdict
from cardlib.core.cards import Card, Hand, Move, without
from cardlib.core.errors import PositionError, SetupError, quote, suggest
from cardlib.core.info import GameInfo
from cardlib.core.options import Value, whole_number
from cardlib.core.reading import read_move
from cardlib.games import GAMES
from cardlib.real.putting import PLAYERS, Outcome, put, real_of, voice_for
from cardlib.text.words import LANGUAGES, Text, Words

Typed = str | Iterable[str]


class Ruling:
    """What the referee says, and by which rule."""

    def __init__(self, info: GameInfo, options: Mapping[str, Value], verdict: Verdict) -> None:
        self._info, self._options, self._verdict = info, options, verdict
        self.winner = verdict.winner  #: of `who_wins`: an index into the cards, or None if nobody wins them
        self.allowed = verdict.allowed  #: of `can_play`
        self.rule = next(rule.id for words in verdict.sayings if (rule := info.rule_behind(words)))

    def explain(self, lang: str = "en") -> str:
        voice = voice_for(self._info, self._options, lang, you=self._verdict.you)
        return ("" if lang == "ja" else " ").join(map(voice.plain, self._verdict.sayings))

    def __bool__(self) -> bool:
        """So that ``if can_play(...)`` means what it says."""
        return self.allowed is not False

    def __repr__(self) -> str:
        return f"<{self.rule}: {self.explain()}>"


def who_wins(info: GameInfo, cards: Typed, players: int | None, given: Mapping[str, Any]) -> Ruling:
    question, played = _question(info, WINS), Hand(cards)
    ruling = _rule(info, question, {"cards": played}, players, len(played), given)
    ruling.allowed = None
    return ruling


def can_play(
    info: GameInfo, cards: Typed, on: Typed, hand: Typed | None, players: int | None, given: Mapping[str, Any]
) -> Ruling:
    question = _question(info, MAY)
    move = read_move(cards if isinstance(cards, str) else " ".join(Hand(cards)), info.verbs)
    if move.verb:
        raise PositionError("real.not-cards", given=quote(cards))
    rows = {"play": Hand(move.cards), "on": Hand(on)}
    if hand is not None:
        held = Hand(hand)
        rows["hand"] = Hand(without(held, move.cards)) if Counter(move.cards) <= Counter(held) else held
    return _rule(info, question, rows, players, None, given)


def _question(info: GameInfo, name: str) -> Question:
    for question in real_of(info).questions:
        if question.id == name:
            return question
    others = [each.id for each in GAMES.values() if any(its.id == name for its in real_of(each).questions)]
    raise SetupError(f"real.no-{name}", game=info.id, others=others)


def _rule(
    info: GameInfo,
    question: Question,
    rows: Mapping[str, Iterable[Card]],
    players: int | None,
    likeliest: int | None,
    given: Mapping[str, Any],
) -> Ruling:
    """Without `players`, the cards are refused only if no number of players could have them."""
    for name in given:
        if name not in (known := (*question.facts, *info.options, "preset")):
            raise SetupError("option", game=info.id, given=quote(name), advice=suggest(name, known))
    options = info.check_options({name: value for name, value in given.items() if name not in question.facts})
    answers: dict[str, Value] = {name: " ".join(cards) for name, cards in rows.items()}
    for name in question.facts:
        if (value := given.get(name)) is not None:
            value = str(value) if isinstance(value, Move) else value
            answers[name] = value if (number := whole_number(value)) is None else number
    usual = [count for count in (likeliest, info.default_players) if count in info.players]
    counts = dict.fromkeys([*usual, *info.players]) if players is None else [info.settle(players, options)[0]]
    first: Outcome[Verdict] | None = None
    for count in counts:
        outcome = put(info, options, question.judge, answers | {PLAYERS: count or 0})
        if outcome.result:
            return Ruling(info, options, outcome.result)
        if not outcome.fault and not (first and outcome.fields[-1].key in answers):  # more players may want more cards
            raise _wanted(info, outcome.fields[-1], answers)
        first = first or outcome
    assert first and first.fault
    raise PositionError("own", text=_said(info, first.fault))


def _said(info: GameInfo, words: Words) -> Text:
    return {lang: voice_for(info, {}, lang, you=0).plain(words) for lang in LANGUAGES}


def _wanted(info: GameInfo, field: Field, answers: Mapping[str, Value]) -> PositionError:
    if field.key not in answers:
        what = field.label if isinstance(field, Cards) else field.prompt
        return PositionError("real.depends", name=field.key, what=_said(info, what or field.prompt))
    if isinstance(field, Cards):
        return PositionError("real.too-few", name=field.key, n=field.least)
    choices = tuple(map(repr, field.choices)) if isinstance(field, Choice) else ()
    wanted = Words("error.one-of", choices=choices) if choices else Words("error.real.whole")
    return PositionError("real.value", name=field.key, given=quote(answers[field.key]), wanted=wanted)
