"""What each student is told about their own bot."""

import html
import re
import textwrap
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from math import inf
from os import PathLike
from pathlib import Path
from typing import NamedTuple

import pandas as pd

from cardlib.core.errors import BotError
from cardlib.core.game import Game
from cardlib.lab.simulation.replays import replay
from cardlib.lab.tables import distinct
from cardlib.lab.tournament.arena import Fault
from cardlib.lab.tournament.entries import Entry
from cardlib.lab.tournament.programs import Program
from cardlib.lab.tournament.writing import harmless, lab_voice, writing
from cardlib.text.words import Words


@dataclass(repr=False)
class Report:
    """One entry's outcome. ``cardlib.review(report)`` opens the game that it lost, if there is one."""

    name: str
    lang: str
    verdict: Words
    error: BotError | None = None  #: why it is not ranked
    file: str = ""
    cells: tuple[int, ...] = ()  #: the code cells of a notebook that were run, wholly or in part
    prints: str = ""
    traceback: str = ""
    replay: str = ""  #: its worst loss, as in a simulation's row; empty if it lost no game
    seat: int = 0  #: its seat in that game

    @property
    def ok(self) -> bool:
        return self.error is None

    @property
    def lost(self) -> Game | None:
        if not self.replay:
            return None
        game = replay(self.replay)
        game.people = (self.seat,)
        return game

    def _paragraphs(self, record: str) -> Iterator[str]:
        voice = lab_voice(self.lang)

        def quoted(key: str, text: str, **data: object) -> str:
            return f"{voice.word(f'report.{key}', **data)}\n{textwrap.indent(harmless(text).rstrip(), '    ')}"

        about = [f"{'✓' if self.ok else '✗'} {self.name}", voice.plain(self.verdict)]
        about += [voice.word("report.file", file=self.file)] if self.file else []
        about += [voice.word("report.cells", cells=", ".join(map(str, self.cells)))] if self.cells else []
        yield "\n".join(about)
        if self.traceback:
            yield quoted("traceback", self.traceback)
        if self.prints:
            yield quoted("prints", self.prints)
        if game := self.lost:
            code = f"import cardlib\ncardlib.review({self.replay!r}, {self.lang!r}, seat={self.seat})"
            yield quoted("lost", code, seat=self.seat, score=game.scores[self.seat], best=game.scores[game.winners[0]])
            if record:
                yield voice.word("report.record", file=record)
        elif self.ok:
            yield voice.word("report.unbeaten")

    def text(self, record: str = "") -> str:
        """`record` is the file that holds the lost game."""
        return harmless("\n\n".join(self._paragraphs(record)))

    def __repr__(self) -> str:
        return self.text()

    def _repr_html_(self) -> str:
        style = "white-space:pre-wrap;overflow-wrap:anywhere"
        return f'<pre class="tex2jax_ignore mathjax_ignore" style="{style}">{html.escape(self.text())}</pre>'


class Loss(NamedTuple):
    lead: float
    replay: str
    seat: int


def report(entry: Entry, lang: str, table: pd.DataFrame, fault: Fault | None, prints: str, loss: Loss | None) -> Report:
    error = entry.source if isinstance(entry.source, BotError) else fault.error if fault else None
    if error:
        verdict = Words("standings.left-out" if entry.left_out else "standings.forfeit", report=error.words)
    else:
        row = table[table.bot == entry.name].iloc[0]
        figures = {name: f"{row[name]:+.2f}".replace("-", "−") for name in ("edge", "low", "high")}
        interval = Words("report.interval", **figures) if 0 < row.high - row.low < inf else ""
        result = Words("report.result", won=f"{row.won:.0%}", edge=figures["edge"], interval=interval)
        place = {"rank": int(row["rank"]), "of": len(table), "games": int(row.games)}
        verdict = Words("report.ranked" if len(table) > 1 else "report.alone", result=result, **place)
    cells = (
        tuple(cell.number for cell in entry.source.cells if cell.number) if isinstance(entry.source, Program) else ()
    )
    traceback = fault.traceback if fault else ""
    _, game, seat = loss or (0, "", 0)
    return Report(entry.name, lang, verdict, error, entry.file, cells, prints, traceback, game, seat)


def _file_names(names: Iterable[str]) -> list[str]:
    """Names that any system takes, and that differ even where case does not count.

    >>> _file_names(["../a", "Haru", "haru", "con"])
    ['___a', 'Haru', 'haru 2', 'con_']
    """
    safe = [re.sub(r"[^\w ()-]", "_", name).encode()[:200].decode(errors="ignore").strip() or "_" for name in names]
    safe = [re.sub(r"(?i)^(con|prn|aux|nul|com\d|lpt\d)$", r"\1_", name) for name in safe]
    numbered = distinct(name.lower() for name in safe)
    return [name + new.removeprefix(name.lower()) for name, new in zip(safe, numbered, strict=True)]


def save_all(reports: Iterable[Report], folder: str | PathLike[str]) -> None:
    """Into a new folder: NAME.txt for each, and NAME.json for the game that it lost."""
    reports = list(reports)
    with writing(folder):
        Path(folder).mkdir()
        for report, name in zip(reports, _file_names(report.name for report in reports), strict=True):
            Path(folder, f"{name}.txt").write_text(report.text(f"{name}.json") + "\n", encoding="utf-8-sig")
            if game := report.lost:
                Path(folder, f"{name}.json").write_text(game.record(), encoding="utf-8")
