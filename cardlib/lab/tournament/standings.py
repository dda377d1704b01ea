"""A tournament's result, shown in either language and saved for a spreadsheet."""

import csv
import html
from dataclasses import dataclass
from os import PathLike
from pathlib import Path

import pandas as pd

from cardlib.core.errors import BotError
from cardlib.lab.tournament.reports import Report, save_all
from cardlib.lab.tournament.writing import harmless, lab_voice, writing
from cardlib.text.spreadsheet import as_text

MOST_ENTRANTS = 200


@dataclass(repr=False)
class Standings:
    """What :func:`cardlib.tournament` returns."""

    table: pd.DataFrame  #: rank, bot, edge, low, high, won, games, clear; the best first
    games: pd.DataFrame  #: the rows of every game that counted, as from `simulate`
    forfeits: dict[str, BotError]  #: by name; each can `.explain(lang)`
    lang: str
    left_out: dict[str, BotError]  #: whatever else was in the folder, with the reason
    reports: dict[str, Report]  #: by name, for all three

    def _shown(self) -> pd.DataFrame:
        word, table = lab_voice(self.lang).word, self.table
        intervals = [
            word("standings.alike" if low == high else "standings.from-to", low=f"{low:+.2f}", high=f"{high:+.2f}")
            for low, high in zip(table.low, table.high, strict=True)
        ]
        verdicts = [word("standings.yes" if clear else "standings.no") for clear in table.clear]
        columns = {
            "rank": table["rank"],
            "bot": table.bot.map(harmless),
            "edge": [f"{edge:+.2f}" for edge in table.edge],
            "interval": intervals,
            "won": [f"{share:.0%}" for share in table.won],
            "clear": [*verdicts[:-1], ""],
        }
        return pd.DataFrame({word(f"standings.{name}"): column for name, column in columns.items()})

    def _notes(self) -> list[str]:
        word = lab_voice(self.lang).word
        notes = [word("standings.method" if len(self.table) else "standings.nobody")]
        for key, errors in (("standings.forfeit", self.forfeits), ("standings.left-out", self.left_out)):
            notes += [harmless(word(key, report=error.explain(self.lang))) for error in errors.values()]
        return notes

    def __repr__(self) -> str:
        with pd.option_context("display.unicode.east_asian_width", True):
            table = [self._shown().to_string(index=False)] if len(self.table) else []
        return "\n".join([*table, "", *self._notes()]).strip("\n")

    def _repr_html_(self) -> str:
        table = self._shown().to_html(index=False, escape=True) if len(self.table) else ""
        return table + "".join(f"<p>{html.escape(note)}</p>" for note in self._notes())

    def save(self, path: str | PathLike[str], *, overwrite: bool = True) -> None:
        """Write a row for every entry, as a CSV file that Excel opens properly, in Japanese too."""
        rows = [[*row, "", self.reports[str(row.bot)].file] for row in self.table.round(4).itertuples(index=False)]
        blanks = [""] * (self.table.shape[1] - 2)
        for name, error in (self.forfeits | self.left_out).items():
            rows.append(["", name, *blanks, error.explain(self.lang), self.reports[name].file])
        with writing(path), Path(path).open("w" if overwrite else "x", encoding="utf-8-sig", newline="") as file:
            writer = csv.writer(file)
            writer.writerow([*self.table.columns, "forfeit", "file"])
            writer.writerows(
                [as_text(harmless(cell)) if isinstance(cell, str) else cell for cell in row] for row in rows
            )

    def save_reports(self, folder: str | PathLike[str]) -> None:
        """Write each entry's report, and the game that it lost, into a folder that must be new."""
        save_all(self.reports.values(), folder)
