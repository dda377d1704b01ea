"""The coach's findings, put into words."""

from __future__ import annotations

from math import floor, log10

from cardlib.bots.coach import Hint, Mistake
from cardlib.bots.search import Gain
from cardlib.screens.wording import ui
from cardlib.text.words import Words


def points(gain: Gain) -> dict[str, str]:
    """A gain and its 95% interval, all to the decimal place that gives the gain two figures.

    >>> points(Gain(2.345, 0.3, 100))
    {'gain': '2.3', 'low': '1.8', 'high': '2.9'}
    """
    places, margin = min(max(1 - floor(log10(gain.mean)), 0), 3), 1.96 * gain.error
    figures = {"gain": gain.mean, "low": gain.mean - margin, "high": gain.mean + margin}
    return {name: f"{value:.{places}f}" for name, value in figures.items()}


def _by_how_much(gain: Gain) -> Words:
    figures = points(gain)
    return ui("coach.every-time" if figures["low"] == figures["high"] else "coach.on-average", n=gain.deals, **figures)


def say_hint(hint: Hint) -> list[Words]:
    if hint.win:
        return [ui("coach.certain", move=hint.move, win=hint.win), *[hint.tip.why] * (hint.tip.move == hint.move)]
    if not hint.gain:
        usual = hint.tip.move
        return [hint.tip.why if hint.move == usual else ui("coach.unbeaten", move=hint.move, usual=usual)]
    return [ui("coach.search", move=hint.move, usual=hint.tip.move), _by_how_much(hint.gain)]


def say_cost(mistake: Mistake) -> Words:
    if mistake.win:
        return ui("review.thrown", move=mistake.better)
    if mistake.chances:
        better, made = (round(100 * chance) for chance in mistake.chances)
        return ui("review.chances", move=mistake.better, better=better, made=made)
    return ui("review.cost", move=mistake.better, gain=points(mistake.cost)["gain"])


def say_mistake(mistake: Mistake) -> list[Words]:
    if mistake.win:
        certain = ui("coach.certain", move=mistake.better, win=mistake.win)
        return [certain, ui("review.not-certain", seat=mistake.seat, played=mistake.played)]
    lines = [ui("review.better", seat=mistake.seat, played=mistake.played, move=mistake.better)]
    lines.append(mistake.tip.why if mistake.tip.move == mistake.better else ui("coach.no-tip"))
    return lines if mistake.chances else [*lines, _by_how_much(mistake.cost)]
