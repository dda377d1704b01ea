"""The panels that a table can open: the score sheet, the log, and the last trick."""

from __future__ import annotations

from collections.abc import Sequence

from cardlib.core.cards import PACK
from cardlib.core.events import Event
from cardlib.core.scene import Chart, Recap, Study
from cardlib.core.view import View
from cardlib.core.voice import signed
from cardlib.screens.frames import felt, table
from cardlib.screens.table.painter import TablePainter
from cardlib.screens.wording import ui

LOG_LINES = 200
SHEET_DEALS = 50
CHART_POINTS = 200


def sheet(painter: TablePainter, view: View) -> felt.Sheet:
    """The latest deals first, each with its arithmetic and the totals after it."""
    totals = list(view.scores)
    deals: list[felt.SheetDeal] = []
    for number in range(len(view.sheet), max(0, len(view.sheet) - SHEET_DEALS), -1):
        lines = view.sheet[number - 1]
        rows: list[felt.SheetRow] = [
            {
                "name": painter.voice.name(seat),
                "working": painter.text(line.working),
                "points": signed(line.points),
                "total": signed(totals[seat]),
                "won": seat in view.winners and not deals and len(lines) > 1,
            }
            for seat, line in enumerate(lines)
        ]
        deals.append({"title": painter.text(ui("deal", n=number)), "rows": rows})
        totals = [total - line.points for total, line in zip(totals, lines, strict=True)]
    return {
        "kind": "sheet",
        "title": painter.text(ui("sheet")),
        "deals": deals,
        "overview": _overview(painter, view) if len(view.sheet) > 1 else None,
        "match": view.options.get("deals", 1) != 1,
        "heads": painter.texts(ui(f"head.{name}") for name in ("player", "working", "points", "total")),
        "winner": painter.text(ui("winner")),
        "empty": painter.text(ui("sheet-empty")),
    }


def _overview(painter: TablePainter, view: View) -> felt.Overview:
    """The whole match at a glance: a row for each player, and a column for each deal."""
    numbers = range(max(0, len(view.sheet) - SHEET_DEALS), len(view.sheet))
    rows = [
        [painter.voice.name(seat), *(signed(view.sheet[at][seat].points) for at in numbers), signed(view.scores[seat])]
        for seat in range(view.players)
    ]
    return {"title": painter.text(ui("overview")), "numbers": [at + 1 for at in numbers], "rows": rows}


def log(painter: TablePainter, events: Sequence[Event]) -> table.Log:
    lines = [painter.line(event) for event in reversed(events[-LOG_LINES:])]
    return {"kind": "log", "title": painter.text(ui("log-title")), "lines": lines}


def recap(painter: TablePainter, last: Recap) -> table.Recap:
    plays: list[table.Replayed] = []
    for seat, face in last.plays:
        why = painter.line(face.why) if face.why else None
        plays.append({"name": painter.voice.name(seat), "face": painter.face(face), "why": why})
    return {"kind": "recap", "title": painter.text(last.label), "plays": plays}


def chart(painter: TablePainter, lines: Chart) -> felt.Chart:
    """Past a couple of hundred points, it keeps evenly spaced ones, with the first and the last."""
    count, kept = len(lines.points), min(len(lines.points), CHART_POINTS)
    points = [lines.points[at * (count - 1) // max(kept - 1, 1)] for at in range(kept)]
    return {
        "label": painter.text(lines.label),
        "lines": [
            {"name": painter.voice.name(seat), "values": list(values)}
            for seat, values in enumerate(zip(*points, strict=True))
        ],
    }


def study(painter: TablePainter, panel: Study) -> table.Study:
    grid = [*PACK, *(card for card in panel.cards if not card.suit)]
    return {
        "kind": "study",
        "title": painter.text(panel.label),
        "lines": painter.lines(panel.lines),
        "bars": [painter.meter(*bar) for bar in panel.bars],
        "cards": [painter.card(card) if card in panel.cards else None for card in grid],
    }
