"""Parts that the teacher's page and the projector share."""

from __future__ import annotations

from functools import lru_cache

import segno

from cardlib.classroom import polls, roster
from cardlib.classroom.results import Tally
from cardlib.classroom.store import Store
from cardlib.classroom.words import say
from cardlib.lab.summary import Summary
from cardlib.screens.explore.settling import Settling
from cardlib.screens.page import Blocks
from cardlib.screens.presenter import Json, table_text


@lru_cache(maxsize=4)
def _qr(link: str) -> tuple[int, str]:
    """Its size in modules, and an SVG path of the dark ones."""
    rows = list(segno.make_qr(link, error="m").matrix_iter(border=4))
    return len(rows), "".join(f"M{x} {y}h1v1h-1z" for y, row in enumerate(rows) for x, dark in enumerate(row) if dark)


def invitation(store: Store, blocks: Blocks) -> Json:
    address, code = store.get("address"), store.get("code")
    size, path = _qr(f"{address}?c={code}")
    here = sum(pupil.here for pupil in roster.pupils(store))
    details = blocks.group(
        "details",
        blocks.text(say("join.scan")),
        blocks.text(address.removeprefix("http://").rstrip("/"), "title"),
        blocks.text(say("join.code")),
        blocks.text(f"{code[:3]} {code[3:]}", "code"),
        blocks.text(say("join.count", n=here)),
        style="stack",
    )
    qr = {"block": "qr", "size": size, "path": path, "name": blocks.plain(say("join.qr"))}
    return blocks.group("invitation", qr, details)


def votes(store: Store, blocks: Blocks, poll: polls.Poll, bars: bool) -> list[Json]:
    question, count = poll.question, polls.count(store, poll)
    here = max(sum(pupil.here for pupil in roster.pupils(store)), count.voters)
    parts = [blocks.text(say("vote.count", n=count.voters, of=here), "title")]
    if bars:
        voice = question.voice(blocks.voice.lang, table_text()["names"][blocks.voice.lang])
        marked = question.answer if poll.revealed else ()
        parts.append(
            blocks.bars(
                (
                    voice.plain(label) + " ✓" * (choice in marked),
                    count.by_choice[choice],
                    count.voters,
                    f"{count.by_choice[choice]}",
                )
                for choice, label in question.choices
            )
        )
    return [*parts, blocks.text(say("vote.right", n=count.right))] if poll.revealed else parts


def tally_chart(store: Store, tally: Tally, blocks: Blocks) -> list[Json]:
    """The chart and its reading. `blocks` needs the tally's voice."""
    pooled, voice = Settling(tally.experiment), blocks.voice
    rows = store.rows("SELECT source, value FROM results WHERE tally = ? ORDER BY id", tally.id)
    for _, value in rows:
        pooled.add(Summary.of([value]))
    chart = pooled.chart(voice)
    if rows and (simulated := store.get(f"simulated {tally.id}")):
        label = say("results.simulated", n=simulated[1], value=pooled.figure(simulated[0]))
        chart["exact"] = {
            "value": simulated[0] * (100 if tally.experiment.yes_or_no else 1),
            "label": voice.spans(label),
        }
    cards = sum(source == "cards" for source, _ in rows)
    return [
        {"block": "chart", "chart": chart},
        blocks.text(pooled.reading() if rows else say("results.none")),
        blocks.text(say("results.sources", cards=cards, tables=len(rows) - cards), "help"),
    ]
