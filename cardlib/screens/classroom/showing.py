"""Parts that the teacher's page and the projector share."""

from __future__ import annotations

from cardlib.classroom import polls, results
from cardlib.classroom.results import Tally
from cardlib.classroom.room import Room
from cardlib.classroom.store import Store
from cardlib.classroom.words import say
from cardlib.lab.summary import Summary
from cardlib.screens.classroom.live import LivePage
from cardlib.screens.explore.settling import Settling
from cardlib.screens.frames.page import Block
from cardlib.screens.page import Blocks
from cardlib.screens.qr import qr
from cardlib.screens.wording import seat_names
from cardlib.text.words import Words

FEW = 6
"""With more choices than this, only those that were picked, and the right ones, have a bar."""


def invitation(page: LivePage, blocks: Blocks) -> Block:
    store = page.store
    address, code = store.get("address"), store.get("code")
    details = blocks.group(
        "details",
        blocks.text(say("join.scan")),
        blocks.text(address.removeprefix("http://").rstrip("/"), "title"),
        blocks.text(say("join.code")),
        blocks.text(f"{code[:3]} {code[3:]}", "code"),
        blocks.text(say("join.count", n=len(page.room.presence.here))),
        style="stack",
    )
    return blocks.group("invitation", qr(f"{address}?c={code}", blocks.plain(say("join.qr"))), details)


def code(room: Room, key: str) -> Words:
    """The invitation in one line."""
    address, digits = room.store.get("address").removeprefix("http://").rstrip("/"), room.store.get("code")
    return say(key, address=address, code=f"{digits[:3]} {digits[3:]}", n=len(room.presence.here))


def turnout(room: Room, poll: polls.Poll) -> Words:
    count = polls.count(room.store, poll)
    return say("vote.count", n=count.voters, of=max(len(room.presence.here), count.voters))


def votes(store: Store, blocks: Blocks, poll: polls.Poll) -> Block:
    question, count = poll.question, polls.count(store, poll)
    voice = question.voice(blocks.page.lang, seat_names(blocks.page.lang))
    marked, picks = question.answer if poll.revealed else (), count.by_choice
    shown = [
        blocks.bar(voice.plain(label) + " ✓" * (choice in marked), picks[choice], count.voters, f"{picks[choice]}")
        for choice, label in question.choices
        if len(question.choices) <= FEW or picks[choice] or choice in marked
    ]
    right = blocks.text(say("vote.right", n=count.right), "title") if poll.revealed else None
    return blocks.group("votes", {"block": "bars", "bars": shown}, right)


def tally_chart(store: Store, tally: Tally, blocks: Blocks) -> list[Block]:
    """The chart and its reading. `blocks` needs the tally's voice."""
    pooled, known = Settling(tally.experiment), None
    rows = store.rows("SELECT source, value FROM results WHERE tally = ? ORDER BY id", tally.id)
    for _, value in rows:
        pooled.add(Summary.of([value]))
    if simulated := results.simulated(store, tally):
        known = simulated[0], say("results.simulated", n=simulated[1], value=pooled.figure(simulated[0]))
    cards = sum(source == "cards" for source, _ in rows)
    return [
        {"block": "chart", "chart": pooled.chart(blocks.painter.voice, known=known)},
        blocks.text(pooled.reading() if rows else say("results.none")),
        blocks.text(say("results.sources", cards=cards, tables=len(rows) - cards), "help"),
    ]
