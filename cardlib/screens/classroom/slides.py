"""What the projector shows when there is no position to show."""

from __future__ import annotations

from collections import Counter
from math import ceil
from statistics import fmean

from cardlib.classroom.period import Period
from cardlib.classroom.room import Room
from cardlib.classroom.tables import SharedGame
from cardlib.classroom.words import say
from cardlib.core.voice import signed
from cardlib.lessons.stages import taught
from cardlib.screens.frames.page import Block
from cardlib.screens.page import Blocks

MOST_TABLES, MOST_NAMES, MOST_BARS, MOST_RULES = 20, 7, 8, 15


def _table(blocks: Blocks, shared: SharedGame) -> Block:
    names = tuple(seat.nickname for seat in shared.seated if seat.pupil)
    who = say("screen.names", names=names) if len(names) <= MOST_NAMES else say("screen.people", n=len(names))
    title = say("screen.table-over" if shared.board.ended else "screen.table", n=shared.number)
    return blocks.group(f"table:{shared.id}", blocks.text(title, "title"), blocks.text(who), style="card")


def tables(room: Room, blocks: Blocks) -> Block:
    """Who sits where, and which have finished. Nothing of any hand."""
    going = room.tables
    count = say("screen.finished", n=sum(shared.board.ended for shared in going), of=len(going))
    tiles = (_table(blocks, shared) for shared in (going if len(going) <= MOST_TABLES else ()))
    return blocks.group(
        "slide", blocks.text(count, "big"), blocks.group("tables", *tiles, style="tiles"), style="stack"
    )


def scores(room: Room, blocks: Blocks) -> Block:
    """How many pupils have each score, at the tables that have finished a deal."""
    points = [
        score
        for shared in room.tables
        if shared.game.view(None).sheet
        for pupil, score in zip(shared.pupils, shared.game.scores, strict=True)
        if pupil
    ]
    if not points:
        return blocks.group("slide", blocks.text(say("screen.no-scores"), "big"), style="stack")
    low, width = min(points), ceil((max(points) - min(points) + 1) / MOST_BARS)
    counts, bars = Counter((score - low) // width for score in points), []
    for at in reversed(range(max(counts) + 1)):
        first = low + at * width
        label = say("screen.points", n=first) if width == 1 else say("screen.range", low=first, high=first + width - 1)
        bars.append(blocks.bar(label, counts[at], max(counts.values()), say("screen.people", n=counts[at])))
    mean = fmean(points)
    average = say(
        "screen.mean", n=len(points), mean=f"{mean:.1f}".replace("-", "−") if mean % 1 else signed(int(mean), "")
    )
    return blocks.group("slide", blocks.text(average, "big"), {"block": "bars", "bars": bars}, style="stack")


def closing(period: Period, blocks: Blocks, kind: str) -> Block:
    """The worksheet's number, or a question to talk about, over the rules of the day."""
    rules = period.lesson.info.rules
    tiles = (
        blocks.group(rule, blocks.text(rules[rule].heading), style="card")
        for rule in taught(period.stages)[:MOST_RULES]
    )
    return blocks.group(
        "slide",
        blocks.text(say(f"screen.{kind}", n=period.store.get("sheet")), "big"),
        blocks.text(say("screen.rules"), "title"),
        blocks.group("rules", *tiles, style="tiles"),
        style="stack",
    )
